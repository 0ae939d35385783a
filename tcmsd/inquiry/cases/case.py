"""Cases: what a patient volunteers, what they would answer, and the diagnosis."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from tcmsd.inquiry.dialogues import Answer

FOLDS = 5
ENOUGH_FOR_VALIDATION = 1500


@dataclass(frozen=True)
class Case:
    explicit: Mapping[str, Answer]
    implicit: Mapping[str, Answer]
    diagnosis: str
    id: str = ""
    group: str = ""  # cases that share one, such as a patient's visits, stay on one side of a split

    def __post_init__(self) -> None:
        # What was volunteered cannot be drawn out again, and must not count towards recall.
        hidden = {name: answer for name, answer in self.implicit.items() if name not in self.explicit}
        object.__setattr__(self, "implicit", hidden)


@dataclass
class CaseSet:
    """The cases of a data set. A source with no parts of its own has them all in `train`."""

    name: str
    train: list[Case]
    dev: list[Case] = field(default_factory=list)
    test: list[Case] = field(default_factory=list)
    generated: bool = False


Split = tuple[list[Case], list[Case]]


def symptoms_of(cases: Iterable[Case]) -> list[str]:
    return sorted({name for case in cases for name in (*case.explicit, *case.implicit)})


def fingerprint(cases: Iterable[Case]) -> str:
    """A digest of the cases' symptoms and diagnoses."""
    digest = hashlib.sha256()
    for case in cases:
        said = [
            [(name, int(answer)) for name, answer in part.items()] for part in (case.explicit, case.implicit)
        ]
        digest.update(ascii((said, case.diagnosis)).encode())
    return digest.hexdigest()


def folds(cases: Sequence[Case], count: int, seed: int) -> list[Split]:
    """A (training, held-out) pair for each fold. Groups stay whole, and each diagnosis is spread evenly."""
    groups: dict[str | int, list[int]] = {}
    for index, case in enumerate(cases):
        groups.setdefault(case.group or index, []).append(index)
    members = list(groups.values())
    shuffled = [members[index] for index in np.random.default_rng(seed).permutation(len(members))]
    fold_of = np.zeros(len(cases), int)
    for place, group in enumerate(sorted(shuffled, key=lambda group: cases[group[0]].diagnosis)):
        fold_of[group] = place % count

    def chosen(mask: np.ndarray) -> list[Case]:
        return [cases[index] for index in np.flatnonzero(mask).tolist()]

    splits = [(chosen(fold_of != fold), chosen(fold_of == fold)) for fold in range(count)]
    return [(rest, fold) for rest, fold in splits if rest and fold]


def validation_splits(cases: Sequence[Case], dev: Sequence[Case], seed: int) -> list[Split]:
    """The splits for tuning: `dev` if given, else folds of the training cases (only one if they are many)."""
    if dev:
        return [(list(cases), list(dev))]
    count = len(cases) // ENOUGH_FOR_VALIDATION
    if count > FOLDS:
        return folds(cases, min(count, 20), seed)[:1]
    return folds(cases, FOLDS, seed) or [(list(cases), list(cases))]
