"""The knowledge files' common form, YAML mappings of text, read so that a mistake has a file and a line."""

import re
from collections.abc import Collection
from dataclasses import dataclass

import yaml

from tcmsd.errors import TcmsdError
from tcmsd.language import english_or, tr

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_RANGE = re.compile(r"(\d+(?:\.\d+)?)-(\d+(?:\.\d+)?)")


@dataclass(frozen=True)
class Entry:
    """A named value in a knowledge file: text, words separated by spaces, or further entries."""

    name: str
    file: str
    line: int
    node: yaml.Node

    def mistake(self, problem: str) -> TcmsdError:
        return TcmsdError("{file}, line {line}: {problem}.", file=self.file, line=self.line, problem=problem)

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            raise self.mistake(
                tr("{name} must be plain text; separate several values with spaces", name=self.name)
            )
        return self.node.value.strip()

    def words(self) -> tuple[str, ...]:
        return tuple(self.text().replace("、", " ").replace("，", " ").replace(",", " ").split())

    def choice(self, choices: Collection[str]) -> str:
        if self.text() not in choices:
            raise self.mistake(
                tr(
                    "{name} is {text!r}; write one of {choices}",
                    name=self.name,
                    text=self.text(),
                    choices=", ".join(choices),
                )
            )
        return self.text()

    def range(self) -> tuple[float, float]:
        if not (match := _RANGE.fullmatch(self.text())) or float(match[1]) > float(match[2]):
            raise self.mistake(
                tr(
                    "{name} is {text!r}; write a range, low to high, such as 12-55",
                    name=self.name,
                    text=self.text(),
                )
            )
        return float(match[1]), float(match[2])

    def entries(
        self, allowed: Collection[str] | None = None, required: Collection[str] = ()
    ) -> dict[str, "Entry"]:
        if not isinstance(self.node, yaml.MappingNode):
            raise self.mistake(
                tr("{name} needs indented `key: value` lines, with a space after each colon", name=self.name)
            )
        found: dict[str, Entry] = {}
        for key, value in self.node.value:
            entry = Entry(str(key.value), self.file, key.start_mark.line + 1, value)
            if entry.name in found:
                raise entry.mistake(
                    tr(
                        "{name} is also on line {line}; keep one of them",
                        name=entry.name,
                        line=found[entry.name].line,
                    )
                )
            if allowed is not None and entry.name not in allowed:
                raise entry.mistake(
                    tr(
                        "{name!r} is not a key here; use {allowed}",
                        name=entry.name,
                        allowed=", ".join(allowed),
                    )
                )
            found[entry.name] = entry
        if missing := [key for key in required if key not in found]:
            raise self.mistake(
                tr("{name} has no {missing}; add a line `{missing}: ...`", name=self.name, missing=missing[0])
            )
        return found


def parse(text: str, file: str) -> Entry:
    """A whole file as one entry."""
    try:
        node = yaml.compose(text, Loader=_LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = tr("{file}, line {line}", file=file, line=mark.line + 1) if mark else file
        problem = getattr(error, "problem", tr("a character that YAML does not allow"))
        problem = english_or(problem, tr("this is not valid YAML"))
        raise TcmsdError(
            "{where}: {problem}; check the indentation and the colons there.", where=where, problem=problem
        ) from None
    return Entry(tr("the file"), file, 1, node or yaml.MappingNode("", []))
