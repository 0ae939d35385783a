"""Wordings that the lexicon lacks: clauses with no listed spelling that could still be a finding."""

import re
from collections.abc import Sequence

from tcmsd.knowledge.examples import weights_path
from tcmsd.text.doc import Doc
from tcmsd.text.lexicon import Lexicon
from tcmsd.text.wordings import WordingReader

_SHORTEST, _LONGEST, _AROUND = 3, 12, 15
_LEAST_SUGGESTED = 0.25  # most weaker guesses are absurd
_STOP = re.compile(r"[。;!?\n]")
_JOINS = re.compile("并伴有?|伴有|伴随|[伴但或]|(?<![累触扪闻未波])及|出现|仍有|时有|偶有|自觉|自感|[症证]见")
_LEAD = re.compile(
    "^(?:患者|患儿|病人|自诉|自述|刻下症?|入院时|平素|反复|明显|未见|未及|否认|没有|[无有偶仍感见现诉且并又])+"
)
_TAIL = re.compile(
    r"(?:[\d.~\-一二两三四五六七八九十半数多]+[余个]*(?:[年月周天日次]|小时|分钟)[余半前来后]*|等?不适|等症状?|等"
    r"|加重|明显|时作|发作)+$"
)
_HAN = re.compile(r"[㐀-鿿]+")
# The course of care, and statements that all is well.
_NO_FINDING = re.compile(
    "院|诊|治|检查|复查|查体|体检|予|口服|服用|药|术|科|收[住入]|患者|家属|示|考虑|建议|诱因|病[情史程来]|症[状情]|情况"
    "|正常|对称|清晰|适中|平坦|自如|红润|尚可|良好|如常|异常|特殊|不详|好转|缓解|改善|减轻|重视|具体|刻下|目前|以来"
    "|[可调佳畅安清]$|[年月日天前后时]$|^[男女]性?$|[已未]婚|^[余于因经自为遂以]"
    "|入住|保留|在位|生活|要求|无明显|为[主著]$|接触史|常规|回声|效果|期间|持续|逐渐|日一?行|一行|[量色质][中软]$|^[抗降护止利].$"
    # These only go on about the words before them, or name a part of the body.
    "|^[量色质味呈较]|^(?:表面|边界|周边|[不]?能回)|[尤为更][甚剧著]$|(?:[侧部肢肩肘腕膝踝肺背]|关节|超过)$"
)


def unread_wordings(doc: Doc) -> dict[str, str]:
    """Each wording that the lexicon lacks, with its context. Both are folded, and hold no identifier."""
    wordings, listed = {}, [one for one in doc.mentions if not one.learned]
    for passage in doc.passages:
        text = doc.texts[passage.field]
        start, end = text.folded_span(passage.start, passage.end)
        read = [text.folded_span(one.start, one.end) for one in listed if one.field == passage.field]
        clause = _JOINS.sub(lambda join: "," * len(join[0]), text.folded[start:end])
        for part in re.finditer("[^,]+", clause) if passage.part not in ("template", "background") else ():
            is_read = any(first < start + part.end() and start + part.start() < last for first, last in read)
            if not is_read and (core := _core(part[0])):
                before, after = text.folded[max(start - _AROUND, 0) : start], text.folded[end : end + _AROUND]
                around = _STOP.split(before)[-1] + text.folded[start:end] + _STOP.split(after)[0]
                wordings[core] = around.strip(", ")
    return wordings


def suggested_findings(wordings: Sequence[str], lexicon: Lexicon) -> list[str]:
    """The learned reader's best guess at each wording's finding, or an empty string."""
    read = WordingReader(weights_path("wordings")).read(wordings) if wordings else []
    guesses = (
        [(chance, name) for one in found if not one.denied for name, chance in one.chances.items()]
        for found in read
    )
    observed = {name for name, one in lexicon.findings.items() if one.kind not in ("disease", "history")}
    kept = ([one for one in own if one[0] >= _LEAST_SUGGESTED and one[1] in observed] for own in guesses)
    return [max(own)[1] if own else "" for own in kept]


def _core(words: str) -> str:
    """The words without a denial before them or a duration after. Empty if they can be no finding."""
    if len(words) > 3 * _LONGEST:
        return ""
    core = _TAIL.sub("", _LEAD.sub("", words))
    is_wording = _SHORTEST <= len(core) <= _LONGEST and _HAN.fullmatch(core) and not _NO_FINDING.search(core)
    return core if is_wording else ""
