"""Scoring anyone's predictions: our own `predict --out`, or a table of ids and labels."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from itertools import count, takewhile
from pathlib import Path
from typing import Any

from tcmsd.errors import TcmsdError
from tcmsd.evaluation.result import Evaluation
from tcmsd.labels.secondary import names_in
from tcmsd.models.ranking import Ranking
from tcmsd.records.names import names_of
from tcmsd.records.reader import read_rows
from tcmsd.records.record import Record
from tcmsd.tables.cells import cell_number, field_text
from tcmsd.tables.options import ReadOptions
from tcmsd.text.folding import fold

ID_COLUMNS = names_of("id", "prediction")
ANSWER_COLUMNS = names_of("answer", "prediction")
# In a file of just ids and labels these are the answers. Beside a record's text they would be the gold.
LABEL_COLUMNS = names_of("label", "prediction")


def evaluate_predictions(
    path: Path, records: Sequence[Record], part: str, options: ReadOptions
) -> Evaluation:
    """Score a file of predictions. Rows match records by id, or by order if ids repeat or are missing."""
    by_id: dict[str | None, deque[tuple[Ranking, list[str]]]] = defaultdict(deque)
    # The sheet and the columns that were named are those of --data.
    own = ReadOptions(encoding=options.encoding, skip_bad=options.skip_bad)
    for number, cells in read_rows(path, own, "prediction"):
        row = {fold(name).strip(): value for name, value in cells.items()}
        try:
            ranking = _ranking(row)
        except (KeyError, TypeError, ValueError):
            raise TcmsdError(
                "{path}, row {number}, holds no prediction that can be read; "
                "give each row an `id` and a `prediction`, with an optional `probability` from 0 to 1.",
                path=path,
                number=number,
            ) from None
        key = next((field_text(row[name]) for name in ID_COLUMNS if name in row), None)
        by_id[key].append((ranking, _diagnosis(row, ranking)))

    if list(by_id) == [None] and len(by_id[None]) == len(records):
        answers = list(by_id[None])
    else:
        answers = [_take(by_id[record.id], record, path) for record in records]
    rankings, diagnoses = zip(*answers, strict=True)
    return Evaluation(str(path), part, (), records, list(rankings), diagnoses=diagnoses)


def _take(rows: deque[tuple[Ranking, list[str]]], record: Record, path: Path) -> tuple[Ranking, list[str]]:
    if not rows:
        raise TcmsdError(
            "{path} has no row with the id {id}; give it a row for every record of --data.",
            path=path,
            id=record.id,
        )
    return rows.popleft()


def _diagnosis(row: Mapping[str, Any], ranking: Ranking) -> list[str]:
    """The row's `diagnosis` if it begins with the first answer, and else that answer alone."""
    first = [name for name, _ in ranking[:1]]
    names = names_in(row.get("diagnosis"))
    return names if names[:1] == first or row.get("diagnosis") == [] else first


def _ranking(row: Mapping[str, Any]) -> Ranking:
    if "syndrome_1" in row:
        ranks = takewhile(lambda rank: row.get(f"syndrome_{rank}"), count(1))
        return [_answer(row[f"syndrome_{rank}"], row.get(f"probability_{rank}")) for rank in ranks]
    bare = row.keys() <= {*ID_COLUMNS, *LABEL_COLUMNS, "probability"}
    names = [name for name in (*ANSWER_COLUMNS, *(LABEL_COLUMNS if bare else ())) if name in row]
    if not names:
        raise KeyError("prediction")
    answers = row[names[0]]
    if not isinstance(answers, list):
        return [_answer(answers, row.get("probability"))] if answers else []
    return [
        _answer(item["syndrome"], item.get("probability")) if isinstance(item, dict) else _answer(item, None)
        for item in answers
    ]


def _answer(label: object, probability: Any) -> tuple[str, float | None]:
    number = cell_number(probability)
    if field_text(probability) and (number is None or not 0 <= number <= 1):
        raise ValueError(probability)
    return field_text(label), number
