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
# A missed name costs more than a masked word, so a small probability is enough.
_LIKELY, _LIKELY_LONGER = 0.08, 0.15

_HAN = "[㐀-鿿𠀀-𰀀]"
# A form's own label leaves no doubt, however odd the name.
_LABELLED = re.compile(
    r"(?:姓 {0,4}名|签名|name)[】\]]? ?[:】\]][ *]{0,4}(?!不详|未知|本人|患者|家属|同上|性别|年龄|日期)"
    rf"({_HAN}{{1,8}}(?: ?[{DOTS}] ?{_HAN}{{1,8}}){{1,2}}|[a-z]+(?:[ ,-][a-z]+){{0,2}}"
    rf"|{_HAN}(?: {{1,2}}{_HAN}){{1,2}}(?!{_HAN})"
    rf"|{_HAN}{{2,7}}?(?=性别|年龄|电话|住院|[男女](?!{_HAN})|(?!{_HAN})))"
)
_LATIN = re.compile(
    r"(?:患者|患儿|病人|家属|联系人|(?<![a-z])(?:mrs?|ms|dr|patient)\.?)[ :]{0,2}"
    r"([a-z]{2,}(?: [a-z]{2,}){1,2})(?=[,(因诉自于]|$)"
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


def find_names(text: str, likely: float = _LIKELY) -> Iterator[tuple[int, int, bool]]:
    """Each name's start and end, and whether a label leaves no doubt. Names may overlap."""
    if "名" in text or "name" in text:
        yield from ((*found.span(1), True) for found in _LABELLED.finditer(text))
    if " " in text:
        yield from ((*found.span(1), False) for found in _LATIN.finditer(text))
    usage, weights = tagger()
    text = MARGIN + text + MARGIN
    for start, spans in usage.candidates(text):
        scores = [
            math.exp(sum(map(weights.get, usage.features(text, start, one), repeat(0)))) for one in spans
        ]
        if sum(scores) < likely * (1 + sum(scores)):
            continue
        # The longest span such that the name is likely to reach at least that far.
        needed = _LIKELY_LONGER * sum(scores)
        for span, score in zip(reversed(spans), reversed(scores), strict=True):
            if (needed := needed - score) < 0:
                yield start - len(MARGIN), span.end - len(MARGIN), False
                break
