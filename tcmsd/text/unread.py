"""The parts of the complaint that gave no finding, so that nothing is passed over in silence."""

import re

from tcmsd.text.doc import Doc, Passage, Unread, blank
from tcmsd.text.times import times
from tcmsd.text.vocabulary import Vocabulary

_WHO = re.compile(
    r".?某+|[男女][性的孩婴宝]?|[\d一二两三四五六七八九十]+多?周?岁[多半]?|[已未]婚|性别|年龄|职业|加重|再发|复发|医生|大夫|[你您]好|请问|怎么办"
)
_ENDS = "，。；,;\n"
_LEAST_ALONE, _LEAST_BESIDE = 2, 4  # unknown characters in a row, in a clause without findings and with


def unread(doc: Doc, vocabulary: Vocabulary) -> list[Unread]:
    """The complaint's passages that have unread words. With no complaint of its own, all the story counts."""
    headed = "complaint" in doc.texts or any(
        one.category == "complaint" for text in doc.texts.values() for one in text.sections
    )
    parts = ("complaint",) if headed else ("complaint", "now", "recent")
    mentions = [one for one in doc.mentions if one.field != "exam"]
    found = []
    for passage in doc.passages:
        field, start, end = passage.field, passage.start, passage.end
        if passage.part in parts and field not in ("exam", "disease"):
            near = [one for one in mentions if one.end > start and one.start < end and one.field == field]
            read = {(one.start - start, one.end - start) for one in near}
            if _has_unknown(passage, read, vocabulary) and not _names_somebody(passage, doc):
                found.append(Unread(doc.texts[field].typed[start:end], field, start, end))
    return found


def _has_unknown(passage: Passage, read: set[tuple[int, int]], vocabulary: Vocabulary) -> bool:
    """Whether words are left beside its findings, which are at the places `read`, and its times and cues."""
    text, least = passage.text, _LEAST_BESIDE if read else _LEAST_ALONE
    if passage.end - passage.start - sum([last - first for first, last in read]) < least:
        return False
    unknown = re.compile("[一-鿿]" * least)
    known = [*read, *(time[:2] for time in times(text)), *(who.span() for who in _WHO.finditer(text))]
    if not unknown.search(left := blank(text, known)):
        return False
    cues = [
        (at, at + len(word)) for at, word in vocabulary.divide(text) if word[1:] and word in vocabulary.roles
    ]
    return bool(unknown.search(blank(left, cues)))


def _names_somebody(passage: Passage, doc: Doc) -> bool:
    """Whether the passage's clause has an identifier, masked or not."""
    typed = doc.texts[passage.field].typed
    start = max(typed.rfind(mark, 0, passage.start) for mark in _ENDS) + 1
    end = min(typed.find(mark, passage.end) % (len(typed) + 1) for mark in _ENDS)
    return "**" in typed[start:end] or doc.has_identifier(passage.field, start, end)
