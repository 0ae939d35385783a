"""Follow a field through its clauses: when each finding held, and how far a denial or a relative reaches."""

from collections.abc import Callable, Sequence

from tcmsd.text.clauses import Clause
from tcmsd.text.deciding import COMPLAINT, NOW, PAST, STORY, TEMPLATE, Statement
from tcmsd.text.doc import Mention, Part
from tcmsd.text.lexicon import Lexicon
from tcmsd.text.times import MONTH, YEAR

TEMPLATE_WEIGHT = 0.02
# With this many of the template's clauses, a field was filled in from the template.
_TEMPLATE_CLAUSES = 4
_TIMES = {"complaint": COMPLAINT, "history": STORY, "now": NOW, "exam": NOW, "follow_up": NOW}
# A cue that looks back over the sentence stops after this many statements, which keeps the time linear.
_LOOK_BACK = 30
_SUDDEN_CLAUSES = 4
# What has lasted from 20 minutes to a day came suddenly. Anything shorter is the length of one attack.
_HOURS = (20 / 1440, 1)


class Timeline:
    """Adds one field's statements to the record's."""

    def __init__(
        self,
        lexicon: Lexicon,
        field: str,
        text: str,
        statements: list[Statement],
        latest: Callable[[], float],
    ) -> None:
        """`latest` gives the last date in the record."""
        self.findings, self.sets, self.prolonged = lexicon.findings, lexicon.cues.sets, lexicon.cues.prolonged
        self.field, self.text, self.statements, self.latest = field, text, statements, latest
        self.usual = self.time = _TIMES.get(field, STORY)
        # Where in the statements the field, the sentence, the last clause and an open list begin.
        self.first = self.sentence = self.previous = self.list_start = len(statements)
        self.category = ""
        self.period = 0  # counts the story's turns, so that its later word on a finding wins
        self.past_section = self.distant = self.today = self.report = False
        self.lately = self.left_over = False  # after 昨日; after 遗留
        self.sudden = 0  # for how many more clauses what is told came suddenly
        self.background = False  # the earlier time has so far dated only diseases: 10年前确诊高血压
        self.days: float | None = None  # how long ago what is now being told began
        self.opened = ""  # what an earlier clause has left open
        self.template_clauses = 0
        self.since_date = -1  # the first statement after a date, if that is the last time to be named
        self.dated: list[Statement] = []  # those of this sentence that only their time has made past

    def enter(self, category: str) -> None:
        """Begin a section."""
        self.end_sentence()
        self.period += 1
        self.category = category
        self.past_section = category == "past"
        self.usual = _TIMES.get(category, self.usual)
        if category == "past":
            self.time = PAST
        elif category in _TIMES or self.time == PAST:
            self.time = self.usual

    def add(self, clause: Clause, position: int, length: int, offsets: Sequence[int]) -> bool:
        """False if the clause is not about the patient."""
        statements = self.statements
        first = len(statements)
        opened = self.opened
        if opened and opened != "denial" and self._is_hidden(clause):
            return False
        if clause.measured and (self.background or self.left_over) and not self.past_section:
            self._return_to_present()  # 既往有胃溃疡，呕血2小时
        once = told_time = False
        for start, end, what, name, days, severity in clause.events:
            if not name:
                once = what == "once" or (once and what != "now")
                self._turn(what, days or 0, first, told_time)
                told_time |= what in ("past", "past_section", "distant", "left_over", "ago", "date")
                continue
            if self.report and name in self.sets["in_reports"]:
                continue
            start, end = offsets[position + start], offsets[position + end - 1] + 1
            mention = Mention(name, what, self.field, start, end, self.text[start:end], 1.0, days, severity)
            time = PAST if once else self.time
            if clause.template:
                time, mention.weight = TEMPLATE, TEMPLATE_WEIGHT
            when = (time, self.period if time in (STORY, NOW) else 0)
            statement = Statement(mention, when, self.sentence, self.distant, self.sudden > 0)
            statements.append(statement)
            if what == "present" and not (time == PAST or self.distant or days):
                mention.days, statement.fresh, statement.lately = self.days, self.today, self.lately
            elif what != "denied":
                self._date(statement)
        if opened != "denial" or clause.listed != "item":
            if opened == "denial" and clause.listed:
                for statement in statements[self.list_start :]:
                    statement.mention.state = "denied"
            self.opened, self.list_start = clause.opens, len(statements)
        if len(statements) > first:
            self.previous = first
            self.sudden -= 1
        elif self.background and self.distant and clause.events and clause.events[-1][1] == length:
            self.background = False  # 3年前，突发昏迷
        return True

    def part(self, clause: Clause, stated: list[Statement]) -> Part:
        """The part of the note that the clause just added belongs to."""
        if clause.template:
            return "template"
        if self.past_section or self.category == "personal":
            return "background"
        if self.time in (COMPLAINT, NOW):
            return "complaint" if self.time == COMPLAINT else "now"
        earlier = self.time == PAST or self.distant or any(one[2] == "once" for one in clause.events)
        kinds = {self.findings[one.mention.name].kind for one in stated}
        if kinds and kinds <= {"disease", "history"} and (earlier or clause.tells_history):
            return "background"
        return "distant" if earlier else "recent"

    def _date(self, statement: Statement) -> None:
        """Settle whether a stated finding still holds, and for how long it has."""
        mention, sets = statement.mention, self.sets
        name = mention.name
        if mention.state == "past":
            return
        statement.fresh = self.today
        earlier = statement.when[0] == PAST and name not in sets["lasting"]
        if earlier or mention.state != "present" or (self.distant and name in sets["episodes"]):
            mention.state = "past"
            self.dated.append(statement)
        if mention.days is None:
            mention.days = self.days if mention.state == "present" else None
        else:
            self._last(statement, mention.days)
        if self.background and self.findings[name].kind in ("symptom", "sign"):
            self.background = name in sets["lasting"]

    def _last(self, statement: Statement, days: float) -> None:
        """Give a finding its duration: 腹泻半年 is 久泻."""
        mention = statement.mention
        mention.days = days
        statement.sudden |= _HOURS[0] <= days <= _HOURS[1]
        statement.distant |= days >= (MONTH if mention.name in self.sets["sequelae"] else YEAR)
        for name in (mention.name, *self.findings[mention.name].implies):
            longer, least = self.prolonged.get(name, (mention.name, 0))
            if longer != mention.name and days >= least:
                self.statements.append(statement.restated(longer, mention.state))

    def _is_hidden(self, clause: Clause) -> bool:
        """Whether the clause goes on with a relative's illness, or with what to watch out for."""
        if self.opened == "conditional":
            return bool(clause.listed)
        return not clause.names_patient and not any(
            self.findings[name].kind in ("tongue", "pulse") or (days or YEAR) < MONTH
            if name
            else what in ("now", "today", "lately", "recent", "sudden")
            for _, _, what, name, days, _ in clause.events
        )

    def _turn(self, cue: str, days: float, clause_start: int, told_time: bool) -> None:
        """`told_time` says that the clause has already named an earlier time."""
        if cue == "report":
            self.report = True
        elif cue == "discharged":
            # An episode that has a date and ended in a discharge is over, though no later date says so.
            first = max(self.since_date, len(self.statements) - _LOOK_BACK)
            for statement in self.statements[first:] if self.since_date >= 0 else ():
                statement.distant = True
        elif cue == "convalescent":
            # Whoever comes for rehabilitation had the stroke a while ago, unless the text says otherwise.
            for statement in self.statements[max(self.first, len(self.statements) - 2 * _LOOK_BACK) :]:
                if statement.mention.name in self.sets["sequelae"] and not statement.is_new():
                    statement.distant = True
        elif cue == "onset":
            self.background = False
        elif cue in ("longstanding", "cured", "resolved", "lasted", "worsened", "since", "unrelenting"):
            self._look_back(cue, days, clause_start)
        elif cue != "once":
            self.report = False
            self.days = days if cue in ("ago", "recent") and days else self.days if cue == "sudden" else None
            if cue != "sudden":
                self.since_date = len(self.statements) if cue == "date" else -1
                self.lately, self.left_over = cue == "lately", cue == "left_over"
            if cue == "date":
                days = self.latest() - days
            if cue in ("ago", "date"):
                if self.past_section and cue == "date":
                    return
                cue = "distant" if days >= MONTH else "today" if cue == "ago" and days < 1 else "recent"
            if cue == "now" or self.time != NOW:
                self.period += 1
            self._move(cue, told_time)

    def _move(self, cue: str, told_time: bool) -> None:
        if cue == "sudden":
            if not told_time and (self.background or (self.time == PAST and not self.distant)):
                self._return_to_present()  # 以前有高血压，突然昏迷
            self.sudden = _SUDDEN_CLAUSES if (self.days or 0) < MONTH else 0
            return
        self.sudden, self.today = 0, cue == "today"
        if cue in ("past", "past_section"):
            self.time, self.background = PAST, True
            self.past_section |= cue == "past_section"
        elif cue in ("distant", "left_over"):
            self.distant = self.background = True
            self.time = min(self.usual, STORY) if self.time == NOW else self.time
        else:
            self._return_to_present(self.days)
            self.time = NOW if cue == "now" else self.time

    def _return_to_present(self, days: float | None = None) -> None:
        self.distant = self.background = self.past_section = self.left_over = False
        self.time = self.usual if self.time == PAST else self.time
        self.days = days

    def _look_back(self, cue: str, days: float, clause_start: int) -> None:
        statements = self.statements
        own = statements[max(clause_start, len(statements) - _LOOK_BACK) :]
        sentence = statements[max(self.sentence, len(statements) - _LOOK_BACK) :]
        before = statements[max(self.previous, self.sentence, len(statements) - _LOOK_BACK) :]
        if cue == "longstanding":
            for statement in own:
                statement.distant = True
        elif cue in ("cured", "resolved"):
            for statement in sentence if cue == "cured" else before:
                if (
                    statement.mention.state == "present"
                    and statement.mention.name not in self.sets["lasting"]
                ):
                    statement.mention.state = "past"
                    statement.fresh |= statement.sudden and cue == "resolved"
        elif cue == "unrelenting":  # 流鼻血，怎么也止不住
            for statement in own or before:
                statement.mention.severity = "severe"
        elif cue == "lasted":
            for statement in before:
                if statement.mention.days is None and statement.mention.state == "present":
                    self._last(statement, days)
        elif cue == "since":
            if not self.past_section:
                self._revive(sentence)
                if self.time == PAST:  # 去年开始头晕
                    self.time, self.distant = self.usual, True
        elif self.time != PAST:
            self._worsen(own, sentence)

    def _worsen(self, own: list[Statement], sentence: list[Statement]) -> None:
        """反复咯血2月，加重1天: the old complaint is new again."""
        if self.distant:
            return
        worse = [one for one in own if one.mention.state == "present"]
        worse = worse if any(self.findings[one.mention.name].kind == "symptom" for one in worse) else sentence
        self._revive(worse)
        for statement in worse:
            if statement.mention.state == "present":
                statement.renewed, statement.distant, statement.sudden = (
                    True,
                    False,
                    statement.sudden and not statement.distant,
                )

    def _revive(self, statements: list[Statement]) -> None:
        for statement in self.dated[-_LOOK_BACK:]:
            if any(statement is one for one in statements) and (statement.distant or self.time == PAST):
                statement.mention.state = "present"
                statement.distant = True

    def end_sentence(self) -> None:
        if self.template_clauses >= _TEMPLATE_CLAUSES and len(self.statements) > self.sentence:
            findings = self.findings
            tongue = [
                one for one in self.statements[self.sentence :] if findings[one.mention.name].kind == "tongue"
            ]
            if all(one.mention.name in self.sets["default_tongue"] for one in tongue):
                for statement in tongue:
                    statement.when = (TEMPLATE, 0)
                    statement.mention.weight = TEMPLATE_WEIGHT
        if self.time == PAST and not self.past_section:
            self.time = self.usual
        self.sentence = len(self.statements)
        self.today = self.report = self.distant = self.background = False
        self.lately = self.left_over = False
        self.days, self.opened, self.sudden = None, "", 0
        self.dated.clear()
