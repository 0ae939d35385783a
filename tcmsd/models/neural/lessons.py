"""The casebook's cases as lessons, from which the reader learns to match."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.examples import read_cases
from tcmsd.models.pictures.table import table_of
from tcmsd.records.record import Record
from tcmsd.text.folding import fold, for_encoder

CASES_A_LESSON = 32


@dataclass(frozen=True)
class Lesson:
    texts: list[list[int]]  # the tokens of each case
    findings: np.ndarray  # cases by findings: which each states
    pictures: np.ndarray  # the picture of each one's main syndrome


def lessons(knowledge: Knowledge, tokenizer: Any, count: int, seed: int) -> Iterator[Lesson]:
    table, random, cases = table_of(knowledge), np.random.default_rng(seed), _with_pictures(knowledge)

    @cache
    def read(note: str) -> tuple[list[int], list[int]]:
        findings = knowledge.read(Record(history=note)).findings
        tokens = tokenizer.backend_tokenizer.encode(for_encoder(fold(note)), add_special_tokens=False).ids
        return tokens, table.columns(name for name, one in findings.items() if one.state == "present")

    for chosen in random.integers(len(cases), size=(count, CASES_A_LESSON)):
        notes, pictures = zip(*(cases[number] for number in chosen), strict=True)
        stated = np.zeros((len(notes), len(table.findings)), np.float32)
        for row, note in zip(stated, notes, strict=True):
            row[read(note)[1]] = 1
        yield Lesson([read(note)[0] for note in notes], stated, np.array(pictures))


def _with_pictures(knowledge: Knowledge) -> list[tuple[str, int]]:
    """Each note with its disease's presentation of its syndrome, or else with the general picture."""
    table = table_of(knowledge)
    diseases = [*(one.tcm for one in table.diseases), ""]
    rows = {(diseases[table.disease_of[row]], entry): row for row, entry in enumerate(table.entry_of)}
    found = []
    for case in read_cases():
        if entry := knowledge.find(case.syndromes[0]):
            row = rows.get((case.disease, entry.name), rows.get(("", entry.name)))
            found += [] if row is None else [(case.note, row)]
    return found
