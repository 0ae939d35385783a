"""TF-IDF over character 1- to 3-grams, which are kept only as hashes so that a model spells no name."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

LONGEST = 3
# Hundreds of n-grams share each hash, yet few of those in one data set collide. Saved models depend on it.
HASH_BITS = 24
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def hashes(text: str) -> list[np.ndarray]:
    """For each length, the hash of the n-gram that starts at each character."""
    characters = np.frombuffer(text.encode("utf-32-le"), dtype=np.uint32).astype(np.uint64)
    state, found = np.zeros_like(characters), []
    for offset in range(LONGEST):
        following = characters[offset:]
        state = (state[: len(following)] ^ following) * _MULTIPLIER
        state ^= state >> np.uint64(29)
        found.append((state >> np.uint64(64 - HASH_BITS)).astype(np.int32))
    return found


def count(texts: Sequence[str]) -> sparse.csr_array:
    """The n-gram counts, with a row for each text and a column for each hash."""
    rows = [np.unique(np.concatenate(hashes(text)), return_counts=True) for text in texts]
    starts = np.cumsum([0, *(len(columns) for columns, _ in rows)], dtype=np.int32)
    counts = np.concatenate([times for _, times in rows], dtype=np.float32)
    columns = np.concatenate([columns for columns, _ in rows])
    return sparse.csr_array((counts, columns, starts), shape=(len(texts), 1 << HASH_BITS))


def _shared(counts: sparse.csr_array, groups: np.ndarray) -> np.ndarray:
    """For each hash, whether records of two groups have it."""
    owners = np.repeat(groups.astype(np.int32), np.diff(counts.indptr))
    some_owner = np.zeros(1 << HASH_BITS, np.int32)
    some_owner[counts.indices] = owners
    shared = np.zeros(1 << HASH_BITS, bool)
    shared[counts.indices[some_owner[counts.indices] != owners]] = True
    return shared


@dataclass
class Tfidf:
    """TF-IDF weights over hashed n-grams. They equal TfidfVectorizer's, which keeps the n-grams readable."""

    vocabulary: np.ndarray  # sorted hashes
    idf: np.ndarray
    sublinear: bool

    def __post_init__(self) -> None:
        # Zeroed pages cost nothing until they are touched, so 0 stands for "not in the vocabulary".
        self._columns = np.zeros(1 << HASH_BITS, dtype=np.int32)
        self._columns[self.vocabulary] = np.arange(1, len(self.vocabulary) + 1)

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Tfidf, (self.vocabulary, self.idf, self.sublinear)

    @classmethod
    def fit(
        cls,
        counts: sparse.csr_array,
        sublinear: bool = False,
        most: int | None = None,
        groups: np.ndarray | None = None,
    ) -> "Tfidf":
        """Fit the weights. With `groups`, drop n-grams of one group alone, which could identify a patient."""
        records = np.bincount(counts.indices, minlength=1)
        vocabulary = np.flatnonzero(records if groups is None else _shared(counts, groups)).astype(np.int32)
        records = records[vocabulary]
        kept = np.sort(np.argsort(-records, kind="stable")[:most])
        idf = np.log((1 + counts.shape[0]) / (1 + records[kept])) + 1
        return cls(vocabulary[kept], idf.astype(np.float32), sublinear)

    def columns(self, hashed: np.ndarray) -> np.ndarray:
        """The feature of each hash, or -1."""
        return self._columns[hashed] - 1

    def transform(self, counts: sparse.csr_array) -> sparse.csr_array:
        columns = self.columns(counts.indices)
        known = columns >= 0
        starts = np.concatenate([[0], np.cumsum(known, dtype=np.int32)], dtype=np.int32)[counts.indptr]
        columns, times = columns[known], counts.data[known]
        values = self._weigh(times, columns)
        matrix = sparse.csr_array((values, columns, starts), shape=(counts.shape[0], len(self.idf)))
        matrix.data /= np.repeat(np.sqrt(matrix.power(2).sum(axis=1)), np.diff(starts))
        return matrix

    def row(self, text: str) -> "Row":
        """One text's features, as `transform` gives them, with where each came from."""
        distinct, which, times = np.unique(
            np.concatenate(hashes(text)), return_inverse=True, return_counts=True
        )
        columns = self.columns(distinct)
        known = columns >= 0
        places = np.where(known, np.cumsum(known) - 1, -1)
        columns, times = columns[known], times[known]
        values = self._weigh(times, columns)
        values /= max(float(values @ values) ** 0.5, 1e-12)
        familiarity = len(columns) / max(len(distinct), 1)
        return Row(columns, values.astype(np.float32), len(text), places[which], times, familiarity)

    def _weigh(self, times: np.ndarray, columns: np.ndarray) -> np.ndarray:
        return (1 + np.log(times) if self.sublinear else times) * self.idf[columns]


@dataclass(frozen=True)
class Row:
    columns: np.ndarray
    values: np.ndarray
    characters: int
    which: np.ndarray  # for each n-gram of the text, its place in `columns`, or -1
    times: np.ndarray
    familiarity: float  # the share of the text's different n-grams that are features

    def shares(self, weights: np.ndarray) -> np.ndarray:
        """Each character's part in `values @ weights`: characters by labels."""
        # The last row stands for the n-grams that are no feature.
        each = np.vstack([(self.values / self.times)[:, None] * weights, np.zeros(weights.shape[1])])
        parts = each.take(self.which, axis=0)
        shares, taken = np.zeros((self.characters, weights.shape[1])), 0
        for length in range(1, min(LONGEST, self.characters) + 1):
            starts = self.characters - length + 1
            part = parts[taken : taken + starts] / length
            for offset in range(length):
                shares[offset : offset + starts] += part
            taken += starts
        return shares
