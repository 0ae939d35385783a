"""The syndromes that are still likely, and how well each finding would separate them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from tcmsd.answers.prediction import RankedSyndrome
from tcmsd.consult.patient import Patient
from tcmsd.inquiry.information import expected_information
from tcmsd.knowledge.syndrome import COMMONNESS, Syndrome
from tcmsd.models.base import SyndromeModel
from tcmsd.models.pictures.table import MAIN, Table

MOST_PICTURES = 150
FLATTENING = 0.8  # the power to which probabilities are raised, since a few findings make the model too sure
# Factors on a picture's probability, for choosing questions only:
WITHOUT_KEY_FINDING = 0.03  # the patient has none of its key or main findings
FITS_COMPLAINT = 3.0  # the complaint is one of them
WITHOUT_CIRCUMSTANCE = 0.1  # it needs a circumstance, such as pregnancy, that nobody has mentioned
PER_COMMONNESS_GRADE = 1.8  # once for each grade of its disease's commonness
BASE_RATE = 0.02  # the chance of a finding that a picture does not list
MOST_NAMED = 2  # a question names at most so many syndromes that a yes favours, and so many that a no does
NAMED_AMONG = 8  # they are taken from this many leading ones


@dataclass(frozen=True)
class Leader:
    """One of the leading syndromes, with the probability of all the labels that mean it."""

    label: str
    entry: Syndrome
    probability: float


def leading_syndromes(ranking: Sequence[RankedSyndrome], model: SyndromeModel) -> list[Leader]:
    """The ranked labels that the knowledge has, with synonyms merged, the likeliest first."""
    leaders: dict[str, Leader] = {}
    for ranked in ranking:
        if entry := model.knowledge.find(ranked.syndrome):
            entry = model.knowledge.syndromes.get(entry.same_as, entry)
            leader = leaders.get(entry.name, Leader(ranked.syndrome, entry, 0))
            leaders[entry.name] = replace(leader, probability=leader.probability + ranked.probability)
    return sorted(leaders.values(), key=lambda leader: -leader.probability)


class Rivals:
    """The competing presentations (a syndrome in one disease) of two or more `leaders`."""

    def __init__(self, model: SyndromeModel, patient: Patient, leaders: Sequence[Leader]):
        table = model.profiles.table
        beliefs = model.profiles.posterior(patient.doc).astype(float) ** FLATTENING * _relevance(
            table, patient
        )
        own = [list(model.picture_names.shares[leader.entry.name]) for leader in leaders]
        self._labels = [leader.label for leader in leaders[:NAMED_AMONG]]
        self._shares = np.array([leader.probability for leader in leaders[:NAMED_AMONG]]) + 1e-9
        self._of_labels = np.array(
            [np.average(table.listed[rows], axis=0, weights=beliefs[rows]) for rows in own[:NAMED_AMONG]]
        )
        if model.method != "knowledge":  # the knowledge only says how each of the model's labels would show
            among_labels = np.zeros(len(beliefs))
            for leader, rows in zip(leaders, own, strict=True):
                among_labels[rows] += (leader.probability + 1e-9) * beliefs[rows] / beliefs[rows].sum()
            beliefs = among_labels
        best = np.argsort(-beliefs, kind="stable")[:MOST_PICTURES]
        self.pictures = [table.pictures[row] for row in best]
        self.beliefs = beliefs[best] / beliefs[best].sum()
        self._column = table.column

        listed = table.listed[best]
        chances = self.beliefs @ listed
        columns = np.flatnonzero(chances > 1e-3)
        yes = listed[:, columns] + BASE_RATE
        bits = expected_information(self.beliefs, np.stack([yes, 1 - yes]))
        # For each finding that some rival lists, what its answer is expected to tell, and how likely it is.
        self.bits = {table.findings[column]: float(one) for column, one in zip(columns, bits, strict=True)}
        self.chances = {table.findings[column]: float(chances[column]) for column in columns}

    def separated_by(self, names: Sequence[str]) -> list[str]:
        """The syndromes that gain most from a yes, and from a no, in the order of the ranking."""
        chances = self._of_labels[:, [self._column[name] for name in names]]
        gains = self._shares[:, None] * (chances - np.average(chances, axis=0, weights=self._shares))
        gains = gains[:, abs(gains).sum(axis=0).argmax()]
        order = np.argsort(gains, kind="stable")
        ends = {*order[:MOST_NAMED], *order[-MOST_NAMED:]}
        named = {order[0], order[-1]} | {row for row in ends if abs(gains[row]) > abs(gains).max() / 2}
        return [self._labels[row] for row in sorted(named)] if gains.any() else []


def _relevance(table: Table, patient: Patient) -> np.ndarray:
    """A weight for each presentation, which is low where the patient has only its lesser findings."""

    def defined_by(names: set[str]) -> np.ndarray:
        columns = table.columns(names - patient.guide.vague)
        of_disease = np.take(table.is_key[columns].any(axis=0), table.disease_of)
        of_disease[: table.general] = (table.listed[: table.general, columns] >= MAIN).any(axis=1)
        return of_disease

    findings = patient.lexicon.findings
    had = {name for name in patient.present if findings[name].kind not in ("tongue", "pulse")}
    relevance = np.where(defined_by(had - patient.background), 1, WITHOUT_KEY_FINDING)
    relevance *= np.where(defined_by(set().union(*patient.complaints)), FITS_COMPLAINT, 1)
    unmet = [name for name in _CIRCUMSTANCES if name in findings and name not in had]
    of_disease = _grades(table) * WITHOUT_CIRCUMSTANCE ** table.is_key[table.columns(unmet)].any(axis=0)
    return relevance * of_disease[table.disease_of]


_CIRCUMSTANCES = ("妊娠", "产后", "随经发作", "绝经", "外伤", "术后", "新生儿", "恶性肿瘤")


@lru_cache(maxsize=4)
def _grades(table: Table) -> np.ndarray:
    grades = [COMMONNESS.index(disease.commonness) for disease in table.diseases]
    return PER_COMMONNESS_GRADE ** np.array([*grades, COMMONNESS.index("common")])
