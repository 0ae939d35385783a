import json

import pytest

import tcmsd
from tcmsd.records.reader import read_rows
from tests.inquiry.clinic import TINY, as_json, make_cases


def write_cases(path, test):
    path.write_text(json.dumps({"train": as_json(make_cases(80)), "test": test}), encoding="utf-8")
    return path


@pytest.fixture
def cases(tmp_path):
    return write_cases(tmp_path / "cases.json", as_json(make_cases(20, seed=1)))


def test_it_scores_saves_and_writes_the_dialogues(cli, cases, tmp_path):
    options = "--method", "planner", "--seeds", 2, "--dialogues", "talk.xlsx", "--json"
    result = cli("diagnose", "--dataset", cases, *options).json
    assert (result["cases"], result["part"], result["seeds"]) == (20, "test", 2)
    assert result["references"]["explicit"] < 0.7 < result["accuracy"]
    asked = [row for _, row in read_rows(tmp_path / "talk.xlsx") if row["answer"] != "volunteered"]
    assert asked and all(row["reason"].startswith("separates") for row in asked)
    again = cli("diagnose", "--dataset", cases, "--model", "runs/cases-planner", "--json").json
    assert again["turns"] == pytest.approx(len(asked) / 20)


@pytest.mark.parametrize(("method", "settings"), [("planner", {}), ("diaformer", TINY)])
def test_changing_the_test_cases_changes_nothing_in_the_model(cases, tmp_path, method, settings):
    other = write_cases(
        tmp_path / "other.json", [{"diagnosis": "新病", "explicit": {"新症": True}, "implicit": {}}]
    )
    folders = [tmp_path / path.stem for path in (cases, other)]
    for path, folder in zip((cases, other), folders, strict=True):
        tcmsd.diagnose(path, method=method, out=folder, **settings)
    # The manifest holds each file's checksum.
    assert (folders[0] / "tcmsd.json").read_bytes() == (folders[1] / "tcmsd.json").read_bytes()


def test_no_explicit_symptom_and_an_unseen_one(cli, tmp_path):
    test = [
        {
            "diagnosis": "风寒",
            "explicit": {},
            "implicit": {"咳嗽": True, "恶寒": True, "清涕": True, "新症": True},
        }
    ]
    outcome = cli(
        "diagnose",
        "--dataset",
        write_cases(tmp_path / "odd.json", test),
        "--method",
        "planner",
        "--confidence",
        1,
        "--json",
    )
    assert outcome.json["accuracy"] == 1 and 0 < outcome.json["symptom_recall"] <= 0.75
    assert "such as 新症, count against recall" in outcome.err


@pytest.mark.parametrize("method", [["planner"], ["diaformer", "--epochs", 1]])
def test_no_questions_at_all(cli, cases, method):
    result = cli("diagnose", "--dataset", cases, "--max-turns", 0, "--json", "--method", *method).json
    assert (result["turns"], result["symptom_recall"]) == (0, 0)


def test_a_person_answers_undoes_and_stops(cli, cases):
    command = "diagnose", "--dataset", cases, "--method", "planner", "--interactive", "--json"
    outcome = cli(*command, stdin="咳漱\n咳嗽\ny\nu\n?\nmaybe\nn\ns\n")
    assert [said["answer"] for said in outcome.json["answers"]] == ["yes", "unknown", "no"]
    assert "did you mean 咳嗽" in outcome.err and "Leading: " in outcome.err


def test_one_file_of_records_is_scored_on_grouped_folds_and_drops_no_label(cli, tmp_path):
    from tests.neural_cases import cases, write_cases

    records = [*cases(5), tcmsd.Record(id="x", complaint="耳鸣", history="盗汗", syndrome="独一证")]
    result = cli(
        "diagnose",
        "--dataset",
        write_cases(tmp_path / "ward.jsonl", records),
        "--method",
        "planner",
        "--json",
    ).json
    assert (result["part"], result["cases"]) == ("folds", len(records))
    assert "独一证" in tcmsd.load_inquirer(tmp_path / "runs/ward-planner").diagnoses


def test_the_example_is_marked_as_generated(cli):
    outcome = cli("diagnose", "--dataset", "example", "--method", "svm")
    assert outcome.status == 0 and "say nothing about patients" in outcome.err


def test_reproduce_runs_chosen_rows_once_and_plots_them(cli, cases, tmp_path):
    command = "reproduce", "diaformer-4", "--data", cases, "--rows", "planner", "--seeds", 2, "--json"
    first, second = cli(*command), cli(*command)
    assert first.json == second.json and "Running" in first.err and "Running" not in second.err
    rows = {row["row"]: row for row in first.json["rows"] if row["max turns"] == 5}
    assert rows["planner"]["accuracy"] > 0.7 and rows["diaformer (not run)"]["accuracy"] is None
    assert "<svg" in (tmp_path / "runs/reproduce/diaformer-4.html").read_text(encoding="utf-8")


def test_the_papers_figures_stand_beside_ours_as_quoted(cli, real_data):
    real_data("dxy")
    result = cli("reproduce", "diaformer-3", "--data", "dxy", "--rows", "svm", "--seeds", 1, "--json").json
    rows = {row["row"]: row for row in result["rows"]}
    assert rows["svm"]["paper accuracy"] == 0.64 and rows["svm"]["accuracy"] > 0.5
    assert rows["hrl (not run)"]["paper accuracy"] == 0.695 and not any("quoted" in name for name in rows)
    assert "best epoch on the test set" in result["notes"][1]


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        ("", "--dataset"),
        ("--dataset nowhere", "dxy, muzhi"),
        ("--dataset cases.json --method magic", "planner"),
        ("--dataset cases.json --method planner --epochs 3", "no setting 'epochs'"),
        ("--dataset cases.json --method planner --dialogues cases.json", "never overwritten"),
    ],
)
def test_mistakes_name_their_remedy(cli, cases, options, remedy):
    assert remedy in cli("diagnose", *options.split()).error


def test_a_column_of_remarks_is_no_symptom_and_dialogues_may_go_beside_the_model(cli, tmp_path):
    rows = ["诊断,自述症状,咳嗽,腹痛,备注", *["风寒,咳嗽,1,0,已核对", "食积,腹痛,0,1,"] * 5]
    (tmp_path / "table.csv").write_text("\n".join(rows), encoding="utf-8")
    line = "diagnose --dataset table.csv --method planner --out model --dialogues model/dialogues.csv --json"
    assert cli(*line.split()).json["accuracy"] == 1
    assert tcmsd.load_inquirer("model").symptoms == ["咳嗽", "腹痛"]
    assert (tmp_path / "model/dialogues.csv").is_file()
