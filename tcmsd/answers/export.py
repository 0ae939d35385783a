"""Predictions as rows of a file, beside the records' own columns."""

import re
from collections.abc import Callable, Iterable, Iterator, Sized
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import orjson

from tcmsd.answers.prediction import Prediction
from tcmsd.models.base import SyndromeModel
from tcmsd.notices import tracked
from tcmsd.parallel import map_batches
from tcmsd.records import headers
from tcmsd.records.names import VERDICT, verdict_of
from tcmsd.records.record import Record
from tcmsd.records.writer import merge_columns, record_row, row_writer
from tcmsd.tables.targets import Target, check_suffix

Shaped = TypeVar("Shaped")

# In a workbook these follow the user's columns, and the rest of the answer follows them.
_LEADING = (
    "diagnosis",
    "syndrome_1",
    "code_1",
    "probability_1",
    VERDICT,
    "reasoning",
    "warnings",
    "emergency",
)
# In CSV these precede the user's columns. Any other of ours follows them, so that no column ever moves.
_FIRST_IN_CSV = re.compile(
    r"id|emergency|uncertain|warnings|secondary|(syndrome|probability|code|evidence_for|evidence_against)_\d+"
)
_OURS = re.compile(_FIRST_IN_CSV.pattern + "|diagnosis|reasoning|locations|natures|diseases|" + VERDICT)


def _packed_json_row(record: Record, prediction: Prediction) -> dict[str, Any]:
    """A record's output row, with the ranking already as JSON, which is cheap to pass between processes."""
    row = merge_columns(record_row(record), replace(prediction, predictions=[]).to_dict())
    return row | {"predictions": orjson.dumps(prediction.predictions)}


def _csv_row(top_k: int, record: Record, prediction: Prediction) -> dict[str, Any]:
    answer = prediction.to_row(top_k)
    first = {name: cell for name, cell in answer.items() if _FIRST_IN_CSV.fullmatch(name)}
    return first | merge_columns(record_row(record), answer)


def _sheet_row(top_k: int, record: Record, prediction: Prediction) -> dict[str, Any]:
    answer = prediction.to_row(top_k) | {VERDICT: record.columns.get(VERDICT, "")}
    merged = merge_columns(record_row(record), answer)
    theirs = [name for name in merged if name not in answer or (name == "id" and name in record.columns)]
    return {name: merged[name] for name in (*theirs, *_LEADING, *answer) if name in merged}


def _sheet_order(names: list[str]) -> list[str]:
    """The columns in a workbook's order: the user's before the answer, even if only later rows have them."""
    start = next((place for place, name in enumerate(names) if name in _LEADING), 0)
    return names[:start] + sorted(names[start:], key=lambda name: bool(_OURS.fullmatch(name)))


_SHAPES = {".xlsx": _sheet_row, ".csv": _csv_row, ".tsv": _csv_row}


def stream(
    model: SyndromeModel,
    records: Iterable[Record],
    top_k: int,
    shape: Callable[[Record, Prediction], Shaped],
    spread: bool = False,
) -> Iterator[Shaped]:
    """Each record's prediction, in the `shape` that the caller needs. Workers do the shaping too."""
    batches = map_batches(partial(_predict_batch, model, top_k, shape), records, spread and model.spreads)
    for batch in tracked("Predicting", batches, len(records) if isinstance(records, Sized) else None, len):
        yield from batch


def _predict_batch(
    model: SyndromeModel, top_k: int, shape: Callable[[Record, Prediction], Shaped], records: list[Record]
) -> list[Shaped]:
    # A verdict is written out, since 对 would go on to confirm whatever this model predicts.
    records = [
        replace(one, columns={**one.columns, VERDICT: name}) if (name := verdict_of(one.columns)) else one
        for one in records
    ]
    return list(map(shape, records, model.predict(records, top_k)))


def write_predictions(
    model: SyndromeModel, records: Iterable[Record], target: Target, top_k: int, spread: bool = False
) -> dict[str, int]:
    """Write a row for each record, and count the records, the uncertain ones and the emergencies."""
    suffix = check_suffix(target)
    flat = _SHAPES.get(suffix)
    counts = {"records": 0, "uncertain": 0, "emergencies": 0}
    arrange = _sheet_order if suffix == ".xlsx" else list
    with row_writer(target, arrange, headers.heading(headers.PREDICT)) as write:
        for row in stream(model, records, top_k, partial(flat, top_k) if flat else _packed_json_row, spread):
            write(row if flat else row | {"predictions": orjson.Fragment(row["predictions"])})
            counts["records"] += 1
            counts["uncertain"] += row["uncertain"]
            counts["emergencies"] += row["emergency"]
    return counts
