"""Bring the cues of a stored model or an edited folder of the first release up to date.

Its cues are compared with that release's, in cues-format-1.yaml. What its owner changed stays; the rest is
taken from the installed file.
"""

from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path

import yaml

from tcmsd.files import bundled, read_text
from tcmsd.knowledge.entries import Entry, parse

Parts = dict[str, dict[str, Entry]]


def add_missing(parts: Parts, findings: Collection[str]) -> None:
    """A folder with no `rules` takes the installed ones, and the patterns and sets that they name."""
    if parts["rules"]:
        return
    installed = _parts(bundled("knowledge") / "cues.yaml")
    parts["rules"], parts["patterns"] = installed["rules"], installed["patterns"] | parts["patterns"]
    for name, entry in installed["sets"].items():
        words = " ".join(word for word in entry.words() if word in findings)
        parts["sets"].setdefault(name, replace(entry, node=yaml.ScalarNode("", words)))


def upgraded(
    parts: Parts, roles: dict[str, str], findings: Collection[str], spell: Callable[[Entry], tuple[str, ...]]
) -> dict[str, str]:
    """Update the patterns, sets and measures in `parts`, and return each cue's role."""
    released = _parts(Path(__file__).with_name("cues-format-1.yaml"))
    installed = _parts(bundled("knowledge") / "cues.yaml")
    for part in ("patterns", "measures"):
        own = parts[part]
        for name, entry in released[part].items():
            if name in own and _content(own[name]) == _content(entry):
                del own[name]
                if name in installed[part]:
                    own[name] = installed[part][name]
    for name, entry in installed["sets"].items():
        before = set(released["sets"][name].words()) if name in released["sets"] else set()
        added = [word for word in entry.words() if word in findings and word not in before]
        kept = parts["sets"].get(name, entry)
        words = [*(kept.words() if kept is not entry else ()), *added]
        parts["sets"][name] = replace(kept, node=yaml.ScalarNode("", " ".join(words)))
    for name, entry in installed["prolonged"].items():
        if name in findings and entry.entries()["is"].text() in findings:
            parts["prolonged"].setdefault(name, entry)
    old, new = (
        {word: role for role, entry in file["cues"].items() for word in spell(entry)}
        for file in (released, installed)
    )
    kept_roles = {word: role for word, role in new.items() if word in roles or word not in old}
    return kept_roles | {word: role for word, role in roles.items() if old.get(word) != role}


def _parts(path: Path) -> Parts:
    return {name: part.entries() for name, part in parse(read_text(path), path.name).entries().items()}


def _content(entry: Entry) -> object:
    if isinstance(entry.node, yaml.ScalarNode):
        return entry.text()
    return {name: _content(inner) for name, inner in entry.entries().items()}
