"""What a study describes and compares by: sex, age, duration and the user's own columns."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tcmsd.errors import TcmsdError
from tcmsd.records.names import role_of
from tcmsd.studies.readings import Reading
from tcmsd.studies.sample import Visit, cells_of
from tcmsd.tables.cells import cell_number
from tcmsd.text.folding import fold

FEWEST = 5  # records in a group that is compared
_MOST_LEVELS, _MOST_CODES = 10, 6
_DAYS = {"年": 365, "月": 30, "周": 7, "天": 1, "日": 1}
_QUANTITY = re.compile(r"(\d+(?:\.\d+)?) ?[余多个]*([年月周天日岁次分%]|[a-zμ/]+2?)[余多]?")


@dataclass(frozen=True)
class Variable:
    key: str
    title: str
    values: np.ndarray  # NaN where it is missing; for a category, the place of its level
    levels: tuple[str, ...] = ()  # none for a measurement

    @property
    def known(self) -> np.ndarray:
        return ~np.isnan(self.values)

    @property
    def name(self) -> str:
        return self.title.partition("（")[0] or self.title

    @property
    def counts(self) -> dict[str, int]:
        return {level: int(np.sum(self.values == place)) for place, level in enumerate(self.levels)}


def category(key: str, title: str, cells: Sequence[str | None], levels: Sequence[str]) -> Variable:
    places = {level: place for place, level in enumerate(filter(set(cells).__contains__, levels))}
    return Variable(key, title, np.array([places.get(cell or "", np.nan) for cell in cells]), tuple(places))


def general_variables(readings: Sequence[Reading]) -> list[Variable]:
    sexes = [{"male": "男", "female": "女"}.get(one.sex or "") for one in readings]
    ages = np.array([one.age for one in readings], float)
    starts = [0, 18, 45, 60, 75] if np.sum(ages >= 18) >= np.sum(ages < 18) else [0, 1, 3, 6, 12]
    middle = (f"{start}～{end - 1}岁" for start, end in pairwise(starts[1:]))
    names = [f"＜{starts[1]}岁", *middle, f"≥{starts[-1]}岁"]
    bands = [None if np.isnan(age) else names[np.digitize(age, starts) - 1] for age in ages]
    return [
        category("sex", "性别", sexes, ("男", "女")),
        Variable("age", "年龄（岁）", ages),
        category("age_band", "年龄段", bands, names),
        _duration("duration", "病程", np.array([one.days for one in readings], float)),
    ]


def column_variable(visits: Sequence[Visit], name: str, is_duration: bool = False) -> Variable:
    """A measurement if nine cells in ten are numbers of more than a few values, and else a category."""
    cells = cells_of(visits, name)
    counts = Counter(filter(None, cells))
    quantities = [_QUANTITY.fullmatch(fold(cell)) for cell in cells]
    units = {one[2] for one in quantities if one}
    numbers = np.array([q[1] if q else cell_number(c) for q, c in zip(quantities, cells, strict=True)], float)
    known = numbers[np.isfinite(numbers)]
    are_numbers = len(known) >= 0.9 * counts.total() and len(counts) > (0 if is_duration else _MOST_CODES)
    are_serials = np.all(known % 1 == 0) and (len(set(known)) == len(known) or known.min() >= 10**7)
    if are_numbers and len(units) > 1 and units <= _DAYS.keys():
        return _duration(name, name, numbers * [_DAYS[one[2]] if one else np.nan for one in quantities])
    if are_numbers and len(units) <= 1 and (units or is_duration or not are_serials):
        title = f"{name}（{units.pop()}）" if units else name
        return Variable(name, title, np.where(np.isfinite(numbers), numbers, np.nan))
    if max(counts.values(), default=0) < (FEWEST if len(counts) > _MOST_LEVELS else 2):
        raise TcmsdError(
            "{name} is empty, or has a different value in nearly every row, so it makes no groups; "
            "give --by a column such as a ward, a stage or a measurement.",
            name=name,
        )
    levels = [level for level, _ in counts.most_common()]
    if role_of(name, "front sheet") == "doctor":
        aliases = {level: f"医师{place}" for place, level in enumerate(levels, 1)}
        cells, levels = [aliases.get(cell, "") for cell in cells], list(aliases.values())
    if len(levels) > _MOST_LEVELS:
        levels = [level for level in levels[: _MOST_LEVELS - 1] if cells.count(level) >= FEWEST]
        cells = [cell if cell in (*levels, "") else "其他" for cell in cells]
    return category(name, name, cells, sorted({*levels, "其他"}, key=_natural_order))


def _natural_order(level: str) -> tuple[bool, list[float], str]:
    """Stages and grades in their own order, and 其他 last."""
    ranks = ["无否轻中重一二三四五春夏秋冬".find(character) for character in level[:1]]
    return level == "其他", [*ranks, *map(float, re.findall(r"\d+", level))], level


def _duration(key: str, title: str, days: np.ndarray) -> Variable:
    usual = np.nanmedian(days) if np.isfinite(days).any() else 0
    unit = "年" if usual >= 730 else "月" if usual >= 60 else "天"
    months = np.where(days % 182.5 == 0, days * 12 / 365, days / 30)  # a year is 12 months, and not 12.2
    return Variable(key, f"{title}（{unit}）", {"年": months / 12, "月": months, "天": days}[unit])
