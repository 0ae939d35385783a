"""What one clause says: its findings with their state and details, and its cues for the sentence."""

import re
from bisect import bisect_left, bisect_right
from operator import attrgetter

from tcmsd.text.context import acts_beyond, apply_rules, listing
from tcmsd.text.doc import Severity
from tcmsd.text.measures import Measurer
from tcmsd.text.spans import Clause, Cue, Matched, Span, Target
from tcmsd.text.times import MONTH, YEAR, times
from tcmsd.text.vocabulary import Vocabulary

_HAS_NUMBER = re.compile(r"[\d一二两三四五六七八九十半数多几余]")
_SEVERITIES: tuple[Severity, ...] = ("severe", "moderate", "mild")
_PULSE_SITE = re.compile("([左右两双])[手侧]?脉?([寸关尺]{0,3})|[寸关尺]{1,3}")
_START, _END = attrgetter("start"), attrgetter("end")


class ClauseReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary, self.cues, self.findings = vocabulary, vocabulary.cues, vocabulary.findings
        patterns = self.cues.patterns
        self._any_severity = re.compile("|".join(patterns[name].pattern for name in _SEVERITIES))
        self._measurer = Measurer(self.cues)
        named = (f"(?P<{name}>{patterns[name].pattern})" for name in self.cues.rules_of if name in patterns)
        self._cue_patterns = re.compile("|".join(named))

    def read(self, matched: Matched, clause: Clause) -> None:
        """Fill in `clause` from its matched spans: their states, severities and times, and the cues."""
        apply_rules(matched, clause, self.findings)
        text, (spans, targets) = matched.text, self._outcome(matched)
        if targets:
            clause.listed = listing(matched, self.cues.patterns["list_end"])
            clause.of_disease = self.findings[targets[-1].findings[0]].kind == "disease"
            if self._any_severity.search(text):
                self._add_severity(text, targets)
        if _HAS_NUMBER.search(text):
            own = clause.own or slice(0, len(text))
            stated = [one for one in targets if one.state == "present"]
            if numbers := self._measurer.targets(matched, own) + self._times(text, own, stated):
                spans = sorted(spans + numbers, key=_START)
            lasted = [one.days or YEAR for one in stated if one.findings[0] in self.vocabulary.complaints]
            clause.measured = bool(
                lasted and (min(lasted) < 3 * MONTH or self.cues.patterns["amount"].search(text))
            )
        if (match := self._cue_patterns.search(text)) and match.lastgroup:
            spans.append(Cue(*match.span(), match.lastgroup, self.cues.rules_of[match.lastgroup][0]))
        clause.spans = spans

    def _outcome(self, matched: Matched) -> tuple[list[Span], list[Target]]:
        """The spans to keep (unhidden targets, and cues acting beyond the clause), and the targets alone."""
        spans: list[Span] = []
        targets: list[Target] = []
        text, provoking, other_end = matched.text, self.cues.sets["provoking"], 0
        for span in matched.spans:
            if isinstance(span, Cue):
                if span.rule and acts_beyond(text, span, span.rule, bool(targets)):
                    spans.append(span)
            elif span.state != "hidden" and not (
                span.findings[0] in provoking and self.cues.patterns["provoked"].match(text, span.end)
            ):
                span.state = "denied" if span.denies else span.state
                if self.findings[span.findings[0]].kind == "pulse":
                    span.site = _pulse_site(text[max(other_end, span.end - 16) : span.end])
                else:
                    other_end = span.end
                targets.append(span)
                spans.append(span)
        return spans, targets

    def _add_severity(self, text: str, targets: list[Target]) -> None:
        """Give each word of degree to the findings that it is part of, or stands next to."""
        starts = set(map(_START, targets))
        for severity in _SEVERITIES:
            words = [match.span() for match in self.cues.patterns[severity].finditer(text)]
            ends = [end for _, end in words]
            for target in targets if words else ():
                nearest = bisect_left(ends, target.start - text.endswith("的", 0, target.start))
                if not target.severity and nearest < len(words):
                    start, end = words[nearest]
                    taken = start >= target.end and end in starts  # by what follows it: 头痛轻度恶心
                    if start <= target.end + text.startswith(("得", "很", "较"), target.end) and not taken:
                        target.severity = severity

    def _times(self, text: str, own: slice, stated: list[Target]) -> list[Span]:
        """Give the stated findings their durations (腹泻半年). Other times become cues (三年前)."""
        cues: list[Span] = []
        waiting = 0  # the first stated finding that has no duration yet
        for start, end, kind, days in times(text):
            if not own.start <= start < own.stop:
                continue
            if kind == "ago":
                kind = "distant" if days >= MONTH else "today" if days < 1 else "recent"
                if days >= YEAR:
                    self._mark_bygone(text, end, stated)
            elif kind == "lasted":
                first, waiting = waiting, bisect_right(stated, start, waiting, key=_END)
                for target in stated[first:waiting]:
                    target.days = days
                if text.endswith(("近", "这"), 0, start) or text.startswith("来", end):
                    kind = "recent"
                elif any(one.findings[0] not in self.cues.sets["courses"] for one in stated[first:waiting]):
                    continue
            cues.append(Cue(start, end, kind, self.cues.rules[kind], days=days or None))
        return cues

    def _mark_bygone(self, text: str, end: int, stated: list[Target]) -> None:
        """Mark the findings of a past episode (3年前因黄疸住院), but not of an onset (3年前出现黄疸)."""
        end += text.startswith(("有", "因", "患"), end)
        first = bisect_left(stated, end, key=_START)
        for target in stated[first : first + 8]:
            if target.start > end + text.startswith("、", end):
                break
            end = target.end
            if target.findings[0] in self.vocabulary.passing:
                target.state = "earlier"


def _pulse_site(text: str) -> str:
    """The last side and position named: 左尺 in 左寸弱尺沉."""
    side = position = ""
    for site in _PULSE_SITE.finditer(text):
        side, position = site[1] or side, site[2] if site[1] else site[0]
    return side + position
