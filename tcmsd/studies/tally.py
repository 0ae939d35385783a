"""What the statistics of findings need of each record, kept small enough for any file."""

from array import array
from collections import Counter
from dataclasses import dataclass, field

from tcmsd.studies.wordings import unread_wordings
from tcmsd.text.doc import Doc
from tcmsd.text.lexicon import Lexicon

_MOST_WORDINGS = 200_000  # beyond it the rarer half is forgotten, so a late wording's count may be low


@dataclass
class Tally:
    labels: list[str] = field(default_factory=list)  # of each record
    sizes: "array[int]" = field(default_factory=lambda: array("i"))  # how many findings each has present
    present: "array[int]" = field(default_factory=lambda: array("i"))  # their places in the lexicon
    states: Counter[tuple[str, str]] = field(default_factory=Counter)  # by finding and state, or "routine"
    wordings: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)  # of each wording

    @classmethod
    def of(cls, docs: list[Doc], lexicon: Lexicon) -> "Tally":
        tally, places = cls(), {name: place for place, name in enumerate(lexicon.findings)}
        for doc in docs:
            present = [one for one in doc.findings.values() if one.state == "present"]
            tally.labels.append(doc.record.syndrome)
            tally.sizes.append(len(present))
            tally.present.extend(places[one.name] for one in present)
            tally.states.update((name, one.state) for name, one in doc.findings.items())
            tally.states.update((one.name, "routine") for one in present if one.routine)
            unread = unread_wordings(doc)
            tally.wordings.update(unread.keys())
            tally.examples |= unread
        return tally

    def add(self, other: "Tally") -> None:
        self.labels += other.labels
        self.sizes += other.sizes
        self.present += other.present
        self.states.update(other.states)
        self.wordings.update(other.wordings)
        self.examples |= other.examples
        if len(self.wordings) > _MOST_WORDINGS:
            self.wordings = Counter(dict(self.wordings.most_common(_MOST_WORDINGS // 2)))
            self.examples = {wording: self.examples[wording] for wording in self.wordings}
