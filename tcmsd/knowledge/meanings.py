"""What a finding means in a syndrome, and a syndrome's 病机, both by its elements: meanings.yaml."""

from collections.abc import Collection
from functools import lru_cache

from tcmsd.knowledge.entries import Entry
from tcmsd.knowledge.folder import Tables, as_file
from tcmsd.knowledge.syndrome_files import check_element, findings_of, read_terms
from tcmsd.text.lexicon import KINDS, Lexicon

_NEVER_ALONE = ("气逆", "气闭", "动血", "不固")  # each follows from some other nature

Key = list[frozenset[str]]  # a syndrome fits it by having an element of each set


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
        self._needs = {
            name: key for key, entry in lines("needs") for name in findings_of(entry, KINDS, lexicon)
        }
        self._brings = [(key, entry.words()) for key, entry in lines("brings")]
        self._mechanisms = [(key, entry.text()) for key, entry in lines("mechanisms")]

    def of(self, finding: str, elements: Collection[str]) -> str:
        """What the finding means in a syndrome of these elements; empty if nothing fits."""
        return _meaning(self, finding, frozenset(elements))

    def breadth(self, finding: str) -> int:
        """How many meanings it has: 刺痛 has one, and 头晕 a dozen."""
        return len(self.by_finding.get(finding, ()))

    def is_at_odds(self, finding: str, elements: Collection[str]) -> bool:
        return finding in self._needs and not _fits(self._needs[finding], elements)

    def with_kin(self, elements: Collection[str]) -> set[str]:
        """These elements, and the natures that they bring with them."""
        return {*elements, *_NEVER_ALONE}.union(*(kin for key, kin in self._brings if _fits(key, elements)))

    def mechanism(self, location: Collection[str], nature: Collection[str]) -> str:
        """The fullest lines that fit, until each nature is accounted for."""
        left, lines = {*location, *nature}, []
        for key, line in self._mechanisms:
            if _fits(key, left):
                lines.append(line)
                left -= set().union(*key)
        return "，".join(lines)

    def _key(self, entry: Entry) -> Key:
        key = [frozenset(choices.split("/")) for choices in entry.name.split("+")]
        for element in set().union(*key):
            check_element(entry, element, self._elements)
        return key


@lru_cache(maxsize=50_000)  # an answer asks this hundreds of times
def _meaning(meanings: Meanings, finding: str, elements: frozenset[str]) -> str:
    return next(
        (meaning for key, meaning in meanings.by_finding.get(finding, ()) if _fits(key, elements)), ""
    )


def _fits(key: Key, elements: Collection[str]) -> bool:
    return not any(choices.isdisjoint(elements) for choices in key)
