"""Records to rows that read back as the same records, and those rows to a file."""

from collections.abc import Iterable, Mapping
from functools import partial
from operator import attrgetter
from typing import Any

from tcmsd.files import PathLike
from tcmsd.records.columns import CHOICES_COLUMN, FIELDS, add_choices, decode_choices, layout_of
from tcmsd.records.given import Records, as_records
from tcmsd.records.names import NORMALIZED_FROM, NORMALIZED_LABEL
from tcmsd.records.record import Record
from tcmsd.tables.cells import AS_STORED, Heading, cell_text
from tcmsd.tables.targets import Target
from tcmsd.tables.writer import Arrange, table_writer

_field_values = attrgetter(*FIELDS)


def record_row(record: Record) -> dict[str, Any]:
    """The record's columns, with whatever more it takes for them to read back as the same fields."""
    row = dict(record.columns)
    layout = layout_of(row)
    read = layout.fields(row)
    for field, value in zip(FIELDS, _field_values(record), strict=True):
        if value == read.get(field, "") or (field == "id" and not read.get("id") and value == record.patient):
            continue
        name = NORMALIZED_LABEL if field == "syndrome" and field in read else field
        row = merge_columns(row, {name: value})
        if name == field and field in read:  # other columns claim the field
            has_signs = field == "history" and layout.signs
            add_choices(row, {field: [name]} | ({"signs": []} if has_signs else {}))
        elif name == NORMALIZED_LABEL:
            note_raw_label(row)
    return row


def note_raw_label(row: dict[str, Any]) -> None:
    """Beside a normalized label, copy the one that it was made from."""
    layout = layout_of(row, "raw")
    if layout.others.get("syndrome") != [NORMALIZED_LABEL]:
        row[NORMALIZED_FROM] = layout.fields(row).get("syndrome", "")


def merge_columns(row: Mapping[str, Any], added: Mapping[str, Any]) -> dict[str, Any]:
    """The row with columns added. A different value that was under such a name moves to `original_<name>`."""
    merged = {**row, **added}
    if len(merged) == len(row) + len(added):
        return merged
    for name, value in added.items():
        if name not in row or row[name] == value or cell_text(row[name]) in ("", cell_text(value)):
            continue
        spare = f"original_{name}"
        while spare in merged:
            spare = f"original_{spare}"
        merged[spare] = row[name]
        for field, names in decode_choices(merged.get(CHOICES_COLUMN)).items():
            add_choices(merged, {field: [spare if one == name else one for one in names]})
    return merged


def write_records(path: PathLike, records: Records) -> None:
    """Write records as .jsonl, .json, .csv, .tsv or .xlsx, with the columns that they came with."""
    write_rows(path, map(record_row, as_records(records)))


def write_rows(
    target: Target, rows: Iterable[Mapping[str, Any]], heading: Heading = AS_STORED, arrange: Arrange = list
) -> None:
    with row_writer(target, arrange, heading) as write:
        for row in rows:
            write(row)


def _missing_cell(row: dict[str, Any], name: str) -> str | None:
    """The cell for a column that a row lacks: None, or its label where a blank would erase that."""
    if name not in (NORMALIZED_LABEL, NORMALIZED_FROM):
        return None
    return layout_of(row, "raw" if name == NORMALIZED_FROM else "normalized").fields(row).get("syndrome")


row_writer = partial(table_writer, missing=_missing_cell)
