"""Fit the casebook's weights (tcmsd/models/casebook.py) to knowledge/cases/."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from fitting.network import numbered, rows_of, save, sums, train
from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.examples import Case, read_cases
from tcmsd.models.casebook import Bags, name_bags, record_bags
from tcmsd.records.record import Record


class Tokens(NamedTuple):
    """How one kind of token is learned."""

    share: float  # of a vector, at the start
    least: int  # the fewest cases that a token must be in
    hidden: float = 0.0  # the share of tokens that each step leaves out


WIDTH, STEPS, BATCH, RATE, DECAY = 128, 720, 768, 0.02, 0.1
# A written case is so complete that a few tokens give it away. Real records say less, and say it otherwise,
# so each step sees only a few, and every token must learn what it tells by itself.
RECORD_TABLES = {
    "words": Tokens(1.0, 4, hidden=0.9),
    "findings": Tokens(0.7, 1, hidden=0.85),
    "signs": Tokens(0.4, 1, hidden=0.7),
    "complaint_words": Tokens(0.6, 4, hidden=0.8),
    "complaint_findings": Tokens(0.4, 1, hidden=0.7),
    "patient": Tokens(0.2, 1, hidden=0.3),
}
NAME_TABLES = {
    "name_elements": Tokens(1.0, 1),
    "name_pairs": Tokens(0.5, 2),
    "name_spelled": Tokens(0.5, 1),
    "name_words": Tokens(0.7, 2),
    "name_entries": Tokens(0.5, 1),
}
HIDDEN_BAGS, DROPOUT = 0.15, 0.2
SECONDARY = 0.6  # what a case's further syndromes count, beside its main one


class Tower(nn.Module):
    """Turns bags of tokens into vectors."""

    def __init__(self, bags: Sequence[Bags], tables: Mapping[str, Tokens], spread: float) -> None:
        super().__init__()
        self.tables = tables
        self.numbers = {name: numbered((one[name] for one in bags), tables[name].least) for name in tables}
        self.rows = {name: [rows_of(one[name], self.numbers[name]) for one in bags] for name in tables}
        self.rarity = {
            name: np.log(len(bags) / np.bincount(np.concatenate(rows))) + 1
            for name, rows in self.rows.items()
        }
        self.vectors = nn.ParameterDict(
            {name: spread * torch.randn(len(self.numbers[name]), WIDTH) for name in tables}
        )

    def forward(self, chosen: Sequence[int], chance: np.random.Generator | None = None) -> Tensor:
        total = torch.zeros(len(chosen), WIDTH)
        for name, tokens in self.tables.items():
            rows = [self.rows[name][one] for one in chosen]
            owners = np.repeat(np.arange(len(rows)), list(map(len, rows)))
            places = np.concatenate(rows)
            weights = self.rarity[name][places]
            weights *= tokens.share / np.sqrt(np.bincount(owners, weights**2))[owners]
            if chance:
                shown = chance.random(len(places)) > tokens.hidden
                shown &= (chance.random(len(rows)) > HIDDEN_BAGS)[owners]
                rows = np.split(places[shown], np.searchsorted(owners[shown], range(1, len(rows))))
                weights = weights[shown] / (1 - tokens.hidden)
            total = total + sums(self.vectors[name], rows, weights)
        return total

    def tensors(self) -> dict[str, Tensor]:
        rarity = {
            f"{name}.rarity": torch.tensor(one, dtype=torch.float32) for name, one in self.rarity.items()
        }
        return {name: tokens.share * self.vectors[name] for name, tokens in self.tables.items()} | rarity


class Casebook(nn.Module):
    def __init__(self, cases: Sequence[Case], bags: Sequence[Bags], knowledge: Knowledge) -> None:
        super().__init__()
        self.names = sorted({name for case in cases for name in case.syndromes})
        self.disease_names = sorted({case.disease for case in cases})
        self.style_names = sorted({case.style for case in cases})
        of_names = [name_bags(name, knowledge) for name in self.names]
        # The vectors start small, or a rare token would keep much of its random start.
        self.records, self.syndromes = Tower(bags, RECORD_TABLES, 0.002), Tower(of_names, NAME_TABLES, 0.01)
        self.element_names = list(self.syndromes.numbers["name_elements"])
        self.heads = nn.ModuleDict(
            {
                "diseases": nn.Linear(WIDTH, len(self.disease_names)),
                "styles": nn.Linear(WIDTH, len(self.style_names)),
                "elements": nn.Linear(WIDTH, len(self.element_names)),
            }
        )
        column = {name: number for number, name in enumerate(self.names)}
        self.diseases = torch.tensor([self.disease_names.index(case.disease) for case in cases])
        self.styles = torch.tensor([self.style_names.index(case.style) for case in cases])
        self.targets = torch.zeros(len(cases), len(self.names))
        self.elements = torch.zeros(len(cases), len(self.element_names))
        self.uses: Counter[tuple[int, int, bool]] = Counter()  # by disease, name, and whether on a ward
        for row, case in enumerate(cases):
            for name in case.syndromes:
                self.targets[row, column[name]] = 1 if name == case.syndromes[0] else SECONDARY
                self.elements[row, self.syndromes.rows["name_elements"][column[name]]] = 1
                self.uses[int(self.diseases[row]), column[name], case.style == "ward"] += 1
        # Given how often a disease has each name, the vectors learn only what the findings add to that.
        counts = torch.zeros(len(self.disease_names), len(self.names)).index_add(
            0, self.diseases, self.targets
        )
        self.usual = torch.log(counts + 3 * counts.sum(0) / counts.sum())
        self.targets /= self.targets.sum(1, keepdim=True)

    def loss(self, rows: np.ndarray, chance: np.random.Generator) -> Tensor:
        vectors = functional.dropout(self.records(rows, chance), DROPOUT)
        scores = vectors @ self.syndromes(range(len(self.names))).T + self.usual[self.diseases[rows]]
        elements = self.heads["elements"](vectors)
        return (
            functional.cross_entropy(scores, self.targets[rows])
            + functional.cross_entropy(self.heads["diseases"](vectors), self.diseases[rows])
            + 0.2 * functional.cross_entropy(self.heads["styles"](vectors), self.styles[rows])
            + 10.0 * functional.binary_cross_entropy_with_logits(elements, self.elements[rows])
        )


def read_bags(cases: Sequence[Case], knowledge: Knowledge) -> list[Bags]:
    docs = (knowledge.read(Record(history=case.note)) for case in cases)
    return [record_bags(doc, knowledge.lexicon.findings) for doc in docs]


def fitted(cases: Sequence[Case], bags: Sequence[Bags], knowledge: Knowledge) -> tuple[dict, dict[str, str]]:
    """The tensors and the facts of the file."""
    model, chance = Casebook(cases, bags, knowledge), np.random.default_rng(0)
    batches = len(cases) // BATCH + 1

    def losses() -> Iterator[Tensor]:
        return (model.loss(rows, chance) for rows in np.array_split(chance.permutation(len(cases)), batches))

    train(model, losses, STEPS, RATE, DECAY)
    tables = model.records.numbers | model.syndromes.numbers
    lists = {"tables": tables, "names": model.names, "diseases": model.disease_names}
    lists |= {"styles": model.style_names, "elements": model.element_names}
    facts = {name: "\n".join(words) for name, words in (tables | lists).items()}
    uses = torch.tensor([(*key, count) for key, count in sorted(model.uses.items())], dtype=torch.int16)
    return model.records.tensors() | model.syndromes.tensors() | model.heads.state_dict() | {
        "uses": uses
    }, facts


def fit(knowledge: Knowledge) -> None:
    cases = read_cases()
    tensors, facts = fitted(cases, read_bags(cases, knowledge), knowledge)
    save("cases", tensors, **facts)
