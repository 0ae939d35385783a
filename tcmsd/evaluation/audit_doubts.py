"""The labels most likely to be wrong: those to which a model that has not seen the record gives least."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from tcmsd.metrics import softmax
from tcmsd.models import ngrams
from tcmsd.models.learners import MARGIN_SCALE, one_column_a_label
from tcmsd.notices import progress
from tcmsd.records.groups import content_order
from tcmsd.records.record import TEXT_FIELDS, Record
from tcmsd.records.splitting import deal

_FOLDS = 5
_FOLDS_WHEN_LARGE = 3
# Each fold's model learns from no more, taken evenly from the labels, so large data costs only its scoring.
_MOST_TRAINING_RECORDS = 10_000
_MOST_NGRAMS = 60_000
# A label with few records to learn from scores low even where it is right, so its margin is raised.
_ALLOWANCE = 0.2
_BATCH = 1000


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
    with progress("Cross-validating the labels", count) as advance:
        for fold in range(count):
            held = [index for index in usable if places[index] == fold]
            training = _even_sample([records[index] for index in usable if places[index] != fold])
            if held and len({record.syndrome for record in training}) > 1:
                judge = _Judge(training, column, seed)
                for start in range(0, len(held), _BATCH):
                    batch = held[start : start + _BATCH]
                    for index, row in zip(batch, judge([records[i] for i in batch]), strict=True):
                        record, best = records[index], int(row.argmax())
                        own = record.syndrome, float(row[column[record.syndrome]])
                        doubts.append(
                            Doubt(record.id, parts[index], record.row, *own, labels[best], float(row[best]))
                        )
            advance(1)
    return sorted(doubts, key=lambda doubt: doubt.confidence)


class _Judge:
    """A linear classifier on character n-grams."""

    def __init__(self, records: Sequence[Record], column: dict[str, int], seed: int):
        from sklearn.linear_model import SGDClassifier

        counts, targets = _counts(records), [column[record.syndrome] for record in records]
        self.tfidf = ngrams.Tfidf.fit(counts, sublinear=True, most=_MOST_NGRAMS)
        sgd = SGDClassifier(
            loss="modified_huber",
            alpha=1 / (2 * len(records)),  # the penalty of an SVM with C = 1
            max_iter=int(np.clip(50_000 / len(records), 5, 30)),
            tol=None,
            random_state=seed,
        ).fit(self.tfidf.transform(counts), targets)
        self.trained, self.arrays = sgd.classes_, one_column_a_label(sgd.coef_, sgd.intercept_)
        self.allowances = _ALLOWANCE / (1 + np.bincount(targets, minlength=len(column)))

    def __call__(self, records: Sequence[Record]) -> np.ndarray:
        margins = np.full((len(records), len(self.allowances)), -1.0)
        features = self.tfidf.transform(_counts(records))
        margins[:, self.trained] = features @ self.arrays["weights"] + self.arrays["bias"]
        return softmax(MARGIN_SCALE * (margins + self.allowances))


def _counts(records: Sequence[Record]) -> sparse.csr_array:
    return ngrams.count([ngrams.input_text(record, TEXT_FIELDS) for record in records])


def _even_sample(records: list[Record]) -> list[Record]:
    """Each label's first record, then each label's second, and so on up to the limit."""
    seen: Counter[str] = Counter()

    def turn(record: Record) -> int:
        seen[record.syndrome] += 1
        return seen[record.syndrome]

    return sorted(records, key=turn)[:_MOST_TRAINING_RECORDS]
