"""Every statistic beside a reference library's."""

import numpy as np
import pandas as pd
import pytest
from mlxtend.frequent_patterns import apriori, association_rules
from scipy import stats
from scipy.cluster import hierarchy
from statsmodels.multivariate.factor_rotation import rotate_factors
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.oneway import anova_oneway
from statsmodels.stats.weightstats import ttest_ind

import tcmsd
from tcmsd.studies.chapter import direction, percent, pooled, probability, summary
from tcmsd.studies.comparisons import (
    compare,
    compare_counts,
    compare_measurements,
    differing_pairs,
    is_normal,
)
from tcmsd.studies.structure import cluster, factor
from tcmsd.studies.variables import Variable
from tests.studies.ward import ward

ROWS = ward()
NAMES = list("甲乙丙丁戊己庚辛")


@pytest.fixture(scope="module")
def study():
    return tcmsd.study(ROWS, by=["分级", "BMI"])


@pytest.mark.parametrize(
    ("table", "test"),
    [
        ([[10, 10], [10, 10]], "pearson"),
        ([[5, 5], [15, 15]], "pearson"),  # an expected count of just 5
        ([[2, 7], [20, 15]], "yates"),
        ([[12, 8], [7, 12]], "fisher"),  # 39 in all
        ([[0, 5], [8, 90]], "fisher"),  # an expected count under 1
        ([[20, 9, 9, 9, 2], [9, 9, 9, 9, 4]], "pearson"),  # just a fifth under 5
    ],
)
def test_the_choice_for_counts(table, test):
    chosen, statistic, p = compare_counts(np.array(table))
    expected = (
        stats.fisher_exact(table) if test == "fisher" else stats.chi2_contingency(table, test == "yates")
    )
    assert (chosen, p) == (test, pytest.approx(expected.pvalue))
    assert statistic == (None if test == "fisher" else pytest.approx(expected.statistic))


def test_a_table_with_more_cells_than_patients():
    test, _, p = compare_counts(3 * np.eye(5, dtype=int))
    assert test == "fisher_monte_carlo" and p < 0.001


def test_monte_carlo_is_seeded_and_near_the_exact_value():
    table = np.array([[6, 1, 2], [1, 5, 3]])
    totals = table.sum(axis=0)
    chance = stats.multivariate_hypergeom(totals, table[0].sum()).pmf
    chances = chance([row for row in np.ndindex(*totals + 1) if sum(row) == table[0].sum()])
    exact = chances[chances <= chance(table[0]) * (1 + 1e-9)].sum()
    assert compare_counts(table) == compare_counts(table)
    assert compare_counts(table) == ("fisher_monte_carlo", None, pytest.approx(exact, abs=0.01))


def test_the_choice_for_measurements():
    a, b, c = np.random.default_rng(1).normal([[50], [53], [55]], 8, (3, 60))
    assert is_normal([a, b + 100, 5 * c]) and not is_normal([np.exp(a / 8), b]) and not is_normal([a * 0])
    for groups, normal, test, expected in [
        ([a, b], True, "welch_t", ttest_ind(a, b, usevar="unequal")[:2]),
        ([a, b, c], True, "anova", anova_oneway([a, b, c], use_var="equal")),
        ([a, b, 3 * c], True, "welch_anova", anova_oneway([a, b, 3 * c])),
        ([a, b], False, "mann_whitney", stats.ranksums(a, b)),
        ([b, a], False, "mann_whitney", stats.ranksums(b, a)),
        ([a, a], False, "mann_whitney", (0, 1)),
        ([a, b, c], False, "kruskal_wallis", stats.kruskal(a, b, c)),
    ]:
        assert compare_measurements(groups, normal) == (test, *map(pytest.approx, expected))


def test_tied_ranks_get_no_correction_for_continuity():
    a, b = np.random.default_rng(0).integers(0, 6, (2, 12))
    expected = stats.mannwhitneyu(a, b, use_continuity=False).pvalue
    assert compare_measurements([a, b], False)[2] == pytest.approx(expected)


def test_pairs_of_syndromes_are_corrected_by_bonferroni():
    a, b, c = np.random.default_rng(1).normal([[50], [50], [58]], 8, (3, 60))
    splits = {"syndrome": {name: np.arange(180) // 60 == place for place, name in enumerate("甲乙丙")}}
    [measured] = compare(Variable("x", "x", np.concatenate([a, b, c])), splits, 0)
    expected = {(name, "丙"): 3 * ttest_ind(x, c, usevar="unequal")[1] for name, x in (("甲", a), ("乙", b))}
    assert differing_pairs(measured, 0) == pytest.approx(expected)
    [counted] = compare(Variable("x", "x", 1.0 * (np.arange(180) >= 150), ("轻", "重")), splits, 0)
    p = 3 * stats.chi2_contingency([[60, 0], [30, 30]], correction=False).pvalue
    assert differing_pairs(counted, 0) == pytest.approx(dict.fromkeys(expected, p), abs=0)


def test_planted_differences_are_found_with_the_references_values(study):
    tests = {(one["variable"], one["by"]): one for one in study.to_dict()["tests"]}
    frame = pd.DataFrame(ROWS)
    main = frame["证型"].str.split("、").str[0]
    for key, expected in {
        ("syndrome", "sex"): stats.chi2_contingency(pd.crosstab(main, frame["性别"])),
        ("syndrome", "age"): stats.f_oneway(*(ages for _, ages in frame["年龄"].groupby(main))),
        ("syndrome", "BMI"): stats.kruskal(*(values for _, values in frame["BMI"].groupby(main))),
        ("血瘀", "分级"): stats.chi2_contingency(
            pd.crosstab(frame["证型"].str.contains("瘀"), frame["分级"])
        ),
    }.items():
        assert (tests[key]["statistic"], tests[key]["p"]) == pytest.approx(expected[:2])
    found = {key for key, one in tests.items() if one["q"] < 0.05}
    assert found >= {("syndrome", "sex"), ("阳亢", "sex"), ("syndrome", "age"), ("精亏", "age")}
    assert not {by for _, by in found} & {"分级", "BMI"}
    corrected = multipletests([one["p"] for one in tests.values()], method="fdr_bh")[1]
    assert [one["q"] for one in tests.values()] == pytest.approx(corrected)


def test_shuffled_labels_seldom_give_a_difference(study):
    rng, alarms = np.random.default_rng(0), 0
    elements = {name: {"有": has, "无": ~has} for name, has in list(study.elements.items())[::3]}
    for _ in range(200):
        order = rng.permutation(len(ROWS))
        shuffled = [Variable(x.key, x.title, x.values[order], x.levels) for x in study.compared[:2]]
        families = ({"syndrome": study.leading}, elements)
        p = [one.p for by in shuffled for splits in families for one in compare(by, splits, 0)]
        alarms += stats.false_discovery_control(p).min() < 0.05
    assert alarms <= 14


def test_the_direction_of_a_difference(study):
    found = {(one.variable, one.by.key): one for one in study.comparisons}
    keys = [("阳亢", "sex"), ("精亏", "age"), ("痰", "age"), ("精亏", "age_band")]
    assert [direction(found[key]) for key in keys] == [
        "“男”组较高",
        "有该证素者较高",
        "有该证素者较低",
        "“≥75岁”组最高",
    ]
    skewed, has = Variable("x", "x", 1.3 ** np.arange(40)), np.arange(40) < 10
    [ranked] = compare(skewed, {"湿": {"有": has, "无": ~has}}, 0)
    assert (ranked.test, direction(ranked)) == ("mann_whitney", "有该证素者较低")


def test_a_group_of_three_is_not_compared():
    by = Variable("ward", "ward", np.array([0.0] * 40 + [1.0] * 3), ("甲", "乙"))
    has = np.arange(43) % 2 == 0
    assert compare(by, {"湿": {"有": has, "无": ~has}}, 0) == []


def test_rules_are_mlxtends_less_the_redundant(study):
    findings = [study.matrix.findings[place] for place in study.common]
    items = pd.DataFrame(study.matrix.cells[:, study.common], columns=[one.name for one in findings])
    items = items.drop(columns=[one.name for one in findings if one.normal] + ["头晕"])
    items = items.assign(**study.leading, **study.elements)
    table = association_rules(apriori(items, 0.1, use_colnames=True, max_len=3), min_threshold=0)
    known = {(x.antecedents, x.consequents): (x.support, x.confidence, x.lift) for x in table.itertuples()}
    ours = {(frozenset(x["if"]), frozenset(x["then"])): x for x in study.rules}
    for key, rule in ours.items():
        assert (rule["support"], rule["confidence"], rule["lift"]) == pytest.approx(known[key])
    symptoms = {one.name for one in findings if not one.group}
    expected = {
        (given, then)
        for (given, then), (_, confidence, lift) in known.items()
        if given <= symptoms and len(then) == 1 and confidence >= 0.6 and lift >= 1.2
        if len(given) == 1 or all(confidence > known[frozenset([one]), then][1] + 1e-12 for one in given)
    }
    assert len(expected) > 100 and {key for key in ours if key[0] <= symptoms} == expected


@pytest.fixture
def two_blocks():
    rng = np.random.default_rng(0)
    return np.repeat(rng.random((400, 2)) < 0.4, 4, axis=1) ^ (rng.random((400, 8)) < 0.15)


def test_clusters(two_blocks):
    found = cluster(two_blocks, NAMES)
    assert found.linkage == pytest.approx(hierarchy.linkage(two_blocks.T, "average", "jaccard"))
    assert set(map(frozenset, found.groups)) == {frozenset(NAMES[:4]), frozenset(NAMES[4:])}


def test_factors(two_blocks):
    found = factor(np.column_stack([two_blocks, two_blocks[:, 0]]), [*NAMES, "同甲"], 0)
    assert found.redundant == ["同甲"] and found.loadings.shape == (8, 2)
    correlations = np.corrcoef(two_blocks.T)
    values, vectors = np.linalg.eigh(correlations)
    unrotated = vectors[:, -2:] * np.sqrt(values[-2:])
    lengths = np.linalg.norm(unrotated, axis=1, keepdims=True)
    expected = (rotate_factors(unrotated / lengths, "varimax")[0] * lengths)[
        list(map(NAMES.index, found.names))
    ]
    assert np.sort(abs(found.loadings)) == pytest.approx(np.sort(abs(expected)), abs=1e-3)

    def partial_correlation(i, j):
        others = np.column_stack([np.delete(two_blocks, [i, j], axis=1), np.ones(400)])
        pair = two_blocks[:, [i, j]].astype(float)
        return stats.pearsonr(*(pair - others @ np.linalg.lstsq(others, pair)[0]).T).statistic

    pairs = np.triu_indices(8, 1)
    plain, partial = np.sum(correlations[pairs] ** 2), sum(x**2 for x in map(partial_correlation, *pairs))
    chi2 = -(399 - 21 / 6) * np.log(np.linalg.det(correlations))
    expected = {"kmo": plain / (plain + partial), "bartlett": chi2, "df": 28, "p": stats.chi2.sf(chi2, 28)}
    assert found.adequacy == pytest.approx(expected)


def test_what_the_data_cannot_bear_is_declined(two_blocks):
    assert "KMO" in factor(np.random.default_rng(0).random((400, 8)) < 0.3, NAMES, 0).declined
    assert "100 例" in factor(two_blocks[:60], NAMES, 0).declined
    assert "30 例" in cluster(two_blocks[:20], NAMES).declined


def test_numbers_as_a_thesis_writes_them():
    assert [probability(p) for p in (0, 0.0009, 0.001, 1)] == ["<0.001", "<0.001", "0.001", ">0.999"]
    assert percent(1, 16) == "6.3"
    assert pooled(list("甲甲甲乙乙丙丙丁"), 2) == {"甲": 3, "其他（3 种）": 5}
    values = np.arange(10.0, 90, 10)
    of = Variable("x", "x", values)
    assert (summary(values, True, of), summary(values, False, of)) == ("45.0±24.5", "45.0(22.5, 67.5)")
    assert summary(values / 10, True, of) == "4.5±2.4"  # as many places as in the other rows
