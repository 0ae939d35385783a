"""What a reader learns before it sees a labelled record: how well a text matches each label's knowledge."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Self

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from tcmsd.models.neural.base import NetworkModel
from tcmsd.models.neural.condensing import answered
from tcmsd.models.neural.lessons import lessons
from tcmsd.models.neural.matcher import Matcher, narrowed
from tcmsd.text.doc import Doc, joined
from tcmsd.text.folding import for_encoder

FILE = "matcher.safetensors"
LESSONS, FULL_WIDTH = 500, 768


def usual_lessons(embeddings: Tensor) -> int:
    """An encoder narrower than bert-base has less to learn with, and gets fewer."""
    return math.ceil(LESSONS * min(embeddings.shape[1] / FULL_WIDTH, 1) ** 2)


class Matching:
    def __init__(self, model: NetworkModel, embeddings: Tensor):
        self.tokenizer = model.tokenizer
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(model.seed)
            self.matcher = Matcher(embeddings, model.profiles.table, model.tokenizer)

    @classmethod
    def taught(cls, model: NetworkModel, embeddings: Tensor, count: int) -> Self:
        matching = cls(model, narrowed(embeddings))
        matching.matcher.teach(
            lessons(model.knowledge, model.tokenizer, count, model.seed), count, model.seed
        )
        return matching

    @classmethod
    def load(cls, model: NetworkModel, folder: Path) -> Self:
        weights = load_file(folder / FILE)
        matching = cls(model, weights["embeddings"])
        matching.matcher.load_state_dict(weights)
        return matching

    def save(self, folder: Path) -> None:
        save_file(self.matcher.state_dict(), folder / FILE)

    def posteriors(self, docs: Sequence[Doc]) -> Iterator[np.ndarray]:
        """For each record, read whole, the probability of each picture."""
        texts = (for_encoder(joined(doc.uncorrected_texts())) + answered(doc) for doc in docs)
        encoded = (self.tokenizer(text, add_special_tokens=False, verbose=False) for text in texts)
        return self.matcher.posteriors(one["input_ids"] for one in encoded)
