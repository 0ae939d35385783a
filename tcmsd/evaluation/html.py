"""Self-contained HTML reports: where they may be written, and their plots."""

import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike, check_creatable, write_text
from tcmsd.rendering import render

if TYPE_CHECKING:
    from matplotlib.figure import Figure

COLOUR = "#2f6f62"
_GENERATOR_TAG = b'<meta name="generator" content="tcmsd">'  # in page.html


def report_path(out: PathLike, name: str = "report.html") -> Path:
    """A report's path: `out` if it names an HTML file, else `name` in it. Only our own is overwritten."""
    path = Path(out)
    if path.is_dir() or not (path.suffix or path.exists()):
        path /= name
    if path.is_file():
        with path.open("rb") as file:
            if _GENERATOR_TAG not in file.read(1000):
                raise TcmsdError(
                    "{path} is no report of ours, so it is never overwritten; choose another name.", path=path
                )
    if path.suffix.lower() not in (".html", ".htm"):
        raise TcmsdError(
            "A report is an HTML page, and {path} is not one; give it a name in .html.", path=path
        )
    check_creatable(path)
    return path


def write_template(path: Path, template: str, /, **values: Any) -> None:
    write_text(path, render(template, **values) + "\n")


def new_plot(width: float, height: float) -> "Figure":
    """An empty plot, in inches. matplotlib is slow to import, so only a run that draws imports it."""
    from matplotlib.figure import Figure

    return Figure(figsize=(width, height), layout="constrained")


def figure(plot: "Figure") -> Markup:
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
    return Markup("<figure><svg" + svg.getvalue().partition("<svg")[2] + "</figure>")
