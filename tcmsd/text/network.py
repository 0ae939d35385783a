"""The small networks of the learned stages, run in NumPy. fitting/ trains them in torch."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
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


@dataclass(slots=True)
class Bag:
    """A set of tokens: a text's characters and their pairs, and further ones."""

    text: str = ""
    further: Iterable[str] = ()

    def __iter__(self) -> Iterator[str]:
        return iter({*self.text, *map(str.__add__, self.text, self.text[1:]), *self.further})


class Vectors:
    """One table of a file of weights, which has a row for each of the tokens in the fact of the same name."""

    def __init__(self, weights: Weights, name: str) -> None:
        self.table = weights.arrays[name]
        self._rows = {token: row for row, token in enumerate(weights.facts[name].split("\n"))}

    def rows(self, bags: Sequence[Bag]) -> tuple[np.ndarray, np.ndarray]:
        """The table rows of each bag's known tokens, end to end, and how many each bag has.

        A bag's rows are sorted, so that their sum doesn't depend on the order of a set.
        """
        known, count = self._rows, len(self.table)
        # A token in a bag is one number, its cell in a table of bags by rows.
        cells = np.array(
            [at * count + known[one] for at, bag in enumerate(bags) for one in bag.further if one in known],
            int,
        )
        if any(bag.text for bag in bags):
            rows = self._gram_rows("".join([f"{bag.text}\0" for bag in bags]))
            firsts = np.repeat(np.arange(len(bags)) * count, [len(bag.text) + 1 for bag in bags])
            cells = np.concatenate([cells, (firsts + rows)[rows >= 0]])
        cells.sort()
        owners, rows = np.divmod(cells[np.diff(cells, prepend=-1) > 0], count)
        return rows, np.bincount(owners, minlength=len(bags))

    def sums(self, rows: np.ndarray, sizes: np.ndarray) -> np.ndarray:
        """The sum of each bag's vectors."""
        sums, starts = np.zeros((len(sizes), self.table.shape[1]), np.float32), sizes.cumsum() - sizes
        for size in set(sizes.tolist()):  # many times quicker than `reduceat`
            own = rows[starts[sizes == size] + np.arange(size)[:, None]]
            sums[sizes == size] = self.table.take(own, axis=0).sum(axis=0)
        return sums

    def _gram_rows(self, text: str) -> np.ndarray:
        """The row of each character, and that of each with the next one; -1 for what is unknown."""
        codes = np.frombuffer(text.encode("utf-32-le"), np.uint32).astype(np.int64)
        keys, rows = self._grams
        asked, order = np.unique(np.append(codes, codes | np.roll(codes, -1) << 32), return_inverse=True)
        places = keys[:-1].searchsorted(asked)
        return np.where(keys[places] == asked, rows[places], -1)[order].reshape(2, -1)

    @cached_property
    def _grams(self) -> tuple[np.ndarray, np.ndarray]:
        """The tokens of one or two characters as numbers, sorted, and their rows."""
        short = {token: row for token, row in self._rows.items() if 0 < len(token) <= 2}
        keys = np.array(list(short), "<U2").view("<i8")
        return np.sort(keys), np.array(list(short.values()))[keys.argsort()]


class Convolution(Weights):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.alphabet = Alphabet(self.facts["characters"], len(self.arrays["pairs"]))
        self._layers = [  # each one's reach and shift, and its weights for a place and for those around it
            (
                int(reach),
                self.arrays[f"shifts.{layer}"],
                np.stack(np.hsplit(self.arrays[f"layers.{layer}.weight"], 3)),
            )
            for layer, reach in enumerate(self.facts["dilations"].split())
        ]

    def encode(self, line: Line) -> tuple[np.ndarray, np.ndarray]:
        """Two vectors for each position: that of its characters alone, and that in their context."""
        arrays, gaps = self.arrays, np.flatnonzero(line.characters == 0)
        own = arrays["characters"].take(line.characters, axis=0)
        own += arrays["pairs"].take(line.pairs, axis=0)
        own[gaps] = 0
        hidden = own
        for reach, shift, (before, here, after) in self._layers:
            change = hidden @ here
            change += shift
            change[reach:] += hidden[:-reach] @ before
            change[:-reach] += hidden[reach:] @ after
            change[gaps] = 0
            hidden = np.add(hidden, np.maximum(change, 0, out=change), out=change)
        return own, hidden
