"""The findings of a study's records, as a matrix of records by findings."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import chain, combinations
from typing import NamedTuple

import numpy as np

from tcmsd.knowledge.base import Knowledge
from tcmsd.notices import tracked
from tcmsd.parallel import map_batches
from tcmsd.records.record import Record
from tcmsd.studies.extraction import read_all
from tcmsd.text.doc import Doc, joined
from tcmsd.text.lexicon import Finding, Lexicon

_KINDS = {"symptom": "症状", "sign": "症状", "tongue": "舌质", "pulse": "脉象"}
_LEAST_WRITTEN = 0.25  # a symptom that fewer of its records name outright is a mere heading, such as 疼痛


class Reading(NamedTuple):
    sex: str | None
    age: float | None
    days: float | None  # the longest time in the chief complaint
    written: set[str]  # each wording at its own level: 痰黄, and not 咳痰 as well
    implied: set[str]
    fused: set[frozenset[str]]  # pairs that one word states, as 腹胀痛 does

    @classmethod
    def of(cls, doc: Doc, lexicon: Lexicon) -> "Reading":
        known = lexicon.findings
        present = {name for name, one in doc.findings.items() if one.state == "present"}
        stated = [one for one in doc.mentions if one.state == "present" and one.name in present]
        # 舌淡红 is the template's default, but leaving it out would make normal tongues look rare.
        kinds = [(one, kind_of(known[one.name])) for one in stated]
        stated = [one for one, kind in kinds if kind and (kind != "症状" or not one.routine)]
        broader, fused = set(), set()
        for a, b in combinations(stated, 2):
            if (a.field, a.start, a.end) == (b.field, b.start, b.end):
                broader |= {id(x) for x, y in ((a, b), (b, a)) if x.name in known[y.name].implies}
                fused.add(frozenset((a.name, b.name)))
        written = {one.name for one in stated if id(one) not in broader}
        implied = {name for one in written for name in known[one].implies if name in present}
        days = max((one.days for one in doc.mentions if one.field == "complaint" and one.days), default=None)
        # A sex that is guessed from findings such as 痛经 would be known for women alone.
        is_stated = doc.record.sex or any(word in joined(doc.texts) for word in "男女")
        return cls(doc.patient.sex if is_stated else None, doc.patient.age, days, written, implied, fused)


def read_records(knowledge: Knowledge, records: list[Record], spread: bool) -> list[Reading]:
    batches = map_batches(partial(_read_batch, knowledge), records, spread)
    return [one for batch in tracked("Reading findings", batches, len(records), len) for one in batch]


def _read_batch(knowledge: Knowledge, records: list[Record]) -> list[Reading]:
    return [Reading.of(doc, knowledge.lexicon) for doc in read_all(knowledge, records)]


def kind_of(finding: Finding) -> str:
    """症状, 舌质, 舌苔 or 脉象. Empty for a disease or a point of history, which a study leaves out."""
    return "舌苔" if finding.group.startswith("coating") else _KINDS.get(finding.kind, "")


def by_definition(a: Finding, b: Finding) -> bool:
    """Whether one is the other's broader finding, or both are parts of one name, such as 苔黄腻."""
    subject, other = (one.group.partition("-")[0] for one in (a, b))
    return a.name in b.implies or b.name in a.implies or bool(subject and subject == other)


@dataclass(frozen=True)
class Matrix:
    findings: list[Finding]  # the commonest first
    cells: np.ndarray  # true where a record has a finding
    fused: Counter[frozenset[str]]

    @classmethod
    def of(cls, readings: list[Reading], lexicon: Lexicon) -> "Matrix":
        """Build the matrix. A symptom counts as its broader ones too (干咳 as 咳嗽); 舌 and 脉 don't."""
        known, written = lexicon.findings, Counter(name for one in readings for name in one.written)
        symptoms = {name for name in written if kind_of(known[name]) == "症状"}
        rows = [[*one.written, *(one.implied & symptoms) - one.written] for one in readings]
        held = Counter(chain.from_iterable(rows))
        kept = (name for name in written if written[name] >= _LEAST_WRITTEN * held[name])
        findings = [known[name] for name in sorted(kept, key=lambda name: (-held[name], name))]
        cells = np.zeros((len(readings), len(findings)), bool)
        places = {one.name: place for place, one in enumerate(findings)}
        for row, names in enumerate(rows):
            cells[row, [places[name] for name in names if name in places]] = True
        return cls(findings, cells, Counter(pair for one in readings for pair in one.fused))

    def records_with(self, kind: str) -> int:
        return int(self.cells[:, [kind_of(one) == kind for one in self.findings]].any(axis=1).sum())

    def distinct(self, columns: Iterable[int], most: int) -> list[int]:
        """The columns, without any that implies an earlier one, is implied by it or shares its word."""
        counts, kept = self.cells.sum(axis=0), list[int]()

        def are_one(i: int, j: int) -> bool:
            a, b = self.findings[i], self.findings[j]
            of = min if a.group and a.group == b.group else max  # 舌淡紫 is one colour, 脉细弱 two qualities
            is_fused = self.fused[frozenset((a.name, b.name))] > 0.6 * of(counts[i], counts[j])
            return a.name in b.implies or b.name in a.implies or is_fused

        for column in columns:
            if len(kept) < most and not any(are_one(column, other) for other in kept):
                kept.append(column)
        return kept
