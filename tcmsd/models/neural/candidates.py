"""The syndromes that a reader chooses among, and what it is told of each."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

import numpy as np

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.syndrome import Syndrome
from tcmsd.metrics import top_columns
from tcmsd.retrieval.ranking import Index
from tcmsd.retrieval.search import TermReader
from tcmsd.text.doc import Doc

CANDIDATES = 5
# What search's first hit adds to a probability, its second half of that, and so on. Search is much the
# weaker of the two, so it takes only places that the first stage has all but ruled out.
SEARCH_SHARE = 0.02


def record_random(text: str, seed: int) -> np.random.Generator:
    """A record's own random numbers. They follow from its text, not its label or its place in a file."""
    return np.random.default_rng([seed, *hashlib.sha256(text.encode(errors="replace")).digest()[:16]])


def oracle_candidates(answer: int | None, pool: int, random: np.random.Generator) -> list[int]:
    """The right column, if the model has it, and others drawn uniformly."""
    others = [column for column in random.permutation(pool).tolist() if column != answer]
    return (others if answer is None else [answer, *others])[:CANDIDATES]


class Retriever:
    """The best few labels by a first stage's probabilities and by BM25 over the labels' knowledge."""

    def __init__(self, knowledge: Knowledge, entries: Sequence[Syndrome | None]):
        self._terms = TermReader(knowledge)
        documents = [self._terms.of_syndrome(entry) if entry else [] for entry in entries]
        self._index = Index(documents) if any(documents) else None

    def candidates(self, docs: Sequence[Doc], probabilities: np.ndarray) -> list[list[int]]:
        merit = probabilities.copy()
        if self._index:
            queries = list(map(self._terms.of_doc, docs))
            for row, hits in enumerate(self._index.best(queries, CANDIDATES)):
                for rank, (column, _) in enumerate(hits, 1):
                    merit[row, column] += SEARCH_SHARE / rank
        return top_columns(merit, CANDIDATES).tolist()


def telling_findings(entries: Sequence[Syndrome | None]) -> list[list[str]]:
    """Each candidate's findings, those that fewest of its rivals share first. What all share is left out."""
    listed = [_by_importance(entry) if entry else [] for entry in entries]
    holders = Counter(name for names in listed for name in names)
    # Sorting is stable, so importance decides among equals.
    return [
        sorted((name for name in names if holders[name] < len(entries)), key=holders.__getitem__)
        for names in listed
    ]


def _by_importance(entry: Syndrome) -> list[str]:
    in_turn = zip_longest(entry.main[::2], entry.main[1::2], entry.tongue, entry.pulse)
    return list(dict.fromkeys([*(name for names in in_turn for name in names if name), *entry.lesser]))


def fuse(first: np.ndarray, reader_logits: np.ndarray, weight: float) -> np.ndarray:
    """Redistribute the candidates' probability by a weighted geometric mean of the two stages."""
    chosen = np.isfinite(reader_logits)
    mixed = (1 - weight) * np.log(first + 1e-300) + weight * np.where(chosen, reader_logits, 0)
    mixed = np.where(chosen, mixed, -np.inf)
    shares = np.exp(mixed - mixed.max(axis=1, keepdims=True))
    mass = (first * chosen).sum(axis=1, keepdims=True)
    return np.where(chosen, mass * shares / shares.sum(axis=1, keepdims=True), first)


def choose_weight(first: np.ndarray, reader_logits: np.ndarray, targets: np.ndarray) -> float:
    """The reader's weight that is likeliest on dev, among those that beat the first stage beyond doubt.

    That is, by two standard errors of the log-likelihood, and with no fewer right answers. Otherwise 0.
    """
    rows = np.arange(len(targets))
    gains = {0.0: 0.0}
    for weight in np.linspace(0.1, 1, 10).round(1) if len(targets) > 1 else ():
        fused = fuse(first, reader_logits, weight)
        gain = np.log(fused[rows, targets] + 1e-300) - np.log(first[rows, targets] + 1e-300)
        as_right = (fused.argmax(axis=1) == targets).sum() >= (first.argmax(axis=1) == targets).sum()
        if as_right and gain.mean() > 2 * gain.std(ddof=1) / len(gain) ** 0.5:
            gains[float(weight)] = gain.mean()
    return max(gains, key=gains.__getitem__)
