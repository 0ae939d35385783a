"""One row of a file as a case: with its symptoms in two groups, or with a column for each."""

import reprlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from tcmsd.datasets.splitting import PART_NAMED
from tcmsd.errors import TcmsdError
from tcmsd.inquiry.cases.case import Case
from tcmsd.inquiry.dialogues import Answer
from tcmsd.privacy.columns import identifies_person
from tcmsd.records.names import columns_by_role, name_key, role_of
from tcmsd.tables.cells import cell_number
from tcmsd.text.folding import fold

_WORDS = {
    Answer.YES: "1 true t yes y present positive + 是 有 阳性 √ ✓",
    Answer.NO: "0 false f no n absent denied negative 否 无 没有 阴性 × ✗",
    Answer.UNKNOWN: "2 unk unknown uncertain unsure not_sure don't_know ? 不知道 不确定 不详",
    Answer.UNLISTED: "unlisted null none nan na n/a #n/a - — / 未提及",
}
_ANSWERS = {word: answer for answer, words in _WORDS.items() for word in words.split()} | {
    "": Answer.UNLISTED
}
_NUMBERS: dict[float | None, Answer] = {1: Answer.YES, 0: Answer.NO, -1: Answer.NO, 2: Answer.UNKNOWN}


class BadCase(TcmsdError):
    """What is wrong with a row, worded to follow "line 3,"."""


@lru_cache(maxsize=64)
def layout(names: tuple[Any, ...], diagnosis: str = "") -> tuple[dict[str, str], list[str]]:
    """The column of each role, and the columns left over, which are symptoms in a table."""
    texts = [name for name in names if isinstance(name, str)]
    roles = {role: columns[0] for role, columns in columns_by_role(texts, "case").items()}
    for name in texts:
        if role_of(name) in ("id", "patient", "syndrome"):
            roles.setdefault("diagnosis" if role_of(name) == "syndrome" else str(role_of(name)), name)
    if diagnosis:
        roles.pop("diagnosis", None)
        if chosen := [name for name in texts if name_key(name) == name_key(diagnosis)]:
            roles["diagnosis"] = chosen[0]
    taken = {name for name in texts if role_of(name, "case") or role_of(name) or identifies_person(name)}
    return roles, [name for name in texts if name not in taken and name not in roles.values()]


def read_case(row: Any, number: int, diagnosis_column: str = "") -> tuple[str, Case]:
    """The part that the row names, if any, and its case."""
    if not isinstance(row, dict):
        raise BadCase("is not an object with a diagnosis and symptoms")
    goal = row.get("goal")
    row = row | goal if isinstance(goal, dict) else row
    roles, symptom_columns = layout(tuple(row), diagnosis_column)
    cells = {role: row[name] for role, name in roles.items()}
    if not (diagnosis := _text(cells.get("diagnosis"))):
        raise BadCase("has no diagnosis")
    explicit = _group(cells.get("explicit"))
    if "implicit" in cells or isinstance(cells.get("explicit"), dict):
        implicit = _group(cells.get("implicit"))
    else:
        implicit = _group({name: row[name] for name in symptom_columns})
        explicit = _columns_named(explicit, symptom_columns, implicit)
    named = _text(cells.get("part")).lower()
    part = PART_NAMED.get(named, "")
    if named and not part:
        raise BadCase("is in the part {value}, which is not train, dev or test", value=reprlib.repr(named))
    return part, Case(
        explicit, implicit, diagnosis, _text(cells.get("id")) or str(number), _text(cells.get("patient"))
    )


def _columns_named(
    explicit: Mapping[str, Answer], columns: list[str], answers: Mapping[str, Answer]
) -> dict[str, Answer]:
    spelled = {fold(name).strip(): name.strip() for name in columns} if explicit else {}
    if strays := [name for name in explicit if fold(name) not in spelled]:
        raise BadCase(
            "calls {value} explicit, which is not one of the columns", value=reprlib.repr(strays[0])
        )
    return {spelled[fold(name)]: answers.get(spelled[fold(name)], Answer.YES) for name in explicit}


def _text(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, str):
        return value.encode(errors="replace").decode().rstrip("\0").strip()  # a pickle may halve a character
    if value is None or (isinstance(value, float) and value != value):
        return ""
    if not isinstance(value, int | float) or abs(value) > 1e30:
        raise BadCase("has a {name} where a name or an answer belongs", name=type(value).__name__)
    return str(value)


def _group(said: Any) -> dict[str, Answer]:
    """Parse symptoms with their answers, or the names of present ones, as a list or with commas."""
    if not isinstance(said, dict | list | tuple):
        said = _text(said).translate(str.maketrans("，、；;|\n", ",,,,,,")).split(",")
    answers: dict[str, Answer] = {}
    for key, value in said.items() if isinstance(said, dict) else ((name, True) for name in said):
        name, word = _text(key), _text(value)
        answer = _ANSWERS.get(word) or _ANSWERS.get(fold(word).replace(" ", "_"))
        if (answer := answer or _NUMBERS.get(cell_number(word))) is None:
            raise BadCase(
                "has {value} for {name}, which is not yes, no, unknown or empty (--drop "
                "leaves out a column that is no symptom)",
                value=reprlib.repr(word),
                name=reprlib.repr(name),
            )
        if name and answer != Answer.UNLISTED:
            answers[name] = answer
    return answers
