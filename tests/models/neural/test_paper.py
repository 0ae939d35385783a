import json
from dataclasses import replace

import numpy as np
import pytest
import torch

from tcmsd.errors import TcmsdError
from tcmsd.models import methods
from tcmsd.models.neural.paper.reader import Page, best_span, character_f1, context_of, link_definitions
from tcmsd.models.neural.passages import Passage, collate
from tcmsd.records.record import Record
from tests.neural_cases import SIGNS, cases, encoder_in, write_cases

FEW = cases(1)


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    return encoder_in(tmp_path_factory)


@pytest.fixture(scope="module")
def classifier(encoder):
    settings = {"encoder": encoder, "epochs": 60, "learning_rate": 0.01, "max_length": 64}
    return methods.train(FEW, dev=FEW, method="classification-paper", **settings)


def words(model, tokens):
    return "".join(model.tokenizer.convert_ids_to_tokens(list(map(int, tokens))))


def test_the_classifier_learns_a_few_records(classifier):
    assert [classifier.labels[column] for column in classifier.probabilities(FEW).argmax(axis=1)] == [*SIGNS]


def test_every_layer_trains_with_dropout(classifier):
    network = classifier.network
    assert all(value.requires_grad for name, value in network.named_parameters() if "pooler" not in name)
    batch = collate([classifier.window(classifier.read(FEW[0]))], classifier.tokenizer.pad_token_id)
    try:
        assert not torch.equal(network.train().body(batch), network.body(batch))
    finally:
        network.eval()


def test_a_long_record_is_cut_at_its_end(classifier):
    doc = classifier.read(Record(complaint="頭暈", history="咳嗽，" * 30 + "舌红"))
    assert words(classifier, classifier.window(doc).windows[0]) == f"[CLS]头晕[SEP]{'咳嗽，' * 19}咳嗽[SEP]"


def test_the_reader_learns_to_mark_a_name(encoder):
    few = FEW[:2]
    settings = {"encoder": encoder, "epochs": 80, "learning_rate": 0.01}
    reader = methods.train(few, dev=few, method="mrc-paper", **settings)
    assert reader.extra_scores(few) == {"exact_match": 1, "span_f1": 1}
    assert [prediction.predictions[0].syndrome for prediction in reader.predict(few)] == [*SIGNS][:2]


def test_a_span_is_free_but_stays_in_the_context_and_runs_forwards():
    page = Page(Passage([np.zeros(7)], second_segment=2), np.array([(0, 1), (1, 2), (2, 3), (3, 4)]))
    starts, ends = [9, 9, 0, 0, 3, 0, 9], [9, 9, 2, 0, 0, 1, 9]
    assert best_span(page, np.array([starts, ends]).T) == (4, 2, 4)
    assert character_f1("血瘀证", "气虚血瘀证") == 0.75


def test_every_name_is_whole_in_some_window_of_a_long_context(encoder):
    reader = methods.new_model("mrc-paper", None, 0, encoder=encoder, max_length=64)
    reader.start()
    context = context_of(SIGNS, dict.fromkeys(SIGNS, "头晕，耳鸣。" * 3))
    pages = reader.pages(reader.read(Record(history="咳嗽，" * 50)), context)
    assert len(pages) > 5 and max(page.window.size for page in pages) == 64
    assert pages[-1].offsets[-1, 1] == len(context.text)
    for name, place in context.names.items():
        found = [(page.window.windows[0], *span) for page in pages if (span := page.find(*place))]
        assert {words(reader, tokens[first : last + 1]) for tokens, first, last in found} == {name}


def test_knowledge_is_linked_as_in_the_authors_sample(real_data):
    real_data("tcm-sd/syndrome_knowledge.json")
    for row in map(json.loads, real_data("samples/official_sample_mrc.json").read_bytes().splitlines()):
        options = row["knowledge_option"]
        assert context_of(options, link_definitions(options)).text == row["knowledge_para"]


def test_a_saved_oracle_keeps_its_knowledge(encoder, real_data, tmp_path, monkeypatch, caplog):
    real_data("tcm-sd/syndrome_knowledge.json")
    records = [*FEW, replace(cases(1, 5)[0], syndrome="本院自拟证")]
    reader = methods.train(
        records, dev=FEW, method="mrc-paper", encoder=encoder, epochs=1, candidates="oracle"
    )
    assert "such as 本院自拟证" in caplog.text
    reader.save(tmp_path / "reader")
    monkeypatch.setenv("TCMSD_DATA", str(tmp_path / "nothing"))
    loaded = methods.load(tmp_path / "reader")
    assert "肾阳虚证的定义是" in loaded.context(loaded.read(FEW[-1])).text
    assert np.array_equal(loaded.scores(FEW), reader.scores(FEW))
    with pytest.raises(TcmsdError, match="need the answer"):
        loaded.predict("头晕")


def test_the_command(cli, encoder, tmp_path):
    write_cases(tmp_path / "own.jsonl", cases(6))
    paper = ["finetune", "--task", "mrc", "--preset", "paper", "--data", "own.jsonl", "--encoder", encoder]
    result = cli(*paper, "--epochs", 1, "--json").json
    assert 0 <= result["exact_match"] <= result["span_f1"] <= 1
    assert cli("predict", "头晕", "--model", "runs/mrc-paper").status == 0
    assert "leave out --minutes" in cli(*paper, "--frozen-layers", 0).error
    assert "all or oracle" in cli(*paper, "--candidates", "retrieved").error
