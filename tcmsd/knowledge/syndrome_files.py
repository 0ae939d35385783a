"""Read the syndrome files, and report each mistake in them by file and line."""

import re
from collections.abc import Collection

from tcmsd.knowledge.entries import Entry, Lines
from tcmsd.knowledge.folder import Tables, as_file
from tcmsd.knowledge.syndrome import COMMONNESS, SEXES, Syndrome, label_key
from tcmsd.text.lexicon import Lexicon

_SYMPTOM_KINDS = ("symptom", "sign", "history")
_KINDS = {
    "main": (*_SYMPTOM_KINDS, "tongue", "pulse"),
    "lesser": _SYMPTOM_KINDS,
    "tongue": ("tongue",),
    "pulse": ("pulse",),
    "against": (*_SYMPTOM_KINDS, "tongue", "pulse"),
    "diseases": ("disease",),
}
# What an entry with `same_as` takes from the other entry, unless it has its own.
_INHERITED = ("code", "broader", "location", "nature", *_KINDS, "sex", "mechanism")
_KEYS = ("same_as", "aliases", *_INHERITED, "commonness")
_STANDARD_CODE = r"\d\d(\.\d\d)+"
OWN_CODE = r"[A-Z0-9][A-Z0-9._-]*"  # a hospital's
ROLE_OF_KIND = {"tongue": "tongue", "pulse": "pulse", "disease": "diseases"}  # any other is `lesser`


def read_terms(tables: Tables) -> dict[str, tuple[str, ...]]:
    """The words that `location`, `nature` and `broader` may use."""
    listed = as_file(tables, "terms").entries(("location", "nature", "broader"))
    return {key: entry.words() for key, entry in listed.items()}


def load_syndromes(tables: Tables, lexicon: Lexicon) -> dict[str, Syndrome]:
    terms, entries = read_terms(tables), tables["syndromes"]
    written = {name: entry.entries(_KEYS, ["commonness"]) for name, entry in entries.items()}
    _check_labels(entries, written)
    complete = {name: _inherit(lines, written) for name, lines in written.items()}
    _check_broader(complete, {*entries, *terms["broader"]})
    return {name: _syndrome(entry, complete[name], terms, lexicon) for name, entry in entries.items()}


def _check_labels(entries: dict[str, Entry], written: dict[str, Lines]) -> None:
    """Refuse a name, an alias or a code that belongs to more than one entry."""
    owners: dict[str, Entry] = {}
    for name, entry in entries.items():
        if not label_key(name):
            raise entry.mistake("this entry has no name; write the syndrome's name before the colon")
        if (first := owners.setdefault(label_key(name), entry)) is not entry:
            raise entry.repeating(first)
    coded: dict[str, str] = {}
    for name, lines in written.items():
        for alias in lines["aliases"].words():
            if (owner := owners.setdefault(label_key(alias), entries[name]).name) != name:
                raise lines["aliases"].mistake(
                    "{alias} already names {owner}; keep it in one entry only", alias=alias, owner=owner
                )
        code, meaning = code_of(lines["code"], "B", lines["code"].own), lines["same_as"].text() or name
        if code and (owner := coded.setdefault(code, meaning)) != meaning:
            raise lines["code"].mistake(
                "{code} is also the code of {owner}; correct it, or use same_as", code=code, owner=owner
            )


def _inherit(lines: Lines, written: dict[str, Lines]) -> Lines:
    if not (usual := lines["same_as"].text()):
        return lines
    lines["same_as"].check_known("{word} is not an entry; {hint}", usual, written)
    if written[usual]["same_as"].text():
        raise lines["same_as"].mistake("{name} has a same_as of its own; name that entry", name=usual)
    return Lines({key: line for key, line in written[usual].items() if key in _INHERITED} | lines)


def _check_broader(complete: dict[str, Lines], known: Collection[str]) -> None:
    broader = {name: lines["broader"].text() for name, lines in complete.items()}
    for name, parent in broader.items():
        line, chain = complete[name]["broader"], [name]
        if parent:
            line.check_known("{word} is not a {key} term; {hint}, or add it to terms.yaml", parent, known)
        while parent and parent not in chain:
            chain.append(parent)
            parent = broader.get(parent, "")
        if parent == name:
            raise line.mistake("broader goes in a circle ({names}); remove a line", names=" > ".join(chain))


def code_of(line: Entry, letter: str, may_be_own: bool = False) -> str:
    if (code := line.text()) and not re.fullmatch(OWN_CODE if may_be_own else letter + _STANDARD_CODE, code):
        raise line.mistake(
            "{code!r} is not a GB/T 15657 code; write one like {letter}04.01.02, or leave the line out",
            code=code,
            letter=letter,
        )
    return code


def check_element(line: Entry, word: str, known: Collection[str]) -> str:
    return line.check_known("{word} is not an element; {hint}, or add it to terms.yaml", word, known)


def elements_of(line: Entry, known: Collection[str]) -> tuple[str, ...]:
    for word in line.words():
        line.check_known("{word} is not a {key} term; {hint}, or add it to terms.yaml", word, known)
    return line.words()


def findings_of(line: Entry, kinds: Collection[str], lexicon: Lexicon) -> tuple[str, ...]:
    names = []
    for word in line.words():
        name = finding.name if (finding := lexicon.find(word)) else word
        line.check_known("{word} is not in the lexicon; {hint}, or add it", name, lexicon.findings)
        if (kind := lexicon.findings[name].kind) not in kinds:
            role = ROLE_OF_KIND.get(kind, "lesser")
            raise line.mistake("{word} does not belong here; move it to {role}", word=word, role=role)
        names.append(name)
    return tuple(dict.fromkeys(names))


def _syndrome(entry: Entry, lines: Lines, terms: dict[str, tuple[str, ...]], lexicon: Lexicon) -> Syndrome:
    found = {key: findings_of(lines[key], kinds, lexicon) for key, kinds in _KINDS.items()}
    if not found["main"]:
        raise entry.mistake("{name} has no main finding; add a line `main: ...`", name=entry.name)
    listed: dict[str, str] = {}
    for key, names in found.items():
        for name in names:
            if (first := listed.setdefault(name, key)) != key:
                raise lines[key].mistake(
                    "{name} is under both {first} and {key}; keep one", name=name, first=first, key=key
                )
            if key != "against" and {*lexicon.findings[name].implies} & {*found["against"]}:
                raise lines["against"].mistake("{name} implies a finding under against; keep one", name=name)
    return Syndrome(
        name=entry.name,
        aliases=lines["aliases"].words(),
        code=lines["code"].text(),
        broader=lines["broader"].text(),
        location=elements_of(lines["location"], terms["location"]),
        nature=elements_of(lines["nature"], terms["nature"]),
        commonness=lines["commonness"].choice(COMMONNESS),
        sex=lines["sex"].choice(SEXES),
        same_as=lines["same_as"].text(),
        mechanism=lines["mechanism"].text(),
        **found,
    )
