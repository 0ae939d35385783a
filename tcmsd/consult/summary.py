"""The summary of a consultation so far."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from tcmsd.answers.cautions import LIKELY_ENOUGH
from tcmsd.answers.prediction import Prediction
from tcmsd.consult.patient import Patient, part_of
from tcmsd.consult.questions import Question
from tcmsd.consult.rivals import Leader
from tcmsd.records.record import INPUT_FIELDS, Record
from tcmsd.text.doc import Mention

CLOSE = 1 / 3  # a syndrome at least this likely, beside the first, is still a rival


@dataclass(frozen=True, slots=True)
class Noted:
    """A finding as it stands after the answers."""

    name: str
    state: str
    field: str  # "answer" if a person gave or corrected it
    routine: bool  # from the examination's template
    implied: bool = False  # not stated itself: 痰黄 implies 咳嗽
    learned: bool = False  # no listed spelling states it


@dataclass(frozen=True, slots=True)
class Summary(Prediction):
    record: Record
    patient: str  # sex and age, as far as they are known
    findings: list[Noted]
    mentions: list[Mention]
    unsettled: list[str]
    question: Question | None
    emergencies: list[str]  # the findings behind the warning of an emergency

    def to_dict(self) -> dict[str, Any]:
        record = {name: getattr(self.record, name) for name in (*INPUT_FIELDS, "sex", "age")}
        record["findings"] = dict(self.record.findings)
        return asdict(replace(self, record=Record())) | {"record": record}


def summarize(
    prediction: Prediction, patient: Patient, leaders: Sequence[Leader], question: Question | None
) -> Summary:
    findings = _noted(patient)
    return Summary(
        **{field.name: getattr(prediction, field.name) for field in fields(prediction)},
        record=patient.record,
        patient=patient.doc.patient.describe(),
        findings=findings,
        mentions=[mention for mention in patient.doc.mentions if mention.field != "answer"],
        unsettled=[] if question and question.kind == "open" else _unsettled(patient, leaders, findings),
        question=question,
        emergencies=list(dict.fromkeys(mention.name for mention in patient.doc.emergencies)),
    )


def _noted(patient: Patient) -> list[Noted]:
    noted = []
    stated = dict.fromkeys([*(mention.name for mention in patient.doc.mentions), *patient.answers])
    for name in stated:
        if mention := patient.doc.findings.get(name):
            noted.append(Noted(name, mention.state, mention.field, mention.routine, learned=mention.learned))
        elif name in patient.answers and not _is_bookkeeping(name, patient):
            noted.append(Noted(name, "unknown", "answer", False))
    for name, mention in patient.doc.findings.items():
        if name in patient.present and name not in stated:
            noted.append(Noted(name, "present", mention.field, mention.routine, implied=True))
    return noted


def _is_bookkeeping(name: str, patient: Patient) -> bool:
    """Whether an "unknown" only keeps a question from coming back: an option not chosen, a part not seen."""
    if name in patient.written:
        return False
    guide, states = patient.guide, patient.doc.findings
    beside = (
        one for topic in (*guide.screens, *guide.topics) if name in topic.findings for one in topic.findings
    )
    return name not in patient.asked or any(one in states and not states[one].routine for one in beside)


def _unsettled(patient: Patient, leaders: Sequence[Leader], findings: Sequence[Noted]) -> list[str]:
    unknown = (patient.lexicon.findings[one.name] for one in findings if one.state == "unknown")
    lists = {
        "疑似：{}": [finding.name for finding in findings if finding.state == "suspected"],
        "前后矛盾：{}": [finding.name for finding in findings if finding.state == "conflicting"],
        "未能确认：{}": [finding.name for finding in unknown if not part_of(finding)],
        "尚无记录：{}": [part for part in patient.parts if not patient.has_seen(part)],
    }
    sentences = []
    if leaders:
        first, *others = leaders
        if rivals := [other.label for other in others[:3] if other.probability >= CLOSE * first.probability]:
            sentences.append(f"{first.label}与{'、'.join(rivals)}尚难区分")
        main = (patient.lexicon.findings[name] for name in first.entry.main)
        missing = [finding.name for finding in main if patient.first_to_ask(finding)]
        if missing and first.probability >= LIKELY_ENOUGH:
            sentences.append(f"{first.label}的主症中尚未问及：{'、'.join(missing)}")
    return sentences + [form.format("、".join(names)) for form, names in lists.items() if names]
