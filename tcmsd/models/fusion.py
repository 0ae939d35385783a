"""How far to trust the classifier and how far the knowledge, for each label: a conditional logit.

A label's logit is a weighted sum of a few signals. The weights are shared by all labels and fitted on
held-out records, which is what calibrates the probabilities. Some held-out records have a label that training
lacked, so the same fit learns how likely an unseen label is.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tcmsd.metrics import softmax

# Each signal's weight where held-out records are too few to say otherwise.
DEFAULTS = {
    "margin": 3.0,
    "margin if rare": 4.0,
    "margins of kin": 1.0,
    "knowledge": 0.2,
    "knowledge if rare": 0.5,
    "log count": 0.2,
    "commonness if rare": 0.7,
    "unseen": -1.0,
    "not in the knowledge": 0.0,
}
PULL_TO_DEFAULTS = 0.5


@dataclass(frozen=True)
class LabelFacts:
    """What is known of each label before a record is read."""

    counts: np.ndarray  # training records
    known: np.ndarray  # whether the knowledge base has it
    commonness: np.ndarray
    kinship: np.ndarray  # labels by labels

    @property
    def rarity(self) -> np.ndarray:
        return 1 / np.sqrt(1 + self.counts)

    @property
    def kin(self) -> np.ndarray:
        """Turns margins into each label's mean margin among its trained kin."""
        trained = self.kinship * (self.counts > 0)
        return (trained / np.maximum(trained.sum(axis=1, keepdims=True), 0.05)).T * self.rarity


@dataclass(frozen=True)
class Blend:
    """The fusion for one set of labels, in the form that is saved."""

    mix: np.ndarray  # of the classifier's margins: labels by labels
    lean: np.ndarray  # on the knowledge, for each label
    prior: np.ndarray

    @classmethod
    def of(cls, facts: LabelFacts, weights: np.ndarray) -> "Blend":
        weight, rarity = dict(zip(DEFAULTS, weights, strict=True)), facts.rarity
        mix = (
            np.diag(weight["margin"] + weight["margin if rare"] * rarity)
            + weight["margins of kin"] * facts.kin
        )
        lean = weight["knowledge"] + weight["knowledge if rare"] * rarity
        prior = (
            weight["log count"] * np.log1p(facts.counts)
            + weight["commonness if rare"] * facts.commonness * rarity
            + weight["unseen"] * (facts.counts == 0)
            + weight["not in the knowledge"] * ~facts.known
        )
        return cls(*(np.ascontiguousarray(array, dtype=np.float32) for array in (mix, lean, prior)))

    def logits(self, margins: np.ndarray, fits: np.ndarray) -> np.ndarray:
        # A margin is high where training had a near copy of the record, which proves less than it seems.
        return np.tanh(margins) @ self.mix + fits * self.lean + self.prior

    def slopes(self, margins: np.ndarray, trained: np.ndarray, columns: Sequence[int]) -> np.ndarray:
        """What a unit of each trained label's margin is worth to the chosen labels, in one record."""
        sizes = np.maximum(np.abs(margins), 1e-6)
        return (self.mix[:, columns][trained] * (np.tanh(sizes) / sizes)[:, None]).astype(np.float32)


@dataclass(frozen=True)
class HeldOut:
    """Records that a classifier did not see, and the facts of the labels as that classifier had them."""

    facts: LabelFacts
    margins: np.ndarray
    fits: np.ndarray
    gold: np.ndarray

    def signals(self) -> np.ndarray:
        """Records by labels by signals. The logit is linear, so a signal is the logit under one weight."""
        alone = [Blend.of(self.facts, weights) for weights in np.eye(len(DEFAULTS))]
        return np.stack([blend.logits(self.margins, self.fits) for blend in alone], axis=-1, dtype=np.float64)


def fit_weights(held_out: Sequence[HeldOut]) -> np.ndarray:
    """The weights that make the right labels likeliest."""
    from scipy.optimize import minimize

    defaults = np.array(list(DEFAULTS.values()))
    parts = [(part.signals(), part.gold) for part in held_out]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        total = PULL_TO_DEFAULTS * np.sum((weights - defaults) ** 2)
        gradient = 2 * PULL_TO_DEFAULTS * (weights - defaults)
        for signals, gold in parts:
            flat, rows = signals.reshape(-1, len(weights)), np.arange(len(gold))
            errors = softmax((flat @ weights).reshape(signals.shape[:2]))
            total -= np.log(errors[rows, gold] + 1e-300).sum()
            errors[rows, gold] -= 1
            gradient += errors.ravel() @ flat
        return total, gradient

    # Neither the classifier nor the knowledge may count backwards, or the evidence would read the wrong way.
    bounds = [(0, None) if name.startswith(("margin", "knowledge")) else (None, None) for name in DEFAULTS]
    return minimize(loss, defaults, jac=True, method="L-BFGS-B", bounds=bounds).x
