"""Invented names, addresses and words, made of the lists in examples/names.yaml and of jieba's dictionary."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import accumulate, chain
from pathlib import Path
from random import choice, randint
from string import ascii_lowercase

import jieba
import yaml

from tcmsd.privacy.tagger import WEIGHTS
from tcmsd.text.folding import fold

EXAMPLES = WEIGHTS.with_name("examples")

_COMMON_SURNAMES = 100  # the first in the list, which most people have
_OPEN_CLASSES = ("n", "v", "vn", "a", "d", "t", "i", "l", "s", "z", "nz")  # jieba's parts of speech
_TENS = ("", "", "", "十", "二十", "八十", "一百零", "三百六十")


class Urn:
    """Draws things by their counts, flattened by a power so that rare ones are seen too."""

    def __init__(self, counts: Mapping[str, float], power: float = 0.8) -> None:
        self._things, self._weights = list(counts), list(accumulate(one**power for one in counts.values()))

    def __call__(self, count: int = 1) -> str:
        return "".join(random.choices(self._things, cum_weights=self._weights, k=count))


class Inventor:
    def __init__(self) -> None:
        lists = yaml.safe_load((EXAMPLES / "names.yaml").read_text(encoding="utf-8"))
        self.compound, self.roles, self.look_alikes, self.medicines = (
            fold(lists[name]).split() for name in ("compound_surnames", "roles", "look_alikes", "medicines")
        )
        self.peoples = [fold(parts).split() for parts in lists["peoples"].values()]
        self._parts = {name: parts.split() for name, parts in lists["addresses"].items()}
        self.surnames = list(dict.fromkeys(fold(lists["surnames"]).replace(" ", "")))
        common = self.surnames[:_COMMON_SURNAMES]
        surnames = Counter({one: 300 if one in common else 60 for one in self.surnames})
        given = Counter(dict.fromkeys(fold(lists["given"]).replace(" ", ""), 80))
        sounds = Counter(10 * "".join(chain.from_iterable(self.peoples)))
        self.words: dict[str, tuple[int, str]] = {}  # each word's count and part of speech
        by_tag: dict[str, dict[str, int]] = defaultdict(dict)
        for line in Path(jieba.__file__).with_name("dict.txt").read_text(encoding="utf-8").splitlines():
            word, count, tag = line.lower().split()
            if tag.startswith("nr") and len(word) == 3 and word[0] in common:
                surnames[word[0]] += 1
                given.update(word[1:])
            elif tag == "nrt" and len(word) > 2:
                sounds.update(word if int(count) > 10 else "")
            elif not tag.startswith("nr") or len(word) == 2:
                self.words[word], by_tag[tag][word] = (int(count), tag), int(count)
        self.surname, self.given, self.sound = Urn(surnames, 0.7), Urn(given), Urn(sounds)
        self.of_tag = {tag: Urn(by_tag[tag]) for tag in _OPEN_CLASSES}
        plain = {word: n for word, (n, tag) in self.words.items() if tag[:2] not in ("nr", "ns", "nt")}
        self.word = Urn(plain)
        self.like_name = Urn({word: n for word, n in plain.items() if word[0] in surnames and word[1:]}, 0.5)
        # Such names as 高峰 and 白雪, which only their surroundings tell from words.
        pairs = {word: n for word, (n, _) in self.words.items() if len(word) == 2 and given[word[1]] > 9}
        self._also_word = Urn(
            {one: n for one, n in pairs.items() if surnames[one[0]] or given[one[0]] > 79}, 0.25
        )
        places = [word for word in by_tag["ns"] if len(word) > 2]
        self._regions = [[word for word in places if word[-1] in ends] for ends in ("省", "市州", "县区旗")]
        self._of_place = Urn(
            Counter("".join(word[:-1] for word in places if word[-1] in "县区镇乡村路街桥湖"))
        )

    def name(self, plain: bool = False) -> str:
        """A `plain` one shows that it is a name wherever it stands."""
        kind, one, word = random.uniform(0.26 * plain, 1), self.given(), self._also_word()
        if kind < 0.2:
            return word if kind < 0.11 else choice((word + one, self.surname() + word))
        if kind < 0.26:
            return choice((one + self.given(), one + self.given(), "小" + one, "阿" + one, 2 * one))
        if kind < 0.84:
            surname = choice(self.compound) if kind < 0.31 else self.surname(1 + (kind > 0.81))
            rest = (one, one + self.given(), word, 2 * one, " " + one)
            return surname + random.choices(rest, (26, 60, 8, 4, 2))[0]
        parts = choice([*self.peoples, *self.peoples[:3]])
        joint = choice(("·", "·", "•", ".", "", "") if parts in self.peoples[::4] else ("",))
        name = joint.join(random.sample(parts, choice((1, 2, 2))))
        # One sound has many spellings, so a name may differ from every listed one.
        return "".join(self.sound() if one != joint and random.random() < 0.12 else one for one in name)

    def figures(self) -> str:
        """A date or a result, whose digits are no door's number."""
        year, month, day, mark = randint(1995, 2030), randint(1, 12), randint(1, 31), choice("---./")
        test = "".join(random.choices(ascii_lowercase, k=randint(2, 5)))
        dates = (
            f"{year}{mark}{month:02}{mark}{day:02}",
            f"{year}{mark}{month}{mark}{day}",
            f"{month:02}{mark}{day:02}",
            f"{year}{mark}{month:02}",
            f"{year}年{month}月{day}{choice('日日号')}",
            f"{month}月{day}{choice('日号')}",
        )
        results = (f"{test}{choice(' :-')}{day}.{month}", f"{test}+", f"{day}*{month}mm", f"{day}-{year}")
        return choice(dates * 2 + results)

    def number(self) -> str:
        """A telephone's or a card's, which is for the recognizers to find."""
        sizes = choice(((11,), (18,), (8,), (6,), (3, 4, 4), (4, 8), (6, 4, 4, 4), (3, 3, 3, 3), (4, 4)))
        return choice(" -.").join("".join(random.choices("0123456789", k=size)) for size in sizes)

    def region(self) -> list[str]:
        """A province, a city and a county, or some of them."""
        names = [choice(names) for names in self._regions if random.random() < 0.6]
        return [name[:-1] if random.random() < 0.25 else name for name in names]

    def address(self) -> str:
        way = choice(("towns villages plots", "towns streets numbers estates buildings stairs rooms"))
        way = choice((way, way, "streets numbers buildings rooms", "estates buildings stairs rooms"))
        parts = [choice(self._parts[kind]) for kind in way.split() if random.random() < 0.7]
        region = self.region() if random.random() < 0.6 else []
        if len(region + parts) < 2 or not (region or "X" in parts[0]):
            return self.address()
        return re.sub("[XNLR]", self._filled, (" " if random.random() < 0.08 else "").join(region + parts))

    def _filled(self, blank: re.Match[str]) -> str:
        if blank[0] == "X":
            made = (self._of_place(2), self._of_place(2), self._of_place(3), self.given(2))
            return choice((*made, *random.sample(self._parts["words"], 2)))
        if blank[0] == "N" and random.random() < 0.2:
            return choice(_TENS) + choice("一二三四五六七八九")
        if blank[0] == "N":
            return str(int(10 ** random.uniform(0, 2.8)))
        return choice("abcdef") if blank[0] == "L" else f"{randint(1, 26)}0{randint(1, 9)}"
