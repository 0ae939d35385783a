"""Rank documents, given as lists of terms, by BM25 or TF-IDF. A batch of queries is one sparse product."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from rank_bm25 import BM25Plus
from scipy import sparse

from tcmsd.errors import TcmsdError, check_choice
from tcmsd.metrics import top_columns

Terms = Sequence[str]

RANKINGS = ("bm25", "tfidf")
QUERIES_AT_ONCE = 128


class Index:
    def __init__(self, documents: Sequence[Terms], method: str = "bm25"):
        check_choice("--method", method, RANKINGS)
        if not any(documents):
            raise TcmsdError("There is no text to search in; give entries or records that describe findings.")
        self.method = method
        # Plain BM25, with the weight log((N + 1) / n) for a term that n of N documents have. BM25Okapi
        # gives no weight, or a negative one, to a term that half of the documents have.
        statistics = BM25Plus(documents, delta=0)
        self._columns = {term: column for column, term in enumerate(statistics.idf)}
        self._terms = list(statistics.idf)
        counts = self._count(statistics.doc_freqs)
        if method == "bm25":
            k1, b = statistics.k1, statistics.b
            relative_lengths = np.array(statistics.doc_len) / statistics.avgdl
            saturation = np.repeat(k1 * (1 - b + b * relative_lengths), np.diff(counts.indptr))
            idf = np.array(list(statistics.idf.values()))
            counts.data = idf[counts.indices] * counts.data * (k1 + 1) / (counts.data + saturation)
            weights = counts
        else:
            holders = np.bincount(counts.indices, minlength=len(self._columns))
            self._idf = np.log((1 + len(documents)) / (1 + holders)) + 1
            weights = self._unit_tfidf(counts)
        self._weights = weights.T.tocsr()  # terms x documents

    def scores(self, queries: Sequence[Terms]) -> np.ndarray:
        """A score for each query (row) and document (column), which is 0 where they share no term."""
        return (self._weigh(queries) @ self._weights).toarray()

    def best(self, queries: Sequence[Terms], count: int) -> Iterator[list[tuple[int, float]]]:
        """For each query, up to `count` documents that share a term with it, with their scores."""
        for start in range(0, len(queries), QUERIES_AT_ONCE):
            scores = self.scores(queries[start : start + QUERIES_AT_ONCE])
            for row, ranked in zip(scores, top_columns(scores, count).tolist(), strict=True):
                yield [(document, float(row[document])) for document in ranked if row[document] > 0]

    def matches(self, query: Terms, document: int) -> list[str]:
        """The terms that a document shares with the query, those that add most to its score first."""
        weighed = self._weigh([query])
        parts = weighed.data * self._weights[weighed.indices, [document]]
        order = np.lexsort((weighed.indices, -parts))
        return [self._terms[weighed.indices[part]] for part in order if parts[part]]

    def _weigh(self, queries: Sequence[Terms]) -> sparse.csr_array:
        counts = self._count([Counter(term for term in query if term in self._columns) for query in queries])
        return counts if self.method == "bm25" else self._unit_tfidf(counts)

    def _count(self, rows: Sequence[Mapping[str, int]]) -> sparse.csr_array:
        counts = np.fromiter((count for row in rows for count in row.values()), float)
        columns = np.fromiter((self._columns[term] for row in rows for term in row), np.int32)
        starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        return sparse.csr_array((counts, columns, starts), shape=(len(rows), len(self._columns)))

    def _unit_tfidf(self, counts: sparse.csr_array) -> sparse.csr_array:
        counts.data *= self._idf[counts.indices]
        lengths = np.sqrt(counts.multiply(counts).sum(axis=1))
        counts.data /= np.repeat(lengths, np.diff(counts.indptr))
        return counts
