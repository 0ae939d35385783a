"""`tcmsd finetune`"""

from pathlib import Path
from typing import Annotated, Literal, TypedDict, Unpack

from typer import Option

from tcmsd.cli import train
from tcmsd.cli.options import Data, Fields, Json, Reading, Seed
from tcmsd.errors import TcmsdError
from tcmsd.files import RUNS_FOLDER

ENCODER_HELP = "A Hugging Face name or folder. [default: runs/pretrained, else google-bert/bert-base-chinese]"
CANDIDATES_HELP = "What the reader chooses among; oracle needs the answer. [default: retrieved; paper: all]"
BY_BUDGET = "[default: by the budget]"


class Settings(TypedDict, total=False):
    encoder: Annotated[str, Option(metavar="NAME", help=ENCODER_HELP)]
    candidates: Annotated[Literal["retrieved", "oracle", "all"], Option(help=CANDIDATES_HELP)]
    names_only: Annotated[bool, Option("--names-only", help="Give the reader no knowledge texts.")]
    balance: Annotated[bool, Option("--balance", help="Favour rare labels, at some cost in accuracy.")]
    minutes: Annotated[float, Option(help="The budget on a CPU, counted for two cores. [default: 3]")]
    max_length: Annotated[int, Option(help=f"Tokens read at a time. {BY_BUDGET}")]
    layers: Annotated[int, Option(help=f"How many of the encoder's layers to keep. {BY_BUDGET}")]
    frozen_layers: Annotated[int, Option(help=f"How many of those not to train. {BY_BUDGET}")]
    epochs: Annotated[int, Option(help=f"Passes over the records. {BY_BUDGET}")]
    batch_size: Annotated[int, Option(help="Records in a step. [default: 16]")]
    learning_rate: Annotated[float, Option(help="The encoder's peak rate. [default: 3e-5]")]


def command(
    reading: Reading,
    task: Annotated[
        Literal["classification", "mrc"], Option(help="Classify the record, or read it with candidates.")
    ],
    preset: Annotated[
        Literal["default", "paper"], Option(help="Our recipe, or the TCM-SD paper's.")
    ] = "default",
    data: Data = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="The model's folder. [default: runs/TASK]")
    ] = None,
    fields: Fields = None,
    seed: Seed = 0,
    as_json: Json = False,
    **settings: Unpack[Settings],
) -> None:
    """Fine-tune an encoder on labelled records, as a classifier or a reader."""
    if task != "mrc" and settings.keys() & {"candidates", "names_only"}:
        raise TcmsdError(
            "--candidates and --names-only are for the reader; use --task mrc, or leave them out."
        )
    if preset == "paper" and settings.keys() & {"minutes", "layers", "frozen_layers", "balance"}:
        raise TcmsdError(
            "The paper's recipe trains every layer, with no budget and no balancing; "
            "leave out --minutes, --layers, --frozen-layers and --balance."
        )
    method = f"{task}-paper" if preset == "paper" else task
    train.run(
        data, reading, out or RUNS_FOLDER / method, as_json, method, fields=fields, seed=seed, **settings
    )
