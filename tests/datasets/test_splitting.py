import random
from collections import Counter
from dataclasses import replace

import pytest

from tcmsd.datasets.splitting import folds, hold_out, split
from tcmsd.errors import TcmsdError
from tcmsd.records.record import Record
from tests.stories import hospital, story


def ids(parts):
    return [{record.id for record in part} for part in vars(parts).values()]


def strangers(counts):
    rng = random.Random(0)
    labels = Counter(counts).elements()
    return [Record(id=f"r{n}", history=story(rng, 40), syndrome=label) for n, label in enumerate(labels)]


def assert_no_family_crosses(*parts):
    families = [{record.columns["family"] for record in part} for part in parts]
    assert sum(map(len, families)) == len(set().union(*families))


@pytest.mark.parametrize("seed", range(5))
def test_parts_are_disjoint_whole_and_free_of_the_row_order(seed):
    records = hospital(seed)
    parts = split(records, seed=seed)
    assert sorted(name for part in ids(parts) for name in part) == sorted(record.id for record in records)
    assert_no_family_crosses(parts.train, parts.dev, parts.test)
    assert 17 <= len(parts.dev) <= 23 and 17 <= len(parts.test) <= 23

    shuffled = random.Random(seed).sample(records, len(records))
    assert ids(split(shuffled, seed=seed)) == ids(parts) != ids(split(records, seed=seed + 1))
    assert ids(split(shuffled, plain=True)) == ids(split(records, plain=True))


def test_row_numbers_as_ids_do_not_decide():
    def test_texts(records):
        numbered = [replace(record, id=str(row), row=row) for row, record in enumerate(records, 1)]
        return {record.history for record in split(numbered).test}

    records = strangers({"甲": 50})
    assert test_texts(records) == test_texts(records[::-1])


@pytest.mark.parametrize(
    ("ratios", "sizes"), [("8:1:1", [80, 10, 10]), ("6：2：2", [60, 20, 20]), ((0.9, 0, 0.1), [90, 0, 10])]
)
def test_each_label_is_divided_in_the_ratios(ratios, sizes):
    parts = split(strangers({"甲": 100, "乙": 10}), ratios=ratios)
    for part, size in zip((parts.train, parts.dev, parts.test), sizes, strict=True):
        assert Counter(record.syndrome for record in part) == +Counter({"甲": size, "乙": size // 10})


def test_rare_and_missing_labels_are_set_aside():
    parts = split(strangers({"甲": 10, "乙": 9, "": 12}))
    assert Counter(record.syndrome for record in parts.set_aside) == {"乙": 9, "": 12}


def test_the_plain_split_rounds_up_and_ignores_patients():
    records = [replace(record, patient="一人") for record in strangers({"甲": 11, "乙": 30})]
    parts = split(records, plain=True)
    for part in (parts.dev, parts.test):
        assert Counter(record.syndrome for record in part) == {"甲": 2, "乙": 3}
    assert len(split(records).train) == 41


def test_groups_reach_every_part():
    records = [replace(record, patient=f"p{n // 3}") for n, record in enumerate(strangers({"甲": 60}))]
    parts = split(records + strangers({"甲": 160})[60:])
    assert [sum(bool(record.patient) for record in part) for part in (parts.dev, parts.test)] == [6, 6]


@pytest.mark.parametrize("ratios", ["8:2", "a:b:c", "0:1:1", "8:-1:1", "nan:1:1", "inf:1:1", ""])
def test_bad_ratios(ratios):
    with pytest.raises(TcmsdError, match="as in 8:1:1"):
        split(strangers({"甲": 10}), ratios=ratios)


@pytest.mark.parametrize(("counts", "remedy"), [({"甲": 9}, "--min-count"), ({"": 20}, "--column")])
def test_nothing_to_split(counts, remedy):
    with pytest.raises(TcmsdError, match=remedy):
        split(strangers(counts))


def test_folds_are_grouped_and_even_and_drop_nothing():
    records = [*hospital(0), Record(history="独", syndrome="罕见证", columns={"family": -1})]
    found = folds(records, 5, 0)
    assert sorted(index for fold in found for index in fold) == list(range(201))
    assert_no_family_crosses(*([records[index] for index in fold] for fold in found))
    assert all(38 <= len(fold) <= 43 for fold in found)


def test_labels_with_one_record_are_spread_over_the_folds():
    assert [len(fold) for fold in folds(strangers(dict.fromkeys("甲乙丙丁戊己", 1)), 3, 0)] == [2, 2, 2]


@pytest.mark.parametrize("count", [1, 4, 10**9])
def test_impossible_folds(count):
    with pytest.raises(TcmsdError, match="--folds"):
        folds(strangers({"甲": 3}), count, 0)


@pytest.mark.parametrize("seed", range(3))
def test_holding_out_leaves_every_label_in_train(seed):
    records = hospital(seed, 80, labels=[f"第{n}证" for n in range(30)])
    train, dev = hold_out(records, 0.5, seed)
    assert dev and len(train) + len(dev) == 80
    assert {record.syndrome for record in train} == {record.syndrome for record in records}
    assert_no_family_crosses(train, dev)
