"""The protocol of syndrome models. A new method subclasses `SyndromeModel` and fills in four methods."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from tcmsd.files import PathLike
from tcmsd.knowledge.base import Knowledge
from tcmsd.models.prediction import Evidence, Prediction
from tcmsd.records.record import TEXT_FIELDS, Record


class SyndromeModel(ABC):
    method: ClassVar[str]
    default_fields: ClassVar[tuple[str, ...]] = TEXT_FIELDS
    # The method's own settings with their defaults, as JSON values. They are saved in `tcmsd.json`.
    default_settings: ClassVar[dict[str, Any]] = {}

    def __init__(self, knowledge: Knowledge, fields: Sequence[str], seed: int, settings: dict[str, Any]):
        self.knowledge = knowledge
        self.fields = tuple(fields)
        self.seed = seed
        self.settings = self.default_settings | settings
        self.labels: list[str] = []

    @abstractmethod
    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        """Learn from `records`. `labels` holds their sorted labels, and may be extended. `dev` may be empty."""

    @abstractmethod
    def scores(self, records: Sequence[Record]) -> np.ndarray:
        """Probabilities: a row for each record, and a column for each of `labels`."""

    @abstractmethod
    def save_weights(self, folder: Path) -> None:
        """Write what `fit` learned, with no pickle and no record's text."""

    @abstractmethod
    def load_weights(self, folder: Path) -> None:
        """Read what `save_weights` wrote."""

    def explain(self, record: Record, labels: Sequence[str]) -> list[list[Evidence]]:
        """For each label, the words for and against it. By default, what the knowledge base says of it."""

    def probabilities(
        self, records: Sequence[Record], candidates: Sequence[Sequence[str]] | None = None
    ) -> np.ndarray:
        """`scores`, with each record's probability shared among its candidates alone, if given."""

    def predict(self, records: Iterable[str | Record], top_k: int = 5) -> list[Prediction]:
        """Ranked syndromes with their evidence, for texts or records."""

    def save(self, folder: PathLike) -> None:
        """Write the model folder."""
