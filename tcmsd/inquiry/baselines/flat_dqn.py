"""Flat-DQN (Wei et al., 2018): one Q-network, whose actions are the symptoms and then the diagnoses."""

from collections.abc import Iterator

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from tcmsd.inquiry.baselines.agent import Agent, among, with_endings
from tcmsd.inquiry.baselines.environment import DISCOUNT, FOUND_REWARD, Environment, observe, unasked
from tcmsd.inquiry.baselines.q_learning import QLearner, Transitions
from tcmsd.inquiry.dialogues import STOP, Dialogues

DECAY = 0.5  # of the weights, divided by the number of cases


class FlatDqn(Agent):
    method = "flat-dqn"

    def build(self) -> nn.Module:
        return self.perceptron(len(self.symptoms) + len(self.diagnoses))

    def learn(self, network: nn.Module, environment: Environment) -> Iterator[None]:
        learner = QLearner(network, self.optimizer(network, DECAY / len(environment.patients.diagnoses)))
        endings = len(self.diagnoses)
        state, allowed = environment.state(), with_endings(environment.askable(), endings)
        while True:
            right = functional.one_hot(environment.diagnoses(), endings).float()
            action = learner.act(state, allowed)
            questions = self.questions(action)
            found = environment.step(questions)
            rewards = torch.cat([FOUND_REWARD * found[:, None].expand(-1, len(self.symptoms)), right], dim=1)
            reward, discount = rewards.gather(1, action[:, None])[:, 0], DISCOUNT * (questions != STOP)
            before = state.bool()
            state, allowed = environment.state(), with_endings(environment.askable(), endings)
            new = Transitions(before, action, reward, discount, state.bool(), allowed, right)
            learner.remember(new, kept=torch.ones_like(found))
            learner.update()
            yield

    def ask(self, dialogues: Dialogues) -> np.ndarray:
        allowed = with_endings(unasked(dialogues), len(self.diagnoses))
        return self.questions(among(self.network(observe(self, dialogues)), allowed).argmax(dim=1)).numpy()

    def diagnose(self, dialogues: Dialogues) -> np.ndarray:
        """The diagnoses' Q-values as probabilities, since each estimates the chance of being right."""
        values = self.network(observe(self, dialogues))[:, len(self.symptoms) :]
        return functional.normalize(functional.softplus(values, beta=50), p=1).numpy()
