"""The findings that a text can state, and the cues that say how it states them. Spellings are folded."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from tcmsd.text.folding import fold
from tcmsd.text.sections import Headings

KINDS = ("symptom", "sign", "tongue", "pulse", "history", "disease")


@dataclass(frozen=True, slots=True)
class Finding:
    name: str
    kind: str
    spellings: tuple[str, ...] = ()
    question: str = ""
    implies: tuple[str, ...] = ()  # every broader finding, the nearest first: 痰黄 implies 咳痰 and 咳嗽
    excludes: tuple[str, ...] = ()  # every finding that cannot hold at the same time
    group: str = ""  # for the tongue and the pulse: tongue-colour, coating-texture, pulse-depth...
    sex: str = ""  # "female" or "male" where only they can have it
    min_age: float | None = None
    max_age: float | None = None
    normal: bool = False
    emergency: bool = False


@dataclass(frozen=True, slots=True)
class Subject:
    """What a word such as 黄 or 痛 is said of: the sputum, the pulse, a part of the body."""

    spellings: tuple[str, ...]
    states: Mapping[str, tuple[str, ...]]  # a word, and the findings that it states of this subject
    denies: Mapping[str, tuple[str, ...]]  # 可, said of 纳, denies 纳差
    after: tuple[str, ...]  # findings that make this the subject: 便血，色鲜红
    carries: bool  # it stays the subject past a comma
    backward: bool  # its words can stand before it: 白黏痰


@dataclass(frozen=True, slots=True)
class Measure:
    """A pattern whose first group is a number, and the ranges in which the number is a finding."""

    pattern: re.Pattern[str]
    characters: frozenset[str]  # the pattern is tried only on a clause that has one of these
    ranges: tuple[tuple[str, float, float], ...]


@dataclass(frozen=True, slots=True)
class Rule:
    """What a cue does, and to which findings. cues.yaml explains each key."""

    name: str
    makes: str
    looks: str
    reach: str
    goes_on: str
    changes: Mapping[str, str]  # a state within the clause, and what it becomes
    changes_if_denied: Mapping[str, str]
    bears_on: frozenset[str] | None  # None for every finding
    ends_at: frozenset[str]
    ends_later_at: frozenset[str]
    ends_unused_at: frozenset[str]
    preceded_by: re.Pattern[str] | None
    followed_by: re.Pattern[str] | None
    across: re.Pattern[str] | None


@dataclass(frozen=True)
class Cues:
    """The lexicon's cue words, rules, patterns and sets, which docs/findings.md describes."""

    roles: Mapping[str, str]  # a cue word and its role
    rules: Mapping[str, Rule]
    rules_of: Mapping[str, tuple[Rule, ...]]  # of each role; the first that fits a cue is applied
    patterns: Mapping[str, re.Pattern[str]]
    sets: Mapping[str, frozenset[str]]  # of findings
    subjects: Mapping[str, Subject]
    measures: tuple[Measure, ...]
    template: frozenset[str]  # whole clauses
    prolonged: Mapping[str, tuple[str, float]]  # 腹泻 is 久泻 after so many days


@dataclass(frozen=True, slots=True)
class Emergency:
    """An emergency rule. It needs a finding of `any`, `sudden` or `severe`, and one of each of `together`."""

    name: str
    any: frozenset[str] = frozenset()
    sudden: frozenset[str] = frozenset()
    severe: frozenset[str] = frozenset()
    together: tuple[frozenset[str], ...] = ()
    unless: frozenset[str] = frozenset()  # findings that explain the others
    ages: tuple[float, float] | None = None  # the age must be known, and in this range
    unless_ages: tuple[float, float] | None = None


@dataclass(frozen=True)
class Lexicon:
    findings: dict[str, Finding]
    cues: Cues
    headings: Headings
    emergencies: tuple[Emergency, ...]

    @cached_property
    def spellings(self) -> dict[str, tuple[str, ...]]:
        """Each spelling, and the findings that it states. A finding's own name states that finding first."""
        stated: dict[str, tuple[str, ...]] = {fold(name): (name,) for name in self.findings}
        for name, finding in self.findings.items():
            for spelling in finding.spellings:
                if name not in (names := stated.get(spelling, ())):
                    stated[spelling] = (*names, name)
        return stated

    @cached_property
    def watched(self) -> dict[str, tuple[str, ...]]:
        """For each finding, those of itself and its broader findings that a rule for emergencies names."""
        named = set().union(
            *(one.any.union(one.sudden, one.severe, one.unless, *one.together) for one in self.emergencies)
        )
        families = {name: (name, *finding.implies) for name, finding in self.findings.items()}
        watched = {name: tuple(one for one in family if one in named) for name, family in families.items()}
        return {name: names for name, names in watched.items() if names}

    @cached_property
    def triggered(self) -> dict[str, list[Emergency]]:
        """The rules that each finding can set off."""
        rules: dict[str, list[Emergency]] = {}
        for rule in self.emergencies:
            for name in rule.any | rule.sudden | rule.severe:
                rules.setdefault(name, []).append(rule)
        return rules

    @cached_property
    def looks(self) -> set[str]:
        """The findings of the tongue and the pulse, and those of a child's finger veins."""
        kinds = ("tongue", "pulse")
        return {name for name, one in self.findings.items() if one.kind in kinds or name.startswith("指纹")}

    def find(self, name: str) -> Finding | None:
        """The finding with this name or spelling."""
        if name in self.findings:
            return self.findings[name]
        names = self.spellings.get(fold(name).strip())
        return self.findings[names[0]] if names else None
