"""Logging and progress. The library logs to "tcmsd"; the command line shows that on standard error."""

import logging
import os
import sys
import time
import warnings
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta
from typing import TypeVar

from tcmsd.language import current, marked, tr

log = logging.getLogger("tcmsd")
Item = TypeVar("Item")

SECONDS_BETWEEN_LOG_LINES = 30

# If this is set, the next task to start tells it how much is done, and the total if that is known.
progress_listener: ContextVar[Callable[[int, int | None], None] | None] = ContextVar("listener", default=None)


def inform(message: str, /, **values: object) -> None:
    """Log a notice. It is translated, and the values are put in, as by `tr`."""
    log.info(tr(message, **values))


def warn(message: str, /, **values: object) -> None:
    log.warning(tr(message, **values))


def is_first_process() -> bool:
    """Whether this process prints and saves. Under torchrun all train, but only the first does that."""
    # A cluster may set RANK alone, for everything that runs on a machine.
    return "LOCAL_RANK" not in os.environ or os.environ.get("RANK", "0") == "0"


def describe_time(seconds: float) -> str:
    from babel.dates import format_timedelta

    length = format_timedelta(timedelta(seconds=seconds), threshold=2, locale=current())
    return tr("about {length}", length=length) if seconds >= 120 else tr("a minute or two")


def describe_epochs(count: int) -> str:
    return tr("1 epoch") if count == 1 else tr("{count} epochs", count=count)


@contextmanager
def rare_labels_allowed() -> Iterator[None]:
    """Silence scikit-learn's warning that most labels have only one record, which is usual here."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The number of unique classes")
        yield


@contextmanager
def progress(description: str, total: int | None, done: int = 0) -> Iterator[Callable[[int], None]]:
    """Yield `advance(steps)`. A terminal gets a bar with the time left, and a log an occasional line."""
    if log.isEnabledFor(logging.INFO) and sys.stderr.isatty():
        from rich.console import Console
        from rich.markup import escape
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(escape(description), total=total, completed=done)
            yield lambda steps: bar.advance(task, steps)
        return

    # rich draws nothing where there is no terminal, so these lines are our own.
    started = last_line = time.monotonic()
    done_before, listener = done, progress_listener.get()
    progress_listener.set(None)  # the tasks within this one are not reported

    def advance(steps: int) -> None:
        nonlocal done, last_line
        done += steps
        if listener:
            listener(done, total)
        now = time.monotonic()
        if now - last_line < SECONDS_BETWEEN_LOG_LINES or done == done_before:
            return
        last_line = now
        if total is None:
            log.info(f"{description}: {done:,}")
        else:
            left = timedelta(seconds=round((now - started) * max(total - done, 0) / (done - done_before)))
            message = marked("{description}: {done:,} of {total:,}, {left} left")
            inform(message, description=description, done=done, total=total, left=left)

    yield advance


def tracked(
    description: str,
    items: Iterable[Item],
    total: int | None = None,
    size: Callable[[Item], int] | None = None,
) -> Iterator[Item]:
    """The same items, with their progress shown. Each counts as one, or as its `size`."""
    with progress(tr(description), len(items) if isinstance(items, Sized) else total) as advance:
        for item in items:
            yield item
            advance(size(item) if size else 1)
