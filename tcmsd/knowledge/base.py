"""The knowledge base: syndromes and the lexicon, loaded and checked in one place."""

import os
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike, bundled, read_text, write_text
from tcmsd.knowledge.answers import apply_answers, read_age, read_sex
from tcmsd.knowledge.lexicon_files import load_lexicon
from tcmsd.knowledge.syndrome import Syndrome, label_key
from tcmsd.knowledge.syndrome_files import load_syndromes
from tcmsd.records.record import TEXT_FIELDS, Record
from tcmsd.text.doc import Doc
from tcmsd.text.findings import Extractor


class Knowledge:
    """Syndromes and findings, made from the knowledge files (file name -> content)."""

    def __init__(self, files: Mapping[str, str]) -> None:
        self.files = dict(files)
        self.lexicon = load_lexicon(self.files)
        self.syndromes = load_syndromes(self.files, self.lexicon)
        self._by_key: dict[str, Syndrome] = {}
        # Entries that mean the same share a code, which goes to the usual spelling: that one comes last.
        for syndrome in sorted(self.syndromes.values(), key=lambda syndrome: not syndrome.same_as):
            for label in filter(None, (syndrome.name, *syndrome.aliases, syndrome.code)):
                self._by_key[label_key(label)] = syndrome

    def __reduce__(self) -> tuple[Any, ...]:
        return _parsed, (tuple(self.files.items()),)

    def find(self, label: str) -> Syndrome | None:
        """The entry with this name, alias or code, in either script and with or without 证 or 型."""
        return self._by_key.get(label_key(label))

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
    def _extractor(self) -> Extractor:
        return Extractor(self.lexicon)

    def read(self, record: Record, fields: Sequence[str] = TEXT_FIELDS) -> Doc:
        """The findings in a record's text, overridden by its answers and by its sex and age cells."""
        doc = self._extractor.read(record.texts(fields))
        doc.record = record
        doc.sex = read_sex(record.sex) or doc.sex
        if (age := read_age(record.age)) is not None:
            doc.age = age
        apply_answers(doc, record.findings, self.lexicon)
        return doc

    def forget(self) -> None:
        """Drop what reading remembers of earlier records for speed."""
        self._extractor.forget()

    def save(self, folder: PathLike) -> None:
        """Write the files, so that `load_knowledge(folder)` gives this knowledge again."""
        for name, text in self.files.items():
            write_text(Path(folder) / name, text)


def knowledge_folder() -> Path:
    """The edited copy that TCMSD_KNOWLEDGE names, or else the built-in folder."""
    if not (named := os.environ.get("TCMSD_KNOWLEDGE")):
        return bundled("knowledge")
    if not (folder := Path(named).expanduser()).is_dir():
        raise TcmsdError(f"TCMSD_KNOWLEDGE names {named}, which is not a folder; correct it or unset it.")
    return folder


def load_knowledge(folder: PathLike | None = None) -> Knowledge:
    """Load and check a knowledge folder. Files that have not changed are not parsed again."""
    folder = knowledge_folder() if folder is None else Path(folder)
    paths = sorted(path for path in folder.rglob("*.yaml") if "/." not in f"/{_name(path, folder)}")
    if not paths:
        raise TcmsdError(f"{folder} holds no knowledge files (*.yaml); name a copy of the knowledge folder.")
    return _parsed(tuple((_name(path, folder), read_text(path)) for path in paths))


def _name(path: Path, folder: Path) -> str:
    return path.relative_to(folder).as_posix()


@lru_cache(maxsize=4)
def _parsed(files: tuple[tuple[str, str], ...]) -> Knowledge:
    return Knowledge(dict(files))
