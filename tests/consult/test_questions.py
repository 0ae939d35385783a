"""Whole dialogues, checked question by question for what a practitioner would never ask."""

import random
from dataclasses import replace

import pytest

from tcmsd.consult.consultation import Consultation
from tcmsd.consult.summary import leading_syndromes
from tcmsd.models.methods import load
from tcmsd.models.prediction import RankedSyndrome
from tcmsd.records.record import Record

LONGEST_DIALOGUE = 19  # fifteen, with sex, age, tongue and pulse
OPENINGS = [
    Record(history="咳嗽一周，无痰"),
    Record(history="发热，恶寒，无咳嗽"),
    Record(history="腰酸，乏力", sex="男", age="35"),
    Record(history="小腹痛，腰酸", sex="女", age="72"),
    Record(history="纳差，便溏", age="3"),
    Record(history="女，28岁。痛经，舌暗"),
    Record(history="头晕。舌红，苔黄，脉弦"),
    Record(history="失眠多梦"),
]


@pytest.fixture(scope="module")
def model():
    return load()


def dialogue(consultation, choose):
    """Each question, with the record that it was asked of."""
    asked = []
    while question := consultation.question:
        asked.append((question, consultation.record))
        consultation.answer(choose(question))
        assert len(asked) <= LONGEST_DIALOGUE
    return asked


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("opening", OPENINGS, ids=lambda record: record.history)
def test_no_question_is_redundant_impossible_or_premature(model, opening, seed):
    pick = random.Random(seed).choice
    asked = dialogue(Consultation(opening, model), lambda question: pick(question.options).label)
    lexicon = model.knowledge.lexicon.findings
    kinds = [question.kind for question, _ in asked]
    assert all(kinds.count(kind) <= 1 for kind in ("sex", "age", "tongue", "pulse"))
    assert kinds.count("pulse") == ("脉" not in opening.history)
    assert kinds.count("tongue") == ("苔" not in opening.history)
    for question, record in asked:
        if question.kind != "finding":
            continue
        finding, reading = lexicon[question.finding], model.knowledge.read(record)
        present = {name for name, mention in reading.findings.items() if mention.state == "present"}
        assert finding.kind not in ("tongue", "pulse", "disease")
        assert finding.name not in {*reading.findings, *record.findings}
        assert {name for name in finding.implies if lexicon[name].question} <= present
        assert not present & set(finding.excludes)
        if reading.sex:
            assert finding.sex in ("", reading.sex)
        if reading.age is not None:
            assert (finding.min_age or 0) <= reading.age <= (finding.max_age or 200)
        assert len(set(question.separates)) >= 2


def test_each_tongue_and_pulse_option_is_one_coherent_picture_that_reads_back(model):
    lexicon = model.knowledge.lexicon.findings
    for opening in OPENINGS:
        for question, _ in dialogue(Consultation(opening, model), lambda question: "不知道"):
            if question.kind not in ("tongue", "pulse"):
                continue
            assert question.options[-1].label == "未查"
            for option in question.options[:-1]:
                names = set(option.findings)
                assert not any(names & set(lexicon[name].excludes) for name in names)
                assert names <= set(model.knowledge.read(Record(exam=option.label)).findings), option.label


def test_the_sex_is_asked_before_a_question_that_depends_on_it(model):
    lexicon = model.knowledge.lexicon.findings

    def sexes_asked_about(reply):
        consultation = Consultation("小腹痛，刺痛，痛处固定，舌紫，苔薄白，脉涩", model)
        asked = dialogue(consultation, lambda question: reply if question.kind == "sex" else "不知道")
        kinds = [question.kind for question, _ in asked]
        sexes = [lexicon[question.finding].sex if question.finding else "" for question, _ in asked]
        assert not any(sexes[: kinds.index("sex")])
        return set(sexes) - {""}

    assert sexes_asked_about("女") == {"female"}
    assert "female" not in sexes_asked_about("男")
    assert sexes_asked_about("不知道") == set()


@pytest.mark.parametrize("name", ["肾阴虚证", "肾阳虚证"])
def test_a_typical_patients_answers_lead_to_the_syndrome(model, name):
    entry = model.knowledge.syndromes[name]
    has = {*entry.main, *entry.lesser, *entry.tongue, *entry.pulse}
    has = has.union(*(model.knowledge.lexicon.findings[finding].implies for finding in has))

    def reply(question):
        if question.kind in ("tongue", "pulse"):
            return "，".join(getattr(entry, question.kind))
        return ("是" if question.finding in has else "否") if question.finding else "不知道"

    consultation = Consultation("腰膝酸软", model)
    dialogue(consultation, reply)
    assert consultation.summary.predictions[0].syndrome == name


@pytest.mark.parametrize(
    ("text", "unasked"),
    [
        ("烧心，反酸，胃胀，嗳气", "胃脘不适 腹部不适"),
        ("咳嗽三天", "半身不遂 口眼歪斜 言语不利 久病"),
        ("女，25岁。闭经，小腹刺痛", "经色暗 经血有块"),
        ("高热，口渴，心烦", "局部肿胀 局部红肿 化脓"),
        ("男，75岁。腰酸，膝软，耳鸣", "年老 腰膝酸软"),
    ],
)
def test_questions_that_would_embarrass_a_practitioner(model, text, unasked):
    asked = dialogue(Consultation(text, model), lambda question: "不知道")
    assert {question.finding for question, _ in asked}.isdisjoint(unasked.split())


def test_twins_count_as_one_and_labels_without_an_entry_are_left_out():
    model = load()
    twin = next(entry for entry in model.knowledge.syndromes.values() if entry.same_as)
    model.labels = ["本院自定证", "肾阳虚证", twin.name, twin.same_as]
    blank = RankedSyndrome("", 0, None, [], [], [])
    shares = zip(model.labels, (0.35, 0.25, 0.2, 0.2), strict=True)
    leaders = leading_syndromes([replace(blank, syndrome=name, probability=p) for name, p in shares], model)
    assert [(leader.label, leader.probability) for leader in leaders] == [
        (twin.name, 0.4),
        ("肾阳虚证", 0.25),
    ]
