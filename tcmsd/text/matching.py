"""Read one folded clause, left to right, taking the longest known word at each place."""

from tcmsd.text.lexicon import Subject
from tcmsd.text.spans import Cue, Matched, Span, Target
from tcmsd.text.vocabulary import Vocabulary, Word

# Unknown characters that may stand between a subject and a word of two characters or more.
_REACH = 4
_BACKWARD_REACH = 8
_LONGEST_QUOTE = 16
_CANNOT = tuple("出下了住着动起来")  # 呕不出 denies no 呕出
_PHRASE_ENDS = ("denial_end", "scope_end", "afterwards", "patient")


class Matcher:
    """Turns a clause's terms, its subjects and what is said of them into targets, and the rest into cues."""

    def __init__(self, vocabulary: Vocabulary, text: str, carried: str) -> None:
        """Start on a clause. `carried` is the subject of the clause before."""
        self.vocabulary, self.text, self.words = vocabulary, text, vocabulary.words(text)
        self.spans: list[Span] = []
        self.position = 0
        self.gap = 0  # unknown characters since the last finding or subject
        self.free_from = 0  # where the last finding or cue ended
        self.carried = carried
        self.subjects: list[Subject] = [vocabulary.cues.subjects[carried]] if carried else []
        self.subject_start = 0
        self.left_out = True  # the subject comes from an earlier clause
        self.named = True  # the subject was named, and does not only follow from a finding
        self.described = True  # the next subject replaces these, where in 纳寐俱差 it joins them

    def match(self) -> Matched:
        words, position = self.words, 0
        ordinary: list[int] = []
        for start in sorted(words):
            if start < position:
                continue
            gap = self.gap + start - position
            for word in words[start]:
                text, role, names, subjects, _, _, is_doubtful = word
                if role == "ordinary":
                    ordinary += range(start, start + len(text))
                    break
                describes = self.subjects and gap <= _REACH and self._describes(word, start, gap)
                if not (describes or role or names or subjects):
                    continue
                if is_doubtful and not describes and self._is_chance(word, start):
                    continue
                self.gap, self.position = gap, start + len(text)
                if describes:
                    self._describe(text, start)
                elif not role:
                    self._term_or_subject(word, start)
                elif role == "filler":
                    self.spans.append(Cue(start, self.position, role))
                else:
                    if names:  # 热退 is a finding and a cue at once
                        self._state(names, start, start)
                    self._cue(role, start)
                position = self.position
                break
        return Matched(self.text, self.spans, self.carried, ordinary)

    def _cue(self, role: str, start: int) -> None:
        rule, text = None, self.text
        for one in self.vocabulary.cues.rules_of.get(role, ()):
            if (not one.followed_by or one.followed_by.match(text, self.position)) and (
                not one.preceded_by or one.preceded_by.search(text[max(0, start - 8) : start])
            ):
                rule = one
                break
        if rule and rule.name == "conditional" and self.subjects and not self.left_out:
            rule, role = None, "ignore"  # 咽中如有异物 is a likeness
        if role == "near_denial" and self._cuts_a_term(start, denies=True):
            return
        if role == "infix" and self._cuts_a_term(start, denies=False):
            start = self.position - 1
        self.spans.append(Cue(start, self.position, rule.name if rule else role, rule))
        self.free_from = self.position
        if role == "ignore" or (rule and rule.changes and rule.looks == "back"):
            self.gap += _REACH + 1
        if role == "answered_no" or (rule and rule.makes == "hidden" and rule.looks != "back"):
            self.subjects, self.carried = [], ""

    def _cuts_a_term(self, start: int, denies: bool) -> bool:
        """Read a term that the cue cuts in two: 手足不凉, 吐过血."""
        text, end, terms = self.text, self.position, self.vocabulary.terms
        said = self.subjects and any(self._describes(word, end, self.gap) for word in self.words.get(end, ()))
        if said or text.startswith(_CANNOT, end):
            return False
        for first in range(max(0, start - 4), start):
            for last in range(min(len(text), end + 3), end, -1):
                whole = any(word.names and end + len(word.text) >= last for word in self.words.get(end, ()))
                if (names := terms.get(text[first:start] + text[end:last])) and not (
                    whole and last > end + 1
                ):
                    self.spans.append(Target(first, last, names, denies))
                    self.position = self.free_from = last
                    return True
        return False

    def _is_chance(self, word: Word, start: int) -> bool:
        """Whether a word is only made of the ends of its neighbours."""
        text, roles, end = self.text, self.vocabulary.roles, start + len(word.text)
        if word.role == "ended":  # 平 stands by itself in 痛止呕平, but not in 头痛平卧时
            return "一" <= text[end : end + 1] <= "鿿" and not any(
                one.names or one.subjects or one.role in _PHRASE_ENDS for one in self.words.get(end, ())
            )
        if roles[word.text[0]] == "ended":  # 平喘 in 咳平喘止
            return start == self.free_from > 0 and roles.get(text[end : end + 1]) == "ended"
        if roles[word.text[0]] == "afterwards":  # 后头痛 in 劳累后头痛
            return start > 0 and any(self._reach_from(place) >= end for place in range(start + 1, end))
        return any(self._reach_from(place) > end for place in range(start + 1, end))  # 无汗 in 无汗出

    def _reach_from(self, place: int) -> int:
        """Where the longest term, subject or look-alike that begins here ends."""
        words = (
            one for one in self.words.get(place, ()) if one.names or one.subjects or one.role == "ignore"
        )
        return next((place + len(one.text) for one in words), 0)

    def _describes(self, word: Word, start: int, gap: int) -> bool:
        text = word.text
        if gap and (len(text) == 1 or self.left_out):
            return False
        if not self.left_out:
            for subject in self.subjects:
                if text in subject.states or (self.named and text in subject.denies):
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
        first = self.subject_start if start - self.subject_start <= _LONGEST_QUOTE else start
        self._state(normal, first, start, denies=True)
        self._state(stated, first, start)
        self.described = True
        for name in stated:
            if (following := self.vocabulary.subject_after.get(name)) and following != self.carried:
                self._take_subjects((following,), first)
                self.described = True

    def _term_or_subject(self, word: Word, start: int) -> None:
        names = word.names
        if word.heads and not word.subjects and self._split(word, start):
            return
        if not (subjects := word.subjects or word.about):
            self._state(names, start, start)
            self.subjects, self.carried = [], ""
            return
        subject = self.vocabulary.cues.subjects[subjects[0]]
        if subject.backward and (before := self._words_before(subject, start)):
            # 无黄痰 denies the colour, not the sputum, which the colour implies.
            implied = {one for name in before for one in self.vocabulary.findings[name].implies}
            first = min(before.values())
            self._state((*before, *(name for name in names if name not in implied)), first, first)
        elif names:
            self._state(names, start, start)
        else:
            self.spans.append(Cue(start, self.position, "subject"))
        self._take_subjects(subjects, start)
        self.described, self.named = not word.subjects, bool(word.subjects)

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
                        first = min(before.values()) if before else start
                        self._take_subjects(vocabulary.subjects[head], first)
                        self.position = start + len(whole)
                        self._describe(tail.text, first, (*before, *vocabulary.terms.get(whole, ())))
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
        self.gap, self.named = 0, True

    def _state(self, names: tuple[str, ...], first: int, start: int, denies: bool = False) -> None:
        """Add a target for each name. Its subject begins at `first`, and the word itself at `start`."""
        for name in dict.fromkeys(names) if len(names) > 1 else names:
            self.spans.append(Target(first, self.position, (name,), denies, False, start - first))
        self.gap, self.free_from = 0, self.position
