"""Seeded, stratified splits that keep related records together, whatever the order of the rows."""

import hashlib
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tcmsd.datasets.groups import content_order, group_records
from tcmsd.errors import TcmsdError
from tcmsd.records.given import Records, as_records
from tcmsd.records.record import Record
from tcmsd.records.writer import merge_columns, record_row
from tcmsd.text.folding import fold

PARTS = ("train", "dev", "test")
# What other people's files call them.
PART_NAMED = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("dev", "val", "valid", "validate", "validation"), "dev"),
    **dict.fromkeys(("test", "testing"), "test"),
}


@dataclass(frozen=True, repr=False)
class Parts:
    """The result of a split. Every record is in exactly one of the four lists."""

    train: list[Record]
    dev: list[Record]
    test: list[Record]
    set_aside: list[Record]  # those with a rare label, or none

    def to_rows(self) -> list[dict[str, object]]:
        parts = vars(self).items()
        return [merge_columns(record_row(record), {"part": name}) for name, part in parts for record in part]

    def __repr__(self) -> str:
        return f"Parts({', '.join(f'{name}: {len(part):,}' for name, part in vars(self).items())})"


def split(
    records: Records,
    *,
    ratios: str | Sequence[float] = (8, 1, 1),
    min_count: int = 10,
    seed: int = 0,
    plain: bool = False,
) -> Parts:
    """Divide each label's records into train, dev and test, setting aside labels under `min_count`.

    One patient's records and near-identical texts stay on one side. `plain` gives the TCM-SD paper's split
    instead, which ignores them and rounds each label's dev and test parts up.
    """
    records = list(as_records(records, "syndrome"))
    shares = check_ratios(ratios)
    counts = Counter(record.syndrome for record in records if record.syndrome)
    if not counts:
        raise TcmsdError("No record has a syndrome; name the column of labels with --column syndrome=NAME.")
    if max(counts.values()) < min_count:
        raise TcmsdError(
            "No label has {min_count} records (the commonest has {count}); "
            "lower --min-count, or train on the file without splitting it.",
            min_count=min_count,
            count=max(counts.values()),
        )
    kept = [index for index, record in enumerate(records) if counts[record.syndrome] >= max(min_count, 1)]
    if plain:
        places = _assign_by_label(records, set(kept), shares, seed)
    else:
        places = deal(records, group_records(records), kept, shares, seed, first_needs_all=True)
    return Parts(*(_placed(records, places, part) for part in (0, 1, 2, None)))


def folds(records: Sequence[Record], count: int, seed: int = 0) -> list[list[int]]:
    """The positions of the records in each of `count` folds. No record is left out, and no fold is empty."""
    if count < 2:
        raise TcmsdError("--folds got {count}; cross-validation needs 2 or more.", count=count)
    found: list[list[int]] = [[] for _ in range(min(count, len(records) + 1))]
    places = deal(records, group_records(records), range(len(records)), [1 / count] * len(found), seed)
    for index in range(len(records)):
        found[places[index]].append(index)
    if not all(found):
        raise TcmsdError(
            "The records make only {found} unrelated groups, too few for {count} "
            "folds; lower --folds, or add records.",
            found=sum(map(bool, found)),
            count=count,
        )
    return found


def hold_out(records: Sequence[Record], share: float, seed: int = 0) -> tuple[list[Record], list[Record]]:
    """Split records into train and dev. Every label stays in train, so with few records dev may be empty."""
    shares = [1 - share, share]
    places = deal(records, group_records(records), range(len(records)), shares, seed, first_needs_all=True)
    return _placed(records, places, 0), _placed(records, places, 1)


def _placed(records: Sequence[Record], places: dict[int, int], part: int | None) -> list[Record]:
    return [record for index, record in enumerate(records) if places.get(index) == part]


def check_ratios(ratios: str | Sequence[float]) -> list[float]:
    """The shares of train, dev and test, from three numbers or from text such as "8:1:1"."""
    try:
        given = re.split(r"[:,/ ]+", fold(ratios).strip()) if isinstance(ratios, str) else ratios
        numbers = [float(number) for number in given]
    except (TypeError, ValueError):
        numbers = []
    if len(numbers) != len(PARTS) or not math.isfinite(sum(numbers)) or min(numbers) < 0 or not numbers[0]:
        raise TcmsdError(
            "--ratios got {ratios!r}; write three numbers for train, dev and test, as in 8:1:1.",
            ratios=ratios,
        )
    return [number / sum(numbers) for number in numbers]


def _random_key(seed: int, number: int) -> bytes:
    """A random draw that, unlike a library's generator, is the same in every version and on every system."""
    return hashlib.sha256(f"{seed} {number}".encode()).digest()


def deal(
    records: Sequence[Record],
    numbers: Sequence[int],
    chosen: Iterable[int],
    shares: Sequence[float],
    seed: int,
    first_needs_all: bool = False,
) -> dict[int, int]:
    """The part of each chosen record, given its group's number. `first_needs_all` gives part 0 every label.

    Groups go out largest first, each to the part that is furthest behind its share of the group's labels.
    That is Sainte-Laguë's rule, which stays in proportion all the way, so large groups reach every part.
    """
    groups = defaultdict(list)
    for index in chosen:
        groups[numbers[index]].append(index)
    totals = Counter(record.syndrome for record in records)
    held: list[Counter[str]] = [Counter() for _ in shares]
    sizes = [0] * len(shares)
    open_parts = [part for part, share in enumerate(shares) if share > 0]

    def crowding(part: int, labels: list[tuple[str, int]]) -> tuple[float, float]:
        fill = sum(count * (held[part][label] + count / 2) / totals[label] for label, count in labels)
        return fill / shares[part], sizes[part] / shares[part]

    places = {}
    for number in sorted(groups, key=lambda number: (-len(groups[number]), _random_key(seed, number))):
        members = groups[number]
        labels = sorted(Counter(records[index].syndrome for index in members).items())
        if first_needs_all and not all(held[0][label] for label, _ in labels):
            place = 0
        else:
            place = min((crowding(part, labels), part) for part in open_parts)[1]
        for index in members:
            held[place][records[index].syndrome] += 1
            places[index] = place
        sizes[place] += len(members)
    return places


def _assign_by_label(
    records: Sequence[Record], chosen: set[int], shares: Sequence[float], seed: int
) -> dict[int, int]:
    by_label = defaultdict(list)
    draws = ((_random_key(seed, rank), index) for rank, index in enumerate(content_order(records)))
    for _, index in sorted(draws):
        if index in chosen:
            by_label[records[index].syndrome].append(index)
    places: dict[int, int] = {}
    for members in by_label.values():
        # Rounded first, or 30 * 0.1 would count as more than 3.
        dev, test = (math.ceil(round(len(members) * share, 9)) for share in shares[1:])
        # One record goes to train before any other part is served.
        order = [0, *[2] * test, *[1] * dev, *[0] * len(members)]
        places.update(zip(members, order, strict=False))
    return places
