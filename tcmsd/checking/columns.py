"""Which of a front sheet's columns the check uses, beyond a record's own fields."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from tcmsd.checking.results import DIAGNOSIS_FIELDS, STANDARD_COLUMNS, VERDICT_COLUMNS
from tcmsd.errors import TcmsdError
from tcmsd.language import tr
from tcmsd.notices import log
from tcmsd.records.columns import layout_of
from tcmsd.records.names import columns_by_role
from tcmsd.records.reader import listed_columns
from tcmsd.records.record import TEXT_FIELDS, Record
from tcmsd.tables.cells import field_text

# JSON rows may differ in their keys, so a column counts as missing only after this many rows.
_ROWS_SEARCHED = 1000
_FIELDS = (*DIAGNOSIS_FIELDS, "sex", "age", *TEXT_FIELDS)


@lru_cache(maxsize=256)
def _roles(names: tuple[str, ...]) -> dict[str, list[str]]:
    return columns_by_role(names, "front sheet")


def groups_of(row: Mapping[str, Any]) -> dict[str, str]:
    """The row's department and doctor, where it has such columns."""
    roles = _roles(tuple(row))
    return {role: field_text(row[roles[role][0]]) for role in ("department", "doctor") if role in roles}


def columns_of(row: Mapping[str, Any], shared: bool = True) -> dict[str, list[str]]:
    """The columns that hold each part of the diagnosis. If `shared`, 中医诊断 holds those that have none."""
    layout, roles = layout_of(row), _roles(tuple(row))
    columns = {field: layout.others.get(field, []) for field in DIAGNOSIS_FIELDS}
    for field in ("disease", "syndrome"):
        if shared and not columns[field] and "diagnosis" in roles:
            columns[field] = roles["diagnosis"][:1]
    return columns


def with_diagnosis(record: Record) -> Record:
    roles = _roles(tuple(record.columns))
    if "diagnosis" not in roles:
        return record
    layout, cell = layout_of(record.columns), field_text(record.columns[roles["diagnosis"][0]])
    lacking = [field for field in ("disease", "syndrome") if not layout.has(field)]
    changes: dict[str, Any] = {field: getattr(record, field) or cell for field in lacking}
    return replace(record, **changes)


def _without_earlier_results(record: Record) -> Record:
    if not record.columns.keys() >= {"passed", "problems", "notes"}:
        return record
    ours = (*VERDICT_COLUMNS, *STANDARD_COLUMNS.values())
    return replace(record, columns={name: cell for name, cell in record.columns.items() if name not in ours})


def survey(records: Iterable[Record], source: object) -> tuple[Iterator[Record], frozenset[str]]:
    """The records, and the fields that they have columns for. What cannot be checked is said here, once."""
    remaining = map(with_diagnosis, map(_without_earlier_results, records))
    start = list(islice(remaining, _ROWS_SEARCHED))
    present = {field for record in start for field in _FIELDS if getattr(record, field)}
    for row in {tuple(record.columns): record.columns for record in start}.values():
        present |= {field for field in _FIELDS if layout_of(row).has(field) or columns_of(row).get(field)}
    if start:
        _give_notice(present, source, start[0].columns)
    return chain(start, remaining), frozenset(present)


def _give_notice(present: set[str], source: object, row: Mapping[str, Any]) -> None:
    if present.isdisjoint(DIAGNOSIS_FIELDS):
        raise TcmsdError(
            "{source} has no column of diagnoses that tcmsd knows ({names}); "
            "name them with --column disease=NAME and --column syndrome=NAME.",
            source=source,
            names=listed_columns([row]),
        )
    if lacking := [field for field in (*DIAGNOSIS_FIELDS, "sex", "age") if field not in present]:
        fields = ", ".join(map(tr, lacking))
        log.warning(
            tr(
                "{source} has no column for these fields, which are checked only where another cell gives "
                "them: {fields}; if it has one, name it, as in --column {lacking}=NAME.",
                source=source,
                fields=fields,
                lacking=lacking[0],
            )
        )
    if present.isdisjoint(TEXT_FIELDS):
        log.warning(
            tr(
                "{source} has no column of clinical text, so no syndrome is compared with its record; "
                "if it has one, name it with --column history=NAME.",
                source=source,
            )
        )
