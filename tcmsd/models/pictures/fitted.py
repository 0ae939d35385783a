"""Fitted weights, for knowledge that has diseases. The constants here are the ones set on dev cases."""

import re
from collections import Counter
from itertools import islice
from math import log1p

import numpy as np

from tcmsd.cache import cached
from tcmsd.knowledge.base import Knowledge
from tcmsd.models.pictures.profiles import UNLIKELY, Arrays, Profiles, given_disease
from tcmsd.models.pictures.table import Table, table_of
from tcmsd.text.doc import Doc

TRUST = 0.58  # in the fitted weights, since real records are less tidy than drawn ones
COVERAGE, SIZE = 21.0, 2.6  # for the share of a picture's findings that the record has, and their log number
DENIAL = 1.5  # against a denied finding's chance
GENERAL = -0.4  # for a general syndrome, beside a presentation
GRADE, DISEASE_GRADE = 1.1, 0.3  # for each grade of commonness
WHOLE_NOTE = 3.8  # for a general syndrome, as routine denials show a hospital's note and not a case history
PLACE = 0.4  # against the log of a presentation's place among its siblings
USES = 0.3  # for the log of how many pictures bear the name
KEY, COMPLAINT = 0.8, 0.4  # for a disease with a key finding in the record, and among its first findings
FIRST_FINDINGS = 3
SETTING = 1.6  # against a disease of pregnancy, of an injury or the like, where the record shows none
ONE_SEX = 0.6  # against a picture of one sex, where the patient's is unknown
CHILD = 0.7  # for a child's disease in a child, and against it where the age is unknown
GIVEN_DISEASE = 7.0
CONFIDENCE = 0.87  # scales all of these, so that the first answer is right as often as it says

OLDEST_CHILD = 18
_CHILD = re.compile("[患小婴幼生]儿|宝宝|孩子|[男女][孩婴童]")


class Fitted(Profiles):
    def __init__(self, knowledge: Knowledge, arrays: Arrays | None = None, commonness: bool = True):
        """`arrays` are those of a saved model. Without them, they are fitted or come from the cache."""
        super().__init__(knowledge, table := table_of(knowledge))
        self.arrays = arrays or cached("weights", knowledge.digest, lambda: fitted_arrays(table))
        self.weights = np.empty((2 * len(table.findings), len(table.pictures)), np.float32)
        present, denied = np.split(self.weights, 2)
        present[:], denied[:] = self.arrays["picture_weights"], -DENIAL * table.listed.T

        self._is_general = (table.disease_of < 0).astype(np.float32)
        places = np.arange(len(table.pictures)) - np.append(table.first_of_disease, 0)[table.disease_of]
        second_spelling = UNLIKELY * np.array([bool(one.same_as) for one in table.pictures])
        general = GENERAL + GRADE * (table.grades if commonness else 1) + second_spelling
        prior = np.where(self._is_general, general, DISEASE_GRADE * table.grades - PLACE * np.log1p(places))
        uses = Counter(table.entry_of)
        prior += USES * np.log([uses[name] for name in table.entry_of])
        self._prior = (prior + self.arrays["picture_bias"]).astype(np.float32)
        self._unknown_sex = np.float32(-ONE_SEX) * np.array([bool(one.sex) for one in table.pictures])
        self._disease_number = {disease.name: number for number, disease in enumerate(table.diseases)}
        ages = [
            (one.min_age or 0, np.inf if one.max_age is None else one.max_age + 1) for one in table.diseases
        ]
        self._youngest, self._too_old = np.array([*ages, (0, np.inf)]).T
        self._of_children = self._too_old <= OLDEST_CHILD + 1
        is_history = np.array([one.kind == "history" for one in knowledge.lexicon.findings.values()])
        self._is_setting = table.is_key & is_history[:, None]
        self._has_setting = self._is_setting.any(axis=0)

    def _logits(self, doc: Doc) -> np.ndarray:
        features, table = self.features(doc), self.table
        logits = features.damped @ self.weights[features.rows] + self._prior
        logits += np.float32(WHOLE_NOTE * log1p(0.3 * min(features.denials, 20))) * self._is_general
        logits += self._disease_logits(doc)[table.disease_of]
        logits *= CONFIDENCE
        return logits + (self._wrong_sex[doc.sex] if doc.sex else self._unknown_sex)

    def _denial_share(self, denials: float) -> float:
        """One denial is chosen, and a list of them is a habit."""
        return 2 / (1 + denials / 2)

    def _disease_logits(self, doc: Doc) -> np.ndarray:
        findings = self.knowledge.lexicon.findings
        present = (findings[one.name] for one in doc.mentions if one.state == "present")
        first = islice(
            (one for one in present if one.kind not in ("history", "tongue", "pulse")), FIRST_FINDINGS
        )
        complaint = self.table.columns(name for one in first for name in (one.name, *one.implies))
        logits = COMPLAINT * self.table.is_key[complaint].any(axis=0).astype(np.float32)
        logits += KEY * self.keyed_diseases(doc)
        rows = self.features(doc).rows
        logits -= SETTING * (self._has_setting & ~self._is_setting[rows[rows < len(findings)]].any(axis=0))
        is_child = doc.age is not None or any(
            _CHILD.search(text.folded, 0, 40) for text in doc.texts.values()
        )
        logits += (CHILD if is_child else -CHILD) * self._of_children
        if doc.age is not None:
            logits[(doc.age < self._youngest) | (doc.age >= self._too_old)] += UNLIKELY
        for disease in self.knowledge.find_diseases(given_disease(doc)):
            logits[self._disease_number[disease.name]] += GIVEN_DISEASE
        return logits


def fitted_arrays(table: Table, **settings: int) -> Arrays:
    from tcmsd.models.pictures.fitting import fit_weights  # it alone needs SciPy

    weights, bias = fit_weights(table, **settings)
    weights = TRUST * weights + COVERAGE * table.listed.T / table.listed.sum(axis=1)
    bias = TRUST * bias + SIZE * np.log(table.listed.sum(axis=1))
    # Half precision, so that a saved model is small and still gives the very same answers.
    return {"picture_weights": np.ascontiguousarray(weights, np.float16), "picture_bias": bias}
