"""Load and check the `rules` of cues.yaml, which say what each role of cue does."""

import re
from collections.abc import Callable, Mapping

from tcmsd.knowledge.entries import Entry, Lines
from tcmsd.text.lexicon import KINDS, Finding, Rule

# Roles that need no rule: they end a scope, or steer the matching.
PLAIN_ROLES = ("scope_end", "denial_end", "afterwards", "filler", "ignore", "ordinary")
_ENDS = ("ends_at", "ends_later_at", "ends_unused_at")
_PATTERNS = ("preceded_by", "followed_by", "across")
_IN_CLAUSE = ("word", "run", "clause")
_CHOICES = {
    "makes": (
        *("nothing", "denied", "suspected", "past", "earlier", "hidden", "severe"),
        *("now", "today", "lately", "recent", "distant", "dated", "sudden", "onset"),
        *("old", "ongoing", "renewed", "lasting"),
    ),
    "looks": ("ahead", "back", "around"),
    "reach": ("clause", "word", "run", "previous", "sentence", "episode", "section", "field"),
    "goes_on": ("", "list", "items", "lines", "sentence", "previous"),
}
_KEYS = ("cues", "like", "bears_on", "spares", "if_denied", *_CHOICES, *_ENDS, *_PATTERNS)


def load_rules(
    entries: Mapping[str, Entry],
    findings: Mapping[str, Finding],
    sets: Mapping[str, frozenset[str]],
    pattern: Callable[[Entry], re.Pattern[str]],
) -> tuple[dict[str, Rule], dict[str, tuple[Rule, ...]]]:
    """The rules by their names, and each role's rules in their order."""
    groups = {kind: frozenset(name for name in findings if findings[name].kind == kind) for kind in KINDS}
    groups |= sets

    def members(entry: Entry) -> frozenset[str]:
        names = (
            entry.check_known("{word!r} is not a key here; {hint}", one, groups) for one in entry.words()
        )
        return frozenset().union(*(groups[name] for name in names))

    rules: dict[str, Rule] = {}
    rules_of: dict[str, tuple[Rule, ...]] = {}
    written: dict[str, Lines] = {}
    for name, entry in entries.items():
        keys = entry.entries(_KEYS)
        roles = keys.pop("cues").words() if "cues" in keys else (name,)
        keys = written[name] = Lines(written[keys["like"].choice(written)] | keys) if "like" in keys else keys
        makes, looks, reach, goes_on = (
            keys[key].choice(choices) or choices[0] for key, choices in _CHOICES.items()
        )
        bears_on = members(keys["bears_on"]) if "bears_on" in keys else None
        if "spares" in keys:
            bears_on = (frozenset(findings) if bears_on is None else bears_on) - members(keys["spares"])
        # A denial, or its being another's, outweighs what an earlier cue made of a finding.
        outweighed = {"hidden": ("suspected", "earlier", "denied"), "denied": ("suspected", "earlier")}
        states = ("present", *outweighed.get(makes, ("earlier",) * (makes == "past")))
        changes = {"present": "present"} if makes == "nothing" else dict.fromkeys(states, makes)
        if reach not in _IN_CLAUSE or (makes == "nothing" and looks != "back"):
            changes = {}
        if_denied = {"denied": keys["if_denied"].choice(("present",))} if "if_denied" in keys else {}
        ends_at, ends_later_at, ends_unused_at = (frozenset(keys[key].words()) for key in _ENDS)
        preceded_by, followed_by, across = (pattern(keys[key]) if key in keys else None for key in _PATTERNS)
        rules[name] = Rule(
            *(name, makes, looks, reach, goes_on),
            changes,
            changes if makes == "hidden" else if_denied,
            bears_on,
            *(ends_at, ends_later_at, ends_unused_at),
            *(preceded_by, followed_by, across),
        )
        for role in roles:
            rules_of[role] = (*rules_of.get(role, ()), rules[name])
    return rules, rules_of
