"""From a model's scores for a record to its `Prediction`, with what the knowledge base adds."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from tcmsd.answers import cautions
from tcmsd.answers.prediction import (
    Elements,
    LikelyDisease,
    Prediction,
    RankedSyndrome,
    SecondSyndrome,
    strongest,
)
from tcmsd.answers.reasoning import Account, Reasoning
from tcmsd.answers.second import SecondSyndromes
from tcmsd.knowledge.disease import Presentation
from tcmsd.knowledge.syndrome import Syndrome
from tcmsd.models.evidence import Evidence
from tcmsd.models.pictures.diseases import given_disease
from tcmsd.models.pictures.names import Names
from tcmsd.text.doc import Doc, Mention

SHOWN_ELEMENT = 0.35  # the probability from which the record is said to show an element
MOST_DISEASES, LEAST_DISEASE, LIKELY_DISEASE, NAMED_DISEASE = 3, 0.02, 0.25, 0.5
MOST_OTHER_NAMES = 4
RIVALS = 12  # the differential is with one of this many leading names, however many are shown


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
        self._second = SecondSyndromes(self.profiles)
        self._places: dict[str, np.ndarray] = {}  # how often a name's natures lie in each location
        self._described: dict[str, tuple[str | None, list[str], list[str]]] = {}

    def prediction(
        self, doc: Doc, ranked: Ranked, evidence: Sequence[list[Evidence]], remarks: Sequence[str]
    ) -> Prediction:
        """`evidence` is for each name that is shown, and `remarks` are the model's own warnings."""
        findings = self.profiles.features(doc).telling
        probabilities = ranked.probabilities
        if not findings:
            probabilities = cautions.without_confidence(probabilities, ranked.choices)
        knowledge = self.names.knowledge
        if (given := given_disease(doc)) and not knowledge.find_diseases(given):
            remarks = [*remarks, cautions.unknown_disease(given)]
        doubt = cautions.doubt(len(findings), probabilities[0])
        diseases = self._diseases(doc) if findings else []
        likely = next((one for one in diseases[:1] if one.western or one.probability >= LIKELY_DISEASE), None)
        reasoning = Reasoning(doc, knowledge)
        account = cache(partial(self._account, doc, likely.disease if likely else ""))
        asserted = list(map(account, ranked.asserted)) if findings else []
        second, explains = "", list[str]()
        if len(asserted) == 1 and not ranked.among_candidates:
            row = self.names.picture_of(doc, asserted[0].name)
            second, explains = self._second.find(doc, reasoning.signs, row, asserted[0].elements)
            asserted += [account(second)] if second else []
        note = {}
        if asserted:
            rivals = (account(name) for name in ranked.names[:RIVALS] if account(name) not in asserted)
            note = {
                "四诊摘要": reasoning.summary(),
                "辨病依据": self._of_disease(reasoning, likely),
                "辨证依据": reasoning.syndromes(asserted, explains, sure=not doubt),
                "鉴别": next(filter(None, (reasoning.differential(asserted, one) for one in rivals)), ""),
            }
        shown = [
            RankedSyndrome(
                name,
                probability,
                *self._describe(name),
                _completed(strongest(quotes), account(name).cited, reasoning.against(account(name))),
                self._also(doc, name, ranked.names[: len(evidence)]),
            )
            for name, probability, quotes in zip(ranked.names, probabilities, evidence, strict=False)
        ]
        return Prediction(
            id=doc.record.id,
            uncertain=bool(doubt),
            emergency=bool(doc.emergencies),
            warnings=[*cautions.emergency(doc), *doubt, *doc.warnings, *remarks],
            predictions=shown,
            secondary=self._secondary(account(second), explains) if second else None,
            diagnosis=[one.name for one in asserted],
            elements=self._elements(doc, asserted) if findings else Elements([], [], {}),
            diseases=diseases,
            reasoning=note.get("辨证依据", "") + note.get("鉴别", ""),
            chart_note={heading: text for heading, text in note.items() if text},
            unread=knowledge.unread(doc),
        )

    def _of_disease(self, reasoning: Reasoning, likely: LikelyDisease | None) -> str:
        if not likely:
            return "现有资料尚不足以确定中医病名。"
        entry, western = self.profiles.diseases.entry(likely.disease, reasoning.doc)
        return reasoning.disease(entry, western, sure=likely.probability >= NAMED_DISEASE)

    def _secondary(self, second: Account, explains: list[str]) -> SecondSyndrome:
        code, evidence = self._describe(second.name)[0], _completed([], second.cited, [])
        return SecondSyndrome(second.name, code, explains, evidence)

    def _account(self, doc: Doc, disease: str, name: str) -> Account:
        """A picture of some other disease has nothing to say of this patient's 病位 and 病机."""
        knowledge, table = self.names.knowledge, self.table
        _, usual, nature = self._describe(name)
        picture = fitting_picture(self.names, doc, name)
        is_foreign = isinstance(picture, Presentation) and knowledge.diseases[picture.disease].tcm != disease
        if is_foreign and (entry := knowledge.find(name)) and entry.name in knowledge.general:
            picture, is_foreign = entry, False
        spelled = knowledge.spelled_locations(name)
        location = [one for one in usual if one in spelled]
        if not location and not is_foreign and isinstance(picture, Presentation):
            location = list(picture.location)
        mechanism = picture.mechanism.rstrip("。") if picture and not is_foreign else ""
        mechanism = mechanism or knowledge.meanings.mechanism(location, nature)
        if not location and nature:  # then it is the record's likeliest, of those where such syndromes lie
            if name not in self._places:
                own, listed, places = table.element_rows([nature, usual, list(table.locations)])
                alike = table.has_element @ (2 * own + places - 1)
                shares = table.has_element[alike == alike.max()].mean(axis=0)
                self.names.remember(self._places, name, (shares + listed) * places)
            location = [
                table.elements[(self._places[name] * self.profiles.assessment(doc).elements).argmax()]
            ]
        return Account(name, location, nature, picture, mechanism, is_foreign)

    def _describe(self, name: str) -> tuple[str | None, list[str], list[str]]:
        """A name's code, locations and natures."""
        if name not in self._described:
            parsed = self.names.knowledge.parse_name(name)
            entry = self.names.knowledge.find(parsed.syndrome)
            described = (entry and entry.code) or None, list(parsed.location), list(parsed.nature)
            self.names.remember(self._described, name, described)
        code, location, nature = self._described[name]
        return code, location.copy(), nature.copy()

    def _also(self, doc: Doc, name: str, shown: Sequence[str]) -> list[str]:
        others, row = self.names.synonyms.others.get(name, []), self.names.picture_of(doc, name)
        if isinstance(picture := self.table.pictures[row], Presentation) and self.table.name_of[row] == name:
            others = list(dict.fromkeys([picture.name, *picture.aliases, *others]))
        return [other for other in others if other not in shown][:MOST_OTHER_NAMES]

    def _elements(self, doc: Doc, asserted: Sequence[Account]) -> Elements:
        """Those that the record shows, and those of the diagnosis however unlikely they are by themselves."""
        chances = dict(zip(self.table.elements, self.profiles.assessment(doc).elements.tolist(), strict=True))
        locations = self.table.locations.union(*(self._describe(one.name)[1] for one in asserted))
        own = {name for one in asserted for name in (*one.elements, *self._describe(one.name)[1])}
        likely = own.union(name for name, chance in chances.items() if chance >= SHOWN_ELEMENT / 2)
        ordered = sorted(likely, key=lambda name: (-chances.get(name, 0), name))
        probabilities = {name: round(chances.get(name, 0), 3) for name in ordered}
        shown = [name for name in ordered if name in own or probabilities[name] >= SHOWN_ELEMENT]
        location = [name for name in shown if name in locations]
        return Elements(location, [name for name in shown if name not in location], probabilities)

    def _diseases(self, doc: Doc) -> list[LikelyDisease]:
        diseases, likely = self.profiles.diseases, []
        for chance, column in _leading(self.profiles.assessment(doc).diseases, LEAST_DISEASE)[:MOST_DISEASES]:
            name = diseases.names[column]
            named = self.names.knowledge.find_disease(name)
            code = named.code if named and named.tcm == name else ""
            likely.append(LikelyDisease(name, round(chance, 4), code or None, diseases.entry(name, doc)[1]))
        return likely


def fitting_picture(names: Names, doc: Doc, name: str) -> Syndrome | None:
    """The name's picture that fits the record best, of those that this patient can have."""
    knowledge = names.knowledge
    if not (entry := knowledge.find(knowledge.parse_name(name).syndrome)):
        return None
    rows = [
        names.picture_of(doc, name),
        *sorted(names.shares[entry.name], key=lambda row: -names.profiles.posterior(doc)[row]),
    ]
    for picture in (names.table.pictures[row] for row in rows):
        if not isinstance(picture, Presentation) or knowledge.diseases[picture.disease].is_possible(
            doc.patient.sex, doc.patient.age
        ):
            return picture
    return knowledge.general.get(getattr(picture, "like", ""))


def _completed(
    evidence: list[Evidence], cited: Iterable[Mention], against: Iterable[Mention]
) -> list[Evidence]:
    """With what the reasons cite, and what is at odds, where the model gave it no weight."""
    for mentions, supports in ((cited, True), (against, False)):
        known = {item.finding for item in evidence}
        evidence += [
            Evidence(one.text, one.field, one.start, one.end, supports, 0.0, one.name, one.state, one.learned)
            for one in mentions
            if one.name not in known
        ]
    return sorted(evidence, key=lambda item: not item.supports)


def _leading(chances: np.ndarray, least: float) -> list[tuple[float, int]]:
    """The chances that reach `least`, the greatest first, each with its place."""
    (places,) = (chances >= least).nonzero()
    return sorted(zip(chances[places].tolist(), places.tolist(), strict=True), reverse=True)
