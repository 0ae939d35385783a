"""Which records must stay on one side of a split: one patient's, and those that tell the same story.

Two stories (complaint and history) are twins when they share 60% of their four-character pieces. MinHash
estimates that share, and locality-sensitive hashing finds the pairs worth comparing (Broder 1997).
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from tcmsd.knowledge.base import installed_knowledge
from tcmsd.parallel import batches
from tcmsd.records.columns import layout_of
from tcmsd.records.record import Record
from tcmsd.text.folding import fold

TWIN_SIMILARITY = 0.6
_PIECE = 4
_HASHES = 128  # in bands of four 16-bit values, so that a band is one 64-bit number
_NEIGHBOURS = 2  # how many of its bucket a story is compared with, which keeps a crowded bucket linear
_SHORTEST_STORY = 20  # many unrelated patients have 头晕3天
_TEMPLATE_COPIES = 5
_PAIRS_AT_ONCE = 8192

_MULTIPLIERS = np.frombuffer(hashlib.shake_128(b"tcmsd").digest(4 * _HASHES), "<u4") | np.uint32(1)
_NO_PATIENT = {"", "-", "--", "/", "0", "无", "未知", "不详", "null", "none", "nan", "n/a", "na"}


def group_records(records: Sequence[Record]) -> list[int]:
    """A group number for each record, from 0, shared by related records and independent of their order."""
    return join(records, [*same_patient(records), *twins(records)])


def join(records: Sequence[Record], links: Sequence[tuple[int, int]]) -> list[int]:
    """Number the sets of records that the links connect, in an order that their contents alone decide."""
    pairs = np.array(links, dtype=np.int64).reshape(-1, 2)
    components = _components(len(records), pairs[:, 0], pairs[:, 1]).tolist()
    numbers: dict[int, int] = {}
    for index in content_order(records):
        numbers.setdefault(components[index], len(numbers))
    return [numbers[component] for component in components]


def content_order(records: Sequence[Record]) -> list[int]:
    """The records' positions, in an order that shuffling the rows does not change."""

    def key(index: int) -> tuple[bytes, str]:
        record = records[index]
        fields = (record.patient, record.sex, record.age, record.disease, record.syndrome)
        content = "\0".join((*fields, record.complaint, record.history, record.exam))
        # The id comes last because it may be no more than the row number.
        return hashlib.sha256(content.encode("utf-16-le", "surrogatepass")).digest(), record.id

    return sorted(range(len(records)), key=key)


def same_patient(records: Sequence[Record]) -> Iterator[tuple[int, int]]:
    """Links between one patient's records. Where no patient is named, a repeated id (住院号) stands in."""
    patients = defaultdict(list)
    for index, record in enumerate(records):
        patient = record.patient or _own_id(record)
        if patient.strip().lower() not in _NO_PATIENT:
            patients[patient.strip()].append(index)
    return _chains(patients.values())


def twins(records: Sequence[Record]) -> Iterator[tuple[int, int]]:
    """Links between records whose texts are the same, or nearly."""
    short, told = defaultdict(list), list[int]()

    def long_stories() -> Iterator[str]:
        for index, record in enumerate(records):
            story = _own_words(f"{record.complaint} {record.history}")
            if len(story) < _SHORTEST_STORY:
                short[story, _own_words(record.exam)].append(index)
            else:
                told.append(index)
                yield story

    signatures = np.vstack([np.empty((0, _HASHES), np.uint16), *map(_signatures, batches(long_stories()))])
    # With little or no story, only the whole text counts, and an examination alone must be no template.
    yield from _chains(
        copies
        for (story, exam), copies in short.items()
        if story or (len(exam) >= _SHORTEST_STORY and len(copies) < _TEMPLATE_COPIES)
    )
    clusters = defaultdict(list)
    for index, cluster in zip(told, _clusters(signatures).tolist(), strict=True):
        clusters[cluster].append(index)
    yield from _chains(clusters.values())


def _own_id(record: Record) -> str:
    """The id, unless the reader made it up from the record's position."""
    columns = record.columns
    return layout_of(columns).fields(columns).get("id", "") if columns else record.id


@cache
def _ignored() -> re.Pattern[str]:
    """A pattern for what comparison ignores: punctuation, and examination boilerplate pasted in a history."""
    # Hospitals word a clause differently, so only its start is matched: two characters, or three after 腹部.
    template = installed_knowledge().lexicon.cues.template
    starts = {
        clause[:3] if clause[0] in "无患" or clause[1] in "部肤下吸" else clause[:2] for clause in template
    }
    return re.compile(rf"(?:{'|'.join(map(re.escape, sorted(starts)))})\w{{0,8}}|\W+")


def _own_words(text: str) -> str:
    return _ignored().sub("", fold(text))


def _chains(sets: Iterable[list[int]]) -> Iterator[tuple[int, int]]:
    return (pair for members in sets for pair in pairwise(members))


def _signatures(stories: list[str]) -> np.ndarray:
    """MinHash signatures: for each text and each hash function, the least hash of its character n-grams."""
    codes = np.frombuffer("".join(stories).encode("utf-32-le"), "<u4").astype(np.uint64)
    count = len(codes) - _PIECE + 1
    mixed = np.zeros(count, np.uint64)
    for offset in range(_PIECE):
        mixed = (mixed ^ codes[offset : offset + count]) * np.uint64(0x9E3779B97F4A7C15)
        mixed ^= mixed >> np.uint64(29)

    lengths = np.array([len(story) for story in stories])
    straddling = (lengths.cumsum()[:-1, None] - np.arange(1, _PIECE)).ravel()
    pieces = (np.delete(mixed, straddling) >> np.uint64(32)).astype(np.uint32)
    starts = np.concatenate(([0], (lengths - _PIECE + 1).cumsum()[:-1]))
    least = np.stack([np.minimum.reduceat(pieces * multiplier, starts) for multiplier in _MULTIPLIERS], 1)
    return least.astype(np.uint16)


def _clusters(signatures: np.ndarray) -> np.ndarray:
    """A cluster number for each signature. Near-duplicates share one, directly or through a chain."""
    # Sorting the signatures is what frees the result from the order of the rows.
    distinct, inverse = np.unique(signatures.view(f"V{2 * _HASHES}").ravel(), return_inverse=True)
    signatures = distinct.view(np.uint16).reshape(-1, _HASHES)
    bands = signatures.view(np.uint64)
    clusters = np.arange(len(signatures))
    for band in range(bands.shape[1]):
        # Within a bucket, the band before brings the most alike together.
        order = np.lexsort((bands[:, band - 1].copy(), bands[:, band].copy()))
        steps = range(1, _NEIGHBOURS + 1)
        left = np.concatenate([order[:-step] for step in steps])
        right = np.concatenate([order[step:] for step in steps])
        worth_comparing = (bands[left, band] == bands[right, band]) & (clusters[left] != clusters[right])
        left, right = left[worth_comparing], right[worth_comparing]
        alike = np.zeros(len(left), bool)
        for start in range(0, len(left), _PAIRS_AT_ONCE):
            part = slice(start, start + _PAIRS_AT_ONCE)
            agreeing = (signatures[left[part]] == signatures[right[part]]).sum(axis=1, dtype=np.uint8)
            alike[part] = agreeing >= TWIN_SIMILARITY * _HASHES
        clusters = _components(len(clusters), clusters[left[alike]], clusters[right[alike]])[clusters]
    return clusters[inverse]


def _components(count: int, left: np.ndarray, right: np.ndarray) -> np.ndarray:
    if not len(left):
        return np.arange(count)
    # Imported here to keep SciPy out of a prediction's start-up.
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    graph = coo_array((np.ones(len(left), bool), (left, right)), shape=(count, count))
    return connected_components(graph, directed=False)[1]
