"""Which columns of a row hold which fields of a record."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tcmsd.errors import TcmsdError
from tcmsd.records.names import (
    NORMALIZED_LABEL,
    PARTS,
    STAND_INS,
    columns_by_role,
    gives_label_away,
    identifies_person,
    name_key,
    role_of,
)
from tcmsd.records.record import INPUT_FIELDS, TEXT_FIELDS, Record
from tcmsd.tables.cells import cell_text, field_text

_NAMED_FIELDS = (
    "id",
    "patient",
    "sex",
    "age",
    *TEXT_FIELDS,
    "disease",
    "disease_code",
    "syndrome",
    "syndrome_code",
)
# The candidates' column has no name of its own, so it is read only when --column names it.
FIELDS = (*_NAMED_FIELDS, "candidates")
# In the files that we write, this column repeats what --column said, so that they read back without it.
CHOICES_COLUMN = "tcmsd_columns"

Choices = Mapping[str, Sequence[str]]

_PART_OF = {part: field for field, parts in PARTS.items() for part in parts}
# The word that a part's cell needs before it ("弦细" under 脉象), unless the cell starts as the pattern says.
_SUBJECTS = {
    "current": ("刻下症：", re.compile("刻下|刻诊|现症")),
    "tongue": ("舌", re.compile(r"[^，,。；;]*舌|[^红紅淡紫暗黯绛絳青胖瘦嫩，,。；;]*苔")),
    "coating": ("苔", re.compile(r"[^，,。；;]*[舌苔]")),
    "pulse": ("脉", re.compile(r"[^，,。；;]*[脉脈]")),
}


@dataclass(frozen=True)
class Layout:
    """Which columns hold each field. It is worked out once for all the rows that have the same columns."""

    texts: dict[str, list[tuple[str, str | None]]]  # the columns to join, each with its part of the field
    others: dict[str, list[str]]  # the preferred first; the first that is filled counts

    def has(self, field: str) -> bool:
        return field in self.texts or field in self.others

    def fields(self, row: Mapping[str, Any]) -> dict[str, str]:
        fields = {field: _join(row, parts) for field, parts in self.texts.items()}
        for field, columns in self.others.items():
            for column in columns:
                fields[field] = fields.get(field) or field_text(row[column])
        return fields

    def disagreements(self, row: Mapping[str, Any]) -> list[tuple[str, list[str]]]:
        """The fields whose rival columns say different things in this row."""
        return [
            (field, columns)
            for field, columns in self.others.items()
            if len(columns) > 1 and len({field_text(row[column]) for column in columns} - {""}) > 1
        ]


def _join(row: Mapping[str, Any], parts: Iterable[tuple[str, str | None]]) -> str:
    texts: list[str] = []
    for column, part in parts:
        text = field_text(row[column])
        if text and part in _SUBJECTS and (texts or part != "current"):
            subject, present = _SUBJECTS[part]
            text = text if present.match(text) else subject + text
        if text and text not in texts:
            texts.append(text)
    return "\n".join(texts)


def check_choices(columns: Mapping[str, str | Sequence[str]]) -> dict[str, list[str]]:
    """What --column said, as lists."""
    choices = {field: [names] if isinstance(names, str) else list(names) for field, names in columns.items()}
    for field, names in choices.items():
        if field not in FIELDS and field not in _PART_OF:
            known = ", ".join((*FIELDS, *PARTS["exam"]))
            raise TcmsdError(
                "--column names the field {field!r}, which does not exist; use one of {known}.",
                field=field,
                known=known,
            )
        if _PART_OF.get(field, field) in INPUT_FIELDS:
            for name in names:
                if gives_label_away(name) or role_of(name) in ("syndrome", "syndrome_code", NORMALIZED_LABEL):
                    raise TcmsdError(
                        "The column {name} is written after the diagnosis and gives the label away, so "
                        "it is never model input; choose another column for {field}.",
                        name=name,
                        field=field,
                    )
        if len(names) > 1 and field not in TEXT_FIELDS and field not in _PART_OF:
            raise TcmsdError(
                "--column gives {field} several columns, but only text is joined; choose one.", field=field
            )
    return choices


def add_choices(row: dict[str, Any], choices: Choices) -> None:
    """Note in the row which columns hold these fields."""
    row[CHOICES_COLUMN] = json.dumps(
        {**decode_choices(row.get(CHOICES_COLUMN)), **choices}, ensure_ascii=False
    )


def decode_choices(cell: Any) -> dict[str, list[str]]:
    try:
        choices = json.loads(cell) if cell else {}
        if all(isinstance(name, str) for names in choices.values() for name in names):
            return check_choices(choices)
    except (ValueError, TypeError, AttributeError, RecursionError):
        pass
    raise TcmsdError(
        "The column {choices_column} has been edited; pass --drop {choices_column} to ignore it.",
        choices_column=CHOICES_COLUMN,
    )


def matching(wanted: str, names: Iterable[str]) -> list[str]:
    """The column of exactly this name, else those that differ only in case, padding, width or script."""
    names = list(names)
    return [wanted] if wanted in names else [name for name in names if name_key(name) == name_key(wanted)]


def layout_of(row: Mapping[str, Any], label: str = "normalized") -> Layout:
    """`label` is "normalized" where norm_syndrome wins over the label's own column, and "raw" otherwise."""
    return _layout(tuple(row), cell_text(row.get(CHOICES_COLUMN, "")), label)


@lru_cache(maxsize=256)
def _layout(names: tuple[str, ...], choices: str, label: str) -> Layout:
    wanted_by_role = decode_choices(choices)
    chosen = {
        role: [name for one in wanted for name in matching(one, names)]
        for role, wanted in wanted_by_role.items()
    }
    # A choice of no column at all says that the source lacked the field.
    chosen = {role: columns for role, columns in chosen.items() if columns or not wanted_by_role[role]}
    # One column may be both the id and the patient, but a label is never text as well.
    taken = {name for role, columns in chosen.items() if role not in ("id", "patient") for name in columns}
    found = {
        role: sorted(columns, key=names.index) if _PART_OF.get(role, role) in TEXT_FIELDS else columns
        for role, columns in columns_by_role(name for name in names if name not in taken).items()
        if _PART_OF.get(role) not in chosen
    }
    found = {field: found[role][:1] for field, role in STAND_INS.items() if role in found} | found
    found = {role: columns for role, columns in (found | chosen).items() if columns}
    if NORMALIZED_LABEL in found and (label == "normalized" or "syndrome" not in found):
        found["syndrome"] = [NORMALIZED_LABEL] if NORMALIZED_LABEL in names else found[NORMALIZED_LABEL]

    texts = {}
    for field in TEXT_FIELDS:
        roles = (field, *PARTS.get(field, ()))
        if parts := [(name, _part(name, role, field)) for role in roles for name in found.get(role, ())]:
            texts[field] = parts
    return Layout(texts, {field: found[field] for field in FIELDS if field in found and field not in texts})


def _part(name: str, role: str, field: str) -> str | None:
    """脉象 is still the pulse when --column gives it to the examination as a whole."""
    return next((part for part in (role, role_of(name)) if part in PARTS.get(field, ())), None)


def identifying_columns(records: Iterable[Record]) -> list[str]:
    """The records' columns that identify a person, such as 姓名 or 电话."""
    names = dict.fromkeys(name for record in records for name in record.columns)
    return [name for name in names if identifies_person(name)]
