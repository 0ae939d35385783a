"""Every word that the lexicon knows, arranged for finding them in a text."""

from typing import NamedTuple

import ahocorasick

from tcmsd.text.forms import ANSWERED_NO, NOTHING, UNTICKED
from tcmsd.text.lexicon import Lexicon, Rule

# The files cannot spell these, since brackets and spaces have a meaning there.
_MARKS = dict.fromkeys("、()*" + NOTHING, "filler") | {ANSWERED_NO: "answered_no", UNTICKED: "unticked"}

_OPENING_CUES = ("denial", "verb_denial", "near_denial", "afterwards")


class Word(NamedTuple):
    text: str
    role: str  # as a cue
    names: tuple[str, ...]  # the findings that it states
    subjects: tuple[str, ...]  # those that it names
    heads: tuple[str, ...]  # the subjects' spellings that it begins with: 腹 in 腹胀
    about: tuple[str, ...]  # what it goes on to be about: 带下 after 带下量多, the sputum after 泡沫痰
    is_doubtful: bool  # it may be there by chance: 无汗 in 无汗出


class _Chains(dict[str, tuple[Word, ...]]):
    """For a word, itself and the shorter words that it begins with. Filled on demand."""

    def __init__(self, vocabulary: "Vocabulary") -> None:
        self.vocabulary = vocabulary

    def __missing__(self, text: str) -> tuple[Word, ...]:
        known = self.vocabulary
        shorter = next((self[text[:end]] for end in range(len(text) - 1, 0, -1) if text[:end] in known), ())
        heads = tuple(one for one in (text, *(word.text for word in shorter)) if one in known.subjects)
        names, role = known.terms.get(text, ()), known.roles.get(text, "")
        about = [known.subject_after[name] for name in names if name in known.subject_after]
        for head in heads:
            about += [one for one in known.subjects[head] if not known.stated_of[one].isdisjoint(names)]
        opening = known.roles.get(text[0]) if len(text) > 1 and "denial" not in role else None
        doubtful = (
            role in ("ended", "ordinary")
            or opening in _OPENING_CUES
            or (role, opening) == ("ignore", "ended")
        )
        word = Word(text, role, names, known.subjects.get(text, ()), heads, tuple(about[:1]), doubtful)
        self[text] = (word, *shorter)
        return self[text]


class Vocabulary:
    def __init__(self, lexicon: Lexicon) -> None:
        self.findings = lexicon.findings
        self.cues = lexicon.cues
        self.terms = lexicon.spellings
        self.complaints = {name for name, one in self.findings.items() if one.kind in ("symptom", "sign")}
        self.passing = (self.complaints | self.cues.sets["episodes"]) - self.cues.sets["lasting"]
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
        # It tries first characters in the order that they were added, so the common ones go first.
        common = sorted([*self.subjects, *self.roles, *self.descriptions], key=len)
        for word in (*common, *self.terms):
            self._automaton.add_word(word, word)
        self._automaton.make_automaton()
        self._chains = _Chains(self)

    def __contains__(self, text: str) -> bool:
        return text in self._automaton

    def rule_for(self, role: str, text: str, start: int, end: int) -> Rule | None:
        for rule in self.cues.rules_of.get(role, ()):
            if (not rule.preceded_by or rule.preceded_by.search(text[max(0, start - 6) : start])) and (
                not rule.followed_by or rule.followed_by.match(text, end)
            ):
                return rule
        return None

    def words(self, text: str) -> dict[int, tuple[Word, ...]]:
        """The words that begin at each place, the longest first."""
        chains = self._chains
        return {last + 1 - len(word): chains[word] for last, word in self._automaton.iter(text)}

    def divide(self, text: str) -> list[tuple[int, str]]:
        """The longest word at each place that no earlier word covers."""
        found, position = [], 0
        for start, chain in sorted(self.words(text).items()):
            if start >= position:
                found.append((start, chain[0].text))
                position = start + len(chain[0].text)
        return found
