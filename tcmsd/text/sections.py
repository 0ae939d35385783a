"""The parts of a note that are never model input: the family's history, and what follows from the diagnosis.

The headings are here and not in the editable cues, so that no edit can let a label leak into a model.
"""

import re
from collections.abc import Iterator

from tcmsd.text.doc import Text, blank
from tcmsd.text.folding import fold_with_offsets

_LEFT_OUT = (
    "家族史 家族病史 家庭史 辨证 辩证 辨证依据 辨病依据 辨证分析 辨证分型 辨证要点 辨证论治 证型 证候 "
    "证候诊断 证候分析 证属 病机 病机分析 中医诊断 诊断依据 鉴别诊断 治法 治则 "
    "治疗原则 诊疗计划 处方 方药 方剂 医嘱 按语"
)
# A history also quotes other hospitals' diagnoses and treatment in passing, and then goes on.
_LEFT_OUT_IN_PASSING = "诊断 西医诊断 初步诊断 入院诊断 出院诊断"
_KEPT = (
    "主诉 现病史 病史 既往史 个人史 过敏史 月经史 婚育史 经带胎产史 症状 主症 兼症 症见 证见 "
    "四诊 望闻切诊 望诊 闻诊 问诊 切诊 查体 诊查 检查 体检 专科情况 舌象 舌诊 舌脉 "
    "脉象 脉诊 初诊 复诊 二诊 三诊 补充 现症 刻下症 入院症见"
)
_KEPT_WITHOUT_COLON = "刻下 刻诊 入院时 现症见"
_VERDICTS = "辨证为 辨证属 辩证为 辨为 证属 此属 证型为 治以 治宜 治拟 法当 方用 方选 方拟"


def _any_of(words: str) -> str:
    """Forms pad their headings: 主  诉."""
    return "|".join(" {0,4}".join(word) for word in sorted(words.split(), key=len, reverse=True))


def _heading(words: str) -> str:
    """A heading has a colon or a closing bracket after it, or opens a line and has a space after it."""
    return rf"(?:{_any_of(words)})(?= {{0,4}}[:】\]])|(?<![^\n])(?:{_any_of(words)})(?=[ \n])"


_HINT = re.compile("[家辨辩诊证病治处方医按法此] *[族庭证病为断疗型候属机法则以宜拟方药剂用选嘱语当]")
_START = re.compile(
    f"(?P<section>{_heading(_LEFT_OUT)})|(?P<passing>{_heading(_LEFT_OUT_IN_PASSING)})|{'|'.join(_VERDICTS.split())}"
)
_RESUME = f"(?<!家族)(?:{_heading(_KEPT)})|{'|'.join(_KEPT_WITHOUT_COLON.split())}"
_SECTION_END = re.compile(_RESUME)
_SENTENCE_END = re.compile(f"[。\n]|{_RESUME}")


def _left_out(folded: str) -> Iterator[tuple[int, int]]:
    """The spans of a folded text that are no input, in order."""
    position = 0
    while hint := _HINT.search(folded, position):
        # Looking only around a hint is several times faster than trying every heading at every character.
        start = _START.search(folded, max(position, hint.start() - 10), hint.end() + 24)
        if not start or start.start() > hint.start():
            position = hint.start() + 1
            continue
        opens_line = start.start() == 0 or folded[start.start() - 1] in "\n【["
        whole_section = start["section"] or (start["passing"] and opens_line)
        end = (_SECTION_END if whole_section else _SENTENCE_END).search(folded, start.end())
        position = end.start() if end else len(folded)
        yield start.start(), position


def fold_field(typed: str) -> Text:
    """Fold a field, and blank what is no input."""
    folded, offsets = fold_with_offsets(typed)
    return Text(typed, blank(folded, _left_out(folded)), offsets)
