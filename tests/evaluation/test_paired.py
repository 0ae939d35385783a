import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest

from tcmsd.evaluation.paired import paired_test
from tcmsd.metrics import METRICS, Tally


def compared(wins, losses, ties, groups=None):
    gold = ["甲乙丙"[number % 3] for number in range(wins + losses + ties)]
    first = [True] * wins + [False] * losses + [True] * ties
    second = [False] * wins + [True] * losses + [True] * ties
    answers = [[label if right else "丁"] for label, right in zip(2 * gold, first + second, strict=True)]
    return paired_test(Tally(2 * gold, answers), groups or range(len(gold)))


@settings(max_examples=6)
@given(st.integers(0, 14), st.integers(0, 4), st.integers(1, 40))
@example(1, 0, 40)
@example(5, 0, 5)
@example(6, 0, 5)
def test_the_interval_leaves_out_zero_exactly_when_p_is_small(wins, losses, ties):
    result = compared(wins, losses, ties)
    low, high = result["intervals"]["accuracy"]
    assert (low > 0 or high < 0) == (result["p_value"] <= 0.05)
    assert low <= result["differences"]["accuracy"] <= high
    exact = binomtest(wins, wins + losses).pvalue if wins + losses else 1
    assert result["p_value"] == pytest.approx(exact, abs=0.035)


def test_one_patients_records_are_one_piece_of_evidence():
    result = compared(12, 0, 3, groups=[0] * 12 + [1, 2, 3])
    assert result["p_value"] == 1
    assert np.all([result["intervals"][name][0] <= 0 for name in METRICS])
