"""A plot's files, drawn only with a font that has every one of its characters."""

import io
from collections.abc import Callable, Sequence
from typing import Any

import matplotlib
from matplotlib import font_manager
from matplotlib.text import Text

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike

_USUAL = ("SimHei", "Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC", "SimSun")
_SETTINGS: Any = {"font.size": 9, "text.parse_math": False, "axes.unicode_minus": False}


def font_families(font: PathLike | None) -> list[str]:
    """The families in the user's file, or else the system's, those for simplified Chinese first."""
    manager = font_manager.fontManager
    before = len(manager.ttflist) if font else 0
    # matplotlib's own list is made once, and lacks a font that was installed since.
    for path in [font] if font else set(font_manager.findSystemFonts()) - {x.fname for x in manager.ttflist}:
        try:
            manager.addfont(path)
        except (OSError, RuntimeError):
            if font:
                raise TcmsdError("{font} is no font; give --font a .ttf or .ttc file.", font=font) from None
    # Last Resort has a box for every character.
    names = {one.name for one in manager.ttflist[before:] if "LastResort" not in one.name.replace(" ", "")}
    return sorted(names, key=lambda name: ((*_USUAL, name).index(name), "SC" not in name, name))


def drawn(draw: Callable[[], Any], families: Sequence[str]) -> dict[str, bytes]:
    """The plot as PNG at 300 dpi and as SVG, by suffix. Empty if no family has all of its characters."""
    with matplotlib.rc_context(_SETTINGS):
        plot = draw()
        needed = {ord(one) for text in plot.findobj(Text) for one in text.get_text() + "0.-" if one != "\n"}
        for family in families:
            face = font_manager.get_font(font_manager.findfont(font_manager.FontProperties(family=[family])))
            if all(map(face.get_char_index, needed)):
                matplotlib.rcParams["font.sans-serif"] = [family]
                files = {"png": io.BytesIO(), "svg": io.BytesIO()}
                for suffix, file in files.items():
                    plot.savefig(file, format=suffix, dpi=300)
                return {suffix: file.getvalue() for suffix, file in files.items()}
    return {}
