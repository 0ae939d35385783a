"""Scores of ranked labels, with their bootstrap intervals. Macro means over the labels in the gold."""

from collections.abc import Iterator, Sequence, Set

import numpy as np

METRICS = ("accuracy", "macro_f1", "macro_precision", "macro_recall", "top5", "macro_top5")
RESAMPLES = 1000
TRUSTED_ACCURACY = 0.9
FEWEST_TRUSTED = 10  # records; a threshold that fewer reach is luck


def top_columns(probabilities: np.ndarray, count: int) -> np.ndarray:
    """Each row's best columns, best first. Ties keep the labels' order."""
    if count >= probabilities.shape[1]:
        return np.argsort(-probabilities, axis=1, kind="stable")
    least = np.partition(probabilities, -count, axis=1)[:, -count, None]
    rows, columns = np.nonzero(probabilities >= least)
    order = np.lexsort((-probabilities[rows, columns], rows))
    return columns[order][np.searchsorted(rows, np.arange(len(probabilities)))[:, None] + np.arange(count)]


def softmax(logits: np.ndarray) -> np.ndarray:
    # Not scipy's: importing it would add a third to the time of one prediction.
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True), dtype=np.float64)
    return powers / powers.sum(axis=-1, keepdims=True)


def quick_softmax(logits: np.ndarray) -> np.ndarray:
    """Softmax in single precision, with a floor on the logits, since arithmetic on tiny numbers is slow."""
    powers = np.subtract(logits, logits.max(axis=-1, keepdims=True), dtype=np.float32)
    np.exp(np.maximum(powers, -40, out=powers), out=powers)
    return powers / powers.sum(axis=-1, keepdims=True)


class Tally:
    """Which records were answered rightly, in a form that is quick to score again under resampling."""

    def __init__(self, gold: Sequence[str], ranked: Sequence[Sequence[str]]):
        self.labels = sorted(set(gold))
        number = {label: index for index, label in enumerate(self.labels)}
        self.gold = np.array([number[label] for label in gold])
        # Answers that are not in the gold share one last number.
        self.first = np.array([number.get(row[0], len(number)) if row else len(number) for row in ranked])
        self.right = self.gold == self.first
        self.in_top5 = np.array([label in row[:5] for label, row in zip(gold, ranked, strict=True)])

    def by_label(self, weights: np.ndarray | None = None) -> dict[str, np.ndarray]:
        times = np.ones(len(self.gold)) if weights is None else weights

        def count(labels: np.ndarray, chosen: np.ndarray | bool = True) -> np.ndarray:
            return np.bincount(labels, times * chosen, len(self.labels) + 1)[:-1]

        records, answered, right = count(self.gold), count(self.first), count(self.gold, self.right)
        return {
            "records": records,
            "precision": right / np.maximum(answered, 1),
            "recall": right / np.maximum(records, 1),
            "f1": 2 * right / np.maximum(records + answered, 1),
            "top5": count(self.gold, self.in_top5) / np.maximum(records, 1),
        }

    def score(self, weights: np.ndarray | None = None) -> dict[str, float]:
        labels = self.by_label(weights)
        in_gold = labels["records"] > 0
        return {
            "accuracy": float(np.average(self.right, weights=weights)),
            "macro_f1": float(labels["f1"][in_gold].mean()),
            "macro_precision": float(labels["precision"][in_gold].mean()),
            "macro_recall": float(labels["recall"][in_gold].mean()),
            "top5": float(np.average(self.in_top5, weights=weights)),
            "macro_top5": float(labels["top5"][in_gold].mean()),
        }


def set_scores(gold: Sequence[Set[str]], answers: Sequence[Set[str]]) -> dict[str, float]:
    """Precision, recall and F1 of each record's set of answers, pooled over the records."""
    right = sum(len(wanted & given) for wanted, given in zip(gold, answers, strict=True))
    wanted, given = sum(map(len, gold)), sum(map(len, answers))
    return {
        "precision": right / max(given, 1),
        "recall": right / max(wanted, 1),
        "f1": 2 * right / max(wanted + given, 1),
    }


class TrustCurve:
    """Coverage and accuracy when answering only above a threshold of confidence, in steps of 0.001.

    A record with a negative confidence is never answered.
    """

    def __init__(self, confidence: np.ndarray, right: np.ndarray, weights: np.ndarray):
        self.thresholds = np.arange(1001) / 1000
        steps = np.searchsorted(self.thresholds, confidence, side="right")

        def reaching(amounts: np.ndarray | None) -> np.ndarray:
            return np.bincount(steps, amounts, len(self.thresholds) + 1)[:0:-1].cumsum()[::-1]

        self.records = reaching(None)
        self.answered = reaching(weights) / weights.sum()
        self.accuracy = reaching(weights * right) / np.maximum(reaching(weights), 1e-300)

    def threshold(self) -> float | None:
        """The lowest threshold that reaches the trusted accuracy on enough records."""
        reaches = (self.accuracy >= TRUSTED_ACCURACY - 1e-9) & (self.records >= FEWEST_TRUSTED)
        return float(self.thresholds[reaches.argmax()]) if reaches.any() else None

    def at(self, threshold: float) -> tuple[float, float | None]:
        """The share of records answered, and their accuracy if there are any."""
        step = np.searchsorted(self.thresholds, threshold)
        return float(self.answered[step]), float(self.accuracy[step]) if self.records[step] else None


def resamples(groups: Sequence[int]) -> Iterator[np.ndarray]:
    """Bootstrap samples of whole groups, as the number of times that each record was drawn."""
    names, members = np.unique(groups, return_inverse=True)
    random = np.random.default_rng(0)
    for _ in range(RESAMPLES):
        yield np.bincount(random.integers(len(names), size=len(names)), minlength=len(names))[members]


def interval(estimate: float, resampled: Sequence[float] | np.ndarray) -> tuple[float, float]:
    """A 95% interval, shifted onto the estimate because resamples lose rare labels and so score higher."""
    low, high = np.quantile(resampled, [0.025, 0.975]) + estimate - np.mean(resampled)
    return float(low), float(high)


def bootstrap_interval(values: Sequence[float] | np.ndarray) -> tuple[float, float]:
    """A 95% interval for the mean."""
    means = [np.average(values, weights=times) for times in resamples(range(len(values)))]
    low, high = np.quantile(means, [0.025, 0.975])
    return float(low), float(high)


def calibration_bins(confidence: np.ndarray, right: np.ndarray) -> list[tuple[int, float, float]]:
    """Records, mean confidence and accuracy in each tenth of the confidence that holds any."""
    tenth = np.minimum((confidence * 10).astype(int), 9)
    chosen = [tenth == index for index in np.unique(tenth)]
    return [(int(rows.sum()), float(confidence[rows].mean()), float(right[rows].mean())) for rows in chosen]


def calibration_error(confidence: np.ndarray, right: np.ndarray) -> float:
    bins = calibration_bins(confidence, right)
    return sum(records * abs(stated - actual) for records, stated, actual in bins) / len(right)
