"""The TCM-SD paper's statistical baselines: scikit-learn's defaults on character n-gram TF-IDF."""

from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file
from scipy import sparse

from tcmsd.models import ngrams
from tcmsd.models.doc_model import DocModel
from tcmsd.models.evidence import Labels, Quotes, character_rows, quote
from tcmsd.models.learners import Arrays, fit_svm, fit_tree, svm_scores, tree_path, tree_scores
from tcmsd.records.record import Record
from tcmsd.store import WEIGHTS
from tcmsd.text.doc import Doc, Mention, joined
from tcmsd.text.folding import fold

DENIAL = 0.3  # the length of all denied findings' vector, beside the record's


def _answers(doc: Doc, state: str) -> list[Mention]:
    return [mention for mention in doc.mentions if mention.field == "answer" and mention.state == state]


def _listed(mentions: Sequence[Mention]) -> str:
    return "".join(f",{fold(mention.name)}" for mention in mentions)


def _answered_text(doc: Doc) -> str:
    """The text as if it had been written after the answers: without what they correct, with what they add."""
    return joined(doc.uncorrected_texts()) + _listed(_answers(doc, "present"))


def _by_answer(shares: np.ndarray, mentions: Sequence[Mention]) -> list[np.ndarray]:
    """Each answer's share of the score, summed from the shares of its characters in `_listed`."""
    ends = np.cumsum([len(_listed([mention])) for mention in mentions], dtype=int)
    return [part.sum(axis=0) for part in np.split(shares, ends)[:-1]]


class _NgramBaseline(DocModel):
    spreads = True
    tfidf: ngrams.Tfidf
    arrays: Arrays

    def _features(self, docs: Sequence[Doc]) -> sparse.csr_array:
        return self.tfidf.transform(ngrams.count(list(map(_answered_text, docs))))

    def _training_set(self, records: Sequence[Record]) -> tuple[sparse.csr_array, np.ndarray]:
        counts = ngrams.count([joined(self.read(record).texts) for record in records])
        self.tfidf = ngrams.Tfidf.fit(counts)
        return self.tfidf.transform(counts), np.searchsorted(self.labels, [r.syndrome for r in records])

    def explain_docs(self, docs: Sequence[Doc], labels: Labels) -> list[Quotes]:
        shares, answers, parts = [], [], []
        for doc, names in zip(docs, labels, strict=True):
            columns = [self.columns[name] for name in names]
            row = self.tfidf.row(_answered_text(doc))
            written, added = np.split(row.shares(self._ngram_weights(row, columns)), [len(joined(doc.texts))])
            confirmed, (denied, against) = _answers(doc, "present"), self._denials(doc, columns)
            shares.append(written)
            answers.append([*confirmed, *denied])
            parts += [*_by_answer(added, confirmed), *against]
        return quote(docs, answers, np.array(parts) if parts else None, character_rows(shares, docs))

    def _denials(self, doc: Doc, columns: list[int]) -> tuple[list[Mention], list[np.ndarray]]:
        """The denied answers that count by themselves, and what each is worth to these labels."""
        return [], []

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
        features = self._features(docs)
        if any(denied := [_listed(_answers(doc, "denied")) for doc in docs]):
            features = features - DENIAL * self.tfidf.transform(ngrams.count(denied))
        return svm_scores(self.arrays, features)

    def _denials(self, doc: Doc, columns: list[int]) -> tuple[list[Mention], list[np.ndarray]]:
        if not (denied := _answers(doc, "denied")):
            return [], []
        row = self.tfidf.row(_listed(denied))
        return denied, _by_answer(-DENIAL * row.shares(self._ngram_weights(row, columns)), denied)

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
