"""The language of messages: English as it is written in the code, or Chinese from the catalogue."""

import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("zh", "en")
VARIABLE = "TCMSD_LANG"
CATALOGUE = Path(__file__).parent / "locale" / "zh.po"

_asked: ContextVar[str | None] = ContextVar("language", default=None)


def tr(message: str, /, **values: object) -> str:
    """The message in the current language, with the values put in as by `str.format`."""
    if current() == "zh":
        message = chinese().get(message, message)
    return message.format(**values) if values else message


def marked(message: str) -> str:
    """Mark a constant for translation and return it unchanged. The code that shows it calls `tr`."""
    return message


def english_or(detail: object, otherwise: str) -> str:
    """A library's untranslatable message if the language is English, and else `otherwise`."""
    return str(detail) if current() == "en" else otherwise


def current() -> str:
    """The language that was asked for, else that of TCMSD_LANG, else the system's."""
    name = _asked.get() or os.environ.get(VARIABLE) or _system_language()
    return "zh" if name.lower().startswith("zh") else "en"


def asked() -> str | None:
    """The language of --lang or of a request. Only this changes a table's headers, which programs read."""
    return _asked.get()


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """Set the language for this thread or task. Another process must be passed `asked()`."""
    before = _asked.set(language)
    try:
        yield
    finally:
        _asked.reset(before)


@cache
def chinese() -> dict[str, str]:
    """The Chinese translations, read from the .po file so that no compiled copy can go stale."""
    from babel.messages.pofile import read_po

    with CATALOGUE.open("rb") as file:
        return {str(entry.id): str(entry.string) for entry in read_po(file) if entry.id and entry.string}


def _system_language() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):  # in gettext's order
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "en")
    return "en"
