"""`--mask` for a text: stars in place of its identifiers."""

from collections.abc import Mapping, Sequence

from tcmsd.knowledge.base import mentions_in
from tcmsd.privacy.identifiers import Span, find_identifiers, find_values, places
from tcmsd.text.doc import Mention, Text
from tcmsd.text.folding import fold_with_offsets

MASK = "*"
_AROUND_NAME = 12  # characters, enough to tell whether a likely name is part of a finding


def mask_text(text: str, mark: str = MASK) -> str:
    """A mark stands for each character of an identifier, so that positions in the text still hold."""
    return mask_texts({"": text}, (), mark=mark)[""]


def mask_texts(
    typed: Mapping[str, str], known: Sequence[str], only_known: bool = False, mark: str = MASK
) -> dict[str, str]:
    """The texts of one record. `known` are folded values that identify its people."""
    texts = {name: Text(text, *fold_with_offsets(text)) for name, text in typed.items()}
    masked = dict(typed)
    for name, spans in (find_values(texts, known) if only_known else find_unread(texts, known)).items():
        characters = list(typed[name])
        for start, end in spans:
            characters[start:end] = mark * (end - start)
        masked[name] = "".join(characters)
    return masked


def find_unread(texts: Mapping[str, Text], known: Sequence[str]) -> dict[str, list[Span]]:
    """`find_identifiers` for texts whose findings have not been read. It reads only around a likely name."""

    def read(name: str, span: Span, masked: bool = False) -> list[Mention]:
        """The findings around a span, whose offsets count from `_AROUND_NAME` characters before it."""
        typed, (start, end) = texts[name].typed, span
        before = typed[max(start - _AROUND_NAME, 0) : start].rjust(_AROUND_NAME)
        return mentions_in(
            before + (MASK * (end - start) if masked else typed[start:end]) + typed[end : end + _AROUND_NAME]
        )

    def findings(name: str, span: Span) -> set[int]:
        return {span[0] - _AROUND_NAME + place for place in places(read(name, span))}

    def bears_on_findings(name: str, span: Span) -> bool:
        before, after = (
            {(one.name, one.state) for one in read(name, span, masked)} for masked in (False, True)
        )
        return not before <= after

    return find_identifiers(texts, known, findings, bears_on_findings)
