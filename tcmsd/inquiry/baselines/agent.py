"""What the reinforcement-learning baselines share: the choice of weights on validation, and small parts."""

import copy
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional
from torch.optim.swa_utils import get_ema_multi_avg_fn

from tcmsd.errors import TcmsdError
from tcmsd.inquiry.base import MAX_TURNS, Inquirer
from tcmsd.inquiry.baselines.environment import HEARD, Environment, observe
from tcmsd.inquiry.cases.case import Case
from tcmsd.inquiry.dialogues import STOP, Answer, Dialogues
from tcmsd.inquiry.epochs import train_to_best_epoch
from tcmsd.inquiry.patients import Patients
from tcmsd.store import WEIGHTS

# An epoch is `steps` steps of an environment with `patients` places. The weights are validated after each.
FOR_FEW_CASES = {"hidden": 128, "learning_rate": 1e-3, "patients": 64, "steps": 128, "epochs": 12}
FOR_MANY_CASES = {"hidden": 128, "learning_rate": 1e-3, "patients": 128, "steps": 512, "epochs": 12}
MANY_CASES = 2000
FORBIDDEN = -1e9  # in place of the score of an action that is not allowed


class Agent(Inquirer):
    """The base of the RL baselines. A subclass implements `build`, `learn`, `ask` and `diagnose`."""

    # Their states hold "not sure" as an answer of its own. None takes the value for the number of cases.
    default_settings: ClassVar[dict[str, Any]] = {"unlisted": "evidence", **dict.fromkeys(FOR_FEW_CASES)}
    network: Any

    @abstractmethod
    def build(self) -> nn.Module:
        """All the networks, untrained."""

    @abstractmethod
    def learn(self, network: Any, environment: Environment) -> Iterator[None]:
        """Train without end, and yield after each step of the environment."""

    def prepare(self, network: Any, patients: Patients) -> None:
        """Fill in what is counted from the cases before training."""

    def fit(self, cases: Sequence[Case], dev: Sequence[Case]) -> None:
        sizes = FOR_MANY_CASES if len(cases) >= MANY_CASES else FOR_FEW_CASES
        self.settings |= {name: value for name, value in sizes.items() if self.settings[name] is None}
        if small := [name for name in sizes if self.settings[name] <= 0]:
            raise TcmsdError(
                "{name}'s setting {setting!r} must be above 0; correct it.", name=self.name, setting=small[0]
            )
        train_to_best_epoch(self, cases, dev, MANY_CASES)

    def validation_loss(self, patients: Patients) -> float:
        return float(
            np.mean(self.diagnose(patients.question(MAX_TURNS)).argmax(axis=1) != patients.diagnoses)
        )

    def epochs(self, cases: Sequence[Case]) -> Iterator[int]:
        """Yield each epoch's number while `network` holds a moving average of the learner's weights."""
        torch.manual_seed(self.seed)
        learner, patients = self.build(), Patients(cases, self)
        self.prepare(learner, patients)
        self.network = copy.deepcopy(learner).requires_grad_(False)
        weights, averages = list(learner.parameters()), list(self.network.parameters())
        steps = self.learn(learner, Environment(patients, self.settings["patients"], self.seed))
        for step in range(1, self.settings["epochs"] * self.settings["steps"] + 1):
            next(steps)
            memory = max(min(self.settings["steps"], step / 4), 1)
            get_ema_multi_avg_fn(1 - 1 / memory)(averages, weights, step)
            if step % self.settings["steps"] == 0:
                yield step // self.settings["steps"]

    def diagnose(self, dialogues: Dialogues) -> np.ndarray:
        """The diagnosis probabilities of the network's `classifier`, for a policy that only asks."""
        return self.network.classifier(observe(self, dialogues)).softmax(dim=1).numpy()

    def perceptron(self, outputs: int, more_inputs: int = 0) -> nn.Module:
        """A network with one hidden layer, whose input is the state."""
        inputs, hidden = len(HEARD) * len(self.symptoms) + more_inputs, self.settings["hidden"]
        return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))

    def optimizer(self, network: nn.Module, decay: float = 0) -> torch.optim.Optimizer:
        rate = self.settings["learning_rate"]
        return torch.optim.Adam(network.parameters(), rate, weight_decay=decay, fused=True)

    def questions(self, actions: Tensor) -> Tensor:
        """The symptom column of each action, or STOP for an action that is not a symptom."""
        return torch.where(actions < len(self.symptoms), actions, STOP)

    def save_weights(self, folder: Path) -> None:
        save_file(self.network.state_dict(), folder / WEIGHTS)

    def load_weights(self, folder: Path) -> None:
        self.network = self.build().requires_grad_(False)
        self.network.load_state_dict(load_file(folder / WEIGHTS))


class Classifier(nn.Linear):
    """Predicts the diagnosis from a state, for the agents whose policy only asks."""

    def __init__(self, agent: Agent):
        super().__init__(len(HEARD) * len(agent.symptoms), len(agent.diagnoses))
        nn.init.zeros_(self.weight)

    def training_steps(self, environment: Environment) -> Iterator[None]:
        """Train without end, and yield after each step of logistic regression on the current dialogues."""
        decay = 1 / len(environment.patients.diagnoses)
        optimizer = torch.optim.Adam(self.parameters(), 1e-2, weight_decay=decay, fused=True)
        while True:
            descend(optimizer, functional.cross_entropy(self(environment.state()), environment.diagnoses()))
            yield


def descend(optimizer: torch.optim.Optimizer, loss: Tensor) -> None:
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()


def among(scores: Tensor, allowed: Tensor) -> Tensor:
    """The scores, with a very low one for each action that is not allowed."""
    return scores.masked_fill(~allowed, FORBIDDEN)


def with_endings(askable: Tensor, endings: int) -> Tensor:
    """The allowed actions: these questions, and then the ways to end, which are always open."""
    return functional.pad(askable, (0, endings), value=True)


def occurrences(patients: Patients) -> tuple[Tensor, Tensor]:
    """Two 0/1 matrices with a row for each case: the symptoms that it confirms, and its diagnosis."""
    diagnoses = patients.diagnoses[:, None] == np.arange(len(patients.inquirer.diagnoses))
    return torch.from_numpy(patients.answers == Answer.YES).float(), torch.from_numpy(diagnoses).float()


def conditional(given: Tensor, then: Tensor) -> Tensor:
    """P(then | given) from two tables of occurrences, with a row for each column of `given`."""
    return given.T @ then / given.sum(dim=0).clamp(min=1)[:, None]
