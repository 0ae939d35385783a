"""Which column of a table would be taken for what."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

from tcmsd.errors import TcmsdError
from tcmsd.privacy.columns import identifying_columns
from tcmsd.records.columns import CHOICES_COLUMN, layout_of
from tcmsd.records.headers import with_stored_names
from tcmsd.records.names import NORMALIZED_LABEL, VERDICT, sheet_role
from tcmsd.tables.cells import cell_text

_ROWS_SAMPLED, _SAMPLES, _LONGEST_SAMPLE = 200, 2, 40


def describe_columns(rows: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """Each column's name, role and first values."""
    written = {name: cell for row in rows for name, cell in row.items()}
    ((_, whole),) = with_stored_names([(0, written)])
    header = dict(zip(whole, written, strict=True))
    try:
        layout = layout_of(whole, "raw")
        whole.pop(CHOICES_COLUMN, None)
    except TcmsdError:  # that column has been edited, so it is listed for the user to drop
        layout = layout_of({**whole, CHOICES_COLUMN: ""}, "raw")
    roles = {name: field for field, names in layout.others.items() for name in names}
    roles |= {name: part or field for field, parts in layout.texts.items() for name, part in parts}
    roles = {NORMALIZED_LABEL: NORMALIZED_LABEL, VERDICT: VERDICT} | roles
    identifying = set(identifying_columns(rows[:_ROWS_SAMPLED]))
    return [
        {
            "name": header[name],
            "role": roles.get(name) or sheet_role(name) or "",
            "identifying": header[name] in identifying,
            "samples": _samples(header[name], rows),
        }
        for name in whole
    ]


def _samples(name: str, rows: Sequence[Mapping[str, Any]]) -> list[str]:
    cells = (cell_text(row.get(name, "")).strip()[:_LONGEST_SAMPLE] for row in rows[:_ROWS_SAMPLED])
    return list(islice(dict.fromkeys(filter(None, cells)), _SAMPLES))
