"""The `tcmsd` command, and the one place where a failure becomes a sentence and an exit status."""

import io
import logging
import os
import sys
from collections import Counter
from importlib import import_module
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperCommand, TyperGroup

from tcmsd import language
from tcmsd.cli.options import expanded
from tcmsd.cli.output import NoticeHandler, plain
from tcmsd.errors import TcmsdError, describe_os_error
from tcmsd.files import layer_folder
from tcmsd.language import marked, tr
from tcmsd.notices import inform, is_first_process, log
from tcmsd.version import __version__

# Each is a module here with a function `command`, or with a `typer.Typer` of that name.
COMMANDS = (
    "predict",
    "consult",
    "serve",
    "search",
    "extract",
    "study",
    "check",
    "teach",
    "normalize",
    "split",
    "audit",
    "train",
    "pretrain",
    "finetune",
    "evaluate",
    "diagnose",
    "reproduce",
    "data",
)
_ABOUT_LANG = marked("--lang zh gives this help, and every message, in Chinese (中文).")
_REPEATED = marked("{name} is given more than once, but takes one value; give it once.")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"tcmsd {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
    # `main` has taken it from the arguments. It is here for the help.
    lang: Annotated[
        str | None,
        typer.Option(
            metavar="zh|en",
            help="The language of messages, on any command. [default: TCMSD_LANG, else the system's]",
        ),
    ] = None,
) -> None:
    """Traditional Chinese Medicine syndrome differentiation (辨证).

    It supports a clinician's judgement and gives no treatment advice.
    """


def _discard_output() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str, status: int) -> NoReturn:
    try:
        sys.stdout.flush()
    except OSError:
        _discard_output()  # or Python would fail again, when it flushes it on its way out
    print(plain(message), file=sys.stderr)
    sys.exit(status)


def _refuse(reason: object) -> NoReturn:
    _fail(tr("Error: {error}", error=reason), 2)


class _ReportingFailures(TyperGroup):
    def invoke(self, context: Any) -> None:
        try:
            super().invoke(context)
            sys.stdout.flush()
        except TcmsdError as error:
            _refuse(error)
        except BrokenPipeError:
            _fail(tr("Stopped: the program that was reading the output has closed it."), 141)
        except OSError as error:
            _refuse(describe_os_error(error))
        except MemoryError:
            _fail(tr("Error: Out of memory; close other programs, or use less data or a smaller model."), 2)
        except KeyboardInterrupt:
            _fail(tr("Stopped. Earlier results are intact; run the same command to go on."), 130)


class _Command(TyperCommand):
    def invoke(self, context: Any) -> Any:
        """Say so if the owner's layer of knowledge is in use. A saved model brings its own instead."""
        uses_layer = self.name == "serve" or not context.params.get("model")
        if uses_layer and any(layer_folder().rglob("*.yaml")):
            inform("Using your own knowledge in {folder}.", folder=layer_folder())
        return super().invoke(context)

    def parse_args(self, context: Any, args: list[str]) -> list[str]:
        """Refuse a repeated option that takes one value, since typer would silently keep the last."""
        *_, given = self.make_parser(context).parse_args(args=list(args))
        for option, count in Counter(given).items():
            if count > 1 and not option.multiple and not getattr(option, "is_flag", False):
                raise TcmsdError(_REPEATED, name=option.opts[0])
        return super().parse_args(context, args)


def build_app(names: tuple[str, ...] = COMMANDS) -> typer.Typer:
    # Plain help keeps rich out of start-up, and a plain traceback never shows a patient's text.
    app = typer.Typer(
        add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
    )
    app.callback(cls=_ReportingFailures)(_root)
    for name in names:
        command = import_module(f"tcmsd.cli.{name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name, cls=_Command, epilog=_ABOUT_LANG)(expanded(command))
    return app


def _restart_in_utf8() -> None:
    """Start again in Python's UTF-8 mode if the locale would garble Chinese arguments and file names."""
    try:
        os.fsencode("证")
    except UnicodeError:
        if os.environ.get("PYTHONUTF8") != "1":
            os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], os.environ | {"PYTHONUTF8": "1"})


def _take_language(arguments: list[str]) -> tuple[str | None, list[str]]:
    """The value of --lang, wherever it stands, and the other arguments. Even the help depends on it."""
    chosen, others, remaining = set(), [], iter(arguments)
    for argument in remaining:
        flag, equals, value = argument.partition("=")
        if flag == "--lang":
            chosen.add(value if equals else next(remaining, ""))
        else:
            others += [argument, *remaining] if argument == "--" else [argument]
    if wrong := chosen - {*language.LANGUAGES}:
        _refuse(tr("--lang got {chosen!r}; choose zh or en.", chosen=min(wrong)))
    if len(chosen) > 1:
        _refuse(tr(_REPEATED, name="--lang"))
    return next(iter(chosen), None), others


def main(arguments: list[str] | None = None) -> None:
    if arguments is None:
        _restart_in_utf8()
        arguments = sys.argv[1:]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    log.handlers = [NoticeHandler()]
    log.setLevel(logging.INFO if is_first_process() else logging.ERROR)
    log.propagate = False
    if not is_first_process():
        _discard_output()
    chosen, arguments = _take_language(arguments)
    named = tuple(name for name in arguments[:1] if name in COMMANDS)
    with language.speaking(chosen):
        app = build_app(named or COMMANDS)
        if language.current() == "zh":
            from tcmsd.cli import chinese

            sys.exit(chinese.run(typer.main.get_command(app), arguments))
        app(arguments, prog_name="tcmsd")
