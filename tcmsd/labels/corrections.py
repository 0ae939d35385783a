"""Tell a label that a person corrected in `normalize`'s output from one that `normalize` wrote."""

from collections.abc import Mapping
from typing import Any

from tcmsd.labels.rules import Rules
from tcmsd.records.names import NORMALIZED_LABEL
from tcmsd.tables.cells import field_text

RECORDED = "norm_recorded"  # a copy of the label that `normalize` gave


def is_corrected(row: Mapping[str, Any]) -> bool:
    """For a row that has the copy."""
    return {RECORDED, NORMALIZED_LABEL} <= row.keys() and _label(row) != field_text(row[RECORDED])


def corrected_label(row: Mapping[str, Any], cell: str, rules: Rules) -> str | None:
    """The person's label, which may be empty. None if the row has no correction."""
    if NORMALIZED_LABEL not in row or recorded_label(row, cell, rules) in (None, _label(row)):
        return None
    return _label(row)


def recorded_label(row: Mapping[str, Any], cell: str, rules: Rules) -> str | None:
    """The label that `normalize` gave this row, if the row tells."""
    if RECORDED in row:
        return field_text(row[RECORDED])
    # Files from before there was a copy tell it by their other columns, unless the name had no code.
    outcome, label = field_text(row.get("norm_outcome")), _label(row)
    if outcome in ("pruned", "unlabelled"):
        return ""
    if outcome and (code := field_text(row.get("norm_code"))):
        return label if rules.code_of(label) == code else rules.name_of(code) or None
    if outcome in ("unchanged", "unknown"):
        return cell if label == cell else next(iter(rules.read(cell).names), None)
    return None


def _label(row: Mapping[str, Any]) -> str:
    return field_text(row.get(NORMALIZED_LABEL))
