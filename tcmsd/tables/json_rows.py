"""JSON Lines, JSON arrays, and objects that are printed over several lines.

The standard library parses each record. The loop over an array is ours: streaming parsers refuse NaN and raw
line breaks, which exports hold, and name no line.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

from tcmsd.errors import TcmsdError
from tcmsd.language import english_or, marked, tr
from tcmsd.tables.cells import MAX_TEXT_CHARACTERS
from tcmsd.tables.decoding import BAD_BYTE, numbered_lines
from tcmsd.tables.grids import Row
from tcmsd.tables.sources import MAX_LINE_CHARACTERS, Origin, too_long, undecodable

MAX_DEPTH = 50

_SURROGATE = re.compile("[\ud800-\udfff]")
_OBJECT_LINE = re.compile(r"(?:^|(?<=\r))\{.*\}[ \t,]*(?:\r|$)", re.MULTILINE)
_PAIR = r'"[^"]*"\s*:\s*(?:"[^"]*"|[\w.+-]+)\s*'
# Database tools and web services wrap the array: {"total": 2, "RECORDS": [...]}, {"data": {"list": [...]}}.
_WRAPPER = rf'(\{{)\s*(?:{_PAIR},\s*)*"(?:records|data|rows|items|results?|list)"\s*:\s*'
_OPENING = re.compile(rf"\s*(?:{_WRAPPER}){{0,3}}\[", re.IGNORECASE)
_WRAPPER_END = re.compile(rf"(?:\s*(?:,\s*{_PAIR})*\}}){{1,3}}")
_BETWEEN = re.compile(r"[\s,]*")


class _BadValue(ValueError):
    """Valid JSON that cannot be a row. The message says why."""


def looks_like_json(start: str) -> bool:
    opens = re.match(r'\s*(\{\s*["}]|\[\s*[\[\]{"])', start)
    # The first lines may be the broken ones.
    return bool(opens or re.match(r'\s*(?:[^\n,\t"]*\n){1,3}\{"', start))


def json_rows(text: TextIO, start: str, origin: Origin) -> Iterator[Row]:
    opening = _OPENING.match(start)
    whole_lines = len(_OBJECT_LINE.findall(start))
    if opening and (not opening[1] or not re.search(r"\}\s*[\r\n]\{", start)):
        return _streamed_rows(text, origin, opening)
    if not whole_lines and re.match(r"\s*\{[ \t]*[\r\n]|\s*\{.*\}[ \t]*[\r\n]+[ \t]+\{", start):
        return _streamed_rows(text, origin, None)
    return _line_rows(text, origin)


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A JSON object as a dict. A repeated key is kept, with its position added, as a repeated column is."""
    row: dict[str, Any] = {}
    for position, (key, value) in enumerate(pairs, 1):
        row[f"{key} ({position})" if key in row else key] = value
    return row


_DECODER = json.JSONDecoder(object_pairs_hook=_unique_keys, parse_constant=lambda _: None, strict=False)


def _too_deep() -> str:
    return tr("is nested deeper than the limit of {most} levels", most=MAX_DEPTH)


def _within_limits(value: Any, depth: int = 1) -> Any:
    """Refuse a value that is too long or deep. Replace lone surrogates, which UTF-8 cannot write."""
    if isinstance(value, str):
        if len(value) > MAX_TEXT_CHARACTERS:
            raise _BadValue(too_long())
        return _SURROGATE.sub("\ufffd", value)
    if isinstance(value, dict | list) and depth > MAX_DEPTH:
        raise _BadValue(_too_deep())
    if isinstance(value, dict):
        return {_within_limits(key): _within_limits(part, depth + 1) for key, part in value.items()}
    return [_within_limits(part, depth + 1) for part in value] if isinstance(value, list) else value


def _as_row(value: Any, raw: str) -> dict[str, Any]:
    if BAD_BYTE in raw:
        raise _BadValue(undecodable())
    may_be_deep = raw.count("[") + raw.count("{") > MAX_DEPTH
    if len(raw) > MAX_TEXT_CHARACTERS or may_be_deep or "\\ud" in raw or "\\uD" in raw:
        value = _within_limits(value)
    if not isinstance(value, dict):
        raise _BadValue(tr('is not a JSON object such as {"history": "..."}'))
    return value


def _describe(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return _too_deep()
    if isinstance(error, json.JSONDecodeError):
        place = tr("at character {number}", number=error.colno)
        detail = english_or(error.msg.removesuffix(" at").lower(), place)
        return tr("is not valid JSON ({detail})", detail=detail)
    return str(error) if isinstance(error, _BadValue) else tr("has a number with too many digits")


def _line_rows(text: TextIO, origin: Origin) -> Iterator[Row]:
    for number, line in numbered_lines(text, origin):
        if not (line := line.strip().strip("\0\x1a").removesuffix(",")):
            continue
        try:
            row = _as_row(_DECODER.decode(line), line)
        except (ValueError, RecursionError) as error:
            origin.reject(number, _describe(error))
        else:
            yield number, row


def _streamed_rows(text: TextIO, origin: Origin, opening: re.Match[str] | None) -> Iterator[Row]:
    """An array's items, or objects one after another, through a window that always holds a whole record."""
    origin.unit = marked("record")
    window, position = text.read(2 * MAX_LINE_CHARACTERS).lstrip("\ufeff"), opening.end() if opening else 0
    lines_before = number = 0

    def broken(at: int, fault: str) -> TcmsdError:
        line = lines_before + window.count("\n", 0, at) + 1
        return origin.failure(
            "{name}, line {line}, {fault}; correct it, or save the file as JSON Lines, "
            "in which --skip-bad can pass a broken line.",
            line=line,
            fault=fault,
        )

    while True:
        position = _BETWEEN.match(window, position).end()  # type: ignore[union-attr]
        if len(window) - position < MAX_LINE_CHARACTERS and (more := text.read(MAX_LINE_CHARACTERS)):
            lines_before += window.count("\n", 0, position)
            window, position = window[position:] + more, 0
            continue
        if position == len(window):
            if opening:
                raise broken(position, tr("ends before the array is closed"))
            return
        if opening and window[position] == "]":
            closing = _WRAPPER_END.match(window, position + 1) if opening[1] else None
            if window[closing.end() if closing else position + 1 :].strip():
                raise broken(position, tr("goes on after the array is closed"))
            return
        number += 1
        try:
            value, end = _DECODER.raw_decode(window, position)
        except (ValueError, RecursionError) as error:
            at = getattr(error, "pos", position)
            overran = at == len(window) or "Unterminated" in str(error)
            is_long = overran and len(window) - position > MAX_TEXT_CHARACTERS
            raise broken(at, too_long() if is_long else _describe(error)) from None
        try:
            row = _as_row(value, window[position:end])
        except _BadValue as fault:
            origin.reject(number, str(fault))
        else:
            yield number, row
        position = end
