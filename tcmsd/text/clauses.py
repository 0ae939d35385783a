"""What one clause says: its findings with their state and details, and its cues for the sentence."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from tcmsd.text.context import apply_rules
from tcmsd.text.doc import Severity
from tcmsd.text.lexicon import Rule
from tcmsd.text.measures import Measurer
from tcmsd.text.spans import Cue, Matched, Target
from tcmsd.text.times import MONTH, YEAR, times
from tcmsd.text.vocabulary import Vocabulary

_HAS_NUMBER = re.compile(r"[\d一二两三四五六七八九十半数多几余]")
_SEVERITIES: tuple[Severity, ...] = ("severe", "moderate", "mild")
_PULSE_SITE = re.compile("([左右两双])[手侧]?脉?([寸关尺]{0,3})|[寸关尺]{1,3}")
_FIELDS = attrgetter("start", "end", "what", "name", "days", "severity", "site", "learned")
_START = attrgetter("start")


@dataclass(slots=True)
class Event:
    """A finding and its state; or, with no name, a cue's rule or a kind of time."""

    start: int
    end: int
    what: str
    name: str = ""
    days: float | None = None
    severity: Severity = ""
    site: str = ""
    learned: bool = False


@dataclass(slots=True)
class Clause:
    # Each is an Event's fields. The garbage collector leaves plain tuples alone, and many clauses are kept.
    events: tuple[tuple[int, int, Any, str, float | None, Severity, str, bool], ...] = ()
    subject: str = ""  # what the next clause may leave out
    template: bool = False
    opens: Rule | None = None  # a rule whose scope may reach into the next clause
    listed: str = ""  # "item" if it is findings and nothing else; "last" if it closes a list of them
    measured: bool = False  # a complaint in it has a duration or an amount of its own
    only_time: bool = False  # it ends with a time: 3年前
    own: slice | None = None  # the patient's share, if some is another person's or advice


NOTHING_SAID = Clause()


class ClauseReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary, self.cues, self.findings = vocabulary, vocabulary.cues, vocabulary.findings
        patterns = self.cues.patterns
        self._any_severity = re.compile("|".join(patterns[name].pattern for name in _SEVERITIES))
        self._measurer = Measurer(self.cues.measures)
        self._cue_patterns = [(name, one) for name, one in patterns.items() if name in self.cues.rules_of]

    def read(self, matched: Matched) -> Clause:
        text, clause = matched.text, Clause()
        listed = self._listed(matched) if matched.spans else ""
        for cue, rule, end in apply_rules(matched, self.findings):
            if rule.makes == "hidden" and rule.bears_on is None:
                before, after = clause.own or slice(0, cue.start), slice(end, len(text))
                clause.own = after if end < len(text) else slice(before.start, min(before.stop, cue.start))
            if end == len(text) and rule.goes_on and self._goes_on(matched, cue, rule):
                clause.opens = rule
        events = self._events(matched)
        if events:
            clause.listed = listed
            if self._any_severity.search(text):
                self._add_severity(text, events)
        if _HAS_NUMBER.search(text):
            clause.measured = self._add_numbers(text, events, clause.own or slice(0, len(text)))
        for name, pattern in self._cue_patterns:
            if match := pattern.search(text):
                events.append(Event(*match.span(), name))
        clause.only_time = bool(events) and events[-1].end == len(text)
        clause.events = tuple(map(_FIELDS, events))
        clause.subject, clause.template = matched.subject, text in self.cues.template
        return (
            clause
            if events or clause.subject or clause.template or clause.opens or clause.own
            else NOTHING_SAID
        )

    def _events(self, matched: Matched) -> list[Event]:
        """The findings that no rule hid, and the cues that act beyond the clause."""
        events: list[Event] = []
        for span in matched.spans:
            if span.state == "hidden":
                continue
            if isinstance(span, Target):
                state = "denied" if span.denies else span.state
                for name in span.findings:
                    events.append(Event(span.start, span.end, state, name, None, "", "", span.learned))
                    if self.findings[name].kind == "pulse":
                        events[-1].site = _pulse_site(matched.text[max(0, span.end - 16) : span.end])
            elif (rule := span.rule) and rule.makes and rule.reach not in ("word", "run", "clause"):
                if rule.looks != "back" or span.state != "denied":
                    events.append(Event(span.start, span.end, rule.name))
            elif (
                rule
                and rule.goes_on == "previous"
                and span.state == "present"
                and span.end >= len(matched.text) - 1
                and all(one.what.startswith("now") for one in events)
            ):
                events.append(Event(span.start, span.end, rule.name))  # 腹泻，服药后已止
        return events

    def _goes_on(self, matched: Matched, cue: Cue, rule: Rule) -> bool:
        """A scope goes on from a finding that it holds, or from a colon: 否认以下症状：."""
        held = [span for span in matched.spans if isinstance(span, Target) and span.end > cue.end]
        if rule.makes == "hidden":
            return bool(held) or rule.goes_on == "items"
        return held[-1].end == len(matched.text) if held else matched.text.endswith(":")

    def _listed(self, matched: Matched) -> str:
        position = 0
        for span in matched.spans:
            if span.start > position or (isinstance(span, Cue) and span.name not in ("filler", "subject")):
                break
            if isinstance(span, Target) and span.denies:
                return ""
            position = span.end
        if position == len(matched.text):
            return "item"
        return "last" if position and self.cues.patterns["list_end"].match(matched.text, position) else ""

    def _add_severity(self, text: str, events: list[Event]) -> None:
        """A word of degree belongs to the findings that it is part of, or stands next to."""
        for severity in _SEVERITIES:
            spans = [match.span() for match in self.cues.patterns[severity].finditer(text)]
            ends = [end for _, end in spans]
            for index, event in enumerate(events if spans else ()):
                nearest = bisect_left(ends, event.start - (text[event.start - 1 : event.start] == "的"))
                if event.name and not event.severity and nearest < len(spans):
                    start, end = spans[nearest]
                    # In 头痛轻度恶心 the word belongs to what follows it.
                    taken = start >= event.end and any(
                        one.start == end for one in events[index + 1 : index + 6]
                    )
                    if start <= event.end + (text[event.end : event.end + 1] in "得很较") and not taken:
                        event.severity = severity

    def _add_numbers(self, text: str, events: list[Event], own: slice) -> bool:
        """Add what the numbers say: 体温39℃, 三年前, 腹泻半年. True if they measure a complaint."""
        stated = [event for event in events if event.what == "present"]
        over = {event.start: event.what for event in events if event.what in ("past", "earlier")}
        count, complaints = len(events), self.vocabulary.complaints
        for target in self._measurer.targets(text[own]):
            start, end = own.start + target.start, own.start + target.end
            events.append(Event(start, end, over.get(start, "present"), target.findings[0]))
        measured = bool(stated and self.cues.patterns["amount"].search(text)) and any(
            event.name in complaints for event in stated
        )
        waiting = 0  # the first stated finding that has no duration yet
        for start, end, kind, days in times(text):
            if not own.start <= start < own.stop:
                continue
            if kind != "duration":
                events.append(Event(start, end, kind, "", days))
                if stated and kind == "ago" and days >= YEAR:
                    self._mark_bygone(text, end, stated)
                continue
            first, waiting = waiting, bisect_right(stated, start, waiting, key=attrgetter("end"))
            lasted = stated[first:waiting]
            if text[start - 1 : start] in ("近", "这") or text[end : end + 1] == "来":
                events.append(Event(start, end, "recent", "", days))
            elif all(self.findings[event.name].kind == "history" for event in lasted):
                events.append(Event(start, end, "lasted", "", days))
            for event in lasted:
                event.days, event.what = days, "present"
                measured |= days < 3 * MONTH and event.name in complaints
        if len(events) > max(count, 1):
            events.sort(key=_START)
        return measured

    def _mark_bygone(self, text: str, end: int, stated: list[Event]) -> None:
        """3年前因黄疸住院 tells of something that was; 3年前出现黄疸 tells how an illness began."""
        end += text[end : end + 1] in ("有", "因", "患")
        first = bisect_left(stated, end, key=_START)
        for event in stated[first : first + 8]:
            if event.start > end + (text[end : end + 1] == "、"):
                break
            end = event.end
            if event.name in self.vocabulary.passing:
                event.what = "earlier"


def _pulse_site(text: str) -> str:
    """The last side and position named: 左尺 in 左寸弱尺沉."""
    side = position = ""
    for site in _PULSE_SITE.finditer(text):
        side, position = site[1] or side, site[2] if site[1] else site[0]
    return side + position
