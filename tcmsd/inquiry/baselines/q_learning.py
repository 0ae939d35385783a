"""Deep Q-learning, with experience replay and a target network, for Flat-DQN, KR-DS and HRL."""

import copy
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from tcmsd.inquiry.baselines.agent import among, descend

CAPACITY = 16384
BATCH = 128
STEPS_BETWEEN_TARGETS = 32
EXPLORATION = 0.1  # ε, to which it falls from 1
EXPLORING_STEPS = 400


class Transitions(NamedTuple):
    state: Tensor  # as flags, to keep the memory small
    action: Tensor
    reward: Tensor
    discount: Tensor  # 0 where the episode ended
    next_state: Tensor
    next_allowed: Tensor
    # The last actions end the dialogue. The case tells what each would earn, so all are learned at once.
    ending_rewards: Tensor


class QLearner:
    def __init__(self, network: nn.Module, optimizer: torch.optim.Optimizer):
        self.network, self.optimizer = network, optimizer
        self.target = copy.deepcopy(network).requires_grad_(False)
        self.memory: list[Tensor] = []
        self.seen = self.steps = 0

    @torch.no_grad()
    def act(self, state: Tensor, allowed: Tensor) -> Tensor:
        """Choose an allowed action for each state, ε-greedily."""
        exploring = torch.rand(len(state), 1) < max(1 - self.steps / EXPLORING_STEPS, EXPLORATION)
        return among(torch.where(exploring, torch.rand(allowed.shape), self.network(state)), allowed).argmax(
            1
        )

    def remember(self, new: Transitions, kept: Tensor) -> None:
        self.memory = self.memory or [part.new_empty(CAPACITY, *part.shape[1:]) for part in new]
        places = (self.seen + torch.arange(int(kept.sum()))) % CAPACITY
        for stored, part in zip(self.memory, new, strict=True):
            stored[places] = part[kept]
        self.seen += len(places)

    def update(self) -> None:
        self.steps += 1
        if not self.seen:
            return
        drawn = torch.randint(min(self.seen, CAPACITY), (BATCH,))
        batch = Transitions(*(stored.index_select(0, drawn) for stored in self.memory))
        best_next = among(self.target(batch.next_state.float()), batch.next_allowed).amax(dim=1)
        wanted = batch.reward + batch.discount * best_next
        values = self.network(batch.state.float())
        loss = functional.mse_loss(values.gather(1, batch.action[:, None])[:, 0], wanted)
        endings = values[:, values.shape[1] - batch.ending_rewards.shape[1] :]
        descend(self.optimizer, loss + (endings - batch.ending_rewards).square().sum(dim=1).mean())
        if self.steps % STEPS_BETWEEN_TARGETS == 0:
            self.target.load_state_dict(self.network.state_dict())
