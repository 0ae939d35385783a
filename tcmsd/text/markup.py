"""What editors and exports put between words: tags, entities, Excel's escapes, bullets and list numbers."""

import html
import re
from collections.abc import Sequence

from tcmsd.text.folding import fold_with_offsets

ITEM = "|"  # it ends an item as a line break does, but never lies within a phrase

_BLOCKS = "p|div|li|[uod]l|d[td]|tr|table|t(?:body|head)|h[1-6r]|section|blockquote|pre|body|html"
_INLINE = "span|font|strong|em|[abius]|su[bp]|label|small|big|mark|img|o:p|t[dh]"
_MARKUP = re.compile(
    r"(?:<|&lt;)(?:!--.{0,9999}?--|(?:style|script)\b.{0,9999}?</(?:style|script)"
    rf"|(?P<tag>/?(?:br|(?P<block>{_BLOCKS})|{_INLINE}))(?: [^<>]{{0,999}}?)?/?)(?:>|&gt;)"
    r"|&(?:amp;)?(?P<entity>#?\w{1,8};|nbsp)|_x(?P<escape>00[01][0-9a-f])_|(?P<item>[①-⒛㈠-㈩❶-➓•▪◆◇★☆►➢])"
    r"|(?-i:(?P<newline>\\r\\n|\\[rn](?![a-z])))",
    re.IGNORECASE | re.DOTALL | re.ASCII,
)
_HINT = re.compile(r"[\\<&_①-⒛㈠-㈩❶-➓•▪◆◇★☆►➢]")
_TAGS = {"br": "\n", "/br": "\n", "sup": "^", "/td": ITEM, "/th": ITEM}
_NUMERALS = "一二三四五六七八九十"
_LIST_NUMBER = re.compile(
    rf"[(\[【](?:1?\d|[{_NUMERALS}a-h])[)\]】][、.]?|(?<=\n)[-*+] (?=[一-鿿])|(?:——|~~+)(?=[一-鿿])"
    r"|(?<![\da-z.~/+(-])(?:1?[1-9]|[a-h])(?:\)[、.]?|[、.:](?!\d(?!\d?(?:[天周年]|个?月|小时)前)))"
    r"(?= ?[\d一-鿿])"
    rf"|(?<![周期初之{_NUMERALS}])(?:第?[{_NUMERALS}][、)]|[一二三四]是"
    rf"|第[一二三四五](?![天次周年个胎产节指趾腰颈胸骶掌跖肋心疗日晚夜口步期阶人医]))(?![两{_NUMERALS}])"
)
_LIST_HINT = re.compile(  # one class first, which `re` finds fast
    rf"[、.:)\]】是第\n—~](?:(?<=[\d{_NUMERALS}a-h].)(?!\d+[^\d天周年个月小])|(?<=第)|[-*+] |[—~])"
)


def fold_plain(typed: str) -> tuple[str, Sequence[int]]:
    """The folded text without markup, and for each of its characters the position in the text as typed."""
    if not _HINT.search(typed):
        return fold_with_offsets(typed)
    pieces, offsets, position = [], list[int](), 0
    for match in _MARKUP.finditer(typed):
        plain = _plain(match)
        pieces += [typed[position : match.start()], plain]
        offsets += [*range(position, match.start()), *[match.start()] * len(plain)]
        position = match.end()
    offsets += range(position, len(typed))
    folded, kept = fold_with_offsets("".join(pieces) + typed[position:])
    return folded, [offsets[place] for place in kept]


def _plain(match: re.Match[str]) -> str:
    if match["entity"]:
        return html.unescape("&" + match["entity"])
    if match["escape"] or match["newline"]:
        return chr(int(match["escape"], 16)) if match["escape"] else "\n"
    return f"\n{ITEM}\n" if match["block"] or match["item"] else _TAGS.get((match["tag"] or "").lower(), "")


def without_list_numbers(folded: str) -> str:
    """The text with its list numbers replaced by item marks of the same length."""
    return _LIST_NUMBER.sub(lambda one: ITEM * len(one[0]), folded) if _LIST_HINT.search(folded) else folded
