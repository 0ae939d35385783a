"""Run one of the papers' tables."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, get_args

from tcmsd.errors import TcmsdError, check_choice
from tcmsd.files import RUNS_FOLDER, PathLike, exclusive
from tcmsd.language import tr
from tcmsd.notices import inform
from tcmsd.reproduction.table import ReproducedTable, Request
from tcmsd.tables.options import DEFAULT_OPTIONS, ReadOptions

TableName = Literal["tcm-sd-4", "tcm-sd-5", "tcm-sd-6", "diaformer-3", "diaformer-4", "diaformer-5"]
TABLES = get_args(TableName)
FOLDER = RUNS_FOLDER / "reproduce"


def reproduce(
    table: str,
    *,
    data: PathLike | None = None,
    rows: str | Sequence[str] | None = None,
    out: PathLike = FOLDER,
    encoder: str | None = None,
    preset: str | None = None,
    seed: int = 0,
    seeds: int | None = None,
    options: ReadOptions = DEFAULT_OPTIONS,
) -> ReproducedTable:
    """Our figures beside the paper's. Finished rows are kept in `out`, and are not run again."""
    check_choice("TABLE", table, TABLES)
    is_diaformer = table.startswith("diaformer")
    if encoder if is_diaformer else preset or seeds:
        flags = "--encoder" if is_diaformer else tr("--preset or --seeds")
        raise TcmsdError("{table} takes no {flags}; leave it out.", table=table, flags=flags)
    rows = rows.replace(",", " ").split() if isinstance(rows, str) else rows
    request = Request(table, rows or (), None if data is None else str(data), options, Path(out), seed)
    inform("Reproducing {table}, with finished rows kept in {out}.", table=table, out=out)
    with exclusive(out):
        if is_diaformer:
            from tcmsd.reproduction import diaformer_tables

            return diaformer_tables.reproduce(request, seeds, preset)
        from tcmsd.reproduction import tcm_sd_tables  # it alone needs transformers

        return tcm_sd_tables.reproduce(request, encoder)
