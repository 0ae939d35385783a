import json
import sys
from dataclasses import replace

import pytest

import tcmsd
from tcmsd.datasets.dataset import load_dataset
from tcmsd.metrics import METRICS

OWN_METHOD = """
import numpy as np
import tcmsd

class Commonest(tcmsd.SyndromeModel):
    def fit(self, records, dev):
        self.shares = np.array([self.label_counts[label] for label in self.labels]) / len(records)

    def scores(self, records):
        return np.tile(self.shares, (len(records), 1))

    def save_weights(self, folder):
        np.save(folder / "shares.npy", self.shares)

    def load_weights(self, folder):
        self.shares = np.load(folder / "shares.npy")
"""


@pytest.fixture
def records(tmp_path):
    example = load_dataset("example").train
    labels = sorted({record.syndrome for record in example})[:3]
    chosen = [record for record in example if record.syndrome in labels]
    tcmsd.write_records(tmp_path / "records.jsonl", chosen)
    return chosen


def test_the_chain_with_no_options(cli, records, tmp_path):
    assert cli("split", "records.jsonl", "--min-count", 1).status == 0
    outcome = cli("train", "--json")
    assert outcome.json["part"] == "dev" and outcome.json["fields"] == ["complaint", "history", "exam"]
    assert outcome.err.splitlines()[-1] == "Next: tcmsd evaluate --model runs/hybrid --data data"
    assert "meaningless" in outcome.err

    result = cli(
        "evaluate", "--model", "runs/hybrid", "--against", "knowledge", "--report", "r.html", "--json"
    ).json
    assert result["part"] == "test" and result["records"] == len(tcmsd.read_records("data/test.jsonl"))
    for name in METRICS:
        low, high = result["intervals"][name]
        assert low <= result[name] + 1e-9 and result[name] <= high + 1e-9
    assert result["accuracy"] > result["commonest"]["accuracy"]
    assert result["comparison"]["against"] == "knowledge"
    report = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert all(part in report for part in ("<svg", "Confusions", "Confident mistakes", "meaningless"))
    assert "src=" not in report and "<link" not in report


def test_one_file_drops_no_label_and_untidy_labels_are_noticed(cli, records):
    rare = replace(
        records[0], history="独有的一段病史", patient="p", syndrome=f" {records[0].syndrome}。", columns={}
    )
    tcmsd.write_records("untidy.jsonl", [*records, rare])
    outcome = cli("train", "--data", "untidy.jsonl", "--method", "svm")
    assert "tcmsd normalize" in outcome.err
    assert rare.syndrome.strip() in tcmsd.load("runs/svm").labels
    assert "trained on these records" in cli("evaluate", "--model", "runs/svm", "--data", "untidy.jsonl").err


@pytest.mark.filterwarnings("error::UserWarning")  # scikit-learn's, of so many labels
@pytest.mark.parametrize("method", ["hybrid", "svm", "dt"])
@pytest.mark.parametrize(("rare", "noticed"), [(2, False), (40, True)])
def test_a_dev_part_that_lacks_many_labels_is_noticed(cli, records, method, rare, noticed):
    lone = [replace(record, syndrome=f"罕见{index}证") for index, record in enumerate(records[:rare])]
    tcmsd.write_records("tail.jsonl", [*lone, *records[rare:]])
    outcome = cli("train", "--data", "tail.jsonl", "--method", method)
    assert outcome.status == 0
    assert ("--folds 5" in outcome.err) == noticed


def test_cross_validation_scores_every_record_once_and_pairs_two_methods(cli, records):
    result = cli(
        "evaluate", "--method", "svm", "--against", "dt", "--folds", 3, "--data", "records.jsonl", "--json"
    ).json
    assert (result["part"], result["records"]) == ("folds", len(records))
    comparison = result["comparison"]
    assert comparison["differences"]["accuracy"] == pytest.approx(
        result["accuracy"] - comparison["scores"]["accuracy"]
    )


@pytest.mark.parametrize("out", ["p.jsonl", "p.xlsx", "p.csv"])
def test_our_own_predictions_score_as_the_model_does(cli, records, out):
    cli("predict", "--input", "records.jsonl", "--out", out)
    from_file = cli("evaluate", "--predictions", out, "--data", "records.jsonl", "--json").json
    direct = cli("evaluate", "--data", "records.jsonl", "--json").json
    assert [from_file[name] for name in METRICS] == [direct[name] for name in METRICS]


def test_anyones_predictions_are_matched_by_id_and_tested_in_pairs(cli, tmp_path):
    gold = [{"id": f"{n:03}", "syndrome": "甲乙"[n % 2] + "<证>"} for n in range(10)]
    (tmp_path / "gold.json").write_text(json.dumps(gold), encoding="utf-8")
    right = "".join(f"{row['id']},{row['syndrome']}\n" for row in reversed(gold))
    (tmp_path / "right.csv").write_text("ID,Prediction\n" + right, encoding="gb18030")
    (tmp_path / "half.csv").write_text("prediction\n" + "甲<证>\n" * 10, encoding="utf-8")
    (tmp_path / "short.csv").write_text("id,prediction\n000,甲<证>\n", encoding="utf-8")
    scoring = "evaluate", "--data", "gold.json", "--predictions"

    result = cli(*scoring, "right.csv", "--against", "half.csv", "--report", "r.html", "--json").json
    assert (result["accuracy"], result["calibration_error"]) == (1, None)
    assert result["comparison"]["differences"]["accuracy"] == 0.5
    assert result["comparison"]["p_value"] == pytest.approx(2 / 2**5, abs=0.01)  # the sign test of five wins
    assert "<证>" not in (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "no row with the id 001" in cli(*scoring, "short.csv").error


@pytest.mark.parametrize(("written", "error"), [("0,75", 0.25), ("７５％", 0.25), ("n/a", None)])
def test_a_probability_as_a_spreadsheet_writes_it(cli, tmp_path, written, error):
    (tmp_path / "gold.csv").write_text("id,syndrome\n1,甲证\n", encoding="utf-8")
    (tmp_path / "mine.csv").write_text(f"id;prediction;probability\n1;甲证;{written}\n", encoding="utf-8")
    result = cli("evaluate", "--data", "gold.csv", "--predictions", "mine.csv", "--json").json
    assert result["calibration_error"] == error


def test_the_gold_file_is_not_mistaken_for_predictions(cli, records):
    assert (
        "`prediction`" in cli("evaluate", "--predictions", "records.jsonl", "--data", "records.jsonl").error
    )


def test_a_researchers_class_plugs_in_but_a_folder_cannot_import_it(cli, records, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "my_method.py").write_text(OWN_METHOD, encoding="utf-8")
    assert cli("train", "--data", "records.jsonl", "--method", "my_method:Commonest").status == 0
    del sys.modules["my_method"]

    assert "--method my_method:Commonest" in cli("predict", "咳嗽", "--model", "runs/commonest").error
    assert "my_method" not in sys.modules
    result = cli(
        "predict", "咳嗽", "--model", "runs/commonest", "--method", "my_method:Commonest", "--json"
    ).json
    assert len(result["predictions"]) == 3


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (["train", "--method", "forest"], "choose one of hybrid"),
        (["train", "--method", "nowhere:Thing"], "MODULE:CLASS"),
        (["train", "--method", "json:JSONDecoder"], "subclass of tcmsd.SyndromeModel"),
        (["train", "--method", "svm", "--labels", "seen"], "no setting 'labels'"),
        (["train", "--fields", "处方"], "complaint, history"),
        (["train", "--out", "."], "a folder of its own"),
        (["evaluate", "--fields", "exam"], "add --method"),
        (["evaluate", "--folds", "3"], "add --method"),
        (["evaluate", "--report", "records.jsonl"], "never overwritten"),
    ],
)
def test_mistakes_name_their_remedy(cli, records, arguments, remedy):
    assert remedy in cli(*arguments, "--data", "records.jsonl").error


def test_predictions_in_big5(cli, tmp_path):
    (tmp_path / "gold.csv").write_text("id,label\n1,氣虛證\n2,血瘀證\n", encoding="big5")
    (tmp_path / "mine.csv").write_text("id,prediction\n1,氣虛證\n2,氣虛證\n", encoding="big5")
    scoring = ["--data", "gold.csv", "--predictions", "mine.csv", "--encoding", "big5", "--json"]
    assert cli("evaluate", *scoring).json["accuracy"] == 0.5


def test_names_that_differ_in_spelling_alone_are_noticed(cli, tmp_path):
    (tmp_path / "gold.csv").write_text("id,syndrome\n1,气虚证\n2,血瘀证\n", encoding="utf-8")
    (tmp_path / "mine.csv").write_text("id,prediction\n1,气虚\n2,气虚\n", encoding="utf-8")
    outcome = cli("evaluate", "--data", "gold.csv", "--predictions", "mine.csv", "--json")
    assert (outcome.json["accuracy"], outcome.json["spellings_matched"]["accuracy"]) == (0, 0.5)
    assert "With spellings matched, accuracy is 0.500" in outcome.err
    assert outcome.json["sets"] is None


def test_a_diagnosis_is_scored_as_a_set(cli, tmp_path):
    gold = "id,syndrome,norm_secondary\n1,气虚证,血瘀证、痰湿证\n2,血瘀证,\n"
    (tmp_path / "gold.csv").write_text(gold, encoding="utf-8")
    mine = (
        "id,prediction,diagnosis\n1,血瘀证,血瘀证、气虚\n2,气虚证,血瘀证\n"  # the last is the hospital's own
    )
    (tmp_path / "mine.csv").write_text(mine, encoding="utf-8")
    sets = cli("evaluate", "--data", "gold.csv", "--predictions", "mine.csv", "--json").json["sets"]
    assert sets == {
        "records_with_several": 1,
        "precision": 2 / 3,
        "recall": 2 / 4,
        "f1": 4 / 7,
        "main_is_one": 0.5,
    }


def test_a_models_diagnosis_among_candidates_scores_as_its_file_does(cli, tmp_path):
    rows = "id,history,syndrome,norm_secondary,options\n"
    rows += "1,腰膝酸软，五心烦热，盗汗,肾阴虚证,血瘀证,肾阴虚证、风寒束表证\n"
    (tmp_path / "gold.csv").write_text(rows, encoding="utf-8")
    cli("predict", "--input", "gold.csv", "--column", "candidates=options", "--out", "p.jsonl")
    scoring = "evaluate", "--data", "gold.csv", "--json"
    direct = cli(*scoring, "--column", "candidates=options")
    assert "among its own candidates" in direct.err
    expected = {"records_with_several": 1, "precision": 1, "recall": 0.5, "f1": 2 / 3, "main_is_one": 1}
    assert direct.json["sets"] == cli(*scoring, "--predictions", "p.jsonl").json["sets"] == expected


def test_the_suggested_training_reads_the_file_as_this_command_did(cli, tmp_path):
    (tmp_path / "cases.csv").write_text("甲栏,证型\n盗汗,肾阴虚证\n畏寒,肾阳虚证\n", encoding="utf-8")
    outcome = cli("evaluate", "--data", "cases.csv", "--column", "history=甲栏")
    assert outcome.err.splitlines()[-1] == "Next: tcmsd train --data cases.csv --column 'history=甲栏'"
