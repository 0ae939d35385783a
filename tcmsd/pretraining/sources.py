"""Which files a corpus is made of, and the chapters in each."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tcmsd import resources, store
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike, bundled
from tcmsd.notices import inform, warn
from tcmsd.pretraining import cleaning
from tcmsd.privacy.anonymous import anonymous_texts
from tcmsd.privacy.identifiers import mask_text
from tcmsd.records.names import role_of
from tcmsd.records.reader import iter_records, requiring
from tcmsd.records.record import Record
from tcmsd.tables.decoding import BAD_BYTE, open_text
from tcmsd.tables.options import ReadOptions
from tcmsd.tables.sources import Origin, open_source, peek, undecodable
from tcmsd.text.folding import fold, for_encoder

_BOOK_SUFFIXES = (".txt", ".md", ".markdown", "")
_RECORD_SUFFIXES = (".jsonl", ".json", ".csv", ".tsv", ".xlsx", ".xls")
_NOT_CORPUS = (".", "~$", "readme", "license", "licence", "thumbs.db", "desktop.ini", "__macosx")
_JSON_START = re.compile(r'\s*\[?\s*\{\s*"')
_LONGEST_LINE = 100_000

TextReader = Callable[[Record | list[str]], list[str]]  # from a record or a chapter, to what is learned


@dataclass(frozen=True)
class Source:
    path: Path
    holds_records: bool  # or else it is a book


@dataclass(frozen=True)
class Chapter:
    """A chapter of a book, or one record."""

    paragraphs: list[str]
    patient: str = ""
    is_record: bool = False


def find_sources(corpus: Sequence[PathLike], options: ReadOptions) -> list[Source]:
    """The usable files. An unusable one is an error if the user named it, and is skipped inside a folder."""
    sources: dict[Path, Source] = {}
    for name in corpus:
        place = _locate(name)
        for path in _files(place) if place.is_dir() else [place]:
            try:
                sources.setdefault(path.resolve(), _source(path, options, named=path == place))
            except TcmsdError as error:
                if path == place:
                    raise
                warn("Skipped a file: {error}", error=error)
    return list(sources.values())


def anonymous_paragraphs(given: Record | list[str]) -> list[str]:
    """The paragraphs, folded and without identifiers as in fine-tuning. A record's label is left out."""
    if isinstance(given, Record):
        texts = (for_encoder(text.folded) for text in anonymous_texts(given))
        return [" ".join(text.split()) for text in texts if text.strip()]
    # What looks like a book may be notes that were kept as plain text.
    return [for_encoder(fold(mask_text(paragraph, " "))) for paragraph in given]


def read_chapters(
    source: Source, options: ReadOptions, read: TextReader = anonymous_paragraphs
) -> Iterator[Chapter]:
    if source.holds_records:
        records = requiring(iter_records(source.path, options), "text", source=source.path)
        return (Chapter(read(record), record.patient, is_record=True) for record in records)
    return (Chapter(read(paragraphs)) for paragraphs in cleaning.chapters(_lines(source.path, options)))


def _locate(name: PathLike) -> Path:
    if Path(name).exists():
        return Path(name)
    if name == "example":
        return bundled("corpus")
    if name == "classics":
        return resources.fetch("classics")
    if name == "tcm-sd":
        return resources.fetch("tcm-sd", "train.json")
    raise TcmsdError(
        "There is no file or folder {name}; put your books there, or use --corpus example "
        "(a small bundled corpus) or --corpus classics.",
        name=name,
    )


def _files(folder: Path) -> Iterator[Path]:
    if (folder / store.MANIFEST).exists():
        return
    entries = sorted(
        (path for path in folder.iterdir() if not path.name.lower().startswith(_NOT_CORPUS)),
        key=lambda path: os.fsencode(path.name),  # the same order on every system
    )
    if training := [path for path in entries if path.name.lower().startswith("train.")]:
        # The other files of a folder of splits, normalized.jsonl among them, hold the test records.
        inform("{folder} holds splits, so only {name} is read.", folder=folder, name=training[0].name)
        entries = training[:1]
    for path in entries:
        yield from _files(path) if path.is_dir() else [path]


def _source(path: Path, options: ReadOptions, named: bool) -> Source:
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if suffix in _RECORD_SUFFIXES:
        return Source(path, holds_records=True)
    origin = Origin.of(path, options)
    not_text = TcmsdError(
        "{path} is not plain text, Markdown or a table of records; save its text as .txt.", path=path
    )
    if not named and suffix not in _BOOK_SUFFIXES:
        raise not_text
    with open_source(path, origin) as stream:
        if (start := peek(stream, 4096)).startswith(b"%PDF") or b"\0\0\0" in start:
            raise not_text
        opening = open_text(stream, origin).read(4096)
    if "\0" in opening:
        raise not_text
    # Excel's "Unicode text" is a table named .txt. Read as a book, it would give its labels away.
    rows = [re.split(r"[\t,;]", line) for line in opening.splitlines()[:5]]
    has_header = any(sum(bool(role_of(cell.strip('"'))) for cell in row) > 1 for row in rows)
    return Source(path, holds_records=has_header or bool(_JSON_START.match(opening)))


def _lines(path: Path, options: ReadOptions) -> Iterator[str]:
    origin = Origin.of(path, options)
    with open_source(path, origin) as stream:
        text = open_text(stream, origin)
        for number, line in enumerate(iter(lambda: text.readline(_LONGEST_LINE), ""), start=1):
            if BAD_BYTE in line:
                origin.reject(number, undecodable())
            else:
                yield line
