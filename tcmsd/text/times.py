"""Lengths of time and written dates, in days."""

import re
from collections.abc import Iterable, Iterator

from tcmsd.text.numbers import NUMBER, number

WEEK, MONTH, YEAR = 7, 30, 365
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
_DAYS |= {"周": WEEK, "星期": WEEK, "礼拜": WEEK, "旬": 10, "月": MONTH, "年": YEAR, "载": YEAR}
_VAGUE = {"半": 0.5, "数": 3, "几": 3, "多": 3}
_DATE = (
    r"(?P<year>(?:19|20)\d\d)(?:年|[./-](?=\d))"
    r"(?:(?P<month>\d\d?)(?:月|[./-]|(?!\d))(?:(?P<day>\d\d?)[日号]?)?)?"
)
_COUNT = rf"(?:{NUMBER}|[半数多几]|(?=[月年]余))(?:[-~至到]\d{{1,2}})?[余多个+半几来]{{0,2}}"
_PART = re.compile(
    rf"({NUMBER}|[半数多几]|)([^岁{''.join(one[0] for one in _DAYS)}]*)(周?岁|{'|'.join(_DAYS)})(半?)"
)
# A larger unit may be followed by a smaller one: 1年3个月.
_LARGER = rf"(?:{NUMBER}(?:年[零又]?(?=.{{1,3}}月)|个?月[零又]?(?=.{{1,3}}天)|周[零又](?=.天)))?"
_TIME = re.compile(
    rf"(?=[\d一二两三四五六七八九十半数多几月年])(?:{_DATE}|\d\d?月\d\d?[日号]"
    r"|(?P<short_year>(?<![\d.近])(?:[089]\d年(?![前来余多])|\d\d年(?=\d\d?月|[患因做行得在查确])))"
    rf"|(?P<length>{_LARGER}{_COUNT}(?:{'|'.join(_DAYS)})(?![a-z岁龄份])(?:半(?![夜身边]))?)[余多]?"
    r"(?:(?P<ago>[以之]?前)|(?P<other>后|[\d一二两三四五数/]{1,3}[次行解至]|/))?)"
)
_HAS_UNIT = re.compile(rf"[{''.join(unit[0] for unit in _DAYS)}]|\d{{4}}[./-]")
_DATES = re.compile(_DATE)
GOES_ON_TO_TODAY = re.compile("入院时|刻下|[天周]前|目前|最近|[本此这]次|[,，。](?:现(?!病)|近)")
_NOT_YET = re.compile("预产期|预约|预计|拟于|定于|有效期")
# A length of time after one of these is no duration: 孕8周, 每3天.
_NO_DURATION = ("孕", "每", "隔", "第", "妊娠", "停经", "生后", "周期", "经期", "出生")


def times(clause: str) -> Iterator[tuple[int, int, str, float]]:
    """Each time in a clause: its span; "ago", or the name of its rule in cues.yaml; and its days."""
    for match in _TIME.finditer(clause) if _HAS_UNIT.search(clause) else ():
        start, end = match.span()
        if match["year"]:
            yield (
                start,
                end,
                "date" if match["day"] else "month" if match["month"] else "year",
                _day(match, 12, 31),
            )
        elif not match["length"]:
            yield start, end, "distant" if match["short_year"] else "recent", 0
        elif match["ago"] or clause.endswith("入院前", 0, start):
            yield start, end, "ago", days_in(match["length"])
        elif not (match["other"] or clause.endswith(_NO_DURATION, 0, start)):
            yield start, end, "lasted", days_in(match["length"])


def days_in(length: str, month: float = MONTH) -> float:
    """The number of days in a duration such as 2个半月, 一百二十天 or 1岁6个月."""
    units = {"岁": YEAR, "周岁": YEAR, "月": month}
    return sum(
        ((_VAGUE.get(count) or number(count) or 1) + 0.5 * ("半" in between + after))
        * (units.get(unit) or _DAYS[unit])
        for count, between, unit, after in _PART.findall(
            length.replace("零", "", "百" not in length).replace("又", "")
        )
    )


def latest_date(texts: Iterable[str]) -> float:
    """The day that a note was written, as far as its dates tell."""
    dates = ((text, date) for text in texts for date in _DATES.finditer(text))
    past = (date for text, date in dates if not _NOT_YET.search(text, max(0, date.start() - 6), date.start()))
    return max((_day(date, 1, 1) for date in past), default=0)


def _day(date: re.Match[str], month: int, day: int) -> float:
    """A count of days, with this month and day where the date has none."""
    return int(date["year"]) * YEAR + (int(date["month"] or month) - 1) * YEAR / 12 + int(date["day"] or day)
