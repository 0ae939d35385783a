"""Count a record that is in several files once."""

from collections.abc import Hashable, Sequence

from tcmsd.notices import inform
from tcmsd.records.columns import layout_of
from tcmsd.records.names import verdict_of
from tcmsd.records.record import Record


def without_repeats(files: Sequence[Sequence[Record]]) -> list[Record]:
    """Merge files, keeping one copy of a record: that with a verdict, else with a label, else the later.

    A repeat within one file stays, since it may be another visit.
    """
    best: dict[Hashable, tuple[bool, bool, int]] = {}
    for number, records in enumerate(files):
        for record in records:
            rank = bool(verdict_of(record.columns)), bool(record.syndrome), number
            best[_identity(record)] = max(best.get(_identity(record), rank), rank)
    kept = [
        one for number, records in enumerate(files) for one in records if best[_identity(one)][2] == number
    ]
    if repeats := sum(map(len, files)) - len(kept):
        inform("Records that are in more than one file, and count once: {repeats:,}.", repeats=repeats)
    return kept


def _identity(record: Record) -> Hashable:
    """The key that matches copies of a record: its id and text. An id that only numbers rows is ignored."""
    columns = set(layout_of(record.columns).others.get("id", ()))
    own_id = "" if columns <= {"id"} and record.id.isdigit() else record.id
    text = "".join("".join(record.texts().values()).split())
    return (own_id, record.patient, text) if own_id or text else id(record)
