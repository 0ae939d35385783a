"""What the knowledge base says of one syndrome."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tcmsd.text.folding import fold

COMMONNESS = ("rare", "uncommon", "common", "very-common")
SEXES = ("female", "male")
DEFICIENT = "气虚、血虚、阴虚、阳虚、精亏、津亏、气陷、不固、气脱、血脱、亡阴、亡阳、阳浮"
# Beside a deficiency these are its effect, as the heat of 阴虚内热证 is, and no excess.
_EFFECTS = {"阴虚": {"热", "血热"}, "阳虚": {"寒", "血寒"}, "血虚": {"风"}}
_EFFECTS_OF_ANY = {"燥", "动风", "动血", "气逆"}


@dataclass(frozen=True)
class Syndrome:
    """A syndrome's entry. Findings and diseases are given by their names in the lexicon."""

    name: str
    aliases: tuple[str, ...] = ()  # true synonyms, which `normalize` merges
    code: str = ""  # GB/T 15657-2021; empty where the standard has no such term
    broader: str = ""
    location: tuple[str, ...] = ()
    nature: tuple[str, ...] = ()
    main: tuple[str, ...] = ()
    lesser: tuple[str, ...] = ()
    tongue: tuple[str, ...] = ()
    pulse: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    diseases: tuple[str, ...] = ()
    commonness: str = COMMONNESS[0]
    sex: str = ""  # "female" or "male" where only they can have it
    same_as: str = ""  # another entry that means the same, kept apart because TCM-SD has both as labels
    mechanism: str = ""  # a line of 病机


def by_label(syndromes: Iterable[Syndrome]) -> dict[str, Syndrome]:
    """Entries by the `label_key` of each name, alias and code."""
    # Entries that mean the same share a code, which goes to the usual spelling: that one comes last.
    ordered = sorted(syndromes, key=lambda syndrome: not syndrome.same_as)
    return {label_key(label): one for one in ordered for label in (one.name, *one.aliases, one.code) if label}


def deficient_and_excess(nature: Sequence[str]) -> tuple[list[str], list[str]]:
    """A syndrome's natures divided into deficiency (虚) and excess (实), less a deficiency's effects."""
    deficient = [one for one in nature if one in DEFICIENT.split("、")]
    effects = _EFFECTS_OF_ANY.union(*(_EFFECTS.get(one, ()) for one in deficient)) if deficient else ()
    return deficient, [one for one in nature if one not in deficient and one not in effects]


def label_key(label: str) -> str:
    """A name without differences of spelling: 氣滯血瘀型 and 气滞血瘀证 both give 气滞血瘀."""
    return re.sub("(证候|证型|[证症型])$", "", "".join(fold(label).split()))
