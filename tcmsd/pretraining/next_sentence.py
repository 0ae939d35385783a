"""BERT's next-sentence prediction, which TCM-BERT learns beside masked characters."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from tcmsd.pretraining.masked_model import MaskedModel
from tcmsd.pretraining.masking import Collator
from tcmsd.pretraining.packing import SENTENCE_ENDS

FOLLOWS, RANDOM = 0, 1  # BERT's classes


class PairCollator(Collator):
    """Makes `[CLS] A [SEP] B [SEP]` batches. Half of the time B follows A, else it is another row's."""

    def __init__(self, rows: np.ndarray, tokenizer: Any, masking: str = "char", seed: int = 0) -> None:
        super().__init__(rows, tokenizer, masking, seed)
        self.separator_id = tokenizer.sep_token_id
        self.stop_ids = [*{*tokenizer.convert_tokens_to_ids([*SENTENCE_ENDS])} - {tokenizer.unk_token_id}]

    def __call__(self, examples: Sequence[tuple[int, int]]) -> dict[str, Tensor]:
        rows, classes = map(np.array, zip(*map(self._pair, examples), strict=True))
        separators = rows["token"] == self.separator_id
        return self.mask(rows, examples) | {
            "token_type_ids": torch.from_numpy(separators.cumsum(axis=1) - separators == 1).long(),
            "next_sentence": torch.from_numpy(classes).long(),
        }

    def _pair(self, example: tuple[int, int]) -> tuple[np.ndarray, int]:
        random = np.random.default_rng([self.seed, *example, 1])
        index, count, length = example[1], *self.rows.shape
        first, second = self._divide(self.rows[index], random)
        _, stranger = self._divide(self.rows[(index + random.integers(1, max(count, 2))) % count], random)
        # B is cut alike for both classes, or its length would give the answer away.
        size = min(len(second), len(stranger), length - len(first) - 3)
        is_random = count > 1 and random.random() < 0.5
        separator = np.array([(self.separator_id, True)], self.rows.dtype)
        cells = [
            self.rows[index][:1],
            first,
            separator,
            (stranger if is_random else second)[:size],
            separator,
        ]
        row = np.full(length, np.array((self.padding_id, True), self.rows.dtype))
        row[: len(first) + size + 3] = np.concatenate(cells)
        return row, RANDOM if is_random else FOLLOWS

    def _divide(self, row: np.ndarray, random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """Split one chapter's part of a row in two: at the end of a sentence, or anywhere if it has none."""
        ends = np.flatnonzero(row["token"] == self.separator_id)
        starts = np.concatenate([[1], ends[:-1] + 1])
        chosen = random.choice(len(ends), p=(ends - starts) / (ends - starts).sum())
        cells = row[starts[chosen] : ends[chosen]]
        stops = np.flatnonzero(np.isin(cells["token"][:-2], self.stop_ids)) + 1
        cut = random.choice(stops) if len(stops) else random.integers(1, max(len(cells) - 1, 2))
        return cells[:cut], cells[cut:]


class PairModel(MaskedModel):
    """A wrapper of `BertForPreTraining` whose loss is the sum of the masked and next-sentence losses."""

    def forward(self, labels: Tensor, next_sentence: Tensor, **inputs: Tensor) -> Tensor:  # type: ignore[override]
        words, classes = self._both_logits(**inputs)
        # A row weighs as its masked tokens do, so that the loss is the same however a batch is divided.
        rows = inputs["positions"] // inputs["input_ids"].shape[1]
        loss = functional.cross_entropy(words, labels, reduction="sum")
        loss = loss + functional.cross_entropy(classes[rows], next_sentence[rows], reduction="sum")
        return loss / max(len(labels), 1)

    def logits(self, input_ids: Tensor, attention_mask: Tensor, positions: Tensor) -> Tensor:
        return self._both_logits(positions, input_ids=input_ids, attention_mask=attention_mask)[0]

    def _both_logits(self, positions: Tensor, **inputs: Tensor) -> tuple[Tensor, Tensor]:
        rows, length = inputs["input_ids"].shape
        firsts = torch.arange(rows, device=positions.device) * length
        with self._only_at(torch.cat([firsts, positions])):
            states = self.model.bert(**inputs).last_hidden_state[0]
        heads, pooled = self.model.cls, self.model.bert.pooler(states[:rows, None])
        return heads.predictions(states[rows:]).float(), heads.seq_relationship(pooled).float()
