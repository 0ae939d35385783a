"""Cases drawn from the knowledge base and written out, from which the reader learns to match."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from tcmsd.models.pictures.drawing import draw_cases
from tcmsd.models.pictures.profiles import Profiles
from tcmsd.text.doc import Doc
from tcmsd.text.folding import fold, for_encoder

CASES_A_LESSON = 32
OWN_NAME = 0.3  # how often a finding is written by its name, and not by any of its wordings
COMMA = 0.75  # how often a comma follows it
IDLE_CLAUSES = 2  # in a case

_CLAUSE = re.compile(r"[^,;。\n]{2,16}(?=[,;。\n])")


@dataclass(frozen=True)
class Lesson:
    texts: list[list[int]]  # the tokens of each case
    findings: np.ndarray  # cases by findings: which each states
    pictures: np.ndarray  # which each was drawn from


def idle_clauses(docs: Iterable[Doc]) -> list[str]:
    """What real records say beside the findings that a patient has: denials, the template, narrative."""
    clauses = set()
    for doc in docs:
        for field, text in doc.texts.items():
            had = (one for one in doc.mentions if one.state != "denied" and not one.routine)
            spans = [text.folded_span(one.start, one.end) for one in had if one.field == field]
            for clause in _CLAUSE.finditer(text.folded):
                if not any(start < clause.end() and clause.start() < end for start, end in spans):
                    clauses.add(clause.group())
    return sorted(clauses)


def lessons(profiles: Profiles, idle: list[str], tokenizer: Any, count: int, seed: int) -> Iterator[Lesson]:
    """A case has its findings in any wording and order, one denial, and some `idle` clauses."""
    table, random = profiles.table, np.random.default_rng(seed)
    findings = [profiles.knowledge.lexicon.findings[name] for name in table.findings]

    @cache
    def tokens(text: str) -> list[int]:
        return tokenizer.backend_tokenizer.encode(for_encoder(fold(text)), add_special_tokens=False).ids

    def pick(items: Any) -> Any:
        return items[random.integers(len(items))]

    def write(drawn: np.ndarray, denied: int, stated: np.ndarray) -> list[int]:
        implied = set(table.columns(name for column in drawn for name in findings[column].implies))
        stated[[*drawn, *implied]] = 1
        clauses = [pick(idle) for _ in range(IDLE_CLAUSES if idle else 0)]
        clauses += [] if stated[denied] else ["无" + findings[denied].name]
        for one in (findings[column] for column in drawn if column not in implied):
            clauses.append(one.name if random.random() < OWN_NAME else pick((one.name, *one.spellings)))
        random.shuffle(clauses)
        return [
            token for clause in clauses for token in tokens(clause) + tokens("，") * (random.random() < COMMA)
        ]

    answers = random.integers(len(table.pictures), size=(count, CASES_A_LESSON))
    cases = draw_cases(table.listed, answers.ravel(), random)
    rows = iter(np.split(cases.indices, cases.indptr[1:-1]))
    for pictures in answers:
        stated = np.zeros((len(pictures), len(findings)), np.float32)
        yield Lesson([write(next(rows), pick(cases.indices), row) for row in stated], stated, pictures)
