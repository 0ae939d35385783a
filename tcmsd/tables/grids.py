"""From a grid of cells, as a spreadsheet or a CSV file has it, to rows with named columns."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, takewhile, zip_longest
from statistics import median_low
from typing import Any

from tcmsd.language import marked, tr
from tcmsd.notices import warn
from tcmsd.tables.cells import ERRORS, MAX_TEXT_CHARACTERS, Renamed, cell_text, header_of
from tcmsd.tables.furniture import is_furniture
from tcmsd.tables.shifts import is_shifted, usual_shapes
from tcmsd.tables.sources import Origin, too_long

GridRow = tuple[int, list[Any]]  # its number in the file, and its cells
Row = tuple[int, dict[str, Any]]

ROWS_SEARCHED_FOR_HEADER = 30
MAX_COLUMNS = 16_384
_LONGEST_NAME = 100
_UNIT = re.compile(r"[(（\[].{0,12}[)）\]]|[-—]+|岁|天|元|次/分|℃|%|kg|cm|mmHg|years?|必填|选填")
_FIELD_CODE = re.compile("[A-Za-z_]{2,30}")  # a database's own name for a column: ZYH, PAT_NAME
# No column is called so: a number, a date, a sex or a sentence.
_VALUE = re.compile(r"[A-Z]{0,3}[\d\s./:-]{2,}[Xx岁]?|[男女]性?|.*\w[，。；].*", re.DOTALL)
WITHOUT_VALUE = marked(
    "{name} has an error such as #REF!, or a formula with no stored value, in {rows}; "
    "those cells are read as empty, so correct them in Excel."
)
HIDDEN = marked(
    "{name} has hidden or filtered rows, in {rows}; they are read like the others, "
    "so delete them if they do not belong."
)
STRUCK = marked(
    "{name} has hidden or struck-out text in {rows}; it is read like any other, "
    "so delete it if it does not hold."
)
_FURNITURE = marked("{name} has totals, notes or banners in {rows}; they are not records, and are left out.")
_SHORT = marked(
    "{name} has fewer cells than the header in {rows}; the last are read as empty, so check that it is whole."
)


@dataclass(frozen=True)
class KnownNames:
    """The caller's tests of column names, by which the header, the delimiter and the sheet are found."""

    is_known: Callable[[str], bool]
    key: Callable[[str], str]  # the same for all spellings of a name
    is_prefix: Callable[[str], bool]  # whether this name in a header's top row stays in the names below it
    holds_words: Callable[[str], bool]  # whether this column's cell may be all that a record has

    def includes(self, text: str) -> bool:
        return 0 < len(text) < _LONGEST_NAME and self.is_known(text)


@dataclass(frozen=True)
class Header:
    names: list[str]  # empty where a column has no name
    first: int  # positions among the rows that were searched
    end: int
    known: int


def is_blank(cells: Iterable[Any]) -> bool:
    return not any(cell != "" and not (type(cell) is str and cell.isspace()) for cell in cells)


def find_header(rows: Sequence[list[Any]], known: KnownNames) -> Header:
    """The row with the most known names, else the first that is not a title, with its second row if any.

    Where that row is a record like those below it, the header is empty and ends where it begins.
    """
    texts = [[cell_text(cell).strip() for cell in row] for row in rows]
    scores = [len(set(filter(known.includes, row))) for row in texts]
    filled = [sum(map(bool, row)) for row in texts]
    if any(scores):
        best = max(range(len(rows)), key=lambda at: (scores[at], filled[at] > 1))
    else:
        usual = Counter(filled).most_common(1)[0][0]
        best = next(at for at, count in enumerate(filled) if count >= min(usual, max(2, usual / 2)))
    if scores[best] < 2 and _is_record(texts[best], texts[best + 1 :], scores[best]):
        first = next(at for at, count in enumerate(filled) if count * 2 > filled[best])
        return Header([""] * max(map(len, rows)), first, first, 0)

    top, bottom, first, end = texts[best - 1] if best else [], texts[best], max(best - 1, 0), best + 1
    if end < len(rows):
        below = texts[end]
        pairs = list(zip_longest(bottom, below, fillvalue=""))
        under_a_group = any(not above and name for above, name in pairs) and not all(below)
        under_a_group = under_a_group and not any(_VALUE.fullmatch(cell) or cell.isdigit() for cell in below)
        if scores[end] > 1 or (
            under_a_group and any(map(known.includes, (*below, *_stacked(bottom, below))))
        ):
            top, bottom, first, end = bottom, below, best, end + 1
        elif filled[best] > 1 and all(_UNIT.fullmatch(cell) for cell in below if cell):
            end += 1
        elif scores[best] > 2 and not "".join(bottom).isascii() and all(map(_FIELD_CODE.fullmatch, below)):
            end += filled[end] == filled[best]
    names = _combine(top, bottom, known)
    return Header(names, first, end, sum(map(known.includes, names)))


def _is_record(row: list[str], below: list[list[str]], known: int) -> bool:
    """Whether a row is data, not a header: its cells are values or recur below. Known names count against."""
    columns = zip_longest(row, *(other for other in below if other != row), fillvalue="")
    signs = sum(
        bool(_VALUE.fullmatch(cell[:_LONGEST_NAME])) or cell in others or len(cell) > _LONGEST_NAME
        for cell, *others in columns
        if cell
    )
    return signs > known and signs * (2 if known else 5) >= sum(map(bool, row))


def _stacked(top: list[str], bottom: list[str]) -> list[str]:
    """ "group_name" for each column. A group's name stands over the first of its columns only."""
    stacked, group = [], ""
    for above, name in zip_longest(top, bottom, fillvalue=""):
        group = above or group
        stacked.append(f"{group}_{name}" if group and name and group != name else name)
    return stacked


def _combine(top: list[str], bottom: list[str], known: KnownNames) -> list[str]:
    if sum(map(bool, top)) == 1 and all(bottom):  # a title, unless it completes a known name
        return [
            both if known.includes(both) else name
            for both, name in zip(_stacked(top, bottom), bottom, strict=False)
        ]
    counts = Counter(bottom)
    names = []
    for above, name, both in zip_longest(top, bottom, _stacked(top, bottom), fillvalue=""):
        if name and (
            known.includes(both) or known.is_prefix(above) or (counts[name] > 1 and not known.includes(above))
        ):
            names.append(both)
        else:
            names.append(above if not name or (known.includes(above) and not known.includes(name)) else name)
    while names and not names[-1]:
        names.pop()
    return names


def distinct_names(names: Iterable[str]) -> list[str]:
    """Unique column names. An empty or repeated one gets its position: "column 3", "备注 (5)"."""
    seen: dict[str, None] = {}
    for position, name in enumerate(names, 1):
        if not name or name in seen:
            name = Renamed.of(f"{name} ({position})" if name else f"column {position}", name)
        seen[name] = None
    return list(seen)


def without_errors(rows: Iterable[Row], origin: Origin) -> Iterator[Row]:
    """The rows, with #REF! and the like emptied. After the last, the file's warnings are given."""
    for number, row in rows:
        for name, cell in row.items():
            if type(cell) is str and "#" in cell and cell.strip() in ERRORS:
                row[name] = ""
                origin.remark(WITHOUT_VALUE, number)
        yield number, row
    origin.give_remarks()


def _is_header_again(number: int, cells: list[Any], header: Header, origin: Origin) -> bool:
    """A header with other columns is refused, since the rows under it would be read by the wrong names."""
    names = [cell.strip() if type(cell) is str else "" for cell in cells]
    if header.known < 2 or 2 * len(set(filter(None, names)).intersection(header.names)) <= len(header.names):
        return False
    if any(name != own for name, own in zip_longest(names, header.names, fillvalue="")):
        raise origin.failure(
            "{name} has another header, with different columns, in {unit} {number}; "
            "give its tables the same columns, or a file each.",
            unit=tr(origin.unit),
            number=number,
        )
    return True


def named_rows(
    grid: Iterable[GridRow], origin: Origin, known: KnownNames, *, delimited: bool = False
) -> Iterator[Row]:
    """A grid's rows as dicts by column. If `delimited`, a row of another width suggests a stray delimiter."""
    rows = (row for row in grid if not is_blank(row[1]))
    start = list(islice(rows, ROWS_SEARCHED_FOR_HEADER))
    if not start:
        return
    header = find_header([cells for _, cells in start], known)
    above = [cells for _, cells in start[: header.end]]
    if len(header.names) > MAX_COLUMNS:
        raise origin.failure(
            "{name} is over the limit of {most:,} columns; remove those not needed.", most=MAX_COLUMNS
        )
    width = len(header.names)
    room = max([width, *map(len, above[-1:])]) if delimited else MAX_COLUMNS
    names = distinct_names(header.names)
    if header.first == header.end:
        names = list(map(str, names))
        warn(
            '{name} has no header row, so its columns are called "column 1", "column 2" and so on.',
            name=origin.name,
        )
    margin = list(takewhile(lambda name: not header_of(name), names))  # where a table starts in column B
    doubt = "" if header.known else tr(" (no column's name is known, so the header row may be missing)")
    usual_width = median_low(len(cells) for _, cells in start) if delimited else room
    usual = usual_shapes([cells for _, cells in start[header.end :]])
    for number, cells in start[: header.first]:  # an earlier table must not pass for a title
        _is_header_again(number, cells, header, origin)
    for number, cells in chain(start[header.end :], rows):
        # A paged export repeats its title and header.
        if cells in above or _is_header_again(number, cells, header, origin):
            continue
        # In a delimited file, a line of one cell may be the rest of a broken record.
        lone_banners = header.known > 1 and width > 2 and (len(cells) > 1 or not delimited)
        if is_furniture(cells, header.names, known.holds_words, lone_banners):
            origin.remark(_FURNITURE, number)
            continue
        if not is_blank(cells[room:]) or (delimited and len(cells) * 2 <= width):
            fault = marked("has {cells} cell(s) where the header has {width}{doubt}")
            origin.reject(number, tr(fault, cells=len(cells), width=width, doubt=doubt))
            continue
        if is_shifted(cells, usual, len(cells) > usual_width):
            origin.reject(
                number,
                tr("has cells one column too far right, as after an unquoted comma or an inserted cell"),
            )
            continue
        if any(type(cell) is str and len(cell) > MAX_TEXT_CHARACTERS for cell in cells):
            origin.reject(number, too_long())
            continue
        if delimited and len(cells) < width:
            origin.remark(_SHORT, number)
        row = dict(zip_longest(names, cells[:width], fillvalue=""))
        for name in margin:
            if row[name] == "":
                del row[name]
        for position, cell in enumerate(cells[width:room], width + 1):
            if cell != "":
                row[Renamed.of(f"column {position}", "")] = cell
        yield number, row
