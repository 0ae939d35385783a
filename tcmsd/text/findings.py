"""Findings from a record's text: divide it into sections and clauses, read each, and decide."""

import re
from collections.abc import Callable, Container, Mapping, Sequence
from typing import NamedTuple

from tcmsd.text.clauses import ClauseReader
from tcmsd.text.deciding import Statement, decide, signs_of
from tcmsd.text.doc import Doc, Mention, Section, Sex, Text
from tcmsd.text.emergencies import emergencies
from tcmsd.text.forms import NOTHING, mark_answers
from tcmsd.text.lexicon import Lexicon
from tcmsd.text.markup import fold_plain, without_list_numbers
from tcmsd.text.matching import Matcher
from tcmsd.text.parts import mark_parts
from tcmsd.text.patient import HISTORIES, as_the_patient, describe_patient
from tcmsd.text.sections import LEFT_OUT, fold_field
from tcmsd.text.spans import Clause, Divided, Matched
from tcmsd.text.timeline import Timeline
from tcmsd.text.vocabulary import Vocabulary
from tcmsd.text.wrapping import unwrap

_REMEMBERED_CLAUSES = 50_000
_ENDING = re.compile(r"([,;。!?|.→·…](?<!\.(?=\d))(?<!→(?=\d))[,;。!?|…]*)")
Learner = Callable[[list[Matched]], None]
New = dict[int, tuple[Matched, Clause]]  # the clauses that were not remembered


class Note(NamedTuple):
    """A record to be read. A known sex or age wins over the text."""

    fields: dict[str, Text]
    sex: Sex | None = None
    age: float | None = None
    template: Container[str] = ()  # clauses to treat as those of the examination's template


class Extractor:
    def __init__(self, lexicon: Lexicon, learner: Learner | None = None) -> None:
        """Set up the reader. `learner` gets all new clauses at once, and may add targets before cues act."""
        self.lexicon, self._learner = lexicon, learner
        self.vocabulary = Vocabulary(lexicon)
        self._reader = ClauseReader(self.vocabulary)
        # Records repeat their clauses. The key is a hash, so that no patient's text is kept.
        self._clauses: dict[int, Clause] = {}

    def forget(self) -> None:
        """Drop what is remembered of earlier clauses: their hashes and findings, never their text."""
        self._clauses = {}

    def fold(self, texts: Mapping[str, str]) -> dict[str, Text]:
        return {name: fold_field(typed, self.lexicon.headings) for name, typed in texts.items()}

    def read(self, texts: Mapping[str, str]) -> Doc:
        """Read one record, given as its fields' names and texts."""
        return self.read_all([Note(self.fold(texts))])[0]

    def read_all(self, notes: Sequence[Note]) -> list[Doc]:
        """Read many records, which is faster than one by one because the learner batches their clauses."""
        divided = self._divided([note.fields for note in notes])
        return [self._doc(note, *sections) for note, sections in zip(notes, divided, strict=True)]

    def mentions(self, text: str) -> list[Mention]:
        """The mentions in a short text, without working out the patient or any emergency."""
        fields = self.fold({"history": text})
        [(sections, _)] = self._divided([fields])
        return self._follow(sections, fields)[0].mentions

    def _divided(self, records: list[dict[str, Text]]) -> list[tuple[list[Divided], list[Divided]]]:
        """Each record's `_sections`, with every clause read."""
        if len(self._clauses) >= _REMEMBERED_CLAUSES:
            self.forget()
        new: New = {}
        divided = [self._sections(fields, new) for fields in records]
        if self._learner and new:
            self._learner([matched for matched, _ in new.values()])
        for key, (matched, clause) in new.items():
            self._reader.read(matched, clause)
            self._clauses[key] = clause
        return divided

    def _sections(self, fields: dict[str, Text], new: New) -> tuple[list[Divided], list[Divided]]:
        """A record's sections divided into clauses: those that models read, and the diagnoses."""
        sections, diagnoses = [], []
        for field, text in fields.items():
            whole = None
            for section in text.sections:
                if section.category not in LEFT_OUT:
                    body, offsets = self._plain(text, section)
                    if not section.start and field != "exam":
                        body = as_the_patient(body, self.vocabulary)
                    sections.append(Divided(field, section.category, offsets, *self._divide(body, new)))
                elif section.category == "diagnosis" and section.body < section.end:
                    # No model reads a diagnosis, but 初步诊断：失血性休克 is an emergency all the same.
                    whole = whole or Text(text.typed, *fold_plain(text.typed))
                    body, offsets = self._plain(whole, section)
                    diagnoses.append(Divided(field, "history", offsets, *self._divide(body, new)))
        return sections, diagnoses

    def _doc(self, note: Note, sections: list[Divided], diagnoses: list[Divided]) -> Doc:
        doc, statements = self._follow(sections, note.fields, note.template)
        describe_patient(doc, note.sex, note.age, self.lexicon)
        doc.signs = signs_of(statements, doc, self.lexicon)
        if diagnoses:
            diagnosed, statements = self._follow(diagnoses, note.fields)
            doc.signs = signs_of(statements, diagnosed, self.lexicon) | doc.signs
        doc.emergencies = emergencies(doc, self.lexicon)
        return doc

    def _divide(self, text: str, new: New) -> tuple[list[str], list[str], list[Clause]]:
        """A section's words, endings and clauses. Those that are not remembered are matched, into `new`."""
        pieces = _ENDING.split(text)
        all_words, endings, clauses = pieces[::2], [*pieces[1::2], ""], []
        known, subject, earlier = self._clauses, "", ""
        for words, ending in zip(all_words, endings, strict=True):
            if earlier and not subject and words.startswith(("量", "色")):  # 痛经，腰酸，量少色暗
                subject = earlier
            if "?" in ending:
                words += "?"
            key = hash((words, subject)) if subject else hash(words)
            if (clause := known.get(key)) is None:
                if key not in new:
                    matched = Matcher(self.vocabulary, words, subject).match()
                    new[key] = matched, Clause(matched.subject, words in self.lexicon.cues.template)
                clause = new[key][1]
            clauses.append(clause)
            subject = clause.subject
            earlier = subject or earlier
            if earlier and ending.strip(",;"):
                subject = earlier = ""
        return all_words, endings, clauses

    def _follow(
        self, sections: list[Divided], fields: dict[str, Text], template: Container[str] = ()
    ) -> tuple[Doc, list[Statement]]:
        """Take the clauses in their order, and decide each finding."""
        timeline = Timeline(self.lexicon, fields)
        for section in sections:
            timeline.follow(section, template)
        mark_parts(timeline.passages, timeline.statements, self.lexicon)
        doc = decide(timeline.statements, self.lexicon)
        doc.texts, doc.passages = fields, timeline.passages
        return doc, timeline.statements

    def _plain(self, text: Text, section: Section) -> tuple[str, Sequence[int]]:
        """A section with its forms marked and its lines unwrapped, and where each character was typed."""
        body, offsets = text.folded[section.body : section.end], text.offsets[section.body : section.end]
        if section.category in HISTORIES and body.startswith(("无\n", "无 ")):  # 既往史：无
            body = NOTHING + body[1:]
        words = (section.heading, section.heading[:2], section.heading[:1])
        if section.category in ("tongue_and_pulse", "menstrual") and (
            subject := next(filter(self.vocabulary.subjects.__contains__, words), "")
        ):
            # The heading is what the text speaks of: 舌象：淡胖.
            start = max(section.start, text.folded.find(subject, section.start, section.body))
            body, offsets = f"{subject}:{body}", [*[text.offsets[start]] * (len(subject) + 1), *offsets]
        return unwrap(without_list_numbers(mark_answers(body)), offsets, self.vocabulary)
