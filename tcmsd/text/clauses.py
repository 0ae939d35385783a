"""What one clause says: its findings with their duration and severity, and its cues for the sentence."""

import re
from bisect import bisect_left
from typing import NamedTuple

from tcmsd.text.doc import Severity
from tcmsd.text.numbers import number
from tcmsd.text.scanning import Event, Scan
from tcmsd.text.times import MONTH, YEAR, times
from tcmsd.text.vocabulary import Vocabulary

_HAS_NUMBER = re.compile(r"[\d一二两三四五六七八九十半数多几余]")
_SEVERITIES: tuple[Severity, ...] = ("severe", "moderate", "mild")
_OLD_TIMES = ("distant", "recent", "longstanding")


class Clause(NamedTuple):
    events: tuple[Event, ...] = ()
    subject: str = ""  # what the next clause may leave out
    template: bool = False
    opens: str = ""  # "denial", "conditional" or "other_person", if that may reach into the next clause
    listed: str = ""  # "item" if it is findings and nothing else; "last" if it closes a list of them
    measured: bool = False  # a complaint in it has a duration or an amount of its own
    names_patient: bool = False


NOTHING_SAID = Clause()


class ClauseReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary, self.cues, self.findings = vocabulary, vocabulary.cues, vocabulary.findings
        patterns = self.cues.patterns
        self._any_severity = re.compile("|".join(f"(?:{patterns[name].pattern})" for name in _SEVERITIES))
        self._measured_by = frozenset().union(*(measure.characters for measure in self.cues.measures))
        self._edited_times = [(name, patterns[name]) for name in _OLD_TIMES if name in patterns]

    def read(self, text: str, carried: str) -> Clause:
        """`carried` is the subject of the clause before."""
        scan = Scan(self.vocabulary, text, self.vocabulary.words(text), carried)
        if not scan.run():
            return NOTHING_SAID
        events, patterns = scan.events, self.cues.patterns
        listed, measured = "", False
        if events and events[0].what == "present":
            if scan.first_cue >= len(text) == scan.position:
                listed = "item"
            elif (
                end := patterns["list_end"].search(text, max(0, len(text) - 12))
            ) and scan.first_cue >= end.start() - (text[-2:] == "病史"):
                listed = "last"
        if events and self._any_severity.search(text):
            self._add_severity(text, events)
        if _HAS_NUMBER.search(text):
            measured = self._add_numbers(text, scan)
        if worsened := patterns["worsened"].search(text):
            events.append(Event(*worsened.span(), "worsened"))
        opens = ""
        if scan.denial and scan.denied_kind and events[-1].end == len(text):
            opens = "denial"
        elif scan.hidden in ("conditional", "other_person") and scan.has_hidden:
            opens = scan.hidden
        template = text in self.cues.template
        if not (events or scan.carried or template or opens or scan.names_patient):
            return NOTHING_SAID
        return Clause(tuple(events), scan.carried, template, opens, listed, measured, scan.names_patient)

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
                        events[index] = event._replace(severity=severity)

    def _add_numbers(self, text: str, scan: Scan) -> bool:
        """Add what the numbers say: 体温39℃, 三年前, 腹泻半年. True if they measure a complaint."""
        events = scan.events
        count = len(events)
        if not self._measured_by.isdisjoint(text):
            characters = set(text)
            for measure in self.cues.measures:
                if not characters.isdisjoint(measure.characters):
                    for match in measure.pattern.finditer(text, 0, scan.hidden_from):
                        value = number(match[1] or "")
                        events += [
                            Event(*match.span(), "present", name)
                            for name, low, high in measure.ranges
                            if value is not None and low <= value <= high
                        ]
        complaints = [index for index in range(count) if self._is_complaint(events[index])]
        measured = bool(complaints and self.cues.patterns["amount"].search(text))
        waiting = 0  # the first event that has no duration yet
        for start, end, kind, days in times(text):
            if kind != "duration":
                events.append(Event(start, end, kind, "", days))
                if kind == "ago" and days >= YEAR:
                    self._mark_bygone(text, end, events, complaints)
                continue
            first = waiting
            while waiting < count and events[waiting].end <= start:
                waiting += 1
            lasted = [index for index in range(first, waiting) if events[index].what == "present"]
            if text[start - 1 : start] in ("近", "这") or text[end : end + 1] == "来":
                events.append(Event(start, end, "recent", "", days))
            elif not any(self.findings[events[index].name].kind != "history" for index in lasted):
                events.append(Event(start, end, "lasted", "", days))
            for index in lasted:
                event = events[index] = events[index]._replace(days=days)
                measured |= days < 3 * MONTH and self._is_complaint(event)
                longer, least = self.cues.prolonged.get(event.name, ("", 0))
                if longer and days >= least:
                    events.append(Event(event.start, end, "present", longer, days))
        for name, pattern in self._edited_times:
            events += [Event(*match.span(), name) for match in pattern.finditer(text)]
        if len(events) > count:
            events.sort(key=lambda event: event.start)
        return measured

    def _is_complaint(self, event: Event) -> bool:
        return event.what == "present" and self.findings[event.name].kind in ("symptom", "sign")

    def _mark_bygone(self, text: str, end: int, events: list[Event], complaints: list[int]) -> None:
        """3年前因黄疸住院 tells of something that was; 3年前出现黄疸 tells how an illness began."""
        end += text[end : end + 1] in ("有", "因", "患")
        first = bisect_left(complaints, end, key=lambda index: events[index].start)
        for index in complaints[first : first + 8]:
            if events[index].start > end + (text[end : end + 1] == "、"):
                break
            end = events[index].end
            if events[index].name not in self.cues.sets["lasting"]:
                events[index] = events[index]._replace(what="bygone")
