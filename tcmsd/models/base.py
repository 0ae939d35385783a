"""The protocol of syndrome models. A new method subclasses `SyndromeModel` and fills in four methods.

A user's class may have attributes of any plain name, so what only our methods need is in `DocModel`.
"""

import copy
import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np

from tcmsd import store
from tcmsd.answers.predicting import Predictor, Request, Scored
from tcmsd.answers.prediction import ModelStamp, Prediction
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike, sha256, write_text
from tcmsd.knowledge.base import Knowledge
from tcmsd.metrics import TRUSTED_ACCURACY
from tcmsd.models.candidates import read_candidates
from tcmsd.models.casebook import Casebook, installed_casebook
from tcmsd.models.evidence import Evidence, Labels, Quotes
from tcmsd.models.pictures.names import Names
from tcmsd.models.pictures.profiles import Profiles
from tcmsd.models.pictures.table import table_of
from tcmsd.models.upgrading import Terms
from tcmsd.parallel import batches
from tcmsd.privacy.anonymous import read_anonymously
from tcmsd.records.given import Records, as_records, one_record
from tcmsd.records.record import TEXT_FIELDS, Record, check_fields, check_length
from tcmsd.registry import method_name
from tcmsd.rendering import render
from tcmsd.text.doc import Doc
from tcmsd.version import __version__

_FROM_KNOWLEDGE = ("profiles", "picture_names", "_predictor")


class SyndromeModel(ABC):
    method: ClassVar[str] = ""  # a class from outside tcmsd is saved under its MODULE:CLASS
    default_fields: ClassVar[tuple[str, ...]] = TEXT_FIELDS
    # The method's own settings with their defaults, as JSON values. They are saved in `tcmsd.json`.
    default_settings: ClassVar[dict[str, Any]] = {}
    # Whether a large file is worth spreading over processes. A network uses the cores by itself.
    spreads: ClassVar[bool] = False
    # Whether `train`, having scored the dev records that it held out of one file, fits again with them.
    refits: ClassVar[bool] = True

    saved_terms: Terms  # in a model that was opened: `terms` as they were when it was saved
    casebook: Casebook | None = None  # in a model that was saved with one
    saved_checksum = ""  # of its folder, once it has been saved or opened
    _request = Request()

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
        return self.picture_names.explain([self.read(record)], [labels])[0]

    def score_docs(self, docs: Sequence[Doc]) -> np.ndarray:
        """`scores` for records that have been read."""
        return self.scores([doc.record for doc in docs])

    def explain_docs(self, docs: Sequence[Doc], labels: Labels) -> list[Quotes]:
        """`explain` for records that have been read, with as many labels for each."""
        if type(self).explain is SyndromeModel.explain:
            return self.picture_names.explain(docs, labels)
        return [self.explain(doc.record, names) for doc, names in zip(docs, labels, strict=True)]

    def trust_in_training(self, doc: Doc) -> float:
        """How far the answer for this record comes from training, and not from the knowledge alone."""
        return 1.0

    def secondary_labels(self, doc: Doc) -> list[str]:
        """The labels that the record has beside its main one, from a model that has learned such."""
        return []

    def scores_of_every_label(self, records: Sequence[Record]) -> np.ndarray:
        """`scores`, before near synonyms are shown as one."""
        return self.scores(records)

    @property
    def name(self) -> str:
        return method_name(type(self))

    @property
    def stamp(self) -> ModelStamp:
        learned = self.saved_checksum or (self.provenance, self.settings, self.seed)
        digest = hashlib.sha256(repr((learned, self.knowledge.digest, __version__)).encode())
        return ModelStamp(self.name, digest.hexdigest()[:12])

    @property
    def text_field(self) -> str:
        """Where free text goes, so that this model reads it."""
        return "history" if "history" in self.fields else self.fields[0]

    @property
    def has_learned_labels(self) -> bool:
        """Whether the model learned its labels from records, and not from the knowledge alone."""
        return bool(self.label_counts) and self.method != "knowledge"

    @property
    def needs_answer(self) -> bool:
        """Whether the model needs the right label to build its candidates, as the paper's oracle does."""
        return False

    def extra_scores(self, records: Sequence[Record]) -> dict[str, float]:
        """Figures of the method's own on labelled records, which `evaluate` reports beside the usual ones."""
        return {}

    @cached_property
    def profiles(self) -> Profiles:
        return Profiles(
            self.knowledge, self.casebook or installed_casebook(), self.settings.get("commonness", True)
        )

    @property
    def terms(self) -> Terms:
        """The findings and the elements, in their order. An upgrade may add to them, and so move them."""
        table = table_of(self.knowledge)
        return {"findings": table.findings, "elements": table.elements}

    @cached_property
    def picture_names(self) -> Names:
        return Names(self.profiles)

    @cached_property
    def _predictor(self) -> Predictor:
        """The `Predictor` for this model. It is cached, so use it only once `labels` is complete."""
        return Predictor(self.labels, self.picture_names, self.has_learned_labels)

    def __getstate__(self) -> dict[str, Any]:
        """A pickle leaves out the large tables that the knowledge gives again."""
        return {name: value for name, value in vars(self).items() if name not in _FROM_KNOWLEDGE}

    def read(self, record: Record) -> Doc:
        return next(self.read_docs([record]))

    def read_docs(self, records: Iterable[Record]) -> Iterator[Doc]:
        """`read` for many records, which costs less than one by one."""
        if self._request.disease:
            records = (replace(record, disease=self._request.disease) for record in records)
        return read_anonymously(self.knowledge, records, self.fields, self.blanks_identifiers)

    def probabilities(
        self, records: Records, candidates: Sequence[Sequence[str]] | None = None
    ) -> np.ndarray:
        """`scores`, with each record's probability shared among its candidates alone, if given."""
        records = list(as_records(records, "text", text_field=self.text_field))
        self._refuse_if_oracle()
        score = self.scores if candidates is None else self.scores_of_every_label
        parts = [self._checked_scores(score(batch), len(batch)) for batch in batches(records)]
        scores = np.vstack([np.zeros((0, len(self.labels))), *parts])
        if candidates is None or not records:
            return scores
        allowed = np.array([np.isin(self.labels, list(names)) for names in candidates])
        if len(allowed) != len(records) or not allowed.any(axis=1).all():
            raise TcmsdError("Each record needs a candidate that the model knows; choose from its `labels`.")
        scores = (scores + 1e-30) * allowed
        return scores / scores.sum(axis=1, keepdims=True)

    def doc_probabilities(self, docs: Sequence[Doc]) -> np.ndarray:
        """`probabilities` for a batch of records that have been read."""
        self._refuse_if_oracle()
        return self._checked_scores(self.score_docs(docs), len(docs))

    def _refuse_if_oracle(self) -> None:
        if self.needs_answer:
            raise TcmsdError(
                "This reader was trained on oracle candidates, which need the answer, "
                "so it cannot predict; train one with `tcmsd finetune --task mrc --candidates "
                "retrieved`."
            )

    def _checked_scores(self, scores: np.ndarray, records: int) -> np.ndarray:
        scores = np.asarray(scores)
        if scores.shape != (records, len(self.labels)) or not np.isfinite(scores).all():
            raise TcmsdError(
                "{name} must give a finite score for each record and label; fix `scores`.", name=self.name
            )
        return scores

    def predict(
        self,
        records: Records,
        top_k: int = 5,
        *,
        candidates: str | Sequence[str] | None = None,
        disease: str | None = None,
        fields: str | Sequence[str] | None = None,
    ) -> list[Prediction]:
        """Ranked syndromes with their evidence, for texts, records or a table.

        `candidates` are ranked in place of the labels, and may be any names. `disease` narrows the syndromes,
        as each record's own does when `fields` name it.
        """
        model = self.with_options(candidates, disease, fields)
        given = as_records(records, "text", text_field=model.text_field)
        answers = model.predict_docs(model.read_docs(map(self.as_record, given)), top_k)
        return [answer.founded() for answer in answers]

    def with_options(
        self, candidates: str | Sequence[str] | None, disease: str | None, fields: str | Sequence[str] | None
    ) -> Self:
        """This model, with the options of `predict` held for every record. It shares the weights."""
        if candidates is None and not disease and fields is None:
            return self
        offered = () if candidates is None else read_candidates(candidates, self.knowledge)
        if candidates is not None and not offered:
            raise TcmsdError("--candidates names no syndrome; write them as in 肾阴虚证,肾阳虚证.")
        chosen = check_fields(self.fields if fields is None else fields)
        model = copy.copy(self)
        vars(model).update(
            {name: getattr(self, name) for name in _FROM_KNOWLEDGE}
        )  # `__getstate__` left these out
        model.fields = check_fields([*chosen, "disease"]) if disease else chosen
        learned_disease = "disease" in self.fields or not self.has_learned_labels
        model._request = Request(offered, disease or "", narrows=not learned_disease)
        return model

    def predict_docs(self, docs: Iterable[Doc], top_k: int) -> list[Prediction]:
        """Predict read records. Even one with no finding gets a ranking, for scoring and for questions."""
        if top_k < 1:
            raise TcmsdError("--top-k is {top_k}; ask for one syndrome or more.", top_k=top_k)
        predictions, stamp = [], self.stamp
        for batch in batches(docs):
            self.profiles.assess(batch)  # at once, which costs less than record by record
            scored = [
                Scored(doc, scores, self.trust_in_training(doc), self.secondary_labels(doc))
                for doc, scores in zip(batch, self.doc_probabilities(batch), strict=True)
            ]
            answers = self._predictor.predict(scored, self.explain_docs, self._request, top_k)
            for doc, answer in zip(batch, answers, strict=True):
                predictions.append(replace(answer, model=stamp).showing(doc.record.texts(self.fields)))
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
            "terms": self.terms,
        }
        with store.saving(folder, "syndrome-model", manifest) as staging:
            self.save_weights(staging)
            self.knowledge.save(staging / "knowledge")
            card = render("model-card.md", **manifest, trusted_accuracy=TRUSTED_ACCURACY)
            write_text(staging / store.MODEL_CARD, card)
        self.saved_checksum = sha256(Path(folder) / store.MANIFEST)

    def as_record(self, given: Records) -> Record:
        """The one record in a text, a dict or a table's row."""
        return check_length(given if isinstance(given, Record) else one_record(given, self.text_field))
