"""What real exports hold besides their records, and the columns that must come back as they were."""

import base64
import csv
import datetime
import io
import quopri
import shutil
import subprocess
import zipfile
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest
import xlsxwriter
import xlwt

import tcmsd
from tcmsd.knowledge.base import installed_knowledge
from tcmsd.tables.targets import InMemory
from tcmsd.tables.xlsx_writer import workbook_writer
from tests.tables.test_reading import BODY, CLEAN, FORMS, HEADER, delimited, read, xlsx
from tests.workbooks import rows_to_bytes, sheets_of


@pytest.mark.parametrize(
    "text", ["E<A，今晨突发胸痛大汗", "E<A", "a<b 且 c>d，胸痛", "T<38℃<P，咳", "ALT<AST>2"]
)
def test_html_keeps_text_that_only_looks_like_a_tag(text):
    page = f"<table><tr><td>主诉<td>证型<tr><td class=xl65 x:str><b>{text}</b><td>气虚证</td></table>"
    assert [(record.complaint, record.syndrome) for record in read(page)] == [(text, "气虚证")]


@pytest.mark.parametrize(
    ("name", "encode"), [("quoted-printable", quopri.encodestring), ("base64", base64.encodebytes)]
)
def test_a_web_archive(name, encode):
    part = f"--part\nContent-Transfer-Encoding: {name}\nContent-Type: text/html\n\n".encode()
    start = b'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="part"\n\n'
    pages = (b"<html><frameset></frameset></html>", FORMS["HTML"].encode("gb18030"))
    assert read(start + b"".join(part + encode(page) + b"\n" for page in pages) + b"--part--\n") == CLEAN


@pytest.mark.parametrize("save", [delimited, lambda rows: xlsx({"病历": rows})], ids=["csv", "xlsx"])
@pytest.mark.parametrize(
    "cells",
    [
        ["合计", "", "", "¥301.50"],
        ["合计 ¥301.50"],
        ["", "本页小计", "2例", ""],
        [3, "内科合计", 12, ""],
        ["合 计", "男1人 女1人", "", ""],
        ["共 2 条记录"],
        ["", "", "第1页 共1页", ""],
        ["注：本表不含死亡病例，请核对。"],
        ["填表人：张三", "", "审核人：李四", ""],
        ["制表人", "张三", "", ""],
        ["科室：内科"],
        ["内一科（12人）", "", "", ""],
        ["", "——以下空白——", "", ""],
    ],
    ids=str,
)
def test_what_is_no_record_is_left_out_and_counted(save, cells, caplog):
    assert read(save([HEADER, BODY[0], cells, BODY[1], cells])) == CLEAN
    assert "(2 in all); they are not records" in caplog.text


@pytest.mark.parametrize(
    "cells",
    [["ZY125", "", "", ""], ["", "头晕", "", ""], ["125", "备注：头晕", "", ""], ["125", "平均", "头晕", ""]],
)
def test_a_sparse_record_is_still_a_record(cells):
    assert len(read(delimited([HEADER, *BODY, cells]))) == 3


def test_two_stray_quotes_swallow_no_row(caplog):
    lines = [f"{number},头晕,气虚证" for number in range(203)]
    lines[1], lines[201] = '1,"头晕,气虚证', '201,头晕",气虚证'
    assert len(read("住院号,主诉,证型\n" + "\n".join(lines))) == 203
    assert "stray quote in line 3, 203" in caplog.text


@pytest.mark.parametrize("rows", [BODY, [["张三", "头晕", "气虚证"], ["李四", "咳嗽", "气虚证"]]])
def test_a_file_with_no_header_keeps_its_first_record(rows, caplog):
    records = read(delimited(rows), columns={"complaint": "column 2"})
    assert [record.complaint for record in records] == [row[1] for row in rows]
    assert "no header row" in caplog.text


def styled_xlsx():
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        sheet, struck = book.add_worksheet(), book.add_format({"font_strikeout": True})
        sheet.write_row("B1", ["住院号", "主诉"])
        for row, code in enumerate(["00000000", '"ZY"0000', "00\\-00", "0.00"], 1):
            sheet.write(row, 1, 123, book.add_format({"num_format": code}))
        sheet.set_row(1, options={"hidden": True})
        sheet.write("C3", "咳嗽", struck)
        sheet.write_rich_string("C4", "头晕", struck, "咳嗽")
    return content.getvalue()


def styled_xls():
    book, content = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("病历")
    sheet.write(0, 1, "住院号")
    sheet.write(0, 2, "主诉")
    for row, code in enumerate(["00000000", '"ZY"0000', "00\\-00", "0.00"], 1):
        sheet.write(row, 1, 123, xlwt.easyxf(num_format_str=code))
    sheet.row(1).hidden = True
    sheet.write(2, 2, "咳嗽", xlwt.easyxf("font: struck_out on"))
    sheet.write_rich_text(3, 2, ["头晕", ("咳嗽", xlwt.easyfont("struck_out on"))])
    book.save(content)
    return content.getvalue()


STYLED_HTML = (
    "<table><tr><td>住院号<td>主诉<tr style='display: none'><td>00000123<td><tr><td>ZY0123<td><s>咳嗽</s>"
    "<tr><td>01-23<td style='text-decoration:line-through'>头晕<tr><td>123</table>"
)


@pytest.mark.parametrize("content", [styled_xlsx(), styled_xls(), STYLED_HTML], ids=["xlsx", "xls", "html"])
def test_ids_are_as_shown_and_hidden_or_struck_rows_are_named(content, caplog):
    assert [record.id for record in read(content)] == ["00000123", "ZY0123", "01-23", "123"]
    assert "hidden or filtered rows, in row 2 (1 in all)" in caplog.text
    assert "struck-out text in row 3, 4 (2 in all)" in caplog.text


def test_hidden_text_on_a_later_printed_page_is_named(caplog):
    page = "<table><tr><td>住院号<td>主诉<tr><td>1<td>咳嗽{}</table>"
    assert len(read(page.format("") + page.format("<span style='display:none'>咯血</span>"))) == 2
    assert "hidden or struck-out text in row 3 (1 in all)" in caplog.text


def test_dates_that_excel_cannot_hold_come_back_unchanged():
    dates = [datetime.date(1, 1, 1), datetime.datetime(1900, 1, 1), datetime.date(1900, 1, 1)]
    records = tcmsd.read_records([{"主诉": "头晕", "日期": date} for date in dates])
    again = read(rows_to_bytes([record.columns for record in records], ".xlsx"))
    assert [record.columns["日期"] for record in again] == list(map(str, dates))


def test_decimal_ids_and_nanosecond_dates_from_python():
    ids = ["110101199003074514", "110101199003074515"]
    moment = np.datetime64("2024-03-05T08:00:00", "ns")
    records = tcmsd.read_records([{"病案号": Decimal(one), "日期": moment} for one in ids])
    assert [record.patient for record in records] == ids
    assert records[0].columns["日期"] == "2024-03-05 08:00:00"


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_headers_come_back_as_they_were_through_two_jobs(cli, tmp_path, suffix):
    header = ["住院号", "", "备注", "主诉", "备注", "证型"]
    rows = [header, ["1", "", "甲", "头晕", "乙", "气虚证"], ["2", "丙", "", "咳嗽", "", "气虚证"]]
    (tmp_path / "a.csv").write_text(delimited(rows), encoding="utf-8")
    assert cli("predict", "--input", "a.csv", "--out", f"b{suffix}", "--lang", "zh").status == 0
    assert cli("check", f"b{suffix}", "--out", "c.csv").status == 0
    names, _, second = csv.reader((tmp_path / "c.csv").read_text(encoding="utf-8-sig").splitlines())
    start = names.index("住院号")
    assert (names[start : start + 6], second[start : start + 6]) == (header, rows[2])
    assert "预测诊断" in names and "diagnosis" not in names


def test_a_workbook_may_pass_the_limit_of_a_plain_zip(monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 1000)
    table = InMemory(".xlsx")
    with workbook_writer(table) as book:
        book.sheet("病历").write({"主诉": "头晕" * 2000})
    assert sheets_of(table.stream.getvalue()) == {"病历": [{"主诉": "头晕" * 2000}]}


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_opens_our_workbooks_and_its_copy_is_not_overwritten(cli, tmp_path):
    (tmp_path / "a.csv").write_text(delimited([HEADER, *BODY, ["=1+1", "咳", "", ""]]), encoding="utf-8")
    jobs = {"predict": ["--input"], "extract": ["--input"], "check": [], "normalize": []}
    for job, flags in jobs.items():
        assert cli(job, *flags, "a.csv", "--out", f"{job}.xlsx").status == 0
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved"]
    subprocess.run([*convert, *(f"{job}.xlsx" for job in jobs)], check=True, capture_output=True, timeout=200)
    for job, flags in jobs.items():
        ours, theirs = (
            sheets_of((tmp_path / folder / f"{job}.xlsx").read_bytes()) for folder in (".", "saved")
        )
        assert {title: len(rows) for title, rows in theirs.items()} == {t: len(r) for t, r in ours.items()}
        assert [row["住院号"] for row in next(iter(theirs.values()))] == ["00123", "124", "=1+1"]
        assert "has been edited" in cli(job, *flags, "a.csv", "--out", f"saved/{job}.xlsx").error


@pytest.mark.parametrize(
    ("header", "good", "shifted", "odd"),
    [
        ("主诉,性别,备注", "咳嗽,男,", "头晕,耳鸣,女", "头晕,不详,女儿代诉"),
        ("主诉,年龄,证型,备注", "咳嗽,45,肺热证,", "头晕,耳鸣,50,肾虚证", "头晕,不详,待查,3"),
        ("主诉,证型,兼证", "咳嗽,肺热证,", "头晕,耳鸣,肾虚证,", "头晕,肾虚,血瘀证"),
    ],
)
def test_cells_that_an_unquoted_comma_has_moved_are_a_broken_line(header, good, shifted, odd):
    with pytest.raises(tcmsd.TcmsdError, match=r"line 3, .*unquoted comma.*--skip-bad"):
        tcmsd.read_records("\n".join([header, good, shifted, good]).encode())
    assert len(tcmsd.read_records("\n".join([header, good, odd, good]).encode())) == 3


@pytest.mark.parametrize("command", ["predict --input", "extract --input", "check"])
def test_a_broken_line_leaves_no_half_of_a_json_array(cli, command):
    Path("a.csv").write_text("主诉,证型\n" + "头晕,血虚证\n" * 700 + "头晕,耳鸣,血虚证\n", encoding="utf-8")
    outcome = cli(*command.split(), "a.csv", "--json")
    assert (outcome.status, outcome.out) == (2, "") and "line 702" in outcome.err


WARD = ["住院号", "姓名", "性别", "主诉", "现病史", "证型"]
PATIENTS = [[f"ZY{number}", "张三", "男", "头晕", "耳鸣", "气虚证"] for number in range(5)]


@pytest.mark.parametrize("save", [delimited, lambda rows: xlsx({"病历": rows})], ids=["csv", "xlsx"])
@pytest.mark.parametrize("second", [WARD[::-1], [*WARD[:3], "年龄", *WARD[3:]], WARD[:-1]], ids=str)
def test_a_second_header_with_other_columns_is_refused(save, second):
    with pytest.raises(tcmsd.TcmsdError, match="another header"):
        read(save([WARD, *PATIENTS, second, ["1"] * len(second)]))


def test_a_header_that_is_repeated_with_padding_is_no_record():
    assert len(read(delimited([WARD, *PATIENTS, [f"{name} " for name in WARD], *PATIENTS]))) == 10


def test_a_cell_inserted_in_a_workbook_is_refused():
    with pytest.raises(tcmsd.TcmsdError, match="row 7, has cells one column too far right"):
        read(xlsx({"病历": [WARD, *PATIENTS, ["ZY9", "", *PATIENTS[0][1:]]]}))


def test_an_unquoted_comma_is_seen_where_rows_omit_their_empty_last_cell():
    with pytest.raises(tcmsd.TcmsdError, match="line 7, has cells one column too far right"):
        read(delimited([[*WARD, "备注"], *PATIENTS, ["ZY9", "张三", "男", "胃痛", "嗳气", "胁胀", "气滞证"]]))


@pytest.mark.parametrize(("complaint", "is_named"), [("头晕", True), ("咳嗽", False)])
def test_a_record_divided_over_two_rows_is_named(complaint, is_named, caplog):
    read(delimited([WARD, *PATIENTS, ["ZY4", "张三", "男", complaint, "盗汗", "气虚证"]]))
    assert ("with other text, in line 7 (1 in all)" in caplog.text) == is_named


@pytest.mark.parametrize("escape", [r"\r\n", r"\n", r"\r"])
def test_an_escaped_line_break_ends_a_denial(escape):
    (record,) = read(delimited([["主诉", "证型"], [f"无发热{escape}耳鸣", "气虚证"]]))
    assert installed_knowledge().read(record).findings["耳鸣"].state == "present"
