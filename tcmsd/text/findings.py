"""Findings from a record's text: divide it into sections and clauses, read each, and decide."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from tcmsd.text.clauses import NOTHING_SAID, Clause, ClauseReader
from tcmsd.text.deciding import Statement, decide
from tcmsd.text.doc import Doc, Passage, Section, Sex, Text
from tcmsd.text.emergencies import emergencies
from tcmsd.text.folding import fold_with_offsets
from tcmsd.text.forms import ANSWERED_NO, NOTHING, UNTICKED, mark_answers
from tcmsd.text.lexicon import Lexicon
from tcmsd.text.patient import describe_patient
from tcmsd.text.sections import LEFT_OUT, fold_field
from tcmsd.text.timeline import Timeline
from tcmsd.text.times import latest_date, times
from tcmsd.text.vocabulary import Vocabulary
from tcmsd.text.wrapping import unwrap

_REMEMBERED_CLAUSES = 50_000
# A sex or an age that comes later than this in a field, or in these sections, is often not the patient's.
_OPENING = 80
_HISTORIES = ("past", "personal", "menstrual")
_FULL_STOP = re.compile(r"\.(?!\d)")
_FAMILY_HISTORY = re.compile("[也均都]?(?:有|患|曾|因|死|生前)|.{0,20}(?:去世|病故|病?史)")
_ONESELF = re.compile(
    "我(?![院科们该要应想很好怎发叫给带送赶])|患[者儿]|本人|病人|(?:宝宝|孩子|娃)[他她的][爸妈]|(?:宝宝|孩子)也"
)
_PLAIN = str.maketrans({NOTHING: "", UNTICKED: "无", ANSWERED_NO: ":无"})
_COMPLAINT_CLAUSES = 5


class _Record:
    """The reading of one record, while it lasts."""

    def __init__(self, fields: dict[str, Text]) -> None:
        self.fields = fields
        self.statements: list[Statement] = []
        self.passages: list[Passage] = []
        self.sentences = 0

    @cached_property
    def latest(self) -> float:
        return latest_date(text.folded for text in self.fields.values())


class Extractor:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._vocabulary = Vocabulary(lexicon)
        self._reader = ClauseReader(self._vocabulary)
        # Records repeat their clauses. The key is a hash, so that no patient's text is kept.
        self._clauses: dict[int, Clause] = {}

    def forget(self) -> None:
        """Drop what is remembered of earlier clauses: their hashes and findings, never their text."""
        self._clauses.clear()

    def read(
        self,
        texts: Mapping[str, str],
        sex: Sex | None = None,
        age: float | None = None,
        template: Container[str] = (),
    ) -> Doc:
        """Read one record, given as its fields' names and texts. A known sex or age wins over the text.

        `template` has clauses to treat as those of the examination's template.
        """
        record = _Record({name: fold_field(typed, self.lexicon.headings) for name, typed in texts.items()})
        opening = "\n".join(
            self._read_field(name, text, record, template) for name, text in record.fields.items()
        )
        doc = decide(record.statements, self.lexicon)
        doc.texts = record.fields
        doc.passages = record.passages
        self._mark_complaint(doc)
        describe_patient(doc, opening, sex, age, self.lexicon)
        self._add_diagnosed_signs(doc)
        doc.emergencies = emergencies(doc, self.lexicon)
        return doc

    def _mark_complaint(self, doc: Doc) -> None:
        """Where the note names no complaint, it is the first trouble told, up to its duration."""
        if any(passage.part == "complaint" for passage in doc.passages):
            return
        findings = self.lexicon.findings
        troubles = (
            one
            for one in doc.mentions
            if one.state == "present"
            and one.part not in ("background", "template")
            and findings[one.name].kind in ("symptom", "sign", "disease")
        )
        if not (first := next(troubles, None)):
            return
        run = [one for one in doc.passages if one.field == first.field and one.end > first.start]
        run = [one for one in run[:_COMPLAINT_CLAUSES] if one.sentence == run[0].sentence]
        timed = (place for place, one in enumerate(run) if any(t[2] == "duration" for t in times(one.text)))
        for passage in run[: next(timed, 0) + 1]:
            passage.part = "complaint"
            for mention in doc.mentions:
                if mention.field == passage.field and passage.start < mention.end <= passage.end:
                    mention.part = "complaint"

    def _read_field(self, field: str, text: Text, record: _Record, template: Container[str]) -> str:
        """Add the field's statements, and return its opening words."""
        timeline = Timeline(self.lexicon, field, text.typed, record.statements, lambda: record.latest)
        opening = ""
        for section in text.sections:
            if section.category in LEFT_OUT:
                continue
            if section.category:
                timeline.enter(section.category)
            body, offsets = self._plain(text, section)
            if not section.start and (speaker := self.lexicon.cues.patterns["speaks_for"].match(body)):
                body = NOTHING * speaker.end() + body[speaker.end() :]
            elif not section.start and (relative := self._only_person(body)):
                body = body.replace(relative, NOTHING * len(relative))
            if len(opening) < _OPENING and section.category not in _HISTORIES:
                opening += body[: _OPENING - len(opening)] + ","
            in_examination = field == "exam" or section.category == "exam"
            self._read_section(body, offsets, timeline, record, template if in_examination else ())
        timeline.end_sentence()
        return opening

    def _only_person(self, text: str) -> str:
        """The relative with whom a text opens, if it tells of nobody else: 奶奶喘得躺不下."""
        position = 0
        for start, word in self._vocabulary.divide(text[:12]):
            role = self._vocabulary.roles.get(word)
            if start > position or role not in ("other_person", "today", "lately", "sudden"):
                break
            position = start + len(word)
            if role == "other_person":
                return (
                    ""
                    if _FAMILY_HISTORY.match(text, position)
                    or _ONESELF.search(text, start + word.startswith("我"))
                    else word
                )
        return ""

    def _plain(self, text: Text, section: Section) -> tuple[str, Sequence[int]]:
        """A section with its forms marked and its lines unwrapped, and where each character was typed."""
        body, offsets = text.folded[section.body : section.end], text.offsets[section.body : section.end]
        if section.category in _HISTORIES and body.startswith(("无\n", "无 ")):  # 既往史：无
            body = NOTHING + body[1:]
        if subject := next(self._subjects_of(section), ""):
            # The heading is what the text speaks of: 舌象：淡胖.
            start = max(section.start, text.folded.find(subject, section.start, section.body))
            body, offsets = f"{subject}:{body}", [*[text.offsets[start]] * (len(subject) + 1), *offsets]
        return unwrap(mark_answers(body), offsets, self._vocabulary)

    def _subjects_of(self, section: Section) -> Iterator[str]:
        if section.category in ("tongue_and_pulse", "menstrual"):
            words = (section.heading, section.heading[:2], section.heading[:1])
            yield from (word for word in words if word in self._vocabulary.subjects)

    def _read_section(
        self,
        text: str,
        offsets: Sequence[int],
        timeline: Timeline,
        record: _Record,
        template: Container[str] = (),
    ) -> None:
        known, add = self._clauses.get, timeline.add
        statements = timeline.statements
        position = 0
        for mark in "!?":
            text = text.replace(mark, "。")
        for sentence in _FULL_STOP.sub("。", text).replace(";", ",").split("。"):
            if position:
                timeline.end_sentence()
            record.sentences += 1
            subject = ""
            for piece in sentence.split(","):
                if piece:
                    key = hash((piece, subject)) if subject else hash(piece)
                    clause = known(key) or self._read_clause(key, piece, subject)
                    if template and not clause.template and piece.strip() in template:
                        clause = replace(clause, template=True)
                    timeline.template_clauses += clause.template
                    first, own = len(statements), True
                    if clause.events or clause.opens or (timeline.opened and clause is not NOTHING_SAID):
                        own = add(clause, position, len(piece), offsets)
                    elif timeline.opened == "denial":
                        timeline.opened = ""
                    elif timeline.opened == "other_person":
                        own = False
                    part = timeline.part(clause, statements[first:])
                    for statement in statements[first:]:
                        statement.mention.part = part
                    places = offsets[position : position + len(piece)]
                    if clause.own:
                        words, places = piece[clause.own], places[clause.own]
                    else:
                        words = piece
                    if own and (words := words.translate(_PLAIN)):
                        record.passages.append(
                            Passage(timeline.field, places[0], places[-1] + 1, words, record.sentences, part)
                        )
                    subject = clause.subject
                position += len(piece) + 1

    def _read_clause(self, key: int, text: str, subject: str) -> Clause:
        if len(self._clauses) >= _REMEMBERED_CLAUSES:
            self.forget()
        clause = self._clauses[key] = self._reader.read(text, subject)
        return clause

    def _add_diagnosed_signs(self, doc: Doc) -> None:
        """No model reads the note's own diagnosis, but 初步诊断：失血性休克 is an emergency all the same."""
        for field, text in doc.texts.items():
            for section in text.sections:
                if section.category == "diagnosis" and section.body < section.end:
                    start, end = text.offsets[section.body], text.offsets[section.end - 1] + 1
                    folded, offsets = fold_with_offsets(text.typed[start:end])
                    statements: list[Statement] = []
                    timeline = Timeline(self.lexicon, field, text.typed, statements, float)
                    self._read_section(
                        *unwrap(folded, [start + one for one in offsets], self._vocabulary),
                        timeline,
                        _Record({}),
                    )
                    doc.signs = decide(statements, self.lexicon).signs | doc.signs
