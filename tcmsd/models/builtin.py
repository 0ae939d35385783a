"""The model that needs no training: naive Bayes over the knowledge base."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from tcmsd.knowledge.base import Knowledge
from tcmsd.metrics import softmax
from tcmsd.models.base import SyndromeModel
from tcmsd.records.record import Record


class KnowledgeModel(SyndromeModel):
    method = "knowledge"
    default_settings: ClassVar[dict[str, Any]] = {"commonness": True}

    def __init__(self, knowledge: Knowledge, fields: Sequence[str], seed: int, settings: dict[str, Any]):
        super().__init__(knowledge, fields, seed, settings)
        self.labels = list(knowledge.syndromes)

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        self.labels = list(self.knowledge.syndromes)

    def scores(self, records: Sequence[Record]) -> np.ndarray:
        profiles, readings = self.profiles, [self.read(record) for record in records]
        prior = profiles.commonness * self.settings["commonness"] + profiles.second_spelling
        return softmax(np.array([prior + profiles.fit(profiles.features(reading)) for reading in readings]))

    def save_weights(self, folder: Path) -> None:
        """Its weights are the copy of the knowledge that every model saves."""

    def load_weights(self, folder: Path) -> None:
        """There is nothing but the knowledge to read."""
