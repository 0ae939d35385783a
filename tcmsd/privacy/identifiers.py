"""What identifies a person in a text: names, telephone, identity and record numbers, and addresses.

It is a help, and no guarantee: a date, a rare disease or a story can identify somebody too.
"""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import groupby

from tcmsd.knowledge.base import Knowledge, mentions_in
from tcmsd.privacy.person_names import LABELLED, POSSIBLE, PROBABLE, find_names
from tcmsd.privacy.recognizers import recognize
from tcmsd.text.doc import Mention, Text

Span = tuple[int, int]

MASK = "*"
_MOST_VALUES = 100  # each is searched for again, so more would make a long text slow
_AROUND = 12  # characters, enough to tell whether a likely name is part of a finding


def find_identifiers(
    texts: Mapping[str, Text], known: Iterable[str], knowledge: Knowledge | None = None
) -> dict[str, list[Span]]:
    """For each of a record's texts that has any, the spans of its identifiers in the text as typed.

    `known` are folded values that identify this record's people. A name that is found once is found wherever
    it recurs. Addresses and unlabelled names give way to findings.
    """
    found: dict[str, list[Span]] = {}
    values = set(known)
    readers = {field: _Surroundings(text.typed, knowledge) for field, text in texts.items()}
    for field, text in texts.items():
        folded, around = text.folded, readers[field]
        spans: list[Span] = []
        for start, end, kind in recognize(folded):
            spared = around.findings(_typed(text, start, end)) if kind == "address" else ()
            spans += _outside(text, start, end, spared)
        # A cell of a word or two has no context, and most such words are categories: 膏方, 高中.
        for start, end, probability in find_names(folded, PROBABLE if len(folded) < 4 else POSSIBLE):
            if probability < LABELLED:
                end = _before_findings(text, start, end, around.findings(_typed(text, start, end)))
            if end > start and (probability > PROBABLE or not around.depend_on(_typed(text, start, end))):
                spans.append((start, end))
                if end - start > 1 and len(values) < _MOST_VALUES:
                    values.add(folded[start:end])
        if spans:
            found[field] = [_typed(text, *span) for span in spans]
    for field, spans in find_values(texts, values).items():
        # A column called `name` may hold 咳嗽. What is a finding from end to end is nobody's name.
        new = set(spans).difference(found.setdefault(field, []))
        found[field] += [span for span in new if not readers[field].findings(span).issuperset(range(*span))]
    return {field: sorted(set(spans)) for field, spans in found.items() if spans}


class _Surroundings:
    """Reads the findings around a span of a text, which is quicker than reading all of it."""

    def __init__(self, typed: str, knowledge: Knowledge | None) -> None:
        self._typed, self._knowledge = typed, knowledge

    def findings(self, span: Span) -> set[int]:
        """Their positions. A learned finding shields no name, since its words may take one in."""
        listed = (one for one in self._read(span) if not one.learned)
        return {span[0] - _AROUND + place for one in listed for place in range(one.start, one.end)}

    def depend_on(self, span: Span) -> bool:
        """Whether masking the span would lose or change one, as masking 曾 or 无 does."""
        before, after = ({(one.name, one.state) for one in self._read(span, mask)} for mask in (False, True))
        return not before <= after

    def _read(self, span: Span, mask: bool = False) -> list[Mention]:
        start, end = span
        before = self._typed[max(start - _AROUND, 0) : start].rjust(_AROUND)
        words = MASK * (end - start) if mask else self._typed[start:end]
        return mentions_in(before + words + self._typed[end : end + _AROUND], self._knowledge)


def find_values(texts: Mapping[str, Text], values: Iterable[str]) -> dict[str, list[Span]]:
    """Where these folded values occur."""
    found: dict[str, list[Span]] = {}
    for value in values:
        for field, text in texts.items():
            if value in text.folded:  # much quicker than compiling a pattern for each value
                places = re.finditer(re.escape(value), text.folded)
                found.setdefault(field, []).extend(_typed(text, *one.span()) for one in places)
    return found


def _typed(text: Text, start: int, end: int) -> Span:
    return text.offsets[start], text.offsets[end - 1] + 1


def _before_findings(text: Text, start: int, end: int, findings: Container[int]) -> int:
    """The end of a name, cut short of any finding. It is the start where too little is left."""
    cut = next((place for place in range(start, end) if text.offsets[place] in findings), end)
    return cut if cut == end or cut - start > 1 else start


def _outside(text: Text, start: int, end: int, findings: Container[int]) -> Iterator[Span]:
    """The parts of a span that no finding stands on."""
    for is_finding, run in groupby(range(start, end), lambda place: text.offsets[place] in findings):
        if not is_finding and (part := list(run)):
            yield part[0], part[-1] + 1
