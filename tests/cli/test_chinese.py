import re
from pathlib import Path

import pytest
from rich.cells import cell_len

from tcmsd.records.reader import read_records, read_rows
from tcmsd.tables.cells import cell_text
from tests.messages import commands
from tests.workbooks import sheets_of

# Commands, flags and names are single words, or follow `tcmsd`.
ENGLISH = re.compile(r"(?<![-\w])(?<!tcmsd )(?!tcmsd |Hugging Face|JSON Lines)[A-Za-z]?[a-z]+ [a-z]{2,}\b")
SHEET = """住院号,性别,中医病名,证型,现病史
1,男,咳嗽,风热犯肺,咳嗽，痰黄，咽痛，舌红苔薄黄，脉浮数
2,男,痛经,脾虚证,纳差，便溏，乏力，舌淡，脉弱
"""


@pytest.fixture(autouse=True)
def files(cli, monkeypatch):
    monkeypatch.setenv("TCMSD_LANG", "zh")
    monkeypatch.setenv("COLUMNS", "80")
    Path("a.csv").write_text(SHEET, encoding="utf-8")


def test_no_help_page_has_english_or_overflows(cli):
    for path, _ in commands():
        page = cli(*path, "--help")
        assert page.status == 0 and page.out.startswith("用法：")
        assert ENGLISH.findall(page.out) == re.findall("default:|required|OPTIONS", page.out) == []
        assert max(map(cell_len, page.out.splitlines())) <= 80
    assert cli().err == cli("--help").out


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("perdict", "没有 'perdict' 这个命令"),
        ("predict --inptu a.csv", "是不是想用 --input"),
        ("predict --zzz", "没有 --zzz 这个选项"),
        ("predict --input", "--input 后面缺少值"),
        ("predict 头晕 耳鸣", "多出了 耳鸣"),
        ("predict 头晕 --top-k 0", "的值不对"),
        ("search 头晕 --method none", "的值不对"),
        ("check", "缺少 FILE"),
        ("predict --lang fr", "请选择 zh"),
        ("predict --input none.csv", "找不到文件 none.csv"),
        ("predict --input broken.jsonl", "第 2 行不是有效的 JSON"),
        ("predict --input a.csv --out a.csv", "是输入文件"),
        ("predict 头晕 --model .", "不是已保存的模型"),
        ("normalize a.csv --rules broken.yaml", "不是有效的 YAML"),
        ("normalize a.csv --column syndrome=无", "现有的列是 住院号"),
        ("data fetch nothing", "不能是 'nothing'"),
    ],
)
def test_a_refusal_is_in_chinese(cli, line, words):
    Path("broken.jsonl").write_text('{"history": "头晕"}\n{"history" 1}\n', encoding="utf-8")
    Path("broken.yaml").write_text("a: [b\n", encoding="utf-8")
    refused = cli(*line.split())
    assert refused.error.startswith("错误：") and words in refused.error
    assert ENGLISH.findall(refused.err) == []


@pytest.mark.parametrize(
    "line", ["--lang en data fetch x", "data --lang en fetch x", "data fetch x --lang=en"]
)
def test_lang_may_stand_anywhere_and_lasts_for_one_command(cli, line):
    assert cli(*line.split()).error.startswith("Error: NAME cannot be")
    assert cli("data", "fetch", "x").error.startswith("错误：")


@pytest.mark.parametrize("line", ["predict 咳嗽", "extract 咳嗽三天", "check a.csv", "normalize a.csv"])
def test_a_command_speaks_chinese(cli, line):
    done = cli(*line.split())
    assert done.status == 0 and ENGLISH.findall(done.out + done.err) == []


def test_json_differs_only_in_its_sentences(cli):
    chinese, english = (cli("check", "a.csv", "--json", "--lang", one).json for one in ("zh", "en"))
    assert "只见于女性" in str(chinese) and "Only a female" in str(english)
    for row in chinese + english:
        row["notes"] = len(row["notes"])
        for problem in row["problems"]:
            del problem["message"]
    assert chinese == english


@pytest.mark.parametrize(
    ("command", "suffix"),
    [("predict --input", "csv"), ("predict --input", "xlsx"), ("extract --input", "csv"), ("check", "csv")]
    + [(command, "xlsx") for command in ("extract --input", "check", "normalize")],
)
def test_only_lang_gives_chinese_headers_and_they_read_back(cli, command, suffix):
    plain, asked = Path(f"plain.{suffix}"), Path(f"asked.{suffix}")
    assert cli(*command.split(), "a.csv", "--out", plain).status == 0
    assert cli(*command.split(), "a.csv", "--out", asked, "--lang", "zh").status == 0

    def english_headers(path):
        if suffix == "csv":
            headers = path.read_text(encoding="utf-8-sig").splitlines()[0].split(",")
        else:
            sheets = sheets_of(path.read_bytes())
            headers = [*sheets, *(name for rows in sheets.values() for row in rows[:1] for name in row)]
        return {name for name in headers if name.isascii()}

    assert english_headers(plain) and not english_headers(asked)
    rows = [
        [{name: cell_text(row[name]) for name in row} for _, row in read_rows(one)] for one in (asked, plain)
    ]
    assert rows[0] == rows[1]
    assert [one.texts() for one in read_records(asked)] == [one.texts() for one in read_records(plain)]


def test_a_corrected_labels_csv_with_chinese_headers_is_a_rule_file_in_english(cli):
    cli("normalize", "a.csv", "--lang", "zh")
    report = Path("data/labels.csv").read_text(encoding="utf-8-sig")
    assert report.startswith("原始名称,") and ",已剔除,," in report
    Path("mine.csv").write_text(report.replace(",已剔除,,", ",已剔除,脾气虚证,"), encoding="utf-8")
    assert cli("normalize", "a.csv", "--rules", "mine.csv", "--out", "b", "--lang", "en").status == 0
    assert [one.syndrome for one in read_records("b/normalized.jsonl")] == ["风热犯肺证", "脾气虚证"]


@pytest.mark.parametrize("line", ["extract --input a.csv --report r.html", "audit a.csv --out r.html"])
def test_a_report_is_in_chinese(cli, line):
    assert cli(*line.split()).status == 0
    page = Path("r.html").read_text(encoding="utf-8")
    text = re.sub(r"<style.*?</style>|<[^>]*>", "\n", page, flags=re.DOTALL)
    assert '<html lang="zh">' in page and ENGLISH.findall(text) == []
