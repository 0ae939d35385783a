"""The classifier of `hybrid`: one label against the rest, on n-grams, findings and elements."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from tcmsd.models import ngrams
from tcmsd.models.learners import Arrays, one_column_a_label
from tcmsd.notices import rare_labels_allowed

MOST_NGRAMS = 180_000
SECONDARY = 0.5  # what a record counts for under one of its secondary labels


@dataclass(frozen=True)
class Inputs:
    """Records as numbers, before anything is learned from them."""

    counts: sparse.csr_array  # of n-grams
    knowledge: sparse.csr_array  # the findings, then the elements

    def __getitem__(self, rows: np.ndarray) -> "Inputs":
        return Inputs(self.counts[rows], self.knowledge[rows])


@dataclass(frozen=True)
class Classifier:
    tfidf: ngrams.Tfidf
    arrays: Arrays  # weights and bias, and `trained`: the columns of the labels that had records

    @classmethod
    def fit(
        cls, inputs: Inputs, targets: np.ndarray, secondary: list[list[int]], groups: np.ndarray, seed: int
    ) -> "Classifier":
        """Fit a classifier. `secondary` has each record's other labels, and `groups` its patient group."""
        from sklearn.linear_model import SGDClassifier

        tfidf = ngrams.Tfidf.fit(inputs.counts, sublinear=True, most=MOST_NGRAMS, groups=groups)
        features = cls(tfidf, {}).features(inputs)
        shares = np.ones(len(targets))
        if again := [(row, label) for row, labels in enumerate(secondary) for label in labels]:
            rows, labels = np.array(again).T
            features, targets = (
                sparse.vstack([features, features[rows]], format="csr"),
                np.append(targets, labels),
            )
            shares = np.append(shares, np.full(len(rows), SECONDARY))
        trained, sizes = np.unique(targets, return_counts=True)
        sgd = SGDClassifier(
            loss="modified_huber",
            alpha=1 / (2 * len(targets)),  # the penalty of an SVM with C = 1
            max_iter=int(np.clip(200_000 / len(targets), 6, 15)),
            tol=None,
            n_jobs=-1 if len(targets) > 1000 else None,
            random_state=seed,
        )
        weights = shares * (sizes.mean() / sizes[np.searchsorted(trained, targets)]) ** 0.25
        with rare_labels_allowed():
            sgd.fit(features, targets, sample_weight=weights)
        return cls(tfidf, one_column_a_label(sgd.coef_, sgd.intercept_) | {"trained": trained})

    def features(self, inputs: Inputs) -> sparse.csr_array:
        return sparse.hstack([self.tfidf.transform(inputs.counts), inputs.knowledge], format="csr")

    def margins(self, inputs: Inputs) -> np.ndarray:
        """Each trained label's margin: about 2 for a record's own label, and about 0 for the others."""
        return self.features(inputs) @ self.arrays["weights"] + self.arrays["bias"] + 1

    def familiarity(self, inputs: Inputs) -> np.ndarray:
        """The share of each record's different n-grams that training has seen."""
        counts = inputs.counts
        seen = np.append(0, np.cumsum(self.tfidf.columns(counts.indices) >= 0))[counts.indptr]
        return np.diff(seen) / np.maximum(np.diff(counts.indptr), 1)
