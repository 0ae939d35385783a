"""Load and check the table of headings and the rules for emergencies."""

import re
from collections.abc import Callable, Collection, Mapping

from tcmsd.knowledge.entries import Entry
from tcmsd.text.lexicon import Emergency, Finding
from tcmsd.text.sections import KEPT, LABELLING, LEFT_OUT, VERDICTS, Headings, installed_headings

_CATEGORIES = (*KEPT, "family", *LABELLING, *VERDICTS)
_RULE_KEYS = ("any", "sudden", "severe", "with", "and", "unless", "ages", "unless_ages")
# A heading with one of these in it is followed by the label, or by what gives it away.
_LABELLING = re.compile("诊断|[辨辩][证病]|证[型候属名]|[主兼]证|分型|病机|治[法则]|处方|方[药剂]|^[中西]医$")


def load_headings(entries: Mapping[str, Entry], spell: Callable[[Entry], tuple[str, ...]]) -> Headings:
    """The installed headings with the layer's. What the installed table leaves out stays out."""
    installed = installed_headings().table
    table = {category: dict.fromkeys(installed.get(category, ())) for category in _CATEGORIES}
    settled = {word for category in (*LEFT_OUT, *VERDICTS) for word in table[category]}
    for entry in entries.values():
        entry.check_known("{word!r} is no category of heading; {hint}", entry.name, _CATEGORIES)
        for word in spell(entry):
            gives_away = _LABELLING.search(word) and word not in installed.get("no_verdict", ())
            if entry.name in (*KEPT, "no_verdict") and gives_away:
                raise entry.mistake(
                    "{word} would let the diagnosis into a model; move it to `syndrome`", word=word
                )
            if word not in settled:
                for category in KEPT if entry.name in KEPT else ():
                    table[category].pop(word, None)
                table[entry.name][word] = None
    return Headings({category: tuple(words) for category, words in table.items()})


def load_emergencies(entries: Mapping[str, Entry], findings: Mapping[str, Finding]) -> tuple[Emergency, ...]:
    """The rules, and one for the findings that are an emergency by themselves."""
    alone = frozenset(name for name, finding in findings.items() if finding.emergency)
    rules = [Emergency("", any=alone)]
    for name, entry in entries.items():
        keys = entry.entries(_RULE_KEYS)
        ages, unless_ages = (keys.pop(key).range() if key in keys else None for key in _RULE_KEYS[-2:])
        sets = {key: frozenset(finding_names(line, findings)) for key, line in keys.items()}
        together = tuple(sets.pop(key) for key in ("with", "and") if key in sets)
        unless = sets.pop("unless", frozenset())
        if not any(sets.values()):
            raise entry.mistake(
                "{name} can never hold; give it findings under `any`, `sudden` or `severe`", name=name
            )
        rules.append(
            Emergency(name, **sets, together=together, unless=unless, ages=ages, unless_ages=unless_ages)
        )
    return tuple(rules)


def finding_names(line: Entry, known: Collection[str]) -> tuple[str, ...]:
    return tuple(check_finding(line, name, known) for name in line.words())


def check_finding(line: Entry, name: str, known: Collection[str]) -> str:
    return line.check_known("{word} is not the name of a finding; {hint}, or add it", name, known)
