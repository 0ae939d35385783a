"""Follow a record through its clauses, and apply the rules that reach beyond one: mostly those of time."""

from collections.abc import Container, Mapping, Sequence
from functools import cached_property
from typing import Any

from tcmsd.text.context import reach
from tcmsd.text.deciding import COMPLAINT, NOW, PAST, STORY, TEMPLATE, TEMPLATE_WEIGHT, Statement
from tcmsd.text.doc import Mention, Part, Passage, Text
from tcmsd.text.forms import PLAIN
from tcmsd.text.lexicon import Lexicon, Rule
from tcmsd.text.spans import Clause, Cue, Divided, Target
from tcmsd.text.times import GOES_ON_TO_TODAY, MONTH, WEEK, YEAR, latest_date

_RANKS = {"complaint": COMPLAINT, "history": STORY, "now": NOW, "exam": NOW, "follow_up": NOW}
_PARTS: dict[int, Part] = {PAST: "distant", STORY: "recent", COMPLAINT: "complaint", NOW: "now"}
_EARLIER = ("past", "distant")
_REVIVING = ("ongoing", "renewed")  # these bring back what only its date has made past
_LOOK_BACK = 60  # statements; it keeps the time linear
_SUDDEN_CLAUSES = 4
# What has lasted from 20 minutes to a day came suddenly. Anything shorter is the length of one attack.
_HOURS = (20 / 1440, 1)


class Timeline:
    """Makes a record's passages and statements."""

    def __init__(self, lexicon: Lexicon, texts: Mapping[str, Text]) -> None:
        self.findings, self.cues, self.sets, self.texts = (
            lexicon.findings,
            lexicon.cues,
            lexicon.cues.sets,
            texts,
        )
        self.statements: list[Statement] = []
        self.passages: list[Passage] = []
        self.field = self.section = self.typed = ""
        self.starts: dict[str, int] = {}  # where in the statements each reach of a rule begins
        self.sentence = self.period = 0  # the story's turns are counted, so that its later word wins
        self.rank = STORY
        self._set_time("")

    def _set_time(self, time: str, days: float | None = None) -> None:
        """Begin a period of the history, which lies `days` days back."""
        self.time, self.days = time, days
        # An earlier time yields to a complaint that is sudden or measured: 10年前确诊高血压，昏迷1小时.
        self.yields: str = "until a symptom" if time in _EARLIER or time == "old" else ""
        self.hidden: frozenset[str] = frozenset()
        self.sudden = 0  # for how many more clauses what is told came suddenly
        rank = PAST if time == "past" or self.section == "past" else self.rank
        self.when = (rank, self.period if rank in (STORY, NOW) else 0)
        self.part: Part = "distant" if time == "distant" and rank == STORY else _PARTS[rank]
        if self.section in ("past", "personal"):
            self.part = "background"

    def follow(self, section: Divided, template: Container[str] = ()) -> None:
        """Add a section's passages and statements. Clauses in `template` count as the exam's template."""
        field, category, offsets, all_words, endings, clauses = section
        if category or field != self.field:  # a verdict that is left out may stand within a sentence
            self._enter(field, category)
        routine = template if "exam" in (field, category) else ()
        end, carried, until = 0, "", -1  # a state that an open scope gives, until this clause
        for index, (words, ending, clause) in enumerate(zip(all_words, endings, clauses, strict=True)):
            start, end = end, end + len(words) + len(ending)
            if words and (index > until or carried != "hidden"):
                part = "template" if clause.template or words in routine else self.part
                first, own = (start + clause.own.start, words[clause.own]) if clause.own else (start, words)
                text = own if own.isprintable() else own.translate(PLAIN)
                stop = offsets[first + len(own) - 1] + 1
                passage = Passage(field, offsets[first] if own else stop, stop, text, self.sentence, part)
                if text:
                    self.passages.append(passage)
                if clause.spans:
                    self._add(clause, passage, start, offsets, index <= until)
                if clause.opens and index >= until:
                    carried, until = clause.opens.makes, reach(clauses, endings, index, self.findings)
            if ending != "," and ending.strip(",;"):
                if self.rank == COMPLAINT and category and len(self.statements) > self.starts["field"]:
                    self.rank = STORY  # the history often follows with no heading of its own
                self._begin_sentence()

    def _enter(self, field: str, category: str) -> None:
        if field != self.field:
            self.field, self.typed, self.section = field, self.texts[field].typed, ""
            self.rank, self.period = _RANKS.get(field, STORY), 0
            self.starts = dict.fromkeys(("field", "episode", "sentence", "previous"), len(self.statements))
        if category:
            self.section, self.rank = category, _RANKS.get(category, self.rank)
        self.period += 1
        self._begin_sentence()

    def _begin_sentence(self) -> None:
        self.sentence, self.starts["sentence"] = self.sentence + 1, len(self.statements)
        self._set_time("")

    def _add(self, clause: Clause, passage: Passage, at: int, offsets: Sequence[int], denied: bool) -> None:
        statements, first, dated = self.statements, len(self.statements), False
        if clause.measured and self.yields and self.section != "past":
            self._set_time("")  # 既往有胃溃疡，呕血2小时
        for span in clause.spans:
            if isinstance(span, Target):
                start, end = offsets[at + span.start], offsets[at + span.end - 1] + 1
                for name in span.findings:
                    if name in self.hidden:
                        continue
                    state: Any = "denied" if denied else span.state
                    mention = Mention(
                        name, state, self.field, start, end, self.typed[start:end],
                        1.0, span.days, span.severity, span.site, "now", span.learned,
                    )  # fmt: skip
                    statement = Statement(mention, passage, self.when, self.time, self.sudden > 0)
                    statements.append(statement)
                    if passage.part == "template":
                        statement.when, mention.weight = (TEMPLATE, 0), TEMPLATE_WEIGHT
                    elif mention.state != "denied" and mention.state != "past":
                        self._date(statement, span)
            elif span.rule and span.rule.looks == "back":
                self._look_back(span.rule, span.days or 0, first)
            elif span.rule:
                dated |= self._turn(span, span.rule, passage, dated)
        if passage.part != "template":
            passage.part = self.part
        if len(statements) > first:
            self.starts["previous"], self.sudden = first, self.sudden - 1
        elif dated and offsets[at + clause.spans[-1].end - 1] + 1 == passage.end and self.time == "distant":
            self.yields = ""  # 3年前，突发昏迷

    def _date(self, statement: Statement, target: Target) -> None:
        """Settle whether a finding that is stated still holds, and since when."""
        mention, kind = statement.mention, self.findings[statement.mention.name].kind
        if self.part == "background" and not self.time and kind in ("tongue", "pulse"):
            self._enter(self.field, "other")  # the examination follows 既往史 with no heading
            statement.when = self.when
        if target.state == "earlier":
            mention.state, statement.when = "present", (PAST, 0)
        lasting = mention.name in self.sets["lasting"]
        if (statement.when[0] == PAST and not lasting) or (
            self.time == "distant" and mention.name in self.sets["episodes"]
        ):
            mention.state, statement.dated = "past", True
        if target.days is not None:
            self._last(statement, target.days)
        elif not statement.dated:
            mention.days = self.days
        if self.yields == "until a symptom" and not lasting and kind in ("symptom", "sign"):
            self.yields = ""

    def _last(self, statement: Statement, days: float) -> None:
        """Give a finding its duration: 腹泻半年 is 久泻."""
        mention, name = statement.mention, statement.mention.name
        mention.days = days
        statement.sudden |= _HOURS[0] <= days <= _HOURS[1]
        if days >= (MONTH if name in self.sets["sequelae"] or name in self.sets["strokes"] else YEAR):
            statement.onset = "distant" if "史" in self.typed[mention.end : mention.end + 2] else "old"
        for one in (name, *self.findings[name].implies):
            longer, least = self.cues.prolonged.get(one, (name, 0))
            if longer != name and days >= least:
                self.statements.append(statement.restated(longer, mention.state))

    def _turn(self, cue: Cue, rule: Rule, passage: Passage, dated: bool) -> bool:
        """Apply a rule that looks ahead. True if it names a time; `dated` if the clause has already."""
        time, days = rule.makes, cue.days
        if time == "dated":
            vague = cue.name != "date" and GOES_ON_TO_TODAY.search(self.typed, passage.end)
            earlier = vague or self.section == "past" or self._latest - (days or 0) >= MONTH
            # Nobody dates today's emergency by its year alone, but a case record may open with its year.
            time, days = "distant" if earlier else "old" if cue.name == "year" else "recent", None
        if time == "hidden":
            self.hidden |= rule.bears_on or frozenset()
        elif time == "onset":  # the earlier time was when the illness began
            self._set_time("distant" if self.time == "past" else self.time, self.days)
            self.yields = ""
        elif time == "sudden":
            if not dated and (self.yields or self.when[0] == PAST):
                self._turn_to("")  # 以前有高血压，突然昏迷
            self.hidden, self.sudden = frozenset(), _SUDDEN_CLAUSES if (self.days or 0) < MONTH else 0
        elif time != "nothing":
            self.section = "past" if rule.reach == "section" else self.section
            self._turn_to(time, days)
            self.yields = "always" if cue.name == "left_over" else self.yields
        return time in _EARLIER or cue.days is not None

    def _turn_to(self, time: str, days: float | None = None) -> None:
        self.period += time == "now" or self.rank != NOW
        if time == "now" or (time == "distant" and self.rank == NOW):
            self.rank = NOW if time == "now" else STORY
        if time not in _EARLIER and self.section == "past":
            self.section = ""
        if time != "now":
            self.starts["episode"] = len(self.statements)
        self._set_time(time, days)

    def _look_back(self, rule: Rule, days: float, clause_start: int) -> None:
        """Apply a rule that looks back, to its own clause's findings or else to earlier ones in reach."""
        statements, starts, makes = self.statements, self.starts, rule.makes
        start = starts.get(rule.reach, starts["previous"])
        if makes != "old":
            start = clause_start if len(statements) > clause_start else max(start, starts["sentence"])
        for last in statements[-1:] if makes == "past" else ():
            if self.findings[last.mention.name].kind == "disease" and "诊" not in last.passage.text:
                start = max(start, starts["previous"])  # 头晕，得过肺炎，已治愈
        if (makes == "renewed" and self.time in _EARLIER) or (self.section == "past" and makes in _REVIVING):
            return
        for one in statements[max(start, len(statements) - _LOOK_BACK) :]:
            mention = one.mention
            if makes in _REVIVING and one.dated and one.onset in _EARLIER:
                mention.state, one.onset, one.dated = "present", "distant", False
            if mention.state in ("denied", "past") or (rule.bears_on and mention.name not in rule.bears_on):
                continue
            if makes == "past" or makes == "denied":
                mention.state = "past" if makes == "past" else "denied"
                one.onset = "today" if one.sudden and not one.is_old() else one.onset
            elif makes == "severe":
                mention.severity = "severe"
            elif makes == "old" and not one.is_new(WEEK):
                over = mention.name in self.sets["episodes"] and one.when[0] == STORY
                one.onset, mention.state = "old", "past" if over else mention.state
            elif makes == "renewed" and one.onset != "today":
                one.onset, one.sudden = "renewed", one.sudden and not one.is_old()
            elif makes == "lasting" and mention.days is None:
                self._last(one, days)
        if makes == "ongoing" and self.time == "past":  # 去年开始头晕
            self._set_time("distant")

    @cached_property
    def _latest(self) -> float:
        return latest_date(text.folded for text in self.texts.values())
