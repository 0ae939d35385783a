"""Identifiers that have a form: numbers, accounts, dates of birth and addresses, in folded text."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tcmsd.text.folding import fold


class Recognizer(NamedTuple):
    kind: str
    hint: re.Pattern[str]  # quick to search for, and in or beside every such identifier
    pattern: re.Pattern[str]  # the identifier is its group, if it has one
    check: Callable[[str], bool] = bool


def _is_grouped(number: str) -> bool:
    """Whether digits stand in groups as a number is written, and not as a row of measurements."""
    lengths = [len(group) for group in re.findall(r"[\d*x]+", number.removeprefix("+86").removeprefix("86"))]
    return (
        min(lengths) > 2
        or max(lengths) == 1
        or (len(set(re.findall(r"[^\d*x]", number))) == 1 and "." not in number)
    )


_GAP = r"[ .·_—–-]{0,3}"
_DIGIT = rf"(?:{_GAP}[\d*])"
_LINK = r"[码为是 :#=()【】\[\]]{0,5}"
_CODE = r"((?=[a-z/_-]{0,20}\d)[a-z\d][a-z\d_/-]{2,30}+(?: \d{3,6}(?!\d))*+)(?![天日次年月周岁分小])"
_NUMBERED = (
    "住院|门诊|急诊|病案|病历|就诊|登记|医保|社保|卡|证|证件|护照|床|病理|检查|影像|标本|流水|编|档案|ct|片|账|帐"
    "|工|学|条码|样本|处方|单|保险|保障|超声|放射|序列|挂|尾"
)
_CALLING = "电话|手机|座机|固话|总机|致电|来电|回电|宅电|联系方式|号码|拨打|tel|phone"
_NUMERAL = "[〇零一二三四五六七八九十]"
_DATE = (
    r"(?:\d{4}|\d\d(?=年)) ?[年./-] ?(?:农历)?\d{1,2}(?: ?[月./-] ?\d{1,2}[日号]?|月)?|\d{6,8}|\d{4}年"
    rf"|\d\d?[./-]\d\d?[./-]\d{{4}}|{_NUMERAL}{{4}}年(?:{_NUMERAL}{{1,2}}月(?:{_NUMERAL}{{1,3}}[日号]?)?)?"
    r"|\d\d?月\d\d?[日号]"
)
_WORD = "[^,。;!?\n :、]"
_NAMING = rf"(?:(?![在于至到往从住的了和与因后]){_WORD})"
_COUNT = r"(?:[a-z]?\d{1,5}|[a-z]|[一二三四五六七八九十]{1,3})"
_DOOR = rf"(?:[ -]?{_COUNT}(?:号楼|号院|号|栋|幢|座|单元|室|楼|层|弄|组|社|队|排|期|区|门|户|房))"
_ROOM = r"(?:[ -]?\d{1,4}(?:-\d{1,4}){0,3}(?![\d.天日次年月周岁分小余个])室?)?"
_ESTATE = (
    "路|街|大道|巷|弄|胡同|村|屯|庄|寨|小区|社区|花园|[家嘉佳名庭]园|苑|公寓|公馆|大厦|广场|新城|里|湾|府"
    "|宿舍|家属院|大院"
)
_PLACE = rf"(?:省|市|县|旗|州|(?<![肝肾前])区|镇|乡|街道|{_ESTATE})"
_EMPLOYER = "(?:公司|集团|厂|局|学校|[小中大]学|学院|幼儿园|银行|研究[所院])"
_DIGITS = re.compile(r"[0-9](?:[0-9][0-9][ ().·_—–-]{0,3}[0-9*]{3}| [0-9] [0-9] [0-9])[0-9 *]*")
_BEFORE, _AFTER = 60, 100  # the characters around a hint that are searched

RECOGNIZERS = (
    Recognizer(
        "identity",
        _DIGITS,
        re.compile(rf"(?<!\d)[1-9]{_DIGIT}{{5}}{_GAP}(?:1 ?9|2 ?0|\*\*){_DIGIT}{{9}}{_GAP}[\dx*](?!\d)"),
        lambda number: "." not in number or _is_grouped(number),
    ),
    Recognizer(
        "phone", _DIGITS, re.compile(rf"(?<!\d)(?:\+?86{_GAP})?1 ?[3-9]{_DIGIT}{{9}}(?!\d)"), _is_grouped
    ),
    Recognizer(
        "phone",
        _DIGITS,
        re.compile(
            rf"(?<![\d.])(?:\(0\d{{2,3}}\)|0[1-9]\d{{1,2}}|\+86{_GAP}\d{{2,3}}|[48]00){_GAP}\d{{3,4}}{_GAP}\d{{4}}"
            r"(?:(?:转|-|分机)\d{1,5})?(?!\d)|\+\d{1,3}(?:[ -]\d{2,4}){2,4}"
        ),
    ),
    # With other marks between its groups; and a local number, which is no round range and no pair of years.
    Recognizer(
        "phone",
        re.compile("[0-9]{4}[^0-9][0-9]{4}"),
        re.compile(r"(?<![\d.])(?:1[3-9]\d\D\d{4}\D\d{4}|(?!20)[2-8]\d{3}(?<!00)[ -]\d{4}(?<!00))(?!\d)"),
    ),
    Recognizer(
        "phone",
        re.compile("[一幺][三五七八九][〇零一幺二三四五六七八九]"),
        re.compile("[一幺][〇零一幺二三四五六七八九]{10}"),
    ),
    Recognizer(
        "phone",
        re.compile(_CALLING),
        re.compile(rf"(?:{_CALLING})号?{_LINK}(\+?\(?\d\)?(?:\)?{_DIGIT}){{5,16}})"),
    ),
    # A long number is somebody's, unless it is a date or a count with its unit.
    Recognizer(
        "number",
        _DIGITS,
        re.compile(
            r"(?<![\d])(?<!\d\.)(?!(?:19|20)\d\d[01]\d[0-3]\d(?!\d))(?:(?<![a-z])[a-z]{1,4})?"
            r"(?:\d{11,}+x?|\d{7,}+(?! ?(?:[/×个拷万元]|单位(?!:)|i?u|cop))"
            r"|\d{4}(?:[ -]\d{4}){3}(?:[ -]\d{1,3})?)"
        ),
    ),
    Recognizer(
        "number",
        re.compile("号|份证|官证|疾证|行证|保卡|诊卡|行卡|护照|病案|id|no\\.|mrn"),
        re.compile(
            rf"(?:(?:{_NUMBERED})号|[份官疾行]证|[保诊行]卡|护照|病案|后[四六八468]位"
            rf"|(?<![a-z])(?:id|mrn|no\.)号?){_LINK}{_CODE}"
        ),
    ),
    Recognizer(
        "account",
        re.compile("微信|微博|抖音|支付宝|扣扣|v信|qq|vx|wx|wechat"),
        re.compile(
            r"(?:微[信博]|抖音|支付宝|扣扣|v信|(?<![a-z])(?:qq|[vw]x(?!id)|wechat))[^a-z\d,。;\n]{0,6}(?:id\W{0,2})?"
            r"([a-z\d][a-z\d_.-]{3,30}[a-z\d])|(wxid_\w+)",
            re.ASCII,
        ),
    ),
    Recognizer(
        "email", re.compile("@"), re.compile(r"[a-z\d._+-]{1,40} ?@ ?[a-z\d-]{1,40}(?:\.[a-z\d-]{1,20}){1,4}")
    ),
    Recognizer(
        "plate",
        re.compile("[a-z][· ]?[a-z0-9]{2}[0-9][a-z0-9]{2}|[a-z][· ]?[0-9]{2}[a-z][0-9]"),
        re.compile(
            r"[京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼][a-z][· ]?"
            r"(?=[a-z]*\d[a-z]*\d[a-z]*\d)[a-z\d]{5,6}(?![a-z\d])"
        ),
    ),
    Recognizer(
        "birth",
        re.compile(
            "出生|生于|生日|生辰|生人|生(?<=[0-9年月日号 一二三四五六七八九十]生)|足月|早产|dob|birth"
        ),
        re.compile(
            rf"(?:出生(?:日期|年月日?|时间)?|(?<![发产])生于|生日|生辰|dob|birth(?:day|date)?)"
            rf"[于为是 :(]{{0,3}}(?:[公农阳阴]历)?({_DATE})"
            rf"|({_DATE}) ?(?:出生|生[人于的]|生(?![a-z㐀-鿿])|足月|早产)"
        ),
    ),
    Recognizer(
        "address",
        re.compile("住(?!院)|址|籍|单位|出生地|来自|就职|就读|任职|租居|现居|家在|老家|寄"),
        re.compile(
            rf"(?:[住地]址|户籍地?|籍贯|(?<![\d万])单位|出生地|[现居]住地)"
            rf"[】\]]? {{0,3}}: {{0,3}}({_WORD}{{2,50}})"
            rf"|(?:[住地]址|(?<![不记抓捂扶按])住|[户祖原]籍地?|籍贯|来自|[租现]居|家在|老家|寄[到至往])[于在为是]?(?![院进])"
            rf"((?:(?!医院|病|社区卫){_WORD}){{2,40}}(?:{_PLACE}|{_DOOR}){_DOOR}*{_ROOM})"
            rf"|(?:就[职读]|任职|工作单位)[于在为是]?({_WORD}{{2,25}}{_EMPLOYER})"
        ),
    ),
    Recognizer(
        "address",
        re.compile("号|栋|幢|座|弄|村|单元|室(?<=[0-9]室)|组(?<=[0-9一二三四五六七八九十]组)|-[0-9]+-[0-9]"),
        re.compile(
            rf"{_NAMING}{{2,24}}(?:(?:{_ESTATE})(?:{_DOOR}+{_ROOM}|\d+-\d+-\d+)|[镇乡]{_NAMING}{{1,5}}村{_DOOR}*)"
            rf"(?:{_NAMING}{{2,8}}(?:{_ESTATE}){_DOOR}+{_ROOM})?|{_NAMING}{{0,8}}\d(?:号楼|栋|幢){_DOOR}+{_ROOM}"
        ),
    ),
)


def recognize(text: str) -> Iterator[tuple[int, int, str]]:
    """Each identifier's start, end and kind. They may overlap."""
    for kind, hint, pattern, check in RECOGNIZERS:
        searched = 0
        while near := hint.search(text, searched):
            start, end = max(near.start() - _BEFORE, 0), near.end() + _AFTER
            for found in pattern.finditer(text, start, end + _AFTER):
                if found.start() < end and check(found[found.lastindex or 0]):
                    yield *found.span(found.lastindex or 0), kind
            searched = end


def has_contact(typed: str) -> bool:
    """Whether a text has an identifier that is more than a hospital's own number."""
    return len(typed) > 6 and any(kind != "number" for *_, kind in recognize(fold(typed)))
