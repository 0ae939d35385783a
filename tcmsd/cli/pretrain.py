"""`tcmsd pretrain`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from tcmsd.cli.options import Encoder, Json, Reading, Seed
from tcmsd.cli.output import print_json, print_table, suggest_next
from tcmsd.files import PRETRAINED_FOLDER
from tcmsd.language import tr
from tcmsd.notices import inform

if TYPE_CHECKING:
    from tcmsd.pretraining.report import Pretraining


def command(
    reading: Reading,
    corpus: Annotated[
        list[str],
        Option(metavar="PATH", help="A folder, a file, classics, tcm-sd or example. Repeat for more."),
    ],
    preset: Annotated[str, Option(metavar="NAME", help="adapt, tiny, zy-bert or tcm-bert.")] = "adapt",
    encoder: Encoder = None,
    max_steps: Annotated[
        int | None,
        Option(min=1, max=10**7, metavar="N", help="Steps to train. [default: the preset's budget]"),
    ] = None,
    out: Annotated[Path, Option(metavar="DIR", help="Where the encoder goes.")] = PRETRAINED_FOLDER,
    masking: Annotated[
        str | None, Option(metavar="KIND", help="word or char. [default: word; tcm-bert: char]")
    ] = None,
    dictionary: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Your terms, one a line, to keep whole.")
    ] = None,
    batch_size: Annotated[
        int | None, Option(min=1, max=10**6, metavar="N", help="Rows a step, over all processes.")
    ] = None,
    micro_batch_size: Annotated[
        int | None, Option(min=1, metavar="N", help="Rows in memory at once; lower it if memory runs out.")
    ] = None,
    learning_rate: Annotated[float | None, Option(metavar="RATE", help="The peak learning rate.")] = None,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Adapt a Chinese encoder to TCM text, by whole-word masking."""
    from tcmsd.pretraining.run import pretrain

    result = pretrain(
        corpus,
        out,
        preset=preset,
        encoder=encoder,
        max_steps=max_steps,
        masking=masking,
        dictionary=dictionary or (),
        batch_size=batch_size,
        micro_batch_size=micro_batch_size,
        learning_rate=learning_rate,
        seed=seed,
        options=reading,
    )
    if as_json:
        print_json(result.to_dict())
    else:
        _print_result(result)
    inform("Saved the encoder, its card and a plot of the losses in {out}.", out=out)
    suggest_next("finetune", "--task", "mrc", encoder=None if out == PRETRAINED_FOLDER else out)


def _print_result(result: "Pretraining") -> None:
    if result.before and result.after:
        scores = {tr("before"): result.before, tr("after"): result.after}
        print_table(
            (tr("held-out text"), tr("loss"), tr("token accuracy"), tr("word accuracy")),
            [(name, score.loss, score.accuracy, score.word_accuracy) for name, score in scores.items()],
        )
