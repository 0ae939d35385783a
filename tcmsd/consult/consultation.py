"""A consultation: a record that grows with each answer, and a model's assessment of it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from tcmsd.answers.answering import NAMED_DISEASE, fitting_picture
from tcmsd.consult.choosing import alarming_answers, next_question
from tcmsd.consult.guide import guide_of
from tcmsd.consult.patient import FINGER, Patient
from tcmsd.consult.questions import Question
from tcmsd.consult.replies import chosen_option, findings_meant, is_plain_yes
from tcmsd.consult.revising import edited, with_findings, with_text
from tcmsd.consult.rivals import leading_syndromes
from tcmsd.consult.summary import Summary, summarize
from tcmsd.errors import TcmsdError
from tcmsd.knowledge.syndrome import Syndrome
from tcmsd.models.base import SyndromeModel
from tcmsd.models.methods import load
from tcmsd.records.record import Record
from tcmsd.records.sex_and_age import read_age, read_sex
from tcmsd.text.doc import Doc

LEADING = 20  # of a trained model's labels, questions are chosen to separate this many

_PAUSE = re.compile(r"[,，。;；!！、]|\.(?!\d)")
# The words that a reply to each kind of question may leave out.
_SUBJECTS = {"tongue": ("舌", "苔"), "pulse": ("脉", FINGER), "finger": (FINGER,)}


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
        """The next question, or None once nothing useful is left to ask."""
        return self.summary.question

    @property
    def transcript(self) -> list[str]:
        return [step.note for step in self._steps[1:]]

    def answer(self, reply: str) -> None:
        """Take yes, no or unknown in either language, options' labels or numbers, free text, or both."""
        question, reply = self.question, reply.strip()
        record = self._answered(question, reply) if question else self._with_text(self.record, reply)
        if record == self.record:
            remedy = "请选择一个选项，或换一种说法" if question and question.options else "请换一种说法"
            raise TcmsdError(f"没有从这句话中读出新的内容，{remedy}。")
        summary = self._assess(record)
        is_reply = question and (question != summary.question or question.kind == "open")
        if question and question.kind in ("finding", "choice"):
            settled = {*record.findings, *(finding.name for finding in summary.findings)}
            is_reply = not settled.isdisjoint(question.offered())
        note = f"{question.text} — {reply}" if question and is_reply else f"补充：{reply}"
        self._steps.append(_Step(summary, note))

    def correct(self, finding: str, state: str) -> None:
        """Override what was read: `state` is present, denied, past or unknown.

        An emergency goes only when one of `summary.emergencies` is itself corrected.
        """
        summary = self._assess(with_findings(self.record, {finding: state}, self.model.knowledge))
        self._steps.append(_Step(summary, f"更正：{finding} — {state}"))

    def edit(self, record: str | Record) -> None:
        """Replace the text, or the texts, sex and age. What has changed wins over older answers about it."""
        if isinstance(record, str):
            record = replace(self.record, **{self.model.text_field: record})  # type: ignore[arg-type]
        summary = self._assess(edited(self.record, self.model.as_record(record), self.model.knowledge))
        self._steps.append(_Step(summary, "修改病历"))

    def entries(self, names: Iterable[str]) -> dict[str, Syndrome]:
        """For each name that the knowledge base has, its picture that fits this patient best."""
        doc, findings = self._read(self.record), self.model.knowledge.lexicon.findings
        disease = next((one.disease for one in self.summary.diseases if one.probability >= NAMED_DISEASE), "")
        entries, age = {}, doc.patient.age or 0
        for name in names:
            if picture := fitting_picture(self.model.picture_names, doc, disease, name):
                # Some findings, such as 指纹紫, are for children only.
                lesser = (one for one in picture.lesser if age < (findings[one].max_age or age) + 1)
                entries[name] = replace(picture, lesser=tuple(lesser))
        return entries

    def undo(self) -> bool:
        """Take back the last answer, correction or edit. False if there is none."""
        if len(self._steps) == 1:
            return False
        self._steps.pop()
        return True

    def _assess(self, record: Record) -> Summary:
        doc = self.model.read(self.model.as_record(record))
        patient = Patient(self._read(record), self.model.knowledge)
        warned = {mention.name for mention in doc.emergencies}
        doc.emergencies += [one for one in alarming_answers(patient) if one.name not in warned]
        patient.doc.emergencies = doc.emergencies
        [shown], [longer] = (self.model.predict_docs([doc], count) for count in (self.top_k, LEADING))
        leaders = leading_syndromes(longer.predictions, self.model)
        question = next_question(patient, leaders, self.model)
        return summarize(shown.founded(), patient, leaders, question)

    def _answered(self, question: Question, reply: str) -> Record:
        record = self.record
        first, rest = (part.strip(" 。") for part in _PAUSE.split(reply + "。", maxsplit=1))
        if question.kind in ("sex", "age"):
            label = option.label if (option := chosen_option(question, first)) else first
            if option or (read_sex if question.kind == "sex" else read_age)(label) is not None:
                return self._with_text(replace(record, **{question.kind: label}), rest)  # type: ignore[arg-type]
            return self._with_text(record, reply)

        for words, more in ((reply, ""), (first, rest)):
            if meant := self._meant(question, words):
                record = self._with_text(with_findings(record, meant, self.model.knowledge), more)
                break
        else:
            record = self._with_text(record, self._with_subject(question, reply))
        return self._marking_unchosen(question, record, first) if question.kind == "choice" else record

    def _meant(self, question: Question, words: str) -> Mapping[str, str] | None:
        """The findings that a reply chooses. None if it names another finding (头痛, to 偏头痛吗)."""
        if not chosen_option(question, words):
            named = {mention.name for mention in self._read(Record(history=words)).mentions}
            if named - {*question.offered()} - guide_of(self.model.knowledge).vague:
                return None
        return findings_meant(question, words, self.model.knowledge.lexicon)

    def _with_subject(self, question: Question, reply: str) -> str:
        """The reply with the subject that it leaves out: 弦细, to a question on the pulse, is 脉弦细."""
        subjects = _SUBJECTS.get(question.kind, ())
        if reply.startswith(subjects):
            return reply
        if question.kind == "choice":
            offered = {*question.offered()}
            topics = guide_of(self.model.knowledge).topics
            subjects = tuple(topic.name for topic in topics if offered <= {*topic.findings})[:1]
        elif question.kind == "tongue" and "舌苔" in question.text:
            subjects = subjects[::-1]

        def findings_read(text: str) -> int:
            names = [mention.name for mention in self._read(Record(history=text)).mentions]
            return len(offered.intersection(names) if question.kind == "choice" else names)

        return max([reply, *(subject + reply for subject in subjects)], key=findings_read)

    def _marking_unchosen(self, question: Question, record: Record, first: str) -> Record:
        """Mark the options that a reply did not choose as unknown, so that they are not offered again."""
        known, offered = self._read(record).findings, question.offered()
        left = [name for name in offered if name not in known and name not in record.findings]
        if len(left) == len(offered):
            # A "yes" that names no option marks just one, which `choosing._awaits_which` looks for.
            unshared = guide_of(self.model.knowledge).unshared
            left = sorted(left, key=lambda name: question.urgent or name in unshared)[-1:]
            left = left if is_plain_yes(first) else []
        return replace(record, findings={**record.findings, **dict.fromkeys(left, "unknown")})

    def _read(self, record: Record) -> Doc:
        return self.model.knowledge.read(record)

    def _with_text(self, record: Record, text: str) -> Record:
        return with_text(record, text, self.model.text_field, self.model.knowledge) if text else record
