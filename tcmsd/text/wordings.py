"""The learned reader of wordings: which words of a clause state a finding, and which finding."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tcmsd.text.network import Network

OUTSIDE, FIRST, INSIDE = range(3)  # what the network says of each character


class Wording(NamedTuple):
    """Words of a clause that state findings."""

    start: int
    end: int
    chances: dict[str, float]  # of each finding that they may state, the likeliest first
    denied: bool  # the denial is inside the words: 肚子不疼


class WordingReader:
    def __init__(self, path: Path) -> None:
        self._network = Network(path)
        self._findings = self._network.facts["findings"].split()
        self.least_inside, self.least_chance = 0.3, 0.1

    def read(self, clauses: Sequence[str]) -> list[list[Wording]]:
        """The wordings in each folded clause, whether or not the lexicon lists them."""
        network = self._network
        line = network.alphabet.lay_out(clauses)
        own, hidden = network.encode(line)
        tags = np.exp(network.linear("tags", hidden))
        inside = (tags[:, OUTSIDE] < (1 - self.least_inside) * tags.sum(axis=1)) & (line.characters > 0)
        goes_on = inside & np.roll(inside, 1) & (tags[:, INSIDE] > tags[:, FIRST])
        starts, ends = np.flatnonzero(inside & ~goes_on), np.flatnonzero(inside & ~np.roll(goes_on, -1)) + 1
        found: list[list[Wording]] = [[] for _ in clauses]
        if not len(starts):
            return found
        edges = np.column_stack([starts, ends]).ravel()
        strongest = np.maximum.reduceat(hidden, edges)[::2]
        together = np.add.reduceat(own, edges)[::2] / np.sqrt(ends - starts, dtype=np.float32)[:, None]
        meaning = np.maximum(network.linear("meaning", np.hstack([strongest, together])), 0)
        chances = np.exp(network.linear("findings", meaning))  # the last column is for no finding
        chances /= chances.sum(axis=1, keepdims=True)
        denied = network.linear("denial", meaning)[:, 0] > 0
        owners = np.searchsorted(line.starts, starts, "right") - 1
        for row, owner in enumerate(owners.tolist()):
            columns = np.flatnonzero(chances[row, :-1] >= self.least_chance)
            likely = sorted(zip(chances[row, columns].tolist(), columns.tolist(), strict=True), reverse=True)
            if likely:
                start, end = int(starts[row] - line.starts[owner]), int(ends[row] - line.starts[owner])
                names = {self._findings[column]: chance for chance, column in likely}
                found[owner].append(Wording(start, end, names, bool(denied[row])))
        return found
