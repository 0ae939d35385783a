"""The model that needs no training records: it learns its weights from the knowledge base."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from safetensors.numpy import load_file, save_file

from tcmsd.knowledge.base import Knowledge
from tcmsd.models.doc_model import DocModel
from tcmsd.models.pictures.table import table_of
from tcmsd.records.record import Record
from tcmsd.store import WEIGHTS
from tcmsd.text.doc import Doc


class KnowledgeModel(DocModel):
    method = "knowledge"
    default_settings: ClassVar[dict[str, Any]] = {"commonness": True}
    spreads = True

    def __init__(self, knowledge: Knowledge, fields: Sequence[str], seed: int, settings: dict[str, Any]):
        super().__init__(knowledge, fields, seed, settings)
        self.labels = list(table_of(knowledge).names)

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        self.labels = list(table_of(self.knowledge).names)

    def score_docs(self, docs: Sequence[Doc]) -> np.ndarray:
        probabilities = self.picture_names.probabilities(docs)
        return self.picture_names.synonyms.pool(probabilities) if self.knowledge.diseases else probabilities

    def scores_of_every_label(self, records: Sequence[Record]) -> np.ndarray:
        return self.picture_names.probabilities(self.read_all(records))

    def trust_in_training(self, doc: Doc) -> float:
        return 0.0

    def save_weights(self, folder: Path) -> None:
        if self.profiles.arrays:
            save_file(self.profiles.arrays, folder / WEIGHTS)

    def load_weights(self, folder: Path) -> None:
        if self.knowledge.diseases:
            self.picture_arrays = load_file(folder / WEIGHTS)
