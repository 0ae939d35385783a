"""Divide a note into sections, and blank those that are no input: the family's history, and the verdict."""

import re
from bisect import bisect_right, insort
from collections.abc import Iterator, Mapping
from functools import cache
from operator import attrgetter
from typing import NamedTuple

import ahocorasick
import yaml

from tcmsd.files import bundled, read_text
from tcmsd.text.doc import Section, Text, blank
from tcmsd.text.folding import fold
from tcmsd.text.markup import fold_plain

KEPT = (
    *("complaint", "history", "now", "exam", "tongue_and_pulse", "follow_up"),
    *("past", "personal", "menstrual", "other"),
)
LABELLING = ("diagnosis", "syndrome", "reasoning", "treatment")
LEFT_OUT = frozenset(("family", *LABELLING))
VERDICTS = ("verdict", "verdict_alone", "diagnosed", "proposed", "verdict_end", "no_verdict")
# These are here as well as in the table, so that no edit of the table lets a label into a model.
ALWAYS_LEFT_OUT = {
    "diagnosis": ("诊断",),
    "syndrome": ("中医诊断", "辨证", "证型", "证候", "证属"),
    "reasoning": ("辨证依据", "辨证分析", "病机", "按语"),
    "treatment": ("治法", "治则", "处方", "方药"),
    "verdict": ("中医诊断", "辨证为", "辨证属", "证属"),
}

_NUMBERING = r"(?:\(?(?:\d{1,2}(?:\.\d{1,2})*|[一二三四五六七八九十]{1,3}|[a-z])[、.)]|\d{1,2})"
# What may stand before a heading: the end of a sentence, then Markdown, a number and a bracket.
_BEFORE = re.compile(
    rf"(?:(?P<line>\n)|(?P<stop>[。;!?|】〗\]:])|(?P<space>[ .])|,|(?=[【\[〔〖]))[ ]*"
    rf"(?P<marks>[#>*_\-•·●◆■▲★※ ]*{_NUMBERING}?[*_ ]*)(?P<bracket>[【\[(〔〖「『<《\"“] *)?$"
)
_AFTER = re.compile(
    r"[ *_]{0,4}(?:\([^()\n]{1,24}\))?(?P<bracket> {0,4}[】\])〕〗」』>》\"”])?[ *_]{0,4}"
    r"(?P<colon>(?:\n?:|[|=]|—+|--+)[*_]{0,2})?[ \n]{0,8}"
)
# A heading that the table lacks ends a history, but not a verdict, whose own parts look the same.
_ANY_HEADING = re.compile(
    rf"(?<=[\n。]) {{0,8}}(?:#{{1,6}} ?|{_NUMBERING})?(?![^\n:】]{{0,4}}[父母兄弟姐妹子女祖亲])"
    r"(?:[【\[][一-鿿]{2,8}[】\]]|[一-鿿]{2,8} ?:"
    r"|(?:(?<=# )|(?<=[一二三四五六七八九十]、))[一-鿿]{2,8}(?=\n))"
)
_STORY = (
    r"(?:患者|患儿|病人)(?![的之]?[父母兄弟姐妹家祖外]|否认)|现(?![代均已])|今(?!后)|昨|近[\d一两日来期]"
    r"|此后|其后|目前|入院后|突[然发]|\d{1,2}(?:天|小时|分钟)前|舌[质淡红暗紫胖苔]|脉[象浮沉弦滑细数]"
)
# The examination may follow a history with no heading.
_TONGUE_OR_PULSE = re.compile(
    r"(?<=[。\n])[^。\n史年曾时]{0,60}?(?:舌[质苔淡红暗紫胖]|脉[象浮沉弦滑细数弱涩])"
)
_STORY_GOES_ON = re.compile(rf"(?<=[。\n]) {{0,8}}(?:{_STORY})|刻下|刻诊|入院时|现症见")
# What ends a treatment: the present state, or news of the patient. 如患者出现… is advice.
_AFTER_TREATMENT = re.compile(
    r"刻下|刻诊|入院时|现症见|(?<=[。\n])[^。\n如若旦嘱当防果]{0,10}(?:患者|患儿|病人)(?:突[然发感]|出现)"
)
_SENTENCE_END = re.compile(
    rf"。|\n(?=\n\n| {{0,8}}(?:{_STORY}))"
    r"|(?<=[,;])(?=现(?![代辨])|今(?!后|拟|予))|(?=刻下|刻诊|入院时|现症见)"
)
_QUOTATION_END = re.compile(rf"\n|收[入住治]|(?<=[,;])(?={_STORY})|{_SENTENCE_END.pattern}")
_ARGUES = re.compile("[^。]{0,80}?(?:[^保验]证|[一-鿿]型|故|所致|之[象征]|辨|属(?![诉代]))")
_NAMES_SYNDROME = re.compile(r"[^。]{0,40}?[一-鿿]{2}(?<![典分类血体成痹喘淋郁痿])[证型](?![一-鿿])")
# 心悸（心脾两虚）, 气血两虚型心悸, 痰湿中阻证; but not （肠梗阻）.
_GIVES_SYNDROME = re.compile(
    r"[^。收]{0,24}?[一-鿿]{3}(?:(?<![梗导])(?<!导阻)[虚滞瘀盛阻亢蕴扰困][证型)]|(?<=[热寒湿])[证型]"
    r"|(?<![典分类血体成痹喘淋郁痿保验])证(?![一-鿿]))"
)
_SYNDROME_ALONE = re.compile(r"[。\s]{1,4}[^。\n]{2,24}[证型]\)?(?=[。\n]|$)")
_WORD_BEGINS = re.compile("(?:[^一-鿿]|[故则乃宜仍今遂再先拟予证其此]|中医|中药|合参|辨证|治疗)$")
_CONCLUSION = re.compile("[为乃属系是呈]?[^,。;:\n为乃属系是呈]*$")
_GAP = re.compile("[ \n]")
_LOOK_BACK = 20


class _Mark(NamedTuple):
    category: str
    start: int
    body: int
    word: str
    in_passing: bool = False  # it holds for its sentence only
    weak: bool = False  # it is too weak to end the reasoning about a diagnosis


class Headings:
    """Finds sections by a table of each category's words."""

    def __init__(self, table: Mapping[str, tuple[str, ...]]) -> None:
        self.table = table
        meanings: dict[str, list[str]] = {}
        # A word under two categories takes the later, so what is left out stays out.
        for category in (*KEPT, "family", *LABELLING, *VERDICTS):
            for word in (*table.get(category, ()), *ALWAYS_LEFT_OUT.get(category, ())):
                for spelling in (word, word.replace("辨", "辩"), word.replace("证候", "症候")):
                    meanings.setdefault(spelling, ["", ""])[category in VERDICTS] = category
        self._automaton = ahocorasick.Automaton()
        for word, (category, verdict) in meanings.items():
            for closing in ":】]*|" if len(word) == 1 else [""]:  # 舌 by itself is far too common
                self._automaton.add_word(word + closing, (word, len(closing), category, verdict))
        self._automaton.make_automaton()

    def sections(self, text: str) -> tuple[Section, ...]:
        """The sections of a folded text, which together cover it."""
        marks = list(self._marks(text))
        # In a SOAP note, and nowhere else, A is the assessment.
        if (objective := text.find("\no:")) >= 0 and (start := text.find("\na:", objective) + 1):
            insort(marks, _Mark("diagnosis", start, start + 2, "a"), key=attrgetter("start"))
        if not marks:
            return (Section("", 0, 0, len(text)),)
        found: list[Section] = []
        current = _Mark("", 0, 0, "")
        for mark in marks:
            if mark.start < current.body:
                mark = mark._replace(start=current.body, body=max(mark.body, current.body))
            closed = _close(text, current, mark.start)
            if closed[-1].category in LEFT_OUT and _lies_within(mark, current):
                # Go on from here, so that the section is not searched again for each mark in it.
                mark = current._replace(start=mark.start, body=mark.body, word="")
            found += closed
            current = mark
        found += _close(text, current, len(text))
        return tuple(section for section in found if section.end > section.start)

    def _marks(self, text: str) -> Iterator[_Mark]:
        # Forms pad their headings (主  诉), and PDFs wrap them.
        compact = text.replace(" ", "").replace("\n", "")
        hits = [
            (last + 1 - closing - len(word), closing - last, word, category, verdict)
            for last, (word, closing, category, verdict) in self._automaton.iter(compact)
        ]
        gaps = _GAP.finditer(text) if hits and len(compact) < len(text) else ()
        places = [gap.start() - count for count, gap in enumerate(gaps)]  # in the compact text
        position = 0
        for first, last, word, category, verdict in sorted(hits):
            start, end = first + bisect_right(places, first), 1 - last + bisect_right(places, -last)
            if (
                not verdict
                and "一" <= text[start - 1 : start] <= "鿿"
                and text[end : end + 1] not in ":】] *\n"
            ):
                continue
            if start < position:
                continue
            mark = _heading(text, start, end, word, category) if category else None
            if verdict and (mark is None or (mark.in_passing and verdict == "verdict")):
                mark = _verdict(text, start, end, verdict) or mark
            if mark or verdict == "no_verdict":
                position = end
            if mark:
                yield mark


def _before(text: str, start: int) -> str:
    return text[start - _LOOK_BACK : start] if start > _LOOK_BACK else "\n" + text[:start]


def _heading(text: str, start: int, end: int, word: str, category: str) -> _Mark | None:
    """The heading that this word makes, if it stands as one."""
    after = _AFTER.match(text, end)
    assert after
    lead = _before(text, start)
    if lead[-1] == "," and not (after[0] or category in LEFT_OUT):
        return None
    before = None if "一" <= lead[-1] <= "鿿" else _BEFORE.search(lead)
    left_out = category in LEFT_OUT
    if before is None:
        # The end of a longer heading, or a quotation: 中医四诊结果检查：, 外院诊断：
        if not (after["colon"] or after["bracket"] in ("】", "]")) or len(word) == 1:
            return None
        opening = re.search(r"[\n。【\[ ][一-鿿]{1,4}$", lead)
        start -= len(opening[0]) - 1 if opening and not left_out else 0
        if not left_out:
            return _Mark("", start, start, word, weak=not opening)
        own = bool(opening and opening[0][0] in "\n【[" and not re.search("[院曾前时经予]", opening[0]))
        if category == "treatment" and not own and word[0] in "治处" and word[1] in "疗理置":
            return None
        return _Mark(category, start, after.end(), word, in_passing=category == "diagnosis" and not own)
    opens = before["line"] or before["stop"]
    decorated = before["bracket"] or before["marks"].strip()
    alone = "\n" in after[0] or after.end() == len(text)
    spaced = len(word) > 1 and (alone or " " in after[0]) and (alone or " " not in text[start:end])
    first = start - (len(lead) - before.start("marks"))
    if after["colon"] or (before["bracket"] and after["bracket"]) or (spaced and (opens or decorated)):
        quoted = category == "diagnosis" and not (opens or decorated or before["space"])
        return _Mark(category, first, after.end(), word, quoted, not (opens or decorated or before["space"]))
    if len(word) == 1 or not (opens or before["space"]):
        return None
    # It runs on into its text.
    if left_out:
        if word in ("治疗", "处理", "处置", "分析", "讨论") and not decorated:
            return None
        if not (opens or spaced or category == "syndrome") or text.startswith(("后", "明确", "不明"), end):
            return None
        whole = bool(before["line"] or spaced) and (len(word) > 2 or category != "diagnosis")
        return _Mark(category, first, after.end(), word, in_passing=not whole)
    if spaced or (opens and (decorated or len(word) > 2 or word[1] in "诉诊") and word[:2] != "四诊"):
        return _Mark(category, first, after.end(), word)
    if before["line"] and category == "tongue_and_pulse":
        return _Mark(category, first, start, "", weak=True)  # the word is part of its text: 舌苔多薄白
    return None


def _verdict(text: str, start: int, end: int, kind: str) -> _Mark | None:
    lead = _before(text, start)
    if kind == "verdict_end":
        conclusion = _CONCLUSION.search(lead)
        if not conclusion or "一" <= text[end : end + 1] <= "鿿":
            return None
        start -= len(conclusion[0])
        return _Mark("reasoning", start, end, "", in_passing=True)
    if kind == "verdict_alone" and not _WORD_BEGINS.search(
        lead.rstrip(" \n") if lead[-2:-1] in "对双地无办" else lead
    ):
        return None
    if kind == "proposed":
        named = _GIVES_SYNDROME.match(text, end)
        return _Mark("diagnosis", start, end, text[start:end], in_passing=True) if named else None
    if kind == "diagnosed" and lead[-1] not in "\n。" and not _NAMES_SYNDROME.match(text, end):
        return None
    return None if kind == "no_verdict" else _Mark("syndrome", start, end, text[start:end], in_passing=True)


def _lies_within(mark: _Mark, section: _Mark) -> bool:
    """Whether a mark is only a part of the section that is being left out."""
    if mark.category in LEFT_OUT:
        return mark.in_passing and not section.in_passing
    return mark.weak and section.category == "reasoning"


def _close(text: str, mark: _Mark, limit: int) -> list[Section]:
    """The section that a mark opens, and any text under no heading between it and the next mark."""
    end = max(mark.body, min(_end(text, mark, limit), limit))
    section = Section(mark.category, mark.start, mark.body, end, mark.word)
    if end >= limit:
        return [section]
    return [section, Section("" if mark.in_passing else "other", end, end, limit)]


def _end(text: str, mark: _Mark, limit: int) -> int:
    if mark.in_passing:
        if not mark.word:
            return mark.body
        ending = _QUOTATION_END if mark.category in ("diagnosis", "family") else _SENTENCE_END
        end = match.start() if (match := ending.search(text, mark.body, limit)) else limit
        while more := _SYNDROME_ALONE.match(text, end, limit):
            end = more.end()
        return end
    if mark.category in ("reasoning", "treatment"):
        match = _AFTER_TREATMENT.search(text, mark.body, limit) if mark.category == "treatment" else None
        return match.start() if match else limit
    if mark.category in ("family", "past") and (match := _ANY_HEADING.search(text, mark.body + 1, limit)):
        limit = match.start()
    if mark.category in ("past", "personal") and (match := _TONGUE_OR_PULSE.search(text, mark.body, limit)):
        limit = match.start()
    if mark.category in LEFT_OUT:
        for match in _STORY_GOES_ON.finditer(text, mark.body + 1, limit):
            if mark.category == "family" or not _ARGUES.match(text, match.start(), limit):
                return match.start()
    return limit


@cache
def installed_headings() -> Headings:
    table = yaml.load(read_text(bundled("knowledge") / "sections.yaml"), yaml.BaseLoader)["sections"]
    return Headings({category: tuple(fold(words).split()) for category, words in table.items()})


def fold_field(typed: str, headings: Headings | None = None) -> Text:
    """Fold a field, find its sections, and blank what is no input."""
    folded, offsets = fold_plain(typed)
    sections = (headings or installed_headings()).sections(folded)
    left_out = [(section.start, section.end) for section in sections if section.category in LEFT_OUT]
    return Text(typed, blank(folded, left_out) if left_out else folded, offsets, sections)
