"""Fitted weights, for knowledge that has diseases. The constants here are the ones set on dev cases."""

from itertools import islice

import numpy as np

from tcmsd.cache import cached
from tcmsd.knowledge.base import Knowledge
from tcmsd.models.pictures.profiles import UNLIKELY, Arrays, Profiles, given_disease
from tcmsd.models.pictures.table import Table
from tcmsd.text.doc import Doc

TRUST = 0.65  # in the fitted weights, since real records are less tidy than drawn ones
COVERAGE = 16.0  # for the share of a picture's findings that the record has
DENIAL = 0.6
BIAS = 0.0
GRADE = 1.3  # for each grade of a general syndrome's commonness
GENERAL = -2.2  # for a general syndrome, beside a presentation
WHOLE_NOTE = 3.2  # for a general syndrome, as routine denials show a hospital's note and not a case history
PLACE = 0.4  # against the log of a presentation's place among its siblings
COMPLAINT = 0.9  # for a disease that has a key finding among the record's first
FIRST_FINDINGS = 3
GIVEN_DISEASE = 6.0


class Fitted(Profiles):
    def __init__(self, knowledge: Knowledge, arrays: Arrays | None = None, commonness: bool = True):
        """`arrays` are those of a saved model. Without them, they are fitted or come from the cache."""
        super().__init__(knowledge, table := cached("pictures", knowledge.digest, lambda: Table(knowledge)))
        self.arrays = arrays or cached("weights", knowledge.digest, lambda: fitted_arrays(table))
        self.weights = np.empty((2 * len(table.findings), len(table.pictures)), np.float32)
        present, denied = np.split(self.weights, 2)
        present[:], denied[:] = self.arrays["picture_weights"], -DENIAL * table.listed.T

        self._is_general = (table.disease_of < 0).astype(np.float32)
        places = np.arange(len(table.pictures)) - np.append(table.first_of_disease, 0)[table.disease_of]
        second_spelling = UNLIKELY * np.array([bool(one.same_as) for one in table.pictures])
        general = GENERAL + COMPLAINT + GRADE * (table.grades if commonness else 1) + second_spelling
        prior = np.where(self._is_general, general, -PLACE * np.log1p(places))
        self._prior = (prior + self.arrays["picture_bias"]).astype(np.float32)
        self._disease_number = {disease.name: number for number, disease in enumerate(table.diseases)}
        ages = [
            (one.min_age or 0, np.inf if one.max_age is None else one.max_age + 1) for one in table.diseases
        ]
        self._youngest, self._too_old = np.array([*ages, (0, np.inf)]).T

    def _logits(self, doc: Doc) -> np.ndarray:
        features, table = self.features(doc), self.table
        logits = features.damped @ self.weights[features.rows] + self._prior
        routine = sum(
            one.weight for one in features.mentions if one.state == "denied" and one.field != "answer"
        )
        logits += np.float32(WHOLE_NOTE * np.log1p(0.3 * min(routine, 20))) * self._is_general
        logits += self._disease_logits(doc)[table.disease_of]
        return logits + self._wrong_sex[doc.sex] if doc.sex else logits

    def _disease_logits(self, doc: Doc) -> np.ndarray:
        findings = self.knowledge.lexicon.findings
        present = (findings[one.name] for one in doc.mentions if one.state == "present")
        first = islice(
            (one for one in present if one.kind not in ("history", "tongue", "pulse")), FIRST_FINDINGS
        )
        complaint = self.table.columns(name for one in first for name in (one.name, *one.implies))
        logits = COMPLAINT * self.table.is_key[complaint].max(axis=0, initial=0)
        if doc.age is not None:
            logits[(doc.age < self._youngest) | (doc.age >= self._too_old)] += UNLIKELY
        for disease in self.knowledge.find_diseases(given_disease(doc)):
            logits[self._disease_number[disease.name]] += GIVEN_DISEASE
        return logits


def fitted_arrays(table: Table, **settings: int) -> Arrays:
    from tcmsd.models.pictures.fitting import fit_weights  # it alone needs SciPy

    weights, bias = fit_weights(table, **settings)
    weights = TRUST * weights + COVERAGE * table.listed.T / table.listed.sum(axis=1)
    # Half precision, so that a saved model is small and still gives the very same answers.
    return {"picture_weights": np.ascontiguousarray(weights, np.float16), "picture_bias": BIAS * bias}
