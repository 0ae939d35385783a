"""Take any syndrome's name apart, into its elements (证素) and the disease that it may hold."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tcmsd.knowledge.disease import Disease, disease_key
from tcmsd.knowledge.folder import Tables, as_file
from tcmsd.knowledge.lexicon_files import Speller
from tcmsd.knowledge.syndrome import label_key
from tcmsd.knowledge.syndrome_files import check_element, read_terms

_AROUND_A_DISEASE = re.compile(r"^[病证症之的型()、,:·—-]+|[证症型之的()、,:·—-]+$")


@dataclass(frozen=True)
class Name:
    syndrome: str  # without the disease, and without a final 证
    disease: str  # as the name has it; empty if it has none
    location: tuple[str, ...]
    nature: tuple[str, ...]


class NameParser:
    def __init__(self, tables: Tables, diseases: Iterable[Disease]):
        self._terms = read_terms(tables)
        self._words: dict[str, list[str]] = {
            element: [element] for key in ("location", "nature") for element in self._terms[key]
        }
        parts = as_file(tables, "names").entries(("lists", "elements", "ignore"))
        speller = Speller(parts["lists"].entries())
        for element, entry in parts["elements"].entries().items():
            check_element(entry, element, (*self._terms["location"], *self._terms["nature"]))
            for word in speller.spell(entry):
                self._words.setdefault(word, []).append(element)
        self._words |= {word: [] for word in speller.spell(parts["ignore"])}
        self._longest = max(map(len, self._words))
        names = {name for disease in diseases for name in (disease.name, *disease.aliases)}
        spellings = {
            spelling for name in names for spelling in (name, disease_key(name)) if len(spelling) > 1
        }
        self._diseases = sorted(spellings, key=lambda name: (-len(name), name))

    def elements(self, syndrome: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The locations and the natures that a name spells."""
        return self._spelled(syndrome, "location"), self._spelled(syndrome, "nature")

    def _spelled(self, syndrome: str, kind: str) -> tuple[str, ...]:
        """The elements of one kind in a name. Words may overlap (气阴两虚), but not nest (寒 in 虚寒)."""
        found: list[str] = []
        reached = 0
        for start in range(len(syndrome)):
            for end in range(min(start + self._longest, len(syndrome)), max(reached, start), -1):
                elements = self._words.get(syndrome[start:end])
                of_kind = [element for element in elements or () if element in self._terms[kind]]
                if of_kind or elements == []:
                    found += of_kind
                    reached = end
                    break
        return tuple(dict.fromkeys(found))

    def split(self, label: str) -> tuple[str, str]:
        """Split a name into its syndrome and its disease, as in 胸痹气阴两虚证 and 脾虚型泄泻."""
        key = label_key(label)
        bare = key.rstrip(")")
        for disease in self._diseases:
            if disease in key and (key.startswith(disease) or bare.endswith(disease)):
                rest = _AROUND_A_DISEASE.sub("", key.replace(disease, "", 1))
                if len(rest) > 1 and any(self.elements(rest)):
                    return rest, disease
        return key, ""
