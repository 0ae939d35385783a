"""The network of tcmsd/text/network.py in torch, and what the three fittings share."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from torch import Tensor, nn
from torch.nn import functional

from tcmsd.text.network import Alphabet, Line

LARGE = 20_000  # an array with more numbers is saved as bytes


class Encoder(nn.Module):
    def __init__(self, alphabet: Alphabet, width: int, dilations: Sequence[int], dropout: float) -> None:
        super().__init__()
        self.alphabet, self.dilations, self.dropout = alphabet, dilations, nn.Dropout(dropout)
        self.characters = nn.Parameter(0.3 * torch.randn(len(alphabet.characters) + 2, width))
        self.pairs = nn.Parameter(torch.zeros(alphabet.pair_rows, width))
        self.layers = nn.ModuleList(nn.Linear(width, 3 * width, bias=False) for _ in dilations)
        self.shifts = nn.ParameterList(torch.zeros(width) for _ in dilations)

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

    def save(self, path: Path, **facts: str) -> None:
        arrays = {
            name: (tensor.T if name.endswith(".weight") else tensor).numpy()
            for name, tensor in self.state_dict().items()
        }
        dilations = " ".join(map(str, self.dilations))
        save_weights(path, arrays, characters=self.alphabet.characters, dilations=dilations, **facts)


def places_of(starts: np.ndarray, ends: np.ndarray) -> tuple[Tensor, Tensor]:
    """Every place of these spans, and the number of the span that each is in."""
    owners = np.repeat(np.arange(len(starts)), ends - starts)
    places = np.arange(len(owners)) + (ends - np.cumsum(ends - starts))[owners]
    return torch.from_numpy(places), torch.from_numpy(owners)


def pooled(vectors: Tensor, owners: Tensor, how: str) -> Tensor:
    """For each span, the "amax" or the "sum" of its places' vectors."""
    empty = vectors.new_zeros(int(owners[-1]) + 1, vectors.shape[1])
    return empty.scatter_reduce(0, owners[:, None].expand_as(vectors), vectors, how, include_self=False)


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


def save_weights(path: Path, arrays: dict[str, np.ndarray], **facts: str) -> None:
    kept = {}
    for name, array in arrays.items():
        if array.size > LARGE and array.ndim == 2:
            scale = np.maximum(np.abs(array).max(axis=1, keepdims=True), 1e-9).astype(np.float32) / 127
            kept[f"{name}.scale"], array = scale, np.round(array / scale).astype(np.int8)
        kept[name] = np.ascontiguousarray(array)
    path.parent.mkdir(exist_ok=True)
    save_file(kept, path, facts)
