"""The results chapter. Its words are in templates/study.txt, which calls what is here for the numbers."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from tcmsd.documents.word import Block, Figure, Heading, Marked, Table
from tcmsd.records.names import role_of
from tcmsd.rendering import render
from tcmsd.studies import comparisons, elements, figures, rules, structure
from tcmsd.studies.comparisons import TESTS, Comparison, is_normal
from tcmsd.studies.readings import kind_of
from tcmsd.studies.study import Study
from tcmsd.studies.variables import FEWEST, Variable
from tcmsd.version import __version__

_LAYOUT = re.compile(r"\s*\n\s*| {2,}")  # the template's line breaks and indents


class Chapter:
    def __init__(self, study: Study) -> None:
        self.study, self.blocks, self._rows = study, list[Block](), list[Sequence[Any]]()
        helpers = (percent, counted, probability, summary, pooled, direction, is_normal, role_of, Marked)
        names: dict[str, Any] = {helper.__name__: helper for helper in helpers}
        names |= {"comparisons": comparisons, "elements": elements, "rules": rules, "structure": structure}
        render("study.txt", to=self, study=study, draw=figures, fewest=FEWEST, version=__version__, **names)

    def heading(self, text: str, level: int = 2) -> None:
        self.blocks.append(Heading(text, level))

    def say(self, caller: Callable[[], str]) -> str:
        self.blocks.append(_LAYOUT.sub("", caller()))
        return ""

    def row(self, *cells: Any) -> None:
        self._rows.append(cells)

    def table(self, title: str, header: Sequence[str], lead: str, caller: Callable[[], str]) -> str:
        """Add a table from a template's call block, whose body adds the rows and gives the note."""
        self._rows = []
        note = _LAYOUT.sub("", caller())
        self.blocks.append(Table(_LAYOUT.sub("", lead), title, header, self._rows, note))
        return ""

    def figure(self, name: str, title: str, draw: Callable[..., Any], *arguments: Any) -> None:
        self.blocks.append(Figure(name, title, partial(draw, *arguments)))

    def comparison(self, own: list[Comparison]) -> tuple[list[str], list[list[Any]], dict[str, str]]:
        """The end of the header, the rows, and each test's mark, for the syndromes or for the elements."""
        first, tests = own[0], list(dict.fromkeys(one.test for one in own))
        marks = {test: "abcd"[place] if len(tests) > 1 else "" for place, test in enumerate(tests)}
        symbol = "/".join(dict.fromkeys(TESTS[test][1] for test in tests if TESTS[test][1]))
        sizes = {level: int(np.sum(first.values == level)) for level in first.levels}

        def cells(group: np.ndarray) -> list[Any]:
            shares = [counted(int(np.sum(group == level)), size) for level, size in sizes.items()]
            return [len(group), *(shares or [summary(group, first.of_means, first.by)])]

        def result(one: Comparison) -> list[Any]:
            statistic = "—" if one.statistic is None else f"{one.statistic:z.3f}"
            p = Marked(probability(one.p), marks[one.test])
            return [statistic] * bool(symbol) + [p, probability(one.q)]

        if first.variable == "syndrome":
            rows = [[label, *cells(group)] for label, group in first.groups.items()]
            rows[0] += result(first)
        else:
            sides = ["有"] if sizes else ["有", "无"]
            rows = [
                [x.variable, *(c for side in sides for c in cells(x.groups[side])), *result(x)] for x in own
            ]
        header = [f"{first.by.levels[level]}\n（n＝{size}）" for level, size in sizes.items()]
        return header + [f"{symbol} 值"] * bool(symbol) + ["P 值", "q 值"], rows, marks

    def commonest(self, cells: np.ndarray, kind: str, least_share: float = 0) -> dict[str, int]:
        """The findings of one kind among these rows of the matrix, with their counts."""
        counts = Counter(dict(zip(self.study.matrix.findings, cells.sum(axis=0).tolist(), strict=True)))
        least = max(round(least_share * len(cells), 6), 1)
        return {one.name: n for one, n in counts.most_common() if kind_of(one) == kind and n >= least}

    def heat_map(self, names: list[str]) -> tuple[dict[str, int], list[str], np.ndarray]:
        """The arguments of `figures.heat_map` for these syndromes."""
        matrix, groups = self.study.matrix, self.study.cells_by_syndrome
        shares = np.array([groups[name].mean(axis=0) for name in names])
        order = figures.telling_columns(shares, matrix.cells.mean(axis=0))
        chosen = matrix.distinct(order, figures.IN_HEAT_MAP)
        return (
            {x: len(groups[x]) for x in names},
            [matrix.findings[i].name for i in chosen],
            shares[:, chosen],
        )


def percent(count: float, total: float = 1) -> str:
    """A percentage to one place. A half is rounded up as in Excel, where Python gives 6.2 for 6.25."""
    return f"{100 * count / total + 1e-9:.1f}"


def counted(count: int, total: int) -> str:
    return f"{count}({percent(count, total)})"


def probability(p: float, equals: str = "") -> str:
    return "<0.001" if p < 0.001 else ">0.999" if p > 0.999 else f"{equals}{p:.3f}"


def summary(values: np.ndarray, normal: bool, of: Variable) -> str:
    places, values = 1 if np.nanmean(abs(of.values)) >= 10 else 2, values + 1e-9  # so that a half rounds up
    if normal:
        return f"{values.mean():.{places}f}±{values.std(ddof=1):.{places}f}"
    low, middle, high = np.percentile(values, [25, 50, 75], method="weibull")  # as SPSS has them
    return f"{middle:.{places}f}({low:.{places}f}, {high:.{places}f})"


def direction(one: Comparison) -> str:
    """The level in which an element is commonest, or whether those with it measure more or less."""
    has = one.groups["有"]
    if one.levels:
        level = max(one.levels, key=lambda level: np.sum(has == level) / np.sum(one.values == level))
        return f"“{one.by.levels[level]}”组{'最' if one.levels[2:] else '较'}高"
    return "有该证素者较高" if (one.statistic or 0) > 0 else "有该证素者较低"


def pooled(names: Sequence[str], most: int, nothing: str = "") -> dict[str, int]:
    """Counts of the commonest names, then of the others together, and last of the empty name."""
    named = Counter(sorted(filter(None, names))).most_common()
    rest = named[most:] if len(named) > most + 1 else []
    if rest and named[0][1] > rest[0][1]:  # names that are equally common go together
        rest = [one for one in named if one[1] <= rest[0][1]]
    last = {f"其他（{len(rest)} 种）": sum(count for _, count in rest), nothing: names.count("")}
    return dict(named[: len(named) - len(rest)]) | {name: count for name, count in last.items() if count}
