import datetime

import numpy as np
import pandas as pd
import polars as pl
import pytest

import tcmsd
from tcmsd.records.given import as_records

ROWS = [
    {"住院号": "007", "年龄": 61, "主  诉：": "头晕", "脉象": "弦细", "证型": "肝阳上亢证", "床号": 3},
    {"住院号": "008", "年龄": None, "主  诉：": "咳嗽", "脉象": None, "证型": None, "床号": 4},
]
FORMS = {
    "dicts": lambda: ROWS,
    "a generator": lambda: iter(ROWS),
    "a dict of columns": lambda: {name: [row[name] for row in ROWS] for name in ROWS[0]},
    "pandas": lambda: pd.DataFrame(ROWS),
    "pandas with NA": lambda: pd.DataFrame(ROWS).convert_dtypes(),
    "pandas with an index": lambda: pd.DataFrame(ROWS).set_index("住院号"),
    "pandas rows": lambda: [row for _, row in pd.DataFrame(ROWS).iterrows()],
    "Polars": lambda: pl.DataFrame(ROWS),
    "lazy Polars": lambda: pl.LazyFrame(ROWS),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_table_gives_the_records_that_a_file_gives(form, tmp_path):
    pd.DataFrame(ROWS).convert_dtypes().to_csv(tmp_path / "ward.csv", index=False)
    records = list(as_records(FORMS[form](), "text"))
    assert records == tcmsd.read_records(tmp_path / "ward.csv")
    assert [(r.id, r.age, r.exam, r.columns["床号"]) for r in records] == [
        ("007", "61", "脉弦细", 3),
        ("008", "", "", 4),
    ]


@pytest.mark.parametrize("one", [ROWS[0], pd.DataFrame(ROWS).iloc[0]], ids=["dict", "pandas row"])
def test_one_row_is_one_record(one):
    assert [record.complaint for record in as_records(one)] == ["头晕"]


@pytest.mark.parametrize("column", [list, pd.Series, pl.Series, np.array])
def test_a_column_of_texts_keeps_its_gaps(column):
    records = as_records(column(["头晕", None, "咳嗽"]), text_field="complaint")
    assert [(record.id, record.complaint) for record in records] == [("1", "头晕"), ("2", ""), ("3", "咳嗽")]


def test_kinds_may_be_mixed():
    mixed = ["头晕", {"现病史": "咳嗽"}, tcmsd.Record(id="x", history="口苦"), {"text": "乏力"}]
    assert [(record.id, record.history) for record in as_records(mixed)] == [
        ("1", "头晕"),
        ("2", "咳嗽"),
        ("x", "口苦"),
        ("4", "乏力"),
    ]


def test_dates_and_headers_in_two_rows():
    names = pd.MultiIndex.from_tuples([("出院中医诊断", "主证名称"), ("入院日期", "")])
    table = pd.DataFrame([["血瘀证", pd.Timestamp("2024-03-05 08:30")], ["气虚证", pd.NaT]], columns=names)
    first, second = as_records(table)
    assert first.syndrome == "血瘀证"
    assert first.columns["入院日期"].value == datetime.datetime(2024, 3, 5, 8, 30)
    assert second.columns["入院日期"] is None


def test_read_records_takes_a_table_with_the_usual_options():
    table = pl.DataFrame({"病情摘要": ["头晕"], "姓名": ["张三"]})
    (record,) = tcmsd.read_records(table, columns={"history": "病情摘要"}, drop=["姓名"])
    assert record.history == "头晕" and "姓名" not in record.columns


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (pd.DataFrame({"甲": ["头晕"]}), "no column of clinical text.*甲"),
        ("ward.xlsx", "tcmsd.read_records"),
        (7, "of type int"),
        ([["头晕"]], "of type list"),
        ({"主诉": ["头晕"], "证型": []}, "differ in length"),
    ],
)
def test_what_is_not_records_is_refused(given, message):
    with pytest.raises(tcmsd.TcmsdError, match=message):
        list(as_records(given, "text"))
