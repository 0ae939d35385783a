"""The planner asks what best separates the diagnoses, where Diaformer asks what the patient probably has.

Its beliefs are naive Bayes over the answers, tempered because symptoms are not independent. They choose the
questions. The diagnosis is their geometric mean with a regression trained on partial dialogues, which
learns what symptoms say together, where naive Bayes counts them twice.
"""

import itertools
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from safetensors.numpy import load_file, save_file
from scipy import sparse

from tcmsd.inquiry.base import MAX_TURNS, Inquirer
from tcmsd.inquiry.cases.case import Case, validation_splits
from tcmsd.inquiry.dialogues import STOP, UNASKED, Answer, Dialogues, one_hot
from tcmsd.inquiry.information import expected_information
from tcmsd.inquiry.patients import Patients
from tcmsd.language import tr
from tcmsd.metrics import softmax
from tcmsd.notices import rare_labels_allowed
from tcmsd.store import WEIGHTS

ANSWERS = np.array([Answer.YES, Answer.NO, Answer.UNLISTED, Answer.UNKNOWN])
MIN_INFORMATION = 1e-4  # bits

# What validation chooses from.
SMOOTHINGS = (0.3, 1.0, 3.0, 10.0, 30.0)  # imagined cases that pull a diagnosis's rates to the overall ones
POOLINGS = (0.1, 0.5, 1.0)  # how far a volunteered symptom and a confirmed one count as the same thing
TEMPERATURES = (1.0, 1.2, 1.5, 2.0, 3.0, 5.0)

# The regression learns from the planner's own dialogues, each cut short at random so many times.
CUTS, ENOUGH_ROWS = 4, 20_000  # fewer cuts where they would make more rows than this
FEWEST_TURNS = 3
INVERSE_PENALTY = 0.3  # C, for one cut


class Planner(Inquirer):
    method = "planner"
    default_settings: ClassVar[dict[str, Any]] = {"unlisted": "evidence", "confidence": 0.99}
    regression: dict[str, np.ndarray]  # empty in a planner saved without one

    def fit(self, cases: Sequence[Case], dev: Sequence[Case]) -> None:
        self.data["uncertain"] = any(Answer.UNKNOWN in case.implicit.values() for case in cases)
        losses = np.zeros((len(SMOOTHINGS), len(POOLINGS), len(TEMPERATURES)))
        for training, held_out in validation_splits(cases, dev, self.seed):
            counts, patients = self._count(training), Patients(held_out, self)
            # One set of dialogues, held with middling settings, serves to compare all the others.
            self._estimate(counts, smoothing=3.0, pooling=0.5)
            self.temperature = 2.0
            dialogues = patients.question(MAX_TURNS // 2)
            for (i, smoothing), (j, pooling) in itertools.product(enumerate(SMOOTHINGS), enumerate(POOLINGS)):
                self._estimate(counts, smoothing, pooling)
                likelihood = self._log_likelihood(dialogues)
                for k, temperature in enumerate(TEMPERATURES):
                    losses[i, j, k] += patients.log_loss(softmax(self.log_prior + likelihood / temperature))
        best = np.unravel_index(losses.argmin(), losses.shape)
        smoothing, pooling, self.temperature = SMOOTHINGS[best[0]], POOLINGS[best[1]], TEMPERATURES[best[2]]
        self.data["chosen"] = {"smoothing": smoothing, "pooling": pooling, "temperature": self.temperature}
        self._estimate(self._count(cases), smoothing, pooling)
        self.regression = self._regress(Patients(cases, self))

    def evidence(self, answers: np.ndarray) -> np.ndarray:
        """The answers as evidence. "Uncertain" counts too if the training cases record it."""
        uncertain = (answers == Answer.UNKNOWN) & self.data.get("uncertain", False)
        return np.where(uncertain, answers, super().evidence(answers))

    def _count(self, cases: Sequence[Case]) -> np.ndarray:
        """Case counts by (kind, diagnosis, symptom). The kinds are "volunteered" and each of ANSWERS."""
        patients = Patients(cases, self)
        volunteered = patients.recorded.explicit & (patients.answers == Answer.YES)
        kinds = np.where(volunteered, 0, patients.answers)
        counts = np.zeros((len(Answer) + 1, len(self.diagnoses), len(self.symptoms)))
        np.add.at(counts, (kinds, patients.diagnoses[:, None], np.arange(len(self.symptoms))), 1)
        return counts if self.data.get("uncertain") else counts[: Answer.UNKNOWN]

    def _estimate(self, counts: np.ndarray, smoothing: float, pooling: float) -> None:
        overall = counts.sum(axis=1, keepdims=True) + 0.1
        overall /= overall.sum(axis=0)
        shared = counts[:2].sum(axis=0) * overall[:2] / overall[:2].sum(axis=0)
        rates = np.concatenate([(1 - pooling) * counts[:2] + pooling * shared, counts[2:]])
        rates += smoothing * overall
        sizes = counts.sum(axis=0).max(axis=1) + 0.5
        self.log_prior = np.log(sizes / sizes.sum())
        self.volunteering = rates[0] / rates.sum(axis=0)
        # An answer's chance is that of all the replies which are taken to mean it.
        answers = ANSWERS[: len(rates) - 1]
        meanings = self.evidence(answers)
        replies = rates[1:] / rates[1:].sum(axis=0)
        self.chances = np.stack([replies[meanings == answer].sum(axis=0) for answer in answers])

    def features(self, dialogues: Dialogues) -> sparse.csr_array:
        """The regression's input: each symptom's answer, and whether it was volunteered or listed."""
        answers = self.evidence(dialogues.answers)
        yes, no, unlisted, uncertain = (one_hot(answers, [answer]) for answer in Answer)
        volunteered = yes.multiply(dialogues.turns == 0) / 2
        return sparse.hstack([yes, no, unlisted, uncertain, volunteered, yes + no + uncertain], format="csr")

    def _regress(self, patients: Patients) -> dict[str, np.ndarray]:
        """Fit a logistic regression on partial dialogues, and return its `weights` and `bias`."""
        from sklearn.linear_model import LogisticRegression

        dialogues = patients.question(MAX_TURNS)
        cuts = min(CUTS, math.ceil(ENOUGH_ROWS / len(dialogues)))
        random = np.random.default_rng(self.seed)
        limits = random.integers(FEWEST_TURNS, MAX_TURNS + 1, size=(cuts, len(dialogues), 1))
        rows = sparse.vstack([self.features(dialogues.until(limit)) for limit in limits], format="csr")
        # Most features of clinical records never occur, and the optimizer's memory goes by their number.
        used = np.unique(rows.indices)
        weights = np.zeros((rows.shape[1], len(self.diagnoses)), np.float32)
        bias = np.zeros(len(self.diagnoses), np.float32)
        if len(used):
            regression = LogisticRegression(C=INVERSE_PENALTY / cuts, max_iter=200, tol=1e-3)
            with rare_labels_allowed():
                regression.fit(rows[:, used], np.tile(patients.diagnoses, cuts))
            fitted = len(regression.coef_)  # with two diagnoses, only the second has weights
            weights[used, -fitted:], bias[-fitted:] = regression.coef_.T, regression.intercept_
        return {"weights": weights, "bias": bias}

    def _log_likelihood(self, dialogues: Dialogues) -> np.ndarray:
        volunteered = dialogues.explicit & (dialogues.answers == Answer.YES)
        total = np.log1p(-self.volunteering).sum(axis=1)
        total = total + volunteered @ np.log(self.volunteering / (1 - self.volunteering)).T
        replies = self.evidence(dialogues.answers) * ~volunteered
        for answer, chances in zip(ANSWERS, self.chances, strict=False):
            if chances.any():
                total += (replies == answer) @ np.log(chances).T
        return total

    def _logits(self, dialogues: Dialogues) -> np.ndarray:
        return self.log_prior + self._log_likelihood(dialogues) / self.temperature

    def beliefs(self, dialogues: Dialogues) -> np.ndarray:
        return softmax(self._logits(dialogues))

    def diagnose(self, dialogues: Dialogues) -> np.ndarray:
        if not self.regression:
            return self.beliefs(dialogues)
        learned = self.features(dialogues) @ self.regression["weights"]
        return softmax((self._logits(dialogues) + learned + self.regression["bias"]) / 2)

    def ask(self, dialogues: Dialogues) -> np.ndarray:
        beliefs = self.beliefs(dialogues)
        information = expected_information(beliefs.astype(np.float32), self.chances.astype(np.float32))
        information[dialogues.answers != UNASKED] = 0
        sure = beliefs.max(axis=1) >= self.settings["confidence"]
        return np.where(sure | (information.max(axis=1) < MIN_INFORMATION), STOP, information.argmax(axis=1))

    def explain(self, dialogues: Dialogues, symptoms: np.ndarray) -> list[str]:
        """The diagnoses that a yes would raise most and lower most, with the symptom's rate in each."""
        beliefs = self.beliefs(dialogues)
        yes = self.chances[0][:, symptoms].T
        shift = beliefs * (yes - (beliefs * yes).sum(axis=1, keepdims=True))
        return [
            tr(
                "separates {diagnoses} ({rate:.0%} say yes) from {rival} ({rival_rate:.0%})",
                diagnoses=self.diagnoses[raised],
                rate=rates[raised],
                rival=self.diagnoses[lowered],
                rival_rate=rates[lowered],
            )
            for rates, raised, lowered in zip(yes, shift.argmax(axis=1), shift.argmin(axis=1), strict=True)
        ]

    def save_weights(self, folder: Path) -> None:
        arrays = {"log_prior": self.log_prior, "volunteering": self.volunteering, "chances": self.chances}
        save_file(arrays | self.regression | {"temperature": np.array([self.temperature])}, folder / WEIGHTS)

    def load_weights(self, folder: Path) -> None:
        arrays = load_file(folder / WEIGHTS)
        self.log_prior, self.volunteering = arrays["log_prior"], arrays["volunteering"]
        self.chances, self.temperature = arrays["chances"], float(arrays["temperature"][0])
        self.regression = {name: arrays[name] for name in ("weights", "bias") if name in arrays}


class RandomQuestions(Planner):
    """The planner's beliefs with questions drawn at random, which shows what choosing them is worth."""

    method = "random"
    default_settings: ClassVar[dict[str, Any]] = {"unlisted": "evidence"}

    def ask(self, dialogues: Dialogues) -> np.ndarray:
        # A hash of the dialogue stands in for a generator, whose draws would depend on the other patients.
        salts = np.random.default_rng(self.seed).integers(1, 2**63, (2, len(self.symptoms)), np.uint64) | 1
        draws = (dialogues.answers.astype(np.uint64) @ salts[0] + 1)[:, None] * salts[1]
        return np.where(dialogues.answers == UNASKED, draws | 1, 0).argmax(axis=1)

    def explain(self, dialogues: Dialogues, symptoms: np.ndarray) -> list[str]:
        return [tr("drawn at random")] * len(dialogues)
