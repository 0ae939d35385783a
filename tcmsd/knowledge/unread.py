"""Columns that hold findings, but that no field is read from."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from tcmsd.knowledge.base import Knowledge, load_knowledge
from tcmsd.language import tr
from tcmsd.notices import log
from tcmsd.parallel import batches
from tcmsd.records.columns import layout_of
from tcmsd.records.given import Records, as_records
from tcmsd.records.names import PARTS, gives_label_away, identifies_person, name_key, role_of
from tcmsd.records.record import TEXT_FIELDS, Record
from tcmsd.tables.cells import cell_text

_CELLS_TRIED, _CHARACTERS_TRIED = 50, 300
_TEXT_ROLES = {None, *TEXT_FIELDS, *(part for parts in PARTS.values() for part in parts)}
# Their words are findings, but not as observed in the patient: diagnoses, clinics, and what tcmsd adds.
_NOT_OBSERVED = re.compile(
    "诊断|证[型名]|[主兼]证|证候(?!表现)|病名|病种|科室|科别|病区|医嘱|依据|diagnos|disease|syndrome|department|candidates"
    "|^(original|norm|tcmsd|evidence|findings|warnings|reasoning|secondary|predictions|problems|elements)"
)


def checked_records(
    given: Records, knowledge: Knowledge, *needs: Literal["text", "syndrome"], text_field: str = "history"
) -> Iterator[Record]:
    """`as_records`, with unread columns named. `Record`s, as tcmsd itself passes around, are left alone."""
    given = [given] if isinstance(given, Record) else given
    if isinstance(given, list | tuple) and all(isinstance(item, Record) for item in given):
        return iter(given)
    return noticing_unread(as_records(given, *needs, text_field=text_field), knowledge)


def noticing_unread(records: Iterable[Record], knowledge: Knowledge) -> Iterator[Record]:
    """The same records, with a warning that names each such column and the option that reads it."""
    tries: Counter[str] = Counter()
    for batch in batches(records):
        unread: dict[str, Record] = {}
        for record in batch:
            for name, cell in record.columns.items():
                if tries[name] >= _CELLS_TRIED or cell in ("", None):
                    continue
                tries[name] += 1
                if _is_unread(name, record) and _has_findings(name, cell_text(cell), knowledge):
                    tries[name], unread[name] = _CELLS_TRIED, record
        if unread:
            _warn(list(unread), next(iter(unread.values())))
        yield from batch


def warn_of_unread(records: Iterable[Record]) -> None:
    for _ in noticing_unread(records, load_knowledge()):
        pass


def _is_unread(name: str, record: Record) -> bool:
    layout = layout_of(record.columns)
    return not (
        any(name == column for parts in layout.texts.values() for column, _ in parts)
        or any(name in columns for columns in layout.others.values())
        or role_of(name) not in _TEXT_ROLES
        or gives_label_away(name)
        or identifies_person(name)
        or _NOT_OBSERVED.search(name_key(name))
    )


def _has_findings(name: str, cell: str, knowledge: Knowledge) -> bool:
    """The column's name goes before the cell as a heading, so that 家族史 is left out as it is in a note."""
    heading = f"{name}："
    doc = knowledge.read(Record(history=heading + cell[:_CHARACTERS_TRIED]))
    return any(mention.start >= len(heading) and mention.state != "past" for mention in doc.mentions)


def _warn(names: list[str], record: Record) -> None:
    # --column replaces a field's own columns, so the remedy repeats them.
    read = [column for column, _ in layout_of(record.columns).texts.get("history", ())]
    flags = " ".join(
        f"--column history={name}" if name.isalnum() else f'--column "history={name}"'
        for name in (*read, *names)
    )
    log.warning(
        tr(
            "Some columns hold findings but are not read ({names}); to read them, pass {flags}.",
            names=", ".join(names),
            flags=flags,
        )
    )
