from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from tcmsd.errors import TcmsdError
from tcmsd.evaluation.evaluate import evaluate
from tcmsd.knowledge.base import load_knowledge
from tcmsd.models import methods
from tcmsd.models.neural.candidates import Retriever, choose_weight, fuse, telling_findings
from tcmsd.models.neural.passages import collate
from tcmsd.models.neural.reader import Reader
from tcmsd.records.record import Record
from tests.neural_cases import SIGNS, cases, encoder_in

TRAIN, OTHERS = cases(3), cases(1, seed=9)


@pytest.fixture(scope="module")
def readers(tmp_path_factory):
    settings = {"method": "mrc", "encoder": encoder_in(tmp_path_factory), "epochs": 1}
    lengths = {"retrieved": 96, "oracle": 96, "all": 64}
    return {
        kind: methods.train(TRAIN, dev=TRAIN, candidates=kind, max_length=length, **settings)
        for kind, length in lengths.items()
    }


def words(reader, tokens):
    return "".join(reader.tokenizer.convert_ids_to_tokens(tokens.tolist()))


@pytest.mark.parametrize("kind", ["retrieved", "oracle", "all"])
def test_the_reader_overfits_a_few_records(readers, kind):
    reader = readers[kind]
    chosen = reader.logits(reader.passages(reader.read_all(TRAIN))).argmax(axis=1)
    assert (
        np.mean([reader.labels[column] == r.syndrome for column, r in zip(chosen, TRAIN, strict=True)]) >= 0.9
    )


@pytest.mark.parametrize("kind", ["retrieved", "all"])
def test_removing_or_changing_the_labels_changes_no_prediction(readers, kind, monkeypatch):
    reader = readers[kind]
    monkeypatch.setattr(reader, "weight", 0.7)
    expected = reader.predict(OTHERS)
    assert all(prediction.predictions[0].evidence for prediction in expected)
    for label in ("", "血瘀证"):
        assert reader.predict([replace(record, syndrome=label) for record in OTHERS]) == expected


def test_the_reader_asserts_the_secondary_labels_of_its_first_stage(readers, monkeypatch):
    reader = readers["retrieved"]
    second = reader.predict(OTHERS[:1])[0].predictions[1].syndrome
    monkeypatch.setattr(reader.first_stage, "secondary_labels", lambda doc: [second])
    assert reader.predict(OTHERS[:1], 1)[0].diagnosis[1:] == [second]


def test_a_label_that_is_not_retrieved_is_never_put_in(readers):
    reader = readers["retrieved"]
    mislabelled = [
        replace(record, syndrome="膀胱湿热证") for record in cases(3, 4) if "肺" in record.syndrome
    ]
    assert evaluate(reader, mislabelled).extra["candidate_recall"] == 0
    assert evaluate(reader, TRAIN).extra["candidate_recall"] == 1


def test_training_candidates_come_from_models_that_never_saw_the_record(readers, monkeypatch):
    build, scored = Reader._new_first_stage, []

    def watched(reader, records):
        model = build(reader, records)
        score_docs = model.score_docs

        def checked(docs):
            batch = [doc.record for doc in docs]
            assert not {record.id for record in batch} & {record.id for record in records}
            scored.extend(record.id for record in batch)
            return score_docs(docs)

        model.score_docs = checked
        return model

    monkeypatch.setattr(Reader, "_new_first_stage", watched)
    readers["retrieved"]._training_candidates(TRAIN)
    assert sorted(scored) == sorted(record.id for record in TRAIN)


@pytest.mark.parametrize("kind", ["retrieved", "oracle"])
def test_no_position_is_favoured(readers, kind):
    reader, records = readers[kind], cases(40, seed=3)
    passages = reader.with_targets(reader.passages(reader.read_all(records)), records)
    places = Counter([span.column for span in p.spans].index(p.target) for p in passages)
    assert all(0.13 < places[place] / len(passages) < 0.27 for place in range(5))


def test_spans_map_back_to_whole_names_across_windows(readers):
    reader = readers["all"]
    record = Record(history="曾按血瘀证、气虚血瘀证治疗，" + "，".join(SIGNS.values()))
    passages = reader.passages(reader.read_all([OTHERS[0], record]))
    assert len(passages[1].windows) > 1
    assert max(map(len, passages[1].windows)) <= 64
    batch = collate(passages, reader.tokenizer.pad_token_id)
    for passage, spans in zip(passages, batch["spans"].tolist(), strict=True):
        assert sorted(column for *_, column in spans) == list(range(len(reader.labels)))
        for row, start, end, column in spans:
            assert start >= len(passage.places)
            assert (
                words(reader, batch["tokens"][row, start - 1 : end + 1])
                == f"[SEP]{reader.labels[column]}[SEP]"
            )


def test_candidates_share_the_window_fairly(readers):
    reader = readers["oracle"]
    passage = reader.read_with(reader.read(Record(history="头晕，耳鸣，" * 200)), range(5), 256)
    (window,) = passage.windows
    told = np.diff([*(span.start for span in passage.spans), len(window)]) - [
        s.end - s.start for s in passage.spans
    ]
    assert len(window) <= 256
    assert told.min() > 10 and told.max() - told.min() <= 4


def test_knowledge_is_cut_to_what_tells_candidates_apart():
    base = load_knowledge().find("血瘀证")
    entries = [replace(base, main=main, lesser=(), tongue=(), pulse=()) for main in ("abc", "abd", "ae")]
    assert telling_findings(entries) == [["c", "b"], ["d", "b"], ["e"]]


def test_search_takes_a_place_that_the_first_stage_has_ruled_out():
    knowledge, record = load_knowledge(), Record(history="尿频，尿急，尿痛")
    retriever = Retriever(knowledge, [knowledge.find(label) for label in SIGNS])
    first = np.array([[0.5, 0.25, 0.15, 0.09, 0.009, 0.0, 0.001]])
    assert retriever.candidates([knowledge.read(record)], first) == [[0, 1, 2, 3, 5]]


def test_the_oracle_is_marked_and_never_predicts(readers):
    oracle = readers["oracle"]
    with pytest.raises(TcmsdError, match="--candidates retrieved"):
        oracle.predict("头晕")
    result = evaluate(oracle, OTHERS).to_dict()
    assert result["needs_answer"] and result["top5"] == 1


def test_fusion_moves_probability_among_the_candidates_alone():
    first, logits = np.array([[0.5, 0.3, 0.2]]), np.array([[0.0, np.log(3), -np.inf]])
    assert np.allclose(fuse(first, logits, 0), first)
    assert np.allclose(fuse(first, logits, 1), [[0.2, 0.6, 0.2]])


def test_the_reader_gets_weight_only_where_it_helps_on_dev():
    random = np.random.default_rng(0)
    targets, first = random.integers(5, size=60), np.full((60, 5), 0.2)
    assert choose_weight(first, random.normal(size=(60, 5)), targets) == 0
    assert choose_weight(first, 3 * np.eye(5)[targets] + random.normal(size=(60, 5)), targets) > 0.5


def test_a_saved_reader_keeps_its_weight_and_answers(readers, tmp_path, monkeypatch):
    reader = readers["retrieved"]
    monkeypatch.setattr(reader, "weight", 0.4)
    reader.save(tmp_path / "reader")
    assert np.allclose(methods.load(tmp_path / "reader").probabilities(OTHERS), reader.probabilities(OTHERS))
    assert not np.allclose(reader.first_stage.probabilities(OTHERS), reader.probabilities(OTHERS))
