"""The protocol of inquirers. A new method subclasses `Inquirer` and fills in five methods."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from tcmsd import store
from tcmsd.errors import check_choice
from tcmsd.files import PathLike, write_text
from tcmsd.inquiry.cases.case import Case
from tcmsd.inquiry.dialogues import UNASKED, Answer, Dialogues
from tcmsd.registry import method_name
from tcmsd.rendering import render

MAX_TURNS = 20

# What each choice of --unlisted makes of a symptom that the record doesn't mention.
UNLISTED = {"evidence": Answer.UNLISTED, "ignored": UNASKED, "denied": Answer.NO}


class Inquirer(ABC):
    method: ClassVar[str]  # for tcmsd's own classes alone
    # The method's own settings with their defaults, as JSON values. They are saved in `tcmsd.json`.
    default_settings: ClassVar[dict[str, Any]] = {}

    def __init__(
        self, symptoms: Sequence[str], diagnoses: Sequence[str], seed: int, settings: dict[str, Any]
    ):
        self.symptoms = list(symptoms)
        self.diagnoses = list(diagnoses)
        self.seed = seed
        self.settings: dict[str, Any] = {"unlisted": "ignored"} | self.default_settings | settings
        check_choice("--unlisted", self.settings["unlisted"], UNLISTED)
        # Of the training cases: `cases`, `fingerprint`, `generated`, and whether any has `denials`.
        self.data: dict[str, Any] = {}

    @property
    def name(self) -> str:
        return method_name(type(self))

    @abstractmethod
    def fit(self, cases: Sequence[Case], dev: Sequence[Case]) -> None:
        """Learn from `cases`. `dev` may be empty; `validation_splits` then takes a part of `cases`."""

    @abstractmethod
    def diagnose(self, dialogues: Dialogues) -> np.ndarray:
        """Probabilities: a row for each patient, and a column for each of `diagnoses`."""

    @abstractmethod
    def ask(self, dialogues: Dialogues) -> np.ndarray:
        """For each patient, the column of a symptom that is still unasked, or STOP."""

    @abstractmethod
    def save_weights(self, folder: Path) -> None:
        """Write what `fit` learned, with no pickle."""

    @abstractmethod
    def load_weights(self, folder: Path) -> None:
        """Read what `save_weights` wrote."""

    def explain(self, dialogues: Dialogues, symptoms: np.ndarray) -> list[str]:
        """For each patient, why that symptom is worth asking now. Empty where the method has no reason."""
        return [""] * len(dialogues)

    def evidence(self, answers: np.ndarray) -> np.ndarray:
        """The answers as the model takes them, with UNASKED for those that are no evidence."""
        unlisted = UNLISTED[self.settings["unlisted"]]
        # Cases that deny nothing leave what is absent unlisted, so that is what a person's "no" means there.
        no = Answer.NO if self.data.get("denials", True) else unlisted
        return np.array([UNASKED, Answer.YES, no, unlisted, UNASKED], np.int8)[answers]

    def save(self, folder: PathLike) -> None:
        manifest = {
            "method": self.name,
            "labels": self.diagnoses,
            "symptoms": self.symptoms,
            "settings": self.settings,
            "seed": self.seed,
            "data": self.data,
        }
        with store.saving(folder, "inquirer", manifest) as staging:
            self.save_weights(staging)
            write_text(staging / store.MODEL_CARD, render("inquirer-card.md", **manifest))
