"""A record as a network reads it: one window of tokens or, where candidates overflow that, several."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import torch
from accelerate.utils import send_to_device
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from tcmsd.language import marked
from tcmsd.notices import tracked
from tcmsd.training import devices

Batch = dict[str, Tensor]
NO_TARGET = -1
# Small batches are as fast on a CPU, and waste less on padding.
TOKENS_AT_ONCE = {"cpu": 2048, "mps": 4096, "cuda": 8192}


class Span(NamedTuple):
    """Where a candidate's name stands. Only such spans can be answers, so an answer is one whole name."""

    window: int
    start: int
    end: int
    column: int  # among the model's labels


@dataclass
class Passage:
    windows: list[np.ndarray]  # each starts with the record's tokens
    second_segment: int  # where BERT's segment B starts
    places: np.ndarray = field(default_factory=lambda: np.empty(0))  # of the record's tokens in its text
    spans: list[Span] = field(default_factory=list)
    merits: np.ndarray | None = None  # for each span: its knowledge's match, and its label's frequency
    target: int | tuple[int, int] = NO_TARGET  # a label's column, or an answer's first and last token
    lower: list[Tensor] | None = None  # the frozen layers' output for each window, if it is kept

    @property
    def size(self) -> int:
        return sum(map(len, self.windows))

    def digest(self) -> bytes:
        parts = [*self.windows, np.ravel(self.spans), () if self.merits is None else self.merits.ravel()]
        return hashlib.sha256(np.concatenate(parts).tobytes()).digest()


def lay_out(
    record: Sequence[int], candidates: Mapping[int, tuple[list[int], list[int]]], length: int
) -> tuple[list[np.ndarray], list[Span]]:
    """Windows of at most `length` tokens. Each candidate, a name and what follows it, stays in one piece."""
    windows, spans = [list(record)], []
    for column, (name, rest) in candidates.items():
        if len(windows[-1]) + len(name) + len(rest) > length:
            windows.append(list(record))
        spans.append(Span(len(windows) - 1, len(windows[-1]), len(windows[-1]) + len(name), column))
        windows[-1] += name + rest
    return [np.array(window, dtype=np.int32) for window in windows], spans


def at_once(passages: Sequence[Passage]) -> int:
    """How many of these passages go through a network together."""
    tokens = TOKENS_AT_ONCE.get(devices.device().type, TOKENS_AT_ONCE["mps"])
    return max(1, tokens // max(passage.size for passage in passages))


def in_batches(
    passages: Sequence[Passage], padding: int, description: str = marked("Reading records")
) -> Iterator[tuple[Sequence[Passage], Batch]]:
    """The passages a few at a time, each time with their batch on the device."""
    size, device = at_once(passages), devices.device()
    parts = (passages[start : start + size] for start in range(0, len(passages), size))
    for part in tracked(description, parts, len(passages), size=len):
        yield part, send_to_device(collate(part, padding), device)


def collate(passages: Sequence[Passage], padding: int) -> Batch:
    """Pad passages into a batch with a row for each window. `first` gives each passage's first row."""
    windows = [torch.from_numpy(window).long() for passage in passages for window in passage.windows]
    counts = torch.tensor([len(passage.windows) for passage in passages])
    first = counts.cumsum(0) - counts
    tokens = pad_sequence(windows, batch_first=True, padding_value=padding)
    position = torch.arange(tokens.shape[1])
    mask = position < torch.tensor([len(window) for window in windows])[:, None]
    second = torch.tensor([passage.second_segment for passage in passages]).repeat_interleave(counts)
    batch = {
        "tokens": tokens,
        "mask": mask,
        "segments": ((position >= second[:, None]) & mask).long(),
        "first": first,
        "record_mask": position < torch.tensor([len(passage.places) for passage in passages])[:, None],
        "targets": torch.tensor([passage.target for passage in passages]),
    }
    if passages[0].spans:
        batch["spans"] = torch.tensor([passage.spans for passage in passages])
        batch["spans"][:, :, 0] += first[:, None]
    if passages[0].merits is not None:
        batch["merits"] = torch.from_numpy(np.array([passage.merits for passage in passages], np.float32))
    if passages[0].lower:
        lower = [states for passage in passages for states in passage.lower or ()]
        batch["lower"] = pad_sequence(lower, batch_first=True)
    return batch
