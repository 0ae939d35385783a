"""What the findings of a record are worth to each picture, however the weights were come by."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from tcmsd.knowledge.base import Knowledge
from tcmsd.models.evidence import Quotes, quote
from tcmsd.models.pictures.table import Table
from tcmsd.text.doc import Doc, Mention

# How much a finding counts.
STATES = {"present": 1.0, "suspected": 0.5, "conflicting": 0.0, "past": 0.4, "denied": 0.3}
NORMAL = 0.3  # a normal tongue is often written by habit
DISEASE = 2.0  # a disease stands for all of its symptoms
UNLIKELY = -8.0

Arrays = dict[str, np.ndarray]
Amount = TypeVar("Amount", float, np.ndarray)


class Features(NamedTuple):
    """A record's findings as numbers."""

    mentions: list[Mention]
    rows: np.ndarray  # of each, in `Profiles.weights`
    values: np.ndarray  # how much each counts
    damped: np.ndarray  # and how much in the company of the others
    denials: float  # how many findings the text denies, the examination's template aside
    telling: list[Mention]  # what the patient has now that is not normal, without what that implies


class Assessment(NamedTuple):
    """What the pictures make of a record."""

    logits: np.ndarray  # of each picture
    posterior: np.ndarray  # its probability
    elements: np.ndarray  # the probability that the record shows each
    diseases: np.ndarray  # the probability of each, given that it is one of them
    keyed: np.ndarray  # whether the record has a key finding of each disease


def _normalized(logits: np.ndarray) -> np.ndarray:
    powers = np.subtract(logits, logits.max(axis=1, keepdims=True), dtype=np.float32)
    np.exp(np.maximum(powers, -40, out=powers), out=powers)  # smaller numbers are slow
    powers /= powers.sum(axis=1, keepdims=True)
    return powers


def given_disease(doc: Doc) -> str:
    """The record's disease, if it is among the fields that were read."""
    return doc.record.disease if "disease" in doc.texts else ""


def damping(present: Amount) -> Amount:
    """Findings come in clusters, so many of them are worth less than their sum."""
    return 0.9 / (1 + present / 3) ** 0.5


class Profiles(ABC):
    arrays: Arrays
    weights: np.ndarray  # a row for each finding present, then each denied, and a column for each picture

    def __init__(self, knowledge: Knowledge, table: Table):
        self.knowledge, self.table, self.arrays = knowledge, table, {}
        self._findings = {
            name: (
                table.column[name],
                NORMAL if one.normal else DISEASE if one.kind == "disease" else 1.0,
                one,
            )
            for name, one in knowledge.lexicon.findings.items()
        }
        self._wrong_sex: dict[str | None, np.ndarray] = {
            sex: np.float32(UNLIKELY) * np.array([one.sex not in ("", sex) for one in table.pictures])
            for sex in ("female", "male")
        }

    @abstractmethod
    def _logits(self, docs: Sequence[Doc], keyed: np.ndarray) -> np.ndarray:
        """For each record, the log of each picture's probability, up to a constant."""

    def _denial_share(self, denials: float) -> float:
        return 1.0

    def assess(self, docs: Sequence[Doc]) -> list[Assessment]:
        """Each record's assessment. It is made once, and costs less for many records at a time."""
        if new := [doc for doc in docs if Assessment not in doc.derived]:
            table = self.table
            keyed = self.marked(table.is_key, [one.rows[one.values > 0.5] for one in map(self.features, new)])
            logits = self._logits(new, keyed)
            posteriors = _normalized(logits)
            starts = table.first_of_disease - table.general
            diseases = np.add.reduceat(_normalized(logits[:, table.general :]), starts, axis=1)
            rows = zip(
                logits, posteriors, posteriors @ table.has_element, diseases, keyed[:, :-1], strict=True
            )
            for doc, row in zip(new, rows, strict=True):
                doc.derived[Assessment] = Assessment(*row)
        return [doc.derived[Assessment] for doc in docs]

    def assessment(self, doc: Doc) -> Assessment:
        return doc.derived[Assessment] if Assessment in doc.derived else self.assess([doc])[0]

    def posterior(self, doc: Doc) -> np.ndarray:
        return self.assessment(doc).posterior

    @staticmethod
    def marked(marks: np.ndarray, findings: Sequence[Sequence[int] | np.ndarray]) -> np.ndarray:
        """For each record, the columns of `marks` that one of its findings marks. A denied one marks none."""
        rows = np.concatenate(findings).astype(int)
        owners = np.repeat(np.arange(len(findings)), list(map(len, findings)))[rows < len(marks)]
        places, columns = np.divmod(np.flatnonzero(marks[rows[rows < len(marks)]]), marks.shape[1])
        marked = np.zeros((len(findings), marks.shape[1]), bool)
        marked[owners[places], columns] = True
        return marked

    def features(self, doc: Doc) -> Features:
        if Features in doc.derived:
            return doc.derived[Features]
        rows: list[int] = []
        values, current, denied, present, denials = [], [], [], 0.0, 0.0
        implied: set[str] = set()
        for name, mention in doc.findings.items():
            row, worth, finding = self._findings[name]
            value = mention.weight * STATES[mention.state] * worth
            if mention.state != "denied":
                present += value
                if mention.state == "present" and mention.weight >= 1 and not finding.normal:
                    current.append(mention)
                    implied.update(finding.implies)
            else:
                row += len(self._findings)
                if mention.field == "answer":  # records deny things by routine, but this "no" is meant
                    value = worth
                else:
                    denied.append(len(rows))
                    denials += mention.weight
            rows.append(row)
            values.append(value)
        counts = np.array(values, np.float32)
        counts[denied] *= self._denial_share(denials)
        telling = [mention for mention in current if mention.name not in implied]
        features = Features(
            list(doc.findings.values()),
            np.array(rows, np.int32),
            counts,
            counts * damping(present),
            denials,
            telling,
        )
        doc.derived[Features] = features
        return features

    def parts(self, docs: Sequence[Doc], pictures: np.ndarray, listed_only: bool = False) -> np.ndarray:
        """Each finding's part in the logits of each record's `pictures`, where -1 stands for no picture.

        `listed_only` leaves out what a picture only borrows from its kin: a reader would find that odd.
        """
        features = list(map(self.features, docs))
        columns = np.repeat(pictures, [len(one.rows) for one in features], axis=0)
        rows = np.concatenate([one.rows for one in features])[:, None]
        values = np.concatenate([one.damped for one in features])[:, None]
        parts = values * self.weights[rows, columns] * (columns >= 0)
        if listed_only:
            denied = rows >= len(self._findings)
            unlisted = self.table.listed[columns, rows % len(self._findings)] == 0
            parts[unlisted & ((parts > 0) != denied)] = 0
        return parts

    def explain(self, docs: Sequence[Doc], pictures: np.ndarray) -> list[Quotes]:
        mentions = [self.features(doc).mentions for doc in docs]
        return quote(docs, mentions, self.parts(docs, pictures, listed_only=True))
