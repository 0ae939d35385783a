"""The identifiers in folded text: those that have a form or a label, and those that the tagger finds."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from tcmsd.privacy.tagger import POSSIBLE, PROBABLE, Found, tagger
from tcmsd.text.folding import fold

_compiled = cache(re.compile)  # most patterns are never needed


class Recognizer(NamedTuple):
    kind: str
    hint: str  # quick to search for, and in or beside every such identifier
    pattern: str  # the identifier is its group, if it has one
    check: Callable[[str], bool] = bool


def _is_grouped(number: str) -> bool:
    """Whether digits stand in groups as a number is written, and not as a row of measurements."""
    lengths = [len(group) for group in re.findall(r"[\d*x]+", number.removeprefix("+86").removeprefix("86"))]
    return (
        min(lengths) > 2
        or max(lengths) == 1
        or (len(set(re.findall(r"[^\d*x]", number))) == 1 and "." not in number)
    )


def _is_personal(written: str) -> bool:
    """Whether these are the digits of a mobile, a landline or an identity card."""
    written = written.translate(_AS_DIGITS)
    return bool(_PERSONAL.fullmatch(re.sub(r"\W", "", written))) and _is_grouped(written)


def _is_code(written: str) -> bool:
    """Whether digits in groups are one long number, and not dates, a range or a row of measurements."""
    groups = re.findall(r"\d+", written)
    return (
        sum(map(len, groups)) >= 10
        and (max(map(len, groups)) > 3 or min(map(len, groups)) > 2)
        and not all(group.endswith("0") or re.fullmatch(r"(?:19|20)\d\d", group) for group in groups)
        and not re.search(r"(?<!\d)(?:19|20)\d\d(?:\D[01]?\d|[01]\d[0-3]\d)(?!\d)", written)
    )


_WORDS_FOR_DIGITS = "〇零o洞一幺壹二两贰三叁四肆五伍六陆七拐柒八捌九玖"
_SPELLED = f"[0-9{_WORDS_FOR_DIGITS}]"
_AS_DIGITS = str.maketrans(_WORDS_FOR_DIGITS + "叉", "0000111222334455667778899x")
_PERSONAL = re.compile(
    r"(?:(?:00)?86)?1[3-9]\d{9}|(?:0086|0)[1-9]\d{1,2}[2-8]\d{6,7}"
    r"|[1-9]\d{5}(?:(?:19|20)\d\d[01]\d[0-3]\d{4}[\dx]|\d\d[01]\d[0-3]\d{4})"
)
_GAP = r"[ .·_~—–-]{0,3}"
_DIGIT = rf"(?:{_GAP}(?:\d|[*x](?=[*x])|(?<=[*x])[*x]))"  # or one of several that are hidden already
_EXTENSION = r"(?:[ ,(]{0,2}(?:转|-|分机号?|内线|ext\.?|#)[ :]?\d{1,5})?"
_AREA = rf"(?:\(0\d{{2,3}}\)|0[1-9]\d{{1,2}}|\+86{_GAP}\d{{2,3}}|[48]00)"
_ABROAD = r"(?:\+|(?<!\d)00|\((?=\d{3}\)))\d{1,3}(?:[ ()-]{1,2}\d{1,4}){1,4}[ -]?\d{3,4}"
_LINK = r"[^a-z\d,。;\n]{0,6}?"  # between a word such as 住院号 and its number
_NO_UNIT = r"(?![\d.]| ?(?:[天日次年月周岁分小/×个拷万元%]|单位(?!:)|[ikmμnp]?[ugl](?![a-z])|cop|mm))"
_CODE = (
    r"((?:[a-z]{1,3} (?=\d{4}))?(?=[a-z/_-]{0,20}\d)"
    r"[a-z\d](?:(?:[a-z\d_/-]|(?<=-)[㐀-鿿](?=-)){2,30}+|\d(?= \d\d )|(?: \d){4,})"
    r"(?:[ .]\d{2,6}(?!\d))*+(?:\([\da]\))?)"
    r"(?![天日次年月周岁分小])"
)
_NUMBERED = (
    r"(?<![\d一二三四五六七八九十信符型])号|[份官疾行]证|[保诊行]卡|护照|病案|档案|条码|编码"
    "|[前后][四六八468]位|病历第|(?<![a-z])(?:id|mrn|no\\.|zyh|mzh|bah)(?![a-z])"
)
# After these, a measurement may stand as well as a number, so only a longer code counts.
_PAPERS = "住院|门诊|病历|病理|标本|切片|腕带|受试者|会员|发票|[验查请方保]单|处方|[合保]证|医保|社保"
_CALLING = "电话|手机|座机|固话|总机|致电|来电|回电|宅电|联系方式|号码|拨打|tel|phone"
_NUMERAL = "[〇零一二三四五六七八九十廿]"
_YEAR = rf"(?:(?:民国)?(?:\d{{2,4}}|{_NUMERAL}{{2,4}})|[去前今]|[甲乙丙丁戊己庚辛壬癸].) ?年"
_SMALL = rf"(?:\d\d?|{_NUMERAL}{{1,3}})"
_DAY = rf"(?:[农阴阳公]历)?闰?(?:{_SMALL}|[正冬腊元]) ?月(?: ?初?{_SMALL} ?[日号]?)?"
_DATE = (
    rf"{_YEAR} ?(?:{_DAY})?|{_DAY}|\d\d?[./-]\d\d?[./-]\d{{4}}|\d{{2,4}}(?:[ .·/-]{{1,2}}\d\d?){{2}}"
    r"|\d{4}[./-]\d\d?|(?:\d\d?[ -]?)?[a-z]{3,9}\.?[ -]?(?:\d\d?,? )?\d{4}|\d{4,8}(?![\dg克])"
)
_FULL_DATE = rf"(?:19|20)\d\d(?:[./-]\d\d?[./-]\d\d?(?!\d)| ?年 ?{_DAY})"
_HOUR = r"(?: ?[凌早上中下晚]?[晨上午]?\d\d?[时点:](?:\d\d?分?)?)?"
_BORN = "出生|(?<![发产医])生于|生日|生辰|生年|dob|d\\.o\\.b|birth|born|csrq"
_ACCOUNTS = (
    "[微威薇]信|微博|抖音|快手|小红书|知乎|淘宝|钉钉|支付宝|扣扣|v信|[加+]v|[账帐][号户]|用户|登[录陆]名|密码"
    "|昵称|网名|邮箱|qq|vx|wx|wechat|weixin|skype|whatsapp|telegram|facebook|e-?mail"
)
_WORD = "[^,。;!?\n :、]"
_HAN = "[㐀-鿿𠀀-𰀀]"
_EMPLOYER = "(?:公司|集团|厂|局|学校|[小中大]学|学院|[一二三四五附][小中]|幼儿园|银行|研究[所院]|[敬养]老院)"
_DIGITS = r"[0-9](?:[0-9][0-9][ ().·_—–-]{0,3}[0-9*]{3}| [0-9] [0-9] [0-9])[0-9 *]*"
_SPOKEN = f"[{_WORDS_FOR_DIGITS}](?:[ -]?[{_WORDS_FOR_DIGITS}]){{6,}}"
# A test's name may run into its count, as in PLT150000, and is then no code.
_TEST = (
    "(?:plt|[wr]bc|hg?b|neu?t?|lym?|ck|ldh|amy|lps|afp|cea|psa|ca|fer?|sf|e2|dd|fdp|ig[aegm]|tn[it]|myo"
    r"|[a-z-]*(?:bnp|hcg|[dr]na)|h[bci]v|ebv|cmv)[1-9]\d{3,6}(?![\da-z-])"
)
_BEFORE, _AFTER = 60, 100  # the characters around a hint that are searched

RECOGNIZERS = (
    Recognizer(
        "identity",
        _DIGITS,
        rf"(?<!\d)[1-9]{_DIGIT}{{5}}{_GAP}(?:1 ?9|2 ?0|\*\*){_DIGIT}{{9}}{_GAP}[\dx*](?!\d)",
        lambda number: "." not in number or _is_grouped(number),
    ),
    Recognizer("phone", _DIGITS, rf"(?<!\d)(?:\+?86{_GAP})?1 ?[3-9]{_DIGIT}{{9}}(?!\d)", _is_grouped),
    Recognizer(
        "phone", _DIGITS, rf"(?<![\d.]){_AREA}{_GAP}\d{{3,4}}{_GAP}\d{{4}}{_EXTENSION}(?!\d)|{_ABROAD}"
    ),
    # However its digits are spelled and divided.
    Recognizer(
        "phone",
        rf"{_SPELLED}(?:\W{{0,3}}{_SPELLED}){{9}}",
        rf"{_SPELLED}(?:\W{{0,3}}{_SPELLED}){{9,17}}[x叉]?",
        _is_personal,
    ),
    # A local number, which is no round range and no pair of years.
    Recognizer(
        "phone", _DIGITS, rf"(?<![\d.])(?!20)[2-9]\d{{2,3}}(?<!00)[ -]\d{{4}}(?<!00){_EXTENSION}{_NO_UNIT}"
    ),
    Recognizer(
        "phone", _CALLING, rf"(?:{_CALLING})号?{_LINK}(\+?\(?\d(?:[)/,]?{_DIGIT}){{4,17}}{_EXTENSION})"
    ),
    # A long number is somebody's, unless it is a date or a count with its unit.
    Recognizer(
        "number",
        _DIGITS,
        rf"(?<![a-z])(?!(?:19|20)\d\d[01]\d[0-3]\d(?!\d)|{_TEST})[a-z]*+(?<!\d)(?<!\d\.)"
        rf"(?:\d{{11,}}+x?|\d{{7,}}+(?! ?(?:[/×个拷万元]|单位(?!:)|i?u|cop))){_EXTENSION}",
    ),
    # So are many digits in groups with one kind of mark between them, or spelled out.
    Recognizer(
        "number",
        "[0-9]{3}[ .·/_—–-]{1,3}[0-9]{2}",
        r"(?<![\d.])([a-z]{0,4}\d++([ .·/_—–-]{1,3})\d++(?:\2\d++)*+x?)" + _NO_UNIT,
        _is_code,
    ),
    Recognizer("number", _SPOKEN, _SPOKEN),
    # So is a code of letters and digits, or one that begins with a year or with zeros.
    Recognizer(
        "number",
        "[0-9]{4}",
        rf"(?<![a-z\d.])(?!{_TEST})"
        r"(?:[a-z]{1,4}[/-]?\d{2,4}[/-]\d{3,}(?<!00)|[a-z]{1,4}-?\d{6,}(?:\([\da]\))?|(?:19|20)\d\d[/-]\d{5,}"
        r"|[a-z]{1,2}\d{5}|[a-z]{1,3}\d{2,}[a-z]\d{4,}"
        rf"|0\d{{4,}}|\d{{4,}}(?=号(?!楼)))(?:-\d{{1,4}})*{_NO_UNIT}",
    ),
    Recognizer(
        "number",
        _PAPERS,
        rf"(?:{_PAPERS})[是为 :(#]{{0,3}}(?!(?:19|20)\d\d[/-]?[01]?\d[/-]?[0-3]?\d(?!\d)|\d{{4}}-20\d\d)"
        rf"([a-z]{{1,3}}-\d{{3,}}|[a-z]{{0,3}}\d{{5,}}|[a-z]{{0,3}}\d{{2,}}-\d{{4,}}){_NO_UNIT}",
    ),
    Recognizer("number", "号", rf"号码?[是为 :]{{0,2}}({_SPELLED}{{4,}})"),
    Recognizer(
        "number",
        "号|[份官疾行]证|[保诊行]卡|护照|[病档]案|[条编]码|id|no\\.|mrn|[ymb][hz]|bah",
        rf"(?:{_NUMBERED}){_LINK}{_CODE}",
    ),
    Recognizer(
        "account",
        _ACCOUNTS,
        rf"(?a)(?:{_ACCOUNTS})(?:号?id)?{_LINK}(?!hba1c)([a-z\d][a-z\d_.#-]{{3,30}}[a-z\d_])"
        r"|(?:(?:昵称|网名|用户名|[信音博手]名|账号名)[叫是为 :]{0,2}"
        rf"|(?:微信|微博|抖音|快手|小红书|账号)号?叫)({_WORD}{{2,16}})",
    ),
    # With no word before it, an account has an underscore, or is a word with a year or a long number.
    Recognizer(
        "account",
        "[a-z]_|[a-z]{5}[0-9]{4}|@",
        rf"(?<![a-z\d_])(?!{_TEST}|.._rads)(?:[a-z][a-z\d]*(?:_[a-z\d]+)+|[a-z]{{5,}}\d{{4,}}"
        rf"{_NO_UNIT}|@(?:(?![说也在]){_WORD}){{2,12}})",
        lambda word: len(word) > 6 or word[0] == "@",
    ),
    Recognizer(
        "email",
        r"[@#]|[( \[]at[) \]]|艾特",
        r"[a-z\d._+-]{1,40} ?(?:[@#]|[( \[]at[) \]]|艾特) ?[a-z\d-]{1,40}"
        r"(?:(?:[.。点]| dot )[a-z][a-z\d-]{0,20}){1,4}",
    ),
    Recognizer(
        "plate",
        "[a-z][· ]?[a-z0-9]{2}[0-9][a-z0-9]{2}|[a-z][· ]?[0-9]{2}[a-z][0-9]",
        r"[京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼][a-z][· ]?"
        r"(?=[a-z]*\d[a-z]*\d[a-z]*\d)[a-z\d]{5,6}(?![a-z\d])",
    ),
    Recognizer(
        "birth",
        f"{_BORN}|生人|生的|生(?<=[0-9年月日号 一二三四五六七八九十]生)|足月|早产|娩出",
        rf"(?:{_BORN})(?: ?day| ?date| on)?(?:[^a-z\d,。;\n后时]|时间){{0,6}}?((?:{_DATE}){_HOUR})"
        rf"|(?:出生日期|出生年月|生日)[^\d。;\n]{{1,12}}?({_FULL_DATE})|生日[是 :]?(\d\d?[./-]\d\d?)"
        rf"|((?:{_DATE}){_HOUR})(?:[^,。;\n]{{0,8}}(?:出生|娩出)"
        r"| ?(?:生[人于的]|的生日|生(?![a-z㐀-鿿])|足月|早产))",
    ),
    # With no word for birth: a date among a person's particulars, a child's delivery, or 我是85年的.
    Recognizer(
        "birth",
        "[0-9]{2} ?年|(?:19|20)[0-9]{2}[./01-]",
        rf"(?:[男女]性?|[汉回满壮]族|某)[,/ (]{{1,2}}({_FULL_DATE}|(?:19|20)\d{{6}})(?=[,/ )。]|$)"
        rf"|(?:患者|患儿|岁) ?\(({_FULL_DATE})\)|身份证[^\d,。;\n]{{0,6}}({_FULL_DATE})"
        rf"|(?:患儿|新生儿|宝宝|孩子)[,于是系]{{0,2}}({_FULL_DATE})[^,。;\n]{{0,6}}(?:[顺宫腹]产|分娩)"
        rf"|(?:[我他她妈爸]|孩子|本人|老公|老婆|儿子|女儿)是?"
        rf"(\d{{2,4}} ?年(?:{_DAY})?)(?:属|的(?![㐀-鿿]))",
    ),
    # A form's own label leaves no doubt, however odd what follows it.
    Recognizer(
        "address",
        "址|籍|单位|[生住在]地|就[职读]|任职|工作于",
        r"(?:[住地]址|户籍地?|籍贯|(?<![\d万])单位|出生地|[现居]住地|所在地)"
        rf"[】\]]? {{0,3}}: {{0,3}}([a-z\d][a-z\d ,.#-]{{8,80}}(?![㐀-鿿])"
        rf"|{_WORD}{{2,50}}(?: {_WORD}{{1,12}}(?= |$|[,。;\n])(?<![男女岁婚族]))*)"
        rf"|(?:就[职读]|任职|工作单位|工作于)[于在为是]?({_WORD}{{2,25}}{_EMPLOYER})",
    ),
    Recognizer(
        "name",
        "名|name",
        r"(?:姓 {0,4}名|签名|name)[】\]]? ?[:】\]][ *]{0,4}"
        "(?!不详|未知|本人|患者|家属|同上|性别|年龄|日期)"
        rf"({_HAN}{{1,8}}(?: ?[·•・‧∙.] ?{_HAN}{{1,8}}){{1,2}}|[a-z]+(?:[ ,-][a-z]+){{0,2}}"
        rf"|{_HAN}(?: {{1,2}}{_HAN}){{1,2}}(?!{_HAN})"
        rf"|{_HAN}{{2,7}}?(?=性别|年龄|电话|住院|[男女](?!{_HAN})|(?!{_HAN})))",
    ),
    Recognizer(
        "name",
        "[a-z]{2} [a-z]{2}",
        r"(?:患者|患儿|病人|家属|[系护]人|[同述]者|叫|(?<![a-z])(?:mrs?|ms|dr|patient)\.?)[ :]{0,2}"
        r"([a-z]{2,}(?: [a-z]{2,}){1,2})(?![a-z\d])",
    ),
)


def recognize(text: str, likely: float = POSSIBLE) -> Iterator[Found]:
    """The identifiers, which may overlap. A tagged one counts from the chance `likely`."""
    for kind, hint, pattern, check in RECOGNIZERS:
        searched = 0
        while near := _compiled(hint).search(text, searched):
            start, end = max(near.start() - _BEFORE, 0), near.end() + _AFTER
            for found in _compiled(pattern).finditer(text, start, end + _AFTER):
                if found.start() < end and check(found[found.lastindex or 0]):
                    yield Found(*found.span(found.lastindex or 0), kind)
            searched = end
    if not text.isascii():
        yield from tagger().tag(text, likely)


def has_contact(typed: str) -> bool:
    """Whether a text has an identifier that is more than a name or a hospital's own number."""
    found = recognize(fold(typed), PROBABLE) if len(typed) > 6 else ()
    return any(one.kind not in ("name", "number") for one in found)
