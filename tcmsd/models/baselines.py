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


class _NgramBaseline(SyndromeModel):
    tfidf: ngrams.Tfidf
    arrays: Arrays

    def _count(self, records: Sequence[Record]) -> sparse.csr_array:
        return ngrams.count([ngrams.input_text(record, self.fields) for record in records])

    def _training_set(self, records: Sequence[Record]) -> tuple[sparse.csr_array, np.ndarray]:
        counts = self._count(records)
        self.tfidf = ngrams.Tfidf.fit(counts)
        return self.tfidf.transform(counts), np.searchsorted(self.labels, [r.syndrome for r in records])

    def _quote(self, record: Record, weights: np.ndarray, columns: Sequence[int]) -> list[list[Evidence]]:
        shares = self.tfidf.shares(
            ngrams.input_text(record, self.fields), lambda rows: weights[rows][:, columns]
        )
        return quote(record.texts(self.fields), shares)

    def save_weights(self, folder: Path) -> None:
        arrays = self.arrays | {"vocabulary": self.tfidf.vocabulary, "idf": self.tfidf.idf}
        save_file(arrays, folder / "weights.safetensors")

    def load_weights(self, folder: Path) -> None:
        self.arrays = load_file(folder / "weights.safetensors")
        self.tfidf = ngrams.Tfidf(self.arrays.pop("vocabulary"), self.arrays.pop("idf"), sublinear=False)


class Svm(_NgramBaseline):
    method = "svm"

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        self.arrays = fit_svm(*self._training_set(records), self.seed)

    def scores(self, records: Sequence[Record]) -> np.ndarray:
        return svm_scores(self.arrays, self.tfidf.transform(self._count(records)))

    def explain(self, record: Record, labels: Sequence[str]) -> list[list[Evidence]]:
        return self._quote(record, self.arrays["weights"], [self.labels.index(label) for label in labels])


class DecisionTree(_NgramBaseline):
    method = "dt"

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        self.arrays = fit_tree(*self._training_set(records), self.seed)

    def scores(self, records: Sequence[Record]) -> np.ndarray:
        return tree_scores(self.arrays, self.tfidf.transform(self._count(records)))

    def explain(self, record: Record, labels: Sequence[str]) -> list[list[Evidence]]:
        """The n-grams that the record's path tested, by how far each step moved the label's share."""
        features = self.tfidf.transform(self._count([record])).toarray()[0]
        path = tree_path(self.arrays, features)
        shares = self.arrays["shares"][path][:, [self.labels.index(label) for label in labels]]
        weights = np.zeros((len(features), len(labels)), dtype=np.float32)
        for tested, moved in zip(self.arrays["feature"][path], np.diff(shares, axis=0), strict=False):
            if features[tested] > 0:
                weights[tested] += moved / features[tested]
        return self._quote(record, weights, range(len(labels)))
