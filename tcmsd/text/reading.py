"""What was read from a record's text."""

from dataclasses import dataclass, field
from typing import Literal

State = Literal["present", "denied", "past", "conflicting"]


@dataclass(slots=True, unsafe_hash=True)  # not frozen, which would make it three times slower to create
class Mention:
    """A finding in the text. `start` and `end` count code points of the field as typed."""

    name: str
    state: State
    field: str  # "answer", with an empty span, for what a person answered or corrected
    start: int
    end: int
    text: str
    weight: float = 1.0  # near 0 for the examination's template

    @property
    def routine(self) -> bool:
        """Whether it comes from the examination's template, and not from the patient."""
        return self.weight < 1


@dataclass
class Reading:
    mentions: list[Mention] = field(default_factory=list)  # all of them, in the order of the text
    findings: dict[str, Mention] = field(default_factory=dict)  # the one that decides each finding's state
    warnings: list[str] = field(default_factory=list)  # such as two tongues that disagree
    emergencies: list[Mention] = field(default_factory=list)
    sex: Literal["female", "male"] | None = None
    age: float | None = None
