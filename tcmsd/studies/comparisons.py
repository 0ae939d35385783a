"""Which test suits which variable, and the comparisons of syndromes and elements between groups."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import stats

from tcmsd.studies.variables import FEWEST, Variable

ALPHA, RESAMPLES = 0.05, 9999
# Each test's name in a document, and the symbol of its statistic.
TESTS = {
    "pearson": ("Pearson χ² 检验", "χ²"),
    "yates": ("连续性校正 χ² 检验", "χ²"),
    "fisher": ("Fisher 确切概率法", ""),
    "fisher_monte_carlo": (f"Fisher 确切概率法（Monte Carlo 模拟 {RESAMPLES} 次）", ""),
    "welch_t": ("Welch t 检验", "t"),
    "anova": ("单因素方差分析", "F"),
    "welch_anova": ("Welch 方差分析", "F"),
    "mann_whitney": ("Mann-Whitney U 检验", "U"),
    "kruskal_wallis": ("Kruskal-Wallis H 检验", "H"),
}


@dataclass
class Comparison:
    variable: str  # "syndrome", or an element
    by: Variable
    groups: dict[str, np.ndarray]  # the values of `by` for each syndrome, or with and without the element
    levels: list[int]  # those of a category that are compared
    test: str
    statistic: float | None
    p: float
    q: float = 1.0

    @property
    def values(self) -> np.ndarray:
        return np.concatenate(list(self.groups.values()))

    @property
    def of_means(self) -> bool:
        return self.test in ("welch_t", "anova", "welch_anova")


def compare_counts(table: np.ndarray, seed: int = 0) -> tuple[str, float | None, float]:
    expected = stats.contingency.expected_freq(table)
    if table.shape == (2, 2) and (table.sum() < 40 or expected.min() < 1):
        return "fisher", None, float(stats.fisher_exact(table).pvalue)
    if table.shape != (2, 2) and (np.mean(expected < 5) > 0.2 or expected.min() < 1):
        method = stats.MonteCarloMethod(n_resamples=RESAMPLES, rng=np.random.default_rng(seed))
        return "fisher_monte_carlo", None, float(stats.fisher_exact(table, method=method).pvalue)
    corrected = table.shape == (2, 2) and expected.min() < 5
    result = stats.chi2_contingency(table, correction=corrected)
    return "yates" if corrected else "pearson", float(result.statistic), float(result.pvalue)


def compare_measurements(groups: Sequence[np.ndarray], normal: bool) -> tuple[str, float | None, float]:
    if len(groups) == 2 and normal:
        test, result = "welch_t", stats.ttest_ind(*groups, equal_var=False)
    elif len(groups) == 2:
        test, result = "mann_whitney", stats.mannwhitneyu(*groups)
    elif normal:
        alike = stats.levene(*groups, center="mean").pvalue >= ALPHA
        test, result = "anova" if alike else "welch_anova", stats.f_oneway(*groups, equal_var=bool(alike))
    else:
        test, result = "kruskal_wallis", stats.kruskal(*groups)
    return test, float(result.statistic), float(result.pvalue)


def is_normal(groups: Sequence[np.ndarray]) -> bool:
    """By the Shapiro-Wilk test of the values, each standardized within its group."""
    if any(len(group) < 3 or not np.ptp(group) for group in groups):
        return False
    with warnings.catch_warnings(action="ignore"):  # that P is only approximate above 5,000 values
        return bool(stats.shapiro(np.concatenate([stats.zscore(one) for one in groups])).pvalue >= ALPHA)


def compare(by: Variable, splits: dict[str, dict[str, np.ndarray]], seed: int) -> list[Comparison]:
    """Each way of dividing the records into groups against `by`, where the groups are large enough."""
    usable = {}
    for name, masks in splits.items():
        known = by.known & np.any(list(masks.values()), axis=0)
        levels = [level for level in range(len(by.levels)) if np.sum(by.values[known] == level) >= FEWEST]
        known &= np.isin(by.values, levels) if by.levels else True
        groups = {key: by.values[has & known] for key, has in masks.items() if np.sum(has & known) >= FEWEST}
        if len(groups) > 1 and len(seen := np.unique(np.concatenate(list(groups.values())))) > 1:
            usable[name] = groups, [level for level in levels if level in seen]
    # The rows of one table are all means or all medians.
    normal = not by.levels and all(is_normal(list(groups.values())) for groups, _ in usable.values())
    comparisons = []
    for name, (groups, levels) in usable.items():
        table = np.array([[np.sum(group == level) for level in levels] for group in groups.values()])
        result = compare_counts(table, seed) if levels else compare_measurements([*groups.values()], normal)
        comparisons.append(Comparison(name, by, groups, levels, *result))
    return comparisons
