"""Match a record with the knowledge base's pictures by late interaction, and never through the lexicon.

A record and each finding's name are encoded apart. A finding counts as far as some token is close to it.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from tcmsd.models.neural.lessons import Lesson
from tcmsd.models.pictures.table import FLOOR, STRAY, Table
from tcmsd.notices import tracked
from tcmsd.text.folding import fold, for_encoder
from tcmsd.training.plan import Plan

WIDEST = 128
LONGEST_NAME = 6  # in tokens
OTHER_FINDINGS = 100  # beside those of a lesson's cases, which are each other's likeliest confusions
LEARNING_RATE, SCALARS_RATE = 5e-3, 3e-2
NO_TOKEN = -1


class Matcher(nn.Module):
    """It is small enough to stay on the CPU."""

    embeddings: Tensor

    def __init__(self, embeddings: Tensor, table: Table, tokenizer: Any):
        super().__init__()
        width = embeddings.shape[1]
        self.register_buffer("embeddings", embeddings)
        self.words = nn.Conv1d(width, width, 5, padding="same")
        self.context = nn.Conv1d(width, width, 3, padding="same")
        self.closeness = nn.Parameter(torch.tensor([20.0, -14.0]))  # from a cosine to a logit
        self.shares = nn.Parameter(torch.tensor([0.5, 8.0, -0.1]))  # of rarity, coverage and breadth

        names = tokenizer([for_encoder(fold(name)) for name in table.findings], add_special_tokens=False)
        self._names = _padded([name[:LONGEST_NAME] for name in names["input_ids"]])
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
        """`had` is the probability of each of the findings in `columns`."""
        rarity, coverage, breadth = self.shares
        matched = rarity * (had @ self._rarity[columns]) + coverage * (had @ self._coverage[columns])
        return matched / (1 + had.sum(dim=1, keepdim=True) / 3).sqrt() + breadth * self._breadth

    @torch.no_grad()
    def posteriors(self, texts: Iterable[Sequence[int]]) -> Iterator[np.ndarray]:
        """For each text, the probability of each picture."""
        findings = self.finding_vectors()
        for text in texts:
            yield (
                self.picture_logits(self.finding_logits([text], findings).sigmoid())[0].softmax(dim=0).numpy()
            )

    def teach(self, lessons: Iterable[Lesson], count: int, seed: int) -> None:
        """Learn which findings a case states, and which picture it has among all that could be mistaken."""
        plan = Plan(steps=count, learning_rate=LEARNING_RATE, micro_batch_size=1)
        layers = [*self.words.parameters(), *self.context.parameters()]
        groups: Any = [{"params": layers}, {"params": [self.closeness, self.shares], "lr": SCALARS_RATE}]
        optimizer = torch.optim.Adam(groups, LEARNING_RATE)
        schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, plan.rate_factor)
        random = np.random.default_rng(seed)
        for lesson in tracked("Learning to match", lessons, count):
            others = random.integers(len(self._names), size=OTHER_FINDINGS)
            columns = np.union1d(np.flatnonzero(lesson.findings.any(axis=0)), others)
            logits = self.finding_logits(lesson.texts, self.finding_vectors(columns))
            stated = torch.from_numpy(lesson.findings[:, columns])
            loss = functional.binary_cross_entropy_with_logits(logits, stated) * len(columns)
            pictures = self.picture_logits(logits.sigmoid().detach(), columns)
            (loss + functional.cross_entropy(pictures, torch.from_numpy(lesson.pictures))).backward()
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()


def narrowed(embeddings: Tensor) -> Tensor:
    """An encoder's token embeddings along their main axes, so that like characters stay alike."""
    centred = embeddings.detach().cpu() - embeddings.detach().cpu().mean(dim=0)
    axes = torch.linalg.eigh(centred.T @ centred).eigenvectors[:, -WIDEST:]
    return functional.normalize(centred @ axes, dim=1) * axes.shape[1] ** 0.5


def _padded(texts: Sequence[Sequence[int]]) -> Tensor:
    rows = [torch.tensor(text or [NO_TOKEN]) for text in texts]
    return pad_sequence(rows, batch_first=True, padding_value=NO_TOKEN)
