import random
from dataclasses import replace

import pytest

from tcmsd.datasets.groups import group_records
from tcmsd.records.record import Record
from tests.stories import EXAM, retold, story


def test_near_twins_share_a_group_and_strangers_do_not():
    rng = random.Random(0)
    told = [story(rng) for _ in range(300)]
    groups = group_records([Record(history=text) for text in told + [retold(text, rng) for text in told]])
    assert groups[:300] == groups[300:]
    assert sorted(groups[:300]) == list(range(300))


def test_script_width_and_punctuation_do_not_hide_a_copy():
    plain = "患者3天前受凉后头晕，伴恶心，视物旋转，闭目稍缓，耳鸣如蝉，夜间难以入睡。"
    other = "患者３天前受涼後頭暈 伴惡心;視物旋轉,閉目稍緩,耳鳴如蟬,夜間難以入睡"
    assert group_records([Record(history=plain), Record(history=other)]) == [0, 0]


@pytest.mark.parametrize(
    ("length", "field"), [(0, "exam"), (6, "exam"), (30, "exam"), (6, "history"), (30, "history")]
)
def test_the_template_alone_makes_no_twins(length, field):
    rng = random.Random(1)
    stories = [story(rng, length) for _ in range(20)]
    if field == "exam":
        records = [Record(history=text, exam=EXAM) for text in stories]
    else:
        records = [Record(history=f"{text}。{EXAM}") for text in stories]
    assert len(set(group_records(records))) == 20


def test_a_short_story_counts_only_with_its_examination():
    records = [Record(complaint="头晕3天", exam=exam) for exam in ("舌红", "舌红", "舌淡")]
    first, copy, other = group_records(records)
    assert first == copy != other


def test_patients_and_twins_link_up():
    rng = random.Random(2)
    text = story(rng)
    records = [Record(patient="甲", history=story(rng)), Record(patient="甲", history=text)]
    assert group_records([*records, Record(patient="乙", history=retold(text, rng))]) == [0, 0, 0]


@pytest.mark.parametrize(
    ("first", "second", "related"),
    [
        (Record(id="00123", row=2), Record(id="00123", row=3), True),
        (*[Record(id="2", columns={"text": ""})] * 2, False),  # positions, from two files
        (Record(patient="-"), Record(patient="-"), False),
        (Record(id="7", patient="甲"), Record(id="7", patient="乙"), False),
    ],
)
def test_what_identifies_a_patient(first, second, related):
    assert (len(set(group_records([first, second]))) == 1) == related


def test_numbers_do_not_depend_on_the_order():
    rng = random.Random(3)
    records = [Record(id=f"r{number}", history=story(rng)) for number in range(60)]
    for number in range(200):  # a drift of retellings, so that many pairs lie at the threshold
        source = rng.choice(records)
        records.append(replace(source, id=f"t{number}", history=retold(source.history, rng, changes=12)))
    shuffled = rng.sample(records, len(records))
    assert dict(zip((r.id for r in records), group_records(records), strict=True)) == dict(
        zip((r.id for r in shuffled), group_records(shuffled), strict=True)
    )


def test_no_records():
    assert group_records([]) == []
