"""Reading a record so that nothing is learned from its identifiers, and none is quoted."""

import re
from collections.abc import Iterable, Iterator, Sequence

from tcmsd.knowledge.base import Knowledge
from tcmsd.parallel import batches
from tcmsd.privacy.identifiers import MASK, Span, covered, find_identifiers
from tcmsd.records.record import TEXT_FIELDS, Record
from tcmsd.text.doc import Doc, Text
from tcmsd.text.sections import fold_field

_MASKED = re.compile(re.escape(MASK) + "+")


def read_anonymously(
    knowledge: Knowledge, records: Iterable[Record], fields: Sequence[str] = TEXT_FIELDS, blanked: bool = True
) -> Iterator[Doc]:
    """Each record's `Doc`, with no finding that is part of an identifier.

    Unless `blanked` is false, the folded texts have spaces in place of the identifiers, masked ones included.
    """
    for batch in batches(records):
        texts = [knowledge.fold(record, fields) for record in batch]
        identifiers = [
            find_identifiers(own, one.identifiers, knowledge) for own, one in zip(texts, batch, strict=True)
        ]
        hidden = [_hidden(own, found, knowledge) for own, found in zip(texts, identifiers, strict=True)]
        for doc, own, found in zip(knowledge.reader.read_all(batch, hidden), texts, identifiers, strict=True):
            doc.texts, doc.identifiers = own, found
            for field, text in own.items() if blanked else ():
                if field in found or 2 * MASK in text.typed:
                    own[field] = text.without([*found.get(field, ()), *_masked(text)])
            yield doc


def _hidden(texts: dict[str, Text], found: dict[str, list[Span]], knowledge: Knowledge) -> dict[str, Text]:
    hidden = {field: covered(texts[field].typed, spans) for field, spans in found.items()}
    return texts | knowledge.reader.extractor.fold(hidden)


def anonymous_texts(record: Record) -> list[Text]:
    """A record's folded fields as a new model sees them, without the time that reading its findings takes."""
    texts = {field: fold_field(typed) for field, typed in record.texts().items()}
    found = find_identifiers(texts, record.identifiers)
    return [text.without([*found.get(field, ()), *_masked(text)]) for field, text in texts.items()]


def _masked(text: Text) -> list[Span]:
    return [stars.span() for stars in _MASKED.finditer(text.typed)]
