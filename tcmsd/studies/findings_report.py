"""The statistics of findings as one page with plots."""

from pathlib import Path

from tcmsd.evaluation import html
from tcmsd.language import tr
from tcmsd.studies import figures
from tcmsd.studies.statistics import ALPHA, Statistics

_BARS, _SYNDROMES = 25, 15


def write_report(path: Path, found: Statistics) -> None:
    html.write_template(
        path,
        "findings.html",
        found=found,
        alpha=ALPHA,
        frequency_plot=_bars(found, {tr("Symptoms, signs and history"): ""}),
        tongue_plot=_bars(found, {tr("Tongue"): "tongue", tr("Pulse"): "pulse"}),
        syndrome_plot=_heat_map(found) if found.counts.any() else "",
    )


def _bars(found: Statistics, kinds: dict[str, str]) -> str:
    """A bar plot with a panel for each title and kind of finding. Kind "" is all but tongue and pulse."""
    rows, panels = [row for row in found.tables["frequencies"] if row["present"]], {}
    for title, kind in kinds.items():
        own = [x for x in rows if kind == (x["kind"] if x["kind"] in ("tongue", "pulse") else "")]
        if own:
            panels[title] = {row["finding"]: row["present"] for row in own[:_BARS]}
    routine = {row["finding"]: row["routine"] for row in rows}
    return html.figure(figures.shares(panels, found.records, routine)) if panels else ""


def _heat_map(found: Statistics) -> str:
    shares = (found.counts / found.sizes[:, None])[:_SYNDROMES]
    chosen = figures.telling_columns(shares, found.counts.sum(axis=0) / found.sizes.sum())[
        : figures.IN_HEAT_MAP
    ]
    sizes, names = dict(list(found.labels.items())[:_SYNDROMES]), list(found.present)
    return html.figure(figures.heat_map(sizes, [names[column] for column in chosen], shares[:, chosen]))
