"""Simulated patients, who answer from their cases and only what they are asked."""

from collections.abc import Sequence

import numpy as np

from tcmsd.errors import TcmsdError
from tcmsd.inquiry.base import Inquirer
from tcmsd.inquiry.cases.case import Case
from tcmsd.inquiry.dialogues import STOP, UNASKED, Answer, Dialogues


class Patients:
    """Simulated patients: cases as arrays over the symptoms and diagnoses of one inquirer."""

    def __init__(self, cases: Sequence[Case], inquirer: Inquirer):
        self.inquirer = inquirer
        # Everything in the cases, with the implicit symptoms as if asked in the order in which they stand.
        self.recorded = Dialogues.opening([case.explicit for case in cases], inquirer.symptoms)
        column = {name: index for index, name in enumerate(inquirer.symptoms)}
        for row, case in enumerate(cases):
            for turn, name in enumerate((name for name in case.implicit if name in column), 1):
                self.recorded.answers[row, column[name]] = case.implicit[name]
                self.recorded.turns[row, column[name]] = turn
        self.answers = np.where(self.recorded.answers == UNASKED, Answer.UNLISTED, self.recorded.answers)
        self.answers = self.answers.astype(np.int8)
        label = {name: index for index, name in enumerate(inquirer.diagnoses)}
        self.diagnoses = np.array([label.get(case.diagnosis, -1) for case in cases])  # -1: never trained on

    def question(self, max_turns: int) -> Dialogues:
        """Let the inquirer question all patients at once, until it stops or runs out of turns."""
        dialogues = self.recorded.until(0)
        rows = np.arange(len(dialogues))
        for _ in range(max_turns):
            rows = rows[(dialogues.answers[rows] == UNASKED).any(axis=1)]
            if not len(rows):
                break
            symptoms = np.asarray(self.inquirer.ask(dialogues[rows]))
            rows, symptoms = rows[symptoms != STOP], symptoms[symptoms != STOP]
            if (dialogues.answers[rows, symptoms] != UNASKED).any():
                raise TcmsdError(
                    "{name} asked what it had been told; make its `ask` return an unasked symptom or STOP.",
                    name=self.inquirer.name,
                )
            dialogues.record(rows, symptoms, self.answers[rows, symptoms])
        return dialogues

    def log_loss(self, probabilities: np.ndarray) -> float:
        """The mean log loss of the right diagnosis, which is steadier than accuracy on a few cases."""
        rows = np.flatnonzero(self.diagnoses >= 0)
        return float(-np.log(probabilities[rows, self.diagnoses[rows]] + 1e-3).sum() / max(len(rows), 1))
