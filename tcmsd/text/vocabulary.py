"""Every word that the lexicon knows, arranged for finding them in a text."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import ahocorasick

from tcmsd.text.forms import ANOTHER, ANSWERED_NO, NOTHING, UNTICKED
from tcmsd.text.lexicon import Lexicon

# The files cannot spell these, since brackets and spaces have a meaning there.
_MARKS = dict.fromkeys("、()*" + NOTHING, "filler") | {ANSWERED_NO: "answered_no", UNTICKED: "unticked"}
_MARKS[ANOTHER] = "other_person"
_OPENING_CUES = ("denial", "verb_denial", "near_denial", "afterwards")


class Word(NamedTuple):
    text: str
    role: str  # as a cue
    names: tuple[str, ...]  # the findings that it states
    subjects: tuple[str, ...]  # those that it names
    heads: tuple[str, ...]  # the subjects' spellings that it begins with: 腹 in 腹胀
    about: tuple[str, ...]  # what it goes on to be about: 带下 after 带下量多, the sputum after 泡沫痰
    is_doubtful: bool  # it may be there by chance: 无汗 in 无汗出


class Vocabulary:
    def __init__(self, lexicon: Lexicon) -> None:
        self.findings = lexicon.findings
        self.cues = lexicon.cues
        self.terms = lexicon.spellings
        self.complaints = {name for name, one in self.findings.items() if one.kind in ("symptom", "sign")}
        self.passing = (self.complaints | self.cues.sets["episodes"]) - self.cues.sets["lasting"]
        self.roles = {**_MARKS, **self.cues.roles}
        relatives = sorted((word for word, role in self.roles.items() if role == "other_person"), key=len)
        self.relatives = re.compile("|".join(map(re.escape, reversed(relatives))))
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
        # It tries first characters in the order that they were added, so the common ones go first.
        common = sorted([*self.subjects, *self.roles, *self.descriptions], key=len)
        for word in (*common, *self.terms):
            self._automaton.add_word(word, word)
        self._automaton.make_automaton()
        self._chains: Callable[[str], tuple[Word, ...]] = cache(self._chain)

    def _chain(self, text: str) -> tuple[Word, ...]:
        """A word, and the shorter words that it begins with."""
        beginnings = (text[:end] for end in range(len(text) - 1, 0, -1))
        shorter = next((self._chains(one) for one in beginnings if one in self._automaton), ())
        heads = tuple(one for one in (text, *(word.text for word in shorter)) if one in self.subjects)
        names, role = self.terms.get(text, ()), self.roles.get(text, "")
        about = [self.subject_after[name] for name in names if name in self.subject_after]
        for head in heads:
            about += [one for one in self.subjects[head] if not self.stated_of[one].isdisjoint(names)]
        opening = self.roles.get(text[0]) if len(text) > 1 and "denial" not in role else None
        doubtful = role == "ended" or opening in _OPENING_CUES or (role, opening) == ("ignore", "ended")
        return Word(
            text, role, names, self.subjects.get(text, ()), heads, tuple(about[:1]), doubtful
        ), *shorter

    def words(self, text: str) -> dict[int, tuple[Word, ...]]:
        """The words that begin at each place, the longest first."""
        chains = self._chains
        return {last + 1 - len(word): chains(word) for last, word in self._automaton.iter(text)}

    def divide(self, text: str) -> list[tuple[int, str]]:
        """The longest word at each place that no earlier word covers."""
        found, position = [], 0
        for start, chain in sorted(self.words(text).items()):
            if start >= position:
                found.append((start, chain[0].text))
                position = start + len(chain[0].text)
        return found
