"""From the parts of a linear score to quotations of the record as typed."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from tcmsd.models.prediction import MOST_AGAINST, MOST_FOR, Evidence
from tcmsd.text.folding import fold_with_offsets
from tcmsd.text.reading import Mention
from tcmsd.text.sections import model_text

_CLAUSE = re.compile(r"[^\s,.;:!?。、()\"“”]+")
# Evidence weaker than this share of the strongest is not worth a reader's time. A doubt is, sooner.
NOTICEABLE_FOR, NOTICEABLE_AGAINST = 0.08, 0.03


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
    # A finding and those that it implies stand on the same words, and are quoted as one.
    spans: dict[tuple[str, int, int, str], int] = {}
    quoted: list[Mention] = []
    members = []
    for mention in mentions:
        key = mention.field, mention.start, mention.end, mention.text or mention.name
        if spans.setdefault(key, len(quoted)) == len(quoted):
            quoted.append(mention)
        members.append(spans[key])
    weights = np.zeros((len(quoted), shares.shape[1]))
    if members and parts is not None:
        np.add.at(weights, members, parts)

    clauses: list[tuple[str, int, int]] = []
    clause_weights, taken = [], 0
    for field, text in texts.items():
        folded, offsets = fold_with_offsets(model_text(text))
        running = np.zeros((len(text) + 1, shares.shape[1]))
        running[1:][offsets if isinstance(offsets, list) else slice(None)] = shares[
            taken : taken + len(folded)
        ]
        running = running.cumsum(axis=0)
        taken += len(folded) + 1
        covered = bytearray(len(text))
        for row, mention in enumerate(quoted):
            if mention.field == field:
                weights[row] += running[mention.end] - running[mention.start]
                covered[mention.start : mention.end] = b"\1" * (mention.end - mention.start)
        places = [
            (offsets[match.start()], offsets[match.end() - 1] + 1) for match in _CLAUSE.finditer(folded)
        ]
        if free := [(start, end) for start, end in places if end - start > 1 and 1 not in covered[start:end]]:
            starts, ends = zip(*free, strict=True)
            clause_weights.append(running[list(ends)] - running[list(starts)])
            clauses += [(field, start, end) for start, end in free]

    def evidence(row: int, weight: float) -> Evidence:
        if row < len(quoted):
            return Evidence.of(quoted[row], weight)
        field, start, end = clauses[row - len(quoted)]
        return Evidence(texts[field][start:end], field, start, end, weight > 0, round(weight, 3))

    return [
        [evidence(*pair) for pair in _noticeable(column)]
        for column in np.vstack([weights, *clause_weights]).T
    ]


def _noticeable(weights: np.ndarray) -> list[tuple[int, float]]:
    order = np.argsort(-weights, kind="stable")
    strongest = max(np.abs(weights).max(initial=0), 0.03)
    rows = (
        order.tolist()
        if len(order) <= MOST_FOR + MOST_AGAINST
        else [*order[:MOST_FOR], *order[-MOST_AGAINST:]]
    )
    return [
        (row, weight)
        for row, weight in zip(rows, weights[rows].tolist(), strict=True)
        if not -NOTICEABLE_AGAINST < weight / strongest < NOTICEABLE_FOR
    ]
