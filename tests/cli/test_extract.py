import csv
import json
from pathlib import Path

import pytest

import tcmsd
from tcmsd.records.writer import write_rows
from tcmsd.studies.statistics import COLUMNS
from tests.neural_cases import cases, write_cases
from tests.workbooks import sheets_of

TEXT = "患者女，45岁。頭暈，痰黄，无恶心。"
ROWS = [
    {
        "住院号": "007",
        "性别": "男",
        "年龄": "6月",
        "现病史": "脉弦，头晕，无恶心",
        "恶心": "是",
        "证型": "甲证",
    },
    {"住院号": "008", "性别": "女", "年龄": "", "现病史": "咳嗽已止。今晨呕血", "恶心": "否", "证型": ""},
    {"住院号": "009", "性别": "", "年龄": "", "现病史": "", "恶心": "", "证型": "甲证"},
]


def test_one_text(cli):
    read = cli("extract", TEXT, "--json").json
    assert (read["sex"], read["age"], read["emergency"]) == ("female", 45, False)
    findings = {one["finding"]: one for one in read["findings"]}
    assert [findings[name]["state"] for name in ("头晕", "恶心")] == ["present", "denied"]
    assert (findings["痰黄"]["implied"], findings["咳痰"]["implied"]) == (False, True)
    assert all(TEXT[one["start"] : one["end"]] == one["text"] for one in findings.values())
    assert read == tcmsd.extract(TEXT)[0].to_dict()
    assert "頭暈" in cli("extract", TEXT).out


def test_duration_and_severity():
    (found,) = (one for one in tcmsd.extract("剧烈头痛3天")[0].findings if one.finding == "头痛")
    assert (found.days, found.severity) == (3, "severe")


def test_the_table(cli):
    write_rows("a.csv", ROWS)
    counts = cli("extract", "--input", "a.csv", "--out", "b.csv", "--json").json
    assert counts == {"records": 3, "without_findings": 1, "emergencies": 1}
    rows = list(csv.DictReader(Path("b.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["id"], row["头晕"], row["恶心"], row["original_恶心"]) for row in rows] == [
        ("007", "1", "1", "是"),
        ("008", "", "0", "否"),
        ("009", "", "", ""),
    ]
    assert rows[1]["past"] == "咳嗽" and "耳鸣" not in rows[0]
    assert list(rows[0])[-1] == "脉弦"


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl", ".json"])
def test_the_output_reads_back_as_the_same_records(cli, suffix):
    write_rows("a.csv", ROWS)
    assert cli("extract", "--input", "a.csv", "--out", f"b{suffix}").status == 0
    assert tcmsd.read_records(f"b{suffix}") == tcmsd.read_records("a.csv")


def test_json_rows_are_what_is_printed(cli):
    write_rows("a.csv", ROWS)
    printed = cli("extract", "--input", "a.csv", "--json").json
    cli("extract", "--input", "a.csv", "--out", "b.json")
    written = json.loads(Path("b.json").read_text(encoding="utf-8"))
    assert [{key: row[key] for key in printed[0]} for row in written] == printed
    assert "头晕" in cli("extract", "--input", "a.csv").out


def test_the_report_and_the_sheets(cli, tmp_path):
    records = [*cases(12), tcmsd.Record(history="头晕", syndrome="<script>$x$")]
    write_cases(tmp_path / "a.jsonl", records)
    assert cli("extract", "--input", "a.jsonl", "--out", "b.xlsx", "--report", "c.html").status == 0
    assert list(sheets_of(Path("b.xlsx").read_bytes())) == ["records", *COLUMNS]
    page = Path("c.html").read_text(encoding="utf-8")
    assert page.count("<svg") == 3 and "<td>膀胱湿热证</td><td>尿" in page
    assert "<script" not in page


@pytest.mark.parametrize("text", ["", "头晕", "脉弦"])
def test_a_report_on_next_to_nothing(cli, text):
    assert cli("extract", text, "--report", "c.html", "--out", "b.xlsx").status == 0
    assert "No record has a syndrome" in Path("c.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("", "--input FILE"),
        ("a.csv", "--input a.csv"),
        ("--input a.csv --out a.csv", "a.csv"),
        ("--input a.csv --out b.pdf", ".xlsx"),
        ("--input a.csv --report b.xlsx", ".html"),
        ("头" * 100_001, "100,000"),
    ],
    ids=range(6),
)
def test_refusals(cli, line, remedy):
    write_rows("a.csv", ROWS)
    assert remedy in cli("extract", *line.split()).error
    assert [path.name for path in Path().iterdir()] == ["a.csv"]
