"""Durations, severity and sections; and emergencies, whatever the knowledge, the fields and the answers."""

import pytest

import tcmsd
from tcmsd.errors import TcmsdError
from tcmsd.knowledge.base import Knowledge, load_knowledge
from tcmsd.records.record import TEXT_FIELDS, Record
from tcmsd.text.doc import joined


def warned(knowledge: Knowledge, record, fields=TEXT_FIELDS):
    return {mention.text for mention in knowledge.read(record, fields).emergencies}


@pytest.mark.parametrize(
    ("text", "name", "days"),
    [
        ("头晕伴恶心3天", "头晕", 3),
        ("咳嗽2周，发热1天", "发热", 1),
        ("3天前出现头晕", "头晕", 3),
        ("腹泻半年", "久泻", 182.5),
        ("咳嗽2个半月", "咳嗽", 75),
        ("咳嗽一百二十天", "咳嗽", 120),
        ("咳嗽1年3个月", "咳嗽", 455),
        ("咳嗽十来天", "咳嗽", 10),
        ("腹泻，已3个月", "久泻", 90),
        ("失眠1年半。刻下失眠", "失眠", 547.5),
        ("大便溏3日一行", "便溏", None),
        ("12月26日头痛", "头痛", None),
    ],
)
def test_a_finding_keeps_its_duration(extractor, text, name, days):
    assert extractor.read({"history": text}).findings[name].days == days


def test_a_short_diarrhoea_is_not_chronic(extractor):
    assert "久泻" not in extractor.read({"history": "胃痛半年，腹泻2天"}).findings


def test_a_finding_keeps_its_severity(extractor):
    findings = extractor.read({"history": "头痛轻度恶心，咳嗽剧烈，中度水肿"}).findings
    assert [findings[name].severity for name in ("头痛", "恶心", "咳嗽", "水肿")] == [
        "",
        "mild",
        "severe",
        "moderate",
    ]


@pytest.mark.parametrize("text", ["月经史14岁，量少", "月经史：14岁，5/28天", "痛经。婚育史：25岁"])
def test_an_age_in_a_history_is_not_the_patients(extractor, text):
    assert extractor.read({"history": text}).patient.age is None


def test_a_finding_of_the_other_sex_is_dropped(extractor):
    assert "产后" not in extractor.read({"history": "男婴，顺产后黄疸"}).findings
    assert "产后" in extractor.read({"history": "顺产一男婴，产后乏力"}).findings


def test_sections_are_spans_with_a_category(extractor):
    text = extractor.read({"history": "主诉：头晕\n## 查体\n面红\n处方 天麻"}).texts["history"]
    found = [(one.category, text.typed[one.body : one.end].strip()) for one in text.sections]
    assert found == [("complaint", "头晕"), ("exam", "面红"), ("treatment", "天麻")]


def test_an_emergency_comes_from_every_field_and_quotes_its_words():
    knowledge = load_knowledge()
    assert warned(knowledge, Record(complaint="孕20周", exam="阴道流血"), ["history"]) == {
        "孕20周",
        "阴道流血",
    }
    assert warned(knowledge, Record(history="腹痛", disease="宫外孕")) == {"宫外孕"}


def test_an_answer_changes_only_the_emergencies_that_need_it():
    knowledge = load_knowledge()
    assert warned(knowledge, Record(history="呕血，晕倒", findings={"晕厥": "denied"})) == {"呕血"}
    assert warned(knowledge, Record(history="突然胸痛", findings={"胸痛": "present"})) == {"胸痛"}
    assert warned(knowledge, Record(history="呕血", findings={"鼻衄": "denied", "出血": "present"})) == {
        "呕血"
    }
    assert warned(knowledge, Record(history="黑便", findings={"冷汗": "present"})) == {"黑便", "冷汗"}
    assert not warned(knowledge, Record(history="黑便，冷汗", findings={"冷汗": "denied"}))


def test_edited_headings_add_to_the_installed_ones_and_cannot_let_the_label_in():
    own = Knowledge({"sections.yaml": "sections: {syndrome: 老师意见, history: 印象}"})
    doc = own.read(Record(history="头晕\n老师意见：肝阳上亢\n印象：痰湿\n中医诊断 血瘀"))
    assert joined(doc.texts).split() == ["头晕"]
    with pytest.raises(TcmsdError, match="line 1: 本次辨证 would let the diagnosis into a model"):
        Knowledge({"sections.yaml": "sections: {exam: 本次辨证}"})


@pytest.mark.parametrize(
    ("text", "age"),
    [
        ("男35，头痛", 35),
        ("女 42 失眠", 42),
        ("患儿1岁6个月", 1.5),
        ("孩子一岁半", 1.5),
        ("两岁零三个月", 2.25),
        ("一百零一岁", 101),
        ("年四十许，头痛", 40),
        ("年近六旬", 60),
        ("年龄：58 头晕", 58),
        ("四十多岁", 40),
        ("半岁宝宝", 0.5),
        ("宝宝九个多月了，咳嗽", 0.75),
        ("患儿，女，6周龄", 42 / 365),
        ("我妈70岁，头晕", 70),
        ("头晕。母亲70岁，体健", None),
        ("儿子5岁，我最近失眠", None),
        ("产妇，孩子2个月，乳房胀痛", None),
        ("男，3天前发热", None),
        ("宝宝3天没大便", None),
        ("女，2月经量少", None),
    ],
)
def test_the_patients_age(extractor, text, age):
    assert extractor.read({"history": text}).patient.age == pytest.approx(age)


@pytest.mark.parametrize(
    ("text", "wrong", "right"),
    [
        ("舌白", "舌淡", "苔白"),
        ("高尿酸血症", "痛风", None),
        ("来例假前胸胀", "胸闷", "乳房胀痛"),
        ("一点凉的都不敢碰", "拒按", None),
        ("胸胁部灼热刺痛", "烧心", "胁痛"),
        ("脉微", "休克", "脉微"),
    ],
)
def test_words_that_resemble_another_finding(extractor, text, wrong, right):
    findings = extractor.read({"history": text}).findings
    assert wrong not in findings and (right is None or right in findings)


@pytest.mark.parametrize(
    ("text", "sites"),
    [
        ("左寸弱，右关滑", {"脉弱": "左寸", "脉滑": "右关"}),
        ("脉左弦右细", {"脉弦": "左", "脉细": "右"}),
        ("脉弦，左寸弱，右尺弱", {"脉弦": "", "脉弱": "左寸、右尺"}),
        ("两尺沉", {"脉沉": "两尺"}),
        ("左膝痛脉弦", {"脉弦": ""}),
    ],
)
def test_a_pulse_keeps_its_side_and_position(extractor, text, sites):
    findings = extractor.read({"history": text}).findings
    assert {name: findings[name].site for name in sites} == sites


def test_a_suspected_emergency_warns():
    doc = load_knowledge().read(Record(history="咳嗽，不能排除咯血"))
    assert (doc.findings["咯血"].state, [one.name for one in doc.emergencies]) == ("suspected", ["咯血"])


def test_markup_moves_no_quote(extractor):
    text = "<p>无&nbsp;发热</p><p>①<b>头</b>痛</p>"
    mentions = extractor.read({"history": text}).mentions
    assert [(text[one.start : one.end], one.state) for one in mentions] == [
        ("发热", "denied"),
        ("头</b>痛", "present"),
    ]


def test_a_table_does_not_count_what_is_suspected():
    row = tcmsd.extract(["口苦，考虑胃炎"])[0].to_row()
    assert (row["口苦"], row["suspected"], "胃炎" in row) == (1, "胃炎", False)
