"""Read one folded clause, left to right, taking the longest known word at each place."""

from typing import NamedTuple

from tcmsd.text.doc import Severity
from tcmsd.text.lexicon import Subject
from tcmsd.text.vocabulary import Vocabulary

# These act on the sentence or beyond, so they are handed on as events.
_TIMES = frozenset(("now", "today", "recent", "sudden", "distant", "once", "past", "past_section", "since"))
_HANDED_ON = _TIMES | {"report", "cured"}
_LOOKING_BACK = frozenset(("resolved", "ended", "absent", "improved", "not_a_finding", "history_of"))
_DENIALS = frozenset(("denial", "verb_denial", "near_denial"))
_SCOPE_ENDS = frozenset(("denial_end", "scope_end", "afterwards", "patient"))
_HIDING = frozenset(("other_person", "treatment", "hypothetical", "conditional"))
_OTHERS = {"skip_clause", "filler", "ignore", "now_at_start"}
ROLES = tuple(sorted(_HANDED_ON | _LOOKING_BACK | _DENIALS | _SCOPE_ENDS | _HIDING | _OTHERS))

# Unknown characters that may stand between a subject and a word of two characters or more.
_REACH = 4
_BACKWARD_REACH = 8


class Event(NamedTuple):
    """A finding and its state, or a cue's role with no name."""

    start: int
    end: int
    what: str
    name: str = ""
    days: float | None = None
    severity: Severity = ""


class Scan:
    """The state of the reading of one clause."""

    gap = 0  # unknown characters since the last finding or subject
    position = 0
    run_start = 0  # the first of the events that stand side by side, as in 咳嗽咳痰已止
    free_from = 0  # where the last finding or cue ended
    denial = ""  # one of _DENIALS while it holds
    denied_kind = ""
    denied_subject = False  # the denial has met a subject, and nothing has been said of that
    hidden = ""  # one of _HIDING, or "witness", while it holds
    has_hidden = False  # a finding was passed over
    first_cue = 1_000_000  # where the first cue or unknown character stands
    names_patient = False
    subject_start = 0
    left_out = True  # the subject comes from an earlier clause
    described = True  # the next subject replaces these, where in 纳寐俱差 it joins them

    def __init__(self, vocabulary: Vocabulary, text: str, words: dict[int, list[str]], carried: str) -> None:
        self.vocabulary, self.text, self.words = vocabulary, text, words
        self.events: list[Event] = []
        self.hidden_from = len(text)
        self.carried = carried
        self.subjects: list[Subject] = [vocabulary.cues.subjects[carried]] if carried else []

    def run(self) -> bool:
        """False if the clause is about something else altogether."""
        roles, terms, subjects = self.vocabulary.roles, self.vocabulary.terms, self.vocabulary.subjects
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
                if len(word) > 1 and word[0] in roles and role != "denial" and self._straddles(word, start):
                    continue
                if role == "ended" and not describes and not self._ends_phrase(start + len(word)):
                    continue
                if start > self.position:
                    self.first_cue = min(self.first_cue, self.position)
                    if self.denial == "near_denial":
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
                elif word in "就则即也" and (self.hidden == "conditional" or self._denies_a_verb()):
                    self.denial = self.hidden = ""  # 没睡好就头痛
                break
        return True

    def _denies_a_verb(self) -> bool:
        return self.denial in ("verb_denial", "near_denial") and not self.denied_kind

    def _ends_phrase(self, end: int) -> bool:
        """Whether a word such as 止 or 平 stands by itself: in 痛止呕平, but not in 头痛平卧时."""
        vocabulary = self.vocabulary
        return not "一" <= self.text[end : end + 1] <= "鿿" or any(
            word in vocabulary.terms
            or word in vocabulary.subjects
            or vocabulary.roles.get(word) in _SCOPE_ENDS
            for word in self.words.get(end, ())
        )

    def _straddles(self, word: str, start: int) -> bool:
        """Whether a word joins a cue to part of what follows: 无汗 in 无汗出, 后头痛 in 劳累后头痛."""
        vocabulary, end = self.vocabulary, start + len(word)
        role = vocabulary.roles[word[0]]
        if role == "afterwards" and start:
            end -= 1
        elif role not in _DENIALS:
            return False
        return any(
            place + len(other) > end
            and (
                other in vocabulary.terms
                or other in vocabulary.subjects
                or vocabulary.roles.get(other) == "ignore"
            )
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
        if word in self.vocabulary.terms:  # after 小便黄，发热 is a fever; after 舌暗，瘀斑 is on the tongue
            return self.vocabulary.findings[names[0]].kind in ("tongue", "pulse")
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
            if (following := self.vocabulary.subject_after.get(name)) and following != self.carried:
                self._take_subjects((following,), start)
                self.described = True

    def _term_or_subject(self, word: str, start: int) -> None:
        vocabulary = self.vocabulary
        names = vocabulary.terms.get(word, ())
        if self.denied_subject and self.denial == "near_denial":
            self.denial = ""  # 不活动也气喘
        self.denied_subject = bool(self.denial and not names)
        if word not in vocabulary.subjects and self._split(word, start):
            return
        subjects = vocabulary.subjects.get(word) or self._subjects_of(names, start)
        before = self._words_before(vocabulary.cues.subjects[subjects[0]], start) if subjects else {}
        if before:
            # 无黄痰 denies the colour, not the sputum.
            self._state((*before, *(() if self.denial else names)), min(before.values()))
        elif names:
            self._state(names, start)
        if subjects:
            self._take_subjects(subjects, start)
            self.described = word not in vocabulary.subjects
        else:
            self.subjects, self.carried = [], ""

    def _subjects_of(self, names: tuple[str, ...], start: int) -> tuple[str, ...]:
        """What a term goes on to be about: 带下 after 带下量多, the sputum after 泡沫痰."""
        vocabulary = self.vocabulary
        opening = (subject for head in self.words[start] for subject in vocabulary.subjects.get(head, ()))
        return (
            *(vocabulary.subject_after[name] for name in names if name in vocabulary.subject_after),
            *(subject for subject in opening if not vocabulary.stated_of[subject].isdisjoint(names)),
        )[:1]

    def _split(self, word: str, start: int) -> bool:
        """Read a term as a subject and its word where that reaches as far: 腹胀 in 腹胀痛."""
        vocabulary = self.vocabulary
        for head in self.words[start]:
            for name in vocabulary.subjects.get(head, ()):
                for tail in self.words.get(start + len(head), ()):
                    if len(head) + len(tail) >= len(word) and tail in vocabulary.cues.subjects[name].states:
                        before = self._words_before(vocabulary.cues.subjects[name], start)
                        self._take_subjects(vocabulary.subjects[head], min(before.values(), default=start))
                        self.position = start + len(head) + len(tail)
                        self._describe(tail, start, (*before, *vocabulary.terms.get(head + tail, ())))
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
        self.subjects += [self.vocabulary.cues.subjects[name] for name in names]
        self.carried = names[0] if self.vocabulary.cues.subjects[names[0]].carries else ""
        self.left_out = self.described = False
        if self.gap:
            self.run_start, self.gap = len(self.events), 0

    def _state(self, names: tuple[str, ...], start: int) -> None:
        if self.gap:
            self.run_start = len(self.events)
        for name in dict.fromkeys(names):
            kind = self.vocabulary.findings[name].kind
            if self.hidden and self._hides(kind):
                self.has_hidden = True
                continue
            if kind in ("tongue", "pulse") and self.denied_kind not in ("", kind):
                self.denial = ""  # 无发热舌红, typed without a comma
            if self.denial:
                self.denied_kind = kind
            self.events.append(Event(start, self.position, "denied" if self.denial else "present", name))
        if self.denial == "near_denial":
            self.denial = ""
        self.gap, self.free_from = 0, self.position

    def _hides(self, kind: str) -> bool:
        if self.hidden == "witness":  # 女儿发现其晕倒, but 母亲发现肺癌
            return kind == "disease"
        return not (self.hidden == "treatment" and kind == "history")

    def _cue(self, role: str, start: int) -> None:
        self.free_from = self.position
        self.first_cue = min(self.first_cue, start)
        if role in ("denial", "verb_denial") and self.position == len(self.text) and not self.denial:
            self._look_back("absent", start)  # 咯血未见
        elif role in _DENIALS or role == "unticked":
            if self.denial != "denial":
                self.denial, self.denied_kind = "denial" if role == "unticked" else role, ""
                self.denied_subject = False
                self.run_start = len(self.events)
        elif role in _HANDED_ON or (role == "now_at_start" and start == 0):
            if role != "cured" or not self.denial:
                self.events.append(Event(start, self.position, "now" if role == "now_at_start" else role))
            if role != "since":
                self.run_start = len(self.events)
            if role == "now":
                self.denial = self.hidden = ""
        elif role in _SCOPE_ENDS:
            self._end_scope(role, start)
        elif role in _LOOKING_BACK:
            self._look_back(role, start)
        elif role == "answered_no":
            self.events = [event._replace(what="denied") if event.name else event for event in self.events]
            self.denial = self.carried = ""
        elif role in _HIDING and (hidden := self._hiding(role, start)):
            self.hidden, self.denial = hidden, ""
            if hidden not in ("treatment", "witness"):
                self.hidden_from = min(self.hidden_from, start)
            self.subjects, self.carried = [], ""
        else:
            self.gap += _REACH + 1
            self.denial = "" if self.denial == "near_denial" else self.denial

    def _hiding(self, role: str, start: int) -> str:
        """What this cue hides here, if anything."""
        patterns = self.vocabulary.cues.patterns
        if role == "other_person":
            if patterns["companion"].search(self.text, max(0, start - 4), start):
                return ""
            return "witness" if patterns["witness"].match(self.text, self.position) else role
        # 咽中如有异物 is a likeness.
        return "" if role == "conditional" and self.subjects and not self.left_out else role

    def _end_scope(self, role: str, start: int) -> None:
        if role == "denial_end":
            self.denial = ""
            if self.hidden == "other_person" and self.text[start] == "而":
                self.hidden = ""
        elif role == "afterwards":
            self.hidden = self.hidden if self.hidden in ("hypothetical", "conditional") else ""
            self.denial = "" if self._denies_a_verb() else self.denial  # 未进食时胃痛
        else:
            self.names_patient |= role == "patient"
            if role == "patient" or self.hidden == "treatment" or self.text[start] in "但仍却遂导引":
                self.hidden = self.hidden if (role, self.hidden) == ("patient", "conditional") else ""
            self.denial = ""
            self.run_start = len(self.events)

    def _look_back(self, role: str, start: int) -> None:
        """Apply a cue that follows its findings: 咳嗽已止, 胸痛不显, 未见腰痛减轻, 感冒药, 惊厥史."""
        run = [] if self.gap else self.events[self.run_start :]
        first = len(self.events) - len(run)
        if role == "not_a_finding":
            if run and run[-1].end == start:
                self.events[first:] = [event for event in run if event.end != run[-1].end]
        elif role == "history_of":
            if not self.text[self.position : self.position + 1].isdigit():  # 头痛史3年 is still there
                self.events[first:] = [self._as_history(event) for event in run]
        elif role == "resolved" and not (self.events or self.denial or self.hidden):
            self.events.append(Event(start, self.position, "resolved"))  # 腹泻，服药后已止
        else:
            changes = {"denied": "present"} if self.denial and role != "absent" else {}
            if not self.denial and role != "improved":
                changes = {"present": "denied" if role == "absent" else "past"}
            self.events[first:] = [
                event._replace(what=changes[event.what], end=self.position)
                if event.what in changes
                else event
                for event in run
            ]
            self.denial = ""
        self.run_start = len(self.events)
        self.gap += _REACH + 1

    def _as_history(self, event: Event) -> Event:
        passing = event.what == "present" and self.vocabulary.findings[event.name].kind in ("symptom", "sign")
        lasting = event.name in self.vocabulary.cues.sets["lasting"]
        return event._replace(what="past") if passing and not lasting else event
