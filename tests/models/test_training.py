"""What `train` learns from, and what the scores say of the records that they leave out."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

import tcmsd
from tcmsd.datasets.dataset import load_dataset
from tcmsd.labels.secondary import secondary_labels
from tcmsd.models.baselines import Svm
from tcmsd.records.record import fingerprint
from tcmsd.training.checkpoints import Checkpoint

TRAIN = "train", "--method", "svm", "--json"
EVALUATE = "evaluate", "--model", "runs/svm", "--json"


def record(number, label, sign):
    story = "".join(map(chr, random.Random(number).sample(range(0x7000, 0x7800), 24)))
    return tcmsd.Record(id=str(number), patient=f"p{number}", history=f"{sign}，{story}", syndrome=label)


@pytest.fixture
def ward(tmp_path):
    """Two plain labels with 40 records each, and 20 labels with one record, which no model can get right."""
    signs = [("气虚证", "神疲乏力，气短懒言"), ("血瘀证", "刺痛拒按，舌有瘀斑")]
    records = [record(number, *signs[number % 2]) for number in range(80)]
    records += [record(number, f"罕见{number}证", "头晕") for number in range(80, 100)]
    tcmsd.write_records(tmp_path / "ward.jsonl", records)
    return records


def learned():
    return sum(tcmsd.load("runs/svm").label_counts.values())


def test_one_file_is_learned_whole_after_dev_is_scored(cli, ward):
    outcome = cli(*TRAIN, "--data", "ward.jsonl")
    assert (outcome.json["records"], learned()) == (12, 100)
    assert outcome.json["left_out"]["counted"]["accuracy"] == pytest.approx(0.8)
    assert "with those counted, accuracy is 0.800" in Path("runs/svm/README.md").read_text(encoding="utf-8")
    cli("split", "ward.jsonl")
    assert "trained on these records" in cli(*EVALUATE).err


def test_a_method_that_is_not_fitted_again_says_so(cli, ward, monkeypatch):
    monkeypatch.setattr(Svm, "refits", False)
    assert "does not learn from the 12 dev records" in cli(*TRAIN, "--data", "ward.jsonl").err
    assert learned() == 88


@pytest.mark.parametrize(("flags", "count"), [((), 84), (("--plain",), 64)])
def test_rare_records_are_learned_unless_the_split_is_the_papers_and_always_counted(cli, ward, flags, count):
    cli("split", "ward.jsonl", *flags)
    cli(*TRAIN)
    assert learned() == count
    outcome = cli(*EVALUATE, "--report", "r.html")
    left_out = outcome.json["left_out"]
    assert outcome.json["accuracy"] == 1 and left_out["counted"]["accuracy"] == pytest.approx(0.8)
    assert [left_out[key] for key in ("records", "share", "unanswered", "right")] == [20, 0.2, 0, 0]
    assert "leaves out 20% of your records" in outcome.err and "trained on these" not in outcome.err

    trust = outcome.json["trust"]
    assert trust["threshold"] == tcmsd.load("runs/svm").provenance["threshold"] > 0
    assert trust["chosen_on"] == "dev" and 0.8 <= trust["answered"] < 0.9
    assert f"{trust['threshold']:.3f} or more" in Path("r.html").read_text(encoding="utf-8")
    assert "trained on these records" in cli(*EVALUATE, "--data", "ward.jsonl").err


def test_another_split_of_the_same_records_is_noticed(cli, ward):
    cli("split", "ward.jsonl", "--plain")
    cli(*TRAIN)
    assert "trained on these" not in cli(*EVALUATE, "--data", "data/set_aside.jsonl").err
    cli("split", "ward.jsonl", "--seed", 1)
    assert "trained on these" in cli(*EVALUATE).err


def test_records_that_normalize_rejected_are_mentioned(cli, ward):
    tcmsd.write_records("ward.jsonl", [*ward[:80], *(replace(one, syndrome="待查") for one in ward[80:])])
    cli("normalize", "ward.jsonl")
    cli("split")
    assert "missing or was pruned: 20 (20.0%)" in cli(*TRAIN).err


def test_no_threshold_is_chosen_on_test(cli, ward):
    assert cli("evaluate", "--data", "ward.jsonl", "--json").json["trust"]["chosen_on"] is None


def test_a_rare_record_stays_out_of_training_when_its_patient_or_twin_is_held_out(cli, ward):
    same_patient = [replace(record(100 + n, f"甲{n}证", "头晕"), patient=ward[n].patient) for n in range(40)]
    twins = [replace(ward[n], id=f"t{n}", patient=f"t{n}", syndrome=f"乙{n}证") for n in range(40, 80)]
    tcmsd.write_records("ward.jsonl", [*ward[:80], *same_patient, *twins])
    cli("split", "ward.jsonl")
    assert "16 records are not trained on" in cli(*TRAIN).err
    numbers = [int(one.id) for one in load_dataset("data").train]
    expected = {f"{'甲' if number < 40 else '乙'}{number}证" for number in numbers}
    assert set(tcmsd.load("runs/svm").labels) == expected | {"气虚证", "血瘀证"}


def test_folds_of_a_split_score_the_rare_records_too(cli, ward):
    cli("split", "ward.jsonl")
    result = cli("evaluate", "--method", "svm", "--folds", 2, "--json").json
    assert (result["records"], result["left_out"]["records"]) == (92, 0)


def test_a_run_that_began_without_the_rare_records_ends_without_them(cli, ward):
    cli("split", "ward.jsonl")
    Checkpoint("runs/svm", {"data": fingerprint(load_dataset("data").train)}).save({}, {})
    assert "began without the 20 rare records" in cli(*TRAIN).err
    assert learned() == 64


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "xlsx"])
def test_secondary_labels_survive_normalize_a_spreadsheet_and_split(cli, ward, suffix):
    several = [replace(one, syndrome=f"{one.syndrome}、肾阴虚证、痰湿证") for one in ward[:40]]
    tcmsd.write_records("ward.jsonl", [*several, *ward[40:80]])
    cli("normalize", "ward.jsonl")
    tcmsd.write_records(f"clean.{suffix}", tcmsd.read_records("data/normalized.jsonl"))
    cli("normalize", f"clean.{suffix}", "--out", "again")
    for source in (f"clean.{suffix}", "again/normalized.jsonl"):
        cli("split", source)
        found = {one.id: secondary_labels(one) for one in load_dataset("data").records}
        assert found == {str(number): ["肾阴虚证", "痰湿证"] * (number < 40) for number in range(80)}
