"""Any syndrome model as a scikit-learn classifier."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted, column_or_1d

from tcmsd.errors import TcmsdError
from tcmsd.models import methods
from tcmsd.notices import warn
from tcmsd.records.given import as_records
from tcmsd.records.record import Record
from tcmsd.tables.cells import field_text
from tcmsd.tables.frames import plain_cell


class SyndromeClassifier(ClassifierMixin, BaseEstimator):
    """`X` is a table, texts, dicts or records, and `y` their syndromes. The arguments are `tcmsd.train`'s.

    As scikit-learn requires, it chooses among the labels of `y`. `model_` is the trained `SyndromeModel`,
    which also gives the evidence, ranks syndromes that `y` lacks, and can be saved.
    """

    def __init__(
        self,
        method: methods.Method = "hybrid",
        *,
        fields: str | Sequence[str] | None = None,
        seed: int = 0,
        settings: dict[str, Any] | None = None,
    ):
        self.method = method
        self.fields = fields
        self.seed = seed
        self.settings = settings

    def fit(self, X: Any, y: Any = None) -> "SyndromeClassifier":
        """Train a model on `X`. With no `y`, the labels are those in `X`."""
        model = methods.new_model(self.method, self.fields, self.seed, **self.settings or {})
        records = _records(X, model.text_field)
        given = [record.syndrome for record in records] if y is None else column_or_1d(np.array(y, object))
        if len(given) != len(records):
            raise TcmsdError(
                "X has {records:,} records and y {given:,} labels; give one for each.",
                records=len(records),
                given=len(given),
            )
        labels = list(map(plain_cell, given))
        if unlabelled := sum(not field_text(label) for label in labels):
            warn("{unlabelled:,} records have no syndrome, and are left out.", unlabelled=unlabelled)
        if any(isinstance(label, int | float) for label in labels):
            warn("The labels are numbers, which the knowledge base cannot know; pass their names as y.")
        labelled = [
            replace(one, syndrome=field_text(label)) for one, label in zip(records, labels, strict=True)
        ]
        self.model_ = methods.fit(model, labelled)
        self.classes_ = np.unique([label for label in labels if field_text(label)])
        self._columns = np.array([self._column(field_text(label)) for label in self.classes_.tolist()])
        if (self._columns < 0).all():
            raise TcmsdError(
                "The method {name} knows none of the labels in y; pass syndromes' names.", name=model.name
            )
        return self

    def predict_proba(self, X: Any) -> np.ndarray:
        """Probabilities: a row for each record, and a column for each of `classes_`."""
        check_is_fitted(self)
        scores = self.model_.probabilities(_records(X, self.model_.text_field))
        scores = (scores[:, self._columns].astype(float) + 1e-30) * (self._columns >= 0)
        return scores / scores.sum(axis=1, keepdims=True)

    def predict(self, X: Any) -> np.ndarray:
        best = self.predict_proba(X).argmax(axis=1)
        return self.classes_[best]

    def _column(self, label: str) -> int:
        """The model's column for a label or for its entry's name, or -1 if it has none."""
        entry, labels = self.model_.knowledge.find(label), self.model_.labels
        spellings = (label, entry and entry.name)
        return next((labels.index(name) for name in spellings if name in labels), -1)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.dict = tags.input_tags.allow_nan = True
        tags.input_tags.two_d_array = False
        return tags


def _records(X: Any, text_field: str) -> list[Record]:
    if isinstance(X, np.ndarray) and X.ndim == 2:  # what a ColumnTransformer gives
        if X.shape[1] > 1:
            raise TcmsdError(
                "An array's columns have no names, so its fields are unknown; "
                'pass a table, or call set_output(transform="pandas") on the pipeline '
                "and give its ColumnTransformer verbose_feature_names_out=False."
            )
        X = X[:, 0]
    return list(as_records(X, "text", text_field=text_field))
