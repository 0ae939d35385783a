"""Apply the rules of cues.yaml within one clause: each cue changes the state of the spans in its scope."""

from collections.abc import Iterator, Mapping

from tcmsd.text.lexicon import Finding, Rule
from tcmsd.text.spans import Cue, Matched, Span, Target

_BETWEEN = ("filler", "subject")
_LONGEST_SCOPE = 200  # spans; it keeps the time linear
_LONGEST_BRIDGE = 16


def apply_rules(clause: Matched, findings: Mapping[str, Finding]) -> Iterator[tuple[Cue, Rule, int]]:
    """Set each span's state. Gives each cue that looks forward, its rule, and where its scope ends."""
    for index, cue in enumerate(clause.spans):
        if not (isinstance(cue, Cue) and (rule := cue.rule) and rule.changes):
            continue
        if rule.looks == "back":
            scope = _scope_before(clause, index, rule)
        elif rule.looks == "around":
            scope = clause.spans
        else:
            scope, end = _scope_after(clause, index, rule, findings)
            yield cue, rule, end
        changes = rule.changes_if_denied if cue.state == "denied" and rule.looks == "back" else rule.changes
        for span in scope:
            if span.state not in changes:
                continue
            if isinstance(span, Target) and rule.looks == "back":
                span.end = cue.end if rule.bears_on is None else span.end
            if rule.bears_on is None or (isinstance(span, Target) and span.findings[0] in rule.bears_on):
                span.state = changes[span.state]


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
        if rule.reach == "word" and (own_start > position or (kind and span.end > position)):
            return scope, position
        if isinstance(span, Target):
            before, kind = kind, "normal" if span.denies else findings[span.findings[0]].kind
            ends = kind in rule.ends_at and kind != before and bool(before or span.denies)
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
    if (
        rule.across
        and edge - last.end < _LONGEST_BRIDGE
        and rule.across.fullmatch(clause.text, last.end, edge)
    ):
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
