"""`tcmsd train`"""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from tcmsd.cli.evaluate import print_evaluation
from tcmsd.cli.options import Data, Encoder, Fields, Json, Seed, reads_records
from tcmsd.cli.output import model_flags, suggest_next
from tcmsd.files import RUNS_FOLDER
from tcmsd.tables.options import ReadOptions

METHODS_HELP = "hybrid, svm, dt, svm-bert, dt-bert, bilstm, bigru, cnn, or your own MODULE:CLASS."


@reads_records
def command(
    data: Data = None,
    method: Annotated[str, Option(metavar="NAME", help=METHODS_HELP)] = "hybrid",
    out: Annotated[
        Path | None, Option(metavar="DIR", help="The model's folder. [default: runs/METHOD]")
    ] = None,
    fields: Fields = None,
    labels: Annotated[
        Literal["all", "seen"] | None,
        Option(help="Whether hybrid also ranks known syndromes with no training record. [default: all]"),
    ] = None,
    encoder: Encoder = None,
    seed: Seed = 0,
    as_json: Json = False,
    *,
    reading: ReadOptions,
) -> None:
    """Train a syndrome model on labelled records."""
    from tcmsd.datasets.dataset import load_dataset
    from tcmsd.evaluation.runs import train_and_save

    dataset = load_dataset(data, reading)
    out = out or RUNS_FOLDER / method.rpartition(":")[2].lower()
    evaluation = train_and_save(
        dataset, out, method=method, fields=fields, seed=seed, labels=labels, encoder=encoder
    )
    print_evaluation(evaluation, as_json)
    model = model_flags(out, method)
    if dataset.test:
        suggest_next("evaluate", *model, "--data", dataset.name)
    else:
        suggest_next("predict", *model, "--input", "FILE")
