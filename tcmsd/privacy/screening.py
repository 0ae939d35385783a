"""The identifiers in a table's rows: knowing them, warning of them, and hiding them for --mask and --drop."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tcmsd.notices import warn
from tcmsd.privacy.columns import (
    Kind,
    filled_cells,
    identifies_person,
    is_plain,
    kind_of,
    names_staff,
    points_to_somebody,
)
from tcmsd.privacy.identifiers import MASK, mask_texts
from tcmsd.privacy.pseudonyms import HIDDEN, pseudonym
from tcmsd.privacy.recognizers import has_contact
from tcmsd.records.names import name_key
from tcmsd.records.record import TEXT_FIELDS
from tcmsd.tables.cells import DateText, cell_text, field_text, is_rounded, without_point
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
    """Finds and hides the identifiers in one table. `copied` says whether its columns go into an output."""

    def __init__(self, origin: Origin, copied: bool, kept: set[str], dropped: set[str]) -> None:
        self._origin, self._copied = origin, copied
        self._kept, self._dropped = kept, dropped  # by `name_key`
        self.kinds: dict[str, Kind] = {}
        self._fields: dict[str, str] = {}
        self._sources: list[str] = []  # the columns whose values are looked for in the text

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
        hidden = [name for name in shown if self._is_hidden(name)] if self._origin.options.mask else []
        if hidden and self._fields:  # where no column is known, the header may be somebody's record
            warn(
                "These columns are hidden, since they may identify somebody: {names}; "
                "to keep one, name it with --keep.",
                names=", ".join(hidden),
            )
        elif self._copied and not self._origin.options.mask:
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
        """Whether the column is free text, and no id, label or other field."""
        return self._fields.get(name, "history") in TEXT_FIELDS

    def _is_hidden(self, name: str) -> bool:
        is_personal = self._fields.get(name) in _IDS or self.kinds[name] in (Kind.IDENTIFYING, Kind.UNKNOWN)
        return is_personal and name_key(name) not in self._kept

    def _is_out_of_place(self, name: str, text: str) -> bool:
        """Whether a cell may identify somebody though its column doesn't, as in a shifted row."""
        if self._fields.get(name) in ("sex", "age"):
            return points_to_somebody(fold(text))
        return self.kinds[name] is Kind.PLAIN and not is_plain(fold(text))

    def _masked(self, row: dict[str, Any]) -> dict[str, Any]:
        known, masked, texts = self.identifiers(row), dict(row), {}
        for name, cell in row.items():
            text = field_text(cell)
            if not text or name_key(name) in self._kept or HIDDEN.fullmatch(text):
                continue
            if self._fields.get(name) in _IDS or (names_staff(name) and self._is_hidden(name)):
                # Records are grouped by these. A rounded id must stay one, or it would merge patients.
                masked[name] = "1E+17" if is_rounded(text) else pseudonym(without_point(text))
            elif self._is_hidden(name) or self._is_out_of_place(name, text):
                masked[name] = MASKED_CELL
            elif self.kinds[name] is Kind.PLAIN or not self._may_mention(name):
                continue
            elif _is_words(cell):
                texts[name] = cell
            else:
                masked[name] = _masked_value(cell, known)
        return masked | mask_texts(texts, known)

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
    """Whether a cell is text, and not a date or a bare number such as a cost or a key."""
    return type(cell) is not DateText and isinstance(cell, str) and not cell.replace(".", "", 1).isdigit()


def _masked_value(cell: Any, known: Sequence[str], only_known: bool = False) -> Any:
    """A JSON value with the identifiers in it masked, at any depth."""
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
