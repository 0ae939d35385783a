"""Predictions as rows of a file, beside the records' own columns."""

from collections.abc import Callable, Iterable, Iterator, Sized
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import orjson

from tcmsd import store
from tcmsd.files import exclusive
from tcmsd.models.base import SyndromeModel
from tcmsd.models.prediction import Evidence, Prediction, RankedSyndrome
from tcmsd.notices import log, progress
from tcmsd.parallel import map_batches
from tcmsd.records.record import Record
from tcmsd.records.writer import check_suffix, merge_columns, record_row, row_writer
from tcmsd.text.folding import fold

Shaped = TypeVar("Shaped")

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


def _json_row(record: Record, prediction: Prediction) -> dict[str, Any]:
    return merge_columns(record_row(record), prediction.to_dict())


def _packed_json_row(record: Record, prediction: Prediction) -> dict[str, Any]:
    """With the bulky ranking as JSON already, which costs little to pass between processes."""
    row = _json_row(record, replace(prediction, predictions=[]))
    return row | {"predictions": orjson.dumps(prediction.predictions)}


def _table_row(record: Record, prediction: Prediction) -> dict[str, Any]:
    # The answer comes first, where a reader of the sheet sees it without scrolling past the record's text.
    answer = _flat(prediction)
    return answer | merge_columns(record_row(record), answer)


def stream(
    model: SyndromeModel,
    records: Iterable[Record],
    top_k: int,
    shape: Callable[[Record, Prediction], Shaped],
    spread: bool = False,
) -> Iterator[Shaped]:
    """Each record's prediction, in the `shape` that the caller needs. Workers do the shaping too."""
    work = partial(_predict_batch, model, top_k, shape)
    with progress("Predicting", len(records) if isinstance(records, Sized) else None) as advance:
        for batch in map_batches(work, records, spread and model.spreads):
            yield from batch
            advance(len(batch))


def _predict_batch(
    model: SyndromeModel, top_k: int, shape: Callable[[Record, Prediction], Shaped], records: list[Record]
) -> list[Shaped]:
    return list(map(shape, records, model.predict(records, top_k)))


def prediction_rows(
    model: SyndromeModel, records: Iterable[Record], top_k: int = 5, flat: bool = False
) -> Iterator[dict[str, Any]]:
    """A row for each record. `flat` gives a spreadsheet one value a cell."""
    return stream(model, records, top_k, _table_row if flat else _json_row)


def write_predictions(
    model: SyndromeModel, records: Iterable[Record], out: Path, top_k: int
) -> dict[str, int]:
    """Write a row for each record, and count the records, the uncertain ones and the emergencies."""
    store.refuse_model_file(out)
    flat = check_suffix(out) not in (".jsonl", ".json")
    counts = {"records": 0, "uncertain": 0, "emergencies": 0}
    with exclusive(out), row_writer(out) as write:
        for row in stream(model, records, top_k, _table_row if flat else _packed_json_row, spread=True):
            write(row if flat else row | {"predictions": orjson.Fragment(row["predictions"])})
            counts["records"] += 1
            counts["uncertain"] += row["uncertain"]
            counts["emergencies"] += row["emergency"]
    log.info(f"Wrote {out}.")
    if counts["emergencies"]:
        log.warning(
            f"{counts['emergencies']:,} records show signs of an emergency; see the column `emergency`."
        )
    return counts
