import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

MARKS = {"present": "", "denied": "-", "past": "~", "conflicting": "?", "suspected": "*"}
TEMPLATE = "神志清晰，精神尚可，口唇红润，皮肤正常，无斑疹。颈部对称，腹部平坦，双下肢无浮肿，舌淡红，苔白。"

# A text, and what it says: present, -denied, ~past, ?conflicting, *suspected, !not mentioned at all.
CASES = {
    "denial and its scope": """
        无恶心呕吐 -恶心 -呕吐
        无心慌、胸闷 -心悸 -胸闷
        无明显口渴 -口渴
        无小便不利 -小便不利
        无汗出 -汗出 !无汗
        无痛经 -痛经
        无尿路刺激征 !尿闭
        头晕，无黑矇 头晕 -眼前发黑
        无关节痛 -关节痛
        未发热 -发热
        未再发热 -发热
        无头痛，口苦 -头痛 口苦
        无发热但恶寒 -发热 恶寒
        无发热而恶寒 -发热 恶寒
        无呕吐仍恶心 -呕吐 恶心
        无咳嗽伴咽痛 -咳嗽 咽痛
        无头晕、有耳鸣 -头晕 耳鸣
        胸闷不伴胸痛 胸闷 -胸痛
        无发热舌红苔黄 -发热 舌红 苔黄
        不怕冷，也不发烧 -畏寒 -发热
        口不干不苦 -口干 -口苦
        双下肢无水肿 -下肢水肿
        胸痛不显 -胸痛
        恶心呕吐（-） -恶心 -呕吐
        咳嗽，无黄痰 咳嗽 -痰黄 !咳痰
        否认高血压病史 -高血压""",
    "no denial at all": """
        无明显诱因出现头晕 头晕
        无明显诱因头晕 头晕
        四肢无力 肢体无力
        恶寒无汗 恶寒 无汗
        不寐 失眠
        无法入睡 入睡困难 失眠
        没有胃口 纳差
        不慎摔伤 外伤
        未见腰痛减轻 腰痛
        腰痛未见减轻 腰痛
        咳嗽未止 咳嗽
        头痛未完全缓解 头痛""",
    "only suspected": """
        不能排除咯血 *咯血
        考虑胃炎，口苦 *胃炎 口苦
        咯血待排 *咯血
        胃炎可能性大 *胃炎
        胃炎？ *胃炎
        是不是感冒了 *感冒
        疑似咯血。今咯血 咯血
        疑似咯血。刻下无咯血 -咯血""",
    "normal statements": """
        纳可，寐安 -纳差 -失眠
        眠欠实 失眠
        纳寐俱差 纳差 失眠
        饮食、睡眠欠佳 纳差 失眠
        二便调 -便秘 -腹泻 -小便不利
        无发热纳可口苦 -发热 -纳差 口苦
        睡眠不太好 失眠""",
    "time": """
        去年呕吐。刻下无呕吐 -呕吐
        去年呕吐，腹泻。口苦 ~呕吐 ~腹泻 口苦
        既往体健，咳嗽3天 咳嗽
        以前腹泻，这两天胃痛 ~腹泻 胃痛
        咳嗽已止 ~咳嗽
        3天前出现头晕 头晕
        3天前发热，服药后热退 ~发热
        5天前腹泻。入院时：无腹泻，腹胀 -腹泻 腹胀
        起初无咳嗽，现咳嗽 咳嗽
        一周前无发热，昨日发热 发热
        曾呕吐两次，大便溏 ~呕吐 便溏
        上周咳黄痰。刻下无咳痰 ~痰黄 -咳痰
        前天腹泻。刻下大便干结 ~腹泻 便秘
        既往史：高血压，肺炎。骨折。\\n现病史：头痛 高血压 ~肺炎 ~骨折 头痛
        患过肺结核，已治愈 ~肺痨
        头痛，无头痛 ?头痛
        腰痛，局部无疼痛 腰痛 疼痛""",
    "tongue and pulse": """
        舌红少苔，脉弦细 舌红 少苔 脉弦 脉细
        舌质红，苔黄腻 舌红 苔黄 苔腻
        左关弦，右尺弱 脉弦 脉弱 尺脉弱
        舌淡红 舌淡红 !舌淡 !舌红
        苔白而滑 苔白 苔滑 !脉滑
        颈动脉细小 !脉细
        舌紫暗，有瘀点 舌紫 舌暗 舌有瘀斑 !紫斑
        舌淡胖，边有齿痕 舌淡 舌胖 齿痕舌
        舌边尖红 舌边红 舌尖红 !舌红
        薄黄苔 苔薄 苔黄
        苔黄白相间 苔黄 苔白
        脉细而微数 脉细 脉数 !脉微
        脉沉，重按无力 脉沉 脉无力 !乏力
        右手脉沉 脉沉 !身重
        脉弦，数日后复诊 脉弦 !脉数
        脉沈 脉沉""",
    "spellings": """
        痰粘 痰稠
        痰黏 痰稠
        舌黯 舌暗
        食欲不振 纳差
        嗓子疼，拉肚子，手脚冰凉 咽痛 腹泻 肢冷
        溲赤便结 尿黄 便秘
        腹有癥块 腹部包块
        症状明显 !腹部包块 !癥瘕""",
    "subjects left out and fused terms": """
        咯痰，色黄，质稠 痰黄 痰稠 咳痰
        咳少量白黏痰 痰少 痰白 痰稠
        腹胀痛 腹胀 腹痛 胀痛
        腰背部酸痛 腰痛 背痛 酸痛
        脘腹胀满 脘痞 腹胀
        月经推迟，量少，有血块 月经后期 经量少 经血有块
        带下量多、色黄，气味臭秽 带下量多 带下色黄 带下臭秽
        便血，色鲜红 便血鲜红
        小便黄，发热 尿黄 发热 !尿道灼热
        咳痰。色黄 !痰黄
        劳累后头痛 劳累 头痛 !后头痛
        后头痛 后头痛 头痛""",
    "what eases or worsens": """
        胃痛，得温则缓 胃痛 喜温
        遇冷加剧，夜间尤甚 遇寒加重 夜间加重
        生气、劳累后加重 情志加重 劳累加重
        休息后无缓解 -休息后减轻
        活动后气喘 动则气喘 气喘""",
    "numbers": """
        大便四天一次 便秘
        大便2-3日一行 便秘
        大便一日一行 !便秘 !腹泻
        大便日行5-6次 腹泻
        体温39℃ 发热 高热
        T37.8℃ 发热 !高热
        体温36.5℃ !发热
        发热3天 发热 !高热
        夜尿三次 夜尿多
        血压170/100mmHg 血压高""",
    "not the patient's": """
        给予止呕药 !呕吐
        头痛，同事发烧 !发热
        头痛，同事发烧39℃ !发热
        奶奶发烧 发热
        同事发烧后我也咳嗽 !发热 咳嗽
        母亲有糖尿病 !糖尿病
        家属诉患者头晕 头晕
        与家人争吵后胁痛 情志不畅 胁痛
        服用感冒药后头晕 !感冒 头晕
        至肿瘤科就诊 !恶性肿瘤
        予化疗 化疗
        若出现胸痛请就诊 !胸痛
        严重影响生活，肝脏大小正常 !复视 !胁下痞块
        胃镜示胃窦糜烂 !糜烂""",
    "a whole note": """
        主诉：头晕。家族史：高血压。四诊：舌红。辨证：头痛。处方：口苦 头晕 舌红 !高血压 !头痛 !口苦
        处方：口苦\\n补充：耳鸣 耳鸣 !口苦""",
    "other characters": """
        頭暈，無噁心，舌紅 头晕 -恶心 舌红
        体温３９．５℃ 高热
        头\x7f晕\u200b，口苦 头晕 口苦
        面色㿠白 面色㿠白""",
}
ROWS = [line.split() for lines in CASES.values() for line in lines.strip().split("\n")]


def states(reading):
    return {name: MARKS[mention.state] + name for name, mention in reading.findings.items()}


@pytest.mark.parametrize("row", ROWS, ids=range(len(ROWS)))
def test_what_a_text_says(extractor, row):
    text, *expected = row
    found = states(extractor.read({"history": text.replace("\\n", "\n")}))
    names = [word.lstrip("-~?!*") for word in expected]
    assert set(names) <= set(extractor.lexicon.findings)
    assert [found.get(name, f"!{name}") for name in names] == expected, text


def test_every_finding_is_read_from_its_own_name(extractor):
    missed = [
        name
        for name in extractor.lexicon.findings
        if states(extractor.read({"history": name})).get(name) != name
    ]
    assert missed == []


def test_a_space_ends_a_denial_as_a_comma_does(extractor):
    assert states(extractor.read({"history": "无头痛 口苦"})) == {"头痛": "-头痛", "口苦": "口苦"}


@pytest.mark.parametrize("text", ["", "headache and fever", "今天天气不错", "。，。"])
def test_nothing_to_go_on(extractor, text):
    assert extractor.read({"history": text}).findings == {}


def test_the_template_has_almost_no_weight(extractor):
    reading = extractor.read({"exam": TEMPLATE})
    assert {"舌淡红", "苔白", "下肢水肿"} <= set(reading.findings)
    assert max(mention.weight for mention in reading.mentions) < 0.1


def test_what_was_changed_in_the_template_counts(extractor):
    reading = extractor.read({"exam": TEMPLATE.replace("舌淡红", "舌暗").replace("口唇红润", "口唇发绀")})
    assert [reading.findings[name].weight for name in ("舌暗", "苔白", "唇紫")] == [1, 1, 1]


def test_a_normal_tongue_counts_where_there_is_no_template(extractor):
    assert extractor.read({"exam": "舌淡红，苔白"}).findings["舌淡红"].weight == 1


def test_the_template_never_overrides_the_history(extractor):
    reading = extractor.read({"history": "双下肢浮肿，神疲", "exam": TEMPLATE})
    assert (states(reading)["下肢水肿"], states(reading)["神疲"], reading.warnings) == (
        "下肢水肿",
        "神疲",
        [],
    )


@pytest.mark.parametrize("exam", ["舌淡红苔白", TEMPLATE])
def test_of_two_tongues_the_default_loses_and_is_flagged(extractor, exam):
    reading = extractor.read({"history": "舌绛苔黄", "exam": exam})
    assert {"舌绛", "苔黄", "?舌淡红", "?苔白"} <= set(states(reading).values())
    assert any("舌淡红" in warning and "舌绛 was counted" in warning for warning in reading.warnings)


def test_the_present_state_and_the_examination_can_conflict(extractor):
    reading = extractor.read({"history": "刻下：呕吐", "exam": "无呕吐"})
    assert states(reading) == {"呕吐": "?呕吐"}
    assert "呕吐" in reading.warnings[0]


def test_an_implied_finding_follows_its_source_and_shares_its_span(extractor):
    findings = extractor.read({"history": "近日泡沫痰"}).findings
    assert next(iter(findings)) == "泡沫痰"
    assert (findings["咳嗽"].start, findings["咳嗽"].text) == (2, "泡沫痰")


def test_quotes_are_the_text_as_typed(extractor):
    mention = extractor.read({"complaint": "\ufeff近日頭\x7f暈"}).findings["头晕"]
    assert (mention.field, mention.start, mention.end, mention.text) == ("complaint", 3, 6, "頭\x7f暈")


@pytest.mark.parametrize(
    ("text", "signs"),
    [
        ("突然右侧肢体无力", ["半身不遂"]),
        ("我爸嘴歪了，右边手脚没力气", ["口眼歪斜", "半身不遂"]),
        ("突然说话不清楚", ["言语不利"]),
        ("胸骨后压榨样疼痛", ["压榨性胸痛"]),
        ("胸口像压了一块大石头", ["压榨性胸痛"]),
        ("刚才吐了两口血", ["呕血"]),
        ("3年前呕血。刻下呕血", ["呕血"]),
        ("叫不醒", ["神昏"]),
        ("以前有高血压，突然昏迷", ["神昏"]),
        ("去年突然昏迷", []),
        ("3年前左侧肢体无力。今晨突发左侧肢体无力", ["半身不遂"]),
        ("无呕血、晕厥", []),
        ("5年前晕厥", []),
        ("曾经昏迷", []),
        ("左侧肢体无力3年", []),
        ("脑梗后遗留左侧肢体无力。刻下左侧肢体无力", []),
        ("昨日神志不清。刻下神志清楚", []),
        ("胸痛，言语不利", []),
    ],
)
def test_emergencies_count_only_when_present_and_current(extractor, text, signs):
    assert [mention.name for mention in extractor.read({"history": text}).emergencies] == signs


@pytest.mark.parametrize(
    ("text", "sex", "age"),
    [
        ("王某，女，56岁", "female", 56),
        ("男性，三十二岁", "male", 32),
        ("男婴，6个月，夜啼", "male", 0.5),
        ("我年六十，失眠", None, 60),
        ("痛经，14岁初潮", "female", None),
        ("遗精3个月", "male", None),
        ("育有1男1女，20岁时骨折", None, None),
    ],
)
def test_sex_and_age(extractor, text, sex, age):
    reading = extractor.read({"history": text})
    assert (reading.patient.sex, reading.patient.age) == (sex, age)


def test_no_text_is_kept_between_records(extractor):
    extractor.read({"history": "张三丰头晕"})
    assert extractor._clauses and "张三丰" not in repr(extractor._clauses)
    extractor.forget()
    assert not extractor._clauses


PIECES = sorted(
    {piece for row in ROWS for piece in (row[0], row[0][:2], row[0][-2:])} | set("，。、： \n无不后3")
)


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=15).map("".join))
def test_any_text_is_quoted_as_typed_and_read_the_same_twice(extractor, text):
    extractor.forget()
    reading = extractor.read({"history": text})
    for mention in [*reading.mentions, *reading.findings.values(), *reading.emergencies]:
        assert mention.text and text[mention.start : mention.end] == mention.text
    assert extractor.read({"history": text}) == reading
