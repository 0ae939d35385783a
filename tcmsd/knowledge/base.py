"""The knowledge base: the installed files with the owner's layer over them, loaded and checked."""

import hashlib
import os
import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from tcmsd.cache import cached
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike, layer_folder, write_text
from tcmsd.knowledge.disease import Disease, disease_key
from tcmsd.knowledge.disease_files import load_diseases, syndromes_named_only_in
from tcmsd.knowledge.folder import Files, Tables, as_file, gather, installed_files, read_folder
from tcmsd.knowledge.layer import lay
from tcmsd.knowledge.lexicon_files import load_lexicon
from tcmsd.knowledge.meanings import Meanings
from tcmsd.knowledge.names import Name, NameParser
from tcmsd.knowledge.reading import RecordReader
from tcmsd.knowledge.syndrome import Syndrome, by_label, label_key
from tcmsd.knowledge.syndrome_files import load_syndromes
from tcmsd.knowledge.upgrading import as_layer
from tcmsd.records.record import TEXT_FIELDS, Record
from tcmsd.text.doc import Doc, Mention, Text, Unread
from tcmsd.text.folding import fold
from tcmsd.text.unread import unread

_DISEASE_PARTS = re.compile(r"[^()、,;/ ]+")
_BETWEEN_SYNDROMES = re.compile("[,、;+/]|(?<=..)[兼夹挟伴]+[有见]?|(?<=..)证(?=..)")


class _Content:
    """What the files say, checked and indexed."""

    def __init__(self, tables: Tables) -> None:
        self.removed = frozenset(tables["removed"])
        self.questions, self.label_rules = as_file(tables, "questions"), as_file(tables, "label_rules")
        self.lexicon = load_lexicon(tables)
        self.meanings = Meanings(tables, self.lexicon)
        self.general = load_syndromes(tables, self.lexicon)
        self.own = [one for name, one in self.general.items() if tables["syndromes"][name].own]
        self.diseases = load_diseases(tables, self.lexicon, self.general)
        of_diseases = syndromes_named_only_in(self.diseases.values(), self.general.values())
        self.syndromes = self.general | of_diseases
        self.by_label = by_label(of_diseases.values()) | by_label(self.general.values())
        self.names = NameParser(tables, self.diseases.values())
        self.diseases_by_name: dict[str, list[Disease]] = {}
        for names in (
            lambda one: (one.name, one.code),
            lambda one: (one.tcm, *one.aliases),
            lambda one: one.western,
        ):
            for disease in self.diseases.values():
                for name in filter(None, names(disease)):
                    self.diseases_by_name.setdefault(disease_key(name), []).append(disease)


class Knowledge:
    """Syndromes, diseases and findings. `files` are those of a layer, or of an earlier whole copy."""

    def __init__(self, files: Files) -> None:
        self.layer, own = as_layer(files)
        both = [sorted(one.items()) for one in (installed_files(), self.layer)]
        self.digest = hashlib.sha256(repr(both).encode()).hexdigest()
        content = cached("knowledge", self.digest, lambda: _Content(lay(gather(installed_files()), own)))
        self.removed_findings = content.removed  # they stay in the lexicon, since entries name them
        self.questions, self.label_rules = content.questions, content.label_rules
        self._content = content
        self.lexicon, self.diseases, self.meanings = content.lexicon, content.diseases, content.meanings
        self.general = content.general  # the syndromes that are described apart from any disease
        self.own_syndromes = content.own  # those that the layer adds or changes
        self.syndromes = content.syndromes  # those, and the ones that only a disease names

    def __reduce__(self) -> tuple[Any, ...]:
        return _parsed, (tuple(self.layer.items()),)

    def find(self, label: str) -> Syndrome | None:
        """The entry with this name, alias or code, in either script and with or without 证 or 型."""
        return self._content.by_label.get(label_key(label))

    def find_diseases(self, name: str) -> list[Disease]:
        """The diseases that a TCM name, a code or a Western name may mean, the one of that very name first.

        发（手发背） gives those of its last part that is known.
        """
        index = self._content.diseases_by_name
        for part in (name, *reversed(_DISEASE_PARTS.findall(fold(name)))) if name else ():
            if found := index.get(disease_key(part).rstrip(".")):
                # 淋病 and 淋证 share a key, and are not one disease.
                own, key = self.diseases.get(part), disease_key(part)
                kept = (one for one in found if own in (None, one) or disease_key(one.name) != key)
                return list({disease.name: disease for disease in kept}.values())
        return []

    def find_disease(self, name: str) -> Disease | None:
        """The disease with this name or code, or the only one with this alias."""
        if name in self.diseases:
            return self.diseases[name]
        key = disease_key(name).rstrip(".")
        found = self._content.diseases_by_name.get(key, [])
        named = [one for one in found if key in map(disease_key, (one.name, one.code))]
        named = named or [one for one in found if key in map(disease_key, one.aliases)]
        return named[0] if len({one.name for one in named}) == 1 else None

    def parse_name(self, label: str) -> Name:
        """Any name's disease and elements: those of its entry, or else those that it spells."""
        parser = self._content.names
        syndrome, disease = (label_key(label), "") if self.find(label) else parser.split(label)
        entry = self.find(syndrome)
        return Name(
            syndrome, disease, *((entry.location, entry.nature) if entry else parser.elements(syndrome))
        )

    def parts_of_name(self, label: str) -> list[str]:
        """The syndromes that a name joins, such as 脾虚 and 瘀 in 脾虚夹瘀证; or the name alone."""
        parts = [] if self.find(label) else _BETWEEN_SYNDROMES.split(label_key(label))
        return [part for part in parts if label_key(part)] or [label]

    def spelled_elements(self, label: str) -> tuple[str, ...]:
        """The elements that a name itself spells, whatever its entry adds."""
        location, nature = self._content.names.elements(label_key(label))
        return location + nature

    def spelled_locations(self, label: str) -> tuple[str, ...]:
        return self._content.names.elements(label_key(label))[0]

    def describe(self, name: str) -> str:
        """An entry as Chinese text, for retrieval and for models that read. Empty for an unknown name."""
        if (syndrome := self.find(name)) is None:
            return ""
        parts = {
            "病位": syndrome.location,
            "病性": syndrome.nature,
            "主症": syndrome.main,
            "次症": syndrome.lesser,
            "舌象": syndrome.tongue,
            "脉象": syndrome.pulse,
            "常见于": syndrome.diseases,
        }
        sentences = [f"{heading}：{'、'.join(words)}" for heading, words in parts.items() if words]
        return "。".join([syndrome.name, *sentences]) + "。"

    @cached_property
    def reader(self) -> RecordReader:
        return RecordReader(self.lexicon, self.removed_findings)

    def read(self, record: Record, fields: Sequence[str] = TEXT_FIELDS) -> Doc:
        """The findings in a record's text, overridden by its answers and by its sex and age cells."""
        return self.reader.read_all([record], [self.fold(record, fields)])[0]

    def fold(self, record: Record, fields: Sequence[str] = TEXT_FIELDS) -> dict[str, Text]:
        return self.reader.extractor.fold(record.texts(fields))

    def unread(self, doc: Doc) -> list[Unread]:
        """The parts of a record's complaint that gave no finding."""
        return unread(doc, self.reader.extractor.vocabulary)

    def forget(self) -> None:
        """Clear the reader's cache of earlier records."""
        self.reader.forget()

    def save(self, folder: PathLike) -> None:
        """Write the layer, so that `load_knowledge(folder)` gives this knowledge again."""
        Path(folder).mkdir(parents=True, exist_ok=True)
        for name, text in self.layer.items():
            write_text(Path(folder) / name, text)


def load_knowledge(folder: PathLike | None = None) -> Knowledge:
    """The installed knowledge with the layer in `folder`, by default the owner's."""
    if folder is None and (named := os.environ.get("TCMSD_KNOWLEDGE")) and not layer_folder().is_dir():
        raise TcmsdError(
            "TCMSD_KNOWLEDGE names {named}, which is not a folder; correct it or unset it.", named=named
        )
    return _parsed(tuple(read_folder(layer_folder() if folder is None else Path(folder)).items()))


def installed_knowledge() -> Knowledge:
    return _parsed(())


def mentions_in(text: str, knowledge: Knowledge | None = None) -> list[Mention]:
    """The findings in a header or a few words. It is called often, so the layer is looked at only once."""
    return (knowledge or _first_loaded()).reader.mentions_in(text)


_first_loaded = lru_cache(maxsize=1)(load_knowledge)


@lru_cache(maxsize=4)
def _parsed(files: tuple[tuple[str, str], ...]) -> Knowledge:
    return Knowledge(dict(files))
