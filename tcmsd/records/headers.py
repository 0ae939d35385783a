"""The Chinese headers of the columns that tcmsd adds, for a table that was asked for in Chinese.

They are a file format, so they are here and not in the catalogue: tables read back by them, in any language.
None of those that read back is a name that a hospital's own export is likely to have.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from tcmsd import language
from tcmsd.tables.cells import AS_STORED, Heading, Renamed
from tcmsd.tables.grids import Row


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in text.split())


_SHARED = _pairs("tcmsd_columns=tcmsd列对应 emergency=急症预警 warnings=系统提示")
# Those that end in _ are followed by a rank.
PREDICT = _SHARED | _pairs(
    """diagnosis=预测诊断 reasoning=预测依据 uncertain=预测不确定 secondary=预测兼证 locations=预测病位
    natures=预测病性 diseases=预测病名 syndrome_=预测证候 probability_=预测概率 code_=预测代码
    evidence_for_=支持依据 evidence_against_=不支持依据 doctor_verdict=医师复核证型"""
)
EXTRACT = _SHARED | _pairs(
    "sex=提取性别 age=提取年龄 past=提取既往症状 suspected=提取疑似症状 conflicting=提取矛盾症状"
)
NORMALIZE = _pairs(
    """tcmsd_columns=tcmsd列对应 norm_syndrome=规范后证候 norm_code=规范后证候代码 norm_secondary=规范后兼证
    norm_outcome=规范结果 norm_rule=规范所依规则 norm_reason=规范理由 norm_recorded=规范时的记录
    norm_source=规范前证候 norm_row=规范前行号 norm_disease=规范后病名 norm_disease_code=规范后疾病代码"""
)
CHECK_WORKBOOK = _pairs(
    """tcmsd_columns=tcmsd列对应
    passed=核查合格 problems=核查问题 notes=核查提示 kinds=核查问题类别 standard_disease=核查标准病名
    standard_disease_code=核查标准疾病代码 standard_syndrome=核查标准证候
    standard_syndrome_code=核查标准证候代码"""
)
CHECK = CHECK_WORKBOOK | _pairs(
    "disease=核查后病名 disease_code=核查后疾病代码 syndrome=核查后证候 syndrome_code=核查后证候代码"
)
_STORED_NAMES = {header: name for one in (PREDICT, EXTRACT, NORMALIZE, CHECK) for name, header in one.items()}

# labels.csv reads back as a table of rules, by the names in `names.py`.
LABELS = _pairs(
    """name=原始名称 disease=病名 count=病历数 outcome=处理结果 result=规范名称 code=代码 secondary=兼证
    rule=所依规则 reason=理由 suggestions=建议"""
)
# These sheets are all ours, and are for people only.
PROBLEMS = _pairs(
    """sheet=工作表 row=行号 id=编号 department=科室 doctor=医师 column=列 written=填写内容 kind=问题类别
    problem=问题 suggestion=修改建议"""
)
_KINDS = _pairs(
    """missing=漏填 unknown_name=名称不规范 unknown_code=代码不存在 old_code=旧版代码
    code_mismatch=名称与代码不符 sex_or_age=与性别或年龄不符 unsupported=病历不支持"""
)
RATES = _KINDS | _pairs(
    """by=分组 name=名称 records=病历数 passed=合格 failed=不合格 pass_rate=合格率
    coding_fault_rate=编码错误率 doubted_rate=证候存疑率"""
)
STATISTICS = _pairs(
    """finding=症状名 kind=类别 present=出现份数 share=比例 routine=来自模板 denied=否认 past=既往
    conflicting=矛盾 syndrome=所属证候 records=病历数 share_in_others=其他证候中的比例
    present_in_others=其他证候中的出现份数 other_records=其他证候的病历数 odds_ratio=比值比 low=区间下限
    high=区间上限 p=p值 q=q值 with=伴见症状 together=同现份数 support=支持度 confidence=置信度
    reverse_confidence=反向置信度 lift=提升度 wording=说法 example=例句 suggestion=建议症状"""
)
DIALOGUES = _pairs(
    """id=编号 turn=轮次 symptom=症状名 answer=回答 reason=提问理由 leading=当前首选 probability=概率
    diagnosis=实际诊断"""
)
_TITLES = {"Pass rates": "合格率"} | _pairs(
    """Records=病历 records=病历 Problems=问题清单 frequencies=症状频数 by_syndrome=各证候的症状
    tongues_and_pulses=舌象与脉象 markers=特征症状 pairs=症状组合 not_understood=未识别的用语"""
)

# These columns hold words of ours, which are translated too. In tcmsd_columns, they are the keys.
_WORDED = (
    *("emergency", "uncertain", "passed", "sex", "kind", "kinds", "by", "outcome", "rule"),
    *("norm_outcome", "norm_rule", "tcmsd_columns"),
)
_WORDS = (
    _KINDS
    | {"corrected by hand": "人工更正"}
    | _pairs(
        """female=女 male=男 all=全院 department=科室 doctor=医师 unchanged=原本规范 merged=已统一写法
    unknown=未收录 pruned=已剔除 unlabelled=未填证型 builtin=内置规则 gbt=国标 symptom=症状
    sign=体征 tongue=舌象 pulse=脉象 history=病史 disease=疾病 id=编号 patient=患者 sex=性别 age=年龄
    complaint=主诉 current=刻下症 signs=症状列 exam=四诊 coating=舌苔 disease_code=疾病代码 syndrome=证候
    syndrome_code=证候代码 candidates=候选证候 diagnosis=中医诊断 diagnosis_code=中医诊断代码
    other_diagnosis=其他诊断 other_code=其他诊断代码 unread=未读取"""
    )
)
_STORED_WORDS = {chinese: word for word, chinese in _WORDS.items()}
_WORD = re.compile(r'corrected by hand|(?<![\w".])\w+(?![\w".])|(?<=")\w+(?=":)')


def heading(headers: Mapping[str, str]) -> Heading:
    """How the columns are written in the file. The system's language alone changes no table."""
    if language.asked() != "zh":
        return AS_STORED
    return Heading(
        partial(_renamed, names=headers), {name: _in_chinese for name in _WORDED if name in headers}
    )


def _in_chinese(cell: Any) -> Any:
    if isinstance(cell, bool):
        return "是" if cell else "否"
    return _WORD.sub(lambda word: _WORDS.get(word[0], word[0]), cell) if isinstance(cell, str) else cell


def stored_value(cell: Any) -> Any:
    """A cell of one of our worded columns, as it is in English."""
    if cell in ("是", "否"):
        return cell == "是"
    return (
        _WORD.sub(lambda word: _STORED_WORDS.get(word[0], word[0]), cell) if isinstance(cell, str) else cell
    )


def sheet_title(title: str) -> str:
    return heading(_TITLES).name(title)


def stored_name(header: str) -> str:
    return _renamed(header, _STORED_NAMES)


def is_ours(name: str) -> bool:
    """Whether tcmsd adds a column of this name to its results."""
    return name.rstrip("0123456789") in _STORED_NAMES.values()


def with_stored_names(rows: Iterable[Row]) -> Iterator[Row]:
    """A header stays if its stored name is in the table too."""
    headers: tuple[str, ...] = ()
    renamed: dict[str, str] = {}
    for number, row in rows:
        if (own := tuple(row)) != headers:
            headers = own
            renamed = {one: Renamed.of(name, one) for one in row if (name := stored_name(one)) not in row}
            worded = [name for name in renamed.values() if name in _WORDED]
        if renamed:
            row = {renamed.get(name, name): cell for name, cell in row.items()}
            row |= {name: stored_value(row[name]) for name in worded}
        yield number, row


def _renamed(name: str, names: Mapping[str, str]) -> str:
    stem = name.rstrip("0123456789")
    new = names.get(stem)
    if new is None:
        return name
    is_ranked = stem.endswith("_") or new.endswith("_")
    return new + name[len(stem) :] if is_ranked == (stem != name) else name
