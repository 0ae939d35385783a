"""Load and check the findings and cues files. docs/findings.md describes their format."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import chain, product
from math import prod

from tcmsd.errors import TcmsdError
from tcmsd.knowledge.context_rules import PLAIN_ROLES, load_rules
from tcmsd.knowledge.entries import Entry, parse
from tcmsd.knowledge.rule_files import load_emergencies, load_headings
from tcmsd.knowledge.upgrading import add_missing, upgraded
from tcmsd.language import english_or, tr
from tcmsd.text.folding import fold
from tcmsd.text.lexicon import KINDS, Cues, Finding, Lexicon, Measure, Subject
from tcmsd.text.numbers import NUMBER

MAX_SPELLINGS = 5_000  # of one pattern
READING_FILES = ("cues", "findings", "sections", "emergencies")  # how their names begin
_PARTS = (
    *(*KINDS, "wordings", "lists", "subjects", "cues", "patterns", "sets", "measures", "template"),
    *("rules", "prolonged", "sections", "emergencies"),
    *("classes", "combinations"),  # in stored folders; no longer used
)
_FINDING_KEYS = ("say", "ask", "implies", "excludes", "group", "sex", "ages", "normal", "emergency")
_SUBJECT_KEYS = ("say", "like", "after", "carries", "backward", "states", "denies")
_PATTERNS = (
    *("age", "age_in_months", "age_in_days", "female", "male", "speaks_for", "witness", "companion"),
    *("bridge", "provoked", "worsened", "amount", "list_end", "mild", "moderate", "severe"),
)
_SETS = ("lasting", "local", "in_reports", "default_tongue", "sequelae", "episodes", "provoking")
# The first release had these. A folder that was edited to change them is still obeyed.
_OPTIONAL = ("distant", "recent", "longstanding", "emergency_if_sudden")
_CHOICE = re.compile(r"\(([^()]*)\)|<([^<>]*)>|([^()<>|]+)|(.)")


def load_lexicon(files: Mapping[str, str]) -> Lexicon:
    """The lexicon in the READING_FILES, among files given by name and content."""
    parts = _gather(files)
    speller = Speller(parts["lists"])
    findings = _findings(parts, speller)
    if not findings:
        raise TcmsdError("The knowledge folder has no findings; copy the findings*.yaml files into it.")
    if not parts["patterns"]:
        raise TcmsdError("cues.yaml has no `patterns`; copy them from the built-in file.")
    add_missing(parts, findings)
    roles = _roles(parts["cues"], speller, parts["rules"])
    if not parts["sections"]:
        roles = upgraded(parts, roles, findings, speller.spell)
    subjects: dict[str, Subject] = {}
    for name, entry in parts["subjects"].items():
        subjects[name] = _subject(entry, subjects, findings, speller)
    for part, allowed in (("patterns", _PATTERNS), ("sets", _SETS)):
        for entry in parts[part].values():
            if entry.name not in allowed + _OPTIONAL:
                raise entry.mistake(
                    tr(
                        "{name!r} is not a key here; use {allowed}",
                        name=entry.name,
                        allowed=", ".join(allowed),
                    )
                )
        if missing := [name for name in allowed if name not in parts[part]]:
            raise TcmsdError(
                "cues.yaml has no `{missing}` under `{part}`; copy it from the built-in file.",
                missing=missing[0],
                part=part,
            )
    patterns = {name: _pattern(entry) for name, entry in parts["patterns"].items()}
    sets = {name: frozenset(_names(entry, findings)) for name, entry in parts["sets"].items()}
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
    return Lexicon(findings, cues, headings, load_emergencies(parts["emergencies"], findings, cues))


def _gather(files: Mapping[str, str]) -> dict[str, dict[str, Entry]]:
    """Each part's entries, from whichever files hold them."""
    parts: dict[str, dict[str, Entry]] = {part: {} for part in _PARTS}
    seen: dict[tuple[str, str], Entry] = {}
    # Lists and subjects can only use earlier ones, so the file of the common ones is read first.
    names = sorted(name for name in files if name.startswith(READING_FILES))
    for file in sorted(names, key=lambda name: name != "findings/subjects.yaml"):
        for part, section in parse(files[file], file).entries(_PARTS).items():
            for name, entry in section.entries().items():
                if part in ("wordings", "sections"):  # several files may add to one finding or category
                    name = f"{file} {name}"
                first = seen.setdefault(("finding" if part in KINDS else part, name), entry)
                if first is not entry:
                    raise entry.mistake(
                        tr(
                            "{name} is also in {file}, line {line}; keep one of them",
                            name=name,
                            file=first.file,
                            line=first.line,
                        )
                    )
                parts[part][name] = entry
    return parts


class Speller:
    """Writes out patterns: 口(干|燥) is 口干 and 口燥, and <痛> is each word of the list named 痛."""

    def __init__(self, lists: Mapping[str, Entry]) -> None:
        self._lists: dict[str, tuple[str, ...]] = {}
        for name, entry in lists.items():
            self._lists[fold(name)] = self.spell(entry)

    def spell(self, entry: Entry | None) -> tuple[str, ...]:
        if entry is None:
            return ()
        words: list[str] = []
        for pattern in fold(entry.text()).replace(",", " ").replace("、", " ").split():
            if pattern.isalnum():
                words.append(pattern)
                continue
            choices = [self._choices(entry, pattern, *piece) for piece in _CHOICE.findall(pattern)]
            if prod(map(len, choices)) > MAX_SPELLINGS:
                raise entry.mistake(
                    tr(
                        "{pattern} has over {max_spellings:,} spellings; give it fewer choices",
                        pattern=pattern,
                        max_spellings=MAX_SPELLINGS,
                    )
                )
            words += map("".join, product(*choices))
        # Traditional script writes 着 as 著, which folding cannot undo: 睡不著, but 显著.
        words += [word.replace("着", "著") for word in words if "着" in word and len(word) > 1]
        return tuple(dict.fromkeys(filter(None, words)))

    def _choices(
        self, entry: Entry, pattern: str, group: str, name: str, plain: str, stray: str
    ) -> list[str]:
        if stray or {"<", ">"} & set(group):
            raise entry.mistake(
                tr("{pattern} has a stray or nested bracket; write choices as 口(干|燥)", pattern=pattern)
            )
        if name and name not in self._lists:
            raise entry.mistake(tr("there is no list <{name}> before this; add it under `lists`", name=name))
        return list(self._lists[name]) if name else (group or plain).split("|")


def _findings(parts: Mapping[str, Mapping[str, Entry]], speller: Speller) -> dict[str, Finding]:
    entries = {name: (kind, entry) for kind in KINDS for name, entry in parts[kind].items()}
    findings = {name: _finding(entry, kind, entries, speller) for name, (kind, entry) in entries.items()}
    for entry in parts["wordings"].values():
        finding = findings[_check(entry, entry.name, findings)]
        findings[entry.name] = replace(finding, spellings=finding.spellings + speller.spell(entry))
    broader = {name: _broader(name, findings) for name in findings}
    family = {name: [name] for name in findings}
    for name in findings:
        if name in broader[name]:
            raise entries[name][1].mistake(
                tr("{name} implies itself; remove one `implies` of the circle", name=name)
            )
        for other in broader[name]:
            family[other].append(name)
    excludes: dict[str, dict[str, None]] = {name: {} for name in findings}
    for name, finding in findings.items():
        for excluded in finding.excludes:
            for one, other in product(family[name], family[excluded]):
                if one == other:
                    raise entries[name][1].mistake(
                        tr(
                            "{name} excludes {excluded}, yet {one} means both; remove one of these links",
                            name=name,
                            excluded=excluded,
                            one=one,
                        )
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


def _finding(entry: Entry, kind: str, known: Collection[str], speller: Speller) -> Finding:
    keys = entry.entries(_FINDING_KEYS, required=() if kind == "disease" else ("ask",))
    min_age, max_age = keys["ages"].range() if "ages" in keys else (None, None)
    return Finding(
        name=entry.name,
        kind=kind,
        spellings=speller.spell(keys.get("say")),
        question=keys["ask"].text() if "ask" in keys else "",
        implies=_names(keys.get("implies"), known),
        excludes=_names(keys.get("excludes"), known),
        group=keys["group"].text() if "group" in keys else "",
        sex=keys["sex"].choice(("female", "male")) if "sex" in keys else "",
        min_age=min_age,
        max_age=max_age,
        normal=_flag(keys.get("normal")),
        emergency=_flag(keys.get("emergency")),
    )


def _subject(
    entry: Entry, earlier: Mapping[str, Subject], known: Collection[str], speller: Speller
) -> Subject:
    keys = entry.entries(_SUBJECT_KEYS)
    tables: dict[str, dict[str, tuple[str, ...]]] = {"states": {}, "denies": {}}
    if "like" in keys:
        if (model := earlier.get(keys["like"].text())) is None:
            raise keys["like"].mistake(
                tr("there is no subject {text} before this; move it up", text=keys["like"].text())
            )
        tables = {"states": dict(model.states), "denies": dict(model.denies)}
    for key, table in tables.items():
        for name, words in keys[key].entries().items() if key in keys else ():
            _check(words, name, known)
            for word in speller.spell(words):
                if name not in (names := table.get(word, ())):
                    table[word] = (*names, name)
    return Subject(
        spellings=speller.spell(keys.get("say")),
        states=tables["states"],
        denies=tables["denies"],
        after=_names(keys.get("after"), known),
        carries=_flag(keys.get("carries")),
        backward=_flag(keys.get("backward")),
    )


def _roles(entries: Mapping[str, Entry], speller: Speller, rules: Mapping[str, Entry]) -> dict[str, str]:
    ruled = (
        rule.entries()["cues"].words() if "cues" in rule.entries() else (name,)
        for name, rule in rules.items()
    )
    known = sorted({*PLAIN_ROLES, *chain(*ruled)})
    roles: dict[str, str] = {}
    for role, entry in entries.items():
        if role not in known:
            raise entry.mistake(
                tr("{role!r} is not a kind of cue; use {roles}", role=role, roles=", ".join(known))
            )
        for word in speller.spell(entry):
            if roles.setdefault(word, role) != role:
                raise entry.mistake(
                    tr("{word} is also under {roles}; keep one of them", word=word, roles=roles[word])
                )
    return roles


def _measure(entry: Entry, known: Collection[str]) -> Measure:
    keys = entry.entries(required=("pattern", "needs"))
    characters = frozenset(fold(keys.pop("needs").text()))
    pattern = _pattern(keys.pop("pattern"))
    if not pattern.groups:
        raise entry.mistake(
            tr("the pattern of {name} has no number; put (<数>) where the number stands", name=entry.name)
        )
    return Measure(
        pattern, characters, tuple((_check(key, name, known), *key.range()) for name, key in keys.items())
    )


def _prolonged(entry: Entry, known: Collection[str]) -> tuple[str, tuple[str, float]]:
    keys = entry.entries(("is", "days"), required=("is", "days"))
    if not keys["days"].text().isdecimal():
        raise entry.mistake(tr("the days of {name} are no number; write them in digits", name=entry.name))
    longer = _check(entry, keys["is"].text(), known)
    return _check(entry, entry.name, known), (longer, float(keys["days"].text()))


def _pattern(entry: Entry) -> re.Pattern[str]:
    try:
        pattern = re.compile(entry.text().replace("<数>", NUMBER))
    except re.error as error:
        cause = english_or(error, tr("at character {number}", number=(error.pos or 0) + 1))
        raise entry.mistake(
            tr("{name} is no regular expression ({cause}); correct it", name=entry.name, cause=cause)
        ) from None
    if entry.name.startswith("age") and not pattern.groups:
        raise entry.mistake(tr("{name} has no number; put (<数>) where the number stands", name=entry.name))
    return pattern


def _flag(entry: Entry | None) -> bool:
    return entry is not None and entry.choice(("yes", "no")) == "yes"


def _names(entry: Entry | None, known: Collection[str]) -> tuple[str, ...]:
    return tuple(_check(entry, name, known) for name in entry.words()) if entry else ()


def _check(entry: Entry, name: str, known: Collection[str]) -> str:
    if name not in known:
        raise entry.mistake(
            tr("{name} is not the name of a finding; correct it, or add it to a findings file", name=name)
        )
    return name
