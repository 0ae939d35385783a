"""What the knowledge base says of one TCM disease, and of the syndromes that it divides into (辨证分型)."""

import re
from dataclasses import dataclass

from tcmsd.knowledge.syndrome import Syndrome
from tcmsd.text.folding import fold


@dataclass(frozen=True, kw_only=True)
class Presentation(Syndrome):
    """A syndrome as it shows in one disease. Its aliases are its other names in that disease only."""

    disease: str
    like: str  # a general syndrome, whose findings it takes on weakly


@dataclass(frozen=True)
class Disease:
    name: str
    tcm: str  # the TCM disease that an answer names: 胃痞 for 慢性胃炎, and else its own name
    aliases: tuple[str, ...]  # several diseases may share one: 颈痈 and 臀痈 are both 痈
    code: str  # GB/T 15657-2021; empty where the standard has no such term
    western: tuple[str, ...]  # Western diseases that usually come under it
    key: tuple[str, ...]  # the findings that make it this disease
    lesser: tuple[str, ...]
    commonness: str
    sex: str
    min_age: float | None
    max_age: float | None
    presentations: tuple[Presentation, ...]  # the most frequent first

    def is_possible(self, sex: str | None, age: float | None) -> bool:
        if sex and self.sex not in ("", sex):
            return False
        return age is None or self.max_age is None or (self.min_age or 0) <= age < self.max_age + 1


def disease_key(name: str) -> str:
    """A name without differences of spelling: 眩晕病 and 眩暈 both give 眩晕, and 喘证 and 喘病 give 喘."""
    return re.sub("(?<=.)(病证|[病证症])$", "", "".join(fold(name).split()))
