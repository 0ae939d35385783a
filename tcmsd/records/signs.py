"""Columns that each hold one symptom or measurement, as in a study's table: 咯血=1, 大便=干, 血压=70/40."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from tcmsd.knowledge.base import mentions_in
from tcmsd.records.names import gives_label_away, without_time
from tcmsd.tables.cells import field_text
from tcmsd.text.folding import fold

# These say nothing until their cell does. Each has the word by which the reader knows it.
_SUBJECTS = {
    word: words.split()[0]
    for words in (  # noqa: SIM905
        "血压 bp|体温 t temp temperature|心率 hr 脉搏 脉率|呼吸 rr 呼吸频率|血氧饱和度 spo2 血氧 氧饱和度"
        "|收缩压 sbp|舒张压 dbp|血糖 空腹血糖 随机血糖|大便 粪便|小便 尿|二便|睡眠 夜寐 寐"
        "|食欲 饮食 纳食 胃纳 纳|面色|精神|神志 意识|形体 体型"
        "|痰 痰色 痰质 痰量|汗 出汗|寒热|口味|月经 经量|经色|带下 白带|唇色 口唇|声音 语声|情绪 情志"
    ).split("|")
    for word in words.split()
}
_NOTE = re.compile(r"[(\[].*[)\]]")
_AROUND = re.compile(
    r"^(?:.*_|[a-z]?\d+[.、 ]?|是否[有伴]?|有无)|(?:[评积得计]分|程度|分级|情况|症状|性状|与否|[?:*])+$"
)
_NOT_OBSERVED = re.compile("史|既往|家族|诊断|病[名种]|科|药|术|原因|诱因|并发|合并|不良")
_LEGEND = re.compile(r"(\d+) ?[=:.-]? ?([^\W\d]+)")
_CODE = re.compile(r"^\d+[ .、:=(-]+(?=[^\W\d])|(?<=\D)\(\d+\)$|\)$(?<=[^\W\d]\))")  # 0-无, 0(无), 无(0)
_ZEROS = re.compile(r"^0+(?=\d)|(?<=\d)\.0+$")  # 01, 1.0
_YES = re.compile("1|y|yes|t|true|present|pos(?:itive)?|[是有√✓✔+]|阳性?")
_NO = re.compile(r"0分?|n|not?|none|f|false|absent|neg(?:ative)?|[否无×x✗]|没有|阴性?|\(-\)|正常|未见")
_UNKNOWN = re.compile(
    "不详|不清楚?|不确定|不适用|未知|未[查测问填]|待查|缺失|详?见.+|unk(?:nown)?|[?]|--+|无法.+|9+|88+|-9+|-1"
)


class Sign(NamedTuple):
    subject: str
    is_finding: bool  # its cell says yes or no, or how severe it is
    by_default: bool  # false where only --column has it read, as for 治疗后_咯血 or 咯血量
    legend: dict[str, str]  # what the header says of the codes: 咯血(1=是,2=否)


@lru_cache(maxsize=1 << 15)
def sign_of(name: str) -> Sign | None:
    folded = fold(name).strip()
    timeless, is_later = without_time(folded)
    subject = _AROUND.sub("", _NOTE.sub("", timeless).replace(" ", ""))
    legend = dict(_LEGEND.findall("".join(_NOTE.findall(folded))))
    if _NOT_OBSERVED.search(folded) or gives_label_away(name):
        return None
    if subject in _SUBJECTS:
        return Sign(_SUBJECTS[subject], False, not is_later, legend)
    if subject.isascii():
        return None
    mentions = [one for one in mentions_in(subject) if not one.learned]  # a header is no patient's wording
    covered = {place for mention in mentions for place in range(mention.start, mention.end)}
    return Sign(subject, True, len(covered) == len(subject) and not is_later, legend) if covered else None


def as_text(cells: Iterable[tuple[Sign, str]]) -> str:
    """The cells as the lines of a form, which the reader knows: 咯血：有。口干：无。血压：70/40。"""
    stated: dict[str, str] = {}
    for sign, cell in cells:
        word = _word(cell)
        word = sign.legend.get(word, word)
        if sign.is_finding and (_YES.fullmatch(word) or _NO.fullmatch(word)):
            stated[sign.subject] = "有" if _YES.fullmatch(word) else "无"
        elif word and not (_UNKNOWN.fullmatch(word) and (sign.is_finding or not word.isdigit())):
            stated[sign.subject] = cell if word == fold(cell) else word
    if "收缩压" in stated and "舒张压" in stated:
        stated["血压"] = f"{stated.pop('收缩压')}/{stated.pop('舒张压')}"
    return "".join(f"{subject}：{word}。" for subject, word in stated.items())


def bare_codes(rows: Sequence[Mapping[str, Any]], name: str) -> set[str]:
    """What the rows say in a symptom's column that has no legend. Empty for any other column."""
    sign = sign_of(name)
    if not sign or not sign.is_finding or sign.legend:
        return set()
    words = {_word(field_text(row.get(name))) for row in rows}
    return {word for word in words if word and not _UNKNOWN.fullmatch(word)}


def _word(cell: str) -> str:
    return _ZEROS.sub("", _CODE.sub("", fold(cell)))
