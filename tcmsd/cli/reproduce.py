"""`tcmsd reproduce`"""

from pathlib import Path
from typing import Annotated, TypedDict, Unpack

from typer import Argument, Option

from tcmsd.cli.diagnose import Preset
from tcmsd.cli.options import Encoder, Json, Reading, Seed
from tcmsd.cli.output import print_json, print_table, print_text, suggest_next
from tcmsd.reproduction.reproduce import FOLDER, TABLES, TableName, reproduce
from tcmsd.reproduction.table import translated

_DATA_HELP = "DATA for tcm-sd tables; data sets, with commas, for diaformer tables. [default: the paper's]"


class Settings(TypedDict, total=False):
    data: Annotated[str, Option("--data", metavar="DATA", help=_DATA_HELP)]
    rows: Annotated[str, Option(metavar="LIST", help="The rows to run, with commas. [default: all]")]
    encoder: Encoder
    preset: Preset
    seeds: Annotated[int, Option(min=1, help="Seeds for a diaformer table. [default: 5, and 1 on synthetic]")]


def command(
    reading: Reading,
    table: Annotated[TableName, Argument(help="The paper and the number of its table.", show_default=False)],
    out: Annotated[Path, Option(metavar="DIR", help="Where finished rows are kept.")] = FOLDER,
    seed: Seed = 0,
    as_json: Json = False,
    **settings: Unpack[Settings],
) -> None:
    """Print one of the papers' tables, ours beside theirs. A stopped run goes on where it was."""
    result = reproduce(table, out=out, seed=seed, options=reading, **settings)
    if as_json:
        print_json(result.to_dict())
    else:
        print_table(*translated(result), result.title)
        for note in result.notes:
            print_text(note)
    if table == "tcm-sd-6":
        suggest_next("reproduce", "diaformer-3")
    elif table == "diaformer-5":
        suggest_next("diagnose", dataset="dxy", method="planner", interactive=True)
    else:
        suggest_next("reproduce", TABLES[TABLES.index(table) + 1], data=settings.get("data"), out=out)
