"""Options that mean the same in every command."""

import functools
import inspect
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from tcmsd.errors import TcmsdError
from tcmsd.notices import inform
from tcmsd.tables.options import ReadOptions, parse_columns

Text = Annotated[str | None, Argument(metavar="[TEXT]", help="A clinical record, in Chinese.")]
Input = Annotated[
    str | None, Option("--input", metavar="FILE", help="A file of records, or - for standard input.")
]
Json = Annotated[bool, Option("--json", help="Print the result as one JSON document.")]
Seed = Annotated[int, Option(min=0, max=2**31 - 1, help="The seed of every random choice.")]
Model = Annotated[Path | None, Option(metavar="DIR", help="A saved model. [default: the built-in knowledge]")]
OwnMethod = Annotated[
    str | None,
    Option("--method", metavar="MODULE:CLASS", help="The class of a --model that needs your own code."),
]
Data = Annotated[
    list[str] | None,
    Option(
        "--data",
        metavar="DATA",
        help="A file, a folder of splits, tcm-sd or example. Repeat it to join several. "
        "[default: what is in data/, else example]",
    ),
]
Fields = Annotated[
    str | None,
    Option(metavar="LIST", help="The input, from complaint, history, exam and disease, with commas."),
]
Candidates = Annotated[
    str | None, Option(metavar="NAMES", help="Rank only these names, known or not: 肾阴虚证,肾阳虚证.")
]
Disease = Annotated[
    str | None, Option(metavar="NAME", help="The TCM or Western disease, which narrows the syndromes.")
]
Mask = Annotated[
    bool, Option("--mask", help="Hide names, numbers and addresses, and any column that may hold them.")
]
Keep = Annotated[list[str] | None, Option(metavar="COLUMN", help="A column that --mask leaves as it is.")]
Encoder = Annotated[str | None, Option(metavar="NAME", help="A Hugging Face name or folder.")]


def _read_options(
    encoding: Annotated[str | None, Option(metavar="NAME", help="The file's encoding, such as big5.")] = None,
    sheet: Annotated[str | None, Option(metavar="NAME", help="The workbook's sheet to read.")] = None,
    column: Annotated[
        list[str] | None, Option(metavar="FIELD=NAME", help="Which column holds a field: history=病情摘要.")
    ] = None,
    skip_bad: Annotated[bool, Option("--skip-bad", help="Go past broken lines, and list them.")] = False,
    drop: Annotated[list[str] | None, Option(metavar="NAME", help="A column to leave out.")] = None,
) -> ReadOptions:
    return ReadOptions(encoding, sheet, parse_columns(column or ()), skip_bad, tuple(drop or ()))


def reads_records(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options for reading a file. It gets them as its keyword-only `reading`."""
    return _with_reading(command, [])


def writes_records(command: Callable[..., None]) -> Callable[..., None]:
    """`reads_records` and --mask, for a command whose output holds records' text."""
    mask = inspect.Parameter("mask", inspect.Parameter.KEYWORD_ONLY, default=False, annotation=Mask)
    keep = inspect.Parameter("keep", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Keep)
    return _with_reading(command, [mask, keep])


def check_text_or_file(command: str, text: str | None, source: str | None) -> None:
    """For a command that takes either one record's text or --input."""
    from tcmsd.records.given import FILE_SUFFIXES

    if (text is None) == (source is None):
        raise TcmsdError(
            'Give either a record, as in tcmsd {command} "头晕耳鸣，腰膝酸软", or --input FILE.',
            command=command,
        )
    if text and text.isprintable() and text.lower().endswith(FILE_SUFFIXES):
        raise TcmsdError(
            "{text} looks like a file, not a record; write tcmsd {command} --input {text}.",
            text=text,
            command=command,
        )


def masked(text: str, mask: object) -> str:
    """A text from the command line, without its identifiers if --mask was given."""
    if not mask:
        return text
    from tcmsd.privacy.masking import mask_text

    return mask_text(text)


def reading_flags(reading: ReadOptions) -> list[str]:
    """For a suggested command on the same file, which must read it alike and hide what this one hid."""
    columns = [
        f"{field}={name}"
        for field, names in reading.columns.items()
        for name in ([names] if isinstance(names, str) else names)
    ]
    return [
        *given_flags(encoding=reading.encoding, sheet=reading.sheet),
        *(word for pair in columns for word in ("--column", pair)),
        *(word for name in reading.drop for word in ("--drop", name)),
        *(["--skip-bad"] if reading.skip_bad else []),
        *(["--mask"] if reading.mask else []),
        *(word for name in reading.keep for word in ("--keep", name)),
    ]


def data_flags(names: Iterable[str]) -> list[str]:
    return [word for name in names for word in ("--data", name)]


def given_flags(**values: str | None) -> list[str]:
    """Each flag that has a value, followed by that value."""
    return [word for name, value in values.items() if value for word in (f"--{name}", value)]


def _with_reading(command: Callable[..., None], more: list[inspect.Parameter]) -> Callable[..., None]:
    shared = inspect.signature(_read_options).parameters
    own = [value for name, value in inspect.signature(command).parameters.items() if name != "reading"]
    parameters = [value.replace(kind=value.KEYWORD_ONLY) for value in (*own, *more, *shared.values())]

    @functools.wraps(command)
    def with_reading(**arguments: Any) -> None:
        reading = _read_options(**{name: arguments.pop(name) for name in shared})
        keep = arguments.pop("keep", None)
        if arguments.pop("mask", False):
            inform("Masking identifiers, which is no guarantee of anonymity; ids and dates stay as they are.")
            reading = replace(reading, mask=True, keep=tuple(keep or ()))
        elif keep:
            raise TcmsdError("--keep names what --mask leaves as it is; add --mask, or leave out --keep.")
        command(**arguments, reading=reading)

    with_reading.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    with_reading.__annotations__ = {value.name: value.annotation for value in parameters}
    return with_reading
