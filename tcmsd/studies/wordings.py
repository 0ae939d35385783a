"""The words of a record in which no finding was read, less those that no lexicon would want."""

import re

from tcmsd.text.doc import Doc
from tcmsd.text.lexicon import Lexicon

_SHORTEST, _LONGEST = 2, 12
_PHRASE = re.compile(r"[^,。;:!?\n、()\"“”]+")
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
    "院|诊|治|检查|复查|查体|体检|予|口服|服用|药|术|科|收[住入]|患者|家属|示|考虑|建议|诱因|病[情史程来]|症状|情况"
    "|正常|对称|清晰|适中|平坦|自如|红润|尚可|良好|如常|异常|特殊|不详|好转|缓解|改善|减轻|重视|具体|刻下|目前|以来"
    "|[可调佳畅安清]$|[年月日天前后时]$|^[男女]性?$|[已未]婚|^[余于因经自为遂以]"
    "|无明显|为[主著]$|接触史|常规|回声|效果|期间|持续|逐渐|日一?行|一行|[量色质][中软]$|^[抗降护止利].$"
    # A part of the body alone is one of a list, whose finding comes at the end of it.
    "|^[双两左右四全]?侧?[上下]?.?[侧部肢身肩肘腕膝踝肺背]$"
)


def unread_wordings(doc: Doc, lexicon: Lexicon) -> set[str]:
    """Folded, and never part of an identifier or of a section that is left out."""
    wordings = set()
    for field, text in doc.texts.items():
        read = bytearray(len(text.folded))
        for mention in doc.mentions:
            if mention.field == field:
                start, end = text.folded_span(mention.start, mention.end)
                read[start:end] = b"\1" * (end - start)
        for phrase in _PHRASE.finditer(text.folded):
            start = phrase.start()
            if read.count(0, start, phrase.end()) < _SHORTEST or phrase[0] in lexicon.cues.template:
                continue
            for part in _JOINS.sub(lambda join: " " * len(join[0]), phrase[0]).split(" "):
                if len(part) >= _SHORTEST and read.find(1, start, start + len(part)) < 0:
                    wordings.add(_core(part))
                start += len(part) + 1
    return wordings - {""}


def _core(words: str) -> str:
    """Without the denial before it and the duration after it. Empty if it could be no finding."""
    if len(words) > 3 * _LONGEST:
        return ""
    core = _TAIL.sub("", _LEAD.sub("", words))
    is_wording = _SHORTEST <= len(core) <= _LONGEST and _HAN.fullmatch(core) and not _NO_FINDING.search(core)
    return core if is_wording else ""
