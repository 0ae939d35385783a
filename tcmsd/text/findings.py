"""Findings from a record's text: divide it into clauses, read each, and keep track of the time."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, cast

from tcmsd.text.clauses import Clause, ClauseReader
from tcmsd.text.deciding import COMPLAINT, NOW, PAST, STORY, TEMPLATE, Statement, decide
from tcmsd.text.doc import Doc, Mention, State, blank
from tcmsd.text.lexicon import Lexicon
from tcmsd.text.numbers import number
from tcmsd.text.sections import fold_field

TEMPLATE_WEIGHT = 0.02
# With this many of the template's clauses, a field was filled in from the template.
_TEMPLATE_CLAUSES = 4
_REMEMBERED_CLAUSES = 50_000
# A sex or an age that comes later than this in a field is more often somebody else's.
_OPENING = 80
_BREAK = re.compile(r"([,。;!?\n. ](?:(?<![. ])|(?<=\.)(?!\d)|(?<=[一-鿿] ) *(?=[一-鿿])))")
_SENTENCE_ENDS = frozenset("。!?\n.")
_FIELD_TIMES = {"complaint": COMPLAINT, "exam": NOW}


class Extractor:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._reader = ClauseReader(lexicon)
        # Records repeat their clauses. The key is a hash, so that no patient's text is kept.
        self._clauses: dict[int, Clause] = {}

    def forget(self) -> None:
        """Drop what is remembered of earlier clauses: their hashes and findings, never their text."""
        self._clauses.clear()

    def read(self, texts: Mapping[str, str]) -> Doc:
        """Read one record, given as its fields' names and texts."""
        statements: list[Statement] = []
        openings = []
        fields = {name: fold_field(typed) for name, typed in texts.items()}
        for field, text in fields.items():
            folded, offsets = text.folded, text.offsets
            if relative := self.lexicon.cues.patterns["speaks_for"].match(folded):
                folded = blank(folded, [relative.span()])
            openings.append(folded[:_OPENING])
            timeline = _Timeline(self.lexicon, field, text.typed, statements)
            position, subject = 0, ""
            pieces = _BREAK.split(folded)
            for piece, ending in zip(pieces[::2], [*pieces[1::2], "。"], strict=True):
                key = hash((piece, subject))
                clause = self._clauses.get(key) or self._read_clause(key, piece, subject)
                if clause.events or clause.template:
                    timeline.add(clause, position, offsets)
                subject = clause.subject
                if ending in _SENTENCE_ENDS:
                    timeline.end_sentence()
                    subject = ""
                position += len(piece) + len(ending)
        doc = decide(statements, self.lexicon)
        doc.texts = fields
        opening = "\n".join(openings)
        doc.sex, doc.age = self._sex(opening, doc), self._age(opening)
        return doc

    def _read_clause(self, key: int, text: str, subject: str) -> Clause:
        if len(self._clauses) >= _REMEMBERED_CLAUSES:
            self.forget()
        clause = self._clauses[key] = self._reader.read(text, subject)
        return clause

    def _sex(self, text: str, doc: Doc) -> Literal["female", "male"] | None:
        """As stated, or else as the findings show; None where the text points both ways."""
        sexes = {sex for sex in ("female", "male") if self.lexicon.cues.patterns[sex].search(text)}
        if len(sexes) != 1:
            findings = self.lexicon.findings
            sexes = {findings[name].sex for name in doc.findings} - {""}
        return cast(Literal["female", "male"], sexes.pop()) if len(sexes) == 1 else None

    def _age(self, text: str) -> float | None:
        for pattern, per_year in (("age", 1), ("age_in_months", 12)):
            match = self.lexicon.cues.patterns[pattern].search(text)
            if match and (value := number(match[1] or "")) is not None and value / per_year <= 120:
                return value / per_year
        return None


class _Timeline:
    """Follows one field through time, and adds its statements to the record's."""

    def __init__(self, lexicon: Lexicon, field: str, text: str, statements: list[Statement]) -> None:
        self.lexicon, self.field, self.text, self.statements = lexicon, field, text, statements
        self.sets = lexicon.cues.sets
        self.usual = self.time = _FIELD_TIMES.get(field, STORY)
        self.period = 0  # counts the story's turns, so that its later word on a finding wins
        self.once = False  # 曾 holds for its clause only
        self.past_section = self.distant = self.sudden = self.report = False
        self.sentence = len(statements)  # where its statements begin, which also identifies it
        self.cured = 0  # the statements before this one have been marked as cured
        self.clauses = self.template_clauses = 0
        self.past_clause = 0  # the clause that last spoke of the past

    def add(self, clause: Clause, position: int, offsets: Sequence[int]) -> None:
        first = len(self.statements)
        self.clauses += 1
        self.template_clauses += clause.template
        self.once = False
        for start, end, what, name in clause.events:
            if not name:
                self._turn(what, first)
                continue
            if self.report and name in self.sets["in_reports"]:
                continue
            time = TEMPLATE if clause.template else PAST if self.once else self.time
            weight = TEMPLATE_WEIGHT if clause.template else 1.0
            if time == PAST and what == "present" and name not in self.sets["lasting"]:
                what = "past"
            start, end = offsets[position + start], offsets[position + end - 1] + 1
            mention = Mention(name, cast(State, what), self.field, start, end, self.text[start:end], weight)
            when = (time, self.period if time in (STORY, NOW) else 0)
            self.statements.append(Statement(mention, when, self.sentence, self.distant, self.sudden))

    def _turn(self, cue: str, clause_start: int) -> None:
        if cue == "report":
            self.report = True
        elif cue == "once":
            self.once = True
        elif cue == "longstanding":
            for statement in self.statements[clause_start:]:
                statement.distant = True
        elif cue == "cured":
            for statement in self.statements[max(self.sentence, self.cured) :]:
                mention = statement.mention
                if mention.state == "present" and mention.name not in self.sets["lasting"]:
                    mention.state = "past"
            self.cured = len(self.statements)
        else:
            self.report = False
            self.sudden = cue == "sudden"
            if cue == "now" or self.time != NOW:
                self.period += 1
            if cue == "now":
                self.once = False
                self.time, self.past_section, self.distant = NOW, False, False
            elif cue in ("past", "past_section"):
                self.time, self.past_clause = PAST, self.clauses
                self.past_section |= cue == "past_section"
            elif cue == "distant":
                self.distant = True
                self.time = self.usual if self.time == NOW else self.time
            elif cue == "sudden":
                if self.time == PAST and self.past_clause != self.clauses and not self.past_section:
                    self.time = self.usual  # 以前有高血压，突然昏迷
            else:
                self.distant = self.past_section = False
                self.time = self.usual if self.time == PAST else self.time

    def end_sentence(self) -> None:
        if self.template_clauses >= _TEMPLATE_CLAUSES:
            findings = self.lexicon.findings
            tongue = [
                one for one in self.statements[self.sentence :] if findings[one.mention.name].kind == "tongue"
            ]
            if all(one.mention.name in self.sets["default_tongue"] for one in tongue):
                for statement in tongue:
                    statement.when = (TEMPLATE, 0)
                    statement.mention.weight = TEMPLATE_WEIGHT
        if self.time == PAST and not self.past_section:
            self.time = self.usual
        self.sentence = len(self.statements)
        self.sudden = self.report = self.distant = False
