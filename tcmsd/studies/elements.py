"""The elements (证素) of a physician's label, and whether it is one of deficiency or of excess."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.syndrome import DEFICIENT as DEFICIENT  # for the chapter's template
from tcmsd.knowledge.syndrome import deficient_and_excess

_ORDER = f"心、肝、肺、脾、肾、{DEFICIENT}、风、动风、寒、气滞、痰、湿、热".split("、")  # as in 脾肾 and 湿热


class Elements(NamedTuple):
    location: tuple[str, ...]
    nature: tuple[str, ...]
    balance: str  # 虚证, 实证, 虚实夹杂证, or empty where no nature is known


def elements_of(label: str, knowledge: Knowledge) -> Elements:
    """The elements that a label spells. Its entry may list more, such as 心 for 气虚血瘀证."""
    name = knowledge.parse_name(label)
    spelled = knowledge.spelled_elements(name.syndrome)
    location, nature = [one for one in name.location if one in spelled], list(name.nature)
    for one in spelled:
        if one in name.syndrome and not any(one in known for known in (*location, *nature)):
            (location if one in knowledge.spelled_locations(name.syndrome) else nature).append(one)
    deficient, excess = deficient_and_excess(nature)
    balance = ("虚实夹杂证" if excess else "虚证") if deficient else "实证" if nature else ""
    return Elements(_in_order(location), _in_order(nature), balance)


def together(parts: Sequence[Elements]) -> Elements:
    """The elements of a main syndrome and its secondary ones."""
    location, nature = (_in_order(x for one in parts for x in one[side]) for side in (0, 1))
    balances = {one.balance for one in parts} - {""}
    return Elements(location, nature, "虚实夹杂证" if len(balances) > 1 else "".join(balances))


def _in_order(elements: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(elements), key=lambda one: ((*_ORDER, one).index(one), one)))
