"""Which columns of a row hold which fields of a record."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from tcmsd.errors import TcmsdError, check_choice
from tcmsd.knowledge.base import load_knowledge
from tcmsd.records.headers import is_ours
from tcmsd.records.names import (
    NORMALIZED_FROM,
    NORMALIZED_LABEL,
    PARTS,
    STAND_INS,
    VERDICT,
    columns_by_role,
    gives_label_away,
    name_key,
    role_of,
    verdict_of,
)
from tcmsd.records.record import INPUT_FIELDS, TEXT_FIELDS
from tcmsd.records.sex_and_age import age_with_unit, sex_by_legend
from tcmsd.records.signs import as_text, sign_of
from tcmsd.tables.cells import cell_text, field_text, is_rounded, without_point

PERSON_FIELDS = ("id", "patient", "sex", "age")
# The candidates' column has no name of its own, so it is read only when --column names it.
FIELDS = (*PERSON_FIELDS, *TEXT_FIELDS, "disease", "disease_code", "syndrome", "syndrome_code", "candidates")
# What the check reads besides.
SHEET_ROLES = ("department", "doctor", "diagnosis", "diagnosis_code", "other_diagnosis", "other_code")
# In the files that we write, this column repeats what --column said, so that they read back without it.
CHOICES_COLUMN = "tcmsd_columns"
UNREAD = "unread"  # its key for the columns whose codes are unclear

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
    raw_label: list[str]  # the label's own columns, where the row has a copy of what they said
    has_verdict: bool
    unread: list[str]

    def has(self, field: str) -> bool:
        return field in self.texts or field in self.others or (field == "syndrome" and self.has_verdict)

    def fields(self, row: Mapping[str, Any]) -> dict[str, str]:
        fields = {field: _join(row, parts) for field, parts in self.texts.items()}
        for field, columns in self.others.items():
            for column in columns:
                cell = row[column]
                if field == "candidates" and isinstance(cell, list | tuple):  # so that no item is cut
                    cell = json.dumps(cell, ensure_ascii=False, default=str)
                text = without_point(field_text(cell)) if field in PERSON_FIELDS else field_text(cell)
                is_lost = field in ("id", "patient") and is_rounded(text)
                fields[field] = fields.get(field) or ("" if is_lost else text)
        unit = fields.pop("age_unit", "")
        if "sex" in fields:
            fields["sex"] = sex_by_legend(fields["sex"], self.others["sex"][0])
        if "age" in fields:
            fields["age"] = age_with_unit(fields["age"], self.others["age"][0], unit)
        if (corrected := self.corrected_label(row)) is not None:
            fields["syndrome"] = corrected
        if self.has_verdict and (verdict := verdict_of(row)):
            fields["syndrome_code"] = ""  # it is the earlier label's
            if self.others.get("syndrome") != [NORMALIZED_LABEL] or NORMALIZED_FROM not in row:
                fields["syndrome"] = verdict
        return fields

    def corrected_label(self, row: Mapping[str, Any]) -> str | None:
        """The label in its own column, if a person has changed it since it was normalized."""
        if not ((self.raw_label or self.has_verdict) and NORMALIZED_FROM in row and NORMALIZED_LABEL in row):
            return None
        label = verdict_of(row) or next(
            filter(None, (field_text(row[column]) for column in self.raw_label)), ""
        )
        return None if label == field_text(row[NORMALIZED_FROM]) else label

    def rounded_ids(self, row: Mapping[str, Any]) -> list[str]:
        columns = (*self.others.get("id", ()), *self.others.get("patient", ()))
        return [column for column in columns if is_rounded(field_text(row[column]))]

    @cached_property
    def read_as(self) -> dict[str, str]:
        """The field of each column that is read."""
        texts = {name: field for field, parts in self.texts.items() for name, _ in parts}
        return {name: field for field, names in self.others.items() for name in names} | texts

    @property
    def signs(self) -> list[str]:
        return [name for parts in self.texts.values() for name, part in parts if part == "signs"]

    def disagreements(self, row: Mapping[str, Any]) -> list[tuple[str, list[str]]]:
        """The fields whose rival columns say different things in this row."""
        return [
            (field, columns)
            for field, columns in self.others.items()
            if len(columns) > 1 and len({field_text(row[column]) for column in columns} - {""}) > 1
        ]


def _join(row: Mapping[str, Any], parts: list[tuple[str, str | None]]) -> str:
    texts: list[str] = []
    cells = [(field_text(row[column]), part) for column, part in parts if part != "signs"]
    if len(cells) < len(parts):
        signs = ((sign_of(column), field_text(row[column])) for column, part in parts if part == "signs")
        cells.append((as_text((sign, cell) for sign, cell in signs if sign), "current"))
    for text, part in cells:
        if text and part in _SUBJECTS and (texts or part != "current"):
            subject, present = _SUBJECTS[part]
            text = text if present.match(text) else subject + text
        if text and text not in texts:
            texts.append(text)
    return "\n".join(texts)


def check_choices(columns: Mapping[str, str | Sequence[str]]) -> dict[str, list[str]]:
    """Check the choices of --column, and return each field's columns as a list."""
    choices = {field: [names] if isinstance(names, str) else list(names) for field, names in columns.items()}
    for field, names in choices.items():
        check_choice("--column FIELD", field, (*FIELDS, *_PART_OF, *SHEET_ROLES, UNREAD))
        if _PART_OF.get(field, field) in INPUT_FIELDS:
            for name in names:
                if gives_label_away(name) or role_of(name) in ("syndrome", "syndrome_code", NORMALIZED_LABEL):
                    raise TcmsdError(
                        "The column {name} is written after the diagnosis and gives the label away, so "
                        "it is never model input; choose another column for {field}.",
                        name=name,
                        field=field,
                    )
        if len(names) > 1 and field not in (*TEXT_FIELDS, *_PART_OF, UNREAD, "other_diagnosis", "other_code"):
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
    raise TcmsdError("The column tcmsd_columns has been edited; pass --drop tcmsd_columns to ignore it.")


def matching(wanted: str, names: Iterable[str]) -> list[str]:
    """The column of exactly this name, else those that differ only in case, padding, width or script."""
    names = list(names)
    return [wanted] if wanted in names else [name for name in names if name_key(name) == name_key(wanted)]


def layout_of(row: Mapping[str, Any], label: str = "normalized") -> Layout:
    """A row's layout. norm_syndrome wins over the label's column unless `label` is "raw"."""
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
    place = {name: position for position, name in enumerate(names)}
    free = [name for name in names if name not in taken]
    found = {
        role: sorted(columns, key=place.__getitem__) if _PART_OF.get(role, role) in TEXT_FIELDS else columns
        for role, columns in columns_by_role(free).items()
        if _PART_OF.get(role) not in chosen
    }
    found["signs"] = _signs(free, any(_PART_OF.get(role, role) in TEXT_FIELDS for role in found | chosen))
    found = {field: found[role][:1] for field, role in STAND_INS.items() if role in found} | found
    unread = chosen.pop(UNREAD, [])
    found = {
        role: [name for name in columns if name not in unread] for role, columns in (found | chosen).items()
    }
    found = {role: columns for role, columns in found.items() if columns}
    raw_label = found.get("syndrome", []) if NORMALIZED_FROM in place and NORMALIZED_LABEL in found else []
    if NORMALIZED_LABEL in found and (label == "normalized" or not ("syndrome" in found or VERDICT in place)):
        found["syndrome"] = [NORMALIZED_LABEL] if NORMALIZED_LABEL in names else found[NORMALIZED_LABEL]

    texts = {}
    for field in TEXT_FIELDS:
        roles = (field, *PARTS.get(field, ()))
        if parts := [(name, _part(name, role)) for role in roles for name in found.get(role, ())]:
            texts[field] = parts
    others = {field: found[field] for field in (*FIELDS, "age_unit") if field in found and field not in texts}
    return Layout(texts, others, raw_label, VERDICT in place, unread)


def _part(name: str, role: str) -> str | None:
    """The part of a field that a column holds: 脉象 is the pulse even if --column gives it to `exam`."""
    if role in _PART_OF:
        return role
    own = role_of(name, at_any_time=True)
    return own if own in _PART_OF else "signs" if not own and sign_of(name) else None


def _signs(names: list[str], has_text: bool) -> list[str]:
    """The columns that are each read as one symptom or measurement."""
    is_extracted = {"past", "conflicting"} <= set(names)
    names = [name for name in names if not role_of(name) and not is_ours(name)]
    signs = [name for name in names if (sign := sign_of(name)) and sign.by_default]
    if is_extracted:  # its columns of findings were read from the rest, and the user's own became original_…
        findings = load_knowledge().lexicon.findings
        own = [name for name in signs if name not in findings]
        return own if own or has_text else signs
    return signs
