"""A logistic regression trained on an inquirer's own dialogues, cut short at random.

Naive Bayes counts two symptoms that go together twice. This learns what they say together.
"""

import math

import numpy as np
from scipy import sparse

from tcmsd.inquiry.base import MAX_TURNS, Inquirer
from tcmsd.inquiry.dialogues import Answer, Dialogues
from tcmsd.inquiry.patients import Patients
from tcmsd.notices import rare_labels_allowed

CUTS = 4  # of each dialogue; fewer where that would make over ENOUGH_ROWS
ENOUGH_ROWS = 20000
FEWEST_TURNS = 3
INVERSE_PENALTY = 0.3  # C, for one cut
ITERATIONS = 200


def features(inquirer: Inquirer, dialogues: Dialogues) -> sparse.csr_array:
    """For each symptom: each answer, whether it was volunteered, and whether the case lists it at all."""
    answers = inquirer.evidence(dialogues.answers)
    yes, no, unlisted, uncertain = (sparse.csr_array(answers == answer, dtype=float) for answer in Answer)
    volunteered = yes.multiply(dialogues.turns == 0) / 2
    return sparse.hstack([yes, no, unlisted, uncertain, volunteered, yes + no + uncertain], format="csr")


def train(patients: Patients) -> dict[str, np.ndarray]:
    """The `weights` of the features and the `bias`, with a column for each diagnosis."""
    from sklearn.linear_model import LogisticRegression

    inquirer, dialogues = patients.inquirer, patients.question(MAX_TURNS)
    cuts = min(CUTS, math.ceil(ENOUGH_ROWS / len(dialogues)))
    random = np.random.default_rng(inquirer.seed)
    limits = random.integers(FEWEST_TURNS, MAX_TURNS + 1, size=(cuts, len(dialogues), 1))
    rows = sparse.vstack([features(inquirer, dialogues.until(limit)) for limit in limits], format="csr")
    # Most features of clinical records never occur, and the optimizer's memory goes by their number.
    used = np.unique(rows.indices)
    weights = np.zeros((rows.shape[1], len(inquirer.diagnoses)), np.float32)
    bias = np.zeros(len(inquirer.diagnoses), np.float32)
    if len(used):
        regression = LogisticRegression(C=INVERSE_PENALTY / cuts, max_iter=ITERATIONS, tol=1e-3)
        with rare_labels_allowed():
            regression.fit(rows[:, used], np.tile(patients.diagnoses, cuts))
        fitted = len(regression.coef_)  # with two diagnoses, only the second has weights
        weights[used, -fitted:], bias[-fitted:] = regression.coef_.T, regression.intercept_
    return {"weights": weights, "bias": bias}
