"""The process behind one upload. It reads a line of JSON and then a table, and writes the same two."""

import json
import logging
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from tcmsd import store
from tcmsd.errors import TcmsdError
from tcmsd.files import sha256
from tcmsd.labels.normalize import normalized_rows
from tcmsd.models.base import SyndromeModel
from tcmsd.models.export import column_order, prediction_rows
from tcmsd.models.methods import load
from tcmsd.notices import log
from tcmsd.records.reader import iter_records, requiring
from tcmsd.records.writer import rows_to_bytes
from tcmsd.tables.options import ReadOptions, parse_columns
from tcmsd.web.faults import describe_fault

MAX_UNPACKED_BYTES = 200 * 2**20
MAX_RECORDS = 50_000  # the result is built in memory
# The report travels in a header, which must stay short.
MOST_WARNINGS, LONGEST_WARNING = 8, 300

Row = dict[str, Any]


class _Report(logging.Handler):
    """What the page says beside the download."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.records = self.emergencies = self.warned = 0
        self.warnings: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.warned += 1
        if self.warned <= MOST_WARNINGS:
            self.warnings.append(record.getMessage()[:LONGEST_WARNING])

    def counting(self, rows: Iterable[Row], predicted: bool) -> Iterator[Row]:
        for row in rows:
            self.records += 1
            self.emergencies += predicted and row["emergency"]
            if self.records > MAX_RECORDS:
                raise TcmsdError(
                    f"An upload may hold {MAX_RECORDS:,} records; divide it, or use the command line."
                )
            yield row

    def to_dict(self) -> dict[str, Any]:
        more = [f"{self.warned - MOST_WARNINGS} more warnings."] if self.warned > MOST_WARNINGS else []
        return {"records": self.records, "emergencies": self.emergencies, "warnings": self.warnings + more}


def convert(task: dict[str, Any], table: bytes) -> tuple[dict[str, Any], bytes]:
    """The report and the new table. `task` holds the job, the file's options and the server's model."""
    columns = parse_columns(task["column"])
    options = ReadOptions(
        task["encoding"], task["sheet"], columns, task["skip_bad"], task["drop"], MAX_UNPACKED_BYTES
    )
    predicting, report = task["job"] == "predict", _Report()
    suffix = "." + task["format"]
    log.addHandler(report)
    try:
        records = iter_records(table, options, raw_labels=not predicting)
        if predicting:
            records = requiring(records, "text")
            rows = prediction_rows(_model(task), records, task["top_k"], suffix)
        else:
            rows = normalized_rows(requiring(records, "syndrome"))
        arrange = column_order(suffix) if predicting else list
        converted = rows_to_bytes(report.counting(rows, predicting), suffix, arrange)
    finally:
        log.removeHandler(report)
    return report.to_dict(), converted


def _model(task: dict[str, Any]) -> SyndromeModel:
    model = load(task["folder"], method=task["method"])
    if task["folder"] and sha256(Path(task["folder"], store.MANIFEST)) != task["checksum"]:
        raise TcmsdError("The model's folder has changed since the server started; restart tcmsd serve.")
    return model


def main() -> None:
    if sys.platform != "win32":
        os.nice(10)  # people who are waiting for a question come first
    task, table = json.loads(sys.stdin.buffer.readline()), sys.stdin.buffer.read()
    try:
        with redirect_stdout(sys.stderr):  # a researcher's own model may print
            report, converted = convert(task, table)
    except TcmsdError as error:
        report, converted = {"status": 422, "error": str(error)}, b""
    except Exception as error:
        report, converted = {"status": 500, "error": describe_fault(error)}, b""
    sys.stdout.buffer.writelines([json.dumps(report).encode() + b"\n", converted])


if __name__ == "__main__":
    main()
