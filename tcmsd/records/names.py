"""What hospitals and data sets call their columns, in each kind of table that tcmsd reads."""

import math
import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from tcmsd.files import table_beside
from tcmsd.tables.cells import field_text
from tcmsd.text.folding import fold

NORMALIZED_LABEL = "norm_syndrome"
NORMALIZED_FROM = "norm_source"  # a copy of the label that it was made from, which shows a later correction
NORMALIZED_COPY = "norm_recorded"  # a copy of the label that `normalize` gave, which shows a later correction
VERDICT = "doctor_verdict"  # empty in a predicted workbook; where it is filled, it is the label


# For each kind of table, what a column may hold (its role) and its names. Earlier names are preferred.
_NAMES: dict[str, dict[str, str]] = table_beside(__file__)
# Joined to these fields, after the field's own columns.
PARTS = {"history": ("current", "signs"), "exam": ("tongue", "coating", "pulse")}
_OBSERVED = ("sex", "age", "complaint", "history", "current", "exam", *PARTS["exam"])
# 主证 can also mean the main symptoms, so these roles count only where the field has no other column.
STAND_INS = {"disease": "main_disease", "syndrome": "main_syndrome", "age": "infant_age"}

_NOTE = re.compile(r"[(\[](\d+|岁|周岁|年|years?|必填|选填|文本|\d\W{0,3}[男女].*|[男女]\W{0,3}\d.*)[)\]]$")
_PADDING = re.compile(r"[\s_\-:*.\"'“”【】\[\]()]")
_LEAKING = re.compile(
    "[辨辩]证|[辨辩]病|诊断依据|证候分析|治则|治法|处方|方药|方剂|prescription|treatmentprinciple"
)
_AT_FIRST = "入院|治疗前|[初首就]诊|基线|入组|术前|目前|当前|本次|患者|病人|中医"
_LATER = r"出院|治疗后|治后|[复二三]诊|随访|术后|末次|第?\d+[周天月]后?"
_TIME = re.compile(
    rf"^(?:(?:{_AT_FIRST}|(?P<before>{_LATER}))时?[_ -]?)+|[_ (-]?(?:{_AT_FIRST}|(?P<after>{_LATER}))时?\)?$"
)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """A key for a column's name that ignores case, padding, width and script."""
    folded = name.lower() if name.isascii() else fold(name)
    return _PADDING.sub("", _NOTE.sub("", folded.strip(" :*\n")))


def names_of(role: str, kind: str) -> list[str]:
    return _NAMES[kind][role].split()


@cache
def _roles(kind: str) -> dict[str, tuple[str, int]]:
    return {
        _PADDING.sub("", name.lower()): (role, rank)
        for role in _NAMES[kind]
        for rank, name in enumerate(names_of(role, kind))
    }


def without_time(folded: str) -> tuple[str, bool]:
    """A name without such words as 入院 or 治疗后, and whether they put it after the diagnosis."""
    return _TIME.sub("", folded), any(one["before"] or one["after"] for one in _TIME.finditer(folded))


@lru_cache(maxsize=4096)
def role_of(name: str, kind: str = "record", at_any_time: bool = False) -> str | None:
    """What a column of this name holds. In a record, that is a field or a part of one.

    入院舌象 is the tongue. 出院舌象 is not what the diagnosis was made from, so it counts only `at_any_time`.
    """
    if (found := _roles(kind).get(name_key(name))) or kind != "record":
        return found[0] if found else None
    timeless, is_later = without_time(name_key(name))
    role = _roles(kind).get(timeless, (None, 0))[0]
    return role if role in _OBSERVED and (at_any_time or not is_later) else None


def columns_by_role(names: Iterable[str], kind: str = "record") -> dict[str, list[str]]:
    """The columns that have each role, the preferred first."""
    found: dict[str, list[str]] = {}
    for name in sorted(names, key=lambda name: _roles(kind).get(name_key(name), (None, math.inf))[1]):
        if role := role_of(name, kind):
            found.setdefault(role, []).append(name)
    return found


def sheet_role(name: str) -> str | None:
    """What a column of a front sheet holds. Those of secondary diagnoses are often numbered."""
    return role_of(re.sub(r"\d", "", name), "front sheet")


def agrees(cell: str) -> bool:
    """Whether a doctor's cell only confirms what was suggested beside it."""
    return fold(cell).strip(" 。.") in ("对", "是", "同意", "正确", "确认", "√", "✓", "✔", "y", "yes", "ok")


def verdict_of(row: Mapping[str, Any]) -> str:
    """The syndrome that a doctor gave a predicted row. 对 means the first prediction, and 错 none."""
    cell = field_text(row.get(VERDICT))
    if cell and agrees(cell):
        return field_text(row.get("syndrome_1"))
    return (
        "" if cell.strip(" 。.") in ("错", "不对", "否", "不同意", "错误", "×", "✗", "x", "X", "no") else cell
    )


def gives_label_away(name: str) -> bool:
    """Whether the column is written after the diagnosis."""
    return name == VERDICT or bool(_LEAKING.search(name_key(name)))
