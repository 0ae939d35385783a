"""People's names in folded text, found by a tagger that is fitted to the written examples in examples/."""

import gzip
import math
import re
from collections.abc import Iterator
from functools import cache
from itertools import repeat
from pathlib import Path

import orjson

from tcmsd.privacy.name_features import DOTS, MARGIN, Feature, Usage

WEIGHTS = Path(__file__).with_name("name_tagger.json.gz")  # `python -m fitting.names` writes it
# Probabilities of being a name. A missed one costs more than a masked word, so a possible one is masked.
POSSIBLE, PROBABLE, _ALMOST_SURE, LABELLED = 0.05, 0.5, 0.99, 1.0
_LIKELY_LONGER = 0.15

_HAN = "[㐀-鿿𠀀-𰀀]"
# A form's own label leaves no doubt, however odd the name.
_LABELLED = re.compile(
    r"(?:姓 {0,4}名|签名|name)[】\]]? ?[:】\]][ *]{0,4}(?!不详|未知|本人|患者|家属|同上|性别|年龄|日期)"
    rf"({_HAN}{{1,8}}(?: ?[{DOTS}] ?{_HAN}{{1,8}}){{1,2}}|[a-z]+(?:[ ,-][a-z]+){{0,2}}"
    rf"|{_HAN}(?: {{1,2}}{_HAN}){{1,2}}(?!{_HAN})"
    rf"|{_HAN}{{2,7}}?(?=性别|年龄|电话|住院|[男女](?!{_HAN})|(?!{_HAN})))"
)
_NICKNAME = re.compile(rf"(?:[小乳]名|名字?叫|外号)[叫是为 :]?({_HAN}{{2,3}})")
_LATIN = re.compile(
    r"(?:患者|患儿|病人|家属|[系护]人|[同述]者|叫|(?<![a-z])(?:mrs?|ms|dr|patient)\.?)[ :]{0,2}"
    r"([a-z]{2,}(?: [a-z]{2,}){1,2})(?![a-z\d])"
)


@cache
def tagger() -> tuple[Usage, dict[Feature, float]]:
    stored = orjson.loads(gzip.decompress(WEIGHTS.read_bytes()))
    usage = stored["usage"] | {"parts": frozenset(stored["usage"]["parts"])}
    for name in ("clinical", "everyday"):
        levels, usage[name] = usage[name], {}
        for level, pairs in levels:
            usage[name].update(zip(re.findall("..", pairs), repeat(level)))
    return Usage(**usage), {tuple(feature): weight for feature, weight in stored["weights"]}


def find_names(text: str, likely: float = POSSIBLE) -> Iterator[tuple[int, int, float]]:
    """Each name's start, end and probability. Names may overlap."""
    if "名" in text or "name" in text:
        yield from ((*found.span(1), LABELLED) for found in _LABELLED.finditer(text))
        yield from ((*found.span(1), _ALMOST_SURE) for found in _NICKNAME.finditer(text))
    if " " in text:
        yield from ((*found.span(1), _ALMOST_SURE) for found in _LATIN.finditer(text))
    usage, weights = tagger()
    text = MARGIN + text + MARGIN
    for start, spans in usage.candidates(text):
        scores = [
            math.exp(sum(map(weights.get, usage.features(text, start, one), repeat(0)))) for one in spans
        ]
        if (probability := min(sum(scores) / (1 + sum(scores)), _ALMOST_SURE)) < likely:
            continue
        # The longest span such that the name is likely to reach at least that far.
        needed = _LIKELY_LONGER * sum(scores)
        for span, score in zip(reversed(spans), reversed(scores), strict=True):
            if (needed := needed - score) < 0:
                yield start - len(MARGIN), span.end - len(MARGIN), probability
                break
