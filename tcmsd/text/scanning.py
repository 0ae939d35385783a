"""Read one folded clause, left to right, taking the longest known word at each place."""

from dataclasses import dataclass

from tcmsd.text.doc import Severity
from tcmsd.text.lexicon import Subject
from tcmsd.text.vocabulary import Vocabulary, Word

# These act on the sentence or beyond, so they are handed on as events.
_TIMES = frozenset(("now", "today", "recent", "sudden", "distant", "once", "past", "past_section", "since"))
_HANDED_ON = _TIMES | {"onset", "discharged", "report", "cured"}
_LOOKING_BACK = frozenset(("resolved", "ended", "absent", "improved", "not_a_finding", "history_of"))
_DENIALS = frozenset(("denial", "verb_denial", "near_denial"))
_SCOPE_ENDS = frozenset(("denial_end", "scope_end", "afterwards", "patient"))
_HIDING = frozenset(("other_person", "treatment", "hypothetical", "conditional"))
_OTHERS = {"skip_clause", "filler", "ignore", "now_at_start"}
ROLES = tuple(sorted(_HANDED_ON | _LOOKING_BACK | _DENIALS | _SCOPE_ENDS | _HIDING | _OTHERS))

# Unknown characters that may stand between a subject and a word of two characters or more.
_REACH = 4
_BACKWARD_REACH = 8


@dataclass(slots=True)
class Event:
    """A finding and its state, or a cue's role with no name."""

    start: int
    end: int
    what: str
    name: str = ""
    days: float | None = None
    severity: Severity = ""


class Scan:
    """The state of the reading of one clause."""

    def __init__(self, vocabulary: Vocabulary, text: str, carried: str) -> None:
        self.vocabulary, self.text, self.words = vocabulary, text, vocabulary.words(text)
        self.events: list[Event] = []
        self.position = 0
        self.gap = 0  # unknown characters since the last finding or subject
        self.run_start = 0  # the first of the events that stand side by side, as in 咳嗽咳痰已止
        self.answered = 0  # the events before this one have had their answer in a form
        self.free_from = 0  # where the last finding or cue ended
        self.denial = ""  # one of _DENIALS while it holds
        self.denied_kind = ""
        self.denied_subject = False  # the denial has met a subject, and nothing has been said of that
        self.hidden = ""  # one of _HIDING, or "witness", while it holds
        self.has_hidden = self.names_patient = False
        self.hidden_from = self.first_cue = len(text)  # an unknown character counts as a cue here
        self.carried = carried
        self.subjects: list[Subject] = [vocabulary.cues.subjects[carried]] if carried else []
        self.subject_start = 0
        self.left_out = True  # the subject comes from an earlier clause
        self.described = True  # the next subject replaces these, where in 纳寐俱差 it joins them

    def run(self) -> bool:
        """False if the clause is about something else altogether."""
        words, position = self.words, 0
        for start in sorted(words):
            if start < position:
                continue
            gap = self.gap + start - position
            for word in words[start]:
                text, role, names, subjects, _, _, opens_with_cue = word
                if role == "skip_clause":
                    return False
                describes = self.subjects and gap <= _REACH and self._describes(word, start, gap)
                if not (describes or role or names or subjects):
                    continue
                if role == "ignore" and start == position and self._ends_two(start, text):
                    continue
                if opens_with_cue and self._straddles(text, start):
                    continue
                if role == "ended" and not describes and not self._ends_phrase(start + len(text)):
                    continue
                if start > position:
                    if position < self.first_cue:
                        self.first_cue = position
                    if self.denial == "near_denial":
                        self.denial = ""
                self.gap, self.position = gap, start + len(text)
                if describes:
                    self._describe(text, start)
                elif not role:
                    self._term_or_subject(word, start)
                elif role != "filler":
                    if names:  # 热退 is a finding and a cue at once
                        self._state(names, start)
                    self._cue(role, start)
                elif text in "就则即也" and (self.hidden == "conditional" or self._denies_a_verb()):
                    self.denial = self.hidden = ""  # 没睡好就头痛
                position = self.position
                break
        return True

    def _denies_a_verb(self) -> bool:
        return self.denial in ("verb_denial", "near_denial") and not self.denied_kind

    def _ends_phrase(self, end: int) -> bool:
        """Whether a word such as 止 or 平 stands by itself: in 痛止呕平, but not in 头痛平卧时."""
        return not "一" <= self.text[end : end + 1] <= "鿿" or any(
            word.names or word.subjects or word.role in _SCOPE_ENDS for word in self.words.get(end, ())
        )

    def _ends_two(self, start: int, word: str) -> bool:
        """Whether a word is only the middle of two resolved findings: 平喘 in 咳平喘止."""
        roles, end = self.vocabulary.roles, start + len(word)
        return bool(self.events) and roles.get(word[0]) == roles.get(self.text[end : end + 1]) == "ended"

    def _straddles(self, word: str, start: int) -> bool:
        """Whether a word joins a cue to part of what follows: 无汗 in 无汗出, 后头痛 in 劳累后头痛."""
        end = start + len(word)
        if self.vocabulary.roles[word[0]] == "afterwards":
            if not start:
                return False
            end -= 1
        for place in range(start + 1, start + len(word)):
            for other in self.words.get(place, ()):
                if place + len(other.text) > end and (
                    other.names or other.subjects or other.role == "ignore"
                ):
                    return True
        return False

    def _describes(self, word: Word, start: int, gap: int) -> bool:
        text = word.text
        if gap and (len(text) == 1 or self.left_out):
            return False
        if not self.left_out:
            for subject in self.subjects:  # noqa: SIM110 (`any` is three times slower)
                if text in subject.states or text in subject.denies:
                    return True
            return False
        if not (names := self.subjects[0].states.get(text)):
            return False
        if word.names:  # after 小便黄，发热 is a fever; after 舌暗，瘀斑 is on the tongue
            return self.vocabulary.findings[names[0]].kind in ("tongue", "pulse")
        end = start + len(text)
        return len(text) > 1 or end == len(self.text) or end in self.words  # not the 黄 of 黄某

    def _describe(self, word: str, start: int, stated: tuple[str, ...] = ()) -> None:
        normal: tuple[str, ...] = ()
        for subject in self.subjects:
            stated += subject.states.get(word, ())
            normal += subject.denies.get(word, ())
        start = self.subject_start if start - self.subject_start <= 16 else start
        if normal and self.denial != "near_denial" and not self.hidden:
            self.denial = ""
            self.events += [Event(start, self.position, "denied", name) for name in dict.fromkeys(normal)]
        self._state(stated, start)
        self.described = True
        for name in stated:
            if (following := self.vocabulary.subject_after.get(name)) and following != self.carried:
                self._take_subjects((following,), start)
                self.described = True

    def _term_or_subject(self, word: Word, start: int) -> None:
        names = word.names
        if self.denial:
            if self.denied_subject and self.denial == "near_denial":
                self.denial = ""  # 不吃饭头晕
            self.denied_subject = not names
        if word.heads and not word.subjects and self._split(word, start):
            return
        if not (subjects := word.subjects or word.about):
            self._state(names, start)
            self.subjects, self.carried = [], ""
            return
        subject = self.vocabulary.cues.subjects[subjects[0]]
        if subject.backward and (before := self._words_before(subject, start)):
            # 无黄痰 denies the colour, not the sputum.
            self._state((*before, *(() if self.denial else names)), min(before.values()))
        elif names:
            self._state(names, start)
        self._take_subjects(subjects, start)
        self.described = not word.subjects

    def _split(self, word: Word, start: int) -> bool:
        """Read a term as a subject and its word where that reaches as far: 腹胀 in 腹胀痛."""
        vocabulary = self.vocabulary
        for head in word.heads:
            for name in vocabulary.subjects[head]:
                subject = vocabulary.cues.subjects[name]
                for tail in self.words.get(start + len(head), ()):
                    whole = head + tail.text
                    if len(whole) >= len(word.text) and tail.text in subject.states:
                        before = self._words_before(subject, start) if subject.backward else {}
                        self._take_subjects(
                            vocabulary.subjects[head], min(before.values()) if before else start
                        )
                        self.position = start + len(whole)
                        self._describe(tail.text, start, (*before, *vocabulary.terms.get(whole, ())))
                        return True
        return False

    def _words_before(self, subject: Subject, start: int) -> dict[str, int]:
        found: dict[str, int] = {}
        place = max(self.free_from, start - _BACKWARD_REACH)
        while place < start:
            words = (word.text for word in self.words.get(place, ()))
            fitting = (word for word in words if place + len(word) <= start and word in subject.states)
            word = next(fitting, "")
            found.update(dict.fromkeys(subject.states.get(word, ()), place))
            place += len(word) or 1
        return found

    def _take_subjects(self, names: tuple[str, ...], start: int) -> None:
        if self.described or self.gap or not self.subjects or len(self.subjects) > 4:
            self.subjects, self.subject_start = [], start
        known = self.vocabulary.cues.subjects
        for name in names:
            self.subjects.append(known[name])
        self.carried = names[0] if known[names[0]].carries else ""
        self.left_out = self.described = False
        if self.gap:
            self.run_start, self.gap = len(self.events), 0

    def _state(self, names: tuple[str, ...], start: int) -> None:
        if self.gap:
            self.run_start = len(self.events)
        for name in dict.fromkeys(names) if len(names) > 1 else names:
            if self.hidden and self._hides(self.vocabulary.findings[name].kind):
                self.has_hidden = True
                continue
            if self.denial:
                kind = self.vocabulary.findings[name].kind
                if kind in ("tongue", "pulse") and self.denied_kind not in ("", kind):
                    self.denial = ""  # 无发热舌红, typed without a comma
                else:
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
        if start < self.first_cue:
            self.first_cue = start
        if role == "ignore":
            self._pass_over()
        elif role in ("denial", "verb_denial") and self.position == len(self.text) and not self.denial:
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
            for event in self.events[self.answered :]:
                event.what = "denied" if event.name else event.what
            self.answered = len(self.events)
            self.denial = self.carried = ""
        elif role in _HIDING and (hidden := self._hiding(role, start)):
            self.hidden, self.denial = hidden, ""
            if hidden not in ("treatment", "witness"):
                self.hidden_from = min(self.hidden_from, start)
            self.subjects, self.carried = [], ""
        else:
            self._pass_over()

    def _pass_over(self) -> None:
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
            still_there = self.text[self.position : self.position + 1].isdigit()  # 头痛史3年
            for event in () if still_there else run:
                if event.what == "present" and event.name in self.vocabulary.passing:
                    event.what = "past"
        elif role == "resolved" and not (self.events or self.denial or self.hidden):
            self.events.append(Event(start, self.position, "resolved"))  # 腹泻，服药后已止
        else:
            changes = {"denied": "present"} if self.denial and role != "absent" else {}
            if not self.denial and role != "improved":
                changes = {"present": "denied" if role == "absent" else "past"}
            for event in run:
                if event.what in changes and event.name:
                    event.what, event.end = changes[event.what], self.position
            self.denial = ""
        self.run_start = len(self.events)
        self.gap += _REACH + 1
