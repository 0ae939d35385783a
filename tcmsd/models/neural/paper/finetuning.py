"""BERT's fine-tuning: dropout and one linear layer on the encoder, and every layer trains."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from accelerate.utils import send_to_device
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from tcmsd.language import tr
from tcmsd.models.neural.base import NetworkModel
from tcmsd.models.neural.budget import check_length
from tcmsd.models.neural.condensing import answered
from tcmsd.models.neural.encoder_body import EncoderBody
from tcmsd.models.neural.network import tokens_at_once
from tcmsd.models.neural.passages import Batch
from tcmsd.notices import describe_epochs, describe_time, inform, progress
from tcmsd.text.doc import Doc
from tcmsd.text.folding import for_encoder
from tcmsd.training import cost, devices
from tcmsd.training.encoders import Encoder

# The paper gives none of these. They are within the ranges that BERT's authors recommend.
PAPER_SETTINGS: dict[str, Any] = {
    "encoder": None,
    "max_length": None,
    "epochs": 3,
    "batch_size": 16,
    "learning_rate": 3e-5,
}
DROPOUT = 0.1


@dataclass(frozen=True)
class Window:
    tokens: np.ndarray
    second_segment: int  # where BERT's segment B starts
    target: tuple[int, ...] = ()  # a label's column, or the answer's first and last token


class PaperNetwork(nn.Module):
    def __init__(self, encoder: Any, outputs: int):
        super().__init__()
        self.body = EncoderBody(encoder, encoder.config.num_hidden_layers, frozen_layers=0, dropout=True)
        self.head = nn.Sequential(nn.Dropout(DROPOUT), nn.Linear(encoder.config.hidden_size, outputs))

    @abstractmethod
    def logits(self, batch: Batch) -> Tensor:
        """The classes are the second dimension, as `cross_entropy` takes them."""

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
        self.place(self._seeded_network(encoder))

    def record_tokens(self, doc: Doc, length: int) -> list[int]:
        """`[CLS] complaint [SEP] history [SEP]`, cut off at `length`. A person's answers come first."""
        texts = {name: for_encoder(text.folded) for name, text in doc.uncorrected_texts().items()}
        tokens = [self.tokenizer.cls_token_id, *self.tokenize(answered(doc))["input_ids"]]
        for field in self.fields:
            tokens += [*self.tokenize(texts.get(field, ""))["input_ids"], self.tokenizer.sep_token_id]
        return [*tokens[:-1][: length - 1], self.tokenizer.sep_token_id]

    def tokenize(self, text: str) -> Any:
        return self.tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)

    def finetune(self, windows: Sequence[Window], dev_score: Callable[[], float] | None) -> None:
        """Train, and keep the epoch with the highest `dev_score()`."""
        self._announce(np.array([len(window.tokens) for window in windows]))
        self.run_epochs(windows, self._collate, dev_score, micro_batch_size=self._windows_at_once)

    def logits(self, windows: Sequence[Window]) -> Iterator[np.ndarray]:
        with progress(tr("Reading records"), len(windows)) as advance:
            for start in range(0, len(windows), self._windows_at_once):
                batch = self._collate(windows[start : start + self._windows_at_once])
                with torch.no_grad():
                    logits = self.network.logits(send_to_device(batch, devices.device()))
                yield from logits.float().cpu().numpy()
                advance(len(logits))

    def rebuild(self, folder: Path, weights: dict[str, Tensor]) -> PaperNetwork:
        return self._seeded_network(self.open_encoder(folder))

    def _seeded_network(self, encoder: Encoder) -> PaperNetwork:
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(self.seed)
            return self.new_network(encoder.model)

    @property
    def _windows_at_once(self) -> int:
        return max(1, tokens_at_once(devices.device()) // self.settings["max_length"])

    def _collate(self, windows: Sequence[Window]) -> Batch:
        rows = [torch.from_numpy(window.tokens).long() for window in windows]
        tokens = pad_sequence(rows, batch_first=True, padding_value=self.tokenizer.pad_token_id)
        position = torch.arange(tokens.shape[1])
        mask = position < torch.tensor([len(row) for row in rows])[:, None]
        second = position >= torch.tensor([window.second_segment for window in windows])[:, None]
        targets = torch.tensor([window.target for window in windows], dtype=torch.long).squeeze(1)
        return {"tokens": tokens, "mask": mask, "segments": (second & mask).long(), "targets": targets}

    def _announce(self, lengths: np.ndarray) -> None:
        config, epochs = self.network.body.encoder.config, self.settings["epochs"]
        device = devices.device().type
        seconds = training_seconds(config, epochs * lengths.sum(), lengths.mean(), device)
        where = tr("two cores") if device == "cpu" else tr("a modest {device} device", device=device.upper())
        inform(
            "The paper's recipe: every layer, {max_length} tokens at a time, {epochs}; "
            "{time} on {where}. --max-length and --epochs change it.",
            max_length=self.settings["max_length"],
            epochs=describe_epochs(epochs),
            time=describe_time(seconds),
            where=where,
        )


def training_seconds(config: Any, tokens: float, length: float, device: str = "cpu") -> float:
    weights = config.num_hidden_layers * cost.layer_weights(config.hidden_size, length)
    return cost.seconds(cost.TRAINING_PASSES * tokens, weights, device)
