"""Fold text and terms alike, for matching only: width, case, script and variant characters."""

import unicodedata
from collections.abc import Sequence
from functools import cache

from opencc import OpenCC

# Variants that OpenCC leaves alone.
_VARIANTS = {"沈": "沉", "粘": "黏", "黯": "暗", "乾": "干", "靑": "青"}
# PDFs put radicals for characters. NFKC knows the Kangxi block, but not this one, the Radicals Supplement.
_RADICALS = (
    "⺁厂 ⺄乙 ⺆冂 ⺇几 ⺈刀 ⺉刂 ⺊卜 ⺋卩 ⺌小 ⺍小 ⺎兀 ⺏尢 ⺐尢 ⺒巳 ⺓幺 ⺔彑 ⺕彐 ⺖忄 ⺗心 ⺘扌 "
    "⺙攵 ⺛旡 ⺜日 ⺝月 ⺞歹 ⺠民 ⺡氵 ⺢水 ⺣灬 ⺤爫 ⺥爫 ⺦丬 ⺧牛 ⺨犭 ⺩王 ⺪疋 ⺫目 ⺬示 ⺭礻 ⺮竹 "
    "⺯糸 ⺰纟 ⺱网 ⺲罒 ⺳网 ⺴网 ⺶羊 ⺷羊 ⺸羊 ⺹耂 ⺺聿 ⺻聿 ⺼肉 ⺽臼 ⺾艹 ⺿艹 ⻀艹 ⻁虎 ⻂衤 ⻃西 "
    "⻄西 ⻅见 ⻆角 ⻇角 ⻈讠 ⻉贝 ⻊足 ⻋车 ⻌辶 ⻍辶 ⻎辶 ⻏阝 ⻐钅 ⻑长 ⻒长 ⻓长 ⻔门 ⻕阜 ⻖阝 ⻗雨 "
    "⻘青 ⻙韦 ⻚页 ⻛风 ⻜飞 ⻝食 ⻞食 ⻟食 ⻠饣 ⻡首 ⻢马 ⻣骨 ⻤鬼 ⻥鱼 ⻦鸟 ⻧卤 ⻨麦 ⻩黄 ⻪黾 ⻫齐 "
    "⻬齐 ⻭齿 ⻮齿 ⻯龙 ⻰龙 ⻱龟 ⻲龟 "
)
_VARIANTS |= {pair[0]: pair[1] for pair in _RADICALS.split()}
_WIDE = str.maketrans(",;:", "，；：")


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


class _FoldTable(dict[int, str]):
    """A table for `str.translate`, filled on demand. A character folds to one character or to none."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if character in "\n\r\u2028\u2029\x85":
            folded = "\n"
        elif character.isspace():
            folded = " "
        elif unicodedata.category(character) in ("Cc", "Cf", "Cs"):
            folded = ""
        else:
            folded = _simplifier().convert(unicodedata.normalize("NFKC", character).lower())
            folded = _VARIANTS.get(folded, folded) if len(folded) == 1 else character
        self[code] = folded
        return folded


_TABLE = _FoldTable()


def fold(text: str) -> str:
    return text.translate(_TABLE)


def for_encoder(folded: str) -> str:
    """Folded text with wide punctuation again, which Chinese encoders know better."""
    return folded.translate(_WIDE)


def fold_with_offsets(text: str) -> tuple[str, Sequence[int]]:
    """The folded text, and for each of its characters the position in the text as typed."""
    folded = fold(text)
    if len(folded) == len(text):
        return folded, range(len(text))
    return folded, [position for position, character in enumerate(text) if _TABLE[ord(character)]]
