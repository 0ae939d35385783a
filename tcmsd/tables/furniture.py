"""Rows of an export that are not records: totals, page numbers, notes, signatures and banners."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from tcmsd.tables.cells import cell_text

_TOTAL = r"\w{0,8}(?:[合总小累共]计|汇总)\w{0,3}|平均\w{0,4}|总\w{0,2}数|均值|共|(?:sub|grand)?totals?|sum"
_AMOUNT = r"[(（]?共?[¥￥$]?-?[\d,.]+%?(?:[条例人行份名元天岁页]次?(?:记录|数据|病历)?|records|rows)?[)）]?"
_PAGE = r"第\d+(?:/\d+)?页.{0,20}|共\d+页.{0,20}|页[码次数][:：].{0,12}|page\d+(?:(?:of|/)\d+)?"
_END = r"[-—=*(（【]*(?:\w{2,4}空白|以下无\w{1,3}|\w{0,2}结束|完|续表|[接转续][上下]页)[-—=*)）】]*"
_SIGNED = (
    r"(?:制表|填表|填报|打印|导出|审核|复核|统计|报送|报表|查询|经办|操作|负责|单位负责|科室负责)"
    r"(?:人员?|员|者|时间|日期|单位|部门|条件|范围|区间|周期)?|科主任|\w{0,4}(?:签名|签字|盖章)|数据来源"
)
_HEADING = r"\w{0,2}(?:科室|科别|病区)|院区|月份|\w{0,2}(?:说明|备注)|[附]?注\d?|notes?"
# What such a row says, whichever column it stands in.
_PHRASE = re.compile(
    rf"[【\[]?(?:{_TOTAL})[】\]]?[:：]?(?:[,，;；]?(?:{_AMOUNT}))*。?|(?:{_TOTAL})[:：].{{0,60}}|{_PAGE}|{_END}"
    rf"|(?:{_SIGNED})[:：].{{0,80}}|(?:制表|填表|填报|审核|打印)人|[*※(（]?(?:{_HEADING})[:：](?!.*(?:主诉|现病史)).*",
    re.IGNORECASE,
)
_FIGURE = re.compile(rf"(?!共){_AMOUNT}|[\d:/-]+|\W*")
_CHINESE = re.compile("[一-鿿]")
_LONGEST = 500


def is_furniture(
    cells: Sequence[Any], names: Sequence[str], holds_words: Callable[[str], bool], lone_banners: bool
) -> bool:
    """Whether a row is a total, a note or the like. `holds_words` tells the columns of text or labels.

    With `lone_banners`, any words alone in a row's first column are a banner, unless that is such a column.
    """
    words = (
        (position, text)
        for position, cell in enumerate(cells)
        if type(cell) is str and not _FIGURE.fullmatch(text := "".join(cell[:_LONGEST].split()))
    )
    if (first := next(words, None)) is None:
        return False
    position, text = first
    is_phrase = bool(_PHRASE.fullmatch(text))
    if not (is_phrase or lone_banners):
        return False
    filled = [place for place, cell in enumerate(cells) if cell != "" and cell_text(cell).strip()]
    in_words = position < len(names) and holds_words(names[position])
    if not is_phrase:
        is_first = not any(names[:position])
        return filled == [position] and is_first and not in_words and bool(_CHINESE.search(text))
    if filled[0] == position and not in_words and (position == 0 or len(filled) < len(names) - position):
        return True
    # After a number, or where a record's words would stand, the rest of the row must be as bare.
    is_total = bool(re.search(_TOTAL, text, re.IGNORECASE))
    return (is_total or filled[0] == position) and all(_PHRASE.fullmatch(other) for _, other in words)
