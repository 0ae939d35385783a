"""The Chinese headers of the columns that tcmsd adds, for a table that was asked for in Chinese.

They are a file format, so they are in headers.toml and not in the catalogue of messages.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from tcmsd import language
from tcmsd.files import table_beside
from tcmsd.tables.cells import AS_STORED, Heading, Renamed
from tcmsd.tables.grids import Row

_TABLES: dict[str, dict[str, str]] = table_beside(__file__)
PREDICT, EXTRACT, NORMALIZE = _TABLES["predict"], _TABLES["extract"], _TABLES["normalize"]
CHECK_WORKBOOK, CHECK = _TABLES["check_workbook"], _TABLES["check_workbook"] | _TABLES["check"]
LABELS, PROBLEMS, RATES = _TABLES["labels"], _TABLES["problems"], _TABLES["kinds"] | _TABLES["rates"]
STATISTICS, DIALOGUES, _TITLES = _TABLES["statistics"], _TABLES["dialogues"], _TABLES["titles"]
_STORED_NAMES = {header: name for one in (PREDICT, EXTRACT, NORMALIZE, CHECK) for name, header in one.items()}

# These columns hold words of ours, which are translated too. In tcmsd_columns, they are the keys.
_WORDED = (
    *("emergency", "uncertain", "passed", "sex", "kind", "kinds", "by", "outcome", "rule"),
    *("norm_outcome", "norm_rule", "tcmsd_columns"),
)
_WORDS = _TABLES["kinds"] | _TABLES["words"]
_STORED_WORDS = {chinese: word for word, chinese in _WORDS.items()}
_WORD = re.compile(r'corrected by hand|(?<![\w".])\w+(?![\w".])|(?<=")\w+(?=":)')


def heading(headers: Mapping[str, str]) -> Heading:
    """How the columns are written in the file. The system's language alone changes no table."""
    if language.asked() != "zh":
        return AS_STORED
    wordings = {name: _in_chinese for name in _WORDED if name in headers}
    return Heading(partial(_renamed, names=headers), wordings, _TITLES[AS_STORED.title])


def _in_chinese(cell: Any) -> Any:
    return ("是" if cell else "否") if isinstance(cell, bool) else _reworded(cell, _WORDS)


def stored_value(cell: Any) -> Any:
    """A cell of one of our worded columns, as it is in English."""
    return cell == "是" if cell in ("是", "否") else _reworded(cell, _STORED_WORDS)


def _reworded(cell: Any, words: Mapping[str, str]) -> Any:
    return _WORD.sub(lambda word: words.get(word[0], word[0]), cell) if isinstance(cell, str) else cell


def sheet_title(title: str) -> str:
    return heading(_TITLES).name(title)


def stored_name(header: str) -> str:
    return _renamed(header, _STORED_NAMES)


def is_ours(name: str) -> bool:
    """Whether tcmsd adds a column of this name to its results."""
    return name.rstrip("0123456789") in _STORED_NAMES.values()


def with_stored_names(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows with Chinese headers renamed to their stored names, unless the table has those too."""
    headers: tuple[str, ...] = ()
    renamed: dict[str, str] = {}
    for number, row in rows:
        if (own := tuple(row)) != headers:
            headers = own
            renamed = {one: Renamed.of(name, one) for one in row if (name := stored_name(one)) not in row}
            worded = [name for name in renamed.values() if name in _WORDED]
        if renamed:
            row = {renamed.get(name, name): cell for name, cell in row.items()}
            row |= {name: stored_value(row[name]) for name in worded}
        yield number, row


def _renamed(name: str, names: Mapping[str, str]) -> str:
    stem = name.rstrip("0123456789")
    new = names.get(stem)
    if new is None:
        return name
    is_ranked = stem.endswith("_") or new.endswith("_")
    return new + name[len(stem) :] if is_ranked == (stem != name) else name
