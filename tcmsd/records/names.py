"""What hospitals and data sets call their columns, in each kind of table that tcmsd reads."""

import math
import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from tcmsd.tables.cells import field_text
from tcmsd.text.folding import fold

NORMALIZED_LABEL = "norm_syndrome"
NORMALIZED_FROM = "norm_source"  # a copy of the label that it was made from, which shows a later correction
VERDICT = "doctor_verdict"  # empty in a predicted workbook; where it is filled, it is the label


def _code_columns(subjects: str) -> str:
    return " ".join(subject + word for subject in subjects.split() for word in ("代码", "编码"))


# For each kind of table, what a column may hold (its role) and its names. Earlier names are preferred.
_NAMES = {
    "record": {
        "id": "example_id id record_id 住院号 门诊号 就诊号 记录编号",
        "patient": "patient user_id patient_id 病案号 患者编号 病人编号 患者id 病人id 病历号",
        "sex": "sex gender 性别",
        "age": "age 年龄",
        "infant_age": "月龄 年龄(月) 日龄 年龄(天) 年龄(日)",
        "age_unit": "age_unit 年龄单位",
        "complaint": "complaint chief_complaint 主诉",
        "history": "history description medical_history present_illness text 现病史 病史 症状 临床表现 "
        "入院情况",
        "current": "刻下症 刻下 刻下症状 现症 刻诊",
        "exam": "exam detection FDMR 四诊 中医四诊观察结果 中医望闻切诊 中医四诊 四诊信息 四诊摘要 望闻切诊 "
        "望诊 闻诊 切诊 舌脉 舌脉象 中医望诊 中医闻诊 中医切诊 体格检查 专科检查",
        "tongue": "tongue 舌象 舌诊 舌质 舌色 舌体 舌形 舌",
        "coating": "coating tongue_coating 舌苔 苔色 苔质 苔",
        "pulse": "pulse 脉象 脉诊 脉",
        "disease": "disease lcd_name 中医病名 出院中医诊断_主病名称 中医疾病名称 中医疾病 病名",
        "disease_code": "disease_code lcd_id "
        + _code_columns("中医病名 出院中医诊断_主病 中医疾病 中医疾病名 中医主病 主病 病名"),
        "syndrome": "syndrome label 证型 证候 中医证候名称 出院中医诊断_主证名称 中医证型 中医证候 "
        "证候名称 证名 辨证分型 症型",
        "syndrome_code": "syndrome_code "
        + _code_columns("中医证候 出院中医诊断_主证 中医证候名 中医证型 中医主证 主证 证候 证型"),
        "main_disease": "主病名称 中医主病名称 中医主病 出院中医诊断_主病 主病 中医疾病名 中医病名名称 "
        "疾病 疾病名称",  # these two are often the Western diagnosis
        "main_syndrome": "主证名称 中医主证名称 中医主证 出院中医诊断_主证 主证 中医证候名",
        NORMALIZED_LABEL: NORMALIZED_LABEL,
    },
    "front sheet": {
        "department": "出院科室 出院科别 科室 科室名称 科别 出院科别名称 出院科室名称 科别名称 就诊科室 "
        "入院科室 入院科别 病区 department",
        "doctor": "医师 医生 主管医师 主管医生 管床医生 管床医师 经治医师 住院医师 主治医师 主治医生 "
        "责任医师 接诊医师 接诊医生 医师姓名 医生姓名 doctor physician",
        "diagnosis": "出院中医诊断 中医出院诊断 中医诊断 中医诊断名称 门诊中医诊断",
        "diagnosis_code": _code_columns("出院中医诊断 中医诊断"),
        "other_diagnosis": "其他诊断 其他中医诊断 中医其他诊断 其他诊断名称 次要诊断 兼证 次证 兼证名称",
        "other_code": _code_columns("其他诊断 其他中医诊断 中医其他诊断 次要诊断 兼证 次证"),
    },
    "study": {
        "date": "入院日期 入院时间 就诊日期 就诊时间 门诊日期 出院日期 出院时间 日期 "
        "admission_date visit_date date",
        "duration": "病程 duration",
        "secondary": "兼证 兼证名称 兼夹证 次要证型",
    },
    "code": {
        "name": "name 名称 术语 诊断名称 中医诊断名称",
        "disease_name": "disease 中医疾病名(修订版) 中医疾病名 中医疾病名称 中医病名 疾病名称 病名 疾病",
        "syndrome_name": "syndrome 中医证候名(修订版) 中医证候名 中医证候名称 中医证候 证候名称 证候 证型",
        "code": "code 代码 编码 院内代码 院内编码 " + _code_columns("诊断 中医诊断"),
        "disease_code": "disease_code 中医疾病名代码(修订版) "
        + _code_columns("中医疾病名 中医疾病 中医病名 疾病 病名"),
        "syndrome_code": "syndrome_code 中医证候名代码(修订版) "
        + _code_columns("中医证候名 中医证候 证候 证型"),
        "other_names": "aliases 别名 可选用词 中医疾病名(修订版)-可选用词 中医证候名(修订版)-可选用词",
        "old_code": "old_code 原代码 原编码 旧代码 旧编码 中医疾病名代码(原) 中医证候名代码(原)",
        "old_name": "old_name 原名称 旧名称 中医疾病名(原) 中医证候名(原)",
        "kind": "kind type 类别 类型",
    },
    "lesson": {
        "wording": "说法 wording 原文用语",
        "finding": "症状 finding 症状名",
        "suggestion": "建议症状 suggestion",
        "name": "证候 证型 证名 证候名称 syndrome",
        "code": "代码 编码 code " + _code_columns("证候 证型 院内"),
        "aliases": "别名 aliases",
        "main": "主症 main",
        "lesser": "次症 兼症 lesser",
        "tongue": "舌 舌象 tongue",
        "pulse": "脉 脉象 pulse",
    },
    "case": {
        "diagnosis": "diagnosis disease_tag norm_syndrome syndrome 证型 证候 诊断 label prognosis "
        "disease 疾病",
        "explicit": "explicit explicit_inform_slots explicit_symptoms exp_sxs 自述症状",
        "implicit": "implicit implicit_inform_slots implicit_symptoms imp_sxs",
        "goal": "goal",
        "id": "id consult_id case_id pid 编号 序号",
        "patient": "patient patient_id",
        "part": "part split",
        "remark": "remark remarks note notes comment comments 备注 说明",
    },
    "rule": {
        "name": "原始名称 原名 raw name",
        "result": "规范名称 结果 target result",
        "disease": "病名 疾病 disease",
        "reason": "原因 理由 reason",
        "outcome": "outcome 处理结果",
        "source": "rule 所依规则",
    },
    "article": {
        "name": "name 名称 证名",
        "code": "code 代码 编码",
        # The TCM-SD paper's column of common diseases is mostly prescriptions, which tcmsd never shows.
        "unread": "id 序号 Common_isease",
    },
    "prediction": {
        "id": "example_id id 住院号 门诊号 user_id patient_id",
        "answer": "predictions prediction predicted pred 预测 预测证型",
        "label": "syndrome label 证型",
    },
}
# Joined to these fields, after the field's own columns.
PARTS = {"history": ("current", "signs"), "exam": ("tongue", "coating", "pulse")}
_OBSERVED = ("sex", "age", "complaint", "history", "current", "exam", *PARTS["exam"])
# 主证 can also mean the main symptoms, so these roles count only where the field has no other column.
STAND_INS = {"disease": "main_disease", "syndrome": "main_syndrome", "age": "infant_age"}

_NOTE = re.compile(r"[(\[](\d+|岁|周岁|年|years?|必填|选填|文本|\d\W{0,3}[男女].*|[男女]\W{0,3}\d.*)[)\]]$")
_PADDING = re.compile(r"[\s_\-:*.\"'“”【】\[\]()]")
_LEAKING = re.compile(
    "[辨辩]证|[辨辩]病|诊断依据|证候分析|治则|治法|处方|方药|方剂|prescription|treatmentprinciple"
)
_AT_FIRST = "入院|治疗前|[初首就]诊|基线|入组|术前|目前|当前|本次|患者|病人|中医"
_LATER = r"出院|治疗后|治后|[复二三]诊|随访|术后|末次|第?\d+[周天月]后?"
_TIME = re.compile(
    rf"^(?:(?:{_AT_FIRST}|(?P<before>{_LATER}))时?[_ -]?)+|[_ (-]?(?:{_AT_FIRST}|(?P<after>{_LATER}))时?\)?$"
)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """A column's name, whatever its case, padding, width or script."""
    folded = name.lower() if name.isascii() else fold(name)
    return _PADDING.sub("", _NOTE.sub("", folded.strip(" :*\n")))


def names_of(role: str, kind: str) -> list[str]:
    return _NAMES[kind][role].split()


@cache
def _roles(kind: str) -> dict[str, tuple[str, int]]:
    return {
        _PADDING.sub("", name.lower()): (role, rank)
        for role in _NAMES[kind]
        for rank, name in enumerate(names_of(role, kind))
    }


def without_time(folded: str) -> tuple[str, bool]:
    """A name without such words as 入院 or 治疗后, and whether they put it after the diagnosis."""
    return _TIME.sub("", folded), any(one["before"] or one["after"] for one in _TIME.finditer(folded))


@lru_cache(maxsize=4096)
def role_of(name: str, kind: str = "record", at_any_time: bool = False) -> str | None:
    """What a column of this name holds. In a record, that is a field or a part of one.

    入院舌象 is the tongue. 出院舌象 is not what the diagnosis was made from, so it counts only `at_any_time`.
    """
    if (found := _roles(kind).get(name_key(name))) or kind != "record":
        return found[0] if found else None
    timeless, is_later = without_time(name_key(name))
    role = _roles(kind).get(timeless, (None, 0))[0]
    return role if role in _OBSERVED and (at_any_time or not is_later) else None


def columns_by_role(names: Iterable[str], kind: str = "record") -> dict[str, list[str]]:
    """The columns that have each role, the preferred first."""
    found: dict[str, list[str]] = {}
    for name in sorted(names, key=lambda name: _roles(kind).get(name_key(name), (None, math.inf))[1]):
        if role := role_of(name, kind):
            found.setdefault(role, []).append(name)
    return found


def sheet_role(name: str) -> str | None:
    """What a column of a front sheet holds. Those of secondary diagnoses are often numbered."""
    return role_of(re.sub(r"\d", "", name), "front sheet")


def agrees(cell: str) -> bool:
    """Whether a doctor's cell only confirms what was suggested beside it."""
    return fold(cell).strip(" 。.") in ("对", "是", "同意", "正确", "确认", "√", "✓", "✔", "y", "yes", "ok")


def verdict_of(row: Mapping[str, Any]) -> str:
    """The syndrome that a doctor gave a predicted row. 对 means the first prediction, and 错 none."""
    cell = field_text(row.get(VERDICT))
    if cell and agrees(cell):
        return field_text(row.get("syndrome_1"))
    return (
        "" if cell.strip(" 。.") in ("错", "不对", "否", "不同意", "错误", "×", "✗", "x", "X", "no") else cell
    )


def gives_label_away(name: str) -> bool:
    """Whether the column is written after the diagnosis."""
    return name == VERDICT or bool(_LEAKING.search(name_key(name)))
