"""What a study describes and compares by: sex, age, duration and the user's own columns."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tcmsd.errors import TcmsdError
from tcmsd.records.names import role_of
from tcmsd.studies.readings import Reading
from tcmsd.studies.sample import Visit, cells_of, level_key
from tcmsd.tables.cells import cell_number
from tcmsd.text.times import days_in

FEWEST = 5  # records in a group that is compared
_MOST_LEVELS, _MOST_CODES = 10, 6
_DAYS = {"年": 365, "月": 30, "周": 7, "天": 1, "日": 1}
_QUANTITY = re.compile(
    r"(?P<limit>[<>≤≥]=?)?(?P<number>-?\d+(?:[.,]\d+)?(?:e-?\d+)?)[余多个]*"
    r"(?P<unit>[年月周天日岁次分%]|[a-zμ/×*][a-zμ/×*^.\d]+|[dgmsu])?[余多]?(?:\(?[↑↓高低hl]+\)?)?",
    re.IGNORECASE,
)
_THOUSANDS = re.compile(r"(?<!^0),(?=\d{3}(?!\d))")
_MISSING = re.compile(
    "不详|不明|不清楚?|未知|缺失|拒查|待[查定]|未(?:[查测做检填]|检[查测]|记录|分[期级])|[-—/?？]+"
)
_LENGTH = re.compile(r"(?:[\d.一二两三四五六七八九十半零余多个]+(?:[年月周天]|小时))+[半余多]?")


@dataclass(frozen=True)
class Variable:
    key: str
    title: str
    values: np.ndarray  # NaN where it is missing; for a category, the place of its level
    levels: tuple[str, ...] = ()  # none for a measurement
    at_limit: int = 0  # how many values were written as a limit, such as >14, and count as it

    @property
    def known(self) -> np.ndarray:
        return ~np.isnan(self.values)

    @property
    def name(self) -> str:
        return re.split("[（(]", self.title)[0] or self.title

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
    if len(ages) >= 4 * FEWEST:  # a band that is too small to compare joins its neighbour
        sides = {age: min(np.sum(ages < age), np.sum(ages >= age)) for age in starts}
        joined = [age for age in starts if not 0 < sides[age] < FEWEST]
        starts = joined if joined[1:] else starts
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
    """A column as a variable: a measurement if it is mostly varied numbers, and else a category."""
    cells = ["" if _MISSING.fullmatch(cell) else cell for cell in cells_of(visits, name)]
    if measured := _measurement(name, cells, is_duration):
        return measured
    spellings: dict[str, str] = {}
    for cell, _ in Counter(cells).most_common():
        spellings.setdefault(level_key(cell), cell)
    cells = [spellings[level_key(cell)] for cell in cells]
    counts = Counter(filter(None, cells))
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


def _measurement(name: str, cells: list[str], is_duration: bool) -> Variable | None:
    plain = (_THOUSANDS.sub("", unicodedata.normalize("NFKC", cell).replace(" ", "")) for cell in cells)
    quantities = [_QUANTITY.fullmatch(cell) or _in_days(cell) for cell in plain]
    numbers = np.array([one and cell_number(one["number"]) for one in quantities], float)
    exact = [one["number"] for one in quantities if one and not one["limit"]]
    units = {one["unit"].lower(): one["unit"] for one in quantities if one and one["unit"]}
    known, filled = numbers[~np.isnan(numbers)], sum(cell not in ("", "无") for cell in cells)
    if 2 * len(exact) <= filled or len(set(exact)) <= (0 if is_duration else _MOST_CODES):
        return None
    are_serials = np.all(known % 1 == 0) and (len(set(known)) == len(known) or known.min() >= 10**7)
    if are_serials and not (units or is_duration):
        return None
    unread = [cell for cell, one in zip(cells, quantities, strict=True) if cell not in ("", "无") and not one]
    bare = [one[0] for one in quantities if one and not one["unit"] and one[0] != "0"]
    if bare and any(unit in _DAYS and unit not in name for unit in units):
        units[""] = bare[0]  # beside 半年, a 3 may be of any unit
    if len(unread) > 0.1 * filled or (len(units) > 1 and not units.keys() <= _DAYS.keys()):
        raise TcmsdError(
            "{name} mixes numbers with words or several units ({cells}); write it as numbers of one unit.",
            name=name,
            cells=", ".join(list(units.values() if len(units) > 1 else dict.fromkeys(unread))[:3]),
        )
    if len(units) > 1:
        return _duration(name, name, numbers * [_DAYS.get(q["unit"], np.nan) if q else 1 for q in quantities])
    title = name + "".join(f"（{unit}）" for key, unit in units.items() if key not in name.lower())
    return Variable(name, title, numbers, at_limit=len(known) - len(exact))


def _in_days(cell: str) -> re.Match[str] | None:
    """A time in words or in two units (半年, 1年3个月), read as a quantity of days."""
    return _QUANTITY.fullmatch(f"{days_in(cell, 365 / 12):f}天") if _LENGTH.fullmatch(cell) else None


def _natural_order(level: str) -> tuple[bool, list[float], str]:
    """A sort key that puts stages and grades in their own order, and 其他 last."""
    key = level_key(level)
    ranks = ["无否轻中重一二三四五春夏秋冬".find(character) for character in key[:1]]
    return level == "其他", [*ranks, *map(float, re.findall(r"\d+", key))], key


def _duration(key: str, title: str, days: np.ndarray) -> Variable:
    usual = np.nanmedian(days) if np.isfinite(days).any() else 0
    unit = "年" if usual >= 730 else "月" if usual >= 60 else "天"
    months = np.where(days % 182.5 == 0, days * 12 / 365, days / 30)  # a year is 12 months, and not 12.2
    return Variable(key, f"{title}（{unit}）", {"年": months / 12, "月": months, "天": days}[unit])
