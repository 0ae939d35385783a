"""The base of our own methods."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from tcmsd.knowledge.syndrome import Syndrome
from tcmsd.models.base import SyndromeModel
from tcmsd.models.evidence import Evidence, Labels, Quotes
from tcmsd.records.record import Record
from tcmsd.text.doc import Doc


class DocModel(SyndromeModel):
    """A syndrome model that takes each record as a `Doc`, so that a prediction reads the record once."""

    @abstractmethod
    def score_docs(self, docs: Sequence[Doc]) -> np.ndarray: ...

    def explain_docs(self, docs: Sequence[Doc], labels: Labels) -> list[Quotes]:
        return self.picture_names.explain(docs, labels)

    def scores(self, records: Sequence[Record]) -> np.ndarray:
        return self.score_docs(self.read_all(records))

    def explain(self, record: Record, labels: Sequence[str]) -> list[list[Evidence]]:
        return self.explain_docs([self.read(record)], [labels])[0]

    def read_all(self, records: Iterable[Record]) -> list[Doc]:
        return list(self.read_docs(records))

    @cached_property
    def syndromes(self) -> dict[str, Syndrome | None]:
        """Each label's entry in the knowledge base. Ask only once `labels` is complete."""
        return {label: self.knowledge.find(label) for label in self.labels}

    @cached_property
    def columns(self) -> dict[str, int]:
        """Each label's column in the scores. Ask only once `labels` is complete."""
        return {label: column for column, label in enumerate(self.labels)}
