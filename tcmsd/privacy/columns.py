"""Whether a column may identify somebody, by its name and by its cells."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import Any

from tcmsd.privacy.pseudonyms import HIDDEN
from tcmsd.privacy.recognizers import recognize
from tcmsd.privacy.tagger import FAMILIARITIES, PROBABLE, tagger
from tcmsd.records.names import name_key
from tcmsd.tables.cells import field_text
from tcmsd.text.folding import fold


class Kind(Enum):
    IDENTIFYING = auto()
    UNKNOWN = auto()  # nothing shows it to be harmless
    PLAIN = auto()  # its name is unknown, but its cells are measurements or a few categories
    HARMLESS = auto()  # a known field, whose text may still mention somebody


_STAFF = re.compile(
    "(?:医师|医生|大夫|护士|主任|签名|签字|编码员|术者|doctor|physician|nurse)(?:姓名|name)?$"
)
_IDENTIFYING = re.compile(
    "姓名|名字|曾用名|昵称|身份证|证件号|护照|电话|手机|座机|住址|地址|住地|联系人|联系方式|邮箱|邮编|微信|卡号|[医社]保号|账号"
    "|车牌|出生(?:日|年|时间|地)|生日|籍贯|户[籍口]|工作单位|门牌|[经纬]度$"
    "|^(?:患者|病人|患儿|家属|父亲|母亲|配偶|监护人|就诊人|姓|名|xm|sfzh?|dob|csrq|lxdh|qq|tel)$"
    "|^(?:patient|pat|pt|full|first|last|sur|user|given|family|contact)?name$"
    "|phone|mobile|email|addr|idcard|idn(?:o|umber)|passport|birthda|dateofbirth|wechat|zipcode|postcode"
)
# Such a name says that the cells point to a person or a place, however harmless they look.
_POINTING = re.compile(
    "(?<![序型符挂])号|(?:人|者|员|师|(?<!时)长|id|no|code|number|拼音|缩写|床|mrn)$|出生|(?<!量)[单床]位|学校|班级"
    "|[省市县乡镇村]|街道|社区|房间|birth|bed|姓|诞|[寝教]室|宿舍|楼|[房柜]$|分机|[短尾密]码|尾[数四]|坐标|gps"
)
# A name's last noun says what the column holds: 入院诊断 is harmless, and 入院陪同 need not be.
_HARMLESS = re.compile(
    "(?:诊断|证[型候名]?|[辨辩]病|病[名种因机位性程情]?|症状?|体征|史|治[则法疗]|处方|方[药剂]|[用中西]药"
    "|药[物品]|医嘱|手术|操作|检[查验]|查体|化验|[舌脉苔][象质色]?|疗效|转归|[评积得总]分|分[级期型]"
    "|科[室别]|病区|民族|婚姻|职业|学历|文化程度|血型|费用?|金额|天数|次数|剂量|[入出]院|[离入]院(?:方式|途径)"
    "|(?:就诊|发病|随访|记录|住院)(?:日期|时间)|付[款费]方式|医保类[型别]|组别|分组|节气|季节|体质|^序号|^bmi"
    "|[级类]别|类型|等级|[年月]份|婚否|疗程|[服用疗]法|剂型|穴位?|取穴|部位|[电动]图|b超|ct|mri|胸片|常规|反应|[意程]度|频[率次]"
    "|途径|[诱原]因|时长|[孕产]次|吸烟|饮酒|嗜好|习惯|过敏[原源]?|指[标数]|量表|^icd\\d*)"
    "(?:名称|[代编]码|情况|状况|描述|结[果论]|依据|分析|方案|组成|类[型别]|日期|时间|记录|小结|[一二三四\\d]|元|天)*$"
    "|(?:diagnos[ie]s|syndrome|symptom|treatment|prescription|outcome|score|department|cost|icd)s?(?:code)?\\d*$"
    "|(?:admi(?:ssion|t)|discharge|visit)(?:date|time)$|^(?:norm|tcmsd|evidence|probability|standard)|^code\\d"
    "|^(?:emergency|uncertain|warnings|reasoning|secondary|locations|natures|diseases|predictions|elements"
    "|findings|past|conflicting|passed|problems|notes|kinds|generated|unread|model|chartnote)$"
)
_MEASUREMENT = re.compile(
    r"(?!(?:19\d\d|20[0-3]\d)(?:$|[年./-])|\d+-\d+0[1-9]$)[<>≤≥±+-]?(?:(?!0\d)\d{1,4}|\d{1,6}\.\d{1,3}|[01]\.\d+)"
    r"(?:[/~-]\d{1,3}(?:\.\d)?)?"
    r" ?(?:[%℃°]c?|[a-zμ]{1,5}(?:/[a-z]{1,3})?|个?[分次天日周月年岁级期度元克斤])?(?:/[分天日周])?"
)
_MARK = re.compile(
    r"[^\w]{1,4}|[a-z]|ab|[iv]{1,3}[级期度型]?|true|false|yes|no|male|female|mild|moderate|severe"
    "|none|never|former|current|normal|positive|negative|unknown|married|single"
)
_SERIAL = re.compile(r"\d{4}")  # a column of nothing else is more likely keys than measurements
_PLACE = re.compile(r"[省市县区镇乡村路街巷厂局校园]$|公司|集团|[小中大]学|[a-z]{2}|\d{3}")
_EMPLOYER = re.compile("公司|集团|银行|[厂局]$|..[小中大]学$")
_MONEY = re.compile("费|金额|cost")
_LONGEST_ENTRY = 24  # a longer cell is a text, which is masked word by word
_MOST_CATEGORIES, _LONGEST_CATEGORY, _CELLS_TRIED, _CHARACTERS_TRIED = 12, 12, 30, 60
_FAMILIAR = 2  # the least familiarity of a pair of characters in an everyday clinical word
_CHINESE = re.compile("[㐀-鿿]+")


@lru_cache(maxsize=4096)
def names_staff(name: str) -> bool:
    return bool(_STAFF.search(name_key(name)))


@lru_cache(maxsize=4096)
def identifies_person(name: str) -> bool:
    """Whether a column's name alone says that it identifies a person."""
    return names_staff(name) or bool(_IDENTIFYING.search(name_key(name)))


def filled_cells(rows: Iterable[Mapping[str, Any]], skipping: Container[str] = ()) -> dict[str, list[str]]:
    """Each column's cells, without those that are empty or hidden already."""
    columns: dict[str, list[str]] = {}
    for row in rows:
        for name in [name for name in row if name not in skipping]:
            if (text := field_text(row[name])) and not HIDDEN.fullmatch(text):
                columns.setdefault(name, []).append(text)
    return columns


def identifying_columns(rows: Iterable[Mapping[str, Any]]) -> list[str]:
    """The columns that identify a person, by their names or their cells."""
    columns = filled_cells(rows).items()
    return [name for name, cells in columns if kind_of(name, cells) is Kind.IDENTIFYING]


def kind_of(name: str, cells: Sequence[str], is_id: bool = False) -> Kind:
    """Classify a column by its name and first filled `cells`. Ids are harmless unless they are personal."""
    distinct = [fold(cell[:_CHARACTERS_TRIED]) for cell in list(dict.fromkeys(cells))[:_CELLS_TRIED]]
    if identifies_person(name) or 2 * sum(map(_is_identifier, distinct)) > len(distinct):
        return Kind.IDENTIFYING
    key = name_key(name)
    if is_id:
        return Kind.HARMLESS
    if _POINTING.search(key) and not key.endswith("code"):
        return Kind.UNKNOWN
    if _HARMLESS.search(key):  # unless its cells belie its name, as 处方 over the prescriptions' numbers does
        pointing = [cell for cell in distinct if len(cell) <= _LONGEST_ENTRY and points_to_somebody(cell)]
        return Kind.UNKNOWN if 2 * len(pointing) > len(distinct) and not _MONEY.search(key) else Kind.HARMLESS
    if all(map(_SERIAL.fullmatch, distinct)) and not all(cell.endswith("0") for cell in distinct):
        return Kind.UNKNOWN
    words = [cell for cell in distinct if not _MEASUREMENT.fullmatch(cell)]
    are_categories = len(words) <= _MOST_CATEGORIES and len(cells) >= 1.5 * len(distinct)
    is_plain_column = all(is_plain(word) and (are_categories or _is_familiar(word)) for word in words)
    return Kind.PLAIN if is_plain_column and not key.endswith("code") else Kind.UNKNOWN


def is_plain(folded: str) -> bool:
    """Whether a cell is a measurement, a mark, or a few words that name no person and no place."""
    if _MEASUREMENT.fullmatch(folded) or _MARK.fullmatch(folded):
        return True
    if len(folded) > _LONGEST_CATEGORY or _PLACE.search(folded) or any(recognize(folded)):
        return False
    return len(folded) > 1 or folded not in tagger().facts["surnames"]


def _is_familiar(folded: str) -> bool:
    """Whether these are everyday clinical words."""
    classes = (tagger().vocabulary.look_up(words)[1] for words in _CHINESE.findall(folded))
    is_known = all((pairs % FAMILIARITIES >= _FAMILIAR).all() for pairs in classes)
    return bool(_MARK.fullmatch(folded) or (_CHINESE.match(folded) and is_known))


def points_to_somebody(folded: str) -> bool:
    return bool(_EMPLOYER.search(folded)) or any(recognize(folded, PROBABLE))


def _is_identifier(folded: str) -> bool:
    """Whether most of a cell is a name, a personal number or an address."""
    found = (one for one in recognize(folded, PROBABLE) if one.kind != "number")
    return 2 * len({place for one in found for place in range(one.start, one.end)}) > len(folded)
