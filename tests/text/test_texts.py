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
FILES = [Path(__file__).with_name(name) for name in ("varied_texts.txt", "hard_texts.txt")]
VARIED = [line for path in FILES for line in path.read_text(encoding="utf-8").splitlines()]
LINES += [line for line in VARIED if not line.startswith("#")]


def unmet(line, knowledge):
    text, marks = line.replace("\\n", "\n").replace("\\r", "\r").replace("\\t", "\t").rsplit("|", 1)
    doc = knowledge.read(Record(history=text))

    def holds(mark):
        if mark in "!?":
            return bool(doc.emergencies) == (mark == "!")
        start = text.index(mark[1:])
        end = start + len(mark) - 1
        mentions = [one for one in doc.mentions if one.start < end and start < one.end]
        if mark[0] == "-":  # a neighbour may own a part of the word: 血糖高 in 查出血糖高
            mentions = [one for one in mentions if (one.start - start) * (one.end - end) <= 0]
        states = {doc.findings[one.name].state for one in mentions if one.name in doc.findings}
        return {"+": "present" in states, "-": "present" not in states, "~": "denied" not in states}[mark[0]]

    return [mark for mark in marks.split(" ") if not holds(mark)]


@pytest.mark.parametrize("line", LINES, ids=range(len(LINES)))
def test_a_text_is_read_as_it_is_marked(line):
    assert unmet(line, load_knowledge()) == [], line
