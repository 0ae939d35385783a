"""Columns that hold findings, but that are not read."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from tcmsd.knowledge.base import load_knowledge, mentions_in
from tcmsd.notices import warn
from tcmsd.parallel import batches
from tcmsd.privacy.columns import identifies_person
from tcmsd.records.columns import UNREAD, Layout, add_choices, layout_of
from tcmsd.records.headers import is_ours
from tcmsd.records.names import PARTS, gives_label_away, name_key, role_of
from tcmsd.records.record import TEXT_FIELDS, Record
from tcmsd.records.signs import bare_codes, sign_of
from tcmsd.tables.cells import field_text

_CELLS_TRIED, _CHARACTERS_TRIED = 50, 300
_TEXT_ROLES = {None, *TEXT_FIELDS, *(part for parts in PARTS.values() for part in parts)}
# Their words are findings, but not as observed in the patient: diagnoses, clinics, and what tcmsd adds.
_NOT_OBSERVED = re.compile(
    "诊断|证[型名]|[主兼]证|证候(?!表现)|病名|病种|科室|科别|病区|医嘱|依据|diagnos|disease|syndrome|department|candidates"
    "|^(original|findings|predictions|elements|unread|chartnote|预测|提取|核查|规范|系统提示|不?支持)"
)


class UnclearCodes:
    """Marks symptom columns coded only 1 and 2 as unread, in every row so that outputs agree."""

    def __init__(self) -> None:
        self._codes: dict[str, set[str]] = defaultdict(set)
        self._unclear: list[str] = []

    def mark(self, rows: list[dict[str, Any]]) -> None:
        layouts = map(layout_of, {tuple(row): row for row in rows}.values())
        for name in dict.fromkeys(name for layout in layouts for name in layout.signs):
            self._codes[name] |= bare_codes(rows, name)
        coded = [name for name, seen in self._codes.items() if seen and seen <= {"1", "2"}]
        new = [name for name in coded if name not in self._unclear]
        if any("2" in self._codes[name] for name in new):  # beside it, a column of 1 alone is as unclear
            self._unclear += new
            warn(
                "These columns are coded only 1 and 2, which may mean yes, no or a grade, so they are not "
                "read: {names}; add a legend to each header, such as (1=是,2=否) or (1=轻,2=重).",
                names=", ".join(new),
            )
        for row in rows if self._unclear else ():
            add_choices(row, {UNREAD: list(dict.fromkeys(layout_of(row).unread + self._unclear))})


def noticing_unread(records: Iterable[Record]) -> Iterator[Record]:
    """The same records, with a warning that names each such column and the option that reads it."""
    tries: Counter[str] = Counter()
    for batch in batches(records):
        unread: dict[str, Layout] = {}
        for record in batch:
            layout = layout_of(record.columns)
            for name, cell in record.columns.items():
                if tries[name] >= _CELLS_TRIED or not (text := field_text(cell).strip("*")):
                    continue
                tries[name] += 1
                if name in layout.read_as or name in layout.unread or not _may_be_observed(name, record):
                    tries[name] = _CELLS_TRIED
                elif _has_findings(name, text):
                    tries[name], unread[name] = _CELLS_TRIED, layout
        if unread:
            _warn(list(unread), next(iter(unread.values())))
        yield from batch


def _may_be_observed(name: str, record: Record) -> bool:
    is_extracted = "conflicting" in record.columns and name in load_knowledge().lexicon.findings
    return role_of(name) in _TEXT_ROLES and not (
        is_ours(name)
        or is_extracted
        or gives_label_away(name)
        or identifies_person(name)
        or _NOT_OBSERVED.search(name_key(name))
    )


def _has_findings(name: str, cell: str) -> bool:
    """Whether a column's cell holds findings. Its name is read as a heading, so 家族史 is left out."""
    if role_of(name, at_any_time=True) in _TEXT_ROLES - {None} or sign_of(name):
        return True
    if cell.isascii():
        return False
    heading = f"{name}："
    mentions = mentions_in(heading + cell[:_CHARACTERS_TRIED])
    return any(
        mention.end > len(heading) and mention.state != "past" and not mention.learned for mention in mentions
    )


def _warn(names: list[str], layout: Layout) -> None:
    # --column replaces a field's own columns, so the remedy repeats them.
    read = [column for column, part in layout.texts.get("history", ()) if part != "signs"]
    flags = " ".join(
        f"--column history={name}" if name.isalnum() else f'--column "history={name}"'
        for name in (*read, *names)
    )
    warn(
        "Some columns hold findings but are not read ({names}); to read them, pass {flags}.",
        names=", ".join(names),
        flags=flags,
    )
