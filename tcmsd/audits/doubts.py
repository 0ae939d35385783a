"""The labels most likely to be wrong: those with the lowest probability under cross-validation."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from tcmsd.datasets.groups import content_order
from tcmsd.datasets.splitting import deal
from tcmsd.metrics import softmax
from tcmsd.models import ngrams
from tcmsd.notices import tracked
from tcmsd.parallel import batches
from tcmsd.records.record import Record
from tcmsd.text.sections import fold_field

_FOLDS = 5
_FOLDS_WHEN_LARGE = 3
# A cap on each fold's training records, taken evenly from the labels, so that large data stays quick.
_MOST_TRAINING_RECORDS = 10_000
_MOST_NGRAMS = 30_000
# A label with few records to learn from scores low even where it is right, so its score is raised.
_RARE_LABEL_BONUS = 0.1
_SHARPNESS = 8
_PENALTY = 0.5
_STEPS = 15


@dataclass(frozen=True)
class Doubt:
    id: str
    part: str
    row: int
    syndrome: str
    confidence: float  # the probability of the record's own label
    likeliest: str
    probability: float


def doubt_labels(
    records: Sequence[Record], parts: Sequence[str], groups: Sequence[int], seed: int
) -> list[Doubt]:
    """Every labelled record with text, the most doubted first, if there are enough to cross-validate."""
    usable = [i for i in content_order(records) if records[i].syndrome and records[i].texts()]
    labels = sorted({records[index].syndrome for index in usable})
    column = {label: position for position, label in enumerate(labels)}
    count = _FOLDS if len(usable) <= _MOST_TRAINING_RECORDS else _FOLDS_WHEN_LARGE
    places = deal(records, groups, usable, [1 / count] * count, seed)

    doubts = []
    for fold in tracked("Cross-validating the labels", range(count)):
        held = [index for index in usable if places[index] == fold]
        training = _even_sample([records[index] for index in usable if places[index] != fold])
        if held and len({record.syndrome for record in training}) > 1:
            probabilities = _fit_classifier(training, column)
            for batch in batches(held):
                for index, row in zip(batch, probabilities([records[i] for i in batch]), strict=True):
                    record, best = records[index], int(row.argmax())
                    own = record.syndrome, float(row[column[record.syndrome]])
                    likeliest = labels[best], float(row[best])
                    doubts.append(Doubt(record.id, parts[index], record.row, *own, *likeliest))
    return sorted(doubts, key=lambda doubt: doubt.confidence)


def _fit_classifier(records: list[Record], column: dict[str, int]) -> Callable[[list[Record]], np.ndarray]:
    """Ridge regression from character n-grams to 1 for the record's label, and 0 for the others."""
    counts = _counts(records)
    targets = np.zeros((len(records), len(column)), np.float32)
    targets[range(len(records)), [column[record.syndrome] for record in records]] = 1
    tfidf = ngrams.Tfidf.fit(counts, sublinear=True, most=_MOST_NGRAMS)
    weights = _ridge(tfidf.transform(counts), targets)
    bonuses = _RARE_LABEL_BONUS / (1 + targets.sum(axis=0))
    return lambda others: softmax(_SHARPNESS * (tfidf.transform(_counts(others)) @ weights + bonuses))


def _ridge(features: sparse.csr_array, targets: np.ndarray) -> np.ndarray:
    """Ridge weights for all labels at once, by conjugate gradients on the dual; scikit-learn would loop."""
    solution, residual, direction = np.zeros_like(targets), targets.copy(), targets.copy()
    error = (residual**2).sum(axis=0)
    for _ in range(_STEPS):
        product = features @ (features.T @ direction) + _PENALTY * direction
        step = error / np.maximum((direction * product).sum(axis=0), 1e-30)
        solution += step * direction
        residual -= step * product
        before, error = error, (residual**2).sum(axis=0)
        direction = residual + error / np.maximum(before, 1e-30) * direction
    return features.T @ solution


def _counts(records: Sequence[Record]) -> sparse.csr_array:
    return ngrams.count(
        ["\n".join(fold_field(text).folded for text in record.texts().values()) for record in records]
    )


def _even_sample(records: list[Record]) -> list[Record]:
    """A sample that is even over the labels: each one's first record, then its second, up to the limit."""
    seen: Counter[str] = Counter()

    def turn(record: Record) -> int:
        seen[record.syndrome] += 1
        return seen[record.syndrome]

    return sorted(records, key=turn)[:_MOST_TRAINING_RECORDS]
