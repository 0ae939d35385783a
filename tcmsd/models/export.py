"""Predictions as rows of a file, beside the records' own columns."""

from collections.abc import Iterable, Iterator, Sized
from pathlib import Path
from typing import Any

from tcmsd import store
from tcmsd.files import exclusive
from tcmsd.models.base import SyndromeModel, batches
from tcmsd.models.prediction import Evidence, Prediction, RankedSyndrome
from tcmsd.notices import log, progress
from tcmsd.records.record import Record
from tcmsd.records.writer import check_suffix, merge_columns, record_row, row_writer
from tcmsd.text.folding import fold

_STATE_MARKS = {"denied": "(无)", "past": "(既往)", "conflicting": "(矛盾)"}


def quotes(ranked: RankedSyndrome, supports: bool) -> str:
    """The evidence for or against, on one line."""

    def words(item: Evidence) -> str:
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


def _flat(prediction: Prediction) -> dict[str, Any]:
    row: dict[str, Any] = {
        "id": prediction.id,
        "emergency": prediction.emergency,
        "uncertain": prediction.uncertain,
        "warnings": "\n".join(prediction.warnings),
    }
    for rank, ranked in enumerate(prediction.predictions, 1):
        row[f"syndrome_{rank}"] = ranked.syndrome
        row[f"probability_{rank}"] = round(ranked.probability, 4)
        row[f"code_{rank}"] = ranked.code or ""
        row[f"evidence_for_{rank}"] = quotes(ranked, True)
        row[f"evidence_against_{rank}"] = quotes(ranked, False)
    row["secondary"] = prediction.secondary.syndrome if prediction.secondary else ""
    return row


def _row(record: Record, prediction: Prediction, flat: bool) -> dict[str, Any]:
    if not flat:
        return merge_columns(record_row(record), prediction.to_dict())
    # The answer comes first, where a reader of the sheet sees it without scrolling past the record's text.
    answer = _flat(prediction)
    return answer | merge_columns(record_row(record), answer)


def stream(
    model: SyndromeModel, records: Iterable[Record], top_k: int
) -> Iterator[tuple[Record, Prediction]]:
    with progress("Predicting", len(records) if isinstance(records, Sized) else None) as advance:
        for batch in batches(records):
            yield from zip(batch, model.predict(batch, top_k), strict=True)
            advance(len(batch))


def prediction_rows(
    model: SyndromeModel, records: Iterable[Record], top_k: int = 5, flat: bool = False
) -> Iterator[dict[str, Any]]:
    """A row for each record. `flat` gives a spreadsheet one value a cell."""
    return (_row(record, prediction, flat) for record, prediction in stream(model, records, top_k))


def write_predictions(
    model: SyndromeModel, records: Iterable[Record], out: Path, top_k: int
) -> dict[str, int]:
    """Write a row for each record, and count the records, the uncertain ones and the emergencies."""
    store.refuse_model_file(out)
    flat = check_suffix(out) not in (".jsonl", ".json")
    counts = {"records": 0, "uncertain": 0, "emergencies": 0}
    with exclusive(out), row_writer(out) as write:
        for record, prediction in stream(model, records, top_k):
            write(_row(record, prediction, flat))
            counts["records"] += 1
            counts["uncertain"] += prediction.uncertain
            counts["emergencies"] += prediction.emergency
    log.info(f"Wrote {out}.")
    if counts["emergencies"]:
        log.warning(
            f"{counts['emergencies']:,} records show signs of an emergency; see the column `emergency`."
        )
    return counts
