"""The findings of a record that a reason may cite, and the record's own words for them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tcmsd.knowledge.base import Knowledge
from tcmsd.text.doc import Doc, Mention, joined

LOOKS = ("tongue", "pulse")
SIGNS = ("symptom", "sign", *LOOKS)  # a disease, a treatment or a cause is no sign of a syndrome
LONGEST_QUOTE = 14
_PARTS = ("complaint", "now", "recent", "distant")  # in the order in which they are quoted


class Told:
    """`signs` has what the patient has that is not normal, each with the mention to quote."""

    def __init__(self, doc: Doc, knowledge: Knowledge):
        self.doc, self.findings, self.meanings = doc, knowledge.lexicon.findings, knowledge.meanings
        clauses = {(one.field, one.start, one.end) for one in doc.passages}
        stated = [
            one
            for one in doc.mentions
            if one.state == "present" == self._state(one.name) and one.part in _PARTS and not one.routine
            if self.findings[one.name].kind in SIGNS and not self.findings[one.name].normal
            if one.field == "answer" or 1 < len(one.text) <= LONGEST_QUOTE
            if not one.learned or (one.field, one.start, one.end) in clauses  # or it may be half a word
        ]
        # Where a note says how the patient is now, how the illness began is no sign of today's syndrome.
        has_now = any(one.part == "now" and one.field == "history" for one in stated if not self.is_look(one))
        self.signs: dict[str, Mention] = {}
        for one in sorted(stated, key=lambda one: _PARTS.index(one.part)):
            if not (has_now and one.part == "distant"):
                self.signs.setdefault(one.name, one)
        self.symptoms = [one for one in self.signs.values() if not self.is_look(one)]

    def is_look(self, mention: Mention) -> bool:
        return self.findings[mention.name].kind in LOOKS or mention.name.startswith("指纹")

    def can_have(self, name: str) -> bool:
        finding, patient = self.findings[name], self.doc.patient
        return finding.sex in ("", patient.sex) and (finding.max_age is None or patient.is_child)

    def denies(self, name: str) -> bool:
        """And nowhere states: a pain that has passed by admission was not denied."""
        stated = (one for one in self.doc.mentions if one.name == name and one.state == "present")
        return self._state(name) == "denied" and (name in self.doc.record.findings or not any(stated))

    def is_silent_on(self, name: str) -> bool:
        """The record has no word on it, its opposite or its like (恶寒 for 畏寒), nor denies its kind."""
        doc, finding = self.doc, self.findings[name]
        near = (one for one in self.signs if one in finding.excludes or one[-1] == name[-1] != "痛")
        is_settled = any(near) or "denied" in map(self._state, finding.implies)
        return not (is_settled or name in doc.findings or name in joined(doc.texts))

    def complaint(self) -> str:
        """主诉. The first words of a story are one only if they say how long it has lasted."""
        doc = self.doc
        if "complaint" not in doc.texts and not any(
            one.days for one in doc.mentions if one.part == "complaint"
        ):
            return ""
        told = (one for one in doc.passages if one.part == "complaint" and not doc.identifies(one))
        return "".join("，".join(doc.texts[one.field].typed[one.start : one.end] for one in told).split())

    def quote(self, mentions: Iterable[Mention]) -> str:
        """The words as typed. Those that touch or overlap are quoted as one, and an answer by its finding."""
        words: list[str] = []
        field, start, end = "", 0, 0
        for one in sorted(mentions, key=self._place):
            if one.field not in self.doc.texts:
                field = ""
                words.append(one.name)
            elif one.field == field and start <= one.start <= end:
                end = max(end, one.end)
                words[-1] = self.doc.texts[field].typed[start:end]
            else:
                field, start, end = one.field, one.start, one.end
                # 色暗 alone would not say of what.
                words.append(f"{one.text}（{one.name}）" if one.text[0] in "色质量" else one.text)
        words = list(dict.fromkeys("".join(word.split()) for word in words))
        return "、".join(word for word in words if sum(word in other for other in words) == 1)

    def cite(self, mentions: Sequence[Mention]) -> str:
        """畏寒发热 and 脉弦细数 are no signs of heat as wholes, so only their parts are named."""
        others = [one for one in self.signs.values() if one not in mentions]
        others += [
            one for one in self.doc.mentions if one.name == "苔白"
        ]  # normal, but not in a sign of heat

        def is_mixed(one: Mention) -> bool:
            holds = (other for other in others if overlap(one, other) and other.end <= one.end)
            return (self.is_look(one) or one.name in one.text) and any(holds)

        return self.quote(replace(one, field="named") if is_mixed(one) else one for one in mentions)

    def _place(self, one: Mention) -> tuple[bool, bool, str, int]:
        """Symptoms, then the tongue, then the pulse; within each, as in the record."""
        return self.is_look(one), self.findings[one.name].kind == "pulse", one.field, one.start

    def _state(self, name: str) -> str:
        """Empty if the record says nothing of it, or only its template does."""
        return mention.state if (mention := self.doc.findings.get(name)) and not mention.routine else ""


def overlap(one: Mention, other: Mention) -> bool:
    return one.field == other.field and one.start < other.end and other.start < one.end
