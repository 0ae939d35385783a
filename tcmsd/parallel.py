"""Batches of work, spread over the cores in order and in flat memory."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, islice
from typing import Any, TypeVar

from tcmsd import language
from tcmsd.errors import TcmsdError

Item = TypeVar("Item")
Result = TypeVar("Result")

BATCH = 256
WORTH_SPREADING = 4  # batches; fewer are done before the workers would have started
MOST_WORKERS = 8  # more than one process can read and write for

_work: Callable[[Any], Any]


def batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, BATCH)):
        yield batch


def map_batches(
    work: Callable[[list[Item]], Result], items: Iterable[Item], spread: bool = True
) -> Iterator[Result]:
    """The result of `work` on each batch. `work` is pickled once for each worker.

    Workers are spawned, which imports the main script again, so only the commands ask to `spread`.
    """
    remaining = batches(items)
    first = list(islice(remaining, WORTH_SPREADING if spread else 0))
    if len(first) < WORTH_SPREADING or (workers := _workers()) < 2:
        yield from map(work, chain(first, remaining))
        return
    spawning = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, spawning, _start_worker, (work, language.current()))
    pending: deque[Future[Result]] = deque()
    try:
        for batch in chain(first, remaining):
            pending.append(pool.submit(_run, batch))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise TcmsdError("A worker process was ended, perhaps for lack of memory; run it again.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def collect_rarely() -> None:
    """Make garbage collection rare, since reading makes many small objects and no cycles."""
    gc.set_threshold(200_000)


def _workers() -> int:
    from joblib import cpu_count  # it heeds a container's limits

    return min(cpu_count(), MOST_WORKERS)


def _start_worker(work: Callable[[Any], Any], spoken: str) -> None:
    from threadpoolctl import threadpool_limits

    global _work
    _work = work
    os.environ[language.VARIABLE] = spoken
    threadpool_limits(1)
    collect_rarely()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(batch: Any) -> Any:
    return _work(batch)
