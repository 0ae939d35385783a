"""Results go to standard output, and notices to standard error."""

import json
import logging
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any
from unicodedata import east_asian_width

from tcmsd.language import asked, marked, tr
from tcmsd.notices import log, warn

_ROWS_IN_PAGE, _COLUMNS = 500, 80
_WORDS = re.compile(r"[“（]?(?:[!-~]{1,60}|.)[，。；：、？”）]{0,3} ?")
_LONGEST_REPEATED_TEXT = 60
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


def print_wrapped(text: str, indent: int = 0) -> None:
    """Within 80 columns, where a Chinese character takes two. No line begins with punctuation."""
    line = " " * indent
    for word in _WORDS.findall(" ".join(plain(text).split())):
        if sum(1 + (east_asian_width(one) in "WFA") for one in line + word.rstrip()) > _COLUMNS:
            print(line.rstrip())
            line = " " * (indent + 2)
        line += word
    print(line.rstrip())


def print_json(content: Any) -> None:
    print(json.dumps(content, ensure_ascii=False, indent=2))


def print_json_array(items: Iterable[Any]) -> None:
    """What `print_json` prints for a list, an item at a time. An item may be a dataclass."""
    import orjson

    opening = "["
    for item in items:
        text = orjson.dumps(item, option=orjson.OPT_INDENT_2 | orjson.OPT_NON_STR_KEYS).decode()
        print(opening + "\n  " + text.replace("\n", "\n  "), end="")
        opening = ","
    print("[]" if opening == "[" else "\n]")


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], title: str | None = None) -> None:
    """Floats are shown to three places, and None as a blank.

    Rows are printed as they come, in pages that each have the header, so any number of them fits in memory.
    """
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    def cell(value: object) -> Text:
        return Text("" if value is None else f"{value:.3f}" if isinstance(value, float) else plain(value))

    console = Console(width=None if sys.stdout.isatty() else 160)
    remaining = iter(rows)
    page = list(islice(remaining, _ROWS_IN_PAGE))
    if title:
        print_text(title)
    while True:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for name in header:
            table.add_column(cell(name), overflow="fold")
        for row in page:
            table.add_row(*map(cell, row))
        sys.stdout.flush()  # or rich would, and on a closed pipe it exits without a word
        with console.capture() as rendered:
            console.print(table)
        print("\n".join(line.rstrip() for line in rendered.get().splitlines()))
        if not (page := list(islice(remaining, _ROWS_IN_PAGE))):
            return
        print()


def print_counts(counts: Mapping[str, int], as_json: bool) -> None:
    print_json(counts) if as_json else print_table([tr(key) for key in counts], [list(counts.values())])


def warn_of_emergencies(count: int) -> None:
    if count:
        message = marked("{emergencies:,} records show signs of an emergency; see the column `emergency`.")
        warn(message, emergencies=count)


def suggest_next(*words: object) -> None:
    """A command's last line: the natural next one, quoted for the user's shell."""
    sys.stdout.flush()
    quote = (lambda word: subprocess.list2cmdline([word])) if sys.platform == "win32" else shlex.quote
    language = ["--lang", asked()] if asked() else []
    log.info(tr("Next: tcmsd ") + " ".join(quote(str(word)) for word in (*words, *language)))


def text_argument(text: str) -> str:
    """For a suggested command on the same text: the text itself, if it fits on the line."""
    fits = len(text) <= _LONGEST_REPEATED_TEXT and text.isprintable() and not text.startswith("-")
    return text if fits else "TEXT"


def model_flags(folder: object, method: str | None = None) -> list[object]:
    """The flags that open this model: --model, and --method too if its class is the user's own."""
    return ["--model", folder, *(["--method", method] if method and ":" in method else [])] if folder else []
