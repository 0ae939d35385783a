"""Scores that look past the exact label: spellings, near synonyms, elements, and sets of syndromes."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from tcmsd import metrics
from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.syndrome import label_key
from tcmsd.models.pictures.synonyms import NearSynonyms

Names = Sequence[Sequence[str]]  # for each record
NEAR = 2 / 3  # the F1 of two names' elements from which a wrong answer is a near miss


class Likeness:
    """How alike two names are, by one knowledge base, whichever model gave them."""

    def __init__(self, knowledge: Knowledge):
        self._knowledge = knowledge
        self._synonyms = NearSynonyms(knowledge, knowledge.syndromes).others
        self._parsed = cache(knowledge.parse_name)

    def spelling(self, name: str) -> str:
        """A key that is the same for a name, its aliases and its code, in any script, with or without 证."""
        entry = self._knowledge.find(name)
        return (entry.same_as or entry.name) if entry else label_key(name)

    def meaning(self, name: str) -> str:
        """A key that is also the same for near synonyms, and for a name that is joined to a disease."""
        usual = self.spelling(self._parsed(name).syndrome)
        return min([usual, *self._synonyms.get(usual, ())])

    def elements(self, name: str) -> set[str]:
        parsed = self._parsed(name)
        return {*parsed.location, *parsed.nature}

    def is_near(self, label: str, answer: str) -> bool:
        """Whether two names share most elements and a nature, as 肾阴虚证 and 肝肾阴虚证 do."""
        shares_nature = not set(self._parsed(label).nature).isdisjoint(self._parsed(answer).nature)
        overlap = metrics.set_scores([self.elements(label)], [self.elements(answer)])["f1"]
        return shares_nature and overlap >= NEAR

    def by_elements(self, gold: Sequence[str], firsts: Sequence[str]) -> dict[str, Any]:
        """Score the first answers' elements against the labels', on the records whose label has any."""
        pairs = [(label, first) for label, first in zip(gold, firsts, strict=True) if self.elements(label)]
        [(commonest, _)] = Counter(sorted(gold)).most_common(1)
        wanted = [self.elements(label) for label, _ in pairs]
        return {
            "records": len(pairs),
            **metrics.set_scores(wanted, [self.elements(first) for _, first in pairs]),
            "commonest_f1": metrics.set_scores(wanted, [self.elements(commonest)] * len(pairs))["f1"],
            "near_misses": sum(label != first and self.is_near(label, first) for label, first in pairs),
        }

    def by_sets(self, gold: Names, diagnoses: Names) -> dict[str, Any]:
        """Score each diagnosis as a set against all of its record's labels, with spellings matched."""
        wanted, given = ([set(map(self.spelling, names)) for names in side] for side in (gold, diagnoses))
        mains = [set(map(self.spelling, names[:1])) for names in diagnoses]
        return {
            "records_with_several": sum(len(names) > 1 for names in gold),
            **metrics.set_scores(wanted, given),
            "main_is_one": sum(bool(main & own) for main, own in zip(mains, wanted, strict=True)) / len(gold),
        }


def matched_scores(gold: Sequence[str], ranked: Names, key: Callable[[str], str]) -> dict[str, float]:
    """The usual scores, where names with the same key are one."""
    key = cache(key)
    return metrics.Tally(list(map(key, gold)), [list(map(key, names[:5])) for names in ranked]).score()
