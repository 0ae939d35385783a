"""The identifiers of a row, and `--mask`, which replaces them as the row is read."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tcmsd.privacy.identifiers import PERSONAL_NUMBER, Span, find_identifiers
from tcmsd.records.columns import CHOICES_COLUMN, layout_of
from tcmsd.records.names import MASKED_CELL, identifies_person, name_key, role_of
from tcmsd.tables.cells import cell_text, field_text
from tcmsd.tables.grids import Row
from tcmsd.text.doc import Mention, Text
from tcmsd.text.folding import fold, fold_with_offsets

MASK = "*"
_SHORTEST_NUMBER = 5  # a shorter id would also match doses and years
_AROUND_NAME = 12  # characters, enough to tell whether a likely name is part of a finding
_STAFF = re.compile("(?:医师|医生|护士|签名|编码员|doctor|physician|nurse)$")
_PERSON = re.compile("^(?:患者|病人|患儿|家属)$|工作单位|微信|籍贯|户籍")
_NOBODY = re.compile(
    "不详|未知|暂无|同上|本人|患者|家属|其他|配偶|朋友|同事|电话|手机|.*身份证|[夫父母儿子女][妻亲子女儿]"
)
_SEPARATOR = re.compile(r"[\s,、;/()*]+")


@dataclass(frozen=True)
class _Columns:
    """A row's columns, by what masking does with them."""

    identifying: frozenset[str]
    numbered: frozenset[str]  # identifying too, but records are grouped by them, so each value gets a number
    ids: frozenset[str]
    kept: frozenset[str]  # ids and labels
    sources: tuple[str, ...]  # of the values to look for in the text


@lru_cache(maxsize=256)
def _columns(names: tuple[str, ...], choices: str) -> _Columns:
    layout = layout_of({**dict.fromkeys(names), **({CHOICES_COLUMN: choices} if choices else {})})
    texts = {name for parts in layout.texts.values() for name, _ in parts}
    fields = {name for columns in layout.others.values() for name in columns}
    ids = {name for field in ("id", "patient") for name in layout.others.get(field, ())}
    staff = {name for name in names if _STAFF.search(name_key(name))}
    personal = {name for name in names if identifies_person(name) or _PERSON.search(name_key(name))}
    identifying = (staff | personal) - texts - (fields - ids)
    labels = {name for name in names if role_of(name) == "syndrome"}
    return _Columns(
        identifying=frozenset(identifying),
        numbered=frozenset(identifying & (ids | staff)),
        ids=frozenset(ids - identifying),
        kept=frozenset((fields | labels | {CHOICES_COLUMN}) - identifying),
        sources=tuple(identifying | ids),
    )


def _columns_of(row: Mapping[str, Any]) -> _Columns:
    return _columns(tuple(row), cell_text(row.get(CHOICES_COLUMN)))


def known_identifiers(row: Mapping[str, Any]) -> list[str]:
    """The folded values of a row's identifying columns and ids, which its text may repeat."""
    columns, values = _columns_of(row), []
    for name in columns.sources:
        cell = fold(field_text(row[name]))
        for value in (
            {cell} if name in columns.ids else {cell, cell.replace(" ", ""), *_SEPARATOR.split(cell)}
        ):
            shortest = _SHORTEST_NUMBER if name in columns.ids or value.isascii() else 2
            if len(value) >= shortest and not _NOBODY.fullmatch(value):
                values.append(value)
    return values


@dataclass(frozen=True)
class Masker:
    """Puts a star for each character of an identifier, so that positions in a text still hold."""

    read: Callable[[str], Iterable[Mention]]  # the findings in some words, which are never masked as a name
    mark: str = MASK

    def text(self, text: str) -> str:
        return self._texts({"": text}, [])[""]

    def rows(self, rows: Iterator[Row]) -> Iterator[Row]:
        """Ids and labels stay, so that files can still be joined."""
        serials: dict[str, int] = {}
        prefix = ""
        for number, row in rows:
            masked, numbered = self._row(row, []), _columns_of(row).numbered
            # It keeps the numbers of different files apart.
            prefix = prefix or hashlib.sha256(repr(masked).encode(errors="replace")).hexdigest()[:6]
            for name in sorted(numbered):
                if value := field_text(row[name]):
                    masked[name] = f"p{prefix}-{serials.setdefault(value, len(serials) + 1)}"
            yield number, masked

    def find(self, texts: Mapping[str, Text], known: list[str]) -> dict[str, list[Span]]:
        def findings(name: str, span: Span) -> set[int]:
            first = max(span[0] - _AROUND_NAME, 0)
            mentions = self.read(texts[name].typed[first : span[1] + _AROUND_NAME])
            return {first + place for one in mentions for place in range(one.start, one.end)}

        return find_identifiers(texts, known, findings)

    def _row(self, row: Mapping[str, Any], known: list[str]) -> dict[str, Any]:
        columns, known = _columns_of(row), [*known, *known_identifiers(row)]
        masked, texts = dict(row), {}
        for name, cell in row.items():
            if name in columns.identifying:
                masked[name] = MASKED_CELL if field_text(cell) else cell
            elif name in columns.kept:
                continue
            elif _is_text(cell):
                texts[name] = cell
            else:
                masked[name] = self._value(cell, known)
        return masked | self._texts(texts, known)

    def _value(self, cell: Any, known: list[str]) -> Any:
        if isinstance(cell, dict):
            return self._row(cell, known)
        if isinstance(cell, list):
            return [self._value(item, known) for item in cell]
        if _is_text(cell):
            return self._texts({"": cell}, known)[""]
        return MASKED_CELL if PERSONAL_NUMBER.fullmatch(cell_text(cell).lower()) else cell

    def _texts(self, typed: dict[str, str], known: list[str]) -> dict[str, str]:
        texts = {name: Text(text, *fold_with_offsets(text)) for name, text in typed.items()}
        masked = dict(typed)
        for name, spans in self.find(texts, known).items():
            characters = list(typed[name])
            for start, end in spans:
                characters[start:end] = self.mark * (end - start)
            masked[name] = "".join(characters)
        return masked


def _is_text(cell: Any) -> bool:
    """A number alone in its cell is a cost or a key, unless it has the form of a personal one."""
    return isinstance(cell, str) and not (cell.isascii() and cell.isalnum())
