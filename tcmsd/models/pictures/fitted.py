"""Fitted weights. The constants here are the ones set on dev cases."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

import numpy as np

from tcmsd.cache import cached
from tcmsd.knowledge.base import Knowledge
from tcmsd.models.pictures.profiles import UNLIKELY, Arrays, Profiles, given_disease
from tcmsd.models.pictures.table import Table, table_of
from tcmsd.text.doc import Doc

TRUST = 0.52  # in the fitted weights, since real records are less tidy than drawn ones
COVERAGE, SIZE = 22.5, 2.75  # for the share of a picture's findings that the record has, and their log number
DENIAL = 1.5  # against a denied finding's chance
GENERAL = -0.35  # for a general syndrome, beside a presentation
GRADE, DISEASE_GRADE = 1.2, 0.3  # for each grade of commonness
WHOLE_NOTE = 3.6  # for a general syndrome, as routine denials show a hospital's note and not a case history
PLACE = 0.4  # against the log of a presentation's place among its siblings
USES = 0.38  # for the log of how many pictures bear the name
KEY, COMPLAINT = 0.7, 0.35  # for a disease with a key finding in the record, and among its first findings
FIRST_FINDINGS = 3
SETTING = 1.6  # against a disease of pregnancy, of an injury or the like, where the record shows none
ONE_SEX = 0.7  # against a picture of one sex, where the patient's is unknown
CHILD = 0.7  # for a child's disease in a child, and against it where the age is unknown
GIVEN_DISEASE, STILL_GENERAL = 7.0, 3.0  # any general syndrome may occur in a given disease too
CONFIDENCE = 0.9  # scales all of these, so that the first answer is right as often as it says

OLDEST_CHILD = 18


class Fitted(Profiles):
    def __init__(self, knowledge: Knowledge, commonness: bool = True):
        super().__init__(knowledge, table := table_of(knowledge))
        self.arrays = cached("weights", knowledge.digest, lambda: fitted_arrays(table))
        self.weights = np.empty((2 * len(table.findings), len(table.pictures)), np.float32)
        present, denied = np.split(self.weights, 2)
        present[:], denied[:] = self.arrays["picture_weights"], -DENIAL * table.listed.T

        places = np.arange(len(table.pictures)) - np.append(table.first_of_disease, 0)[table.disease_of]
        second_spelling = UNLIKELY * np.array([bool(one.same_as) for one in table.pictures])
        general = GENERAL + GRADE * (table.grades if commonness else 1) + second_spelling
        prior = np.where(
            table.disease_of < 0, general, DISEASE_GRADE * table.grades - PLACE * np.log1p(places)
        )
        uses = Counter(table.entry_of)
        prior += USES * np.log([uses[name] for name in table.entry_of])
        prior += self.arrays["picture_bias"]
        unknown_sex = -ONE_SEX * np.array([bool(one.sex) for one in table.pictures])
        by_sex: dict[str | None, np.ndarray] = {None: unknown_sex, **self._wrong_sex}
        self._priors = {sex: (prior + more).astype(np.float32) for sex, more in by_sex.items()}
        self._disease_number = {disease.name: number for number, disease in enumerate(table.diseases)}
        ages = [
            (one.min_age or 0, np.inf if one.max_age is None else one.max_age + 1) for one in table.diseases
        ]
        self._youngest, self._too_old = np.array([*ages, (0, np.inf)]).T
        self._of_children = self._too_old <= OLDEST_CHILD + 1
        is_history = np.array([one.kind == "history" for one in knowledge.lexicon.findings.values()])
        self._is_setting = table.is_key & is_history[:, None]
        self._has_setting = self._is_setting.any(axis=0)

    def _logits(self, docs: Sequence[Doc], keyed: np.ndarray) -> np.ndarray:
        features = list(map(self.features, docs))
        of_diseases = self._disease_logits(docs, keyed)
        of_diseases[:, -1] += WHOLE_NOTE * np.log1p([0.3 * min(one.denials, 20) for one in features])
        logits = of_diseases.astype(np.float32).take(self.table.disease_of, axis=1)
        for row, doc, one in zip(logits, docs, features, strict=True):
            row += one.damped @ self.weights.take(one.rows, axis=0)
            row += self._priors[doc.patient.sex]
        logits *= CONFIDENCE
        return logits

    def _denial_share(self, denials: float) -> float:
        """One denial is chosen, and a list of them is a habit."""
        return 2 / (1 + denials / 2)

    def _disease_logits(self, docs: Sequence[Doc], keyed: np.ndarray) -> np.ndarray:
        """A column for each disease, and a last one for the general syndromes."""
        logits = KEY * keyed + COMPLAINT * self.marked(self.table.is_key, list(map(self._complaint, docs)))
        in_setting = self.marked(self._is_setting, [self.features(doc).rows for doc in docs])
        logits -= SETTING * (self._has_setting & ~in_setting)
        ages = np.array([doc.patient.age for doc in docs], float)[:, None]  # NaN where it is unknown
        logits += UNLIKELY * ((ages < self._youngest) | (ages >= self._too_old))
        logits += np.outer([CHILD if _may_be_child(doc) else -CHILD for doc in docs], self._of_children)
        for row, doc in zip(logits, docs, strict=True):
            if given := self.knowledge.find_diseases(given_disease(doc)):
                row[[self._disease_number[disease.name] for disease in given]] += GIVEN_DISEASE
                row[-1] += STILL_GENERAL
        return logits

    def _complaint(self, doc: Doc) -> list[int]:
        findings = self.knowledge.lexicon.findings
        present = (findings[one.name] for one in doc.mentions if one.state == "present")
        first = islice(
            (one for one in present if one.kind not in ("history", "tongue", "pulse")), FIRST_FINDINGS
        )
        return self.table.columns(name for one in first for name in (one.name, *one.implies))


def _may_be_child(doc: Doc) -> bool:
    """A known age speaks for itself: an adult's rules out a child's diseases."""
    return doc.patient.age is not None or doc.patient.is_child


def fitted_arrays(table: Table, **settings: int) -> Arrays:
    from tcmsd.models.pictures.fitting import fit_weights  # it alone needs SciPy

    weights, bias = fit_weights(table, **settings)
    weights = TRUST * weights + COVERAGE * table.listed.T / table.listed.sum(axis=1)
    bias = TRUST * bias + SIZE * np.log(table.listed.sum(axis=1))
    # Half precision, so that a saved model is small and still gives the very same answers.
    return {"picture_weights": np.ascontiguousarray(weights, np.float16), "picture_bias": bias}
