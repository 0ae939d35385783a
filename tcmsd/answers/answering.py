"""From a model's scores for a record to its `Prediction`, with what the knowledge base adds."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tcmsd.answers import cautions
from tcmsd.answers.prediction import Elements, LikelyDisease, Prediction, RankedSyndrome, strongest
from tcmsd.answers.reasoning import Reasoner
from tcmsd.answers.second import SecondSyndromes
from tcmsd.knowledge.disease import Presentation
from tcmsd.models.evidence import Evidence
from tcmsd.models.pictures.diseases import given_disease
from tcmsd.models.pictures.names import Names
from tcmsd.text.doc import Doc

SHOWN_ELEMENT = 0.35  # the probability from which the record is said to show an element
MOST_DISEASES, LEAST_DISEASE, NAMED_DISEASE = 3, 0.02, 0.5
MOST_OTHER_NAMES = 4


class Ranked(NamedTuple):
    """A record's leading names, the likeliest first."""

    names: list[str]
    probabilities: list[float]
    choices: int  # how many names the probability was shared among
    asserted: list[str]  # what the model puts into the diagnosis
    among_candidates: bool


class Answerer:
    def __init__(self, names: Names):
        self.names, self.profiles, self.table = names, names.profiles, names.table
        self._second, self._reasoner = SecondSyndromes(self.profiles), Reasoner(self.profiles)
        self._described: dict[str, tuple[str | None, list[str], list[str]]] = {}

    def prediction(
        self, doc: Doc, ranked: Ranked, evidence: Sequence[list[Evidence]], remarks: Sequence[str]
    ) -> Prediction:
        """`evidence` is for each name that is shown, and `remarks` are the model's own warnings."""
        findings = self.profiles.features(doc).telling
        probabilities = ranked.probabilities
        if not findings:
            probabilities = cautions.without_confidence(probabilities, ranked.choices)
        rows = [self.names.picture_of(doc, name) for name in ranked.names]
        shown = [
            RankedSyndrome(
                name, probability, *self._describe(name), strongest(quotes), self._also(name, row, ranked)
            )
            for name, probability, quotes, row in zip(
                ranked.names, probabilities, evidence, rows, strict=False
            )
        ]
        knowledge = self.names.knowledge
        if (given := given_disease(doc)) and not knowledge.find_diseases(given):
            remarks = [*remarks, cautions.unknown_disease(given)]
        doubt = cautions.doubt(len(findings), probabilities[0])
        second = self._second.find(doc, rows[0])
        diagnosis = ranked.asserted.copy() if findings else []
        if second and len(diagnosis) == 1 and not ranked.among_candidates and len(second.explains) > 2:
            diagnosis += [second.syndrome] if second.syndrome not in diagnosis else []
        diseases = self._diseases(doc) if findings else []
        named = diseases and diseases[0].probability >= NAMED_DISEASE
        disease = self.profiles.diseases.entry(diseases[0].disease, doc)[0] if named else None
        return Prediction(
            id=doc.record.id,
            uncertain=bool(doubt),
            emergency=bool(doc.emergencies),
            warnings=[*cautions.emergency(doc), *doubt, *doc.warnings, *remarks],
            predictions=shown,
            secondary=second,
            diagnosis=diagnosis,
            elements=self._elements(doc) if findings else Elements([], [], {}),
            diseases=diseases,
            reasoning=self._reasoner.write(doc, ranked.names[:2], rows[:2], disease, sure=not doubt),
        )

    def _describe(self, name: str) -> tuple[str | None, list[str], list[str]]:
        """A name's code, locations and natures."""
        if name not in self._described:
            parsed = self.names.knowledge.parse_name(name)
            entry = self.names.knowledge.find(parsed.syndrome)
            described = (entry and entry.code) or None, list(parsed.location), list(parsed.nature)
            self.names.remember(self._described, name, described)
        code, location, nature = self._described[name]
        return code, location.copy(), nature.copy()

    def _also(self, name: str, row: int, ranked: Ranked) -> list[str]:
        others = self.names.synonyms.others.get(name, [])
        if isinstance(picture := self.table.pictures[row], Presentation) and self.table.name_of[row] == name:
            others = list(dict.fromkeys([picture.name, *picture.aliases, *others]))
        return [other for other in others if other not in ranked.names][:MOST_OTHER_NAMES]

    def _elements(self, doc: Doc) -> Elements:
        likely = _leading(self.profiles.assessment(doc).elements, SHOWN_ELEMENT / 2)
        probabilities = {self.table.elements[column]: round(chance, 3) for chance, column in likely}
        shown = [name for name, chance in probabilities.items() if chance >= SHOWN_ELEMENT]
        location = [name for name in shown if name in self.table.locations]
        return Elements(location, [name for name in shown if name not in location], probabilities)

    def _diseases(self, doc: Doc) -> list[LikelyDisease]:
        diseases, likely = self.profiles.diseases, []
        for chance, column in _leading(self.profiles.assessment(doc).diseases, LEAST_DISEASE)[:MOST_DISEASES]:
            name = diseases.names[column]
            named = self.names.knowledge.find_disease(name)
            code = named.code if named and named.tcm == name else ""
            likely.append(LikelyDisease(name, round(chance, 4), code or None, diseases.entry(name, doc)[1]))
        return likely


def _leading(chances: np.ndarray, least: float) -> list[tuple[float, int]]:
    """The chances that reach `least`, the greatest first, each with its place."""
    (places,) = (chances >= least).nonzero()
    return sorted(zip(chances[places].tolist(), places.tolist(), strict=True), reverse=True)
