"""Rows as an Excel workbook. XlsxWriter would cut what does not fit, so the limits are checked here."""

import datetime
import io
import math
import pickle
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from tcmsd.errors import TcmsdError
from tcmsd.files import workbook_seal
from tcmsd.tables.cells import AS_STORED, EXACT_BELOW, DateText, Heading, Missing, cell_text, header_of
from tcmsd.tables.grids import MAX_COLUMNS
from tcmsd.tables.targets import Target, opened, waiting_file

RED, YELLOW = "#FFC7CE", "#FFEB9C"
PERCENT = {"num_format": "0.0%"}
WRAPPED = {"text_wrap": True}

MAX_ROWS = 1_048_576
MAX_CELL_CHARACTERS = 32_767
_FIRST_DATE = "1900-03-01"  # Excel has no dates before 1900, and programs disagree on the days up to this one
_ROWS_MEASURED = 200
_NARROWEST, _WIDEST, _FILTER_BUTTON = 8, 50, 3  # in Latin letters
_HEADER = {"bold": True, "bg_color": "#E7E6E6"}
_TIME_FORMATS = {
    datetime.datetime: "yyyy-mm-dd hh:mm:ss",
    datetime.date: "yyyy-mm-dd",
    datetime.time: "hh:mm:ss",
    datetime.timedelta: "[h]:mm:ss",
}


@dataclass
class Sheet:
    """A sheet whose rows wait in a file until the workbook is written, since any row may add a column."""

    title: str
    columns: list[str]  # it may be rearranged until the workbook is written
    waiting: IO[bytes]
    widths: Mapping[str, float] = field(default_factory=dict)  # other columns fit their first rows
    formats: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # XlsxWriter's properties
    heading: Heading = AS_STORED
    missing: Missing = lambda row, name: None
    choices: Mapping[str, str] = field(default_factory=dict)  # the range of a column's drop-down list
    rows: int = 0

    def write(
        self, row: Mapping[str, Any], colours: Mapping[str, str] | None = None, row_colour: str = ""
    ) -> None:
        """Add a row. `colours` gives the colours of some columns, and `row_colour` that of the rest."""
        if added := row.keys() - self.columns:
            self.columns += [name for name in row if name in added]
        pickle.dump((dict(row), dict(colours or {}), row_colour), self.waiting)
        self.rows += 1

    def table(self) -> Iterator[tuple[list[Any], dict[str, str], str]]:
        """Each row's cells, with its colours."""
        self.waiting.seek(0)
        for _ in range(self.rows):
            row, colours, row_colour = pickle.load(self.waiting)
            yield self.heading.cells(row, self.columns, self.missing), colours, row_colour


@dataclass
class Book:
    """Sheets that may be filled in any order. Each gets a frozen header, filters and widths."""

    files: ExitStack
    scratch: Path | None
    sheets: list[Sheet] = field(default_factory=list)

    def sheet(self, title: str, columns: Sequence[str] = (), **layout: Any) -> Sheet:
        """Add a sheet. `columns` come first, others as rows bring them; `layout` is as in Sheet."""
        waiting = self.files.enter_context(waiting_file(self.scratch))
        self.sheets.append(Sheet(title, list(columns), waiting, **layout))
        return self.sheets[-1]


@contextmanager
def workbook_writer(target: Target) -> Iterator[Book]:
    """Yield a book. A file is written whole or not at all, and in flat memory."""
    with opened(target) as (stream, scratch), ExitStack() as files:
        book = Book(files, scratch)
        yield book
        _write(stream, book.sheets, scratch)


def _write(stream: IO[bytes], sheets: list[Sheet], scratch: Path | None) -> None:
    packed = io.BytesIO()
    storage = {"constant_memory": True, "tmpdir": scratch} if scratch else {"in_memory": True}
    workbook = Workbook(packed, {**storage, "remove_timezone": True, "use_zip64": True})
    try:
        for sheet in sheets:
            _write_sheet(workbook, sheet)
        workbook.close()
    except FileCreateError as error:
        raise error.args[0] from None  # the OSError that it wraps
    finally:
        for worksheet in workbook.worksheets() if scratch else ():
            with suppress(OSError):
                worksheet.row_data_fh.close()  # Windows cannot remove a folder with an open file
    with zipfile.ZipFile(packed, "a") as archive:
        archive.comment = workbook_seal(archive)
    stream.write(packed.getbuffer())


def _write_sheet(workbook: Any, sheet: Sheet) -> None:
    names, table = sheet.columns, sheet.table()
    if len(names) > MAX_COLUMNS or sheet.rows >= MAX_ROWS:
        raise TcmsdError(
            "An Excel sheet holds at most {rows:,} rows and {columns:,} columns; write .csv instead.",
            rows=MAX_ROWS,
            columns=MAX_COLUMNS,
        )

    @cache
    def style(name: str, colour: str, kind: type) -> Any:
        properties = {**sheet.formats.get(name, {}), **({"bg_color": colour} if colour else {})}
        if kind in _TIME_FORMATS:
            properties["num_format"] = _TIME_FORMATS[kind]
        return workbook.add_format(properties) if properties else None

    worksheet, header = workbook.add_worksheet(sheet.title), workbook.add_format(_HEADER)
    worksheet.freeze_panes(1, 0)
    first = list(islice(table, _ROWS_MEASURED))
    for column, name in enumerate(names):
        title = sheet.heading.name(header_of(name))
        width = sheet.widths.get(name) or _width(title, (cells[column] for cells, *_ in first))
        worksheet.set_column(column, column, width)
        if name in sheet.choices:
            offered = {"validate": "list", "source": sheet.choices[name], "show_error": False}
            worksheet.data_validation(1, column, MAX_ROWS - 1, column, offered)
        _write_cell(worksheet, 0, column, title, header, name)
    for row, (cells, colours, row_colour) in enumerate(chain(first, table), 1):
        for column, (name, cell) in enumerate(zip(names, cells, strict=True)):
            colour = colours.get(name, row_colour)
            if cell is not None or colour:  # most of a table of findings is neither
                kind: type = type(value := _storable(cell))
                _write_cell(worksheet, row, column, value, style(name, colour, kind), name)
    if names:
        worksheet.autofilter(0, 0, sheet.rows, len(names) - 1)


def _storable(value: Any) -> Any:
    """A date as a date, if Excel can hold it, and NumPy's values as Python's."""
    if type(value) is DateText:
        value = value.value
    if isinstance(value, datetime.date) and str(value) < _FIRST_DATE:
        return str(value)
    return value.tolist() if hasattr(value, "tolist") else value


def _width(name: str, cells: Iterable[Any]) -> int:
    """A column's width in letters. A Chinese character counts as two, as its bytes in GB18030 do."""
    texts = (name + " " * _FILTER_BUTTON, *map(cell_text, cells))
    lengths = (len(text[:_WIDEST].encode("gb18030", "replace")) for text in texts)
    return min(max(_NARROWEST, *lengths) + 1, _WIDEST)


def _write_cell(worksheet: Any, row: int, column: int, cell: Any, style: Any, name: str) -> None:
    if type(cell) is float and not math.isfinite(cell):
        return
    if type(cell) in (float, bool, *_TIME_FORMATS) or (type(cell) is int and abs(cell) < EXACT_BELOW):
        worksheet.write(row, column, cell, style)
        return
    text = cell_text(cell)
    if len(text.encode("utf-16-le", "replace")) > 2 * MAX_CELL_CHARACTERS:
        raise TcmsdError(
            "An Excel cell holds at most {most:,} characters, and {name} in "
            "record {row} has more; write .csv or .jsonl instead.",
            most=MAX_CELL_CHARACTERS,
            name=name,
            row=row,
        )
    if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would take this for its own XML
        worksheet.write_rich_string(row, column, text[0], text[1], text[2:], *filter(None, [style]))
    elif text:
        worksheet.write_string(row, column, text, style)
    else:
        worksheet.write_blank(row, column, None, style)
