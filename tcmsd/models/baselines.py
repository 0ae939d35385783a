"""The TCM-SD paper's statistical baselines: scikit-learn's defaults on character n-gram TF-IDF."""

from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file
from scipy import sparse

from tcmsd.models import ngrams
from tcmsd.models.base import DocModel, Labels
from tcmsd.models.evidence import Quotes, character_rows, quote
from tcmsd.models.learners import Arrays, fit_svm, fit_tree, svm_scores, tree_path, tree_scores
from tcmsd.records.record import Record
from tcmsd.store import WEIGHTS
from tcmsd.text.doc import Doc, joined


class _NgramBaseline(DocModel):
    spreads = True
    tfidf: ngrams.Tfidf
    arrays: Arrays

    def _features(self, docs: Sequence[Doc]) -> sparse.csr_array:
        return self.tfidf.transform(ngrams.count([joined(doc.texts) for doc in docs]))

    def _training_set(self, records: Sequence[Record]) -> tuple[sparse.csr_array, np.ndarray]:
        counts = ngrams.count([joined(self.read(record).texts) for record in records])
        self.tfidf = ngrams.Tfidf.fit(counts)
        return self.tfidf.transform(counts), np.searchsorted(self.labels, [r.syndrome for r in records])

    def explain_docs(self, docs: Sequence[Doc], labels: Labels) -> list[Quotes]:
        rows = (self.tfidf.row(joined(doc.texts)) for doc in docs)
        shares = [
            row.shares(self._ngram_weights(row, [self.columns[name] for name in names]))
            for row, names in zip(rows, labels, strict=True)
        ]
        return quote(docs, [()] * len(docs), shares=character_rows(shares, docs))

    @abstractmethod
    def _ngram_weights(self, row: ngrams.Row, columns: list[int]) -> np.ndarray:
        """What each of a record's n-grams is worth to the labels in these columns."""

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

    def score_docs(self, docs: Sequence[Doc]) -> np.ndarray:
        return svm_scores(self.arrays, self._features(docs))

    def _ngram_weights(self, row: ngrams.Row, columns: list[int]) -> np.ndarray:
        return self.arrays["weights"][row.columns][:, columns]


class DecisionTree(_NgramBaseline):
    method = "dt"

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        self.arrays = fit_tree(*self._training_set(records), self.seed)

    def score_docs(self, docs: Sequence[Doc]) -> np.ndarray:
        return tree_scores(self.arrays, self._features(docs))

    def _ngram_weights(self, row: ngrams.Row, columns: list[int]) -> np.ndarray:
        """The n-grams that the record's path tested, by how far each step moved the label's share."""
        features = np.zeros(len(self.tfidf.idf), np.float32)
        features[row.columns] = row.values
        path = tree_path(self.arrays, features)
        tested = row.columns[:, None] == self.arrays["feature"][path[:-1]]
        return tested @ np.diff(self.arrays["shares"][path][:, columns], axis=0) / row.values[:, None]
