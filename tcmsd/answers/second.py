"""A second syndrome (兼证): one that adds a nature, on findings that the first leaves unexplained."""

from functools import cache, lru_cache

import numpy as np

from tcmsd.answers.quoting import Told, overlaps
from tcmsd.knowledge.meanings import Key, fits
from tcmsd.knowledge.syndrome import SEXES
from tcmsd.models.pictures.names import REMEMBERED_NAMES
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
        sexes = np.array([one.sex for one in pictures])
        self._of_sex = {sex: (sexes == "") | (sexes == sex) for sex in (*SEXES, None)}
        self._listed = np.ascontiguousarray(self.table.listed[self._rows].T)
        self._weights, self._fitting = cache(self._weights_of), cache(self._pictures_fitting)
        self._beside = lru_cache(REMEMBERED_NAMES)(self._compared_with)

    def find(self, told: Told, first: int, elements: frozenset[str]) -> tuple[str, list[str]]:
        """The second syndrome, if any, and what it explains. `first` is the first one's picture row."""
        doc, signs, table, left = told.doc, told.signs, self.table, list[Mention]()
        explained = self._meanings.within(elements)
        for name, one in signs.items():
            if explained[name] or table.listed[first, table.column[name]] >= LISTED:
                continue
            # 大便酸臭 also states 大便臭秽, and counts once.
            if not overlaps(one, [other for other in left if one.end == other.end]):
                left.append(one)
        if first < 0 or len(left) < 2:
            return "", []
        meant = np.array([self._weights(one.name) for one in left])
        new, repeated, elsewhere, adds, is_no_rival = self._beside(elements)
        possible = ((meant > 0).sum(axis=0) > 1) & is_no_rival & self._of_sex[doc.patient.sex]
        if not possible.any():
            return "", []
        listed = self._listed[table.columns(one.name for one in left)]
        assessment = self.profiles.assessment(doc)
        chances = np.log(assessment.elements + 1e-3) * new
        merits = {
            "meant": meant.sum(axis=0),
            "listed": (listed * (meant > 0)).sum(axis=0),
            "nature": self._natures @ chances,
            "location": self._locations @ chances,
            "apart": elsewhere & ((meant * (listed == MAIN)).sum(axis=0) > APART),
            "shared": repeated,
            "picture": np.log(assessment.posterior[self._rows] + 1e-9),
            "length": np.log(len(signs)),
        }
        merit = sum(WEIGHTS[name] * values for name, values in merits.items())
        possible &= adds | merits["apart"]
        best = int(np.where(possible, merit, -np.inf).argmax())
        if not possible[best] or np.take(merit, best) < WEIGHTS["enough"]:
            return "", []
        explains = [one.name for one, weight in zip(left, meant[:, best], strict=True) if weight]
        return table.pictures[self._rows[best]].name, explains

    def _compared_with(self, elements: frozenset[str]) -> tuple[np.ndarray, ...]:
        """Which elements the first syndrome lacks; and for each picture how many of its natures it repeats,
        whether it lies elsewhere, whether it adds a nature, and whether it is no mere rival.
        """
        had, shared = self.table.element_rows(
            [list(self._meanings.within(elements).with_kin), list(elements)]
        )
        new, repeated = 1 - shared, self._natures @ shared
        # One that holds all of the first's natures is a rival, as 肝阳化风 is of 肝阳上亢.
        is_no_rival = repeated < max(len(elements - self.table.locations), 1)
        return new, repeated, self._locations @ new > 0, self._natures @ (1 - had) > 0, is_no_rival

    def _weights_of(self, finding: str) -> np.ndarray:
        """How much the finding speaks for each picture. One with fewer meanings weighs more."""
        fitting = [self._fitting(key) for key, _ in self._meanings.by_finding.get(finding, ())]
        return np.any(fitting, axis=0) / len(fitting) ** 0.5 if fitting else np.zeros(len(self._rows))

    def _pictures_fitting(self, key: Key) -> np.ndarray:
        return np.array([fits(key, own) for own in self._elements])
