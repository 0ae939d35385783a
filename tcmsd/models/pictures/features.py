"""A record's findings as numbers."""

from typing import NamedTuple

import numpy as np

from tcmsd.text.doc import Doc, Mention
from tcmsd.text.lexicon import Lexicon

# How much a finding counts. A trained model's weights were learned for these values.
STATES = {"present": 1.0, "suspected": 0.5, "conflicting": 0.0, "past": 0.4, "denied": 0.3}
NORMAL = 0.3  # a normal tongue is often written by habit
DISEASE = 2.0  # a disease stands for all of its symptoms


class Features(NamedTuple):
    mentions: list[Mention]
    rows: np.ndarray  # of each: its place in the lexicon, plus the lexicon's size if it is denied
    values: np.ndarray  # how much each counts
    damped: np.ndarray  # and how much in the company of the others; nothing if it is only background
    current: list[int]  # the rows of what the present illness has
    complaint: list[int]  # the rows of what the patient came with
    telling: list[Mention]  # what the patient has now that is not normal, without what that implies


class FeatureMaker:
    def __init__(self, lexicon: Lexicon) -> None:
        self._findings = {
            name: (row, NORMAL if one.normal else DISEASE if one.kind == "disease" else 1.0, one)
            for row, (name, one) in enumerate(lexicon.findings.items())
        }

    def __call__(self, doc: Doc) -> Features:
        if Features not in doc.derived:
            doc.derived[Features] = self._make(doc)
        return doc.derived[Features]

    def _make(self, doc: Doc) -> Features:
        rows: list[int] = []
        values, counted, current, abnormal, denied = [], [], [], [], []
        present = denials = 0.0
        implied: set[str] = set()
        for name, mention in doc.findings.items():
            row, worth, finding = self._findings[name]
            value, counts = mention.weight * STATES[mention.state] * worth, mention.part != "background"
            if mention.state == "denied":
                row += len(self._findings)
                if mention.field == "answer":  # records deny things by routine, but this "no" is meant
                    value = worth
                else:
                    denied.append(len(rows))
                    denials += mention.weight * counts
            elif counts:
                present += value
                if mention.state == "present" and not mention.routine:
                    current.append(row)
                    if not finding.normal:
                        abnormal.append(mention)
                        implied.update(finding.implies)
            rows.append(row)
            values.append(value)
            counted.append(counts)
        amounts = np.array(values, np.float32)
        amounts[denied] *= 2 / (1 + denials / 2)  # the more a record denies, the less each denial means
        # Findings come in clusters, so many of them are worth less than their sum.
        damped = amounts * np.array(counted, np.float32) / np.float32((1 + present / 3) ** 0.5)
        first = [one.name for one in doc.mentions if one.part == "complaint" and one.state == "present"]
        names = {name for one in first for name in (one, *self._findings[one][2].implies)}
        complaint = [self._findings[name][0] for name in names]
        telling = [mention for mention in abnormal if mention.name not in implied]
        mentions = list(doc.findings.values())
        return Features(mentions, np.array(rows, np.int32), amounts, damped, current, complaint, telling)
