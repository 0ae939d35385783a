"""Changes to a consultation's record. Later words win, but an emergency must be denied by its own name."""

from collections.abc import Mapping
from dataclasses import replace

from tcmsd.consult.patient import part_of
from tcmsd.knowledge.base import Knowledge
from tcmsd.records.record import INPUT_FIELDS, Record
from tcmsd.text.doc import ADDITION, Doc

_DETAILS = ("tongue-marks", "tongue-shape", "tongue-movement")  # 有齿痕 adds to a tongue, and is no new one


def with_findings(record: Record, findings: Mapping[str, str], knowledge: Knowledge) -> Record:
    """The record with these answers, and without whatever they contradict."""
    lexicon, before = knowledge.lexicon, knowledge.read(record)
    alarming = {mention.name for mention in before.emergencies}
    answers, findings = _by_name(record.findings, knowledge), _by_name(findings, knowledge)
    for name, state in findings.items():
        if (finding := lexicon.findings.get(name)) is None:
            continue  # reading the record will say so
        if state == "present":
            for broader in finding.implies:
                if answers.get(broader) != "present":
                    answers.pop(broader, None)
            held = (other for other in finding.excludes if _holds(before, other) and other not in alarming)
            answers |= dict.fromkeys(held, "unknown")
        elif state != "unknown":
            for other in [other for other, earlier in answers.items() if earlier == "present"]:
                if name in lexicon.findings[other].implies and other not in alarming:
                    answers[other] = state
    return replace(record, findings=answers | findings)


def with_text(record: Record, text: str, field: str, knowledge: Knowledge) -> Record:
    """The record with these words added, if they tell anything or touch on an emergency."""
    said, before = knowledge.read(Record(history=text)), knowledge.read(record)
    earlier = getattr(record, field)
    longer = replace(record, **{field: earlier + ADDITION + text if earlier else text})  # type: ignore[arg-type]
    known, states = _states(before), _states(said)
    news = {name: state for name, state in states.items() if known.get(name) != state}
    replaced = _replaced(before, said, knowledge)
    alarming = {mention.name for mention in knowledge.read(longer).emergencies}
    alarms = said.emergencies or not alarming.isdisjoint(states)
    if (
        not (news or replaced or alarms)
        and said.patient.sex in (None, before.patient.sex)
        and said.patient.age in (None, before.patient.age)
    ):
        return record

    named = {mention.name for mention in said.mentions}
    written = {mention.name for mention in before.mentions}
    findings = knowledge.lexicon.findings

    def must_be_stored(name: str) -> bool:
        """Whether the state must be stored as an answer, because the earlier text might outweigh it."""
        if states[name] == "conflicting" or (states[name] != "present" and name not in named):
            return False
        if name in news and (name in known or name in written or name in record.findings):
            return True
        has_rival = any(_holds(before, other) for other in findings[name].excludes)
        overruled = any(record.findings.get(one, "present") != "present" for one in findings[name].implies)
        is_new_look = bool(replaced and part_of(findings[name]))
        return name in named and states[name] == "present" and (has_rival or overruled or is_new_look)

    changed = {name: states[name] for name in states if must_be_stored(name)}
    longer = _with_person(longer, said, before)
    changes = dict.fromkeys(replaced, "unknown") | changed
    longer = replace(longer, findings=with_findings(record, changes, knowledge).findings)
    # A broad denial such as 无出血 must not end the emergency of 呕血, which it does not name.
    unnamed = {mention.name for mention in before.emergencies if _holds(before, mention.name)} - named
    after = knowledge.read(longer) if unnamed else before
    lost = [
        name
        for name in sorted(unnamed)
        if name not in after.findings or after.findings[name].state != "present"
    ]
    return replace(longer, findings={**longer.findings, **dict.fromkeys(lost, "present")})


def edited(record: Record, new: Record, knowledge: Knowledge) -> Record:
    """The record with another's texts, sex and age, less the answers on which the text has changed."""
    texts = {name: getattr(new, name) for name in INPUT_FIELDS}
    old_doc, new_doc = (knowledge.read(replace(one, sex="", age="", findings={})) for one in (record, new))
    was, now = _states(old_doc), _states(new_doc)
    changed = {name for name in {*was, *now} if was.get(name) != now.get(name)}
    findings = knowledge.lexicon.findings
    stated = changed.intersection(now)
    parts = {part_of(findings[name]) for name in stated if findings[name].group not in _DETAILS} - {""}
    alarming = {mention.name for mention in knowledge.read(record).emergencies}

    def is_outdated(name: str, state: str) -> bool:
        finding = findings[name]
        if name in stated or (name in changed and state != "present") or part_of(finding) in parts:
            return True
        if state != "present" or name in alarming:
            return False
        withdrawn = name in changed and name in {mention.name for mention in old_doc.mentions}
        opposed = any(now[other] == "present" for other in stated.intersection(finding.excludes))
        return (
            withdrawn or opposed or any(now[one] != "present" for one in stated.intersection(finding.implies))
        )

    answers = _by_name(record.findings, knowledge).items()
    kept = {name: state for name, state in answers if not is_outdated(name, state)}
    return _with_person(replace(record, **texts, sex=new.sex, age=new.age, findings=kept), new_doc, old_doc)


def _with_person(record: Record, said: Doc, before: Doc) -> Record:
    """A sex or an age that the latest words give replaces the earlier one."""
    if said.patient.sex and said.patient.sex != before.patient.sex and (record.sex or before.patient.sex):
        record = replace(record, sex="女" if said.patient.sex == "female" else "男")
    if (
        said.patient.age is not None
        and said.patient.age != before.patient.age
        and (record.age or before.patient.age is not None)
    ):
        record = replace(record, age=f"{round(said.patient.age, 3):g}")
    return record


def _replaced(before: Doc, said: Doc, knowledge: Knowledge) -> list[str]:
    """The earlier findings of each part of the examination that is now described anew."""
    findings = knowledge.lexicon.findings
    described = (findings[name] for name in said.findings if _holds(said, name))
    parts = {part_of(finding) for finding in described if finding.group not in _DETAILS} - {""}
    earlier = dict.fromkeys([*before.findings, *(mention.name for mention in before.mentions)])
    return [
        name
        for name in earlier
        if part_of(findings[name]) in parts
        and name not in said.findings
        and (name not in before.findings or _holds(before, name))
    ]


def _states(doc: Doc) -> dict[str, str]:
    return {name: mention.state for name, mention in doc.findings.items() if not mention.routine}


def _holds(doc: Doc, name: str) -> bool:
    return name in doc.findings and doc.findings[name].state in ("present", "conflicting")


def _by_name(answers: Mapping[str, str], knowledge: Knowledge) -> dict[str, str]:
    found = ((knowledge.lexicon.find(word), word, state) for word, state in answers.items())
    return {finding.name if finding else word: state for finding, word, state in found}
