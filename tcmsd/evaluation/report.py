"""An evaluation as one HTML page. It names records by id and holds none of their text."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from matplotlib.figure import Figure

from tcmsd.evaluation import html, tables
from tcmsd.metrics import calibration_bins

if TYPE_CHECKING:
    from tcmsd.evaluation.evaluate import Evaluation

MOST_ROWS = 25


def write_report(evaluation: "Evaluation", path: Path) -> None:
    result = evaluation.to_dict()
    parts = [html.paragraph(note) for note in tables.caveats(result)]
    if evaluation.fields:
        parts.append(html.paragraph(f"Input fields: {', '.join(evaluation.fields)}."))
    for table in [*tables.summary(result), *_mistakes(evaluation)]:
        parts += [html.heading(table.title), html.table(table.header, table.rows)]
    if evaluation.confidence is not None:
        parts += [
            html.heading("Calibration"),
            html.paragraph(
                "On the diagonal, a stated probability is the share of such answers that are right."
            ),
            html.figure(_calibration_plot(evaluation.confidence, evaluation.tally.right)),
        ]
    by_label = tables.of_dicts("By label", result["by_label"])
    parts += [html.heading(by_label.title), html.table(by_label.header, by_label.rows)]
    html.write_page(path, f"Evaluation of {evaluation.method}", *parts)


def _mistakes(evaluation: "Evaluation") -> list[tables.Table]:
    wrong = [
        (record.id, record.syndrome, *ranking[0])
        for record, ranking in zip(evaluation.records, evaluation.rankings, strict=True)
        if ranking and ranking[0][0] != record.syndrome
    ]
    confusions = Counter((label, answer) for _, label, answer, _ in wrong).most_common(MOST_ROWS)
    confident = sorted(wrong, key=lambda mistake: -(mistake[3] or 0))[:MOST_ROWS]
    return [
        tables.Table("Confusions", ["label", "answer", "records"], [[*pair, n] for pair, n in confusions]),
        tables.Table("Confident mistakes", ["id", "label", "answer", "probability"], confident),
    ]


def _calibration_plot(confidence: np.ndarray, right: np.ndarray) -> Figure:
    figure = Figure(figsize=(4.8, 4.4))
    axes = figure.subplots()
    records, stated, actual = zip(*calibration_bins(confidence, right), strict=True)
    axes.plot([0, 1], [0, 1], ":", color="grey")
    axes.plot(stated, actual, "o-", color="#1d6b5e")
    for count, x, y in zip(records, stated, actual, strict=True):
        axes.annotate(str(count), (x, y), xytext=(5, -11), textcoords="offset points", fontsize=8)
    axes.set(xlabel="stated probability (with the number of records)", ylabel="share right")
    return figure
