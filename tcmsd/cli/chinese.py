"""Help pages and mistakes in a command line, in Chinese. Typer's own words cannot be translated."""

import inspect
import re
import sys
from collections.abc import Iterator
from typing import Any

import typer

from tcmsd.cli.output import plain, width, wrapped
from tcmsd.language import marked, tr

_UsageError: Any = typer.BadParameter.__base__  # typer has no public name for it
_TYPERS_WORDS = (
    marked("[OPTIONS]"),
    marked("COMMAND [ARGS]..."),
    marked("default: "),
    marked("required"),
    marked("<int range>"),
    marked("<float range>"),
    marked("<int>"),
    marked("<float>"),
    marked("<str>"),
    marked("<path>"),
)
_NAMES_WIDTH = 30


def run(command: Any, arguments: list[str]) -> int:
    """Run a typer command, and return its exit status."""
    _use_context(command)
    try:
        return command.main(arguments, prog_name="tcmsd", standalone_mode=False) or 0
    except _UsageError as error:
        print(plain(_refusal(error)), file=sys.stderr)
        return error.exit_code


class _Context(typer.Context):
    def get_help(self) -> str:
        command: Any = self.command
        parameters = command.get_params(self)
        titled = {
            tr("Arguments:"): [_help_row(x, self) for x in parameters if x.param_type_name == "argument"],
            tr("Options:"): [_help_row(x, self) for x in parameters if x.param_type_name == "option"],
            tr("Commands:"): [(name, _about(one)) for name, one in getattr(command, "commands", {}).items()],
        }
        tables = ["\n".join([title, *_columns(rows)]) for title, rows in titled.items() if rows]
        return "\n\n".join([_usage(self), _about(command), *tables, *map(tr, filter(None, [command.epilog]))])


def _use_context(command: Any) -> None:
    command.context_class = _Context
    for inner in getattr(command, "commands", {}).values():
        _use_context(inner)


def _about(command: Any) -> str:
    return tr(inspect.cleandoc(command.help))


def _usage(context: Any) -> str:
    pieces = _with_our_words(" ".join(context.command.collect_usage_pieces(context)))
    return tr("Usage: {command} {pieces}", command=context.command_path, pieces=pieces)


def _with_our_words(text: str) -> str:
    for words in _TYPERS_WORDS:
        text = text.replace(words, tr(words))
    return text


def _help_row(parameter: Any, context: Any) -> tuple[str, str]:
    names, described = parameter.get_help_record(context)
    own = parameter.help or ""
    return _with_our_words(names), tr(own) + _with_our_words(described.removeprefix(own).strip())


def _columns(rows: list[tuple[str, str]]) -> Iterator[str]:
    left = min(max(width(name) for name, _ in rows) + 4, _NAMES_WIDTH)
    for name, text in rows:
        gap = left - 2 - width(name)
        if gap < 2:
            yield f"  {name}"
        yield from wrapped(text, " " * left if gap < 2 else f"  {name}{' ' * gap}", left)


def _refusal(error: Any) -> str:
    if type(error).__name__ == "NoArgsIsHelpError":
        return error.message
    mistake = tr("Error: {error}", error=_mistake(error))
    return f"{_usage(error.ctx)}\n\n{mistake}" if error.ctx else mistake


def _mistake(error: Any) -> str:
    kind = type(error).__name__
    if isinstance(error, typer.BadParameter) and error.param:
        name, meaning = _help_row(error.param, error.ctx)
        if kind == "MissingParameter":
            return tr("{name} is missing; it means: {meaning}", name=name, meaning=meaning)
        return tr("{name} cannot take that value; it means: {meaning}", name=name, meaning=meaning)
    if kind == "NoSuchOption" and error.possibilities:
        near = "、".join(error.possibilities)
        return tr("There is no option {name}; did you mean {near}?", name=error.option_name, near=near)
    if kind == "NoSuchOption":
        return tr("There is no option {name}; --help lists them.", name=error.option_name)
    if kind == "BadOptionUsage":
        return tr("{name} lacks its value, or takes none; see --help.", name=error.option_name)
    if found := re.match(r"No such command (\S+)\.", error.message):
        return tr("There is no command {name}; --help lists them.", name=found[1])
    if found := re.match(r"Got unexpected extra argument\S* \((.*)\)", error.message, re.DOTALL):
        return tr("{words} is too much; put a text with spaces in quotation marks.", words=found[1])
    return tr("The command is incomplete; see --help.")
