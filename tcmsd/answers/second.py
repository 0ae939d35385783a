"""A second syndrome (兼证): the general one that best accounts for what the first leaves unexplained."""

from collections import defaultdict
from itertools import compress

import numpy as np

from tcmsd.answers.prediction import SecondSyndrome
from tcmsd.models.pictures.profiles import Profiles
from tcmsd.models.pictures.table import CHANCES, MAIN, UNLIKELY
from tcmsd.text.doc import Doc

EXPLAINED = np.log(3)  # a finding with this weight for a picture needs no second syndrome

_A_MAIN = 10_000  # so that one sum counts both main and other findings


class SecondSyndromes:
    def __init__(self, profiles: Profiles):
        self.profiles, self.table = profiles, profiles.table
        general = self.table.listed[: self.table.general].T
        # Leftovers are too little to name a rare syndrome on.
        usual = [
            one.commonness != "rare" and not one.same_as for one in self.table.pictures[: self.table.general]
        ]
        self._support = np.ascontiguousarray(
            np.where(general == MAIN, _A_MAIN, general > 0) * usual, np.int32
        )
        self._narrower: dict[str, list[str]] = defaultdict(list)
        for name, finding in profiles.knowledge.lexicon.findings.items():
            for broader in finding.implies:
                self._narrower[broader].append(name)
        self._explained: dict[int, frozenset[str]] = {}

    def find(self, doc: Doc, first: int) -> SecondSyndrome | None:
        """`first` is the row of the first syndrome's picture."""
        if first < 0:
            return None
        left = self.table.columns(self._unexplained(doc, first))
        if len(left) < 2:
            return None
        # Two main findings, or one with two others. Its own picture must also fit the rest of the record.
        logits = self.profiles.assessment(doc).logits[: self.table.general]
        support = self._support.take(left, axis=0).sum(axis=0)
        (rows,) = np.nonzero((support % _A_MAIN + 2 * (support // _A_MAIN) >= 4) & (support >= _A_MAIN))
        if not len(rows := rows[logits[rows] > logits.max() + UNLIKELY]):
            return None
        places = np.array(left)[:, None], rows
        is_listed = self._support[places] > 0
        best = np.argmax((self.profiles.weights[places] * is_listed).sum(axis=0) + logits[rows] / 2)
        picture = self.table.pictures[rows[best]]
        explains = [self.table.findings[column] for column in compress(left, is_listed[:, best])]
        return SecondSyndrome(picture.name, picture.code or None, explains)

    def _unexplained(self, doc: Doc, row: int) -> list[str]:
        table, findings = self.table, self.profiles.knowledge.lexicon.findings
        if row not in self._explained:
            likely = self.profiles.weights[: len(table.findings), row] > EXPLAINED
            named = {name for role in CHANCES for name in getattr(table.pictures[row], role)}
            listed = compress(table.findings, (table.listed[row] > 0) | likely)
            # 咳痰 explains 痰黄, but 胸痛 does not explain 尿痛 by way of 疼痛.
            self._explained[row] = frozenset(listed).union(*(self._narrower[name] for name in named))
        explained = self._explained[row]
        left = (one.name for one in self.profiles.features(doc).telling if one.name not in explained)
        return [name for name in left if findings[name].kind not in ("disease", "history")]
