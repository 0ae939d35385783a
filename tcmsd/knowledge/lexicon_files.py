"""Load and check the findings and cues files. docs/findings.md describes their format."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import chain, product
from math import prod

from tcmsd.knowledge.context_rules import PLAIN_ROLES, load_rules
from tcmsd.knowledge.entries import Entry
from tcmsd.knowledge.folder import Tables
from tcmsd.knowledge.rule_files import check_finding, finding_names, load_emergencies, load_headings
from tcmsd.knowledge.syndrome import SEXES
from tcmsd.text.folding import fold
from tcmsd.text.lexicon import KINDS, Cues, Finding, Lexicon, Measure, Subject
from tcmsd.text.numbers import NUMBER

MAX_SPELLINGS = 5_000  # of one pattern
_FINDING_KEYS = ("kind", "say", "ask", "implies", "excludes", "group", "sex", "ages", "normal", "emergency")
_SUBJECT_KEYS = ("say", "like", "after", "carries", "backward", "states", "denies")
_CHOICE = re.compile(r"\(([^()]*)\)|<([^<>]*)>|([^()<>|]+)|(.)")


def load_lexicon(parts: Tables) -> Lexicon:
    speller = Speller(parts["lists"])
    findings = _findings(parts, speller)
    roles = _roles(parts["cues"], speller, parts["rules"])
    subjects: dict[str, Subject] = {}
    for name, entry in parts["subjects"].items():
        subjects[name] = _subject(entry, subjects, findings, speller)
    patterns = {name: _pattern(entry) for name, entry in parts["patterns"].items()}
    sets = {name: frozenset(finding_names(entry, findings)) for name, entry in parts["sets"].items()}
    rules, rules_of = load_rules(
        parts["rules"], findings, sets, lambda entry: patterns.get(entry.text()) or _pattern(entry)
    )
    cues = Cues(
        roles=roles,
        rules=rules,
        rules_of=rules_of,
        patterns=patterns,
        sets=sets,
        subjects=subjects,
        measures=tuple(_measure(entry, findings) for entry in parts["measures"].values()),
        template=frozenset(word for entry in parts["template"].values() for word in speller.spell(entry)),
        prolonged=dict(_prolonged(entry, findings) for entry in parts["prolonged"].values()),
    )
    headings = load_headings(parts["sections"], speller.spell)
    return Lexicon(findings, cues, headings, load_emergencies(parts["emergencies"], findings))


class Speller:
    """Writes out patterns: 口(干|燥) is 口干 and 口燥, and <痛> is each word of the list named 痛."""

    def __init__(self, lists: Mapping[str, Entry]) -> None:
        self._unspelled = {fold(name): entry for name, entry in lists.items()}
        self._lists: dict[str, tuple[str, ...]] = {}

    def spell(self, entry: Entry, earlier: tuple[str, ...] = ()) -> tuple[str, ...]:
        """Expand an entry's patterns into words. One prefixed with - removes its words from those before."""
        words = dict.fromkeys(earlier)
        for pattern in fold(entry.text()).replace(",", " ").replace("、", " ").split():
            if pattern[0] == "-":
                for word in self._written_out(entry, pattern[1:]):
                    words.pop(word, None)
            else:
                words |= dict.fromkeys(self._written_out(entry, pattern))
        return tuple(filter(None, words))

    def _written_out(self, entry: Entry, pattern: str) -> list[str]:
        words = [pattern]
        if not pattern.isalnum():
            choices = [self._choices(entry, pattern, *piece) for piece in _CHOICE.findall(pattern)]
            if prod(map(len, choices)) > MAX_SPELLINGS:
                raise entry.mistake("a pattern has over {most:,} spellings; divide it", most=MAX_SPELLINGS)
            words = list(map("".join, product(*choices)))
        # Traditional script writes 着 as 著, which folding cannot undo: 睡不著, but 显著.
        return words + [word.replace("着", "著") for word in words if "着" in word and len(word) > 1]

    def _choices(
        self, entry: Entry, pattern: str, group: str, name: str, plain: str, stray: str
    ) -> list[str]:
        if stray or {"<", ">"} & set(group):
            raise entry.mistake("{text} has a stray or nested bracket; write it like 口(干|燥)", text=pattern)
        if name in self._unspelled:
            self._lists[name] = self.spell(self._unspelled.pop(name))
        if name and name not in self._lists:
            raise entry.mistake("there is no list <{name}>; add it under `lists`", name=name)
        return list(self._lists[name]) if name else (group or plain).split("|")


def _findings(parts: Tables, speller: Speller) -> dict[str, Finding]:
    entries = parts["findings"]
    unordered = (_finding(entry, entries, speller) for entry in entries.values())
    findings = {one.name: one for one in sorted(unordered, key=lambda one: KINDS.index(one.kind))}
    for entry in parts["wordings"].values():
        finding = findings[check_finding(entry, entry.name, findings)]
        findings[entry.name] = replace(finding, spellings=speller.spell(entry, finding.spellings))
    broader = {name: _broader(name, findings) for name in findings}
    family = {name: [name] for name in findings}
    for name in findings:
        if name in broader[name]:
            raise entries[name].mistake("{name} implies itself; remove one `implies`", name=name)
        for other in broader[name]:
            family[other].append(name)
    excludes: dict[str, dict[str, None]] = {name: {} for name in findings}
    for name, finding in findings.items():
        for excluded in finding.excludes:
            for one, other in product(family[name], family[excluded]):
                if one == other:
                    raise entries[name].mistake(
                        "{name} excludes {other}, yet {one} means both; remove a link",
                        name=name,
                        other=excluded,
                        one=one,
                    )
                excludes[one][other] = excludes[other][one] = None
    return {
        name: replace(finding, implies=broader[name], excludes=tuple(excludes[name]))
        for name, finding in findings.items()
    }


def _broader(name: str, findings: Mapping[str, Finding]) -> tuple[str, ...]:
    found = list(dict.fromkeys(findings[name].implies))
    for other in found:
        found += [further for further in findings[other].implies if further not in found]
    return tuple(found)


def _finding(entry: Entry, known: Collection[str], speller: Speller) -> Finding:
    kind = entry.entries(required=["kind"])["kind"].choice(KINDS)
    keys = entry.entries(_FINDING_KEYS, required=() if kind == "disease" else ("ask",))
    min_age, max_age = keys["ages"].range() if "ages" in keys else (None, None)
    return Finding(
        name=entry.name,
        kind=kind,
        spellings=speller.spell(keys["say"]),
        question=keys["ask"].text(),
        implies=finding_names(keys["implies"], known),
        excludes=finding_names(keys["excludes"], known),
        group=keys["group"].text(),
        sex=keys["sex"].choice(SEXES),
        min_age=min_age,
        max_age=max_age,
        normal=_flag(keys["normal"]),
        emergency=_flag(keys["emergency"]),
    )


def _subject(
    entry: Entry, earlier: Mapping[str, Subject], known: Collection[str], speller: Speller
) -> Subject:
    keys = entry.entries(_SUBJECT_KEYS)
    tables: dict[str, dict[str, tuple[str, ...]]] = {"states": {}, "denies": {}}
    if "like" in keys:
        like = keys["like"]
        model = earlier[
            like.check_known("there is no subject {word} before this; move it up", like.text(), earlier)
        ]
        tables = {"states": dict(model.states), "denies": dict(model.denies)}
    for key, table in tables.items():
        for name, words in keys[key].entries().items():
            check_finding(words, name, known)
            for word in speller.spell(words):
                if name not in (names := table.get(word, ())):
                    table[word] = (*names, name)
    return Subject(
        spellings=speller.spell(keys["say"]),
        states=tables["states"],
        denies=tables["denies"],
        after=finding_names(keys["after"], known),
        carries=_flag(keys["carries"]),
        backward=_flag(keys["backward"]),
    )


def _roles(entries: Mapping[str, Entry], speller: Speller, rules: Mapping[str, Entry]) -> dict[str, str]:
    ruled = (rule.entries()["cues"].words() or (name,) for name, rule in rules.items())
    known = sorted({*PLAIN_ROLES, *chain(*ruled)})
    roles: dict[str, str] = {}
    for role, entry in entries.items():
        entry.check_known("{word!r} is not a kind of cue; {hint}", role, known)
        for word in speller.spell(entry):
            if (first := roles.setdefault(word, role)) != role:
                raise entry.mistake("{word} is also under {first}; keep one of them", word=word, first=first)
    return roles


def _measure(entry: Entry, known: Collection[str]) -> Measure:
    keys = entry.entries(required=("pattern", "needs"))
    characters = frozenset(fold(keys.pop("needs").text()))
    pattern = _pattern(keys.pop("pattern"))
    _check_number(entry, pattern)
    return Measure(
        pattern,
        characters,
        tuple((check_finding(key, name, known), *key.range()) for name, key in keys.items()),
    )


def _prolonged(entry: Entry, known: Collection[str]) -> tuple[str, tuple[str, float]]:
    keys = entry.entries(("is", "days"), required=("is", "days"))
    if not keys["days"].text().isdecimal():
        raise entry.mistake("the days of {name} are no number; write them in digits", name=entry.name)
    longer = check_finding(entry, keys["is"].text(), known)
    return check_finding(entry, entry.name, known), (longer, float(keys["days"].text()))


def _pattern(entry: Entry) -> re.Pattern[str]:
    try:
        pattern = re.compile(entry.text().replace("<数>", NUMBER))
    except re.error as error:
        raise entry.mistake(
            "{key} is no regular expression; correct it near character {place}",
            key=entry.name,
            place=(error.pos or 0) + 1,
        ) from None
    if entry.name.endswith("age"):
        _check_number(entry, pattern)
    return pattern


def _check_number(entry: Entry, pattern: re.Pattern[str]) -> None:
    if not pattern.groups:
        raise entry.mistake("the pattern of {name} has no number; put (<数>) in its place", name=entry.name)


def _flag(entry: Entry) -> bool:
    return entry.choice(("yes", "no")) == "yes"
