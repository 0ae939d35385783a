"""Options that mean the same in every command."""

import functools
from collections.abc import Callable, Iterator
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

from typer import Argument, Option

from tcmsd.errors import TcmsdError
from tcmsd.files import refuse_overwriting
from tcmsd.notices import inform
from tcmsd.tables.options import ReadOptions, parse_columns

if TYPE_CHECKING:
    from tcmsd.records.record import Record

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
    *,
    mask: Mask = False,
    keep: Keep = None,
    encoding: Annotated[str | None, Option(metavar="NAME", help="The file's encoding, such as big5.")] = None,
    sheet: Annotated[str | None, Option(metavar="NAME", help="The workbook's sheet to read.")] = None,
    column: Annotated[
        list[str] | None, Option(metavar="FIELD=NAME", help="Which column holds a field: history=病情摘要.")
    ] = None,
    skip_bad: Annotated[bool, Option("--skip-bad", help="Go past broken lines, and list them.")] = False,
    drop: Annotated[list[str] | None, Option(metavar="NAME", help="A column to leave out.")] = None,
) -> ReadOptions:
    if mask:
        inform("Masking identifiers, which is no guarantee of anonymity; dates stay as they are.")
    elif keep:
        raise TcmsdError("--keep names what --mask leaves as it is; add --mask, or leave out --keep.")
    columns = parse_columns(column or ())
    return ReadOptions(encoding, sheet, columns, skip_bad, drop or (), mask=mask, keep=keep or ())


# The annotation of a command's parameter `reading` names the options above that the command offers.
Reading = Annotated[ReadOptions, "encoding sheet column skip_bad drop"]
MaskedReading = Annotated[ReadOptions, "mask keep encoding sheet column skip_bad drop"]
Encoding = Annotated[ReadOptions, "encoding"]


def expanded(command: Callable[..., None]) -> Callable[..., None]:
    """The command as typer sees it, with options in place of its `reading` and its `**settings`.

    Each key of the settings' TypedDict is an option, which is passed on only if the user gives it.
    """
    own, shared = dict(signature(command).parameters), signature(_read_options).parameters
    reading = get_args(own.pop("reading").annotation)[1].split() if "reading" in own else []
    settings = get_args(own.pop("settings").annotation)[0].__annotations__ if "settings" in own else {}
    parameters = [
        *own.values(),
        *(
            Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=settings[name])
            for name in settings
        ),
        *(shared[name] for name in reading),
    ]

    @functools.wraps(command)
    def run(**arguments: Any) -> None:
        if reading:
            arguments["reading"] = _read_options(**{name: arguments.pop(name) for name in reading})
        command(**{name: value for name, value in arguments.items() if name in own or value is not None})

    run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {one.name: one.annotation for one in parameters}
    return run


def given_records(
    name: str,
    text: str | None,
    source: str | None,
    reading: ReadOptions,
    *outputs: Path | None,
    field: str = "history",
) -> Iterator["Record"]:
    """The records of the command `name`: its TEXT, as this `field`, or those of its --input."""
    from tcmsd.records.given import FILE_SUFFIXES, as_records
    from tcmsd.records.reader import iter_records, requiring

    if (text is None) == (source is None):
        raise TcmsdError(
            'Give a record, as in tcmsd {name} "头晕耳鸣，腰膝酸软", or --input FILE.', name=name
        )
    if text and text.isprintable() and text.lower().endswith(FILE_SUFFIXES):
        raise TcmsdError("{text} looks like a file; write tcmsd {name} --input {text}.", text=text, name=name)
    if source is None:
        return as_records([masked(text or "", reading.mask)], text_field=field)
    refuse_overwriting(source, *filter(None, outputs))
    return requiring(iter_records(source, reading), "text", source=source)


def masked(text: str, mask: bool) -> str:
    """A text from the command line, without its identifiers if --mask was given."""
    if not mask:
        return text
    from tcmsd.privacy.identifiers import mask_text

    return mask_text(text)
