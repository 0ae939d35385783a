"""Which test suits which variable, and the comparisons of syndromes and elements between groups."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy import stats

from tcmsd.studies.variables import FEWEST, Variable

Result = tuple[str, float | None, float]  # the test, its statistic and P

ALPHA, RESAMPLES, MOST_PAIRED = 0.05, 9999, 8
# Each test's name in a document, and the symbol of its statistic.
TESTS = {
    "pearson": ("Pearson χ² 检验", "χ²"),
    "yates": ("连续性校正 χ² 检验", "χ²"),
    "fisher": ("Fisher 确切概率法", ""),
    "fisher_monte_carlo": (f"Fisher 确切概率法（Monte Carlo 模拟 {RESAMPLES} 次）", ""),
    "welch_t": ("Welch t 检验", "t"),
    "anova": ("单因素方差分析", "F"),
    "welch_anova": ("Welch 方差分析", "F"),
    "mann_whitney": ("Mann-Whitney U 检验", "Z"),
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


def compare_counts(table: np.ndarray, seed: int = 0) -> Result:
    expected = stats.contingency.expected_freq(table)
    if table.shape == (2, 2) and (table.sum() < 40 or expected.min() < 1):
        return "fisher", None, float(stats.fisher_exact(table).pvalue)
    if table.shape != (2, 2) and (np.mean(expected < 5) > 0.2 or expected.min() < 1):
        method = stats.MonteCarloMethod(n_resamples=RESAMPLES, rng=np.random.default_rng(seed))
        # With more cells than patients, scipy gives an array of one value.
        return "fisher_monte_carlo", None, np.asarray(stats.fisher_exact(table, method=method).pvalue).item()
    corrected = table.shape == (2, 2) and expected.min() < 5
    result = stats.chi2_contingency(table, correction=corrected)
    return "yates" if corrected else "pearson", float(result.statistic), float(result.pvalue)


def compare_measurements(groups: Sequence[np.ndarray], normal: bool) -> Result:
    if len(groups) == 2 and normal:
        test, result = "welch_t", stats.ttest_ind(*groups, equal_var=False)
    elif len(groups) == 2:
        # Z as SPSS has it, corrected for ties and not for continuity, is the root of H.
        excess = stats.mannwhitneyu(*groups).statistic - len(groups[0]) * len(groups[1]) / 2
        square, p = stats.kruskal(*groups) if excess else (0, 1)
        return "mann_whitney", float(np.copysign(np.sqrt(square), excess)), float(p)
    elif normal:
        alike = stats.levene(*groups, center="mean").pvalue >= ALPHA
        test, result = "anova" if alike else "welch_anova", stats.f_oneway(*groups, equal_var=bool(alike))
    else:
        test, result = "kruskal_wallis", stats.kruskal(*groups)
    return test, float(result.statistic), float(result.pvalue)


def is_normal(groups: Sequence[np.ndarray]) -> bool:
    """Whether the values, each standardized within its group, pass the Shapiro-Wilk test."""
    if any(len(group) < 3 or not np.ptp(group) for group in groups):
        return False
    with warnings.catch_warnings(action="ignore"):  # that P is only approximate above 5,000 values
        return bool(stats.shapiro(np.concatenate([stats.zscore(one) for one in groups])).pvalue >= ALPHA)


def compare(by: Variable, splits: dict[str, dict[str, np.ndarray]], seed: int) -> list[Comparison]:
    """Test each grouping of the records against the variable `by`, where the groups are large enough."""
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
    return [
        Comparison(name, by, groups, levels, *_test([*groups.values()], levels, normal, seed))
        for name, (groups, levels) in usable.items()
    ]


def differing_pairs(overall: Comparison, seed: int) -> dict[tuple[str, str], float]:
    """The pairs of the commonest syndromes that differ, each with its P after Bonferroni's correction."""
    names = [name for name in overall.groups if name != "其他证型"][:MOST_PAIRED]
    pairs, found = list(combinations(names, 2)), {}
    for pair in pairs:
        groups = [overall.groups[name] for name in pair]
        if len(seen := np.unique(np.concatenate(groups))) > 1:
            levels = [level for level in overall.levels if level in seen]
            found[pair] = len(pairs) * _test(groups, levels, overall.of_means, seed)[2]
    return {pair: p for pair, p in found.items() if p < ALPHA}


def _test(groups: list[np.ndarray], levels: list[int], normal: bool, seed: int) -> Result:
    if not levels:
        return compare_measurements(groups, normal)
    return compare_counts(np.array([[np.sum(group == level) for level in levels] for group in groups]), seed)
