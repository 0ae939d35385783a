"""The learned judge of emergencies: whether the patient has one now, and in which words.

Each clause becomes a vector, the sum of those of its characters, their pairs and its findings. The record's
vector takes the greatest of these in each place, so a long note doesn't drown one alarming clause.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from tcmsd.text.doc import ADDITION, Doc, Mention, Passage
from tcmsd.text.folding import fold
from tcmsd.text.lexicon import Lexicon
from tcmsd.text.network import Bag, Vectors, Weights

URGENT, UNSURE = 0.5, 0.2  # chances, set by the false alarms on real messages
URGENT_IF_ADMITTED = 0.85  # an admission also tells of much that was grave and is over
_AGES, _DAYS = (0.25, 3, 14, 60), (1, 3, 14, 90)
_CLAUSE = re.compile(r"[^\s,。;:]{4,}")
_DIGITS = re.compile("[1-9]")  # what a number means is for the rules to say
_MOST_QUOTES, _WORTH_QUOTING = 3, 0.35  # the latter is a share of the most alarming clause's weight


class Judge:
    def __init__(self, path: Path, lexicon: Lexicon) -> None:
        self._weights, self._lexicon = Weights(path), lexicon
        self._tokens, self._kinds = Vectors(self._weights, "tokens"), self._weights.facts["kinds"].split()

    def __call__(self, docs: Sequence[Doc]) -> Iterator[tuple[list[Mention], str]]:
        """For each doc, the mentions of an emergency or, if unsure, the kind of danger to rule out."""
        judged = [judged_clauses(doc, self._lexicon) for doc in docs]
        rows, sizes = self._tokens.rows([bag for _, bags in judged for bag in bags])
        sums, end = self._tokens.sums(rows, sizes), 0
        clauses = np.maximum(sums * clause_scale(sizes)[:, None] + self._weights.arrays["shift"], 0)
        for doc, (passages, bags) in zip(docs, judged, strict=True):
            start, end = end, end + len(bags)
            yield self._verdict(doc, passages, clauses[start:end])

    def _verdict(self, doc: Doc, passages: list[Passage], clauses: np.ndarray) -> tuple[list[Mention], str]:
        record = clauses.max(axis=0)
        records = [record]
        # Calm words that a consultation adds later take back no alarm.
        for field, text in doc.texts.items():
            for addition in re.finditer(ADDITION, text.typed):
                before = [one.field != field or one.end <= addition.start() for one in passages]
                records.append(clauses[[*before, True]].max(axis=0))
        chance = 1 / (1 + np.exp(-float(self._weights.linear("urgent", np.array(records)).max())))
        if chance < UNSURE or not passages:
            return [], ""
        if chance < (URGENT_IF_ADMITTED if doc.patient.admitted else URGENT):
            return [], self._kinds[self._weights.linear("kinds", record).argmax()]
        parts = record * self._weights.arrays["urgent.weight"][:, 0]
        shares = np.bincount(clauses.argmax(axis=0), parts, len(clauses))[:-1]
        best = np.argsort(-shares)[:_MOST_QUOTES]
        quoted = {best[0], *best[shares[best] >= _WORTH_QUOTING * abs(shares.max())]}
        return [_quoted(passages[row], doc) for row in sorted(quoted)], ""


def _quoted(passage: Passage, doc: Doc) -> Mention:
    """A passage as a mention, named after a finding in it if any, so that a person can correct it."""
    field, start, end = passage.field, passage.start, passage.end
    text = doc.texts[field].typed[start:end]
    within = (one for one in doc.mentions if one.field == field and start < one.end <= end)
    name = next((one.name for one in within if one.state == "present" and one.name in doc.findings), text)
    return Mention(name, "present", field, start, end, text, learned=True)


def clause_scale(sizes: np.ndarray) -> np.ndarray:
    return (4 / np.sqrt(sizes + 10)).astype(np.float32)


def judged_clauses(doc: Doc, lexicon: Lexicon) -> tuple[list[Passage], list[Bag]]:
    """The clauses that may tell of an emergency and the tokens of each, with the patient's after them."""
    passages, bags = [], []
    for passage, mentions in (*_with_mentions(doc), *((one, []) for one in _of_others(doc, lexicon))):
        if passage.part in ("template", "background"):
            continue
        text, own = passage.text, [f"@{passage.part}" if passage.part in ("other", "distant") else "@now"]
        for mention in mentions:
            decided = doc.findings.get(mention.name)
            state = (
                "denied" if decided is None else decided.state if decided.field == "answer" else mention.state
            )
            if state in ("denied", "past"):
                own.append(f"@{state}")
                text = text.replace(fold(mention.text), " ")
            else:
                own += [f"={name}" for name in (mention.name, *lexicon.findings[mention.name].implies)]
                own.append(f"@{mention.severity}:{mention.days and bisect_left(_DAYS, mention.days)}")
        passages.append(passage)
        bags.append(Bag(_DIGITS.sub("0", text), own))
    patient = doc.patient
    age = None if patient.age is None else bisect_left(_AGES, patient.age)
    who = f"@age:{age}", f"@pregnant:{patient.pregnant}", f"@child:{patient.is_child}"
    return passages, [*bags, Bag(further=who)]


def _with_mentions(doc: Doc) -> Iterator[tuple[Passage, list[Mention]]]:
    places = {name: place for place, name in enumerate(doc.texts)}
    ends = [(places[one.field], one.end) for one in doc.passages]
    held: list[list[Mention]] = [[] for _ in range(len(ends) + 1)]
    for mention in doc.mentions:
        if mention.field in places:
            held[bisect_left(ends, (places[mention.field], mention.end))].append(mention)
    return zip(doc.passages, held, strict=False)


def _of_others(doc: Doc, lexicon: Lexicon) -> Iterator[Passage]:
    """The passages about another person, who is taken as the patient if the writer has no symptom."""
    if any(lexicon.findings[one.name].kind == "symptom" and not one.learned for one in doc.mentions):
        return
    for field, text in doc.texts.items():
        edges = [edge for one in doc.passages if one.field == field for edge in (one.start, one.end)]
        for gap in zip([0, *edges[1::2]], [*edges[::2], len(text.typed)], strict=True):
            start, end = text.folded_span(*gap)
            if "other_person" in map(lexicon.cues.roles.get, Bag(text.folded[start:end])):
                for words in _CLAUSE.finditer(text.folded, start, end):
                    first, last = text.offsets[words.start()], text.offsets[words.end() - 1]
                    yield Passage(field, first, last + 1, words[0], 0, "other")
