"""A masked language model that saves time: after its last attention, it computes only masked positions."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import torch
from accelerate.utils import send_to_device
from torch import Tensor, nn
from torch.nn import functional

from tcmsd.pretraining.masking import Collator
from tcmsd.training import devices

# Their layers are BERT's: after the attention, a projection and a feed-forward block for each position.
_BERT_LIKE = ("bert", "roberta", "electra", "ernie")


@dataclass(frozen=True)
class Score:
    loss: float  # per chosen token
    accuracy: float  # of the chosen tokens
    word_accuracy: float  # chosen words with every token right


class MaskedModel(nn.Module):
    """A faster wrapper of a `transformers` masked language model, with the same loss and gradients."""

    def __init__(self, model: Any, dropout: bool = True) -> None:
        super().__init__()
        self.model, self.dropout = model, dropout
        if devices.device().type == "cpu":
            model.set_attn_implementation("eager")  # the fused kernel is several times slower there in bf16

    def train(self, mode: bool = True) -> Self:
        return super().train(mode and self.dropout)

    def forward(self, input_ids: Tensor, attention_mask: Tensor, positions: Tensor, labels: Tensor) -> Tensor:
        logits = self.logits(input_ids, attention_mask, positions)
        return functional.cross_entropy(logits, labels, reduction="sum") / max(len(labels), 1)

    def logits(self, input_ids: Tensor, attention_mask: Tensor, positions: Tensor) -> Tensor:
        with self._only_at(positions):
            return self.model(input_ids=input_ids, attention_mask=attention_mask).logits[0].float()

    @contextmanager
    def _only_at(self, positions: Tensor) -> Iterator[None]:
        def select(states: Tensor) -> Tensor:
            return states.flatten(0, 1)[positions].unsqueeze(0)

        def select_output(_module: nn.Module, _inputs: object, output: Any) -> None:
            output.last_hidden_state = select(output.last_hidden_state)

        body = self.model.base_model
        if self.model.config.model_type in _BERT_LIKE:
            projection = body.encoder.layer[-1].attention.output
            hook = projection.register_forward_pre_hook(lambda _, inputs: tuple(map(select, inputs)))
        else:
            hook = body.register_forward_hook(select_output)
        with hook:
            yield

    @torch.no_grad()
    def score(self, collator: Collator, most_rows: int, batch_size: int) -> Score:
        """The loss and accuracies on an even sample of the collator's rows, with the same masks each call."""
        self.eval()
        loss, right, begins = 0.0, [], []
        count = len(collator.rows)
        indices = np.linspace(0, count, min(count, most_rows), endpoint=False, dtype=int)
        for part in np.split(indices, range(batch_size, len(indices), batch_size)):
            batch = collator([(0, index) for index in part])
            begins.append(collator.rows[part]["begins_word"].ravel()[batch["positions"].numpy()])
            batch = send_to_device(batch, self.model.device)
            labels = batch.pop("labels")
            logits = self.logits(**batch)
            loss += functional.cross_entropy(logits, labels, reduction="sum").item()
            right.append((logits.argmax(-1) == labels).cpu().numpy())
        is_right, words = np.concatenate(right), np.concatenate(begins).cumsum() - 1
        mistakes = np.bincount(words, weights=~is_right)
        return Score(loss / len(is_right), float(is_right.mean()), float((mistakes == 0).mean()))
