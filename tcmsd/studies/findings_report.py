"""The statistics of findings as one page with plots, and as sheets."""

from itertools import groupby
from operator import itemgetter
from pathlib import Path

import numpy as np

from tcmsd.evaluation import html
from tcmsd.language import tr
from tcmsd.records import headers
from tcmsd.studies import statistics
from tcmsd.studies.figures import heat_map, name_rows
from tcmsd.studies.statistics import ALPHA, COLUMNS, Statistics, Table
from tcmsd.tables.xlsx_writer import PERCENT, Book

REPORT = "findings.html"
_BARS, _SYNDROMES, _EACH, _ROWS = 25, 15, 6, 50
_FEW_RECORDS = 20
_PALE = "#b9d3cd"
_SHARES = ("share", "share_in_others", "support", "confidence", "reverse_confidence")
_FORMATS = {
    **dict.fromkeys(_SHARES, PERCENT),
    **{name: {"num_format": "0.00"} for name in ("odds_ratio", "low", "high", "lift")},
    **{name: {"num_format": "[<0.001]0.0E+00;0.000"} for name in ("p", "q")},
}


def add_sheets(book: Book, found: Statistics) -> None:
    heading = headers.heading(headers.STATISTICS)
    for name, table in found.tables.items():
        sheet = book.sheet(
            headers.sheet_title(name), COLUMNS[name].split(), formats=_FORMATS, heading=heading
        )
        for row in table:
            sheet.write(row)


def write_report(path: Path, found: Statistics) -> None:
    tables = found.tables
    symptoms = [row for row in tables["frequencies"] if row["kind"] not in ("tongue", "pulse")]
    tongues, pulses = (
        [row for row in tables["tongues_and_pulses"] if row["kind"] == kind] for kind in ("tongue", "pulse")
    )
    markers = [row for row in tables["markers"] if row["q"] < ALPHA and row["odds_ratio"] > 1]
    # What only one record says is more likely to identify it, and a page is made to be passed on.
    fewest = 2 if found.records > _FEW_RECORDS else 1
    html.write_template(
        path,
        "findings.html",
        found=found,
        limits=statistics,
        frequency_plot=_bars({tr("Symptoms, signs and history"): symptoms}),
        frequencies=symptoms[:_ROWS],
        tongue_plot=_bars({tr("Tongue"): tongues, tr("Pulse"): pulses}),
        syndrome_plot=_heat_map(found),
        by_syndrome=_heads(tables["by_syndrome"], 2 * _EACH),
        marker_plot=_forest([row for rows in _heads(markers, 3) for row in rows][: _BARS + _EACH]),
        markers=[row for rows in _heads(markers, _EACH) for row in rows],
        pairs=tables["pairs"][:_ROWS],
        wordings=[row for row in tables["not_understood"] if row["records"] >= fewest][: 2 * _ROWS],
    )


def _heads(table: Table, most: int) -> list[Table]:
    """The first rows of each syndrome."""
    return [list(rows)[:most] for _, rows in groupby(table, itemgetter("syndrome"))]


def _height(rows: int) -> float:
    return 1.1 + 0.23 * rows


def _bars(panels: dict[str, Table]) -> str:
    panels = {title: [row for row in rows if row["present"]][:_BARS] for title, rows in panels.items()}
    if not any(panels.values()):
        return ""
    plot = html.new_plot(10, _height(max(map(len, panels.values()))))
    for place, (title, rows) in enumerate(panels.items(), 1):
        axes = plot.add_subplot(1, len(panels), place)
        shares = np.array([row["share"] for row in rows])
        routine = shares * [row["routine"] / row["present"] for row in rows]
        axes.barh(range(len(rows)), shares - routine, color=html.COLOUR)
        bars = axes.barh(range(len(rows)), routine, left=shares - routine, color=_PALE)
        axes.bar_label(bars, [f"{row['present']:,}" for row in rows], padding=3, fontsize=8)
        name_rows(axes, [row["finding"] for row in rows])
        axes.set(title=title, xlabel=tr("Share of the records"), xlim=(0, 1.1 * max(shares, default=1)))
        axes.xaxis.set_major_formatter("{x:.0%}")
    return html.figure(plot)


def _heat_map(found: Statistics) -> str:
    """The commonest syndromes, by the findings that are most above their share in the other records."""
    labels = list(found.labels)[:_SYNDROMES]
    rows = [row for row in found.tables["by_syndrome"] if row["syndrome"] in labels]
    if not rows:
        return ""
    telling = sorted(
        rows, key=lambda x: (labels.index(x["syndrome"]), (x["share_in_others"] or 0) - x["share"])
    )
    each = max(2, _BARS // len(labels))
    names = list(dict.fromkeys(row["finding"] for head in _heads(telling, each) for row in head))
    shares = {(row["syndrome"], row["finding"]): row["share"] for row in rows}
    grid = np.array([[shares.get((label, name), 0) for name in names] for label in labels])
    plot = heat_map([f"{label[:12]} ({found.labels[label]:,})" for label in labels], names, grid, width=10)
    plot.axes[0].set(title=tr("Percentage of each syndrome's records with the finding, from 5 up"))
    return html.figure(plot)


def _forest(markers: Table) -> str:
    if not markers:
        return ""
    plot = html.new_plot(10, _height(len(markers)))
    axes = plot.subplots()
    ratio, low, high = np.array([[row["odds_ratio"], row["low"], row["high"]] for row in markers]).T
    axes.errorbar(ratio, range(len(markers)), xerr=[ratio - low, high - ratio], fmt="o", color=html.COLOUR)
    axes.axvline(1, color="grey", linestyle="--")
    name_rows(axes, [f"{row['syndrome'][:12]}：{row['finding']}" for row in markers])
    axes.set(xscale="log", xlabel=tr("Odds ratio, with its 95% interval"))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.tick_params(which="minor", labelbottom=False)
    return html.figure(plot)
