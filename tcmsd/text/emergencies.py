"""Apply the rules for emergencies to what holds now."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from tcmsd.text.combinations import Told
from tcmsd.text.deciding import Statement, signs_of
from tcmsd.text.doc import Doc, Mention, Sign
from tcmsd.text.lexicon import Emergency, Lexicon


def emergencies(doc: Doc, lexicon: Lexicon, skipping: Collection[str] = ()) -> list[Mention]:
    """The mentions that meet a rule, other than the rules named in `skipping`."""
    found: dict[str, Mention] = {}
    rules = {rule.name: rule for name in doc.signs for rule in lexicon.triggered.get(name, ())}
    for name, rule in rules.items():
        for mention in () if name in skipping else _meeting(rule, doc.signs, doc.age):
            found.setdefault(mention.name, mention)
    return list(found.values())


def add_told(doc: Doc, told: list[Told], statements: list[Statement], lexicon: Lexicon) -> None:
    """Apply the rules again with what combinations of words state. It becomes a finding only if it warns."""
    told = [one for one in told if _is_news(one.statement.mention, doc, lexicon)]
    if not told:
        return
    stated = [one.statement for one in told]
    findings = doc.findings | {one.mention.name: one.mention for one in stated}
    ours = {id(one.mention) for one in stated}
    earlier = [one for one in statements if one.distant]  # they tell of an old stroke
    for name, sign in signs_of(earlier + stated, findings, lexicon).items():
        known = doc.signs.get(name)
        if known is None or (not known.sudden and (sign.sudden or sign.mention.severity == "severe")):
            doc.signs[name] = sign
    doc.emergencies = emergencies(doc, lexicon)
    warning = ours.intersection(map(id, doc.emergencies))
    for one in told:
        if id(one.statement.mention) in warning:
            first = one.words[0]
            doc.mentions += one.words
            for name in (first.name, *lexicon.findings[first.name].implies):
                if name not in doc.findings or (name == first.name and doc.findings[name].state != "present"):
                    doc.findings[name] = replace(first, name=name)
    if warning:
        fields = list(doc.texts)
        doc.mentions.sort(key=lambda mention: (fields.index(mention.field), mention.start))


def _is_news(mention: Mention, doc: Doc, lexicon: Lexicon) -> bool:
    """Not if the words warn already, if the text then withdraws it, or if it is the other sex's."""
    if doc.sex and lexicon.findings[mention.name].sex not in ("", doc.sex):
        return False
    known = doc.findings.get(mention.name)
    if known and known.state != "present" and known.field == mention.field and known.end > mention.start:
        return False
    return not any(
        one.name == mention.name
        or (one.field == mention.field and one.start < mention.end and mention.start < one.end)
        for one in doc.emergencies
    )


def _meeting(rule: Emergency, signs: Mapping[str, Sign], age: float | None) -> Iterator[Mention]:
    if rule.ages and (age is None or not rule.ages[0] <= age <= rule.ages[1]):
        return
    if rule.unless_ages and age is not None and rule.unless_ages[0] <= age <= rule.unless_ages[1]:
        return
    if any(group.isdisjoint(signs) for group in rule.together):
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
