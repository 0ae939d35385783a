import json

import pytest

from tcmsd.errors import TcmsdError
from tcmsd.privacy.columns import identifying_columns
from tcmsd.records.reader import iter_records, read_records, requiring
from tcmsd.records.record import Record
from tcmsd.records.writer import record_row

NAMES = {
    "id": "example_id,id,住院号,门诊号,ID,ｉｄ,住院號",
    "patient": "user_id,patient_id,病案号,患者编号,Patient ID",
    "sex": "sex,性别",
    "age": "age,年龄,年龄（岁）",
    "complaint": "chief_complaint,chiefComplaint,主诉,主  诉：,主　訴",
    "history": "description,medical_history,present_illness,text,现病史,病史,症状,刻下症",
    "exam": "detection,FDMR,四诊,中医四诊观察结果,中医望闻切诊",
    "disease": "lcd_name,中医病名,疾病,出院中医诊断_主病名称",
    "disease_code": "lcd_id,中医病名代码",
    "syndrome": "norm_syndrome,syndrome,label,证型,证候,中医证候名称,出院中医诊断_主证名称",
}


def lines(*rows):
    return "\n".join(map(json.dumps, rows)).encode()


def read(*rows, **options):
    return read_records(lines(*rows), **options)


@pytest.mark.parametrize("field", NAMES)
def test_names_in_the_wild(field):
    records = read(*({name: "值"} for name in NAMES[field].split(",")))
    assert {getattr(record, field) for record in records} == {"值"}


def test_the_id_is_else_the_patient_else_the_position():
    records = read({"id": "a", "病案号": "p"}, {"id": "", "病案号": "p"}, {"病案号": "NULL"})
    assert [record.id for record in records] == ["a", "p", "3"]


def test_text_columns_are_joined_with_the_present_last():
    assert read({"刻下症": "无呕吐", "现病史": "呕吐"})[0].history == "呕吐\n刻下症：无呕吐"


@pytest.mark.parametrize(
    ("row", "exam"),
    [
        ({"舌象": "红，苔黄", "脉象": "弦细"}, "舌红，苔黄\n脉弦细"),
        ({"tongue": "舌红少苔", "pulse": "六脉弦"}, "舌红少苔\n六脉弦"),
        ({"脉象": "-", "舌苔": "黄腻", "舌质": "淡红", "四诊": "神清"}, "神清\n舌淡红\n苔黄腻"),
        ({"舌象": "红苔黄"}, "舌红苔黄"),
        ({"舌象": "薄白苔"}, "薄白苔"),
    ],
)
def test_tongue_and_pulse_get_their_subject(row, exam):
    assert read(row)[0].exam == exam
    assert set(read(row, columns={"exam": list(row)})[0].exam.split()) == set(exam.split())


def test_rival_columns():
    row = {"证型": "血瘀证", "证候": "气滞证"}
    with pytest.raises(TcmsdError, match=r"证型, 证候.*--column syndrome="):
        read(row)
    assert read(row, columns={"syndrome": "证候"})[0].syndrome == "气滞证"
    assert read({"证型": "", "证候": "气滞证"})[0].syndrome == "气滞证"


def test_rival_ids_only_warn(caplog):
    assert read({"门诊号": "1", "住院号": "2"})[0].id == "2"
    assert "--column id=" in caplog.text


def test_the_normalized_label_wins_unless_raw_labels_are_wanted():
    content = lines({"syndrome": "风寒", "norm_syndrome": ""}, {"norm_syndrome": "血瘀证"})
    assert [record.syndrome for record in iter_records(content)] == ["", "血瘀证"]
    assert [record.syndrome for record in iter_records(content, raw_labels=True)] == ["风寒", "血瘀证"]


def test_a_chosen_column_overrides():
    row = {"病情 摘要": "头晕", "现病史": "咳嗽", "症状": "舌红"}
    columns = {"history": "病情摘要", "exam": "症状"}
    assert read(row, columns=columns) == [Record(id="1", history="头晕", exam="舌红")]


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"history": "摘要"}, "no column 摘要.*主诉"),
        ({"story": "主诉"}, "cannot be 'story'"),
        ({"sex": ["主诉", "处方"]}, "only text is joined"),
        ({"history": "辨證依據"}, "gives the label away"),
        ({"pulse": "治则治法"}, "gives the label away"),
        ({"history": "证型"}, "gives the label away"),
        ({"exam": "处方"}, "gives the label away"),
    ],
)
def test_choices_that_are_refused(columns, message):
    with pytest.raises(TcmsdError, match=message):
        read({"主诉": "头晕", "处方": "四物汤"}, columns=columns)


def test_unknown_columns_are_carried_but_are_no_text():
    row = {"主诉": "头晕", "辨证依据": "血虚", "费用": 1.5, "其他": {"a": [1]}}
    (record,) = read(row)
    assert record.texts() == {"complaint": "头晕"}
    assert record.columns == row


def test_identifying_columns_warn_once_and_can_be_dropped(caplog):
    row = {"姓名": "甲", "联系电话": "1", "身份证号": "2", "lcd_name": "眩晕"}
    assert identifying_columns(one.columns for one in read(row, row)) == ["姓名", "联系电话", "身份证号"]
    assert caplog.text.count("--drop 姓名 --drop 联系电话 --drop 身份证号") == 1
    assert read(row, drop=["姓 名", "联系电话", "身份证号", "住址"])[0].columns == {"lcd_name": "眩晕"}
    assert "no column 住址 to drop" in caplog.text


@pytest.mark.parametrize("name", ["病案号", "姓名"])
def test_dropping_the_patient_keeps_the_grouping_and_hides_the_value(name):
    rows = [{name: patient, "主诉": "头晕"} for patient in ("X1", "X2", "X1")]
    records = read(*rows, drop=[name], columns={"patient": name})
    assert records[0].patient == records[2].patient != records[1].patient
    assert not any("X" in str(record_row(record)) for record in records)


def test_a_missing_need_lists_the_columns():
    records = read({"证型": "血瘀证", "摘要": "头晕"})
    assert list(requiring(records, "syndrome")) == records
    with pytest.raises(
        TcmsdError, match=r"a.csv has no column of clinical text.*证型, 摘要.*--column history="
    ):
        requiring(records, "syndrome", "text", source="a.csv")
    later = read({"主诉": ""}, {"证型": "血瘀证"})
    assert list(requiring(later, "text", "syndrome")) == later


@pytest.mark.parametrize("name", ["中医证候代码", "证候编码", "主证编码", "出院中医诊断_主证代码"])
def test_a_syndromes_code(name):
    (record,) = read_records(f"主病名称,主证名称,{name}\n眩晕,气虚证,ZYV010\n".encode())
    assert (record.disease, record.syndrome, record.syndrome_code) == ("眩晕", "气虚证", "ZYV010")


def test_main_symptoms_are_no_rival_of_the_syndrome():
    assert read_records("主证,证型\n头晕乏力,气虚证\n".encode())[0].syndrome == "气虚证"
