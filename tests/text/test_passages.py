import pytest

from tcmsd.knowledge.base import load_knowledge
from tcmsd.records.record import Record


def read(text="", **fields):
    return load_knowledge().read(Record(history=text, **fields))


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("张某，头晕，耳鸣3天，爱喝茶。刻下口苦", "recent complaint complaint recent now"),
        ("既往有高血压，头晕。有糖尿病史10年。3年前出现耳鸣", "background distant background complaint"),
        ("主诉：头晕\n现病史：耳鸣\n个人史：爱喝茶\n查体：神志清晰", "complaint recent background template"),
    ],
)
def test_each_clause_has_its_part(text, parts):
    doc = read(text)
    assert [one.part for one in doc.passages] == parts.split()
    assert all(text[one.start : one.end] == one.text for one in doc.passages)
    for mention in doc.mentions:
        assert [one.part for one in doc.passages if one.start <= mention.start < one.end] == [mention.part]


@pytest.mark.parametrize(
    ("text", "own"),
    [
        ("头晕。其母有高血压，总不舒坦", ["头晕"]),
        ("胃痛担心得胃癌。如有呕血，黑便", ["胃痛"]),
        ("奶奶喘得躺不下", ["喘得躺不下"]),
        ("我爸今早嘴歪了", ["今早嘴歪了"]),
    ],
)
def test_passages_are_the_patients_own(text, own):
    assert [one.text for one in read(text).passages] == own


@pytest.mark.parametrize(
    ("record", "holding"),
    [
        ({"text": "宝宝咳嗽"}, {"is_child"}),
        ({"text": "宝宝咳嗽", "age": "30"}, set()),
        ({"text": "怀孕8个月，宝宝动得少"}, {"pregnant"}),
        ({"text": "恶心", "findings": {"妊娠": "present"}}, {"pregnant"}),
        ({"text": "产后乳汁少，孩子吃不饱"}, {"postpartum"}),
        ({"text": "因头晕收入院"}, {"admitted"}),
        ({"text": "上月入院，好转出院，现头晕"}, set()),
    ],
)
def test_the_patients_circumstances(record, holding):
    patient = read(**record).patient
    assert {
        name for name in ("is_child", "pregnant", "postpartum", "admitted") if getattr(patient, name)
    } == holding
