"""What identifies a person in a text: names, telephone, identity and record numbers, and addresses.

It is a help, and no guarantee: a date, a rare disease or a story can identify somebody too.
"""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping

from tcmsd.privacy.person_names import find_names
from tcmsd.text.doc import Text

Span = tuple[int, int]
# Given a field and a span of it as typed: the positions, there at least, that findings stand on.
Findings = Callable[[str, Span], Container[int]]

_MOST_VALUES = 100  # each is searched for again, so more would make a long text slow

PERSONAL_NUMBER = re.compile(r"(?<!\d)(?:1[3-9]\d{9}|\d{6}(?:19|20)\d{9}[\dx])(?!\d)")
_DIGITS = re.compile(r"[0-9][0-9]{2}[0-9 *-]{3,}[0-9]x?")
_SPACED_PHONE = re.compile(
    r"(?<!\d)(?:1[3-9]\d[ -]?(?:\d{4}|\*{4})[ -]?\d{4}|0\d{2,3}[ -]\d{3,4}[ -]?\d{4}"
    r"|\d{6}[ -](?:19|20)\d{6}[ -]\d{3}[\dx])(?!\d)"
)
# A long number is somebody's, unless it is a date or a count with its unit.
_LONG_NUMBER = re.compile(
    r"(?<![\d.])(?!(?:19|20)\d\d[01]\d[0-3]\d(?!\d))\d{7,}+x?+"
    r"(?! ?(?:[/×个单拷万元]|i?u|cop))"
)
_CUE = re.compile("号|电话|手机|微信|qq|id|@|出生|生日|住址|地址|家住|现住|居住|住在|户籍|籍贯|工作单位")
_NUMBERED = (
    "住院|门诊|急诊|病案|病历|就诊|登记|医保|社保|卡|证|证件|护照|床|病理|检查|影像|标本|流水|编"
    "|档案|ct|片|微信"
)
_NUMBER = r"[码为是 :#()【】\[\]]{0,4}((?=[a-z-]{0,20}\d)[a-z\d][a-z\d_-]{2,30})(?![天日次年月周岁分小])"
_CLAUSE = "[^,。;!?\n :、]"
_PLACE = "(?:省|市|县|(?<![肝肾前])区|镇|乡|村|路|街|大道|巷|弄|胡同|号|栋|幢|单元|室|组|楼|苑|花园|公寓)"
_AFTER_CUE = re.compile(
    "|".join(
        [
            rf"(?:{'|'.join(f'(?<={word})' for word in _NUMBERED.split('|'))})号{_NUMBER}",
            rf"(?:电话|手机|微信|(?<![a-z])(?:qq|id))号?{_NUMBER}",
            r"(?:出生(?:日期|年月日?|于)|生日)[ :]{0,3}(\d{4}[\d年月./-]{2,6}日?)",
            rf"(?:住址|地址|户籍地?|籍贯|工作单位|出生地) {{0,3}}: {{0,3}}({_CLAUSE}{{2,50}})",
            rf"(?:住址|地址|家住|现住|居住|住在)[于在为是]?(?!院)((?:(?!医院|病){_CLAUSE}){{2,40}}{_PLACE}[\d-]*)",
        ]
    )
)
_EMAIL = re.compile(r"[a-z\d._+-]{1,40}@[a-z\d-]{1,40}(?:\.[a-z\d-]{1,20}){1,4}")
_STREET = re.compile(
    rf"(?:(?![在于至到往从住]){_CLAUSE}){{2,24}}(?:路|街|大道|巷|弄|村|胡同|小区)\d{{1,5}}号"
    r"(?:[\d-]{1,5}(?:号楼|栋|幢|单元|室|楼)){0,4}"
)


def find_identifiers(
    texts: Mapping[str, Text], known: Iterable[str], findings: Findings
) -> dict[str, list[Span]]:
    """For each of a record's texts that has any, the spans of its identifiers in the text as typed.

    `known` are folded values that identify this record's people. A name that is found once is found wherever
    it recurs. What is only likely to be a name gives way to the `findings`.
    """
    found: dict[str, list[Span]] = {}
    values = set(known)
    for field, text in texts.items():
        folded = text.folded
        spans = [*_numbers(folded), *_after_cues(folded)]
        for start, end, sure in find_names(folded):
            if not sure:
                end = _before_findings(text, start, end, findings(field, _typed(text, start, end)))
            if end > start:
                spans.append((start, end))
                if end - start > 1 and len(values) < _MOST_VALUES:
                    values.add(folded[start:end])
        if spans:
            found[field] = spans
    for value in values:
        for field, text in texts.items():
            if value in text.folded:
                found.setdefault(field, []).extend(_occurrences(value, text.folded))
    return {field: sorted({_typed(texts[field], *span) for span in spans}) for field, spans in found.items()}


def _typed(text: Text, start: int, end: int) -> Span:
    return text.offsets[start], text.offsets[end - 1] + 1


def _before_findings(text: Text, start: int, end: int, findings: Container[int]) -> int:
    """The end of a name, cut short of any finding. It is the start where too little is left."""
    cut = next((place for place in range(start, end) if text.offsets[place] in findings), end)
    return cut if cut == end or cut - start > 1 else start


def _occurrences(value: str, text: str) -> Iterator[Span]:
    start = text.find(value)
    while start >= 0:
        yield start, start + len(value)
        start = text.find(value, start + len(value))


def _numbers(text: str) -> Iterator[Span]:
    for digits in _DIGITS.finditer(text):
        for pattern in (_SPACED_PHONE, _LONG_NUMBER):
            for number in pattern.finditer(text, digits.start(), digits.end() + 4):
                if number.start() < digits.end():
                    yield number.span()


def _after_cues(text: str) -> Iterator[Span]:
    for cue in _CUE.finditer(text):
        at = cue.start()
        if value := _AFTER_CUE.match(text, at):
            yield value.span(value.lastindex or 0)
        elif cue[0] == "@" or (cue[0] == "号" and text[at - 1 : at].isdigit()):
            around = (_EMAIL if cue[0] == "@" else _STREET).finditer(text, max(at - 40, 0), at + 60)
            yield from (one.span() for one in around if one.start() <= at < one.end())
