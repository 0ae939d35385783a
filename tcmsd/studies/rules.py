"""Association rules of up to three items, among findings and from findings to a label or an element."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any

import numpy as np

from tcmsd.studies.readings import Matrix, by_definition

LEAST_CONFIDENCE, LEAST_LIFT = 0.6, 1.2


def find_rules(
    matrix: Matrix, columns: list[int], labels: Mapping[tuple[str, str], np.ndarray], least: float
) -> list[dict[str, Any]]:
    """The rules that `least` records bear out, the highest lift first.

    `labels`, by kind and name, are only ever the conclusion, so no rule joins the parts of one name.
    """
    names = [*(("finding", matrix.findings[column].name) for column in columns), *labels]
    items = np.column_stack([matrix.cells[:, columns], *labels.values()]).astype(np.float32)
    pairs, allowed = (items.T @ items).astype(float), ~np.eye(len(names), dtype=bool)
    for (i, a), (j, b) in combinations(enumerate(matrix.findings[column] for column in columns), 2):
        is_fused = 2 * matrix.fused[frozenset((a.name, b.name))] > pairs[i, j]  # mostly met in one word
        allowed[i, j] = allowed[j, i] = not (is_fused or by_definition(a, b))

    def candidates() -> Iterator[tuple[tuple[int, ...], int, float, float]]:
        for i in range(len(columns)):
            common = np.flatnonzero(allowed[i] & (pairs[i] >= least)).tolist()
            yield from (((i,), then, pairs[i, then], pairs[i, i]) for then in common)
            among = items[items[:, i] > 0][:, common]
            triples = (among.T @ among).astype(float)
            for x, y in np.argwhere(triples >= least):
                j, then = common[x], common[y]
                alone = max(pairs[i, then] / pairs[i, i], pairs[j, then] / pairs[j, j])
                if i < j < len(columns) and allowed[j, then] and triples[x, y] / pairs[i, j] > alone:
                    yield (i, j), then, triples[x, y], pairs[i, j]

    rules: list[dict[str, Any]] = [
        {
            "if": [names[one][1] for one in given],
            "then": [names[then][1]],
            "kind": names[then][0],
            "count": int(count),
            "support": float(count / len(items)),
            "confidence": float(count / total),
            "lift": float(count * len(items) / (total * pairs[then, then])),
        }
        for given, then, count, total in candidates()
    ]
    strong = (one for one in rules if one["confidence"] >= LEAST_CONFIDENCE and one["lift"] >= LEAST_LIFT)
    return sorted(strong, key=lambda one: (-one["lift"], -one["count"]))
