"""Where things live, and how files are decoded and safely written."""

import hashlib
import json
import math
import os
import shutil
import sys
import tempfile
import tomllib
import uuid
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from tcmsd.errors import TcmsdError, describe_os_error
from tcmsd.language import tr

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


def table_beside(module_file: str) -> dict[str, Any]:
    """The content of a module's own TOML file, which has the module's name."""
    return tomllib.loads(Path(module_file).with_suffix(".toml").read_text(encoding="utf-8"))


def layer_folder() -> Path:
    """The owner's layer of knowledge: the folder that TCMSD_KNOWLEDGE names, or else data/knowledge."""
    return Path(os.environ.get("TCMSD_KNOWLEDGE") or DATA_FOLDER / "knowledge").expanduser()


def detect_encoding(data: bytes) -> str | None:
    """Which of UTF-8, UTF-16, UTF-32, GB18030 and Big5 the whole of the data is written in, if any."""
    codecs = ["utf_8", "utf_16", "utf_32", "gb18030", "cp950"]
    matches = from_bytes(data, cp_isolation=codecs, threshold=math.inf)
    # The library's own ranking takes UTF-8 with symbols (±, °C) for GB18030, and a few words of GBK for Big5.
    ranked = sorted(matches, key=lambda one: (one.encoding != "utf_8", one.chaos, codecs.index(one.encoding)))
    return ranked[0].encoding if ranked else None


def read_text(path: Path) -> str:
    """A whole text file, in whichever encoding it was saved."""
    try:
        if encoding := detect_encoding(path.read_bytes()):
            return path.read_text(encoding).removeprefix("\ufeff")
    except OSError as error:
        raise TcmsdError(describe_os_error(error, path)) from error
    raise TcmsdError("{path} is not text in UTF-8, UTF-16 or GB18030; save it as UTF-8.", path=path)


def source_name(source: PathLike) -> str:
    """How a message names an input."""
    return tr("standard input") if source == "-" else os.fspath(source)


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def refuse_overwriting(source: PathLike, *outputs: PathLike) -> None:
    """Stop if one of the outputs is the input itself, which may be a file sent to standard input."""
    for output in outputs:
        with suppress(OSError, ValueError, AttributeError):  # one of them is no file
            given = os.fstat(sys.stdin.fileno()) if os.fspath(source) == "-" else Path(source).stat()
            if os.path.samestat(given, Path(output).stat()):
                raise TcmsdError(
                    "{output} is the input, which is never overwritten; write to another place.",
                    output=output,
                )


def workbook_seal(archive: zipfile.ZipFile) -> bytes:
    """A checksum for a workbook's ZIP comment, which stops matching once another program saves the file."""
    parts = [(part.filename, part.CRC, part.file_size) for part in archive.infolist()]
    return b"tcmsd " + hashlib.sha256(repr(parts).encode()).hexdigest().encode()


def refuse_edited_workbook(path: Path) -> None:
    if path.suffix.lower() != ".xlsx" or not path.is_file() or not path.stat().st_size:
        return
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        if archive.comment == workbook_seal(archive):
            return
    raise TcmsdError(
        "{path} has been edited since tcmsd wrote it, or is not from tcmsd, so it is not overwritten; "
        "move it away, or choose another --out.",
        path=path,
    )


def put_in_place(finished: Path, path: Path) -> None:
    """Rename a finished file to `path`. It gets the permissions of the file that it replaces."""
    with suppress(OSError):  # there is none, or the disk has no permissions
        shutil.copymode(path, finished)
    finished.replace(path)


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
    """Yield an empty folder inside `folder`, closed to other users. Temporary files belong there.

    It is removed when the block ends or, if the run is killed, by the next run that writes in `folder`.
    """
    from filelock import FileLock

    folder.mkdir(parents=True, exist_ok=True)
    remove_leftovers(folder)
    root = folder / f".tcmsd-{uuid.uuid4().hex[:8]}.tmp"
    root.mkdir()
    with suppress(OSError):  # not mkdir's mode, which on Windows would stay with the finished file
        root.chmod(root.stat().st_mode & ~0o077)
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
        refuse_edited_workbook(path)
        with scratch(path.parent) as folder:
            yield folder / path.name
            refuse_edited_workbook(path)  # a long run leaves time for that
            put_in_place(folder / path.name, path)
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
        yield
    finally:
        if lock.lock_counter == 1:
            with suppress(OSError):  # on Windows, releasing removes it
                Path(lock.lock_file).unlink()
        lock.release()
