"""Apply the rules for emergencies to what holds now."""

from collections.abc import Iterator, Mapping

from tcmsd.text.doc import Doc, Mention, Sign
from tcmsd.text.lexicon import Emergency, Lexicon


def emergencies(doc: Doc, lexicon: Lexicon) -> list[Mention]:
    """The mentions that meet a rule."""
    found: dict[str, Mention] = {}
    rules = {rule.name: rule for name in doc.signs for rule in lexicon.triggered.get(name, ())}
    for rule in rules.values():
        for mention in _meeting(rule, doc.signs, doc.patient.age):
            found.setdefault(mention.name, mention)
    return list(found.values())


def _meeting(rule: Emergency, signs: Mapping[str, Sign], age: float | None) -> Iterator[Mention]:
    if rule.ages and (age is None or not rule.ages[0] <= age <= rule.ages[1]):
        return
    if rule.unless_ages and age is not None and rule.unless_ages[0] <= age <= rule.unless_ages[1]:
        return
    if any(group.isdisjoint(signs) for group in rule.together) or not rule.unless.isdisjoint(signs):
        return
    leading = [
        mention
        for name, (mention, sudden) in signs.items()
        if name in rule.any
        or (sudden and name in rule.sudden)
        or (mention.severity == "severe" and name in rule.severe)
    ]
    if leading:
        yield from leading
        for group in rule.together:
            yield from (sign.mention for name, sign in signs.items() if name in group)
