"""Tables of findings over many records: how common each is, which mark a syndrome, and which go together.

A record that does not mention a finding counts as not having it.
"""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from scipy import stats

from tcmsd.studies.readings import by_definition
from tcmsd.studies.tally import Tally
from tcmsd.studies.wordings import suggested_findings
from tcmsd.text.lexicon import Lexicon

Row = tuple[Any, ...]

FEWEST_RECORDS = 3  # of a syndrome or a finding that is tested, and of a pair that is listed
ALPHA = 0.05
LEAST_SHARE = 0.05  # of a syndrome's records, for a finding to be listed under it
LEAST_SUPPORT = 0.01
MOST_PAIRS = 2000
MOST_WORDINGS = 500
# Each table has the name of the method that makes its rows.
COLUMNS = {
    "frequencies": "finding kind present share routine denied past conflicting",
    "by_syndrome": "syndrome records finding kind present share share_in_others",
    "tongues_and_pulses": "kind finding present share routine",
    "markers": "syndrome finding present records present_in_others other_records odds_ratio low high p q",
    "pairs": "finding with together support confidence reverse_confidence lift",
    "not_understood": "wording records example suggestion finding",
}


class Statistics:
    def __init__(self, tally: Tally, lexicon: Lexicon) -> None:
        self._tally, self._lexicon, self.records = tally, lexicon, tally.labels.total()
        self.labels = {label: size for label, size in _commonest(tally.labels) if label}
        self.present = dict(_commonest({name: tally.states[name, "present"] for name, _ in tally.states}))
        # Labels by findings: how many of the label's records have the finding.
        counts = [tally.by_label[label, name] for label in self.labels for name in self.present]
        self.counts = np.array(counts, np.int64).reshape(len(self.labels), len(self.present))
        self.sizes = np.array(list(self.labels.values()), np.int64)
        # What is tested depends on the margins alone, or the correction would be too kind.
        is_testable = np.minimum(self.sizes, self.sizes.sum() - self.sizes) >= FEWEST_RECORDS
        self.tested = np.outer(is_testable, self.counts.sum(axis=0) >= FEWEST_RECORDS)
        self.tables = {
            name: [dict(zip(columns.split(), row, strict=True)) for row in getattr(self, name)()]
            for name, columns in COLUMNS.items()
        }

    def frequencies(self) -> Iterator[Row]:
        for name, count in self.present.items():
            others = (self._tally.states[name, one] for one in ("routine", "denied", "past", "conflicting"))
            yield name, self._lexicon.findings[name].kind, count, count / self.records, *others

    def by_syndrome(self) -> Iterator[Row]:
        names, totals, labelled = list(self.present), self.counts.sum(axis=0), sum(self.labels.values())
        for (label, size), row in zip(self.labels.items(), self.counts, strict=True):
            for place in np.argsort(-row, kind="stable")[: np.count_nonzero(row >= LEAST_SHARE * size)]:
                count, finding = int(row[place]), self._lexicon.findings[names[place]]
                elsewhere = (int(totals[place]) - count) / (labelled - size) if labelled > size else None
                yield label, size, finding.name, finding.kind, count, count / size, elsewhere

    def tongues_and_pulses(self) -> Iterator[Row]:
        for wanted in ("tongue", "pulse"):
            for name, kind, count, share, routine, *_ in self.frequencies():
                if kind == wanted and count:
                    yield kind, name, count, share, routine

    def markers(self) -> Iterator[Row]:
        """The findings that differ significantly between each syndrome and the other labelled records."""
        rows, columns = np.nonzero(self.tested)
        here, size = self.counts[rows, columns], self.sizes[rows]
        elsewhere, others = self.counts.sum(axis=0)[columns] - here, self.sizes.sum() - size
        cells = np.column_stack([here, size - here, elsewhere, others - elsewhere])
        p, (ratio, low, high) = exact_p_values(cells), odds_ratios(cells)
        listed = np.flatnonzero(p < ALPHA)
        listed = listed[np.lexsort((p[listed], ratio[listed] < 1, rows[listed]))]
        names = np.array(list(self.labels))[rows], np.array(list(self.present))[columns]
        values = *names, here, size, elsewhere, others, ratio, low, high, p, stats.false_discovery_control(p)
        return zip(*(column[listed].tolist() for column in values), strict=True)

    def pairs(self) -> list[Row]:
        """Abnormal findings that occur together more than by chance, the most beyond chance first."""
        pairs, least = [], max(FEWEST_RECORDS, LEAST_SUPPORT * self.records)
        for names, count in self._tally.pairs.items():
            rarer, commoner = sorted(names, key=self.present.__getitem__)
            a, b = self._lexicon.findings[rarer], self._lexicon.findings[commoner]
            lift = count * self.records / (self.present[rarer] * self.present[commoner])
            if count >= least and lift > 1 and not (by_definition(a, b) or a.normal or b.normal):
                shares = count / self.records, count / self.present[rarer], count / self.present[commoner]
                pairs.append((rarer, commoner, count, *shares, lift))
        return sorted(pairs, key=lambda pair: (-pair[2] * np.log(pair[-1]), pair[:2]))[:MOST_PAIRS]

    def not_understood(self) -> list[Row]:
        """The commonest unread wordings, as a table for `teach`. Among equals, those with a guess lead."""
        counts = dict(_commonest(self._tally.wordings)[: 10 * MOST_WORDINGS])
        suggested = dict(zip(counts, suggested_findings(list(counts), self._lexicon), strict=True))
        leading = sorted(counts, key=lambda one: (-counts[one], not suggested[one]))[:MOST_WORDINGS]
        return [(one, counts[one], self._tally.examples[one], suggested[one], "") for one in leading]


def odds_ratios(cells: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The odds ratio and Woolf's interval of each row a, b, c, d. A table with a zero gets 0.5 added."""
    a, b, c, d = (cells + 0.5 * (cells == 0).any(axis=1, keepdims=True)).T
    ratio, error = a * d / (b * c), np.sqrt(1 / a + 1 / b + 1 / c + 1 / d)
    reach = np.exp(stats.norm.ppf(1 - ALPHA / 2) * error)
    return ratio, ratio / reach, ratio * reach


def exact_p_values(cells: np.ndarray) -> np.ndarray:
    """Fisher's exact test, as twice the smaller tail. `fisher_exact` takes a millisecond for each table."""
    a, b, c, d = cells.T
    is_high = a * d > b * c
    # The upper tail of a is the lower tail of b, the syndrome's records without the finding.
    tail = stats.hypergeom.cdf(np.where(is_high, b, a), a + b + c + d, np.where(is_high, b + d, a + c), a + b)
    return np.minimum(2 * tail, 1)


def _commonest(counts: Mapping[str, int]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))
