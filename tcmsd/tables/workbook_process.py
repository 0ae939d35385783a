"""A script: a workbook on standard input, and its cells as JSON on standard output.

calamine allocates whatever a damaged or sparse sheet asks for, and a failed allocation ends the process,
beyond the reach of `except`. So it has a process of its own. This imports nothing of tcmsd, to start fast.
"""

import datetime
import io
import sys
from contextlib import suppress
from typing import Any

import orjson
from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum


def _limit_memory(size: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would hold patients' text
            resource.setrlimit(resource.RLIMIT_DATA, (size, size))


def _plain(cell: Any) -> Any:
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 2**63:
        return int(cell)
    return str(cell) if isinstance(cell, datetime.date | datetime.time | datetime.timedelta) else cell


def _grid(sheet: CalamineSheet) -> list[tuple[int, list[Any]]]:
    if sheet.start is None:
        return []
    first_row, first_column = sheet.start
    rows = sheet.to_python()
    # A cell merged downwards, such as a patient's number beside several visits, belongs to each row.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        top, left = top - first_row, left - first_column
        if 0 <= top < len(rows) and 0 <= left < sheet.width:
            for row in rows[top + 1 : bottom - first_row + 1]:
                if row[left] == "":
                    row[left] = rows[top][left]
    grid = []
    for number, row in enumerate(rows, first_row + 1):
        if row.count("") < len(row):
            while row[-1] == "":
                row.pop()
            grid.append((number, list(map(_plain, row))))
    return grid


def main() -> None:
    _limit_memory(int(sys.argv[1]))
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    except PasswordError:
        sys.exit("password")
    sheets = [
        (sheet.name, sheet.visible == SheetVisibleEnum.Visible, _grid(workbook.get_sheet_by_name(sheet.name)))
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet
    ]
    sys.stdout.buffer.write(orjson.dumps(sheets))


if __name__ == "__main__":
    main()
