"""Lengths of time and written dates, in days."""

import re
from collections.abc import Iterable, Iterator

from tcmsd.text.numbers import NUMBER, number

MONTH, YEAR = 30, 365
_DAYS = {
    "分钟": 1 / 1440,
    "min": 1 / 1440,
    "小时": 1 / 24,
    "钟头": 1 / 24,
    "h": 1 / 24,
    "天": 1,
    "日": 1,
    "d": 1,
}
_DAYS |= {"周": 7, "星期": 7, "礼拜": 7, "旬": 10, "月": MONTH, "年": YEAR, "载": YEAR}
_VAGUE = {"半": 0.5, "数": 3, "几": 3, "多": 3}
_DATE = (
    r"(?P<year>(?:19|20)\d\d)(?:年|[./-](?=\d))"
    r"(?:(?P<month>\d\d?)(?:月|[./-]|(?!\d))(?:(?P<day>\d\d?)[日号]?)?)?"
)
_TIME = re.compile(
    rf"(?=[\d一二两三四五六七八九十半数多几月年])(?:{_DATE}|(?P<this_year>\d\d?月\d\d?[日号])"
    rf"|(?P<count>{NUMBER}|[半数多几]|(?=[月年]余))(?:[-~至]\d{{1,2}})?[余多个+半几]{{0,2}}(?P<unit>{'|'.join(_DAYS)})"
    r"(?![a-z岁龄份])(?P<half>半)?[余多]?(?:(?P<ago>[以之]?前)|(?P<other>后|[\d一二两三四五数/]{1,3}[次行解至]|/))?)"
)
_HAS_UNIT = re.compile(f"[{''.join(unit[0] for unit in _DAYS)}./-]")
_DATES = re.compile(_DATE)
_PRESENT = re.compile("入院时|刻下|[天周]前|[,。]现(?!病)")
_NOT_YET = re.compile("预产期|预约|预计|拟于|定于|有效期")
# A length of time after one of these is no duration: 孕8周, 每3天, 产后5天.
_NO_DURATION = re.compile("(?:[孕每隔第]|妊娠|停经|[产术生]后|周期|经期|出生)$")


def times(clause: str) -> Iterator[tuple[int, int, str, float]]:
    """Each time in a clause: its span, whether it is a "date", "ago" or a "duration", and its days."""
    for match in _TIME.finditer(clause) if _HAS_UNIT.search(clause) else ():
        start, end = match.span()
        if match["year"]:
            yield start, end, "date", _day(match, latest=True)
        elif match["this_year"]:
            yield start, end, "recent", 0
        elif not match["other"]:
            count = _VAGUE.get(match["count"]) or number(match["count"]) or 1
            days = (count + 0.5 * bool(match["half"])) * _DAYS[match["unit"]]
            if match["ago"] or clause.endswith("入院前", 0, start):
                yield start, end, "ago", days
            elif not _NO_DURATION.search(clause, max(0, start - 2), start):
                yield start, end, "duration", days


def latest_date(texts: Iterable[str]) -> float:
    """The day that a note was written, as far as its dates tell."""
    latest = 0.0
    for text in texts:
        last_turn = None
        for match in _DATES.finditer(text) if "20" in text or "19" in text else ():
            day = _day(match, latest=False)
            if not match["month"]:
                # A bare year is not this one if the story goes on to the present: 2016年…入院时….
                last_turn = last_turn or max((turn.start() for turn in _PRESENT.finditer(text)), default=-1)
                day += (YEAR + 2 * MONTH) * (last_turn > match.start())
            if day > latest and not _NOT_YET.search(text, max(0, match.start() - 6), match.start()):
                latest = day
    return latest


def _day(date: re.Match[str], latest: bool) -> float:
    """A count of days. A date without its month or day is taken at its latest or at its earliest."""
    month = int(date["month"] or (12 if latest else 1))
    return int(date["year"]) * YEAR + (month - 1) * YEAR / 12 + int(date["day"] or (31 if latest else 1))
