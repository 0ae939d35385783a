"""Which records a study counts: those that meet its conditions and have a label, one for each patient."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache

from tcmsd.checking.columns import with_diagnosis
from tcmsd.datasets.groups import same_patient
from tcmsd.errors import TcmsdError
from tcmsd.knowledge.base import load_knowledge
from tcmsd.labels.normalize import Normalizer
from tcmsd.labels.rule_sets import load_rules
from tcmsd.labels.rules import Rules, disease_key
from tcmsd.labels.secondary import secondary_labels
from tcmsd.privacy.columns import identifies_person, names_staff
from tcmsd.records.columns import matching
from tcmsd.records.names import NORMALIZED_LABEL, columns_by_role, role_of
from tcmsd.records.record import Record
from tcmsd.studies.dates import read_dates
from tcmsd.tables.cells import field_text
from tcmsd.text.folding import fold

_NUMERALS = dict(zip(("i", "ii", "iii", "iv", "v", "vi", *"一二三四五六"), "123456" * 2, strict=True))
_STAGE = re.compile(f"({'|'.join(_NUMERALS)}|[0-9])([abc]?)[期级度型]?")


@dataclass(frozen=True)
class Visit:
    record: Record
    labels: tuple[str, ...]  # normalized, the main one first
    disease: str


@dataclass(frozen=True)
class Sample:
    visits: list[Visit]
    records: int  # how many were read
    patients: int
    left_out: dict[str, int]
    where: Mapping[str, Sequence[str]]
    date_column: str  # empty where the order of the rows decides which visit is the first

    @classmethod
    def of(cls, records: Iterable[Record], where: Mapping[str, Sequence[str]], every_visit: bool) -> "Sample":
        rules = load_rules(keep_broad=True)  # leaving out 血瘀证 as too broad would bend the distribution
        normalizer = Normalizer(rules)
        read = chosen = [_visit(with_diagnosis(record), normalizer, rules) for record in records]
        for column, values in where.items() if read else ():
            chosen = _meeting(chosen, column, values)
        if not (labelled := [visit for visit in chosen if visit.labels]):
            raise TcmsdError("No record has a syndrome; name its column with --column syndrome=NAME.")
        date_column = column_for(labelled[0].record, "date")
        patients = list(range(len(labelled)))
        for earlier, later in same_patient([visit.record for visit in labelled]):
            patients[later] = patients[earlier]
        counts = Counter(patients)  # only the dates of those who came more than once have to be clear
        cells = [field_text(visit.record.columns.get(date_column)) for visit in labelled]
        needed = [cell if counts[one] > 1 else "" for cell, one in zip(cells, patients, strict=True)]
        dates = read_dates(cells) or read_dates(needed)
        if dates is None and not every_visit:
            raise TcmsdError(
                "The dates in {column} do not show a patient's first visit; write them as 2024-01-31.",
                column=date_column,
            )
        dates = dates or [None] * len(labelled)
        first: dict[int, int] = {}
        for index in sorted(range(len(labelled)), key=lambda index: dates[index] or date.max):
            first.setdefault(patients[index], index)
        kept = labelled if every_visit else [labelled[index] for index in sorted(first.values())]
        left_out = {
            "where": len(read) - len(chosen),
            "unlabelled": len(chosen) - len(labelled),
            "later_visits": len(labelled) - len(kept),
        }
        return cls(kept, len(read), len(first), left_out, where, date_column if any(dates) else "")


def column_for(record: Record, role: str) -> str:
    """The column of dates, durations or secondary syndromes. Empty if the record has none."""
    return columns_by_role(record.columns, "study").get(role, [""])[0]


def cells_of(visits: Sequence[Visit], name: str) -> list[str]:
    """A column's cells. Any name of the disease's or the syndrome's column gives the normalized names."""
    names = list(dict.fromkeys(column for visit in visits for column in visit.record.columns))
    columns, role = matching(name, names), role_of(name)
    if (identifies_person(name) and not names_staff(name)) or role in ("id", "patient"):
        raise TcmsdError("{name} identifies a person, so a study never uses it; choose another.", name=name)
    if _is_disease(name) and any(visit.disease for visit in visits):
        return [visit.disease for visit in visits]
    if role in ("syndrome", "main_syndrome", NORMALIZED_LABEL):
        return [visit.labels[0] if visit.labels else "" for visit in visits]
    if role in ("sex", "age") and not columns:
        return [getattr(visit.record, role) for visit in visits]
    if not columns:
        raise TcmsdError(
            "There is no column {name}; choose one of {names}.", name=name, names=", ".join(names[:40])
        )
    return [" ".join(field_text(visit.record.columns.get(columns[0])).split()) for visit in visits]


def _visit(record: Record, normalizer: Normalizer, rules: Rules) -> Visit:
    row = normalizer.row(record)
    labels = [row[NORMALIZED_LABEL], *row["norm_secondary"]]
    if NORMALIZED_LABEL in record.columns:  # normalized already, perhaps by the user's own rules
        labels = [record.syndrome, *(secondary_labels(record) or labels[1:])]
    if cell := field_text(record.columns.get(column_for(record, "secondary"))):
        decision = rules.decide(cell)
        labels += filter(None, [decision.result, *decision.secondary])
    return Visit(record, tuple(dict.fromkeys(labels)) if labels[0] else (), row.get("norm_disease", ""))


def _meeting(visits: list[Visit], column: str, values: Sequence[str]) -> list[Visit]:
    cells = cells_of(visits, column)
    written = [visit.record.disease for visit in visits] if _is_disease(column) else cells
    key = cache(_sex_key if role_of(column) == "sex" else lambda cell: disease_key(level_key(cell)))
    keys = [set(map(key, pair)) for pair in zip(cells, written, strict=True)]
    wanted = set(map(key, values))
    if missing := [value for value in values if not any(key(value) in own for own in keys)]:
        raise TcmsdError(
            "No record is left with {column}={value}; give --where one of its values, such as {values}.",
            column=column,
            value=missing[0],
            values=", ".join(cell[:20] for cell, _ in Counter(filter(None, cells)).most_common(8)),
        )
    return [visit for visit, own in zip(visits, keys, strict=True) if own & wanted]


def level_key(cell: str) -> str:
    """A key that is the same for all spellings of a level: Ⅲ期, III 期, 三期 and 3 all give 3."""
    key = fold(unicodedata.normalize("NFKC", cell)).replace(" ", "")
    stage = _STAGE.fullmatch(key)
    return _NUMERALS.get(stage[1], stage[1]) + stage[2] if stage else key


def _is_disease(column: str) -> bool:
    return role_of(column) in ("disease", "main_disease") or role_of(column, "front sheet") == "diagnosis"


def _sex_key(cell: str) -> str:
    return load_knowledge().read(Record(sex=cell)).patient.sex or cell


def parse_conditions(pairs: Iterable[str]) -> dict[str, list[str]]:
    conditions: dict[str, list[str]] = {}
    for pair in pairs:
        column, _, value = (part.strip() for part in pair.replace("＝", "=").partition("="))
        if not (column and value):
            raise TcmsdError("--where got {pair!r}; write it as COLUMN=VALUE, as in 病名=眩晕.", pair=pair)
        conditions.setdefault(column, []).append(value)
    return conditions
