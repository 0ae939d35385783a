"""An inquirer's accuracy, recall and turns, and the accuracy of two classifiers to compare it with."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tcmsd.inquiry.base import Inquirer
from tcmsd.inquiry.cases.case import Case, Split, symptoms_of
from tcmsd.inquiry.dialogues import Answer, Dialogues, one_hot
from tcmsd.inquiry.patients import Patients
from tcmsd.notices import rare_labels_allowed


@dataclass
class Trial:
    """One inquirer's dialogues with some cases."""

    inquirer: Inquirer
    cases: Sequence[Case]
    dialogues: Dialogues
    leading: np.ndarray  # (turns + 1, cases): the likeliest diagnosis after each number of questions
    confidence: np.ndarray  # its probability

    @classmethod
    def hold(cls, inquirer: Inquirer, cases: Sequence[Case], max_turns: int) -> "Trial":
        """Let the inquirer question the patients, and note its diagnosis after each turn."""
        dialogues = Patients(cases, inquirer).question(max_turns)
        leading, confidence = [], []
        # No inquirer is told the limit, so a dialogue under a lower one is the start of this one.
        for turn in range(dialogues.asked.max() + 1):
            beliefs = inquirer.diagnose(dialogues.until(turn))
            leading.append(beliefs.argmax(axis=1))
            confidence.append(beliefs.max(axis=1))
        return cls(inquirer, cases, dialogues, np.array(leading), np.array(confidence))

    def right(self, turns: int) -> np.ndarray:
        named = np.array(self.inquirer.diagnoses)[self.leading[min(turns, len(self.leading) - 1)]]
        return named == np.array([case.diagnosis for case in self.cases])

    def found(self, turns: int) -> int:
        """How many implicit symptoms the first questions drew out."""
        so_far = self.dialogues.until(turns)
        return int(((so_far.turns > 0) & (so_far.answers != Answer.UNLISTED)).sum())

    def rows(self) -> Iterator[dict[str, Any]]:
        """The dialogues as rows of a table: one for what was volunteered, and one for each question."""
        reasons = {}
        for turn in range(1, len(self.leading)):
            rows, symptoms = np.nonzero(self.dialogues.turns == turn)
            explained = self.inquirer.explain(self.dialogues[rows].until(turn - 1), symptoms)
            for row, symptom, reason in zip(rows.tolist(), symptoms, explained, strict=True):
                reasons[row, turn] = symptom, reason
        for row, (case, asked) in enumerate(zip(self.cases, self.dialogues.asked, strict=True)):
            told = [
                name if said == Answer.YES else f"{name} ({Answer(said).name.lower()})"
                for name, said in case.explicit.items()
            ]
            for turn in range(asked + 1):
                said = {"symptom": ", ".join(told), "answer": "volunteered", "reason": ""}
                if turn:
                    symptom, reason = reasons[row, turn]
                    answer = Answer(self.dialogues.answers[row, symptom]).name.lower()
                    said = {"symptom": self.inquirer.symptoms[symptom], "answer": answer, "reason": reason}
                yield {
                    "id": case.id,
                    "diagnosis": case.diagnosis,
                    "turn": turn,
                    **said,
                    "leading": self.inquirer.diagnoses[self.leading[turn, row]],
                    "probability": round(float(self.confidence[turn, row]), 4),
                }


def pool(trials: Sequence[Trial]) -> dict[str, Any]:
    """Pool the trials into JSON values: which cases ended `right`, and the scores by turn (`curve`)."""
    # Recall counts every implicit symptom, also those that the inquirer has never heard of.
    implicit = sum(len(case.implicit) for trial in trials for case in trial.cases)
    asked = np.concatenate([trial.dialogues.asked for trial in trials])
    curve = []
    for turns in range(asked.max() + 1):
        right = np.concatenate([trial.right(turns) for trial in trials])
        recall = sum(trial.found(turns) for trial in trials) / max(implicit, 1)
        curve.append([float(right.mean()), recall, float(np.minimum(asked, turns).mean())])
    return {"right": right.astype(int).tolist(), "curve": curve}


def reference_accuracies(splits: Sequence[Split]) -> dict[str, float]:
    """The accuracy of a logistic regression on the explicit symptoms, and on all symptoms."""
    from sklearn.linear_model import LogisticRegression

    right: dict[str, list[bool]] = {"explicit": [], "all": []}
    for training, test in splits:
        if not (symptoms := symptoms_of(training)) or len({case.diagnosis for case in training}) < 2:
            return {}
        for line, results in right.items():
            said = [
                {**case.explicit, **(case.implicit if line == "all" else {})} for case in (*training, *test)
            ]
            answers = Dialogues.opening(said, symptoms).answers
            known = one_hot(answers, (Answer.YES, Answer.NO, Answer.UNKNOWN))
            with rare_labels_allowed():
                classifier = LogisticRegression(max_iter=1000)
                classifier.fit(known[: len(training)], [case.diagnosis for case in training])
            results.extend(classifier.predict(known[len(training) :]) == [case.diagnosis for case in test])
    return {line: float(np.mean(results)) for line, results in right.items()}
