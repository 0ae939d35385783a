"""KR-DS (Xu et al., 2019): Flat-DQN with a relational refinement branch and a knowledge-routed one."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from tcmsd.inquiry.baselines.agent import Agent, conditional, occurrences
from tcmsd.inquiry.baselines.environment import HEARD
from tcmsd.inquiry.baselines.flat_dqn import FlatDqn
from tcmsd.inquiry.patients import Patients


class KnowledgeRouted(nn.Module):
    def __init__(self, agent: Agent):
        super().__init__()
        symptoms, diagnoses = len(agent.symptoms), len(agent.diagnoses)
        self.basic = agent.perceptron(symptoms + diagnoses)
        self.relations = nn.Parameter(torch.zeros(symptoms + diagnoses, symptoms + diagnoses))
        # The knowledge graph, which is not learned.
        self.prior = nn.Buffer(torch.zeros(symptoms))
        self.to_diagnoses = nn.Buffer(torch.zeros(symptoms, diagnoses))
        self.to_symptoms = nn.Buffer(torch.zeros(diagnoses, symptoms))

    def forward(self, state: Tensor) -> Tensor:
        rough = self.basic(state)
        refined = rough @ self.relations
        yes, no, unlisted = state.chunk(len(HEARD), dim=1)
        symptoms = yes - no + (1 - yes - no - unlisted) * self.prior
        diagnoses = functional.normalize((symptoms @ self.to_diagnoses).relu(), p=1)
        routed = torch.cat([diagnoses @ self.to_symptoms, diagnoses], dim=1)
        # Less 1, so that an untrained network's values are the graph's own.
        return rough.sigmoid() + refined.sigmoid() + routed - 1


class KrDs(FlatDqn):
    method = "kr-ds"

    def build(self) -> nn.Module:
        return KnowledgeRouted(self)

    @torch.no_grad()
    def prepare(self, network: KnowledgeRouted, patients: Patients) -> None:
        symptoms, diagnoses = occurrences(patients)
        actions = torch.cat([symptoms, diagnoses], dim=1)
        network.relations.copy_(functional.normalize(conditional(actions, actions), p=1, dim=0))
        network.prior.copy_(symptoms.mean(dim=0))
        network.to_diagnoses.copy_(conditional(symptoms, diagnoses))
        network.to_symptoms.copy_(conditional(diagnoses, symptoms))
