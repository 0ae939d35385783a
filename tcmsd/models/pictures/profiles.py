"""How likely each picture is (辨证): by its own findings, by the record's disease, and by the casebook.

A picture's logit is a weighted sum of a few signals. Their weights are in knowledge/weights/fusion.json.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tcmsd.cache import cached
from tcmsd.knowledge.base import Knowledge
from tcmsd.metrics import quick_softmax
from tcmsd.models.casebook import Casebook, by_rows, name_bags, record_bags
from tcmsd.models.evidence import Quotes, quote
from tcmsd.models.pictures.diseases import Diseases, Signs
from tcmsd.models.pictures.features import FeatureMaker
from tcmsd.models.pictures.table import UNLIKELY, table_of
from tcmsd.text.doc import Doc

POSSIBLE = 0.05  # from this chance, a disease's presentations are offered even with none of its key findings
_UNSEEN_CASES, _LEAST_USE = 3, 0.002  # a disease's few cases don't show every name that it is given
_OWNERS_USE = 0.02  # a name that the owner has added has no cases, but is surely in use


class Assessment(NamedTuple):
    """One record's scores from the knowledge base and the casebook: pictures, elements and diseases."""

    vector: np.ndarray  # the casebook's
    logits: np.ndarray  # of each picture, whatever its disease
    posterior: np.ndarray  # its probability, among those that the record may have
    elements: np.ndarray  # the probability that the record shows each
    diseases: np.ndarray  # the probability of each of `Diseases.names`


class Profiles:
    def __init__(self, knowledge: Knowledge, casebook: Casebook, commonness: bool = True):
        """Set up the scoring. Without `commonness`, all names are equally likely beforehand."""
        self.knowledge, self.casebook, self.table = knowledge, casebook, table_of(knowledge)
        self.features, self.diseases = (
            FeatureMaker(knowledge.lexicon),
            Diseases(knowledge, self.table, casebook),
        )
        self._weight = {
            name: np.float32(value * (commonness or not name.startswith(("use", "grade"))))
            for name, value in casebook.fusion["syndrome"].items()
        }
        self._name_vectors, self._uses = cached("names", knowledge.digest + casebook.digest, self._of_names)
        self.weights = self._finding_weights()  # a row for each finding present, then each denied
        self._priors = self._priors_by_sex()
        learned = {name: column for column, name in enumerate(casebook.elements)}
        self._learned_elements = np.array([learned.get(name, -1) for name in self.table.elements])

    def assess(self, docs: Sequence[Doc]) -> list[Assessment]:
        """Each record's assessment. It is made once, and costs less for many records at a time."""
        if new := [doc for doc in docs if Assessment not in doc.derived]:
            vectors = self.casebook.vectors(
                [record_bags(doc, self.knowledge.lexicon.findings) for doc in new]
            )
            logits, offered, diseases = self.logits(new, vectors)
            posteriors = quick_softmax(offered)
            elements = 1 / (1 + np.exp(-self.element_logits(vectors, posteriors)))
            chances = quick_softmax(diseases)[:, : len(self.diseases.names)] * self.diseases.listed(new)
            rows = zip(vectors, logits, posteriors, elements, chances, strict=True)
            for doc, row in zip(new, rows, strict=True):
                doc.derived[Assessment] = Assessment(*row)
        return [doc.derived[Assessment] for doc in docs]

    def assessment(self, doc: Doc) -> Assessment:
        return doc.derived[Assessment] if Assessment in doc.derived else self.assess([doc])[0]

    def posterior(self, doc: Doc) -> np.ndarray:
        return self.assessment(doc).posterior

    def logits(self, docs: Sequence[Doc], vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Three arrays of logits: all pictures, the same with unlikely diseases barred, and the diseases."""
        weight, features = self._weight, list(map(self.features, docs))
        by_findings = np.array([one.damped @ self.weights.take(one.rows, axis=0) for one in features])
        signs = self.diseases.signs(docs, features)
        of_diseases = self.diseases.logits(vectors, signs, by_findings)
        diseases = quick_softmax(of_diseases)
        # On a ward, the disease and custom decide more of the label, and the findings less.
        ward = self.casebook.chance_of_style("ward", vectors)
        logits = by_findings * (1 + weight["findings on a ward"] * ward)
        logits += self._by_name(vectors, diseases, ward).take(self.table.name_columns, axis=1)
        logits += self._by_disease(signs, diseases, ward).take(self.table.disease_of, axis=1)
        logits += np.array([self._priors[doc.patient.sex] for doc in docs])
        logits *= weight["confidence"]
        possible = signs.key | (diseases.take(self.diseases.name_of, axis=1) >= POSSIBLE)
        possible = np.where(signs.given.any(axis=1, keepdims=True), signs.given, possible) & ~signs.excluded
        barred = np.float32(UNLIKELY) * np.pad(~possible, ((0, 0), (0, 1)))
        return logits, logits + barred.take(self.table.disease_of, axis=1), of_diseases

    def element_logits(self, vectors: np.ndarray, posteriors: np.ndarray) -> np.ndarray:
        """Each element's logit, by the pictures and by the casebook, which alone sees a second syndrome."""
        weight = self.casebook.fusion["element"]
        shares = np.clip(by_rows(posteriors, self.table.has_element), 1e-3, 1 - 1e-3)
        by_pictures = np.log(shares / (1 - shares))
        learned = self.casebook.logits("elements", vectors).take(self._learned_elements, axis=1)
        learned = np.where(self._learned_elements < 0, by_pictures, learned)
        return weight["pictures"] * by_pictures + weight["casebook"] * learned + weight["any"]

    def parts(self, docs: Sequence[Doc], pictures: np.ndarray, listed_only: bool = False) -> np.ndarray:
        """Each finding's part in the logits of each record's `pictures`, where -1 stands for no picture.

        `listed_only` leaves out what a picture only borrows from its kin: a reader would find that odd.
        """
        features, findings = list(map(self.features, docs)), len(self.table.findings)
        columns = np.repeat(pictures, [len(one.rows) for one in features], axis=0)
        rows = np.concatenate([one.rows for one in features])[:, None]
        values = np.concatenate([one.damped for one in features])[:, None]
        parts = values * self.weights[rows, columns] * (columns >= 0)
        if listed_only:
            unlisted = self.table.listed[columns, rows % findings] == 0
            parts[unlisted & ((parts > 0) != (rows >= findings))] = 0
        return parts

    def explain(self, docs: Sequence[Doc], pictures: np.ndarray) -> list[Quotes]:
        mentions = [self.features(doc).mentions for doc in docs]
        return quote(docs, mentions, self.parts(docs, pictures, listed_only=True))

    def _by_name(self, vectors: np.ndarray, diseases: np.ndarray, ward: np.ndarray) -> np.ndarray:
        weight, (anywhere, on_wards) = self._weight, self._uses
        logits = by_rows(vectors, self._name_vectors.T)
        logits *= weight["casebook"] + weight["casebook on a ward"] * ward
        logits += weight["use"] * (1 - ward) * np.log(by_rows(diseases, anywhere) + _LEAST_USE)
        return logits + weight["use on a ward"] * ward * np.log(by_rows(diseases, on_wards) + _LEAST_USE)

    def _by_disease(self, signs: Signs, diseases: np.ndarray, ward: np.ndarray) -> np.ndarray:
        """The disease's term in the logits: a column for each disease, and a last for general syndromes."""
        weight, chances = self._weight, diseases.take(self.diseases.name_of, axis=1)
        relative = np.log(chances / (chances.max(axis=1, keepdims=True) + 1e-9) + 1e-4)
        logits = (weight["disease"] + weight["disease on a ward"] * ward) * relative
        for name in ("key", "complaint", "child"):
            logits += weight[name] * getattr(signs, name)
        general = weight["general"] + weight["general on a ward"] * ward
        general += weight["general in a given disease"] * signs.given.any(axis=1, keepdims=True)
        return np.hstack([logits, general])

    def _finding_weights(self) -> np.ndarray:
        weight, table = self._weight, self.table
        kinds = [one.kind for one in self.knowledge.lexicon.findings.values()]
        by_kind = np.array([weight[_SIGNALS_OF_KINDS[kind]] for kind in kinds])
        listed = table.listed.T
        present = by_kind[:, None] * table.lifts + weight["coverage"] / listed.sum(axis=0) * listed
        return np.vstack([present + weight["kin"] * table.borrowed, -weight["denied"] * listed])

    def _priors_by_sex(self) -> dict[str | None, np.ndarray]:
        weight, table = self._weight, self.table
        sexes = np.array([one.sex for one in table.pictures])
        prior = weight["size"] * np.log(table.listed.sum(axis=1))
        prior += weight["grade"] * table.grades * (table.disease_of < 0)
        standard = np.array([bool(table.names[name].code) for name in table.name_of])
        # What the owner has added has no cases, and is as good as standard where it is used.
        standard |= (table.disease_of >= 0) & (self.diseases.in_casebook[self.diseases.name_of] < 0)[
            table.disease_of
        ]
        prior += weight["standard"] * (standard | np.isin(table.name_of, self._owners_names()))
        return {
            sex: (prior + UNLIKELY * (sexes == other)).astype(np.float32)
            for sex, other in (("female", "male"), ("male", "female"), (None, None))
        }

    def _of_names(self) -> tuple[np.ndarray, np.ndarray]:
        """Each name's vector; and its share of each disease's cases, anywhere and on wards."""
        table, casebook = self.table, self.casebook
        vectors = casebook.vectors([name_bags(name, self.knowledge) for name in table.names])
        columns = np.array([table.column_of_name(name, self.knowledge) for name in casebook.names])
        diseases, names, on_ward, counts = casebook.weights.stored["uses"].T
        cases = np.zeros((2, len(casebook.diseases) + 1, len(table.names) + 1), np.float32)
        np.add.at(cases, (on_ward, diseases, columns[names]), counts)
        cases = cases[:, self.diseases.in_casebook, :-1]
        cases[0] += cases[1]
        own = table.disease_of >= 0
        cases[0, self.diseases.name_of[table.disease_of[own]], table.name_columns[own]] += 1
        overall = cases.sum(axis=1, keepdims=True) / cases.sum(axis=(1, 2), keepdims=True)
        uses = (cases + _UNSEEN_CASES * overall) / (cases.sum(axis=2, keepdims=True) + _UNSEEN_CASES)
        is_owners = np.isin(list(table.names), self._owners_names()) & (overall[0, 0] == 0)
        return vectors, uses + np.float32(_OWNERS_USE) * is_owners

    def _owners_names(self) -> list[str]:
        return [one.name for one in self.knowledge.own_syndromes]


_SIGNALS_OF_KINDS = {
    "symptom": "symptoms",
    "sign": "symptoms",
    "tongue": "tongue and pulse",
    "pulse": "tongue and pulse",
    "history": "history",
    "disease": "history",
}
