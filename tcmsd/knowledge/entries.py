"""The knowledge files' common form, YAML mappings of text, read so that a mistake has a file and a line."""

import re
from collections.abc import Collection
from dataclasses import dataclass

import yaml

from tcmsd.errors import TcmsdError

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
        return TcmsdError(f"{self.file}, line {self.line}: {problem}.")

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            raise self.mistake(f"{self.name} must be plain text; separate several values with spaces")
        return self.node.value.strip()

    def words(self) -> tuple[str, ...]:
        return tuple(self.text().replace("、", " ").replace("，", " ").replace(",", " ").split())

    def choice(self, choices: Collection[str]) -> str:
        if self.text() not in choices:
            raise self.mistake(f"{self.name} is {self.text()!r}; write one of {', '.join(choices)}")
        return self.text()

    def range(self) -> tuple[float, float]:
        if not (match := _RANGE.fullmatch(self.text())) or float(match[1]) > float(match[2]):
            raise self.mistake(f"{self.name} is {self.text()!r}; write a range, low to high, such as 12-55")
        return float(match[1]), float(match[2])

    def entries(
        self, allowed: Collection[str] | None = None, required: Collection[str] = ()
    ) -> dict[str, "Entry"]:
        if not isinstance(self.node, yaml.MappingNode):
            raise self.mistake(
                f"{self.name} needs indented `key: value` lines, with a space after each colon"
            )
        found: dict[str, Entry] = {}
        for key, value in self.node.value:
            entry = Entry(str(key.value), self.file, key.start_mark.line + 1, value)
            if entry.name in found:
                raise entry.mistake(
                    f"{entry.name} is also on line {found[entry.name].line}; keep one of them"
                )
            if allowed is not None and entry.name not in allowed:
                raise entry.mistake(f"{entry.name!r} is not a key here; use {', '.join(allowed)}")
            found[entry.name] = entry
        if missing := [key for key in required if key not in found]:
            raise self.mistake(f"{self.name} has no {missing[0]}; add a line `{missing[0]}: ...`")
        return found


def parse(text: str, file: str) -> Entry:
    """A whole file as one entry."""
    try:
        node = yaml.compose(text, Loader=_LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{file}, line {mark.line + 1}" if mark else file
        problem = getattr(error, "problem", "a character that YAML does not allow")
        raise TcmsdError(f"{where}: {problem}; check the indentation and the colons there.") from None
    return Entry("the file", file, 1, node or yaml.MappingNode("", []))
