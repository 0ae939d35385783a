"""How a text is laid out changes no finding, and lets no label through."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import cross_val_score
from sklearn.svm import LinearSVC

from tcmsd.text.doc import joined
from tcmsd.text.folding import fold

# A slash stands wherever a line may wrap: inside a word, after a cue, or after 、.
PHRASES = [
    *(
        "头/晕",
        "五/心/烦/热",
        "大/便/干/结",
        "舌/质/红",
        "苔/黄/腻",
        "脉/弦/细",
        "腰/膝/酸/软",
        "面/色/萎/黄",
    ),
    *("否/认/胸/痛、/咯/血", "无/明/显/口/渴", "未/见/黑/便", "咳/嗽/已/止", "突/然/呕/血", "食/欲/不/振"),
    *("给/予/止/痛/药", "同/事/发/烧", "不/能/排/除/中/风", "体/温/3/9/./5/℃", "腹/泻/半/年", "夜/寐/欠/安"),
    *("曾/有/耳/鸣", "恶/风", "如/有/晕/厥", "没/有/鼻/塞", "小/腹/隐/痛", "无/心/慌、/气/短"),
]
RADICALS = str.maketrans("黄食风见血心大舌面色口耳鼻小止气", "⻩⻝⻛⻅⾎⼼⼤⾆⾯⾊⼝⽿⿐⼩⽌⽓")
STYLES = [
    *(
        "{h}：{t}\n",
        "{h}:{t} ",
        "{h}：{t}。",
        "{h} {t}\n",
        "{h}\t{t}\n",
        "{h}\n{t}\n",
        "{h}：\n{t}\n",
        "{h}{t}\n",
    ),
    *(
        "【{h}】{t}",
        "[{h}] {t}\n",
        "（{h}）{t}\n",
        "〔{h}〕{t}。",
        "{spaced}：{t}\n",
        "{spaced}\n{t}\n",
        "{h}——{t}\n",
    ),
    *(
        "{n}. {h} {t}\n",
        "{n}、{h}：{t}\n",
        "（{n}）{h}\n{t}\n",
        "四、{h}\n{t}\n",
        "（二）{h}{t}\n",
        "①{h} {t}\n",
    ),
    *(
        "## {h}\n\n{t}\n\n",
        "**{h}**：{t}\n",
        "**{h}：**{t}\n",
        "- {h}: {t}\n",
        "| {h} | {t} |\n",
        "{h}\r\n{t}\r\n",
    ),
]
NOTE = [
    ("主诉", "头晕3天"),
    ("现病史", "头晕耳鸣，无呕吐"),
    ("既往史", "咯血，高血压"),
    ("家族史", "糖尿病，偏瘫"),
    ("体格检查", "面红，脉弦"),
    ("中医诊断", "眩晕，易怒"),
    ("舌象", "淡胖"),
    ("处方", "天麻，治头痛"),
]
LABELS = ["肝阳上亢", "痰湿中阻", "肾精不足", "瘀血阻窍"]
HEADINGS = [
    "中医诊断",
    "辨证",
    "证型",
    "辨证分型",
    "入院诊断",
    "诊断",
    "中医辨证",
    "辨证依据",
    "证候诊断",
    "治法",
    "按语",
]
IN_PROSE = [
    *(
        "中医诊断为眩晕（{}证）。",
        "四诊合参，证属{}。",
        "辨为{}。",
        "诊断为眩晕，{}。",
        "门诊诊为眩晕，{}型。",
        "此乃{}。",
    ),
    *(
        "均为{}之象。",
        "中医辨证属\n{}。",
        "中医诊\n断：眩晕\n{}证",
        "中医诊断：眩晕。{}证。",
        "辩证：{}",
        "辨證為{}。",
    ),
    *(
        "诊断：\n西医：高血压\n中医：{}",
        "辨证依据：患者头晕，舌脉：主{}。",
        "中医诊断：眩晕。患者{}，故头晕。",
    ),
]


def states(extractor, text):
    doc = extractor.read({"history": text})
    return {name: mention.state for name, mention in doc.findings.items()}, bool(doc.emergencies)


def note(style, parts):
    return "".join(
        style.format(h=heading, spaced="  ".join(heading), n=number, t=text)
        for number, (heading, text) in enumerate(parts, 1)
    )


@pytest.mark.parametrize("gap", ["\n", " ", "\r\n"])
@pytest.mark.parametrize("phrase", PHRASES, ids=range(len(PHRASES)))
def test_wrapping_a_phrase_changes_no_finding(extractor, phrase, gap):
    pieces = phrase.split("/")
    plain = states(extractor, f"口苦，{''.join(pieces)}，盗汗")
    for place in range(1, len(pieces)):
        wrapped = f"口苦，{''.join(pieces[:place])}{gap}{''.join(pieces[place:])}，盗汗"
        assert states(extractor, wrapped) == plain, wrapped


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PHRASES), min_size=1, max_size=5))
def test_radicals_change_no_finding(extractor, phrases):
    text = "，".join(phrases).replace("/", "")
    assert states(extractor, text.translate(RADICALS)) == states(extractor, text)


def test_labels_fold_their_radicals_too():
    assert fold("⻛热犯肺，⽓⾎两虚，⻝积") == "风热犯肺,气血两虚,食积"


@settings(max_examples=100)
@given(
    st.permutations(["头痛", "口苦", "咳嗽", "失眠", "腰酸", "腿软", "痰多", "发热", "便秘"]),
    st.sampled_from("\n "),
)
def test_a_break_between_two_findings_ends_a_denial(extractor, words, gap):
    first, second, *_ = words
    assert states(extractor, f"无{first}{gap}{second}") == states(extractor, f"无{first}。{second}")


@pytest.mark.parametrize("style", STYLES, ids=range(len(STYLES)))
def test_the_style_of_headings_changes_no_finding(extractor, style):
    found, emergency = states(extractor, note(style, NOTE))
    assert (found, emergency) == states(extractor, note(STYLES[0], NOTE))
    assert (found["咯血"], found["面红"], found["舌胖"], emergency) == ("past", "present", "present", False)
    assert not {"糖尿病", "易怒", "头痛"} & set(found)


@pytest.mark.parametrize("style", STYLES, ids=range(len(STYLES)))
def test_no_style_of_heading_lets_the_label_through(extractor, style):
    for heading in HEADINGS:
        text = note(style, [("主诉", "头晕"), (heading, "眩晕 肝阳上亢证"), ("体格检查", "面红")])
        kept = joined(extractor.read({"history": text}).texts)
        assert "面红" in kept and not set("肝阳亢") & set(kept), text


def test_random_labels_cannot_be_learned_from_notes_that_state_them(extractor):
    chance = random.Random(0)
    verdicts = [note(style, [(heading, "{}证")]) for style in STYLES for heading in HEADINGS] + 4 * IN_PROSE
    labels = [chance.choice(LABELS) for _ in verdicts]
    notes = [
        f"头晕，口苦。\n{verdict.format(label)}" for verdict, label in zip(verdicts, labels, strict=True)
    ]
    inputs = [joined(extractor.read({"history": text}).texts) for text in notes]

    def accuracy(texts):
        counts = TfidfVectorizer(analyzer="char", ngram_range=(1, 2)).fit_transform(texts)
        return cross_val_score(LinearSVC(), counts, labels, cv=5).mean()

    assert accuracy(notes) > 0.9
    assert accuracy(inputs) < 0.35
    assert [text for text, label in zip(inputs, labels, strict=True) if label[:2] in text] == []
