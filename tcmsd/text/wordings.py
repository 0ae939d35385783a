"""The learned reader: which words of a clause state a finding that no listed spelling does."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tcmsd.text.lexicon import Lexicon
from tcmsd.text.network import Convolution
from tcmsd.text.spans import Cue, Matched, Target

OUTSIDE, FIRST, INSIDE = range(3)  # what the network says of each character
LEAST_INSIDE = 0.3  # the chance from which a character counts as part of a wording
LEAST_CHANCE = 0.35  # and from which a wording counts as its finding
COMMONNESS = 0.3  # how far a common finding is the likelier reading of doubtful words
_LEAST_KEPT = 0.04
_AT_ONCE = 200  # clauses; more would not fit into the processor's cache
_TEMPERATURE = re.compile(r"[\d十六七八九][度°]")
_LEARNED_KINDS = ("symptom", "sign", "tongue", "pulse")  # a disease or a history has a name to be listed by


class Wording(NamedTuple):
    """Words of a clause that state findings."""

    start: int
    end: int
    chances: dict[str, float]  # of each finding that they may state, the likeliest first
    denied: bool  # the denial is inside the words: 肚子不疼


class WordingReader:
    def __init__(self, path: Path) -> None:
        self._network = Convolution(path)
        self._findings = self._network.facts["findings"].split()

    def read(self, clauses: Sequence[str], known: Sequence[set[int]] = ()) -> list[list[Wording]]:
        """The wordings in each folded clause, except those whose places are all `known`."""
        network = self._network
        line = network.alphabet.lay_out(clauses)
        own, hidden = network.encode(line)
        tags = np.exp(network.linear("tags", hidden))
        stating = 1 - tags[:, OUTSIDE] / tags.sum(axis=1)
        inside = (stating > LEAST_INSIDE) & (line.characters > 0)
        goes_on = inside[1:] & inside[:-1] & (tags[1:, INSIDE] > tags[1:, FIRST])
        starts, ends = np.flatnonzero(inside[1:] & ~goes_on) + 1, np.flatnonzero(inside[:-1] & ~goes_on) + 1
        owners = np.searchsorted(line.starts, starts, "right") - 1
        places = np.column_stack([owners, starts - line.starts[owners], ends - line.starts[owners]]).tolist()
        new = [not (known and known[owner].issuperset(range(start, end))) for owner, start, end in places]
        found: list[list[Wording]] = [[] for _ in clauses]
        if any(new):
            meanings = self._meanings(own, hidden, stating, starts[new], ends[new])
            for (owner, start, end), meaning in zip(np.array(places)[new].tolist(), meanings, strict=True):
                found[owner].append(Wording(start, end, *meaning))
        return found

    def _meanings(
        self, own: np.ndarray, hidden: np.ndarray, stating: np.ndarray, starts: np.ndarray, ends: np.ndarray
    ) -> Iterator[tuple[dict[str, float], bool]]:
        network, lengths = self._network, ends - starts
        pooled = np.empty((len(starts), 2 * own.shape[1]), np.float32)
        for length in set(lengths.tolist()):  # many times quicker than `reduceat`
            places = starts[lengths == length] + np.arange(length)[:, None]
            pooled[lengths == length] = np.hstack(
                [hidden[places].max(axis=0), own[places].sum(axis=0) / length**0.5]
            )
        meaning = np.maximum(network.linear("meaning", pooled), 0)
        chances = network.linear("findings", meaning)  # the last column is for no finding
        chances += COMMONNESS * network.arrays["commonness"]
        np.exp(chances, out=chances)
        stated = np.add.reduceat(stating, np.column_stack([starts, ends]).ravel())[::2] / lengths
        chances *= (stated / chances.sum(axis=1)).astype(np.float32)[:, None]
        cells = np.flatnonzero(chances >= _LEAST_KEPT)
        kept: list[dict[str, float]] = [{} for _ in starts]
        for cell in cells[np.argsort(-chances.take(cells), kind="stable")].tolist():
            row, column = divmod(cell, chances.shape[1])
            if column < len(self._findings):
                kept[row][self._findings[column]] = chances.item(cell)
        return zip(kept, (network.linear("denial", meaning)[:, 0] > 0).tolist(), strict=True)


class Learner:
    """Adds to matched clauses the findings that the lexicon left unread, or read too broadly."""

    def __init__(self, reader: WordingReader, lexicon: Lexicon) -> None:
        self._reader, self._findings, self._spellings = reader, lexicon.findings, lexicon.spellings
        # Such a word means a finding only when it is said of its subject: 灼热, 表面光滑.
        self._descriptions = {
            word for one in lexicon.cues.subjects.values() for word in one.states if word[1:]
        }

    def __call__(self, clauses: list[Matched]) -> None:
        known = list(map(_known_places, clauses))
        open_ = [one for one in zip(clauses, known, strict=True) if len(one[1]) < len(one[0].text)]
        for first in range(0, len(open_), _AT_ONCE):
            some, places = zip(*open_[first : first + _AT_ONCE], strict=True)
            read = self._reader.read([clause.text for clause in some], places)
            for clause, own, wordings in zip(some, places, read, strict=True):
                for wording in wordings:
                    self._add(clause, wording, own)

    def _add(self, clause: Matched, wording: Wording, known: set[int]) -> None:
        start, end = wording.start, wording.end
        if not (named := self._named(wording.chances)) or _overrules(wording, clause):
            return
        within = [
            one for one in clause.spans if isinstance(one, Target) and one.start < end and one.end > start
        ]
        listed = {name for one in within for name in one.findings}
        stated = listed.union(*(self._findings[name].implies for name in listed))
        names = tuple(name for name in named if name not in stated)
        if not names or self._was_refused(clause.text[start:end], names, stated):
            return
        target = Target(start, end, names, wording.denied, learned=True)
        if listed <= set(self._findings[names[0]].implies):
            clause.add(target)
        elif len(set(range(start, end)) - known) > 1 and not wording.denied:  # a further finding
            clause.spans = sorted([*clause.spans, target], key=lambda span: span.end)

    def _was_refused(self, words: str, names: Sequence[str], stated: set[str]) -> bool:
        """Whether the lexicon rejected this spelling in context (口干 in 门口干活), or it is a measure."""
        meant = {*names, *self._findings[names[0]].implies} - stated
        pieces = (words[start:end] for end in range(len(words) + 1) for start in range(end - 1))
        listed = (name for piece in pieces for name in self._spellings.get(piece, ()))
        return not meant.isdisjoint(listed) or words in self._descriptions or bool(_TEMPERATURE.search(words))

    def _named(self, chances: Mapping[str, float]) -> list[str]:
        """The narrowest findings that are likely enough. A chance counts for broader findings too."""
        totals: dict[str, float] = {}
        for name, chance in chances.items():
            if (finding := self._findings.get(name)) and finding.kind in _LEARNED_KINDS:
                for meant in (name, *finding.implies):
                    totals[meant] = totals.get(meant, 0) + chance
        likely = [name for name, total in totals.items() if total >= LEAST_CHANCE]
        broader = set().union(*(self._findings[name].implies for name in likely))
        return [name for name in likely if name not in broader]


def _overrules(wording: Wording, clause: Matched) -> bool:
    """Whether a learned wording would undo what listed words have settled."""
    if any(wording.start <= place < wording.end for place in clause.ordinary):
        return True
    denied = after_target = False
    for span in clause.spans:
        overlaps = span.start < wording.end and span.end > wording.start
        if isinstance(span, Target):
            after_target = True
            if overlaps and (denied or span.denies) and not wording.denied:  # 痰中不带血
                return True
        elif overlaps and (
            (span.start < wording.start and span.name != "subject")  # 月经 in 这个月经常
            or (span.end > wording.end and span.name == "ignore")  # 经多 in 虽经多方治疗
        ):
            return True
        elif overlaps and (rule := span.rule) and rule.changes:
            if rule.looks == "back" and after_target:  # 呕吐都没有, 皮疹全消了
                return True
            if rule.makes == "denied":
                denied = True
                if rule.looks != "back" and span.end >= wording.end:  # 睡觉不 in 睡觉不咳嗽
                    return True
            elif span.end - span.start > 1:  # 弟弟 in 弟弟腹泻
                return True
    return False


def _known_places(clause: Matched) -> set[int]:
    """The characters of listed findings, and of words that are listed as none."""
    read = (one for one in clause.spans if not isinstance(one, Cue) or one.name == "ignore")
    return {place for span in read for place in range(span.start, span.end)}
