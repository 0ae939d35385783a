"""What every syndrome model promises, whatever its method."""

import json
import pickle
from dataclasses import replace

import numpy as np
import pytest

import tcmsd
from tcmsd.datasets.dataset import load_dataset
from tcmsd.models.methods import METHODS
from tests.tiny import tiny_encoder

NAME = "乐羊铁柱"  # which no written case has


@pytest.fixture(scope="module")
def records():
    example = load_dataset("example").train
    labels = sorted({record.syndrome for record in example})[:3]
    chosen = [record for label in labels for record in [r for r in example if r.syndrome == label][:8]]
    return [replace(record, id=f"住院{record.id}", history=f"{NAME}，{record.history}") for record in chosen]


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    return tiny_encoder(tmp_path_factory.mktemp("encoder"), layers=1, width=16)


@pytest.fixture(scope="module", params=list(METHODS))
def model(request, records, encoder):
    small = {"encoder": encoder, "epochs": 1, "max_length": 128}
    takes = METHODS.find(request.param).default_settings
    return tcmsd.train(records, method=request.param, **{k: v for k, v in small.items() if k in takes})


@pytest.fixture(scope="module")
def saved(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("models") / "我的 模型"
    model.save(folder)
    return folder


def test_probabilities_cover_the_training_labels_and_add_up(model, records):
    probabilities = model.probabilities(records[:3])
    assert {record.syndrome for record in records} <= set(model.labels)
    assert probabilities.shape == (3, len(model.labels))
    assert probabilities.min() >= 0
    assert probabilities.sum(axis=1) == pytest.approx(1, abs=1e-5)


def test_candidates_share_all_of_the_probability(model, records):
    candidates = [records[0].syndrome, records[-1].syndrome]
    (row,) = model.probabilities(records[:1], [candidates])
    assert sum(row[model.labels.index(label)] for label in candidates) == pytest.approx(1)


def test_an_answer_depends_on_the_input_fields_alone(model, records):
    other = replace(
        records[0], id="x", syndrome=records[-1].syndrome, disease="中风病", columns={"处方": "四物汤"}
    )
    alone, among = model.probabilities([other])[0], model.probabilities(records[:4])[0]
    assert alone == pytest.approx(among, abs=1e-4)


def test_a_pasted_diagnosis_is_never_read(model, records):
    def answer(label):
        return model.probabilities([replace(records[0], history=f"{records[0].history}\n辨证：{label}")])

    assert answer(records[0].syndrome) == pytest.approx(answer(records[-1].syndrome), abs=1e-4)


def test_evidence_quotes_the_text_as_typed(model, records):
    record = replace(records[0], history="𠀀頭\u200b暈，ＣＴ正常。" + records[0].history)
    (prediction,) = model.predict([record], top_k=3)
    probabilities = [ranked.probability for ranked in prediction.predictions]
    assert len(probabilities) == 3 and probabilities == sorted(probabilities, reverse=True)
    for ranked in prediction.predictions:
        for item in ranked.evidence:
            assert getattr(record, item.field)[item.start : item.end] == item.text


@pytest.mark.parametrize(
    "text", ["", "  ", "The patient feels fine.", "神志清晰，口唇红润，皮肤正常，无斑疹。"]
)
def test_nothing_to_go_on_is_never_confident(model, text):
    (prediction,) = model.predict(text)
    assert prediction.uncertain
    assert "Nothing to go on" in prediction.warnings[0]
    assert all(one.probability < 0.5 for one in prediction.predictions)
    if not (text.strip() and model.has_learned_labels):
        assert not prediction.predictions


def test_a_loaded_model_answers_the_same_after_the_knowledge_is_edited(
    model, saved, records, tmp_path, monkeypatch
):
    (tmp_path / "syndromes.yaml").write_text("+气滞血瘀证: {commonness: rare}", encoding="utf-8")
    monkeypatch.setenv("TCMSD_KNOWLEDGE", str(tmp_path))
    loaded = tcmsd.load(saved)
    assert tcmsd.load().knowledge.layer != loaded.knowledge.layer
    assert np.array_equal(loaded.probabilities(records[:3]), model.probabilities(records[:3]))
    assert loaded.predict(records[:1]) == model.predict(records[:1])


def test_a_loaded_model_can_be_pickled_for_workers(saved, records):
    loaded = tcmsd.load(saved)
    answers = loaded.predict(records[:2])  # which fills what it caches
    assert pickle.loads(pickle.dumps(loaded)).predict(records[:2]) == answers


def test_the_folder_holds_no_pickle_and_nothing_of_a_patient(model, saved, records):
    manifest = json.loads((saved / "tcmsd.json").read_text(encoding="utf-8"))
    assert manifest["method"] == model.method and manifest["labels"] == model.labels
    assert {"format_version", "package_version", "fields", "settings", "seed", "data"} <= manifest.keys()
    for path in filter(lambda path: path.is_file(), saved.rglob("*")):
        assert path.suffix in (".json", ".safetensors", ".yaml", ".md", ".txt"), path
        for secret in (NAME[:2], NAME[2:], records[0].id):
            for encoding in ("utf-8", "utf-32-le", "unicode_escape"):
                assert secret.encode(encoding) not in path.read_bytes(), path
