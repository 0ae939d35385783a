"""Rows as JSON Lines, JSON, CSV, TSV or a workbook."""

import csv
import io
import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import orjson

from tcmsd.tables.cells import AS_STORED, Heading, Missing, cell_text, header_of, protect
from tcmsd.tables.targets import Target, check_suffix, opened, waiting_file

Write = Callable[[Mapping[str, Any]], object]
Arrange = Callable[[list[str]], list[str]]  # puts a table's columns in order, once all are known


def _other_value(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    return value.tolist() if hasattr(value, "tolist") else str(value)


def _json_line(row: Mapping[str, Any]) -> bytes:
    try:
        return orjson.dumps(row, _other_value, orjson.OPT_APPEND_NEWLINE | orjson.OPT_NON_STR_KEYS)
    except orjson.JSONEncodeError:  # a huge integer, or half of a character
        return (json.dumps(row, ensure_ascii=False, default=_other_value) + "\n").encode(errors="replace")


@contextmanager
def table_writer(
    target: Target, arrange: Arrange = list, heading: Heading = AS_STORED, *, missing: Missing
) -> Iterator[Write]:
    """Yield `write(row)`. A file appears, whole, only if the block succeeds. An emergency's row is red."""
    suffix = check_suffix(target)
    if suffix == ".xlsx":
        from tcmsd.tables.xlsx_writer import RED, workbook_writer

        with workbook_writer(target) as book:
            sheet = book.sheet(heading.title, heading=heading, missing=missing)
            yield lambda row: sheet.write(row, row_colour=RED if row.get("emergency") is True else "")
            sheet.columns = arrange(sheet.columns)
        return
    with opened(target) as (stream, scratch), waiting_file(scratch) as waiting:
        if suffix == ".jsonl":
            yield lambda row: stream.write(_json_line(row))
            return
        names: dict[str, Any] = {}

        def write(row: Mapping[str, Any]) -> None:
            names.update(row)
            waiting.write(_json_line(row))

        yield write
        waiting.seek(0)
        if suffix == ".json":
            stream.write(b"[")
            stream.writelines((b",\n" if at else b"\n") + line.rstrip() for at, line in enumerate(waiting))
            stream.write(b"\n]\n")
            return
        columns = arrange(list(names))
        text = io.TextIOWrapper(stream, encoding="utf-8-sig", errors="replace", newline="")  # type: ignore[type-var]
        writer = csv.writer(text, delimiter="\t" if suffix == ".tsv" else ",")
        writer.writerow(protect(heading.name(header_of(name))) for name in columns)
        for row in map(json.loads, waiting):
            writer.writerow(map(_delimited_cell, heading.cells(row, columns, missing)))
        text.detach()


def _delimited_cell(cell: Any) -> str:
    return cell_text(cell) if isinstance(cell, int | float) else protect(cell_text(cell))
