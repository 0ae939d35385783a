"""Syndromes by findings. A partial match still shows, and a denied finding counts against."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.disease import Disease
from tcmsd.knowledge.syndrome import COMMONNESS, Syndrome
from tcmsd.text.doc import Doc

MAIN, LESSER = 1.0, 0.7
COMMON = 0.04  # for each grade of commonness, which only orders entries that match alike
GENERAL = 0.06  # and for a picture that holds in any disease


@dataclass(frozen=True)
class Match:
    has: list[str]  # asked for, and listed
    lacks: list[str]  # asked for, and not listed
    against: list[str]  # denied, and listed
    disease: str  # whose picture of the syndrome matched; empty for the general one


@dataclass(frozen=True)
class Picture:
    entry: Syndrome
    disease: str
    weights: dict[str, float]  # of each finding that it lists or implies
    favour: float


def matching(knowledge: Knowledge, doc: Doc) -> list[tuple[Syndrome, Match]]:
    """Each entry with its best picture, the best first."""
    stated = [doc.findings.get(name) for name in dict.fromkeys(one.name for one in doc.mentions)]
    wanted, denied = (
        [one.name for one in stated if one and one.state == state and not one.routine]
        for state in ("present", "denied")
    )
    all_pictures, rarity = pictures(knowledge)
    scored = []
    for picture in all_pictures:
        weights = picture.weights
        if has := [name for name in wanted if name in weights]:
            against = [name for name in denied if name in weights]
            score = sum(weights[name] * rarity[name] for name in has)
            score -= sum(weights[name] * rarity[name] for name in against)
            match = Match(has, [name for name in wanted if name not in weights], against, picture.disease)
            scored.append(
                (len(has) - len(against), score + abs(score) * picture.favour, picture.entry, match)
            )
    best: dict[str, tuple[Syndrome, Match]] = {}
    for _, _, entry, match in sorted(scored, key=lambda row: row[:2], reverse=True):
        best.setdefault(entry.name, (entry, match))
    # Each disease leaves out some of a syndrome's findings, which must not hide that the syndrome has them.
    return _with_general_denials(list(best.values()), denied, all_pictures)


def _with_general_denials(
    found: list[tuple[Syndrome, Match]], denied: list[str], all_pictures: list[Picture]
) -> list[tuple[Syndrome, Match]]:
    general = {picture.entry.name: picture.weights for picture in all_pictures if not picture.disease}
    for entry, match in found:
        listed = general.get(entry.name, {})
        match.against.extend(name for name in denied if name in listed and name not in match.against)
    return sorted(found, key=lambda pair: len(pair[1].against) - len(pair[1].has))


@lru_cache(maxsize=4)
def pictures(knowledge: Knowledge) -> tuple[list[Picture], dict[str, float]]:
    """Every picture of every entry, and how rare each finding is among them."""
    found = [_picture(knowledge, entry, entry, None) for entry in knowledge.general.values()]
    found += [
        _picture(knowledge, entry, presentation, disease)
        for disease in knowledge.diseases.values()
        for presentation in disease.presentations
        if (entry := knowledge.find(presentation.name))
    ]
    holders = Counter(name for picture in found for name in picture.weights)
    return found, {name: math.log(1 + len(found) / count) for name, count in holders.items()}


def _picture(knowledge: Knowledge, entry: Syndrome, shown: Syndrome, disease: Disease | None) -> Picture:
    lesser = [
        *shown.lesser,
        *shown.tongue,
        *shown.pulse,
        *shown.diseases,
        *(disease.lesser if disease else ()),
    ]
    weights = {
        meant: weight
        for weight, names in ((LESSER, lesser), (MAIN, [*shown.main, *(disease.key if disease else ())]))
        for name in names
        for meant in (name, *knowledge.lexicon.findings[name].implies)
    }
    favour = COMMON * COMMONNESS.index((disease or entry).commonness) + GENERAL * (disease is None)
    return Picture(entry, disease.name if disease else "", weights, favour)
