"""Read a label cell as people fill it in: its names, without the numbering, codes and remarks around."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from tcmsd.text.folding import fold

Test = Callable[[str], bool]

_NO_LABEL = re.compile(
    r"无|暂无|空|略|不详|未知|不明|未填写?|未辨证|未分型|无证可辨|待查|待定|待辨证?|待补充?"
    r"|null|none|nil|nan?|n/a|unknown",
    re.IGNORECASE,
)
_HEADING = re.compile(
    r"(?<![一-鿿])(?:[出入]院)?(?:中医)?(?:诊断_)?"
    r"(?:(?:证候|证型|辨证|主证|兼证|次证)(?:名称|诊断|分型)?|诊断|syndrome|label)"
    r"\d?(?:\s*[:=]|(?<=[型候称断])(?=\s*[一-鿿]{2}))\s*",
    re.IGNORECASE,
)
_CIRCLED_NUMBER = re.compile("[①-⒛㈠-㈩]")
_NUMBER = re.compile(
    r"\(\s*(?:\d{1,2}|[一二三四五])\s*\)|(?<![\dA-Za-z.])\d{1,2}\s*[.、)](?!\d)|\b[一二三四五][.、]"
    r"|(?:\b|(?<=[证型]))\d\s*(?![型级期度类号])(?=[一-鿿]{2})"
)
# GB/T 15657 has codes such as B03.01.03.06.02 since 2021, and had codes such as ZYXQ10 before.
_OLD_CODE = r"Z[A-Z]{2}[A-Z\d]{2}\d|B[A-Z]{2}[A-Z\d]\d\d"
_CODE = re.compile(rf"(?<![A-Z\d])(?:[AB]\d\d(?:\.\d\d)*|{_OLD_CODE})(?![A-Z\d])", re.IGNORECASE | re.ASCII)
# 主证：, （兼证） and the like.
_RANK = re.compile(
    r"\(\s*([主兼次])(?:[要夹]?[证症型]候?)?\s*\)"
    r"|(?:[出入]院)?(?:中医)?(?:诊断_)?([主兼次])[要夹]?证候?(?:名称|诊断)?\d?\s*[:=]"
)
_BRACKETS = str.maketrans("[{【〔<〈《]}】〕>〉》", "((((((()))))))")
_BRACKETED = re.compile(r"\(([^()]*)(?:\)|$)")
_SEPARATOR = re.compile(r"([、,;|/\\+&。:\n·]|(?<![A-Za-z\d])[-—–]+|兼(?!夹?[证症型])[夹有见]?(?=\s*\w))")
_EDGES = re.compile(r"^[\W_]+|(?<![\W_])[\W_]+$")
_SUFFIX = re.compile("(?:证候|证型|[证症型])+$")
_REMARK = re.compile("[主兼次][要夹]?[证症型]候?|.*期")
_DISEASE = re.compile("(?<![同合并阴阳明])病$")  # 肺脾同病 and 太阳病 are syndromes
# Words of 病机. A few, such as 湿阻, also name a disease, but in a label they more often start a syndrome.
_MECHANISM = re.compile("[风寒暑湿燥火热痰瘀毒气血水食虫][风寒暑湿燥火热痰饮瘀毒水温阻滞郁结积虚厥闭脱]+")
# An organ or a nature that shares the end of the next name, as 肝 does in 肝、肾阴虚证.
_SHARING = re.compile(
    r"(?<![一-鿿])([肝心脾肺肾胃胆肠]{1,3}|[气血阴阳风寒暑湿燥火热痰瘀毒])\s*[、,/]\s*(?=[一-鿿])"
)
# A phrase such as 本虚标实, which sums up the names beside it and is no label itself.
_SUMMARY = re.compile("(?<![一-鿿])(?:证?属|总属)?(?:本虚标实|虚实[夹错]杂|本虚|标实)之?[证型]?(?![一-鿿])")
_DISEASE_HEADING = re.compile(r"(?:[出入]院)?(?:中医)?(?:诊断|疾病|主病|病名)+(?:名称)?\s*:")
_DISEASE_PIECE = re.compile(r"(?:\([^)]*\)|[^、,;|/+。\n])+")
_PHRASES = re.compile("(?:[一-鿿]{4,6}(?<![证症型候]), ?)+[一-鿿]{4,6}[证型]")
_MOST_PARTS_OF_A_NAME = 3
_LONGEST_CELL = 300  # anything longer is a paragraph in the wrong column, and is kept whole


@dataclass(frozen=True)
class Cell:
    names: tuple[str, ...]  # tidy, the main one first; none if the cell holds no label
    disease: str = ""
    codes: tuple[str, ...] = ()


def clean_label(cell: str) -> str:
    """The main name in a cell, tidied with no rule's help: 氣滯血瘀型 gives 气滞血瘀证, and 待查 nothing."""
    names = read_cell(cell).names
    return names[0] if names else ""


def is_code(text: str) -> bool:
    return bool(_CODE.fullmatch(text))


def is_old_code(text: str) -> bool:
    return bool(re.fullmatch(_OLD_CODE, text))


def is_disease_code(code: str) -> bool:
    return bool(re.match(r"A\d|B[A-Z]", code))


def marks_rank(cell: str) -> bool:
    """Whether the cell says which of its names is the main one, or which is not."""
    return bool(_RANK.search(fold(cell).translate(_BRACKETS)))


def read_codes(cell: str) -> tuple[str, ...]:
    """The codes in a column of codes, which may be a hospital's own, and may have names beside them."""
    text = fold(cell[:_LONGEST_CELL]).upper()
    if _NO_LABEL.fullmatch(_EDGES.sub("", text)) or not re.search(r"\w", text):
        return ()
    words = re.findall(r"[A-Z\d][A-Z\d._-]*", _NUMBER.sub(";", text)) or [text.strip()]
    return tuple(dict.fromkeys(word.rstrip(".") for word in words))


def read_disease_cell(cell: str, is_known: Test) -> Cell:
    """The diseases in a cell, as written. For 中风（中经络）, the first known part is taken."""
    text = _simplify(_CIRCLED_NUMBER.sub(";", cell[:_LONGEST_CELL])).translate(_BRACKETS)
    if is_known(text):
        return Cell((text.strip(),))
    codes = tuple(dict.fromkeys(map(str.upper, _CODE.findall(text))))
    text = _NUMBER.sub(";", _DISEASE_HEADING.sub(";", _CODE.sub(" ", text)))
    names = []
    for piece in [] if _NO_LABEL.fullmatch(_EDGES.sub("", text)) else _DISEASE_PIECE.findall(text):
        parts = [_EDGES.sub("", part) for part in re.split(r"[()]", piece)]
        words = [word for part in parts for word in (part, *re.split(r"[\s:·—-]+", part))]
        names.append(next(filter(is_known, filter(None, words)), next(filter(None, parts), "")))
    return Cell(
        tuple(dict.fromkeys(name for name in names if name and not _NO_LABEL.fullmatch(name))), "", codes
    )


def read_cell(cell: str, is_known: Test = lambda name: False, is_disease: Test = lambda name: False) -> Cell:
    """The names in a cell. It is split only where the pieces do not make up one known name."""
    first = _read(cell, is_known, is_disease)
    if not first.names or first.names[0] == cell:
        return first
    # Tidying can reveal more to remove (1虚 becomes 1虚证), and a second run must find nothing to change.
    again = read_cell(first.names[0], is_known, is_disease)
    names = tuple(dict.fromkeys((*again.names, *first.names[1:])))
    return Cell(names, first.disease or again.disease, first.codes)


def _read(cell: str, is_known: Test, is_disease: Test) -> Cell:
    if len(cell) > _LONGEST_CELL:
        return Cell((cell.strip(),) if cell.strip() else ())
    text = _simplify(_CIRCLED_NUMBER.sub(";", cell)).translate(_BRACKETS)
    if _NO_LABEL.fullmatch(_EDGES.sub("", text)):
        return Cell(())
    codes = tuple(dict.fromkeys(map(str.upper, _CODE.findall(text))))
    text = _NUMBER.sub(";", _HEADING.sub(";", _CODE.sub(" ", _main_first(text))))

    text = _SHARING.sub(r"\1", text)
    if re.search("[一-鿿]", rest := _SUMMARY.sub(";", text)):
        text = rest

    def is_syndrome(piece: str) -> bool:
        name = _tidy(piece)
        return bool(name) and (is_known(name) or (_has_suffix(piece) and not names_disease(piece)))

    def names_disease(piece: str) -> bool:
        piece = _EDGES.sub("", piece)
        if is_known(_tidy(piece)) or _MECHANISM.fullmatch(piece):
            return False
        return bool(_DISEASE.search(piece)) or is_disease(piece)

    def is_one_name(words: str) -> bool:
        """Whether the words are one name: a known one, or new phrases with commas and one final 证."""
        phrases = [phrase.strip() for phrase in words.split(",")]
        is_new = _PHRASES.fullmatch(words.strip()) and not all(is_known(_tidy(one)) for one in phrases)
        return is_known(_tidy(words)) or bool(is_new and not any(map(names_disease, phrases)))

    text, disease = _open_brackets(text, is_syndrome, is_disease)
    pieces = [
        part
        for piece in _split(text, is_one_name)
        for part in _split_at_spaces(piece, is_known, names_disease)
    ]
    pieces = [piece for piece in pieces if piece and not _NO_LABEL.fullmatch(piece)]
    if not pieces:
        return Cell(tuple(sorted(codes, key=is_disease_code)), codes=codes)
    diseases = [piece for piece in pieces if names_disease(piece)]
    if diseases and len(diseases) < len(pieces):
        pieces, disease = [piece for piece in pieces if piece not in diseases], disease or diseases[0]
    elif not is_known(name := _tidy(pieces[0])):
        for end in range(2, len(name) - 2):  # 眩晕病肝阳上亢证
            if names_disease(name[:end]) and is_known(_tidy(name[end:])):
                disease, pieces[0] = name[:end], name[end:]
                break
    return Cell(tuple(dict.fromkeys(filter(None, map(_tidy, pieces)))), disease, codes)


def _main_first(text: str) -> str:
    """Move the name that is marked 主证 to the front, and those that are marked 兼证 to the back."""
    marks = list(_RANK.finditer(text))
    if not marks:
        return text
    ranks = [0 if "主" in mark.groups() else 2 for mark in marks]  # what has no mark ranks 1
    between = _RANK.split(text)[::3]
    if marks[0][2] or not re.search(r"\w", between[0]):  # each mark stands before its names
        ranked = [(1, between[0]), *zip(ranks, between[1:], strict=True)]
    else:
        ranked = []
        for rank, piece in zip(ranks, between, strict=False):
            *before, last = re.split(r"[、;|/+\n]", piece.strip())
            ranked += [(1, ";".join(before)), (rank, last)]
        ranked.append((1, between[-1]))
    order = [rank for rank, piece in ranked if re.search(r"\w", piece)]
    if order == sorted(order):
        return text
    return ";".join(piece for _, piece in sorted(ranked, key=lambda pair: pair[0]))


def _simplify(text: str) -> str:
    """The text in simplified, half-width characters. Capitals and variants such as 黯 stay as written."""
    return re.sub("[^A-Z癥沈粘黯]+", lambda run: fold(run[0]), text).replace("淤", "瘀")


def _has_suffix(piece: str) -> bool:
    return _EDGES.sub("", piece).endswith(("证", "型", "证候"))


def _tidy(piece: str) -> str:
    """A Chinese name without spaces and ending in 证. Other labels, such as numbers, stay as they are."""
    name = " ".join(_EDGES.sub("", piece).split())
    if not re.search("[一-鿿]", name):
        return name
    name = name.replace(" ", "").replace(",", "，")
    if _SUFFIX.fullmatch(name):
        return ""
    return _SUFFIX.sub("", name) + "证" if re.search("(?![病期类度])[一-鿿]$", name) else name


def _open_brackets(text: str, is_syndrome: Test, is_disease: Test) -> tuple[str, str]:
    """Drop the remark of 气虚证(主证), and the disease of 眩晕(肝阳上亢证), which is returned too."""
    diseases = []
    while bracket := _BRACKETED.search(text):
        before, inside, after = text[: bracket.start()], bracket[1], text[bracket.end() :]
        outside = _SEPARATOR.split(before)[-1].rpartition("(")[-1]
        first = next(filter(str.strip, _SEPARATOR.split(inside)[::2]), "")
        is_heading = not is_syndrome(outside) or (is_disease(outside.strip()) and not _has_suffix(outside))
        if not re.search(r"\w", before + after):
            text = inside
        elif _SEPARATOR.match(inside) and inside.startswith("兼"):
            text = f"{before};{inside};{after}"
        elif is_syndrome(first) and not _REMARK.fullmatch(first.strip()) and is_heading:
            diseases.append(outside.strip())
            text = f"{before.removesuffix(outside)}{inside};{after}"
        else:
            text = f"{before} {after}"
    return text, next(iter(diseases), "")


def _split(text: str, is_one_name: Test) -> list[str]:
    """Split at separators, keeping together the longest run that is one name: 脾虚湿困，上犯耳窍证."""
    parts = _SEPARATOR.split(text)  # a piece, a separator, a piece...
    pieces, start = [], 0
    while start < len(parts):
        longer = range(min(start + 2 * _MOST_PARTS_OF_A_NAME - 1, len(parts)), start + 1, -2)
        end = next((end for end in longer if is_one_name("".join(parts[start:end]))), start + 1)
        pieces.append("".join(parts[start:end]))
        start = end + 1
    return pieces


def _split_at_spaces(piece: str, is_known: Test, names_disease: Test) -> list[str]:
    """Split at spaces between names (气虚证 痰湿证), but not at a stray one inside a name (气滞 血瘀证)."""
    pieces: list[str] = []
    for word in [piece] if is_known(_tidy(piece)) else piece.split():
        last = pieces[-1] if pieces else ""
        both_known = is_known(_tidy(last)) and is_known(_tidy(word)) and not is_known(_tidy(last + word))
        whole_name = is_known(_tidy(last)) and min(len(last), len(word)) >= 4
        if not pieces or both_known or whole_name or _has_suffix(last) or names_disease(last):
            pieces.append(word)
        else:
            pieces[-1] += f" {word}"
    return [_EDGES.sub("", piece) for piece in pieces]
