"""The next question: the one that best separates the leading syndromes, put as a practitioner would."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from tcmsd.consult.patient import Patient
from tcmsd.inquiry.information import expected_information
from tcmsd.knowledge.syndrome import Syndrome
from tcmsd.models.pictures.profiles import Profiles
from tcmsd.text.lexicon import Finding

YES, NO, UNKNOWN = "是", "否", "不知道"
NOT_EXAMINED = "未查"

USEFUL_BITS = 0.05  # a question that is expected to tell less is not worth a patient's time
SETTLED = 0.8  # the leader's share at which only the tongue and the pulse are still asked for
MOST_QUESTIONS = 15
ENOUGH_TO_EXAMINE = 4  # findings known before the tongue and pulse, whose options follow the ranking
IN_VIEW = 5  # a question must be about a finding of one of the first few syndromes
COMPLAINT_FIRST = 2.5  # how much the first questions favour details of what the patient came with
FAR_FETCHED = 0.2  # how much a syndrome counts if the patient has none of its main findings
MOST_PICTURES = 6
MOST_NAMED = 2  # of the syndromes on each side of a question
# The order in which qualities are customarily said. Any other comes last.
_SPOKEN_ORDER = "淡红绛暗紫薄白黄灰厚浮沉伏弦濡虚微洪细滑涩紧弱数迟缓…"


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    findings: dict[str, str] = field(default_factory=dict)  # what choosing it adds to the record


@dataclass(frozen=True, slots=True)
class Question:
    kind: Literal["open", "finding", "tongue", "pulse", "sex", "age"]
    text: str
    options: list[Option]
    separates: list[str] = field(default_factory=list)
    finding: str | None = None


@dataclass(frozen=True)
class Leader:
    """One of the leading syndromes, with the probability of all the labels that mean it."""

    label: str
    entry: Syndrome
    probability: float


OPENING = Question("open", "主要是哪里不舒服？有多久了？", [])


def next_question(patient: Patient, leaders: Sequence[Leader], profiles: Profiles) -> Question | None:
    telling = profiles.features(patient.doc).telling
    kinds = {patient.lexicon.findings[mention.name].kind for mention in telling}
    if kinds.isdisjoint(("symptom", "sign", "disease")):
        return OPENING
    if len(leaders) < 2:
        return None
    names = {mention.name for mention in telling}
    rivals, asked = _Rivals(_by_relevance(leaders, names, patient), profiles), patient.answered_questions()
    candidates = []
    if rivals.beliefs.max() < SETTLED and len(asked) < MOST_QUESTIONS:
        candidates.append(_best_finding(patient, rivals, early=len(asked) < ENOUGH_TO_EXAMINE))
    # An examination is never complete without these two, however clear the rest is.
    if not any(candidates) or len(names.union(asked)) >= ENOUGH_TO_EXAMINE:
        candidates += [_examination("tongue", patient, rivals), _examination("pulse", patient, rivals)]
    return max(filter(None, candidates), key=lambda pair: pair[0], default=(0, None))[1]


def _by_relevance(leaders: Sequence[Leader], telling: set[str], patient: Patient) -> list[Leader]:
    """Some strokes bring phlegm, which is no reason to ask everyone who coughs about paralysis."""
    weighed = []
    for leader in leaders:
        central = [patient.lexicon.findings[name] for name in (*leader.entry.main, *leader.entry.diseases)]
        fits = any(one.name in patient.present or not telling.isdisjoint(one.implies[:1]) for one in central)
        weighed.append(leader if fits else replace(leader, probability=FAR_FETCHED * leader.probability))
    return sorted(weighed, key=lambda leader: -leader.probability)


class _Rivals:
    """The leading syndromes as numbers."""

    def __init__(self, leaders: Sequence[Leader], profiles: Profiles):
        self.leaders = leaders
        self.column = profiles.table.column
        self.beliefs = np.array([leader.probability for leader in leaders]) + 1e-9
        self.beliefs /= self.beliefs.sum()
        rows = [[one.name for one in profiles.table.pictures].index(leader.entry.name) for leader in leaders]
        self.likelihood = np.clip(profiles.table.listed[rows], 0.01, 1)
        self.in_view = profiles.table.listed[rows[:IN_VIEW]].any(axis=0)

    def separated_by(self, name: str) -> list[str]:
        """The syndromes that gain most from a yes, and from a no, in the order of the ranking."""
        chances = self.likelihood[:, self.column[name]]
        gains = self.beliefs * (chances - self.beliefs @ chances)
        order = np.argsort(gains)
        ends = {*order[:MOST_NAMED], *order[-MOST_NAMED:]}
        named = {order[0], order[-1]} | {row for row in ends if abs(gains[row]) > abs(gains).max() / 2}
        return [self.leaders[row].label for row in sorted(named)]


def _best_finding(patient: Patient, rivals: _Rivals, early: bool) -> tuple[float, Question] | None:
    bits = expected_information(rivals.beliefs, np.stack([rivals.likelihood, 1 - rivals.likelihood]))
    bits *= rivals.in_view * (bits >= USEFUL_BITS)
    findings = list(patient.lexicon.findings.values())
    useful = [int(column) for column in np.flatnonzero(bits)]

    def priority(column: int) -> float:
        detail = early and not patient.present.isdisjoint(findings[column].implies[:1])
        return bits[column] * (COMPLAINT_FIRST if detail else 1)

    for column in sorted(useful, key=priority, reverse=True):
        if finding := patient.first_to_ask(findings[column]):
            return bits[column], _question_about(finding, patient, rivals.separated_by(findings[column].name))
    return None


def _question_about(finding: Finding, patient: Patient, separates: list[str]) -> Question:
    if patient.needs_sex(finding):
        return Question("sex", "患者的性别？", [Option("女"), Option("男"), Option(UNKNOWN)], separates)
    if patient.needs_age(finding):
        return Question("age", "患者多大年龄？", [Option(UNKNOWN)], separates)
    states = {YES: "present", NO: "denied", UNKNOWN: "unknown"}
    options = [Option(label, {finding.name: state}) for label, state in states.items()]
    return Question("finding", finding.question, options, separates, finding.name)


def _examination(
    kind: Literal["tongue", "pulse"], patient: Patient, rivals: _Rivals
) -> tuple[float, Question] | None:
    """One choice among the whole pictures that the leading syndromes would show, and the normal one."""
    parts = patient.parts_to_examine(kind)
    unexamined = patient.findings_of(parts)
    if not unexamined:
        return None
    normal = _picture([name for name, finding in unexamined.items() if finding.normal], unexamined)
    shown_by: dict[frozenset[str], tuple[list[str], str]] = {}
    for leader in rivals.leaders:
        picture = _picture(getattr(leader.entry, kind), unexamined)
        whole = all(any(patient.is_of(name, part) for name in picture) for part in parts)
        if whole and len(shown_by) < MOST_PICTURES:
            shown_by.setdefault(frozenset(picture), (picture, leader.label))
    pictures = [picture for picture, _ in shown_by.values()]
    if normal and frozenset(normal) not in shown_by:
        pictures.append(normal)
    options = [Option(_spoken(picture), dict.fromkeys(picture, "present")) for picture in pictures]
    one_of_each = [name for part in parts for name in list(patient.findings_of([part]))[:1]]
    options.append(Option(NOT_EXAMINED, dict.fromkeys(one_of_each, "unknown")))

    columns = [rivals.column[name] for name in unexamined]
    chances = rivals.likelihood[:, columns]
    # The parts of a picture go together, so it is worth more than its best part and less than their sum.
    bits = np.sort(expected_information(rivals.beliefs, np.stack([chances, 1 - chances])))[-2:].sum()
    separates = [label for _, label in shown_by.values()][: 2 * MOST_NAMED]
    text = (
        f"请{'切脉' if kind == 'pulse' else '望舌'}：{'舌象' if len(parts) > 1 else parts[0]}最接近哪一种？"
    )
    return bits, Question(kind, text, options, separates if len(separates) > 1 else [])


def _picture(names: Sequence[str], allowed: Mapping[str, Finding]) -> list[str]:
    """An entry lists alternatives (少苔 or 无苔); keep its first few that one patient could show together."""
    kept: list[Finding] = []
    for finding in (allowed[name] for name in names if name in allowed):
        if finding.group == "tongue-movement":  # rare, and no part of the usual pictures
            continue
        part = finding.group.partition("-")[0]
        beside = [other for other in kept if other.group.startswith(part)]
        if len(beside) < 2 and all(_go_together(finding, other) for other in kept):
            kept.append(finding)
    return [finding.name for finding in kept]


def _go_together(one: Finding, other: Finding) -> bool:
    if one.group == other.group and not one.group.endswith(("shape", "marks", "texture")):
        return False
    if "苔" in one.name and "苔" in other.name and not one.name[0] == other.name[0] == "苔":
        return False  # 少苔 and its like leave no coating to describe
    return one.name not in (*other.excludes, *other.implies) and other.name not in one.implies


def _spoken(picture: Sequence[str]) -> str:
    """脉弦 and 脉细 are said as 脉弦细, and 苔黄 and 苔腻 as 苔黄腻."""
    phrases: dict[str, str] = {}
    for name in sorted(
        picture, key=lambda name: ("苔" in name, _SPOKEN_ORDER.find(name[1]) % len(_SPOKEN_ORDER))
    ):
        subject = name[0] if name[0] in "脉苔" else name
        phrases[subject] = phrases.get(subject, subject) + name.removeprefix(subject)
    return "，".join(phrases.values())
