"""What the paper's reader reads beside a record: the candidates' names, and perhaps their definitions."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from tcmsd import resources
from tcmsd.knowledge.syndrome import label_key
from tcmsd.notices import warn


@dataclass(frozen=True)
class Context:
    text: str
    names: dict[str, tuple[int, int]]  # where each candidate's name starts and ends


def definitions() -> dict[str, str]:
    """Of the paper's 1,027 entries."""
    lines = resources.fetch("tcm-sd", "syndrome_knowledge.json").read_bytes().splitlines()
    return {entry["Name"]: entry["Definition"] for entry in map(json.loads, filter(None, lines))}


def link_definitions(labels: Sequence[str]) -> dict[str, str]:
    """For each label, the definition in the entry of that name."""
    entries = {label_key(name): text for name, text in definitions().items()}
    linked = {label: entries[label_key(label)] for label in labels if label_key(label) in entries}
    if missing := [label for label in labels if label not in linked]:
        warn(
            "The paper's knowledge has no entry for {missing} of {labels} labels, such as "
            "{example}; the reader gets their names alone.",
            missing=len(missing),
            labels=len(labels),
            example=missing[0],
        )
    return linked


def context_of(candidates: Iterable[str], linked: Mapping[str, str]) -> Context:
    """In the form of the authors' published sample: `NAME的定义是DEFINITION`, with spaces between."""
    text, names = "", {}
    for name in candidates:
        names[name] = (len(text), len(text) + len(name))
        text += f"{name}的定义是{linked[name]} " if name in linked else f"{name}，"
    return Context(text[:-1], names)
