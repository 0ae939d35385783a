"""`Evaluation.to_dict()` as tables and as an HTML page, which names records by id and holds no text."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tcmsd.evaluation import html
from tcmsd.metrics import METRICS

MOST_ROWS = 25


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]


def caveats(result: Mapping[str, Any]) -> list[str]:
    notes = {
        "generated": "These records were generated, so the scores are meaningless.",
        "needs_answer": "These scores need the answer: the right label was planted among the candidates.",
    }
    return [note for key, note in notes.items() if result[key]]


def summary(result: Mapping[str, Any]) -> list[Table]:
    rows: list[list[object]] = [
        [name, result[name], _span(result["intervals"][name]), result["commonest"][name]] for name in METRICS
    ]
    rows += [[k, v, None, None] for k, v in result.items() if isinstance(v, float) and k not in METRICS]
    title = f"{result['method']} on {result['records']:,} records ({result['part']})"
    tables = [
        Table(title, ["metric", "score", "95% interval", "always the commonest"], rows),
        _table_of_dicts("By records a label", result["by_frequency"]),
    ]
    if comparison := result["comparison"]:
        scores, differences, intervals = (comparison[key] for key in ("scores", "differences", "intervals"))
        tables.append(
            Table(
                f"Against {comparison['against']}, paired (accuracy: p = {comparison['p_value']:.4f})",
                ["metric", "its score", "difference", "95% interval"],
                [
                    [name, scores[name], f"{differences[name]:+.3f}", _span(intervals[name])]
                    for name in METRICS
                ],
            )
        )
    return tables


def write_report(
    path: Path,
    result: Mapping[str, Any],
    mistakes: Sequence[tuple[str, str, str, float | None]],  # id, label, answer and its probability
    calibration_bins: Sequence[tuple[int, float, float]],
) -> None:
    confusions = Counter((label, answer) for _, label, answer, _ in mistakes).most_common(MOST_ROWS)
    confident = sorted(mistakes, key=lambda mistake: -(mistake[3] or 0))[:MOST_ROWS]
    parts = [html.paragraph(note) for note in caveats(result)]
    if result["fields"]:
        parts.append(html.paragraph(f"Input fields: {', '.join(result['fields'])}."))
    parts += [
        *(html.table(header, rows, title) for title, header, rows in summary(result)),
        html.table(["label", "answer", "records"], [[*pair, n] for pair, n in confusions], "Confusions"),
        html.table(["id", "label", "answer", "probability"], confident, "Confident mistakes"),
    ]
    if calibration_bins:
        note = "On the diagonal, a stated probability is the share of such answers that are right."
        parts += [html.heading("Calibration"), html.paragraph(note), _calibration_plot(calibration_bins)]
    title, header, rows = _table_of_dicts("By label", result["by_label"])
    html.write_page(path, f"Evaluation of {result['method']}", *parts, html.table(header, rows, title))


def _calibration_plot(bins: Sequence[tuple[int, float, float]]) -> str:
    plot = html.new_plot(4.8, 4.4)
    axes = plot.subplots()
    _, stated, actual = zip(*bins, strict=True)
    axes.plot([0, 1], [0, 1], ":", color="grey")
    axes.plot(stated, actual, "o-", color=html.COLOUR)
    for records, x, y in bins:
        axes.annotate(str(records), (x, y), xytext=(5, -11), textcoords="offset points", fontsize=8)
    axes.set(xlabel="stated probability (with the number of records)", ylabel="share right")
    return html.figure(plot)


def _table_of_dicts(title: str, rows: Sequence[Mapping[str, object]]) -> Table:
    return Table(title, list(rows[0]), [list(row.values()) for row in rows])


def _span(interval: Sequence[float]) -> str:
    return f"{interval[0]:.3f} to {interval[1]:.3f}"
