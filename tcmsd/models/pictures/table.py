"""The knowledge base's pictures as arrays: their findings, their elements and their diseases."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

import numpy as np

from tcmsd.cache import cached
from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.disease import Disease, Presentation
from tcmsd.knowledge.syndrome import COMMONNESS, Syndrome, label_key

# The chance that a patient has a finding that the picture lists in this role.
CHANCES = {"lesser": 0.25, "diseases": 0.3, "tongue": 0.5, "pulse": 0.5, "main": 0.6}
MAIN = np.float32(CHANCES["main"])
INHERITED = 0.1  # the share of its general syndrome's findings that a presentation takes on
INHERITED_WITHOUT_SIGNS = 0.8  # the same, for a presentation that lists no tongue or pulse

FLOOR = 0.004  # anyone may have any finding
STRAY = 0.2  # how often a finding occurs where it is not listed, as a share of how often it does overall
KINSHIP = 0.6  # the share of findings that a picture takes on from its kin: those with the same elements
AGAINST = 0.25  # a finding that speaks against a picture multiplies the picture's chance by this
UNLIKELY = -8.0  # on a log scale, for what is all but ruled out


class Table:
    """The pictures as arrays: a row for each, general syndromes first, and a column for each finding."""

    def __init__(self, knowledge: Knowledge):
        self.findings = list(knowledge.lexicon.findings)
        self.column = {name: column for column, name in enumerate(self.findings)}
        self.diseases = list(knowledge.diseases.values())
        presentations = [one for disease in self.diseases for one in disease.presentations]
        self.pictures: list[Syndrome] = [*knowledge.general.values(), *presentations]
        self.general = len(knowledge.general)
        sizes = [len(disease.presentations) for disease in self.diseases]
        # The general syndromes have -1, so arrays over diseases have one more item at their end.
        self.disease_of = np.repeat(np.arange(-1, len(sizes)), [self.general, *sizes])
        self.first_of_disease = self.general + np.cumsum([0, *sizes])[:-1].astype(int)
        # Every name that can be given, with its entry. A disease may know an entry by one of its aliases.
        self.names = dict(knowledge.syndromes)
        spelled = {label_key(name): name for name in self.names}
        self.name_of = [spelled.setdefault(label_key(one.name), one.name) for one in self.pictures]
        self.names |= {name: entry for name in self.name_of if (entry := knowledge.find(name))}
        self.entry_of = [self.names[name].name for name in self.name_of]
        self._name_columns = {label_key(name): column for column, name in enumerate(self.names)}
        self.name_columns = np.array([self._name_columns[label_key(name)] for name in self.name_of])
        self.grades = np.array([COMMONNESS.index(one.commonness) for one in self.pictures])

        self.elements = sorted({name for one in self.pictures for name in one.location + one.nature})
        self.locations = {name for one in self.pictures for name in one.location}
        self.has_element = self.element_rows(one.location + one.nature for one in self.pictures)
        self.listed = self._chances(knowledge)
        self.lifts, self.borrowed = self._log_lifts(knowledge.general)  # findings by pictures
        self.is_key = np.zeros((len(self.findings), len(self.diseases) + 1), bool)
        for number, disease in enumerate(self.diseases):
            self.is_key[self.columns([*disease.key, *_named(disease, knowledge)]), number] = True

    def columns(self, findings: Iterable[str]) -> list[int]:
        return [self.column[name] for name in findings]

    def element_rows(self, elements: Iterable[Sequence[str]]) -> np.ndarray:
        rows = [[name in own for name in self.elements] for own in map(set, elements)]
        return np.array(rows, np.float32).reshape(len(rows), len(self.elements))

    def column_of_name(self, name: str, knowledge: Knowledge) -> int:
        """The column in `names` of this spelling, or else of its entry, or else -1."""
        entry = knowledge.find(name)
        return self._name_columns.get(
            label_key(name), self._name_columns[label_key(entry.name)] if entry else -1
        )

    def _log_lifts(self, general: Mapping[str, Syndrome]) -> tuple[np.ndarray, np.ndarray]:
        """How much likelier each picture makes each finding, on a log scale; and what its kin add to that."""
        background = FLOOR + STRAY * self.listed.mean(axis=0)
        borrowed = KINSHIP * kinship(self.has_element) @ self.listed
        own, with_kin = (
            np.log((1 - (1 - self.listed) * (1 - background - more)) / background) for more in (0, borrowed)
        )
        for row, picture in enumerate(self.pictures):
            like = general.get(picture.like) if isinstance(picture, Presentation) else None
            inherited = [
                one for one in self.columns(like.against if like else ()) if not self.listed[row, one]
            ]
            against = [*self.columns(picture.against), *inherited]
            own[row, against] = with_kin[row, against] = np.log(AGAINST)
        return np.ascontiguousarray(own.T), np.ascontiguousarray((with_kin - own).T)

    def _chances(self, knowledge: Knowledge) -> np.ndarray:
        def of_roles(picture: Syndrome) -> dict[str, float]:
            return {name: chance for role, chance in CHANCES.items() for name in getattr(picture, role)}

        chances = np.zeros((len(self.pictures), len(self.findings)), np.float32)
        for row, picture in enumerate(self.pictures):
            parts = [of_roles(picture)]
            if isinstance(picture, Presentation):
                disease = knowledge.diseases[picture.disease]
                parts.append(dict.fromkeys(disease.lesser, CHANCES["lesser"]))
                parts.append(dict.fromkeys(_named(disease, knowledge), CHANCES["diseases"]))
                parts.append(dict.fromkeys(disease.key, CHANCES["main"]))
                if like := knowledge.general.get(picture.like):
                    share = INHERITED if picture.tongue or picture.pulse else INHERITED_WITHOUT_SIGNS
                    taken = of_roles(like).items()
                    parts.append(
                        {name: share * chance for name, chance in taken if name not in like.diseases}
                    )
            own: dict[str, float] = {}
            for part in parts:
                for name, chance in part.items():
                    for meant in (name, *knowledge.lexicon.findings[name].implies):
                        own[meant] = max(own.get(meant, 0), chance)
            chances[row, self.columns(own)] = list(own.values())
        return chances


@lru_cache(maxsize=2)
def table_of(knowledge: Knowledge) -> Table:
    return cached("pictures", knowledge.digest, lambda: Table(knowledge))


def _named(disease: Disease, knowledge: Knowledge) -> list[str]:
    """The lexicon's findings that name the disease, or a Western disease that comes under it."""
    found = map(knowledge.lexicon.find, (disease.name, *disease.aliases, *disease.western))
    return [finding.name for finding in found if finding and finding.kind == "disease"]


def unit_rows(rows: np.ndarray) -> np.ndarray:
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)


def kinship(has_element: np.ndarray) -> np.ndarray:
    """How much each row has in common with each other one, by their elements. Rows add up to 1."""
    shared = unit_rows(has_element) @ unit_rows(has_element).T
    np.square(np.square(shared, out=shared), out=shared)
    np.fill_diagonal(shared, 0)
    return shared / np.maximum(shared.sum(axis=1, keepdims=True), 1e-9)
