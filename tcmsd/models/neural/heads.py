"""From a body's token states to a logit for each label."""

from typing import Any

import torch
from torch import Tensor, nn

from tcmsd.models.neural.passages import Batch

Features = dict[str, Tensor]


class Scaler(nn.Module):
    """Centre each feature, and scale a whole vector to about unit length. Unfitted, it does nothing."""

    centre: Tensor
    scale: Tensor

    def __init__(self, width: int):
        super().__init__()
        self.register_buffer("centre", torch.zeros(width))
        self.register_buffer("scale", torch.ones(width))

    def fit(self, vectors: Tensor) -> None:
        vectors = vectors.flatten(end_dim=-2)
        spread = vectors.std(dim=0, correction=0)
        self.centre = vectors.mean(dim=0)
        self.scale = (spread + 0.1 * spread.mean() + 1e-6) * len(spread) ** 0.5

    def forward(self, vectors: Tensor) -> Tensor:
        return (vectors - self.centre) / self.scale


class Head(nn.Module):
    """The base of heads. A record's vector is its [CLS] state with the mean and maximum over its tokens.

    [CLS] alone is a weak summary of a text unless every layer is trained.
    """

    learning_rate = 1e-3

    def __init__(self, width: int, labels: int):
        super().__init__()
        self.labels = labels
        self.scaler = Scaler(3 * width)

    def gather(self, states: Tensor, batch: Batch) -> Features:
        """The head's input, pooled from the tokens' states. It depends on none of the head's parameters."""
        states, mask = states[batch["first"]], batch["record_mask"][..., None]
        mean = (states * mask).sum(dim=1) / mask.sum(dim=1)
        highest = states.masked_fill(~mask, -torch.inf).max(dim=1).values
        return {"record": torch.cat([states[:, 0], mean, highest], dim=-1)}

    def fit_scalers(self, features: Features) -> None:
        self.scaler.fit(features["record"])

    def weights(self, features: Features) -> Tensor:
        """For one record, the weight of each scaled feature of its vector in each label's logit."""
        raise NotImplementedError

    def credit(self, states: Tensor, features: Features) -> Tensor:
        """What each of one record's tokens adds to each label's logit, through the mean and the maximum."""
        _, centre, _ = self.scaler.centre.chunk(3)
        _, scale, _ = self.scaler.scale.chunk(3)
        _, by_mean, by_highest = self.weights(features).T.chunk(3)
        _, _, highest = self.scaler(features["record"][0]).chunk(3)
        credit = (states - centre) / scale @ by_mean / len(states)
        return credit.index_add(0, states.argmax(dim=0), highest[:, None] * by_highest)


class LabelHead(Head):
    def __init__(self, width: int, labels: int):
        super().__init__(width, labels)
        self.output = _zeroed(nn.Linear(3 * width, labels))

    def forward(self, features: Features) -> Tensor:
        return self.output(self.scaler(features["record"]))

    def weights(self, features: Features) -> Tensor:
        return self.output.weight


class SpanHead(Head):
    """A head that scores a span by its start and end logits, and by its match with the record.

    All of a record's windows share one softmax and one record vector, so their scores can be compared.
    """

    learning_rate = 1e-4

    def __init__(self, width: int, labels: int):
        super().__init__(width, labels)
        self.span_scaler = Scaler(3 * width)
        self.boundaries = _zeroed(nn.Linear(3 * width, 1, bias=False))
        self.question = _zeroed(nn.Linear(3 * width, width, bias=False))

    def gather(self, states: Tensor, batch: Batch) -> Features:
        window, start, end, column = batch["spans"].unbind(dim=-1)
        running = states.cumsum(dim=1)
        name = (running[window, end - 1] - running[window, start - 1]) / (end - start)[..., None]
        spans = torch.cat([states[window, start], states[window, end - 1], name], dim=-1)
        return super().gather(states, batch) | {"spans": spans, "columns": column}

    def fit_scalers(self, features: Features) -> None:
        super().fit_scalers(features)
        self.span_scaler.fit(features["spans"])

    def forward(self, features: Features) -> Tensor:
        spans = self.span_scaler(features["spans"])
        question = self.question(self.scaler(features["record"]))
        scores = self.boundaries(spans)[..., 0] + torch.einsum("bch,bh->bc", self._names(spans), question)
        return scores.new_full((len(scores), self.labels), -torch.inf).scatter(1, features["columns"], scores)

    def weights(self, features: Features) -> Tensor:
        matched = self._names(self.span_scaler(features["spans"][0])) @ self.question.weight
        matched = matched - matched.mean(dim=0)  # what lifts every candidate alike decides nothing
        return matched.new_zeros(self.labels, matched.shape[1]).index_copy(0, features["columns"][0], matched)

    @staticmethod
    def _names(spans: Tensor) -> Tensor:
        return spans.chunk(3, dim=-1)[2] * 3**0.5


class MatchingHead(SpanHead):
    """A span head that adds the matcher's score for the label and, once trained, the label's frequency."""

    def __init__(self, width: int, labels: int):
        super().__init__(width, labels)
        self.merit_weights = nn.Parameter(torch.tensor([1.0, 0.0]))

    def gather(self, states: Tensor, batch: Batch) -> Features:
        return super().gather(states, batch) | {"merits": batch["merits"]}

    def forward(self, features: Features) -> Tensor:
        merits = features["merits"] @ self.merit_weights
        return super().forward(features).scatter_add(1, features["columns"], merits)


def _zeroed(layer: nn.Linear) -> Any:
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)
    return layer
