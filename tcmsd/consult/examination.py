"""The questions about the tongue, the pulse and a small child's finger vein."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tcmsd.consult.patient import FINGER, Patient, part_of
from tcmsd.consult.questions import NOT_EXAMINED, Option, Question
from tcmsd.consult.rivals import Rivals
from tcmsd.text.lexicon import Finding

MOST_PICTURES = 8
OVERLAP = 0.3  # the factor on an option's score when all its findings are in an option already chosen
# The order in which qualities are customarily said. Any other comes last.
_SPOKEN_ORDER = "淡红绛暗紫薄白黄灰厚浮沉伏弦濡虚微洪细滑涩紧弱数迟缓…"


def examination(patient: Patient, rivals: Rivals) -> Question | None:
    """A choice among the tongues or pulses that the rival syndromes would show, and the normal one."""
    missing = patient.parts_to_examine()
    if missing == [FINGER]:
        return _finger(patient, rivals)
    parts = [part for part in missing if part.startswith("舌")] or missing
    of_parts = {name: one for name, one in patient.lexicon.findings.items() if part_of(one) in parts}
    if not (allowed := {name: one for name, one in of_parts.items() if patient.is_possible(one)}):
        return None
    is_pulse = parts == ["脉象"]
    scores: Counter[tuple[str, ...]] = Counter()
    for rival, belief in zip(rivals.pictures, rivals.beliefs, strict=True):
        picture = _picture(rival.pulse if is_pulse else rival.tongue, allowed)
        if {part_of(allowed[name]) for name in picture} == set(parts):
            scores[tuple(sorted(picture))] += belief
    pictures = _varied(scores)
    normal = tuple(sorted(_picture([name for name, one in allowed.items() if one.normal], allowed)))
    pictures += [normal] if normal and normal not in pictures else []
    options = [Option(_spoken(picture), dict.fromkeys(picture, "present")) for picture in pictures]
    one_of_each = {part_of(finding): name for name, finding in reversed(allowed.items())}
    options.append(Option(NOT_EXAMINED, dict.fromkeys(one_of_each.values(), "unknown")))
    text = f"请{'切脉' if is_pulse else '望舌'}：{'舌象' if len(parts) > 1 else parts[0]}最接近哪一种？"
    return Question("pulse" if is_pulse else "tongue", text, options, rivals.separated_by(list(allowed)))


def _finger(patient: Patient, rivals: Rivals) -> Question:
    pictures = patient.guide.finger
    names = [name for picture in pictures.values() for name in picture]
    options = [Option(label, dict.fromkeys(picture, "present")) for label, picture in pictures.items()]
    options.append(Option(NOT_EXAMINED, {names[0]: "unknown"}))
    return Question("finger", "请看食指络脉：指纹最接近哪一种？", options, rivals.separated_by(names))


def _varied(scores: Mapping[tuple[str, ...], float]) -> list[tuple[str, ...]]:
    """The likeliest combinations of tongue or pulse findings, skipping those much like one taken."""
    left = dict(scores)
    taken: list[tuple[str, ...]] = []
    while left and len(taken) < MOST_PICTURES:
        taken.append(best := max(left, key=lambda picture: left[picture]))
        del left[best]
        for picture in left:
            left[picture] *= OVERLAP ** (len({*picture} & {*best}) / len(picture))
    return taken


def _picture(names: Sequence[str], allowed: Mapping[str, Finding]) -> list[str]:
    """The first few of an entry's alternatives (少苔 or 无苔) that one patient could show together."""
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
    """Join findings as doctors say them: 脉弦 and 脉细 as 脉弦细, and 苔黄 and 苔腻 as 苔黄腻."""
    phrases: dict[str, str] = {}
    for name in sorted(
        picture, key=lambda name: ("苔" in name, _SPOKEN_ORDER.find(name[1]) % len(_SPOKEN_ORDER))
    ):
        subject = name[0] if name[0] in "脉苔" else name
        phrases[subject] = phrases.get(subject, subject) + name.removeprefix(subject)
    return "，".join(phrases.values())
