"""An evaluation as tables, the same for the terminal and the report."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tcmsd.metrics import METRICS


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
    """`result` is `Evaluation.to_dict()`."""
    rows: list[list[object]] = [
        [name, result[name], _span(result["intervals"][name]), result["commonest"][name]] for name in METRICS
    ]
    rows += [[k, v, None, None] for k, v in result.items() if isinstance(v, float) and k not in METRICS]
    title = f"{result['method']} on {result['records']:,} records ({result['part']})"
    tables = [
        Table(title, ["metric", "score", "95% interval", "always the commonest"], rows),
        of_dicts("By records a label", result["by_frequency"]),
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


def of_dicts(title: str, rows: Sequence[Mapping[str, object]]) -> Table:
    return Table(title, list(rows[0]), [list(row.values()) for row in rows])


def _span(interval: Sequence[float]) -> str:
    return f"{interval[0]:.3f} to {interval[1]:.3f}"
