"""Which disease a record is of (辨病): by the casebook, the diseases' findings, and the patient."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.disease import Disease
from tcmsd.metrics import quick_softmax
from tcmsd.models.casebook import Casebook
from tcmsd.models.pictures.features import Features
from tcmsd.models.pictures.table import UNLIKELY, Table
from tcmsd.text.doc import Doc

_OLDEST_CHILD = 18
_NO_CHILD = 4  # against a child's disease, where nothing says that the patient is a child
# A disease with one of these among its key findings needs the record to have one of the line,
# unless the patient is known to be pregnant or to have given birth.
_NEEDS = {
    "妊娠": ("停经", "胎块排出"),
    "产后": (),
    "新产": (),
    "随经发作": ("随经发作",),
    "绝经": ("绝经", "经断复来", "年老"),
}


class Signs(NamedTuple):
    """What speaks for and against each of the knowledge's diseases. Each has a row for each record."""

    key: np.ndarray  # the present illness has one of its key findings
    complaint: np.ndarray  # the complaint has one
    child: np.ndarray  # it is a child's disease: 1 if the patient is a child, -1 if nothing says so
    given: np.ndarray  # the user has named it
    excluded: np.ndarray  # this patient cannot have it


class Diseases:
    def __init__(self, knowledge: Knowledge, table: Table, casebook: Casebook) -> None:
        self._knowledge, self._table, self._casebook = knowledge, table, casebook
        entries = table.diseases
        self.names = list(dict.fromkeys(one.tcm for one in entries))  # several entries may have one TCM name
        self.name_of = np.array([self.names.index(one.tcm) for one in entries])
        self._order = np.argsort(self.name_of, kind="stable")
        self._firsts = np.flatnonzero(np.diff(self.name_of[self._order], prepend=-1))
        self._number = {one.name: number for number, one in enumerate(entries)}
        self._main = {one.tcm: one for one in sorted(entries, key=lambda one: one.name == one.tcm)}
        self._western: dict[str, dict[str, Disease]] = {name: {} for name in self.names}
        for one in sorted(entries, key=lambda one: one.name == one.tcm):
            for western in (*[one.name] * (one.name != one.tcm), *one.western):
                self._western[one.tcm].setdefault(western, one)
        learned = {name: column for column, name in enumerate(casebook.diseases)}
        # A disease that the owner has removed is never named, but still tells which syndromes are likely.
        removed = [name for name in casebook.diseases if name not in self.names]
        self.in_casebook = np.array([learned.get(name, -1) for name in (*self.names, *removed)])
        ages = [(one.min_age or 0, np.inf if one.max_age is None else one.max_age + 1) for one in entries]
        self._youngest, self._too_old = np.array(ages).T
        self._of_children = self._too_old <= _OLDEST_CHILD + 1
        self._sexes = np.array([one.sex for one in entries])
        self._needing = {need: np.array([need in one.key for one in entries]) for need in _NEEDS}

    def signs(self, docs: Sequence[Doc], features: Sequence[Features]) -> Signs:
        is_key = self._table.is_key[:, :-1]
        given = np.zeros((len(docs), is_key.shape[1]), bool)
        for row, doc in zip(given, docs, strict=True):
            row[[self._number[one.name] for one in self._knowledge.find_diseases(given_disease(doc))]] = True
        child = [1 if doc.patient.is_child else -(doc.patient.age is None) for doc in docs]
        return Signs(
            np.array([is_key[one.current].any(axis=0) for one in features]),
            np.array([is_key[one.complaint].any(axis=0) for one in features]),
            np.outer(np.array(child, np.float32), self._of_children),
            given,
            np.array(list(map(self._excluded, docs))) & ~given,
        )

    def logits(self, vectors: np.ndarray, signs: Signs, by_findings: np.ndarray) -> np.ndarray:
        """The logit of each disease of `in_casebook`. `by_findings` has a score for each picture."""
        weight = self._casebook.fusion["disease"]
        best_picture = np.maximum.reduceat(by_findings, self._table.first_of_disease, axis=1)
        entries = weight["findings"] * (best_picture - best_picture.max(axis=1, keepdims=True))
        for name in ("key", "complaint"):
            entries += np.float32(weight[name]) * getattr(signs, name)
        entries += _NO_CHILD * np.minimum(signs.child, 0)
        entries += np.float32(UNLIKELY) * signs.excluded - np.float32(4 * UNLIKELY) * signs.given
        learned = self._casebook.logits("diseases", vectors)
        # A disease that the owner has added has no cases, so it counts as one that is only possible.
        learned = np.log(
            np.column_stack([quick_softmax(learned), np.full(len(learned), 0.01, np.float32)]) + 1e-6
        )
        named = np.maximum.reduceat(entries.take(self._order, axis=1), self._firsts, axis=1)
        named = np.pad(named, ((0, 0), (0, len(self.in_casebook) - len(self.names))))
        named += weight["casebook"] * learned.take(self.in_casebook, axis=1)
        ward = self._casebook.chance_of_style("ward", vectors)
        return (weight["confidence"] * (1 - ward) + weight["confidence on a ward"] * ward) * named

    def listed(self, docs: Sequence[Doc]) -> np.ndarray:
        """A column, with the chance that a physician would choose among our diseases for each record."""
        named = [[bool(self._knowledge.find_diseases(given_disease(doc)))] for doc in docs]
        return np.where(named, 1, self._casebook.fusion["disease"]["listed"])

    def entry(self, name: str, doc: Doc) -> tuple[Disease, str | None]:
        """The entry of this TCM name, and its Western name if the record writes one of them."""
        known = self._western[name]
        whole = "".join([text.typed for text in doc.texts.values()])
        written = tuple(filter(whole.__contains__, known))
        for mention in doc.mentions if written else ():
            if mention.state == "present" and mention.field in doc.texts:
                typed = doc.texts[mention.field].typed
                # The lexicon reads only the 胃炎 of 慢性胃炎.
                for western in written:
                    if typed.endswith(western, 0, mention.end):
                        return known[western], western
        return self._main[name], None

    def _excluded(self, doc: Doc) -> np.ndarray:
        patient, age = doc.patient, np.nan if doc.patient.age is None else doc.patient.age
        excluded = (age < self._youngest) | (age >= self._too_old)
        if patient.sex:
            excluded |= self._sexes == ("male" if patient.sex == "female" else "female")
        holds = {"妊娠": patient.pregnant, "产后": patient.postpartum, "新产": patient.postpartum}
        for need, findings in _NEEDS.items():
            stated = (doc.findings[name] for name in findings if name in doc.findings)
            if not holds.get(need) and all(one.state == "denied" for one in stated):
                excluded |= self._needing[need]
        return excluded


def given_disease(doc: Doc) -> str:
    """The record's disease, if it is among the fields that were read."""
    return doc.record.disease if "disease" in doc.texts else ""
