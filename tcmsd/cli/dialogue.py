"""Talking with a person, on standard error and standard input."""

import sys

from tcmsd.cli.options import masked
from tcmsd.cli.output import plain
from tcmsd.files import detect_encoding

UNDO = ("u", "undo", "撤销")
STOP = ("s", "stop", "q", "quit", "结束", "退出")


def say(text: str, end: str = "\n") -> None:
    print(plain(text), end=end, file=sys.stderr, flush=True)


def read_reply(mask: bool = False) -> str | None:
    """None at the end of the input, or on Ctrl-C, which must not lose the answers so far."""
    say("> ", end="")
    try:
        line = sys.stdin.buffer.readline()
    except KeyboardInterrupt:
        line = b""
    # A pipe on Chinese Windows sends GBK.
    reply = line.decode(detect_encoding(line) or "gb18030", "replace").removeprefix("\ufeff").strip()
    reply = masked(reply, mask)
    if not line or not sys.stdin.isatty():
        say(reply)
    return reply if line else None
