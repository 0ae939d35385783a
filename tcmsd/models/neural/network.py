"""A body that gives each token a state, under a head that turns the states into logits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from tcmsd.language import marked
from tcmsd.models.neural.heads import Features, Head
from tcmsd.models.neural.passages import Batch, Passage, in_batches
from tcmsd.training import devices

# The head's fit is a logistic regression on vectors of unit length, and this is its C.
INVERSE_PENALTY = 50.0


def as_doubles(values: Tensor) -> np.ndarray:
    """A tensor as a float64 array. NumPy converts it, since Apple's GPU has no float64."""
    return values.cpu().numpy().astype(float)


@dataclass(frozen=True)
class Verdict:
    """A network's answer for one record."""

    logits: np.ndarray  # for each label
    credit: np.ndarray  # what each of the record's tokens adds to each logit


class Network(nn.Module):
    temperature: Tensor
    log_priors: Tensor

    def __init__(self, body: Any, head: Head, padding: int):
        super().__init__()
        self.body, self.head, self.padding = body, head, padding
        self.register_buffer("temperature", torch.ones(()))
        # Added to the logits in training only.
        self.register_buffer("log_priors", torch.zeros(head.labels), persistent=False)

    def forward(self, **batch: Tensor) -> Tensor:
        return self._loss(self.head.gather(self.body(batch).float(), batch), batch["targets"])

    @torch.no_grad()
    def keep_lower_states(self, passages: Sequence[Passage]) -> None:
        """Run the frozen layers once, rather than in every epoch."""
        for part, batch in in_batches(passages, self.padding, marked("Running the frozen layers")):
            with devices.accelerator().autocast():
                rows = iter(self.body.lower(batch).float().cpu())
            for passage in part:
                passage.lower = [next(rows)[: len(window)].clone() for window in passage.windows]

    @torch.no_grad()
    def features(self, passages: Sequence[Passage]) -> Features:
        parts = list(self._gathered(passages))
        return {name: torch.cat([part[name] for part in parts]) for name in parts[0]}

    @torch.no_grad()
    def logits(self, passages: Sequence[Passage]) -> np.ndarray:
        """The passages' logits, before temperature scaling."""
        return as_doubles(torch.cat([self._logits(part) for part in self._gathered(passages)]))

    @torch.no_grad()
    def verdicts(self, passages: Sequence[Passage]) -> Iterator[Verdict]:
        for part, batch in in_batches(passages, self.padding):
            # In full precision on a CPU, so that a saved model answers alike on every one.
            states = self.body(batch) if self.temperature.is_cpu else self._states(batch)
            features = self.head.gather(states, batch)
            logits = self._logits(features) / self.temperature
            for row, passage in enumerate(part):
                own = {name: values[row : row + 1] for name, values in features.items()}
                credit = self.head.credit(states[batch["first"][row], : len(passage.places)], own)
                yield Verdict(as_doubles(logits[row]), (credit / self.temperature).cpu().numpy())

    def fit_head(self, passages: Sequence[Passage]) -> None:
        """Fit the head to the body as it stands. A few steps from a random head would learn little."""
        features = self.features(passages)
        targets = torch.tensor([passage.target for passage in passages], device=self.temperature.device)
        self.head.fit_scalers(features)
        parameters = list(self.head.parameters())
        optimizer = torch.optim.LBFGS(parameters, max_iter=40, history_size=8, line_search_fn="strong_wolfe")

        def objective() -> Tensor:
            optimizer.zero_grad()
            penalty = sum(values.square().sum() for values in parameters if values.ndim > 1)
            loss = self._loss(features, targets) + penalty / (2 * INVERSE_PENALTY * len(targets))
            loss.backward()
            return loss.detach()

        optimizer.step(objective)
        optimizer.zero_grad()

    def _gathered(self, passages: Sequence[Passage]) -> Iterator[Features]:
        for _, batch in in_batches(passages, self.padding):
            yield self.head.gather(self._states(batch), batch)

    def _states(self, batch: Batch) -> Tensor:
        with devices.accelerator().autocast():
            return self.body(batch).float()

    def _logits(self, features: Features) -> Tensor:
        # The features are small differences between large numbers, which half precision would lose.
        with torch.autocast(self.temperature.device.type, enabled=False):
            return self.head(features)

    def _loss(self, features: Features, targets: Tensor) -> Tensor:
        return cross_entropy(self._logits(features) + self.log_priors, targets)
