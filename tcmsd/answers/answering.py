"""From a model's scores for a record to its `Prediction`, with what the knowledge base adds."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import NamedTuple

from tcmsd.answers import cautions, reasoning
from tcmsd.answers.prediction import Elements, LikelyDisease, Prediction, RankedSyndrome, SecondSyndrome
from tcmsd.answers.quoting import Told
from tcmsd.answers.reasoning import Account
from tcmsd.answers.second import SecondSyndromes
from tcmsd.knowledge.disease import Presentation
from tcmsd.knowledge.syndrome import Syndrome, deficient_and_excess
from tcmsd.models.evidence import MOST_AGAINST, MOST_FOR, Evidence
from tcmsd.models.pictures.diseases import given_disease
from tcmsd.models.pictures.names import REMEMBERED_NAMES, Names
from tcmsd.text.doc import Doc, Mention

SHOWN_ELEMENT = 0.35  # the probability from which the record is said to show an element
MOST_DISEASES, LEAST_DISEASE, LIKELY_DISEASE, NAMED_DISEASE = 3, 0.02, 0.25, 0.5
MOST_OTHER_NAMES = 4
ORGANS = ("脾", "肾", "肺", "心", "肝", "胃")  # where a deficiency lies
RIVALS = 30  # the differential is with one of this many leading names, however many are shown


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
        self._describe = lru_cache(REMEMBERED_NAMES)(self._described)
        self._mechanism = lru_cache(REMEMBERED_NAMES)(names.knowledge.meanings.mechanism)
        self._spelled = lru_cache(REMEMBERED_NAMES)(names.knowledge.spelled_locations)
        diseases = [*(one.tcm for one in self.table.diseases), None]
        self._tcm = [diseases[number] for number in self.table.disease_of]  # of each picture

    def prediction(
        self, doc: Doc, ranked: Ranked, evidence: Sequence[list[Evidence]], remarks: Sequence[str]
    ) -> Prediction:
        """Build a record's `Prediction`. `evidence` is for each name shown; `remarks` are model warnings."""
        findings = self.profiles.features(doc).telling
        probabilities, knowledge = ranked.probabilities, self.names.knowledge
        if not findings:
            probabilities = cautions.without_confidence(probabilities, ranked.choices)
        if (given := given_disease(doc)) and not knowledge.find_diseases(given):
            remarks = [*remarks, cautions.unknown_disease(given)]
        doubt = cautions.doubt(len(findings), probabilities[0])
        diseases = self._diseases(doc) if findings else []
        likely = next((one for one in diseases[:1] if one.western or one.probability >= LIKELY_DISEASE), None)
        told = Told(doc, knowledge)
        entry = self.profiles.diseases.entry(likely.disease, doc) if likely else None
        key = entry[0].key if entry else ()
        if entry and not (entry[0] in knowledge.find_diseases(given) or reasoning.is_founded(told, *entry)):
            entry = None
        chances, disease = self._chances(doc), entry[0].tcm if entry else ""
        account = cache(partial(self._account, doc, chances, disease))
        asserted = list(map(account, ranked.asserted)) if findings else []
        second, explains = "", list[str]()
        if len(asserted) == 1 and not ranked.among_candidates:
            row = self.names.picture_of(doc, asserted[0].name)
            second, explains = self._second.find(told, row, asserted[0].elements)
            asserted += [account(second)] if second else []
        note = {}
        if asserted:
            note = {"四诊摘要": reasoning.summary(told), "辨病依据": "现有资料尚不足以确定中医病名。"}
            if likely and entry:
                note["辨病依据"] = reasoning.of_disease(
                    told, *entry, sure=likely.probability >= NAMED_DISEASE
                )
            note["辨证依据"] = reasoning.of_syndromes(told, asserted, explains, sure=not doubt)
            types = entry[0].presentations if entry and not ranked.among_candidates else ()
            rivals = self._rivals(doc, asserted[0], ranked.names[:RIVALS], types, disease, account)
            note["鉴别"] = reasoning.differential(told, asserted, rivals, key)
        of_second = _evidence([], told.cited[second], [])
        secondary = SecondSyndrome(second, self._describe(second)[0], explains, of_second)
        shown, names = [], ranked.names[: len(evidence)]
        for name, chance, weighed in zip(names, probabilities, evidence, strict=False):
            (code, location, nature), also = self._describe(name), self._also(doc, name, names)
            quotes = _evidence(weighed, told.cited[name], reasoning.against(told, account(name)))
            shown.append(RankedSyndrome(name, chance, code, [*location], [*nature], quotes, also))
        return Prediction(
            id=doc.record.id,
            uncertain=bool(doubt),
            emergency=bool(doc.emergencies),
            warnings=[*cautions.emergency(doc), *doubt, *doc.warnings, *remarks],
            predictions=shown,
            secondary=secondary if second else None,
            diagnosis=[one.name for one in asserted],
            elements=self._elements(chances, asserted) if findings else Elements([], [], {}),
            diseases=diseases,
            reasoning=note.get("辨证依据", "") + note.get("鉴别", ""),
            chart_note={heading: text for heading, text in note.items() if text},
            unread=knowledge.unread(doc),
        )

    def _account(self, doc: Doc, chances: Mapping[str, float], disease: str, name: str) -> Account:
        """A syndrome's 病位, 病性 and 病机 in this patient. Another disease's presentation is not used."""
        knowledge, (_, usual, nature) = self.names.knowledge, self._describe(name)
        picture = fitting_picture(self.names, doc, disease, name)
        is_foreign = isinstance(picture, Presentation) and knowledge.diseases[picture.disease].tcm != disease
        location = [one for one in usual if one in self._spelled(name)]
        if not location and not is_foreign and isinstance(picture, Presentation):
            location = list(picture.location)
        mechanism = picture.mechanism.rstrip("。") if picture and not is_foreign else ""
        mechanism = mechanism or self._mechanism(tuple(location), nature)
        if not location and nature:  # then it is the record's likeliest
            places = usual or (ORGANS if deficient_and_excess(nature)[0] else sorted(self.table.locations))
            location = [max(places, key=chances.__getitem__)]
        return Account(name, location, nature, picture, mechanism, is_foreign)

    def _rivals(
        self,
        doc: Doc,
        first: Account,
        names: Sequence[str],
        types: Sequence[Presentation],
        disease: str,
        account: Callable[[str], Account],
    ) -> Iterator[Account]:
        """Yield the rival syndromes lazily: those of the record's disease first, and the best fit first."""
        posterior, own = self.profiles.posterior(doc), set(first.nature)

        def place(rival: tuple[str, Presentation | None]) -> tuple[bool, bool, float]:
            name, typical = rival
            row = self.names.picture_of(doc, name)
            is_near = typical or (self._tcm[row] == disease and account(name).is_of_disease)
            # A rival that only adds to the first's natures is the last resort.
            return not is_near, own.issubset(self._describe(name)[2]), -posterior.item(row)

        for name, typical in sorted(
            [*((name, None) for name in names), *((one.name, one) for one in types)], key=place
        ):
            usual = account(name)
            yield replace(usual, picture=typical, is_foreign=False) if typical else usual

    def _described(self, name: str) -> tuple[str | None, tuple[str, ...], tuple[str, ...]]:
        """A name's code, locations and natures."""
        parsed = self.names.knowledge.parse_name(name)
        entry = self.names.knowledge.find(parsed.syndrome)
        return (entry and entry.code) or None, parsed.location, parsed.nature

    def _also(self, doc: Doc, name: str, shown: Sequence[str]) -> list[str]:
        others, row = self.names.synonyms.others.get(name, []), self.names.picture_of(doc, name)
        if isinstance(picture := self.table.pictures[row], Presentation) and self.table.name_of[row] == name:
            others = list(dict.fromkeys([picture.name, *picture.aliases, *others]))
        return [other for other in others if other not in shown][:MOST_OTHER_NAMES]

    def _chances(self, doc: Doc) -> dict[str, float]:
        chances = self.profiles.assessment(doc).elements.tolist()
        return defaultdict(float, zip(self.table.elements, chances, strict=True))

    def _elements(self, chances: dict[str, float], asserted: Sequence[Account]) -> Elements:
        """The elements (证素) to report: those that the record shows, and all those of the diagnosis."""
        own = {name for one in asserted for name in (*one.elements, *self._describe(one.name)[1])}
        likely = own.union(name for name, chance in chances.items() if chance >= SHOWN_ELEMENT / 2)
        ordered = sorted(likely, key=lambda name: (-chances[name], name))
        probabilities = {name: round(chances[name], 3) for name in ordered}
        shown = [name for name in ordered if name in own or probabilities[name] >= SHOWN_ELEMENT]
        location = [name for name in shown if name in self.table.locations]
        return Elements(location, [name for name in shown if name not in location], probabilities)

    def _diseases(self, doc: Doc) -> list[LikelyDisease]:
        diseases, chances, likely = self.profiles.diseases, self.profiles.assessment(doc).diseases, []
        for column in (-chances).argsort()[: min(MOST_DISEASES, (chances >= LEAST_DISEASE).sum())]:
            name, chance = diseases.names[column], round(chances.item(column), 4)
            named = self.names.knowledge.find_disease(name)
            code = named.code if named and named.tcm == name else ""
            likely.append(LikelyDisease(name, chance, code or None, diseases.entry(name, doc)[1]))
        return likely


def fitting_picture(names: Names, doc: Doc, disease: str, name: str) -> Syndrome | None:
    """The name's picture in this disease, or else its general one, or else one that the patient can have."""
    knowledge, patient = names.knowledge, doc.patient
    if not (entry := names.table.names.get(name) or knowledge.find(knowledge.parse_name(name).syndrome)):
        return None
    one = names.table.pictures[names.picture_of(doc, name)]
    if not isinstance(one, Presentation) or (own := knowledge.diseases[one.disease]).tcm == disease:
        return one
    other = one if own.is_possible(patient.sex, patient.age) else knowledge.general.get(one.like)
    return knowledge.general.get(entry.name, other)


def _evidence(weighed: Iterable[Evidence], cited: list[Mention], at_odds: list[Mention]) -> list[Evidence]:
    """The evidence to show: the strongest for, then against, each once. What is only cited weighs 0."""
    sides: dict[bool, dict[str, Evidence]] = {True: {}, False: {}}
    for item in sorted(weighed, key=lambda item: -abs(item.weight)):
        sides[item.supports].setdefault(item.text, item)
    evidence = [*sides[True].values()][:MOST_FOR] + [*sides[False].values()][:MOST_AGAINST]
    known = {item.finding for item in evidence}
    for supports, mentions in ((True, cited), (False, at_odds)):
        for one in mentions:
            if one.name not in known:
                place = one.text, one.field, one.start, one.end
                evidence.append(
                    Evidence(*place, supports or one in cited, 0.0, one.name, one.state, one.learned)
                )
    return sorted(evidence, key=lambda item: not item.supports)
