"""Reading a record so that nothing is learned from its identifiers, and none is quoted."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tcmsd.knowledge.base import Knowledge
from tcmsd.privacy.identifiers import MASK, Span, find_identifiers
from tcmsd.records.record import TEXT_FIELDS, Record
from tcmsd.text.doc import Doc, Text, blank
from tcmsd.text.sections import fold_field

_MASKED = re.compile(re.escape(MASK) + "+")


def read_anonymously(
    knowledge: Knowledge, record: Record, fields: Sequence[str] = TEXT_FIELDS, blanked: bool = True
) -> Doc:
    """The record's `Doc`, with no finding that is part of an identifier.

    Unless `blanked` is false, the folded texts have spaces in place of the identifiers, masked ones included.
    """
    doc = knowledge.read(record, fields)
    if found := find_identifiers(doc.texts, record.identifiers, knowledge):
        hidden = {field: blank(doc.texts[field].typed, spans) for field, spans in found.items()}
        texts, doc = doc.texts, knowledge.read(replace(record, **hidden), fields)  # type: ignore[arg-type]
        doc.texts, doc.record, doc.identifiers = texts, record, found
    if blanked:
        for field, text in doc.texts.items():
            if field in found or 2 * MASK in text.typed:
                doc.texts[field] = text.without([*found.get(field, ()), *_masked(text)])
    return doc


def anonymous_texts(record: Record) -> list[Text]:
    """A record's folded fields as a new model sees them, without the time that reading its findings takes."""
    texts = {field: fold_field(typed) for field, typed in record.texts().items()}
    found = find_identifiers(texts, record.identifiers)
    return [text.without([*found.get(field, ()), *_masked(text)]) for field, text in texts.items()]


def _masked(text: Text) -> list[Span]:
    return [stars.span() for stars in _MASKED.finditer(text.typed)]
