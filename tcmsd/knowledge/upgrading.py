"""Turn a whole copy of the knowledge, as earlier releases had owners and saved models keep, into a layer.

The copy is compared with the release that it was made from, and the layer is what its owner changed.
released/N.tar.xz is that release's knowledge folder, from `git archive`.
"""

import tarfile
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from tcmsd.cache import cached
from tcmsd.knowledge.entries import Entry
from tcmsd.knowledge.folder import READING_TABLES, Files, Tables, gather, installed_files, table_in
from tcmsd.knowledge.layer import dump
from tcmsd.knowledge.lexicon_files import Speller

_PROSE = ("ask", "ask_carer", "mechanism", "reason", "pattern", "patterns")  # their values are no lists


def as_layer(files: Files) -> tuple[Files, Tables]:
    """A folder's layer, as files and as tables. That is the folder itself, unless it is a whole copy."""
    layer = None
    if "terms.yaml" in files and any(table_in(name) == "findings" for name in files):
        layer = cached("copies", repr((files, installed_files())), lambda: _changes(copy_tables(files)))
    return (files, gather(files)) if layer is None else (dump(layer), layer)


def copy_tables(files: Files) -> Tables:
    """The tables of a whole copy. Those of release 2 that nothing reads any more are left out."""
    known = {name: text for name, text in files.items() if table_in(name)}
    return gather(known, ignoring=("classes", "combinations"))


@cache
def _released() -> list[Files]:
    releases: list[Files] = []
    for path in sorted(Path(__file__).with_name("released").glob("*.tar.xz")):
        with tarfile.open(path) as archive:
            members = ((member.name, archive.extractfile(member)) for member in archive)
            releases.append({name: file.read().decode() for name, file in members if file})
    return releases


def _changes(copy: Tables) -> Tables | None:
    """The layer of the owner's changes to a whole copy, or None if these tables are no whole copy."""
    today, values = gather(installed_files()), _values(copy)
    original = min([*map(copy_tables, _released()), today], key=lambda one: len(_values(one) ^ values))
    if 2 * len(copy["findings"].keys() & original["findings"].keys()) < len(original["findings"]):
        return None
    # A table that the copy lacks altogether always came from the installed files.
    layer = {
        table: {one.name: one for one in _changed(table, original[table], own, today[table])} if own else {}
        for table, own in copy.items()
    }
    if sudden := layer["sets"].pop("+emergency_if_sudden", None):  # release 1 had this in place of a rule
        layer["emergencies"]["突发"] = replace(sudden, name="突发", value=(replace(sudden, name="sudden"),))
    return layer


def _values(tables: Tables) -> set[str]:
    return {f"{name} {entry.plain()}" for table in tables.values() for name, entry in table.items()}


def _changed(
    table: str, original: Mapping[str, Entry], own: Mapping[str, Entry], today: Mapping[str, Entry]
) -> Iterator[Entry]:
    """The owner's changes to the original entries, as entries of a layer over today's."""
    for name, entry in original.items():
        if name in today and name not in own:
            yield replace(entry, name=f"-{name}", value=entry.value if table == "wordings" else "")
    for name, entry in own.items():
        before, now = original.get(name), today.get(name)
        is_new_picture = before is None and table in ("syndromes", "diseases") and _is_picture(entry)
        if not entry.has_entries:
            if before is None or before.value != entry.value:
                yield from _changed_words(table, before, entry, now)
        elif now and not is_new_picture:
            inner = _changed(table, before.entries() if before else {}, entry.entries(), now.entries())
            if changes := {one.name: one for one in inner}:
                yield replace(entry, name=f"+{name}").holding(changes)
        elif before is None or any(_changed(table, before.entries(), entry.entries(), before.entries())):
            yield entry


def _is_picture(entry: Entry) -> bool:
    """Whether an entry defines a whole syndrome or disease, which is then kept as the owner wrote it."""
    return not entry.entries().keys().isdisjoint(("main", "key", "same_as"))


def _changed_words(table: str, before: Entry | None, own: Entry, now: Entry | None) -> Iterator[Entry]:
    def words(entry: Entry | None) -> list[str]:
        """An entry's words with choices such as 不(太|甚) expanded, so that each is compared alone."""
        if entry is None or table not in READING_TABLES or "(" not in entry.text():
            return list(entry.words()) if entry else []
        parts = (replace(entry, value=word) for word in entry.words())
        return [
            word for one in parts for word in (one.words() if "<" in one.text() else Speller({}).spell(one))
        ]

    if table in _PROSE or own.name in _PROSE or max(len(words(one)) for one in (before, own, now)) < 2:
        yield own
        return
    old, new = words(before), words(own)
    if now and (removed := [word for word in old if word not in new]):
        yield replace(own, name=f"-{own.name}", value=" ".join(removed))
    if added := [word for word in new if word not in old]:
        yield replace(own, name=f"+{own.name}", value=" ".join(added))
