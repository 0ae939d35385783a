"""The findings of a record that a reason may cite, and the record's own words for them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from tcmsd.knowledge.base import Knowledge
from tcmsd.text.doc import Doc, Mention, Passage, joined

LOOKS = ("tongue", "pulse")
SIGNS = ("symptom", "sign", *LOOKS)  # a disease, a treatment or a cause is no sign of a syndrome
LONGEST_QUOTE = 14
_PARTS = ("complaint", "now", "recent", "distant")  # in the order in which they are quoted
_REPORT = re.compile("诊断|诊为|拟|收[住治入]|ct|mri|[b彩]超|[胃肠]镜|指数")  # such a clause has no signs
_TODAY = re.compile("刻[下诊]|入院(时|症见)|现(在?症|患者)|来诊时")


class Told:
    """`signs` has what the patient has that is not normal, each with the mention to quote."""

    def __init__(self, doc: Doc, knowledge: Knowledge):
        self.doc, self.findings, self.meanings = doc, knowledge.lexicon.findings, knowledge.meanings
        clauses = {(one.field, one.start, one.end) for one in doc.passages}
        reports = [one for one in doc.passages if one.part != "complaint" and _REPORT.search(one.text)]
        stated = [
            one
            for one in doc.mentions
            if one.state == "present" == self._state(one.name) and one.part in _PARTS and not one.routine
            if self.findings[one.name].kind in SIGNS and not self.findings[one.name].normal
            if one.field == "answer" or 1 < len(one.text) <= LONGEST_QUOTE
            if not one.learned or (one.field, one.start, one.end) in clauses  # or it may be half a word
            if not any(overlap(one, own) for own in reports)
            if self.is_look(one) or not any(overlap(one, own) for own in doc.passages if "脉象" in own.text)
        ]
        # Where a note says how the patient is now, how the illness began is no sign of today's syndrome.
        story = [one for one in doc.mentions if one.field == "history" and not self.is_look(one)]
        opening = doc.texts["history"].typed[: max(one.start for one in story)] if story else ""
        today = max((mark.start() for mark in _TODAY.finditer(opening)), default=0)
        has_now = any(one.part == "now" and one in story for one in stated)
        self.signs: dict[str, Mention] = {}
        for one in sorted(stated, key=lambda one: (one.learned, _PARTS.index(one.part))):
            is_earlier = one.start < today and one.part != "complaint" and one in story
            if not (is_earlier or (has_now and one.part == "distant")):
                self.signs.setdefault(one.name, one)
        self.symptoms = [one for one in self.signs.values() if not self.is_look(one)]

    def is_look(self, mention: Mention) -> bool:
        return self.findings[mention.name].kind in LOOKS or mention.name.startswith("指纹")

    def can_have(self, name: str) -> bool:
        finding, patient = self.findings[name], self.doc.patient
        return finding.sex in ("", patient.sex) and (finding.max_age is None or patient.is_child)

    def denies(self, name: str) -> bool:
        """In so many words, and nowhere states: a pain that has passed by admission was not denied."""
        said = [one for one in self.doc.mentions if one.name == name and not one.routine]
        plain = any(name in one.text for one in said) and all(one.state != "present" for one in said)
        return self._state(name) == "denied" and (name in self.doc.record.findings or plain)

    def is_silent_on(self, name: str) -> bool:
        """The record has no word on it, its opposite or its like (恶寒 for 畏寒), nor denies its kind."""
        doc, finding = self.doc, self.findings[name]
        near = (one for one in self.signs if one in finding.excludes or one[-1] == name[-1] != "痛")
        is_settled = any(near) or "denied" in map(self._state, finding.implies)
        return not (is_settled or name in doc.findings or name in joined(doc.texts))

    def complaint(self) -> str:
        """主诉. The first words of a story are one only if they say how long it has lasted."""
        doc = self.doc
        is_one = "complaint" in doc.texts or any(one.days for one in doc.mentions if one.part == "complaint")
        told = (one for one in doc.passages if is_one and one.part == "complaint" and not doc.identifies(one))
        words = "，".join(doc.texts[one.field].typed[one.start : one.end] for one in told)
        return re.sub(r"^(患者|患儿)?(主?因)?|\s", "", words)

    def quote(self, mentions: Iterable[Mention]) -> str:
        """The words as typed. Those that touch or overlap are quoted as one, and an answer by its finding."""
        words: list[str] = []
        field, start, end = "", 0, 0
        for one in sorted(mentions, key=self._place):
            if one.field not in self.doc.texts or re.search("[(（][^)）]*$", one.text):
                field = ""
                words.append(one.name)
            elif one.field == field and start <= one.start <= end:
                end = max(end, one.end)
                words[-1] = self.doc.texts[field].typed[start:end]
            else:
                field, start, end = one.field, one.start, one.end
                # 色暗 alone would not say of what.
                words.append(
                    f"{one.text}（{one.name}）" if re.match("色[^素]|[质量]", one.text) else one.text
                )
        words = list(dict.fromkeys(re.sub(r"\s|^手(?=脉)", "", word) for word in words))
        return "、".join(word for word in words if sum(word in other for other in words) == 1)

    def cite(self, mentions: Sequence[Mention]) -> str:
        """畏寒发热 and 脉弦细数 are no signs of heat as wholes, so only their parts are named."""
        white = (one for one in self.doc.mentions if one.name == "苔白")  # normal, but not in a sign of heat
        others = [one for one in (*self.signs.values(), *white) if one not in mentions]

        def is_mixed(one: Mention) -> bool:
            holds = (other for other in others if overlap(one, other) and other.end <= one.end)
            is_cut = self.is_look(one) and (self.whole(one) != one or len(one.text) > len("舌质暗红"))
            return is_cut or ((self.is_look(one) or one.name in one.text) and any(holds))

        return self.quote(replace(one, field="named") if is_mixed(one) else one for one in mentions)

    def whole(self, look: Mention) -> Mention:
        """A tongue or a pulse to the end of its clause, or by name where that is long or unclear."""
        end = next((one.end for one in self.doc.passages if overlap(look, one)), look.end)
        if not 0 < end - look.start <= LONGEST_QUOTE or not re.search("[舌苔脉纹]", look.text):
            return replace(look, field="named")
        return replace(look, end=end, text=self.doc.texts[look.field].typed[look.start : end])

    def _place(self, one: Mention) -> tuple[bool, bool, str, int]:
        """Symptoms, then the tongue, then the pulse; within each, as in the record."""
        look = self.is_look(one)
        return look, self.findings[one.name].kind == "pulse", "" if look else one.field, one.start

    def _state(self, name: str) -> str:
        """Empty if the record says nothing of it, or only its template does."""
        return mention.state if (mention := self.doc.findings.get(name)) and not mention.routine else ""


def overlap(one: Mention, other: Mention | Passage) -> bool:
    return one.field == other.field and one.start < other.end and other.start < one.end
