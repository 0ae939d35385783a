"""Read one folded clause, left to right, taking the longest known word at each place."""

from tcmsd.text.lexicon import Subject
from tcmsd.text.scope import REACH, SCOPE_ENDS, Event, Scope
from tcmsd.text.vocabulary import Word

_BACKWARD_REACH = 8


class Scan(Scope):
    """Turns a clause's terms, subjects and what is said of them into events."""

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
                describes = self.subjects and gap <= REACH and self._describes(word, start, gap)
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

    def _ends_phrase(self, end: int) -> bool:
        """Whether a word such as 止 or 平 stands by itself: in 痛止呕平, but not in 头痛平卧时."""
        return not "一" <= self.text[end : end + 1] <= "鿿" or any(
            word.names or word.subjects or word.role in SCOPE_ENDS for word in self.words.get(end, ())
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
