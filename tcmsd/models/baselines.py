"""The TCM-SD paper's statistical baselines: scikit-learn's defaults on character n-gram TF-IDF."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file
from scipy import sparse

from tcmsd.models import ngrams
from tcmsd.models.base import SyndromeModel
from tcmsd.models.evidence import quote
from tcmsd.models.learners import Arrays, fit_svm, fit_tree, svm_scores, tree_path, tree_scores
from tcmsd.models.prediction import Evidence
from tcmsd.records.record import Record
from tcmsd.store import WEIGHTS


class _NgramBaseline(SyndromeModel):
    tfidf: ngrams.Tfidf
    arrays: Arrays

    def _count(self, records: Sequence[Record]) -> sparse.csr_array:
        return ngrams.count([ngrams.input_text(record, self.fields) for record in records])

    def _training_set(self, records: Sequence[Record]) -> tuple[sparse.csr_array, np.ndarray]:
        counts = self._count(records)
        self.tfidf = ngrams.Tfidf.fit(counts)
        return self.tfidf.transform(counts), np.searchsorted(self.labels, [r.syndrome for r in records])

    def save_weights(self, folder: Path) -> None:
        arrays = self.arrays | {"vocabulary": self.tfidf.vocabulary, "idf": self.tfidf.idf}
        save_file(arrays, folder / WEIGHTS)

    def load_weights(self, folder: Path) -> None:
        self.arrays = load_file(folder / WEIGHTS)
        self.tfidf = ngrams.Tfidf(self.arrays.pop("vocabulary"), self.arrays.pop("idf"), sublinear=False)


class Svm(_NgramBaseline):
    method = "svm"

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        self.arrays = fit_svm(*self._training_set(records), self.seed)

    def scores(self, records: Sequence[Record]) -> np.ndarray:
        return svm_scores(self.arrays, self.tfidf.transform(self._count(records)))

    def explain(self, record: Record, labels: Sequence[str]) -> list[list[Evidence]]:
        row = self.tfidf.row(ngrams.input_text(record, self.fields))
        weights = self.arrays["weights"][row.columns][:, [self.labels.index(label) for label in labels]]
        return quote(record.texts(self.fields), row.shares(weights))


class DecisionTree(_NgramBaseline):
    method = "dt"

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        self.arrays = fit_tree(*self._training_set(records), self.seed)

    def scores(self, records: Sequence[Record]) -> np.ndarray:
        return tree_scores(self.arrays, self.tfidf.transform(self._count(records)))

    def explain(self, record: Record, labels: Sequence[str]) -> list[list[Evidence]]:
        """The n-grams that the record's path tested, by how far each step moved the label's share."""
        row = self.tfidf.row(ngrams.input_text(record, self.fields))
        path = tree_path(self.arrays, self.tfidf.transform(self._count([record])).toarray()[0])
        shares = self.arrays["shares"][path][:, [self.labels.index(label) for label in labels]]
        tested = row.columns[:, None] == self.arrays["feature"][path[:-1]]
        weights = tested @ np.diff(shares, axis=0) / row.values[:, None]
        return quote(record.texts(self.fields), row.shares(weights))
