"""The parts of the complaint that gave no finding, so that nothing is passed over in silence."""

import re

from tcmsd.text.doc import Doc, Passage, Unread
from tcmsd.text.times import times
from tcmsd.text.vocabulary import Vocabulary

_WHO = re.compile(
    r".?某+|[男女][性的孩婴宝]?|[\d一二两三四五六七八九十]+多?周?岁[多半]?|[已未]婚|性别|年龄|职业|加重|再发|复发|医生|大夫|[你您]好|请问|怎么办"
)
_ENDS = "，。；,;\n"
_WORDS = re.compile("[一-鿿]+")
_LEAST_ALONE, _LEAST_BESIDE = (
    2,
    4,
)  # unknown characters in a row, in a clause with no finding and in one with some


def unread(doc: Doc, vocabulary: Vocabulary) -> list[Unread]:
    """A note that has a complaint of its own tells a story after it. In any other text, all of it counts."""
    headed = "complaint" in doc.texts or any(
        one.category == "complaint" for text in doc.texts.values() for one in text.sections
    )
    parts = ("complaint",) if headed else ("complaint", "now", "recent")
    told = (one for one in doc.passages if one.part in parts and one.field not in ("exam", "disease"))
    return [
        found
        for passage in told
        if not doc.identifies(passage) and (found := _unread_in(passage, doc, vocabulary))
    ]


def _unread_in(passage: Passage, doc: Doc, vocabulary: Vocabulary) -> Unread | None:
    field, start, end = passage.field, passage.start, passage.end
    read = [
        (one.start, one.end)
        for one in doc.mentions
        if one.start < end and one.end > start and one.field == field
    ]
    least = _LEAST_BESIDE if read else _LEAST_ALONE
    if end - start - sum(last - first for first, last in set(read)) < least:
        return None
    text = passage.text
    known = [(first - start, last - start) for first, last in read]
    known += [time[:2] for time in times(text)] + [who.span() for who in _WHO.finditer(text)]
    known += [
        (at, at + len(word)) for at, word in vocabulary.divide(text) if word in vocabulary.roles and word[1:]
    ]
    left = list(text)
    for first, last in known:
        left[max(first, 0) : last] = " " * len(left[max(first, 0) : last])
    if not any(len(words) >= least for words in _WORDS.findall("".join(left))):
        return None
    return (
        None
        if _names_somebody(passage, doc)
        else Unread(doc.texts[field].typed[start:end], field, start, end)
    )


def _names_somebody(passage: Passage, doc: Doc) -> bool:
    """Whether its clause has an identifier, masked or not."""
    typed, hidden = doc.texts[passage.field].typed, doc.identifiers.get(passage.field, ())
    start = max(typed.rfind(mark, 0, passage.start) for mark in _ENDS) + 1
    end = min(typed.find(mark, passage.end) % (len(typed) + 1) for mark in _ENDS)
    return "**" in typed[start:end] or any(first < end and last > start for first, last in hidden)
