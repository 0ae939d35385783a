"""The shipped reader of wordings and the judge of emergencies, on texts that are none of their examples."""

import json

import pytest

import tcmsd
from tcmsd.knowledge.base import load_knowledge


def read(text, **fields):
    return load_knowledge().read(tcmsd.Record(history=text, **fields))


def test_a_wording_is_read_more_narrowly_than_the_lexicon_reads_it():
    mention = read("小腹偶尔会痛").findings["腹痛"]
    assert (mention.state, mention.learned) == ("present", True) and "痛" in mention.text


def test_a_listed_spelling_is_not_marked_as_learned():
    assert not any(one.learned for one in read("咳嗽3天，痰黄，舌红，脉滑数").mentions)


@pytest.mark.parametrize(
    ("text", "state"),
    [("最近老想发火", "present"), ("以前老想发火，现在头痛", "past"), ("我头痛，同事老想发火", None)],
)
def test_a_learned_finding_follows_the_rules_of_time_and_person(text, state):
    mention = read(text).findings.get("易怒")
    assert (mention and mention.state) == state


def test_a_word_across_two_others_is_not_learned_either():
    assert read("胸口干痛").findings.keys() == {"胸痛", "疼痛"}
    assert "黄疸" not in read("头发黄").findings


def test_dates_drugs_and_tests_state_nothing():
    assert read("2020-09-03于外院查肝功能，口服二甲双胍0.5g，今为进一步治疗来院").mentions == []


@pytest.mark.parametrize(
    "text",
    [
        "我爸胸口像压了块大石头，满头冷汗，半个多小时了还不缓",
        "吃饭的时候筷子突然掉了，嘴也歪了，话说不清",
        "吃了虾以后嘴唇肿起来，嗓子发紧，喘不上气",
    ],
)
def test_a_plainly_told_emergency_warns_in_its_own_words(text):
    quotes = [one.text for one in read(text).emergencies]
    assert quotes and all(quote in text for quote in quotes)


def test_an_admitted_patient_is_not_sent_to_a_doctor():
    (answer,) = tcmsd.load().predict("主诉：呕血2小时。现病史：今晨呕血约300ml，急诊收住入院。")
    assert answer.emergency and "危急征象" in answer.warnings[0] and "就医" not in answer.warnings[0]


def test_words_that_a_consultation_adds_take_back_no_alarm():
    consultation = tcmsd.Consultation("刚才把一整瓶舍曲林都吞了，有点恶心")
    assert consultation.summary.emergency
    consultation.answer("平时口干，睡眠不好多年，大便偏干，想调理一下")
    assert consultation.summary.emergency


def test_a_yes_to_a_safety_question_warns():
    consultation = tcmsd.Consultation("男，60岁，气喘3天")
    consultation.correct("唇紫", "present")
    assert consultation.summary.emergency and "唇紫" in consultation.summary.emergencies
    consultation.correct("唇紫", "denied")
    assert not consultation.summary.emergency


def test_what_the_judge_is_unsure_of_is_named_and_asked_about_first(monkeypatch):
    monkeypatch.setattr("tcmsd.text.judge.URGENT", 1.1)
    consultation = tcmsd.Consultation("男，60岁，刚才心口闷得慌，左胳膊发沉")
    assert not consultation.summary.emergency and "请先排除心脏急症" in consultation.summary.warnings[0]
    assert consultation.question.urgent and "压榨性胸痛" in consultation.question.offered()


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        ("女，44岁，胃痛3天，拉布拉多式的难过", ["拉布拉多式的难过"]),
        ("主诉：头痛3天。现病史：于当地医院就诊后转来。", []),
        ("头痛，由其子**送来", []),
        ("患者男，67岁，咳嗽2周，痰黄", []),
    ],
)
def test_what_gave_no_finding_is_listed(text, unread):
    listed = load_knowledge().unread(read(text))
    assert [one.text for one in listed] == [text[one.start : one.end] for one in listed] == unread


def test_few_real_messages_from_parents_warn(real_data):
    lines = real_data("cases/parents-dev.jsonl").read_text(encoding="utf-8").splitlines()
    assert sum(bool(read(json.loads(line)["description"]).emergencies) for line in lines) < 0.03 * len(lines)
