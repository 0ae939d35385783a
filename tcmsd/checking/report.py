"""The check's results as rows of a file, or as a workbook to hand to the doctors."""

from collections.abc import Iterable, Iterator
from typing import Any

from tcmsd.checking.columns import columns_of, groups_of
from tcmsd.checking.results import (
    DIAGNOSIS_FIELDS,
    KINDS,
    RATES,
    STANDARD_COLUMNS,
    VERDICT_COLUMNS,
    Checked,
    Tally,
)
from tcmsd.records import headers
from tcmsd.records.columns import add_choices
from tcmsd.records.record import Record
from tcmsd.records.writer import merge_columns, record_row, write_rows
from tcmsd.tables.targets import Target, check_suffix
from tcmsd.tables.xlsx_writer import PERCENT, RED, WRAPPED, YELLOW, Sheet, workbook_writer

Results = Iterable[tuple[Record, Checked]]

_PROBLEM_COLUMNS = ("column", "written", "kind", "problem", "suggestion")
_RATE_COLUMNS = ("by", "name", "records", "passed", "failed", "pass_rate", *RATES, *KINDS)
_WIDE = 60


def write_results(results: Results, target: Target) -> Tally:
    suffix, tally = check_suffix(target), Tally()
    if suffix == ".xlsx":
        _write_workbook(results, tally, target)
    else:
        rows = result_rows(results, tally, flat=suffix not in (".jsonl", ".json"))
        write_rows(target, rows, headers.heading(headers.CHECK))
    return tally


def result_rows(results: Results, tally: Tally, flat: bool = False) -> Iterator[dict[str, Any]]:
    """The user's columns with the result. Read back, a row gives the diagnosis as it was written."""
    for record, checked in results:
        tally.add(checked, groups_of(record.columns))
        row = dict(record.columns) or record_row(record)
        add_choices(row, {field: names[:1] for field, names in columns_of(row, shared=False).items()})
        yield merge_columns(row, checked.to_row() if flat else checked.to_dict())


def _write_workbook(results: Results, tally: Tally, target: Target) -> None:
    with workbook_writer(target) as book:
        rows = book.sheet(
            headers.sheet_title("Records"),
            widths={"problems": _WIDE, "notes": _WIDE},
            heading=headers.heading(headers.CHECK_WORKBOOK),
        )
        problems = book.sheet(
            headers.sheet_title("Problems"),
            widths={"problem": _WIDE},
            formats={"problem": WRAPPED},
            heading=headers.heading(headers.PROBLEMS),
        )
        rates = book.sheet(
            headers.sheet_title("Pass rates"),
            _RATE_COLUMNS,
            formats=dict.fromkeys(("pass_rate", *RATES), PERCENT),
            heading=headers.heading(headers.RATES),
        )
        for record, checked in results:
            tally.add(checked, groups_of(record.columns))
            _write_row(rows, problems, record, checked)
        ours = (*VERDICT_COLUMNS, *STANDARD_COLUMNS.values())
        rows.columns.sort(key=lambda name: name in ours)
        problems.columns = problems.columns or ["sheet", "row", "id", *_PROBLEM_COLUMNS]
        rates.write({"by": "all", **tally.overall()})
        for role in ("department", "doctor"):
            for row in tally.by(role):
                rates.write({"by": role, **row})


def _write_row(rows: Sheet, problems: Sheet, record: Record, checked: Checked) -> None:
    row, flat = dict(record.columns) or record_row(record), checked.to_row()
    columns = columns_of(row)

    def column(field: str) -> str:
        """A code may stand in its name's cell, and a disease in the syndrome's."""
        if field not in columns:  # a column of secondary diagnoses
            return field
        nearest = (field, field.removesuffix("_code"), "syndrome", *DIAGNOSIS_FIELDS)
        return next((columns[one][0] for one in nearest if columns[one]), "")

    colours = {column(field): YELLOW for field in checked.noted_fields}
    for problem in checked.problems:
        name = column(problem.field)
        colours |= {name: RED, "passed": RED}
        place = {"sheet": record.sheet, "row": record.row, "id": record.id, **groups_of(row)}
        cells = (name, row.get(name), problem.kind, problem.message, problem.suggestion)
        problems.write(place | dict(zip(_PROBLEM_COLUMNS, cells, strict=True)))
    colours.pop("", None)
    added = {name: flat[name] for name in VERDICT_COLUMNS} | {
        name: flat[field] for field, name in STANDARD_COLUMNS.items()
    }
    rows.write(merge_columns(row, added), colours)
