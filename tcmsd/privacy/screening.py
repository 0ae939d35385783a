"""The identifiers in a table's rows: knowing them, warning of them, and hiding them for --mask and --drop."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tcmsd.notices import warn
from tcmsd.privacy.columns import (
    HIDDEN,
    Kind,
    filled_cells,
    identifies_person,
    is_plain,
    kind_of,
    names_staff,
)
from tcmsd.privacy.identifiers import MASK
from tcmsd.privacy.masking import mask_texts
from tcmsd.privacy.recognizers import has_contact
from tcmsd.records.names import name_key
from tcmsd.records.record import TEXT_FIELDS
from tcmsd.tables.cells import DateText, cell_text, field_text
from tcmsd.tables.sources import Origin
from tcmsd.text.folding import fold

MASKED_CELL = 3 * MASK

_IDS = ("id", "patient")
_SHORTEST_NUMBER = 5  # a shorter id would also match doses and years
_NOBODY = re.compile(
    "不详|未知|暂无|同上|本人|患者|家属|其他|配偶|朋友|同事|电话|手机|.*身份证|[夫父母儿子女][妻亲子女儿]"
)
_SEPARATOR = re.compile(r"[\s,、;/()*]+")


class Screen:
    """What is known of one table's columns. `copied` says whether they go into an output."""

    def __init__(self, origin: Origin, copied: bool, keep: Iterable[str], drop: Iterable[str]) -> None:
        self._origin, self._copied = origin, copied
        self._kept, self._dropped = set(map(name_key, keep)), set(map(name_key, drop))
        self.kinds: dict[str, Kind] = {}
        self._fields: dict[str, str] = {}
        self._sources: list[str] = []  # the columns whose values are looked for in the text
        self._serials: dict[str, int] = {}
        self._prefix = ""

    def study(self, rows: Sequence[Mapping[str, Any]], fields: Mapping[str, str]) -> None:
        """Judge the columns that these rows are the first to fill. `fields` are those that are read."""
        self._fields |= fields
        columns = filled_cells(rows, skipping=self.kinds)
        for name, cells in columns.items():
            field = fields.get(name)
            is_judged = field is None or field in _IDS
            self.kinds[name] = kind_of(name, cells, field in _IDS) if is_judged else Kind.HARMLESS
            if field in _IDS or self.kinds[name] is Kind.IDENTIFYING:
                self._sources.append(name)
        shown = {name: cells for name, cells in columns.items() if name_key(name) not in self._dropped}
        if self._origin.options.mask:
            self._name_hidden([name for name in shown if self._is_hidden(name)])
        elif self._copied:
            self._warn(shown)

    def identifiers(self, row: Mapping[str, Any], names: Iterable[str] | None = None) -> tuple[str, ...]:
        """The folded values of a row's identifying columns and ids, which its text may repeat."""
        values = []
        for name in self._sources if names is None else names:
            cell, is_id = fold(field_text(row.get(name))), self.kinds[name] is not Kind.IDENTIFYING
            for value in {cell} if is_id else {cell, cell.replace(" ", ""), *_SEPARATOR.split(cell)}:
                shortest = _SHORTEST_NUMBER if is_id or value.isascii() else 2
                if len(value) >= shortest and not _NOBODY.fullmatch(value):
                    values.append(value)
        return tuple(values)

    def cleaned(self, row: dict[str, Any]) -> dict[str, Any]:
        """The row as --mask leaves it. Without that, the text loses only what the dropped columns said."""
        if self._origin.options.mask:
            return self._masked(row)
        dropped = self._dropped and [name for name in self._sources if name_key(name) in self._dropped]
        if dropped and (known := self.identifiers(row, dropped)):
            names = [name for name in row if name not in dropped and self._may_mention(name)]
            return row | {name: _masked_value(row[name], known, only_known=True) for name in names}
        return row

    def _may_mention(self, name: str) -> bool:
        """Ids and labels stay as they are, so that files can still be joined."""
        return self._fields.get(name, "history") in TEXT_FIELDS

    def _is_hidden(self, name: str) -> bool:
        return self.kinds.get(name) in (Kind.IDENTIFYING, Kind.UNKNOWN) and name_key(name) not in self._kept

    def _masked(self, row: dict[str, Any]) -> dict[str, Any]:
        known, masked, texts, numbered = self.identifiers(row), dict(row), {}, {}
        for name, cell in row.items():
            text = field_text(cell)
            if not text or name_key(name) in self._kept or HIDDEN.fullmatch(text):
                continue
            if self._is_hidden(name) or (self.kinds[name] is Kind.PLAIN and not is_plain(fold(text))):
                masked[name] = MASKED_CELL
                if self._fields.get(name) in _IDS or names_staff(name):  # records are grouped by these
                    numbered[name] = text
            elif self.kinds[name] is Kind.PLAIN or not self._may_mention(name):
                continue
            elif _is_words(cell):
                texts[name] = cell
            else:
                masked[name] = _masked_value(cell, known)
        masked |= mask_texts(texts, known)
        # It keeps the numbers of different files apart.
        self._prefix = self._prefix or hashlib.sha256(repr(masked).encode(errors="replace")).hexdigest()[:6]
        for name, text in numbered.items():
            masked[name] = f"p{self._prefix}-{self._serials.setdefault(text, len(self._serials) + 1)}"
        return masked

    def _name_hidden(self, names: list[str]) -> None:
        # Where no column is known, the header may be somebody's record.
        if names and self._fields:
            warn(
                "These columns are hidden, since they may identify somebody: {names}; "
                "to keep one, name it with --keep.",
                names=", ".join(names),
            )

    def _warn(self, columns: Mapping[str, list[str]]) -> None:
        if names := [name for name in columns if self.kinds[name] is Kind.IDENTIFYING]:
            warn(
                "{name} has columns that identify a person ({identifying}); no model reads them, "
                "but they are copied to the output unless you pass --mask or {flags}.",
                name=self._origin.name,
                identifying=", ".join(names),
                flags=" ".join(f'--drop "{name}"' if " " in name else f"--drop {name}" for name in names),
            )
        texts = {
            name: cells for name, cells in columns.items() if name not in names and self._may_mention(name)
        }
        if mentioning := [name for name, cells in texts.items() if any(map(has_contact, cells))]:
            warn(
                "{name} has personal numbers or addresses in the text of {columns}, "
                "which is copied to the output unless you pass --mask.",
                name=self._origin.name,
                columns=", ".join(mentioning),
            )


def _is_words(cell: Any) -> bool:
    """A number alone in its cell is a cost or a key, unless it has the form of a personal one."""
    return type(cell) is not DateText and isinstance(cell, str) and not cell.replace(".", "", 1).isdigit()


def _masked_value(cell: Any, known: Sequence[str], only_known: bool = False) -> Any:
    """Any value of JSON, with all that it holds."""
    if isinstance(cell, dict):
        hidden = () if only_known else [key for key in cell if identifies_person(key) and key != "name"]
        return {
            key: MASKED_CELL if key in hidden else _masked_value(part, known, only_known)
            for key, part in cell.items()
        }
    if isinstance(cell, list):
        return [_masked_value(item, known, only_known) for item in cell]
    if _is_words(cell):
        return mask_texts({"": cell}, known, only_known)[""]
    text = cell_text(cell)
    return MASKED_CELL if text in known or (not only_known and has_contact(text)) else cell
