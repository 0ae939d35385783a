"""Where things live, and how files are decoded and safely written."""

import glob
import hashlib
import json
import math
import os
import shutil
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from tcmsd.errors import TcmsdError, describe_os_error

PathLike = str | os.PathLike[str]

# The commands chain through these, relative to the working folder.
DATA_FOLDER = Path("data")
RUNS_FOLDER = Path("runs")
PRETRAINED_FOLDER = RUNS_FOLDER / "pretrained"

_SCRATCH = f".tcmsd-{'[0-9a-f]' * 8}.tmp"


def bundled(name: str) -> Path:
    """The `knowledge`, `corpus` or `examples` folder: inside an installed wheel, or in a checkout."""
    package = Path(__file__).parent
    installed = package / "bundled" / name
    return installed if installed.is_dir() else package.parent / name


def detect_encoding(data: bytes) -> str | None:
    """Which of UTF-8, UTF-16, UTF-32 and GB18030 the whole of the data is written in, if any."""
    # The library's own ranking takes UTF-8 with symbols (±, °C) for GB18030, so the first that fits wins.
    codecs = ["utf_8", "utf_16", "utf_32", "gb18030"]
    fitting = [match.encoding for match in from_bytes(data, cp_isolation=codecs, threshold=math.inf)]
    return min(fitting, key=codecs.index, default=None)


def read_text(path: Path) -> str:
    """A whole text file, in whichever encoding it was saved."""
    try:
        if encoding := detect_encoding(path.read_bytes()):
            return path.read_text(encoding).removeprefix("\ufeff")
    except OSError as error:
        raise TcmsdError(describe_os_error(error, path)) from error
    raise TcmsdError("{path} is not text in UTF-8, UTF-16 or GB18030; save it as UTF-8.", path=path)


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def refuse_overwriting(source: PathLike, *outputs: PathLike) -> None:
    """Stop if one of the outputs is the input itself."""
    for output in outputs:
        if Path(source).exists() and Path(output).exists() and Path(source).samefile(output):
            raise TcmsdError(
                "{output} is the input, which is never overwritten; write to another place.", output=output
            )


def check_creatable(path: PathLike) -> None:
    """Stop before a long run whose result could not be written."""
    parent = next(folder for folder in Path(path).resolve().parents or [Path(path)] if folder.exists())
    if not parent.is_dir():
        raise TcmsdError(
            "{parent} is a file, so {path} cannot be made; choose another place.", parent=parent, path=path
        )
    if not (os.access(parent, os.W_OK) or (Path(path).is_dir() and os.access(path, os.W_OK))):
        raise TcmsdError("No permission to write in {parent}; choose another place.", parent=parent)


@contextmanager
def scratch(folder: Path) -> Iterator[Path]:
    """Yield an empty, hidden folder inside `folder`. Every temporary file belongs in such a one.

    It is removed when the block ends or, if the run is killed, by the next run that writes in `folder`.
    """
    from filelock import FileLock

    folder.mkdir(parents=True, exist_ok=True)
    remove_leftovers(folder)
    root = folder / f".tcmsd-{uuid.uuid4().hex[:8]}.tmp"
    root.mkdir()
    lock = FileLock(root / "lock", timeout=0)
    try:
        with suppress(OSError):  # on a disk that has no locks, no other run can take it either
            lock.acquire()
        (root / "work").mkdir()
        yield root / "work"
    finally:
        shutil.rmtree(root / "work", ignore_errors=True)
        lock.release()
        shutil.rmtree(root, ignore_errors=True)


def remove_leftovers(folder: Path) -> None:
    """Remove the scratch folders of killed runs. A live run holds its lock from before `work` is made."""
    from filelock import FileLock

    for root in folder.glob(_SCRATCH):
        with suppress(OSError):
            if (root / "work").exists() and not root.is_symlink():
                with FileLock(root / "lock", timeout=0):
                    shutil.rmtree(root / "work")
                shutil.rmtree(root)


@contextmanager
def writing(path: PathLike) -> Iterator[Path]:
    """Yield a path in a scratch folder, which replaces `path` only if the block succeeds."""
    path = Path(path)
    if path.is_dir():
        raise TcmsdError("{path} is a folder; give the name of a file to write.", path=path)
    try:
        with scratch(path.parent) as folder:
            yield folder / path.name
            (folder / path.name).replace(path)
    except OSError as error:
        if any(parent.match(_SCRATCH) for parent in path.parents):
            raise  # it is part of a larger result, whose writer knows the user's name for it
        raise TcmsdError(describe_os_error(error, path)) from error


def write_text(path: PathLike, text: str) -> None:
    with writing(path) as temporary:
        temporary.write_text(text, encoding="utf-8", newline="\n")


def write_json(path: PathLike, content: Any) -> None:
    write_text(path, json.dumps(content, ensure_ascii=False, indent=2) + "\n")


@contextmanager
def exclusive(out: PathLike) -> Iterator[None]:
    """Keep a second run from writing to `out`. Re-entrant; a killed run's lock is freed by the system."""
    from filelock import FileLock, Timeout

    check_creatable(out)
    # The lock lives among the temporary files, so that it leaves nothing in the user's folder.
    key = hashlib.sha256(os.fsencode(Path(out).resolve()) + os.fsencode(Path.home())).hexdigest()[:24]
    lock = FileLock(Path(tempfile.gettempdir()) / f"tcmsd-{key}.lock", timeout=0, is_singleton=True)
    try:
        lock.acquire()
    except Timeout:
        raise TcmsdError(
            "Another run is writing to {out}; wait for it, or choose another --out.", out=out
        ) from None
    try:
        if lock.lock_counter == 1:
            _remove_older_leftovers(Path(out).resolve())
        yield
    finally:
        if lock.lock_counter == 1:
            with suppress(OSError):  # on Windows, releasing removes it
                Path(lock.lock_file).unlink()
        lock.release()


def _remove_older_leftovers(path: Path) -> None:
    """Remove what a killed run of the first release left, which had no scratch folders."""
    patterns = f".{glob.escape(path.name)}.{'[0-9a-f]' * 8}.tmp", f".xlsx-{'[0-9a-z_]' * 8}"
    for leftover in [found for pattern in patterns for found in path.parent.glob(pattern)]:
        with suppress(OSError):
            shutil.rmtree(leftover) if leftover.is_dir() else leftover.unlink()
