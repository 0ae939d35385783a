"""A Hugging Face encoder as a network's body, with its upper layers cut off or its lower ones frozen."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

from torch import Tensor, nn

from tcmsd.models.neural.passages import Batch

# Architectures that are embeddings and then a plain stack of layers, with where that stack is.
# Any other is trained whole: ALBERT's layers, for one, share their weights.
_STACKS = {
    "bert": "encoder",
    "distilbert": "transformer",
    "electra": "encoder",
    "ernie": "encoder",
    "roberta": "encoder",
    "xlm-roberta": "encoder",
}


def is_divisible(config: Any) -> bool:
    return config.model_type in _STACKS


class EncoderBody(nn.Module):
    def __init__(self, encoder: Any, layers: int, frozen_layers: int, dropout: bool = False):
        super().__init__()
        self.encoder, self.frozen_layers, self.dropout = encoder.eval(), frozen_layers, dropout
        if layers < encoder.config.num_hidden_layers:
            del self._stack.layer[layers:]
            encoder.config.num_hidden_layers = layers
        if frozen_layers:
            encoder.requires_grad_(False)
            self._stack.layer[frozen_layers:].requires_grad_(True)
        if pooler := getattr(encoder, "pooler", None):
            pooler.requires_grad_(False)  # unused, and several processes would wait for its gradients

    def train(self, mode: bool = True) -> Self:
        """Set the mode. Without `dropout` it stays in evaluation mode, as our heads are first fitted."""
        return super().train(mode and self.dropout)

    def forward(self, batch: Batch) -> Tensor:
        if "lower" not in batch:
            return self._run(batch)
        with self._only(slice(self.frozen_layers, None)) as upper:
            if not upper:
                return batch["lower"]
            with upper[0].register_forward_pre_hook(lambda _, given: (batch["lower"], *given[1:])):
                return self._run(batch)

    def lower(self, batch: Batch) -> Tensor:
        """The output of the frozen layers."""
        with self._only(slice(self.frozen_layers)):
            return self._run(batch)

    def _run(self, batch: Batch) -> Tensor:
        inputs = {"input_ids": batch["tokens"], "attention_mask": batch["mask"].long()}
        if getattr(self.encoder.config, "type_vocab_size", 0) > 1:
            inputs["token_type_ids"] = batch["segments"]
        return self.encoder(**inputs).last_hidden_state

    @property
    def _stack(self) -> Any:
        return getattr(self.encoder, _STACKS[self.encoder.config.model_type])

    @contextmanager
    def _only(self, part: slice) -> Iterator[nn.ModuleList]:
        """Run some layers alone, and leave masks and positions to the encoder's own code."""
        whole = self._stack.layer
        self._stack.layer = whole[part]
        try:
            yield self._stack.layer
        finally:
            self._stack.layer = whole
