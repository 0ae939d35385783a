"""When an answer needs a warning. These reach practitioners, so they are in Chinese and English."""

from tcmsd.language import marked, tr
from tcmsd.text.doc import Doc

ENOUGH_FINDINGS = 3
LIKELY_ENOUGH = 0.25  # below this, most first answers to the dev cases are wrong
NO_FINDING = 0.2  # about the most that an answer's probability can be with no finding behind it

UNFAMILIAR = marked(
    "这份病历与训练所用的病历不相像，结果主要依据内置知识。"
    "This record is unlike the training records, so the answer leans on the knowledge base."
)


def emergency(doc: Doc) -> list[str]:
    if not doc.emergencies:
        return []
    signs = "、".join(dict.fromkeys(mention.text for mention in doc.emergencies))
    return [tr("可能是急症（{signs}），请立即就医。Possible emergency: seek medical care now.", signs=signs)]


def unknown_disease(name: str) -> str:
    return tr(
        "知识库中没有“{name}”这个病名，未按病名缩小范围。The knowledge base has no disease {name}.", name=name
    )


def doubt(findings: int, top_probability: float) -> list[str]:
    if findings == 0:
        return [
            tr("没有读到可供辨证的症状，请用中文写出症状、舌象和脉象。Nothing to go on: no finding was read.")
        ]
    if findings < ENOUGH_FINDINGS:
        return [
            tr("症状太少，请补充其他症状、舌象和脉象。Too little to go on: add symptoms, tongue and pulse.")
        ]
    if top_probability < LIKELY_ENOUGH:
        return [tr("几个证候难分高下，需要进一步问诊。No syndrome stands out: ask further.")]
    return []


def without_confidence(probabilities: list[float], choices: int) -> list[float]:
    """Keep the order but not the confidence, which a template or a department's wording alone can give."""
    kept = min(1.0, NO_FINDING / max(probabilities[0], NO_FINDING))
    return [kept * probability + (1 - kept) / choices for probability in probabilities]
