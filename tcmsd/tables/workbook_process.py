"""A script: a workbook on standard input, and its cells as JSON on standard output.

calamine allocates whatever a damaged or sparse sheet asks for, and a failed allocation ends the process,
beyond the reach of `except`. So it has a process of its own. This imports nothing of tcmsd, to start fast.
"""

import datetime
import io
import posixpath
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from xml.etree import ElementTree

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
    if isinstance(cell, datetime.date | datetime.time):
        return [str(cell)]  # JSON has no dates, so a list marks one
    return str(cell) if isinstance(cell, datetime.timedelta) else cell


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


def _xlsx_rows_without_value(content: bytes) -> Iterator[tuple[str, int]]:
    """The sheet and row of each error, and of each formula never worked out. calamine gives both as empty."""
    archive = zipfile.ZipFile(io.BytesIO(content))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {link.get("Id"): posixpath.join("/xl", link.attrib["Target"])[1:] for link in links}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        xml = archive.read(next(paths[link] for key, link in sheet.items() if key.endswith("}id")))
        if not re.search(rb"""t=["']e["']|[<:]f[ >/]""", xml):
            continue
        number = 0
        for _, row in ElementTree.iterparse(io.BytesIO(xml)):
            if row.tag.endswith("}row"):
                number = int(row.get("r", number + 1))
                if any(map(_lacks_value, row)):
                    yield sheet.attrib["name"], number
                row.clear()


def _lacks_value(cell: ElementTree.Element) -> bool:
    stored = cell.findtext("{*}v")
    has_result = stored or (stored == "" and cell.get("t") == "str") or cell.get("t") == "inlineStr"
    return cell.get("t") == "e" or (cell.find("{*}f") is not None and not has_result)


def _xls_rows_without_value(content: bytes) -> Iterator[tuple[str, int]]:
    import xlrd

    for sheet in xlrd.open_workbook(file_contents=content, logfile=io.StringIO(), ragged_rows=True):
        for row in range(sheet.nrows):
            if xlrd.XL_CELL_ERROR in sheet.row_types(row):
                yield sheet.name, row + 1


def main() -> None:
    _limit_memory(int(sys.argv[1]))
    content = sys.stdin.buffer.read()
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    except PasswordError:
        sys.exit("password")
    sheets = [
        (sheet.name, sheet.visible == SheetVisibleEnum.Visible, _grid(workbook.get_sheet_by_name(sheet.name)))
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet
    ]
    without_value: list[tuple[str, int]] = []
    with suppress(Exception):  # calamine reads odder workbooks than these two do, such as .xlsb and .ods
        search = _xlsx_rows_without_value if content.startswith(b"PK") else _xls_rows_without_value
        without_value += search(content)
    sys.stdout.buffer.write(orjson.dumps([sheets, without_value]))


if __name__ == "__main__":
    main()
