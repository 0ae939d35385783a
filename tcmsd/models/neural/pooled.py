"""An SVM and a decision tree on the pooled vectors of an encoder that is not trained."""

from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import torch
from safetensors.numpy import load_file, save_file
from torch import Tensor

from tcmsd.models.learners import MARGIN_SCALE, Arrays, fit_svm, fit_tree, tree_path, tree_scores
from tcmsd.models.neural.budget import DEFAULT_MINUTES
from tcmsd.models.neural.finetuning import EncoderModel
from tcmsd.models.neural.heads import Features, Head
from tcmsd.notices import tracked
from tcmsd.parallel import batches
from tcmsd.records.record import Record
from tcmsd.training.encoders import DEFAULT_ENCODER

TREE_FILE = "tree.safetensors"


class _Pooled(EncoderModel):
    default_settings: ClassVar[dict[str, Any]] = {
        "encoder": DEFAULT_ENCODER,
        "minutes": DEFAULT_MINUTES,
        "max_length": None,
        "layers": None,
    }

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        self.prepare(
            self.take_encoder(),
            lambda at, length: self.passage(self.read(records[at]), length),
            len(records),
            len(dev),
        )
        docs = map(self.read, tracked("Pooling records", records))
        parts = [self.network.features(self.passages(batch))["record"] for batch in batches(docs)]
        vectors, head = torch.cat(parts), self.network.head
        head.scaler.fit(vectors)
        targets = np.searchsorted(self.labels, [record.syndrome for record in records])
        self.learn(head, head.scaler(vectors).cpu().numpy(), targets)

    @abstractmethod
    def learn(self, head: Any, vectors: np.ndarray, targets: np.ndarray) -> None:
        """Fit the learner, and put it into the network's head."""


class PooledSvm(_Pooled):
    method = "svm-bert"

    def learn(self, head: Any, vectors: np.ndarray, targets: np.ndarray) -> None:
        fitted = fit_svm(vectors, targets, self.seed)
        svm = {name: MARGIN_SCALE * torch.tensor(a, dtype=torch.float32) for name, a in fitted.items()}
        head.output.load_state_dict({"weight": svm["weights"].T, "bias": svm["bias"]})


class TreeHead(Head):
    tree: Arrays

    def forward(self, features: Features) -> Tensor:
        vectors = self.scaler(features["record"])
        return vectors.new_tensor(tree_scores(self.tree, vectors.cpu().numpy()).astype(np.float32)).log()

    def weights(self, features: Features) -> Tensor:
        """The features' weights: how far each test on the path moved a label's share, signed by direction."""
        vector = self.scaler(features["record"][0])
        path = tree_path(self.tree, vector.cpu().numpy())
        directions = np.where(self.tree["right"][path[:-1]] == path[1:], 1, -1)
        weights = np.zeros((len(vector), self.labels))
        moved = np.diff(self.tree["shares"][path], axis=0) * directions[:, None]
        np.add.at(weights, self.tree["feature"][path[:-1]], moved * len(vector) ** 0.5)
        return vector.new_tensor(weights.T.astype(np.float32))


class PooledTree(_Pooled):
    method = "dt-bert"
    head_class = TreeHead

    def learn(self, head: Any, vectors: np.ndarray, targets: np.ndarray) -> None:
        head.tree = fit_tree(vectors, targets, self.seed)

    def save_weights(self, folder: Path) -> None:
        super().save_weights(folder)
        head: Any = self.network.head
        save_file(head.tree, folder / TREE_FILE)

    def load_weights(self, folder: Path) -> None:
        super().load_weights(folder)
        head: Any = self.network.head
        head.tree = load_file(folder / TREE_FILE)
