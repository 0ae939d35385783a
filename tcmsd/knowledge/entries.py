"""The knowledge files' common form, YAML mappings of text, read so that a mistake has a file and a line."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

import yaml

from tcmsd.errors import TcmsdError
from tcmsd.language import english_or, marked, tr

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_RANGE = re.compile(r"(\d+(?:\.\d+)?)-(\d+(?:\.\d+)?)")


@dataclass(frozen=True)
class Entry:
    """A named value in a knowledge file: text, words separated by spaces, or further entries."""

    name: str
    file: str
    line: int
    value: "str | tuple[Entry, ...] | None"  # None for a YAML list, which no file uses
    own: bool = False  # it comes from the owner's layer

    @property
    def sign(self) -> str:
        """The + or - before a name in a layer."""
        return self.name[0] if self.name.startswith(("+", "-")) else ""

    @property
    def has_entries(self) -> bool:
        return isinstance(self.value, tuple)

    def holding(self, entries: Mapping[str, "Entry"]) -> "Entry":
        return replace(self, value=tuple(entries.values()))

    def without(self, *keys: str) -> "Entry":
        return self.holding({key: entry for key, entry in self.entries().items() if key not in keys})

    def mistake(self, problem: str, /, **values: object) -> TcmsdError:
        """The problem is translated, and the values are put in, as by `tr`."""
        problem = tr(problem, **values)
        return TcmsdError("{file}, line {line}: {problem}.", file=self.file, line=self.line, problem=problem)

    def repeating(self, first: "Entry") -> TcmsdError:
        message = marked("{name} is also in {file}, line {line}; keep one of them")
        return self.mistake(message, name=self.name, file=first.file, line=first.line)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.mistake(
                "{name} must be plain text; separate several values with spaces", name=self.name
            )
        return self.value.strip()

    def words(self) -> tuple[str, ...]:
        """A word with a - before it, as a layer leaves it, takes that word out again."""
        words: dict[str, None] = {}
        for word in self.text().replace("、", " ").replace("，", " ").replace(",", " ").split():
            if word[0] == "-":
                words.pop(word[1:], None)
            else:
                words[word] = None
        return tuple(words)

    def choice(self, choices: Collection[str]) -> str:
        if self.text() not in choices:
            raise self.mistake(
                "{name} is {text!r}; write one of {choices}",
                name=self.name,
                text=self.text(),
                choices=", ".join(choices),
            )
        return self.text()

    def range(self) -> tuple[float, float]:
        if not (match := _RANGE.fullmatch(self.text())) or float(match[1]) > float(match[2]):
            raise self.mistake(
                "{name} is {text!r}; write a range, low to high, such as 12-55",
                name=self.name,
                text=self.text(),
            )
        return float(match[1]), float(match[2])

    def entries(
        self, allowed: Collection[str] | None = None, required: Collection[str] = ()
    ) -> dict[str, "Entry"]:
        if not isinstance(self.value, tuple):
            raise self.mistake(
                "{name} needs indented `key: value` lines, with a space after each colon", name=self.name
            )
        found: dict[str, Entry] = {}
        for entry in self.value:
            if entry.name in found:
                raise entry.mistake(
                    "{name} is also on line {line}; keep one of them",
                    name=entry.name,
                    line=found[entry.name].line,
                )
            if allowed is not None and entry.name not in allowed:
                raise entry.mistake(
                    "{name!r} is not a key here; use {allowed}", name=entry.name, allowed=", ".join(allowed)
                )
            found[entry.name] = entry
        if missing := [key for key in required if key not in found]:
            raise self.mistake(
                "{name} has no {missing}; add a line `{missing}: ...`", name=self.name, missing=missing[0]
            )
        return found


def parse(text: str, file: str) -> Entry:
    """A whole file as one entry."""
    try:
        node = yaml.compose(text, Loader=_LOADER)
        return _entry(tr("the file"), file, 1, node or yaml.MappingNode("", []))
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        where = tr("{file}, line {line}", file=file, line=mark.line + 1) if mark else file
        problem = getattr(error, "problem", tr("a character that YAML does not allow"))
        problem = english_or(problem, tr("this is not valid YAML"))
        raise TcmsdError(
            "{where}: {problem}; check the indentation and the colons there.", where=where, problem=problem
        ) from None


def _entry(name: str, file: str, line: int, node: yaml.Node) -> Entry:
    if isinstance(node, yaml.MappingNode):
        inner = (_entry(str(key.value), file, key.start_mark.line + 1, value) for key, value in node.value)
        return Entry(name, file, line, tuple(inner))
    return Entry(name, file, line, node.value if isinstance(node, yaml.ScalarNode) else None)
