"""Every word that the lexicon knows, arranged for finding them in a text."""

import ahocorasick

from tcmsd.text.forms import ANSWERED_NO, NOTHING, UNTICKED
from tcmsd.text.lexicon import Lexicon

# The files cannot spell these, since brackets and spaces have a meaning there.
_MARKS = dict.fromkeys("、()*" + NOTHING, "filler") | {ANSWERED_NO: "answered_no", UNTICKED: "unticked"}


class Vocabulary:
    def __init__(self, lexicon: Lexicon) -> None:
        self.findings = lexicon.findings
        self.cues = lexicon.cues
        self.terms = lexicon.spellings
        self.roles = {**_MARKS, **self.cues.roles}
        self.subjects: dict[str, tuple[str, ...]] = {}
        self.subject_after: dict[str, str] = {}
        self.stated_of: dict[str, set[str]] = {}
        self.descriptions: set[str] = set()  # what can be said of some subject
        self.backward: set[str] = set()  # subjects whose words can stand before them
        for name, subject in self.cues.subjects.items():
            for spelling in subject.spellings:
                self.subjects[spelling] = (*self.subjects.get(spelling, ()), name)
            self.subject_after.update(dict.fromkeys(subject.after, name))
            self.stated_of[name] = set().union(*subject.states.values())
            self.descriptions.update(subject.states, subject.denies)
            self.backward.update(subject.spellings if subject.backward else ())
        for name, finding in self.findings.items():
            for broader in finding.implies:
                if broader in self.subject_after:
                    self.subject_after.setdefault(name, self.subject_after[broader])
        self._automaton = ahocorasick.Automaton()
        for word in {*self.terms, *self.roles, *self.subjects, *self.descriptions}:
            self._automaton.add_word(word, word)
        self._automaton.make_automaton()

    def words(self, text: str) -> dict[int, list[str]]:
        """The words that begin at each place, the longest first."""
        words: dict[int, list[str]] = {}
        for last, word in self._automaton.iter(text):
            start = last + 1 - len(word)
            if start in words:
                words[start].insert(0, word)
            else:
                words[start] = [word]
        return words

    def divide(self, text: str) -> list[tuple[int, str]]:
        """The longest word at each place that no earlier word covers."""
        found, position = [], 0
        for start, (word, *_) in sorted(self.words(text).items()):
            if start >= position:
                found.append((start, word))
                position = start + len(word)
        return found
