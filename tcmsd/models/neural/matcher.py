"""What our reader learns from the casebook before it sees a label: to match a text with the knowledge.

A record and each finding's name are encoded apart. A finding counts as far as some token is close to it.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.examples import read_cases
from tcmsd.models.pictures.table import FLOOR, STRAY, table_of
from tcmsd.notices import tracked
from tcmsd.records.record import Record
from tcmsd.text.folding import fold, for_encoder
from tcmsd.training.plan import Plan

LESSONS, CASES_A_LESSON = 500, 32
FULL_WIDTH = 768  # bert-base's
WIDEST = 128
LONGEST_NAME = 6  # in tokens
OTHER_FINDINGS = 100  # beside those of a lesson's cases, which are each other's likeliest confusions
LEARNING_RATE, SCALARS_RATE = 5e-3, 3e-2
NO_TOKEN = -1


class Matcher(nn.Module):
    """A small CPU network that matches a text's tokens with findings, without the lexicon's spellings."""

    embeddings: Tensor

    def __init__(self, embeddings: Tensor, knowledge: Knowledge, tokenizer: Any):
        super().__init__()
        self._knowledge, self._tokenizer = knowledge, tokenizer
        table, width = table_of(knowledge), embeddings.shape[1]
        self.register_buffer("embeddings", embeddings)
        self.words = nn.Conv1d(width, width, 5, padding="same")
        self.context = nn.Conv1d(width, width, 3, padding="same")
        self.closeness = nn.Parameter(torch.tensor([20.0, -14.0]))  # from a cosine to a logit
        self.shares = nn.Parameter(torch.tensor([0.5, 8.0, -0.1]))  # of rarity, coverage and breadth

        self._names = _padded([self._tokens(fold(name))[:LONGEST_NAME] for name in table.findings])
        listed = torch.tensor(table.listed).T.contiguous()
        self._breadth = listed.sum(dim=0)
        self._rarity = torch.log1p(listed / (FLOOR + STRAY * listed.mean(dim=1, keepdim=True)))
        self._coverage = listed / self._breadth.clamp(min=1e-6)

    def states(self, tokens: Tensor) -> Tensor:
        mask = (tokens != NO_TOKEN)[:, None]
        states = self.words(self.embeddings[tokens].transpose(1, 2) * mask) * mask
        return ((states + self.context(functional.gelu(states))) * mask).transpose(1, 2)

    def finding_vectors(self, columns: Any = slice(None)) -> Tensor:
        return functional.normalize(self.states(self._names[columns]).sum(dim=1), dim=-1)

    def finding_logits(self, texts: Sequence[Sequence[int]], findings: Tensor) -> Tensor:
        cosines = functional.normalize(self.states(_padded(texts)), dim=-1) @ findings.T
        return self.closeness[0] * cosines.max(dim=1).values + self.closeness[1]

    def picture_logits(self, had: Tensor, columns: Any = slice(None)) -> Tensor:
        """The logit of each picture, given `had`, the probability of each finding in `columns`."""
        rarity, coverage, breadth = self.shares
        matched = rarity * (had @ self._rarity[columns]) + coverage * (had @ self._coverage[columns])
        return matched / (1 + had.sum(dim=1, keepdim=True) / 3).sqrt() + breadth * self._breadth

    @torch.no_grad()
    def posteriors(self, texts: Iterable[str]) -> Iterator[np.ndarray]:
        """For each folded text, the probability of each picture."""
        findings = self.finding_vectors()
        for text in texts:
            had = self.finding_logits([self._tokens(text)], findings).sigmoid()
            yield self.picture_logits(had)[0].softmax(dim=0).numpy()

    def teach(self, lessons: int, seed: int) -> None:
        """Learn which findings a case of the casebook states, and which picture it has."""
        table, cases = table_of(self._knowledge), casebook_notes(self._knowledge)

        @cache
        def read(note: str) -> tuple[list[int], list[int]]:
            findings = self._knowledge.read(Record(history=note)).findings
            present = (name for name, mention in findings.items() if mention.state == "present")
            return self._tokens(fold(note)), table.columns(present)

        plan = Plan(steps=lessons, learning_rate=LEARNING_RATE, micro_batch_size=1)
        layers = [*self.words.parameters(), *self.context.parameters()]
        groups: Any = [{"params": layers}, {"params": [self.closeness, self.shares], "lr": SCALARS_RATE}]
        optimizer = torch.optim.Adam(groups, LEARNING_RATE)
        schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, plan.rate_factor)
        drawn = np.random.default_rng(seed).integers(len(cases), size=(lessons, CASES_A_LESSON))
        random = np.random.default_rng(seed)
        for lesson in tracked("Learning to match", drawn):
            notes, pictures = zip(*(cases[number] for number in lesson), strict=True)
            texts, present = zip(*map(read, notes), strict=True)
            others = random.integers(len(self._names), size=OTHER_FINDINGS)
            columns = sorted(set(others).union(*present))
            stated = torch.from_numpy(np.array([np.isin(columns, own) for own in present], np.float32))
            logits = self.finding_logits(texts, self.finding_vectors(columns))
            loss = functional.binary_cross_entropy_with_logits(logits, stated) * len(columns)
            picture_logits = self.picture_logits(logits.sigmoid().detach(), columns)
            (loss + functional.cross_entropy(picture_logits, torch.tensor(pictures))).backward()
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()

    def _tokens(self, folded: str) -> list[int]:
        return self._tokenizer(for_encoder(folded), add_special_tokens=False, verbose=False)["input_ids"]


def usual_lessons(embeddings: Tensor) -> int:
    """The default number of training steps, which is lower for an encoder narrower than bert-base."""
    return math.ceil(LESSONS * min(embeddings.shape[1] / FULL_WIDTH, 1) ** 2)


def casebook_notes(knowledge: Knowledge) -> list[tuple[str, int]]:
    """Each note with its disease's presentation of its syndrome, or else with the general picture."""
    table = table_of(knowledge)
    diseases = [*(one.tcm for one in table.diseases), ""]
    rows = {(diseases[table.disease_of[row]], entry): row for row, entry in enumerate(table.entry_of)}
    found = []
    for case in read_cases():
        if entry := knowledge.find(case.syndromes[0]):
            row = rows.get((case.disease, entry.name), rows.get(("", entry.name)))
            found += [] if row is None else [(case.note, row)]
    return found


def narrowed(embeddings: Tensor) -> Tensor:
    """An encoder's token embeddings along their main axes, so that like characters stay alike."""
    centred = embeddings.detach().cpu() - embeddings.detach().cpu().mean(dim=0)
    axes = torch.linalg.eigh(centred.T @ centred).eigenvectors[:, -WIDEST:]
    return functional.normalize(centred @ axes, dim=1) * axes.shape[1] ** 0.5


def _padded(texts: Sequence[Sequence[int]]) -> Tensor:
    rows = [torch.tensor(text or [NO_TOKEN]) for text in texts]
    return pad_sequence(rows, batch_first=True, padding_value=NO_TOKEN)
