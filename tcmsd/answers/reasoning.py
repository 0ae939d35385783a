"""The reasoning of a 首次病程记录, from the record's own words and the knowledge, with no treatment."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tcmsd.answers.quoting import denials, is_denied, is_look, overlap, quoted, signs_of, state_of
from tcmsd.answers.second import with_kin
from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.disease import Disease
from tcmsd.knowledge.syndrome import Syndrome, deficient_and_excess
from tcmsd.text.doc import Doc, Mention, joined

MOST_MEANINGS, MOST_NAMED, MOST_DOUBTS, MOST_SUMMARIZED = 6, 4, 3, 20
LONGEST_COMPLAINT = 40
TELLING = 4  # a finding with more meanings than this tells no two syndromes apart
_SAID = {"闭": "窍闭", "不固": "气不固摄", "脓": "成脓"}  # where an element's name alone would read oddly


@dataclass(eq=False)
class Account:
    """A syndrome as it would be in this patient."""

    name: str
    location: Sequence[str]
    nature: Sequence[str]
    picture: Syndrome | None
    mechanism: str
    is_foreign: bool  # its only pictures are of other diseases than the record's
    cited: list[Mention] = field(default_factory=list)  # for it, by the reasoning

    @property
    def elements(self) -> set[str]:
        return {*self.location, *self.nature}

    @property
    def listed(self) -> tuple[str, ...]:
        own = self.picture
        return (*own.main, *own.lesser, *own.tongue, *own.pulse) if own else ()


class Reasoning:
    """Of one record."""

    def __init__(self, doc: Doc, knowledge: Knowledge):
        self.doc, self.lexicon, self.meanings = doc, knowledge.lexicon, knowledge.meanings
        self.signs = signs_of(doc, self.lexicon)

    def against(self, account: Account) -> list[Mention]:
        """The findings that are at odds with a syndrome, as yellow sputum is with one that has no heat."""
        own, elements = account.picture, account.elements
        return [
            one
            for name, one in self.signs.items()
            if (own and name in own.against) or (self.meanings.is_at_odds(name, elements) and account.nature)
            if name not in account.listed and not self.meanings.of(name, elements)
        ]

    def summary(self) -> str:
        """四诊摘要"""
        doc, findings = self.doc, self.lexicon.findings
        told = [one for one in doc.passages if one.part == "complaint" and not doc.identifies(one)]
        complaint = "，".join(
            "".join(doc.texts[one.field].typed[one.start : one.end].split()) for one in told
        )
        symptoms = [one for one in self.signs.values() if not is_look(one, self.lexicon)][:MOST_SUMMARIZED]
        denied = [
            one.name
            for one in doc.mentions
            if one.state == "denied" and is_denied(doc, one.name) and findings[one.name].kind == "symptom"
            if one.field == "answer"
            or (one.name in one.text and one.part in ("now", "recent") and one.field != "exam")
        ]
        looks = [
            one for one in doc.findings.values() if one.state == "present" and is_look(one, self.lexicon)
        ]
        seen = joined(doc.texts) + "".join(one.name for one in looks).replace("指纹", "脉").replace(
            "苔", "舌"
        )
        missing = [part for part in ("舌象", "脉象") if part[0] not in seen]
        # The first words of a story are its 主诉 only if they say how long it has lasted.
        is_chief = "complaint" in doc.texts or any(
            one.days for one in doc.mentions if one.part == "complaint"
        )
        opening = f"因“{complaint}”就诊" if is_chief and 0 < len(complaint) <= LONGEST_COMPLAINT else ""
        opening = "，".join(filter(None, [doc.patient.describe(), opening]))
        return _sentences(
            opening and f"患者{opening}",
            symptoms and f"症见{quoted(doc, symptoms)}",
            denied and f"否认{'、'.join(list(dict.fromkeys(denied))[: MOST_SUMMARIZED // 2])}",
            quoted(doc, looks),
            missing and f"{'、'.join(missing)}未记录，建议补查",
        )

    def disease(self, disease: Disease, western: str | None, sure: bool) -> str:
        """辨病依据"""
        doc, findings = self.doc, self.lexicon.findings
        signs = [one for one in self.signs.values() if not is_look(one, self.lexicon)]
        key = [one for one in signs if {one.name, *findings[one.name].implies} & {*disease.key}][:MOST_NAMED]
        lesser = [
            one for one in signs if one.name in disease.lesser and not any(overlap(one, k) for k in key)
        ]
        groups = filter(None, (quoted(doc, key), quoted(doc, lesser[:MOST_NAMED])))
        grounds = [verb + words for verb, words in zip(("症见", "伴"), groups, strict=False)]
        grounds += [f"病历载有{western}"] if western and western != disease.tcm else []
        if not grounds or (not western and quoted(doc, key + lesser) in (disease.tcm, *disease.aliases)):
            return f"暂按“{disease.tcm}”考虑，辨病依据尚需补充。"
        return "，".join(grounds) + (
            f"，属中医“{disease.tcm}”范畴。" if sure else f"，可考虑“{disease.tcm}”，尚待确认。"
        )

    def syndromes(self, asserted: Sequence[Account], reserved: Sequence[str], sure: bool) -> str:
        """辨证依据. A finding is cited once, and those `reserved` not for the first syndrome."""
        first, *others = asserted
        nature = list(dict.fromkeys(name for one in asserted for name in one.nature))
        doubts = [one for one in self.against(first) if all(one in self.against(other) for other in others)]
        doubts = [
            one for one in doubts if not any(self.meanings.of(one.name, other.elements) for other in others)
        ]
        taken, parts = [one for one in doubts if not is_look(one, self.lexicon)], []
        for account in asserted:
            free = [one for one in self.signs.values() if account is not first or one.name not in reserved]
            reasons = self._reasons(account, [one for one in free if one not in taken], taken)
            lead = "" if account is first else f"兼{account.name}："
            parts += [lead + (reasons or "现有资料中，本证的特征表现不足"), self._nature(account)]
        names = "，兼".join(one.name for one in asserted)
        return _sentences(
            *parts,
            doubts and f"但{self._words(doubts[:MOST_DOUBTS])}与所辨之证不尽相符，需进一步辨别",
            (f"综上，辨为{names}" if sure and first.cited else f"依据尚不充分，暂考虑{names}")
            + _balance(nature),
        )

    def _reasons(self, account: Account, free: list[Mention], taken: list[Mention]) -> str:
        """Each meaning with its findings. Words that state two findings go with the more telling one."""
        elements = account.elements
        symptoms: dict[str, list[Mention]] = {}
        looks: dict[str, list[Mention]] = {}
        for one in sorted(free, key=lambda one: (one.part != "complaint", self.meanings.breadth(one.name))):
            groups = looks if is_look(one, self.lexicon) else symptoms
            # A finding that no listed spelling states is less certain, so the picture must expect it.
            meaning = (
                self.meanings.of(one.name, elements) if not one.learned or one.name in account.listed else ""
            )
            group = groups.get(meaning, [])
            repeats = groups is symptoms and any(
                overlap(one, other) and other not in group for other in taken
            )
            if (
                meaning
                and not repeats
                and len(group) < MOST_NAMED + 2
                and (group or len(groups) < MOST_MEANINGS)
            ):
                groups[meaning] = [*group, one]
                taken.append(one)
                account.cited.append(one)
        statements = [f"{meaning}，故见{self._words(group)}" for meaning, group in symptoms.items()]
        return "；".join(
            statements + [f"{self._words(group)}为{meaning}之象" for meaning, group in looks.items()]
        )

    def _nature(self, account: Account) -> str:
        if not account.nature:
            return ""
        mechanism = account.mechanism
        unfounded = [_SAID.get(name, name) for name in account.nature if not self._shows(name, account)]
        doubt = f"；其中{'、'.join(unfounded)}尚缺少直接的四诊依据" if unfounded and account.cited else ""
        location = f"病位在{'、'.join(account.location)}" if account.location else "病位待定"
        nature = [_said(name, account.nature) for name in account.nature]
        return f"{location}，病性属{'、'.join(nature)}" + (mechanism and f"，病机为{mechanism}") + doubt

    def _shows(self, nature: str, account: Account) -> bool:
        """Whether some finding has a meaning by this nature. One that only follows from others needs none."""
        of, elements = self.meanings.of, account.elements
        return nature in with_kin(elements - {nature}) or any(
            of(name, {nature, *account.location}) or of(name, elements) != of(name, elements - {nature})
            for name in self.signs
        )

    def _words(self, mentions: Sequence[Mention]) -> str:
        """畏寒发热 and 脉弦细数 are no signs of heat as wholes, so only their parts are named."""
        others = [one for one in self.signs.values() if one not in mentions]
        others += [
            one for one in self.doc.mentions if one.name == "苔白"
        ]  # normal, yet no part of a sign of heat
        kinds: dict[str, list[Mention]] = {"": [], "tongue": [], "pulse": []}
        for one in mentions:
            kind = self.lexicon.findings[one.name].kind
            is_mixed = any(
                overlap(one, other) and one.start <= other.start and other.end <= one.end for other in others
            )
            as_name = is_mixed and (kind in kinds or one.name in one.text)
            kinds[kind if kind in kinds else ""].append(replace(one, field="") if as_name else one)
        return "、".join(quoted(self.doc, group) for group in kinds.values() if group)

    def differential(self, asserted: Sequence[Account], rival: Account) -> str:
        """鉴别. Empty unless each side has a nature of its own, and the rival has telling findings."""
        doc, findings, first = self.doc, self.lexicon.findings, asserted[0]
        ours = set().union(*(one.elements for one in asserted))
        own, are_alike = (
            rival.picture,
            with_kin(ours) >= {*rival.nature} or {*rival.nature} >= {*first.nature},
        )
        if not own or rival.is_foreign or are_alike:
            return ""
        typical = [
            name
            for name in dict.fromkeys((*own.main, *own.lesser))
            if self.meanings.of(name, rival.elements) and not self.meanings.of(name, ours)
            if findings[name].sex in ("", doc.patient.sex)
            and (findings[name].max_age is None or doc.patient.is_child)
            if name not in first.listed
        ][:MOST_NAMED]
        if len(typical) < 2:
            return ""
        looks = [name for name in (*own.tongue, *own.pulse) if self.meanings.of(name, rival.elements)]
        looks = [name for name in looks if not self.meanings.of(name, ours) and name not in doc.findings][:2]
        shared = [self.signs[name] for name in typical if name in self.signs]
        denied = [name for name in typical if is_denied(doc, name)]
        unasked = [name for name in typical if self._is_unrecorded(name)]
        telling = [one for one in first.cited if not self.meanings.of(one.name, rival.elements)]
        telling = [
            one
            for one in telling
            if one.name not in rival.listed and self.meanings.breadth(one.name) <= TELLING
        ]
        first.cited += [doc.findings[name] for name in denied]
        rival.cited += shared
        points = [f"见{self._words(telling[:MOST_NAMED])}"] if telling else []
        points += [f"否认{denials(doc, denied)}"] if denied else []
        verdict = f"本例{'，'.join(points)}，更符合{first.name}" if points else "现有资料尚不足以排除该证"
        verdict += f"，但也有{quoted(doc, shared)}，需留意" if shared and points else ""
        nature = "、".join(_said(name, rival.nature) for name in rival.nature)
        return _sentences(
            f"与{rival.name}鉴别：该证属{nature}，多见{'、'.join(typical + looks)}；{verdict}",
            unasked and f"{'、'.join(unasked)}未记录，建议补问",
        )

    def _is_unrecorded(self, name: str) -> bool:
        """The record has no word on it, on its opposite, or against what it is a kind of."""
        doc, finding = self.doc, self.lexicon.findings[name]
        return not (
            name in doc.findings
            or name in joined(doc.texts)
            or any(other in self.signs for other in finding.excludes)
            or any(state_of(doc, broader) == "denied" for broader in finding.implies)
        )


def _said(element: str, nature: Sequence[str]) -> str:
    is_effect = element in ("热", "寒") and element not in deficient_and_excess(nature)[1]
    return f"虚{element}" if is_effect else _SAID.get(element, element)


def _balance(nature: Sequence[str]) -> str:
    """标本虚实"""
    root, branch = ("、".join(_SAID.get(one, one) for one in side) for side in deficient_and_excess(nature))
    if root and branch:
        return f"，证属本虚标实，以{root}为本，{branch}为标"
    return "，属虚证" if root else "，属实证" if nature else ""


def _sentences(*sentences: object) -> str:
    return "".join(f"{one}。" for one in sentences if one)
