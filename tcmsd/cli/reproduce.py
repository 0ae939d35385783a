"""`tcmsd reproduce`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tcmsd.cli.diagnose import Preset
from tcmsd.cli.options import Encoder, Json, Reading, Seed
from tcmsd.cli.output import print_json, print_table, print_text, suggest_next
from tcmsd.language import marked
from tcmsd.reproduction.reproduce import FOLDER, TableName, reproduce
from tcmsd.reproduction.table import translated

_NEXT = {
    "tcm-sd-4": "tcm-sd-5",
    "tcm-sd-5": "tcm-sd-6",
    "diaformer-3": "diaformer-4",
    "diaformer-4": "diaformer-5",
}
_DATA_HELP = marked(
    "DATA for tcm-sd tables; data sets, with commas, for diaformer tables. [default: the paper's]"
)


def command(
    reading: Reading,
    table: Annotated[TableName, Argument(help="The paper and the number of its table.", show_default=False)],
    data: Annotated[str | None, Option("--data", metavar="DATA", help=_DATA_HELP)] = None,
    rows: Annotated[
        str | None, Option(metavar="LIST", help="The rows to run, with commas. [default: all]")
    ] = None,
    out: Annotated[Path, Option(metavar="DIR", help="Where finished rows are kept.")] = FOLDER,
    encoder: Encoder = None,
    preset: Preset = None,
    seed: Seed = 0,
    seeds: Annotated[
        int | None, Option(min=1, help="Seeds for a diaformer table. [default: 5, and 1 on synthetic]")
    ] = None,
    as_json: Json = False,
) -> None:
    """Print one of the papers' tables, ours beside theirs. A stopped run goes on where it was."""
    result = reproduce(
        table,
        data=data,
        rows=rows,
        out=out,
        encoder=encoder,
        preset=preset,
        seed=seed,
        seeds=seeds,
        options=reading,
    )
    if as_json:
        print_json(result.to_dict())
    else:
        print_table(*translated(result), result.title)
        for note in result.notes:
            print_text(note)
    if table in _NEXT:
        suggest_next("reproduce", _NEXT[table], data=data, out=out)
    elif table.startswith("diaformer"):
        suggest_next("diagnose", "--dataset", "dxy", "--method", "planner", "--interactive")
    else:
        suggest_next("reproduce", "diaformer-3")
