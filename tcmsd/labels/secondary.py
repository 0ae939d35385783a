"""The other syndromes of a record, which `normalize` keeps beside the main one."""

import json

from tcmsd.records.record import Record

SECONDARY_COLUMN = "norm_secondary"


def secondary_labels(record: Record) -> list[str]:
    """From a list or, once the file has been a spreadsheet, from a JSON list or names joined by 、."""
    cell = record.columns.get(SECONDARY_COLUMN) or []
    if isinstance(cell, str):
        try:
            cell = json.loads(cell)
        except (ValueError, RecursionError):
            cell = cell.split("、")
    names = (name.strip() for name in cell if isinstance(name, str)) if isinstance(cell, list) else ()
    return [name for name in dict.fromkeys(names) if name not in ("", record.syndrome)]
