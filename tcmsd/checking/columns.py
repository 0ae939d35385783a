"""Which of a front sheet's columns the check uses, beyond a record's own fields."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from tcmsd.checking.results import DIAGNOSIS_FIELDS, WORKBOOK_COLUMNS
from tcmsd.errors import TcmsdError
from tcmsd.labels.cells import is_disease_code, read_codes
from tcmsd.language import tr
from tcmsd.notices import warn
from tcmsd.records.columns import CHOICES_COLUMN, decode_choices, layout_of, matching
from tcmsd.records.names import NORMALIZED_LABEL, columns_by_role, sheet_role
from tcmsd.records.reader import listed_columns
from tcmsd.records.record import TEXT_FIELDS, Record
from tcmsd.tables.cells import field_text

# JSON rows may differ in their keys, so a column counts as missing only after this many rows.
_ROWS_SEARCHED = 1000
_FIELDS = (*DIAGNOSIS_FIELDS, "sex", "age", *TEXT_FIELDS)


def _roles(row: Mapping[str, Any]) -> dict[str, list[str]]:
    return _roles_of(tuple(row), field_text(row.get(CHOICES_COLUMN)))


@lru_cache(maxsize=256)
def _roles_of(names: tuple[str, ...], choices: str) -> dict[str, list[str]]:
    """The columns of each role on a front sheet: by their names, unless --column chose."""
    roles = columns_by_role(names, "front sheet")
    for role in ("other_diagnosis", "other_code"):
        roles[role] = [name for name in names if sheet_role(name) == role]
    for role, wanted in decode_choices(choices).items():
        roles[role] = [name for one in wanted for name in matching(one, names)]
    return {role: columns for role, columns in roles.items() if columns}


def other_diagnoses(row: Mapping[str, Any]) -> Iterator[tuple[str, str, str]]:
    """Each filled column of secondary diagnoses, with its cell and that of its codes."""
    roles = _roles(row)
    columns, codes = roles.get("other_diagnosis", []), roles.get("other_code", [])
    for place, column in enumerate(columns):
        if cell := field_text(row[column]):
            yield column, cell, field_text(row[codes[place]]) if len(codes) == len(columns) else ""


def groups_of(row: Mapping[str, Any]) -> dict[str, str]:
    """The row's department and doctor, where it has such columns."""
    roles = _roles(row)
    return {role: field_text(row[roles[role][0]]) for role in ("department", "doctor") if role in roles}


def columns_of(row: Mapping[str, Any], shared: bool = True) -> dict[str, list[str]]:
    """The columns that hold each part of the diagnosis. If `shared`, 中医诊断 holds those that have none."""
    layout, roles = layout_of(row, "raw"), _roles(row)
    columns = {field: layout.others.get(field, []) for field in DIAGNOSIS_FIELDS}
    for field in DIAGNOSIS_FIELDS if shared else ():
        role = "diagnosis_code" if field.endswith("_code") else "diagnosis"
        columns[field] = columns[field] or roles.get(role, [])[:1]
    return columns


def with_diagnosis(record: Record) -> Record:
    """The record with its disease, syndrome and codes taken from 中医诊断, where they have no columns."""
    row, roles, layout = record.columns, _roles(record.columns), layout_of(record.columns)
    changes: dict[str, Any] = {}
    for field in ("disease", "syndrome"):
        if "diagnosis" in roles and not layout.has(field):
            changes[field] = getattr(record, field) or field_text(row[roles["diagnosis"][0]])
        if "diagnosis_code" in roles and not layout.has(f"{field}_code"):
            codes = read_codes(field_text(row[roles["diagnosis_code"][0]]))
            own = (code for code in codes if is_disease_code(code) == (field == "disease"))
            changes[f"{field}_code"] = "、".join(own)
    return replace(record, **changes) if changes else record


def _without_earlier_results(record: Record) -> Record:
    row = record.columns
    if NORMALIZED_LABEL in row:  # the code beside the label is that of the name as it was written
        record = replace(record, syndrome=layout_of(row, "raw").fields(row).get("syndrome", ""))
    if not row.keys() >= {"passed", "problems", "notes"}:
        return record
    return replace(record, columns={name: row[name] for name in row if name not in WORKBOOK_COLUMNS})


def with_present_fields(records: Iterable[Record], source: object) -> tuple[Iterator[Record], frozenset[str]]:
    """The records, and the fields that they have columns for. Missing columns are reported here, once."""
    remaining = map(with_diagnosis, map(_without_earlier_results, records))
    start = list(islice(remaining, _ROWS_SEARCHED))
    present = {field for record in start for field in _FIELDS if getattr(record, field)}
    for row in {tuple(record.columns): record.columns for record in start}.values():
        present |= {field for field in _FIELDS if layout_of(row).has(field) or columns_of(row).get(field)}
    if start:
        _report_missing_columns(present, source, start[0].columns)
    return chain(start, remaining), frozenset(present)


def _report_missing_columns(present: set[str], source: object, row: Mapping[str, Any]) -> None:
    if present.isdisjoint(DIAGNOSIS_FIELDS):
        raise TcmsdError(
            "{source} has no column of diagnoses that tcmsd knows ({names}); "
            "name them with --column disease=NAME and --column syndrome=NAME.",
            source=source,
            names=listed_columns([row]),
        )
    if lacking := [field for field in (*DIAGNOSIS_FIELDS, "sex", "age") if field not in present]:
        warn(
            "{source} has no column for these fields, which are checked only where another cell gives "
            "them: {fields}; if it has one, name it, as in --column {lacking}=NAME.",
            source=source,
            fields=", ".join(map(tr, lacking)),
            lacking=lacking[0],
        )
    if present.isdisjoint(TEXT_FIELDS):
        warn(
            "{source} has no column of clinical text, so no syndrome is compared with its record; "
            "if it has one, name it with --column history=NAME.",
            source=source,
        )
