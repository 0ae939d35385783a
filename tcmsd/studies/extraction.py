"""The findings of records, as objects and as rows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import orjson

from tcmsd.answers import cautions
from tcmsd.knowledge.base import Knowledge, load_knowledge
from tcmsd.language import tr
from tcmsd.privacy.anonymous import read_anonymously
from tcmsd.records.columns import add_choices, layout_of
from tcmsd.records.given import Records, as_records
from tcmsd.records.record import Record, check_length
from tcmsd.records.writer import merge_columns, record_row
from tcmsd.text.doc import Doc, Unread
from tcmsd.text.lexicon import Lexicon

_CELLS = {"present": 1, "denied": 0}
_LISTED = ("past", "suspected", "conflicting")


@dataclass(slots=True)  # not frozen: a record makes dozens, and freezing triples the time that takes
class Found:
    """The mention that decides a finding. `start` and `end` count code points of the field as typed."""

    finding: str
    state: str
    text: str
    field: str
    start: int
    end: int
    kind: str
    routine: bool  # it comes from the examination's template
    implied: bool  # the text names only a narrower finding, as 痰黄 implies 咳痰
    days: float | None  # how long it has lasted
    severity: str | None
    site: str | None  # of a pulse: 左寸
    learned: bool  # no listed spelling states it


@dataclass(frozen=True, slots=True)
class Extraction:
    id: str
    sex: str | None
    age: float | None
    emergency: bool  # if so, the first warning says to seek care
    warnings: list[str]
    findings: list[Found]
    unread: list[Unread]

    @classmethod
    def of(cls, doc: Doc, knowledge: Knowledge) -> "Extraction":
        named = {mention.name for mention in doc.mentions}
        findings = [
            Found(
                name,
                one.state,
                one.text,
                one.field,
                one.start,
                one.end,
                knowledge.lexicon.findings[name].kind,
                one.routine,
                name not in named,
                one.days,
                one.severity or None,
                one.site or None,
                one.learned,
            )
            for name, one in doc.findings.items()
        ]
        warnings = [*cautions.emergency(doc), *doc.warnings]
        if not findings:
            warnings.append(tr("没有读到症状，请用中文写出症状、舌象和脉象。No finding was read."))
        return cls(
            doc.record.id,
            doc.patient.sex,
            doc.patient.age,
            bool(doc.emergencies),
            warnings,
            findings,
            knowledge.unread(doc),
        )

    def to_dict(self) -> dict[str, Any]:
        return orjson.loads(orjson.dumps(self))  # many times faster than dataclasses.asdict

    def to_row(self) -> dict[str, Any]:
        """A column for each finding: 1 if present and 0 if denied. What is neither is listed by name."""
        return {
            "id": self.id,
            "sex": self.sex,
            "age": self.age,
            "emergency": self.emergency,
            "warnings": "\n".join(self.warnings),
            **{state: "、".join(x.finding for x in self.findings if x.state == state) for state in _LISTED},
            **{one.finding: _CELLS[one.state] for one in self.findings if one.state in _CELLS},
        }


def extract(records: Records) -> list[Extraction]:
    """The findings of each text or record, with the sex, the age and any sign of an emergency."""
    knowledge = load_knowledge()
    return [Extraction.of(doc, knowledge) for doc in read_all(knowledge, as_records(records, "text"))]


def read_all(knowledge: Knowledge, records: Iterable[Record]) -> Iterator[Doc]:
    return read_anonymously(knowledge, map(check_length, records))


def json_row(record: Record, extraction: Extraction, _: Lexicon) -> dict[str, Any]:
    """The record's columns and its extraction. The findings are JSON already, to pass between processes."""
    row = merge_columns(_own_columns(record), replace(extraction, findings=[]).to_dict())
    return row | {"findings": orjson.dumps(extraction.findings)}


def table_row(record: Record, extraction: Extraction, lexicon: Lexicon) -> dict[str, Any]:
    # A column of the source called 高血压 would otherwise fill the cells of records that do not mention it.
    taken = dict.fromkeys(name for name in record.columns if name in lexicon.findings)
    answer = extraction.to_row()
    return answer | merge_columns(merge_columns(_own_columns(record), taken), answer)


def _own_columns(record: Record) -> dict[str, Any]:
    """The record's columns, made to read back although `sex` and `age` are added beside 性别 and 年龄."""
    row = record_row(record)
    others = layout_of(row).others
    if choices := {name: others[name][:1] for name in ("sex", "age") if others.get(name, [name]) != [name]}:
        add_choices(row, choices)
    return row
