"""Finding and masking what identifies a person in a text: names, numbers and addresses.

It is a help, and no guarantee: a date, a rare disease or a story can identify somebody too.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from tcmsd.knowledge.base import Knowledge, mentions_in
from tcmsd.privacy.recognizers import recognize
from tcmsd.privacy.tagger import POSSIBLE, PROBABLE, Found
from tcmsd.text.doc import Mention, Text
from tcmsd.text.folding import fold_with_offsets

Span = tuple[int, int]

MASK = "*"
_MOST_VALUES = 100  # each is searched for again, so more would make a long text slow
_SURE = 0.9  # a span with a lower chance is left where masking it would change a finding
_AROUND = 12  # characters, enough to tell whether a likely name is part of a finding


def mask_text(text: str, mark: str = MASK) -> str:
    """The text with `mark` for each character of an identifier, so that positions in it still hold."""
    return mask_texts({"": text}, (), mark=mark)[""]


def mask_texts(
    typed: Mapping[str, str], known: Iterable[str], only_known: bool = False, mark: str = MASK
) -> dict[str, str]:
    texts = {name: Text(text, *fold_with_offsets(text)) for name, text in typed.items()}
    found = _find_values(texts, known) if only_known else find_identifiers(texts, known)
    return {name: covered(text, found.get(name, ()), mark) for name, text in typed.items()}


def covered(text: str, spans: Iterable[Span], mark: str = MASK) -> str:
    for start, end in spans:
        text = text[:start] + mark * (end - start) + text[end:]
    return text


def find_identifiers(
    texts: Mapping[str, Text], known: Iterable[str], knowledge: Knowledge | None = None
) -> dict[str, list[Span]]:
    """For each of a record's texts that has any, the spans of its identifiers in the text as typed.

    `known` are folded values that identify this record's people. A name that is found once is found wherever
    it recurs. Addresses and unlabelled names give way to findings.
    """
    found: dict[str, set[Span]] = {field: set() for field in texts}
    values = set(known)
    for field, text in texts.items():
        # A cell of a word or two has no context, and most such words are categories: 膏方, 高中.
        likely = PROBABLE if len(text.folded) < 4 else POSSIBLE
        for one in recognize(text.folded, likely):
            for start, end in _parts_to_hide(text, one, knowledge):
                found[field].add(_typed(text, start, end))
                is_name = one.kind == "name" and one.chance > PROBABLE and end - start > 1
                if is_name and len(values) < _MOST_VALUES:
                    values.add(text.folded[start:end])
    for field, spans in _find_values(texts, values).items():
        # A column called `name` may hold 咳嗽. What is a finding from end to end is nobody's name.
        for span in spans - found[field]:
            if not _findings(texts[field], span, knowledge).issuperset(range(*span)):
                found[field].add(span)
    return {field: sorted(spans) for field, spans in found.items() if spans}


def _parts_to_hide(text: Text, found: Found, knowledge: Knowledge | None) -> Iterator[Span]:
    """The spans of an identifier, in the folded text, that can be hidden without losing a finding."""
    start, end, kind, chance = found
    if chance == 1 and kind != "address":
        yield start, end
        return
    whole, is_sure = _typed(text, start, end), chance > _SURE

    def read(typed: str) -> set[tuple[str, str]]:
        """The findings and states near the span. Learned ones are left out if the name is certain."""
        mentions = _read_around(typed, whole, knowledge)
        return {(one.name, one.state) for one in mentions if not (is_sure and one.learned)}

    def left_by(part: Span) -> set[tuple[str, str]]:
        return read(covered(text.typed, [_typed(text, *part)]))

    before = read(text.typed)
    if is_sure and before == left_by((start, end)):
        yield start, end
        return
    spared = _findings(text, whole, knowledge)
    for is_finding, run in groupby(range(start, end), lambda place: text.offsets[place] in spared):
        if not is_finding and (places := list(run)):
            part, shorter = (places[0], places[-1] + 1), (places[0], places[-1])  # 张伟无头痛 needs its 无
            if not before or before <= left_by(part):
                yield part
            elif len(places) > 2 and before <= left_by(shorter):
                yield shorter
            elif is_sure:
                yield part


def _find_values(texts: Mapping[str, Text], values: Iterable[str]) -> dict[str, set[Span]]:
    """The spans, as typed, at which these folded values occur in each field."""
    return {
        field: {
            _typed(text, *place.span())
            for value in values
            if value in text.folded  # much quicker than compiling a pattern for each value
            for place in re.finditer(re.escape(value), text.folded)
        }
        for field, text in texts.items()
    }


def _read_around(typed: str, span: Span, knowledge: Knowledge | None) -> list[Mention]:
    """The mentions near a span, which is quicker to read than all of the text."""
    before = typed[max(span[0] - _AROUND, 0) : span[0]].rjust(_AROUND)
    return mentions_in(before + typed[span[0] : span[1] + _AROUND], knowledge)


def _findings(text: Text, span: Span, knowledge: Knowledge | None) -> set[int]:
    """The positions of listed findings near a span. Learned ones may take in a name, so don't count."""
    listed = (one for one in _read_around(text.typed, span, knowledge) if not one.learned)
    return {span[0] - _AROUND + place for one in listed for place in range(one.start, one.end)}


def _typed(text: Text, start: int, end: int) -> Span:
    return text.offsets[start], text.offsets[end - 1] + 1
