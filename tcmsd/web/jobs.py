"""The four commands that an upload can run, each from records to a table in memory."""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tcmsd import resources, store
from tcmsd.checking import report
from tcmsd.checking.check import check_each
from tcmsd.checking.results import Tally
from tcmsd.errors import TcmsdError
from tcmsd.files import sha256
from tcmsd.labels import normalize_files
from tcmsd.labels.normalize import Normalizer
from tcmsd.labels.rule_sets import load_rules
from tcmsd.language import tr
from tcmsd.models.base import SyndromeModel
from tcmsd.models.export import column_order, prediction_rows
from tcmsd.models.methods import load
from tcmsd.notices import log
from tcmsd.records import headers
from tcmsd.records.reader import requiring
from tcmsd.records.record import Record
from tcmsd.records.writer import rows_to_bytes
from tcmsd.studies.extraction_files import ExtractionRun

Row = dict[str, Any]
Task = dict[str, Any]

_DEPARTMENTS_SHOWN = 10


@dataclass(frozen=True)
class Done:
    table: bytes
    counts: dict[str, Any]  # what the command prints
    departments: list[Row] = field(default_factory=list)  # with the lowest pass rates


def _predict(records: Iterator[Record], task: Task, suffix: str) -> Done:
    counts = {"records": 0, "uncertain": 0, "emergencies": 0}

    def counted(row: Row) -> Row:
        counts["records"] += 1
        counts["uncertain"] += row["uncertain"]
        counts["emergencies"] += row["emergency"]
        return row

    records = requiring(records, "text")
    model = _model(task).with_options(task["candidates"], task["disease"], task["fields"])
    rows = map(counted, prediction_rows(model, records, task["top_k"], suffix))
    return Done(rows_to_bytes(rows, suffix, column_order(suffix), headers.heading(headers.PREDICT)), counts)


def _normalize(records: Iterator[Record], task: Task, suffix: str) -> Done:
    records = requiring(records, "syndrome")
    normalizer, table = Normalizer(load_rules("builtin", None, task["keep_broad"])), io.BytesIO()
    rows = map(normalizer.row, records)
    if suffix == ".xlsx":
        normalize_files.write_workbook(rows, table)
    else:
        table.write(rows_to_bytes(rows, suffix, heading=headers.heading(headers.NORMALIZE)))
    normalizer.give_notice()
    return Done(table.getvalue(), normalizer.counts())


def _extract(records: Iterator[Record], task: Task, suffix: str) -> Done:
    run, table = ExtractionRun(requiring(records, "text")), io.BytesIO()
    if suffix == ".xlsx":
        run.write_workbook(table)
    else:
        table.write(rows_to_bytes(run.rows(suffix), suffix, run.arranged, headers.heading(headers.EXTRACT)))
    return Done(table.getvalue(), run.counts)


def _check(records: Iterator[Record], task: Task, suffix: str) -> Done:
    # The server downloads nothing and writes no file.
    if not resources.is_present("gbt-codes"):
        log.warning(
            tr(
                "The national code tables are not on this machine, so not every code is checked; "
                "get them with `tcmsd data fetch gbt-codes`."
            )
        )
    results = check_each(records, _model(task), source=tr("The file"), download=False)
    tally, table = Tally(), io.BytesIO()
    if suffix == ".xlsx":
        tally = report.write_workbook(results, table)
    else:
        rows = report.result_rows(results, tally, flat=suffix == ".csv")
        table.write(rows_to_bytes(rows, suffix, heading=headers.heading(headers.CHECK)))
    return Done(table.getvalue(), tally.overall(), tally.by("department")[:_DEPARTMENTS_SHOWN])


def _model(task: Task) -> SyndromeModel:
    model = load(task["folder"], method=task["method"])
    if task["folder"] and sha256(Path(task["folder"], store.MANIFEST)) != task["checksum"]:
        raise TcmsdError("The model's folder has changed since the server started; restart tcmsd serve.")
    return model


JOBS: dict[str, Callable[[Iterator[Record], Task, str], Done]] = {
    "predict": _predict,
    "normalize": _normalize,
    "extract": _extract,
    "check": _check,
}
