"""Rows that an earlier release normalized."""

from typing import Any

from tcmsd.labels.rules import Rules
from tcmsd.records.names import NORMALIZED_COPY, NORMALIZED_LABEL
from tcmsd.tables.cells import field_text


def upgraded(row: dict[str, Any], cell: str, rules: Rules) -> dict[str, Any]:
    """The row with the copy of its normalized label, which format 1 lacked, inferred from other columns."""
    if NORMALIZED_COPY in row:
        return row
    label, outcome, code = (field_text(row.get(x)) for x in (NORMALIZED_LABEL, "norm_outcome", "norm_code"))
    if outcome in ("pruned", "unlabelled"):
        return row | {NORMALIZED_COPY: ""}
    if outcome and code and rules.code_of(label) != code:
        return row | {NORMALIZED_COPY: rules.name_of(code) or label}
    if outcome in ("unchanged", "unknown") and not code and label != cell:
        return row | {NORMALIZED_COPY: next(iter(rules.read(cell).names), label)}
    return row
