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


def _is_personal(written: str) -> bool:
    """Whether these are the digits of a mobile, a landline or an identity card."""
    written = written.translate(_AS_DIGITS)
    return bool(_PERSONAL.fullmatch(re.sub(r"\W", "", written))) and _is_grouped(written)


_SPELLED = "[0-9〇零o一幺二三四五六七八九]"
_AS_DIGITS = str.maketrans("〇零o一幺二三四五六七八九叉", "0001123456789x")
_PERSONAL = re.compile(
    r"(?:(?:00)?86)?1[3-9]\d{9}|(?:0086|0)[1-9]\d{1,2}[2-8]\d{6,7}"
    r"|[1-9]\d{5}(?:(?:19|20)\d\d[01]\d[0-3]\d{4}[\dx]|\d\d[01]\d[0-3]\d{4})"
)
_GAP = r"[ .·_—–-]{0,3}"
_DIGIT = rf"(?:{_GAP}[\d*])"
_LINK = r"[^a-z\d,。;\n]{0,6}?"  # between a word such as 住院号 and its number
_NO_UNIT = r"(?![\d.]| ?(?:[天日次年月周岁分小/×个拷万元%]|单位(?!:)|[ikmμnp]?[ugl](?![a-z])|cop|mm))"
_CODE = (
    r"((?:[a-z]{1,3} (?=\d{4}))?(?=[a-z/_-]{0,20}\d)"
    r"[a-z\d](?:[a-z\d_/-]{2,30}+|\d(?= \d\d ))(?: \d{2,6}(?!\d))*+)"
    r"(?![天日次年月周岁分小])"
)
_NUMBERED = (
    r"(?<![\d一二三四五六七八九十信符型])号|[份官疾行]证|[保诊行]卡|护照|病案|档案|条码|编码"
    "|[前后][四六八468]位"
)
# After these, a measurement may stand as well as a number, so only a longer code counts.
_PAPERS = "住院|门诊|病历|病理|标本|切片|腕带|受试者|会员|发票|[验查请方保]单|处方|[合保]证|医保|社保"
_CALLING = "电话|手机|座机|固话|总机|致电|来电|回电|宅电|联系方式|号码|拨打|tel|phone"
_NUMERAL = "[〇零一二三四五六七八九十廿]"
_YEAR = rf"(?:(?:民国)?(?:\d{{2,4}}|{_NUMERAL}{{2,4}})|[去前今]|[甲乙丙丁戊己庚辛壬癸].) ?年"
_SMALL = rf"(?:\d\d?|{_NUMERAL}{{1,3}})"
_DAY = rf"(?:[农阴阳公]历)?闰?(?:{_SMALL}|[正冬腊元]) ?月(?: ?初?{_SMALL} ?[日号]?)?"
_DATE = (
    rf"{_YEAR} ?(?:{_DAY})?|{_DAY}|\d\d?[./-]\d\d?[./-]\d{{4}}|\d{{2,4}}(?:[ ./-]\d\d?){{2}}"
    r"|\d{4}[./-]\d\d?|(?:\d\d? )?[a-z]{3,9}\.? (?:\d\d?,? )?\d{4}|\d{4,8}(?![\dg克])"
)
_FULL_DATE = rf"(?:19|20)\d\d(?:[./-]\d\d?[./-]\d\d?(?!\d)| ?年 ?{_DAY})"
_HOUR = r"(?: ?[凌早上中下晚]?[晨上午]?\d\d?[时点:](?:\d\d?分?)?)?"
_BORN = "出生|(?<![发产医])生于|生日|生辰|生年|dob|d\\.o\\.b|birth|born"
_ACCOUNTS = (
    "[微威薇]信|微博|抖音|快手|小红书|知乎|淘宝|钉钉|支付宝|扣扣|v信|加v|[账帐][号户]|用户|登[录陆]名|密码"
    "|昵称|网名|邮箱|qq|vx|wx|wechat|weixin|skype|whatsapp|telegram|facebook|e-?mail"
)
_WORD = "[^,。;!?\n :、]"
_NAMING = r"(?:(?![在至到往从住的了与因系是去回])[㐀-鿿·])"
_COUNT = r"(?:[甲乙丙附东西南北中]?[a-z]?\d{1,5}|[a-z]|[东西南北]|[一二三四五六七八九十]{1,3})"
_DOOR = (
    rf"(?:[ -]?{_COUNT}(?:号(?:楼|院|宿舍楼)?|栋|幢|座|单元|室|楼|层|弄|巷|段"
    rf"|组|社|队|排|期|区|门|户|房间?|#|[师团连](?=[\d,。]|$))(?:之{_COUNT})?)"
)
_ROOM = r"(?:[ -]?[a-z]?\d{1,4}(?:-\d{1,4}){0,3}(?![\d.天日次年月周岁分小余个])[a-f室房]?)"
_PLACES = (
    "省|市|县|自治[区州]|[镇乡](?![痛静咳])|(?<![农同全本])村|街道|小区|花园|[家嘉佳名庭]园|苑|公寓|公馆|大厦|胡同|新城"
    "|家属院|大院|[大中东西南北][路街]|大道"
)
# These end many other words too, so each counts only beside another part of an address.
_LESSER_PLACES = "社?区|州|盟|旗|路|街|巷|弄|屯|庄|寨|里|湾|府|园|城|广场|宿舍|中心|国际|办事处"
_PART = rf"(?:{_NAMING}{{1,8}}?(?:{_PLACES}|{_LESSER_PLACES}|(?=[a-z\d]{{1,3}}(?:号楼|[栋幢座])))|{_DOOR})"
_PROVINCES = (
    "北京|天津|上海|重庆|[河湖][南北]|山[东西]|广[东西]|江[苏西]|辽宁|吉林|黑龙江|浙江|安徽|福建|[海云]南"
    "|四川|贵州|陕西|甘肃|青海|台湾|内蒙古?|西藏|宁夏|新疆|香港|澳门"
)
# A place's name has none of these, which belong to 住在女儿家 or 住在潮湿的地下室.
_NO_PLACE = (
    "[病院的了着不很过后时潮湿]|卫生|家[中里,。]|家$|[本当外原异][地籍]|农村|乡下|城里|附近|一起|.楼|隔壁"
)
_SURE_ADDRESS = re.compile(
    rf"..(?:{_PLACES})(?!医院)(?:.*(?:{_PLACES}|{_LESSER_PLACES}|\d)|{_DOOR})|..(?:[村苑]|小区|花园|公寓|胡同|大厦)"
    rf"|..(?:{_LESSER_PLACES}){_COUNT}[号弄栋幢]|(?:号楼|[栋幢座]|单元){_COUNT}|\d+-\d+-\d{{3}}"
    r"|..区.{1,8}区\d+[号楼]|..[县区].{2,4}[镇乡]$"
)
_EMPLOYER = "(?:公司|集团|厂|局|学校|[小中大]学|学院|[一二三四五附][小中]|幼儿园|银行|研究[所院]|[敬养]老院)"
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
            r"(?:(?:转|-|分机)\d{1,5})?(?!\d)|\+\d{1,3}(?:[ ()-]{1,2}\d{2,4}){2,4}"
        ),
    ),
    # However its digits are spelled and divided.
    Recognizer(
        "phone",
        re.compile(rf"{_SPELLED}(?:\W{{0,2}}{_SPELLED}){{9}}"),
        re.compile(rf"{_SPELLED}(?:\W{{0,2}}{_SPELLED}){{9,17}}[x叉]?"),
        _is_personal,
    ),
    # A local number, which is no round range and no pair of years.
    Recognizer(
        "phone",
        re.compile("[0-9]{4}[ -][0-9]{4}"),
        re.compile(r"(?<![\d.])(?!20)[2-8]\d{3}(?<!00)[ -]\d{4}(?<!00)(?!\d)"),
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
    # So is a code of letters and digits, or one that begins with a year or with zeros.
    Recognizer(
        "number",
        re.compile("[0-9]{4}"),
        re.compile(
            r"(?<![a-z\d.])(?:[a-z]{1,4}[/-]?\d{2,4}[/-]\d{4,}|[a-z]{1,4}-?\d{6,}|(?:19|20)\d\d[/-]\d{5,}"
            r"|(?!c[ak]|fe|e2|dd?\d)[a-z]{1,2}\d{5}|[a-z]{1,3}\d{2,}[a-z]\d{4,}"
            rf"|0\d{{4,}}|\d{{4,}}(?=号(?!楼)))(?:-\d{{1,4}})*{_NO_UNIT}"
        ),
    ),
    Recognizer(
        "number",
        re.compile(_PAPERS),
        re.compile(
            rf"(?:{_PAPERS})[是为 :(#]{{0,3}}(?!(?:19|20)\d\d[/-]?[01]?\d[/-]?[0-3]?\d(?!\d)|\d{{4}}-20\d\d)"
            rf"([a-z]{{1,3}}-\d{{3,}}|[a-z]{{0,3}}\d{{5,}}|[a-z]{{0,3}}\d{{2,}}-\d{{4,}}){_NO_UNIT}"
        ),
    ),
    Recognizer("number", re.compile("号"), re.compile(rf"号码?[是为 :]{{0,2}}({_SPELLED}{{4,}})")),
    Recognizer(
        "number",
        re.compile("号|份证|官证|疾证|行证|保卡|诊卡|行卡|护照|病案|档案|条码|编码|id|no\\.|mrn"),
        re.compile(rf"(?:{_NUMBERED}|(?<![a-z])(?:id|mrn|no\.)(?![a-z])){_LINK}{_CODE}"),
    ),
    Recognizer(
        "account",
        re.compile(_ACCOUNTS),
        re.compile(
            rf"(?:{_ACCOUNTS})(?:号?id)?{_LINK}(?!hba1c)([a-z\d][a-z\d_.#-]{{3,30}}[a-z\d_])"
            r"|(?:(?:昵称|网名|用户名|[信音博手]名|账号名)[叫是为 :]{0,2}"
            rf"|(?:微信|微博|抖音|快手|小红书|账号)号?叫)({_WORD}{{2,16}})",
            re.ASCII,
        ),
    ),
    # With no word before it, an account has an underscore, or is a word with a year or a long number.
    Recognizer(
        "account",
        re.compile("[a-z]_|[a-z]{5}[0-9]{4}|@"),
        re.compile(
            r"(?<![a-z\d_])(?:[a-z][a-z\d]*(?:_[a-z\d]+)+|[a-z]{5,}(?<!bnp)(?<!hcg)\d{4,}"
            rf"{_NO_UNIT}|@(?:(?![说也在]){_WORD}){{2,12}})"
        ),
        lambda word: len(word) > 6 or word[0] == "@",
    ),
    Recognizer(
        "email",
        re.compile(r"[@#]|\(at\)"),
        re.compile(r"[a-z\d._+-]{1,40} ?(?:[@#]|\(at\)) ?[a-z\d-]{1,40}(?:\.[a-z][a-z\d-]{0,20}){1,4}"),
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
        re.compile(f"{_BORN}|生人|生的|生(?<=[0-9年月日号 一二三四五六七八九十]生)|足月|早产|娩出"),
        re.compile(
            rf"(?:{_BORN})(?:day|date)?(?:[^a-z\d,。;\n后时]|时间){{0,6}}?((?:{_DATE}){_HOUR})"
            rf"|(?:出生日期|出生年月|生日)[^\d。;\n]{{1,12}}?({_FULL_DATE})|生日[是 :]?(\d\d?[./-]\d\d?)"
            rf"|((?:{_DATE}){_HOUR})(?:[^,。;\n]{{0,8}}(?:出生|娩出)"
            r"| ?(?:生[人于的]|生(?![a-z㐀-鿿])|足月|早产))"
        ),
    ),
    # With no word for birth: a date among a person's particulars, a child's delivery, or 我是85年的.
    Recognizer(
        "birth",
        re.compile("[0-9]{2} ?年|(?:19|20)[0-9]{2}[./01-]"),
        re.compile(
            rf"(?:[男女]性?|[汉回满壮]族|某)[,/ (]{{1,2}}({_FULL_DATE}|(?:19|20)\d{{6}})(?=[,/ )。]|$)"
            rf"|(?:患者|患儿|岁) ?\(({_FULL_DATE})\)|身份证[^\d,。;\n]{{0,6}}({_FULL_DATE})"
            rf"|(?:患儿|新生儿|宝宝|孩子)[,于是系]{{0,2}}({_FULL_DATE})[^,。;\n]{{0,6}}(?:[顺宫腹]产|分娩)"
            rf"|(?:[我他她妈爸]|孩子|本人|老公|老婆|儿子|女儿)是?"
            rf"(\d{{2,4}} ?年(?:{_DAY})?)(?:属|的(?![㐀-鿿]))"
        ),
    ),
    Recognizer(
        "address",
        re.compile("住(?!院)|址|籍|户口|单位|[生在]地|来自|就职|就读|任职|工作于|[租现定]居|家在|老家|寄|搬"),
        re.compile(
            r"(?:[住地]址|户籍地?|籍贯|(?<![\d万])单位|出生地|[现居]住地|所在地)"
            rf"[】\]]? {{0,3}}: {{0,3}}([a-z\d][a-z\d ,.#-]{{8,80}}(?![㐀-鿿])"
            rf"|{_WORD}{{2,50}}(?: {_WORD}{{1,12}}(?= |$|[,。;\n])(?<![男女岁婚族]))*)"
            rf"|(?:[住地]址|家住|户口|老家)[于在为是 ](?!不详)({_WORD}{{2,30}})"
            r"|(?:[住地]址|(?<![不记抓捂扶按])住|[户祖原]籍地?|籍贯|来自|[租现]居|家在|老家|寄[到至往])[于在为是]?(?![院进])"
            rf"((?:(?!医院|病|社区卫){_WORD}){{2,40}}(?:{_PLACES}|{_LESSER_PLACES}|{_DOOR})(?<![肝肾前]区){_ROOM}?)"
            r"|(?:住[在于]|家住|[现常暂]住(?![院在于址地])|[现定]居[于在]|搬[到至])"
            rf"((?:(?!{_NO_PLACE}){_NAMING}){{3,12}})(?=[,。;\n]|$)"
            rf"|(?:就[职读]|任职|工作单位|工作于)[于在为是]?({_WORD}{{2,25}}{_EMPLOYER})"
        ),
    ),
    # A place within a province, where somebody is from or lives; a crossing; a school's class.
    Recognizer(
        "address",
        re.compile(f"{_PROVINCES}|交[叉汇]?口|路口|[0-9]班"),
        re.compile(
            rf"(?:[系是为住居籍回贯家]|[住居生家][于在]|来自)((?:{_PROVINCES})(?!{_WORD}{{0,10}}(?:医|院|诊|中心))"
            rf"(?:(?![人老后]){_NAMING}){{2,12}}+(?:{_DOOR})*)"
            rf"|({_NAMING}{{2,4}}[路街道][与和]?{_NAMING}{{2,4}}[路街道](?:交[叉汇]?|路)?口(?:[东西南北]+\d+米)?)"
            rf"|({_NAMING}{{2,6}}{_EMPLOYER}.{{1,2}}年级\(?\d+\)?班)"
        ),
    ),
    # With no word before it, an address is a run of places and numbers.
    Recognizer(
        "address",
        re.compile("[省市县镇乡村苑号栋幢座弄]|街道|小区|花园|公寓|胡同|大厦|单元|区[0-9]|-[0-9]+-[0-9]{3}"),
        re.compile(rf"{_PART}(?: ?{_PART})*+(?:{_NAMING}{{0,8}}\d+-\d+-\d+|{_ROOM})?"),
        lambda words: bool(_SURE_ADDRESS.search(words)),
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
