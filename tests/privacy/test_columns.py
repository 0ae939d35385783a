import json
from pathlib import Path

import pytest

import tcmsd
from tcmsd.records.reader import iter_records
from tests.workbooks import csv_bytes

NAMES = "张伟 李娜 王芳 刘洋 陈静 杨帆"
IDENTIFYING = {
    **dict.fromkeys(("就诊人", "监护人", "XM", "PAT_NAME", "入院陪同", "F7"), NAMES),
    **dict.fromkeys(("生日", "DOB", "BD"), "1968/3/14 1970/5/1 1955/11/2 1980/1/9 1990/7/7 1949/10/1"),
    "CSNY": "1968-03 1970-05 1955-11 1980-01 1990-07 1949-10",
    "现住地": "东湖小区 柳树村 幸福里 金色家园 李庄 王村",
    "就诊卡号": "11 12 13 14 15 16",
    "SFZH": "110101199003074514 " * 6,
    "手术主刀": "高峰 高峰 白雪 高峰 白雪 高峰",
    "尾数": "4514 1021 3321 1208 7766 9012",
    "处方": "CF2403001 CF2403002 CF2403003 CF2403004 CF2403005 CF2403006",
    "职业": "红光纺织厂 县税务局 建设银行 市第三中学 农民 远大有限公司",
    "F8": "3-201 5-102 12-503 7-301 2-602 9-101",
    "lat": "39.9042 31.2304 30.5728 23.1291 22.5431 34.3416",
}
HARMLESS = {
    "身高": "170 165 158 180 172 160",
    "吸烟": "是 否 否 是 否 否",
    "WBC": "5.6 7.8 10.2 4.3 6.6 8.1",
    "依从性": "好 一般 差 好 好 一般",
    "民族": "汉族 苗族 白族 满族 黎族 汉族",
    "入院日期": "2024-01-02 2024-01-03 2024-02-02 2024-03-02 2024-04-02 2024-05-02",
    "西医诊断": "高血压 2型糖尿病 冠心病 慢性胃炎 脑梗死 肺炎",
}


def column(name, cells, **options):
    table = csv_bytes([["主诉", name], *(["头晕", cell] for cell in cells.split())])
    return [record.columns[name] for record in iter_records(table, tcmsd.ReadOptions(**options))]


@pytest.mark.parametrize(("name", "cells"), IDENTIFYING.items())
def test_a_column_that_may_identify_is_hidden_and_named_unless_kept(name, cells, caplog):
    assert column(name, cells, mask=True) == ["***"] * 6
    assert f"identify somebody: {name};" in caplog.text
    assert column(name, cells, mask=True, keep=[name]) == cells.split()


@pytest.mark.parametrize(("name", "cells"), HARMLESS.items())
def test_known_fields_measurements_and_categories_stay(name, cells, caplog):
    assert column(name, cells, mask=True) == column(name, cells) == cells.split()
    assert not caplog.messages


def test_a_name_far_down_a_column_of_categories_is_hidden():
    assert column("F7", "是 否 " * 150 + "王建国", mask=True)[-2:] == ["否", "***"]


@pytest.mark.parametrize("cells", [NAMES, "13812345678 13900001111"])
def test_the_warning_goes_by_the_cells(cells, caplog):
    column("F7", cells)
    assert "--drop F7" in caplog.text


def test_a_dropped_name_leaves_the_text_too():
    (record,) = tcmsd.read_records([{"姓名": "甘草", "现病史": "甘草说头晕"}], drop="姓名")
    assert (record.history, record.columns) == ("**说头晕", {"现病史": "**说头晕"})


@pytest.mark.parametrize("command", ["predict --input", "check", "normalize", "split"])
@pytest.mark.parametrize("others", [[], [["李娜", "13900001111", "咳嗽"]]])
def test_an_error_about_a_file_with_no_header_names_nobody(cli, command, others):
    Path("a.csv").write_bytes(csv_bytes([["王建国", "13812345678", "头晕"], *others]))
    outcome = cli(*command.split(), "a.csv", "--mask")
    assert outcome.status == 2 and "王建国" not in outcome.err and "138" not in outcome.err


def test_a_name_typed_under_sex_or_age_is_hidden():
    rows = [("男", "45岁"), ("女", "3岁2月"), ("1.男", "Y45"), ("马文才", "0"), ("女", "吴小敏")]
    table = json.dumps([{"XB": sex, "NL": age, "现病史": "头晕"} for sex, age in rows]).encode()
    records = iter_records(table, tcmsd.ReadOptions(mask=True))
    assert [(one.sex, one.age) for one in records] == [*rows[:3], ("***", "0"), ("女", "***")]
