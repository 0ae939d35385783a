"""`--mask` for a text: stars in place of its identifiers."""

from collections.abc import Mapping, Sequence

from tcmsd.knowledge.base import mentions_in
from tcmsd.privacy.identifiers import Span, find_identifiers, find_values
from tcmsd.text.doc import Text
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

    def findings(name: str, span: Span) -> set[int]:
        first = max(span[0] - _AROUND_NAME, 0)
        mentions = mentions_in(texts[name].typed[first : span[1] + _AROUND_NAME])
        return {first + place for one in mentions for place in range(one.start, one.end)}

    return find_identifiers(texts, known, findings)
