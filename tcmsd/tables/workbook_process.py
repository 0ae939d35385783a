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
from dataclasses import dataclass, field
from typing import Any
from xml.etree import ElementTree

import orjson
from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

_EXACT_BELOW = 10**15  # Excel keeps 15 digits
# A number format that pads with zeros, perhaps among fixed characters: 00000000, "ZY"000000, 0000\-000.
_PADDING = re.compile(r'(?=.*00)(?:0|"[^"]*"|\\.|-)+(?:_.)?')


@dataclass
class _Looks:
    """What calamine omits of a sheet: error cells, hidden or struck rows, zero padding. Rows count from 1."""

    without_value: set[int] = field(default_factory=set)  # an error, or a formula never worked out
    hidden: set[int] = field(default_factory=set)
    struck: set[int] = field(default_factory=set)
    paddings: dict[tuple[int, int], str] = field(default_factory=dict)  # by row, and column from 0


def _limit_memory(size: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would hold patients' text
            resource.setrlimit(resource.RLIMIT_DATA, (size, size))


def _plain(cell: Any) -> Any:
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < _EXACT_BELOW:
        return int(cell)
    if isinstance(cell, datetime.date | datetime.time):
        return [str(cell)]  # JSON has no dates, so a list marks one
    return str(cell) if isinstance(cell, datetime.timedelta) else cell


def _padded(number: int, padding: str) -> str:
    parts = re.findall(r'"[^"]*"|\\.|_.|.', padding)
    digits = list(str(number).zfill(parts.count("0")))
    extra = len(digits) - parts.count("0")
    digits[: extra + 1] = ["".join(digits[: extra + 1])]
    return "".join(digits.pop(0) if part == "0" else re.sub(r'^\\|"|^_.', "", part) for part in parts)


def _grid(sheet: CalamineSheet, looks: _Looks) -> list[tuple[int, list[Any]]]:
    if sheet.start is None:
        return []
    first_row, first_column = sheet.start
    rows: list[list[Any]] = sheet.to_python()
    for (number, column), padding in looks.paddings.items():
        top, left = number - 1 - first_row, column - first_column
        is_inside = 0 <= top < len(rows) and 0 <= left < sheet.width
        if is_inside and type(value := _plain(rows[top][left])) is int and value >= 0:
            rows[top][left] = _padded(value, padding)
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


def _is_struck(element: ElementTree.Element) -> bool:
    return any(one.get("val") not in ("0", "false") for one in element.iterfind(".//{*}strike"))


def _xlsx_styles(archive: zipfile.ZipFile) -> tuple[dict[str, str], set[str], set[str]]:
    """The styles that pad with zeros, those that strike out, and the shared texts that are struck out."""

    def part(name: str) -> bytes:
        return archive.read(name) if name in archive.namelist() else b"<none/>"

    root, texts = ElementTree.fromstring(part("xl/styles.xml")), part("xl/sharedStrings.xml")
    codes = {one.get("numFmtId"): one.get("formatCode", "") for one in root.iterfind("{*}numFmts/*")}
    fonts = {str(at) for at, font in enumerate(root.iterfind("{*}fonts/*")) if _is_struck(font)}
    styles = {str(at): style for at, style in enumerate(root.iterfind("{*}cellXfs/*"))}
    formats = {at: codes.get(style.get("numFmtId"), "").partition(";")[0] for at, style in styles.items()}
    shared = ElementTree.fromstring(texts if b"strike" in texts else b"<none/>")
    return (
        {at: code for at, code in formats.items() if _PADDING.fullmatch(code)},
        {at for at, style in styles.items() if style.get("fontId") in fonts},
        {str(at) for at, text in enumerate(shared) if _is_struck(text)},
    )


def _xlsx_looks(content: bytes) -> Iterator[tuple[str, _Looks]]:
    archive = zipfile.ZipFile(io.BytesIO(content))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {link.get("Id"): posixpath.join("/xl", link.attrib["Target"])[1:] for link in links}
    paddings, struck_styles, struck_texts = styles = _xlsx_styles(archive)
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        xml = archive.read(next(paths[link] for key, link in sheet.items() if key.endswith("}id")))
        if not any(styles) and not re.search(rb"""t=["']e["']|[<:]f[ >/]|strike|hidden=["'][1t]""", xml):
            continue
        from xlsxwriter.utility import xl_cell_to_rowcol

        looks, number = _Looks(), 0
        for _, row in ElementTree.iterparse(io.BytesIO(xml)):
            if not row.tag.endswith("}row"):
                continue
            number, column = int(row.get("r", number + 1)), -1
            if row.get("hidden") in ("1", "true"):
                looks.hidden.add(number)
            for cell in row:
                column = xl_cell_to_rowcol(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
                if _lacks_value(cell):
                    looks.without_value.add(number)
                if cell.get("s") in paddings:
                    looks.paddings[number, column] = paddings[cell.attrib["s"]]
                is_shared = cell.get("t") == "s" and cell.findtext("{*}v") in struck_texts
                if len(cell) and (cell.get("s") in struck_styles or is_shared or _is_struck(cell)):
                    looks.struck.add(number)
            row.clear()
        yield sheet.attrib["name"], looks


def _lacks_value(cell: ElementTree.Element) -> bool:
    stored = cell.findtext("{*}v")
    has_result = stored or (stored == "" and cell.get("t") == "str") or cell.get("t") == "inlineStr"
    return cell.get("t") == "e" or (cell.find("{*}f") is not None and not has_result)


def _xls_looks(content: bytes) -> Iterator[tuple[str, _Looks]]:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=content, logfile=io.StringIO(), ragged_rows=True, formatting_info=True
    )
    for sheet in book:
        looks = _Looks(hidden={row + 1 for row, info in sheet.rowinfo_map.items() if info.hidden})
        for row in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(row)):
                style = book.xf_list[cell.xf_index]
                runs = sheet.rich_text_runlist_map.get((row, column), ())
                fonts = [style.font_index, *(font for _, font in runs)]
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    looks.without_value.add(row + 1)
                if cell.value != "" and any(book.font_list[font].struck_out for font in fonts):
                    looks.struck.add(row + 1)
                if _PADDING.fullmatch(code := book.format_map[style.format_key].format_str or ""):
                    looks.paddings[row + 1, column] = code
        yield sheet.name, looks


def main() -> None:
    _limit_memory(int(sys.argv[1]))
    content = sys.stdin.buffer.read()
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    except PasswordError:
        sys.exit("password")
    seen: dict[str, _Looks] = {}
    with suppress(Exception):  # calamine reads odder workbooks than these two do, such as .xlsb and .ods
        seen.update((_xlsx_looks if content.startswith(b"PK") else _xls_looks)(content))
    sheets = {}
    has_merges = b"opendocument" not in content[:200]  # calamine knows no merged cells in .ods
    for sheet in workbook.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet:
            looks = seen.get(sheet.name, _Looks())
            grid = _grid(workbook.get_sheet_by_name(sheet.name, load_merged_cells=has_merges), looks)
            is_visible = sheet.visible == SheetVisibleEnum.Visible
            sheets[sheet.name] = vars(looks) | {"paddings": None, "visible": is_visible, "grid": grid}
    sys.stdout.buffer.write(orjson.dumps(sheets, default=list))


if __name__ == "__main__":
    main()
