"""Names and addresses in folded text, found by convolutions that are fitted to the examples in examples/.

A narrow network reads the whole text, and a wide one only the places at which the narrow one has a doubt.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tcmsd.text.network import Weights

WEIGHTS = Path(__file__).with_name("tagger.safetensors")  # `python -m fitting.names` writes it
KINDS = ("name", "address")  # the networks' outputs, after the one for neither
DILATIONS = {"narrow": (1, 2), "wide": (1, 2, 4, 1)}
REACH = sum(DILATIONS["wide"])
FAMILIARITIES = 6  # the remainder of a pair's class by this says how common it is in clinical text
# A missed name costs more than a masked word, so a possible one is masked.
POSSIBLE, PROBABLE = 0.05, 0.5
_DOUBT, _PART = 0.05, 0.02  # the chance from which the wide network looks, and a character joins a span
_EDGE = 0.12
_SUREST = 0.99  # only a form or a label is certain
_NEAR = 2  # the wide network also judges so many characters on either side of a doubt


class Found(NamedTuple):
    start: int
    end: int
    kind: str
    chance: float = 1.0


class Vocabulary:
    """A row for each character, and a class for each pair: how it is used in notes and in words."""

    def __init__(self, characters: str, pairs: np.ndarray, classes: np.ndarray) -> None:
        self._rows = np.zeros(0x10000, np.uint32)  # row 0 is for unknown characters
        self._rows[list(map(ord, characters))] = range(1, len(characters) + 1)
        self._pairs, self._classes = pairs, classes

    def look_up(self, text: str) -> tuple[np.ndarray, np.ndarray]:
        """For each character but the last: its row, and the class of the pair that it begins."""
        codes = np.minimum(np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32), 0xFFFF)
        pairs = codes[:-1] << 16 | codes[1:]
        places = self._pairs[:-1].searchsorted(pairs)
        return self._rows[codes[:-1]], self._classes[places] * (self._pairs[places] == pairs)


class Tagger(Weights):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.vocabulary = Vocabulary(self.facts["characters"], self.stored["pairs"], self.stored["classes"])

    def tag(self, text: str, likely: float = POSSIBLE) -> Iterator[Found]:
        margin = 2 * REACH
        rows, classes = self.vocabulary.look_up("\n" * margin + text + "\n" * (margin + 1))
        seen = slice(edge := margin - sum(DILATIONS["narrow"]), -edge)
        doubts = self._chances("narrow", rows[seen], classes[seen])[0] < 1 - _DOUBT
        if not doubts.any():
            return
        near = _widened(np.flatnonzero(doubts) + margin, _NEAR, len(rows))
        places = np.flatnonzero(_widened(np.flatnonzero(near), REACH, len(rows)))
        chances = np.zeros((len(KINDS), len(rows)))
        chances[:, places[REACH:-REACH]] = self._chances("wide", rows[places], classes[places])[1:]
        chances = (chances * near)[:, margin:-margin]
        for found in _spans(chances):
            # With no Chinese in it, a doubtful span is such a thing as pH or a date.
            if found.chance >= (PROBABLE if text[found.start : found.end].isascii() else likely):
                yield found

    def _chances(self, network: str, rows: np.ndarray, classes: np.ndarray) -> np.ndarray:
        """A network's probabilities, a row for each output. The ends, which lack context, are left out."""
        arrays = self.arrays
        hidden = arrays[f"{network}.characters"].take(rows, 0) + arrays[f"{network}.classes"].take(classes, 0)
        for layer, reach in enumerate(DILATIONS[network]):
            before, here, after = arrays[f"{network}.layers.{layer}"]
            middle = hidden[reach:-reach]
            change = middle @ here  # the rest is done in place, which is quicker
            change += hidden[: -2 * reach] @ before
            change += hidden[2 * reach :] @ after
            change += arrays[f"{network}.shifts.{layer}"]
            hidden = np.maximum(change, 0, out=change)
            hidden += middle
        scores = arrays[f"{network}.tags.weight"].T @ hidden.T + arrays[f"{network}.tags.bias"][:, None]
        odds = np.exp(scores - scores.max(axis=0))
        return odds / odds.sum(axis=0)


def _spans(chances: np.ndarray) -> Iterator[Found]:
    """The runs of characters that have a chance, less any at the ends that have far less than the best."""
    either = chances.sum(axis=0)
    edges = np.flatnonzero(np.diff(either > _PART, prepend=False, append=False)).tolist()
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        best = either[start:end].max().item()
        kept = (start + np.flatnonzero(either[start:end] > _EDGE * best)).tolist()
        yield Found(kept[0], kept[-1] + 1, KINDS[chances[:, kept].sum(axis=1).argmax()], min(best, _SUREST))


def _widened(places: np.ndarray, reach: int, length: int) -> np.ndarray:
    """Whether each place of a text is within reach of one of these."""
    within = np.zeros(length, bool)
    within[places[:, None] + np.arange(-reach, reach + 1)] = True
    return within


@cache
def tagger() -> Tagger:
    return Tagger(WEIGHTS)
