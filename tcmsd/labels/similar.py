"""Known names that resemble an unknown one. They are only ever suggested: 肾阳虚证 looks like 肾阴虚证."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher
from functools import cache, cached_property

SUGGESTIONS = 3
_CANDIDATES = 40
_LONGEST_NAME = 20

Elements = Callable[[str], frozenset[str]]


class SimilarNames:
    """Ranks known names by the characters and elements (证素) that they share with a given name."""

    def __init__(self, spellings: Iterable[tuple[str, str]], elements: Elements | None):
        """`spellings` are pairs of a spelling and the name that it stands for."""
        self._spellings = list(spellings)
        self._elements = cache(elements or (lambda name: frozenset[str]()))

    @cached_property
    def _index(self) -> dict[str | frozenset[str], list[tuple[str, str]]]:
        """The spellings that hold each character, and those that have each set of elements."""
        index: dict[str | frozenset[str], list[tuple[str, str]]] = defaultdict(list)
        for spelling, name in self._spellings:
            for character in set(spelling):
                index[character].append((spelling, name))
            index[self._elements(name)].append((spelling, name))
        return index

    def ranked(self, key: str) -> list[str]:
        if len(key) > _LONGEST_NAME or key.isascii():
            return []
        elements = self._elements(key)
        shared = Counter(known for one in sorted(set(key)) for known in self._index.get(one, ()))
        candidates = [known for known, _ in shared.most_common(_CANDIDATES)]
        likeness: dict[str, float] = {}
        for spelling, name in (*candidates, *(self._index.get(elements, ()) if elements else ())):
            in_any_order = 2 * shared[spelling, name] / (len(key) + len(spelling))
            own = self._elements(name)
            in_meaning = len(elements & own) / len(elements | own) if elements else 0
            if in_any_order >= 0.5 or in_meaning == 1:
                in_order = SequenceMatcher(None, key, spelling).ratio()
                likeness[name] = max(likeness.get(name, 0), in_order + in_any_order + in_meaning)
        return sorted(likeness, key=lambda name: (-likeness[name], name))
