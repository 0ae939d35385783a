"""From a path, standard input or bytes to a stream of known, bounded size."""

import gzip
import io
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, BinaryIO, cast

from tcmsd.errors import TcmsdError, describe_os_error
from tcmsd.files import PathLike
from tcmsd.language import marked, tr
from tcmsd.notices import warn
from tcmsd.tables.cells import MAX_TEXT_CHARACTERS
from tcmsd.tables.options import ReadOptions

Source = PathLike | bytes

# Real exports shrink about tenfold. Small files may exceed the ratio, as they can do no harm.
MAX_PACKING_RATIO = 200
ALWAYS_UNPACKED_BYTES = 32_000_000
# A record within the limit can take this much room in a file, with \uXXXX escapes and added columns.
MAX_LINE_CHARACTERS = 10 * MAX_TEXT_CHARACTERS
_MOST_LISTED = 20


def too_long() -> str:
    return tr("is over the limit of {limit:,} characters for a record", limit=MAX_TEXT_CHARACTERS)


def undecodable() -> str:
    return tr("has bytes that do not fit the file's encoding (--encoding names another)")


@dataclass
class Origin:
    """The file being read: its name and unit (line or row) for messages, and the options to read it with."""

    name: str
    options: ReadOptions
    unit: str = marked("line")
    sheet: str = ""  # the workbook's sheet that is being read
    sheets: list[str] = field(default_factory=list)  # all that are not empty
    remarks: dict[tuple[str, ...], set[int]] = field(default_factory=dict)  # each warning, and its rows
    skipped: set[int] = field(default_factory=set)  # the broken lines
    names_other_sheets: bool = True  # in a notice, since they are not read

    @classmethod
    def of(cls, source: Source, options: ReadOptions) -> "Origin":
        if isinstance(source, bytes):
            return cls(tr("The file"), options)
        return cls(tr("Standard input") if os.fspath(source) == "-" else os.fspath(source), options)

    def failure(self, message: str, **values: object) -> TcmsdError:
        """An error about this file, whose name fills {name} in the message."""
        return TcmsdError(message, name=self.name, **values)

    def reject(self, number: int, fault: str) -> None:
        """Stop at a broken line or, with `skip_bad`, list it."""
        problem = tr(
            "{name}, {unit} {number}, {fault}", name=self.name, unit=tr(self.unit), number=number, fault=fault
        )
        if not self.options.skip_bad:
            raise TcmsdError(
                "{problem}; correct it, or pass --skip-bad to go on without it.", problem=problem
            )
        self.skipped.add(number)
        warn("Skipped: {problem}.", problem=problem)

    def remark(self, message: str, *numbers: int, column: str = "", field: str = "") -> None:
        """Note a warning, to be given once after the last row. Its template has {name} and {rows}."""
        if numbers:
            self.remarks.setdefault((message, column, field), set()).update(numbers)

    def give_remarks(self) -> None:
        for (message, column, role), numbers in self.remarks.items():
            listed = ", ".join(map(str, sorted(numbers)[:_MOST_LISTED]))
            rows = tr(
                "{unit} {listed} ({count:,} in all)",
                unit=tr(self.unit),
                listed=listed + (", ..." if len(numbers) > _MOST_LISTED else ""),
                count=len(numbers),
            )
            warn(message, name=self.name, rows=rows, column=column, field=role)
        self.remarks.clear()

    def unpacked_limit(self, packed_size: int) -> int:
        limit = max(ALWAYS_UNPACKED_BYTES, MAX_PACKING_RATIO * packed_size)
        return min(limit, self.options.max_bytes or limit)

    def count_bytes(self, stream: IO[bytes], limit: int, before: int = 0) -> int:
        """Add the stream's real size to `before`, refusing more than `limit`. Declared sizes can be wrong."""
        while stream.read(1 << 20):
            if before + stream.tell() > limit:
                raise self.too_large(limit)
        return before + stream.tell()

    def too_large(self, limit: int) -> TcmsdError:
        return self.failure(
            "{name} holds more than the limit of {limit:,} bytes once unpacked; "
            "save it as plain CSV or JSON Lines, or in smaller parts.",
            limit=limit,
        )


@contextmanager
def open_source(source: Source, origin: Origin) -> Iterator[BinaryIO]:
    """A seekable stream of the content, unpacked if it is gzip. Nothing is copied to the disk."""
    try:
        with ExitStack() as stack:
            stream = stack.enter_context(_open(source, origin))
            size = stream.seek(0, io.SEEK_END)
            if origin.options.max_bytes and size > origin.options.max_bytes:
                raise origin.too_large(origin.options.max_bytes)
            if peek(stream, 2) == b"\x1f\x8b":
                stream = cast(BinaryIO, stack.enter_context(gzip.GzipFile(fileobj=stream)))
                origin.count_bytes(stream, origin.unpacked_limit(size))
                stream.seek(0)
            yield stream
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise origin.failure("{name} is a damaged or cut-off gzip file; copy it again.") from error
    except OSError as error:
        raise TcmsdError(describe_os_error(error, origin.name)) from error


def peek(stream: BinaryIO, size: int) -> bytes:
    """The first bytes, leaving the stream at its start."""
    stream.seek(0)
    start = stream.read(size)
    stream.seek(0)
    return start


def _open(source: Source, origin: Origin) -> BinaryIO:
    if isinstance(source, bytes):
        return io.BytesIO(source)
    if os.fspath(source) == "-":
        if sys.stdin is None or sys.stdin.isatty():
            raise TcmsdError("Nothing is piped to standard input; give a file's name in place of '-'.")
        return io.BytesIO(sys.stdin.buffer.read())
    path = Path(source)
    if path.is_dir():
        raise origin.failure("{name} is a folder; give the name of a file in it.")
    if not path.exists():
        raise origin.failure("There is no file {name}; check its name and the working folder.")
    return path.open("rb") if path.is_file() else io.BytesIO(path.read_bytes())  # a pipe cannot seek
