"""From a table's bytes to lines of text. An undecodable byte spoils its own line, not the file."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import BinaryIO, TextIO

from tcmsd.errors import TcmsdError
from tcmsd.files import BYTE_ORDER_MARKS
from tcmsd.tables.sources import MAX_LINE_CHARACTERS, TOO_LONG, Origin, peek

# Stands for an undecodable byte: a lone surrogate, which no decoded text holds.
BAD_BYTE = "\udcff"
_MARK_BAD_BYTES = "tcmsd-mark"
codecs.register_error(_MARK_BAD_BYTES, lambda error: (BAD_BYTE, error.end))  # type: ignore[attr-defined]

_SAMPLE_BYTES = 1 << 16
_HANZI = re.compile("[\u4e00-\u9fff]")
# What Big5 turns into when it is read as GB18030: Cyrillic, kana, bopomofo and private use.
_FOREIGN = re.compile("[\u0400-\u04ff\u3040-\u312f\ue000-\uf8ff]")
# Windows writes characters that the codecs of these names lack.
_SUPERSETS = {"gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950"}


def open_text(stream: BinaryIO, origin: Origin) -> TextIO:
    codec = _choose_codec(stream, origin)
    stream.seek(0)
    return io.TextIOWrapper(stream, encoding=codec, errors=_MARK_BAD_BYTES, newline="")


def numbered_lines(text: TextIO, origin: Origin) -> Iterator[tuple[int, str]]:
    """Lines with their endings. One that is too long is never held whole."""
    number = 0
    while line := text.readline(MAX_LINE_CHARACTERS):
        number += 1
        if len(line) < MAX_LINE_CHARACTERS:
            yield number, line.lstrip("\ufeff")  # joined files keep their marks
            continue
        origin.reject(number, TOO_LONG)
        while line and line[-1] not in "\r\n":
            line = text.readline(MAX_LINE_CHARACTERS)


def _choose_codec(stream: BinaryIO, origin: Origin) -> str:
    start = peek(stream, _SAMPLE_BYTES)
    named = _named_codec(origin.options.encoding) if origin.options.encoding else None
    for mark, codec in BYTE_ORDER_MARKS.items():
        if start.startswith(mark):
            return codec
    sample = _first_sample_beyond_ascii(stream)
    as_utf8 = _decode(sample, "utf-8")
    bad_bytes = as_utf8.count(BAD_BYTE)
    if named:
        # Other encodings do not spell Chinese in UTF-8 by chance, and what we write is always UTF-8.
        return "utf-8" if not bad_bytes and len(_HANZI.findall(as_utf8)) > 10 else named
    if b"\0" in start[:1000].rstrip(b"\0"):
        for codec in ("utf-16-le", "utf-16-be"):
            text = _decode(start, codec)
            if "\n" in text and BAD_BYTE not in text and "\0" not in text:
                return codec
    if bad_bytes * 5 <= len(_HANZI.findall(as_utf8)):
        return "utf-8"
    if _is_ordinary_chinese(_decode(sample, "gb18030")):
        return "gb18030"
    if _is_ordinary_chinese(_decode(sample, "cp950")):
        raise TcmsdError(f"{origin.name} looks like Big5, not UTF-8 or GB18030; if so, pass --encoding big5.")
    raise TcmsdError(
        f"{origin.name} is not text in UTF-8, UTF-16 or GB18030; "
        "save it as CSV in UTF-8, or name its encoding with --encoding."
    )


def _named_codec(name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(b"\n\0\0\0"), encoding=name, errors=_MARK_BAD_BYTES).read()
    except (LookupError, ValueError):
        raise TcmsdError(
            f"--encoding {name} is not an encoding to read with; try gb18030, big5 or utf-16-le."
        ) from None
    codec = codecs.lookup(name).name
    return _SUPERSETS.get(codec, codec)


def _first_sample_beyond_ascii(stream: BinaryIO) -> bytes:
    while block := stream.read(_SAMPLE_BYTES):
        if not block.isascii():
            return block + stream.read(_SAMPLE_BYTES)
    return b""


def _decode(sample: bytes, codec: str) -> str:
    """A sample may end in the middle of a character."""
    decoder = codecs.getincrementaldecoder(codec)(_MARK_BAD_BYTES)
    return decoder.decode(sample, final=len(sample) < _SAMPLE_BYTES)


def _is_ordinary_chinese(text: str) -> bool:
    """Most bytes decode as GB18030, whatever they are. The wrong encoding shows in rare characters."""
    characters = re.findall(r"[^\x00-\x7f]", text[: _SAMPLE_BYTES + 2000])[:2000]
    rare = sum(
        bool(_FOREIGN.match(character))
        or not (character.encode("gb2312", "ignore") or character.encode("big5", "ignore"))
        for character in characters
    )
    return rare * 5 <= len(characters)
