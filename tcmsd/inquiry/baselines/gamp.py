"""GAMP (Xia et al., 2020): a generator of questions, trained by policy gradient.

A question is rewarded by a discriminator, for passing as the doctor's, and by the mutual information of its
answer with the diagnosis. The classifier ends the dialogue once it is sure.
"""

import itertools
from collections.abc import Iterator
from typing import Any, ClassVar

import numpy as np
import torch
from torch import Tensor, nn
from torch.distributions import Categorical
from torch.nn import functional

from tcmsd.inquiry.baselines.agent import Agent, Classifier, among, descend
from tcmsd.inquiry.baselines.environment import Environment, observe, unasked
from tcmsd.inquiry.dialogues import STOP, Dialogues

IMITATING_EPOCHS = 2  # the generator starts by maximum likelihood; never for over a quarter of training
ADVERSARIAL_SHARE = 0.5  # of the reward
ENTROPY_BONUS = 0.02


class Gamp(Agent):
    method = "gamp"
    default_settings: ClassVar[dict[str, Any]] = Agent.default_settings | {"confidence": 0.9}

    def build(self) -> nn.Module:
        generator, discriminator = (self.perceptron(len(self.symptoms)) for _ in range(2))
        return nn.ModuleDict(
            {"generator": generator, "discriminator": discriminator, "classifier": Classifier(self)}
        )

    def learn(self, network: Any, environment: Environment) -> Iterator[None]:
        optimizer = self.optimizer(nn.ModuleList([network.generator, network.discriminator]))
        classifier_steps = network.classifier.training_steps(environment)
        imitating = min(IMITATING_EPOCHS, self.settings["epochs"] / 4) * self.settings["steps"]
        for step in itertools.count():
            next(classifier_steps)
            state, askable, left = environment.state(), environment.askable(), environment.undiscovered()
            before = _beliefs(network, state)
            asking = askable.any(dim=1) & (before.probs.amax(dim=1) < self.settings["confidence"])
            policy = Categorical(logits=among(network.generator(state), askable), validate_args=False)
            generated, real = policy.sample(), among(torch.rand(left.shape), left).argmax(dim=1)
            environment.step(torch.where(asking, generated, STOP))

            # Where the doctor asked nothing more, there is no real question to compare with.
            comparable = asking & left.any(dim=1)
            verdicts = network.discriminator(state).gather(1, torch.stack([real, generated], dim=1))
            on_real, on_generated = verdicts.unbind(dim=1)
            loss = _mean(functional.softplus(-on_real) + functional.softplus(on_generated), comparable)
            if step < imitating:
                loss = loss - _mean(policy.log_prob(real), comparable)
            else:
                information = before.entropy() - _beliefs(network, environment.state()).entropy()
                reward = torch.lerp(information, on_generated.detach().sigmoid(), ADVERSARIAL_SHARE)
                gain = (reward - _mean(reward, asking)) * policy.log_prob(generated)
                loss = loss - _mean(gain + ENTROPY_BONUS * policy.entropy(), asking)
            descend(optimizer, loss)
            yield

    def ask(self, dialogues: Dialogues) -> np.ndarray:
        symptom = among(self.network.generator(observe(self, dialogues)), unasked(dialogues)).argmax(dim=1)
        sure = self.diagnose(dialogues).max(axis=1) >= self.settings["confidence"]
        return np.where(sure, STOP, symptom.numpy())


@torch.no_grad()
def _beliefs(network: Any, state: Tensor) -> Categorical:
    return Categorical(logits=network.classifier(state), validate_args=False)


def _mean(values: Tensor, counted: Tensor) -> Tensor:
    return (values * counted).sum() / counted.sum().clamp(min=1)
