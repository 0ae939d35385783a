"""What a finding means in a syndrome, and a syndrome's 病机, both by its elements: meanings.yaml."""

from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache

from tcmsd.knowledge.entries import Entry
from tcmsd.knowledge.folder import Tables, as_file
from tcmsd.knowledge.syndrome_files import check_element, findings_of, read_terms
from tcmsd.text.lexicon import KINDS, Lexicon

_NEVER_ALONE = ("气逆", "气闭", "动血", "不固")  # each follows from some other nature

Key = tuple[frozenset[str], ...]  # a syndrome fits it by having an element of each set


class Meanings:
    def __init__(self, tables: Tables, lexicon: Lexicon) -> None:
        terms = read_terms(tables)
        self._elements = {*terms["location"], *terms["nature"]}
        parts = as_file(tables, "meanings").entries(("symptoms", "looks", "needs", "brings", "mechanisms"))

        def lines(part: str) -> list[tuple[Key, Entry]]:
            keyed = [(self._key(one), one) for one in parts[part].entries().values()]
            return sorted(keyed, key=lambda pair: -len(pair[0]))

        self.by_finding: dict[str, list[tuple[Key, str]]] = {}
        for key, entry in (*lines("symptoms"), *lines("looks")):
            for meaning in entry.entries().values():
                for name in findings_of(meaning, KINDS, lexicon):
                    self.by_finding.setdefault(name, []).append((key, meaning.name))
        self.needs = {
            name: key for key, entry in lines("needs") for name in findings_of(entry, KINDS, lexicon)
        }
        self.brings = [(key, entry.words()) for key, entry in lines("brings")]
        self._mechanisms = [(key, entry.text()) for key, entry in lines("mechanisms")]

    def within(self, elements: Iterable[str]) -> "Within":
        return _within(self, frozenset(elements))

    def breadth(self, finding: str) -> int:
        """How many meanings it has: 刺痛 has one, and 头晕 a dozen."""
        return len(self.by_finding.get(finding, ()))

    def mechanism(self, location: Collection[str], nature: Collection[str]) -> str:
        """The text of the 病机, joined from the most specific lines that fit these elements."""
        left, lines = {*location, *nature}, []
        for key, line in self._mechanisms:
            if fits(key, left):
                lines.append(line)
                left -= set().union(*key)
        return "，".join(lines)

    def _key(self, entry: Entry) -> Key:
        key = tuple(frozenset(choices.split("/")) for choices in entry.name.split("+"))
        for element in set().union(*key):
            check_element(entry, element, self._elements)
        return key


class Within(dict[str, str]):
    """What each finding means in a syndrome of these elements; empty if nothing fits. It fills on demand."""

    def __init__(self, meanings: Meanings, elements: frozenset[str]) -> None:
        self._meanings, self._elements = meanings, elements

    def __missing__(self, finding: str) -> str:
        lines = self._meanings.by_finding.get(finding, ())
        self[finding] = next((meaning for key, meaning in lines if fits(key, self._elements)), "")
        return self[finding]

    @cached_property
    def at_odds(self) -> set[str]:
        """The findings that need an element which the syndrome lacks."""
        return {finding for finding, key in self._meanings.needs.items() if not fits(key, self._elements)}

    @cached_property
    def with_kin(self) -> frozenset[str]:
        """The elements, and the natures that they bring with them."""
        brought = (kin for key, kin in self._meanings.brings if fits(key, self._elements))
        return self._elements.union(_NEVER_ALONE, *brought)


_within = lru_cache(maxsize=4000)(Within)


def fits(key: Key, elements: set[str] | frozenset[str]) -> bool:
    return not any(map(elements.isdisjoint, key))
