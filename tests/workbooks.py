"""What a written workbook holds."""

import csv
import io
import zipfile
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook

from tcmsd.records.writer import write_rows
from tcmsd.tables.targets import InMemory


def sheets_of(content):
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    grids = {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names
    }
    return {name: [dict(zip(grid[0], row, strict=True)) for row in grid[1:]] for name, grid in grids.items()}


def coloured_cells(content, colour, sheet=1):
    """The addresses, such as B2, of the cells with this fill."""
    archive = zipfile.ZipFile(io.BytesIO(content))
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    fills = [colour[1:] in ElementTree.tostring(fill, "unicode") for fill in styles.find("{*}fills")]
    wanted = [fills[int(style.get("fillId"))] for style in styles.find("{*}cellXfs")]
    cells = ElementTree.fromstring(archive.read(f"xl/worksheets/sheet{sheet}.xml")).findall(".//{*}c")
    return {cell.get("r") for cell in cells if wanted[int(cell.get("s", 0))]}


def rows_to_bytes(rows, suffix):
    table = InMemory(suffix)
    write_rows(table, rows)
    return table.stream.getvalue()


def edit_workbook(path, old, new):
    """Change a text, and save the workbook again as a spreadsheet program does."""
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(old.encode() in part for part in parts.values())
    with zipfile.ZipFile(path, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part.replace(old.encode(), new.encode(), 1))


def csv_bytes(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()
