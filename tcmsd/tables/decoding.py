"""Decode a table's bytes into lines of text. An undecodable byte spoils its own line, not the file."""

import codecs
import io
from collections.abc import Iterator
from typing import BinaryIO, TextIO

from charset_normalizer.utils import identify_sig_or_bom

from tcmsd.errors import TcmsdError
from tcmsd.files import detect_encoding
from tcmsd.tables.sources import MAX_LINE_CHARACTERS, Origin, peek, too_long

# Stands for an undecodable byte: a lone surrogate, which no decoded text holds.
BAD_BYTE = "\udcff"
_MARK_BAD_BYTES = "tcmsd-mark"
codecs.register_error(_MARK_BAD_BYTES, lambda error: (BAD_BYTE, error.end))  # type: ignore[attr-defined]

_SAMPLE_BYTES = 200
# Windows writes characters that the codecs of these names lack.
_SUPERSETS = {"gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950"}


def open_text(stream: BinaryIO, origin: Origin) -> TextIO:
    named = origin.options.encoding and _named_codec(origin.options.encoding)
    codec = identify_sig_or_bom(peek(stream, 4))[0] or named or detect_encoding(_sample(stream))
    if codec is None:
        raise origin.failure(
            "{name} is not text in UTF-8, UTF-16, GB18030 or Big5, or its first lines are damaged; "
            "save it as CSV in UTF-8, or name its encoding with --encoding."
        )
    stream.seek(0)
    codec = "utf_8_sig" if codec == "utf_8" else codec  # which leaves out the mark
    return io.TextIOWrapper(stream, encoding=codec, errors=_MARK_BAD_BYTES, newline="")


def numbered_lines(text: TextIO, origin: Origin) -> Iterator[tuple[int, str]]:
    """Lines with their endings. One that is too long is never held whole."""
    number = 0
    while line := text.readline(MAX_LINE_CHARACTERS):
        number += 1
        if len(line) < MAX_LINE_CHARACTERS:
            yield number, line.lstrip("\ufeff")  # joined files keep their marks
            continue
        origin.reject(number, too_long())
        while line and line[-1] not in "\r\n":
            line = text.readline(MAX_LINE_CHARACTERS)


def _named_codec(name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(b"\n\0\0\0"), encoding=name, errors=_MARK_BAD_BYTES).read()
    except (LookupError, ValueError):
        raise TcmsdError(
            "--encoding {name} is not an encoding to read with; try gb18030, big5 or utf-16-le.", name=name
        ) from None
    codec = codecs.lookup(name).name
    return _SUPERSETS.get(codec, codec)


def _sample(stream: BinaryIO) -> bytes:
    """The first lines that are not plain ASCII. They end where a character does."""
    sample = b""
    while len(sample) < _SAMPLE_BYTES and (line := stream.readline(MAX_LINE_CHARACTERS)):
        if not line.isascii():
            sample += line if len(line) < MAX_LINE_CHARACTERS else line.rpartition(b",")[0]
    return sample
