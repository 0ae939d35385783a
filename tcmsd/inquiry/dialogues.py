"""What a batch of patients has said so far. It is all that an inquirer ever sees of them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from scipy import sparse

UNASKED = 0
STOP = -1  # in place of a question


class Answer(IntEnum):
    YES = 1
    NO = 2
    UNLISTED = 3  # the record doesn't mention it
    UNKNOWN = 4  # the patient can't say, which only the planner takes as evidence, in simulation


def one_hot(answers: np.ndarray, kinds: Iterable[Answer]) -> sparse.csr_array:
    """A classifier's input: for each kind of answer in turn, a column for each symptom."""
    return sparse.hstack([sparse.csr_array(answers == kind, dtype=float) for kind in kinds], format="csr")


@dataclass
class Dialogues:
    """The answers so far, with a row for each patient and a column for each of the inquirer's symptoms."""

    answers: np.ndarray  # an Answer, or UNASKED
    turns: np.ndarray  # the number of the question that drew the answer; 0 if volunteered or unasked

    @classmethod
    def opening(cls, volunteered: Sequence[Mapping[str, Answer]], symptoms: Sequence[str]) -> "Dialogues":
        """Start dialogues from the patients' explicit symptoms. Names outside `symptoms` are left out."""
        column = {name: index for index, name in enumerate(symptoms)}
        answers = np.full((len(volunteered), len(symptoms)), UNASKED, np.int8)
        for row, said in enumerate(volunteered):
            for name in said.keys() & column.keys():
                answers[row, column[name]] = said[name]
        return cls(answers, np.zeros(answers.shape, np.int32))

    def __len__(self) -> int:
        return len(self.answers)

    def __getitem__(self, rows: np.ndarray | slice) -> "Dialogues":
        return Dialogues(self.answers[rows], self.turns[rows])

    @property
    def explicit(self) -> np.ndarray:
        return (self.answers != UNASKED) & (self.turns == 0)

    @property
    def asked(self) -> np.ndarray:
        """How many questions each patient has answered."""
        return self.turns.max(axis=1, initial=0)

    def record(self, rows: np.ndarray, symptoms: np.ndarray, answers: np.ndarray) -> None:
        """Add one answer to each of these rows."""
        self.turns[rows, symptoms] = self.asked[rows] + 1
        self.answers[rows, symptoms] = answers

    def until(self, turn: int | np.ndarray) -> "Dialogues":
        """The dialogues after this many questions. `turn` is one number, or a column with one for each."""
        kept = self.turns <= turn
        return Dialogues(self.answers * kept, self.turns * kept)
