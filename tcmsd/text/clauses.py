"""Read one folded clause, left to right, taking the longest known word at each place."""

import re
from typing import NamedTuple

import ahocorasick

from tcmsd.text.lexicon import Lexicon, Subject
from tcmsd.text.numbers import number

# These act on the sentence or beyond, so they are handed on as events.
_HANDED_ON = ("now", "recent", "sudden", "distant", "once", "past", "past_section", "report", "cured")
_LOOKING_BACK = ("resolved", "absent", "improved", "not_a_finding")
_SCOPES = ("denial", "near_denial", "denial_end", "scope_end", "afterwards")
_HIDING = ("other_person", "treatment", "hypothetical")
ROLES = (*_SCOPES, *_HIDING, "skip_clause", "filler", "ignore", "now_at_start", *_LOOKING_BACK, *_HANDED_ON)

# Unknown characters that may stand between a subject and a word of two characters or more.
_REACH = 4
_BACKWARD_REACH = 8
# The files cannot spell these, since brackets and spaces have a meaning there.
_PUNCTUATION = dict.fromkeys("、() ", "filler") | {"(-)": "absent"}
_HAS_NUMBER = re.compile(r"[\d一二两三四五六七八九十半数多几]")


class Event(NamedTuple):
    """A finding and its state, or a cue's role with no name."""

    start: int
    end: int
    what: str
    name: str = ""


class Clause(NamedTuple):
    events: tuple[Event, ...]
    subject: str  # what the next clause may leave out
    template: bool


class ClauseReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self.findings = lexicon.findings
        self.cues = lexicon.cues
        self.terms = lexicon.spellings
        self.subjects: dict[str, tuple[str, ...]] = {}
        self.subject_after: dict[str, str] = {}
        self.stated_of: dict[str, set[str]] = {}
        self.roles = {**_PUNCTUATION, **self.cues.roles}
        words = {*self.terms, *self.roles}
        for name, subject in self.cues.subjects.items():
            for spelling in subject.spellings:
                self.subjects[spelling] = (*self.subjects.get(spelling, ()), name)
            self.subject_after.update(dict.fromkeys(subject.after, name))
            self.stated_of[name] = set().union(*subject.states.values())
            words.update(subject.spellings, subject.states, subject.denies)
        for name, finding in self.findings.items():
            for broader in finding.implies:
                if broader in self.subject_after:
                    self.subject_after.setdefault(name, self.subject_after[broader])
        self._automaton = ahocorasick.Automaton()
        for word in words:
            self._automaton.add_word(word, word)
        self._automaton.make_automaton()

    def read(self, text: str, carried: str) -> Clause:
        """`carried` is the subject of the clause before."""
        words: dict[int, list[str]] = {}
        for last, word in self._automaton.iter(text):
            words.setdefault(last + 1 - len(word), []).insert(0, word)
        scan = _Scan(self, text, words, carried)
        if not scan.run():
            return Clause((), "", False)
        if _HAS_NUMBER.search(text):
            scan.read_numbers()
        return Clause(tuple(scan.events), scan.carried, text in self.cues.template)


class _Scan:
    """The state of the reading of one clause."""

    def __init__(self, reader: ClauseReader, text: str, words: dict[int, list[str]], carried: str) -> None:
        self.reader, self.text, self.words = reader, text, words
        self.events: list[Event] = []
        self.position = 0
        self.gap = 0  # unknown characters since the last finding or subject
        self.run_start = 0  # the first of the events that stand side by side, as in 咳嗽咳痰已止
        self.free_from = 0  # where the last finding or cue ended
        self.denial = ""  # "denial" or "near_denial" while one holds
        self.denied_kind = ""
        self.hidden = ""  # one of _HIDING while it holds
        self.hidden_from = len(text)
        self.carried = carried
        self.subjects: list[Subject] = [reader.cues.subjects[carried]] if carried else []
        self.subject_start = 0
        self.left_out = True  # the subject comes from an earlier clause
        self.described = True  # the next subject replaces these, where in 纳寐俱差 it joins them

    def run(self) -> bool:
        """False if the clause is about something else altogether."""
        roles, terms, subjects = self.reader.roles, self.reader.terms, self.reader.subjects
        for start in sorted(self.words):
            if start < self.position:
                continue
            gap = self.gap + start - self.position
            for word in self.words[start]:
                role = roles.get(word)
                if role == "skip_clause":
                    return False
                describes = self.subjects and self._describes(word, start, gap)
                if not (describes or role or word in terms or word in subjects):
                    continue
                if word[0] in roles and role != "denial" and self._straddles(word, start):
                    continue
                if start > self.position and self.denial == "near_denial":
                    self.denial = ""
                self.gap, self.position = gap, start + len(word)
                if describes:
                    self._describe(word, start)
                elif not role:
                    self._term_or_subject(word, start)
                elif role != "filler":
                    if word in terms:  # 热退 is a finding and a cue at once
                        self._state(terms[word], start)
                    self._cue(role, start)
                break
        return True

    def _straddles(self, word: str, start: int) -> bool:
        """Whether a word joins a cue to part of what follows: 无汗 in 无汗出, 后头痛 in 劳累后头痛."""
        reader, end = self.reader, start + len(word)
        role = reader.roles[word[0]]
        if role == "afterwards" and start:
            end -= 1
        elif role not in ("denial", "near_denial"):
            return False
        return any(
            place + len(other) > end
            and (other in reader.terms or other in reader.subjects or reader.roles.get(other) == "ignore")
            for place in range(start + 1, start + len(word))
            for other in self.words.get(place, ())
        )

    def _describes(self, word: str, start: int, gap: int) -> bool:
        if gap > (_REACH if len(word) > 1 and not self.left_out else 0):
            return False
        if not self.left_out:
            return any(word in subject.states or word in subject.denies for subject in self.subjects)
        if not (names := self.subjects[0].states.get(word)):
            return False
        if word in self.reader.terms:  # after 小便黄，发热 is a fever; after 舌暗，瘀斑 is on the tongue
            return self.reader.findings[names[0]].kind in ("tongue", "pulse")
        end = start + len(word)
        return len(word) > 1 or end == len(self.text) or end in self.words  # not the 黄 of 黄某

    def _describe(self, word: str, start: int, also: tuple[str, ...] = ()) -> None:
        stated = dict.fromkeys([*also, *(name for one in self.subjects for name in one.states.get(word, ()))])
        normal = dict.fromkeys(name for one in self.subjects for name in one.denies.get(word, ()))
        start = self.subject_start if start - self.subject_start <= 16 else start
        if normal and self.denial != "near_denial" and not self.hidden:
            self.denial = ""
            self.events += [Event(start, self.position, "denied", name) for name in normal]
        self._state(tuple(stated), start)
        self.described = True
        for name in stated:
            if (following := self.reader.subject_after.get(name)) and following != self.carried:
                self._take_subjects((following,), start)
                self.described = True

    def _term_or_subject(self, word: str, start: int) -> None:
        reader = self.reader
        names = reader.terms.get(word, ())
        if word not in reader.subjects and self._split(word, start):
            return
        subjects = reader.subjects.get(word) or self._subjects_of(names, start)
        before = self._words_before(reader.cues.subjects[subjects[0]], start) if subjects else {}
        if before:
            # 无黄痰 denies the colour, not the sputum.
            self._state((*before, *(() if self.denial else names)), min(before.values()))
        elif names:
            self._state(names, start)
        if subjects:
            self._take_subjects(subjects, start)
            self.described = word not in reader.subjects
        else:
            self.subjects, self.carried = [], ""

    def _subjects_of(self, names: tuple[str, ...], start: int) -> tuple[str, ...]:
        """What a term goes on to be about: 带下 after 带下量多, the sputum after 泡沫痰."""
        reader = self.reader
        opening = (subject for head in self.words[start] for subject in reader.subjects.get(head, ()))
        return (
            *(reader.subject_after[name] for name in names if name in reader.subject_after),
            *(subject for subject in opening if not reader.stated_of[subject].isdisjoint(names)),
        )[:1]

    def _split(self, word: str, start: int) -> bool:
        """Read a term as a subject and its word where that reaches as far: 腹胀 in 腹胀痛."""
        reader = self.reader
        for head in self.words[start]:
            for name in reader.subjects.get(head, ()):
                for tail in self.words.get(start + len(head), ()):
                    if len(head) + len(tail) >= len(word) and tail in reader.cues.subjects[name].states:
                        before = self._words_before(reader.cues.subjects[name], start)
                        self._take_subjects(reader.subjects[head], min(before.values(), default=start))
                        self.position = start + len(head) + len(tail)
                        self._describe(tail, start, (*before, *reader.terms.get(head + tail, ())))
                        return True
        return False

    def _words_before(self, subject: Subject, start: int) -> dict[str, int]:
        found: dict[str, int] = {}
        place = max(self.free_from, start - _BACKWARD_REACH) if subject.backward else start
        while place < start:
            fitting = (
                w for w in self.words.get(place, ()) if place + len(w) <= start and w in subject.states
            )
            word = next(fitting, "")
            found.update(dict.fromkeys(subject.states.get(word, ()), place))
            place += len(word) or 1
        return found

    def _take_subjects(self, names: tuple[str, ...], start: int) -> None:
        if self.described or self.gap or not self.subjects or len(self.subjects) > 4:
            self.subjects, self.subject_start = [], start
        self.subjects += [self.reader.cues.subjects[name] for name in names]
        self.carried = names[0] if self.reader.cues.subjects[names[0]].carries else ""
        self.left_out = self.described = False
        if self.gap:
            self.run_start, self.gap = len(self.events), 0

    def _state(self, names: tuple[str, ...], start: int) -> None:
        if self.gap:
            self.run_start = len(self.events)
        for name in dict.fromkeys(names):
            kind = self.reader.findings[name].kind
            if self.hidden and not (self.hidden == "treatment" and kind == "history"):
                continue
            if kind in ("tongue", "pulse") and self.denied_kind not in ("", kind):
                self.denial = ""  # 无发热舌红, typed without a comma
            if self.denial:
                self.denied_kind = kind
            self.events.append(Event(start, self.position, "denied" if self.denial else "present", name))
        if self.denial == "near_denial":
            self.denial = ""
        self.gap, self.free_from = 0, self.position

    def _cue(self, role: str, start: int) -> None:
        self.free_from = self.position
        if role in ("denial", "near_denial"):
            if self.denial != "denial":
                self.denial, self.denied_kind = role, ""
                self.run_start = len(self.events)
        elif role in _LOOKING_BACK:
            self._look_back(role, start)
        elif role == "denial_end":
            self.denial = ""
        elif role == "afterwards":
            self.hidden = "" if self.hidden != "hypothetical" else self.hidden
        elif role == "scope_end":
            self.denial = self.hidden = ""
            self.run_start = len(self.events)
        elif role in _HIDING:
            self.hidden, self.denial = role, ""
            self.hidden_from = min(self.hidden_from, start if role != "treatment" else len(self.text))
            self.subjects, self.carried = [], ""
        elif role in _HANDED_ON or (role == "now_at_start" and start == 0):
            if role != "cured" or not self.denial:
                self.events.append(Event(start, self.position, "now" if role == "now_at_start" else role))
            self.run_start = len(self.events)
            if role == "now":
                self.denial = self.hidden = ""
        else:
            self.gap += _REACH + 1
            self.denial = "" if self.denial == "near_denial" else self.denial

    def _look_back(self, role: str, start: int) -> None:
        """Apply a cue that follows its findings: 咳嗽已止, 胸痛不显, 未见腰痛减轻, 感冒药."""
        run = [] if self.gap else self.events[self.run_start :]
        if role == "not_a_finding":
            if run and run[-1].end == start:
                self.events[self.run_start :] = [event for event in run if event.end != run[-1].end]
        else:
            changes = {"denied": "present"} if self.denial and role != "absent" else {}
            if not self.denial and role != "improved":
                changes = {"present": "past" if role == "resolved" else "denied"}
            self.events[len(self.events) - len(run) :] = [
                event._replace(what=changes[event.what], end=self.position)
                if event.what in changes
                else event
                for event in run
            ]
            self.denial = ""
        self.run_start = len(self.events)
        self.gap += _REACH + 1

    def read_numbers(self) -> None:
        """Add what the numbers say: 体温39℃, 三年前."""
        cues = self.reader.cues
        characters = set(self.text)
        for measure in cues.measures:
            if characters.isdisjoint(measure.characters):
                continue
            for match in measure.pattern.finditer(self.text, 0, self.hidden_from):
                value = number(match[1] or "")
                self.events += [
                    Event(*match.span(), "present", name)
                    for name, low, high in measure.ranges
                    if value is not None and low <= value <= high
                ]
        for time in ("distant", "recent", "longstanding"):
            self.events += [Event(*match.span(), time) for match in cues.patterns[time].finditer(self.text)]
        self.events.sort(key=lambda event: event.start)
