"""Where a consultation stands."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from tcmsd.consult.patient import EXAMINED_PARTS, Patient
from tcmsd.consult.questions import Leader, Question
from tcmsd.models.base import SyndromeModel
from tcmsd.models.cautions import LIKELY_ENOUGH
from tcmsd.models.prediction import Prediction, RankedSyndrome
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


@dataclass(frozen=True, slots=True)
class Summary(Prediction):
    record: Record
    patient: str  # sex and age, as far as they are known
    findings: list[Noted]
    mentions: list[Mention]
    unsettled: list[str]
    question: Question | None

    def to_dict(self) -> dict[str, Any]:
        record = {name: getattr(self.record, name) for name in (*INPUT_FIELDS, "sex", "age")}
        record["findings"] = dict(self.record.findings)
        return asdict(replace(self, record=Record())) | {"record": record}


def leading_syndromes(ranking: Sequence[RankedSyndrome], model: SyndromeModel) -> list[Leader]:
    """No question can separate two labels that mean the same, or a label that the knowledge lacks."""
    leaders: dict[str, Leader] = {}
    for ranked in ranking:
        if entry := model.syndromes[ranked.syndrome]:
            entry = model.knowledge.syndromes.get(entry.same_as, entry)
            leader = leaders.get(entry.name, Leader(ranked.syndrome, entry, 0))
            leaders[entry.name] = replace(leader, probability=leader.probability + ranked.probability)
    return sorted(leaders.values(), key=lambda leader: -leader.probability)


def summarize(
    prediction: Prediction, patient: Patient, leaders: Sequence[Leader], question: Question | None
) -> Summary:
    findings = _noted(patient)
    return Summary(
        **{field.name: getattr(prediction, field.name) for field in fields(prediction)},
        record=patient.record,
        patient=patient.describe(),
        findings=findings,
        mentions=[mention for mention in patient.doc.mentions if mention.field != "answer"],
        unsettled=[] if question and question.kind == "open" else _unsettled(patient, leaders, findings),
        question=question,
    )


def _noted(patient: Patient) -> list[Noted]:
    noted = []
    stated = dict.fromkeys([*(mention.name for mention in patient.doc.mentions), *patient.answers])
    for name in stated:
        if mention := patient.doc.findings.get(name):
            noted.append(Noted(name, mention.state, mention.field, mention.routine))
        elif name in patient.answers and not patient.marks_unexamined(name):
            noted.append(Noted(name, "unknown", "answer", False))
    for name, mention in patient.doc.findings.items():
        if name in patient.present and name not in stated:
            noted.append(Noted(name, "present", mention.field, mention.routine, implied=True))
    return noted


def _unsettled(patient: Patient, leaders: Sequence[Leader], findings: Sequence[Noted]) -> list[str]:
    lists = {
        "前后矛盾：{}": [finding.name for finding in findings if finding.state == "conflicting"],
        "未能确认：{}": [finding.name for finding in findings if finding.state == "unknown"],
        "尚无记录：{}": [part for part in EXAMINED_PARTS if not patient.has_seen(part)],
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
