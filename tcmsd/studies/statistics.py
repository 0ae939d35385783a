"""Tables of findings over many records: how common each is, which mark a syndrome, and which go together.

A record that does not mention a finding counts as not having it.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse, stats

from tcmsd.studies.readings import by_definition
from tcmsd.studies.tally import Tally
from tcmsd.studies.wordings import suggested_findings
from tcmsd.text.lexicon import Lexicon

Table = list[dict[str, Any]]

FEWEST_RECORDS = 3  # of a syndrome or a finding that is tested, and of a pair that is listed
ALPHA = 0.05
LEAST_SHARE = 0.05  # of a syndrome's records, for a finding to be listed under it
LEAST_SUPPORT = 0.01
MOST_PAIRS = 2000
MOST_WORDINGS = 500
COLUMNS = {
    "frequencies": "finding kind present share routine denied past conflicting",
    "by_syndrome": "syndrome records finding kind present share share_in_others",
    "tongues_and_pulses": "kind finding present share routine",
    "markers": "syndrome finding present records present_in_others other_records odds_ratio low high p q",
    "pairs": "finding with together support confidence reverse_confidence lift",
    "not_understood": "wording records example suggestion finding",
}


@dataclass(frozen=True)
class Statistics:
    records: int
    labels: dict[str, int]  # the commonest first
    tests: int  # how many the markers' `q` is corrected for
    tables: dict[str, Table]  # with the names and columns of COLUMNS

    @classmethod
    def of(cls, tally: Tally, lexicon: Lexicon) -> "Statistics":
        starts = np.concatenate([[0], np.cumsum(tally.sizes, dtype=np.int64)])
        ones, shape = np.ones(len(tally.present), np.int32), (len(tally.labels), len(lexicon.findings))
        present = sparse.csr_array((ones, np.array(tally.present), starts), shape=shape)
        labels = dict(_commonest(Counter(filter(None, tally.labels))))
        places = {label: place for place, label in enumerate([*labels, ""])}
        owners = np.repeat([places[label] for label in tally.labels], tally.sizes)
        by_label = sparse.coo_array((ones, (owners, tally.present)), (len(places), shape[1]), np.int64)
        counts = by_label.toarray()[:-1]
        frequencies = list(_frequencies(tally, lexicon))
        markers, tests = _markers(counts, labels, list(lexicon.findings))
        rows = {
            "frequencies": frequencies,
            "by_syndrome": _by_syndrome(counts, labels, lexicon),
            "tongues_and_pulses": [
                (kind, name, *values[:3])
                for wanted in ("tongue", "pulse")
                for name, kind, *values in frequencies
                if kind == wanted and values[0]
            ],
            "markers": markers,
            "pairs": _pairs(present, lexicon),
            "not_understood": _not_understood(tally, lexicon),
        }
        tables = {
            name: [dict(zip(columns.split(), row, strict=True)) for row in rows[name]]
            for name, columns in COLUMNS.items()
        }
        return cls(len(tally.labels), labels, tests, tables)


def _not_understood(tally: Tally, lexicon: Lexicon) -> list[tuple[Any, ...]]:
    """A table for `teach`, with the finding left for a doctor. Among equals, those with a suggestion lead."""
    counts = dict(_commonest(tally.wordings)[: 10 * MOST_WORDINGS])
    suggested = dict(zip(counts, suggested_findings(list(counts), lexicon), strict=True))
    leading = sorted(counts, key=lambda one: (-counts[one], not suggested[one]))[:MOST_WORDINGS]
    return [(one, counts[one], tally.examples[one], suggested[one], "") for one in leading]


def odds_ratios(cells: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For rows of a, b, c, d: ad/bc and Woolf's interval, with a half added to a table that has a zero."""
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


def _commonest(counts: Counter[str]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))


def _frequencies(tally: Tally, lexicon: Lexicon) -> Iterator[tuple[Any, ...]]:
    for name, count in _commonest(Counter({name: tally.states[name, "present"] for name, _ in tally.states})):
        others = (tally.states[name, state] for state in ("routine", "denied", "past", "conflicting"))
        yield name, lexicon.findings[name].kind, count, count / len(tally.labels), *others


def _by_syndrome(counts: np.ndarray, labels: dict[str, int], lexicon: Lexicon) -> Iterator[tuple[Any, ...]]:
    findings, totals, labelled = list(lexicon.findings.values()), counts.sum(axis=0), sum(labels.values())
    for (label, size), row in zip(labels.items(), counts, strict=True):
        for place in np.argsort(-row, kind="stable")[: np.count_nonzero(row >= LEAST_SHARE * size)]:
            count, finding = int(row[place]), findings[place]
            elsewhere = (int(totals[place]) - count) / (labelled - size) if labelled > size else None
            yield label, size, finding.name, finding.kind, count, count / size, elsewhere


def _markers(counts: np.ndarray, labels: dict[str, int], names: list[str]) -> tuple[list[Any], int]:
    """Each syndrome against the other labelled records. Gives the rows with a small p, and the tests."""
    sizes, totals = np.array(list(labels.values()), np.int64), counts.sum(axis=0)
    others = sizes.sum() - sizes
    # What is tested depends on the margins alone, or the correction would be too kind.
    rows, columns = np.nonzero(
        np.outer(np.minimum(sizes, others) >= FEWEST_RECORDS, totals >= FEWEST_RECORDS)
    )
    if not len(rows):
        return [], 0
    here, elsewhere = counts[rows, columns], totals[columns] - counts[rows, columns]
    cells = np.column_stack([here, sizes[rows] - here, elsewhere, others[rows] - elsewhere])
    p = exact_p_values(cells)
    ratio, low, high = odds_ratios(cells)
    listed = np.flatnonzero(p < ALPHA)
    listed = listed[np.lexsort((p[listed], ratio[listed] < 1, rows[listed]))]
    values = (
        np.array(list(labels))[rows],
        np.array(names)[columns],
        *(here, sizes[rows], elsewhere, others[rows]),
        *(ratio, low, high, p, stats.false_discovery_control(p)),
    )
    return list(zip(*(column[listed].tolist() for column in values), strict=True)), len(rows)


def _pairs(present: sparse.csr_array, lexicon: Lexicon) -> list[tuple[Any, ...]]:
    """Abnormal findings that occur together more than by chance, the most beyond chance first."""
    findings, records = list(lexicon.findings.values()), present.shape[0]
    totals = present.sum(axis=0).tolist()
    both = sparse.triu(present.T @ present, k=1).tocoo()
    common = both.data >= max(FEWEST_RECORDS, LEAST_SUPPORT * records)
    pairs = []
    for *places, count in np.column_stack([both.row, both.col, both.data])[common].tolist():
        rarer, commoner = sorted(places, key=totals.__getitem__)
        first, second = findings[rarer], findings[commoner]
        lift = count * records / (totals[rarer] * totals[commoner])
        if lift > 1 and not (by_definition(first, second) or first.normal or second.normal):
            shares = count / records, count / totals[rarer], count / totals[commoner]
            pairs.append((first.name, second.name, count, *shares, lift))
    return sorted(pairs, key=lambda pair: (-pair[2] * np.log(pair[-1]), pair[:2]))[:MOST_PAIRS]
