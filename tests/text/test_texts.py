from pathlib import Path

import pytest

from tcmsd.knowledge.base import load_knowledge
from tcmsd.records.record import Record
from tests.text import texts

KINDS = (
    texts.REPORTED,
    texts.SECTIONS,
    texts.TIME,
    texts.STATES,
    texts.MIXED,
    texts.WRAPPED,
    texts.EMERGENCIES,
)
LINES = [line for kind in KINDS for line in kind.strip().split("\n")]
VARIED = Path(__file__).with_name("varied_texts.txt").read_text(encoding="utf-8").splitlines()
LINES += [line for line in VARIED if not line.startswith("#")]
# Emergencies in free words, which no rule catches.
AWAITING_THE_JUDGE = (
    Path(__file__).with_name("awaiting_the_judge.txt").read_text(encoding="utf-8").splitlines()
)


def unmet(line, knowledge):
    text, marks = line.replace("\\n", "\n").replace("\\r", "\r").rsplit("|", 1)
    doc = knowledge.read(Record(history=text))

    def holds(mark):
        if mark in "!?":
            return bool(doc.emergencies) == (mark == "!")
        start = text.index(mark[1:])
        states = {
            doc.findings[mention.name].state
            for mention in doc.mentions
            if mention.name in doc.findings and mention.start < start + len(mark) - 1 and start < mention.end
        }
        return {"+": "present" in states, "-": "present" not in states, "~": "denied" not in states}[mark[0]]

    return [mark for mark in marks.split(" ") if not holds(mark)]


@pytest.mark.parametrize("line", LINES, ids=range(len(LINES)))
def test_a_text_is_read_as_it_is_marked(line):
    missed = unmet(line, load_knowledge())
    if missed == ["!"] and line in AWAITING_THE_JUDGE:
        pytest.xfail("no rule catches it")
    assert missed == [], line
