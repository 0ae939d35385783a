"""The one writer of rows and records."""

import csv
import io
import json
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from operator import attrgetter
from pathlib import Path
from typing import IO, Any

import orjson

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike, writing
from tcmsd.records.columns import CHOICES_COLUMN, FIELDS, decode_choices, encode_choices, layout_of
from tcmsd.records.names import NORMALIZED_LABEL
from tcmsd.records.record import Record
from tcmsd.tables.cells import cell_text, protect

SUFFIXES = (".jsonl", ".json", ".csv", ".tsv", ".xlsx")

Write = Callable[[Mapping[str, Any]], object]

_field_values = attrgetter(*FIELDS)


def record_row(record: Record) -> dict[str, Any]:
    """The record's columns, with whatever more it takes for them to read back as the same fields."""
    row = dict(record.columns)
    read = layout_of(row).fields(row)
    for field, value in zip(FIELDS, _field_values(record), strict=True):
        if value == read.get(field, "") or (field == "id" and not read.get("id") and value == record.patient):
            continue
        name = NORMALIZED_LABEL if field == "syndrome" and field in read else field
        row = merge_columns(row, {name: value})
        if name == field and field in read:  # other columns claim the field
            row[CHOICES_COLUMN] = encode_choices(decode_choices(row.get(CHOICES_COLUMN)) | {field: [name]})
    return row


def merge_columns(row: Mapping[str, Any], added: Mapping[str, Any]) -> dict[str, Any]:
    """The row with columns added. A different value that was under such a name moves to `original_<name>`."""
    merged = {**row, **added}
    if len(merged) == len(row) + len(added):
        return merged
    for name, value in added.items():
        if name not in row or row[name] == value or cell_text(row[name]) in ("", cell_text(value)):
            continue
        spare = f"original_{name}"
        while spare in merged:
            spare = f"original_{spare}"
        merged[spare] = row[name]
        if choices := decode_choices(merged.get(CHOICES_COLUMN)):
            merged[CHOICES_COLUMN] = encode_choices(
                {field: [spare if one == name else one for one in names] for field, names in choices.items()}
            )
    return merged


def write_records(path: PathLike, records: Iterable[Record]) -> None:
    """Write records as .jsonl, .json, .csv, .tsv or .xlsx, with the columns that they came with."""
    write_rows(path, map(record_row, records))


def write_rows(path: PathLike, rows: Iterable[Mapping[str, Any]]) -> None:
    with row_writer(path) as write:
        for row in rows:
            write(row)


@contextmanager
def row_writer(path: PathLike) -> Iterator[Write]:
    """Yield `write(row)`. The file appears, whole, only if the block succeeds."""
    suffix = check_suffix(path)
    with (
        writing(path) as temporary,
        temporary.open("wb", buffering=1 << 20) as stream,
        _writer(stream, suffix, temporary.parent) as write,
    ):
        yield write


def rows_to_bytes(rows: Iterable[Mapping[str, Any]], suffix: str) -> bytes:
    """The content of a file with this suffix (".xlsx"), made without touching the disk."""
    stream = io.BytesIO()
    with _writer(stream, check_suffix("rows" + suffix), None) as write:
        for row in rows:
            write(row)
    return stream.getvalue()


def check_suffix(path: PathLike) -> str:
    suffix = Path(path).suffix.lower()
    if suffix not in SUFFIXES:
        raise TcmsdError(
            f"Cannot tell which format to write {path} in; end its name in {', '.join(SUFFIXES)}."
        )
    return suffix


def _other_value(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    return value.tolist() if hasattr(value, "tolist") else str(value)


def _json_line(row: Mapping[str, Any]) -> bytes:
    try:
        return orjson.dumps(row, _other_value, orjson.OPT_APPEND_NEWLINE)
    except orjson.JSONEncodeError:  # a huge integer, or half of a character
        return (json.dumps(row, ensure_ascii=False, default=_other_value) + "\n").encode(errors="replace")


@contextmanager
def _writer(stream: IO[bytes], suffix: str, scratch: Path | None) -> Iterator[Write]:
    if suffix == ".jsonl":
        yield lambda row: stream.write(_json_line(row))
        return
    # A table's header depends on its last row too, so the rows wait in a nameless file, or in memory.
    names: dict[str, Any] = {}
    with tempfile.TemporaryFile(dir=scratch) if scratch else io.BytesIO() as waiting:

        def write(row: Mapping[str, Any]) -> None:
            names.update(row)
            waiting.write(_json_line(row))

        yield write
        waiting.seek(0)
        table = (_cells(row, names) for row in map(json.loads, waiting))
        if suffix == ".json":
            _write_array(stream, waiting)
        elif suffix == ".xlsx":
            from tcmsd.tables.xlsx_writer import write_xlsx

            write_xlsx(stream, list(names), table, scratch)
        else:
            _write_delimited(stream, list(names), table, "\t" if suffix == ".tsv" else ",")


def _cells(row: dict[str, Any], names: Mapping[str, Any]) -> list[Any]:
    if NORMALIZED_LABEL in names and NORMALIZED_LABEL not in row:  # an empty cell would erase the row's label
        row[NORMALIZED_LABEL] = layout_of(row).fields(row).get("syndrome")
    return list(map(row.get, names))


def _write_array(stream: IO[bytes], lines: Iterable[bytes]) -> None:
    stream.write(b"[")
    for position, line in enumerate(lines):
        stream.write((b",\n" if position else b"\n") + line.rstrip())
    stream.write(b"\n]\n")


def _write_delimited(stream: IO[bytes], names: list[str], table: Iterable[list[Any]], delimiter: str) -> None:
    text = io.TextIOWrapper(stream, encoding="utf-8-sig", errors="replace", newline="")  # type: ignore[type-var]
    writer = csv.writer(text, delimiter=delimiter)
    writer.writerow(map(protect, names))
    for cells in table:
        writer.writerow(
            cell_text(cell) if isinstance(cell, int | float) else protect(cell_text(cell)) for cell in cells
        )
    text.detach()
