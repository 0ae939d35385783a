"""Two methods on the same records: a permutation test of each score, and the interval that goes with it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tcmsd.metrics import METRICS, Tally

SWAPS = 1999
EXTREME = (SWAPS + 1) // 20  # how many of them make the 5% that an interval leaves out


def paired_test(both: Tally, groups: Sequence[int]) -> dict[str, Any]:
    """A permutation test of two methods' scores. `both` has each record by the first, then by the second.

    Swapping the two methods' answers in random groups shows what differences chance gives. An interval is
    as wide as 95% of those, so it leaves out 0 exactly when p is at most 0.05.
    """

    def differences(swapped: np.ndarray) -> np.ndarray:
        weights = np.concatenate([1 - swapped, swapped])
        first, second = both.score(weights), both.score(1 - weights)
        return np.round([first[name] - second[name] for name in METRICS], 12)  # so that ties are exact

    observed, random = differences(np.zeros(len(groups))), np.random.default_rng(0)
    names, members = np.unique(groups, return_inverse=True)
    by_chance = np.abs([differences(random.integers(2, size=len(names))[members]) for _ in range(SWAPS)])
    margins = np.sort(by_chance, axis=0)[-EXTREME]
    intervals = np.column_stack([observed - margins, observed + margins]).clip(-1, 1)
    p_values = (1 + (by_chance >= abs(observed)).sum(axis=0)) / (1 + SWAPS)
    return {
        "differences": dict(zip(METRICS, observed.tolist(), strict=True)),
        "intervals": dict(zip(METRICS, intervals.tolist(), strict=True)),
        "p_value": float(p_values[METRICS.index("accuracy")]),
    }
