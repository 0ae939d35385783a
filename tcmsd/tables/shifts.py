"""Rows whose cells an unquoted comma or an inserted cell has moved, though they fit under the header."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from tcmsd.tables.cells import cell_text

_SHAPES = re.compile(
    r"(?P<empty>)|(?P<sex>[男女]性?)|(?P<number>[\d.]+岁?)|(?P<date>\d{4}[-/年].*)|(?P<label>.+证)"
)


def _shape(cell: Any) -> str | None:
    found = _SHAPES.fullmatch(text.strip()) if len(text := cell_text(cell)) < 30 else None
    return found and found.lastgroup


def usual_shapes(rows: Sequence[list[Any]]) -> list[str | None]:
    """What most cells of each column look like. None stands for other words."""
    return [Counter(map(_shape, column)).most_common(1)[0][0] for column in zip_longest(*rows, fillvalue="")]


def is_shifted(cells: list[Any], usual: list[str | None], is_wider: bool) -> bool:
    """Whether cells stand one column to the right of where they fit. Only a sex tells that alone."""
    moved = [
        shape
        for shape, beside, own, following in zip(usual, usual[1:], cells, cells[1:], strict=False)
        if shape not in (None, "empty", beside) and own and _shape(own) != shape == _shape(following)
    ]
    return "sex" in moved or len(moved) + is_wider > 1
