"""Section 6.2 of the TCM-SD paper: extractive reading. Two classifiers mark the answer's start and end."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from tcmsd import resources
from tcmsd.errors import TcmsdError
from tcmsd.files import write_json
from tcmsd.knowledge.syndrome import label_key
from tcmsd.metrics import softmax
from tcmsd.models.neural.candidates import oracle_candidates, record_random
from tcmsd.models.neural.paper.finetuning import PAPER_SETTINGS, PaperModel, PaperNetwork
from tcmsd.models.neural.passages import Batch, Passage
from tcmsd.notices import warn
from tcmsd.parallel import batches
from tcmsd.records.record import Record
from tcmsd.text.doc import Doc, joined

LONGEST_ANSWER = 30  # in tokens
OVERLAP = 0.25  # of a window's share of the context, which the next window repeats
NO_ANSWER = (0, 0)  # [CLS] is the target in a window that lacks the answer
DEFINITIONS_FILE = "definitions.json"


@dataclass(frozen=True)
class Context:
    """What is read beside a record: the candidates' names, and perhaps their definitions."""

    text: str
    names: dict[str, tuple[int, int]]  # where each candidate's name starts and ends


def definitions() -> dict[str, str]:
    """The definition in each of the paper's 1,027 entries, by its name."""
    lines = resources.fetch("tcm-sd", "syndrome_knowledge.json").read_bytes().splitlines()
    return {entry["Name"]: entry["Definition"] for entry in map(json.loads, filter(None, lines))}


def link_definitions(labels: Sequence[str]) -> dict[str, str]:
    """For each label, the definition in the entry of that name."""
    entries = {label_key(name): text for name, text in definitions().items()}
    linked = {label: entries[label_key(label)] for label in labels if label_key(label) in entries}
    if missing := [label for label in labels if label not in linked]:
        warn(
            "The paper's knowledge has no entry for {missing} of {labels} labels, such as "
            "{example}; the reader gets their names alone.",
            missing=len(missing),
            labels=len(labels),
            example=missing[0],
        )
    return linked


def context_of(candidates: Iterable[str], linked: Mapping[str, str]) -> Context:
    """The reader's context, as in the authors' sample: `NAME的定义是DEFINITION`, with spaces between."""
    text, names = "", {}
    for name in candidates:
        names[name] = (len(text), len(text) + len(name))
        text += f"{name}的定义是{linked[name]} " if name in linked else f"{name}，"
    return Context(text[:-1], names)


class ReaderNetwork(PaperNetwork):
    def logits(self, batch: Batch) -> Tensor:
        """For each token, its logits as the start and as the end."""
        logits = self.head(self.body(batch)).float()
        return logits.masked_fill(~batch["mask"][..., None], -torch.inf)


@dataclass(frozen=True)
class Page:
    """`[CLS] record [SEP] part of the context [SEP]`, and where that part's tokens stand in the context."""

    window: Passage
    offsets: np.ndarray

    def find(self, start: int, end: int) -> tuple[int, int] | None:
        """The first and last token of these characters, if the page has them all."""
        inside = np.flatnonzero((self.offsets[:, 1] > start) & (self.offsets[:, 0] < end))
        if not len(inside) or start < self.offsets[0, 0] or end > self.offsets[-1, 1]:
            return None
        return self.window.second_segment + int(inside[0]), self.window.second_segment + int(inside[-1])


@dataclass(frozen=True)
class Reading:
    answer: str  # the best span, which may be any words of the context
    logits: np.ndarray  # for each label, the start and end logits of its name


class PaperReader(PaperModel):
    method = "mrc-paper"
    default_settings = PAPER_SETTINGS | {"candidates": "all", "names_only": False}

    definitions: dict[str, str]

    @property
    def needs_answer(self) -> bool:
        return self.settings["candidates"] == "oracle"

    def new_network(self, encoder: Any) -> PaperNetwork:
        return ReaderNetwork(encoder, 2)

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        if self.settings["candidates"] not in ("all", "oracle"):
            raise TcmsdError("The paper's reader retrieves nothing; choose --candidates all or oracle.")
        informed = self.needs_answer and not self.settings["names_only"]
        self.definitions = link_definitions(self.labels) if informed else {}
        self.start()
        train, dev = self.with_dev(records, dev)
        windows = []
        for doc in map(self.read, train):
            context = self.context(doc)
            for page in self.pages(doc, context):
                target = page.find(*context.names[doc.record.syndrome]) or NO_ANSWER
                windows.append(replace(page.window, target=target))
        self.finetune(windows, (lambda: self.extra_scores(dev)["exact_match"]) if dev else None)

    def context(self, doc: Doc) -> Context:
        """A record's candidates as a shuffled context: every name, or the right one and four others."""
        random = record_random(joined(doc.texts), self.seed)
        columns: Any = len(self.labels)
        if self.needs_answer:
            columns = oracle_candidates(self.columns.get(doc.record.syndrome), len(self.labels), random)
        return context_of((self.labels[column] for column in random.permutation(columns)), self.definitions)

    def pages(self, doc: Doc, context: Context) -> list[Page]:
        """The windows for a record and its context. The record gets half, or more if the context is short."""
        length, encoded = self.settings["max_length"], self.tokenize(context.text)
        tokens, offsets = encoded["input_ids"], np.array(encoded["offset_mapping"]).reshape(-1, 2)
        question = self.record_tokens(doc, max(length // 2, length - len(tokens) - 1))
        room = length - len(question) - 1
        repeated = int(OVERLAP * room)
        pages = []
        for start in range(0, max(len(tokens) - repeated, 1), room - repeated):
            row = [*question, *tokens[start : start + room], self.tokenizer.sep_token_id]
            pages.append(
                Page(Passage([np.array(row, np.int32)], len(question)), offsets[start : start + room])
            )
        return pages

    def readings(self, docs: Sequence[Doc]) -> Iterator[Reading]:
        contexts = list(map(self.context, docs))
        pages = list(map(self.pages, docs, contexts))
        outputs = iter(self.logits([page.window for own in pages for page in own]))
        for context, own in zip(contexts, pages, strict=True):
            spans, logits = [], np.full(len(self.labels), -1e9)
            for page, output in zip(own, outputs, strict=False):
                spans.append(best_span(page, output))
                for name, place in context.names.items():
                    if found := page.find(*place):
                        column = self.columns[name]
                        logits[column] = max(logits[column], output[found[0], 0] + output[found[1], 1])
            _, start, end = max(spans)
            yield Reading(context.text[start:end], logits)

    def score_docs(self, docs: Sequence[Doc]) -> np.ndarray:
        return softmax(np.array([reading.logits for reading in self.readings(docs)]))

    def answers(self, records: Sequence[Record]) -> list[str]:
        return [one.answer for batch in batches(records) for one in self.readings(self.read_all(batch))]

    def extra_scores(self, records: Sequence[Record]) -> dict[str, float]:
        pairs = list(zip(self.answers(records), (record.syndrome for record in records), strict=True))
        return {
            "exact_match": float(np.mean([answer == label for answer, label in pairs])),
            "span_f1": float(np.mean([character_f1(*pair) for pair in pairs])),
        }

    def save_weights(self, folder: Path) -> None:
        super().save_weights(folder)
        write_json(folder / DEFINITIONS_FILE, self.definitions)

    def load_weights(self, folder: Path) -> None:
        super().load_weights(folder)
        self.definitions = json.loads((folder / DEFINITIONS_FILE).read_bytes())


def best_span(page: Page, logits: np.ndarray) -> tuple[float, int, int]:
    """The highest sum of a start and a later end in the context, and those places in its text."""
    starts, ends = logits[page.window.second_segment :][: len(page.offsets)].T
    lengths = np.arange(len(ends)) - np.arange(len(starts))[:, None]
    sums = np.where((lengths >= 0) & (lengths < LONGEST_ANSWER), starts[:, None] + ends, -np.inf)
    first, last = np.unravel_index(sums.argmax(), sums.shape)
    return float(sums.max()), int(page.offsets[first, 0]), int(page.offsets[last, 1])


def character_f1(answer: str, label: str) -> float:
    """SQuAD's F1, with each character as a word."""
    return 2 * (Counter(answer) & Counter(label)).total() / (len(answer) + len(label))
