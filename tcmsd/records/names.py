"""What hospitals and data sets call their columns."""

import re
from functools import lru_cache

from tcmsd.text.folding import fold

NORMALIZED_LABEL = "norm_syndrome"

# Each field, or part of a text field, with its names. Earlier names are preferred.
_NAMES = {
    "id": "example_id id record_id 住院号 门诊号 就诊号 记录编号",
    "patient": "patient user_id patient_id 病案号 患者编号 病人编号 患者id 病人id 病历号",
    "sex": "sex gender 性别",
    "age": "age 年龄",
    "complaint": "complaint chief_complaint 主诉",
    "history": "history description medical_history present_illness text 现病史 病史 症状 临床表现",
    "current": "刻下症 刻下 刻下症状 现症 刻诊",
    "exam": "exam detection FDMR 四诊 中医四诊观察结果 中医望闻切诊 中医四诊 四诊信息 四诊摘要 望闻切诊 "
    "望诊 闻诊 切诊 舌脉 舌脉象",
    "tongue": "tongue 舌象 舌诊 舌质 舌色 舌体 舌形 舌",
    "coating": "coating tongue_coating 舌苔 苔色 苔质 苔",
    "pulse": "pulse 脉象 脉诊 脉",
    "disease": "disease lcd_name 中医病名 出院中医诊断_主病名称 中医疾病名称 中医疾病 病名 疾病 疾病名称",
    "disease_code": "disease_code lcd_id 中医病名代码",
    "syndrome": "syndrome label 证型 证候 中医证候名称 出院中医诊断_主证名称 中医证型 中医证候 证候名称 证名 "
    "辨证分型 症型",
    NORMALIZED_LABEL: NORMALIZED_LABEL,
}
# Joined to these fields, after the field's own columns.
PARTS = {"history": ("current",), "exam": ("tongue", "coating", "pulse")}

_NOTE = re.compile(r"[(\[](\d+|岁|周岁|年|years?|必填|选填|文本)[)\]]$")
_PADDING = re.compile(r"[\s_\-:*.\"'“”【】\[\]()]")
_LEAKING = re.compile(
    "[辨辩]证|[辨辩]病|诊断依据|证候分析|治则|治法|处方|方药|方剂|prescription|treatmentprinciple"
)
_IDENTIFYING = re.compile(
    "姓名|名字|身份证|证件号|护照|电话|手机|住址|地址|联系人|联系方式|邮箱|医保卡?号|社保卡?号|出生日期"
    "|^(patient|full|first|last|sur)?name$|phone|mobile|^tel$|email|address|idcard|idnumber|passport|birthda"
)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """A column's name, whatever its case, padding, width or script."""
    folded = name.lower() if name.isascii() else fold(name)
    return _PADDING.sub("", _NOTE.sub("", folded.strip(" :*\n")))


@lru_cache(maxsize=1)
def _roles() -> dict[str, tuple[str, int]]:
    return {
        _PADDING.sub("", name.lower()): (role, rank)
        for role, names in _NAMES.items()
        for rank, name in enumerate(names.split())
    }


def role_of(name: str) -> str | None:
    """The field, or the part of one, that a column of this name holds."""
    return _roles().get(name_key(name), (None, 0))[0]


def preference(name: str) -> int:
    return _roles()[name_key(name)][1]


def gives_label_away(name: str) -> bool:
    """Whether the column is written after the diagnosis."""
    return bool(_LEAKING.search(name_key(name)))


def identifies_person(name: str) -> bool:
    return bool(_IDENTIFYING.search(name_key(name)))
