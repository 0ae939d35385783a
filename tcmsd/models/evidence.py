"""From the parts of a linear score to quotations of the records as typed, for a batch of records at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tcmsd.text.doc import Doc, Mention, Text

MOST_FOR, MOST_AGAINST = 10, 4
# Evidence weaker than this share of the strongest is not worth a reader's time. A doubt is, sooner.
NOTICEABLE_FOR, NOTICEABLE_AGAINST = 0.08, 0.03
WEAKEST_SCALE = 0.03  # where all the evidence is weaker than this, little of it is noticeable

_ENDS_CLAUSE = np.zeros(0x10000, bool)
_ENDS_CLAUSE[list(map(ord, ' \n,.;:!?。、()"“”'))] = True


@dataclass(slots=True)  # not frozen: a record makes dozens, and freezing triples the time that takes
class Evidence:
    """Words that moved a score. `start` and `end` count code points of the field as typed."""

    text: str
    field: str
    start: int
    end: int
    supports: bool
    weight: float  # how far it moved the score, in the model's own units
    finding: str | None = None
    state: str | None = None
    learned: bool = False  # no listed spelling states the finding


Labels = Sequence[Sequence[str]]  # for each record
Quotes = list[list[Evidence]]  # of one record, for each of its labels


def quote(
    docs: Sequence[Doc],
    mentions: Sequence[Sequence[Mention]],
    parts: np.ndarray | None = None,
    shares: np.ndarray | None = None,
) -> list[Quotes]:
    """The evidence for each record's labels, which are the columns of both arrays.

    `parts` has a row for each of the `mentions`. `shares` has one for each character of the folded fields,
    and one more after each field. A finding takes the shares of its own words, and a clause with no finding
    in it is quoted whole, unless it identifies a person.
    """
    labels = next(array.shape[1] for array in (parts, shares) if array is not None)
    quoted, owners, members = _one_for_each_span(mentions)
    weights = np.zeros((len(quoted), labels))
    if parts is not None:
        np.add.at(weights, members, parts.astype(float))
    if shares is not None:
        characters = _Characters(docs)
        spans = characters.spans(quoted, owners)
        clauses = characters.clauses_outside(np.vstack([spans, characters.identifiers(docs)]))
        found, free = np.split(characters.sums(shares, np.vstack([spans, clauses])), [len(spans)])
        weights = np.vstack([weights + found, free])
        in_field = np.searchsorted(characters.starts, clauses[:, 0], "right") - 1
        owners = np.concatenate([owners, characters.owners[in_field]])
        places = np.column_stack([in_field, clauses - characters.starts[in_field, None]]).tolist()

    quotes: list[Quotes] = [[[] for _ in range(labels)] for _ in docs]
    for owner, label, row, weight in zip(*_noticeable(weights, owners, len(docs)), strict=True):
        if row < len(quoted):
            one = quoted[row]
            finding = one.name, one.state, one.learned
            item = Evidence(one.text, one.field, one.start, one.end, weight > 0, weight, *finding)
        else:
            field, start, end = places[row - len(quoted)]
            name, text = characters.fields[field]
            start, end = text.offsets[start], text.offsets[end - 1] + 1
            item = Evidence(text.typed[start:end], name, start, end, weight > 0, weight)
        quotes[owner][label].append(item)
    return quotes


def character_rows(shares: Sequence[np.ndarray], docs: Sequence[Doc]) -> np.ndarray:
    """The `shares` of `quote`, from an array for each record with a row for each character of `joined`."""
    gap = np.zeros((1, shares[0].shape[1]), shares[0].dtype)
    rows = [part for one, doc in zip(shares, docs, strict=True) if doc.texts for part in (one, gap)]
    return np.vstack([gap[:0], *rows])


def _one_for_each_span(mentions: Sequence[Sequence[Mention]]) -> tuple[list[Mention], np.ndarray, np.ndarray]:
    """Merge the mentions that stand on the same words, such as a finding and those that it implies.

    Gives the mentions to quote, the record of each, and for each mention the one that stands for it.
    """
    quoted: list[Mention] = []
    members, counts = [], []
    for of_record in mentions:
        rows: dict[tuple[str, str, int, int], int] = {}
        for one in of_record:
            row = rows.setdefault((one.text or one.name, one.field, one.start, one.end), len(quoted))
            if row == len(quoted):
                quoted.append(one)
            members.append(row)
        counts.append(len(rows))
    return quoted, np.repeat(np.arange(len(counts)), counts), np.array(members, int)


class _Characters:
    """The folded fields of a batch, laid end to end with a line break after each."""

    def __init__(self, docs: Sequence[Doc]):
        self.fields: list[tuple[str, Text]] = [field for doc in docs for field in doc.texts.items()]
        self.owners = np.repeat(np.arange(len(docs)), [len(doc.texts) for doc in docs])
        self.starts = np.cumsum([0, *(len(text.folded) + 1 for _, text in self.fields)])
        self._by_name = {
            (owner, name): (start, text)
            for owner, start, (name, text) in zip(
                self.owners.tolist(), self.starts.tolist(), self.fields, strict=False
            )
        }

    def spans(self, mentions: Sequence[Mention], owners: np.ndarray) -> np.ndarray:
        spans = []
        for one, owner in zip(mentions, owners.tolist(), strict=True):
            if (found := self._by_name.get((owner, one.field))) is None:  # an answer is not in the text
                spans += [0, 0]
            else:
                start, end = found[1].folded_span(one.start, one.end)
                spans += [found[0] + start, found[0] + end]
        return np.array(spans, int).reshape(-1, 2)

    def identifiers(self, docs: Sequence[Doc]) -> np.ndarray:
        spans = []
        for owner, doc in enumerate(docs):
            for field, typed in doc.identifiers.items():
                start, text = self._by_name[owner, field]
                spans += [start + edge for span in typed for edge in text.folded_span(*span)]
        return np.array(spans, int).reshape(-1, 2)

    def sums(self, shares: np.ndarray, spans: np.ndarray) -> np.ndarray:
        """The sum of the shares in each span, by field so that rounding does not depend on the batch."""
        running = np.zeros((len(shares) + 1, shares.shape[1]))
        for start, end in pairwise(self.starts.tolist()):
            np.cumsum(shares[start : end - 1], axis=0, out=running[start + 1 : end])
        return running[spans[:, 1]] - running[spans[:, 0]]

    def clauses_outside(self, spans: np.ndarray) -> np.ndarray:
        """The clauses of two characters or more that overlap none of the spans."""
        text = "".join(text.folded + "\n" for _, text in self.fields)
        codes = np.frombuffer(text.encode("utf-32-le"), np.uint32)
        clauses = np.flatnonzero(np.diff(_ENDS_CLAUSE[np.minimum(codes, 0xFFFF)], prepend=True)).reshape(
            -1, 2
        )
        opened, closed = (np.bincount(edge, minlength=len(codes) + 1) for edge in spans.T)
        covered = np.concatenate([[0], np.cumsum(np.cumsum(opened - closed) > 0)])
        starts, ends = clauses.T
        return clauses[(ends - starts > 1) & (covered[ends] == covered[starts])]


def _noticeable(weights: np.ndarray, owners: np.ndarray, records: int) -> list[list]:
    """The records, labels, rows and weights of what is most for and most against each label."""
    strongest = np.full((records, weights.shape[1]), WEAKEST_SCALE)
    np.maximum.at(strongest, owners, np.abs(weights))
    sizes = np.bincount(owners, minlength=records)
    firsts = np.cumsum(sizes) - sizes
    from_top = np.arange(len(owners)) - np.repeat(firsts, sizes)
    at_an_end = (from_top < MOST_FOR) | (np.repeat(sizes, sizes) - from_top <= MOST_AGAINST)
    rows = np.column_stack([np.lexsort((-column, owners))[at_an_end] for column in weights.T])
    values = np.take_along_axis(weights, rows, axis=0)
    relative = values / strongest[owners[rows[:, 0]]]
    noticed = (relative >= NOTICEABLE_FOR) | (relative <= -NOTICEABLE_AGAINST)
    rows, labels = rows[noticed], np.nonzero(noticed)[1]
    return [column.tolist() for column in (owners[rows], labels, rows, values[noticed].round(3))]
