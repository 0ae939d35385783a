"""A second syndrome (兼证): the general one that best accounts for what the first leaves unexplained."""

from itertools import compress

import numpy as np

from tcmsd.models.pictures.profiles import UNLIKELY, Profiles
from tcmsd.models.pictures.table import CHANCES, MAIN
from tcmsd.models.prediction import SecondSyndrome
from tcmsd.text.doc import Doc

EXPLAINED = np.log(3)  # a finding with this weight for a picture needs no second syndrome


class SecondSyndromes:
    def __init__(self, profiles: Profiles):
        self.profiles, self.table = profiles, profiles.table
        general = self.table.listed[: self.table.general].T
        self._is_listed = np.ascontiguousarray(general > 0)
        self._is_main = np.ascontiguousarray(general == MAIN)
        # Leftovers are too little to name a rare syndrome on.
        pictures = self.table.pictures[: self.table.general]
        self._usual = np.array([one.commonness != "rare" and not one.same_as for one in pictures])
        self._explained: dict[int, frozenset[str]] = {}

    def find(self, doc: Doc, first: int) -> SecondSyndrome | None:
        """`first` is the row of the first syndrome's picture."""
        if first < 0:
            return None
        left = self.table.columns(self._unexplained(doc, first))
        if len(left) < 2:
            return None
        is_listed, main = self._is_listed[left], self._is_main[left].sum(axis=0)
        # Two main findings, or one with two others. Its own picture must also fit the rest of the record.
        eligible = self._usual & (main > 0) & (main + is_listed.sum(axis=0) >= 4)
        logits = self.profiles.logits(doc)[: self.table.general]
        eligible &= logits > logits.max() + UNLIKELY
        if not eligible.any():
            return None
        merit = (self.profiles.weights[left, : self.table.general] * is_listed).sum(axis=0) + logits / 2
        row = int(np.argmax(np.where(eligible, merit, -np.inf)))
        explains = [self.table.findings[column] for column in compress(left, is_listed[:, row])]
        return SecondSyndrome(self.table.pictures[row].name, self.table.pictures[row].code or None, explains)

    def _unexplained(self, doc: Doc, row: int) -> list[str]:
        table, findings = self.table, self.profiles.knowledge.lexicon.findings
        if row not in self._explained:
            likely = self.profiles.weights[: len(table.findings), row] > EXPLAINED
            self._explained[row] = frozenset(compress(table.findings, (table.listed[row] > 0) | likely))
        named = {name for role in CHANCES for name in getattr(table.pictures[row], role)}
        left = (findings[one.name] for one in self.profiles.features(doc).telling)
        return [
            one.name
            for one in left
            # 咳痰 explains 痰黄, but 胸痛 does not explain 尿痛 by way of 疼痛.
            if one.name not in self._explained[row]
            and one.kind not in ("disease", "history")
            and named.isdisjoint(one.implies)
        ]
