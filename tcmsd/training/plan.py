"""The learning rate and batch of each step. Both depend only on its number, so a run can resume."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np


@dataclass(frozen=True, kw_only=True)
class Plan:
    """The settings of a training run, which uses AdamW with a linear warm-up and then a linear decay."""

    steps: int
    learning_rate: float
    micro_batch_size: int  # examples in memory at once; a larger batch accumulates gradients
    rates: Mapping[str, float] = field(default_factory=dict)  # own peak rates, by the start of a name
    warmup: float = 0.1  # a share of the steps
    weight_decay: float = 0.01
    betas: tuple[float, float] = (0.9, 0.999)
    epsilon: float = 1e-8
    max_gradient_norm: float | None = 1.0
    evaluate_every: int | None = None  # in steps; the last step is always evaluated
    keep_best: bool = True  # end with the weights that scored best, rather than the last
    seed: int = 0

    def peak_rate(self, parameter: str) -> float:
        matches = [prefix for prefix in self.rates if parameter.startswith(prefix)]
        return self.rates[max(matches, key=len)] if matches else self.learning_rate

    def rate_factor(self, step: int) -> float:
        """The share of the peak rate at this step, counted from 0. It is never zero."""
        warmup_steps = int(self.warmup * self.steps)
        return min((step + 1) / (warmup_steps + 1), (self.steps - step) / (self.steps - warmup_steps))

    def evaluates_after(self, steps_done: int) -> bool:
        return steps_done == self.steps or steps_done % (self.evaluate_every or self.steps) == 0


def shuffled(count: int, batch_size: int, seed: int) -> Callable[[int], list[tuple[int, int]]]:
    """A function from a step to its full batch of (epoch, index) pairs. An epoch has every index once."""

    @lru_cache(maxsize=2)
    def order(epoch: int) -> np.ndarray:
        return np.random.default_rng([seed, epoch]).permutation(count)

    def batch(step: int) -> list[tuple[int, int]]:
        places = (divmod(place, count) for place in range(step * batch_size, (step + 1) * batch_size))
        return [(epoch, int(order(epoch)[place])) for epoch, place in places]

    return batch
