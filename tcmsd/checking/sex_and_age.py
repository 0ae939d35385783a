"""Diagnoses that a patient of some sex or age cannot have. Those that are merely unusual pass."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from tcmsd.checking.results import Problem
from tcmsd.files import table_beside
from tcmsd.language import marked, tr


class Limit(NamedTuple):
    pattern: str  # searched for in the code, a space and the name
    sex: str = ""
    youngest: int = 0
    oldest: float = math.inf


_LIMITS = tuple(Limit(**limit) for limit in table_beside(__file__)["limits"])


def check_sex_and_age(
    field: str, name: str, code: str, sex: str | None, age: float | None, known_sex: str = ""
) -> Iterator[Problem]:
    """A problem if this patient cannot have the diagnosis. `known_sex` is the knowledge base's limit."""
    limit = next((one for one in _LIMITS if re.search(one.pattern, f"{code} {name}")), Limit("", known_sex))
    years = None if age is None else int(age)
    if sex == "male" and limit.sex == "female":
        message = marked("Only a female patient can have {name}, and this one is male.")
    elif sex == "female" and limit.sex == "male":
        message = marked("Only a male patient can have {name}, and this one is female.")
    elif years is not None and years < limit.youngest:
        message = marked("{name} does not occur before the age of {youngest}, and this patient is {years}.")
    elif years is not None and years > limit.oldest:
        message = marked("{name} does not occur after the age of {oldest}, and this patient is {years}.")
    else:
        return
    yield Problem("sex_or_age", tr(message, name=name, years=years, **limit._asdict()), field)
