"""Predictions in a file that a person opens."""

import csv
import datetime
import json
import zipfile

import pytest
import xlsxwriter

import tcmsd
from tcmsd.tables.xlsx_writer import RED
from tests.workbooks import coloured_cells, sheets_of

DAY, MOMENT = datetime.date(2024, 3, 5), datetime.datetime(2024, 3, 9, 8, 30)
HEADER = ["住院号", "入院", "出院", "费用", "医保", "主诉", "病程"]
ROWS = [
    ["00123", DAY, MOMENT, 1234.5, True, "咳嗽，痰黄稠，发热口渴，舌红苔黄", "口苦"],
    ["00124", DAY, "", 80, False, "", ""],
    ["00125", "2024-03-05", "", "007", "", "今晨呕血", ""],
]


@pytest.fixture(autouse=True)
def export(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "in.xlsx", {"default_date_format": "yyyy-mm-dd hh:mm"}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([HEADER, *ROWS]):
            sheet.write_row(number, 0, row)


def test_the_sheet(cli, tmp_path):
    assert "not read (病程)" in cli("predict", "--input", "in.xlsx", "--out", "out.xlsx").err
    content = (tmp_path / "out.xlsx").read_bytes()
    (rows,) = sheets_of(content).values()
    names = list(rows[0])
    assert names[:12] == [*HEADER, "diagnosis", "syndrome_1", "code_1", "probability_1", "doctor_verdict"]
    assert rows[0]["diagnosis"].startswith(rows[0]["syndrome_1"])
    assert rows[0]["reasoning"] == tcmsd.load().predict({"主诉": ROWS[0][5]})[0].reasoning
    assert [list(row.values())[:7] for row in rows] == ROWS and rows[0]["医保"] is True
    assert rows[1]["syndrome_1"] == rows[1]["probability_5"] == "" and "症状" in rows[1]["warnings"]
    assert {cell.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ") for cell in coloured_cells(content, RED)} == {"4"}
    sheet = zipfile.ZipFile(tmp_path / "out.xlsx").read("xl/worksheets/sheet1.xml")
    assert b'state="frozen"' in sheet and b"<autoFilter" in sheet


def test_a_column_that_only_a_later_row_has_comes_before_the_answer_too(cli, tmp_path):
    cli("predict", "--input", "-", "--out", "out.xlsx", stdin='{"text": "咳嗽"}\n{"text": "头晕", "床": 3}\n')
    (rows,) = sheets_of((tmp_path / "out.xlsx").read_bytes()).values()
    assert list(rows[0])[:2] == ["text", "床"] and rows[1]["id"] == "2"


def test_csv_keeps_the_order_of_the_first_release(cli, tmp_path):
    cli("predict", "--input", "in.xlsx", "--out", "out.csv", "--top-k", 1)
    first, empty, _ = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines(keepends=True))
    ours = "id emergency uncertain warnings syndrome_1 probability_1 code_1 evidence_for_1 evidence_against_1"
    assert list(first)[:17] == [*ours.split(), "secondary", *HEADER]
    assert (first["出院"], empty["syndrome_1"]) == ("2024-03-09 08:30:00", "")


def test_an_empty_row_has_no_ranking_in_json_or_in_the_plain_table(cli, tmp_path):
    cli("predict", "--input", "in.xlsx", "--out", "out.jsonl")
    empty = json.loads((tmp_path / "out.jsonl").read_bytes().splitlines()[1])
    assert empty["uncertain"] and empty["predictions"] == [] and empty["入院"] == "2024-03-05"
    (line,) = [line for line in cli("predict", "--input", "in.xlsx").out.splitlines() if "00124" in line]
    assert "0." not in line and "症状" in line


def test_answers_are_printed_before_the_file_is_read_to_its_end(cli, monkeypatch):
    monkeypatch.setattr("tcmsd.records.template.SAMPLE", 2)
    monkeypatch.setattr("tcmsd.records.reader.SAMPLE", 2)
    monkeypatch.setattr("tcmsd.parallel.BATCH", 2)
    monkeypatch.setattr("tcmsd.parallel.WORTH_SPREADING", 1)
    monkeypatch.setattr("tcmsd.parallel._workers", lambda: 1)
    outcome = cli("predict", "--input", "-", stdin='{"id": "early", "text": "咳嗽"}\n' * 9 + "{\n")
    assert "line 10" in outcome.error and "early" in outcome.out


def test_a_record_with_no_finding_gets_no_syndrome_and_moves_no_column(cli, tmp_path):
    for name, texts in (("first", ["无不适", "咳嗽痰黄"]), ("last", ["咳嗽痰黄", "无不适"])):
        (tmp_path / "two.csv").write_text("\n".join(["主诉", *texts]), encoding="utf-8")
        for suffix in ("csv", "json"):
            cli("predict", "--input", "two.csv", "--out", f"{name}.{suffix}")
    first, last = (
        list(csv.DictReader((tmp_path / name).read_text("utf-8-sig").splitlines(keepends=True)))
        for name in ("first.csv", "last.csv")
    )
    assert list(first[0]) == list(last[0])
    assert [bool(row["syndrome_5"]) for row in first] == [False, True]
    assert [len(row["predictions"]) for row in json.loads((tmp_path / "first.json").read_bytes())] == [0, 5]
