"""Pack text into rows of tokens and word boundaries. This runs in workers, so it imports no torch."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from tokenizers import Tokenizer

from tcmsd.text.words import Segmenter

# One cell of a row. Special tokens and padding are words of their own.
CELL = np.dtype([("token", "<i4"), ("begins_word", "?")])

SENTENCE_ENDS = "。！？；!?"
_MOST_PADDING = 1 / 16  # of a row, for the sake of ending it with a sentence


@dataclass(frozen=True)
class Packer:
    """Packs chapters into rows end to end, with a separator between, as RoBERTa's FULL-SENTENCES."""

    tokenizer_json: str
    terms: tuple[str, ...]
    length: int
    first: int  # the ids of [CLS], [SEP] and [PAD]
    separator: int
    padding: int

    def pack(self, chapters: list[str]) -> np.ndarray:
        cells, ends_sentence = self._cells(chapters)
        room = self.length - 2
        rows, start = [], 0
        while start < len(cells):
            stop = start + room
            if stop < len(cells):
                earliest = stop - int(room * _MOST_PADDING)
                sentences = earliest + np.flatnonzero(ends_sentence[earliest - 1 : stop])
                words = start + 1 + np.flatnonzero(cells["begins_word"][start + 1 : stop + 1])
                stop = sentences[-1] if len(sentences) else words[-1] if len(words) else stop
            rows.append(self._row(cells[start:stop]))
            start = stop + (stop < len(cells) and cells["token"][stop] == self.separator)
        return np.array(rows, dtype=CELL).reshape(-1, self.length)

    def _row(self, cells: np.ndarray) -> np.ndarray:
        if cells["token"][-1] == self.separator:
            cells = cells[:-1]
        row = np.full(self.length, np.array((self.padding, True), dtype=CELL))
        row[1 : len(cells) + 1] = cells
        row["token"][[0, len(cells) + 1]] = self.first, self.separator
        row["begins_word"][1] = True
        return row

    def _cells(self, chapters: list[str]) -> tuple[np.ndarray, np.ndarray]:
        (tokenizer, continuations), segmenter = _tokenizer(self.tokenizer_json), _segmenter(self.terms)
        tokens: list[int] = []
        begins: list[bool] = []
        ends: list[bool] = []
        for chapter in chapters:
            encoding = tokenizer.encode(chapter, add_special_tokens=False)
            if not (spans := encoding.offsets):
                continue
            tokens += [*encoding.ids, self.separator]
            begins += [*segmenter.begins_word(chapter, spans).tolist(), True]
            ends += [*(chapter[end - 1] in SENTENCE_ENDS for _, end in spans), True]
        cells = np.empty(len(tokens), dtype=CELL)
        cells["token"] = tokens
        cells["begins_word"] = np.array(begins, dtype=bool) & ~continuations[cells["token"]]
        return cells, np.array(ends)


@lru_cache(maxsize=1)
def _tokenizer(description: str) -> tuple[Tokenizer, np.ndarray]:
    """The tokenizer, and for each id whether it continues the token before it."""
    tokenizer = Tokenizer.from_str(description)
    tokenizer.no_truncation()
    tokenizer.no_padding()
    tokenizer.encode_special_tokens = True  # "[MASK]" in a book is text
    vocabulary = tokenizer.get_vocab()
    continuations = np.zeros(max(vocabulary.values()) + 1, dtype=bool)
    continuations[[index for token, index in vocabulary.items() if token.startswith("##")]] = True
    return tokenizer, continuations


@lru_cache(maxsize=1)
def _segmenter(terms: tuple[str, ...]) -> Segmenter:
    return Segmenter(terms)
