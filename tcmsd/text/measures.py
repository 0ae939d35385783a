"""Findings that numbers state: 体温39℃, 血压由120/80降至70/40, 心率一百六十次."""

import re

from tcmsd.text.lexicon import Cues, Measure
from tcmsd.text.numbers import number
from tcmsd.text.spans import Cue, Matched, Span, Target

_VALUE = r"\d{1,3}(?:\.\d{1,2})?"
_UNIT = "mmhg|mmol/l|mmol|%|℃|°c|度|次/分钟?|次/min|次|bpm"
_CHANGE = r"(?:[^\d]{0,6}?(?:[升降掉跌退飙涨增减回落变复快制跳冲][高低加慢少]?[至到为成][^\d]{0,2})|→|->)"
_FORMER_VALUE = re.compile(
    rf"[由从自]?(?:(?<![\d.])|(?<=o2))(?<!o){_VALUE}(?:[-~]{_VALUE})?(?:/\d+)?(?:{_UNIT})?{_CHANGE}(?=\d)"
)
_RANGE = re.compile(
    rf"(?<![\d.])({_VALUE})(?:{_UNIT})?(?:[-~至到—]|--)({_VALUE})(?:之间$|(?=/\d|{_UNIT}|之间|左右|$))"
)
_SPELLED = re.compile(
    "[一二两三]百[零一二三四五六七八九十]{0,3}|[二三四五六七八九]十[一二三四五六七八九]?(?:点[一二三四五六七八九])?"
    "|[一二两三四五六七八九]点[一二三四五六七八九](?![十分点刻])"
)
_NEEDS_REWRITING = re.compile("[-~至到为成百十点→—]")


class Measurer:
    def __init__(self, cues: Cues) -> None:
        self._further_value, self._vital_signs = cues.patterns["further_value"], cues.patterns["vital_sign"]
        self._measures: dict[str, list[Measure]] = {}
        for measure in cues.measures:
            for character in measure.characters:
                self._measures.setdefault(character, []).append(measure)
        self._needed = re.compile(f"[{re.escape(''.join(self._measures) or ' ')}]")

    def targets(self, matched: Matched, own: slice) -> list[Span]:
        """The findings that numbers state in `own`, the part of the clause that is about the patient."""
        text = typed = matched.text[own]
        if self._vital_signs.fullmatch(matched.subject) and (lead := self._further_value.match(text)):
            text = matched.subject + text[lead.end() :]  # 血压130/80，随后降到70/40
        if not (needed := self._needed.findall(text)):
            return []
        measures = {id(one): one for character in needed for one in self._measures[character]}.values()
        found: dict[tuple[int, str], int] = {}
        for plain in _with_plain_numbers(text) if _NEEDS_REWRITING.search(text) else (text,):
            for measure in measures:
                for match in measure.pattern.finditer(plain):
                    value, start = number(match[1] or ""), min(match.start(), len(typed) - 1)
                    for name, low, high in measure.ranges:
                        if value is not None and low <= value <= high:
                            found[start, name] = match.end() if plain == typed else len(typed)
        return [
            Target(own.start + start, own.start + end, (name,), state=_state_at(matched, own.start + start))
            for (start, name), end in found.items()
        ]


def _state_at(matched: Matched, start: int) -> str:
    """A measurement's state: present, unless it is over (曾达39度) or directly denied (没烧到39度)."""
    for span in matched.spans:
        if isinstance(span, Cue) and span.rule and span.rule.looks == "ahead":
            if (span.name == "once" and span.start <= start + 4) or (
                span.rule.makes == "denied" and span.end == start
            ):
                return span.rule.makes
        elif isinstance(span, Target) and span.start == start and span.state == "past":
            return "past"
    return "present"


def _with_plain_numbers(text: str) -> list[str]:
    """The clause in digits, and with only the value that a change led to: once for each end of its ranges."""
    text = _SPELLED.sub(lambda words: f"{number(words[0]):g}", text.replace("(", "").replace(")", ""))
    text = _FORMER_VALUE.sub("", text)
    return list(dict.fromkeys((_RANGE.sub(r"\1", text), _RANGE.sub(r"\2", text))))
