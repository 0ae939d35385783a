"""Cells that hold a spreadsheet's error in place of a value. They count as empty, in every format."""

from collections.abc import Iterable, Iterator

from tcmsd.language import tr
from tcmsd.notices import log
from tcmsd.tables.grids import Row
from tcmsd.tables.sources import Origin

_ERRORS = frozenset(
    "#REF! #VALUE! #N/A #NAME? #DIV/0! #NUM! #NULL! #SPILL! #CALC! #FIELD! #BLOCKED! #CONNECT! #BUSY! "  # noqa: SIM905
    "#UNKNOWN! #PYTHON! #GETTING_DATA".split()
)
_MOST_LISTED = 20


def without_errors(rows: Iterable[Row], origin: Origin) -> Iterator[Row]:
    """The same rows with such cells emptied. After the last, one warning gives their numbers."""
    for number, row in rows:
        for name, cell in row.items():
            if type(cell) is str and "#" in cell and cell.strip() in _ERRORS:
                row[name] = ""
                origin.rows_without_value.add(number)
        yield number, row
    if numbers := sorted(origin.rows_without_value):
        listed = ", ".join(map(str, numbers[:_MOST_LISTED])) + (
            ", ..." if len(numbers) > _MOST_LISTED else ""
        )
        log.warning(
            tr(
                "{name} has an error such as #REF!, or a formula with no stored value, "
                "in {unit} {listed} ({numbers:,} in all); "
                "those cells are read as empty, so correct them in Excel.",
                name=origin.name,
                unit=tr(origin.unit),
                listed=listed,
                numbers=len(numbers),
            )
        )
        origin.rows_without_value.clear()
