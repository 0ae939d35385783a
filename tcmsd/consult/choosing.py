"""Choose the next question: on emergencies, the complaint, the rival syndromes, then the examination."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tcmsd.consult.examination import examination
from tcmsd.consult.guide import Topic
from tcmsd.consult.patient import Patient
from tcmsd.consult.questions import NO, NONE_OF_THEM, SKIP, UNKNOWN, UNSURE, YES, Option, Question
from tcmsd.consult.rivals import Leader, Rivals
from tcmsd.models.base import SyndromeModel
from tcmsd.text.doc import Mention
from tcmsd.text.lexicon import Finding

USEFUL_BITS = 0.05  # a question that is expected to tell less is not worth a patient's time
# The least chance of a yes that is worth an option, a question, and a look at the body for a single sign.
LIKELY_OPTION, LIKELY_ALONE, LIKELY_SIGN = 0.005, 0.08, 0.2
SETTLED = 0.8  # the leader's share at which only the tongue and the pulse are still asked for
# In questions, besides those of the examination, the sex and the age.
FEWEST_QUESTIONS, EXAMINE_AFTER, MOST_QUESTIONS = 5, 9, 12
MOST_OPTIONS, MOST_RECALLED, SHORT_LIST = 7, 3, 5
FURTHER_OPTION = 0.7  # related findings go together, so each further one adds less
COMPLAINT_FAVOUR = 1.5  # the factor on the worth of a topic that describes the complaint

_UNREAD = "没能从这段话里读出症状。主要是哪里不舒服？请换一种说法，如“头痛”“腹泻”。"
_NEEDS_A_SUBJECT = re.compile("^是|疼|加重|减轻|厉害|难受|[服好]些|关系")

Scored = tuple[float, Question]


def next_question(patient: Patient, leaders: Sequence[Leader], model: SyndromeModel) -> Question | None:
    skip_mark = patient.guide.skip_mark
    if not patient.has_complaint and not any(name in patient.answers for name in skip_mark):
        skip = [Option(SKIP, {name: "unknown"}) for name in skip_mark]
        text = _UNREAD if model.knowledge.unread(patient.doc) else "主要是哪里不舒服？有多久了？"
        return Question("open", text, skip)
    if patient.is_child and patient.may_ask_age:
        return _age_question()
    if grave := _screen(patient, grave=True):
        return grave
    if len(leaders) < 2:
        return _screen(patient, grave=False)
    rivals = Rivals(model, patient, leaders)
    if first := _about_complaint(patient, rivals) or _screen(patient, grave=False):
        return first
    asked = _questions_asked(patient)
    # An examination is never complete without the tongue and the pulse, however clear the rest is.
    if asked >= EXAMINE_AFTER and (look := examination(patient, rivals)):
        return look
    if asked < (MOST_QUESTIONS if leaders[0].probability < SETTLED else FEWEST_QUESTIONS):
        bits, question = max(_candidates(patient, rivals), key=lambda pair: pair[0], default=(0, None))
        if question and bits >= USEFUL_BITS:
            return replace(question, separates=rivals.separated_by(question.offered() or list(rivals.bits)))
    return examination(patient, rivals)


def _screen(patient: Patient, grave: bool) -> Question | None:
    """A question to rule out an emergency, if none is known. Of those not grave, one is asked at most."""
    if patient.doc.emergencies:
        return None
    complaints = set().union(*patient.complaints) & _written_or_implied(patient)
    for screen in _screens(patient):
        called_for = grave or not screen.needs or not complaints.isdisjoint(screen.needs[0])
        if screen.grave != grave or not called_for:
            continue
        findings = _still_open(screen, patient)
        if findings and screen.sex and patient.may_ask_sex:
            return _sex_question()
        if findings := [one for one in findings if not patient.needs_sex(one)]:
            one_by_one = len(findings) == 1 or "unknown" in map(patient.asked.get, screen.findings)
            question = _yes_or_no(findings[0], patient) if one_by_one else _choice(screen, findings, patient)
            return replace(question, text=f"先排除急症。{question.text}", urgent=True)
        if not grave:
            break
    return None


def _screens(patient: Patient) -> list[Topic]:
    """The emergency screens that suit the patient. That of a danger suspected by triage comes first."""
    danger = patient.guide.dangers.get(patient.doc.to_rule_out)
    return [*([replace(danger, grave=True)] if danger else []), *filter(patient.suits, patient.guide.screens)]


def alarming_answers(patient: Patient) -> list[Mention]:
    """Each yes to one of the questions that rule out an emergency."""
    asked = {name for screen in _screens(patient) for name in screen.findings} - patient.written
    answers = (one for one in patient.doc.mentions if one.field == "answer" and one.state == "present")
    return [one for one in answers if one.name in asked]


def _written_or_implied(patient: Patient) -> set[str]:
    findings = patient.lexicon.findings
    return patient.written.union(*(findings[name].implies for name in patient.written))


def _about_complaint(patient: Patient, rivals: Rivals) -> Question | None:
    """A question on the first complaint that has a topic, such as the sputum in a cough."""
    for complaint in (name for family in patient.complaints for name in family):
        for topic in patient.guide.topics:
            if topic.needs and not topic.loose and complaint in topic.needs[0] and patient.suits(topic):
                if _was_asked(topic, patient) or _awaits_which(topic, patient):
                    return None
                # A short list, such as the places of a headache, is offered whole.
                least = 0 if len(topic.findings) <= SHORT_LIST else LIKELY_OPTION / 4
                if _suit_a_list(findings := _options(topic, patient, rivals, least), patient):
                    question = _choice(topic, findings, patient)
                    return replace(question, separates=rivals.separated_by(question.offered()))
    return None


def _candidates(patient: Patient, rivals: Rivals) -> Iterator[Scored]:
    """Each question that may be asked now, with the bits that it is expected to tell."""
    complaints = set().union(*patient.complaints)
    alone = [name for name in rivals.bits if name not in patient.guide.in_topics]
    alone = list(filter(patient.is_to_the_point, alone))
    for topic in filter(patient.suits, patient.guide.topics):
        findings = [] if _was_asked(topic, patient) else _options(topic, patient, rivals, LIKELY_OPTION)
        if findings and _awaits_which(topic, patient):
            likeliest = max(findings, key=lambda finding: rivals.chances[finding.name])
            yield math.inf, _yes_or_no(likeliest, patient)
        if not _suit_a_list(findings, patient):
            alone += [finding.name for finding in findings]
            continue
        best = sorted((rivals.bits[finding.name] for finding in findings), reverse=True)
        bits = sum(one * FURTHER_OPTION**place for place, one in enumerate(best))
        if max(rivals.chances[finding.name] for finding in findings) >= LIKELY_ALONE:
            favour = COMPLAINT_FAVOUR if topic.needs and not complaints.isdisjoint(topic.needs[0]) else 1
            yield bits * favour, _sex_or_age_first(findings, patient) or _choice(topic, findings, patient)
    for name in alone:
        finding = patient.lexicon.findings[name]
        least = LIKELY_SIGN if finding.kind == "sign" else LIKELY_ALONE
        if rivals.chances[name] >= least and (first := patient.first_to_ask(finding)):
            yield rivals.bits[name], _sex_or_age_first([first], patient) or _yes_or_no(first, patient)


def _still_open(topic: Topic, patient: Patient) -> list[Finding]:
    return list(filter(patient.is_open, (patient.lexicon.findings[name] for name in topic.findings)))


def _options(topic: Topic, patient: Patient, rivals: Rivals, least: float) -> list[Finding]:
    """The topic's most telling findings, in its order, preferring those that need no sex or age."""
    least = LIKELY_ALONE if topic.loose else least
    findings = [one for one in _still_open(topic, patient) if rivals.chances.get(one.name, 0) >= least]
    findings = [one for one in findings if patient.is_to_the_point(one.name, topic)]
    for_anyone = [one for one in findings if not (patient.needs_sex(one) or patient.needs_age(one))]
    findings = for_anyone or findings
    best = sorted(findings, key=lambda finding: -rivals.bits.get(finding.name, 0))[:MOST_OPTIONS]
    return [finding for finding in findings if finding in best]


def _suit_a_list(findings: Sequence[Finding], patient: Patient) -> bool:
    return len(findings) > 1 and any(finding.name in patient.guide.unshared for finding in findings)


def _answers_to(topic: Topic, patient: Patient) -> list[str]:
    own = patient.guide.unshared.intersection(topic.findings)
    return [state for name, state in patient.asked.items() if name in own]


def _awaits_which(topic: Topic, patient: Patient) -> bool:
    """Whether a list got a "yes" that named no option, so that its options are now asked one by one.

    The record shows this by exactly one option marked unknown, and none present.
    """
    found = any(patient.asked.get(name) == "present" for name in topic.findings)
    unknown = [name for name in topic.findings if patient.asked.get(name) == "unknown"]
    return not found and len(unknown) == 1 and "unknown" in _answers_to(topic, patient)


def _was_asked(topic: Topic, patient: Patient) -> bool:
    return bool(_answers_to(topic, patient)) and not _awaits_which(topic, patient)


def _questions_asked(patient: Patient) -> int:
    """How many questions the record's answers took, at least. The record keeps no count of them."""
    left, count = set(patient.asked), 0
    topics = [left.intersection(one.findings) for one in (*patient.guide.screens, *patient.guide.topics)]
    topics = [topic for topic in topics if len(topic) > 1]
    while len(largest := max((topic & left for topic in topics), key=len, default=set())) > 1:
        left -= largest
        count += 1 + max(len(largest) - MOST_OPTIONS, 0)
    return count + len(left)


def _sex_or_age_first(findings: Sequence[Finding], patient: Patient) -> Question | None:
    if any(map(patient.needs_sex, findings)):
        return _sex_question()
    return _age_question() if any(map(patient.needs_age, findings)) else None


def _sex_question() -> Question:
    return Question("sex", "患者的性别？", [Option("女"), Option("男"), Option(UNKNOWN)])


def _age_question() -> Question:
    return Question("age", "患者多大年龄？", [Option(UNKNOWN)])


def _yes_or_no(finding: Finding, patient: Patient) -> Question:
    states = {YES: "present", NO: "denied", UNKNOWN: "unknown"}
    options = [Option(label, {finding.name: state}) for label, state in states.items()]
    topics = [topic for topic in patient.guide.topics if finding.name in topic.findings]
    about = _subject(finding.question, topics, patient)
    text = (
        about + finding.question if finding.kind == "sign" else _addressed(finding.question, patient, about)
    )
    return Question("finding", text, options, finding=finding.name)


def _choice(topic: Topic, findings: Sequence[Finding], patient: Patient) -> Question:
    names = [finding.name for finding in findings]
    options = [Option(name, {name: "present"}) for name in names]
    options += [
        Option(NONE_OF_THEM, dict.fromkeys(names, "denied")),
        Option(UNSURE, dict.fromkeys(names, "unknown")),
    ]
    return Question("choice", _wording(topic, patient), options, multiple=True)


def _wording(topic: Topic, patient: Patient) -> str:
    """A topic's question. If the patient has stated one of its findings, it asks for the others."""
    text = topic.for_carer if patient.has_carer and topic.for_carer else topic.text
    request, colon, _ = text.rpartition("：")  # as in 请看咽喉：
    said = [one for one in patient.doc.mentions if one.name in topic.findings and not one.routine]
    had = list(dict.fromkeys(one.name for one in said if one.name in patient.present))
    if said and "有下列" in text and "有没有" not in text:
        text = re.sub("还?有下列", "还有下列", text)
    elif had:
        text = f"{request}{colon}{topic.name}方面，除了{'、'.join(had[:MOST_RECALLED])}，还有下列哪些情况？"
    elif any(one.field != "answer" for one in said):
        text = f"{request}{colon}{topic.name}方面，还有没有下列情况？"
    return text if request else _addressed(text, patient, _subject(text, [topic], patient))


def _subject(text: str, topics: Sequence[Topic], patient: Patient) -> str:
    """An opening such as 关于胃痛， for a question that does not name its subject, such as 是又胀又疼吗."""
    described = {name for topic in topics if topic.needs for name in topic.needs[0]} - patient.guide.vague
    had = [name for name in patient.doc.findings if name in patient.present] + sorted(patient.presumed)
    subjects = [name for name in had if name in described]
    is_clear = (
        not subjects
        or "方面" in text
        or any(name in text for name in subjects)
        or not _NEEDS_A_SUBJECT.search(text)
    )
    return "" if is_clear else f"关于{subjects[0]}，"


def _addressed(text: str, patient: Patient, about: str) -> str:
    """The question as it is put to the patient, or to their carer."""
    if not patient.has_carer:
        return about + text
    return (
        f"请问家长：{about}孩子{text.removeprefix('孩子')}"
        if patient.is_child
        else f"请问家属：{about}患者{text}"
    )
