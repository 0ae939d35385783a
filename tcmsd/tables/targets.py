"""Where a table is written: to a file, or to memory for the page to download."""

import io
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from tcmsd import store
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike, exclusive, writing

SUFFIXES = (".jsonl", ".json", ".csv", ".tsv", ".xlsx")


@dataclass(frozen=True)
class InMemory:
    """A table that never touches the disk."""

    suffix: str
    stream: io.BytesIO = field(default_factory=io.BytesIO)


Target = PathLike | InMemory


def check_suffix(target: Target) -> str:
    suffix = target.suffix if isinstance(target, InMemory) else Path(target).suffix.lower()
    if suffix not in SUFFIXES:
        raise TcmsdError(
            "Cannot tell which format to write {path} in; end its name in {choices}.",
            path=target,
            choices=", ".join(SUFFIXES),
        )
    return suffix


@contextmanager
def opened(target: Target) -> Iterator[tuple[IO[bytes], Path | None]]:
    """Yield a stream, and a folder for temporary files if the disk may be used."""
    if isinstance(target, InMemory):
        yield target.stream, None
        return
    store.refuse_model_file(target)
    with exclusive(target), writing(target) as temporary, temporary.open("wb", buffering=1 << 20) as stream:
        yield stream, temporary.parent


def waiting_file(scratch: Path | None) -> IO[bytes]:
    """A temporary file that buffers rows until the header is known, since any row may add a column."""
    return tempfile.TemporaryFile(dir=scratch) if scratch else io.BytesIO()
