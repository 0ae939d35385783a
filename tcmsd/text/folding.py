"""Fold text and terms alike, for matching only: width, case, script and variant characters."""

import unicodedata
from collections.abc import Sequence
from functools import cache

from opencc import OpenCC

# Variants that OpenCC leaves alone.
_VARIANTS = {"沈": "沉", "粘": "黏", "黯": "暗"}
_WIDE = str.maketrans(",;:", "，；：")


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


class _FoldTable(dict[int, str]):
    """A table for `str.translate`, filled on demand. A character folds to one character or to none."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if character in "\n\r\u2028\u2029\x85":
            folded = "\n"
        elif character.isspace():
            folded = " "
        elif unicodedata.category(character) in ("Cc", "Cf", "Cs"):
            folded = ""
        else:
            folded = _simplifier().convert(unicodedata.normalize("NFKC", character).lower())
            folded = _VARIANTS.get(folded, folded) if len(folded) == 1 else character
        self[code] = folded
        return folded


_TABLE = _FoldTable()


def fold(text: str) -> str:
    return text.translate(_TABLE)


def for_encoder(folded: str) -> str:
    """Folded text with wide punctuation again, which Chinese encoders know better."""
    return folded.translate(_WIDE)


def fold_with_offsets(text: str) -> tuple[str, Sequence[int]]:
    """The folded text, and for each of its characters the position in the text as typed."""
    folded = fold(text)
    if len(folded) == len(text):
        return folded, range(len(text))
    return folded, [position for position, character in enumerate(text) if _TABLE[ord(character)]]
