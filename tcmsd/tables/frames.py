"""Tables in Python, as rows. pandas and Polars are known by their methods, so neither has to be installed."""

import datetime
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Any

from tcmsd.errors import TcmsdError
from tcmsd.tables.cells import DateText, Renamed
from tcmsd.tables.grids import Row, distinct_names, without_errors
from tcmsd.tables.sources import Origin


def is_frame(given: object) -> bool:
    kind = type(given)
    return hasattr(kind, "itertuples") or hasattr(kind, "iter_rows") or hasattr(kind, "collect_schema")


def frame_rows(frame: Any) -> Iterator[dict[str, Any]]:
    """The rows of a pandas or Polars table. An index that has a name, such as 住院号, counts as a column."""
    if hasattr(type(frame), "itertuples"):
        if named := [name for name in frame.index.names if name is not None and name not in frame.columns]:
            frame = frame.reset_index(named)
        rows = frame.itertuples(index=False, name=None)
    else:
        frame = frame if hasattr(frame, "iter_rows") else frame.collect()
        rows = frame.iter_rows()
    names = distinct_names(map(_column_name, frame.columns))
    return (dict(zip(names, cells, strict=True)) for cells in rows)


def column_rows(columns: Mapping[Any, list[Any]]) -> Iterable[dict[Any, Any]]:
    """The rows of a dict that holds a list for each column."""
    if len(set(map(len, columns.values()))) > 1:
        raise TcmsdError("The lists in the dict differ in length; give each column a value for every record.")
    return (dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True))


def plain_rows(rows: Iterable[tuple[int, Any]], origin: Origin) -> Iterator[Row]:
    """Numbered dicts or pandas rows, with their values as a file's reader gives them."""
    plain = (
        (number, {_column_name(name): plain_cell(value) for name, value in row.items()})
        for number, row in rows
    )
    return without_errors(plain, origin)


def plain_cell(value: Any) -> Any:
    if isinstance(value, str):
        return value if isinstance(value, DateText) else str(value)
    if type(value).__name__ in ("NAType", "NaTType"):
        return None
    if isinstance(value, datetime.date | datetime.time):
        return DateText(value)
    if isinstance(value, Decimal):
        if not value.is_finite():
            return None
        # A float would round a long id, and so merge patients.
        return int(value) if value == value.to_integral_value() else float(value)
    if type(value).__name__ == "datetime64":  # in nanoseconds, `tolist` gives an integer
        return plain_cell(value.astype("datetime64[us]").tolist())
    if hasattr(value, "tolist"):  # NumPy's values
        value = value.tolist()
    return None if isinstance(value, float) and value != value else value


def _column_name(name: Any) -> str:
    """A column's name as text. The levels of a two-row header are joined, as they are for a file."""
    if isinstance(name, tuple):
        return "_".join(filter(None, map(str, name)))
    return name if isinstance(name, Renamed) else str(name)
