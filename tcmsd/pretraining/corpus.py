"""Prepare a corpus once: its tokens and word boundaries, in a cache that training maps into memory."""

import hashlib
import json
import shutil
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from joblib import cpu_count
from joblib.externals.loky import ProcessPoolExecutor

from tcmsd import resources
from tcmsd.errors import TcmsdError, describe_os_error
from tcmsd.files import PathLike, sha256, write_json
from tcmsd.language import english_or, tr
from tcmsd.notices import inform, progress, tracked
from tcmsd.pretraining.packing import CELL, Packer
from tcmsd.pretraining.passages import Passages
from tcmsd.pretraining.sources import Source, find_sources, read_chapters
from tcmsd.pretraining.vocabulary import add_tokens, dictionary_terms, missing_tokens
from tcmsd.tables.options import DEFAULT_OPTIONS, ReadOptions

_CACHE_VERSION = 3  # raise it whenever preparation gives other rows for the same input
_INDEX = "corpus.json"
_PARTS = ("train", "held_out")
_JOB_CHARACTERS = 100_000
_CHARACTERS_PER_WORKER = 500_000  # less does not repay a process's start


@dataclass(frozen=True)
class Summary:
    files: int
    characters: int
    repeated_characters: int  # dropped, and not among `characters`
    tokens: int
    held_out_tokens: int
    unknown_rate_before: float  # over both parts, before and after adding `added_tokens`
    unknown_rate: float
    added_tokens: list[str]  # sorted, and with none that only one patient has


@dataclass(frozen=True)
class Corpus:
    """`train` and `held_out` are rows of `packing.CELL`."""

    train: np.ndarray
    held_out: np.ndarray
    summary: Summary
    training_tokens: list[str]  # what the rows add to the tokenizer; their order can spell a name
    fingerprint: str


def prepare(
    corpus: Sequence[PathLike],
    tokenizer: Any,
    length: int,
    dictionaries: Sequence[PathLike] = (),
    options: ReadOptions = DEFAULT_OPTIONS,
    as_typed: bool = False,
) -> Corpus:
    """The corpus in rows of `length` tokens. Its frequent unknown characters are added to `tokenizer`."""
    sources = find_sources(corpus, options)
    if not sources:
        raise _no_text(corpus)
    terms = dictionary_terms(dictionaries)
    form = [tokenizer.backend_tokenizer.to_str(), length]
    contents = [sha256(source.path) for source in sources]
    key = _digest([_CACHE_VERSION, form, contents, terms, asdict(options), as_typed])
    # The folder depends on the paths and not their contents, so a changed corpus replaces its old cache.
    places = [str(Path(name).resolve() if Path(name).exists() else name) for name in corpus]
    folder = resources.cache_folder() / "corpora" / _digest([form, places])[:16]
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        # Under torchrun, one process on each machine prepares while the others wait here.
        with FileLock(folder.with_suffix(".lock")):
            if cached := _cached(folder, key):
                add_tokens(tokenizer, cached[1])
            summary, added = cached or _build(
                folder, key, sources, tokenizer, length, terms, options, as_typed
            )
            if not summary.tokens:
                raise _no_text(corpus)
            train, held_out = (_rows(folder / part, length) for part in _PARTS)
    except OSError as error:
        raise TcmsdError(describe_os_error(error, error.filename or folder)) from error
    except sqlite3.Error as error:
        cause = english_or(error, error.sqlite_errorname)
        raise TcmsdError(
            "The corpus could not be prepared in {parent} ({cause}); "
            "free some space, or set TCMSD_CACHE to a folder on another disk.",
            parent=folder.parent,
            cause=cause,
        ) from error
    # Unlike the cache's key, this holds only what the user gave, so that a run resumes after an upgrade.
    given = [contents, [sha256(Path(path)) for path in dictionaries], added]
    return Corpus(train, held_out, summary, added, _digest(given))


def _no_text(corpus: Sequence[PathLike]) -> TcmsdError:
    return TcmsdError(
        "There is no text in {corpus}; add .txt, .md or record files, or use "
        "--corpus example or --corpus classics.",
        corpus=", ".join(map(str, corpus)) or tr("the corpus"),
    )


def _digest(content: Any) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _rows(path: Path, length: int) -> np.ndarray:
    cells = np.memmap(path, dtype=CELL, mode="r") if path.stat().st_size else np.empty(0, dtype=CELL)
    return cells.reshape(-1, length)


def _cached(folder: Path, key: str) -> tuple[Summary, list[str]] | None:
    try:
        index = json.loads((folder / _INDEX).read_text(encoding="utf-8"))
        whole = index["checksums"] == [sha256(folder / part) for part in _PARTS]
        return (Summary(**index["summary"]), index["added"]) if whole and index["key"] == key else None
    except (OSError, ValueError, KeyError, TypeError):
        return None


def _build(
    folder: Path,
    key: str,
    sources: list[Source],
    tokenizer: Any,
    length: int,
    terms: tuple[str, ...],
    options: ReadOptions,
    as_typed: bool,
) -> tuple[Summary, list[str]]:
    """The index is written last, so a folder that a killed run left is never taken for a whole one."""
    inform(
        "Preparing {sources:,} file(s); the result is kept in {folder}.", sources=len(sources), folder=folder
    )
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700, exist_ok=True)  # tokens spell out the text, which may be patients'
    scratch = folder / "passages.sqlite"
    try:
        with closing(Passages(scratch)) as passages:
            for source in tracked("Reading files", sources):
                for chapter in read_chapters(source, options, as_typed):
                    passages.add(chapter)
            passages.hold_out()
            characters, shared = passages.character_counts(), passages.shared_characters()
            added = missing_tokens(tokenizer, characters)
            kept = sorted(missing_tokens(tokenizer, Counter({one: characters[one] for one in shared})))
            add_tokens(tokenizer, added)
            special = (tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.pad_token_id)
            packer = Packer(tokenizer.backend_tokenizer.to_str(), terms, length, *special)
            counts = _write_rows(folder, passages, packer, len(tokenizer))
        scratch.unlink()
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    counts[:, special] = 0
    overall = counts.sum(axis=0) / max(counts.sum(), 1)
    known = float(overall[tokenizer.convert_tokens_to_ids(kept)].sum())
    unknown = float(overall[tokenizer.unk_token_id] + overall[len(tokenizer) - len(added) :].sum())
    summary = Summary(
        files=len(sources),
        characters=passages.characters,
        repeated_characters=passages.repeated_characters,
        tokens=int(counts[0].sum()),
        held_out_tokens=int(counts[1].sum()),
        unknown_rate_before=unknown,
        unknown_rate=max(round(unknown - known, 12), 0.0),
        added_tokens=kept,
    )
    checksums = [sha256(folder / part) for part in _PARTS]
    write_json(
        folder / _INDEX, {"key": key, "checksums": checksums, "summary": asdict(summary), "added": added}
    )
    return summary, added


def _write_rows(folder: Path, passages: Passages, packer: Packer, vocabulary_size: int) -> np.ndarray:
    """Write both parts, and return how often each has each token."""
    counts = np.zeros((len(_PARTS), vocabulary_size), dtype=np.int64)
    workers = min(cpu_count(), passages.characters // _CHARACTERS_PER_WORKER)
    with progress(tr("Finding words"), passages.characters) as advance, _mapping(workers) as apply:
        for part, part_counts in zip(_PARTS, counts, strict=True):
            jobs = _jobs(passages.texts(held_out=part == "held_out"))
            with (folder / part).open("wb") as file:
                for rows in apply(packer.pack, jobs):
                    file.write(rows.tobytes())
                    part_counts += np.bincount(rows["token"].ravel(), minlength=vocabulary_size)
                    advance(rows.size)
    return counts


@contextmanager
def _mapping(workers: int) -> Iterator[Callable[..., Iterator[np.ndarray]]]:
    """A `map` over that many processes, which takes only a few jobs ahead."""
    if workers < 2:
        yield map
        return

    def apply(work: Callable[[list[str]], np.ndarray], jobs: Iterator[list[str]]) -> Iterator[np.ndarray]:
        while some := list(islice(jobs, 8 * workers)):
            yield from pool.map(work, some)

    # loky's workers, unlike multiprocessing's, never import the user's script. joblib's `Parallel` over
    # them fails where the temporary folder's path is not ASCII.
    pool = ProcessPoolExecutor(workers, timeout=5)
    try:
        yield apply
    finally:
        pool.shutdown(kill_workers=True)


def _jobs(chapters: Iterable[str]) -> Iterator[list[str]]:
    job: list[str] = []
    size = 0
    for chapter in chapters:
        job.append(chapter)
        size += len(chapter)
        if size >= _JOB_CHARACTERS:
            yield job
            job, size = [], 0
    if job:
        yield job
