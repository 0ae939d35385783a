"""The network of tcmsd/text/network.py in torch, and what the three fittings share."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

import numpy as np
import torch
from safetensors.numpy import save as as_bytes
from torch import Tensor, nn
from torch.nn import functional

from tcmsd.knowledge.examples import Kind, examples_digest, weights_path
from tcmsd.text.network import Alphabet, Line

LARGE = 20_000  # an array with more numbers is saved as bytes


class Encoder(nn.Module):
    def __init__(self, alphabet: Alphabet, width: int, dilations: Sequence[int], dropout: float) -> None:
        super().__init__()
        self.alphabet, self.dilations = alphabet, dilations
        self._masks = (torch.rand(1 << 23) > dropout) / (1 - dropout)
        self.characters = nn.Parameter(0.3 * torch.randn(len(alphabet.characters) + 2, width))
        self.pairs = nn.Parameter(torch.zeros(alphabet.pair_rows, width))
        self.layers = nn.ModuleList(nn.Linear(width, 3 * width, bias=False) for _ in dilations)
        self.shifts = nn.ParameterList(torch.zeros(width) for _ in dilations)

    def dropout(self, vectors: Tensor) -> Tensor:
        """Its mask is a stretch of one long one, since drawing new ones would take half of the time."""
        start = int(torch.randint(len(self._masks) - vectors.numel(), ()))
        mask = self._masks[start : start + vectors.numel()].view_as(vectors)
        return vectors * mask if self.training else vectors

    def encode(self, line: Line) -> tuple[Tensor, Tensor]:
        characters, pairs = (torch.from_numpy(rows.astype(np.int64)) for rows in line[:2])
        written = (characters > 0)[:, None]
        of_pairs = functional.embedding(pairs, self.pairs)
        if self.training:  # a new wording has few known pairs, so the network must manage without them
            of_pairs = of_pairs * (torch.rand(len(pairs), 1) > 0.5)
        own = hidden = (functional.embedding(characters, self.characters) + of_pairs) * written
        for layer, shift, reach in zip(self.layers, self.shifts, self.dilations, strict=True):
            before, here, after = layer(self.dropout(hidden)).chunk(3, dim=1)
            change = here + shift + before.roll(reach, 0) + after.roll(-reach, 0)
            hidden = hidden + change.relu() * written
        return own, hidden


def pooled(hidden: Tensor, own: Tensor, starts: np.ndarray, ends: np.ndarray) -> tuple[Tensor, Tensor]:
    """For each span, the greatest of its `hidden` vectors, and the scaled sum of its `own`."""
    sizes = ends - starts
    offsets = np.cumsum(sizes) - sizes
    places = torch.from_numpy(np.arange(sizes.sum()) + np.repeat(starts - offsets, sizes))
    strongest = functional.embedding_bag(places, hidden, torch.from_numpy(offsets), mode="max")
    together = functional.embedding_bag(places, own, torch.from_numpy(offsets), mode="sum")
    return strongest, together / torch.from_numpy(sizes)[:, None] ** 0.5


def train(
    model: nn.Module, losses: Callable[[], Iterable[Tensor]], steps: int, rate: float, decay: float
) -> None:
    """`losses` goes through the examples once, and is called until the steps are done."""
    optimizer = torch.optim.AdamW(model.parameters(), rate, weight_decay=decay, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, rate, total_steps=steps, pct_start=0.05, anneal_strategy="linear", cycle_momentum=False
    )
    model.train()
    while schedule.last_epoch < steps:
        seen = []
        for loss in losses():
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
            seen.append(loss.item())
            if schedule.last_epoch == steps:
                break
        print(f"step {schedule.last_epoch} of {steps}: loss {np.mean(seen):.3f}", flush=True)
    model.eval()


def sums(table: Tensor, rows: Sequence[np.ndarray], weights: np.ndarray) -> Tensor:
    """For each array of rows, the weighted sum of their vectors."""
    sizes = np.array(list(map(len, rows)))
    places, offsets = torch.from_numpy(np.concatenate(rows)), torch.from_numpy(sizes.cumsum() - sizes)
    scales = torch.from_numpy(weights.astype(np.float32))
    return functional.embedding_bag(places, table, offsets, mode="sum", per_sample_weights=scales)


def numbered(bags: Iterable[Iterable[str]], least: int) -> dict[str, int]:
    """A row for each token that is in `least` bags or more."""
    counts = Counter(token for bag in bags for token in bag)
    return {token: row for row, token in enumerate(sorted(one for one in counts if counts[one] >= least))}


def rows_of(tokens: Iterable[str], numbers: Mapping[str, int]) -> np.ndarray:
    return np.array(sorted(numbers[token] for token in tokens if token in numbers), np.int64)


def save(kind: Kind, tensors: Mapping[str, Tensor], **facts: str) -> None:
    weights_path(kind).write_bytes(as_file(tensors, facts | {"examples": examples_digest(kind)}))


def as_file(tensors: Mapping[str, Tensor], facts: dict[str, str]) -> bytes:
    kept = {}
    for name, tensor in tensors.items():
        array = (tensor.T if name.endswith(".weight") else tensor).detach().numpy()
        if array.size > LARGE and array.ndim == 2 and array.dtype.kind == "f":
            scale = np.maximum(np.abs(array).max(axis=1, keepdims=True), 1e-9).astype(np.float32) / 127
            kept[f"{name}.scale"], array = scale, np.round(array / scale).astype(np.int8)
        kept[name] = np.ascontiguousarray(array)
    return as_bytes(kept, facts)
