"""Talking with a person, on standard error and standard input."""

import sys

from tcmsd.cli.options import masked
from tcmsd.cli.output import plain
from tcmsd.errors import TcmsdError

UNDO = ("u", "undo", "撤销")
STOP = ("s", "stop", "q", "quit", "结束", "退出")


def say(text: str, end: str = "\n") -> None:
    print(plain(text), end=end, file=sys.stderr, flush=True)


def read_reply(mask: bool = False) -> str | None:
    """The next line typed. None at the end of the input or on Ctrl-C, so that no answer is lost."""
    say("> ", end="")
    try:
        line = sys.stdin.readline()
    except KeyboardInterrupt:
        line = ""
    except UnicodeDecodeError:
        line = "\udc80"  # which is how a lenient stream passes a bad byte
    if any("\udc80" <= character <= "\udcff" for character in line):
        raise TcmsdError(
            "The answers are not text in {encoding}; set PYTHONIOENCODING to their encoding, such as gbk.",
            encoding=sys.stdin.encoding,
        )
    reply = masked(line.removeprefix("\ufeff").strip(), mask)
    if not line or not sys.stdin.isatty():
        say(reply)
    return reply if line else None
