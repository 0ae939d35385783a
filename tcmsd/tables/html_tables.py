"""What hospital systems export under the name .xls: an HTML page, a web archive, or Excel 2003's XML.

The standard library parses it. A library that builds a tree would mend a cut-off file in silence, and would
not bound the merged cells.
"""

import email
import io
import re
from collections.abc import Iterable
from html.parser import HTMLParser
from typing import BinaryIO, TextIO

from tcmsd.tables.decoding import BAD_BYTE, open_text
from tcmsd.tables.grids import (
    HIDDEN,
    MAX_COLUMNS,
    ROWS_SEARCHED_FOR_HEADER,
    STRUCK,
    GridRow,
    KnownNames,
    find_header,
)
from tcmsd.tables.sources import Origin, undecodable
from tcmsd.tables.workbooks import choose_sheet

# Spans make cells that take no room in the file.
_MAX_SPANNED_CELLS = 2_000_000
_TAGS = (
    "html|head|body|meta|link|title|style|script|xml|form|input|table|caption|colgroup|col|thead|tbody|tfoot|tr"
    "|td|th|br|hr|p|div|span|font|a|b|i|u|s|em|strong|strike|del|ins|sup|sub|small|big|center|nobr|pre|img|ul|ol"
    "|li|h[1-6]|label|section|ruby|rt|workbook|worksheet|row|cell|data|column|namedcell|[a-z]{1,4}:[a-z]+"
)
_ATTRIBUTE = r"""\s+[a-z][a-z\d:_.-]*(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?"""
# Exports do not escape their cells, so the < of "E<A，今晨胸痛" must not open a tag.
_NOT_A_TAG = re.compile(
    rf"<(?!/?(?:{_TAGS})(?:{_ATTRIBUTE})*+\s*/?>|/[a-z]+>|!--|!doctype|!\[(?:if|endif|cdata)|\?xml|\?mso)",
    re.IGNORECASE,
)
MARKUP = re.compile(
    r"\s*<(!doctype|!--|\?xml|html|head|body|meta|table|style|div|title|form|link|center|h[1-6]>|p>)",
    re.IGNORECASE,
)


class _Tables(HTMLParser):
    def __init__(self, origin: Origin) -> None:
        super().__init__()
        self.origin = origin
        self.tables: dict[str, list[GridRow]] = {}
        self.rows: list[GridRow] = []
        self.cell: list[str] | None = None
        self.span = (1, 1)
        self.from_above: dict[int, tuple[int, str]] = {}  # column -> last row, text
        self.spanned = 0
        self.name = ""
        self.is_html = True
        self.remarks: list[tuple[str, list[str]]] = []  # a warning, and the cells of its row

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        def number(name: str) -> int:
            value = dict(attrs).get(name) or ""
            return int(value) if re.fullmatch("[0-9]{1,7}", value) else 0

        if tag == "worksheet":
            self.name, self.is_html = dict(attrs).get("ss:name") or "", False
        elif tag == "table":
            self._end_cell()
            self.rows, self.from_above = [], {}
            self.tables[self.name or f"Table{len(self.tables) + 1}"] = self.rows
        elif tag in ("tr", "row"):
            self._end_cell()
            self.rows.append((len(self.rows) + 1, []))
            self._fill_from_above()
        elif tag in ("td", "th", "cell") and self.rows:
            self._end_cell()
            self._pad(number("ss:index") - 1 - len(self.rows[-1][1]))
            self.cell = []
            self.span = (
                number("colspan") or number("ss:mergeacross") + 1,
                number("rowspan") or number("ss:mergedown") + 1,
            )
        elif tag in ("br", "p", "div") and self.cell is not None:
            self.cell.append("\n")
        looks = " ".join(f"{name}={value}" for name, value in attrs).lower().replace(" ", "")
        is_hidden = re.search("display:none|(?:^|ss:)hidden=[^0]", looks)
        if tag in ("tr", "row") and is_hidden:
            self.remarks.append((HIDDEN, self.rows[-1][1]))
        is_struck = tag in ("s", "strike", "del") or "line-through" in looks
        if self.cell is not None and (is_struck or (is_hidden and tag != "td")):
            self.remarks.append((STRUCK, self.rows[-1][1]))

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "cell", "data", "tr", "row", "table"):
            self._end_cell()

    def handle_data(self, data: str) -> None:
        if self.cell is not None:
            self.cell.append(re.sub(r"\s*\n\s*", "\n", data) if self.is_html else data)

    def _end_cell(self) -> None:
        if self.cell is None:
            return
        number, cells = self.rows[-1]
        text, self.cell = "".join(self.cell).strip(), None
        across, down = self.span
        if down > 1:
            self.from_above[len(cells)] = (number + down - 1, text)
        cells.append(text)
        self._pad(across - 1)
        self._fill_from_above()

    def _fill_from_above(self) -> None:
        number, cells = self.rows[-1]
        while (above := self.from_above.get(len(cells))) and above[0] >= number:
            self._pad(1, above[1])

    def _pad(self, count: int, text: str = "") -> None:
        self.spanned += max(count, 0)
        if count > MAX_COLUMNS or self.spanned > _MAX_SPANNED_CELLS:
            raise self.origin.failure(
                "{name} is over the limit of {most:,} columns or {max_spanned_cells:,} "
                "merged cells; save it as CSV.",
                most=MAX_COLUMNS,
                max_spanned_cells=_MAX_SPANNED_CELLS,
            )
        self.rows[-1][1].extend([text] * count)


def web_archive_grid(stream: BinaryIO, origin: Origin, known: KnownNames) -> list[GridRow]:
    """The grid of cells in an MHTML file, in which each sheet is a page of its own."""
    parts = email.message_from_bytes(stream.read().removeprefix(b"\xef\xbb\xbf").lstrip()).walk()
    pages = [part.get_payload(decode=True) for part in parts if part.get_content_type() == "text/html"]
    texts = (open_text(io.BytesIO(page), origin) for page in pages if isinstance(page, bytes))
    return markup_grid(texts, origin, known)


def markup_grid(pages: Iterable[TextIO], origin: Origin, known: KnownNames) -> list[GridRow]:
    parser = _Tables(origin)
    for page in pages:
        earlier = len(parser.tables)
        _parse(page.read(), parser, origin)
        if parser.is_html and origin.options.sheet is None:
            _join_printed_pages(parser.tables, list(parser.tables)[earlier:], known)
    if not parser.tables:
        raise origin.failure("{name} is a web page with no table; open it in Excel and save it as .xlsx.")
    grid = parser.tables.get(choose_sheet(parser.tables, origin, known), [])
    numbers = {id(cells): number for number, cells in grid}
    for message, cells in parser.remarks:
        if id(cells) in numbers:
            origin.remark(message, numbers[id(cells)])
    return grid


def _join_printed_pages(tables: dict[str, list[GridRow]], names: list[str], known: KnownNames) -> None:
    """Merge the tables that have the same header, since a report has one for each printed page."""
    by_header: dict[tuple[str, ...], list[GridRow]] = {}
    for name in names:
        start = [cells for _, cells in tables[name][:ROWS_SEARCHED_FOR_HEADER]]
        if start and (header := find_header(start, known)).known > 1:
            first = by_header.setdefault(tuple(header.names), tables[name])
            if first is not tables[name]:
                first += enumerate([cells for _, cells in tables[name][header.end :]], len(first) + 1)
                tables[name] = []


def _parse(page: str, parser: _Tables, origin: Origin) -> None:
    if BAD_BYTE in page:
        raise origin.failure(
            "{name} {undecodable}; open it in Excel and save it as .xlsx.", undecodable=undecodable()
        )
    is_xml = "<Workbook" in page[:10_000]
    try:
        parser.feed(page if is_xml else _NOT_A_TAG.sub("&lt;", page))
    except AssertionError as error:  # how HTMLParser refuses a declaration
        raise origin.failure("{name} is damaged HTML; open it in Excel and save it as .xlsx.") from error
    if parser.cell is not None:
        raise origin.failure("{name} is cut off in the middle of a cell; export it again.")
