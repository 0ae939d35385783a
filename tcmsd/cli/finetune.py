"""`tcmsd finetune`"""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from tcmsd.cli import train
from tcmsd.cli.options import Data, Fields, Json, Reading, Seed
from tcmsd.errors import TcmsdError
from tcmsd.files import RUNS_FOLDER
from tcmsd.language import marked

ENCODER_HELP = marked(
    "A Hugging Face name or folder. [default: runs/pretrained, else google-bert/bert-base-chinese]"
)
CANDIDATES_HELP = marked(
    "What the reader chooses among; oracle needs the answer. [default: retrieved; paper: all]"
)
BY_BUDGET = "[default: by the budget]"


def command(
    reading: Reading,
    task: Annotated[
        Literal["classification", "mrc"], Option(help="Classify the record, or read it with candidates.")
    ],
    preset: Annotated[
        Literal["default", "paper"],
        Option(help="Our recipe, or the TCM-SD paper's."),
    ] = "default",
    data: Data = None,
    encoder: Annotated[str | None, Option(metavar="NAME", help=ENCODER_HELP)] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="The model's folder. [default: runs/TASK]")
    ] = None,
    fields: Fields = None,
    candidates: Annotated[Literal["retrieved", "oracle", "all"] | None, Option(help=CANDIDATES_HELP)] = None,
    names_only: Annotated[bool, Option("--names-only", help="Give the reader no knowledge texts.")] = False,
    balance: Annotated[
        bool, Option("--balance", help="Favour rare labels, at some cost in accuracy.")
    ] = False,
    minutes: Annotated[
        float | None, Option(help="The budget on a CPU, counted for two cores. [default: 3]")
    ] = None,
    max_length: Annotated[int | None, Option(help=f"Tokens read at a time. {BY_BUDGET}")] = None,
    layers: Annotated[
        int | None, Option(help=f"How many of the encoder's layers to keep. {BY_BUDGET}")
    ] = None,
    frozen_layers: Annotated[int | None, Option(help=f"How many of those not to train. {BY_BUDGET}")] = None,
    epochs: Annotated[int | None, Option(help=f"Passes over the records. {BY_BUDGET}")] = None,
    batch_size: Annotated[int | None, Option(help="Records in a step. [default: 16]")] = None,
    learning_rate: Annotated[float | None, Option(help="The encoder's peak rate. [default: 3e-5]")] = None,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Fine-tune an encoder on labelled records, as a classifier or a reader."""
    if task != "mrc" and (candidates or names_only):
        raise TcmsdError(
            "--candidates and --names-only are for the reader; use --task mrc, or leave them out."
        )
    method: str = task
    if preset == "paper":
        if balance or (minutes, layers, frozen_layers) != (None, None, None):
            raise TcmsdError(
                "The paper's recipe trains every layer, with no budget and no balancing; "
                "leave out --minutes, --layers, --frozen-layers and --balance."
            )
        method = f"{task}-paper"
    train.run(
        data,
        reading,
        out or RUNS_FOLDER / method,
        as_json,
        method,
        fields=fields,
        seed=seed,
        encoder=encoder,
        candidates=candidates,
        names_only=names_only or None,
        balance=balance or None,
        minutes=minutes,
        max_length=max_length,
        layers=layers,
        frozen_layers=frozen_layers,
        epochs=epochs,
        batch_size=batch_size,
        learning_rate=learning_rate,
    )
