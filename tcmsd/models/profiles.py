"""The knowledge base as numbers: how likely each finding is under each syndrome, and what it is worth."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.syndrome import COMMONNESS, Syndrome
from tcmsd.models.evidence import Quotes, quote
from tcmsd.models.prediction import SecondSyndrome
from tcmsd.text.doc import Doc, Mention

# A saved model's answers depend on these constants, so a change to one needs a new format version.

# The chance that a patient with a syndrome has a finding that its entry lists in this role.
CHANCES = {"lesser": 0.25, "diseases": 0.3, "tongue": 0.5, "pulse": 0.5, "main": 0.6}
FLOOR = 0.004  # anyone may have any finding
STRAY = 0.2  # how often a finding occurs where it is not listed, as a share of how often it does overall
KINSHIP = 0.6  # the share of its kin's findings that a syndrome takes on
AGAINST = 0.25  # what a finding that speaks against a syndrome leaves of its chance
GRADE_RATIO = 3.0  # each grade of commonness is this many times as likely as the one below
UNLIKELY = -8.0

# How much a finding counts.
STATES = {"present": 1.0, "conflicting": 0.5, "past": 0.4, "denied": 0.3}
NORMAL = 0.3  # a normal tongue is often written by habit
DISEASE = 2.0  # a disease stands for all of its symptoms
SILENCE = 0.07  # a record leaves out most of what the patient has
NO_MAIN_FINDING = 1.0  # the cost of having none of a syndrome's main findings
EXPLAINED = 3.0  # a finding that a syndrome makes this many times as likely needs no second syndrome


class Features(NamedTuple):
    """A record's findings as numbers."""

    mentions: list[Mention]
    rows: np.ndarray  # of each, in `Profiles.weights`
    values: np.ndarray  # how much each counts
    sex: str | None


class Profiles:
    def __init__(self, knowledge: Knowledge):
        self.knowledge = knowledge
        self.entries = list(knowledge.general.values())
        self.syndromes = list(knowledge.general)
        self.findings = list(knowledge.lexicon.findings)
        self.row = {name: row for row, name in enumerate(self.syndromes)}
        self.column = {name: column for column, name in enumerate(self.findings)}

        self.listed = self._listed_chances()
        self.kinship = self._kinship()
        self.commonness = np.log(GRADE_RATIO) * np.array(
            [COMMONNESS.index(e.commonness) for e in self.entries]
        )
        self.background = FLOOR + STRAY * np.average(self.listed, axis=0, weights=np.exp(self.commonness))
        self.likelihood = 1 - (1 - self.listed) * (1 - self.background - KINSHIP * self.kinship @ self.listed)
        for row, entry in enumerate(self.entries):
            against = [self.column[name] for name in entry.against]
            self.likelihood[row, against] = AGAINST * self.background[against]

        # Log likelihood ratios to an unrelated syndrome: a row for each finding present, then each denied.
        ratios = [self.likelihood / self.background, (1 - self.likelihood) / (1 - self.background)]
        self.weights = np.log(np.hstack(ratios)).T.astype(np.float32, order="C")
        self._worth = {
            name: NORMAL if finding.normal else DISEASE if finding.kind == "disease" else 1.0
            for name, finding in knowledge.lexicon.findings.items()
        }
        self._is_main = (self.listed == CHANCES["main"]).T.astype(np.float32, order="C")
        self._is_listed = (self.listed > 0).T.astype(np.float32, order="C")
        self._unexplained: dict[str, frozenset[str]] = {}
        self.breadth = SILENCE * self.listed.sum(axis=1)
        # Two spellings of one syndrome should not take two places in a ranking.
        self.second_spelling = UNLIKELY * np.array([bool(entry.same_as) for entry in self.entries])
        self._wrong_sex = {
            sex: UNLIKELY * np.array([entry.sex not in ("", sex) for entry in self.entries])
            for sex in ("female", "male")
        }

    def _listed_chances(self) -> np.ndarray:
        chances = np.zeros((len(self.entries), len(self.findings)))
        for row, entry in enumerate(self.entries):
            for role, chance in CHANCES.items():
                chances[row, [self.column[name] for name in getattr(entry, role)]] = chance
        for name, finding in self.knowledge.lexicon.findings.items():
            for broader in finding.implies:
                column = self.column[broader]
                chances[:, column] = np.maximum(chances[:, column], chances[:, self.column[name]])
        return chances

    def _kinship(self) -> np.ndarray:
        """How much each syndrome has in common with each other one, by their elements. Rows add up to 1."""
        elements = sorted({element for entry in self.entries for element in entry.location + entry.nature})
        has = np.array([[name in e.location + e.nature for name in elements] for e in self.entries], float)
        has /= np.maximum(np.linalg.norm(has, axis=1, keepdims=True), 1)
        shared = (has @ has.T) ** 4
        np.fill_diagonal(shared, 0)
        return shared / np.maximum(shared.sum(axis=1, keepdims=True), 1e-9)

    def features(self, doc: Doc) -> Features:
        if Features not in doc.derived:
            mentions = list(doc.findings.values())
            rows = [self.column[m.name] + len(self.findings) * (m.state == "denied") for m in mentions]
            values = [m.weight * _credit(m) * self._worth[m.name] for m in mentions]
            arrays = np.array(rows, np.int32), np.array(values, np.float32)
            doc.derived[Features] = Features(mentions, *arrays, doc.sex)
        return doc.derived[Features]

    def _damping(self, rows: np.ndarray, values: np.ndarray) -> float:
        """Findings come in clusters, so many of them are worth less than their sum."""
        return 0.9 / np.sqrt(1 + values[rows < len(self.findings)].sum() / 3)

    def fit(self, features: Features) -> np.ndarray:
        """How well each syndrome accounts for the findings, as a log likelihood ratio."""
        _, rows, values, sex = features
        fit = self._damping(rows, values) * (values @ self.weights[rows]) - self.breadth
        had = rows < len(self.findings)
        fit += NO_MAIN_FINDING * (np.minimum(values[had] @ self._is_main[rows[had]], 1) - 1)
        return fit + self._wrong_sex[sex] if sex else fit

    def parts(self, features: Features, syndromes: Sequence[Syndrome | None]) -> np.ndarray:
        """Each finding's part in `fit`: findings by the chosen syndromes."""
        _, rows, values, _ = features
        weights = self.weights[rows[:, None], [self.row[entry.name] if entry else 0 for entry in syndromes]]
        weights *= [entry is not None for entry in syndromes]
        return self._damping(rows, values) * values[:, None] * weights

    def explain(self, docs: Sequence[Doc], syndromes: Sequence[Sequence[Syndrome | None]]) -> list[Quotes]:
        """What a syndrome only borrows from its kin is not quoted for it: a reader would find that odd."""
        features = list(map(self.features, docs))
        sizes = [len(one.rows) for one in features]
        chosen = [[self.row[entry.name] if entry else -1 for entry in entries] for entries in syndromes]
        columns = np.repeat(np.array(chosen, int), sizes, axis=0)
        rows = np.concatenate([one.rows for one in features])[:, None]
        values = np.concatenate([self._damping(one.rows, one.values) * one.values for one in features])
        parts = values[:, None] * self.weights[rows, columns] * (columns >= 0)
        denied = rows >= len(self.findings)
        borrowed = (self.listed[columns, rows % len(self.findings)] == 0) & ((parts > 0) != denied)
        return quote(docs, [one.mentions for one in features], np.where(borrowed, 0, parts))

    def telling_findings(self, doc: Doc) -> list[Mention]:
        """What the patient has now that is not normal, without the broader findings that it implies."""
        findings = self.knowledge.lexicon.findings
        current = [
            mention
            for mention in doc.findings.values()
            if mention.state in ("present", "conflicting")
            and not mention.routine
            and not findings[mention.name].normal
        ]
        implied = {broader for mention in current for broader in findings[mention.name].implies}
        return [mention for mention in current if mention.name not in implied]

    def _unexplained_by(self, syndrome: Syndrome) -> frozenset[str]:
        """The symptoms and signs that the syndrome does not account for."""
        if syndrome.name not in self._unexplained:
            row = self.row[syndrome.name]
            explained = (self.listed[row] > 0) | (self.likelihood[row] > EXPLAINED * self.background)
            named = {name for role in CHANCES for name in getattr(syndrome, role)}
            self._unexplained[syndrome.name] = frozenset(
                name
                for name, finding in compress(self.knowledge.lexicon.findings.items(), ~explained)
                # 咳痰 explains 痰黄, but 胸痛 does not explain 尿痛 by way of 疼痛.
                if finding.kind not in ("disease", "history") and named.isdisjoint(finding.implies)
            )
        return self._unexplained[syndrome.name]

    def second_syndrome(
        self, doc: Doc, findings: Sequence[Mention], first: Syndrome | None
    ) -> SecondSyndrome | None:
        """The syndrome that best accounts for what the first does not, if enough `findings` point to it."""
        unexplained = self._unexplained_by(first) if first else ()
        left = [self.column[mention.name] for mention in findings if mention.name in unexplained]
        if len(left) < 2:
            return None
        is_listed, main = self._is_listed[left], self._is_main[left].sum(axis=0)
        # Two main findings, or one with two others. Its own picture must also fit the rest of the record.
        eligible = (main > 0) & (main + is_listed.sum(axis=0) >= 4)
        eligible &= self.commonness > 0  # leftovers are too little to name a rare syndrome on
        if eligible.any():
            fit = self.fit(self.features(doc)) + self.commonness
            eligible &= fit > fit.max() + UNLIKELY
        if not eligible.any():
            return None
        merit = (self.weights[left] * is_listed).sum(axis=0) + fit / 2
        second = int(np.argmax(np.where(eligible, merit + self.second_spelling, -np.inf)))
        explains = [self.findings[column] for column in left if self.listed[second, column]]
        return SecondSyndrome(self.syndromes[second], self.entries[second].code or None, explains)


def _credit(mention: Mention) -> float:
    """Records deny things by routine, but a "no" to a question is meant."""
    return 1.0 if (mention.field, mention.state) == ("answer", "denied") else STATES[mention.state]
