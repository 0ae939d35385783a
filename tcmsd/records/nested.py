"""JSON records whose fields stand in objects of their own: {"病历": {"主诉": "…"}}."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from tcmsd.errors import TcmsdError
from tcmsd.records.columns import layout_of
from tcmsd.records.names import role_of


def inner_cells(row: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """The names and values within a row's objects and lists of objects, at any depth."""
    for cell in row.values():
        for one in cell if isinstance(cell, list) else [cell]:
            if isinstance(one, dict) and "start" not in one:  # that is a quotation in one of our results
                yield from ((str(name), value) for name, value in one.items() if not isinstance(value, dict))
                yield from inner_cells(one)


def with_inner_fields(row: dict[str, Any], chosen: Collection[str], source: str) -> dict[str, Any]:
    """The row with its known and `chosen` nested fields as columns, if it has no text of its own."""
    by_column = all(isinstance(cell, dict) and "0" in cell for cell in row.values())  # as pandas writes JSON
    if not by_column and (layout_of(row).texts or (chosen and row.keys() >= set(chosen))):
        return row
    inner = [(name, cell) for name, cell in inner_cells(row) if role_of(name) or name in chosen]
    has_text = any(name in chosen for name, _ in inner) or layout_of(dict(inner)).texts
    if (row and by_column) or (has_text and len(dict(inner)) < len(inner)):
        raise TcmsdError(
            "{name} has several records nested in one JSON object; save them as one array or one to a line, "
            'as pandas does with to_json(orient="records").',
            name=source,
        )
    return row | {name: cell for name, cell in inner if name not in row} if has_text else row
