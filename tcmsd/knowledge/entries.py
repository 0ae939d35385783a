"""The knowledge files' common form, YAML mappings of text, read so that a mistake has a file and a line."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches

import yaml

from tcmsd.errors import TcmsdError
from tcmsd.language import english_or, marked, tr

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_RANGE = re.compile(r"(\d+(?:\.\d+)?)-(\d+(?:\.\d+)?)")
_MOST_LISTED = 30


@dataclass(frozen=True)
class Entry:
    """A named value in a knowledge file: text, words separated by spaces, or further entries."""

    name: str
    file: str
    line: int
    value: "str | tuple[Entry, ...] | None"  # None for a YAML list, which no file uses
    own: bool = False  # it comes from the owner's layer

    def __bool__(self) -> bool:
        """False for a line that the file leaves out."""
        return self.line > 0

    @property
    def sign(self) -> str:
        """The + or - before a name in a layer."""
        return self.name[0] if self.name.startswith(("+", "-")) else ""

    @property
    def has_entries(self) -> bool:
        return isinstance(self.value, tuple)

    def plain(self) -> object:
        return {key: one.plain() for key, one in self.entries().items()} if self.has_entries else self.value

    def holding(self, entries: Mapping[str, "Entry"]) -> "Entry":
        return replace(self, value=tuple(entries.values()))

    def without(self, *keys: str) -> "Entry":
        return self.holding({key: entry for key, entry in self.entries().items() if key not in keys})

    def mistake(self, problem: str, /, **values: object) -> TcmsdError:
        """An error that names this entry's file and line. The problem is translated and filled as by `tr`."""
        problem = tr(problem, **values)
        return TcmsdError("{file}, line {line}: {problem}.", file=self.file, line=self.line, problem=problem)

    def check_known(self, problem: str, word: str, known: Collection[str]) -> str:
        """The word, if it is known. `problem` is a message with {word} and {hint}, and perhaps {key}."""
        if word not in known:
            raise self.mistake(problem, word=word, key=self.name, hint=suggestion(word, known))
        return word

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
        """The entry's words. One that a layer has prefixed with - removes that word from the list."""
        words: dict[str, None] = {}
        for word in self.text().replace("、", " ").replace("，", " ").replace(",", " ").split():
            if word[0] == "-":
                words.pop(word[1:], None)
            else:
                words[word] = None
        return tuple(words)

    def choice(self, choices: Collection[str]) -> str:
        return self.check_known("{key} is {word!r}; {hint}", self.text(), choices) if self else ""

    def range(self) -> tuple[float, float]:
        if not (match := _RANGE.fullmatch(text := self.text())) or float(match[1]) > float(match[2]):
            raise self.mistake("{key} is {text!r}; write a range, such as 12-55", key=self.name, text=text)
        return float(match[1]), float(match[2])

    def entries(self, allowed: Collection[str] | None = None, required: Collection[str] = ()) -> "Lines":
        if self and not self.has_entries:
            raise self.mistake(
                "{name} needs indented `key: value` lines, with a space after each colon", name=self.name
            )
        found = Lines()
        for entry in self.value if isinstance(self.value, tuple) else ():
            if entry.name in found:
                raise entry.repeating(found[entry.name])
            if allowed is not None:
                entry.check_known("{word!r} is not a key here; {hint}", entry.name, allowed)
            found[entry.name] = entry
        if missing := [key for key in required if key not in found]:
            raise self.mistake("{name} has no {key}; add a line `{key}: ...`", name=self.name, key=missing[0])
        return found


class Lines(dict[str, Entry]):
    """An entry's lines by their keys. One that is left out is false, and has no text, words or entries."""

    def __missing__(self, key: str) -> Entry:
        return Entry(key, "", 0, "")


def suggestion(word: str, known: Collection[str]) -> str:
    if close := get_close_matches(word, list(known), n=3, cutoff=0.5):
        return tr("write {close} if you meant that", close=tr(" or ").join(close))
    if 0 < len(known) <= _MOST_LISTED:
        return tr("write one of {choices}", choices=", ".join(known))
    return tr("check its spelling")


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
