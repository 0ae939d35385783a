"""How far a cue reaches within one clause: a denial, another person, advice, a resolution."""

import re
from dataclasses import dataclass

from tcmsd.text.doc import Severity
from tcmsd.text.lexicon import Subject
from tcmsd.text.vocabulary import Vocabulary

# These act on the sentence or beyond, so they are handed on as events.
_TIMES = frozenset(("now", "today", "recent", "sudden", "distant", "once", "past", "past_section", "since"))
_TIMES |= {"lately", "left_over"}
_HANDED_ON = _TIMES | {"onset", "discharged", "convalescent", "unrelenting", "report", "cured"}
_LOOKING_BACK = frozenset(("resolved", "ended", "absent", "improved", "not_a_finding", "history_of"))
_DENIALS = frozenset(("denial", "verb_denial", "near_denial"))
SCOPE_ENDS = frozenset(("denial_end", "scope_end", "afterwards", "patient"))
_HIDING = frozenset(("other_person", "treatment", "hypothetical", "conditional"))
_OTHERS = {"skip_clause", "filler", "ignore", "now_at_start"}
ROLES = tuple(sorted(_HANDED_ON | _LOOKING_BACK | _DENIALS | SCOPE_ENDS | _HIDING | _OTHERS))

# Unknown characters that may stand between a subject and a word of two characters or more.
REACH = 4
_LONGEST_RUN = 12
# What may stand between findings and the news that they have gone: 胸闷诸症已消, 腹痛于昨日自行消失.
_BEFORE_RESOLVED = re.compile(
    "(?:[等诸各]症状?|之?症状?|现在?|目前|[于在]?(?:[昨前][日天晚夜]|.{1,2}[天日周]前)|自行|[均皆都也亦已经])+"
)


@dataclass(slots=True)
class Event:
    """A finding and its state, or a cue's role with no name."""

    start: int
    end: int
    what: str
    name: str = ""
    days: float | None = None
    severity: Severity = ""


class Scope:
    """The state of the reading of one clause, and what each cue does to it."""

    def __init__(self, vocabulary: Vocabulary, text: str, carried: str) -> None:
        self.vocabulary, self.text, self.words = vocabulary, text, vocabulary.words(text)
        self.events: list[Event] = []
        self.position = 0
        self.gap = 0  # unknown characters since the last finding or subject
        self.run_start = 0  # the first of the events that stand side by side, as in 咳嗽咳痰已止
        self.answered = 0  # the events before this one have had their answer in a form
        self.free_from = 0  # where the last finding or cue ended
        self.denial = ""  # one of _DENIALS while it holds
        self.denied_kind = ""
        self.denied_subject = False  # the denial has met a subject, and nothing has been said of that
        self.hidden = ""  # one of _HIDING, or "witness", while it holds
        self.has_hidden = self.names_patient = False
        self.hidden_from = self.first_cue = len(text)  # an unknown character counts as a cue here
        self.hidden_to = 0
        self.carried = carried
        self.subjects: list[Subject] = [vocabulary.cues.subjects[carried]] if carried else []
        self.subject_start = 0
        self.left_out = True  # the subject comes from an earlier clause
        self.described = True  # the next subject replaces these, where in 纳寐俱差 it joins them

    def _denies_a_verb(self) -> bool:
        return self.denial in ("verb_denial", "near_denial") and not self.denied_kind

    def _hides(self, kind: str) -> bool:
        if self.hidden == "witness":  # 女儿发现其晕倒, but 母亲发现肺癌
            return kind == "disease"
        return not (self.hidden == "treatment" and kind == "history")

    def _cue(self, role: str, start: int) -> None:
        adjacent, self.free_from = self.free_from == start, self.position
        if start < self.first_cue:
            self.first_cue = start
        if role == "ignore":
            self._pass_over()
        elif role in ("denial", "verb_denial") and self.position == len(self.text) and not self.denial:
            self._look_back("absent", start)  # 咯血未见
        elif role in _DENIALS or role == "unticked":
            if self.denial != "denial":
                self.denial, self.denied_kind = "denial" if role == "unticked" else role, ""
                self.denied_subject = False
                self.run_start = len(self.events)
        elif role in _HANDED_ON or (role == "now_at_start" and start == 0):
            if role != "cured" or not self.denial:
                self.events.append(Event(start, self.position, "now" if role == "now_at_start" else role))
            if role != "since":
                self.run_start = len(self.events)
            if role == "now":
                self.denial = self.hidden = ""
        elif role in SCOPE_ENDS:
            waiting = adjacent and self.denial and not (self.denied_kind or self.denied_subject)
            if not (waiting and self.text[start] == "有"):  # 否认近期有黑便
                self._end_scope(role, start)
        elif role in _LOOKING_BACK:
            self._look_back(role, start)
        elif role == "answered_no":
            for event in self.events[self.answered :]:
                event.what = "denied" if event.name else event.what
            self.answered = len(self.events)
            self.denial = self.carried = ""
        elif role in _HIDING and (hidden := self._hiding(role, start)):
            self.hidden, self.denial = hidden, ""
            if hidden not in ("treatment", "witness"):
                self.hidden_from = min(self.hidden_from, start)
            self.subjects, self.carried = [], ""
        else:
            self._pass_over()

    def _pass_over(self) -> None:
        self.gap += REACH + 1
        self.denial = "" if self.denial == "near_denial" else self.denial

    def _hiding(self, role: str, start: int) -> str:
        """What this cue hides here, if anything."""
        patterns = self.vocabulary.cues.patterns
        if role == "other_person":
            if patterns["companion"].search(self.text, max(0, start - 4), start):
                return ""
            return "witness" if patterns["witness"].match(self.text, self.position) else role
        # 咽中如有异物 is a likeness.
        return "" if role == "conditional" and self.subjects and not self.left_out else role

    def _end_scope(self, role: str, start: int) -> None:
        if self.hidden:
            self.hidden_to = self.position
        if role == "denial_end":
            self.denial = ""
            if self.hidden == "other_person" and self.text[start] == "而":
                self.hidden = ""
        elif role == "afterwards":
            self.hidden = self.hidden if self.hidden in ("hypothetical", "conditional") else ""
            self.denial = "" if self._denies_a_verb() else self.denial  # 未进食时胃痛
        else:
            self.names_patient |= role == "patient"
            if role == "patient" or self.hidden == "treatment" or self.text[start] in "但仍却遂导引":
                self.hidden = self.hidden if (role, self.hidden) == ("patient", "conditional") else ""
            self.denial = ""
            self.run_start = len(self.events)

    def _look_back(self, role: str, start: int) -> None:
        """Apply a cue that follows its findings: 咳嗽已止, 胸痛不显, 未见腰痛减轻, 感冒药, 惊厥史."""
        run = [] if self.gap else self.events[self.run_start :]
        first = len(self.events) - len(run)
        if role in ("resolved", "absent") and not run:
            run = self._run_before(start)
        if role == "not_a_finding":
            if run and run[-1].end == start:
                self.events[first:] = [event for event in run if event.end != run[-1].end]
        elif role == "history_of":
            still_there = self.text[self.position : self.position + 1].isdigit()  # 头痛史3年
            for event in () if still_there else run:
                if event.what == "present" and event.name in self.vocabulary.passing:
                    event.what = "past"
        elif role == "resolved" and not (self.events or self.denial or self.hidden):
            self.events.append(Event(start, self.position, "resolved"))  # 腹泻，服药后已止
        else:
            changes = {"denied": "present"} if self.denial and role != "absent" else {}
            if not self.denial and role != "improved":
                changes = {"present": "denied" if role == "absent" else "past"}
            for event in run:
                if event.what in changes and event.name:
                    event.what, event.end = changes[event.what], self.position
            self.denial = ""
        self.run_start = len(self.events)
        self.gap += REACH + 1

    def _run_before(self, start: int) -> list[Event]:
        """The findings that stand side by side before a cue, if only words such as 诸症均 come between."""
        run: list[Event] = []
        for event in reversed(self.events[-_LONGEST_RUN:]):
            if event.name:
                if event.end + 1 < run[-1].start if run else not self._leads_to(event, start):
                    break
                run.append(event)
        return run

    def _leads_to(self, event: Event, start: int) -> bool:
        return start - event.end <= _LONGEST_RUN and bool(
            _BEFORE_RESOLVED.fullmatch(self.text, event.end, start)
        )
