"""The spans of a folded text that could be a person's name, and the features that tell whether each is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

Feature = tuple[object, ...]

MARGIN = "\n\n\n\n"  # around a text, so that every span has a context
DOTS = "·•・‧∙."  # between the parts of a name such as 古丽·买买提
UNSEEN_ODDS = -1  # of a character that is too rare to have been counted

_TITLE = re.compile(
    "[副]?主[任治]|医[师生]|大夫|教授|护士|护师|药师|院长|老|先生|女士|小姐|太太|阿姨|叔叔|大[爷妈叔姐哥]|奶奶|爷爷"
    "|师傅|同[学志]|姓"
)
_PLACEHOLDER = re.compile("某{1,2}|x{1,2}(?![a-z])|氏")
_NEVER_LAST = "于因至在与及的了到对把被将从由查无"  # 曾于 and 余无 are grammar
_LONGEST = 18
_LEAST_ODDS = -3  # below this, no context makes a name of a span
_SHAPES = str.maketrans("123456789。;!?,\t", "000000000\n\n\n\n\n ")


class Span(NamedTuple):
    end: int
    kind: str
    odds: int  # how much likelier its characters are in a name than in any text


@dataclass
class Usage:
    """How characters are used. All numbers are natural logarithms, rounded."""

    surnames: dict[str, int]  # the odds of each, against any text
    given: dict[str, int]  # the same for the characters of given names
    transcribed: dict[str, int]  # and for those of names that have no surname, such as 扎西
    parts: frozenset[str]  # pairs of characters in such names
    clinical: dict[str, int]  # how often a pair of characters occurs in clinical text
    everyday: dict[str, int]  # and within the words of a general dictionary
    openings: dict[str, str]  # each character that can begin a name, and those that rule it out by following

    @cached_property
    def _opening(self) -> re.Pattern[str]:
        return re.compile(f"[{''.join(self.openings)}](?=[㐀-鿿𠀀-𰀀x ])")

    def candidates(self, text: str) -> Iterator[tuple[int, list[Span]]]:
        """Each start of a possible name, with its possible ends. The text has margins."""
        openings = self.openings
        for found in self._opening.finditer(text):
            start = found.start()
            if text[start + 1] in openings[found[0]] or not (spans := self._spans(text, start)):
                continue
            # The end of a common word begins a name only if the rest is much like one.
            if self.clinical.get(text[start - 1 : start + 1], 0) < 6 + max(span.odds for span in spans) / 2:
                yield start, spans

    def _spans(self, text: str, start: int) -> list[Span]:
        spans: dict[int, Span] = {}
        for span in chain(
            *(way(text, start) for way in (self._with_surname, self._familiar, self._transcribed))
        ):
            if span.end not in spans or span.odds > spans[span.end].odds:
                spans[span.end] = span
        return sorted(spans.values())

    def _with_surname(self, text: str, start: int) -> Iterator[Span]:
        length = 2 if text[start : start + 2] in self.surnames else 1
        end = start + length
        if (odds := self.surnames.get(text[start:end])) is None:
            return
        if placeholder := _PLACEHOLDER.match(text, end):
            yield Span(placeholder.end(), "placeholder", odds)
            return
        if length == 2 or _TITLE.match(text, end) or (text[start - 1] in "老小" and odds > 0):
            yield Span(end, "surname", odds)
        kind = f"{length}+"
        if text[end] == " ":  # a short name is padded to the width of a long one
            kind, end = "spaced", end + 1 + (text[end + 1] == " ")
        for count in range(1, 4 if text[end] in self.surnames and odds > 2 else 3):
            if not is_chinese(text[end]):
                return
            odds += self.given.get(text[end], UNSEEN_ODDS)
            end += 1
            if odds >= _LEAST_ODDS and text[end - 1] not in _NEVER_LAST:
                yield Span(end, f"{kind}{count}", odds)

    def _familiar(self, text: str, start: int) -> Iterator[Span]:
        """A given name alone, or a pet name: 建军, 小芸, 浩浩."""
        first, second = (self.given.get(one, UNSEEN_ODDS) for one in text[start : start + 2])
        if second > 0 and (text[start] in "小阿" or text[start] == text[start + 1]):
            yield Span(start + 2, "pet", 2 * second)
        elif first > 0 and second >= 0 and first + second > 2:
            yield Span(start + 2, "given", first + second)

    def _transcribed(self, text: str, start: int) -> Iterator[Span]:
        odds, dotted = 3 * (text[start : start + 2] in self.parts), False
        for end in range(start + 1, start + _LONGEST):
            if (character := text[end - 1]) in DOTS and end > start + 2 and is_chinese(text[end]):
                odds, dotted = odds + 4, True
                continue
            if not is_chinese(character) or (odds := odds + self.transcribed.get(character, -4)) < -3:
                return
            if end > start + 1 and odds > 0 and text[end - 2] not in DOTS:
                yield Span(end, "dotted" if dotted else f"transcribed{min(end - start, 5)}", odds)

    def features(self, text: str, start: int, span: Span) -> list[Feature]:
        end, kind, odds = span
        clinical, everyday = self.clinical.get, self.everyday.get
        name = text[start:end]
        # The pairs of characters: before the span, across its start, first and last in it, and so on.
        before, across_start = text[start - 2 : start], text[start - 1 : start + 1]
        across_end, after = text[end - 1 : end + 1], text[end : end + 2]
        first, last = name[:2], name[-2:]
        left = text[start - 4 : start].translate(_SHAPES)
        right = text[end : end + 4].translate(_SHAPES)
        has_surname = kind[0] not in "td"
        inside = self.given if has_surname else self.transcribed
        features: list[Feature] = [
            (kind,),
            (kind, "odds", min(odds, 20) // 2),
            ("odds", has_surname, min(odds, 20)),
            (kind, "first", self.surnames.get(name[0]) if has_surname else None, inside.get(name[0])),
            (kind, "first", (self.surnames if has_surname else inside).get(name[0])),
            (kind, "last", inside.get(name[-1])),
            (kind, "first clinical", clinical(first)),
            (kind, "first everyday", everyday(first)),
            (kind, "last clinical", clinical(last)),
            (kind, "last everyday", everyday(last)),
            (kind, "alone", is_chinese(left[-1]), is_chinese(right[0])),
            ("start clinical", clinical(across_start)),
            ("start everyday", everyday(across_start)),
            ("start", clinical(across_start, 0) // 2, clinical(before, 0) // 2),
            ("end clinical", clinical(across_end)),
            ("end everyday", everyday(across_end)),
            ("end", clinical(across_end, 0) // 2, clinical(after, 0) // 2),
            ("end word", everyday(across_end, 0) // 3, everyday(after, 0) // 3),
            (kind, "next", inside.get(right[0])),
            ("previous", has_surname, (self.surnames if has_surname else inside).get(left[-1])),
            ("listed across", has_surname, across_start in self.parts, across_end in self.parts),
            ("opening", name[0] if odds < 4 and has_surname else ""),
            ("closing", name[-1] if inside.get(name[-1], UNSEEN_ODDS) <= 0 else ""),
            ("left", left[-1]),
            ("left", left[-2:]),
            ("left", left[-3:]),
            ("word left", left.rstrip(" :(、】\n")[-1:]),
            ("word left", left.rstrip(" :(、】\n")[-2:]),
            ("right", right[0]),
            ("right", right[:2]),
            ("right", right[:3]),
            ("word right", right.lstrip(" ()、/|\n")[:1]),
            ("word right", right.lstrip(" ()、/|\n")[:2]),
        ]
        if not has_surname:
            pairs = [name[at : at + 2] for at in range(len(name) - 1)]
            listed = sum(pair in self.parts for pair in pairs)
            features += [
                (kind, "listed", 4 * listed // len(pairs)),
                ("listed ends", first in self.parts, last in self.parts),
                ("commonest pair", max(clinical(pair, 0) for pair in pairs)),
                ("least likely", min(inside.get(one, -4) for one in name if one not in DOTS)),
            ]
        return features


def is_chinese(character: str) -> bool:
    return "㐀" <= character <= "鿿" or character >= "𠀀"
