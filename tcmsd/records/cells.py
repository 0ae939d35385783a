"""A cell's value as text, and how text that looks like a formula is kept from being run as one."""

import json
import re
from typing import Any

_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')  # how exports keep the zeros of 00123


def cell_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return "；".join(value)
    return json.dumps(value, ensure_ascii=False, default=str)


def protect(text: str) -> str:
    """An apostrophe makes a spreadsheet show the cell. One that is there already is doubled."""
    return "'" + text if _FORMULA.match(text) else text


def unprotect(text: str) -> str:
    if text.startswith("'") and _FORMULA.match(text):
        return text[1:]
    quoted = _TEXT_FORMULA.fullmatch(text)
    return quoted[1] if quoted else text
