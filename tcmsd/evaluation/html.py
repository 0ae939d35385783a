"""Self-contained HTML reports. Every function escapes the text that it is given."""

import io
import warnings
from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_STYLE = """
body { font: 15px/1.6 system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
       color: #1f2a2a; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #d5dcda }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .8rem; text-align: left; vertical-align: top; border-bottom: 1px solid #e6eae9 }
td:not(:last-child) { min-width: 5em }
svg { max-width: 100%; height: auto }
"""


def page(title: str, *parts: str) -> str:
    """A page of the parts that the other functions here made."""
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{_STYLE}</style></head>\n"
        f"<body><h1>{escape(title)}</h1>\n" + "\n".join(parts) + "\n</body></html>\n"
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
