"""Findings that are told in free words: a word from each of several broad classes, near one another.

The words are found without regard to denial or time. Only where some combine is the sentence read again, with
STAND_IN in their place, so that every cue treats them as it would a finding.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import ahocorasick

from tcmsd.text.deciding import Statement
from tcmsd.text.doc import Mention
from tcmsd.text.lexicon import LOOK_ALIKES, Combination, Lexicon
from tcmsd.text.times import MONTH
from tcmsd.text.vocabulary import STAND_IN

# The characters that may stand between two words: of one clause, and of one sentence.
_IN_CLAUSE, _IN_SENTENCE = 12, 28
_QUOTED_GAP = 2
_REMEMBERED_CLAUSES = 50_000
Span = tuple[int, int]


@dataclass(slots=True)
class Told:
    """A finding that a combination states, and the runs of its words."""

    statement: Statement
    words: list[Mention]


class Combiner:
    def __init__(self, lexicon: Lexicon) -> None:
        self._bits = {name: 1 << place for place, name in enumerate(lexicon.classes)}
        self._needs = [(sum({self._bits[name] for name in one.classes}), one) for one in lexicon.combinations]
        classes: dict[str, int] = {}
        for name, words in lexicon.classes.items():
            for word in words:
                classes[word] = classes.get(word, 0) | self._bits[name]
        self._spellings = lexicon.spellings
        self._automaton = ahocorasick.Automaton()
        for word in sorted(classes, key=len):
            self._automaton.add_word(word, (len(word), classes[word]))
        self._automaton.make_automaton()
        self._possible = lru_cache(maxsize=4096)(self._possible_with)
        self._clauses: dict[int, int] = {}  # a clause's hash, and its classes as bits

    def forget(self) -> None:
        self._clauses.clear()

    def _classes_in(self, clause: str) -> int:
        if len(self._clauses) >= _REMEMBERED_CLAUSES:
            self.forget()
        present = 0
        for _, (_, classes) in self._automaton.iter(clause):
            present |= classes
        self._clauses[hash(clause)] = present
        return present

    def _possible_with(self, classes: int) -> list[Combination]:
        return [one for needed, one in self._needs if needed & classes == needed]

    def find(
        self, sentence: str, read: Callable[[str], Sequence[Statement]]
    ) -> Iterator[tuple[Statement, list[Span]]]:
        """What combinations state in a sentence. `read` gives its statements, placed within the sentence."""
        present, known = 0, self._clauses.get
        for clause in sentence.split(",") if self._needs else ():
            classes = known(hash(clause))
            present |= self._classes_in(clause) if classes is None else classes
        if not (possible := self._possible(present)):
            return
        words = self._words(sentence, {name for one in possible for name in one.classes})
        if not (met := [one for one in possible if self._is_met(one, words, sentence)]):
            return
        words = {name: words[name] for one in met for name in one.classes}
        marked = list(sentence)
        for spans in words.values():
            for start, end in spans:
                marked[start:end] = STAND_IN * (end - start)
        holding = {one.mention.start: one for one in read("".join(marked)) if _holds(one)}
        words = {
            name: [span for span in spans if all(place in holding for place in range(*span))]
            for name, spans in words.items()
        }
        for combination in met:
            for spans in _meetings(combination, words, sentence):
                parts = [holding[start] for start, _ in spans]
                sudden = any(one.sudden or one.fresh or one.lately for one in parts)
                if sudden or combination.how != "sudden":
                    statement = parts[0].restated(combination.finding, "present")
                    statement.sudden = combination.how == "sudden" or any(one.sudden for one in parts)
                    statement.fresh = any(one.fresh for one in parts)
                    statement.mention.severity = "severe" if combination.how == "severe" else ""
                    yield statement, spans
                    break

    def _is_met(self, combination: Combination, words: Mapping[str, list[Span]], sentence: str) -> bool:
        """A listed wording of the same finding does not count, since it is read anyway."""
        for spans in _meetings(combination, words, sentence):
            listed = self._spellings.get(sentence[min(spans)[0] : max(spans)[1]], ())
            if combination.how != "any" or combination.finding not in listed:
                return True
        return False

    def _words(self, sentence: str, names: set[str]) -> dict[str, list[Span]]:
        """Where each class's words stand, other than inside a look-alike."""
        look_alike = self._bits.get(LOOK_ALIKES, 0)
        wanted = [(name, self._bits[name]) for name in names]
        words: dict[str, list[Span]] = {name: [] for name in names}
        hits = self._automaton.iter(sentence)
        spans = sorted((last + 1 - length, -length, classes) for last, (length, classes) in hits)
        covered = 0
        for start, less, classes in spans:
            if start - less <= covered:
                continue
            if classes & look_alike:
                covered = start - less
            for name, bit in wanted:
                if classes & bit:
                    words[name].append((start, start - less))
        return words


def _holds(statement: Statement) -> bool:
    mention = statement.mention
    if mention.name != STAND_IN or statement.distant or mention.state == "denied":
        return False
    recent = (mention.days or 0) < MONTH or statement.renewed
    return recent and (mention.state == "present" or statement.fresh)


def _meetings(combination: Combination, words: Mapping[str, list[Span]], text: str) -> Iterator[list[Span]]:
    """For each word of the first class, the nearest of the second class, and so on."""
    for first in words[combination.classes[0]]:
        chain = [first]
        for name, same_clause in zip(combination.classes[1:], combination.same_clause, strict=True):
            (start, end), spans = chain[-1], words[name]
            place, near = bisect_left(spans, (start, 0)), []
            for span in spans[max(0, place - 3) : place + 4]:
                left, right = min(end, span[1]), max(start, span[0])
                if right - left > (_IN_CLAUSE if same_clause else _IN_SENTENCE):
                    continue
                apart = all(span[1] <= one[0] or one[1] <= span[0] for one in chain)
                if apart and not (same_clause and "," in text[left:right]):
                    near.append((right - left, span))
            if not near:
                break
            chain.append(min(near)[1])
        else:
            yield chain


def quoted(statement: Statement, spans: list[Span], typed: str, offsets: Sequence[int], at: int) -> Told:
    """Place what was found in a sentence that begins `at`. A longer gap is not quoted: it may hold a name."""
    runs: list[Span] = []
    for start, end in sorted(spans):
        if runs and start - runs[-1][1] < _QUOTED_GAP:
            start = runs.pop()[0]
        runs.append((start, end))
    places = [(offsets[at + start], offsets[at + end - 1] + 1) for start, end in runs]
    words = [replace(statement.mention, start=start, end=end, text=typed[start:end]) for start, end in places]
    statement.mention = replace(words[0], end=words[-1].end, text="…".join(word.text for word in words))
    return Told(statement, words)
