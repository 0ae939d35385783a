"""One clinical record."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tcmsd.errors import TcmsdError
from tcmsd.tables.cells import MAX_TEXT_CHARACTERS

TEXT_FIELDS = ("complaint", "history", "exam")
# The disease name often gives the label away, so a model reads it only when asked to.
INPUT_FIELDS = (*TEXT_FIELDS, "disease")
MAX_RECORD_CHARACTERS = MAX_TEXT_CHARACTERS


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """A patient's record. Every field is text, and empty where the source has nothing."""

    id: str = ""
    patient: str = ""
    sex: str = ""
    age: str = ""
    complaint: str = ""
    history: str = ""
    exam: str = ""
    disease: str = ""
    disease_code: str = ""
    syndrome: str = ""
    syndrome_code: str = ""
    candidates: str = ""  # names to rank in place of a model's labels: a JSON list, or joined as in a label
    # What a person answered or corrected: a finding's name, and "present", "denied", "past" or "unknown".
    # It overrides what the text says.
    findings: Mapping[str, str] = field(default_factory=dict)
    # Every column of the source as it was, for the output. Never a model's input.
    columns: Mapping[str, Any] = field(default_factory=dict, repr=False, compare=False)
    # The folded values of the columns that identify its people, to be kept out of what is read and quoted.
    identifiers: tuple[str, ...] = field(default=(), repr=False, compare=False)
    row: int = field(default=0, compare=False)
    sheet: str = field(default="", compare=False)  # empty unless it comes from a workbook
    # The clauses that nearly every examination in its file has. They count for almost nothing.
    template: frozenset[str] = field(default=frozenset(), repr=False, compare=False)

    def texts(self, fields: Sequence[str] = TEXT_FIELDS) -> dict[str, str]:
        """The chosen fields that are not empty."""
        return {name: text for name in fields if (text := getattr(self, name))}


def check_length(record: Record) -> Record:
    if sum(map(len, record.texts().values())) > MAX_RECORD_CHARACTERS:
        raise TcmsdError(
            "A record may hold {most:,} characters; shorten or divide it.", most=MAX_RECORD_CHARACTERS
        )
    return record


def check_fields(fields: str | Sequence[str]) -> tuple[str, ...]:
    """Input fields, given as a list or as "complaint,history", in their usual order."""
    names = fields.replace(",", " ").split() if isinstance(fields, str) else list(fields)
    if not names or not set(names) <= set(INPUT_FIELDS):
        raise TcmsdError(
            "--fields got {fields!r}; choose one or more of {choices}.",
            fields=fields,
            choices=", ".join(INPUT_FIELDS),
        )
    return tuple(name for name in INPUT_FIELDS if name in names)


def fingerprint(records: Iterable[Record]) -> str:
    """A digest of the records' texts and labels, whatever their order."""
    digests = sorted(
        hashlib.sha256(repr((record.texts(INPUT_FIELDS), record.syndrome)).encode()).digest()
        for record in records
    )
    return hashlib.sha256(b"".join(digests)).hexdigest()
