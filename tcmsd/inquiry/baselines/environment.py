"""The environment of the reinforcement-learning baselines: many simulated patients at once."""

import numpy as np
import torch
from torch import Tensor

from tcmsd.inquiry.base import MAX_TURNS, Inquirer
from tcmsd.inquiry.dialogues import STOP, UNASKED, Answer, Dialogues
from tcmsd.inquiry.patients import Patients

HEARD = np.array([Answer.YES, Answer.NO, Answer.UNLISTED], np.int8)

# A right diagnosis earns 1, and a wrong one 0.
FOUND_REWARD = 0.1  # for a question that the case answers with yes or no
DISCOUNT = 0.95


def observe(inquirer: Inquirer, dialogues: Dialogues) -> Tensor:
    """The state: for each answer of HEARD in turn, a flag for each symptom."""
    flags = inquirer.evidence(dialogues.answers)[:, None] == HEARD[:, None]
    return torch.from_numpy(flags).flatten(1).float()


def unasked(dialogues: Dialogues) -> Tensor:
    return torch.from_numpy(dialogues.answers == UNASKED)


def listed(answers: np.ndarray) -> np.ndarray:
    return (answers == Answer.YES) | (answers == Answer.NO)


class Environment:
    """A batch of simulated patients. When a dialogue ends, a patient drawn at random takes its place."""

    def __init__(self, patients: Patients, places: int, seed: int):
        self.patients = patients
        self._random = np.random.default_rng(seed)
        self._cases = self._random.integers(len(patients.diagnoses), size=places)
        self.dialogues = patients.recorded[self._cases].until(0)

    def state(self) -> Tensor:
        return observe(self.patients.inquirer, self.dialogues)

    def askable(self) -> Tensor:
        """The symptoms not yet asked, and none once the turns are used up."""
        return unasked(self.dialogues) & torch.from_numpy(self.dialogues.asked < MAX_TURNS)[:, None]

    def diagnoses(self) -> Tensor:
        """The true diagnosis of each current patient, for rewards and losses."""
        return torch.from_numpy(self.patients.diagnoses[self._cases]).long()

    def undiscovered(self) -> Tensor:
        """A mask of each case's implicit symptoms that have not been asked yet."""
        return torch.from_numpy(listed(self.patients.answers[self._cases])) & unasked(self.dialogues)

    def step(self, questions: Tensor) -> Tensor:
        """Put a symptom's column, or STOP, to each patient. Returns who answered yes or no."""
        symptoms = questions.numpy()
        asking, leaving = np.flatnonzero(symptoms != STOP), np.flatnonzero(symptoms == STOP)
        answers = self.patients.answers[self._cases, symptoms]
        self.dialogues.record(asking, symptoms[asking], answers[asking])
        self._cases[leaving] = self._random.integers(len(self.patients.diagnoses), size=len(leaving))
        newcomers = self.patients.recorded[self._cases[leaving]].until(0)
        self.dialogues.answers[leaving], self.dialogues.turns[leaving] = newcomers.answers, newcomers.turns
        return torch.from_numpy(listed(answers) & (symptoms != STOP))
