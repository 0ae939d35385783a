"""Read the syndrome files, and report each mistake in them by file and line."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from tcmsd.knowledge.entries import Entry
from tcmsd.knowledge.folder import Tables, as_file
from tcmsd.knowledge.syndrome import COMMONNESS, Syndrome, label_key
from tcmsd.language import tr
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
_CODE = re.compile(r"B\d\d(\.\d\d)+")
_OWN_CODE = re.compile(r"[A-Z\d][A-Z\d._-]*")  # a hospital's

Lines = dict[str, Entry]


def read_terms(tables: Tables) -> dict[str, tuple[str, ...]]:
    """The words that `location`, `nature` and `broader` may use."""
    listed = as_file(tables, "terms").entries(("location", "nature", "broader"))
    return {key: entry.words() for key, entry in listed.items()}


def load_syndromes(tables: Tables, lexicon: Lexicon) -> dict[str, Syndrome]:
    terms, entries = read_terms(tables), list(tables["syndromes"].values())
    _check_names(entries)
    written = {entry.name: entry.entries(_KEYS, ["commonness"]) for entry in entries}
    _check_aliases(entries, written)
    _check_codes(written)
    complete = {name: _inherit(lines, written) for name, lines in written.items()}
    _check_broader(complete, terms["broader"])
    return {entry.name: _syndrome(entry, complete[entry.name], terms, lexicon) for entry in entries}


def text_of(lines: Lines, key: str) -> str:
    return lines[key].text() if key in lines else ""


def words_of(lines: Lines, key: str) -> tuple[str, ...]:
    return lines[key].words() if key in lines else ()


def suggestion(word: str, known: Collection[str]) -> str:
    close = get_close_matches(word, list(known), n=3, cutoff=0.5)
    return (
        tr("write {close} if you meant that", close=tr(" or ").join(close))
        if close
        else tr("check its spelling")
    )


def _check_names(entries: list[Entry]) -> None:
    seen: dict[str, Entry] = {}
    for entry in entries:
        if not label_key(entry.name):
            raise entry.mistake("this entry has no name; write the syndrome's name before the colon")
        first = seen.setdefault(label_key(entry.name), entry)
        if first is not entry:
            raise entry.repeating(first)


def _check_aliases(entries: list[Entry], written: dict[str, Lines]) -> None:
    owners = {label_key(entry.name): entry for entry in entries}
    for entry in entries:
        for alias in words_of(written[entry.name], "aliases"):
            owner = owners.setdefault(label_key(alias), entry)
            if owner is not entry:
                raise written[entry.name]["aliases"].mistake(
                    "{alias} already names {name} ({file}, line {line}); keep it in one entry only",
                    alias=alias,
                    name=owner.name,
                    file=owner.file,
                    line=owner.line,
                )


def _check_codes(written: dict[str, Lines]) -> None:
    owners: dict[str, str] = {}
    for name, lines in written.items():
        if not (code := text_of(lines, "code")):
            continue
        if not (_OWN_CODE if lines["code"].own else _CODE).fullmatch(code):
            raise lines["code"].mistake(
                "{code!r} is not a GB/T 15657 code; write one like B03.01.03.06.02, or leave the line out",
                code=code,
            )
        meaning = text_of(lines, "same_as") or name
        if owners.setdefault(code, meaning) != meaning:
            raise lines["code"].mistake(
                "{code} is also the code of {owners}; correct it, or join the two with same_as",
                code=code,
                owners=owners[code],
            )


def _inherit(lines: Lines, written: dict[str, Lines]) -> Lines:
    if not (usual := text_of(lines, "same_as")):
        return lines
    if usual not in written:
        raise lines["same_as"].mistake(
            "{usual} is not an entry; {suggestion}", usual=usual, suggestion=suggestion(usual, written)
        )
    if text_of(written[usual], "same_as"):
        raise lines["same_as"].mistake(
            "{usual} has a same_as of its own; name an entry that has none", usual=usual
        )
    return {key: line for key, line in written[usual].items() if key in _INHERITED} | lines


def _check_broader(complete: dict[str, Lines], categories: Collection[str]) -> None:
    broader = {name: text_of(lines, "broader") for name, lines in complete.items()}
    for name, parent in broader.items():
        if parent and parent not in broader and parent not in categories:
            raise complete[name]["broader"].mistake(
                "{parent} is not an entry; {suggestion}, or add it under broader in terms.yaml",
                parent=parent,
                suggestion=suggestion(parent, [*broader, *categories]),
            )
        chain = [name]
        while parent and parent not in chain:
            chain.append(parent)
            parent = broader.get(parent, "")
        if parent == name:
            raise complete[name]["broader"].mistake(
                "broader goes in a circle ({value}); remove one of these lines",
                value=" > ".join([*chain, name]),
            )


def elements_of(lines: Lines, key: str, known: Collection[str]) -> tuple[str, ...]:
    for element in words_of(lines, key):
        if element not in known:
            raise lines[key].mistake(
                "{element} is not a {key}; {suggestion}, or add it to terms.yaml",
                element=element,
                key=key,
                suggestion=suggestion(element, known),
            )
    return words_of(lines, key)


def findings_of(lines: Lines, key: str, kinds: Collection[str], lexicon: Lexicon) -> tuple[str, ...]:
    names = []
    for word in words_of(lines, key):
        finding = lexicon.find(word)
        if finding is None:
            known = [name for name, other in lexicon.findings.items() if other.kind in kinds]
            raise lines[key].mistake(
                "{word} is not in the lexicon; {suggestion}, or add it to a findings file",
                word=word,
                suggestion=suggestion(word, known),
            )
        if finding.kind not in kinds:
            right = {"tongue": "tongue", "pulse": "pulse", "disease": "diseases"}.get(finding.kind, "lesser")
            raise lines[key].mistake(
                "{word} does not belong under {key}; move it to {right}", word=word, key=key, right=right
            )
        names.append(finding.name)
    return tuple(dict.fromkeys(names))


def _syndrome(entry: Entry, lines: Lines, terms: dict[str, tuple[str, ...]], lexicon: Lexicon) -> Syndrome:
    found = {key: findings_of(lines, key, kinds, lexicon) for key, kinds in _KINDS.items()}
    if not found["main"]:
        raise entry.mistake("{name} has no main finding; add a line `main: ...`", name=entry.name)
    listed: dict[str, str] = {}
    for key, names in found.items():
        for name in names:
            if listed.setdefault(name, key) != key:
                raise lines[key].mistake(
                    "{name} is under both {listed} and {key}; keep one of them",
                    name=name,
                    listed=listed[name],
                    key=key,
                )
    for name, key in listed.items():
        implied = [other for other in lexicon.findings[name].implies if other in found["against"]]
        if implied and key != "against":
            raise lines["against"].mistake(
                "{implied} is under against, yet {name} under {key} implies it; keep one of them",
                implied=implied[0],
                name=name,
                key=key,
            )
    return Syndrome(
        name=entry.name,
        aliases=words_of(lines, "aliases"),
        code=text_of(lines, "code"),
        broader=text_of(lines, "broader"),
        location=elements_of(lines, "location", terms["location"]),
        nature=elements_of(lines, "nature", terms["nature"]),
        commonness=lines["commonness"].choice(COMMONNESS),
        sex=lines["sex"].choice(("female", "male")) if "sex" in lines else "",
        same_as=text_of(lines, "same_as"),
        mechanism=text_of(lines, "mechanism"),
        **found,
    )
