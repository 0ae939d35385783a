"""Fit the judge of emergencies (tcmsd/text/judge.py) to knowledge/triage/.

The casebook's chronic cases count as routine too, since real notes are long and the triage texts are short.
"""

import os
import re
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from fitting.network import numbered, rows_of, save, sums, train
from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.examples import example_lines, read_cases, weights_path
from tcmsd.text.findings import Extractor
from tcmsd.text.judge import clause_scale, judged_clauses
from tcmsd.text.wordings import Learner, WordingReader

E = lambda k, v: type(v)(os.environ.get(k, v))
WIDTH, PASSES, BATCH, RATE, DECAY = E("WIDTH", 128), E("PASSES", 8), 128, E("RATE", 0.015), E("DECAY", 0.1)
HIDDEN_TOKENS, DROPOUT = E("HT", 0.3), E("HD", 0.3)
JOINED = E("JOINED", 0.2)  # the share of texts that get a routine one added, which changes no verdict
CASES_A_PASS = E("NEG", 0.3)  # for each triage text
# A case of one of these may be an emergency, and has no label that says so.
ACUTE = [
    "中风",
    "真心痛",
    "厥证",
    "脱证",
    "吐血",
    "咳血",
    "便血",
    "喘证",
    "肺胀",
    "心衰",
    "痉证",
    "痫病",
    "急惊风",
    "肠结",
    "肠痈",
    "关格",
    "癃闭",
    "急黄",
    "走黄",
    "内陷",
    "破伤风",
    "毒蛇咬伤",
    "烧伤",
    "子痫",
    "异位妊娠",
    "堕胎",
    "产后血晕",
    "产后血崩",
    "产后痉证",
    "暴盲",
    "绿风内障",
    "急喉风",
    "疫毒痢",
    "霍乱",
    "春温",
    "暑温",
    "风温",
]

Text = list[np.ndarray]  # the rows of each clause's tokens, and then of the patient's


class Judge(nn.Module):
    def __init__(self, tokens: int, kinds: int) -> None:
        super().__init__()
        self.tokens, self.shift = (
            nn.Parameter(0.02 * torch.randn(tokens, WIDTH)),
            nn.Parameter(torch.zeros(WIDTH)),
        )
        self.urgent, self.kinds = nn.Linear(WIDTH, 1), nn.Linear(WIDTH, kinds)

    def loss(self, texts: Sequence[Text], kinds: Tensor, chance: np.random.Generator) -> Tensor:
        """`kinds` has -1 for a routine text."""
        rows = [clause for text in texts for clause in text]
        sizes, counts = np.array(list(map(len, rows))), np.array(list(map(len, texts)))
        weights = np.repeat(clause_scale(sizes), sizes)
        weights *= (chance.random(len(weights)) > HIDDEN_TOKENS) / (1 - HIDDEN_TOKENS)
        clauses = (sums(self.tokens, rows, weights) + self.shift).relu()
        starts = torch.from_numpy(counts.cumsum() - counts)
        records = functional.embedding_bag(torch.arange(len(rows)), clauses, starts, mode="max")
        records = functional.dropout(records, DROPOUT)
        urgency = functional.binary_cross_entropy_with_logits(
            self.urgent(records)[:, 0], (kinds >= 0).float()
        )
        kind = functional.cross_entropy(self.kinds(records), kinds, ignore_index=-1, reduction="sum")
        return urgency + E("KW", 0.5) * kind / len(texts)


def fit(knowledge: Knowledge) -> None:
    findings, lines = knowledge.lexicon.findings, list(example_lines("triage"))
    extractor = Extractor(knowledge.lexicon, Learner(WordingReader(weights_path("wordings")), findings))
    docs = (extractor.read({"history": re.sub("[{}]", "", text)}) for _, _, text in lines)
    tokens = [judged_clauses(doc, findings)[1] for doc in docs]
    cases = (extractor.read({"history": case.note}) for case in read_cases() if case.disease not in ACUTE)
    chronic = [judged_clauses(doc, findings)[1] for doc in cases if not doc.emergencies]
    names = sorted({kind for label, kind, _ in lines if label == "urgent"})
    kinds = [names.index(kind) if label == "urgent" else -1 for label, kind, _ in lines]
    numbers = numbered((set().union(*text) for text in tokens), 2)
    texts, notes = ([[rows_of(one, numbers) for one in text] for text in of] for of in (tokens, chronic))
    routine = [text for text, kind in zip(texts, kinds, strict=True) if kind < 0] + notes
    model, chance = Judge(len(numbers), len(names)), np.random.default_rng(0)
    extra = int(CASES_A_PASS * len(texts))
    batches = (len(texts) + extra) // BATCH

    def losses() -> Iterator[Tensor]:
        added = (routine[chance.integers(len(routine))][:-1] * (chance.random() < JOINED) for _ in texts)
        drawn = [
            *map(list.__add__, texts, added),
            *(notes[one] for one in chance.integers(len(notes), size=extra)),
        ]
        answers = torch.tensor(kinds + [-1] * extra)
        for rows in np.array_split(chance.permutation(len(drawn)), batches):
            yield model.loss([drawn[row] for row in rows], answers[rows], chance)

    train(model, losses, PASSES * batches, RATE, DECAY)
    save("triage", model.state_dict(), tokens="\n".join(numbers), kinds=" ".join(names))
