"""Which diseases a record gives no occasion to name: a child's for anyone, or one of pregnancy unprompted."""

import re

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.disease import Disease
from tcmsd.text.doc import Doc, joined

CHILD_UNTIL = 17
_PAEDIATRIC_UNTIL = 18
_CHILD = re.compile("患儿|[男女][婴孩宝]|婴儿|幼儿(?!园)|宝宝|^(?:小儿|小孩|孩子)")
# A disease with one of these among its key findings needs the record to have one of the line.
_NEEDS = {
    "妊娠": ("妊娠", "停经", "胎停", "胎动消失", "胎块排出"),
    "产后": ("产后",),
    "新产": ("产后",),
    "随经发作": ("随经发作",),
    "绝经": ("绝经", "经断复来", "年老"),
}


def speaks_of_child(doc: Doc) -> bool:
    return bool(_CHILD.search(joined(doc.texts)))


def has_occasion(disease: Disease, doc: Doc, knowledge: Knowledge) -> bool:
    def has(name: str) -> bool:
        return name in doc.findings and doc.findings[name].state != "denied"

    if not all(any(map(has, _NEEDS[name])) for name in disease.key if name in _NEEDS):
        return False
    if doc.age is not None or not _is_paediatric(disease) or speaks_of_child(doc):
        return True
    findings = knowledge.lexicon.findings
    if any(has(name) and (findings[name].max_age or 99) <= CHILD_UNTIL for name in doc.findings):
        return True
    # 口腔白屑 points to 鹅口疮 at any age, but 胃痛 has a disease of its own for adults.
    own = set(filter(has, disease.key))
    return bool(own.difference(*(one.key for one in knowledge.diseases.values() if not _is_paediatric(one))))


def _is_paediatric(disease: Disease) -> bool:
    return disease.max_age is not None and disease.max_age <= _PAEDIATRIC_UNTIL
