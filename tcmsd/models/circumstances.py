"""Which diseases a record gives no occasion to name: a child's for anyone, or one of pregnancy unprompted."""

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.disease import Disease
from tcmsd.text.doc import Doc

_PAEDIATRIC_UNTIL = 18
# A disease with one of these among its key findings needs the record to have one of the line,
# unless the patient is known to be pregnant or to have given birth.
_NEEDS = {
    "妊娠": ("停经", "胎块排出"),
    "产后": (),
    "新产": (),
    "随经发作": ("随经发作",),
    "绝经": ("绝经", "经断复来", "年老"),
}


def has_occasion(disease: Disease, doc: Doc, knowledge: Knowledge) -> bool:
    def has(name: str) -> bool:
        return name in doc.findings and doc.findings[name].state != "denied"

    holds = {"妊娠": doc.patient.pregnant, "产后": doc.patient.postpartum, "新产": doc.patient.postpartum}
    if not all(holds.get(name) or any(map(has, _NEEDS[name])) for name in disease.key if name in _NEEDS):
        return False
    if doc.patient.age is not None or not _is_paediatric(disease) or doc.patient.is_child:
        return True
    # 口腔白屑 points to 鹅口疮 at any age, but 胃痛 has a disease of its own for adults.
    own = set(filter(has, disease.key))
    return bool(own.difference(*(one.key for one in knowledge.diseases.values() if not _is_paediatric(one))))


def _is_paediatric(disease: Disease) -> bool:
    return disease.max_age is not None and disease.max_age <= _PAEDIATRIC_UNTIL
