"""Diaformer's input: tokens, who may see whom, and what each should predict (the paper's figures 1 and 2).

A token has a `depth`. Explicit symptoms are at 0, the i-th implicit symptom at i, and an [S] or [D] at the
depth of the last symptom that it may see. One rule on depths then gives equations 4, 5 and 6.
"""

from dataclasses import dataclass, fields

import numpy as np

from tcmsd.inquiry.dialogues import UNASKED, Dialogues

# Symbols: [S], [D], and then the symptoms. The symptom classes are the symptoms, and then END.
S, D, FIRST_SYMPTOM = 0, 1, 2
# Types.
SPECIAL, EXPLICIT, IMPLICIT = 0, 1, 2


@dataclass
class Tokens:
    """The tokens of a whole batch, unpadded."""

    case: np.ndarray
    symbol: np.ndarray
    state: np.ndarray  # an Answer; UNASKED for [S] and [D]
    type: np.ndarray
    depth: np.ndarray
    sequence: np.ndarray  # 0 for the original, and from 1 for the repeated ones

    def __len__(self) -> int:
        return len(self.case)

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(
            *(np.concatenate([getattr(self, f.name), getattr(other, f.name)]) for f in fields(self))
        )


@dataclass
class Batch:
    """A batch of Diaformer's input and targets. The tokens end with one [D] for each case."""

    tokens: Tokens
    asking: np.ndarray  # the tokens that predict a symptom
    targets: np.ndarray  # y of equation 7, for each of them; no rows at inference
    weights: np.ndarray | None = None  # of each of them in the loss, where they differ


def attention_mask(tokens: Tokens) -> tuple[np.ndarray, np.ndarray]:
    """The queries and the keys at which M of equation 3 is 0. They are few, so M is never written out."""
    # Each token with each symptom of its case; [S] and [D] are seen by no other token.
    symptoms = np.flatnonzero(tokens.type != SPECIAL)
    symptoms = symptoms[np.argsort(tokens.case[symptoms], kind="stable")]
    counts = np.bincount(tokens.case[symptoms], minlength=tokens.case[-1] + 1)
    query, nth = _ranges(0, counts[tokens.case])
    key = symptoms[(counts.cumsum() - counts)[tokens.case[query]] + nth]

    earlier = (tokens.sequence[key] == tokens.sequence[query]) & (tokens.depth[key] <= tokens.depth[query])
    visible = (tokens.depth[key] == 0) | earlier
    itself = np.flatnonzero(tokens.type == SPECIAL)
    return np.concatenate([query[visible], itself]), np.concatenate([key[visible], itself])


def inference_batch(dialogues: Dialogues, causal: bool = False) -> Batch:
    """A batch as in figure 3: the symptoms so far, [S] and [D]. If `causal`, the last symptom asks (GPT2)."""
    said = _Answered(dialogues)
    place = said.places(said.turn)
    depth = place if causal else said.implicit_depths(place)
    everyone = np.arange(len(dialogues))
    tokens = said.tokens(depth) + _special(S, everyone, said.count) + _special(D, everyone, said.count)
    asking = len(depth) + everyone
    if causal:
        last = np.flatnonzero(place == said.count[said.case])
        asking[said.case[last]] = last
    return Batch(tokens, asking, np.zeros((0, said.end + 1), bool))


def diaformer_batch(
    cases: Dialogues, random: np.random.Generator, *, shuffle: bool, synchronous: bool, repeats: int
) -> Batch:
    """A training batch (figures 1, 2): the original sequence with n + 1 [S], and repeats with n - 1 each.

    As in the authors' code, the first [S] and END weigh 1. The others stand once in each sequence, and share
    that weight among them.
    """
    said = _Answered(cases)
    implicit = said.count - said.explicit
    symptoms, queries, targets, weights = [], [], [], []
    for sequence in range(repeats + 1):
        order = said.shuffled(random) if shuffle else said.turn
        depth = said.implicit_depths(said.places(order))
        if sequence == 0:
            symptoms.append(said.tokens(depth))
            case, seen = _ranges(0, implicit + 1)
        else:  # it shares the explicit symptoms, the first [S] and END with the original
            symptoms.append(said.tokens(depth, sequence, (depth > 0) & (depth < implicit[said.case])))
            case, seen = _ranges(1, implicit)
        queries.append(_special(S, case, seen, sequence))
        targets.append(said.targets(depth, case, seen, synchronous))
        weights.append(np.where((seen == 0) | (seen == implicit[case]), 1, 1 / (repeats + 1)))
    tokens = sum(symptoms[1:], symptoms[0])
    asking = len(tokens) + np.arange(sum(map(len, queries)))
    tokens = sum(queries, tokens) + said.diagnosis_tokens()
    return Batch(tokens, asking, np.concatenate(targets), np.concatenate(weights, dtype=np.float32))


def gpt2_batch(cases: Dialogues, random: np.random.Generator, *, shuffle: bool) -> Batch:
    """A GPT2 training batch: each symptom predicts the next. [S] only starts a case with no explicit one."""
    said = _Answered(cases)
    place = said.places(said.shuffled(random) if shuffle else said.turn)
    silent = np.flatnonzero(said.explicit == 0)
    tokens = said.tokens(place) + _special(S, silent, 0 * silent)
    targets = said.targets(place, tokens.case, tokens.depth, synchronous=False)
    return Batch(tokens + said.diagnosis_tokens(), np.arange(len(tokens)), targets)


def unilm_batch(cases: Dialogues, random: np.random.Generator, *, shuffle: bool) -> Batch:
    """A UniLM training batch (appendix C): a third each bidirectional, seq-to-seq and unidirectional."""
    said = _Answered(cases)
    place = said.places(said.shuffled(random) if shuffle else said.turn)
    # The objectives differ in how many symptoms are given at depth 0: all, the explicit ones, or none.
    objective = random.integers(3, size=len(cases))
    given = np.choose(objective, [said.count, said.explicit, 0])
    depth = np.maximum(place - given[said.case], 0)
    case, seen = _ranges(0, np.where(objective == 0, 0, said.count - given + 1))
    symptoms = said.tokens(depth)

    chosen = random.integers(np.maximum(said.count, 1)) + 1
    masked = np.flatnonzero((objective[said.case] == 0) & (place == chosen[said.case]))
    draw = random.random(len(masked))
    hidden, replaced = masked[draw < 0.8], masked[draw >= 0.9]
    symptoms.symbol[hidden], symptoms.state[hidden] = S, UNASKED  # [S] serves as [MASK]
    symptoms.symbol[replaced] = FIRST_SYMPTOM + random.integers(said.end, size=len(replaced))
    originals = said.symptom[masked, None] == np.arange(said.end + 1)

    return Batch(
        symptoms + _special(S, case, seen) + said.diagnosis_tokens(),
        np.concatenate([masked, len(symptoms) + np.arange(len(case))]),
        np.concatenate([originals, said.targets(depth, case, seen, synchronous=False)]),
    )


class _Answered:
    """The answered symptoms of a batch, as flat arrays."""

    def __init__(self, dialogues: Dialogues):
        self.case, self.symptom = np.nonzero(dialogues.answers)
        self.state = dialogues.answers[self.case, self.symptom].astype(int)
        self.turn = dialogues.turns[self.case, self.symptom]
        self.count = np.bincount(self.case, minlength=len(dialogues))
        self.explicit = np.bincount(self.case[self.turn == 0], minlength=len(dialogues))
        self.end = dialogues.answers.shape[1]

    def shuffled(self, random: np.random.Generator) -> np.ndarray:
        """Sequence shuffle: a random order in which the explicit symptoms still come first."""
        return (self.turn > 0) + random.random(len(self.turn))

    def places(self, order: np.ndarray) -> np.ndarray:
        """Each symptom's place in its case, from 1."""
        places = np.empty(len(order), int)
        places[np.lexsort((order, self.case))] = _ranges(1, self.count + 1)[1]
        return places

    def implicit_depths(self, places: np.ndarray) -> np.ndarray:
        return np.maximum(places - self.explicit[self.case], 0)

    def tokens(self, depth: np.ndarray, sequence: int = 0, kept: np.ndarray | slice = slice(None)) -> Tokens:
        types = np.where(self.turn == 0, EXPLICIT, IMPLICIT)
        columns = self.case, FIRST_SYMPTOM + self.symptom, self.state, types, depth, 0 * depth + sequence
        return Tokens(*(column[kept].copy() for column in columns))

    def diagnosis_tokens(self) -> Tokens:
        return _special(D, np.arange(len(self.count)), self.count)

    def targets(self, depth: np.ndarray, case: np.ndarray, seen: np.ndarray, synchronous: bool) -> np.ndarray:
        """The targets (equation 7): all symptoms deeper than `seen`, or the next; END if none is left."""
        depths = np.zeros((len(self.count), self.end + 1), np.int32)
        depths[self.case, self.symptom] = depth
        targets = depths[case] > seen[:, None] if synchronous else depths[case] == seen[:, None] + 1
        targets[:, self.end] = ~targets.any(axis=1)
        return targets


def _special(symbol: int, case: np.ndarray, depth: np.ndarray, sequence: int = 0) -> Tokens:
    zero = np.zeros(len(case), int)
    return Tokens(case, zero + symbol, zero + UNASKED, zero + SPECIAL, depth, zero + sequence)


def _ranges(start: int, stops: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The pairs (i, value) for each value in range(start, stops[i])."""
    values = np.arange(stops.max())
    return np.nonzero((values >= start) & (values < stops[:, None]))  # type: ignore[return-value]
