"""A hospital's examination template, recognized by its repetition within a file."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from tcmsd.records.record import Record
from tcmsd.text.sections import fold_field

SAMPLE, LEAST_PATIENTS = 200, 20
SHARE, LEAST_CLAUSES = 0.7, 4  # a template is this many clauses, each in this share of the examinations

_CLAUSE = re.compile(r"[^,;。!?\n.]+")
_TONGUE_OR_PULSE = re.compile("[舌苔脉]")  # a ward's patients may really share one


def with_template(records: Iterator[Record]) -> Iterator[Record]:
    """The records, each with `template` set to the examination clauses that the first ones repeat."""
    first = list(islice(records, SAMPLE))
    template = _repeated_clauses(first)
    for record in chain(first, records):
        yield replace(record, template=template) if template else record


def _repeated_clauses(records: list[Record]) -> frozenset[str]:
    patients = {(record.complaint, record.history): record for record in records}.values()
    if len(patients) < LEAST_PATIENTS:
        return frozenset()
    examinations = list(filter(None, map(_examination, patients)))
    counts = Counter(clause for clauses in examinations for clause in clauses)
    least = SHARE * max(len(examinations), LEAST_PATIENTS)
    repeated = {
        clause for clause, count in counts.items() if count >= least and not _TONGUE_OR_PULSE.search(clause)
    }
    return frozenset(repeated if len(repeated) >= LEAST_CLAUSES else ())


def _examination(record: Record) -> set[str]:
    """The clauses of the examination's own column, or else of its section in a whole note."""
    text = fold_field(record.exam or record.history)
    parts = (
        text.folded[one.body : one.end] for one in text.sections if record.exam or one.category == "exam"
    )
    return {clause.strip() for part in parts for clause in _CLAUSE.findall(part)} - {""}
