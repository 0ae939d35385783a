import numpy as np
import pytest
import torch

from tcmsd.models import methods
from tcmsd.models.neural.lessons import lessons
from tcmsd.models.neural.matching import Matching
from tcmsd.records.record import Record
from tests.neural_cases import encoder_in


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
