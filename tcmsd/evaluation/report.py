"""`Evaluation.to_dict()` as tables and as an HTML page, which names records by id and holds no text."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tcmsd.evaluation import html
from tcmsd.language import tr
from tcmsd.metrics import FEWEST_TRUSTED, METRICS, TRUSTED_ACCURACY, TrustCurve

MOST_ROWS = 25


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]


def caveats(result: Mapping[str, Any]) -> list[str]:
    notes = {
        "generated": tr("These records were generated, so the scores are meaningless."),
        "needs_answer": tr("These scores need the answer: the right label was planted among the candidates."),
    }
    said = [note for key, note in notes.items() if result[key]]
    return [*said, *_left_out_notes(result), *_spelling_notes(result)]


def _left_out_notes(result: Mapping[str, Any]) -> list[str]:
    left_out, notes = result["left_out"], []
    records, unanswered = left_out["records"], left_out["unanswered"]
    if records:
        notes.append(
            tr(
                "The score leaves out {share:.0%} of your records ({records:,}, with {labels:,} "
                "labels that the scored records lack); with those counted, accuracy is {accuracy:.3f}, "
                "not {result_accuracy:.3f}.",
                share=left_out["share"],
                records=records,
                labels=left_out["labels"],
                accuracy=left_out["counted"]["accuracy"],
                result_accuracy=result["accuracy"],
            )
        )
    if answered := records - unanswered:
        notes.append(
            tr(
                "Of the records left out, {answered:,} were answered by a model that had not "
                "learned from them, and {right:,} of those rightly.",
                answered=answered,
                right=left_out["right"],
            )
        )
    if unanswered:
        notes.append(
            tr(
                "Of the records left out, {unanswered:,} have no fair answer and count as wrong; "
                "`tcmsd evaluate --method NAME --folds 5 --data FILE` scores every record of a file.",
                unanswered=unanswered,
            )
        )
    return notes


def _spelling_notes(result: Mapping[str, Any]) -> list[str]:
    matched = result["spellings_matched"]["accuracy"]
    if not (count := round((matched - result["accuracy"]) * result["records"])):
        return []
    return [
        tr(
            "With spellings matched, accuracy is {matched:.3f}, because {count:,} of the "
            "first answers differed from the label only in spelling, as by a missing 证 "
            "or another name of the same syndrome.",
            matched=matched,
            count=count,
        )
    ]


def trust_notes(result: Mapping[str, Any]) -> list[str]:
    """Which records to trust. Answers that state no probability have no such notes."""
    if (trust := result["trust"]) is None:
        return []
    notes, left_out = [_threshold_note(result)], result["left_out"]
    if trust["accuracy"] is not None and left_out["unanswered"]:
        notes.append(
            tr(
                "That accuracy may run high, because it lacks {unanswered:,} left-out "
                "records that have no fair answer.",
                unanswered=left_out["unanswered"],
            )
        )
    elif trust["accuracy"] is not None and left_out["records"]:
        notes.append(
            tr("Those figures count the left-out records, which also helped to choose the threshold.")
        )
    return notes


def _threshold_note(result: Mapping[str, Any]) -> str:
    trust = result["trust"]
    threshold, part, target = trust["threshold"], trust["chosen_on"], TRUSTED_ACCURACY
    if part is None:
        return tr(
            "No threshold of trust is named, because one is chosen on a dev part, and there is none here."
        )
    if threshold is None:
        return tr(
            "No threshold gives an accuracy of {target:.2f} on {fewest_trusted} or more records ({part}).",
            target=target,
            fewest_trusted=FEWEST_TRUSTED,
            part=tr(part),
        )
    if trust["accuracy"] is None:
        return tr(
            "A probability of {threshold:.3f} or more was chosen on {part}, and no answer here reaches it.",
            threshold=threshold,
            part=tr(part),
        )
    answered, accuracy = trust["answered"], trust["accuracy"]
    if part == result["part"]:
        return tr(
            "Answers with a probability of {threshold:.3f} or more cover {answered:.0%} of the records, "
            "with an accuracy of {accuracy:.3f}; the threshold was chosen here ({part}) to reach "
            "{target:.2f}, so expect less on new records.",
            threshold=threshold,
            answered=answered,
            accuracy=accuracy,
            part=tr(part),
            target=target,
        )
    return tr(
        "Answers with a probability of {threshold:.3f} or more, the threshold that "
        "reached {target:.2f} on {part}, cover {answered:.0%} of the records here, "
        "with an accuracy of {accuracy:.3f}.",
        threshold=threshold,
        target=target,
        part=tr(part),
        answered=answered,
        accuracy=accuracy,
    )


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


def write_report(
    path: Path,
    result: Mapping[str, Any],
    mistakes: Sequence[tuple[str, str, str, float | None]],  # id, label, answer and its probability
    calibration_bins: Sequence[tuple[int, float, float]],
    curve: TrustCurve | None,
    is_near: Callable[[str, str], bool],
) -> None:
    confusions = Counter((label, answer) for _, label, answer, _ in mistakes).most_common(MOST_ROWS)
    confused = [[*pair, count, tr("yes") if is_near(*pair) else ""] for pair, count in confusions]
    confident = sorted(mistakes, key=lambda mistake: -(mistake[3] or 0))[:MOST_ROWS]
    parts = [html.paragraph(note) for note in (*result["warnings"], *caveats(result))]
    if result["fields"]:
        parts.append(html.paragraph(tr("Input fields: {fields}.", fields=", ".join(result["fields"]))))
    parts += [html.table(header, rows, title) for title, header, rows in summary(result)]
    if curve:
        parts += [html.heading(tr("Which records to trust")), *map(html.paragraph, trust_notes(result))]
        parts.append(_trust_plot(curve, result["trust"]))
    parts += [
        html.table([tr("label"), tr("answer"), tr("records"), tr("near miss")], confused, tr("Confusions")),
        html.table(
            [tr("id"), tr("label"), tr("answer"), tr("probability")], confident, tr("Confident mistakes")
        ),
    ]
    if calibration_bins:
        note = tr("On the diagonal, a stated probability is the share of such answers that are right.")
        parts += [html.heading(tr("Calibration")), html.paragraph(note), _calibration_plot(calibration_bins)]
    title, header, rows = _table_of_dicts(tr("By label"), result["by_label"])
    html.write_page(
        path, tr("Evaluation of {method}", method=result["method"]), *parts, html.table(header, rows, title)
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
