"""Decide each finding's one state from everything that a record says of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from tcmsd.language import tr
from tcmsd.text.doc import Doc, Mention, Passage, Sign, State
from tcmsd.text.lexicon import Lexicon
from tcmsd.text.times import MONTH, WEEK

# Where statements disagree, the later of these wins.
TEMPLATE, PAST, STORY, COMPLAINT, NOW = range(5)
TEMPLATE_WEIGHT = 0.02


@dataclass(slots=True)
class Statement:
    """A mention, with its place in the story."""

    mention: Mention
    passage: Passage
    when: tuple[int, int]  # one of the times above, and the turn of the story
    onset: (
        str  # the time that it was told under; or "old" if it has lasted or settled, "renewed" if worse again
    )
    sudden: bool
    dated: bool = False  # only its time has made it past

    def is_old(self) -> bool:
        return self.onset in ("distant", "old")

    def is_new(self, days: float = MONTH) -> bool:
        """Whether the text says that it came, or got worse, within so many days."""
        return self.onset in ("today", "lately", "renewed") or 0 < (self.mention.days or 0) < days

    def restated(self, name: str, state: State) -> "Statement":
        old = self.mention
        details = old.weight, old.days, old.severity, old.site, old.part, old.learned
        mention = Mention(name, state, old.field, old.start, old.end, old.text, *details)
        return Statement(mention, self.passage, self.when, self.onset, self.sudden)


def decide(statements: list[Statement], lexicon: Lexicon) -> Doc:
    local = lexicon.cues.sets["local"]
    decided: dict[str, Statement] = {}
    for statement in statements:
        name = statement.mention.name
        earlier = decided.get(name)
        decided[name] = _winner(earlier, statement, name in local) if earlier else statement
    torn = [name for name, statement in decided.items() if statement.mention.state == "conflicting"]
    rivalries = _settle_rivals(decided, lexicon)
    _follow_implications(decided, lexicon)
    findings = {name: statement.mention for name, statement in decided.items()}
    warnings = [
        tr("病历中“{name}”既有肯定又有否定，未计入。The record both states and denies {name}.", name=name)
        for name in torn
        if findings[name].state == "conflicting"
    ]
    return Doc(mentions=[one.mention for one in statements], findings=findings, warnings=warnings + rivalries)


def _winner(earlier: Statement, later: Statement, local: bool) -> Statement:
    both_now = earlier.when[0] == later.when[0] == NOW and earlier.mention.field != later.mention.field
    if earlier.mention.state == later.mention.state:
        if later.mention.days is None:  # 腹泻半年 … 刻下腹泻
            later.mention.days = earlier.mention.days
        if earlier.mention.site != later.mention.site and earlier.passage.sentence == later.passage.sentence:
            sites = dict.fromkeys([*earlier.mention.site.split("、"), later.mention.site])  # 左寸弱，右尺弱
            earlier = earlier.restated(earlier.mention.name, earlier.mention.state)
            earlier.mention.site = "、".join(sites) if all(sites) else ""
        return later if later.when > earlier.when and not both_now else earlier
    states = {earlier.mention.state, later.mention.state}
    if states == {"present", "suspected"} or (local and states == {"present", "denied"}):
        return earlier if earlier.mention.state == "present" else later  # pain here, none there
    if earlier.when != later.when and not both_now:
        return earlier if earlier.when > later.when else later
    if states == {"present", "denied"}:
        stated = earlier if earlier.mention.state == "present" else later
        return stated.restated(stated.mention.name, "conflicting")
    return later if "conflicting" not in states else earlier


def _settle_rivals(decided: dict[str, Statement], lexicon: Lexicon) -> list[str]:
    """Of two findings that exclude each other, keep one. Within a sentence (苔黄白相间) both stand."""
    present = {name: one for name, one in decided.items() if one.mention.state == "present"}
    warnings = []
    for name, loser in present.items():
        finding = lexicon.findings[name]
        if not finding.excludes or present.keys().isdisjoint(finding.excludes):
            continue
        for rival in finding.excludes:
            winner = present.get(rival)
            if winner is None or winner.passage.sentence == loser.passage.sentence:
                continue
            if finding.kind not in ("tongue", "pulse"):
                if loser.when < winner.when and winner.when[0] == NOW:
                    decided[name] = loser.restated(name, "past")
            elif _trust(loser, lexicon) < _trust(winner, lexicon):
                decided[name] = loser.restated(name, "conflicting")
                warnings.append(
                    tr(
                        "病历中“{name}”与“{rival}”不一致，按“{rival}”计。"
                        "The record describes the {kind} in two ways; {rival} was counted.",
                        name=name,
                        rival=rival,
                        kind=finding.kind,
                    )
                )
                break
    return warnings


def _trust(statement: Statement, lexicon: Lexicon) -> tuple[bool, int, int]:
    """A sort key for rival tongues or pulses: a described one beats a default, then the later wins."""
    name = statement.mention.name
    default = name in lexicon.cues.sets["default_tongue"] or lexicon.findings[name].normal
    return not default, statement.when[0], statement.passage.sentence


def _follow_implications(decided: dict[str, Statement], lexicon: Lexicon) -> None:
    """Add the broader findings that are implied: 痰黄 gives 咳痰, or is past if 咳痰 is denied later."""
    local = lexicon.cues.sets["local"]
    for name, statement in list(decided.items()):
        if statement.mention.state != "present" or not (implies := lexicon.findings[name].implies):
            continue
        # Only the nearest broader finding counts: one can bring up sputum and deny a cough.
        nearest = decided.get(implies[0])
        ended = nearest and nearest.mention.state in ("denied", "past") and nearest.when > statement.when
        if ended and implies[0] not in local:
            decided[name] = statement.restated(name, "past")
            continue
        for broader in implies:
            stated = decided.get(broader)
            if (
                stated is None
                or stated.when[0] == TEMPLATE < statement.when[0]
                or (stated.mention.state != "present" and (broader in local or stated.when < statement.when))
            ):
                decided[broader] = statement.restated(broader, "present")


def signs_of(statements: list[Statement], doc: Doc, lexicon: Lexicon) -> dict[str, Sign]:
    """The findings that may bear on an emergency, and hold now or held earlier today."""
    watched, sets = lexicon.watched, lexicon.cues.sets
    stated = [one for one in statements if one.mention.name in watched and one.mention.state != "denied"]
    stated = [one for one in stated if not one.mention.learned]  # the judge weighs what is not exact
    settled = _settled(statements, stated, doc, sets)
    signs: dict[str, Sign] = {}
    for one in stated:
        mention, today = one.mention, one.onset == "today"
        holds = mention.state != "past" and doc.findings.get(mention.name, mention).state not in (
            "denied",
            "past",
        )
        if one.is_old() or one.when[0] == TEMPLATE or not (holds or today):
            continue
        if mention.name in settled and not (one.sudden or one.is_new(WEEK if one.when[0] == NOW else MONTH)):
            continue
        sudden = one.sudden or (today and mention.name in sets["deficits"])  # 今晨言语不清
        for name in watched[mention.name]:
            known = signs.get(name)
            if not known or (not known.sudden and (sudden or mention.severity == "severe")):
                signs[name] = Sign(mention, sudden)
    return signs


def _settled(
    statements: list[Statement], stated: list[Statement], doc: Doc, sets: Mapping[str, frozenset[str]]
) -> frozenset[str]:
    """The findings that are sequelae of an old illness, which warn only if it has struck again."""
    left = [one for one in stated if one.mention.name in sets["sequelae"]]
    old = frozenset(one.mention.name for one in left if one.is_old())
    if not left:
        return old
    # One stroke leaves several deficits, and the story seldom dates them all.
    old_stroke = not old.isdisjoint(sets["deficits"]) or any(
        one.onset == "old" or (one.mention.name in sets["aftermaths"] and not one.is_new())
        for one in statements
        if one.mention.name in sets["strokes"] and one.mention.state == "present"
    )
    # A ward's note that finds a deficit, and tells neither of it nor of anything acute, found an old one.
    in_passing = (
        doc.patient.admitted
        and all(one.when[0] == NOW for one in left)
        and any(one.is_old() or one.onset == "renewed" for one in statements)
        and not any(one.onset in ("today", "lately") or (one.sudden and one.is_new()) for one in stated)
    )
    return old | sets["deficits"] if old_stroke or in_passing else old
