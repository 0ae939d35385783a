"""Findings that numbers state: 体温39℃, 血压由120/80降至70/40, 心率一百六十次."""

import re
from collections.abc import Iterator, Sequence

from tcmsd.text.lexicon import Measure
from tcmsd.text.numbers import number
from tcmsd.text.spans import Target

_VALUE = r"\d{1,3}(?:\.\d{1,2})?"
_UNIT = "mmhg|mmol/l|mmol|%|℃|°c|度|次/分|bpm"
_FORMER_VALUE = re.compile(
    rf"[由从自]?(?<![\d.]){_VALUE}(?:/\d+)?(?:{_UNIT}|次)?(?:左右|多)?[^\d]{{0,3}}?[升降掉跌退飙涨][高低]?[至到为]了?(?=\d)"
)
_RANGE = re.compile(rf"(?<![\d.])({_VALUE})[-~至到]({_VALUE})(?=/\d|{_UNIT}|$)")
_SPELLED = re.compile(
    "[一二两三]百[零一二三四五六七八九十]{0,3}|[二三四五六七八九]十[一二三四五六七八九]?(?:点[一二三四五六七八九])?"
)
_NEEDS_REWRITING = re.compile("[-~至到为百十]")


class Measurer:
    def __init__(self, measures: Sequence[Measure]) -> None:
        self._measures: dict[str, list[Measure]] = {}
        for measure in measures:
            for character in measure.characters:
                self._measures.setdefault(character, []).append(measure)
        self._needed = re.compile(f"[{re.escape(''.join(self._measures) or ' ')}]")

    def targets(self, text: str) -> Iterator[Target]:
        needed = dict.fromkeys(self._needed.findall(text))
        measures = {id(one): one for character in needed for one in self._measures[character]}.values()
        for plain in _with_plain_numbers(text) if needed else ():
            for measure in measures:
                for match in measure.pattern.finditer(plain) if measure.pattern.search(plain) else ():
                    value = number(match[1] or "")
                    for name, low, high in measure.ranges if value is not None else ():
                        if value is not None and low <= value <= high:
                            end = max(match.end() + len(text) - len(plain), match.end())
                            yield Target(min(match.start(), len(text) - 1), min(end, len(text)), (name,))


def _with_plain_numbers(text: str) -> list[str]:
    """The clause in digits, and with only the value that a change led to: once for each end of its ranges."""
    if not _NEEDS_REWRITING.search(text):
        return [text]
    text = _FORMER_VALUE.sub("", _SPELLED.sub(lambda words: f"{number(words[0]):g}", text))
    return list(dict.fromkeys((_RANGE.sub(r"\1", text), _RANGE.sub(r"\2", text))))
