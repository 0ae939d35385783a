"""Turn a corpus into rows of tokens and word boundaries, which training maps into memory.

Tokens spell out the text, which may be patients'. So they go into temporary files, which the system deletes
when the run ends, even if it is killed.
"""

import hashlib
import json
import os
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import numpy as np
from joblib import cpu_count
from joblib.externals.loky import ProcessPoolExecutor

from tcmsd import resources
from tcmsd.errors import TcmsdError, describe_os_error
from tcmsd.files import PathLike, sha256
from tcmsd.language import english_or, tr
from tcmsd.notices import tracked
from tcmsd.pretraining.packing import CELL, Packer
from tcmsd.pretraining.passages import Passages
from tcmsd.pretraining.sources import TextReader, anonymous_paragraphs, find_sources, read_chapters
from tcmsd.pretraining.vocabulary import add_tokens, dictionary_terms, missing_tokens
from tcmsd.tables.options import DEFAULT_OPTIONS, ReadOptions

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
    """A tokenized corpus. `train` and `held_out` are rows of `packing.CELL`."""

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
    read: TextReader = anonymous_paragraphs,
) -> Corpus:
    """The corpus in rows of `length` tokens. Its frequent unknown characters are added to `tokenizer`."""
    sources, terms = find_sources(corpus, options), dictionary_terms(dictionaries)
    try:
        with closing(Passages()) as passages:
            for source in tracked("Reading files", sources):
                for chapter in read_chapters(source, options, read):
                    passages.add(chapter)
            passages.hold_out()
            characters, shared = passages.character_counts(), passages.shared_characters()
            added = missing_tokens(tokenizer, characters)
            kept = sorted(missing_tokens(tokenizer, Counter({one: characters[one] for one in shared})))
            add_tokens(tokenizer, added)
            special = (tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.pad_token_id)
            packer = Packer(tokenizer.backend_tokenizer.to_str(), terms, length, *special)
            train, counts = _pack(passages, packer, len(tokenizer), held_out=False)
            held_out, held_out_counts = _pack(passages, packer, len(tokenizer), held_out=True)
    except OSError as error:
        raise TcmsdError(describe_os_error(error, error.filename or resources.cache_folder())) from error
    except sqlite3.Error as error:
        raise TcmsdError(
            "The corpus could not be prepared in the temporary folder ({cause}); "
            "free some space, or set TMPDIR (on Windows, TMP) to a folder on another disk.",
            cause=english_or(error, error.sqlite_errorname),
        ) from error
    if not counts.any():
        raise TcmsdError(
            "There is no text in {corpus}; add .txt, .md or record files, or use "
            "--corpus example or --corpus classics.",
            corpus=", ".join(map(str, corpus)) or tr("the corpus"),
        )

    shares = (counts + held_out_counts) / (counts + held_out_counts).sum()
    unknown = float(shares[tokenizer.unk_token_id] + shares[len(tokenizer) - len(added) :].sum())
    now_known = float(shares[tokenizer.convert_tokens_to_ids(kept)].sum())
    summary = Summary(
        files=len(sources),
        characters=passages.characters,
        repeated_characters=passages.repeated_characters,
        tokens=int(counts.sum()),
        held_out_tokens=int(held_out_counts.sum()),
        unknown_rate_before=unknown,
        unknown_rate=max(round(unknown - now_known, 12), 0.0),
        added_tokens=kept,
    )
    # Only what the user gave, and not the rows, so that a run resumes after an upgrade.
    given = [[sha256(one.path) for one in sources], [sha256(Path(path)) for path in dictionaries], added]
    return Corpus(train, held_out, summary, added, hashlib.sha256(json.dumps(given).encode()).hexdigest())


def _pack(passages: Passages, packer: Packer, tokens: int, held_out: bool) -> tuple[np.ndarray, np.ndarray]:
    """One part's rows, and how often they have each of the `tokens`, apart from [CLS], [SEP] and [PAD]."""
    counts, characters = np.zeros(tokens, dtype=np.int64), passages.size(held_out)
    packed = _in_workers(packer, _jobs(passages.texts(held_out)), characters)
    with TemporaryFile(dir=resources.cache_folder()) as file:
        for rows in tracked("Finding words", packed, characters, size=np.size):
            file.write(rows.tobytes())
            counts += np.bincount(rows["token"].ravel(), minlength=tokens)
        cells = np.memmap(file, dtype=CELL, mode="r") if file.tell() else np.empty(0, dtype=CELL)
    counts[[packer.first, packer.separator, packer.padding]] = 0
    return cells.reshape(-1, packer.length), counts


def _in_workers(packer: Packer, jobs: Iterator[list[str]], characters: int) -> Iterator[np.ndarray]:
    """The rows of each job. Only a few jobs are taken ahead, so that memory stays flat."""
    cores = cpu_count() // int(os.environ.get("LOCAL_WORLD_SIZE", 1))  # torchrun's processes share them
    workers = min(cores, characters // _CHARACTERS_PER_WORKER)
    if workers < 2:
        yield from map(packer.pack, jobs)
        return
    # loky's workers, unlike multiprocessing's, never import the user's script. joblib's `Parallel` over
    # them fails where the temporary folder's path is not ASCII.
    pool = ProcessPoolExecutor(workers, timeout=5)
    try:
        while some := list(islice(jobs, 8 * workers)):
            yield from pool.map(packer.pack, some)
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
