"""Findings from a record's text: divide it into sections and clauses, read each, and decide."""

import re
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from tcmsd.text.clauses import Clause, ClauseReader
from tcmsd.text.deciding import Statement, decide
from tcmsd.text.doc import Doc, Passage, Section, Sex, Text
from tcmsd.text.emergencies import emergencies
from tcmsd.text.folding import fold_with_offsets
from tcmsd.text.forms import ANSWERED_NO, NOTHING, UNTICKED, mark_answers
from tcmsd.text.lexicon import Lexicon
from tcmsd.text.matching import Matcher
from tcmsd.text.patient import as_the_patient, describe_patient
from tcmsd.text.sections import LEFT_OUT, fold_field
from tcmsd.text.spans import Matched
from tcmsd.text.timeline import Timeline
from tcmsd.text.times import latest_date, times
from tcmsd.text.vocabulary import Vocabulary
from tcmsd.text.wrapping import unwrap

_REMEMBERED_CLAUSES = 50_000
# A sex or an age that comes later than this in a field, or in these sections, is often not the patient's.
_OPENING = 80
_HISTORIES = ("past", "personal", "menstrual")
_FULL_STOP = re.compile(r"[!?.](?!(?<=\.)\d)")
_PLAIN = str.maketrans({NOTHING: "", UNTICKED: "无", ANSWERED_NO: ":无"})
_COMPLAINT_CLAUSES = 5
Learner = Callable[[list[Matched]], None]


class _Section(NamedTuple):
    """A section, divided into clauses. An empty clause with the position -1 ends each sentence."""

    field: str
    category: str
    offsets: Sequence[int]  # where each character was typed
    clauses: list[tuple[int, str, int]]  # the position, the words, and the key under which it is remembered


class Extractor:
    def __init__(self, lexicon: Lexicon, learner: Learner | None = None) -> None:
        """`learner` is given a record's new clauses at once, and may add targets before the cues act."""
        self.lexicon, self._learner = lexicon, learner
        self._vocabulary = Vocabulary(lexicon)
        self._reader = ClauseReader(self._vocabulary)
        # Records repeat their clauses. The key is a hash, so that no patient's text is kept.
        self._clauses: dict[int, Clause] = {}

    def forget(self) -> None:
        """Drop what is remembered of earlier clauses: their hashes and findings, never their text."""
        self._clauses = {}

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
        fields = {name: fold_field(typed, self.lexicon.headings) for name, typed in texts.items()}
        if len(self._clauses) >= _REMEMBERED_CLAUSES:
            self.forget()
        known = self._clauses
        new: dict[int, Matched] = {}
        sections, diagnoses, openings = [], [], dict.fromkeys(fields, "")
        for field, text in fields.items():
            for section in text.sections:
                if section.category not in LEFT_OUT:
                    body, offsets = self._plain(text, section)
                    if section.category not in _HISTORIES:
                        openings[field] = (openings[field] + body[:_OPENING] + ",")[:_OPENING]
                    if not section.start:
                        body = as_the_patient(body, self._vocabulary)
                    sections.append(
                        _Section(field, section.category, offsets, self._divide(body, known, new))
                    )
                elif section.category == "diagnosis" and section.body < section.end:
                    # No model reads a diagnosis, but 初步诊断：失血性休克 is an emergency all the same.
                    start, end = text.offsets[section.body], text.offsets[section.end - 1] + 1
                    body, offsets = fold_with_offsets(text.typed[start:end])
                    body, offsets = unwrap(body, [start + one for one in offsets], self._vocabulary)
                    diagnoses.append(_Section(field, "history", offsets, self._divide(body, known, new)))
        if self._learner and new:
            self._learner(list(new.values()))
        known.update(zip(new, map(self._reader.read, new.values()), strict=True))

        doc = self._follow(sections, fields, known, template)
        self._mark_complaint(doc)
        describe_patient(doc, "\n".join(openings.values()), sex, age, self.lexicon)
        if diagnoses:
            doc.signs = self._follow(diagnoses, fields, known).signs | doc.signs
        doc.emergencies = emergencies(doc, self.lexicon)
        return doc

    def _divide(
        self, text: str, known: Mapping[int, Clause], new: dict[int, Matched]
    ) -> list[tuple[int, str, int]]:
        """A section's clauses. Those that are not `known` are matched, into `new`."""
        clauses, position = [], 0
        for sentence in _FULL_STOP.sub("。", text).replace(";", ",").split("。"):
            subject = ""
            for piece in sentence.split(","):
                if piece:
                    words = piece + "?" if text.startswith("?", position + len(piece)) else piece
                    key = hash((words, subject)) if subject else hash(words)
                    clause = known.get(key) or new.get(key)
                    if clause is None:
                        clause = new[key] = Matcher(self._vocabulary, words, subject).match()
                    clauses.append((position, piece, key))
                    subject = clause.subject
                position += len(piece) + 1
            clauses.append((-1, "", 0))
        return clauses

    def _follow(
        self,
        sections: list[_Section],
        fields: dict[str, Text],
        known: Mapping[int, Clause],
        template: Container[str] = (),
    ) -> Doc:
        """Take the clauses in their order, and decide each finding."""
        statements: list[Statement] = []
        passages, sentence = [], 0
        latest = cache(lambda: latest_date(text.folded for text in fields.values()))
        for field, of_field in groupby(sections, attrgetter("field")):
            timeline = Timeline(self.lexicon, field, fields[field].typed, statements, latest)
            for _, category, offsets, clauses in of_field:
                if category:
                    timeline.enter(category)
                routine = template if "exam" in (field, category) else ()
                for position, words, key in clauses[:-1]:
                    if position < 0:
                        timeline.end_sentence()
                        sentence += 1
                        continue
                    clause = known[key]
                    if routine and not clause.template and words in routine:
                        clause = replace(clause, template=True)
                    timeline.template_clauses += clause.template
                    if clause.events or clause.opens or timeline.opened:
                        part = timeline.add(clause, position, offsets)
                    else:
                        part = "template" if clause.template else timeline.part()
                    if clause.own:
                        position, words = position + clause.own.start, words[clause.own]
                    end = position + len(words) - 1
                    if part and (words := words if words.isprintable() else words.translate(_PLAIN)):
                        passages.append(
                            Passage(field, offsets[position], offsets[end] + 1, words, sentence, part)
                        )
                sentence += 1
            timeline.end_sentence()
        doc = decide(statements, self.lexicon)
        doc.texts, doc.passages = fields, passages
        return doc

    def _mark_complaint(self, doc: Doc) -> None:
        """Where the note names no complaint, it is the first trouble told, up to its duration."""
        if any(passage.part == "complaint" for passage in doc.passages):
            return
        findings = self.lexicon.findings
        troubles = (
            one
            for one in doc.mentions
            if one.state in ("present", "suspected")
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
