"""HRL (Liao et al., 2020): a master triggers the symptom checker of a group of diagnoses, or the classifier.

A checker's subtask lasts until a symptom is found, or for SUBTASK_TURNS questions.
"""

import math
from collections.abc import Iterator

import numpy as np
import torch
from scipy.cluster.hierarchy import cut_tree, ward
from torch import Tensor, nn
from torch.nn import functional

from tcmsd.inquiry.baselines.agent import Agent, Classifier, among, conditional, occurrences, with_endings
from tcmsd.inquiry.baselines.environment import (
    DISCOUNT,
    FOUND_REWARD,
    Environment,
    listed,
    observe,
    unasked,
)
from tcmsd.inquiry.baselines.q_learning import QLearner, Transitions
from tcmsd.inquiry.dialogues import STOP, Dialogues
from tcmsd.inquiry.patients import Patients

SUBTASK_TURNS = 5
FEW_DIAGNOSES = 9  # up to this many, each is a group of its own
RARE = 0.05  # a checker leaves out the symptoms that are rarer than this in each of its diagnoses
CHECKER_DISCOUNT = 0.5
DECAY = 0.1  # of the weights, divided by the number of cases


class Hierarchy(nn.Module):
    def __init__(self, agent: Agent):
        super().__init__()
        diagnoses = len(agent.diagnoses)
        self.groups = max(min(diagnoses, FEW_DIAGNOSES), math.isqrt(diagnoses))
        self.master = agent.perceptron(self.groups + 1)  # the last action triggers the classifier
        self.checkers = agent.perceptron(len(agent.symptoms), more_inputs=self.groups)
        self.classifier = Classifier(agent)
        self.scopes = nn.Buffer(torch.zeros(self.groups + 1, len(agent.symptoms), dtype=torch.bool))

    def options(self, askable: Tensor) -> Tensor:
        """The master's allowed actions: the checkers that have something left to ask, and the classifier."""
        return with_endings(askable.float() @ self.scopes[:-1].T.float() > 0, 1)

    def checker_input(self, state: Tensor, option: Tensor) -> Tensor:
        """The state with the chosen checker's number, since one network serves as all the checkers."""
        return torch.cat([state, functional.one_hot(option, self.groups + 1)[:, :-1]], dim=1)


class Hrl(Agent):
    method = "hrl"

    def build(self) -> nn.Module:
        return Hierarchy(self)

    def prepare(self, network: Hierarchy, patients: Patients) -> None:
        """Group the diagnoses by clustering their symptoms, since cases name no department."""
        symptoms, diagnoses = occurrences(patients)
        rates = conditional(diagnoses, symptoms)
        groups = cut_tree(ward(functional.normalize(rates.sqrt()).numpy()), network.groups)[:, 0]
        for diagnosis, group in enumerate(groups):
            network.scopes[group] |= rates[diagnosis] >= RARE

    def learn(self, network: Hierarchy, environment: Environment) -> Iterator[None]:
        decay = DECAY / len(environment.patients.diagnoses)
        master = QLearner(network.master, self.optimizer(network.master, decay))
        checkers = QLearner(network.checkers, self.optimizer(network.checkers, decay))
        state, askable = environment.state(), environment.askable()
        # Of each patient's subtask: the state at its start, the master's choice, and its questions so far.
        start, option = state, master.act(state, network.options(askable))
        turns = torch.zeros_like(option)
        for _ in network.classifier.training_steps(environment):
            right = (network.classifier(state).argmax(dim=1) == environment.diagnoses()).float()
            asking, before = option < network.groups, network.checker_input(state, option)
            symptom = checkers.act(before, askable & network.scopes[option])
            found = environment.step(torch.where(asking, symptom, STOP))
            state, askable, turns = environment.state(), environment.askable(), turns + 1
            left, options = askable & network.scopes[option], network.options(askable)
            over = found | (turns == SUBTASK_TURNS) | ~left.any(dim=1)
            no_endings = torch.empty(len(state), 0)

            # The internal critic rewards a checker for the symptom that it finds.
            discount, after = CHECKER_DISCOUNT * ~over, network.checker_input(state, option).bool()
            new = Transitions(before.bool(), symptom, found.float(), discount, after, left, no_endings)
            checkers.remember(new, kept=asking)
            checkers.update()

            reward = torch.where(asking, FOUND_REWARD * found * DISCOUNT ** (turns - 1), right)
            discount = DISCOUNT**turns * asking
            new = Transitions(start.bool(), option, reward, discount, state.bool(), options, no_endings)
            master.remember(new, kept=over)
            master.update()

            start, turns = torch.where(over[:, None], state, start), turns * ~over
            option = torch.where(over, master.act(state, options), option)
            yield

    def ask(self, dialogues: Dialogues) -> np.ndarray:
        network, askable = self.network, unasked(dialogues)
        # The dialogue shows where the present subtask began, so the master's choice there is found again.
        last_found = (dialogues.turns * listed(dialogues.answers)).max(axis=1)
        began = dialogues.asked - (dialogues.asked - last_found) % SUBTASK_TURNS
        values = network.master(observe(self, dialogues.until(began[:, None])))
        option = among(values, network.options(askable)).argmax(dim=1)
        values = network.checkers(network.checker_input(observe(self, dialogues), option))
        symptom = among(values, askable & network.scopes[option]).argmax(dim=1)
        return torch.where(option < network.groups, symptom, STOP).numpy()
