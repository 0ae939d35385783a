"""A model's labels, found by any spelling."""

from collections.abc import Sequence
from functools import cached_property

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.syndrome import label_key


class LabelIndex:
    def __init__(self, labels: Sequence[str], knowledge: Knowledge):
        self._knowledge = knowledge
        self._columns = {label: column for column, label in enumerate(labels)}

    def column_of(self, name: str) -> int:
        """The column of the label that a name spells, or -1."""
        if name in self._columns:
            return self._columns[name]
        key = self._knowledge.parse_name(name).syndrome
        entry = self._knowledge.find(key)
        spellings = (label_key(name), key, (entry.same_as or entry.name) if entry else key)
        return next((self._spellings[one] for one in spellings if one in self._spellings), -1)

    @cached_property
    def _spellings(self) -> dict[str, int]:
        # Backwards, so that of two labels for one syndrome the first is kept, which has records.
        entries = ((self._knowledge.find(label), column) for label, column in reversed(self._columns.items()))
        usual = {entry.same_as or entry.name: column for entry, column in entries if entry}
        return {**usual, **{label_key(label): column for label, column in self._columns.items()}}
