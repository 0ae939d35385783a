"""Apply the rules of cues.yaml that deny, doubt or hide: a cue changes the state of what is in its scope."""

import re
from collections.abc import Mapping, Sequence

from tcmsd.text.lexicon import Finding, Rule
from tcmsd.text.spans import Clause, Cue, Matched, Span, Target
from tcmsd.text.times import MONTH

_BETWEEN = ("filler", "subject")
_LONGEST_SCOPE = 200  # spans; it keeps the time linear
_LONGEST_BRIDGE = 16
_COUNTED = re.compile(r"约?[\d一两二三]+(?:次|ml|毫升)")  # what is counted is not denied: 无发热呕血1次
_CURRENT = ("now", "today", "lately", "recent", "sudden")


def apply_rules(matched: Matched, clause: Clause, findings: Mapping[str, Finding]) -> None:
    """Set each span's state, and note in `clause` what is hidden and what stays open."""
    for index, cue in enumerate(matched.spans):
        if not (isinstance(cue, Cue) and (rule := cue.rule) and rule.changes):
            continue
        if rule.looks == "back":
            scope = _scope_before(matched, index, rule)
        elif rule.looks == "around":
            scope = matched.spans
        else:
            scope, end = _scope_after(matched, index, rule, findings)
            length = len(matched.text)
            if rule.makes == "hidden" and rule.bears_on is None:
                before = clause.own or slice(0, cue.start)
                clause.own = (
                    slice(end, length) if end < length else slice(before.start, min(before.stop, cue.start))
                )
            if end == length and rule.goes_on and _goes_on(scope, rule, length):
                clause.opens = rule
        changes = rule.changes_if_denied if cue.state == "denied" and rule.looks == "back" else rule.changes
        for span in scope:
            if span.state not in changes:
                continue
            if isinstance(span, Target) and rule.looks == "back":
                span.end = cue.end if rule.bears_on is None else span.end
            if rule.bears_on is None or (isinstance(span, Target) and span.findings[0] in rule.bears_on):
                span.state = changes[span.state]


def _goes_on(scope: list[Span], rule: Rule, length: int) -> bool:
    """Whether a scope that reaches the clause's end may go on: a denial does from a finding, or a heading."""
    last = max([span.end for span in scope if isinstance(span, Target)], default=0)
    if rule.makes == "hidden":
        return last > 0 or rule.goes_on == "items"
    return last == length or (not last and rule.goes_on == "lines")


def _scope_after(
    clause: Matched, index: int, rule: Rule, findings: Mapping[str, Finding]
) -> tuple[list[Span], int]:
    scope: list[Span] = []
    position = clause.spans[index].end
    kind = ""  # of the last target in the scope
    passed = False  # whether anything but cues has been passed
    subject = None
    for span in clause.spans[index + 1 : index + _LONGEST_SCOPE]:
        own_start = span.start + span.subject_length if isinstance(span, Target) else span.start
        passed |= own_start > position
        if rule.reach == "word" and (
            (kind and span.end > position)
            or (own_start > position and not _bridged(clause.text, position, own_start, rule))
        ):
            return scope, position
        if isinstance(span, Target):
            before, kind = kind, "normal" if span.denies else findings[span.findings[0]].kind
            ends = kind in rule.ends_at and kind != before and bool(before or span.denies)
            ends |= bool(before and rule.makes == "denied" and _COUNTED.match(clause.text, span.end))
            passed = True
        else:
            names = span.name, clause.text[span.start : span.end]
            ends = not (
                rule.ends_at.isdisjoint(names)
                and (not passed or rule.ends_later_at.isdisjoint(names))
                and (kind or rule.ends_unused_at.isdisjoint(names))
            )
            passed |= span.name == "subject"
        if rule.reach == "word" and subject and span.start > subject.start:  # 不吃饭头晕
            ends |= isinstance(span, Target) or span.name == "subject"
        if isinstance(span, Cue) and span.name == "subject":
            subject = span
        if not ends or (isinstance(span, Cue) and span.rule and span.rule.looks == "back"):
            scope.append(span)
        if ends:
            return scope, span.start
        position = span.end
    return scope, len(clause.text)


def _scope_before(clause: Matched, index: int, rule: Rule) -> list[Span]:
    """The targets that stand side by side before a cue: 咳嗽咳痰已止."""
    earlier = clause.spans[max(0, index - _LONGEST_SCOPE) : index]
    edge = clause.spans[index].start
    last = next((span for span in reversed(earlier) if isinstance(span, Target)), None)
    if last is None or (rule.reach == "word" and last.end != edge):
        return []
    if _bridged(clause.text, last.end, edge, rule):
        edge = last.end
    scope: list[Span] = []
    for span in reversed(earlier):
        if rule.reach == "word" and span.end != last.end:
            break
        if isinstance(span, Cue) and span.start >= edge:
            continue
        joins = isinstance(span, Target) or span.name in _BETWEEN
        if (span.end < edge or not joins) and rule.reach != "clause":
            break
        if isinstance(span, Target):
            scope.append(span)
        edge = min(edge, span.start)
    return scope


def _bridged(text: str, start: int, end: int, rule: Rule) -> bool:
    return start == end or bool(
        rule.across and end - start < _LONGEST_BRIDGE and rule.across.fullmatch(text, start, end)
    )


def acts_beyond(text: str, cue: Cue, rule: Rule, has_targets: bool) -> bool:
    """Whether a cue acts beyond its clause, by its rule or for lack of a subject: 腹泻，服药后已止."""
    if cue.state == "hidden" or (cue.state == "denied" and rule.looks == "back"):
        return False
    if rule.goes_on == "previous" and not has_targets and cue.end >= len(text) - 1:
        return _bridged(text, text.rfind("后", 0, cue.start) + 1, cue.start, rule)
    return not rule.changes


def listing(matched: Matched, list_end: re.Pattern[str]) -> str:
    """The clause's possible place in a list: "item", "last", or "" for none."""
    position = 0
    for span in matched.spans:
        if span.start > position or (isinstance(span, Cue) and span.name not in _BETWEEN):
            break
        if isinstance(span, Target) and span.denies:
            return ""
        position = span.end
    if position == len(matched.text):
        return "item"
    return "last" if position and list_end.match(matched.text, position) else ""


def reach(
    clauses: Sequence[Clause], endings: Sequence[str], first: int, findings: Mapping[str, Finding]
) -> int:
    """The last clause in the scope that the first has left open.

    无发热，咯血等 and 否认咯血，呕血 are lists; 无发热，咳嗽 and 否认高血压，头晕 are not.
    """
    rule, last = clauses[first].opens, first
    assert rule
    for index in range(first + 1, len(clauses)):
        clause = clauses[index]
        if endings[index - 1].strip(",;|" if rule.goes_on == "lines" else ",;"):
            break
        if rule.goes_on == "sentence":
            if any(_is_the_patients(span, rule, findings) for span in clause.spans):
                break
        elif clause.listed != "item":
            return index if clause.listed else last
        elif rule.makes == "denied" and rule.goes_on != "lines":
            alike = last == index - 1 and clause.of_disease == clauses[last].of_disease
            if rule.goes_on == "list" or not alike:
                continue
        last = index
    return last


def _is_the_patients(span: Span, rule: Rule, findings: Mapping[str, Finding]) -> bool:
    """Whether a span shows that the text has left a relative's illness."""
    if isinstance(span, Target):
        return findings[span.findings[0]].kind in ("tongue", "pulse") or (span.days or MONTH) < MONTH
    return span.name in rule.ends_at or (span.rule is not None and span.rule.makes in _CURRENT)
