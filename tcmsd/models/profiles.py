"""The knowledge base as numbers: how likely each finding is under each syndrome, and what it is worth."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.syndrome import COMMONNESS, Syndrome
from tcmsd.models.evidence import quote_findings
from tcmsd.models.prediction import Evidence, SecondSyndrome
from tcmsd.text.reading import Mention, Reading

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
    """A reading as numbers."""

    mentions: list[Mention]
    rows: np.ndarray  # of each, in `Profiles.weights`
    values: np.ndarray  # how much each counts
    sex: str | None


class Profiles:
    def __init__(self, knowledge: Knowledge):
        self.knowledge = knowledge
        self.entries = list(knowledge.syndromes.values())
        self.syndromes = list(knowledge.syndromes)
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

    def features(self, reading: Reading) -> Features:
        mentions = list(reading.findings.values())
        rows = [self.column[m.name] + len(self.findings) * (m.state == "denied") for m in mentions]
        values = [m.weight * _credit(m) * self._worth[m.name] for m in mentions]
        return Features(mentions, np.array(rows, np.int32), np.array(values, np.float32), reading.sex)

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
        weights = self.weights[rows][:, [self.row[entry.name] if entry else 0 for entry in syndromes]]
        weights *= [entry is not None for entry in syndromes]
        return self._damping(rows, values) * values[:, None] * weights

    def explain(self, reading: Reading, syndromes: Sequence[Syndrome | None]) -> list[list[Evidence]]:
        """What a syndrome only borrows from its kin is not quoted for it: a reader would find that odd."""
        features = self.features(reading)
        mentions, parts = features.mentions, self.parts(features, syndromes)
        rows = [self.row[entry.name] if entry else 0 for entry in syndromes]
        unlisted = self.listed[rows][:, [self.column[mention.name] for mention in mentions]].T == 0
        denied = np.array([mention.state == "denied" for mention in mentions], bool)[:, None]
        return quote_findings(mentions, np.where(unlisted & ((parts > 0) != denied), 0, parts))

    def telling_findings(self, reading: Reading) -> list[Mention]:
        """What the patient has now that is not normal, without the broader findings that it implies."""
        findings = self.knowledge.lexicon.findings
        current = [
            mention
            for mention in reading.findings.values()
            if mention.state in ("present", "conflicting")
            and not mention.routine
            and not findings[mention.name].normal
        ]
        implied = {broader for mention in current for broader in findings[mention.name].implies}
        return [mention for mention in current if mention.name not in implied]

    def second_syndrome(self, reading: Reading, first: Syndrome | None) -> SecondSyndrome | None:
        """The syndrome that best accounts for what the first does not, if enough findings point to it."""
        if first is None:
            return None
        row = self.row[first.name]
        findings = self.knowledge.lexicon.findings

        named = {name for role in CHANCES for name in getattr(first, role)}

        def is_explained(name: str) -> bool:
            column = self.column[name]
            # 咳痰 explains 痰黄, but 胸痛 does not explain 尿痛 by way of 疼痛.
            is_listed = self.listed[row, column] or not named.isdisjoint(findings[name].implies)
            return is_listed or self.likelihood[row, column] > EXPLAINED * self.background[column]

        left = [
            self.column[mention.name]
            for mention in self.telling_findings(reading)
            if findings[mention.name].kind not in ("disease", "history") and not is_explained(mention.name)
        ]
        listed = self.listed[:, left]
        main = (listed == CHANCES["main"]).sum(axis=1)
        # Two main findings, or one with two others. Its own picture must also fit the rest of the record.
        eligible = (main > 0) & (main + (listed > 0).sum(axis=1) >= 4)
        eligible &= self.commonness > 0  # leftovers are too little to name a rare syndrome on
        if eligible.any():
            fit = self.fit(self.features(reading)) + self.commonness
            eligible &= fit > fit.max() + UNLIKELY
        if not eligible.any():
            return None
        merit = (self.weights[left].T * (listed > 0)).sum(axis=1) + fit / 2
        second = int(np.argmax(np.where(eligible, merit + self.second_spelling, -np.inf)))
        explains = [self.findings[column] for column in left if self.listed[second, column]]
        return SecondSyndrome(self.syndromes[second], self.entries[second].code or None, explains)


def _credit(mention: Mention) -> float:
    """Records deny things by routine, but a "no" to a question is meant."""
    return 1.0 if (mention.field, mention.state) == ("answer", "denied") else STATES[mention.state]
