"""The process behind one upload.

It reads a line of JSON and then a table. It writes lines of progress, a line of report, and the new table.
"""

import json
import logging
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from itertools import islice
from logging.handlers import BufferingHandler
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

from tcmsd.errors import TcmsdError, describe_fault
from tcmsd.language import speaking, tr
from tcmsd.notices import log, progress_listener
from tcmsd.records.reader import iter_records, records_of, rows_of
from tcmsd.records.unread import noticing_unread
from tcmsd.tables.options import ReadOptions, parse_columns
from tcmsd.tables.sources import Origin
from tcmsd.tables.targets import InMemory
from tcmsd.web.preview import describe_columns

MAX_UNPACKED_BYTES = 200 * 2**20
MAX_RECORDS = 50_000  # the result is built in memory
# The report travels in a header, which must stay short.
MOST_WARNINGS, LONGEST_WARNING = 8, 300
PROGRESS_STEP = 100

T = TypeVar("T")
Task = dict[str, Any]  # the job, the file's options and the server's model
Report = dict[str, Any]


@contextmanager
def _logged(level: int) -> Iterator[list[str]]:
    """Collect the first notices, for the page to show. The list is filled when the block ends."""
    handler, before, notices = BufferingHandler(sys.maxsize), log.level, list[str]()
    log.addHandler(handler)
    log.setLevel(level)
    try:
        yield notices
    finally:
        log.removeHandler(handler)
        log.setLevel(before)
    notices += [one.getMessage()[:LONGEST_WARNING] for one in handler.buffer[:MOST_WARNINGS]]
    if (more := len(handler.buffer) - MOST_WARNINGS) > 0:
        notices.append(tr("{more} more warnings.", more=more))


def _all_within_limit(rows: Iterable[T]) -> list[T]:
    held = list(islice(rows, MAX_RECORDS + 1))
    if len(held) > MAX_RECORDS:
        raise TcmsdError(
            "An upload may hold {most:,} records; divide it, or use the command line.", most=MAX_RECORDS
        )
    return held


def _reading(task: Task) -> ReadOptions:
    ignored: dict[str, list[str]] = {field: [] for field in task["ignore"]}
    options = {name: task[name] for name in ("encoding", "sheet", "skip_bad", "drop", "mask", "keep")}
    return ReadOptions(
        **options, columns=ignored | parse_columns(task["column"]), max_bytes=MAX_UNPACKED_BYTES
    )


def preview(task: Task, table: bytes) -> Report:
    """The file's sheets and columns, also if it is refused: the user needs them to correct the options."""
    origin, rows, problem = Origin.of(table, _reading(task)), [], None
    with _logged(logging.INFO) as warnings:
        try:
            rows = _all_within_limit(rows_of(table, origin))
            records = records_of(((number, dict(row)) for number, row in rows), origin, raw_labels=True)
            list(noticing_unread(records))
        except TcmsdError as error:
            problem = str(error)
    return {
        "sheets": origin.sheets,
        "sheet": origin.sheet,
        "records": len(rows),
        "columns": describe_columns([row for _, row in rows]),
        "warnings": warnings,
        "problem": problem,
    }


def convert(
    task: Task, table: bytes, tell: Callable[[Report], None] = lambda _: None
) -> tuple[Report, bytes]:
    """Run the task's job on an uploaded table, and return its report and the resulting file."""
    from tcmsd.web.jobs import JOBS  # a preview starts faster without the models

    told = 0

    def follow(done: int, total: int | None) -> None:
        # Only finished work is told, so that a file that is refused at once gets its error's own status.
        nonlocal told
        if done >= min(told + PROGRESS_STEP, total or len(records)):
            told = done
            tell({"done": done, "total": total or len(records)})

    converted = InMemory("." + task["format"])
    with _logged(logging.WARNING) as warnings:
        raw_labels, copied = task["job"] == "normalize", task["job"] != "study"
        records = _all_within_limit(iter_records(table, _reading(task), raw_labels=raw_labels, copied=copied))
        progress_listener.set(follow)
        counts = JOBS[task["job"]](records, task, converted)
    report = {
        "records": len(records),
        "emergencies": counts.get("emergencies", 0),
        "warnings": warnings,
        "departments": counts.pop("departments", []),
        "counts": counts,
    }
    return report, converted.stream.getvalue()


def main() -> None:
    if sys.platform != "win32":
        os.nice(10)  # people who are waiting for a question come first
    threadpool_limits(1, "blas")  # on busy cores, its threads wait for each other many times over
    task, table = json.loads(sys.stdin.buffer.readline()), sys.stdin.buffer.read()
    output, converted = sys.stdout.buffer, b""

    def tell(line: Report) -> None:
        output.write(json.dumps(line).encode() + b"\n")
        output.flush()

    with speaking(task["language"]), redirect_stdout(sys.stderr):  # a researcher's own model may print
        try:
            if task["job"] == "preview":
                report = preview(task, table)
            else:
                report, converted = convert(task, table, tell)
        except TcmsdError as error:
            report = {"status": 422, "error": str(error)}
        except Exception as error:
            report = {"status": 500, "error": describe_fault(error)}
    tell(report)
    output.write(converted)


if __name__ == "__main__":
    main()
