"""A prediction for people: its evidence on one line, a table's row, and HTML for a notebook."""

from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING, Any

from tcmsd.language import tr
from tcmsd.text.folding import fold

if TYPE_CHECKING:
    from tcmsd.models.prediction import Evidence, Prediction, RankedSyndrome

_STATE_MARKS = {"denied": "(无)", "past": "(既往)", "suspected": "(疑似)", "conflicting": "(矛盾)"}


def quotes(ranked: "RankedSyndrome", supports: bool) -> str:
    """The evidence for or against, on one line."""

    def words(item: "Evidence") -> str:
        # 脉弦细 holds 脉弦 and 脉细, which may point different ways.
        holds_another = any(
            other is not item
            and other.field == item.field
            and item.start <= other.start
            and other.end <= item.end
            for other in ranked.evidence
        )
        text = item.text
        if item.finding and (holds_another or not text or item.state == "denied"):  # 纳可 denies 纳差
            text = item.finding
        elif item.finding and set(item.finding).isdisjoint(fold(text)):
            text += f"({item.finding})"  # 10年前 alone would not say what it is evidence of
        return text + _STATE_MARKS.get(item.state or "", "")

    return "、".join(words(item) for item in ranked.evidence if item.supports == supports)


def prediction_row(prediction: "Prediction") -> dict[str, Any]:
    """One value to a cell. A record with no finding has only its warnings, which say so."""
    answer: dict[str, Any] = {}
    for rank, ranked in enumerate(prediction.predictions, 1):
        answer[f"syndrome_{rank}"] = ranked.syndrome
        answer[f"probability_{rank}"] = round(ranked.probability, 4)
        answer[f"code_{rank}"] = ranked.code or ""
        answer[f"evidence_for_{rank}"] = quotes(ranked, True)
        answer[f"evidence_against_{rank}"] = quotes(ranked, False)
    answer["secondary"] = prediction.secondary.syndrome if prediction.secondary else ""
    answer["diagnosis"] = "、".join(prediction.diagnosis)
    answer["reasoning"] = prediction.reasoning
    answer["locations"] = "、".join(prediction.elements.location)
    answer["natures"] = "、".join(prediction.elements.nature)
    answer["diseases"] = "、".join(f"{one.disease} {one.probability:.2f}" for one in prediction.diseases)
    return {
        "id": prediction.id,
        "emergency": prediction.emergency,
        "uncertain": prediction.uncertain,
        "warnings": "\n".join(prediction.warnings),
        **(answer if prediction.diagnosis else dict.fromkeys(answer)),
    }


def prediction_html(prediction: "Prediction", texts: dict[str, str]) -> str:
    """The record's text, with the first syndrome's evidence marked in it, above the ranking."""
    import jinja2

    ranking = prediction.predictions if prediction.diagnosis else []
    evidence = ranking[0].evidence if ranking else []
    marked = [_marked(text, [one for one in evidence if one.field == field]) for field, text in texts.items()]
    templates = jinja2.Environment(loader=jinja2.PackageLoader("tcmsd"), autoescape=True, trim_blocks=True)
    return templates.get_template("prediction.html").render(
        warnings=prediction.warnings,
        fields=marked,
        ranking=ranking,
        reasoning=prediction.reasoning,
        quotes=quotes,
        _=tr,
    )


def _marked(text: str, evidence: Iterable["Evidence"]) -> list[tuple[str, bool | None]]:
    """Runs of the text, each for, against or neither. Where quotes overlap, the weightier one decides."""
    supports: list[bool | None] = [None] * len(text)
    for item in sorted(evidence, key=lambda item: abs(item.weight)):
        supports[item.start : item.end] = [item.supports] * len(text[item.start : item.end])
    runs = groupby(zip(text, supports, strict=True), lambda pair: pair[1])
    return [("".join(character for character, _ in run), side) for side, run in runs]
