"""What a release stored opens, whole, in every later one."""

import json
import shutil
import tarfile
from pathlib import Path

import pytest

import tcmsd
from tcmsd import store
from tcmsd.inquiry import methods as inquirers
from tcmsd.models import methods
from tcmsd.training.encoders import load_encoder
from tests.promises import stored

HERE = Path(__file__).parent
USING_KNOWLEDGE = {"knowledge", "hybrid", "mrc"}


@pytest.fixture(scope="module", params=sorted(path.stem[7:] for path in HERE.glob("format-*.json")))
def release(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    with tarfile.open(HERE / f"format-{request.param}.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    right = json.loads((HERE / "right.json").read_bytes())[request.param]
    return folder, json.loads((HERE / f"format-{request.param}.json").read_bytes()) | {"right": right}


def test_every_method_has_a_fixture():
    kept = [json.loads(path.read_bytes()) for path in HERE.glob("format-*.json")]
    assert {name for answers in kept for name in answers["models"]} == set(methods.METHODS)
    assert {name for answers in kept for name in answers["inquirers"]} == set(inquirers.METHODS)


def test_models_that_do_not_use_the_knowledge_answer_the_same(release):
    folder, answers = release
    for name in answers["models"].keys() - USING_KNOWLEDGE:
        found = stored.model_answers(folder / "models" / name)
        for ranking, expected in zip(found, answers["models"][name], strict=True):
            assert next(iter(ranking)) == next(iter(expected)), name
            assert max(ranking.values()) == pytest.approx(max(expected.values()), abs=0.02), name


def test_models_are_no_less_accurate_on_their_own_records(release):
    folder, answers = release
    records = list(tcmsd.read_records(folder / "data/normalized.jsonl"))
    for name, right in answers["right"]["own"].items():
        assert stored.right_answers(folder / "models" / name, records, 1) >= right, name


def test_models_are_no_less_accurate_on_real_records(release, real_data):
    folder, answers = release
    records = [one for name in stored.REAL_RECORDS for one in tcmsd.read_records(real_data(name))]
    for name, right in answers["right"]["real"].items():
        assert stored.right_answers(folder / "models" / name, records, 5) >= right, name


def test_models_keep_their_labels(release):
    folder, answers = release
    for name in answers["models"]:
        place = folder / "models" / name
        model = methods.load(place)
        assert model.labels == json.loads((place / store.MANIFEST).read_bytes())["labels"]


def test_an_emergency_that_a_models_release_lacked_warns_and_can_be_dismissed(release):
    consultation = tcmsd.Consultation("头晕，误服农药半小时", methods.load(release[0] / "models/hybrid"))
    assert consultation.summary.emergency
    for finding in consultation.summary.emergencies:
        consultation.correct(finding, "denied")
    assert not consultation.summary.emergency


def test_an_edited_knowledge_folder(release, tmp_path, monkeypatch):
    folder = shutil.copytree(release[0] / "models/knowledge/knowledge", tmp_path / "mine")
    entry = "本院自拟证:\n  main: 耳聋 便血 脱发\n  commonness: very-common\n"
    is_layer = (folder / "syndromes.yaml").exists() and not (folder / "syndromes").exists()
    (folder / ("syndromes.yaml" if is_layer else "syndromes-mine.yaml")).write_text(entry, encoding="utf-8")
    monkeypatch.setenv("TCMSD_KNOWLEDGE", str(folder))
    assert methods.load().predict("耳聋，便血，脱发")[0].predictions[0].syndrome == "本院自拟证"


def test_inquirers(release):
    folder, answers = release
    for name, expected in answers["inquirers"].items():
        found = stored.inquirer_answers(folder / "inquirers" / name)
        assert found["question"] == expected["question"], name
        assert found["leading"] == pytest.approx(expected["leading"], abs=1e-3), name


def test_a_split_a_rule_file_a_label_report_and_an_encoder(release, caplog):
    folder, answers = release
    assert stored.part_ids(folder / "data") == answers["split"]
    assert stored.ruled_labels(folder / "rules.csv") == answers["rules"]
    assert stored.ruled_labels([folder / "data/labels.csv", folder / "rules.csv"]) == answers["rules"]
    assert load_encoder(folder / "runs/pretrained").model.config.hidden_size == 8
    assert not [record for record in caplog.records if record.levelname == "WARNING"]


def test_checkpoints_resume(release, cli, tmp_path):
    folder, answers = release
    for name in ("data", "encoder", "runs"):
        shutil.copytree(folder / name, tmp_path / name)
    for name, line in answers["unfinished"].items():
        outcome = cli(*line.split())
        assert outcome.status == 0 and "after step 2 of 4" in outcome.err, outcome.err
        assert (tmp_path / "runs" / name / store.MANIFEST).exists()
