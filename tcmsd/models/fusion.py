"""How far to trust the classifier and how far the knowledge, for each label: a conditional logit.

A label's logit is a weighted sum of a few signals. The weights are shared by all labels and fitted on
held-out records, which is what calibrates the probabilities. Some held-out records have a label that training
lacked, so the same fit learns how likely an unseen label is.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tcmsd.metrics import softmax

# Each signal's weight where held-out records are too few to say otherwise.
DEFAULTS = {
    "margin": 3.0,
    "margin if rare": 4.0,
    "margins of kin": 1.0,
    "knowledge": 0.2,
    "knowledge if rare": 0.6,
    "knowledge of kin": 0.3,
    "log count": 0.3,
    "commonness if rare": 0.2,
    "unseen": -1.0,
    "not in the knowledge": 0.0,
}
PULL_TO_DEFAULTS = 0.5


class Signals(NamedTuple):
    """The classifier's and the knowledge's scores that are fused, with a row for each record."""

    margins: np.ndarray  # the classifier's, for the trained labels
    fits: np.ndarray  # how well each label's own pictures account for the findings
    lifts: np.ndarray  # and how well the pictures like it do, for the labels that have records


@dataclass(frozen=True)
class LabelFacts:
    """What is known of each label before a record is read."""

    counts: np.ndarray  # training records
    known: np.ndarray  # whether the knowledge base has it
    commonness: np.ndarray
    kinship: np.ndarray  # labels by labels

    @cached_property
    def rarity(self) -> np.ndarray:
        return 1 / np.sqrt(1 + self.counts)

    @cached_property
    def kin(self) -> np.ndarray:
        """Turns the trained labels' margins into each label's mean margin among its trained kin."""
        trained = self.kinship[:, self.counts > 0]
        return (trained / np.maximum(trained.sum(axis=1, keepdims=True), 0.05)).T * self.rarity


@dataclass(frozen=True)
class Blend:
    """The fusion for one set of labels, in the form that is saved."""

    mix: np.ndarray  # of the classifier's margins: trained labels by labels
    fit_scale: np.ndarray  # each label's weight for `Signals.fits`
    lift_scale: np.ndarray  # and for `Signals.lifts`
    prior: np.ndarray

    @classmethod
    def of(cls, facts: LabelFacts, weights: np.ndarray) -> "Blend":
        weight, rarity, trained = dict(zip(DEFAULTS, weights, strict=True)), facts.rarity, facts.counts > 0
        mix = weight["margins of kin"] * facts.kin
        mix[np.arange(len(mix)), trained] += weight["margin"] + weight["margin if rare"] * rarity[trained]
        fit_scale = weight["knowledge"] + weight["knowledge if rare"] * rarity
        prior = (
            weight["log count"] * np.log1p(facts.counts)
            + weight["commonness if rare"] * facts.commonness * rarity
            + weight["unseen"] * ~trained
            + weight["not in the knowledge"] * ~facts.known
        )
        arrays = mix, fit_scale, weight["knowledge of kin"] * trained, prior
        return cls(*(np.ascontiguousarray(array, dtype=np.float32) for array in arrays))

    def logits(self, signals: Signals) -> np.ndarray:
        # A margin is high where training had a near copy of the record, which proves less than it seems.
        logits = np.tanh(signals.margins) @ self.mix + signals.fits * self.fit_scale + self.prior
        seen = signals.lifts.shape[1]
        logits[:, :seen] += signals.lifts * self.lift_scale[:seen]
        return logits

    def slopes(self, margins: np.ndarray, columns: Sequence[int]) -> np.ndarray:
        """What a unit of each trained label's margin is worth to the chosen labels, in one record."""
        sizes = np.maximum(np.abs(margins), 1e-6)
        return (self.mix[:, columns] * (np.tanh(sizes) / sizes)[:, None]).astype(np.float32)


@dataclass(frozen=True)
class HeldOut:
    """Records that a classifier did not see, and the facts of the labels as that classifier had them."""

    facts: LabelFacts
    signals: Signals
    gold: np.ndarray

    def design(self) -> np.ndarray:
        """The design array, by (weight, record, label). Each slice is the logits under that weight alone."""
        alone = [Blend.of(self.facts, weights) for weights in np.eye(len(DEFAULTS))]
        return np.stack([blend.logits(self.signals) for blend in alone], dtype=np.float32)


def fit_weights(held_out: Sequence[HeldOut]) -> np.ndarray:
    """The weights that make the right labels likeliest."""
    from scipy.optimize import minimize

    defaults = np.array(list(DEFAULTS.values()))
    parts = [(part.design(), part.gold) for part in held_out]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        total = PULL_TO_DEFAULTS * np.sum((weights - defaults) ** 2)
        gradient = 2 * PULL_TO_DEFAULTS * (weights - defaults)
        for design, gold in parts:
            flat, rows = design.reshape(len(weights), -1), np.arange(len(gold))
            errors = softmax((weights.astype(np.float32) @ flat).reshape(design.shape[1:]))
            total -= np.log(errors[rows, gold] + 1e-300).sum()
            errors[rows, gold] -= 1
            gradient += flat @ errors.ravel().astype(np.float32)
        return total, gradient

    # Neither the classifier nor the knowledge may count backwards, or the evidence would read the wrong way.
    bounds = [(0, None) if name.startswith(("margin", "knowledge")) else (None, None) for name in DEFAULTS]
    return minimize(loss, defaults, jac=True, method="L-BFGS-B", bounds=bounds, tol=1e-5).x
