"""A model's answer for one record."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import orjson

from tcmsd.knowledge.syndrome import Syndrome

MOST_FOR, MOST_AGAINST = 10, 4


@dataclass(slots=True)  # not frozen: a record makes dozens, and freezing triples the time that takes
class Evidence:
    """Words that moved a score. `start` and `end` count code points of the field as typed."""

    text: str
    field: str
    start: int
    end: int
    supports: bool
    weight: float  # how far it moved the score, in the model's own units
    finding: str | None = None
    state: str | None = None


def strongest(evidence: Iterable[Evidence]) -> list[Evidence]:
    """The most telling evidence for, then against. The same words are quoted once."""
    supporting: dict[str, Evidence] = {}
    opposing: dict[str, Evidence] = {}
    for item in sorted(evidence, key=lambda item: -abs(item.weight)):
        (supporting if item.supports else opposing).setdefault(item.text, item)
    return [*supporting.values()][:MOST_FOR] + [*opposing.values()][:MOST_AGAINST]


@dataclass(frozen=True, slots=True)
class RankedSyndrome:
    syndrome: str
    probability: float
    code: str | None
    location: list[str]
    nature: list[str]
    evidence: list[Evidence]

    @classmethod
    def of(
        cls, label: str, entry: Syndrome | None, probability: float, evidence: list[Evidence]
    ) -> "RankedSyndrome":
        if entry is None:
            return cls(label, probability, None, [], [], evidence)
        return cls(label, probability, entry.code or None, list(entry.location), list(entry.nature), evidence)


@dataclass(frozen=True, slots=True)
class SecondSyndrome:
    """A syndrome (兼证) that accounts for findings that the first leaves unexplained."""

    syndrome: str
    code: str | None
    explains: list[str]


@dataclass(frozen=True, slots=True)
class Prediction:
    id: str
    uncertain: bool
    emergency: bool  # if so, the first warning says to seek care
    warnings: list[str]
    predictions: list[RankedSyndrome]
    secondary: SecondSyndrome | None

    def to_dict(self) -> dict[str, Any]:
        return orjson.loads(orjson.dumps(self))  # many times faster than dataclasses.asdict
