"""`tcmsd split`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tcmsd.cli.options import Json, MaskedReading, Seed
from tcmsd.cli.output import print_json, print_table, suggest_next
from tcmsd.files import DATA_FOLDER
from tcmsd.language import tr


def command(
    reading: MaskedReading,
    file: Annotated[
        str | None, Argument(metavar="[FILE]", help="Labelled records. [default: data/normalized.jsonl]")
    ] = None,
    min_count: Annotated[int, Option(min=1, help="Set aside the labels with fewer records.")] = 10,
    ratios: Annotated[str, Option(metavar="TRAIN:DEV:TEST", help="The sizes of the parts.")] = "8:1:1",
    plain: Annotated[
        bool,
        Option("--plain", help="The TCM-SD paper's split, which ignores patients and near-identical texts."),
    ] = False,
    seed: Seed = 0,
    out: Annotated[Path, Option(metavar="DIR", help="The folder for the parts.")] = DATA_FOLDER,
    as_json: Json = False,
) -> None:
    """Divide records into train, dev and test parts."""
    from tcmsd.datasets.split_files import split_file

    summary = split_file(file, out, reading, ratios=ratios, min_count=min_count, seed=seed, plain=plain)
    if as_json:
        print_json(summary)
    else:
        rows = [(out / f"{part}.jsonl", summary[part], labels) for part, labels in summary["labels"].items()]
        print_table((tr("File"), tr("Records"), tr("Labels")), rows)
    suggest_next("train", data=None if out == DATA_FOLDER else out)
