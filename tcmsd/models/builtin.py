"""The model that needs no training records: it has the knowledge base and the casebook."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from tcmsd.knowledge.base import Knowledge
from tcmsd.models.casebook import saved_casebook
from tcmsd.models.doc_model import DocModel
from tcmsd.models.pictures.table import table_of
from tcmsd.records.record import Record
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
        if self.labels != list(self.profiles.table.names):  # it was saved with other knowledge
            return self._among_labels(self.picture_names.probabilities(docs))
        return self.picture_names.synonyms.pool(self.picture_names.probabilities(docs))

    def scores_of_every_label(self, records: Sequence[Record]) -> np.ndarray:
        return self._among_labels(self.picture_names.probabilities(self.read_all(records)))

    def _among_labels(self, probabilities: np.ndarray) -> np.ndarray:
        columns = np.array([self.picture_names.column.get(label, -1) for label in self.labels])
        kept = probabilities[:, columns] * (columns >= 0)
        return kept / kept.sum(axis=1, keepdims=True)

    def trust_in_training(self, doc: Doc) -> float:
        return 0.0

    def save_weights(self, folder: Path) -> None:
        self.profiles.casebook.save(folder)

    def load_weights(self, folder: Path) -> None:
        self.casebook = saved_casebook(folder)
