import signal

import numpy as np
import pytest
import torch

from tcmsd.models import methods
from tcmsd.models.neural.lessons import lessons
from tcmsd.models.neural.matching import Matching
from tcmsd.models.neural.reader import Reader
from tcmsd.records.record import Record
from tcmsd.training import loop
from tests.neural_cases import cases, encoder_in


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    model = methods.new_model("mrc", None, 0)
    model.open_encoder(encoder_in(tmp_path_factory))
    return model


def test_a_case_states_the_findings_that_it_is_taught_with(reader):
    (lesson,) = lessons(reader.knowledge, reader.tokenizer, 1, 0)
    table, agreement = reader.profiles.table, []
    for tokens, stated in zip(lesson.texts, lesson.findings, strict=True):
        text = "".join(reader.tokenizer.convert_ids_to_tokens(tokens))
        found = reader.read(Record(history=text)).findings
        read = table.columns(name for name, one in found.items() if one.state == "present")
        agreement += stated[read].tolist()
    assert np.mean(agreement) > 0.8


def test_matching_is_learned_with_no_labelled_record(reader):
    embeddings = torch.randn(len(reader.tokenizer), 32, generator=torch.Generator().manual_seed(0))
    unseen = list(lessons(reader.knowledge, reader.tokenizer, 4, seed=9))

    def accuracy(count):
        matcher = Matching.taught(reader, embeddings, count).matcher
        chosen = [[one.argmax() for one in matcher.posteriors(lesson.texts)] for lesson in unseen]
        return np.mean(np.equal(chosen, [lesson.pictures for lesson in unseen]))

    assert accuracy(40) > accuracy(1) + 0.15


def test_a_run_begun_before_matching_resumes_with_its_own_plan(
    tmp_path_factory, tmp_path, monkeypatch, caplog
):
    def fit():
        encoder = encoder_in(tmp_path_factory)
        model = methods.new_model("mrc", None, 0, encoder=encoder, candidates="all", batch_size=7)
        model.out = tmp_path / "out"
        return methods.fit(model, cases(2), cases(1))

    with monkeypatch.context() as patch:
        step = loop._Run.step
        patch.setattr(loop._Run, "step", lambda *given: step(*given) or signal.raise_signal(signal.SIGINT))
        patch.setattr(Reader, "_teach_matching", lambda *_: None)
        patch.setattr(Reader, "steps_an_epoch", lambda *_: 1)
        with pytest.raises(KeyboardInterrupt):
            fit()
    caplog.set_level("INFO", "tcmsd")
    assert fit().matching is None and "after step 1 of 5" in caplog.text
