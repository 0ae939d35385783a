"""TF-IDF over character 1- to 3-grams, which are kept only as hashes so that a model spells no name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from tcmsd.records.record import Record
from tcmsd.text.folding import fold
from tcmsd.text.sections import model_text

LONGEST = 3
# Hundreds of n-grams share each hash, yet few of those in one data set collide. Saved models depend on it.
HASH_BITS = 24
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def input_text(record: Record, fields: Sequence[str]) -> str:
    return "\n".join(fold(model_text(text)) for text in record.texts(fields).values())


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
    """A row for each text, and a column for each hash."""
    rows = [np.unique(np.concatenate(hashes(text)), return_counts=True) for text in texts]
    starts = np.cumsum([0, *(len(columns) for columns, _ in rows)], dtype=np.int32)
    counts = np.concatenate([times for _, times in rows], dtype=np.float32)
    columns = np.concatenate([columns for columns, _ in rows])
    return sparse.csr_array((counts, columns, starts), shape=(len(texts), 1 << HASH_BITS))


@dataclass
class Tfidf:
    """The same weights as scikit-learn's TfidfVectorizer, which would keep the n-grams readable."""

    vocabulary: np.ndarray  # sorted hashes
    idf: np.ndarray
    sublinear: bool

    def __post_init__(self) -> None:
        # Zeroed pages cost nothing until they are touched, so 0 stands for "not in the vocabulary".
        self._columns = np.zeros(1 << HASH_BITS, dtype=np.int32)
        self._columns[self.vocabulary] = np.arange(1, len(self.vocabulary) + 1)

    @classmethod
    def fit(cls, counts: sparse.csr_array, sublinear: bool = False, most: int | None = None) -> "Tfidf":
        vocabulary, records = np.unique(counts.indices, return_counts=True)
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
        values = (1 + np.log(times) if self.sublinear else times) * self.idf[columns]
        matrix = sparse.csr_array((values, columns, starts), shape=(counts.shape[0], len(self.idf)))
        matrix.data /= np.repeat(np.sqrt(matrix.power(2).sum(axis=1)), np.diff(starts))
        return matrix

    def shares(self, text: str, weights_of: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
        """Each character's part in linear scores, given the features' weights: characters by labels."""
        grams = hashes(text)
        columns = self.columns(np.concatenate(grams))
        known = columns >= 0
        present, which, times = np.unique(columns[known], return_inverse=True, return_counts=True)
        values = (1 + np.log(times) if self.sublinear else times) * self.idf[present]
        per_use = values / max(float(np.linalg.norm(values)), 1e-12) / times
        weights = per_use[:, None] * weights_of(present)
        parts = np.zeros((len(columns), weights.shape[1]))
        parts[known] = weights[which]
        shares, taken = np.zeros((len(text), weights.shape[1])), 0
        for length, starts in enumerate(map(len, grams), 1):
            for offset in range(length):
                shares[offset : offset + starts] += parts[taken : taken + starts] / length
            taken += starts
        return shares
