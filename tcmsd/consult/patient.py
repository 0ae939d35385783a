"""What is known of the patient, and so what may still be asked."""

import re

from tcmsd.consult.guide import Topic, guide_of
from tcmsd.knowledge.base import Knowledge
from tcmsd.text.doc import Doc, joined
from tcmsd.text.lexicon import Finding
from tcmsd.text.patient import CHILD_UNTIL

EXAMINED_PARTS = ("舌质", "舌苔", "脉象")
FINGER = "指纹"
ADULT_AGES = (30, 65)  # a question that fits both can be asked without knowing the age
OLDEST = 130
FINGER_UNTIL, SPEAKS_FROM, TELLS_ALL_FROM = 3, 4, 8
COMPLAINTS = 2  # the first findings of a text are what the patient came for

_PARTS = {"tongue": "舌质", "coating": "舌苔", "pulse": "脉象"}
_TEMPERATURE = re.compile(r"(?<!\d)(?:3[5-9]|4[0-2])(?:\.\d|度|℃|°)")


def part_of(finding: Finding) -> str:
    """The part of the examination that shows a finding, if any."""
    if finding.kind in ("tongue", "pulse"):
        return _PARTS.get(finding.group.partition("-")[0], _PARTS[finding.kind])
    return FINGER if finding.name.startswith(FINGER) else ""


class Patient:
    def __init__(self, doc: Doc, knowledge: Knowledge):
        self.doc, self.record = doc, doc.record
        self.lexicon, self.guide = knowledge.lexicon, guide_of(knowledge)
        findings = self.lexicon.findings
        answered = ((self.lexicon.find(word), state) for word, state in self.record.findings.items())
        self.answers = {finding.name: state for finding, state in answered if finding}
        self.present = {name for name, mention in doc.findings.items() if mention.state == "present"}
        self.written = {mention.name for mention in doc.mentions if mention.field != "answer"}
        # What questions have brought, without corrections of the text or the tongue and pulse.
        self.asked = {
            name: state
            for name, state in self.answers.items()
            if name not in self.written and not part_of(findings[name]) and name not in self.guide.never
        }
        stated = [
            mention
            for mention in doc.mentions
            if mention.name in self.present and not mention.routine and self._is_complaint(mention.name)
        ]
        # Pain with no place is no complaint yet.
        self.has_complaint = any(mention.name != "疼痛" for mention in stated)
        troubles = [mention for mention in stated if findings[mention.name].kind != "history"]
        # In 背部红肿，有糖尿病 the diabetes is not what the patient came for.
        self.background = {one.name for one in troubles[1:] if findings[one.name].kind == "disease"}
        self.background -= {one.name for one in troubles[:1]}
        first = [mention for mention in troubles if mention.name not in self.background][:COMPLAINTS]
        # Whoever comes with 痤疮 has a rash, though the text never says so.
        told = self.guide.tells
        self.presumed = {name for one in self.present for name in told.get(one, ())} - doc.findings.keys()
        self.complaints = [(one.name, *findings[one.name].implies, *told.get(one.name, ())) for one in first]
        self._has_temperature = bool(_TEMPERATURE.search(joined(doc.texts)))
        self.days = next((one.days for one in stated if one.days is not None), None)

        had = [findings[name] for name in self.present]
        self.sex: str | None = doc.patient.sex or max((finding.sex for finding in had), default="") or None
        if doc.patient.age is not None:
            self.youngest = self.oldest = doc.patient.age
        else:  # 痛经 tells something of the age, and so does 患儿
            self.youngest = max((one.min_age or 0 for one in had), default=0)
            limits = [one.max_age for one in had if one.max_age is not None]
            limits += [CHILD_UNTIL] if doc.patient.is_child else []
            self.oldest = max(self.youngest, min(limits, default=OLDEST))
        self.is_child = doc.patient.is_child
        # A child of unknown age is taken for the youngest, of whom least can be asked.
        assumed = (self.youngest,) if self.is_child else ADULT_AGES
        self._ages = [min(max(age, self.youngest), self.oldest) for age in assumed]
        self.has_carer = self._ages[0] < TELLS_ALL_FROM or not self.present.isdisjoint(
            self.guide.cannot_speak
        )
        phrases = list(dict.fromkeys((one.field, one.start) for one in stated))[:COMPLAINTS]
        opening = (one.name for one in stated if (one.field, one.start) in phrases)
        came_with = {name for one in opening for name in (one, *findings[one].implies)}
        local = (
            one for one in self.guide.confined if self.suits(one) and came_with & set().union(*one.needs)
        )
        self._confined = next(local, None)

    def is_to_the_point(self, name: str, topic: Topic | None = None) -> bool:
        """Whether a finding may be asked. For a local complaint, such as a sprain, only related ones may."""
        return not self._confined or name in self._confined.findings or bool(topic and topic.needs)

    def _is_complaint(self, name: str) -> bool:
        finding = self.lexicon.findings[name]
        is_injury = "外伤" in (name, *finding.implies)
        return not finding.normal and not part_of(finding) and (finding.kind != "history" or is_injury)

    # A filled cell that gives no sex or age, such as 不知道, shows that the question was already asked.
    @property
    def may_ask_sex(self) -> bool:
        return self.sex is None and not self.record.sex

    @property
    def may_ask_age(self) -> bool:
        return self.doc.patient.age is None and not self.record.age

    def needs_sex(self, finding: Finding) -> bool:
        return bool(finding.sex) and self.may_ask_sex

    def needs_age(self, finding: Finding) -> bool:
        return self.may_ask_age and not all(_fits_age(finding, age) for age in self._ages)

    def is_open(self, finding: Finding) -> bool:
        """Whether a finding can still be asked: it is unknown, and this patient can have and report it."""
        name, guide = finding.name, self.guide
        return (
            finding.kind != "disease"
            and bool(finding.question)
            and not part_of(finding)
            and name not in guide.never
            and not self._is_settled(name)
            and name not in self.presumed
            and not (self._has_temperature and name in guide.grades)
            and not any(self._is_stated(other) for other in guide.alike.get(name, ()))
            and not any(self._is_ruled_out(broader) for broader in finding.implies)
            # 腰膝酸软 is no news once 腰酸 and 膝软 are known.
            and not set(name) <= set("".join(self.present.intersection(finding.implies)))
            and self._can_tell(finding)
            and self.is_possible(finding)
        )

    def first_to_ask(self, finding: Finding) -> Finding | None:
        """The finding to ask as a yes-or-no question: this one, or a broader one to establish first."""
        missing = (name for name in finding.implies if name not in self.present | self.guide.vague)
        chain = [*(self.lexicon.findings[name] for name in missing), finding]
        chain = [one for one in chain if one.name not in self.presumed]
        if finding in chain and all(self.is_open(one) and self._fits_a_topic(one.name) for one in chain):
            return min(chain, key=lambda candidate: len(candidate.implies))
        return None

    def _fits_a_topic(self, name: str) -> bool:
        """Whether one of the finding's topics suits this patient, as the menses do not after childbirth."""
        topics = [topic for topic in self.guide.topics if name in topic.findings]
        need = self.guide.needs.get(name)
        return (not need or self.suits(need)) and (not topics or any(map(self.suits, topics)))

    def suits(self, topic: Topic) -> bool:
        states = (self.doc.findings[name] for name in topic.closed_by if name in self.doc.findings)
        return (
            self._has(topic.needs)
            and self.present.isdisjoint(topic.unless)
            and not any(mention.state == "denied" for mention in states)
            and (not topic.sex or topic.sex == self.sex or self.may_ask_sex)
            and (not topic.ages or any(topic.ages[0] <= age < topic.ages[1] + 1 for age in self._ages))
            and (not topic.days or self.has_complaint)
            and (not topic.days or self.days is None or topic.days[0] <= self.days <= topic.days[1])
        )

    def is_possible(self, finding: Finding) -> bool:
        if not self.present.isdisjoint(finding.excludes):
            return False
        if finding.sex and finding.sex != self.sex and not self.may_ask_sex:
            return False
        if self.may_ask_age:
            return (finding.min_age or 0) <= self.oldest and self.youngest <= (finding.max_age or OLDEST)
        return _fits_age(finding, self._ages[0])

    @property
    def parts(self) -> tuple[str, ...]:
        """The parts to examine: the tongue's body and coating, and the pulse or the finger vein."""
        is_small = self._ages[0] <= FINGER_UNTIL and self.guide.finger
        by_finger = (is_small or self.has_seen(FINGER)) and not self.has_seen("脉象")
        return (*EXAMINED_PARTS[:2], FINGER) if by_finger else EXAMINED_PARTS

    def has_seen(self, part: str) -> bool:
        return any(part_of(self.lexicon.findings[name]) == part for name in self.doc.findings)

    def parts_to_examine(self) -> list[str]:
        known = {part_of(self.lexicon.findings[name]) for name in (*self.doc.findings, *self.answers)}
        return [part for part in self.parts if part not in known]

    def _has(self, needs: tuple[frozenset[str], ...]) -> bool:
        return not any(self.present.isdisjoint(group) and self.presumed.isdisjoint(group) for group in needs)

    def _is_settled(self, name: str) -> bool:
        return name in self.doc.findings or name in self.answers

    def _is_stated(self, name: str) -> bool:
        mention = self.doc.findings.get(name)
        return mention.state != "past" and not mention.routine if mention else name in self.asked

    def _is_ruled_out(self, broader: str) -> bool:
        return self._is_settled(broader) and broader not in self.present and broader not in self.guide.vague

    def _can_tell(self, finding: Finding) -> bool:
        if finding.kind != "symptom" or not self.has_carer:
            return True
        speaks = SPEAKS_FROM <= self._ages[0] < TELLS_ALL_FROM and self.present.isdisjoint(
            self.guide.cannot_speak
        )
        return finding.name in (self.guide.told_by_child if speaks else self.guide.seen_by_carer)


def _fits_age(finding: Finding, age: float) -> bool:
    return (finding.min_age or 0) <= age and (finding.max_age is None or age <= finding.max_age)
