"""What a clause holds: targets, which state findings, and cues, which say how."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from tcmsd.text.doc import Severity
from tcmsd.text.lexicon import Rule


@dataclass(slots=True)
class Target:
    """Words that state findings. Its positions are in the clause."""

    start: int
    end: int
    findings: tuple[str, ...]
    denies: bool = False  # the words themselves deny the findings: 纳可, 肚子不疼
    learned: bool = False
    subject_length: int = 0  # the characters that it shares with earlier spans: 腹胀 in 腹胀痛
    state: str = "present"  # until a rule changes it
    days: float | None = None
    severity: Severity = ""
    site: str = ""


@dataclass(slots=True)
class Cue:
    """A known word that states no finding, or a time."""

    start: int
    end: int
    name: str  # of its rule; or else its role, or "subject"
    rule: Rule | None = None
    state: str = "present"  # "denied" in 未见好转
    days: float | None = None


Span = Target | Cue


@dataclass(slots=True)
class Matched:
    """A folded clause and its spans, in the order of their ends, before any cue has acted."""

    text: str
    spans: list[Span]
    subject: str = ""  # what the next clause may leave out
    ordinary: Sequence[int] = ()  # the places of words that only look like a finding: 出血糖 in 查出血糖高

    def add(self, target: Target) -> None:
        """Add a target, in place of the cues that it overlaps and of the targets that end inside it."""
        kept = [
            span
            for span in self.spans
            if span.end <= target.start
            or (span.start >= target.end if isinstance(span, Cue) else span.end > target.end)
        ]
        self.spans = sorted([*kept, target], key=attrgetter("end"))


@dataclass(slots=True)
class Clause:
    """The findings and cues of a clause. It holds none of the text, so it can be cached across records."""

    subject: str
    template: bool
    spans: Sequence[Span] = ()  # its findings, and the cues that act beyond it
    opens: Rule | None = None  # a rule whose scope may reach into the next clauses
    listed: str = ""  # "item" if it is findings and nothing else; "last" if it closes a list of them
    of_disease: bool = False  # its last finding is a disease
    measured: bool = False  # a complaint in it has a duration or an amount of its own
    own: slice | None = None  # the patient's share, if some is another person's or advice


class Divided(NamedTuple):
    """A section, divided into clauses."""

    field: str
    category: str
    offsets: Sequence[int]  # where each character was typed
    words: list[str]
    endings: list[str]  # the punctuation after each clause
    clauses: list[Clause]
