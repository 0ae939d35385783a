"""A consultation: a record that grows with each answer, and what a model makes of it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from tcmsd.consult.patient import Patient
from tcmsd.consult.questions import NO, NOT_EXAMINED, UNKNOWN, YES, Option, Question, next_question
from tcmsd.consult.summary import Summary, leading_syndromes, summarize
from tcmsd.errors import TcmsdError
from tcmsd.knowledge.answers import read_age, read_sex
from tcmsd.models.base import SyndromeModel
from tcmsd.models.methods import load
from tcmsd.records.record import Record
from tcmsd.text.doc import Doc
from tcmsd.text.folding import fold

LEADING = 20  # questions are chosen to separate this many syndromes
ADDITION = "\n补充："

_WORDS = {
    YES: "y yes 是 是的 有 有的 对 对的 会 嗯 有点 有一点 有些 有时 经常",
    NO: "n no 否 不 不是 不会 无 没 没有",
    UNKNOWN: f"? unknown 不知道 不清楚 不确定 不详 说不清 跳过 {NOT_EXAMINED}",
}
_MEANINGS = {word: label for label, words in _WORDS.items() for word in words.split()}
_PAUSE = re.compile(r"[,，。;；!！、]|\.(?!\d)")


@dataclass(frozen=True)
class _Step:
    summary: Summary
    note: str = ""


class Consultation:
    """Ask what best separates the leading syndromes, starting from a text or a record.

    Every step only changes `record`, so `Consultation(earlier.record)` goes on where another left off.
    """

    def __init__(self, record: str | Record = "", model: SyndromeModel | None = None, top_k: int = 5):
        self.model = model or load()
        self.top_k = top_k
        self._steps = [_Step(self._assess(self.model.as_record(record)))]

    @property
    def summary(self) -> Summary:
        """The findings, the syndromes with their evidence, what is unsettled, and the next question."""
        return self._steps[-1].summary

    @property
    def record(self) -> Record:
        return self.summary.record

    @property
    def question(self) -> Question | None:
        """None once nothing useful is left to ask."""
        return self.summary.question

    @property
    def transcript(self) -> list[str]:
        return [step.note for step in self._steps[1:]]

    def answer(self, reply: str) -> None:
        """Take yes, no or unknown in either language, an option's label or number, free text, or both."""
        question, reply = self.question, reply.strip()
        record = self._answered(question, reply) if question else self._with_text(self.record, reply)
        if record == self.record:
            remedy = "请选择一个选项，或换一种说法" if question and question.options else "请换一种说法"
            raise TcmsdError(f"没有从这句话中读出新的内容，{remedy}。")
        summary = self._assess(record)
        settled = {finding.name for finding in summary.findings}
        if question and (question.finding is None or question.finding in settled):
            self._steps.append(_Step(summary, f"{question.text} — {reply}"))
        else:
            self._steps.append(_Step(summary, f"补充：{reply}"))

    def correct(self, finding: str, state: str) -> None:
        """Override what was read: `state` is present, denied, past or unknown."""
        summary = self._assess(_with_findings(self.record, {finding: state}))
        self._steps.append(_Step(summary, f"更正：{finding} — {state}"))

    def undo(self) -> bool:
        """Take back the last answer or correction. False if there is none."""
        if len(self._steps) == 1:
            return False
        self._steps.pop()
        return True

    def _assess(self, record: Record) -> Summary:
        [prediction] = self.model.predict([record], max(self.top_k, LEADING))
        patient = Patient(record, self.model.knowledge)
        leaders = leading_syndromes(prediction.predictions, self.model)
        question = next_question(patient, leaders, self.model.profiles)
        shown = replace(prediction, predictions=prediction.predictions[: self.top_k])
        return summarize(shown, patient, leaders, question)

    def _answered(self, question: Question, reply: str) -> Record:
        option = _chosen(question, reply)
        first, rest = (reply, "") if option else _PAUSE.split(reply + "。", maxsplit=1)
        option, rest = option or _chosen(question, first.strip()), rest.strip(" 。")

        record, label = self.record, option.label if option else first
        if question.kind == "sex" and (option or read_sex(label)):
            return self._with_text(replace(record, sex=label), rest)
        if question.kind == "age" and (option or read_age(label) is not None):
            return self._with_text(replace(record, age=label), rest)
        if option:
            return self._with_text(_with_findings(record, option.findings), rest)
        if question.kind in ("tongue", "pulse"):
            # Asked about the pulse, a practitioner says just 弦细.
            subject = "脉" if question.kind == "pulse" else "苔" if "舌苔" in question.text else "舌"
            reply = max(reply, subject + reply, key=lambda text: len(self._read(text).mentions))
        return self._with_text(record, reply)

    def _read(self, text: str) -> Doc:
        return self.model.knowledge.read(Record(history=text))

    def _with_text(self, record: Record, text: str) -> Record:
        """Add words to the record if they tell anything. Being the latest, they win over what came before."""
        said, before = self._read(text), self.model.knowledge.read(record)
        known = {name: mention.state for name, mention in before.findings.items() if not mention.routine}
        news = {name: one.state for name, one in said.findings.items() if known.get(name) != one.state}
        if not news and said.sex in (None, before.sex) and said.age in (None, before.age):
            return record
        field = self.model.text_field
        earlier = getattr(record, field)
        record = replace(record, **{field: earlier + ADDITION + text if earlier else text})  # type: ignore[arg-type]
        changed = {
            name: state
            for name, state in news.items()
            if state != "conflicting" and (name in known or name in record.findings)
        }
        return _with_findings(record, changed)


def _with_findings(record: Record, findings: Mapping[str, str]) -> Record:
    return replace(record, findings={**record.findings, **findings})


def _chosen(question: Question, reply: str) -> Option | None:
    word = fold(reply)
    for number, option in enumerate(question.options, 1):
        meaning = UNKNOWN if option.label == NOT_EXAMINED else option.label
        numbered = word == str(number) and question.kind != "age"
        if numbered or word == fold(option.label) or _MEANINGS.get(word) == meaning:
            return option
    return None
