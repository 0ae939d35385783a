"""The findings of a record that a reason may cite, and the record's own words for them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from tcmsd.knowledge.base import Knowledge
from tcmsd.text.doc import Doc, Mention, Passage, joined

LOOKS = ("tongue", "pulse")
SIGNS = ("symptom", "sign", *LOOKS)  # a disease, a treatment or a cause is no sign of a syndrome
LONGEST_QUOTE = 14
_PARTS = ("complaint", "now", "recent", "distant")  # in the order in which they are quoted
_REPORT = re.compile("诊断|诊为|拟|收[住治入]|ct|mri|[b彩]超|[胃肠]镜|指数")  # such a clause has no signs
_TODAY = re.compile("刻[下诊]|入院(时|症见)|现(在?症|患者)|来诊时")
_OPEN_BRACKET = re.compile("[(（][^)）]*$")
_NO_SUBJECT = re.compile("色[^素]|[质量]")  # 色暗 alone would not say of what
_NEEDLESS = re.compile(r"\s|^手(?=脉)")
_NAMES_A_LOOK = re.compile("[舌苔脉纹]")


class Told:
    """A record's findings for quoting. `signs` maps each abnormal one that is present to its mention."""

    def __init__(self, doc: Doc, knowledge: Knowledge):
        self.doc, self.findings, self.meanings = doc, knowledge.lexicon.findings, knowledge.meanings
        self.looks = knowledge.lexicon.looks
        self.cited: dict[str, list[Mention]] = defaultdict(list)  # by the reasoning, for each syndrome
        stated = self._quotable()
        # Where a note says how the patient is now, how the illness began is no sign of today's syndrome.
        last = max(
            (one.start for one in doc.mentions if one.field == "history" and one.name not in self.looks),
            default=0,
        )
        marks = _TODAY.finditer(doc.texts["history"].typed, 0, last) if last else ()
        today = max((mark.start() for mark in marks), default=0)
        story = {id(one) for one in stated if one.field == "history" and one.name not in self.looks}
        has_now = any(one.part == "now" and id(one) in story for one in stated)
        self.signs: dict[str, Mention] = {}
        for one in sorted(stated, key=lambda one: (one.learned, _PARTS.index(one.part))):
            is_earlier = one.start < today and one.part != "complaint" and id(one) in story
            if not (is_earlier or (has_now and one.part == "distant")):
                self.signs.setdefault(one.name, one)
        self.symptoms = [one for one in self.signs.values() if one.name not in self.looks]

    def _quotable(self) -> list[Mention]:
        passages = [one for one in self.doc.passages if one.part in _PARTS]
        clauses = {(one.field, one.start, one.end) for one in passages}
        reports = [one for one in passages if one.part != "complaint" and _REPORT.search(one.text)]
        no_symptoms = reports + [one for one in passages if "脉象" in one.text]
        return [
            one
            for one in self.doc.mentions
            if one.state == "present" and one.part in _PARTS and not one.routine
            if self.findings[one.name].kind in SIGNS and not self.findings[one.name].normal
            if self._state(one.name) == "present"
            if one.field == "answer" or 1 < len(one.text) <= LONGEST_QUOTE
            if not one.learned or (one.field, one.start, one.end) in clauses  # or it may be half a word
            if not overlaps(one, reports if one.name in self.looks else no_symptoms)
        ]

    def can_have(self, name: str) -> bool:
        finding, patient = self.findings[name], self.doc.patient
        return finding.sex in ("", patient.sex) and (finding.max_age is None or patient.is_child)

    def denies(self, name: str) -> bool:
        """Whether the record denies the finding explicitly, and nowhere states it as present."""
        if self._state(name) != "denied":
            return False
        said = [one for one in self.doc.mentions if one.name == name and not one.routine]
        plain = any(name in one.text for one in said) and all(one.state != "present" for one in said)
        return plain or name in self.doc.record.findings

    def is_silent_on(self, name: str) -> bool:
        """Whether the record omits the finding, its opposite, its like (恶寒, 畏寒) and a broad denial."""
        doc, finding = self.doc, self.findings[name]
        near = (one for one in self.signs if one in finding.excludes or one[-1] == name[-1] != "痛")
        is_settled = any(near) or "denied" in map(self._state, finding.implies)
        return not (is_settled or name in doc.findings or name in joined(doc.texts))

    def complaint(self) -> str:
        """The chief complaint (主诉) as typed. A history's opening counts only if it gives a duration."""
        doc = self.doc
        is_one = "complaint" in doc.texts or any(one.days for one in doc.mentions if one.part == "complaint")
        told = (one for one in doc.passages if is_one and one.part == "complaint")
        told = (one for one in told if not doc.has_identifier(one.field, one.start, one.end))
        words = "，".join(doc.texts[one.field].typed[one.start : one.end] for one in told)
        return re.sub(r"^(患者|患儿)?(主?因)?|\s", "", words)

    def quote(self, mentions: Iterable[Mention]) -> str:
        """The words as typed. Those that touch or overlap are quoted as one, and an answer by its finding."""
        words: list[str] = []
        field, start, end = "", 0, 0
        for one in sorted(mentions, key=self._place):
            if one.field not in self.doc.texts or _OPEN_BRACKET.search(one.text):
                field = ""
                words.append(one.name)
            elif one.field == field and start <= one.start <= end:
                end = max(end, one.end)
                words[-1] = self.doc.texts[field].typed[start:end]
            else:
                field, start, end = one.field, one.start, one.end
                words.append(f"{one.text}（{one.name}）" if _NO_SUBJECT.match(one.text) else one.text)
        words = list(dict.fromkeys([_NEEDLESS.sub("", word) for word in words]))
        together = "\n".join(words)
        return "、".join([word for word in words if together.find(word) == together.rfind(word)])

    def cite(self, mentions: Sequence[Mention]) -> str:
        """Quote the mentions, naming only the relevant part of a mixed phrase such as 畏寒发热."""
        names = {one.name for one in mentions}
        others = [one for one in self._beside if one.name not in names]

        def is_mixed(one: Mention) -> bool:
            if one.name in self.looks:
                if len(one.text) > len("舌质暗红") or self._whole_end(one) != one.end:
                    return True
            elif one.name not in one.text:
                return False
            return overlaps(one, [other for other in others if one.start < other.end <= one.end])

        return self.quote([_by_name(one) if is_mixed(one) else one for one in mentions])

    @cached_property
    def _beside(self) -> list[Mention]:
        """The mentions that a quotation may take in by accident: the abnormal findings, and 苔白."""
        return [*self.signs.values(), *(one for one in self.doc.mentions if one.name == "苔白")]

    def whole(self, look: Mention) -> Mention:
        """A tongue or pulse mention extended to its clause's end, or by name if that is long or unclear."""
        if (end := self._whole_end(look)) is None:
            return _by_name(look)
        text = self.doc.texts[look.field].typed[look.start : end]
        return Mention(look.name, look.state, look.field, look.start, end, text)

    def _whole_end(self, look: Mention) -> int | None:
        end = next((one.end for one in reversed(self.doc.passages) if overlaps(look, (one,))), look.end)
        return end if 0 < end - look.start <= LONGEST_QUOTE and _NAMES_A_LOOK.search(look.text) else None

    def _place(self, one: Mention) -> tuple[bool, bool, str, int]:
        """A sort key: symptoms, then the tongue, then the pulse, each in the record's order."""
        look = one.name in self.looks
        return look, self.findings[one.name].kind == "pulse", "" if look else one.field, one.start

    def _state(self, name: str) -> str:
        """A finding's state, or "" if the record omits it or only its template has it."""
        return mention.state if (mention := self.doc.findings.get(name)) and not mention.routine else ""


def _by_name(one: Mention) -> Mention:
    """A copy of the mention that is in no field, so that it is quoted by its finding's name."""
    return Mention(one.name, one.state, "named", one.start, one.end, one.text)


def overlaps(one: Mention, others: Iterable[Mention | Passage]) -> bool:
    for other in others:
        if one.start < other.end and other.start < one.end and one.field == other.field:
            return True
    return False
