"""Any table or JSON file as rows. The content decides the format, not the name."""

from collections.abc import Collection, Iterator
from typing import BinaryIO

from tcmsd.errors import TcmsdError
from tcmsd.records.columns import check_choices
from tcmsd.records.names import name_key, role_of
from tcmsd.tables.decoding import open_text
from tcmsd.tables.delimited import delimited_grid
from tcmsd.tables.grids import Known, Row, named_rows
from tcmsd.tables.html_tables import looks_like_markup, markup_grids
from tcmsd.tables.json_rows import json_rows, looks_like_json
from tcmsd.tables.options import DEFAULT_OPTIONS, ReadOptions
from tcmsd.tables.sources import Origin, Source, open_source, peek
from tcmsd.tables.workbooks import XLS_MARK, ZIP_MARK, choose_sheet, workbook_grid

_START_CHARACTERS = 1 << 16
_NOT_TABLES = {
    b"%PDF": "a PDF",
    b"{\\rtf": "a document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"Rar!": "an archive",
    b"7z\xbc\xaf": "an archive",
    b"\xfd7zXZ": "an archive",
    b"BZh9": "an archive",
    b"PAR1": "a Parquet file",
    b"SQLite format": "a database",
}


def read_rows(
    source: Source, options: ReadOptions = DEFAULT_OPTIONS, *, expected: Collection[str] = ()
) -> Iterator[Row]:
    """The rows of a path, of "-" or of bytes, each with its line or row number. A file with none is an error.

    `expected` are column names, beside those of records, by which the header and the sheet are recognised.
    """
    return rows_of(source, Origin.of(source, options), expected)


def rows_of(source: Source, origin: Origin, expected: Collection[str] = ()) -> Iterator[Row]:
    chosen = (name for names in check_choices(origin.options.columns).values() for name in names)
    keys = {name_key(name) for name in (*expected, *chosen)}

    def known(name: str) -> bool:
        return role_of(name) is not None or name_key(name) in keys

    with open_source(source, origin) as stream:
        if not peek(stream, 1):
            raise TcmsdError(f"{origin.name} is empty; export the records again.")
        rows = _rows(stream, origin, known)
        if (first := next(rows, None)) is None:
            raise TcmsdError(
                f"{origin.name} has no records, at most a header; export it again with its rows."
            )
        yield first
        yield from rows


def _rows(stream: BinaryIO, origin: Origin, known: Known) -> Iterator[Row]:
    mark = peek(stream, 16)
    for start_of_kind, kind in _NOT_TABLES.items():
        if mark.startswith(start_of_kind):
            raise TcmsdError(
                f"{origin.name} is {kind}, not a table; export the records as .xlsx, CSV or JSON."
            )
    if mark.startswith((ZIP_MARK, XLS_MARK)):
        yield from named_rows(workbook_grid(stream.read(), origin, known), origin, known)
        return
    with open_text(stream, origin) as text:
        start = text.read(_START_CHARACTERS).lstrip("\ufeff")
        text.seek(0)
        if looks_like_markup(start):
            yield from named_rows(choose_sheet(markup_grids(text, origin), origin, known), origin, known)
        elif looks_like_json(start) or origin.name.lower().removesuffix(".gz").endswith((".json", ".jsonl")):
            yield from json_rows(text, start, origin)
        else:
            yield from named_rows(delimited_grid(text, start, origin, known), origin, known, delimited=True)
