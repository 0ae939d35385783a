import csv
import io
import json
import os
import shlex
import subprocess
import sys

import pytest
import xlsxwriter
from python_calamine import CalamineWorkbook

TEXT = "头晕耳鸣，五心烦热，舌红少苔，脉弦细"
TABLE = [
    ["住院号", "主诉", "现病史", "备注"],
    ["00123", "咳嗽3天", "咳嗽，痰黄稠，\n发热口渴，舌红苔黄", "=1+1"],
    ["00124", "", "[red]今晨呕血[/red]\x1b[2J", ""],
]


def as_csv(encoding="utf-8", delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(TABLE)
    return text.getvalue().encode(encoding)


def run(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], capture_output=True, check=False, **options)


def test_one_text_as_json(cli):
    outcome = cli("predict", TEXT, "--json", "--top-k", 3)
    result = outcome.json
    assert {"id", "uncertain", "warnings", "predictions"} <= result.keys()
    assert len(result["predictions"]) == 3
    for item in result["predictions"][0]["evidence"]:
        assert TEXT[item["start"] : item["end"]] == item["text"]
    notices = outcome.err.splitlines()
    assert "built-in knowledge" in notices[0] and notices[-1].startswith("Next: tcmsd")


@pytest.mark.parametrize("name", ["cases.csv", "cases.tsv", "cases.jsonl.gz"])
def test_a_files_name_is_not_taken_for_a_record(cli, name):
    assert f"--input {name}" in cli("predict", name).error


def test_the_suggested_command_keeps_the_options_of_this_one(cli, tmp_path):
    (tmp_path / "cases.csv").write_text(f"姓名,甲栏\n张三,{TEXT}\n", encoding="utf-8")
    options = ("--column", "history=甲栏", "--drop", "姓名", "--candidates", "血瘀证,痰湿证")
    suggested = cli("predict", "--input", "cases.csv", *options).err.splitlines()[-1]
    assert cli(*shlex.split(suggested)[2:]).status == 0
    header, row = CalamineWorkbook.from_path(tmp_path / "predictions.xlsx").get_sheet_by_index(0).to_python()
    assert "张三" not in row and row[header.index("syndrome_1")] in ("血瘀证", "痰湿证")


def test_an_emergency_stands_above_the_result(cli):
    assert "立即就医" in cli("predict", "突发右侧肢体无力，言语不清，头晕").out.splitlines()[0]


def test_with_nothing_to_go_on_no_syndrome_is_shown(cli):
    assert cli("predict", "hello").out.count("\n") <= 3


def test_a_file_gives_the_same_answers_however_it_was_saved(cli, tmp_path):
    forms = {"gbk.csv": as_csv("gb18030", ";"), "unicode.txt": as_csv("utf-16", "\t")}
    for name, content in forms.items():
        (tmp_path / name).write_bytes(content)
    with xlsxwriter.Workbook(tmp_path / "病历.xlsx", {"strings_to_formulas": False}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([["出院病历"], [], *TABLE[:2]]):
            sheet.write_row(number, 0, row)
    clean = cli("predict", "--input", "-", "--json", stdin=as_csv()).json
    assert [row["id"] for row in clean] == ["00123", "00124"]
    for name in forms:
        assert cli("predict", "--input", name, "--json").json == clean
    assert cli("predict", "--input", "病历.xlsx", "--json").json == clean[:1]


def test_the_output_keeps_the_users_columns(cli, tmp_path):
    (tmp_path / "in.csv").write_bytes(as_csv())
    assert cli("predict", "--input", "in.csv", "--out", "out.xlsx", "--json").json["emergencies"] == 1
    header, first, _ = (
        CalamineWorkbook.from_path(str(tmp_path / "out.xlsx")).get_sheet_by_index(0).to_python()
    )
    row = dict(zip(header, first, strict=True))
    assert (row["住院号"], row["备注"]) == ("00123", "=1+1")
    assert "肺" in row["syndrome_1"] and "痰黄" in row["evidence_for_1"]

    cli("predict", "--input", "in.csv", "--out", "out.jsonl")
    row = json.loads((tmp_path / "out.jsonl").read_bytes().splitlines()[0])
    assert row["备注"] == "=1+1" and row["id"] == "00123" and len(row["predictions"]) == 5


def test_users_text_cannot_steer_the_terminal(cli):
    table = "id,现病史\n[bold]a\x1b[2J,咳嗽\n"
    out = cli("predict", "--input", "-", stdin=table).out
    assert "[bold]a" in out and "\x1b" not in out


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        ([], "--input FILE"),
        ([TEXT, "--input", "in.csv"], "--input FILE"),
        (["in.csv"], "--input in.csv"),
        (["--input", "in.csv", "--out", "in.csv"], "never overwritten"),
        (["--input", "in.csv", "--out", "out.pdf"], ".xlsx"),
        (["--input", "other.csv"], "--column history=NAME"),
        ([TEXT, "--model", "nowhere"], "not a saved model"),
    ],
)
def test_mistakes_name_their_remedy(cli, tmp_path, arguments, remedy):
    (tmp_path / "in.csv").write_bytes(as_csv())
    (tmp_path / "other.csv").write_text("住院号,摘要\n1,咳嗽\n", encoding="utf-8")
    assert remedy in cli("predict", *arguments).error
    assert (tmp_path / "in.csv").read_bytes() == as_csv()


def test_a_broken_line_leaves_the_earlier_output(cli, tmp_path):
    (tmp_path / "out.jsonl").write_text("earlier", encoding="utf-8")
    lines = '{"text": "咳嗽"}\n{"text": \n{"text": "头晕"}\n'
    assert "line 2" in cli("predict", "--input", "-", "--out", "out.jsonl", stdin=lines).error
    assert (tmp_path / "out.jsonl").read_text(encoding="utf-8") == "earlier"


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [(["--help"], ["numpy", "rich", "torch"]), (["predict", TEXT], ["sklearn", "torch", "transformers"])],
)
def test_start_up_imports_nothing_heavy(arguments, unwanted):
    done = run("-X", "importtime", "-m", "tcmsd", *arguments)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert done.returncode == 0 and "typer" in imported
    assert not imported.intersection(unwanted)


def test_a_locale_that_is_not_utf8_and_a_home_that_cannot_be_written(tmp_path):
    (tmp_path / "出院 病历.csv").write_bytes(as_csv("gb18030"))
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "HOME": os.devnull}
    arguments = "-m", "tcmsd", "predict"
    done = run(
        *arguments, "--input", "出院 病历.csv", "--out", "结果.csv", cwd=tmp_path, env=os.environ | plain
    )
    assert done.returncode == 0, done.stderr
    assert "痰黄" in (tmp_path / "结果.csv").read_text(encoding="utf-8-sig")
    assert "五心烦热" in run(*arguments, TEXT, env=os.environ | plain).stdout.decode()
