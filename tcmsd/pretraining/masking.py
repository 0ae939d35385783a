"""Whole-word masking. The stock collator knows words only by the gaps between them, which Chinese lacks."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

MASKINGS = ("word", "char")
CHOSEN_SHARE = 0.15
MASKED, REPLACED = 0.8, 0.1  # of the chosen words; the rest stay as they are


class Collator:
    """Turns (epoch, index) pairs into a batch. A row's mask depends only on the seed and its pair."""

    def __init__(self, rows: np.ndarray, tokenizer: Any, masking: str = "word", seed: int = 0) -> None:
        self.rows, self.whole_words, self.seed = rows, masking == "word", seed
        self.mask_id, self.padding_id = tokenizer.mask_token_id, tokenizer.pad_token_id
        self.is_special = np.zeros(len(tokenizer), dtype=bool)
        self.is_special[tokenizer.all_special_ids] = True
        self.ordinary_ids = np.flatnonzero(~self.is_special)

    def __call__(self, examples: Sequence[tuple[int, int]]) -> dict[str, Tensor]:
        return self.mask(self.rows[[index for _, index in examples]], examples)

    def mask(self, rows: np.ndarray, examples: Sequence[tuple[int, int]]) -> dict[str, Tensor]:
        """A masked batch. `positions` index the flattened batch, and `labels` are the original tokens."""
        tokens = rows["token"].astype(np.int64)
        inputs, chosen = tokens.copy(), np.zeros(tokens.shape, dtype=bool)
        for at, example in enumerate(examples):
            random = np.random.default_rng([self.seed, *example])
            words = rows[at]["begins_word"].cumsum() - 1 if self.whole_words else np.arange(rows.shape[1])
            chosen[at] = self._choose(tokens[at], words, random)
            draw = random.random(words[-1] + 1)[words]  # one draw a word, so that it is hidden as a whole
            inputs[at, chosen[at] & (draw < MASKED)] = self.mask_id
            replaced = chosen[at] & (draw >= MASKED) & (draw < MASKED + REPLACED)
            inputs[at, replaced] = random.choice(self.ordinary_ids, replaced.sum())
        return {
            "input_ids": torch.from_numpy(inputs),
            "attention_mask": torch.from_numpy(tokens != self.padding_id),
            "positions": torch.from_numpy(np.flatnonzero(chosen)),
            "labels": torch.from_numpy(tokens[chosen]),
        }

    def has_words(self) -> bool:
        """Whether there is anything to mask, judging by the first row."""
        return len(self.rows) > 0 and len(self([(0, 0)])["labels"]) > 0

    def _choose(self, tokens: np.ndarray, words: np.ndarray, random: np.random.Generator) -> np.ndarray:
        special = self.is_special[tokens]
        sizes = np.bincount(words)
        # [UNK] is special too, and is no answer to learn, so a word that holds one is left alone.
        candidates = random.permutation(np.flatnonzero(np.bincount(words, weights=special) == 0))
        # A word is taken if half of it fits the budget, which is fair to both long and short words.
        middles = sizes[candidates].cumsum() - sizes[candidates] / 2
        budget = CHOSEN_SHARE * (~special).sum() + random.uniform(-0.5, 0.5)
        return np.isin(words, candidates[: max(1, (middles <= budget).sum())])
