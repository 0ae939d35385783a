"""From the pictures' probabilities to those of names, whether or not the knowledge has an entry for them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from tcmsd.cache import cached
from tcmsd.knowledge.disease import Presentation
from tcmsd.knowledge.syndrome import label_key
from tcmsd.metrics import quick_softmax, softmax
from tcmsd.models.casebook import name_bags
from tcmsd.models.evidence import Labels, Quotes
from tcmsd.models.pictures.profiles import Profiles
from tcmsd.models.pictures.synonyms import NearSynonyms
from tcmsd.models.pictures.table import unit_rows
from tcmsd.text.doc import Doc

ALIAS = 0.3  # the share of a presentation's probability that speaks for each of its other names
ELEMENTS_SHARE = 0.6  # of two names' likeness; the rest comes from the characters that they share
LEAST_CHANCE = 1e-3  # of a candidate, which may have no entry
SHARPNESS = 6.0  # a picture speaks for a name by the exponential of this times their likeness
FLATTENING = 0.6  # scales the logits when candidates are given, so that unlikely pictures count for more
OTHER_DISEASE = 0.05  # where a name includes a disease, the pictures of other diseases count this much
REMEMBERED_NAMES = 2000


class Lookup(NamedTuple):
    """Where a model's labels stand in the knowledge."""

    columns: np.ndarray  # of each label among the table's names, or -1
    usual: np.ndarray  # for each of those, the column of its usual spelling
    unknown: np.ndarray  # pictures by the labels that have no entry


class Names:
    def __init__(self, profiles: Profiles):
        self.profiles, self.knowledge, self.table = profiles, profiles.knowledge, profiles.table
        self.closeness = lru_cache(REMEMBERED_NAMES)(self._closeness)
        self._own_rows = lru_cache(REMEMBERED_NAMES)(self._rows_of)
        self._described = lru_cache(REMEMBERED_NAMES)(self._describe)
        self._last_lifts = lru_cache(1)(self.lifts)
        # For each name, its pictures and how much each speaks for it; and the same for each entry.
        of_names: dict[str, dict[int, float]] = {name: {} for name in self.table.names}
        self.shares: dict[str, dict[int, float]] = defaultdict(dict)
        for row, picture in enumerate(self.table.pictures):
            for alias in picture.aliases if isinstance(picture, Presentation) else ():
                if entry := self.table.names.get(alias) or self.knowledge.find(alias):
                    name = alias if alias in of_names else entry.name
                    of_names[name][row] = self.shares[entry.name][row] = ALIAS
            of_names[self.table.name_of[row]][row] = self.shares[self.table.entry_of[row]][row] = 1.0
        self.column = {name: column for column, name in enumerate(of_names)}
        shares = list(of_names.values())
        self._starts = np.cumsum([0, *map(len, shares)])[:-1]
        self._rows = np.array([row for one in shares for row in one])
        self._shares = np.array([share for one in shares for share in one.values()], np.float32)
        self._shares /= np.bincount(self._rows, self._shares)[self._rows]

    def probabilities(self, docs: Sequence[Doc]) -> np.ndarray:
        """Probabilities: a row for each record, and a column for each of the table's names."""
        return self.of_pictures(self._posteriors(docs))

    def of_pictures(self, posteriors: np.ndarray) -> np.ndarray:
        spoken = posteriors.take(self._rows, axis=1) * self._shares
        return np.add.reduceat(spoken, self._starts, axis=1).astype(float)

    def lookup(self, labels: Sequence[str]) -> Lookup:
        entries = list(map(self.knowledge.find, labels))
        columns = np.array([self.column[entry.name] if entry else -1 for entry in entries], int)
        unknown = [label for label, entry in zip(labels, entries, strict=True) if entry is None]
        usual = [self.column[one.same_as or one.name] for one in self.table.names.values()]
        return Lookup(columns, np.array(usual), self.lifts(unknown) / len(self.table.pictures))

    def of_labels(self, docs: Sequence[Doc], lookup: Lookup) -> np.ndarray:
        """The knowledge's probabilities among a model's labels."""
        scores = self._unscaled(docs, lookup) + 1e-30
        return scores / scores.sum(axis=1, keepdims=True)

    def fits(self, docs: Sequence[Doc], lookup: Lookup) -> np.ndarray:
        """How well each label accounts for the findings, on a log scale."""
        return np.log(self._unscaled(docs, lookup).astype(np.float32) + 1e-7)

    def log_lifts(self, docs: Sequence[Doc], names: tuple[str, ...]) -> np.ndarray:
        return np.log(self._posteriors(docs) @ self._last_lifts(names))

    def _unscaled(self, docs: Sequence[Doc], lookup: Lookup) -> np.ndarray:
        """The labels' unscaled probabilities. Spellings pool theirs; an unknown name takes a like one's."""
        entries = self.probabilities(docs)
        seconds = np.flatnonzero(lookup.usual != np.arange(len(lookup.usual)))
        np.add.at(entries.T, lookup.usual[seconds], entries.T[seconds])
        scores = entries[:, lookup.usual[lookup.columns]]
        if lookup.unknown.size:
            scores[:, lookup.columns < 0] = self._posteriors(docs) @ lookup.unknown
        return scores

    def _posteriors(self, docs: Sequence[Doc]) -> np.ndarray:
        return np.array([one.posterior for one in self.profiles.assess(docs)])

    def explain(self, docs: Sequence[Doc], labels: Labels) -> list[Quotes]:
        """The knowledge's evidence for any names, as many for each record."""
        return self.profiles.explain(docs, self.pictures_of(docs, labels))

    def pictures_of(self, docs: Sequence[Doc], labels: Labels) -> np.ndarray:
        pairs = zip(docs, labels, strict=True)
        return np.array([[self.picture_of(doc, name) for name in names] for doc, names in pairs], int)

    def picture_of(self, doc: Doc, name: str) -> int:
        """The row of the name's picture that fits the record best; -1 if the name tells nothing."""
        if len(rows := self._own_rows(name)) == 1:
            return rows.item()
        posterior = self.profiles.posterior(doc)
        if len(rows):
            return rows.item(posterior[rows].argmax())
        closeness = self.closeness(name)
        return int((posterior * closeness**3).argmax()) if closeness.max() > closeness.min() else -1

    def _rows_of(self, name: str) -> np.ndarray:
        """The pictures of the name's own entry."""
        entry = self.knowledge.find(self.knowledge.parse_name(name).syndrome)
        return np.array(
            [row for row, share in self.shares[entry.name].items() if share == 1] if entry else []
        )

    def _closeness(self, name: str) -> np.ndarray:
        """How much each picture speaks for a name, up to 1."""
        parsed = self.knowledge.parse_name(name)
        elements = unit_rows(self.table.element_rows([parsed.location + parsed.nature]))[0]
        likeness = ELEMENTS_SHARE * (self._elements @ elements)
        likeness += (1 - ELEMENTS_SHARE) * self._spelling.likeness(parsed.syndrome)
        if entry := self.knowledge.find(parsed.syndrome):
            own = list(self.shares[entry.name])
            likeness[own] = np.maximum(likeness[own], 0.9)
        closeness = np.exp(SHARPNESS * (likeness - 1))
        if meant := {disease.name for disease in self.knowledge.find_diseases(parsed.disease)}:
            shares = [1 if disease.name in meant else OTHER_DISEASE for disease in self.table.diseases]
            closeness *= np.array([*shares, OTHER_DISEASE], np.float32)[self.table.disease_of]
        return closeness

    def lifts(self, names: Sequence[str]) -> np.ndarray:
        """A matrix of pictures by names. A posterior times it is each name's likelihood ratio."""
        closeness = np.array(list(map(self.closeness, names)), np.float32).reshape(
            -1, len(self.table.pictures)
        )
        return (closeness / closeness.mean(axis=1, keepdims=True)).T

    def choose(self, doc: Doc, candidates: Sequence[str]) -> np.ndarray:
        """The probability of each candidate, among them."""
        weights, merits = self.profiles.casebook.fusion["candidate"], self.merits(doc, candidates)
        return softmax(np.sum([weights[name] * merit for name, merit in merits.items()], axis=0))

    def merits(self, doc: Doc, candidates: Sequence[str]) -> dict[str, np.ndarray]:
        """What speaks for each candidate. A compound name is judged by all of its parts."""
        assessment, parts = self.profiles.assessment(doc), list(map(self.knowledge.parts_of_name, candidates))
        posterior = quick_softmax(FLATTENING * assessment.logits)
        vectors, elements = map(np.array, zip(*map(self._described, candidates), strict=True))
        surprise = np.log((assessment.elements + 0.02) / (self.table.has_element.mean(axis=0) + 0.02))
        lifts = np.array([np.log(posterior @ self.lifts(own)).mean() for own in parts])
        # A ward's labels follow its custom, so there a name gains by being usual in the disease.
        ward = self.profiles.casebook.chance_of_style("ward", assessment.vector[None]).item()
        chances = np.append(self.of_pictures(assessment.posterior[None]), 0) + LEAST_CHANCE
        columns = [[self.table.column_of_name(part, self.knowledge) for part in own] for own in parts]
        return {
            "pictures": lifts,
            "pictures on a ward": ward * lifts,
            "probability on a ward": ward * np.array([np.log(chances[own]).mean() for own in columns]),
            "casebook": vectors @ assessment.vector,
            "elements": unit_rows(elements) @ surprise,
            "parts": np.log(list(map(len, parts))),
        }

    def _describe(self, candidate: str) -> tuple[np.ndarray, np.ndarray]:
        """The mean of its parts' vectors in the casebook, and a row with the elements of them all."""
        bags = [name_bags(part, self.knowledge) for part in self.knowledge.parts_of_name(candidate)]
        elements = self.table.element_rows(list(one["name_elements"]) for one in bags)
        return self.profiles.casebook.vectors(bags).mean(axis=0), elements.max(axis=0)

    @cached_property
    def synonyms(self) -> NearSynonyms:
        return cached(
            "synonyms", self.knowledge.digest, lambda: NearSynonyms(self.knowledge, self.table.names)
        )

    @cached_property
    def _elements(self) -> np.ndarray:
        return unit_rows(self.table.has_element)

    @cached_property
    def _spelling(self) -> "_Spelling":
        return _Spelling([picture.name for picture in self.table.pictures])


class _Spelling:
    """The cosine between names as sets of characters and of their pairs, the rarer ones weighing more."""

    def __init__(self, names: Sequence[str]):
        pieces = [_pieces(label_key(name)) for name in names]
        counts = Counter(piece for own in pieces for piece in own)
        self._weights = {
            piece: float(np.log(len(names) / count + 1)) for piece, count in counts.items() if count > 2
        }
        self._holders: dict[str, list[int]] = defaultdict(list)
        for row, own in enumerate(pieces):
            for piece in own:
                self._holders[piece].append(row)
        self._lengths = np.array([self._length(own) for own in pieces], np.float32)

    def likeness(self, name: str) -> np.ndarray:
        shared = np.zeros(len(self._lengths), np.float32)
        for piece in (pieces := _pieces(name)):
            shared[self._holders.get(piece, [])] += self._weights.get(piece, 0)
        return shared / (self._lengths * self._length(pieces))

    def _length(self, pieces: Sequence[str]) -> float:
        return max(sum(self._weights.get(piece, 0) for piece in pieces), 1e-6) ** 0.5


def _pieces(name: str) -> list[str]:
    return sorted({*name, *(name[start : start + 2] for start in range(len(name) - 1))})
