"""A model's answer for one record."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

import orjson

from tcmsd.models.display import prediction_html, prediction_row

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
    learned: bool = False  # no listed spelling states the finding


def strongest(evidence: Iterable[Evidence]) -> list[Evidence]:
    """The most telling evidence for, then against. The same words are quoted once."""
    supporting: dict[str, Evidence] = {}
    opposing: dict[str, Evidence] = {}
    for item in sorted(evidence, key=lambda item: -abs(item.weight)):
        (supporting if item.supports else opposing).setdefault(item.text, item)
    return [*supporting.values()][:MOST_FOR] + [*opposing.values()][:MOST_AGAINST]


@dataclass(slots=True)
class RankedSyndrome:
    syndrome: str
    probability: float
    code: str | None
    location: list[str]
    nature: list[str]
    evidence: list[Evidence]
    also: list[str]  # near synonyms, and its other names in this disease


@dataclass(frozen=True, slots=True)
class Elements:
    """The syndrome elements (证素) that a record shows, the likeliest first."""

    location: list[str]
    nature: list[str]
    probabilities: dict[str, float]  # of these, and of those that come next


@dataclass(frozen=True, slots=True)
class LikelyDisease:
    disease: str  # its TCM name
    probability: float
    code: str | None
    western: str | None  # a Western diagnosis in the record that comes under it


@dataclass(frozen=True, slots=True)
class SecondSyndrome:
    """A syndrome (兼证) that accounts for findings that the first leaves unexplained."""

    syndrome: str
    code: str | None
    explains: list[str]


class _HoldsTexts:
    __slots__ = ("_texts",)  # not a field, so that the record's text is in no JSON and no pickle


@dataclass(frozen=True, slots=True)
class Prediction(_HoldsTexts):
    id: str
    uncertain: bool
    emergency: bool  # if so, the first warning says to seek care
    warnings: list[str]
    predictions: list[RankedSyndrome]
    secondary: SecondSyndrome | None
    diagnosis: list[str]  # the names that the model asserts, the main one first; none without any finding
    elements: Elements
    diseases: list[LikelyDisease]
    reasoning: str  # 辨证依据, in Chinese

    def to_row(self) -> dict[str, Any]:
        return prediction_row(self)

    def _repr_html_(self) -> str:
        return prediction_html(self, getattr(self, "_texts", {}))

    def showing(self, texts: dict[str, str]) -> Self:
        """With the record's fields attached, in which a notebook highlights the evidence."""
        object.__setattr__(self, "_texts", texts)
        return self

    def to_dict(self) -> dict[str, Any]:
        return orjson.loads(orjson.dumps(self))  # many times faster than dataclasses.asdict
