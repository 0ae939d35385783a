"""`Evaluation.to_dict()` as tables and as an HTML page, which names records by id and holds no text."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from tcmsd.evaluation import html
from tcmsd.language import tr
from tcmsd.metrics import FEWEST_TRUSTED, METRICS, TRUSTED_ACCURACY, TrustCurve, calibration_bins
from tcmsd.rendering import render

if TYPE_CHECKING:
    from tcmsd.evaluation.result import Evaluation

MOST_ROWS = 25


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]


def caveats(result: Mapping[str, Any]) -> list[str]:
    return render("evaluation-caveats.txt", **result).splitlines()


def trust_notes(result: Mapping[str, Any]) -> list[str]:
    return render(
        "evaluation-trust.txt", **result, target=TRUSTED_ACCURACY, fewest=FEWEST_TRUSTED
    ).splitlines()


def _scores_table(result: Mapping[str, Any]) -> Table:
    left_out = result["left_out"]
    columns = {
        tr("score"): result,
        tr("95% interval"): {name: _span(result["intervals"][name]) for name in METRICS},
    }
    if left_out["records"]:
        columns[tr("counting the {share:.0%} left out", share=left_out["share"])] = left_out["counted"]
    columns[tr("spellings matched")] = result["spellings_matched"]
    columns[tr("near synonyms too")] = result["near_synonyms_matched"]
    columns[tr("always the commonest")] = result["commonest"]
    figures = [name for name, value in result.items() if isinstance(value, float)]
    rows = [[tr(name), *(column.get(name) for column in columns.values())] for name in figures]
    part = tr(result["part"])
    title = tr(
        "{method} on {records:,} records ({part})",
        method=result["method"],
        records=result["records"],
        part=part,
    )
    return Table(title, [tr("metric"), *columns], rows)


def _set_tables(result: Mapping[str, Any]) -> list[Table]:
    tables, names = [], ["precision", "recall", "f1"]
    if sets := result["sets"]:
        title = tr(
            "The diagnosis against all of a record's syndromes, with spellings matched "
            "({records_with_several:,} of {records:,} records have several)",
            records_with_several=sets["records_with_several"],
            records=result["records"],
        )
        header = [tr("set precision"), tr("set recall"), tr("set f1"), tr("the main answer is one of them")]
        tables.append(Table(title, header, [[sets[name] for name in (*names, "main_is_one")]]))
    if (elements := result["elements"])["records"]:
        title = tr(
            "The first answer by its elements, on the {records:,} records whose label has any",
            records=elements["records"],
        )
        row = [elements[name] for name in (*names, "commonest_f1", "near_misses")]
        tables.append(
            Table(title, [*map(tr, names), tr("f1 of always the commonest"), tr("near misses")], [row])
        )
    return tables


def summary(result: Mapping[str, Any]) -> list[Table]:
    by_frequency = _table_of_dicts(tr("By records a label"), result["by_frequency"])
    tables = [_scores_table(result), *_set_tables(result), by_frequency]
    if comparison := result["comparison"]:
        scores, differences, intervals = (comparison[key] for key in ("scores", "differences", "intervals"))
        tables.append(
            Table(
                tr(
                    "Against {against}, paired (accuracy: p = {p_value:.4f})",
                    against=comparison["against"],
                    p_value=comparison["p_value"],
                ),
                [tr("metric"), tr("its score"), tr("difference"), tr("95% interval")],
                [
                    [tr(name), scores[name], f"{differences[name]:+.3f}", _span(intervals[name])]
                    for name in METRICS
                ],
            )
        )
    return tables


def write_report(path: Path, evaluation: "Evaluation") -> None:
    result, confidence, is_near = evaluation.to_dict(), evaluation.confidence, evaluation.likeness.is_near
    answers = (row for row in evaluation.to_rows() if row["predicted"] and not row["right"])
    mistakes = [(row["id"], row["syndrome"], row["predicted"], row["probability"]) for row in answers]
    bins = [] if confidence is None else calibration_bins(confidence, evaluation.tally.right)
    confusions = Counter((label, answer) for _, label, answer, _ in mistakes).most_common(MOST_ROWS)
    html.write_template(
        path,
        "evaluation.html",
        **result,
        caveats=caveats(result),
        tables=summary(result),
        trust_notes=trust_notes(result),
        trust_plot=evaluation.curve and _trust_plot(evaluation.curve, result["trust"]),
        confusions=[[*pair, count, tr("yes") if is_near(*pair) else ""] for pair, count in confusions],
        confident=sorted(mistakes, key=lambda mistake: -(mistake[3] or 0))[:MOST_ROWS],
        calibration_plot=bins and _calibration_plot(bins),
        labels=_table_of_dicts(tr("By label"), result["by_label"]),
    )


def _trust_plot(curve: TrustCurve, trust: Mapping[str, Any]) -> str:
    plot = html.new_plot(6, 4)
    axes = plot.subplots()
    shown = curve.records > 0
    axes.axhline(TRUSTED_ACCURACY, linestyle=":", color="grey")
    axes.plot(curve.answered[shown], curve.accuracy[shown], ".-", color=html.COLOUR, markersize=3)
    if trust["accuracy"] is not None:
        label = tr("probability {threshold:.3f} or more", threshold=trust["threshold"])
        axes.plot(trust["answered"], trust["accuracy"], "o", color="firebrick", label=label)
        axes.legend(loc="lower left")
    axes.set(xlabel=tr("share of records answered, the surest first"), ylabel=tr("accuracy"))
    axes.set(xlim=(0, 1.02), ylim=(0, 1.02))
    return html.figure(plot)


def _calibration_plot(bins: Sequence[tuple[int, float, float]]) -> str:
    plot = html.new_plot(4.8, 4.4)
    axes = plot.subplots()
    _, stated, actual = zip(*bins, strict=True)
    axes.plot([0, 1], [0, 1], ":", color="grey")
    axes.plot(stated, actual, "o-", color=html.COLOUR)
    for records, x, y in bins:
        axes.annotate(str(records), (x, y), xytext=(5, -11), textcoords="offset points", fontsize=8)
    axes.set(xlabel=tr("stated probability (with the number of records)"), ylabel=tr("share right"))
    return html.figure(plot)


def _table_of_dicts(title: str, rows: Sequence[Mapping[str, object]]) -> Table:
    return Table(title, list(map(tr, rows[0])), [list(row.values()) for row in rows])


def _span(interval: Sequence[float]) -> str:
    return tr("{low:.3f} to {high:.3f}", low=interval[0], high=interval[1])
