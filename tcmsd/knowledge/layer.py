"""Lay an owner's entries over the installed ones.

At any depth, `name` replaces what is installed, `+name` adds to it, and `-name` takes words from it or, with
no words, removes it. Where the two disagree the owner wins, so that an upgrade does not break a layer.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

import yaml

from tcmsd.knowledge.entries import Entry, Lines
from tcmsd.knowledge.folder import FILE_OF, READING_TABLES, Tables
from tcmsd.knowledge.syndrome import label_key

_ADDED_TO = ("wordings", "sections", "terms")  # even with no sign
_NEVER_REMOVED = (
    "findings",
    "lists",
    "subjects",
    "rules",
    "patterns",
    "sets",
)  # other entries refer to these
_ROLES = ("main", "lesser", "tongue", "pulse", "against")


def lay(installed: Tables, layer: Tables) -> Tables:
    """The installed tables with the layer applied, and in `removed` the findings that it removes."""
    tables = {table: _laid_table(table, installed[table], layer[table].values()) for table in installed}
    tables["removed"] = {
        name: entry for name, entry in installed["findings"].items() if name not in tables["findings"]
    }
    for name in installed["subjects"].keys() - tables["subjects"].keys():
        tables["subjects"][name] = installed["subjects"][name].without("say", "after")
    for table in _NEVER_REMOVED:
        tables[table] = installed[table] | tables[table]
    _keep_emergencies(installed, tables)
    tables["syndromes"] = _without_claimed_labels(installed["syndromes"], tables["syndromes"])
    return tables


def dump(layer: Tables) -> dict[str, str]:
    """A layer as files."""
    plain = {table: {name: one.plain() for name, one in entries.items()} for table, entries in layer.items()}
    contents = {file: plain[table] for table, file in FILE_OF.items()}
    contents["findings.yaml"] = {table: plain[table] for table in READING_TABLES if layer[table]}
    return {
        file: yaml.safe_dump(content, allow_unicode=True, sort_keys=False, width=110)
        for file, content in contents.items()
        if content
    }


def _laid_table(table: str, installed: Mapping[str, Entry], layer: Iterable[Entry]) -> dict[str, Entry]:
    def signed(entry: Entry) -> Entry:
        adds = table in _ADDED_TO or (table in ("names", "questions", "meanings") and entry.has_entries)
        return replace(entry, name=f"+{entry.name}") if adds and not entry.sign else entry

    kept = (one for one in layer if not (table == "terms" and one.sign == "-"))
    return _laid(installed, list(map(signed, kept)), installed if table in ("cues", "sections") else ())


def _laid(installed: Mapping[str, Entry], layer: list[Entry], rivals: Collection[str]) -> dict[str, Entry]:
    """The installed entries as the layer changes them. A word added to one of `rivals` leaves the others."""
    laid = dict(installed)
    if moved := [one for one in layer if one.name.removeprefix("+") in rivals]:
        taken = " ".join(map(_negated, moved))
        laid |= {
            key: replace(laid[key], value=f"{laid[key].text()} {taken}") for key in rivals if key in laid
        }
    for entry in sorted(layer, key=lambda one: one.sign == "+"):
        name = entry.name.removeprefix(entry.sign)
        old, new = laid.get(name), replace(entry, name=name, own=True)
        if not entry.sign:
            laid[name] = (
                new.holding(_laid({}, list(entry.entries().values()), ())) if entry.has_entries else new
            )
        elif entry.sign == "-" and not entry.value:
            laid.pop(name, None)
        elif entry.sign == "-" or not (old or entry).has_entries:
            words = _negated(entry) if entry.sign == "-" else entry.text()
            laid[name] = replace(new, value=f"{old.text() if old else ''} {words}")
        elif old:
            laid[name] = new.holding(_laid(old.entries(), list(entry.entries().values()), _ROLES))
        else:
            raise entry.mistake("there is no {name} to add to; correct it, or leave out the +", name=name)
    return laid


def _negated(entry: Entry) -> str:
    return " ".join(f"-{word}" for word in entry.words())


def _keep_emergencies(installed: Tables, tables: Tables) -> None:
    """Restore any emergency rules and findings that the layer weakens, since it may only add to them."""
    changed = {f"+{name}": entry for name, entry in tables["emergencies"].items() if entry.own}
    tables["emergencies"] = installed["emergencies"] | changed
    for name, entry in installed["findings"].items():
        keys = entry.entries()
        if keys["emergency"].text() == "yes":
            tables["removed"].pop(name, None)
            kept = [replace(keys[key], name=f"+{key}") for key in ("say", "implies") if key in keys]
            laid = _laid(tables["findings"][name].entries(), [*kept, keys["emergency"]], ())
            tables["findings"][name] = tables["findings"][name].holding(laid)
            listed = filter(None, (one.get(name) for one in (tables["wordings"], installed["wordings"])))
            words = [name, *(one.text() for one in listed), keys["say"].text()]
            tables["wordings"][name] = replace(entry, value=" ".join(words))


def _without_claimed_labels(
    installed: Mapping[str, Entry], syndromes: Mapping[str, Entry]
) -> dict[str, Entry]:
    """The syndromes, with the names, aliases and codes that the layer uses taken from the installed ones."""
    claimed = {label_key(name): name for name, entry in syndromes.items() if entry.own}
    for name, entry in syndromes.items():
        own = (line for key, line in entry.entries().items() if line.own and key in ("aliases", "code"))
        claimed |= {label_key(word): name for line in own for word in line.words()}
    kept = {name: one for name, one in syndromes.items() if one.own or label_key(name) not in claimed}
    for name, entry in kept.items():
        lines = entry.entries()
        if (usual := lines.get("same_as")) and not usual.own and usual.text() not in kept:
            lines = Lines(installed[usual.text()].without("aliases", "code").entries() | lines)
            del lines["same_as"]
        for key in ("aliases", "code", "broader"):
            if (line := lines.get(key)) and not line.own:
                words = [word for word in line.words() if word in kept or word not in installed]
                meant = (name, entry.entries().get("same_as", entry).value)
                if key != "broader":
                    words = [word for word in words if claimed.get(label_key(word), name) in meant]
                lines[key] = replace(line, value=" ".join(words))
        kept[name] = entry.holding(lines)
    return kept
