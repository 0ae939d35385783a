"""The other syndromes of a record, which `normalize` keeps beside the main one."""

import json
import re

from tcmsd.records.record import Record

SECONDARY_COLUMN = "norm_secondary"


def secondary_labels(record: Record) -> list[str]:
    return [name for name in names_in(record.columns.get(SECONDARY_COLUMN)) if name != record.syndrome]


def names_in(cell: object) -> list[str]:
    """The names in a cell: a list, a JSON list, or text joined by 、 or ;."""
    if isinstance(cell, str):
        try:
            cell = json.loads(cell)
        except (ValueError, RecursionError):
            cell = re.split("[、;；\n]", str(cell))
    names = (name.strip() for name in cell if isinstance(name, str)) if isinstance(cell, list) else ()
    return [name for name in dict.fromkeys(names) if name]
