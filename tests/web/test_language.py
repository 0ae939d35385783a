import re

import pytest

import tcmsd
from tcmsd.records.reader import read_records
from tests.workbooks import sheets_of

CHINESE = {"Tcmsd-Lang": "zh"}
TABLE = "住院号,现病史\n1,咳嗽，痰黄\n".encode()


def test_a_program_that_asks_for_no_language_gets_english_on_a_chinese_machine(client, monkeypatch):
    monkeypatch.setenv("TCMSD_LANG", "zh")
    (warning,) = client.post("/api/predict", json={"text": "头晕"}).json()["warnings"]
    assert "症状太少" in warning and "Too little to go on" in warning
    assert "is empty" in client.post("/api/files/predict", content=b"").json()["error"]


def test_the_page_gets_warnings_and_refusals_in_chinese_alone(client):
    answer = client.post("/api/predict", json={"text": "头晕"}, headers=CHINESE).json()
    assert answer["warnings"] == ["症状太少，请补充其他症状、舌象和脉象。"]
    assert "类型不对" in client.post("/api/predict", json={"text": []}, headers=CHINESE).json()["error"]
    assert "是空的" in client.post("/api/files/predict", content=b"", headers=CHINESE).json()["error"]


def test_the_pages_table_has_chinese_headers_and_reads_back(client):
    table = client.post("/api/files/predict?format=csv", content=TABLE, headers=CHINESE).content
    assert "预测证候1" in table.decode() and "syndrome_1" not in table.decode()
    assert read_records(table)[0].columns["syndrome_1"]


def test_a_column_of_ours_is_previewed_and_dropped_by_its_chinese_header(client):
    table = "证型,规范后证候,预测依据\n气虚,气虚证,乏力\n".encode()
    columns = client.post("/api/files/preview", content=table).json()["columns"]
    assert (columns[1]["name"], columns[1]["role"]) == ("规范后证候", "norm_syndrome")
    assert list(read_records(table, drop="预测依据")[0].columns) == ["证型", "norm_syndrome"]


WARD = """住院号,科室,性别,年龄,摘要,中医病名,证型,其他诊断
1,内科,男,61,今晨呕血，头晕耳鸣，盗汗，舌红少苔，脉细数,痛经,肝气郁结,高血压
2,内科,女,35,咳嗽，痰黄，发热，口渴，舌红苔黄，脉滑数，脚底咕噜响,咳嗽,风热证,
3,外科,女,50,,,风寒证,
4,外科,女,50,乏力,,本院甲乙证,
"""


@pytest.mark.parametrize("job", ["predict", "normalize", "extract", "check"])
@pytest.mark.parametrize("suffix", ["xlsx", "csv"])
def test_a_chinese_download_has_no_english_word_and_reads_back(client, job, suffix):
    options = {"format": suffix, "column": "history=摘要"}
    answer = client.post(f"/api/files/{job}", params=options, content=WARD, headers={"Tcmsd-Lang": "zh"})
    if suffix == "xlsx":
        sheets = sheets_of(answer.content)
        rows = [row for sheet in sheets.values() for row in sheet]
        text = " ".join([*sheets, *(f"{name} {cell}" for row in rows for name, cell in row.items())])
    else:
        text = answer.content.decode()
    assert set(re.findall("[a-z_]{2,}|[A-Z]{4,}", text)) <= {"tcmsd"}
    if suffix == "csv":
        assert tcmsd.read_records(answer.content)[0].history.startswith("今晨呕血")


def test_an_unknown_key_is_called_that_in_chinese(client):
    error = client.post("/api/predict", json=[{"text": "头晕"}, {"txt": "头晕"}], headers=CHINESE).json()[
        "error"
    ]
    assert "1.txt" in error and "不是可用的键" in error
