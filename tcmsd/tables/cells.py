"""A cell's value as text, and how text that looks like a formula is kept from being run as one."""

import datetime
import json
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

Missing = Callable[[dict[str, Any], str], Any]  # gives the cell for a column that a row lacks

MAX_TEXT_CHARACTERS = 100_000
EXACT_BELOW = 10**15  # Excel keeps 15 digits of a number

_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')  # how exports keep the zeros of 00123
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?[Ee]\+\d\d|\d{15}0{3,}(?:\.0+)?")
_NOTHING = frozenset(
    ("NULL", "null", "(null)", "None", "NaN", "nan", "N/A", "n/a", "#N/A", "NA", "\\N", "-", "—", "/")
)
ERRORS = frozenset(
    "#REF! #VALUE! #N/A #NAME? #DIV/0! #NUM! #NULL! #SPILL! #CALC! #FIELD! #BLOCKED! #CONNECT! #BUSY! "  # noqa: SIM905
    "#UNKNOWN! #PYTHON! #GETTING_DATA".split()
)


class Renamed(str):
    """A column name that remembers the file's own header, under which the column is written back."""

    header: str

    @classmethod
    def of(cls, name: str, header: str) -> "Renamed":
        renamed = cls(name)
        renamed.header = header
        return renamed


def header_of(name: str) -> str:
    return name.header if isinstance(name, Renamed) else name


class DateText(str):
    """A date or a time from a workbook or a table. It is text everywhere but in a workbook that we write."""

    __slots__ = ()

    @property
    def value(self) -> datetime.date | datetime.time:
        if "-" not in self[:5]:
            return datetime.time.fromisoformat(self).replace(tzinfo=None)
        moment = datetime.datetime.fromisoformat(self).replace(tzinfo=None)  # Excel has no time zones
        return moment if ":" in self else moment.date()


def cell_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value)) if abs(value) < EXACT_BELOW else f"{value:.15G}"
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return "；".join(value)
    return json.dumps(value, ensure_ascii=False, default=str)


def field_text(value: Any) -> str:
    """A cell's text without padding. It is empty for a placeholder such as NULL."""
    text = (value if type(value) is str else cell_text(value)).rstrip("\0").strip()
    if len(text) < 7 and text in _NOTHING:
        return ""
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def without_point(text: str) -> str:
    """The text without the ".0" that pandas adds to whole numbers in a column that has a gap."""
    return text[:-2] if text.endswith(".0") and text[:-2].isdigit() else text


def is_rounded(text: str) -> bool:
    """Whether Excel has cut a long number to 15 digits, or saved it in CSV as 2.02401E+17."""
    return bool(_ROUNDED.fullmatch(text))


def cell_number(value: Any) -> float | None:
    """A cell's number, or None. It may be written as 1E+00, 0,55, 55% or in wide digits."""
    text = unicodedata.normalize("NFKC", field_text(value)).replace(",", ".")
    try:
        return float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except ValueError:
        return None


def protect(text: str) -> str:
    """Prefix an apostrophe to text that a spreadsheet would run as a formula. An existing one is doubled."""
    return "'" + text if _FORMULA.match(text) else text


def unprotect(text: str) -> str:
    if text.startswith("'") and _FORMULA.match(text):
        return text[1:]
    quoted = _TEXT_FORMULA.fullmatch(text)
    return quoted[1] if quoted else text


@dataclass(frozen=True)
class Heading:
    """What a table's columns are called in its header, and how the cells of some of them are worded."""

    name: Callable[[str], str] = str
    wordings: Mapping[str, Callable[[Any], Any]] = field(default_factory=dict)
    title: str = "Sheet1"  # of the sheet, where the table is a whole workbook

    def cells(self, row: dict[str, Any], names: list[str], missing: Missing) -> list[Any]:
        row = row | {name: word(row[name]) for name, word in self.wordings.items() if name in row}
        return [row[name] if name in row else missing(row, name) for name in names]


AS_STORED = Heading()
