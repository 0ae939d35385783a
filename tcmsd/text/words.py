"""Word boundaries: jieba's dictionary, with TCM terms added so that they stay whole."""

import warnings
from collections.abc import Iterable, Sequence

import numpy as np

from tcmsd.text.folding import fold, fold_with_offsets

# As common as an everyday word: enough to beat a term's parts, but not the ordinary words around it.
_TERM_FREQUENCY = 1000


class Segmenter:
    def __init__(self, terms: Iterable[str] = ()) -> None:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # jieba predates today's Python and setuptools
            import jieba

        # `initialize` would log, and share a cache file among users that loads no faster than this.
        self._jieba = jieba.Tokenizer()
        self._jieba.FREQ, self._jieba.total = self._jieba.gen_pfdict(self._jieba.get_dict_file())
        self._jieba.initialized = True
        for term in sorted({fold(term) for term in terms if len(term) > 1}):
            self._jieba.add_word(term, max(_TERM_FREQUENCY, self._jieba.suggest_freq(term)))

    def word_starts(self, text: str) -> list[int]:
        """Where each word begins in the text as typed. A run of Latin letters and digits is never divided."""
        folded, offsets = fold_with_offsets(text)
        # `cut` would break every word at a rare character such as 㿠, and guess at unknown words.
        route: dict[int, tuple[float, int]] = {}
        self._jieba.calc(folded, self._jieba.get_DAG(folded), route)
        starts, position = [], 0
        while position < len(folded):
            pair = folded[position - 1 : position + 1]
            if not (position and pair.isascii() and pair.isalnum()):
                starts.append(offsets[position])
            position = route[position][1] + 1
        return starts

    def begins_word(self, text: str, spans: Sequence[tuple[int, int]]) -> np.ndarray:
        """For tokens at these (start, end) offsets: whether each shares no word with the one before it."""
        starts, ends = np.array(spans, dtype=np.int64).reshape(-1, 2).T
        word_starts = np.array(self.word_starts(text))
        first_word = np.searchsorted(word_starts, starts, side="right")
        last_word = np.searchsorted(word_starts, ends - 1, side="right")
        begins = np.ones(len(starts), dtype=bool)
        begins[1:] = first_word[1:] > last_word[:-1]
        return begins
