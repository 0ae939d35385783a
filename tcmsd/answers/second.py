"""A second syndrome (兼证): one that adds a nature, on findings that the first leaves unexplained."""

from collections.abc import Collection
from functools import cache

import numpy as np

from tcmsd.answers.quoting import Told, overlap
from tcmsd.models.pictures.profiles import Profiles
from tcmsd.models.pictures.table import MAIN
from tcmsd.text.doc import Mention

LISTED = 0.2  # a picture that gives a finding this chance explains it
APART = 1.5  # about two main findings that mean little else
# What counts for a second syndrome, and how much it takes. `benchmarks/answers.py --tune` compares values.
WEIGHTS = {
    "meant": 1.0,  # the leftover findings that have a meaning in it
    "listed": 1.0,  # and that its picture lists
    "nature": 1.0,  # the log probability of the natures that it adds
    "location": 0.5,  # and of the locations
    "apart": 5.0,  # it lies elsewhere and has its main findings, as 尿频 and 尿痛 beside a cough
    "shared": -0.75,  # the natures that it repeats
    "picture": 0.05,  # the log probability of its picture
    "length": -0.5,  # a long record has leftovers by chance
    "enough": -0.25,
}


class SecondSyndromes:
    def __init__(self, profiles: Profiles):
        self.profiles, self.table, knowledge = profiles, profiles.table, profiles.knowledge
        self._meanings = knowledge.meanings
        # Leftovers are too little to name a rare syndrome on.
        general = enumerate(self.table.pictures[: self.table.general])
        usual = {row: one for row, one in general if one.commonness != "rare" and not one.same_as}
        self._rows, pictures = np.array(list(usual), int), usual.values()
        locations = [set(knowledge.spelled_locations(one.name)) & {*one.location} for one in pictures]
        self._locations = self.table.element_rows(map(list, locations))
        self._natures = self.table.element_rows(one.nature for one in pictures)
        self._elements = [own.union(one.nature) for own, one in zip(locations, pictures, strict=True)]
        self._sexes = np.array([one.sex for one in pictures])
        self._weights = cache(self._weights_of)

    def find(self, told: Told, first: int, elements: Collection[str]) -> tuple[str, list[str]]:
        """Its name, if any, and what it explains. `first` is the row of the first syndrome's picture."""
        doc, signs, table, left = told.doc, told.signs, self.table, list[Mention]()
        for name, one in signs.items():
            explained = self._meanings.of(name, elements) or table.listed[first, table.column[name]] >= LISTED
            # 大便酸臭 also states 大便臭秽, and counts once.
            if not explained and not any(overlap(one, other) and one.end == other.end for other in left):
                left.append(one)
        if first < 0 or len(left) < 2:
            return "", []
        meant = np.array([self._weights(one.name) for one in left])
        listed = table.listed[self._rows[:, None], table.columns(one.name for one in left)].T
        had, shared = table.element_rows([list(self._meanings.with_kin(elements)), list(elements)])
        assessment = self.profiles.assessment(doc)
        chances = np.log(assessment.elements + 1e-3)
        merits = {
            "meant": meant.sum(axis=0),
            "listed": (listed * (meant > 0)).sum(axis=0),
            "nature": self._natures @ (chances * (1 - shared)),
            "location": self._locations @ (chances * (1 - shared)),
            "apart": (self._locations @ (1 - shared) > 0) & ((meant * (listed == MAIN)).sum(axis=0) > APART),
            "shared": self._natures @ shared,
            "picture": np.log(assessment.posterior[self._rows] + 1e-9),
            "length": np.log(len(signs)),
        }
        merit = sum(WEIGHTS[name] * values for name, values in merits.items())
        possible = ((self._natures @ (1 - had) > 0) | merits["apart"]) & ((meant > 0).sum(axis=0) > 1)
        # One that holds all of the first's natures is a rival, as 肝阳化风 is of 肝阳上亢.
        possible &= merits["shared"] < max(len(set(elements) - table.locations), 1)
        possible &= (self._sexes == "") | (self._sexes == doc.patient.sex)
        best = int(np.where(possible, merit, -np.inf).argmax())
        if not possible[best] or np.take(merit, best) < WEIGHTS["enough"]:
            return "", []
        explains = [one.name for one, weight in zip(left, meant[:, best], strict=True) if weight]
        return table.pictures[self._rows[best]].name, explains

    def _weights_of(self, finding: str) -> np.ndarray:
        """How much the finding speaks for each picture. One with fewer meanings weighs more."""
        meant = np.array([bool(self._meanings.of(finding, own)) for own in self._elements])
        return meant / max(self._meanings.breadth(finding), 1) ** 0.5
