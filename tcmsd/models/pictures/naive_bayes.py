"""Set weights, for knowledge that has no diseases. That is the knowledge of every model of format 1."""

from collections.abc import Sequence

import numpy as np

from tcmsd.knowledge.base import Knowledge
from tcmsd.models.pictures.profiles import UNLIKELY, Profiles
from tcmsd.models.pictures.table import MAIN, table_of
from tcmsd.text.doc import Doc

GRADE_RATIO = 3.0  # each grade of commonness is this many times as likely as the one below
SILENCE = 0.07  # a record leaves out most of what the patient has
NO_MAIN_FINDING = 1.0  # the cost of having none of a syndrome's main findings


class NaiveBayes(Profiles):
    def __init__(self, knowledge: Knowledge, commonness: bool = True):
        super().__init__(knowledge, table := table_of(knowledge))
        chances, background = table.likelihoods(GRADE_RATIO**table.grades)
        ratios = [chances / background, (1 - chances) / (1 - background)]
        self.weights = np.log(np.hstack(ratios)).T.astype(np.float32, order="C")
        self._is_main = (table.listed == MAIN).T.astype(np.float32, order="C")
        self._breadth = SILENCE * table.listed.sum(axis=1)
        # Two spellings of one syndrome should not take two places in a ranking.
        second_spelling = UNLIKELY * np.array([bool(one.same_as) for one in table.pictures])
        self.prior = np.log(GRADE_RATIO) * table.grades * commonness + second_spelling

    def fits(self, docs: Sequence[Doc]) -> np.ndarray:
        """How well each syndrome accounts for the findings, relative to the best."""
        fits = np.array([one.logits for one in self.assess(docs)]) - self.prior
        return fits - fits.max(axis=1, keepdims=True)

    def _logits(self, docs: Sequence[Doc], keyed: np.ndarray) -> np.ndarray:
        return np.array(list(map(self._logits_of, docs)))

    def _logits_of(self, doc: Doc) -> np.ndarray:
        features = self.features(doc)
        had = features.rows < len(self.table.findings)
        mains = features.values[had] @ self._is_main[features.rows[had]]
        logits = features.damped @ self.weights[features.rows] - self._breadth + self.prior
        logits += NO_MAIN_FINDING * (np.minimum(mains, 1) - 1)
        return logits + self._wrong_sex[doc.patient.sex] if doc.patient.sex else logits
