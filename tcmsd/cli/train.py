"""`tcmsd train`"""

from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

from tcmsd.cli.evaluate import print_evaluation
from tcmsd.cli.options import Data, Encoder, Fields, Json, Reading, Seed
from tcmsd.cli.output import own_class, suggest_next
from tcmsd.files import RUNS_FOLDER
from tcmsd.tables.options import ReadOptions

METHODS_HELP = "hybrid, svm, dt, svm-bert, dt-bert, bilstm, bigru, cnn, or your own MODULE:CLASS."


def command(
    reading: Reading,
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
) -> None:
    """Train a syndrome model on labelled records."""
    out = out or RUNS_FOLDER / method.rpartition(":")[2].lower()
    run(data, reading, out, as_json, method, fields=fields, seed=seed, labels=labels, encoder=encoder)


def run(
    data: list[str] | None, reading: ReadOptions, out: Path, as_json: bool, method: str, **chosen: Any
) -> None:
    """Train, save, and print the scores on dev. `finetune` does the same with other options."""
    from tcmsd.datasets.dataset import load_dataset
    from tcmsd.evaluation.evaluate import evaluate_rankings
    from tcmsd.models.methods import new_model
    from tcmsd.models.training import train_and_save

    dataset = load_dataset(data, reading)
    model = new_model(method, **chosen)
    checked = train_and_save(model, dataset, out)
    evaluation = evaluate_rankings(checked.model, checked.dev, checked.rankings, "dev")
    evaluation.left_out = checked.left_out
    evaluation.describe_data(dataset)
    print_evaluation(evaluation, as_json)
    saved: dict[str, Any] = {"model": out, "method": own_class(method)}
    if dataset.test:
        suggest_next("evaluate", **saved, data=dataset.names, reading=reading)
    elif model.needs_answer:
        suggest_next("evaluate", **saved, data="FILE")
    else:
        suggest_next("predict", **saved, input="FILE")
