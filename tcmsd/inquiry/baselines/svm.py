"""The paper's SVM-exp: linear, one against one, on the explicit symptoms. It asks nothing."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file
from scipy import sparse

from tcmsd.inquiry.base import Inquirer
from tcmsd.inquiry.cases.case import Case
from tcmsd.inquiry.dialogues import STOP, Answer, Dialogues, one_hot
from tcmsd.inquiry.patients import Patients
from tcmsd.metrics import softmax
from tcmsd.notices import rare_labels_allowed
from tcmsd.store import WEIGHTS


def features(dialogues: Dialogues) -> sparse.csr_array:
    return one_hot(dialogues.until(0).answers, (Answer.YES, Answer.NO))


class Svm(Inquirer):
    method = "svm"

    def fit(self, cases: Sequence[Case], dev: Sequence[Case]) -> None:
        from sklearn.svm import SVC

        patients = Patients(cases, self)
        with rare_labels_allowed():
            svm = SVC(kernel="linear").fit(features(patients.recorded), patients.diagnoses)
        # A positive margin speaks for the first of a pair, except where there is only one pair.
        sign = -1 if len(self.diagnoses) == 2 else 1
        planes = sign * svm.coef_.toarray().T
        self.arrays = {"planes": planes.astype(np.float32, order="C"), "bias": sign * svm.intercept_}

    def diagnose(self, dialogues: Dialogues) -> np.ndarray:
        """The votes of the pairs, spread to add up to 1. They are not calibrated."""
        wins = features(dialogues) @ self.arrays["planes"] + self.arrays["bias"] > 0
        first, second = np.triu_indices(len(self.diagnoses), 1)
        votes = sparse.eye_array(len(self.diagnoses), format="csr")
        return softmax(wins @ votes[first] + ~wins @ votes[second])

    def ask(self, dialogues: Dialogues) -> np.ndarray:
        return np.full(len(dialogues), STOP)

    def save_weights(self, folder: Path) -> None:
        save_file(self.arrays, folder / WEIGHTS)

    def load_weights(self, folder: Path) -> None:
        self.arrays = load_file(folder / WEIGHTS)
