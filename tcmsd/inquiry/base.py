"""The protocol of inquirers. A new method subclasses `Inquirer` and fills in five methods."""

from abc import ABC, abstractmethod

import numpy as np

from tcmsd.inquiry.dialogues import Dialogues


class Inquirer(ABC):
    @abstractmethod
    def diagnose(self, dialogues: Dialogues) -> np.ndarray:
        """Probabilities: a row for each patient, and a column for each of `diagnoses`."""

    @abstractmethod
    def ask(self, dialogues: Dialogues) -> np.ndarray:
        """For each patient, the column of a symptom that is still unasked, or STOP."""
