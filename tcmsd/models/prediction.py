"""A model's answer for one record."""

from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
class RankedSyndrome:
    syndrome: str
    probability: float
    code: str | None
    location: list[str]
    nature: list[str]
    evidence: list[Evidence]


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
        return asdict(self)
