"""`tcmsd diagnose`"""

import re
from pathlib import Path
from typing import Annotated, Literal, TypedDict, Unpack

from typer import Option

from tcmsd.cli.options import Json, Reading, Seed
from tcmsd.cli.output import own_class, print_json, print_table, suggest_next
from tcmsd.errors import TcmsdError
from tcmsd.files import RUNS_FOLDER
from tcmsd.language import tr
from tcmsd.notices import inform, warn

Preset = Annotated[Literal["small", "paper"] | None, Option(help="Diaformer's size. [default: small]")]

_DATASET_HELP = "dxy, muzhi, synthetic, mz10, example, or a file or folder of cases or of clinical records."
_METHOD_HELP = (
    "diaformer, gpt2, unilm, planner, random, svm, flat-dqn, hrl, kr-ds, gamp, ppo, "
    "or your own MODULE:CLASS. [default: diaformer]"
)
_UNLISTED_HELP = (
    "What a symptom's absence from a case means. [default: ignored for diaformer, gpt2, unilm; else evidence]"
)


class Settings(TypedDict, total=False):
    unlisted: Annotated[Literal["evidence", "ignored", "denied"], Option(help=_UNLISTED_HELP)]
    preset: Preset
    epochs: Annotated[int, Option(min=1, help="The most epochs that a network trains.")]
    shuffle: Annotated[bool, Option(help="Sequence shuffle. [default: on]")]
    synchronous: Annotated[bool, Option(help="Synchronous learning. [default: on]")]
    repeats: Annotated[
        int, Option(min=0, max=32, help="Repeated sequences. [default: 4, and 0 on clinical records]")
    ]
    confidence: Annotated[
        float,
        Option(min=0, max=1, help="The probability at which to stop. [default: planner 0.99, gamp 0.9]"),
    ]


def command(
    reading: Reading,
    dataset: Annotated[str | None, Option(metavar="NAME", help=_DATASET_HELP)] = None,
    method: Annotated[str | None, Option(metavar="NAME", help=_METHOD_HELP)] = None,
    max_turns: Annotated[int, Option(min=0, help="The most questions to one patient.")] = 20,
    model: Annotated[Path | None, Option(metavar="DIR", help="A saved model, in place of training.")] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="The model's folder. [default: runs/DATASET-METHOD]")
    ] = None,
    interactive: Annotated[bool, Option("--interactive", help="Be the patient yourself.")] = False,
    dialogues: Annotated[
        Path | None, Option(metavar="FILE", help="Write the simulated dialogues: .xlsx, .csv or .jsonl.")
    ] = None,
    seed: Seed = 0,
    seeds: Annotated[int, Option(min=1, help="How many seeds to average over.")] = 1,
    as_json: Json = False,
    **settings: Unpack[Settings],
) -> None:
    """Diagnose by asking: train an inquirer, and let it question simulated patients, or you."""
    from tcmsd.cli.interview import hold_interview, print_interview
    from tcmsd.inquiry.methods import load_inquirer
    from tcmsd.inquiry.run import diagnose, refuse_training, train_and_save

    if not dataset and not (model and interactive):
        raise TcmsdError("There are no cases; give --dataset (try example), or --model with --interactive.")
    if interactive and (dialogues or seeds > 1):
        raise TcmsdError(
            "--dialogues and --seeds are for simulated patients; leave them out, or --interactive."
        )
    inquirer = None
    if model:
        refuse_training(seeds=seeds if seeds > 1 else None, out=out, **settings)
        inquirer = load_inquirer(model, method=method)
        inform("Model: the {name} in {model}.", name=inquirer.name, model=model)
    method = method or (inquirer.name if inquirer else "diaformer")
    folder = model or out or RUNS_FOLDER / _folder_name(str(dataset), method)

    if interactive:
        inquirer = inquirer or train_and_save(str(dataset), folder, method, seed, reading, **settings)
        print_interview(hold_interview(inquirer, max_turns), as_json)
    else:
        report = diagnose(
            str(dataset),
            method=method,
            model=inquirer,
            max_turns=max_turns,
            seed=seed,
            seeds=seeds,
            out=None if model else folder,
            dialogues=dialogues,
            options=reading,
            **settings,
        )
        if report.generated:
            warn("These cases are generated, so the scores say nothing about patients.")
        header = "", tr("accuracy"), tr("symptom recall"), tr("turns")
        print_json(report.to_dict()) if as_json else print_table(header, report.rows(), report.title)
    suggest_next("diagnose", model=folder, method=own_class(method), interactive=True)


def _folder_name(dataset: str, method: str) -> str:
    return re.sub(r"[^\w-]+", "-", f"{Path(dataset).resolve().stem}-{method.rpartition(':')[2].lower()}")
