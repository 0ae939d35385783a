import pytest

from tcmsd.evaluation.near_misses import Likeness, matched_scores
from tcmsd.knowledge.base import load_knowledge


@pytest.fixture(scope="module")
def likeness():
    return Likeness(load_knowledge())


@pytest.mark.parametrize(
    ("answer", "near"), [("肾阴虚证", True), ("肾阳虚证", False), ("甲证", False), ("", False)]
)
def test_a_near_miss_shares_most_elements(likeness, answer, near):
    assert likeness.is_near("肝肾阴虚证", answer) == near


def test_a_label_without_elements_is_not_scored_by_them(likeness):
    scores = likeness.by_elements(["肝肾阴虚证", "甲证"], ["肾阴虚证", "肾阴虚证"])
    assert scores == {
        "records": 1,
        "precision": 1,
        "recall": 2 / 3,
        "f1": 0.8,
        "commonest_f1": 0,  # of equally common labels, 甲证 sorts first
        "near_misses": 1,
    }


def test_spellings_are_matched_more_strictly_than_near_synonyms(likeness):
    gold = ["气滞血瘀证", "本院自拟证", "气阴两虚证", "肾阴虚证"]
    ranked = [["氣滯血瘀型"], ["本院自拟"], ["胸痹气阴两虚证"], ["肾阳虚证"]]
    assert matched_scores(gold, ranked, likeness.spelling)["accuracy"] == 0.5
    assert matched_scores(gold, ranked, likeness.meaning)["accuracy"] == 0.75
