"""Rows as an Excel workbook. XlsxWriter would cut what does not fit, so the limits are checked here."""

import io
import tempfile
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from itertools import chain
from pathlib import Path
from typing import IO, Any

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from tcmsd.errors import TcmsdError
from tcmsd.tables.cells import cell_text
from tcmsd.tables.grids import MAX_COLUMNS

MAX_ROWS = 1_048_576
MAX_CELL_CHARACTERS = 32_767
_LARGEST_EXACT_NUMBER = 10**15
_REMEDY = "write .csv or .jsonl instead."


def write_xlsx(stream: IO[bytes], names: list[str], table: Iterable[list[Any]], scratch: Path | None) -> None:
    """With no `scratch` folder, everything stays in memory."""
    if len(names) > MAX_COLUMNS:
        raise TcmsdError(f"An Excel sheet holds at most {MAX_COLUMNS:,} columns; {_REMEDY}")
    packed = io.BytesIO()
    with tempfile.TemporaryDirectory(prefix=".xlsx-", dir=scratch) if scratch else nullcontext() as folder:
        workbook = Workbook(
            packed, {"constant_memory": True, "tmpdir": folder} if folder else {"in_memory": True}
        )
        sheet = workbook.add_worksheet()
        try:
            sheet.freeze_panes(1, 0)
            sheet.set_column(0, max(len(names) - 1, 0), 18)
            sheet.set_row(0, None, workbook.add_format({"bold": True}))
            for row, cells in enumerate(chain([names], table)):
                if row == MAX_ROWS:
                    raise TcmsdError(f"An Excel sheet holds at most {MAX_ROWS:,} rows; {_REMEDY}")
                for column, cell in enumerate(cells):
                    _write_cell(sheet, row, column, cell, names[column])
            workbook.close()
        except FileCreateError as error:
            raise error.args[0] from None  # the OSError that it wraps
        finally:
            if folder:
                with suppress(OSError):
                    sheet.row_data_fh.close()  # Windows cannot remove a folder with an open file
    stream.write(packed.getbuffer())


def _write_cell(sheet: Any, row: int, column: int, cell: Any, name: str) -> None:
    if type(cell) in (int, float) and abs(cell) < _LARGEST_EXACT_NUMBER:
        sheet.write_number(row, column, cell)
        return
    text = cell_text(cell)
    if len(text.encode("utf-16-le", "replace")) > 2 * MAX_CELL_CHARACTERS:
        raise TcmsdError(
            f"An Excel cell holds at most {MAX_CELL_CHARACTERS:,} characters, and {name} in record {row} "
            f"has more; {_REMEDY}"
        )
    if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would take this for its own XML
        sheet.write_rich_string(row, column, text[0], text[1], text[2:])
    elif text:
        sheet.write_string(row, column, text)
