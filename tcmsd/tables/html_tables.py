"""What hospital systems export under the name .xls: an HTML page, or Excel 2003's XML.

The standard library parses it. A library that builds a tree would mend a cut-off file in silence, and would
not bound the merged cells.
"""

import re
from html.parser import HTMLParser
from typing import TextIO

from tcmsd.errors import TcmsdError
from tcmsd.tables.decoding import BAD_BYTE
from tcmsd.tables.grids import MAX_COLUMNS, GridRow
from tcmsd.tables.sources import MAX_LINE_CHARACTERS, Origin, too_long, undecodable

# Spans make cells that take no room in the file.
_MAX_SPANNED_CELLS = 2_000_000


def looks_like_markup(start: str) -> bool:
    return bool(
        re.match(r"\s*<(!doctype|!--|\?xml|html|head|body|meta|table|style|div)", start, re.IGNORECASE)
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
            raise TcmsdError(
                "{name} is over the limit of {max_columns:,} columns or {max_spanned_cells:,} "
                "merged cells; save it as CSV.",
                name=self.origin.name,
                max_columns=MAX_COLUMNS,
                max_spanned_cells=_MAX_SPANNED_CELLS,
            )
        self.rows[-1][1].extend([text] * count)


def markup_grids(text: TextIO, origin: Origin) -> dict[str, list[GridRow]]:
    parser = _Tables(origin)
    try:
        while block := text.read(1 << 16):
            if BAD_BYTE in block:
                raise TcmsdError(
                    "{name} {undecodable}; open it in Excel and save it as .xlsx.",
                    name=origin.name,
                    undecodable=undecodable(),
                )
            parser.feed(block)
            if len(parser.rawdata) + sum(map(len, parser.cell or ())) > MAX_LINE_CHARACTERS:
                raise TcmsdError(
                    "{name}, line {line}, {too_long}; shorten it.",
                    name=origin.name,
                    line=parser.getpos()[0],
                    too_long=too_long(),
                )
    except AssertionError as error:  # how HTMLParser refuses a declaration
        raise TcmsdError(
            "{name} is damaged HTML; open it in Excel and save it as .xlsx.", name=origin.name
        ) from error
    if not parser.tables:
        raise TcmsdError(
            "{name} is a web page with no table; open it in Excel and save it as .xlsx.", name=origin.name
        )
    if parser.cell is not None:
        raise TcmsdError("{name} is cut off in the middle of a cell; export it again.", name=origin.name)
    return parser.tables
