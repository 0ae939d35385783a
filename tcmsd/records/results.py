"""Any result of the library as a pandas or Polars table."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, is_dataclass
from importlib import import_module
from typing import Any, Literal

from tcmsd.errors import TcmsdError, check_choice
from tcmsd.records.record import Record
from tcmsd.records.writer import record_row
from tcmsd.tables.cells import DateText, cell_text


def to_table(results: Any, library: Literal["pandas", "polars"] = "pandas") -> Any:
    """A table with a row for each prediction, record or hit, or with the rows of a larger result."""
    check_choice("library", library, ("pandas", "polars"))
    try:
        module = import_module(library)
    except ModuleNotFoundError:
        raise TcmsdError(
            "{library} is not installed; install it with `pip install {library}`.", library=library
        ) from None
    if hasattr(results, "to_rows"):
        results = results.to_rows()
    elif isinstance(results, Mapping) or not isinstance(results, Iterable):
        results = [results]
    rows = list(map(_row, results))
    names = dict.fromkeys(name for row in rows for name in row)
    columns = {name: _of_one_type([row.get(name) for row in rows]) for name in names}
    return module.DataFrame(columns, **({"strict": False} if library == "polars" else {}))


def _row(result: Any) -> Mapping[str, Any]:
    if isinstance(result, Mapping):
        return result
    if isinstance(result, Record):
        return record_row(result)
    for method in ("to_row", "to_dict"):
        if hasattr(result, method):
            return getattr(result, method)()
    if is_dataclass(result) and not isinstance(result, type):
        return asdict(result)
    raise TcmsdError(
        "A {name} cannot become a row; pass what a tcmsd function returned.", name=type(result).__name__
    )


def _of_one_type(cells: list[Any]) -> list[Any]:
    """A column's cells as one type. Empty ones become None in a column of numbers or dates."""
    kinds = {type(cell) for cell in cells if cell not in ("", None)}
    if kinds == {DateText}:
        return [cell.value if cell else None for cell in cells]
    if kinds and str not in kinds and DateText not in kinds:
        return [None if cell == "" else cell for cell in cells]
    return [None if cell is None else str(cell_text(cell)) for cell in cells]
