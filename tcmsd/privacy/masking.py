"""`--mask` for a text: stars in place of its identifiers."""

from collections.abc import Mapping, Sequence

from tcmsd.privacy.identifiers import MASK, find_identifiers, find_values
from tcmsd.text.doc import Text
from tcmsd.text.folding import fold_with_offsets


def mask_text(text: str, mark: str = MASK) -> str:
    """A mark stands for each character of an identifier, so that positions in the text still hold."""
    return mask_texts({"": text}, (), mark=mark)[""]


def mask_texts(
    typed: Mapping[str, str], known: Sequence[str], only_known: bool = False, mark: str = MASK
) -> dict[str, str]:
    """The texts of one record. `known` are folded values that identify its people."""
    texts = {name: Text(text, *fold_with_offsets(text)) for name, text in typed.items()}
    masked = dict(typed)
    for name, spans in (find_values(texts, known) if only_known else find_identifiers(texts, known)).items():
        characters = list(typed[name])
        for start, end in spans:
            characters[start:end] = mark * (end - start)
        masked[name] = "".join(characters)
    return masked
