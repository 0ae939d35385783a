"""Line breaks and spaces: which only wrap a phrase, as in text from a PDF, and which divide two clauses."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from tcmsd.text.markup import ITEM
from tcmsd.text.vocabulary import Vocabulary

_GAP = re.compile("([ \n]+)")
# Cues that are incomplete without what follows them, and without what stands before them.
_LEADING = frozenset(("denial", "near_denial", "verb_denial", "treatment", "hypothetical", "once", "past"))
_LEADING |= {"other_person", "conditional", "unticked", "denial_end", "scope_end", "sudden", "today"}
_LEADING |= {"list_denial", "suspected"}
_TRAILING = frozenset(("resolved", "ended", "absent", "improved", "not_a_finding", "history_of"))
_UNITS = "天日周月年个余多次分小岁℃°度前m/行号"
_NUMERALS = "0123456789一二两三四五六七八九十半"
_MEASUREMENT = re.compile(r"(?<![\d.])(?:\d{2,3}/\d{2,3}|\d{1,4}(?:\.\d{1,2})?)(?![\d.])[a-z]{0,4}")
_COUNT = re.compile(f"[{_NUMERALS}][{_UNITS}时钟]{{0,3}}$")
_NEW_ITEM = re.compile(r"\d{1,2}[、.)](?!\d)|\d{4}|.、|.{1,3}?(?:[天日周月年]|小时)余?[前来]")
_DIGIT = re.compile(r"\d")
_PAGE_NUMBER = re.compile(r"(?<=\n)[ -]{0,40}第 ?\d{1,3} ?页[ ,/]{0,3}(?:共 ?\d{1,3} ?页)?[ -]{0,40}(?=\n)")
_CONTEXT = 16


def unwrap(text: str, offsets: Sequence[int], vocabulary: Vocabulary) -> tuple[str, Sequence[int]]:
    """The text with no gap left: each is closed, or becomes the end of a clause or of a sentence."""
    if " " not in text and "\n" not in text:
        return text, offsets
    if "页" in text:
        text = _PAGE_NUMBER.sub(lambda footer: " " * len(footer[0]), text)
    parts = _GAP.split(text)
    runs, gaps = parts[::2], parts[1::2]
    closed = "".join(runs)
    places = list(accumulate(map(len, runs)))
    pieces, kept, position = [runs[0]], list(offsets[: len(runs[0])]), len(runs[0])
    for index, gap in enumerate(gaps):
        after = runs[index + 1]
        nearby = runs[max(0, index - 1) : index + 3]
        spaced_out = "\n" not in gap and len(nearby) > 2 and all(len(run) == 1 for run in nearby)
        if runs[index] and after and not (spaced_out or _wraps(closed, places[index], gap, vocabulary)):
            pieces.append(ITEM if "\n" in gap else ",")
            kept.append(offsets[position])
        position += len(gap)
        pieces.append(after)
        kept += offsets[position : position + len(after)]
        position += len(after)
    return "".join(pieces), kept


def _wraps(text: str, place: int, gap: str, vocabulary: Vocabulary) -> bool:
    """Whether the gap that stood at this place lies within a phrase."""
    left, right = text[place - 1], text[place]
    if left in ",、(。;|" or right in ",、()。;:|":
        return True
    if left.isascii() and right.isascii():
        return _in_number(text, place) or not ("\n" in gap or (left + right).isdigit())
    if _in_time(text, place):
        return left != "岁" or right in "半余多时"
    start = max(0, place - _CONTEXT)
    window, place = text[start : place + _CONTEXT], place - start
    words = vocabulary.divide(window)
    index = bisect_right([first for first, _ in words], place - 1) - 1
    following = next((word for first, word in words if first == place), "")
    before = ""
    if index >= 0:
        first, word = words[index]
        if first + len(word) > place:
            return not _parts_two_findings(window, first, place, word, vocabulary)
        before = word if first + len(word) == place else ""
    if vocabulary.roles.get(following) in _TRAILING or before in ("及", "或", "和", "与", ":"):
        return True
    whole = len(following) > 1 and (following in vocabulary.terms or following in vocabulary.subjects)
    if before and following in vocabulary.descriptions and not whole:
        return True
    if following in vocabulary.backward and before in vocabulary.descriptions and len(before) == 1:
        return True
    return _is_incomplete(window, words[: index + 1], place, vocabulary) or (
        not before and _in_measure(window, place, vocabulary)
    )


def _in_measure(text: str, place: int, vocabulary: Vocabulary) -> bool:
    """Whether the gap lies in the name of what a number measures: 体温39℃."""
    measures = vocabulary.cues.measures if _DIGIT.search(text, place) else ()
    matches = (measure.pattern.search(text, max(0, place - 4)) for measure in measures)
    return any(match and match.start() < place < match.end() for match in matches)


def _in_number(text: str, place: int) -> bool:
    """Whether the gap is inside a number such as 39.5 or 120/80, and not between 36.5 and 80."""
    start = max(0, place - 7)
    numbers = _MEASUREMENT.finditer(text, start, place + 7)
    return any(match.start() < place < match.end() for match in numbers)


def _in_time(text: str, place: int) -> bool:
    """Whether the gap is inside a time: before its number, or between the number and its unit."""
    if text[place] in _NUMERALS:
        opens_item = _NEW_ITEM.match(text, place)
        return not opens_item and (text[place].isdigit() or text[place + 1 : place + 2] in _UNITS)
    return text[place] in _UNITS + "时钟" and bool(_COUNT.search(text, max(0, place - 4), place))


def _parts_two_findings(text: str, first: int, place: int, word: str, vocabulary: Vocabulary) -> bool:
    """Whether a word across the gap is there by chance: 咳嗽无痰 in 无咳嗽 无痰, 无力 in 发热:无 力气小."""
    if text[first:place] not in vocabulary.terms or place - first < 2:
        return False
    rest = vocabulary.divide(text[place:])
    if not rest or rest[0][0]:
        return False
    following = rest[0][1]
    whole = len(following) > 1 and (following in vocabulary.terms or following in vocabulary.subjects)
    if whole and place + len(following) > first + len(word):
        return True
    denied = any(
        vocabulary.roles.get(one) in ("denial", "list_denial")
        for _, one in vocabulary.divide(text[max(0, first - 4) : first])
    )
    return denied and (whole or vocabulary.roles.get(following) == "denial")


def _is_incomplete(text: str, words: list[tuple[int, str]], end: int, vocabulary: Vocabulary) -> bool:
    """Whether the words that end here wait for more: 否认, 无明显, 大便, 腹部稍."""
    for first, word in reversed(words):
        if first + len(word) != end:
            return False
        role = vocabulary.roles.get(word)
        if role in _LEADING:
            return text[first - 1 : first] != ":" or len(word) > 1
        if role != "filler":
            return word in vocabulary.subjects and word not in vocabulary.terms
        if word == "可":
            return False
        end = first
    return False
