"""Coded sexes and ages, rounded ids, and tables with a column for each symptom."""

import csv
import io
from pathlib import Path

import pytest

import tcmsd
from tcmsd.records.reader import iter_records
from tcmsd.records.sex_and_age import read_age, read_sex
from tests.workbooks import csv_bytes


@pytest.mark.parametrize("cell", ["1.男", "1-男", "男(1)", "01", "1", "Male", "男性"])
def test_sexes(cell):
    assert read_sex(cell) == "male"


@pytest.mark.parametrize(
    ("cell", "years"),
    [("Y45", 45), ("D20", 20 / 365), ("M2", 1 / 6), ("半岁", 0.5), ("1岁半", 1.5), ("2 15/30", 2.5 / 12)],
)
def test_ages(cell, years):
    assert read_age(cell) == pytest.approx(years)


def test_check_goes_by_a_coded_sex_and_names_what_is_not_understood(cli):
    rows = [["性别", "年龄", "中医病名"], ["1.男", "Y45", "痛经"], ["男女", "1968-03-14", "痛经"]]
    Path("a.csv").write_bytes(csv_bytes(rows))
    outcome = cli("check", "a.csv", "--out", "b.jsonl")
    assert "a sex that is not understood" in outcome.err and "an age that is not understood" in outcome.err
    assert ["sex_or_age" in str(one.columns) for one in tcmsd.read_records("b.jsonl")] == [True, False]


def test_rounded_ids_are_not_one_patient(caplog):
    records = tcmsd.read_records(csv_bytes([["病案号", "主诉"], *[["2.02401E+17", "头晕"]] * 2]))
    assert [(record.id, record.patient) for record in records] == [("1", ""), ("2", "")]
    assert "rounded in the column 病案号" in caplog.text


def states(table):
    (read,) = tcmsd.extract(tcmsd.read_records(table))
    return tuple(
        {one.finding for one in read.findings if one.state == state} for state in ("present", "denied")
    )


def test_a_column_for_each_symptom():
    names = ["入院舌象", "咯血", "盗汗", "口干(1=是,2=否)", "大便", "血压", "出院舌象", "高血压史"]
    present, denied = states(csv_bytes([names, ["红", 1, 0, 2, "干结", "70/40", "紫", 1]]))
    assert {"舌红", "咯血", "便秘"} <= present and {"盗汗", "口干"} <= denied and "舌紫" not in present
    assert "血压低" in present


@pytest.mark.parametrize(
    "cell", ["0.0", "00", "0（无）", "无(0)", "0-无", "阴", "(-)", "－", "absent", "FALSE"]
)
def test_ways_of_writing_no(cell):
    assert states([{"咯血": cell}])[1] == {"咯血"}


@pytest.mark.parametrize("cell", ["无法判断", "--", "？"])
def test_a_mark_that_says_neither_yes_nor_no_is_not_read(cell):
    assert states([{"咯血": cell}]) == (set(), set())


@pytest.mark.parametrize("columns", [{}, {"history": ["咯血", "盗汗"]}])
def test_a_symptom_coded_one_and_two_is_not_read(caplog, columns):
    rows = [{"咯血": 1, "盗汗": 0}, {"咯血": 2, "盗汗": 2}, {"咯血": 9, "盗汗": 1}]
    records = tcmsd.read_records(rows, columns=columns)
    assert [record.history for record in records] == ["盗汗：无。", "盗汗：2。", "盗汗：有。"]
    assert "not read: 咯血; add a legend" in caplog.text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_unclear_codes_stay_unread_in_any_part_of_an_output(cli, language):
    Path("a.csv").write_bytes(csv_bytes([["主诉", "咯血", "盗汗"], ["头晕", 1, 1], ["头晕", 2, 1]]))
    outcome = cli("predict", "--input", "a.csv", "--out", "b.csv", "--lang", language)
    assert "咯血, 盗汗" in outcome.err and "--column" not in outcome.err
    first = csv_bytes(list(csv.reader(io.StringIO(Path("b.csv").read_text("utf-8-sig"))))[:2])
    assert tcmsd.read_records(first)[0].texts() == {"complaint": "头晕"}


@pytest.mark.parametrize(
    ("row", "sex", "age"),
    [
        ({"性别(0=女,1=男)": 0, "年龄(月)": 18}, "女", "18月"),
        ({"性别（男=2，女=1）": 1, "日龄": 20}, "女", "20日"),
        ({"性别": "男", "年龄": 3, "年龄单位": "月"}, "男", "3月"),
        ({"性别": "男", "年龄": "3岁", "年龄单位": "岁", "月龄": 38}, "男", "3岁"),
    ],
)
@pytest.mark.parametrize("mask", [False, True])
def test_a_legend_or_a_unit_beside_a_sex_or_an_age(row, sex, age, mask):
    (record,) = iter_records(csv_bytes([list(row), list(row.values())]), tcmsd.ReadOptions(mask=mask))
    assert (record.sex, record.age) == (sex, age)


def test_whole_numbers_that_were_saved_with_a_point():
    (record,) = tcmsd.read_records("病案号,年龄,主诉\n123.0,45.0,头晕\n".encode())
    assert (record.patient, record.age) == ("123", "45")


def test_a_row_that_may_continue_the_one_above_is_named(caplog):
    tcmsd.read_records(csv_bytes([["住院号", "主诉"], ["A1", "咳嗽"], ["", "伴咯血"]]))
    assert "no id, sex or age in line 3 " in caplog.text


def test_a_ditto_is_the_cell_above(caplog):
    rows = [
        ["病案号", "主诉", "证型", "现住址"],
        ["A1", "咳嗽", "风寒袭肺证", "某地"],
        ["〃", "同上", "〃", "同上"],
        ["A2", "同上。", "同前", ""],
    ]
    _, second, third = tcmsd.read_records(csv_bytes(rows))
    assert (second.patient, second.complaint, second.syndrome) == ("A1", "咳嗽", "风寒袭肺证")
    assert (third.complaint, third.syndrome, second.columns["现住址"]) == ("咳嗽", "同前", "同上")
    assert "ditto mark in line 3, 4 " in caplog.text and "no cell above, in line 4 " in caplog.text


def test_a_ditto_does_not_reach_over_a_skipped_line():
    records = tcmsd.read_records("id,主诉\n1,咳嗽\n2,头晕,耳鸣\n3,同上\n".encode(), skip_bad=True)
    assert [record.complaint for record in records] == ["咳嗽", "同上"]


def test_only_the_columns_from_before_treatment_are_read():
    rows = [
        ["住院号", "治疗前", "", "治疗后", ""],
        ["", "脉象", "咳嗽", "脉象", "咳嗽"],
        ["A1", "弦", 1, "细", 0],
    ]
    present, _ = states(csv_bytes(rows))
    assert {"脉弦", "咳嗽"} <= present and "脉细" not in present


@pytest.mark.parametrize("first", ["predict --input", "extract --input", "check"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_our_own_columns_are_never_read_or_advised(cli, first, language):
    Path("a.csv").write_bytes(
        csv_bytes([["主诉", "盗汗", "证型"], ["头晕，今晨呕血，无口苦", 1, "肝阳上亢证"]])
    )
    assert cli(*first.split(), "a.csv", "--out", "b.xlsx", "--lang", language).status == 0
    assert tcmsd.read_records("b.xlsx")[0].texts() == tcmsd.read_records("a.csv")[0].texts()
    assert "--column" not in cli("predict", "--input", "b.xlsx").err
