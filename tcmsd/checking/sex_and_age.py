"""Diagnoses that a patient of some sex or age cannot have. The merely unusual passes."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from tcmsd.checking.results import Problem
from tcmsd.language import marked, tr


class Limit(NamedTuple):
    pattern: str  # searched for in the code, a space and the name
    sex: str = ""
    youngest: int = 0
    oldest: float = math.inf


# Model-written and not clinically reviewed. The first that matches holds.
_LIMITS = (
    Limit(
        "后遗|术后|史|窜(?:睾|腹)|经络|神经"
    ),  # what is left of an illness, and names that only look limited
    Limit("[尿粪]瘘|阴[冷痒疮]|性冷|梦交|女性不育"),  # filed under one sex, but the other has them too
    Limit("天宦", "male"),
    Limit("鹅口疮|手足口|积滞|食积|燕口疮|佝偻|呆小|唐氏"),  # filed under children, but adults have them too
    Limit("^A10.01|初生|新生儿|胎黄|胎怯", oldest=1),
    Limit("^A10|小儿|婴儿|儿科|[急慢]惊风|奶麻|奶癣|夜啼", oldest=18),
    Limit("绝经|经断", "female", 30),
    Limit("^A09.02.0[34]|妊娠|孕痈|[伤动]胎|胎动|胎漏|恶阻|难产", "female", 10, 60),
    Limit("^A09.02.05|产后|产褥|缺乳", "female", 10, 70),
    Limit("^A09.02.02|月经|经行|经期|痛经|闭经|崩漏", "female", 7, 65),
    Limit("不孕", "female", 14),
    Limit("^A09.02|^B04.10|胞宫|子宫|宫颈|卵巢|输卵管|带下|血室|[阻蕴]胞证|胞脉|阴道|女阴", "female"),
    Limit("精癃|前列腺癌", "male", 18),
    Limit("^A09.01.0[23]|^A09.03.0[12]|阳痿|早泄|遗精|不育", "male", 10),
    Limit("^A09.01|^B04.09|精室|男[子性]|前列腺|阴茎|阴囊|睾|肾岩|[水血筋]疝", "male"),
    Limit(
        "^B05.01.04.07.02.0|冲任(?!失调|不调)", "female"
    ),  # textbooks give 冲任失调 for men's skin and breasts
)


def check_sex_and_age(
    field: str, name: str, code: str, sex: str | None, age: float | None, known_sex: str = ""
) -> Iterator[Problem]:
    """`known_sex` is what the knowledge base says of the name."""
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
