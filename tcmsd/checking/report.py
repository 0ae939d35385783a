"""The check's results as rows of a file, or as a workbook to hand to the doctors."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from tcmsd.checking.columns import columns_of, groups_of
from tcmsd.checking.results import DIAGNOSIS_FIELDS, KINDS, WORKBOOK_COLUMNS, Result
from tcmsd.records import headers
from tcmsd.records.columns import add_choices
from tcmsd.records.writer import merge_columns, write_rows
from tcmsd.tables.targets import Target, check_suffix
from tcmsd.tables.xlsx_writer import PERCENT, RED, WRAPPED, YELLOW, Sheet, workbook_writer

# Each rate, and what it counts. A coding fault is certain, whereas a doubted syndrome may well be right.
RATES = {"pass_rate": "passed", "coding_fault_rate": "miscoded", "doubted_rate": "unsupported"}
_PROBLEM_COLUMNS = ("column", "written", "kind", "problem", "suggestion")
_WIDE = 60


class PassRates:
    """Counts of rows and of their problems, overall and by department and doctor."""

    def __init__(self) -> None:
        self._counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)

    def counting(self, results: Iterable[Result]) -> Iterator[Result]:
        """The same results, each counted as it passes."""
        for result in results:
            kinds = {one.kind for one in result.checked.problems}
            counted = ["records", "passed" if result.checked.passed else "failed", *kinds]
            counted += ["miscoded"] if kinds - {"unsupported"} else []
            for group in [("all", ""), *groups_of(result.record.columns).items()]:
                self._counts[group].update(counted)
            yield result

    def of(self, role: str = "all", name: str = "") -> dict[str, Any]:
        """The counts and rates of all rows, or of one department or doctor."""
        counts = self._counts[role, name]
        rates = {rate: counts[key] / max(counts["records"], 1) for rate, key in RATES.items()}
        totals = {key: counts[key] for key in ("records", "passed", "failed")}
        return totals | rates | {kind: counts[kind] for kind in KINDS}

    def by(self, role: str) -> list[dict[str, Any]]:
        """A row for each department or doctor, the lowest pass rate first."""
        rows = [{"name": name, **self.of(role, name)} for kind, name in self._counts if kind == role]
        return sorted(rows, key=lambda row: (row["pass_rate"], row["name"]))


def write_results(results: Iterable[Result], target: Target) -> PassRates:
    suffix, rates = check_suffix(target), PassRates()
    if suffix == ".xlsx":
        _write_workbook(results, rates, target)
    else:
        rows = (result_row(one, flat=suffix in (".csv", ".tsv")) for one in rates.counting(results))
        write_rows(target, rows, headers.heading(headers.CHECK))
    return rates


def result_row(result: Result, flat: bool = False) -> dict[str, Any]:
    """The user's columns with the result. Read back, a row gives the diagnosis as it was written."""
    row = dict(result.record.columns)
    add_choices(row, {field: names[:1] for field, names in columns_of(row, shared=False).items()})
    return merge_columns(row, result.checked.to_row() if flat else result.checked.to_dict())


def _write_workbook(results: Iterable[Result], rates: PassRates, target: Target) -> None:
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
        summary = book.sheet(
            headers.sheet_title("Pass rates"),
            ["by", "name"],
            formats=dict.fromkeys(RATES, PERCENT),
            heading=headers.heading(headers.RATES),
        )
        for result in rates.counting(results):
            _write_row(rows, problems, result)
        rows.columns.sort(key=lambda name: name in WORKBOOK_COLUMNS)
        problems.columns = problems.columns or ["sheet", "row", "id", *_PROBLEM_COLUMNS]
        summary.write({"by": "all", **rates.of()})
        for role in ("department", "doctor"):
            for row in rates.by(role):
                summary.write({"by": role, **row})


def _write_row(rows: Sheet, problems: Sheet, result: Result) -> None:
    record, checked, noted_fields = result
    row, flat = record.columns, checked.to_row()
    columns = columns_of(row)

    def column(field: str) -> str:
        """The column that holds a field. A code may be in its name's, and a disease in the syndrome's."""
        if field not in columns:  # a column of secondary diagnoses
            return field
        nearest = (field, field.removesuffix("_code"), "syndrome", *DIAGNOSIS_FIELDS)
        return next((columns[one][0] for one in nearest if columns[one]), "")

    colours = {column(field): YELLOW for field in noted_fields}
    for problem in checked.problems:
        name = column(problem.field)
        colours |= {name: RED, "passed": RED}
        place = {"sheet": record.sheet, "row": record.row, "id": record.id, **groups_of(row)}
        cells = (name, row.get(name), problem.kind, problem.message, problem.suggestion)
        problems.write(place | dict(zip(_PROBLEM_COLUMNS, cells, strict=True)))
    colours.pop("", None)
    rows.write(merge_columns(row, {name: flat[key] for name, key in WORKBOOK_COLUMNS.items()}), colours)
