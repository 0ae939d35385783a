"""From a table's bytes to lines of text. An undecodable byte spoils its own line, not the file."""

import codecs
import io
import re
from collections import Counter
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

_SAMPLE_BYTES = 1 << 16
_SAMPLE_PHRASES = 100
_TELLING_BYTES = 30  # ten characters leave no doubt of their encoding
_PHRASE = re.compile(rb"[\x80-\xff][\x30-\xff]*")  # a lower byte is never a part of a character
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
        origin.reject(number, too_long())
        while line and line[-1] not in "\r\n":
            line = text.readline(MAX_LINE_CHARACTERS)


def _choose_codec(stream: BinaryIO, origin: Origin) -> str:
    named = _named_codec(origin.options.encoding) if origin.options.encoding else None
    start = peek(stream, _SAMPLE_BYTES)
    if marked := identify_sig_or_bom(start)[0]:
        return "utf-8-sig" if marked == "utf_8" else marked
    phrases = _first_phrases(stream)
    sample = b" ".join(phrases)
    if named:
        # Other encodings do not spell Chinese in UTF-8 by chance, and what we write is always UTF-8.
        is_telling = sum(byte > 127 for byte in sample) > _TELLING_BYTES
        return "utf-8" if is_telling and detect_encoding(sample) == "utf_8" else named
    if b"\0" in start[:1000].rstrip(b"\0"):  # the library knows UTF-16 only by its byte-order mark
        for codec in ("utf-16-le", "utf-16-be"):
            text = start.decode(codec, _MARK_BAD_BYTES)
            if "\n" in text and BAD_BYTE not in text[:-1] and "\0" not in text:
                return codec
    # The phrases vote: taken together, UTF-8 with one bad byte can pass for GB18030.
    votes: Counter[str | None] = Counter()
    for phrase in phrases:  # a word of one or two characters in GBK can be valid UTF-8 by chance
        votes[detect_encoding(phrase)] += min(len(phrase), _TELLING_BYTES) if len(phrase) > 4 else 0
    if votes.keys() <= {"utf_8"} or votes["utf_8"] > max(votes["gb18030"], votes[None] / 5):
        return "utf-8"
    if _is_ordinary_chinese(sample, "gb18030"):
        return "gb18030"
    if _is_ordinary_chinese(sample, "cp950"):
        raise TcmsdError(
            "{name} looks like Big5, not UTF-8 or GB18030; if so, pass --encoding big5.", name=origin.name
        )
    raise TcmsdError(
        "{name} is not text in UTF-8, UTF-16 or GB18030; "
        "save it as CSV in UTF-8, or name its encoding with --encoding.",
        name=origin.name,
    )


def _named_codec(name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(b"\n\0\0\0"), encoding=name, errors=_MARK_BAD_BYTES).read()
    except (LookupError, ValueError):
        raise TcmsdError(
            "--encoding {name} is not an encoding to read with; try gb18030, big5 or utf-16-le.", name=name
        ) from None
    codec = codecs.lookup(name).name
    return _SUPERSETS.get(codec, codec)


def _first_phrases(stream: BinaryIO) -> list[bytes]:
    """The first runs of text beyond ASCII."""
    while block := stream.read(_SAMPLE_BYTES):
        if not block.isascii():
            return _PHRASE.findall(block + stream.readline(MAX_LINE_CHARACTERS))[:_SAMPLE_PHRASES]
    return []


def _is_ordinary_chinese(sample: bytes, codec: str) -> bool:
    """The library often takes Big5 for GB18030, as most bytes decode in it. That shows in rare characters."""
    characters = re.findall(r"[^\x00-\x7f]", sample.decode(codec, _MARK_BAD_BYTES))[:2000]
    rare = sum(
        bool(_FOREIGN.match(character))
        or not (character.encode("gb2312", "ignore") or character.encode("big5", "ignore"))
        for character in characters
    )
    return rare * 5 <= len(characters)
