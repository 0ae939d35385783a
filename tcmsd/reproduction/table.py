"""One of a paper's tables, with our figures beside the quoted ones, and the runs that fill it."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tcmsd.files import write_json
from tcmsd.language import marked, tr
from tcmsd.tables.options import ReadOptions
from tcmsd.version import __version__

NOT_RUN, NEEDS_ANSWER = marked(" (not run)"), marked(" (needs the answer)")

Cell = str | int | float | None


@dataclass(frozen=True)
class Request:
    """What `reproduce` was asked for, whichever paper the table is in."""

    table: str
    rows: Sequence[str]  # none means the usual ones
    data: str | None
    options: ReadOptions
    out: Path
    seed: int


@dataclass
class ReproducedTable:
    title: str
    header: list[str]
    rows: list[list[Cell]]
    notes: list[str] = field(default_factory=list)

    def to_rows(self) -> list[dict[str, Cell]]:
        return [dict(zip(self.header, row, strict=True)) for row in self.rows]

    def to_dict(self) -> dict[str, Any]:
        return {"title": self.title, "rows": self.to_rows(), "notes": self.notes}


def translated(table: ReproducedTable) -> tuple[list[str], list[list[Cell]]]:
    """The header and rows, translated for display. The untranslated ones serve as JSON."""
    return list(map(tr, table.header)), [list(map(_translated, row)) for row in table.rows]


def _translated(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    return tr(cell).replace(NOT_RUN, tr(NOT_RUN)).replace(NEEDS_ANSWER, tr(NEEDS_ANSWER))


class FinishedRuns:
    """Results kept one to a file, so that a stopped table resumes."""

    def __init__(self, out: Path):
        self.folder = out / "finished"

    def find(self, key: Mapping[str, Any]) -> Any:
        """What was kept under `key`, or None. A damaged file counts as an unfinished run."""
        try:
            return json.loads(self._path(key).read_text(encoding="utf-8"))["result"]
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            return None

    def result(self, key: Mapping[str, Any], run: Callable[[], Any]) -> Any:
        """The kept result, or else that of `run()`. `key` holds, as JSON values, all that it depends on."""
        if (result := self.find(key)) is None:
            result = run()
            write_json(self._path(key), {"key": key, "result": result})
        return result

    def _path(self, key: Mapping[str, Any]) -> Path:
        described = json.dumps([__version__, key], sort_keys=True)
        return self.folder / f"{hashlib.sha256(described.encode()).hexdigest()[:20]}.json"
