"""The TCM-SD paper's classical networks, on an encoder's word embeddings: BiLSTM, BiGRU and a CNN."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoTokenizer

from tcmsd.language import tr
from tcmsd.models.neural.base import seeded
from tcmsd.models.neural.heads import LabelHead
from tcmsd.models.neural.model import NeuralModel
from tcmsd.models.neural.network import Network
from tcmsd.models.neural.passages import Batch
from tcmsd.notices import describe_epochs, describe_time, inform
from tcmsd.records.record import Record
from tcmsd.training import cost, devices
from tcmsd.training.encoders import DEFAULT_ENCODER, quiet, save_tokenizer

WIDEST = 256
BATCH_SIZE = 16
TOKEN_DROPOUT = 0.1
# Without --epochs, a small data set is gone through more often, to make about this many steps.
STEPS, FEWEST_EPOCHS, MOST_EPOCHS = 240, 5, 20
# Small matrices, one after another, reach about this share of an encoder's speed.
EFFICIENCY = 0.5


class Recurrent(nn.Module):
    """A bidirectional RNN as two one-way ones, which avoids reading padding first and slow CPU packing."""

    def __init__(self, cell: type[nn.LSTM | nn.GRU], inputs: int, width: int):
        super().__init__()
        self.forwards, self.backwards = (cell(inputs, width // 2, batch_first=True) for _ in range(2))

    def forward(self, vectors: Tensor, mask: Tensor) -> Tensor:
        rows = torch.arange(len(mask), device=mask.device)[:, None]
        reverse = (mask.sum(dim=1, keepdim=True) - mask.cumsum(dim=1)).clamp(min=0)
        behind = self.backwards(vectors[rows, reverse])[0][rows, reverse]
        return torch.cat([self.forwards(vectors)[0], behind], dim=-1)


class Convolutional(nn.Module):
    def __init__(self, inputs: int, width: int):
        super().__init__()
        self.layers = nn.ModuleList(nn.Conv1d(size, width, 3, padding=1) for size in (inputs, width))

    def forward(self, vectors: Tensor, mask: Tensor) -> Tensor:
        states = vectors.transpose(1, 2)
        for layer in self.layers:
            states = layer(states * mask[:, None]).relu()
        return states.transpose(1, 2)


class EmbeddingBody(nn.Module):
    """A network body on an encoder's word embeddings, which stay frozen."""

    def __init__(self, embeddings: Tensor, layers: nn.Module):
        super().__init__()
        self.embeddings, self.layers = nn.Embedding.from_pretrained(embeddings), layers

    def forward(self, batch: Batch) -> Tensor:
        vectors = self.embeddings(batch["tokens"])
        vectors = functional.layer_norm(vectors, vectors.shape[-1:])
        kept = functional.dropout(torch.ones_like(vectors[..., :1]), TOKEN_DROPOUT, self.training)
        return self.layers(vectors * kept, batch["mask"])


class _Classical(NeuralModel):
    default_settings: ClassVar[dict[str, Any]] = {
        "encoder": DEFAULT_ENCODER,
        "max_length": 256,
        "epochs": None,
        "batch_size": BATCH_SIZE,
        "learning_rate": 2e-3,
        "balance": False,
    }

    # From the sizes of the embeddings and of the states, to the layers between them.
    layers: Callable[[int, int], nn.Module]

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        name = self.settings["encoder"]
        embeddings = self.open_encoder(name).model.get_input_embeddings().weight.detach().clone()
        self.place(self._network(embeddings))
        train, held = map(self.examples, self.with_dev(records, dev))
        usual = min(max(math.ceil(STEPS * BATCH_SIZE / len(train)), FEWEST_EPOCHS), MOST_EPOCHS)
        epochs = self.settings["epochs"] = self.settings["epochs"] or usual
        tokens = cost.TRAINING_PASSES * epochs * sum(passage.size for passage in train)
        weights = sum(values.numel() for values in self.network.body.layers.parameters())
        time = describe_time(cost.seconds(tokens, weights, efficiency=EFFICIENCY))
        on_cpu = tr("; {time} on two cores", time=time) if devices.device().type == "cpu" else ""
        inform(
            "Training for {epochs} on the embeddings of {name}{on_cpu}.",
            epochs=describe_epochs(epochs),
            name=name,
            on_cpu=on_cpu,
        )
        self.train_network(train, held)

    def _network(self, embeddings: Tensor) -> Network:
        inputs = embeddings.shape[1]
        width = min(WIDEST, 2 * inputs)
        with seeded(self.seed):
            body = EmbeddingBody(embeddings, self.layers(inputs, width))
        return Network(body, LabelHead(width, len(self.labels)), self.tokenizer.pad_token_id)

    def save_encoder(self, folder: Path) -> None:
        save_tokenizer(self.tokenizer, folder)

    def rebuild(self, folder: Path, weights: dict[str, Tensor]) -> Network:
        with quiet():
            self.tokenizer = AutoTokenizer.from_pretrained(
                folder, local_files_only=True, trust_remote_code=False
            )
        return self._network(weights["body.embeddings.weight"])


class BiLstm(_Classical):
    method = "bilstm"
    layers = staticmethod(partial(Recurrent, nn.LSTM))


class BiGru(_Classical):
    method = "bigru"
    layers = staticmethod(partial(Recurrent, nn.GRU))


class Cnn(_Classical):
    method = "cnn"
    layers = Convolutional
