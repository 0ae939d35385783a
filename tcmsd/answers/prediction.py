"""A model's answer for one record."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

import orjson

from tcmsd.answers.display import marked_runs, quotes
from tcmsd.models.evidence import Evidence
from tcmsd.rendering import render
from tcmsd.text.doc import Unread


@dataclass(slots=True)
class RankedSyndrome:
    syndrome: str
    probability: float
    code: str | None
    location: list[str]
    nature: list[str]
    evidence: list[Evidence]
    also: list[str]  # near synonyms, and its other names in this disease


_BLANK = RankedSyndrome("", 0, None, [], [], [], [])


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
    evidence: list[Evidence]


@dataclass(frozen=True, slots=True)
class ModelStamp:
    """Which model gave an answer."""

    method: str = ""
    fingerprint: str = ""  # of its weights, its knowledge and the version of tcmsd


class _HoldsTexts:
    __slots__ = ("_texts",)  # not a field, so that the record's text is in no JSON and no pickle


@dataclass(frozen=True, slots=True)
class Prediction(_HoldsTexts):
    id: str
    uncertain: bool
    emergency: bool  # if so, the first warning says to seek care
    warnings: list[str]
    predictions: list[RankedSyndrome]  # none if the record gives nothing to go on
    secondary: SecondSyndrome | None
    diagnosis: list[str]  # the names that the model asserts, the main one first; none without any finding
    elements: Elements
    diseases: list[LikelyDisease]
    reasoning: str  # 辨证依据 and 鉴别 as one paragraph, in Chinese
    chart_note: dict[str, str]  # 四诊摘要, 辨病依据, 辨证依据 and 鉴别, each where there is something to say
    unread: list[Unread]
    model: ModelStamp = field(default=ModelStamp(), kw_only=True)

    def founded(self) -> Self:
        """This prediction, less its ranking if no evidence supports it: that would list the commonest.

        With no finding, it can still rest on other words that a model has learned in training.
        """
        if self.diagnosis or any(one.supports and not one.finding for one in self.predictions[0].evidence):
            return self
        return replace(self, predictions=[]).showing(getattr(self, "_texts", {}))

    def to_row(self, ranks: int = 1) -> dict[str, Any]:
        """The prediction as a flat row. With no finding, it has its warnings and blanks for `ranks` ranks."""
        answer: dict[str, Any] = {}
        for rank, ranked in enumerate(self.predictions or [_BLANK] * ranks, 1):
            answer[f"syndrome_{rank}"] = ranked.syndrome
            answer[f"probability_{rank}"] = round(ranked.probability, 4)
            answer[f"code_{rank}"] = ranked.code or ""
            answer[f"evidence_for_{rank}"] = quotes(ranked.evidence, True)
            answer[f"evidence_against_{rank}"] = quotes(ranked.evidence, False)
        answer["secondary"] = self.secondary.syndrome if self.secondary else ""
        answer["diagnosis"] = "、".join(self.diagnosis)
        answer["reasoning"] = self.reasoning
        answer["locations"] = "、".join(self.elements.location)
        answer["natures"] = "、".join(self.elements.nature)
        answer["diseases"] = "、".join(f"{one.disease} {one.probability:.2f}" for one in self.diseases)
        return {
            "id": self.id,
            "emergency": self.emergency,
            "uncertain": self.uncertain,
            "warnings": "\n".join(self.warnings),
            **(answer if self.diagnosis else dict.fromkeys(answer)),
        }

    def _repr_html_(self) -> str:
        """The record's text, with the first syndrome's evidence marked in it, above the ranking."""
        evidence = self.predictions[0].evidence if self.predictions else []
        texts = getattr(self, "_texts", {}).items()
        marked = [marked_runs(text, [one for one in evidence if one.field == field]) for field, text in texts]
        return render(
            "prediction.html",
            warnings=self.warnings,
            fields=marked,
            ranking=self.predictions,
            reasoning=self.reasoning,
            quotes=quotes,
        )

    def showing(self, texts: dict[str, str]) -> Self:
        """Attach the record's fields, in which a notebook highlights the evidence, and return self."""
        object.__setattr__(self, "_texts", texts)
        return self

    def to_dict(self) -> dict[str, Any]:
        return orjson.loads(orjson.dumps(self))  # many times faster than dataclasses.asdict
