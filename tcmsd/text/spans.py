"""What matching finds in a clause, before any cue has acted: targets, which state findings, and cues."""

from dataclasses import dataclass
from operator import attrgetter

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


@dataclass(slots=True)
class Cue:
    """A known word that states no finding."""

    start: int
    end: int
    name: str  # of its rule; or else its role, or "subject"
    rule: Rule | None = None
    state: str = "present"  # "denied" in 未见好转


Span = Target | Cue


@dataclass(slots=True)
class Matched:
    """A folded clause and its spans, in the order of their ends."""

    text: str
    spans: list[Span]
    subject: str = ""  # what the next clause may leave out

    def add(self, target: Target) -> None:
        """Add a target, in place of the cues that it overlaps and of the targets that end inside it."""
        kept = [
            span
            for span in self.spans
            if span.end <= target.start
            or (span.start >= target.end if isinstance(span, Cue) else span.end > target.end)
        ]
        self.spans = sorted([*kept, target], key=attrgetter("end"))
