"""Self-contained HTML reports. Every function escapes the text that it is given."""

import io
import warnings
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike, check_creatable, write_text

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_OUR_MARK = '<meta name="generator" content="tcmsd">'
_STYLE = """
body { font: 15px/1.6 system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
       color: #1f2a2a; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #d5dcda }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .8rem; text-align: left; vertical-align: top; border-bottom: 1px solid #e6eae9 }
td:not(:last-child) { min-width: 5em }
svg { max-width: 100%; height: auto }
"""


def report_path(out: PathLike, name: str = "report.html") -> Path:
    """`out` if it is an HTML file's name, else `name` in that folder. Only a report of ours is replaced."""
    path = Path(out)
    if path.is_dir() or not (path.suffix or path.exists()):
        path /= name
    if path.is_file():
        with path.open("rb") as file:
            if _OUR_MARK.encode() not in file.read(1000):
                raise TcmsdError(
                    f"{path} is no report of ours, so it is never overwritten; choose another name."
                )
    if path.suffix.lower() not in (".html", ".htm"):
        raise TcmsdError(f"A report is an HTML page, and {path} is not one; give it a name in .html.")
    check_creatable(path)
    return path


def write_page(path: Path, title: str, *parts: str) -> None:
    """A page of the parts that the other functions here made."""
    write_text(
        path,
        f'<!doctype html>\n<html lang="en"><head><meta charset="utf-8">{_OUR_MARK}'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{_STYLE}</style></head>\n"
        f"<body><h1>{escape(title)}</h1>\n" + "\n".join(parts) + "\n</body></html>\n",
    )


def heading(text: str) -> str:
    return f"<h2>{escape(text)}</h2>"


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def line(tag: str, values: Sequence[object]) -> str:
        texts = ("" if v is None else f"{v:.3f}" if isinstance(v, float) else str(v) for v in values)
        return "<tr>" + "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts) + "</tr>\n"

    return "<table>" + line("th", header) + "".join(line("td", row) for row in rows) + "</table>"


def figure(plot: "Figure") -> str:
    """Inline SVG with its text left as text, so that the browser supplies the Chinese font."""
    import matplotlib
    from matplotlib.text import Text

    for text in plot.findobj(Text):
        text.set_parse_math(False)
    svg = io.StringIO()
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "tcmsd"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        metadata = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        plot.savefig(svg, format="svg", bbox_inches="tight", metadata=metadata)
    return "<figure><svg" + svg.getvalue().partition("<svg")[2] + "</figure>"
