"""Which passages are the complaint, which tell of other illnesses, and which are the form's own words."""

from itertools import takewhile

from tcmsd.text.deciding import TEMPLATE, TEMPLATE_WEIGHT, Statement
from tcmsd.text.doc import Passage
from tcmsd.text.lexicon import Lexicon
from tcmsd.text.times import times

_TEMPLATE_CLAUSES = 4  # with this many of the template's clauses, a field was filled in from the template
_COMPLAINT_CLAUSES = 5


def mark_parts(passages: list[Passage], statements: list[Statement], lexicon: Lexicon) -> None:
    """Refine each passage's part (complaint, background or template), and copy it to its mentions."""
    stated = [one for one in statements if one.mention.state != "denied" and one.when[0] != TEMPLATE]
    names: dict[int, list[str]] = {}  # of what holds, by the id of its passage
    for one in stated:
        if one.mention.state != "past":
            names.setdefault(id(one.passage), []).append(one.mention.name)
    own = [one for one in passages if one.part != "template"]
    if len(passages) - len(own) >= _TEMPLATE_CLAUSES:
        _mark_default_tongue(
            [one.field for one in passages if one.part == "template"], stated, names, lexicon
        )
    if "complaint" not in [one.part for one in own]:
        _mark_complaint(own, names, lexicon)
    _mark_background(own, stated, names, lexicon)
    for one in statements:
        one.mention.part = "template" if one.when[0] == TEMPLATE else one.passage.part


def _mark_default_tongue(
    forms: list[str], stated: list[Statement], names: dict[int, list[str]], lexicon: Lexicon
) -> None:
    default = lexicon.cues.sets["default_tongue"]
    tongue = [one for one in stated if lexicon.findings[one.mention.name].kind == "tongue"]
    changed = {one.passage.sentence for one in tongue if one.mention.name not in default}
    filled_in = {field for field in set(forms) if forms.count(field) >= _TEMPLATE_CLAUSES}
    for one in tongue:
        if one.passage.sentence not in changed and one.passage.field in filled_in:
            one.when, one.mention.weight = (TEMPLATE, 0), TEMPLATE_WEIGHT
            if default.issuperset(names.get(id(one.passage), ())):
                one.passage.part = "template"


def _mark_complaint(passages: list[Passage], names: dict[int, list[str]], lexicon: Lexicon) -> None:
    """Mark the complaint of a note that names none: the first trouble told, up to its duration."""
    patterns, first = lexicon.cues.patterns, None
    for place, passage in enumerate(passages):
        found = names.get(id(passage), [])
        troubles = {name for name in found if lexicon.findings[name].kind in ("symptom", "sign", "disease")}
        if passage.part != "background" and (troubles or patterns["reason_for_coming"].search(passage.text)):
            history = patterns["earlier_illness"].search(passage.text) and not _is_trouble(found, lexicon)
            if not (history or (troubles and troubles <= lexicon.cues.sets["comorbid"])):
                first = place
                break
            first = place if first is None else first  # it will do, if nothing else is told
    if first is None:
        return
    sentence = passages[first].sentence
    run = list(takewhile(lambda one: one.sentence == sentence, passages[first : first + _COMPLAINT_CLAUSES]))
    timed = ((place, kind) for place, one in enumerate(run) for _, _, kind, _ in times(one.text))
    last, kind = next(timed, (0, ""))
    last += (last + 1, "lasted") in takewhile(lambda one: one[0] <= last + 1, timed)  # 咳嗽3年，加重1周
    for passage in run[: last + 1 if kind == "lasted" else 1]:
        passage.part = "complaint"


def _mark_background(
    passages: list[Passage], stated: list[Statement], names: dict[int, list[str]], lexicon: Lexicon
) -> None:
    """Mark the passages on other illnesses. The opening one is the present illness, unless a comorbidity."""
    patterns, comorbid = lexicon.cues.patterns, lexicon.cues.sets["comorbid"]
    opening = next((one.passage.sentence for one in stated if one.passage.part != "complaint"), None)
    old = {
        id(one.passage)
        for one in stated
        if one.mention.name in comorbid
        and (one.onset == "old" or (one.onset == "distant" and one.passage.sentence != opening))
    }
    if not (old or any("史" in one.text or "既往" in one.text for one in passages)):
        return
    complaint = {one.mention.name for one in stated if one.passage.part == "complaint"}
    complaint -= lexicon.cues.sets["courses"]
    troubled = going_on = None  # the last sentence that told of a symptom; the one that is background so far
    for passage in passages:
        found, text, sentence = names.get(id(passage), []), passage.text, passage.sentence
        if passage.part == "complaint" or _is_trouble(found, lexicon) or not complaint.isdisjoint(found):
            troubled, background = sentence, False
        elif history := patterns["earlier_illness"].search(text):
            background = bool(history["other"]) or sentence != opening or not comorbid.isdisjoint(found)
        else:
            background = id(passage) in old and troubled != sentence
            background |= going_on == sentence and bool(found or patterns["upkeep"].search(text))
        going_on = sentence if background and not patterns["news"].search(text) else None
        passage.part = passage.part if going_on is None else "background"


def _is_trouble(names: list[str], lexicon: Lexicon) -> bool:
    """Whether one of the findings is more than a diagnosis or an item of a past history."""
    items = lexicon.cues.sets["antecedents"]
    return any(lexicon.findings[name].kind != "disease" and name not in items for name in names)
