"""The counts behind the statistics of findings. Their size does not grow with the number of records."""

from collections import Counter
from itertools import combinations

from tcmsd.studies.wordings import unread_wordings
from tcmsd.text.doc import Doc

_MOST_WORDINGS = 200_000  # beyond it the rarer half is forgotten, so a late wording's count may be low


class Tally:
    def __init__(self) -> None:
        self.labels: Counter[str] = Counter()  # the unlabelled records are under ""
        self.states: Counter[tuple[str, str]] = Counter()  # by finding and state, or "routine"
        self.by_label: Counter[tuple[str, str]] = Counter()  # by label and present finding
        self.pairs: Counter[tuple[str, str]] = Counter()  # of present findings
        self.wordings: Counter[str] = Counter()  # that were not understood
        self.examples: dict[str, str] = {}  # of each wording

    def count(self, doc: Doc) -> None:
        present = sorted(name for name, one in doc.findings.items() if one.state == "present")
        unread = unread_wordings(doc)
        self.labels[doc.record.syndrome] += 1
        self.states.update((name, one.state) for name, one in doc.findings.items())
        self.states.update((name, "routine") for name in present if doc.findings[name].routine)
        self.by_label.update((doc.record.syndrome, name) for name in present)
        self.pairs.update(combinations(present, 2))
        self.wordings.update(unread.keys())
        self.examples |= unread

    def add(self, other: "Tally") -> None:
        for name, counts in vars(self).items():
            counts.update(getattr(other, name))
        if len(self.wordings) > _MOST_WORDINGS:
            self.wordings = Counter(dict(self.wordings.most_common(_MOST_WORDINGS // 2)))
            self.examples = {wording: self.examples[wording] for wording in self.wordings}
