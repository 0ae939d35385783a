"""Any table or JSON file as rows. The content decides the format, not the name."""

import re
from collections.abc import Iterator
from typing import BinaryIO

from tcmsd.language import marked, tr
from tcmsd.tables.decoding import open_text
from tcmsd.tables.delimited import delimited_grid
from tcmsd.tables.grids import KnownNames, Row, named_rows, without_errors
from tcmsd.tables.html_tables import MARKUP, markup_grid, web_archive_grid
from tcmsd.tables.json_rows import json_rows, looks_like_json
from tcmsd.tables.sources import Origin, Source, open_source, peek
from tcmsd.tables.workbooks import XLS_MARK, ZIP_MARK, workbook_grid

_START_CHARACTERS = 1 << 16
_WEB_ARCHIVE = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:(?:[\w-]+:|[ \t]).*\n){0,20}MIME-Version:", re.IGNORECASE)
_NOT_TABLES = {  # how each begins
    marked("a PDF"): (b"%PDF",),
    marked("a document"): (b"{\\rtf",),
    marked("a picture"): (b"\x89PNG", b"\xff\xd8\xff"),
    marked("an archive"): (b"Rar!", b"7z\xbc\xaf", b"\xfd7zXZ", b"BZh9"),
    marked("a Parquet file"): (b"PAR1",),
    marked("a database"): (b"SQLite format",),
}


def read_table(source: Source, origin: Origin, known: KnownNames) -> Iterator[Row]:
    """The rows of a path, of "-" or of bytes, each with its line or row number. No row at all is an error."""
    with open_source(source, origin) as stream:
        if not peek(stream, 1):
            raise origin.failure("{name} is empty; export the records again.")
        rows = without_errors(_rows(stream, origin, known), origin)
        if (first := next(rows, None)) is None:
            raise origin.failure("{name} has no records, at most a header; export it again with its rows.")
        yield first
        yield from rows


def _rows(stream: BinaryIO, origin: Origin, known: KnownNames) -> Iterator[Row]:
    mark = peek(stream, _START_CHARACTERS)
    for kind, beginnings in _NOT_TABLES.items():
        if mark.startswith(beginnings):
            raise origin.failure(
                "{name} is {kind}, not a table; export the records as .xlsx, CSV or JSON.", kind=tr(kind)
            )
    if mark.startswith((ZIP_MARK, XLS_MARK)):
        yield from named_rows(workbook_grid(stream.read(), origin, known), origin, known)
        return
    if _WEB_ARCHIVE.match(mark):
        yield from named_rows(web_archive_grid(stream, origin, known), origin, known)
        return
    with open_text(stream, origin) as text:
        start = text.read(_START_CHARACTERS).lstrip("\ufeff")
        text.seek(0)
        if MARKUP.match(start):
            yield from named_rows(markup_grid([text], origin, known), origin, known)
        elif looks_like_json(start) or origin.name.lower().removesuffix(".gz").endswith((".json", ".jsonl")):
            yield from json_rows(text, start, origin)
        else:
            yield from named_rows(delimited_grid(text, start, origin, known), origin, known, delimited=True)
