"""The diagnosis and its reasons. No test hangs on which of several near synonyms comes first."""

import random
import re
from unicodedata import east_asian_width

import pytest

import tcmsd
from tcmsd.knowledge.base import Knowledge, load_knowledge
from tcmsd.knowledge.examples import read_cases

DIABETES = (
    "女，59岁，2型糖尿病10年。口干多饮，倦怠乏力，气短懒言，五心烦热，双足麻木刺痛，夜间尤甚。"
    "舌暗红有瘀斑，少苔，脉细涩。"
)
KIDNEY = "头晕耳鸣，腰膝酸软，五心烦热，盗汗，无畏寒。舌红少苔，脉细数。"


def predict(text, **options):
    return tcmsd.load().predict(text, **options)[0]


def test_root_and_branch_are_both_asserted_and_reasoned():
    answer = predict(DIABETES)
    natures = {one for name in answer.diagnosis for one in load_knowledge().parse_name(name).nature}
    assert {"气虚", "阴虚", "血瘀"} <= natures <= set(answer.elements.nature)
    assert "本虚标实" in answer.reasoning and "血瘀为标" in answer.reasoning
    assert answer.reasoning.count("病机为") == len(answer.diagnosis)
    assert list(answer.chart_note) == ["四诊摘要", "辨病依据", "辨证依据", "鉴别"]
    assert answer.reasoning == answer.chart_note["辨证依据"] + answer.chart_note["鉴别"]


@pytest.mark.parametrize(
    "text",
    [
        KIDNEY,
        "患儿2岁，3天前过食后腹泻，大便酸臭，夹有不消化食物，腹胀，不思乳食，夜卧不安。舌苔厚腻，指纹滞。",
        "咳嗽气喘，痰黄稠量多，发热口渴，舌红苔黄腻，脉滑数",
    ],
)
def test_a_syndrome_that_explains_the_findings_stands_alone(text):
    answer = predict(text)
    assert len(answer.diagnosis) == 1 and answer.secondary is None


def test_trouble_in_another_organ_is_a_second_syndrome():
    answer = predict("咳嗽气喘，痰黄稠量多，发热口渴，舌红苔黄腻，脉滑数，尿频，尿痛")
    assert set(answer.secondary.explains) == {"尿频", "尿痛"}
    assert answer.diagnosis[1:] == [answer.secondary.syndrome]


def test_a_finding_is_explained_as_what_it_means_in_this_syndrome():
    assert "阴虚内热，迫津外泄，故见盗汗" in predict(KIDNEY).reasoning
    meanings = load_knowledge().meanings
    assert "髓海" in meanings.within({"肾", "阴虚"})["头晕"] and "痰" in meanings.within({"痰"})["头晕"]
    assert not meanings.within({"动血"})["脉细"] and not meanings.within({"津亏"})["脉洪"]


def test_the_differential_tells_the_denied_from_the_unrecorded():
    contrast = predict(KIDNEY, candidates="肾阴虚证,肾阴不足证,肾阳虚证").chart_note["鉴别"]
    assert contrast.startswith("与肾阳虚证鉴别") and "否认畏寒" in contrast
    unasked = re.search("([^。]+)未记录，建议补问", contrast)[1]
    assert "肢冷" in unasked and "畏寒" not in unasked


def test_a_plain_case_has_a_differential_too():
    assert "鉴别" in predict(KIDNEY).chart_note


def test_signs_of_heat_speak_against_a_syndrome_without_it():
    answer = predict("咳嗽，痰多，痰黄，发热，胸闷。舌红，苔腻，脉滑。", candidates="痰浊阻肺证")
    assert {"痰黄", "发热", "舌红"} <= {
        one.finding for one in answer.predictions[0].evidence if not one.supports
    }
    assert "不尽相符" in answer.reasoning


def test_no_disease_is_a_sign_or_its_own_evidence():
    note = predict("胸痹3年，冠心病支架术后。胸闷刺痛，气短乏力。舌紫暗，脉细涩。").chart_note
    assert not re.search("冠心病|支架|胸痹", note["辨证依据"]) and "症见胸闷" in note["辨病依据"]


def test_an_examinations_template_makes_no_child_of_an_adult():
    doc = load_knowledge().read(
        tcmsd.Record(complaint="头晕3天", exam="神志清，头颅大小正常，头颅大小如常人。")
    )
    assert not doc.patient.is_child and "头颅增大" not in doc.findings


def test_an_examinations_template_gives_no_pulse():
    record = tcmsd.Record(complaint="头晕3天", exam="胸部对称，虚里搏动正常，腹部平坦，舌淡红，苔白，脉弦。")
    assert predict(record).chart_note["四诊摘要"].endswith("舌淡红、苔白、脉弦。")


def test_a_diagnosis_or_a_report_is_no_sign():
    note = predict("胁痛2天，口苦，恶心。黄疸指数4。外院诊断为十二指肠溃疡。舌红苔黄腻，脉弦数。").chart_note
    assert not re.search("黄疸|溃疡", note["四诊摘要"] + note["辨证依据"])


def test_a_disease_rests_on_symptoms_each_quoted_once():
    assert predict("胸闷痛3天，心悸。舌紫暗，脉涩。").chart_note["辨病依据"].count("胸闷痛") == 1
    grounds = predict("头晕3天，血压170/100，耳鸣，急躁易怒。高血压5年。脉弦。").chart_note["辨病依据"]
    assert "头晕" in grounds and "170" not in grounds


def test_the_rival_is_a_syndrome_of_the_same_disease():
    note = predict("腹泻2天，泻下急迫，大便臭秽，肛门灼热，腹痛，口渴。舌红苔黄腻，脉滑数。").chart_note
    rival = re.match("与(.+?)鉴别", note["鉴别"])[1]
    assert rival in [one.name for one in load_knowledge().find_disease("泄泻").presentations]


def test_the_note_and_what_is_unread_quote_no_identifier():
    answer = predict("主诉：张伟明13812345678头晕3天，联系人王建国13912345678\n现病史：" + KIDNEY)
    assert not re.search("12345678|王建国", repr(answer.to_dict()))


def test_every_answer_keeps_to_its_record_whatever_is_shown():
    model = tcmsd.load()
    notes = [case.note for case in random.Random(0).sample(read_cases(), 60)]
    for note, answer, short in zip(notes, model.predict(notes), model.predict(notes, top_k=1), strict=True):
        assert (answer.chart_note, answer.diagnosis) == (short.chart_note, short.diagnosis)
        evidence = [*answer.predictions[0].evidence, *(answer.secondary.evidence if answer.secondary else ())]
        weighed = {one.finding for one in evidence}
        shown = "".join(one.text for one in model.read(model.as_record(note)).mentions if one.name in weighed)
        for words in re.findall("故见([^；。]+)", re.sub("（.*?）", "", answer.reasoning)):
            assert all(word in "".join(note.split()) for word in words.split("、")), note
            assert set(words) <= {*shown, "、"}, note
        for name in answer.diagnosis:
            parsed = model.knowledge.parse_name(name)
            assert name in answer.reasoning
            assert {*parsed.location, *parsed.nature} <= {*answer.elements.location, *answer.elements.nature}


def test_a_layer_adds_a_meaning_and_a_mistake_in_it_has_a_line():
    layer = "symptoms:\n  肾+阴虚:\n    水亏火浮: {}\n"
    assert (
        Knowledge({"meanings.yaml": layer.format("齿燥")}).meanings.within({"肾", "阴虚"})["齿燥"]
        == "水亏火浮"
    )
    with pytest.raises(tcmsd.TcmsdError, match=r"meanings\.yaml, line 3"):
        Knowledge({"meanings.yaml": layer.format("无此症")})


def test_the_terminal_fits_80_columns_in_a_physicians_order(cli):
    out = cli("predict", DIABETES + "今晨呕血一次，家住河东。").out
    assert max(sum(1 + (east_asian_width(one) in "WF") for one in line) for line in out.splitlines()) <= 80
    marks = ("! ", "家住河东", "likely disease", "diagnosis", "\n1. ", "reasoning", "ask next")
    assert sorted(marks, key=out.index) == list(marks)


def test_extract_gives_what_went_unread(cli):
    assert cli("extract", "头晕，今天赶集", "--json").json["unread"] == [
        {"text": "今天赶集", "field": "history", "start": 3, "end": 7}
    ]
    assert "今天赶集" in cli("extract", "头晕，今天赶集").out


def test_a_grave_disease_is_named_only_on_its_own_grounds():
    text = "男，68岁。消瘦3月，纳差，乏力，胃脘隐痛。舌淡，脉细。"
    assert "癌" not in predict(text).chart_note["辨病依据"]
    assert "“胃癌”" in predict("胃癌术后。" + text).chart_note["辨病依据"]


def test_a_diseases_key_findings_tell_none_of_its_syndromes_apart():
    note = predict("半身不遂、口角歪斜2天，言语不利，痰多，头晕。舌淡红，苔白腻，脉弦滑。").chart_note
    assert "中风" in note["辨病依据"] and not re.search("不遂|歪斜|言语", note["鉴别"])


def test_the_summary_has_todays_symptoms_and_the_whole_pulse():
    note = predict("头晕3天。昨日呕吐，腹泻。刻下：头晕，乏力。舌淡，脉象虚浮有力。").chart_note
    assert note["四诊摘要"].endswith("症见头晕、乏力。舌淡、脉象虚浮有力。")


@pytest.mark.parametrize("text", ["血尿酸升高", "查心梗三项", "乙肝五项", "食指腹部疼痛"])
def test_a_look_alike_is_no_finding(text):
    found = load_knowledge().read(tcmsd.Record(history=text)).findings
    assert not found.keys() & {"尿血", "心肌梗死", "肝炎", "腹痛"}
