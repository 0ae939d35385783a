"""PPO (Teixeira et al., 2021): proximal policy optimization, whose exploration is steered by the cases.

The policy starts as the chance of each symptom under the classifier's beliefs, and learns to depart from it.
"""

from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor, nn
from torch.distributions import Categorical
from torch.nn import functional

from tcmsd.inquiry.baselines.agent import (
    Agent,
    Classifier,
    among,
    conditional,
    descend,
    occurrences,
    with_endings,
)
from tcmsd.inquiry.baselines.environment import DISCOUNT, FOUND_REWARD, Environment, observe, unasked
from tcmsd.inquiry.dialogues import STOP, Dialogues
from tcmsd.inquiry.patients import Patients

ROLLOUT = 16  # steps
PASSES, MINIBATCHES = 2, 4
CLIP = 0.2
GAE_LAMBDA = 0.9
VALUE_WEIGHT, ENTROPY_BONUS = 0.5, 0.01


class ActorCritic(nn.Module):
    def __init__(self, agent: Agent):
        super().__init__()
        self.actor = agent.perceptron(len(agent.symptoms) + 1)  # the last action triggers the classifier
        self.critic = agent.perceptron(1)
        self.classifier = Classifier(agent)
        self.rates = nn.Buffer(torch.zeros(len(agent.diagnoses), len(agent.symptoms)))

    @torch.no_grad()
    def steering(self, state: Tensor, askable: Tensor) -> Tensor:
        """The log prior added to the actor's logits. That of stopping grows with the top belief, squared."""
        beliefs = self.classifier(state).softmax(dim=1)
        chances = torch.cat([beliefs @ self.rates, beliefs.amax(dim=1, keepdim=True) ** 2 / 4], dim=1)
        return among((chances + 1e-4).log(), with_endings(askable, 1))

    def policy(self, state: Tensor, steering: Tensor) -> Categorical:
        return Categorical(logits=self.actor(state) + steering, validate_args=False)


class Ppo(Agent):
    method = "ppo"

    def build(self) -> nn.Module:
        return ActorCritic(self)

    def prepare(self, network: ActorCritic, patients: Patients) -> None:
        symptoms, diagnoses = occurrences(patients)
        network.rates.copy_(conditional(diagnoses, symptoms))

    def learn(self, network: ActorCritic, environment: Environment) -> Iterator[None]:
        optimizer = self.optimizer(nn.ModuleList([network.actor, network.critic]))
        rollout = []
        for _ in network.classifier.training_steps(environment):
            rollout.append(self._step(network, environment))
            if len(rollout) == ROLLOUT:
                *taken, rewards, discounts = map(torch.stack, zip(*rollout, strict=True))
                values = network.critic(torch.cat([taken[0], environment.state()[None]]))[..., 0].detach()
                gains = advantages(rewards, discounts, values)
                columns = [column.flatten(0, 1) for column in (*taken, gains, gains + values[:-1])]
                for _ in range(PASSES):
                    for rows in torch.randperm(gains.numel()).chunk(MINIBATCHES):
                        descend(optimizer, _loss(network, *(column[rows] for column in columns)))
                rollout = []
            yield

    @torch.no_grad()
    def _step(self, network: ActorCritic, environment: Environment) -> tuple[Tensor, ...]:
        state = environment.state()
        steering = network.steering(state, environment.askable())
        policy = network.policy(state, steering)
        action = policy.sample()
        right = network.classifier(state).argmax(dim=1) == environment.diagnoses()
        questions = self.questions(action)
        reward = FOUND_REWARD * environment.step(questions) + (right & (questions == STOP))
        return state, steering, action, policy.log_prob(action), reward, DISCOUNT * (questions != STOP)

    def ask(self, dialogues: Dialogues) -> np.ndarray:
        """The likeliest question, unless stopping is likelier than all the questions together."""
        state = observe(self, dialogues)
        chances = self.network.policy(state, self.network.steering(state, unasked(dialogues))).probs
        return torch.where(chances[:, -1] > 0.5, STOP, chances[:, :-1].argmax(dim=1)).numpy()


def advantages(rewards: Tensor, discounts: Tensor, values: Tensor) -> Tensor:
    """Generalized advantage estimation. A row is a step, and `values` has one more, for the state after."""
    gains = rewards + discounts * values[1:] - values[:-1]
    for step in reversed(range(len(gains) - 1)):
        gains[step] += GAE_LAMBDA * discounts[step] * gains[step + 1]
    return gains


def _loss(
    network: ActorCritic,
    state: Tensor,
    steering: Tensor,
    action: Tensor,
    old_log_chance: Tensor,
    gain: Tensor,
    value: Tensor,
) -> Tensor:
    policy = network.policy(state, steering)
    ratio = (policy.log_prob(action) - old_log_chance).exp()
    gain = (gain - gain.mean()) / (gain.std(correction=0) + 1e-8)
    clipped = torch.minimum(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain)
    value_loss = functional.mse_loss(network.critic(state)[:, 0], value)
    return VALUE_WEIGHT * value_loss - (clipped + ENTROPY_BONUS * policy.entropy()).mean()
