"""The protocol of syndrome models. A new method subclasses `SyndromeModel` and fills in four methods."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import numpy as np

from tcmsd import store
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike, write_text
from tcmsd.knowledge.anonymous import read_anonymously
from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.syndrome import Syndrome
from tcmsd.metrics import top_columns
from tcmsd.models import cautions
from tcmsd.models.card import model_card
from tcmsd.models.evidence import Quotes
from tcmsd.models.prediction import Evidence, Prediction, RankedSyndrome, strongest
from tcmsd.models.profiles import Profiles
from tcmsd.parallel import batches
from tcmsd.records.record import MAX_RECORD_CHARACTERS, TEXT_FIELDS, Record
from tcmsd.registry import method_name
from tcmsd.text.doc import Doc

Item = TypeVar("Item")
Labels = Sequence[Sequence[str]]  # for each record


class SyndromeModel(ABC):
    method: ClassVar[str] = ""  # a class from outside tcmsd is saved under its MODULE:CLASS
    default_fields: ClassVar[tuple[str, ...]] = TEXT_FIELDS
    # The method's own settings with their defaults, as JSON values. They are saved in `tcmsd.json`.
    default_settings: ClassVar[dict[str, Any]] = {}
    # Whether a large file is worth spreading over processes. A network uses the cores by itself.
    spreads: ClassVar[bool] = False

    def __init__(self, knowledge: Knowledge, fields: Sequence[str], seed: int, settings: dict[str, Any]):
        self.knowledge = knowledge
        self.fields = tuple(fields)
        self.seed = seed
        self.settings = self.default_settings | settings
        self.labels: list[str] = []
        self.label_counts: dict[str, int] = {}  # in the training records
        self.provenance: dict[str, Any] = {}  # the data's fingerprint, and the scores on dev
        # False only for a model saved before identifiers were blanked, whose answers depend on its input.
        self.blanks_identifiers = True
        self.out: Path | None = None  # where it will be saved; a long `fit` keeps its checkpoint beside that

    @abstractmethod
    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        """Learn from `records`. `labels` has their sorted labels, and may be extended; `dev` may be empty."""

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
        return self.knowledge_evidence([self.read(record)], [labels])[0]

    def score_docs(self, docs: Sequence[Doc]) -> np.ndarray:
        """`scores` for records that have been read."""
        return self.scores([doc.record for doc in docs])

    def explain_docs(self, docs: Sequence[Doc], labels: Labels) -> list[Quotes]:
        """`explain` for records that have been read, with as many labels for each."""
        if type(self).explain is SyndromeModel.explain:
            return self.knowledge_evidence(docs, labels)
        return [self.explain(doc.record, names) for doc, names in zip(docs, labels, strict=True)]

    def knowledge_evidence(self, docs: Sequence[Doc], labels: Labels) -> list[Quotes]:
        return self.profiles.explain(docs, [[self.syndromes[name] for name in names] for names in labels])

    @property
    def name(self) -> str:
        return method_name(type(self))

    @property
    def text_field(self) -> str:
        """Where free text goes, so that this model reads it."""
        return "history" if "history" in self.fields else self.fields[0]

    @property
    def needs_answer(self) -> bool:
        """True of the paper's oracle reader, whose candidates are built around the right label."""
        return False

    def scores_given_answer(self, records: Sequence[Record]) -> np.ndarray:
        """What `evaluate` calls where `needs_answer` is true."""
        return self.scores(records)

    def extra_scores(self, records: Sequence[Record]) -> dict[str, float]:
        """Figures of the method's own on labelled records, which `evaluate` reports beside the usual ones."""
        return {}

    @cached_property
    def profiles(self) -> Profiles:
        return Profiles(self.knowledge)

    @cached_property
    def syndromes(self) -> dict[str, Syndrome | None]:
        """Each label's entry in the knowledge base. Ask only once `labels` is complete."""
        found = {label: self.knowledge.find(label) for label in self.labels}
        return {
            label: one if one and one.name in self.knowledge.general else None for label, one in found.items()
        }

    @cached_property
    def columns(self) -> dict[str, int]:
        """Each label's column in the scores. Ask only once `labels` is complete."""
        return {label: column for column, label in enumerate(self.labels)}

    def read(self, record: Record) -> Doc:
        return read_anonymously(self.knowledge, record, self.fields, self.blanks_identifiers)

    def probabilities(
        self, records: Sequence[Record], candidates: Sequence[Sequence[str]] | None = None
    ) -> np.ndarray:
        """`scores`, with each record's probability shared among its candidates alone, if given."""
        parts = [self._checked(self.scores, batch) for batch in batches(records)]
        scores = np.vstack([np.zeros((0, len(self.labels))), *parts])
        if candidates is None or not records:
            return scores
        allowed = np.array([np.isin(self.labels, list(names)) for names in candidates])
        if len(allowed) != len(records) or not allowed.any(axis=1).all():
            raise TcmsdError("Each record needs a candidate that the model knows; choose from its `labels`.")
        scores = (scores + 1e-30) * allowed
        return scores / scores.sum(axis=1, keepdims=True)

    def _checked(self, score: Callable[[list[Item]], np.ndarray], batch: list[Item]) -> np.ndarray:
        if self.needs_answer:
            raise TcmsdError(
                "This reader was trained on oracle candidates, which need the answer, so it cannot predict; "
                "train one with `tcmsd finetune --task mrc --candidates retrieved`."
            )
        scores = np.asarray(score(batch))
        if scores.shape != (len(batch), len(self.labels)) or not np.isfinite(scores).all():
            raise TcmsdError(f"{self.name} must give a finite score for each record and label; fix `scores`.")
        return scores

    def predict(self, records: str | Record | Iterable[str | Record], top_k: int = 5) -> list[Prediction]:
        """Ranked syndromes with their evidence, for texts or records."""
        given = [records] if isinstance(records, str | Record) else records
        docs = (self.read(self.as_record(item, number)) for number, item in enumerate(given, 1))
        return self.predict_docs(docs, top_k)

    def predict_docs(self, docs: Iterable[Doc], top_k: int) -> list[Prediction]:
        if top_k < 1:
            raise TcmsdError(f"--top-k is {top_k}; ask for one syndrome or more.")
        predictions: list[Prediction] = []
        for batch in batches(docs):
            probabilities = self._checked(self.score_docs, batch)
            best = top_columns(probabilities, top_k)
            labels = [[self.labels[column] for column in columns] for columns in best.tolist()]
            predictions += map(self._prediction, batch, probabilities, best, self.explain_docs(batch, labels))
        return predictions

    def save(self, folder: PathLike) -> None:
        manifest = {
            "method": self.name,
            "labels": self.labels,
            "label_counts": self.label_counts,
            "fields": self.fields,
            "settings": self.settings,
            "seed": self.seed,
            "blanks_identifiers": self.blanks_identifiers,
            "data": self.provenance,
        }
        with store.saving(folder, "syndrome-model", manifest) as staging:
            self.save_weights(staging)
            self.knowledge.save(staging / "knowledge")
            write_text(staging / store.MODEL_CARD, model_card(manifest))

    def as_record(self, item: str | Record, number: int = 1) -> Record:
        if isinstance(item, str):
            item = Record(id=str(number), **{self.text_field: item})  # type: ignore[arg-type]
        if not isinstance(item, Record):
            raise TcmsdError(
                f"Cannot predict from a {type(item).__name__}; pass texts or tcmsd.Record objects."
            )
        if sum(map(len, item.texts().values())) > MAX_RECORD_CHARACTERS:
            raise TcmsdError(f"A record may hold {MAX_RECORD_CHARACTERS:,} characters; shorten or divide it.")
        return item

    def _prediction(
        self, doc: Doc, probabilities: np.ndarray, best: np.ndarray, quotes: Quotes
    ) -> Prediction:
        findings = self.profiles.telling_findings(doc)
        if not findings:
            probabilities = cautions.without_confidence(probabilities)
        labels = [self.labels[column] for column in best]
        ranked = [
            RankedSyndrome.of(label, self.syndromes[label], float(probabilities[column]), strongest(evidence))
            for label, column, evidence in zip(labels, best, quotes, strict=True)
        ]
        doubt = cautions.doubt(len(findings), ranked[0].probability)
        return Prediction(
            id=doc.record.id,
            uncertain=bool(doubt),
            emergency=bool(doc.emergencies),
            warnings=[*cautions.emergency(doc), *doubt, *doc.warnings],
            predictions=ranked,
            secondary=self.profiles.second_syndrome(doc, findings, self.syndromes[labels[0]]),
        )


class DocModel(SyndromeModel):
    """A method of our own. It takes each record as a `Doc`, so that a prediction reads the record once."""

    @abstractmethod
    def score_docs(self, docs: Sequence[Doc]) -> np.ndarray: ...

    def explain_docs(self, docs: Sequence[Doc], labels: Labels) -> list[Quotes]:
        return self.knowledge_evidence(docs, labels)

    def scores(self, records: Sequence[Record]) -> np.ndarray:
        return self.score_docs(self.read_all(records))

    def explain(self, record: Record, labels: Sequence[str]) -> list[list[Evidence]]:
        return self.explain_docs([self.read(record)], [labels])[0]

    def read_all(self, records: Iterable[Record]) -> list[Doc]:
        return list(map(self.read, records))
