"""Records as a Python program gives them: `Record`s, texts, dicts, or a pandas or Polars table."""

import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, Literal

from tcmsd.errors import TcmsdError
from tcmsd.language import tr
from tcmsd.records.names import role_of
from tcmsd.records.reader import records_of, requiring
from tcmsd.records.record import Record
from tcmsd.records.template import with_template
from tcmsd.tables.frames import column_rows, frame_rows, is_frame, plain_cell, plain_rows
from tcmsd.tables.options import DEFAULT_OPTIONS
from tcmsd.tables.sources import Origin

Records = str | Record | Mapping[str, Any] | Iterable[Any]  # a table counts as an iterable

FILE_SUFFIXES = (".jsonl", ".json", ".csv", ".tsv", ".xlsx", ".xls", ".gz")


def as_records(
    given: Records,
    *needs: Literal["text", "syndrome"],
    text_field: str = "history",
    raw_labels: bool = False,
) -> Iterator[Record]:
    """A record for each item or row, in order. Columns are matched as a file's, and must hold the `needs`.

    A text goes into `text_field`, and a `Record` stays as it is.
    """
    origin = Origin(tr("The table"), DEFAULT_OPTIONS, "row")
    for are_rows, items in groupby(enumerate(_items(given), 1), lambda numbered: _is_row(numbered[1])):
        if are_rows:
            records = with_template(records_of(plain_rows(items, origin), origin, raw_labels, numbered=True))
            yield from requiring(records, *needs, source=origin.name) if needs else records
        else:
            yield from (_record(item, number, text_field) for number, item in items)


def one_record(given: Records, text_field: str = "history") -> Record:
    records = [given] if isinstance(given, str) else given  # a text is never taken for a file's name here
    found = list(as_records(records, "text", text_field=text_field))
    if len(found) != 1:
        raise TcmsdError(
            "One record is needed, and {found:,} were given; pass a text or one row.", found=len(found)
        )
    return found[0]


def _items(given: Any) -> Iterable[Any]:
    if isinstance(given, os.PathLike) or (isinstance(given, str) and given.lower().endswith(FILE_SUFFIXES)):
        raise TcmsdError(
            "{given} looks like a file, not a record; read it with tcmsd.read_records first.", given=given
        )
    if is_frame(given):
        return frame_rows(given)
    if isinstance(given, Mapping) and given and all(isinstance(cells, list) for cells in given.values()):
        return column_rows(given)
    is_one = isinstance(given, str | bytes) or _is_row(given) or not isinstance(given, Iterable)
    return [given] if is_one else given


def _is_row(item: Any) -> bool:
    """Whether an item is a row. A pandas Series is one only if its index has known column names."""
    if hasattr(item, "iloc") and not is_frame(item):
        return any(isinstance(name, str) and role_of(name) for name in item.index)
    return isinstance(item, Mapping)


def _record(item: Any, number: int, text_field: str) -> Record:
    if isinstance(item, Record):
        return item
    text = plain_cell(item)
    if text is not None and not isinstance(text, str):
        raise TcmsdError(
            "Item {number} is of type {name}, which is not a record; "
            "pass texts, dicts, tcmsd.Record objects, or a pandas or Polars table.",
            number=number,
            name=type(item).__name__,
        )
    return Record(id=str(number), **{text_field: text or ""})  # type: ignore[arg-type]
