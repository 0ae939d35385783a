"""Every form of file gives the clean file's records, or a sentence that says what to do."""

import csv
import gzip
import io
import json
import sys
import tracemalloc
import zipfile

import pytest
import xlsxwriter
import xlwt

from tcmsd.errors import TcmsdError
from tcmsd.records.reader import iter_records, read_records, read_rows
from tcmsd.records.record import Record
from tcmsd.tables.options import ReadOptions

HEADER = ["住院号", "主诉", "现病史", "证型"]
BODY = [
    ["00123", "头晕三天", '头晕,耳鸣;\n自述"心烦"', "肝肾阴虚证"],
    ["124", "咳嗽", "面色㿠白", "肺气虚证"],
]
OBJECTS = [dict(zip(HEADER, row, strict=True)) for row in BODY]
CLEAN = [Record(id=a, complaint=b, history=c, syndrome=d) for a, b, c, d in BODY]
LINES = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in OBJECTS)


def delimited(rows=(HEADER, *BODY), **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def xlsx(sheets, edit=None):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        if edit:
            edit(sheet)
    return content.getvalue()


def xls(rows):
    workbook, content = xlwt.Workbook(), io.BytesIO()
    sheet = workbook.add_sheet("病历")
    for number, row in enumerate(rows):
        for column, cell in enumerate(row):
            sheet.write(number, column, cell)
    workbook.save(content)
    return content.getvalue()


def markup(row_tag, cell, line_break):
    return "".join(
        f"<{row_tag}>"
        + "".join(cell.format(text.replace("\n", line_break)) for text in row)
        + f"</{row_tag}>"
        for row in (HEADER, *BODY)
    )


WITH_NUMBER = [HEADER, BODY[0], [124, *BODY[1][1:]]]
FORMS = {
    "lines": LINES,
    "lines, escaped, CRLF, blank": "\r\n\r\n".join(map(json.dumps, OBJECTS)),
    "lines of joined files": "\ufeff" + LINES.replace("\n", "\n\ufeff"),
    "lines with a float id": LINES.replace('"124"', "124.0"),
    "array": json.dumps(OBJECTS),
    "array, indented": json.dumps(OBJECTS, indent=2),
    "array, wrapped": json.dumps({"total": 2, "RECORDS": OBJECTS, "page": 1}, indent=1),
    "array, wrapped twice": json.dumps({"code": 0, "data": {"total": 2, "list": OBJECTS}, "msg": "ok"}),
    "objects, indented": "\n".join(json.dumps(row, indent=2) for row in OBJECTS),
    "comma": delimited(),
    "semicolon": delimited(delimiter=";"),
    "tab": delimited(delimiter="\t", lineterminator="\n"),
    "declared delimiter": "sep=;\r\n" + delimited(delimiter=";"),
    "BOM": delimited().encode("utf-8-sig"),
    "Unicode text": delimited(delimiter="\t").encode("utf-16"),
    "UTF-32": delimited().encode("utf-32"),
    "GB18030": delimited().encode("gb18030"),
    "GB18030 lines": LINES.encode("gb18030"),
    "gzip": gzip.compress(LINES.encode()),
    "gzip CSV": gzip.compress(delimited().encode("gb18030")),
    "empty rows": delimited([[], HEADER, ["", " ", "", ""], BODY[0], [], BODY[1], []]),
    "title": delimited([["出院病历, 2024"], ["科室", "内科"], [], HEADER, *BODY]),
    "footer and repeated header": delimited(
        [HEADER, BODY[0], HEADER, BODY[1], ["合计", "2"], ["制表人：甲"]]
    ),
    "two-row header": delimited([["住院号", "病情", "", "证型"], ["", "主诉", "现病史", ""], *BODY]),
    "grouped header": delimited([["", "病情", "", "出院中医诊断"], [*HEADER[:3], "主证名称"], *BODY]),
    "units": delimited([HEADER, ["", "-", "(文本)", ""], *BODY]),
    "padded with NUL": delimited([HEADER, *([cell + "\0" for cell in row] for row in BODY)]),
    "two languages": delimited([["id", "chief_complaint", "text", "label"], HEADER, *BODY]),
    "database names": delimited([HEADER, ["ZYH", "ZS", "XBS", "zheng_xing"], *BODY]),
    "HTML in printed pages": "".join(
        f"<table><tr><td>{'<td>'.join(HEADER)}<tr><td>{'<td>'.join(row)}</table><p>第1页</p>" for row in BODY
    ),
    "id as a formula": delimited([HEADER, ['="00123"', *BODY[0][1:]], BODY[1]]),
    "xlsx": xlsx({"病历": WITH_NUMBER}),
    "xlsx among sheets": xlsx({"说明": [["说明"], ["导出"]], "空": [], "病历": [["标题"], [], *WITH_NUMBER]}),
    "xls": xls(WITH_NUMBER),
    "HTML": f"<html><table><tr><td colspan=4>标题</tr>{markup('tr', '<td>{}&nbsp;</td>', '<br>')}</table>",
    "Excel 2003 XML": '<?xml version="1.0"?><Workbook><Worksheet ss:Name="病历"><Table>'
    + markup("Row", "<Cell><Data>{}</Data></Cell>", "&#10;")
    + "</Table></Worksheet></Workbook>",
}


def read(content, **options):
    content = content.encode() if isinstance(content, str) else content
    return list(iter_records(content, ReadOptions(**options)))


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_clean_records(form):
    assert read(FORMS[form]) == CLEAN


@pytest.mark.parametrize("name", ["出院 病历.json", "named wrongly.xls", "records.csv"])
def test_the_content_decides_whatever_the_name(tmp_path, name):
    (tmp_path / name).write_text(LINES, encoding="utf-8")
    assert read_records(tmp_path / name) == CLEAN


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(FORMS["GB18030"]), encoding="ascii"))
    assert read_records("-") == CLEAN


@pytest.mark.parametrize("name", ["official_sample.json", "official_sample_mrc.json"])
def test_the_authors_samples(real_data, name):
    records = read_records(real_data(f"samples/{name}"))
    assert len(records) == 5
    assert all(len(record.texts()) == 3 and record.syndrome and record.disease for record in records)


def test_big5_is_read():
    content = "主訴,證型\n頭暈耳鳴，五心煩熱,肝腎陰虛證\n".encode("big5")
    assert read(content) == read(content, encoding="big5")
    assert read(content, encoding="big5")[0].syndrome == "肝腎陰虛證"
    assert read(content.decode("big5").encode("gbk"))[0].syndrome == "肝腎陰虛證"


@pytest.mark.parametrize("text", ["±", "37°C", "3×4", "□□", "？？", "éé"])
def test_utf8_with_nothing_but_symbols_beyond_ascii(text):
    assert read(f"text\n{text}\n")[0].history == text


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_half_a_character_spoils_only_its_own_line(encoding):
    good = ("头晕耳鸣，五心烦热" * 20 + "\n").encode(encoding)
    content = b"text\n" + good + "咳".encode(encoding)[:-1] + b"\n" + good
    assert [record.row for record in read(content, skip_bad=True)] == [2, 4]


def test_gbk_words_that_are_also_valid_utf8():
    assert [record.history for record in read("text\n症状\n咳\n".encode("gbk"))] == ["症状", "咳"]


def test_gbk_after_a_long_start_in_ascii():
    content = ("text\n" + ("a" * 999 + "\n") * 200 + "头晕耳鸣\n").encode("gbk")
    assert read(content)[-1].history == "头晕耳鸣"


@pytest.mark.parametrize("encoding", ["nonsense", "zip", "idna"])
def test_an_unusable_encoding(encoding):
    with pytest.raises(TcmsdError, match=f"--encoding {encoding} is not"):
        read(LINES, encoding=encoding)


def test_several_sheets_with_records():
    content = xlsx({"一月": [HEADER, BODY[0]], "二月": [HEADER, BODY[1]]})
    with pytest.raises(TcmsdError, match=r"一月, 二月.*--sheet"):
        read(content)
    with pytest.raises(TcmsdError, match=r"no sheet '三月'.*一月, 二月"):
        read(content, sheet="三月")
    assert read(content, sheet="二月") == CLEAN[1:]


def test_a_cell_merged_downwards_belongs_to_each_row():
    rows = [[], ["病案号", "主诉"], ["", "头晕"], ["", "咳嗽"]]
    content = xlsx({"病历": rows}, lambda sheet: sheet.merge_range("A3:A4", 7))
    assert [(record.patient, record.row) for record in read(content)] == [("7", 3), ("7", 4)]
    page = "<table><tr><td>病案号<td>主诉<tr><td rowspan=2>7<td>头晕<tr><td>咳嗽</table>"
    assert read(page) == read(content)


GOOD = "头晕耳鸣，五心烦热，舌红少苔"
BROKEN = {
    "JSON": '{{"text": "{0}"}}\n{{"text": "咳\n{{"text": "{0}"}}\n',
    "no object": '{{"text": "{0}"}}\n[1]\n{{"text": "{0}"}}\n',
    "extra cell": "id,text\n2,咳,嗽\n1,{0}\n3,{0}\n",
    "stray line": "id,text\n咳嗽\n1,{0}\n3,{0}\n",
    "open quote": 'id,text\n2,"咳嗽\n1,{0}\n3,{0}\n',
    "bad byte": "\ufeffid,text\n2,咳\udce5\n1,{0}\n3,{0}\n",
    "long text": "id,text\n2," + "咳" * 100_001 + "\n1,{0}\n3,{0}\n",
    "long line": '{{"text": "{0}"}}\n' + "x" * 2_500_000 + '\n{{"text": "{0}"}}\n',
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_line_stops_the_reading_or_is_listed(tmp_path, caplog, fault):
    path = tmp_path / "export.txt"
    path.write_bytes(BROKEN[fault].format(GOOD).encode(errors="surrogateescape"))
    with pytest.raises(TcmsdError, match=r"export.txt, line 2, .*--skip-bad"):
        read_records(path)
    assert [record.history for record in read_records(path, skip_bad=True)] == [GOOD, GOOD]
    assert "export.txt, line 2" in caplog.text


def test_unquoted_tab_separated_text_keeps_its_quotes():
    assert read('id\ttext\n1\t"头晕"三天\n')[0].history == '"头晕"三天'


def test_one_column_keeps_its_commas():
    assert [record.history for record in read("text\n头晕,耳鸣\n咳嗽\n")] == ["头晕,耳鸣", "咳嗽"]


def test_text_that_starts_like_a_total_is_a_record():
    assert read("text,id\n总计3次呕吐,1\n共 1 条,\n") == [Record(id="1", history="总计3次呕吐")]


def test_a_header_that_starts_like_markup_is_a_header():
    assert read("<![a,text\n1,头晕\n")[0].history == "头晕"


def test_a_short_row_is_read_with_a_warning(caplog):
    assert read("id,text,label\n1,头晕\n") == [Record(id="1", history="头晕")]
    assert "fewer cells than the header in line 2 " in caplog.text


def test_json_values_that_a_fast_parser_would_change():
    (record,) = read('{"id": 123456789012345678901234, "age": NaN, "text": "头\\ud800", "text": "咳"}')
    assert record == Record(id="123456789012345678901234", history="头\ufffd\n咳")


def archive(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, member in members.items():
            packed.writestr(name, member)
    return content.getvalue()


REFUSED = {
    "empty": (b"", "is empty"),
    "blank": ("\ufeff\n\n", "no records"),
    "header alone": (delimited([HEADER]), "no records"),
    "empty array": ("[]", "no records"),
    "no header": ("气滞;血瘀\n血虚\n", "header row may be missing"),
    "PDF": (b"%PDF-1.7\n\xe2\xe3", "is a PDF"),
    "document": (archive({"word/document.xml": "<a/>"}), "not a workbook"),
    "binary": (bytes(range(256)) * 9, "not text"),
    "cut-off gzip": (FORMS["gzip"][:-9], "cut-off gzip"),
    "cut-off array": (FORMS["array"][:-1], "before the array is closed"),
    "cut-off xlsx": (FORMS["xlsx"][:-200], "damaged"),
    "cut-off xls": (FORMS["xls"][:1500], "damaged"),
    "two arrays": (FORMS["array"] * 2, "goes on after"),
    "long in an array": (json.dumps([{"text": "x" * 3_000_000}]), "100,000 characters"),
    "long in sum": (json.dumps({"主诉": "x" * 60_000, "text": "x" * 60_000}), "100,000 characters"),
    "51 deep": ('{"a":' * 51 + "1" + "}" * 51, "limit of 50"),
    "very deep": ("[" * 200_000, "limit of 50"),
    "huge span": ("<table><tr><td colspan=9999999>a</table>", "16,384 columns"),
    "sparse": (xlsx({"病历": WITH_NUMBER}, lambda sheet: sheet.write("XFD1048576", 1)), "stray cells"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_refusals(kind):
    content, message = REFUSED[kind]
    with pytest.raises(TcmsdError, match=message):
        read(content)


def test_what_is_just_within_the_limits():
    assert len(read(json.dumps({"text": "咳" * 100_000}))[0].history) == 100_000
    assert len(read('{"a":' * 50 + "1" + "}" * 50)) == 1


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(TcmsdError, match="There is no file"):
        read_records(tmp_path / "absent.csv")
    with pytest.raises(TcmsdError, match="is a folder"):
        read_records(tmp_path)


def peak_bytes(action):
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "pack",
    [gzip.compress, lambda content: archive({"xl/worksheets/sheet1.xml": content})],
    ids=["gz", "xlsx"],
)
def test_what_unpacks_to_too_much_is_refused_in_little_memory(pack):
    content = pack(b" " * 33_000_000)

    def refused():
        with pytest.raises(TcmsdError, match="limit of 32,000,000 bytes"):
            read(content)
        with pytest.raises(TcmsdError, match="limit of 100,000 bytes"):
            read(content, max_bytes=100_000)

    assert peak_bytes(refused) < 8_000_000


@pytest.mark.parametrize(
    ("start", "row", "end"),
    [("", '{"text": "%s"}\n', ""), ("text\n", "%s\n", ""), ("[", '{"text": "%s"},', "]")],
)
def test_reading_does_not_hold_the_file(start, row, end):
    content = (start + row % ("x" * 10_000) * 3000 + end).encode()
    assert peak_bytes(lambda: sum(1 for _ in iter_records(content))) < len(content) / 2


def test_any_table_can_be_read_as_numbered_rows():
    content = "规则\nraw;target\n风热证;风热外袭证\n".encode()
    rows = [(3, {"raw": "风热证", "target": "风热外袭证"})]
    assert list(read_rows(content)) == list(read_rows(content, kind="rule")) == rows


def test_a_table_may_be_as_wide_as_a_sheet():
    names = ["主诉", *(f"v{number}" for number in range(1, 16_384))]
    (record,) = read(",".join(names) + "\n头晕" + ",1" * 16_383)
    assert (record.complaint, list(record.columns)) == ("头晕", names)
