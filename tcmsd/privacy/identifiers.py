"""What identifies a person in a text: names, telephone, identity and record numbers, and addresses.

It is a help, and no guarantee: a date, a rare disease or a story can identify somebody too.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from itertools import groupby

from tcmsd.privacy.person_names import LABELLED, POSSIBLE, PROBABLE, find_names
from tcmsd.privacy.recognizers import recognize
from tcmsd.text.doc import Mention, Text

Span = tuple[int, int]
# Given a field and a span of it as typed: the positions, there at least, that findings stand on.
Findings = Callable[[str, Span], Container[int]]

_MOST_VALUES = 100  # each is searched for again, so more would make a long text slow


def find_identifiers(
    texts: Mapping[str, Text],
    known: Iterable[str],
    findings: Findings,
    bears_on_findings: Callable[[str, Span], bool],
) -> dict[str, list[Span]]:
    """For each of a record's texts that has any, the spans of its identifiers in the text as typed.

    `known` are folded values that identify this record's people. A name that is found once is found wherever
    it recurs. Addresses and unlabelled names give way to the `findings`, and a doubtful name also to what
    `bears_on_findings`, such as 曾 or 无.
    """
    found: dict[str, list[Span]] = {}
    values = set(known)
    for field, text in texts.items():
        folded = text.folded
        spans: list[Span] = []
        for start, end, kind in recognize(folded):
            spared = findings(field, _typed(text, start, end)) if kind == "address" else ()
            spans += _outside(text, start, end, spared)
        # A cell of a word or two has no context, and most such words are categories: 膏方, 高中.
        for start, end, probability in find_names(folded, PROBABLE if len(folded) < 4 else POSSIBLE):
            if probability < LABELLED:
                end = _before_findings(text, start, end, findings(field, _typed(text, start, end)))
            if end > start and (
                probability > PROBABLE or not bears_on_findings(field, _typed(text, start, end))
            ):
                spans.append((start, end))
                if end - start > 1 and len(values) < _MOST_VALUES:
                    values.add(folded[start:end])
        if spans:
            found[field] = [_typed(text, *span) for span in spans]
    for field, spans in find_values(texts, values).items():
        # A column called `name` may hold 咳嗽. What is a finding from end to end is nobody's name.
        found.setdefault(field, []).extend(
            span for span in spans if not all(map(findings(field, span).__contains__, range(*span)))
        )
    return {field: sorted(set(spans)) for field, spans in found.items() if spans}


def find_values(texts: Mapping[str, Text], values: Iterable[str]) -> dict[str, list[Span]]:
    """Where these folded values occur."""
    found: dict[str, list[Span]] = {}
    for value in values:
        for field, text in texts.items():
            for span in _occurrences(value, text.folded):
                found.setdefault(field, []).append(_typed(text, *span))
    return found


def places(mentions: Iterable[Mention], learned_too: bool = False) -> set[int]:
    """The positions of findings. A learned one shields no name, since its words may take one in."""
    chosen = (one for one in mentions if learned_too or not one.learned)
    return {place for one in chosen for place in range(one.start, one.end)}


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


def _occurrences(value: str, text: str) -> Iterator[Span]:
    start = text.find(value)
    while start >= 0:
        yield start, start + len(value)
        start = text.find(value, start + len(value))
