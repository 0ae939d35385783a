"""Rows as JSON Lines, JSON, CSV, TSV or a workbook."""

import csv
import io
import json
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import orjson

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.tables.cells import DateText, cell_text, protect

SUFFIXES = (".jsonl", ".json", ".csv", ".tsv", ".xlsx")
_DATE = "\0date"  # JSON has no dates, so this key marks one while its row waits

Write = Callable[[Mapping[str, Any]], object]
Arrange = Callable[[list[str]], list[str]]  # puts a table's columns in order, once all are known
Heading = Callable[[str], str]  # what a column is called in a table's header


def check_suffix(path: PathLike) -> str:
    suffix = Path(path).suffix.lower()
    if suffix not in SUFFIXES:
        raise TcmsdError(
            "Cannot tell which format to write {path} in; end its name in {suffixes}.",
            path=path,
            suffixes=", ".join(SUFFIXES),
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


def _with_dates_marked(row: Mapping[str, Any]) -> dict[str, Any]:
    return {name: {_DATE: cell} if type(cell) is DateText else cell for name, cell in row.items()}


def _date_if_marked(content: dict[str, Any]) -> Any:
    return DateText(content[_DATE]) if _DATE in content else content


@contextmanager
def table_writer(
    stream: IO[bytes],
    suffix: str,
    scratch: Path | None,
    missing: Callable[[dict[str, Any], str], Any],
    arrange: Arrange = list,
    is_urgent: Callable[[Mapping[str, Any]], bool] = lambda _: False,
    heading: Heading = str,
) -> Iterator[Write]:
    """Yield `write(row)`. `missing(row, name)` gives a table's cell for a column that the row lacks.

    In a workbook, an urgent row is red.
    """
    if suffix == ".jsonl":
        yield lambda row: stream.write(_json_line(row))
        return
    # A table's header depends on its last row too, so the rows wait in a nameless file, or in memory.
    names: dict[str, Any] = {}
    with tempfile.TemporaryFile(dir=scratch) if scratch else io.BytesIO() as waiting:

        def write(row: Mapping[str, Any]) -> None:
            names.update(row)
            waiting.write(_json_line(_with_dates_marked(row) if suffix == ".xlsx" else row))

        yield write
        waiting.seek(0)
        header = arrange(list(names))

        def cells(row: dict[str, Any]) -> list[Any]:
            return [row[name] if name in row else missing(row, name) for name in header]

        if suffix == ".json":
            _write_array(stream, waiting)
        elif suffix == ".xlsx":
            from tcmsd.tables.xlsx_writer import RED, Coloured, write_xlsx

            rows = (json.loads(line, object_hook=_date_if_marked) for line in waiting)
            table = (
                [Coloured(cell, RED) for cell in cells(row)] if is_urgent(row) else cells(row) for row in rows
            )
            write_xlsx(stream, list(map(heading, header)), table, scratch)
        else:
            delimiter = "\t" if suffix == ".tsv" else ","
            _write_delimited(
                stream, list(map(heading, header)), map(cells, map(json.loads, waiting)), delimiter
            )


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
        writer.writerow([cell if cell is None else _delimited_cell(cell) for cell in cells])
    text.detach()


def _delimited_cell(cell: Any) -> str:
    return cell_text(cell) if isinstance(cell, int | float) else protect(cell_text(cell))
