"""From the parts of a linear score to quotations of the record as typed."""

import re
from collections.abc import Mapping, Sequence
from itertools import compress

import numpy as np

from tcmsd.models.prediction import MOST_AGAINST, MOST_FOR, Evidence
from tcmsd.text.reading import Mention
from tcmsd.text.sections import folded_input

_CLAUSE = re.compile(r"[^\s,.;:!?。、()\"“”]{2,}")
# Evidence weaker than this share of the strongest is not worth a reader's time. A doubt is, sooner.
NOTICEABLE_FOR, NOTICEABLE_AGAINST = 0.08, 0.03

_Place = tuple[str, str, int, int]  # the words, their field, and where they start and end


def quote_findings(mentions: Sequence[Mention], parts: np.ndarray) -> list[list[Evidence]]:
    """`parts` is findings by labels."""
    return quote({}, np.zeros((0, parts.shape[1])), mentions, parts)


def quote(
    texts: Mapping[str, str],
    shares: np.ndarray,
    mentions: Sequence[Mention] = (),
    parts: np.ndarray | None = None,
) -> list[list[Evidence]]:
    """Each label's evidence, from `shares` for the characters of `input_text` and `parts` for the findings.

    A finding takes the shares of its own words. A clause with no finding in it is quoted whole.
    """
    quoted, weights = _one_for_each_span(mentions, shares.shape[1], parts)
    clauses: list[_Place] = []
    clause_weights, taken = [], 0
    for field, text in texts.items():
        folded, offsets = folded_input(text)
        running = np.zeros((len(text) + 1, shares.shape[1]))
        typed = offsets if isinstance(offsets, list) else slice(None)
        running[1:][typed] = shares[taken : taken + len(folded)]
        running = running.cumsum(axis=0)
        taken += len(folded) + 1

        rows = [row for row, mention in enumerate(quoted) if mention.field == field]
        spans = [(quoted[row].start, quoted[row].end) for row in rows]
        free = _free_clauses(folded, offsets, spans)
        starts, ends = np.array(spans + free, dtype=int).reshape(-1, 2).T
        sums = running[ends] - running[starts]
        weights[rows] += sums[: len(rows)]
        clause_weights.append(sums[len(rows) :])
        clauses += [(text[start:end], field, start, end) for start, end in free]

    places = [(mention.text, mention.field, mention.start, mention.end) for mention in quoted] + clauses
    findings: list[tuple[str | None, str | None]] = [(mention.name, mention.state) for mention in quoted]
    findings += [(None, None)] * len(clauses)
    return [
        [Evidence(*places[row], weight > 0, weight, *findings[row]) for row, weight in pairs]
        for pairs in _noticeable(np.vstack([weights, *clause_weights]))
    ]


def _one_for_each_span(
    mentions: Sequence[Mention], labels: int, parts: np.ndarray | None
) -> tuple[list[Mention], np.ndarray]:
    """A finding and those that it implies stand on the same words, and are quoted as one."""
    rows: dict[_Place, int] = {}
    quoted: list[Mention] = []
    members = []
    for mention in mentions:
        place = mention.text or mention.name, mention.field, mention.start, mention.end
        row = rows.setdefault(place, len(quoted))
        if row == len(quoted):
            quoted.append(mention)
        members.append(row)
    weights = np.zeros((len(quoted), labels))
    if members and parts is not None:
        np.add.at(weights, members, parts.astype(weights.dtype))
    return quoted, weights


def _free_clauses(folded: str, offsets: Sequence[int], taken: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """The clauses, as spans of the text as typed, that overlap none of the `taken` spans."""
    covered = bytearray(offsets[-1] + 1 if offsets else 0)
    for start, end in taken:
        covered[start:end] = b"\1" * (end - start)
    spans = ((offsets[match.start()], offsets[match.end() - 1] + 1) for match in _CLAUSE.finditer(folded))
    return [(start, end) for start, end in spans if covered.find(1, start, end) < 0]


def _noticeable(weights: np.ndarray) -> list[list[tuple[int, float]]]:
    """For each column, the rows that are most for it and most against it, with their weights."""
    order = np.argsort(-weights, axis=0, kind="stable")
    if len(order) > MOST_FOR + MOST_AGAINST:
        order = np.vstack([order[:MOST_FOR], order[-MOST_AGAINST:]])
    chosen = np.take_along_axis(weights, order, axis=0)
    relative = chosen / np.abs(chosen).max(axis=0, initial=0.03)
    noticed = (relative >= NOTICEABLE_FOR) | (relative <= -NOTICEABLE_AGAINST)
    columns = zip(order.T.tolist(), chosen.T.round(3).tolist(), noticed.T.tolist(), strict=True)
    return [list(compress(zip(rows, values, strict=True), kept)) for rows, values, kept in columns]
