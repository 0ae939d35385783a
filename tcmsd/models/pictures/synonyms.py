"""Names that mean nearly the same, of which a ranking shows one."""

from collections import defaultdict
from collections.abc import Hashable, Mapping

import numpy as np

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.syndrome import Syndrome

HIDDEN = 1e-4  # what a name keeps of its probability when a near synonym is shown for it
TAKEN_OVER = 0.4  # not all, or a syndrome would gain by having many names

_ACCOMPANYING = {"气逆", "气闭"}  # which one writer adds to a cough and another does not


class NearSynonyms:
    """Groups the near synonyms: entries whose names spell the same elements, and that have the same ones."""

    def __init__(self, knowledge: Knowledge, entries: Mapping[str, Syndrome]):
        groups: dict[Hashable, list[int]] = defaultdict(list)
        names = list(entries)
        for column, entry in enumerate(entries.values()):
            usual = knowledge.syndromes.get(entry.same_as, entry)
            spelled = frozenset(knowledge.spelled_elements(usual.name)) & {*usual.location, *usual.nature}
            says_a_nature = not spelled.isdisjoint(usual.nature)
            groups[
                (spelled, frozenset(usual.location + usual.nature) - _ACCOMPANYING)
                if says_a_nature
                else usual.name
            ].append(column)
        several = [columns for columns in groups.values() if len(columns) > 1]
        self.others = {
            names[own]: [names[other] for other in columns if other != own]
            for columns in several
            for own in columns
        }
        self._columns = np.array([column for columns in several for column in columns], int)
        self._sizes = np.array(list(map(len, several)), int)

    def pool(self, probabilities: np.ndarray) -> np.ndarray:
        """Leave each group its likeliest name, with some of the others' probability."""
        if not len(self._columns):
            return probabilities
        starts, own = np.cumsum(self._sizes) - self._sizes, probabilities[:, self._columns]
        own *= 1 - 1e-12 * np.arange(len(self._columns))  # so that no two are equal
        best, total = (
            np.repeat(combine.reduceat(own, starts, axis=1), self._sizes, axis=1)
            for combine in (np.maximum, np.add)
        )
        pooled = probabilities.copy()
        pooled[:, self._columns] = np.where(own == best, best + TAKEN_OVER * (total - best), HIDDEN * own)
        return pooled / pooled.sum(axis=1, keepdims=True)
