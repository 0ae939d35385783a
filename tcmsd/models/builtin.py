"""The model that needs no training: naive Bayes over the knowledge base."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from tcmsd.knowledge.base import Knowledge
from tcmsd.metrics import softmax
from tcmsd.models.base import DocModel
from tcmsd.records.record import Record
from tcmsd.text.doc import Doc


class KnowledgeModel(DocModel):
    method = "knowledge"
    spreads = True
    default_settings: ClassVar[dict[str, Any]] = {"commonness": True}

    def __init__(self, knowledge: Knowledge, fields: Sequence[str], seed: int, settings: dict[str, Any]):
        super().__init__(knowledge, fields, seed, settings)
        self.labels = list(knowledge.general)

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        self.labels = list(self.knowledge.general)

    def score_docs(self, docs: Sequence[Doc]) -> np.ndarray:
        profiles = self.profiles
        prior = profiles.commonness * self.settings["commonness"] + profiles.second_spelling
        return softmax(np.array([prior + profiles.fit(profiles.features(doc)) for doc in docs]))

    def save_weights(self, folder: Path) -> None:
        """Its weights are the copy of the knowledge that every model saves."""

    def load_weights(self, folder: Path) -> None:
        """There is nothing but the knowledge to read."""
