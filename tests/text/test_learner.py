"""Targets that a learner adds go through the same rules as listed ones."""

import pytest

from tcmsd.knowledge.base import load_knowledge
from tcmsd.text.findings import Extractor
from tcmsd.text.spans import Target

WORDS = {"不得劲儿": False, "没啥不得劲": True}


def learner(clauses):
    for clause in clauses:
        for words, denies in WORDS.items():
            if (start := clause.text.find(words)) >= 0:
                clause.add(Target(start, start + len(words), ("乏力",), denies, learned=True))


@pytest.fixture(scope="module")
def learning():
    return Extractor(load_knowledge().lexicon, learner)


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("不得劲儿", "present"),
        ("没啥不得劲", "denied"),
        ("否认咳嗽，不得劲儿", "denied"),
        ("不得劲儿已经好了", "past"),
        ("去年不得劲儿", "past"),
        ("可能是不得劲儿", "suspected"),
        ("头痛，同事不得劲儿", None),
    ],
)
def test_cues_bear_on_a_learned_target(learning, text, state):
    mention = learning.read({"history": text}).findings.get("乏力")
    assert (mention and (mention.state, mention.learned)) == (state and (state, True))


def test_a_record_gives_its_new_clauses_at_once():
    batches = []
    extractor = Extractor(load_knowledge().lexicon, lambda new: batches.append([one.text for one in new]))
    extractor.read({"complaint": "头痛", "history": "头痛，口苦。失眠"})
    extractor.read({"history": "口苦，耳鸣"})
    assert batches == [["头痛", "口苦", "失眠"], ["耳鸣"]]
