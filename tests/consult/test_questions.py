"""Whole dialogues, checked question by question for what a practitioner would never ask."""

import random
from dataclasses import replace

import pytest

from tcmsd.answers.prediction import RankedSyndrome
from tcmsd.consult.consultation import Consultation
from tcmsd.consult.guide import Guide, guide_of
from tcmsd.consult.rivals import leading_syndromes
from tcmsd.models.methods import load
from tcmsd.records.record import Record

LONGEST_DIALOGUE = 19  # twelve, with sex, age, tongue, pulse and what rules out an emergency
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
    assert kinds.count("pulse") + kinds.count("finger") == ("脉" not in opening.history)
    assert kinds.count("tongue") == ("苔" not in opening.history)
    texts = [question.text for question, _ in asked if not question.urgent]
    assert len(set(texts)) == len(texts)
    vague = guide_of(model.knowledge).vague
    for question, record in asked:
        reading = model.knowledge.read(record)
        present = {name for name, mention in reading.findings.items() if mention.state == "present"}
        for name in question.offered() if question.kind in ("finding", "choice") else ():
            finding = lexicon[name]
            assert finding.kind not in ("tongue", "pulse", "disease")
            assert name not in {*reading.findings, *record.findings, *vague}
            if question.finding and not question.urgent:
                assert {name for name in finding.implies if lexicon[name].question} - vague <= present
            assert not present & set(finding.excludes)
            if reading.patient.sex:
                assert finding.sex in ("", reading.patient.sex)
            if reading.patient.age is not None:
                assert (finding.min_age or 0) <= reading.patient.age <= (finding.max_age or 200)
        assert len(set(question.separates)) != 1


def test_each_tongue_and_pulse_option_is_one_coherent_picture_that_reads_back(model):
    lexicon = model.knowledge.lexicon.findings
    for opening in OPENINGS:
        for question, _ in dialogue(Consultation(opening, model), lambda question: "不知道"):
            if question.kind not in ("tongue", "pulse", "finger"):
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
        sexes = [max((lexicon[name].sex for name in one.offered()), default="") for one, _ in asked]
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
        if question.multiple:
            return "、".join(name for name in question.offered() if name in has) or "都没有"
        return ("是" if question.finding in has else "否") if question.finding else "不知道"

    consultation = Consultation("腰膝酸软", model)
    dialogue(consultation, reply)
    first = consultation.summary.predictions[0]
    assert name in (first.syndrome, *first.also)


@pytest.mark.parametrize(
    ("text", "unasked"),
    [
        ("烧心，反酸，胃胀，嗳气", "胃脘不适 腹部不适"),
        ("咳嗽三天", "半身不遂 口眼歪斜 言语不利 久病"),
        ("女，25岁。闭经，小腹刺痛", "经色暗 经血有块"),
        ("高热，口渴，心烦", "局部肿胀 局部红肿 化脓"),
        ("男，75岁。腰酸，膝软，耳鸣", "年老 腰膝酸软"),
        ("女，35岁，腹泻半年", "久泻 久病 出血 便溏 受凉"),
        ("患儿，男，1岁，腹泻2天", "口苦 瘙痒 头晕 腹痛 恶心 里急后重 畏寒"),
        ("女，50岁，失眠半年，纳可，二便调", "纳差 多食易饥 便秘 大便黏滞 尿黄 夜尿多"),
        ("男，58岁，带状疱疹4天", "皮疹 水疱 带状分布 疹退后疼痛"),
        ("男，52岁，右足大趾红肿热痛2天", "象皮肿 术后 化脓"),
        ("男，63岁，背部红肿疼痛1周，有糖尿病", "腰膝酸软 耳鸣 多食易饥"),
        ("男，27岁，昨天打球扭了左脚踝，肿痛", "尿黄 乏力 头晕 化脓"),
        ("22岁，痛经3年", "腹痛"),
        ("咳嗽5天，痰黄", "干咳"),
        ("男孩，11岁，打喷嚏，鼻子痒，一年多了", "反复发作"),
        ("哺乳期，乳房又红又肿，发烧38.5度", "恶露量多 恶露色暗 高热 低热 乳房胀痛 局部红肿"),
        ("孕3个月，阴道少量出血，腰酸", "胎动不安"),
        ("男婴，出生10天，皮肤黄，吃奶还行", "纳差 不欲吮乳"),
        ("感冒，怕冷，浑身疼", "肌肉酸痛"),
        ("男，32岁，肛门旁边肿了个包，3天", "局部肿胀 肛门肿物"),
        ("女，35岁，乳房胀痛有肿块，月经前加重", "乳痛随经变化"),
        ("女宝8个月，拉肚子3天", "里急后重 口苦 心烦"),
        ("女，72岁，摔了一跤，右手腕肿痛变形2小时", "晨僵 伤肢畸形"),
    ],
)
def test_questions_that_would_embarrass_a_practitioner(model, text, unasked):
    asked = dialogue(Consultation(text, model), lambda question: "不知道")
    assert {name for question, _ in asked for name in question.offered()}.isdisjoint(unasked.split())


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("女，35岁，腹泻半年", "大便臭秽 完谷不化"),
        ("咳嗽三天", "痰黄 痰白"),
        ("女，16岁，月经量多", "经色淡 经血有块"),
        ("患儿3个月，晚上老哭", "哭声响亮 哭声低弱"),
        ("男，62岁，胸痛", "压榨性胸痛 冷汗"),
        ("女，28岁，停经45天，小腹隐痛", "阴道流血 晕厥"),
    ],
)
def test_the_first_question_is_a_danger_or_the_complaints_character(model, text, first):
    assert set(first.split()) <= set(Consultation(text, model).question.offered())


def test_a_complaint_that_was_not_understood_is_said_to_be(model):
    assert Consultation("女，44岁，说不上来哪儿怪怪的", model).question.text.startswith(
        "没能从这段话里读出症状"
    )
    assert Consultation("疼痛两年", model).question.kind == "open"
    assert Consultation("女，44岁，舌淡红", model).question.text.startswith("主要是哪里不舒服")


@pytest.mark.parametrize("pulse", ["脉沉，脉滑", "脉浮，脉紧", "沉滑"])
def test_a_typed_pulse_is_not_taken_for_a_finger_vein(model, pulse):
    consultation = Consultation("头晕，舌淡，苔白", model)
    dialogue(consultation, lambda question: pulse if question.kind == "pulse" else "不知道")
    names = [finding.name for finding in consultation.summary.findings]
    assert sum(name.startswith("脉") for name in names) == 2
    assert not any(name.startswith("指纹") for name in names)


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("背部红肿疼痛", "项背疮肿"),
        ("右足大趾红肿热痛", "跖趾关节痛"),
        ("宝宝晚上老哭", "夜啼"),
        ("扭了左脚踝", "扭伤"),
        ("全身起风团，很痒", "剧烈瘙痒"),
        ("耳鸣2年，像蝉叫", "耳鸣如蝉"),
        ("老想上厕所", "尿频"),
        ("脖子前面摸到一个包", "颈前肿大"),
        ("头发一块一块地掉", "斑片脱发"),
        ("腰上起了一串水泡", "簇集水疱"),
        ("结婚3年没怀上", "不孕"),
        ("喉咙里有痰声", "喉中痰鸣"),
        ("左边太阳穴一跳一跳地疼", "偏头痛"),
        ("月经来了二十天还不干净", "崩漏"),
        ("恶露还没干净", "恶露不尽"),
        ("老眨眼、耸肩", "抽动"),
    ],
)
def test_an_opening_in_everyday_words_keeps_its_complaint(model, text, finding):
    assert model.knowledge.read(Record(history=text)).findings[finding].state == "present"


def test_a_babys_age_is_not_asked_again(model):
    assert Consultation("女宝8个月，拉肚子3天", model).question.text.startswith("请问家长")


def test_a_missed_period_with_pain_is_warned_of_before_any_question(model):
    assert Consultation("女，28岁，停经45天，小腹痛1天", model).summary.emergency


def test_each_screen_can_raise_an_emergency(model):
    for screen in guide_of(model.knowledge).screens:
        complaints = [sorted(group)[-1] for group in screen.needs]
        findings = dict.fromkeys([*complaints, *screen.findings], "present")
        record = Record(age=f"{screen.ages[0] + 1:g}" if screen.ages else "30", findings=findings)
        assert model.knowledge.read(record).emergencies, screen.name


def test_a_small_child_has_a_carer_and_a_finger_vein(model):
    consultation = Consultation("患儿，男，1岁，腹泻2天", model)
    asked = dialogue(consultation, lambda question: "紫滞" if question.kind == "finger" else "不知道")
    kinds = [question.kind for question, _ in asked]
    assert (kinds.count("finger"), kinds.count("pulse")) == (1, 0)
    assert asked[0][0].text.startswith("请问家长")
    assert asked[1][0].urgent
    assert {"指纹紫", "指纹滞"} <= {finding.name for finding in consultation.summary.findings}
    assert "脉象" not in "".join(consultation.summary.unsettled)


def test_the_guide_names_only_findings(model, caplog):
    Guide(model.knowledge)
    assert not caplog.records


def test_twins_count_as_one_and_labels_without_an_entry_are_left_out():
    model = load()
    twin = next(entry for entry in model.knowledge.syndromes.values() if entry.same_as)
    model.labels = ["本院自定证", "肾阳虚证", twin.name, twin.same_as]
    blank = RankedSyndrome("", 0, None, [], [], [], [])
    shares = zip(model.labels, (0.35, 0.25, 0.2, 0.2), strict=True)
    leaders = leading_syndromes([replace(blank, syndrome=name, probability=p) for name, p in shares], model)
    assert [(leader.label, leader.probability) for leader in leaders] == [
        (twin.name, 0.4),
        ("肾阳虚证", 0.25),
    ]
