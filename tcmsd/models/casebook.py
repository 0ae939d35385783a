"""What was learned from the cases in knowledge/cases: a record's disease, and the names that suit it.

A record and a name each become a vector, the sum of those of their tokens, and their product is the name's
score. A name's tokens are its elements and its characters, so a name that no case has is scored too.
"""

import hashlib
import json
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from tcmsd.files import write_json
from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.examples import weights_path
from tcmsd.knowledge.syndrome import label_key
from tcmsd.metrics import quick_softmax
from tcmsd.text.doc import Doc
from tcmsd.text.folding import fold
from tcmsd.text.lexicon import Finding
from tcmsd.text.network import Bag, Vectors, Weights

CASES, FUSION = "cases.safetensors", "fusion.json"
_AGES = (1, 7, 14, 30, 45, 60, 75)
_ASIDE = ("background", "template")

Bags = dict[str, Bag]  # tokens, by the table that has their vectors


class Casebook:
    def __init__(self, folder: Path) -> None:
        self.weights = Weights(folder / CASES)
        # How much each signal counts. benchmarks/tuning.py sets these on real cases.
        self.fusion: dict[str, dict[str, float]] = json.loads((folder / FUSION).read_bytes())
        facts = self.weights.facts
        self.digest = hashlib.sha256(
            self.weights.stored["diseases.weight"]
        ).hexdigest()  # differs with each fitting
        self._tables = {name: Vectors(self.weights, name) for name in facts["tables"].split()}
        self.diseases, self.names = facts["diseases"].split(), facts["names"].split()
        self.elements, self._styles = facts["elements"].split(), facts["styles"].split()

    def vectors(self, records: Sequence[Bags]) -> np.ndarray:
        """Each record's vector: the sum of its bags, each weighted by its tokens' rarity and normalized."""
        vectors = np.zeros((len(records), len(self.weights.arrays["diseases.weight"])), np.float32)
        for name in records[0] if records else ():
            table, rarities = self._tables[name], self.weights.arrays[f"{name}.rarity"]
            rows, sizes = table.rows([bags[name] for bags in records])
            for vector, own in zip(vectors, np.split(rows, sizes.cumsum()[:-1]), strict=True):
                if len(rarity := rarities.take(own)):
                    vector += rarity @ table.table.take(own, axis=0) / (rarity @ rarity) ** 0.5
        return vectors

    def logits(self, head: str, vectors: np.ndarray) -> np.ndarray:
        """The logits of one head: the diseases, the styles or the elements."""
        return by_rows(vectors, self.weights.arrays[f"{head}.weight"]) + self.weights.arrays[f"{head}.bias"]

    def chance_of_style(self, style: str, vectors: np.ndarray) -> np.ndarray:
        """A column, with how likely it is that each record is written in this style of the casebook's."""
        return quick_softmax(self.logits("styles", vectors))[:, [self._styles.index(style)]]

    def save(self, folder: Path) -> None:
        save_file(self.weights.stored, folder / CASES, self.weights.facts)
        write_json(folder / FUSION, self.fusion)


@cache
def installed_casebook() -> Casebook:
    return Casebook(weights_path("cases").parent)


def saved_casebook(folder: Path) -> Casebook | None:
    return Casebook(folder) if (folder / CASES).exists() else None


def by_rows(rows: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """`rows @ matrix`, one row at a time, so that a record's rounding doesn't depend on its batch."""
    return (rows[:, None] @ matrix)[:, 0]


def record_bags(doc: Doc, findings: Mapping[str, Finding]) -> Bags:
    """A record's bags of tokens: the words and findings of the present illness, and of the complaint."""
    corrected = [fold(one.text) for one in doc.mentions if one.name in doc.record.findings and one.text]

    def words(passages: list[str]) -> Bag:
        text = " ".join(passages)
        for quote in corrected:
            text = text.replace(quote, " ")
        return Bag(text)

    def has(name: str) -> bool:
        return name in doc.findings and doc.findings[name].state in ("present", "suspected", "past")

    complaints = {one.name for one in doc.mentions if one.part == "complaint" and has(one.name)}
    patient = doc.patient
    age = None if patient.age is None else bisect_left(_AGES, patient.age)
    states = {state for state in ("pregnant", "postpartum") if getattr(patient, state)}
    current = {name for name, one in doc.findings.items() if one.part not in _ASIDE and has(name)}
    return {
        "words": words([one.text for one in doc.passages if one.part not in _ASIDE]),
        "findings": Bag(further=current),
        "signs": Bag(further={name for name in current if findings[name].kind in ("tongue", "pulse")}),
        "complaint_words": words([one.text for one in doc.passages if one.part == "complaint"]),
        "complaint_findings": Bag(further=complaints.union(*(findings[name].implies for name in complaints))),
        "patient": Bag(further={f"sex:{patient.sex}", f"age:{age}", f"child:{patient.is_child}", *states}),
    }


def name_bags(label: str, knowledge: Knowledge) -> Bags:
    name = knowledge.parse_name(label)
    elements, entry = sorted({*name.location, *name.nature}), knowledge.find(name.syndrome)
    return {
        "name_elements": Bag(further=set(elements)),
        "name_pairs": Bag(further=set(map("+".join, combinations(elements, 2)))),
        "name_spelled": Bag(further=set(knowledge.spelled_elements(name.syndrome))),
        "name_words": Bag(further=set(Bag(name.syndrome))),
        "name_entries": Bag(further={label_key(entry.same_as or entry.name)} if entry else set()),
    }
