"""Follow a field through its clauses, applying the rules that reach beyond one: mostly those of time."""

from collections.abc import Callable, Sequence

from tcmsd.text.clauses import Clause
from tcmsd.text.deciding import COMPLAINT, NOW, PAST, STORY, TEMPLATE, Statement
from tcmsd.text.doc import Mention, Part
from tcmsd.text.lexicon import Lexicon, Rule
from tcmsd.text.times import MONTH, YEAR

TEMPLATE_WEIGHT = 0.02
# With this many of the template's clauses, a field was filled in from the template.
_TEMPLATE_CLAUSES = 4
_RANKS = {"complaint": COMPLAINT, "history": STORY, "now": NOW, "exam": NOW, "follow_up": NOW}
_LOOK_BACK = 60  # statements; it keeps the time linear
_SUDDEN_CLAUSES = 4
# What has lasted from 20 minutes to a day came suddenly. Anything shorter is the length of one attack.
_HOURS = (20 / 1440, 1)
_EARLIER = ("past", "distant")
_CURRENT = ("now", "today", "lately", "recent", "sudden")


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
        self.findings, self.cues, self.sets = lexicon.findings, lexicon.cues, lexicon.cues.sets
        self.field, self.text, self.statements, self.latest = field, text, statements, latest
        self.section = ""
        self.usual = self.rank = _RANKS.get(field, STORY)
        # Where in the statements each reach of a rule that looks back begins.
        self.starts = dict.fromkeys(("field", "episode", "sentence", "previous", "list"), len(statements))
        self.period = 0  # counts the story's turns, so that its later word on a finding wins
        self.time = ""  # what the sentence's last cue of time made it
        self.days: float | None = None  # how long ago what is now being told began
        self.sudden = 0  # for how many more clauses what is told came suddenly
        self.background = False  # the earlier time has so far dated only diseases: 10年前确诊高血压
        self.left_over = False  # after 遗留, only a complaint with its own duration is new
        self.opened: Rule | None = None  # what an earlier clause has left open
        self.hidden: frozenset[str] = frozenset()  # findings, until the next cue of time
        self.template_clauses = 0

    def enter(self, category: str) -> None:
        """Begin a section."""
        self.end_sentence()
        self.period += 1
        self.section, self.usual = category, _RANKS.get(category, self.usual)
        if category in _RANKS or category == "past" or self.rank == PAST:
            self.rank = PAST if category == "past" else self.usual

    def add(self, clause: Clause, position: int, offsets: Sequence[int]) -> Part | None:
        """Gives the part of the note that the clause is in, or None if it is not about the patient."""
        opened, statements = self.opened, self.statements
        if opened and opened.makes == "hidden" and self._is_hidden(clause, opened):
            return None
        if clause.measured and (self.background or self.left_over) and self.section != "past":
            self._return_to_present()  # 既往有胃溃疡，呕血2小时
        first, dated = len(statements), False
        for start, end, what, name, days, severity, site, learned in clause.events:
            if not name:
                dated |= self._cue(what, days or 0, first, dated)
            elif name not in self.hidden:
                if self.rank == PAST and not self.time and self.findings[name].kind in ("tongue", "pulse"):
                    self._return_to_present()  # the examination follows 既往史 with no heading
                start, end = offsets[position + start], offsets[position + end - 1] + 1
                words = self.text[start:end]
                self._state(
                    Mention(
                        name, what, self.field, start, end, words, 1.0, days, severity, site, "now", learned
                    ),
                    clause.template,
                )
        stated = statements[first:]
        if opened and opened.makes == "denied":
            self._go_on_denying(clause, opened, stated)
        else:
            self.opened, self.starts["list"] = clause.opens, len(statements)
        part = "template" if clause.template else self.part(stated)
        if stated:
            self.starts["previous"] = first
            self.sudden -= 1
            for statement in stated:
                statement.mention.part = part
        elif dated and clause.only_time and self.time == "distant":
            self.background = False  # 3年前，突发昏迷
        return part

    def part(self, stated: Sequence[Statement] = ()) -> Part:
        if self.section in ("past", "personal"):
            return "background"
        if self.rank > STORY:
            return "complaint" if self.rank == COMPLAINT else "now"
        if any(map(self._is_old, stated)) and all(
            self.findings[one.mention.name].kind in ("disease", "history") for one in stated
        ):
            return "background"
        earlier = self.time in _EARLIER or (stated and stated[0].when[0] == PAST)
        return "distant" if earlier else "recent"

    def _is_old(self, statement: Statement) -> bool:
        end = statement.mention.end
        return statement.distant or statement.when[0] == PAST or "史" in self.text[end : end + 2]

    def _state(self, mention: Mention, template: bool) -> None:
        """Add a finding, and settle whether it still holds."""
        name, rank, distant = mention.name, self.rank, self.time == "distant"
        if mention.state == "earlier":  # type: ignore[comparison-overlap]
            rank, mention.state = PAST, "present"
        if template:
            rank, mention.weight = TEMPLATE, TEMPLATE_WEIGHT
        when = (rank, self.period if rank in (STORY, NOW) else 0)
        statement = Statement(mention, when, self.starts["sentence"], distant, self.sudden > 0)
        self.statements.append(statement)
        if mention.state in ("denied", "past"):
            return
        statement.fresh, statement.lately = self.time == "today", self.time == "lately"
        if (rank == PAST and name not in self.sets["lasting"]) or (distant and name in self.sets["episodes"]):
            mention.state, statement.dated = "past", True
        if mention.days is not None:
            self._last(statement, mention.days)
        elif not statement.dated:
            mention.days = self.days
        if self.background and self.findings[name].kind in ("symptom", "sign"):
            self.background = name in self.sets["lasting"]

    def _last(self, statement: Statement, days: float) -> None:
        """Give a finding its duration: 腹泻半年 is 久泻."""
        mention = statement.mention
        mention.days = days
        statement.sudden |= _HOURS[0] <= days <= _HOURS[1]
        statement.distant |= days >= (MONTH if mention.name in self.sets["sequelae"] else YEAR)
        for name in (mention.name, *self.findings[mention.name].implies):
            longer, least = self.cues.prolonged.get(name, (mention.name, 0))
            if longer != mention.name and days >= least:
                self.statements.append(statement.restated(longer, mention.state))

    def _is_hidden(self, clause: Clause, opened: Rule) -> bool:
        """Whether the clause goes on with a relative's illness, or with what to watch out for."""
        if opened.goes_on != "sentence":
            return bool(clause.listed)
        return not any(
            self.findings[name].kind in ("tongue", "pulse") or (days or YEAR) < MONTH
            if name
            else what in opened.ends_at
            or (what in self.cues.rules and self.cues.rules[what].makes in _CURRENT)
            for _, _, what, name, days, *_ in clause.events
        )

    def _go_on_denying(self, clause: Clause, opened: Rule, stated: list[Statement]) -> None:
        """无发热，咯血等 and 否认咯血，呕血 are lists; 无发热，咳嗽 and 否认高血压，头晕 are not."""
        start = self.starts["list"]
        alike = (
            len(
                {
                    self.findings[one.mention.name].kind == "disease"
                    for one in self.statements[start - 1 : start] + stated
                }
            )
            == 1
        )
        bare = (
            clause.listed == "item"
            and opened.goes_on == "items"
            and (alike or start == self.starts["sentence"])
        )
        if bare or clause.listed == "last":
            for statement in self.statements[max(start, len(self.statements) - _LOOK_BACK) :]:
                statement.mention.state = "denied"
        if clause.listed != "item":
            self.opened, self.starts["list"] = clause.opens, len(self.statements)

    def _cue(self, name: str, days: float, clause_start: int, dated: bool) -> bool:
        """True if it names a time. `dated` says that the clause has named one already."""
        if name in ("ago", "date"):
            if name == "date" and self.section == "past":
                return True
            since = self.latest() - days if name == "date" else days
            self._turn("distant" if since >= MONTH else "today" if name == "ago" and days < 1 else "recent")
            self.days = days if name == "ago" else None
            return True
        rule = self.cues.rules[name]
        if rule.looks == "back":
            self._look_back(rule, days, clause_start)
        elif rule.makes == "hidden":
            self.hidden = rule.bears_on or frozenset()
        elif rule.makes == "onset":
            self.background = False
        elif rule.makes == "sudden":
            if not dated and (self.background or (self.rank == PAST and self.time != "distant")):
                self._return_to_present()  # 以前有高血压，突然昏迷
            self.period += self.rank != NOW
            self.hidden, self.sudden = frozenset(), _SUDDEN_CLAUSES if (self.days or 0) < MONTH else 0
        elif rule.makes in (*_EARLIER, *_CURRENT):
            self._turn(rule.makes)
            self.section = "past" if rule.reach == "section" else self.section
            self.days, self.left_over = days or None, name == "left_over"
            return rule.makes in _EARLIER
        return False

    def _turn(self, time: str) -> None:
        self.period += time == "now" or self.rank != NOW
        self.hidden, self.sudden = frozenset(), 0
        if time in _EARLIER:
            self.background = True
            self.rank = PAST if time == "past" else min(self.usual, STORY) if self.rank == NOW else self.rank
        else:
            self._return_to_present()
            self.rank = NOW if time == "now" else self.rank
        if time != "now":
            self.starts["episode"] = len(self.statements)
        self.time = time

    def _return_to_present(self) -> None:
        self.time, self.background, self.left_over, self.days = "", False, False, None
        self.section = "" if self.section == "past" else self.section
        self.rank = self.usual if self.rank == PAST else self.rank

    def _look_back(self, rule: Rule, days: float, clause_start: int) -> None:
        """A rule bears on its own clause's findings, or failing those on the earlier ones in its reach."""
        statements, starts = self.statements, self.starts
        own = statements[max(clause_start, len(statements) - _LOOK_BACK) :]
        start = starts.get(rule.reach, starts["previous"])
        if rule.makes != "old":
            start = (
                clause_start if any(self._bears(rule, one) for one in own) else max(start, starts["sentence"])
            )
        if self.section == "past" and rule.makes in ("ongoing", "renewed"):
            return
        if rule.makes == "renewed" and (self.rank == PAST or self.time == "distant"):
            return
        for one in statements[max(start, len(statements) - _LOOK_BACK) :]:
            mention = one.mention
            if rule.makes in ("ongoing", "renewed") and one.dated and (one.distant or self.rank == PAST):
                mention.state, one.distant, one.dated = "present", True, False
            if mention.state != "present" or not self._bears(rule, one):
                continue
            if rule.makes == "past":
                mention.state, one.fresh = "past", one.fresh or one.sudden
            elif rule.makes == "severe":
                mention.severity = "severe"
            elif rule.makes == "old":
                one.distant |= not one.is_new()
            elif rule.makes == "renewed":
                one.renewed, one.distant, one.sudden = True, False, one.sudden and not one.distant
            elif rule.makes == "lasting" and mention.days is None:
                self._last(one, days)
        if rule.makes == "ongoing" and self.rank == PAST:  # 去年开始头晕
            self.rank, self.time = self.usual, "distant"

    def _bears(self, rule: Rule, statement: Statement) -> bool:
        return rule.bears_on is None or statement.mention.name in rule.bears_on

    def end_sentence(self) -> None:
        stated = self.statements[self.starts["sentence"] :]
        if self.template_clauses >= _TEMPLATE_CLAUSES:
            tongue = [one for one in stated if self.findings[one.mention.name].kind == "tongue"]
            if all(one.mention.name in self.sets["default_tongue"] for one in tongue):
                for one in tongue:
                    one.when, one.mention.weight, one.mention.part = (
                        (TEMPLATE, 0),
                        TEMPLATE_WEIGHT,
                        "template",
                    )
        if self.rank == PAST and self.section != "past":
            self.rank = self.usual
        self.starts["sentence"] = len(self.statements)
        self.time, self.background, self.left_over, self.days = "", False, False, None
        self.opened, self.hidden, self.sudden = None, frozenset(), 0
