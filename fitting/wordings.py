"""Fit the reader of wordings: a tagger that finds the words, and a classifier that names their finding.

It learns from knowledge/wordings/, from the lexicon's own spellings, and from the ward cases' clauses.
"""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import jieba
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from fitting.network import Encoder, pooled, save, train
from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.examples import example_lines, read_cases
from tcmsd.text.folding import fold
from tcmsd.text.lexicon import Lexicon
from tcmsd.text.matching import Matcher
from tcmsd.text.network import Alphabet
from tcmsd.text.spans import Target
from tcmsd.text.vocabulary import Vocabulary
from tcmsd.text.wordings import FIRST, INSIDE

WIDTH, MEANING, PAIR_ROWS, DILATIONS = 96, 256, 16_384, (1, 2)
STEPS, BATCH, RATE, DECAY, DROPOUT = 4500, 256, 0.008, 0.1, 0.15
# What one pass takes: spellings of each finding, rounds of the sentences, ward clauses, and ordinary words.
SPELLINGS, ROUNDS, NOTES, WORDS = 10, 2, 10_000, 4000
UNKNOWN = 0.05  # the share of characters that are hidden, so that no wording hangs on one of them
FRAGMENTS = 0.25  # the share of wordings of which a fragment is shown too, as stating nothing

_CLAUSE_END = re.compile(r"[,。;!?\s]|\.(?!\d)")
_DURATIONS = ("3天", "两天了", "1周", "半年", "2年余", "十余日", "好几天了", "一个多月", "数月", "10余年")
_BETWEEN = ("", "", "", "、", "、", "还", "伴", "也", "而", "和", "及", "又")


class Span(NamedTuple):
    start: int
    end: int
    findings: tuple[str, ...]
    denied: bool = False


class Clause(NamedTuple):
    text: str
    spans: tuple[Span, ...] = ()

    def __add__(self, other: "Clause") -> "Clause":  # type: ignore[override]
        size = len(self.text)
        moved = (one._replace(start=one.start + size, end=one.end + size) for one in other.spans)
        return Clause(self.text + other.text, (*self.spans, *moved))


def whole(text: str, findings: Sequence[str], denied: bool = False) -> Clause:
    return Clause(text, (Span(0, len(text), tuple(findings), denied),))


def marked_clauses(findings: str, text: str) -> Iterator[Clause]:
    """The clauses of a line whose wordings are in braces."""
    marks = iter(findings.split(";"))
    clause = Clause("")
    for place, piece in enumerate(re.split("[{}]", text)):
        if place % 2:
            names = next(marks).split()
            clause += whole(piece, [name.lstrip("-") for name in names], names[0][0] == "-")
        else:
            first, *others = _CLAUSE_END.split(piece)
            clause += Clause(first)
            for other in others:
                yield clause
                clause = Clause(other)
    yield clause


class Examples:
    def __init__(self, knowledge: Knowledge) -> None:
        self.lexicon, self.random = knowledge.lexicon, random.Random(0)
        self.wordings: list[Clause] = []
        self.sentences: list[Clause] = []
        for findings, typed in example_lines("wordings"):
            if "{" in (text := fold(typed)) or findings == "-":
                self.sentences += [one for one in marked_clauses(findings, text) if one.text]
            else:
                self.wordings.append(whole(text, findings.split()))
        self.spellings = _spellings(self.lexicon)
        # The lexicon misses little in a ward's note, so what it leaves there is taken as no finding.
        wards = {
            one for case in read_cases() if case.style == "ward" for one in _CLAUSE_END.split(fold(case.note))
        }
        vocabulary, labelled = Vocabulary(self.lexicon), {one.text for one in self.sentences}
        self.notes = [_listed(text, vocabulary) for text in sorted(wards - labelled) if len(text) > 3]
        self.said = {*self.lexicon.spellings, *(one.text for one in self.wordings)}
        self.said |= {one.text[span.start : span.end] for one in self.sentences for span in one.spans}
        counts = Counter(
            name for one in (*self.sentences, *self.notes) for span in one.spans for name in span.findings
        )
        self.commonness = np.log([counts[name] + 1 for name in self.lexicon.findings])
        self.idle = [one.text for one in self.sentences if not one.spans]
        self.words = _ordinary_words(self.lexicon, self.wordings)
        roles = self.lexicon.cues.roles
        self.before = [word for word, role in roles.items() if role in ("now", "lately", "recent", "patient")]
        self.before += 4 * ["不", "没", "没有", "无", "未见", "有点", "就是", "感觉", "出现", "还是"]
        self.before += ["不觉得", "没什么", "不怎么", "并无", "未再", "不再", "也不", "从不"]
        self.fillers = [word for word, role in roles.items() if role == "filler" and word.isalpha()]
        self.subjects = [one for one in self.lexicon.cues.subjects.values() if one.spellings]

    def alphabet(self) -> Alphabet:
        clauses = [*self.wordings, *self.sentences, *self.notes]
        texts = [
            *(one.text for one in clauses),
            *(word for words in self.spellings.values() for word in words),
        ]
        counts = Counter("".join(texts))
        return Alphabet(
            "".join(sorted(one for one in counts if counts[one] > 1 and one < "\uffff")), PAIR_ROWS
        )

    def one_pass(self) -> list[Clause]:
        pick, stated = self.random.choice, self.lexicon.spellings
        listed = [pick(words) for words in self.spellings.values() for _ in range(min(SPELLINGS, len(words)))]
        pieces = [*self.wordings, *(whole(word, stated[word]) for word in listed)]
        pieces += filter(None, (self._described() for _ in range(len(listed) // 2)))
        pieces += [
            Clause(one.text[span.start : span.end], (span._replace(start=0, end=span.end - span.start),))
            for one in self.sentences
            for span in one.spans
        ]
        clauses = [self._in_context(piece, pieces) for piece in pieces]
        clauses += self.sentences * ROUNDS + self.random.sample(self.notes, NOTES)
        clauses += (Clause("".join(self.random.choices(self.words, k=3))) for _ in range(WORDS))
        self.random.shuffle(clauses)
        return clauses

    def _described(self) -> Clause | None:
        """A subject with one of its words, as in 腹部 + 隐痛, sometimes with a filler or a denial between."""
        pick, chance = self.random.choice, self.random.random()
        subject = pick(self.subjects)
        if chance < 0.05 and subject.denies:
            return Clause(pick(subject.spellings) + pick(list(subject.denies)))
        if not subject.states:
            return None
        word = pick(list(subject.states))
        denied = chance > 0.8 and len(word) < 3 and set(word).isdisjoint("不无没未欠")
        between = (
            pick(("不", "不", "也不", "没有", "不怎么", "无"))
            if denied
            else pick(self.fillers) * (chance < 0.3)
        )
        text = pick(subject.spellings) + between + word
        return (
            None if denied and text in self.lexicon.spellings else whole(text, subject.states[word], denied)
        )

    def _in_context(self, piece: Clause, pieces: Sequence[Clause]) -> Clause:
        pick, before, after = self.random.choice, self.random.random(), self.random.random()
        if before < 0.2:
            piece = Clause(pick(self.before)) + piece
        elif before < 0.4:
            piece = Clause(pick(self.idle)) + piece
        elif before < 0.5:
            piece = Clause(pick(self.words)) + piece
        if after < 0.1:
            piece += Clause(pick(_DURATIONS))
        elif after < 0.25:
            piece += Clause(pick(self.idle))
        elif after < 0.4:
            piece += Clause(pick(_BETWEEN)) + pick(pieces)
        elif after < 0.47:
            piece += Clause(pick(self.words))
        return piece


def _spellings(lexicon: Lexicon) -> dict[str, list[str]]:
    spellings = defaultdict(list)
    for word, names in lexicon.spellings.items():
        spellings[names[0]].append(word)
    return spellings


def _listed(text: str, vocabulary: Vocabulary) -> Clause:
    """A clause as the lexicon reads it."""
    spans: list[Span] = []
    targets = (one for one in Matcher(vocabulary, text, "").match().spans if isinstance(one, Target))
    for one in sorted(targets, key=lambda one: one.start):
        span = Span(one.start, one.end, one.findings, one.denies)
        if spans and span.start < spans[-1].end:
            last = spans.pop()
            span = last._replace(end=max(last.end, span.end), findings=last.findings + span.findings)
        spans.append(span)
    return Clause(text, tuple(spans))


def _ordinary_words(lexicon: Lexicon, wordings: Sequence[Clause]) -> list[str]:
    """Words from jieba's dictionary that are no part of any wording, the commoner ones several times."""
    said = {
        one.text[start:end] for one in wordings for end in range(len(one.text) + 1) for start in range(end)
    }
    pairs = {word[start : start + 2] for word in lexicon.spellings for start in range(len(word) - 1)}
    with jieba.Tokenizer().get_dict_file() as file:
        rows = [line.decode().split()[:2] for line in file]
    return [
        word
        for word, count in rows
        if int(count) > 5 and word not in said and pairs.isdisjoint(map("".join, pairwise(word)))
        if set(word).isdisjoint("痛疼痒咳吐泻喘肿胀晕麻")
        for _ in range(len(count))
    ]


class Reader(Encoder):
    def __init__(self, alphabet: Alphabet, findings: Sequence[str]) -> None:
        super().__init__(alphabet, WIDTH, DILATIONS, DROPOUT)
        self.columns = {name: column for column, name in enumerate(findings)}
        self.tags, self.meaning = nn.Linear(WIDTH, 3), nn.Linear(2 * WIDTH, MEANING)
        self.findings, self.denial = nn.Linear(MEANING, len(findings) + 1), nn.Linear(MEANING, 1)

    def loss(self, clauses: Sequence[Clause], said: set[str], chance: np.random.Generator) -> Tensor:
        line = self.alphabet.lay_out([one.text for one in clauses])
        # One hidden character would leave nothing of a short wording.
        in_long_clause = np.repeat(
            [0, *(len(one.text) > 4 for one in clauses)], np.diff([0, *line.starts, len(line.pairs)])
        )
        hidden_away = (chance.random(len(line.pairs)) < UNKNOWN * in_long_clause) & (line.characters > 0)
        line.characters[hidden_away] = 1
        line.pairs[hidden_away | np.roll(hidden_away, -1)] = 0
        tags, spans = np.where(line.characters > 0, 0, -100), []
        for clause, at in zip(clauses, line.starts.tolist(), strict=True):
            for span in clause.spans:
                start, end = at + span.start, at + span.end
                tags[start], tags[start + 1 : end] = FIRST, INSIDE
                # The tagger's edges will be a little off.
                start -= (chance.random() < 0.1) * (span.start > 0)
                end += (chance.random() < 0.1) * (span.end < len(clause.text))
                spans.append(span._replace(start=start, end=end))
                if (size := span.end - span.start) > 1 and chance.random() < FRAGMENTS:
                    length = chance.integers(1, size // 2 + 1)
                    first = span.start + chance.integers(size - length + 1)
                    if clause.text[first : first + length] not in said:
                        spans.append(Span(at + first, at + first + length, ()))
            if not clause.spans:  # any of its words, in case the tagger takes them
                start = at + chance.integers(len(clause.text))
                spans.append(Span(start, min(start + chance.integers(1, 7), at + len(clause.text)), ()))
        own, hidden = self.encode(line)
        starts, ends = np.array([span[:2] for span in spans]).T
        strongest, together = pooled(hidden, own, starts, ends)
        both = torch.hstack([strongest, together])
        meaning = self.dropout(self.meaning(self.dropout(both)).relu())
        targets = np.zeros((len(spans), len(self.columns) + 1), np.float32)
        for row, span in zip(targets, spans, strict=True):
            row[[self.columns[name] for name in span.findings] or -1] = 1 / max(len(span.findings), 1)
        denied = torch.tensor([float(span.denied) for span in spans])
        return (
            2 * functional.cross_entropy(self.tags(self.dropout(hidden)), torch.from_numpy(tags))
            + functional.cross_entropy(self.findings(meaning), torch.from_numpy(targets))
            + 2 * functional.binary_cross_entropy_with_logits(self.denial(meaning)[:, 0], denied)
        )


def fit(knowledge: Knowledge) -> None:
    examples, findings = Examples(knowledge), list(knowledge.lexicon.findings)
    model, chance = Reader(examples.alphabet(), findings), np.random.default_rng(0)

    def losses() -> Iterator[Tensor]:
        clauses = examples.one_pass()
        for start in range(0, len(clauses) - BATCH, BATCH):
            yield model.loss(clauses[start : start + BATCH], examples.said, chance)

    train(model, losses, STEPS, RATE, DECAY)
    # The examples treat all findings alike, but a common one is the likelier reading of doubtful words.
    model.register_buffer("commonness", torch.tensor([*(examples.commonness - 2), 0], dtype=torch.float32))
    facts = {"characters": model.alphabet.characters, "dilations": " ".join(map(str, DILATIONS))}
    save("wordings", model.state_dict(), findings=" ".join(findings), **facts)
