"""Who the patient is: sex, age and circumstances, from the opening words and the findings."""

import re

from tcmsd.text.doc import Doc, Patient, Sex
from tcmsd.text.forms import ANOTHER, NOTHING
from tcmsd.text.lexicon import Lexicon
from tcmsd.text.numbers import number
from tcmsd.text.times import YEAR, days_in
from tcmsd.text.vocabulary import Vocabulary

CHILD_UNTIL = 17
HISTORIES = ("past", "personal", "menstrual")
# A sex or an age that comes later than this in a field, or in a history, is often not the patient's.
_OPENING = 80
_GREETING = 24  # characters that may stand before the relative of whom a text tells
_CHILD = re.compile(
    "[患婴]儿|新生儿|幼儿(?!园)|[男女][婴孩宝童]|宝宝|小儿(?!麻痹|子)|(?<![生完])(?:小孩|孩子)"
)
_OWN_CHILD = re.compile("宝宝|孩子|小孩|婴儿")
_PREGNANT = ("妊娠", "胎停", "胎动消失")
_YOUNGEST_MOTHER = 11
_IN_OR_OUT = re.compile("(?:入[院科]|收[住入治]|查房|病程记录|住院第)(?<!曾..)(?<!建议..)|出院")
_SEXES: tuple[Sex, ...] = ("female", "male")


def as_the_patient(text: str, vocabulary: Vocabulary) -> str:
    """Blank the relative with whom a text opens, if it tells of nobody else: 奶奶喘得躺不下.

    Mark a child as another person where the writer goes on to their own trouble: 孩子发烧，把我也传染了.
    """
    patterns = vocabulary.cues.patterns
    if "我" in text and (child := _OWN_CHILD.search(text)) and patterns["me_too"].search(text, child.end()):
        return text.replace(child[0], ANOTHER * len(child[0]))
    if not (relative := vocabulary.relatives.search(text, 0, _GREETING)):
        return text
    before, after = text[: relative.start()], text[relative.end() :]
    if (
        patterns["bystander"].search(before)
        or patterns["family_history"].match(after)
        or patterns["oneself"].search(after)
    ):
        return text
    if re.search("患|[病别他]人|^其|[的个多他家]小?[孩朋猫狗]", relative[0]) or any(
        word in vocabulary.terms for _, word in vocabulary.divide(before)
    ):
        return text
    return text.replace(relative[0], NOTHING * len(relative[0]))


def describe_patient(doc: Doc, sex: Sex | None, age: float | None, lexicon: Lexicon) -> None:
    """Fill in `doc.patient`, and drop the other sex's findings: a boy born by 顺产 is not 产后."""
    findings, patterns, opening = lexicon.findings, lexicon.cues.patterns, _opening(doc)
    said = [sex] if sex else [one for one in _SEXES if patterns[one].search(opening)]
    age = _stated_age(opening, lexicon) if age is None else age
    if (
        "患儿" in opening if age is None else age < _YOUNGEST_MOTHER
    ):  # so it is the story of the child's birth
        doc.findings = {name: one for name, one in doc.findings.items() if name not in (*_PREGNANT, "产后")}
    sexes = {findings[name].sex for name in doc.findings}
    shown = [one for one in _SEXES if one in sexes]
    if len(said) == 1 and shown not in ([], said):
        doc.findings = {name: one for name, one in doc.findings.items() if findings[name].sex in ("", *said)}
    doc.patient = Patient(
        sex=next((one[0] for one in (said, shown) if len(one) == 1), None),
        age=age,
        is_child=bool(_CHILD.search(opening)),
        admitted=_is_admitted(doc),
    )
    update_patient(doc, lexicon)


def update_patient(doc: Doc, lexicon: Lexicon) -> None:
    """Bring `doc.patient` into line with the findings, which answers may have changed."""
    patient = doc.patient
    present = {name for name, mention in doc.findings.items() if mention.state == "present"}
    pregnant, postpartum = not present.isdisjoint(_PREGNANT), "产后" in present
    if patient.age is not None:
        is_child = patient.age < CHILD_UNTIL + 1
    else:
        told = (lexicon.findings[name] for name in present if not doc.findings[name].routine)
        is_child = not (pregnant or postpartum) and (
            patient.is_child or any((one.max_age or 99) <= CHILD_UNTIL for one in told)
        )
    doc.patient = Patient(patient.sex, patient.age, is_child, pregnant, postpartum, patient.admitted)


def _opening(doc: Doc) -> str:
    """The first of the patient's own clauses in each field, which leaves out a relative's age."""
    ends = {}
    for field, text in doc.texts.items():
        histories = [text.offsets[one.start] for one in text.sections if one.category in HISTORIES]
        ends[field] = (
            min([*histories, text.offsets[min(_OPENING, len(text.offsets) - 1)] + 1]) if text.offsets else 0
        )
    return (
        ",".join([one.text for one in doc.passages if one.start < ends[one.field] and one.part != "template"])
        + ","
    )


def _is_admitted(doc: Doc) -> bool:
    """Whether this is an inpatient: a ward's template is filled in, or the last move is no discharge."""
    if any(mention.routine for mention in reversed(doc.mentions)):
        return True
    moves = [move for text in doc.texts.values() for move in _IN_OR_OUT.findall(text.typed)]
    return bool(moves) and moves[-1] != "出院"


def _stated_age(opening: str, lexicon: Lexicon) -> float | None:
    """The first age in years, or else an infant's, unless it is a mother who tells of herself."""
    patterns = lexicon.cues.patterns
    for name in ("age", "infant_age"):
        if patterns[f"{name}_hint"].search(opening) and (match := patterns[name].search(opening)):
            words = next(filter(None, match.groups()))
            words = words.replace("旬", "十").replace("满月", "1月")
            years = days_in(words, YEAR / 12) / YEAR or number(words) or 0
            of_child = _OWN_CHILD.search(opening, 0, match.end() + 3) and patterns["mother"].search(opening)
            return years if years <= 120 and not of_child else None
    return None
