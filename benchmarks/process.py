"""The time and memory of a whole command."""

import os
import subprocess
import sys
import time
from pathlib import Path


def measure(*arguments: object, within: Path | None = None) -> tuple[float, float]:
    """The seconds and peak megabytes of a new Python process, its start-up included.

    `within` is its working folder, where `-m tcmsd` finds another checkout first.
    A child's peak memory starts at its parent's, so the caller should import nothing of tcmsd.
    """
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL, cwd=within)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments} failed.")
    return time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
