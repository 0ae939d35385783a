"""CSV and TSV, and text divided by semicolons or bars."""

import csv
import io
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import TextIO

from tcmsd.language import marked, tr
from tcmsd.tables.cells import unprotect
from tcmsd.tables.decoding import BAD_BYTE, numbered_lines
from tcmsd.tables.grids import ROWS_SEARCHED_FOR_HEADER, GridRow, KnownNames, find_header, is_blank
from tcmsd.tables.sources import MAX_LINE_CHARACTERS, Origin, too_long, undecodable

_DELIMITERS = ",\t;|"
_DECLARED = re.compile(r'"?sep=(.)"?[\r\n]')  # Excel's first line
_STRAY_QUOTES = marked(
    "{name} has a stray quote in {rows}; the lines between two such quotes are read as records of their own, "
    "so check them."
)


def delimited_grid(text: TextIO, start: str, origin: Origin, known: KnownNames) -> Iterator[GridRow]:
    lines = numbered_lines(text, origin)
    if (declared := _DECLARED.match(start)) and declared[1] in _DELIMITERS:
        delimiter = declared[1]
        next(lines)
    else:
        delimiter = max(_DELIMITERS, key=lambda candidate: _delimiter_score(start, candidate, known))
    first_line = start.lstrip().partition("\n")[0]
    spaced = 0 < first_line.count(delimiter) == first_line.count(delimiter + " ")

    taken: list[tuple[int, str]] = []  # the lines of the row that is being parsed
    returned: deque[tuple[int, str]] = deque()

    def feed() -> Iterator[str]:
        while line := returned.popleft() if returned else next(lines, None):
            taken.append(line)
            if len(taken) % 100 == 0 and sum(len(part) for _, part in taken) > MAX_LINE_CHARACTERS:
                raise csv.Error("limit")
            yield line[1]

    width = 0
    while True:
        try:
            for cells in csv.reader(feed(), delimiter=delimiter, strict=True, skipinitialspace=spaced):
                number, raw = taken[0][0], "".join([line for _, line in taken])
                if len(taken) > 1 and BAD_BYTE not in raw and _are_whole_rows(taken, delimiter, width):
                    origin.remark(_STRAY_QUOTES, number, taken[-1][0])
                    yield from ((at, line.rstrip("\r\n").split(delimiter)) for at, line in taken)
                    taken.clear()
                    continue
                taken.clear()
                width = len(cells) if len(cells) * 2 > width else width
                if BAD_BYTE in raw:
                    origin.reject(number, undecodable())
                else:
                    yield number, list(map(unprotect, cells)) if "'" in raw or '="' in raw else cells
            return
        except csv.Error as error:
            # An open quote swallows the lines after it, which may be sound.
            (number, raw), *rest = taken
            returned.extendleft(reversed(rest))
            taken.clear()
            cells = raw.rstrip("\r\n").split(delimiter)
            if delimiter == "\t" and len(cells) == width and BAD_BYTE not in raw:
                yield number, cells  # databases write tab-separated text with no quoting
            elif "limit" in str(error):
                origin.reject(
                    number, too_long() + (tr(", or has a quote that is never closed") if rest else "")
                )
            else:
                origin.reject(number, tr("has a quote that is misplaced or never closed"))


def _are_whole_rows(lines: list[tuple[int, str]], delimiter: str, width: int) -> bool:
    """Whether the lines that were parsed as one row are each as wide as the table."""
    widths = [line.count(delimiter) + 1 for _, line in lines if line.strip()]
    return width > 1 and len(widths) + width > 4 and widths.count(width) > 0.8 * len(widths)


def _delimiter_score(start: str, delimiter: str, known: KnownNames) -> tuple[int, bool, float]:
    """How well a delimiter explains the start of a file: known names, then rows as wide as the header."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        for cells in csv.reader(io.StringIO(start, newline=""), delimiter=delimiter):
            if not is_blank(cells):
                rows.append(cells)
            if len(rows) == ROWS_SEARCHED_FOR_HEADER:
                break
    if not rows:
        return 0, False, 0.0
    header = find_header(rows, known)
    width, body = len(header.names), rows[max(header.end - 1, 0) :]
    return header.known, width > 1, sum(len(row) == width for row in body) / len(body)
