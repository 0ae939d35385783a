import numpy as np
import pytest
from sklearn.metrics import precision_recall_fscore_support

from tcmsd import metrics


def test_macro_scores_are_scikit_learns_over_the_labels_in_the_gold():
    random = np.random.default_rng(0)
    labels = list("abcdefgh")
    gold = random.choice(labels[:6], 200).tolist()
    probabilities = random.random((200, 8))
    answers = [labels[column] for column in probabilities.argmax(axis=1)]
    precision, recall, f1, _ = precision_recall_fscore_support(
        gold, answers, labels=labels[:6], average="macro"
    )

    ranked = [[labels[column] for column in row] for row in metrics.top_columns(probabilities, 5)]
    scores = metrics.Tally(gold, ranked).score()

    assert scores["accuracy"] == np.mean(np.array(gold) == answers)
    assert [scores[f"macro_{name}"] for name in ("precision", "recall", "f1")] == pytest.approx(
        [precision, recall, f1]
    )


def test_top5_counts_five_places_and_macro_top5_weighs_labels_equally():
    ranked = [list("abcdef")] * 4
    scores = metrics.Tally(["a", "a", "e", "f"], ranked).score()
    assert scores["top5"] == 0.75
    assert scores["macro_top5"] == pytest.approx(2 / 3)


def test_a_record_with_no_answer_is_wrong():
    assert metrics.Tally(["a", "b"], [["a"], []]).score()["accuracy"] == 0.5


def test_the_interval_of_a_mean_is_the_binomial_one():
    low, high = metrics.bootstrap_interval([1] * 200 + [0] * 200)
    assert (low, high) == pytest.approx((0.451, 0.549), abs=0.01)


def test_a_group_is_resampled_whole():
    assert all(times[0] == times[1] for times in metrics.resamples([7, 7, 3, 9]))


def test_calibration_error_is_the_weighted_gap():
    confidence, right = np.array([0.95, 0.95, 0.25, 0.25]), np.array([True, False, False, False])
    assert metrics.calibration_error(confidence, right) == pytest.approx((0.45 + 0.25) / 2)


def test_the_threshold_is_the_lowest_that_reaches_the_accuracy_on_enough_records():
    confidence, right = np.array([0.8] * 10 + [0.5] * 5 + [-1]), np.array([True] * 11 + [False] * 5)
    curve = metrics.TrustCurve(confidence, right, np.ones(16))
    assert curve.threshold() == 0.501
    assert [curve.at(value) for value in (0.5, 0.8, 0.9)] == [(15 / 16, 11 / 15), (10 / 16, 1), (0, None)]
    assert metrics.TrustCurve(confidence[1:], right[1:], np.ones(15)).threshold() is None
