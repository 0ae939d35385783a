"""A patient's sex and age, from the cells of an export."""

import re
from typing import Literal

from tcmsd.text.folding import fold
from tcmsd.text.numbers import number

_SEXES: dict[str, Literal["female", "male"]] = {
    **dict.fromkeys(("男", "男性", "男孩", "男童", "男婴", "m", "male", "man", "♂"), "male"),
    **dict.fromkeys(("女", "女性", "女孩", "女童", "女婴", "f", "female", "woman", "♀"), "female"),
}
_SEX_CODES = {"1": "男", "2": "女"}  # GB/T 2261.1, which hospital systems use
_SPELLINGS = {1: ("", *"岁年y"), 12: "月m", 52: "周w", 365: "天日d", 8760: "时h", 525_600: "分"}
_UNITS_IN_A_YEAR = {unit: count for count, units in _SPELLINGS.items() for unit in units}
_NUMBER = r"\d+(?:\.\d+)?|[一二两三四五六七八九十]+|半"
_AGE_PART = re.compile(
    rf"({_NUMBER})[个多余+]*(半?)(?:周(?=岁)|小(?=时))?([岁年月周天日时分ymwdh]|$)[a-z钟龄]*(半?)[余多零又+]?"
)
_UNIT_FIRST = re.compile(r"([ymwdh])(\d+)")  # as on a front sheet: Y45, M2, D20
_MONTHS_AND_DAYS = re.compile(r"(?:(\d+)[ 又+])?(\d+)/3[01] ?个?月?")  # 2 15/30 is two and a half months
_OLDEST = 130


def sex_by_legend(cell: str, header: str) -> str:
    """The word for a code, where the header explains it: 性别(0=女,1=男)."""
    pairs = re.findall(r"(\d)\W*([男女])|([男女])性?\W*(\d)", fold(header))
    legend = {code or later_code: sex or first_sex for code, sex, first_sex, later_code in pairs}
    return legend.get(cell, cell)


def age_with_unit(cell: str, header: str, unit: str) -> str:
    """The age cell with a unit. A bare number takes that of 年龄单位, or of a header such as 年龄(月)."""
    unit = unit or "".join(re.findall("[月天日]", header)[:1])
    return cell + unit if re.fullmatch(_NUMBER, cell) and unit.isalpha() else cell


def read_sex(cell: str) -> Literal["female", "male"] | None:
    """The sex in a cell such as 男, F, 1, 02, 1.男 or 男(1), or None. A word wins over a code."""
    text = fold(cell).strip()
    words = re.findall(r"[^\W\d_]+|[♂♀]", text) or [_SEX_CODES.get(text.removesuffix(".0").lstrip("0"), "")]
    sexes = {_SEXES.get(word) for word in words}
    return sexes.pop() if len(sexes) == 1 else None


def read_age(cell: str) -> float | None:
    """Years, from 45, 45岁, Y45, 3月, 1岁半 or 2 15/30. None for anything else, such as a date of birth."""
    text = fold(cell).strip().removeprefix("约")
    if infant := _MONTHS_AND_DAYS.fullmatch(text):
        return (int(infant[1] or 0) + int(infant[2]) / 30) / 12
    text = "".join(text.split())
    if _UNIT_FIRST.match(text):
        text = _UNIT_FIRST.sub(r"\2\1", text)
    if not 0 < len(text) <= 20 or _AGE_PART.sub("", text):
        return None
    years = sum(
        ((number(count) or 0) + 0.5 * ("半" in (count, half, half_after))) / _UNITS_IN_A_YEAR[unit]
        for count, half, unit, half_after in _AGE_PART.findall(text)
    )
    return years if years <= _OLDEST else None
