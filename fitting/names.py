"""Fit the tagger of names to the written examples, by logistic regression: `python -m fitting.names`.

Each example is used several times, with other names in it. How likely a character is in a name comes from
jieba's dictionary, and what clinical text is like from the knowledge files.
"""

import gzip
import hashlib
import math
import random
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from importlib.util import find_spec
from itertools import accumulate, chain
from pathlib import Path

import numpy as np
import orjson
import yaml

from tcmsd.files import bundled
from tcmsd.privacy import name_features
from tcmsd.privacy.name_features import MARGIN, Feature, Usage
from tcmsd.privacy.person_names import WEIGHTS
from tcmsd.text.folding import fold

EXAMPLES = WEIGHTS.with_name("examples")

_PLAIN = str.maketrans("\t", "|", "{}")  # folding would turn a tab into a space
_NAME = re.compile(r"\{(.*?)\}")
_PLACEHOLDER = re.compile("(?<!在|于|至|到)某|xx")  # as in 王某, which is masked like a name
_DRUG = re.compile("口服|服用|注射|静滴|加用|停用|改用|使用|应用|吸入|外用|联合")
_PERSON = re.compile(
    "患者|患儿|病人|家属|孩子|宝宝|老人|老公|老婆|父亲|母亲|儿子|女儿|(?<![其自])[我他她](?![院科们处人])"
)
_FOLDS, _VARIANTS = 3, 20  # each fold has so many variants of each sentence
_COMMON_SURNAMES = 100  # the first in the list, which most people have
_RAREST = 12  # a feature that occurs less often would only slow the start
_EPOCHS, _BATCH, _RATE, _DROPOUT = 8, 256, 0.25, 0.15

Example = tuple[str, dict[int, int]]  # a text with margins, and the end of each name by its start
Choice = tuple[
    list[list[Feature]], int
]  # the spans that begin at one place, and which is a name; -1 for none


def sources_digest() -> str:
    """Of what the weights must match. The knowledge may grow meanwhile, since it is only a sample of text."""
    texts = (path.read_text(encoding="utf-8") for path in sorted(EXAMPLES.iterdir()))
    return hashlib.sha256("".join(texts).encode()).hexdigest()


def main() -> None:
    chance = random.Random(0)
    paths = sorted(path for kind in ("yaml", "tsv") for path in bundled("knowledge").rglob(f"*.{kind}"))
    text = fold("\n".join(path.read_text("utf-8") for path in paths).translate(_PLAIN))
    lines = [line for line in dict.fromkeys(text.splitlines()) if not _PLACEHOLDER.search(line)]
    notes = [line for line in lines if "|" in line and len(line.rpartition("|")[2]) > 12]
    names = _Names(yaml.safe_load((EXAMPLES / "names.yaml").read_text(encoding="utf-8")), chance)
    choices: list[Choice] = []
    # A note serves as an example without names only where it is not counted as known text too.
    for fold_number in range(_FOLDS):
        held_out = notes[fold_number::_FOLDS]
        usage = _usage(names, "\n".join((Counter(lines) - Counter(held_out)).keys()))
        choices += _choices(usage, names, [line.rpartition("|")[2] for line in held_out], chance)
    usage = _usage(names, "\n".join(lines))
    stored = {
        "sources": sources_digest(),
        "usage": vars(usage) | {"parts": sorted(usage.parts)},
        "weights": [[feature, round(weight, 2)] for feature, weight in _regression(choices).items()],
    }
    for name in ("clinical", "everyday"):  # the pairs of each frequency, run together
        pairs = sorted(stored["usage"][name].items())
        levels = sorted({level for _, level in pairs})
        stored["usage"][name] = [
            [level, "".join(pair for pair, its in pairs if its == level)] for level in levels
        ]
    WEIGHTS.write_bytes(gzip.compress(orjson.dumps(stored, option=orjson.OPT_SORT_KEYS), mtime=0))


def _lines(name: str) -> list[str]:
    lines = fold((EXAMPLES / name).read_text(encoding="utf-8")).splitlines()
    return [line for line in lines if line and not line.startswith("#")]


class _Names:
    """What names are made of, by the lists and the dictionary. It also invents names."""

    def __init__(self, lists: dict, chance: random.Random) -> None:
        self._chance = chance
        single = list(dict.fromkeys(fold(lists["surnames"]).replace(" ", "")))
        self.compound = fold(lists["compound_surnames"]).split()
        self.look_alikes = fold(lists["look_alikes"]).split()
        self.peoples = [fold(parts).split() for parts in lists["peoples"].values()]
        self.surnames = Counter(
            {name: 300 if at < _COMMON_SURNAMES else 10 for at, name in enumerate(single)}
        )
        self.given = Counter(dict.fromkeys(fold(lists["given"]).replace(" ", ""), 60))
        self.transcribed = Counter(5 * "".join(chain.from_iterable(self.peoples)))
        self.words: dict[str, int] = {}
        # Importing jieba would take longer than reading its dictionary.
        dictionary = Path(find_spec("jieba").origin).with_name("dict.txt")  # type: ignore[union-attr, arg-type]
        for line in dictionary.read_text(encoding="utf-8").splitlines():
            word, count, tag = line.split()
            if tag.startswith("nr") and len(word) == 3 and word[0] in single[:_COMMON_SURNAMES]:
                self.surnames[word[0]] += 1
                self.given.update(word[1:])
            elif tag == "nrt" and len(word) > 2:
                self.transcribed.update(dict.fromkeys(word, 0.05))  # type: ignore[misc]
            elif not tag.startswith("nr") or len(word) != 3:
                self.words[word] = int(count)
        # Such names as 高峰 and 白雪, which only their surroundings tell from words.
        self._also_words = [
            word
            for word in self.words
            if len(word) == 2 and self.surnames[word[0]] and self.given[word[1]] >= 60
        ]
        self._drawn = [
            (list(counts), list(accumulate(count**0.8 for count in counts.values())))
            for counts in (self.surnames, self.given, self.transcribed)
        ]

    def _draw(self, source: int, count: int = 1) -> str:
        characters, weights = self._drawn[source]
        return "".join(self._chance.choices(characters, cum_weights=weights, k=count))

    def invent(self) -> str:
        chance, kind = self._chance, self._chance.random()
        if chance.random() < 0.1:
            return chance.choice(self._also_words)
        if chance.random() < 0.08:
            one = self._draw(1)
            return chance.choice((one + self._draw(1), one + self._draw(1), "小" + one, "阿" + one, 2 * one))
        if kind < 0.75:
            surname = chance.choice(self.compound) if kind < 0.05 else self._draw(0)
            if kind > 0.74:  # both parents' surnames
                return surname + self._draw(0) + self._draw(1, 2)
            return (
                surname + " " + self._draw(1)
                if kind > 0.725
                else surname + self._draw(1, chance.choice((1, 2, 2)))
            )
        parts = chance.choice([*self.peoples, *self.peoples[:3]])
        joint = (
            chance.choice(("·", "·", "", None)) if parts in self.peoples[::4] else chance.choice(("", None))
        )
        name = chance.choice(parts) if joint is None else joint.join(chance.sample(parts, 2))
        # One sound has many spellings, so a name may differ from every listed one.
        return "".join(self._draw(2) if one != "·" and chance.random() < 0.12 else one for one in name)


def _usage(names: _Names, clinical: str) -> Usage:
    clinical += "\n".join(["", *names.look_alikes * 10])
    codes = np.frombuffer(clinical.encode("utf-32-le"), np.uint32).astype(np.int64)
    is_chinese = (codes >= ord("㐀")) & (codes <= ord("鿿"))
    found, counts = np.unique(
        (codes[:-1] << 21 | codes[1:])[is_chinese[:-1] & is_chinese[1:]], return_counts=True
    )
    pairs = {
        chr(code >> 21) + chr(code & 0x1FFFFF): count
        for code, count in zip(found.tolist(), counts.tolist(), strict=True)
    }
    in_words: Counter[str] = Counter()
    for word, count in names.words.items():
        if count > 5 and all(map(name_features.is_chinese, word)):
            for at in range(len(word) - 1):
                in_words[word[at : at + 2]] += count
    shares = [_shares_of_characters(pairs), _shares_of_characters(in_words)]

    def odds(counts: Mapping[str, float], among: set[str]) -> dict[str, int]:
        total = sum(counts.values())
        anywhere = {one: 0.7 * shares[0][one] + 0.3 * shares[1][one] + 1e-5 for one in among | set(counts)}
        return {one: round(math.log((counts.get(one, 0) + 0.3) / total / anywhere[one])) for one in anywhere}

    surnames = odds(names.surnames, set()) | dict.fromkeys(names.compound, 5)
    given, transcribed = odds(names.given, set(shares[0])), odds(names.transcribed, set())
    parts = frozenset(part[at : at + 2] for part in chain(*names.peoples) for at in range(len(part) - 1))
    openings = {
        name[0]: ""
        for name in (
            *surnames,
            *(one for one in given if given[one] > 0 or one == "小"),
            *(one for one in transcribed if transcribed[one] > 0 or any(part[0] == one for part in parts)),
        )
    }
    # Most of a text is passed over at once: a pair that is common in it, and unlike a name, begins none.
    for pair, count in pairs.items():
        if pair[0] in openings and pair not in parts and pair not in surnames:
            likeness = max(surnames.get(pair[0], -2), min(given.get(pair[0], -2), 1)) + given.get(pair[1], 0)
            openings[pair[0]] += pair[1] if math.log(count) > likeness + 1.5 and count > 2 else ""
    return Usage(surnames, given, transcribed, parts, _logarithms(pairs), _logarithms(in_words), openings)


def _shares_of_characters(pairs: Mapping[str, int]) -> Counter[str]:
    total, shares = 2 * sum(pairs.values()), Counter[str]()
    for (first, second), count in pairs.items():  # type: ignore[misc]
        shares[first] += count / total  # type: ignore[assignment]
        shares[second] += count / total  # type: ignore[assignment]
    return shares


def _logarithms(counts: Mapping[str, int]) -> dict[str, int]:
    return {pair: 1 + round(math.log(count)) for pair, count in counts.items()}


def _example(marked: str) -> Example:
    text, ends = MARGIN, {}
    for position, piece in enumerate(_NAME.split(marked)):
        if position % 2:
            ends[len(text)] = len(text) + len(piece)
        text += piece
    return text + MARGIN, ends


def _choices(usage: Usage, names: _Names, clinical: list[str], chance: random.Random) -> Iterator[Choice]:
    def another(name: re.Match[str]) -> str:
        is_whole = len(name[1]) > 1 and name[1] not in names.compound and name[1][-1] not in "某x氏"
        return "{" + names.invent() + "}" if is_whole else name[0]

    written, without = _lines("with_names.txt"), _lines("without_names.txt")
    clauses = [clause for line in clinical for clause in re.split("[,。;:]", line) if clause] or without
    varied = [_NAME.sub(another, line) for line in written * _VARIANTS]
    varied += [f"{{{names.invent()}}}{chance.choice(clauses)}" for _ in written]
    varied += [f"{chance.choice(clauses)},{{{names.invent()}}}{chance.choice(clauses)}" for _ in written]
    varied += [f"{{{names.invent()}}}" for _ in written[::8]]
    # A name can stand wherever a note has a word for a person, or follow that word.
    for line in clinical:
        for person in _PERSON.finditer(line):
            before, after = line[: person.start()][-8:], line[person.end() :][:8]
            varied += [
                f"{before}{word}{{{names.invent()}}}{after}" for word in ("", person[0].strip("我他她"))
            ]
    # What follows 患者 is as often a finding as a name.
    varied += [
        chance.choice(("患者", "患儿", "其母", "由", "请")) + line
        for line in without + chance.sample(clauses, 3000)
    ]
    # Real notes have words that ours lack: any word of the dictionary, and trade names like people's.
    words = [word for word, count in names.words.items() if count > 20 and word[0] in usage.openings]
    varied += [
        chance.choice(clauses)[:2] + word + chance.choice(clauses) for word in chance.sample(words, 1500)
    ]
    varied += ["," + word + chance.choice(clauses) for word in chance.sample(words, 1500)]
    varied += [word + end for word in names.look_alikes for end in ("", "10g", "、", " ")]
    for line in clinical:
        if drug := _DRUG.search(line):
            varied.append(
                drug[0]
                + names.invent()[:4].replace("·", "")
                + chance.choice(("", ",", "、", "治疗", "10mg"))
                + line[drug.end() + 4 :][:4]
            )
    for text, ends in map(_example, [*written, *varied, *without, *without, *clinical]):
        for start, spans in usage.candidates(text):
            right = next((at for at, span in enumerate(spans) if span.end == ends.get(start)), -1)
            if right >= 0 or start not in ends:
                yield [usage.features(text, start, span) for span in spans], right


def _regression(choices: list[Choice]) -> dict[Feature, float]:
    """A softmax over the spans of each choice and "none", fitted by AdaGrad with dropout."""
    generator = np.random.default_rng(0)
    choices = [choices[at] for at in generator.permutation(len(choices))]
    counts = Counter(one for options, _ in choices for features in options for one in features)
    numbers: dict[Feature, int] = {}
    batches = []
    for first in range(0, len(choices), _BATCH):
        batch = choices[first : first + _BATCH]
        spans = [
            [one for one in features if counts[one] >= _RAREST]
            for options, _ in batch
            for features in options
        ]
        features = np.array([numbers.setdefault(one, len(numbers)) for one in chain.from_iterable(spans)])
        span_of = np.repeat(np.arange(len(spans)), list(map(len, spans)))
        choice_of = np.repeat(np.arange(len(batch)), [len(options) for options, _ in batch])
        is_right = np.array([at == right for options, right in batch for at in range(len(options))])
        batches.append((features, span_of, choice_of, is_right))
    weights, squares = np.zeros(len(numbers)), np.ones(len(numbers))
    for features, span_of, choice_of, is_right in batches * _EPOCHS:
        kept = (generator.random(len(features)) > _DROPOUT) / (1 - _DROPOUT)
        scores = np.exp(np.bincount(span_of, weights[features] * kept))
        errors = scores / (1 + np.bincount(choice_of, scores))[choice_of] - is_right
        gradient = np.bincount(features, errors[span_of] * kept, len(weights))
        squares += gradient**2
        weights -= _RATE * gradient / np.sqrt(squares)
    return {one: weight for one, weight in zip(numbers, weights.tolist(), strict=True) if abs(weight) > 0.05}


if __name__ == "__main__":
    main()
