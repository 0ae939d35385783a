"""Who the patient is: sex, age and circumstances, from the opening words and the findings."""

import re
from dataclasses import replace

from tcmsd.text.doc import Doc, Patient, Sex
from tcmsd.text.forms import NOTHING
from tcmsd.text.lexicon import Lexicon
from tcmsd.text.numbers import number
from tcmsd.text.vocabulary import Vocabulary

CHILD_UNTIL = 17
_CHILD = re.compile("[患婴]儿|新生儿|幼儿(?!园)|[男女][婴孩宝童]|宝宝|小儿(?!麻痹|子)|小孩|孩子")
_PREGNANT = ("妊娠", "胎停", "胎动消失")
_IN_OR_OUT = re.compile("(?<!曾)(?<!建议)(?:入[院科]|收[住入治]|查房|病程记录|住院第)|(?P<out>出院)")
# Each pattern is slow, so it is tried only where its hint is found.
_AGES = (
    ("age", re.compile("岁|年[龄近过逾]|年.十"), 1),
    ("age_in_months", re.compile("[男女儿宝孩龄婴]|月大"), 12),
    ("age_in_days", re.compile("[儿宝龄婴]|出生|天大"), 365),
)
_FAMILY_HISTORY = re.compile("[也均都]?(?:有(?![点些])|患|曾|因|死|生前)|.{0,20}(?:去世|病故|病?史)")
_ONESELF = re.compile(
    "我(?![院科们该要应想很好怎发叫给带送赶])|患[者儿]|本人|病人|(?:宝宝|孩子|娃)(?:也|[他她的][爸妈])"
)


def as_the_patient(text: str, vocabulary: Vocabulary) -> str:
    """Blank the relative with whom a text opens, if it tells of nobody else: 奶奶喘得躺不下."""
    if speaker := vocabulary.cues.patterns["speaks_for"].match(text):
        return NOTHING * speaker.end() + text[speaker.end() :]
    position = 0
    for start, word in vocabulary.divide(text[:12]):
        role = vocabulary.roles.get(word)
        if start > position or role not in ("other_person", "today", "lately", "sudden"):
            break
        position = start + len(word)
        if role == "other_person":
            if _FAMILY_HISTORY.match(text, position) or _ONESELF.search(text, start + word.startswith("我")):
                break
            return text.replace(word, NOTHING * len(word))
    return text


def describe_patient(doc: Doc, opening: str, sex: Sex | None, age: float | None, lexicon: Lexicon) -> None:
    """Fill in `doc.patient`, and drop the other sex's findings: a boy born by 顺产 is not 产后."""
    findings = lexicon.findings
    stated = sex or _stated_sex(opening, lexicon)
    shown: list[Sex] = [
        one for one in ("female", "male") if any(findings[name].sex == one for name in doc.findings)
    ]
    if stated and shown not in ([], [stated]):
        doc.findings = {name: one for name, one in doc.findings.items() if findings[name].sex in ("", stated)}
    doc.patient = Patient(
        sex=stated or (shown[0] if len(shown) == 1 else None),
        age=_stated_age(opening, lexicon) if age is None else age,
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
        is_child = not (pregnant or postpartum) and (
            patient.is_child or any((lexicon.findings[name].max_age or 99) <= CHILD_UNTIL for name in present)
        )
    doc.patient = replace(patient, is_child=is_child, pregnant=pregnant, postpartum=postpartum)


def _is_admitted(doc: Doc) -> bool:
    """The last word on coming and going is not a discharge, or a ward's form was filled in."""
    moves = [move for text in doc.texts.values() for move in _IN_OR_OUT.finditer(text.typed)]
    return bool(moves and not moves[-1]["out"]) or any(mention.routine for mention in doc.mentions)


def _stated_sex(text: str, lexicon: Lexicon) -> Sex | None:
    sexes: list[Sex] = [sex for sex in ("female", "male") if lexicon.cues.patterns[sex].search(text)]
    return sexes[0] if len(sexes) == 1 else None


def _stated_age(text: str, lexicon: Lexicon) -> float | None:
    for pattern, hint, per_year in _AGES:
        match = hint.search(text) and lexicon.cues.patterns[pattern].search(text)
        if match and (value := number(match[1] or "")) is not None and value / per_year <= 120:
            return value / per_year
    return None
