"""BERT's fine-tuning: dropout and one linear layer on the encoder, and every layer trains."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from tcmsd.language import tr
from tcmsd.models.neural.base import NetworkModel, seeded
from tcmsd.models.neural.budget import check_length
from tcmsd.models.neural.condensing import answered
from tcmsd.models.neural.encoder_body import EncoderBody
from tcmsd.models.neural.passages import Batch, Passage, in_batches
from tcmsd.notices import describe_epochs, describe_time, inform
from tcmsd.text.doc import Doc
from tcmsd.text.folding import for_encoder
from tcmsd.training import cost, devices

# The paper gives none of these. They are within the ranges that BERT's authors recommend.
PAPER_SETTINGS: dict[str, Any] = {
    "encoder": None,
    "max_length": None,
    "epochs": 3,
    "batch_size": 16,
    "learning_rate": 3e-5,
}
DROPOUT = 0.1


class PaperNetwork(nn.Module):
    def __init__(self, encoder: Any, outputs: int):
        super().__init__()
        self.body = EncoderBody(encoder, encoder.config.num_hidden_layers, frozen_layers=0, dropout=True)
        self.head = nn.Sequential(nn.Dropout(DROPOUT), nn.Linear(encoder.config.hidden_size, outputs))

    @abstractmethod
    def logits(self, batch: Batch) -> Tensor:
        """A batch's logits, with the classes as the second dimension, as `cross_entropy` takes them."""

    def forward(self, **batch: Tensor) -> Tensor:
        return nn.functional.cross_entropy(self.logits(batch).float(), batch["targets"])


class PaperModel(NetworkModel):
    network: PaperNetwork

    @abstractmethod
    def new_network(self, encoder: Any) -> PaperNetwork: ...

    def start(self) -> None:
        encoder = self.take_encoder()
        check_length(self.settings["max_length"], encoder.longest)
        self.settings["max_length"] = self.settings["max_length"] or min(encoder.longest, 512)
        with seeded(self.seed):
            self.place(self.new_network(encoder.model))

    def record_tokens(self, doc: Doc, length: int) -> list[int]:
        """`[CLS] complaint [SEP] history [SEP]`, cut off at `length`. A person's answers come first."""
        texts = {name: for_encoder(text.folded) for name, text in doc.uncorrected_texts().items()}
        tokens = [self.tokenizer.cls_token_id, *self.tokenize(answered(doc))["input_ids"]]
        for field in self.fields:
            tokens += [*self.tokenize(texts.get(field, ""))["input_ids"], self.tokenizer.sep_token_id]
        return [*tokens[:-1][: length - 1], self.tokenizer.sep_token_id]

    def tokenize(self, text: str) -> Any:
        return self.tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)

    def finetune(self, windows: Sequence[Passage], dev_score: Callable[[], float] | None) -> None:
        """Say how long it will take, train, and keep the epoch with the highest `dev_score()`."""
        config, epochs = self.network.body.encoder.config, self.settings["epochs"]
        lengths, device = np.array([window.size for window in windows]), devices.device().type
        weights = config.num_hidden_layers * cost.layer_weights(config.hidden_size, lengths.mean())
        seconds = cost.seconds(cost.TRAINING_PASSES * epochs * lengths.sum(), weights, device)
        where = tr("two cores") if device == "cpu" else tr("a modest {device} device", device=device.upper())
        inform(
            "The paper's recipe: every layer, {max_length} tokens at a time, {epochs}; "
            "{time} on {where}. --max-length and --epochs change it.",
            max_length=self.settings["max_length"],
            epochs=describe_epochs(epochs),
            time=describe_time(seconds),
            where=where,
        )
        self.run_epochs(windows, dev_score)

    @torch.no_grad()
    def logits(self, windows: Sequence[Passage]) -> list[np.ndarray]:
        batches = in_batches(windows, self.tokenizer.pad_token_id)
        return [row for _, batch in batches for row in self.network.logits(batch).float().cpu().numpy()]

    def rebuild(self, folder: Path, weights: dict[str, Tensor]) -> PaperNetwork:
        return self.new_network(self.open_encoder(folder).model)
