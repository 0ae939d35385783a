"""The small networks of the learned stages, run in NumPy. fitting/ trains them in torch."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors import safe_open

GAP = 2  # blank places between two texts, which is as far as a layer looks
_MULTIPLIER = np.uint32(2654435761)


class Line(NamedTuple):
    """Texts laid end to end, so that one pass reads them all."""

    characters: np.ndarray  # each place's row in the table of characters: 0 between texts, 1 if unknown
    pairs: np.ndarray  # the hashed row of each character with the next one
    starts: np.ndarray  # of each text


class Alphabet:
    def __init__(self, characters: str, pair_rows: int) -> None:
        self.characters, self.pair_rows = characters, pair_rows
        self._rows = np.ones(0x10000, np.uint32)
        self._rows[[0, *map(ord, characters)]] = [0, *range(2, len(characters) + 2)]

    def lay_out(self, texts: Sequence[str]) -> Line:
        gap = "\0" * GAP
        codes = np.frombuffer(gap.join(["", *texts, ""]).encode("utf-32-le"), np.uint32)
        rows = self._rows[np.minimum(codes, 0xFFFF)]
        pairs = rows * np.uint32(0x10000)
        pairs[:-1] += rows[1:]
        starts = np.cumsum([GAP, *(len(text) + GAP for text in texts[:-1])])
        return Line(rows, (pairs * _MULTIPLIER >> np.uint32(12)) % self.pair_rows, starts)


class Weights:
    """A file's arrays and its facts. A large array is kept as bytes, with a scale for each row."""

    def __init__(self, path: Path) -> None:
        with safe_open(path, "numpy") as file:
            self.stored = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
            self.facts: dict[str, str] = file.metadata()
        self.arrays = {
            name: array * self.stored.get(f"{name}.scale", 1) for name, array in self.stored.items()
        }

    def linear(self, name: str, inputs: np.ndarray) -> np.ndarray:
        return inputs @ self.arrays[f"{name}.weight"] + self.arrays[f"{name}.bias"]


class Vectors:
    """One table of a file of weights, which has a row for each of the tokens in the fact of the same name."""

    def __init__(self, weights: Weights, name: str) -> None:
        self.table = weights.arrays[name]
        self._rows = {token: row for row, token in enumerate(weights.facts[name].split("\n"))}

    def rows(self, tokens: Iterable[str]) -> list[int]:
        """Of the known tokens. They are sorted, so that a sum doesn't depend on the order of a set."""
        return sorted([row for row in map(self._rows.get, tokens) if row is not None])

    def sums(self, texts: Sequence[str], tokens: Sequence[Iterable[str]]) -> tuple[np.ndarray, np.ndarray]:
        """The sum of the vectors of each text's `grams` and further `tokens`, and how many are known."""
        rows, sizes = self.bags(texts, tokens)
        sums, starts = np.zeros((len(sizes), self.table.shape[1]), np.float32), sizes.cumsum() - sizes
        for size in set(sizes.tolist()):  # many times quicker than `reduceat`
            alike = np.flatnonzero(sizes == size)
            sums[alike] = self.table.take(rows[starts[alike] + np.arange(size)[:, None]], axis=0).sum(axis=0)
        return sums, sizes

    def bags(
        self, texts: Sequence[str], tokens: Sequence[Iterable[str]] = ()
    ) -> tuple[np.ndarray, np.ndarray]:
        """`rows` of each text's `grams` and further `tokens`, end to end, and how many each text has."""
        codes = np.frombuffer("\0".join([*texts, ""]).encode("utf-32-le"), np.uint32).astype(np.int64)
        firsts = np.repeat(np.arange(len(texts)) * len(self.table), [len(text) + 1 for text in texts])
        keys, rows = self._grams
        asked, order = np.unique(
            np.concatenate([codes, codes | np.roll(codes, -1) << 32]), return_inverse=True
        )
        places = keys[:-1].searchsorted(asked)
        found = np.where(keys[places] == asked, rows[places], -1)[order]
        known, width = self._rows, len(self.table)
        further = [
            number * width + known[one] for number, own in enumerate(tokens) for one in own if one in known
        ]
        cells = np.sort(np.concatenate([(np.tile(firsts, 2) + found)[found >= 0], np.array(further, int)]))
        owners, rows = np.divmod(cells[np.diff(cells, prepend=-1) > 0], width)
        return rows, np.bincount(owners, minlength=len(texts))

    @cached_property
    def _grams(self) -> tuple[np.ndarray, np.ndarray]:
        """The tokens of one or two characters as numbers, sorted, and their rows."""
        short = {token: row for token, row in self._rows.items() if 0 < len(token) <= 2}
        keys = np.array(list(short), "<U2").view("<i8")
        return np.sort(keys), np.array(list(short.values()))[keys.argsort()]


def grams(text: str) -> set[str]:
    """A text's characters, and their pairs."""
    return {*text, *map(str.__add__, text, text[1:])}


class Convolution(Weights):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.alphabet = Alphabet(self.facts["characters"], len(self.arrays["pairs"]))
        self._dilations = list(map(int, self.facts["dilations"].split()))

    def encode(self, line: Line) -> tuple[np.ndarray, np.ndarray]:
        """A vector for each place: of its own characters alone, and of them among their neighbours."""
        arrays, gaps = self.arrays, np.flatnonzero(line.characters == 0)
        own = arrays["characters"].take(line.characters, axis=0)
        own += arrays["pairs"].take(line.pairs, axis=0)
        own[gaps] = 0
        hidden = own
        for layer, reach in enumerate(self._dilations):
            before, here, after = np.hsplit(arrays[f"layers.{layer}.weight"], 3)
            change = hidden @ here
            change += arrays[f"shifts.{layer}"]
            change[reach:] += hidden[:-reach] @ before
            change[:-reach] += hidden[reach:] @ after
            change[gaps] = 0
            hidden = np.add(hidden, np.maximum(change, 0, out=change), out=change)
        return own, hidden
