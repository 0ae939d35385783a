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
        ("主诉及病史：头晕3年，加重1周。伴耳鸣，口苦", "complaint complaint recent recent"),
        ("主诉：头晕3天。伴耳鸣", "complaint recent"),
        ("肝癌介入术后8月，腹胀", "complaint recent"),
        ("胃痛3年。2年前查胃镜，诊为胃炎。近日反酸", "complaint distant distant recent"),
        ("有高血压病史10年，长期服药，3天前咳嗽", "background background complaint"),
        ("咳嗽3天。糖尿病10年，嘴巴斜了", "complaint background recent"),
        ("有哮喘病史30年。昨日气喘", "recent complaint"),
        ("高血压病史10年", "complaint"),
        ("头痛3天。经询问病史后收入院", "complaint recent"),
        ("过敏史：无。\n口苦，舌红", "background complaint recent"),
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
        ({"text": "生完孩子两年了，便秘"}, set()),
        ({"text": "孕17W+，恶心呕吐1周"}, {"pregnant"}),
        ({"text": "患儿咳嗽3天。G1P1，孕39+2周，剖宫产出生，母孕期体健"}, {"is_child"}),
        ({"text": "男，2岁，腹泻。孕38周顺产，产后无窒息"}, {"is_child"}),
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
