"""Evidence for people: on one line, and marked in the record's text."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from tcmsd.models.evidence import Evidence
from tcmsd.text.folding import fold

_STATE_MARKS = {"denied": "(无)", "past": "(既往)", "suspected": "(疑似)", "conflicting": "(矛盾)"}


def quotes(evidence: Sequence[Evidence], supports: bool) -> str:
    """The evidence for or against, on one line."""

    def words(item: Evidence) -> str:
        # 脉弦细 holds 脉弦 and 脉细, which may point different ways.
        holds_another = any(
            other is not item
            and other.field == item.field
            and item.start <= other.start
            and other.end <= item.end
            for other in evidence
        )
        text = item.text
        if item.finding and (holds_another or not text or item.state == "denied"):  # 纳可 denies 纳差
            text = item.finding
        elif item.finding and set(item.finding).isdisjoint(fold(text)):
            text += f"({item.finding})"  # 10年前 alone would not say what it is evidence of
        return text + _STATE_MARKS.get(item.state or "", "")

    return "、".join(words(item) for item in evidence if item.supports == supports)


def marked_runs(text: str, evidence: Iterable[Evidence]) -> list[tuple[str, bool | None]]:
    """Runs of the text, each for, against or neither. Where quotes overlap, the weightier one decides."""
    supports: list[bool | None] = [None] * len(text)
    for item in sorted(evidence, key=lambda item: abs(item.weight)):
        supports[item.start : item.end] = [item.supports] * len(text[item.start : item.end])
    runs = groupby(zip(text, supports, strict=True), lambda pair: pair[1])
    return [("".join(character for character, _ in run), side) for side, run in runs]
