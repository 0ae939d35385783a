"""What one clause says: its findings with their duration and severity, and its cues for the sentence."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from tcmsd.text.doc import Severity
from tcmsd.text.lexicon import Measure
from tcmsd.text.numbers import number
from tcmsd.text.scanning import Scan
from tcmsd.text.scope import Event
from tcmsd.text.times import MONTH, YEAR, times
from tcmsd.text.vocabulary import Vocabulary

_HAS_NUMBER = re.compile(r"[\d一二两三四五六七八九十半数多几余]")
_SEVERITIES: tuple[Severity, ...] = ("severe", "moderate", "mild")
_FIELDS = attrgetter("start", "end", "what", "name", "days", "severity")
_OLD_TIMES = ("distant", "recent", "longstanding")


@dataclass(slots=True)
class Clause:
    # Each is an Event's fields. The garbage collector leaves plain tuples alone, and many clauses are kept.
    events: tuple[tuple[int, int, Any, str, float | None, Severity], ...] = ()
    subject: str = ""  # what the next clause may leave out
    template: bool = False
    opens: str = ""  # "denial", "conditional" or "other_person", if that may reach into the next clause
    listed: str = ""  # "item" if it is findings and nothing else; "last" if it closes a list of them
    measured: bool = False  # a complaint in it has a duration or an amount of its own
    names_patient: bool = False
    tells_history: bool = False
    own: slice | None = None  # the patient's share, if some is another person's or advice


NOTHING_SAID = Clause()
_SKIPPED = Clause(own=slice(0, 0))


class ClauseReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary, self.cues, self.findings = vocabulary, vocabulary.cues, vocabulary.findings
        patterns = self.cues.patterns
        self._any_severity = re.compile("|".join(patterns[name].pattern for name in _SEVERITIES))
        self._measures: dict[str, list[Measure]] = {}
        for measure in self.cues.measures:
            for character in measure.characters:
                self._measures.setdefault(character, []).append(measure)
        self._needed = re.compile(f"[{re.escape(''.join(self._measures) or ' ')}]")
        self._edited_times = [(name, patterns[name]) for name in _OLD_TIMES if name in patterns]

    def read(self, text: str, carried: str) -> Clause:
        """`carried` is the subject of the clause before."""
        scan = Scan(self.vocabulary, text, carried)
        if not scan.run():
            return _SKIPPED
        events, patterns = scan.events, self.cues.patterns
        opens = listed = ""
        if events:
            if scan.denial and scan.denied_kind and events[-1].end == len(text):
                opens = "denial"
            elif events[0].what == "present":
                listed = self._listed(text, scan)
            if self._any_severity.search(text):
                self._add_severity(text, events)
        if scan.has_hidden and scan.hidden in ("conditional", "other_person"):
            opens = scan.hidden
        measured = bool(_HAS_NUMBER.search(text)) and self._add_numbers(text, scan)
        if worsened := patterns["worsened"].search(text):
            events.append(Event(*worsened.span(), "worsened"))
        template = text in self.cues.template
        own = None
        if scan.hidden_from < len(text):
            own = slice(0, scan.hidden_from) if scan.hidden else slice(scan.hidden_to, len(text))
        if not (events or scan.carried or template or opens or scan.names_patient or own):
            return NOTHING_SAID
        return Clause(
            tuple(map(_FIELDS, events)),
            scan.carried,
            template,
            opens,
            listed,
            measured,
            scan.names_patient,
            "史" in text,
            own,
        )

    def _listed(self, text: str, scan: Scan) -> str:
        if scan.first_cue == len(text) == scan.position:
            return "item"
        end = self.cues.patterns["list_end"].search(text, max(0, len(text) - 12))
        return "last" if end and scan.first_cue >= end.start() else ""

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

    def _add_numbers(self, text: str, scan: Scan) -> bool:
        """Add what the numbers say: 体温39℃, 三年前, 腹泻半年. True if they measure a complaint."""
        events, cues = scan.events, self.cues
        stated = [event for event in events if event.what == "present"]
        count = len(events)
        needed = dict.fromkeys(self._needed.findall(text))
        for measure in {id(one): one for character in needed for one in self._measures[character]}.values():
            if measure.pattern.search(text, 0, scan.hidden_from):
                events += _measured(measure, text[: scan.hidden_from])
        complaints = self.vocabulary.complaints
        measured = bool(stated and cues.patterns["amount"].search(text)) and any(
            event.name in complaints for event in stated
        )
        waiting = 0  # the first stated finding that has no duration yet
        for start, end, kind, days in times(text):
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
        for name, pattern in self._edited_times:
            events += [Event(*match.span(), name) for match in pattern.finditer(text)]
        if len(events) > max(count, 1):
            events.sort(key=attrgetter("start"))
        return measured

    def _mark_bygone(self, text: str, end: int, stated: list[Event]) -> None:
        """3年前因黄疸住院 tells of something that was; 3年前出现黄疸 tells how an illness began."""
        end += text[end : end + 1] in ("有", "因", "患")
        first = bisect_left(stated, end, key=attrgetter("start"))
        for event in stated[first : first + 8]:
            if event.start > end + (text[end : end + 1] == "、"):
                break
            end = event.end
            if event.name in self.vocabulary.passing:
                event.what = "bygone"


def _measured(measure: Measure, text: str) -> Iterator[Event]:
    for match in measure.pattern.finditer(text):
        if (value := number(match[1] or "")) is not None:
            for name, low, high in measure.ranges:
                if low <= value <= high:
                    yield Event(*match.span(), "present", name)
