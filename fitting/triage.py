"""Fit the judge of emergencies (tcmsd/text/judge.py) to knowledge/triage/.

The casebook's chronic cases count as routine too, since real notes are long and the triage texts are short.
"""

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

WIDTH, PASSES, BATCH, RATE, DECAY = 128, 12, 128, 0.015, 0.1
HIDDEN_TOKENS, DROPOUT = 0.35, 0.3
JOINED = 0.1  # the share of texts that get a routine one added, which changes no verdict
OTHERS = 0.15  # the share of the other routine texts that a pass takes
# A short illness with one of these names may be an emergency, and has no label that says so.
ACUTE = "中风 真心痛 厥证 脱证 吐血 咳血 便血 喘证 肺胀 心衰 痉证 痫病 急惊风 肠结 肠痈 关格 癃闭 急黄 "
ACUTE += "走黄 内陷 破伤风 毒蛇咬伤 烧伤 子痫 异位妊娠 堕胎 产后血晕 产后痉证 暴盲 绿风内障 急喉风 "
ACUTE += "疫毒痢 霍乱 春温 暑温 风温"

Tokens = list[set[str]]  # of each clause, and then of the patient
Text = list[np.ndarray]  # their rows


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
        return urgency + 0.5 * kind / len(texts)


def examples(knowledge: Knowledge) -> tuple[list[tuple[Tokens, str]], list[Tokens]]:
    """Each triage text with its kind of danger, or none; and other texts that are routine."""
    lexicon = knowledge.lexicon
    extractor = Extractor(lexicon, Learner(WordingReader(weights_path("wordings")), lexicon))
    texts, routine = [], []
    for label, kind, text in example_lines("triage"):
        doc = extractor.read({"history": text})
        texts.append((list(map(set, judged_clauses(doc, lexicon)[1])), kind if label == "urgent" else ""))
    for case in read_cases():
        doc = extractor.read({"history": case.note})
        days = min((one.days for one in doc.mentions if one.days and one.part == "complaint"), default=0)
        if not doc.emergencies and (case.disease not in ACUTE.split() or days >= 30):
            routine.append(list(map(set, judged_clauses(doc, lexicon)[1])))
    for findings, text in example_lines("wordings"):  # and words that tell of nothing at all
        if findings == "-" and not (doc := extractor.read({"history": text})).emergencies:
            routine.append(list(map(set, judged_clauses(doc, lexicon)[1])))
    return texts, routine


def fitted(
    labelled: Sequence[tuple[Tokens, str]], others: Sequence[Tokens]
) -> tuple[Judge, dict[str, int], list[str]]:
    names = sorted({kind for _, kind in labelled} - {""})
    numbers = numbered((set().union(*text) for text, _ in labelled), 2)
    texts = [[rows_of(one, numbers) for one in text] for text, _ in labelled]
    texts += [[rows_of(one, numbers) for one in text] for text in others]
    kinds = torch.tensor(
        [names.index(kind) if kind in names else -1 for _, kind in labelled] + [-1] * len(others)
    )
    shares = np.array([1.0] * len(labelled) + [OTHERS] * len(others))
    routine = np.flatnonzero(kinds.numpy() < 0)
    model, chance = Judge(len(numbers), len(names)), np.random.default_rng(0)
    batches = int(shares.sum()) // BATCH

    def losses() -> Iterator[Tensor]:
        for rows in np.array_split(
            chance.permutation(np.flatnonzero(chance.random(len(texts)) < shares)), batches
        ):
            added = (texts[chance.choice(routine)][:-1] if chance.random() < JOINED else [] for _ in rows)
            yield model.loss(
                [texts[row] + more for row, more in zip(rows, added, strict=True)], kinds[rows], chance
            )

    train(model, losses, PASSES * batches, RATE, DECAY)
    return model, numbers, names


def fit(knowledge: Knowledge) -> None:
    model, tokens, kinds = fitted(*examples(knowledge))
    save("triage", model.state_dict(), tokens="\n".join(tokens), kinds=" ".join(kinds))
