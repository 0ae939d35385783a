"""Fit a record into a number of tokens by leaving out its least telling clauses, wherever they stand."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from enum import IntEnum
from typing import Any

import numpy as np

from tcmsd.models.neural.passages import Passage
from tcmsd.text.doc import Doc
from tcmsd.text.folding import for_encoder
from tcmsd.text.lexicon import Lexicon

# A run with no punctuation is cut up, so that part of it can be kept.
_CLAUSE = re.compile(r"[^,;:!?。\n]{1,24}[,;:!?。]?")
_ANSWER_FORMS = {"present": "{}，", "denied": "无{}，", "past": "曾有{}，"}
NOWHERE = -1


class Worth(IntEnum):
    REPEATED = 0
    ROUTINE = 1  # denials, and the examination's template
    NARRATIVE = 2
    FINDING = 3
    ESSENTIAL = 4  # the complaint, the disease, tongue and pulse


def condense(doc: Doc, fields: Sequence[str], lexicon: Lexicon, tokenizer: Any, length: int) -> Passage:
    """A record cut to `length` tokens as `[CLS] field [SEP] field [SEP]`, with each token's text offset."""
    tokens: list[int] = []
    places: list[int] = []
    owners: list[int] = []  # each token's field
    clauses: list[tuple[tuple[int, int], range]] = []  # how much each is wanted, and its tokens
    seen: set[str] = set()
    before, texts = 0, doc.uncorrected_texts()
    for owner, field in enumerate(fields):
        if field not in texts:
            continue
        text, worth = texts[field].folded, _weigh_characters(doc, field, lexicon)
        encoded = tokenizer(
            for_encoder(text), add_special_tokens=False, return_offsets_mapping=True, verbose=False
        )
        starts = [start for start, _ in encoded["offset_mapping"]]
        # From the end, so that of a repeated clause the last is kept: the present state is written last.
        for clause in reversed(list(_CLAUSE.finditer(text))):
            words = clause.group().strip(",;:!?。 ")
            value = Worth.REPEATED if words in seen else _clause_worth(worth[slice(*clause.span())], field)
            seen.add(words)
            # Among equals the middle goes first: it is mostly the course of earlier treatment.
            depth = min(2 * clause.start(), len(text) - clause.end())
            first, last = (len(tokens) + bisect_left(starts, place) for place in clause.span())
            clauses.append(((-value, depth), range(first, last)))
        tokens += encoded["input_ids"]
        places += [before + start for start in starts]
        owners += [owner] * len(starts)
        before += len(text) + 1

    answers = tokenizer(answered(doc), add_special_tokens=False)["input_ids"][: length // 2]
    room = length - 1 - len(fields) - len(answers)
    kept: Sequence[int] = range(len(tokens))
    if len(tokens) > room:
        chosen: list[int] = []
        for _, members in sorted(clauses, key=lambda clause: clause[0]):
            if len(chosen) + len(members) <= room:
                chosen += members
        kept = sorted(chosen)

    pairs = [(tokenizer.cls_token_id, NOWHERE)]
    for owner in range(len(fields)):
        pairs += [(tokens[index], places[index]) for index in kept if owners[index] == owner]
        pairs.append((tokenizer.sep_token_id, NOWHERE))
    pairs[-1:-1] = [(token, NOWHERE) for token in answers]
    window, starts_at = np.array(pairs, np.int32).T
    return Passage([window], window.tolist().index(tokenizer.sep_token_id) + 1, starts_at)


def answered(doc: Doc) -> str:
    """What a person has answered or corrected, in a record's words."""
    return "".join(_ANSWER_FORMS.get(state, "").format(name) for name, state in doc.record.findings.items())


def _weigh_characters(doc: Doc, field: str, lexicon: Lexicon) -> np.ndarray:
    """The worth of each folded character that is part of a finding."""
    worth = np.zeros(len(doc.texts[field].folded), dtype=np.int8)
    deciding = {(mention.field, mention.start) for mention in doc.findings.values()}
    for mention in doc.mentions:
        if mention.field != field:
            continue
        start, end = doc.texts[field].folded_span(mention.start, mention.end)
        if lexicon.findings[mention.name].kind in ("tongue", "pulse"):
            value = Worth.ESSENTIAL if (field, mention.start) in deciding else Worth.FINDING
        elif mention.state == "denied" or mention.routine:
            value = Worth.ROUTINE
        else:
            value = Worth.NARRATIVE if mention.state == "past" else Worth.FINDING
        worth[start:end] = np.maximum(worth[start:end], value)
    return worth


def _clause_worth(characters: np.ndarray, field: str) -> int:
    if field in ("complaint", "disease"):
        return Worth.ESSENTIAL
    return int(characters.max()) or (Worth.ROUTINE if field == "exam" else Worth.NARRATIVE)
