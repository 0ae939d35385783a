import errno
import json
import os
import tempfile
from dataclasses import replace

import pytest

from tcmsd.errors import TcmsdError
from tcmsd.records.reader import iter_records, read_records, read_rows
from tcmsd.records.record import Record
from tcmsd.records.writer import merge_columns, record_row, write_records, write_rows
from tcmsd.tables import xlsx_writer
from tcmsd.tables.targets import SUFFIXES
from tests.workbooks import rows_to_bytes

AWKWARD = ["=1+1", "+头晕", "-咳嗽", "@a", "'=b", '="00123"', "<r>&</r>", "a\x01_x0041_", "00123", "http://a"]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_what_we_write_reads_back_with_no_options(tmp_path, suffix):
    rows = [
        {
            "摘要": text,
            "现病史": "别的",
            "舌象": "红",
            "脉象": "弦",
            "证型": "甲证",
            "终审": "乙证" * (at % 2),
        }
        for at, text in enumerate(AWKWARD)
    ]
    records = read_records(json.dumps(rows).encode(), columns={"history": "摘要", "syndrome": "终审"})[::-1]
    records[0] = replace(records[0], syndrome="丙证", exam="舌淡")
    records[1] = replace(records[1], history="")
    records.append(Record(id="new", complaint="头晕", patient="7", syndrome="丁证"))
    path = tmp_path / f"结果 1{suffix}"
    write_records(path, records)
    assert read_records(path) == records
    assert list(tmp_path.iterdir()) == [path]


def test_a_new_label_leaves_the_raw_one_readable():
    (record,) = read_records("结论,norm_syndrome\n血瘀,旧\n".encode(), columns={"syndrome": "结论"})
    content = rows_to_bytes([merge_columns(record_row(record), {"norm_syndrome": "血瘀证"})], ".csv")
    assert read_records(content)[0].syndrome == "血瘀证"
    assert next(iter_records(content, raw_labels=True)).syndrome == "血瘀"
    assert "旧" in read_records(content)[0].columns.values()


def test_added_columns_keep_the_users_values():
    merged = merge_columns(
        {"id": 7, "reason": "复诊", "code": ""}, {"id": "7", "reason": "alias", "code": "B"}
    )
    assert merged == {"id": "7", "reason": "alias", "code": "B", "original_reason": "复诊"}


def test_csv_has_a_mark_every_column_and_no_formula():
    content = rows_to_bytes([{"=a": "=1+1"}, {"b": -2, "c": ["头晕", "咳嗽"]}], ".csv")
    assert content.decode() == "\ufeff'=a,b,c\r\n'=1+1,,\r\n,-2,头晕；咳嗽\r\n"


def test_xlsx_in_memory_keeps_text_as_text(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    row = {"text": "=1+1", "id": 110101199001011234, "share": 0.5}
    assert list(read_rows(rows_to_bytes([row], ".xlsx"))) == [(2, row | {"id": "110101199001011234"})]


def test_a_huge_integer_is_written_exactly():
    assert json.loads(rows_to_bytes([{"id": 10**30}], ".jsonl")) == {"id": 10**30}


def test_what_excel_cannot_hold_is_refused(tmp_path, monkeypatch):
    with pytest.raises(TcmsdError, match="32,767 characters, and text in record 1"):
        write_rows(tmp_path / "a.xlsx", [{"text": "咳" * 32_768}])
    monkeypatch.setattr(xlsx_writer, "MAX_ROWS", 3)
    with pytest.raises(TcmsdError, match="at most 3 rows"):
        write_rows(tmp_path / "a.xlsx", [{"text": "咳"}] * 3)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize(
    ("fault", "raised"),
    [
        (KeyboardInterrupt(), KeyboardInterrupt),
        (OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)), TcmsdError),
    ],
)
def test_a_fault_leaves_the_earlier_file(tmp_path, suffix, fault, raised):
    def rows():
        yield {"text": "咳嗽"}
        raise fault

    path = tmp_path / f"out{suffix}"
    write_rows(path, [{"text": "头晕"}])
    earlier = path.read_bytes()
    with pytest.raises(raised):
        write_rows(path, rows())
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == earlier


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_disk_that_fills_up(tmp_path, suffix):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, before[1]))
    try:
        with pytest.raises(TcmsdError, match="disk is full"):
            write_rows(tmp_path / f"out{suffix}", [{"a": "咳"}] * (1000 if suffix == ".xlsx" else 9000))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert not list(tmp_path.iterdir())


def test_an_unknown_suffix(tmp_path):
    with pytest.raises(TcmsdError, match=r"end its name in \.jsonl"):
        write_rows(tmp_path / "out.xls", [])
