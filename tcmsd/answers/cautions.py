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


# What to rule out, for each kind of danger in knowledge/triage.
DANGERS = {
    "心脏": "心脏急症",
    "卒中": "脑卒中",
    "呼吸": "呼吸急症",
    "过敏": "严重过敏",
    "出血": "大出血",
    "急腹症": "急腹症",
    "神昏抽搐": "意识障碍或抽搐",
    "颅内": "颅内急症",
    "休克": "休克或严重脱水",
    "中毒": "中毒",
    "外伤": "严重外伤",
    "产科": "产科急症",
    "婴幼儿": "婴幼儿危重症",
    "自伤": "自伤风险",
    "眼": "眼科急症",
    "缺血受压": "肢体、器官缺血或脊髓受压",
    "代谢": "血糖或电解质危象",
}


def emergency(doc: Doc) -> list[str]:
    """The warning of an emergency, or else what to rule out."""
    signs = "、".join(dict.fromkeys(mention.text for mention in doc.emergencies))
    if signs and doc.patient.admitted:
        return [tr("有危急征象（{signs}），请立即评估。Critical signs: assess the patient now.", signs=signs)]
    if signs:
        return [
            tr("可能是急症（{signs}），请立即就医。Possible emergency: seek medical care now.", signs=signs)
        ]
    if danger := DANGERS.get(doc.to_rule_out):
        return [tr("请先排除{danger}。Rule out an emergency first: {danger}.", danger=danger)]
    return []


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
    """The probabilities flattened in the same order, for a record whose ranking rests on no finding."""
    kept = min(1.0, NO_FINDING / max(probabilities[0], NO_FINDING))
    return [kept * probability + (1 - kept) / choices for probability in probabilities]
