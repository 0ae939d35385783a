import sys
from pathlib import Path

import pytest

import tcmsd
from tcmsd.datasets.dataset import load_dataset
from tcmsd.records.writer import write_rows
from tests.messages import commands
from tests.neural_cases import cases
from tests.workbooks import edit_workbook

WARD = "住院号,主诉,中医病名,证型\n1,头晕耳鸣,眩晕,肝阳上亢\n2,咳嗽痰黄,咳嗽,痰热壅肺\n"


def test_a_workbook_is_replaced_until_a_person_edits_it(cli):
    Path("a.csv").write_text(WARD, encoding="utf-8")
    assert cli("check", "a.csv").status == cli("check", "a.csv").status == 0
    checked = Path("a-checked.xlsx")
    edit_workbook(checked, "头晕耳鸣", "头痛")
    edited = checked.read_bytes()
    assert "has been edited" in cli("check", "a.csv").error
    assert checked.read_bytes() == edited


@pytest.mark.parametrize("command", ["predict --input", "extract --input", "check"])
def test_a_file_on_standard_input_is_not_overwritten(cli, monkeypatch, command):
    Path("a.csv").write_text(WARD, encoding="utf-8")
    with Path("a.csv").open(encoding="utf-8") as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert "is the input" in cli(*command.split(), "-", "--out", "a.csv").error
    assert Path("a.csv").read_text(encoding="utf-8") == WARD


def test_repeated_data_is_joined(cli):
    records = cases(6)
    tcmsd.write_records("a.csv", records[:5])
    tcmsd.write_records("b.jsonl", records[5:])
    assert load_dataset(["a.csv", "b.jsonl", "a.csv"]).train == records
    outcome = cli("evaluate", "--data", "a.csv", "--data", "b.jsonl", "--json")
    assert outcome.json["records"] == len(records) and "--data a.csv --data b.jsonl" in outcome.err


def test_joined_data_never_trains_on_what_is_held_out(cli):
    first, second = cases(1)[:2]
    tcmsd.write_records("old/test.jsonl", [first])
    tcmsd.write_records("new.jsonl", [first, second])
    joined = load_dataset(["old", "new.jsonl"])
    assert (joined.train, joined.test) == ([second], [first])


def test_every_option_that_takes_one_value_refuses_two(cli):
    options = [
        (*path, option.opts[0], "1", option.opts[0], "2")
        for path, command in commands()
        for option in command.params
        if path and option.param_type_name == "option" and not (option.multiple or option.is_flag)
    ]
    assert len(options) > 50
    for words in [*options, ("predict", "--lang", "en", "--lang", "zh")]:
        assert f"{words[-2]} is given more than once" in cli(*words).error


def test_split_fails_where_everybody_is_one_patient(cli):
    tcmsd.write_records(
        "a.csv", [{"病案号": "A17", "主诉": one.history, "证型": one.syndrome} for one in cases(12)]
    )
    assert "Dev and test would be empty" in cli("split", "a.csv").error
    assert not Path("data").exists()


@pytest.mark.parametrize("written", ["b.xlsx", "c.csv"])
def test_a_label_corrected_after_normalizing_wins(cli, written):
    Path("a.csv").write_text(WARD, encoding="utf-8")
    cli("normalize", "a.csv", "--out", "b.xlsx")
    cli("predict", "--input", "b.xlsx", "--out", "c.csv")
    rows = [record.columns for record in tcmsd.read_records(written)]
    write_rows("d.csv", [rows[0] | {"证型": "肾精不足证"}, rows[1]])
    assert [record.syndrome for record in tcmsd.read_records("d.csv")] == ["肾精不足证", "痰热壅肺证"]
    assert "changed after it was normalized, in line 2" in cli("evaluate", "--data", "d.csv").err
