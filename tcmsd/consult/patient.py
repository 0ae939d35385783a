"""What is known of the patient, and so what may still be asked."""

from tcmsd.knowledge.base import Knowledge
from tcmsd.records.record import Record
from tcmsd.text.lexicon import Finding

# Each part of the examination, by how the names of its groups of findings start.
EXAMINED_PARTS = {"舌质": "tongue", "舌苔": "coating", "脉象": "pulse"}
ADULT_AGES = (30, 65)  # a question that fits both can be asked without knowing the age
# The age and the complaint's duration tell these already.
EVIDENT = {"年老", "久病", "起病急"}
# A question about "the affected place" (患处) needs one of these.
LOCAL_COMPLAINTS = {"皮疹", "瘙痒", "溃疡", "肿块", "局部肿胀", "外伤", "关节痛", "肛门疼痛", "疮疡"}
# A question about the menstrual blood (经血) needs none of these.
NO_PERIODS = {"闭经", "妊娠", "产后"}


class Patient:
    def __init__(self, record: Record, knowledge: Knowledge):
        self.record = record
        self.lexicon = knowledge.lexicon
        self.doc = knowledge.read(record)
        answered = ((self.lexicon.find(word), state) for word, state in record.findings.items())
        self.answers = {finding.name: state for finding, state in answered if finding}
        self.present = {name for name, mention in self.doc.findings.items() if mention.state == "present"}
        self._written = {mention.name for mention in self.doc.mentions if mention.field != "answer"}

    def describe(self) -> str:
        sex, age = self.doc.sex, self.doc.age
        words = ["女" if sex == "female" else "男"] if sex else []
        if age is not None:
            words.append(
                f"{int(age)}岁" if age >= 2 else f"{round(age * 12)}个月" if age >= 0.08 else "新生儿"
            )
        return "，".join(words)

    def _is_open(self, finding: Finding) -> bool:
        """Whether a yes-or-no question about it makes sense, its broader findings aside."""
        return (
            finding.kind in ("symptom", "sign", "history")
            and bool(finding.question)
            and not self._is_settled(finding.name)
            and not self._is_evident(finding)
            and not finding.name.endswith("不适")  # too vague for a patient who has just said what is wrong
            and ("患处" not in finding.question or not self.present.isdisjoint(LOCAL_COMPLAINTS))
            and ("经血" not in finding.question or self.present.isdisjoint(NO_PERIODS))
            and self._is_possible(finding)
        )

    def first_to_ask(self, finding: Finding) -> Finding | None:
        """The finding itself, or the broadest one that must be established before it."""
        if not self._is_open(finding):
            return None
        broader = [self.lexicon.findings[name] for name in finding.implies if name not in self.present]
        if not all(map(self._is_open, broader)):
            return None
        return min([*broader, finding], key=lambda candidate: len(candidate.implies))

    # A cell that is filled in and still gives no sex or age was asked for, and is not asked for again.
    def needs_sex(self, finding: Finding) -> bool:
        return bool(finding.sex) and self.doc.sex is None and not self.record.sex

    def needs_age(self, finding: Finding) -> bool:
        return not _fits_adults(finding) and self.doc.age is None and not self.record.age

    def answered_questions(self) -> list[str]:
        """The findings that were asked about, without corrections of the text or the tongue and pulse."""
        findings = (self.lexicon.findings[name] for name in self.answers if name not in self._written)
        return [finding.name for finding in findings if finding.kind not in ("tongue", "pulse")]

    def has_seen(self, part: str) -> bool:
        return any(self.is_of(name, part) for name in self.doc.findings)

    def marks_unexamined(self, name: str) -> bool:
        """An unknown tongue or pulse is recorded as "unknown" for one of its findings."""
        return name not in self._written and self.lexicon.findings[name].kind in ("tongue", "pulse")

    def parts_to_examine(self, kind: str) -> list[str]:
        parts = ["脉象"] if kind == "pulse" else ["舌质", "舌苔"]
        known = [*self.doc.findings, *self.answers]
        return [part for part in parts if not any(self.is_of(name, part) for name in known)]

    def findings_of(self, parts: list[str]) -> dict[str, Finding]:
        return {
            name: finding
            for name, finding in self.lexicon.findings.items()
            if any(self.is_of(name, part) for part in parts) and self._is_possible(finding)
        }

    def is_of(self, name: str, part: str) -> bool:
        finding = self.lexicon.findings[name]
        return (finding.group or finding.kind).startswith(EXAMINED_PARTS[part])

    def _is_settled(self, name: str) -> bool:
        return name in self.doc.findings or name in self.answers

    def _is_evident(self, finding: Finding) -> bool:
        """腰膝酸软 is no news once 腰酸 and 膝软 are known."""
        parts = "".join(self.present.intersection(finding.implies))
        return finding.name in EVIDENT or set(finding.name) <= set(parts)

    def _is_possible(self, finding: Finding) -> bool:
        if not self.present.isdisjoint(finding.excludes):
            return False
        if finding.sex and finding.sex != self.doc.sex and not self.needs_sex(finding):
            return False
        if self.doc.age is None:
            return self.needs_age(finding) or _fits_age(finding, ADULT_AGES[0])
        return _fits_age(finding, self.doc.age)


def _fits_adults(finding: Finding) -> bool:
    return all(_fits_age(finding, age) for age in ADULT_AGES)


def _fits_age(finding: Finding, age: float) -> bool:
    return (finding.min_age or 0) <= age and (finding.max_age is None or age <= finding.max_age)
