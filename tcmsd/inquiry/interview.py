"""An inquirer's dialogue with a person."""

import copy
import difflib
import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from tcmsd.errors import TcmsdError
from tcmsd.inquiry.base import MAX_TURNS, Inquirer
from tcmsd.inquiry.dialogues import STOP, UNASKED, Answer, Dialogues
from tcmsd.language import tr
from tcmsd.metrics import top_columns
from tcmsd.text.folding import fold


def find_symptoms(typed: str, inquirer: Inquirer) -> dict[str, Answer]:
    """The inquirer's symptoms in a typed list. A name that it doesn't know is refused, never guessed."""
    known = {fold(name).strip(): name for name in inquirer.symptoms}
    found: dict[str, Answer] = {}
    for piece in filter(None, map(str.strip, re.split("[,;、。]", fold(typed)))):
        names = [piece] if piece in known else piece.split()
        if not known.keys() >= set(names):
            near = [known[name] for name in difflib.get_close_matches(piece, known, cutoff=0.4)]
            remedy = (
                tr("did you mean {near}?", near=tr(" or ").join(near))
                if near
                else tr("type ? to see those that it knows.")
            )
            raise TcmsdError("The model has no symptom {piece!r}; {remedy}", piece=piece, remedy=remedy)
        found |= {known[name]: Answer.YES for name in names}
    return found


class Interview:
    def __init__(self, inquirer: Inquirer, volunteered: Mapping[str, Answer], max_turns: int = MAX_TURNS):
        if inquirer.data.get("uncertain"):
            # In a case, "uncertain" shows what a doctor thought worth asking. A person's "?" shows nothing.
            inquirer = copy.copy(inquirer)
            inquirer.data = inquirer.data | {"uncertain": False}
        self.inquirer = inquirer
        self.max_turns = max_turns
        self.dialogue = Dialogues.opening([volunteered], inquirer.symptoms)

    @property
    def turns(self) -> int:
        return int(self.dialogue.asked[0])

    @property
    def warnings(self) -> list[str]:
        if (self.dialogue.answers == Answer.YES).any():
            return []
        return [tr("No symptom was confirmed, so the ranking mostly shows how common each diagnosis is.")]

    def question(self) -> tuple[str, str] | None:
        """The next symptom and the reason to ask it, or None when there is no more to ask."""
        if self.turns >= self.max_turns or not (self.dialogue.answers == UNASKED).any():
            return None
        symptom = np.asarray(self.inquirer.ask(self.dialogue))
        if symptom[0] == STOP:
            return None
        return self.inquirer.symptoms[symptom[0]], self.inquirer.explain(self.dialogue, symptom)[0]

    def answer(self, symptom: str, answer: Answer) -> None:
        self.dialogue.record(
            np.array([0]), np.array([self.inquirer.symptoms.index(symptom)]), np.array([answer])
        )

    def undo(self) -> None:
        self.dialogue = self.dialogue.until(max(self.turns - 1, 0))

    def leading(self, count: int) -> list[tuple[str, float]]:
        beliefs = self.inquirer.diagnose(self.dialogue)
        return [
            (self.inquirer.diagnoses[column], float(beliefs[0, column]))
            for column in top_columns(beliefs, count)[0]
        ]

    def to_dict(self) -> dict[str, Any]:
        answers, turns = self.dialogue.answers[0], self.dialogue.turns[0]
        return {
            "turns": self.turns,
            "warnings": self.warnings,
            "answers": [
                {
                    "turn": int(turns[column]),
                    "symptom": self.inquirer.symptoms[column],
                    "answer": Answer(answers[column]).name.lower(),
                }
                for column in sorted(np.flatnonzero(answers), key=lambda column: turns[column])
            ],
            "diagnoses": [{"diagnosis": name, "probability": chance} for name, chance in self.leading(5)],
        }
