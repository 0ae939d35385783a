"""Results go to standard output, and notices to standard error."""

import json
import logging
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any
from unicodedata import east_asian_width

from tcmsd.language import asked, tr
from tcmsd.notices import log, warn
from tcmsd.tables.options import ReadOptions

_COLUMNS = 80
_WORDS = re.compile(r"[“（]?(?:[!-~]{1,60}|.)[，。；：、？”）]{0,3} ?")
_LONGEST_REPEATED_TEXT = 60
_SPOOLED_BYTES = 1 << 22
_READING_FLAGS = ("encoding", "sheet", "drop", "skip_bad", "mask", "keep")
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: object) -> str:
    """Users' text without the control characters that a terminal would obey."""
    return _CONTROL_CHARACTERS.sub("", str(text))


class NoticeHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        prefix = tr("Warning: ") if record.levelno == logging.WARNING else ""
        print(prefix + plain(record.getMessage()), file=sys.stderr)


def print_text(text: object = "") -> None:
    print(plain(text))


def width(text: str) -> int:
    """The text's width in terminal columns, of which a Chinese character takes two."""
    return sum(1 + (east_asian_width(one) in "WFA") for one in text)


def wrapped(text: str, line: str, indent: int) -> Iterator[str]:
    """Wrap the text after `line` to 80 columns. Later lines are indented and never start with a stop."""
    for word in _WORDS.findall(" ".join(plain(text).split())):
        if width(line + word.rstrip()) > _COLUMNS:
            yield line.rstrip()
            line = " " * indent
        line += word
    yield line.rstrip()


def print_wrapped(text: str, indent: int = 0) -> None:
    print("\n".join(wrapped(text, " " * indent, indent + 2)))


def print_json(content: Any) -> None:
    print(json.dumps(content, ensure_ascii=False, indent=2))


def print_json_array(items: Iterable[Any]) -> None:
    """What `print_json` prints for a list, or nothing if an item fails. An item may be a dataclass."""
    import orjson

    # A large result waits in a nameless file, which only this user can read.
    with tempfile.SpooledTemporaryFile(_SPOOLED_BYTES, "w+", encoding="utf-8") as whole:
        opening = "["
        for item in items:
            text = orjson.dumps(item, option=orjson.OPT_INDENT_2 | orjson.OPT_NON_STR_KEYS).decode()
            whole.write(opening + "\n  " + text.replace("\n", "\n  "))
            opening = ","
        whole.write("[]\n" if opening == "[" else "\n]\n")
        whole.seek(0)
        shutil.copyfileobj(whole, sys.stdout)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], title: str | None = None) -> None:
    """Print a table, with floats to three places and None as a blank."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    def cell(value: object) -> Text:
        return Text("" if value is None else f"{value:.3f}" if isinstance(value, float) else plain(value))

    console = Console(width=None if sys.stdout.isatty() else 160)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name in header:
        table.add_column(cell(name), overflow="fold")
    for row in rows:
        table.add_row(*map(cell, row))
    if title:
        print_text(title)
    sys.stdout.flush()  # or rich would, and on a closed pipe it exits without a word
    with console.capture() as rendered:
        console.print(table)
    print("\n".join(line.rstrip() for line in rendered.get().splitlines()))


def print_counts(counts: Mapping[str, int], as_json: bool) -> None:
    """Print the counts of a file's records, and warn if some are emergencies."""
    print_json(counts) if as_json else print_table([tr(key) for key in counts], [list(counts.values())])
    warn_of_emergencies(counts["emergencies"])


def warn_of_emergencies(count: int) -> None:
    if count:
        warn("{count:,} records show signs of an emergency; see the column `emergency`.", count=count)


def suggest_next(*words: object, reading: ReadOptions | None = None, **options: object) -> None:
    """Log the command to run next, with those of the `options` that have a value.

    `reading` is for a command on the same file, which must read it alike and hide what this one hid.
    """
    if reading:
        options |= {name: getattr(reading, name) for name in _READING_FLAGS}
        options["column"] = [f"{field}={name}" for field, names in reading.columns.items() for name in names]
    for name, given in (options | {"lang": asked()}).items():
        flag = "--" + name.replace("_", "-")
        for value in filter(None, given if isinstance(given, list | tuple) else [given]):
            words += (flag,) if value is True else (flag, value)
    sys.stdout.flush()
    quote = (lambda word: subprocess.list2cmdline([word])) if sys.platform == "win32" else shlex.quote
    log.info(tr("Next: tcmsd ") + " ".join(quote(str(word)) for word in words))


def text_argument(text: str) -> str:
    """The TEXT argument of a suggested command: the text if it fits on the line, else "TEXT"."""
    fits = len(text) <= _LONGEST_REPEATED_TEXT and text.isprintable() and not text.startswith("-")
    return text if fits else "TEXT"


def own_class(method: str) -> str:
    """The --method that a saved model needs, which is none unless its class is the user's own."""
    return method if ":" in method else ""
