"""`tcmsd pretrain`"""

from pathlib import Path
from typing import Annotated, TypedDict, Unpack

from typer import Option

from tcmsd.cli.options import Encoder, Json, Reading, Seed
from tcmsd.cli.output import print_json, print_table, suggest_next
from tcmsd.files import PRETRAINED_FOLDER
from tcmsd.language import tr
from tcmsd.notices import inform


class Settings(TypedDict, total=False):
    encoder: Encoder
    max_steps: Annotated[int, Option(min=1, max=10**7, help="Steps to train. [default: the preset's budget]")]
    masking: Annotated[str, Option(metavar="KIND", help="word or char. [default: word; tcm-bert: char]")]
    dictionary: Annotated[list[Path], Option(metavar="FILE", help="Your terms, one a line, to keep whole.")]
    batch_size: Annotated[int, Option(min=1, max=10**6, help="Rows a step, over all processes.")]
    micro_batch_size: Annotated[
        int, Option(min=1, help="Rows in memory at once; lower it if memory runs out.")
    ]
    learning_rate: Annotated[float, Option(metavar="RATE", help="The peak learning rate.")]


def command(
    reading: Reading,
    corpus: Annotated[
        list[str],
        Option(metavar="PATH", help="A folder, a file, classics, tcm-sd or example. Repeat for more."),
    ],
    preset: Annotated[str, Option(metavar="NAME", help="adapt, tiny, zy-bert or tcm-bert.")] = "adapt",
    out: Annotated[Path, Option(metavar="DIR", help="Where the encoder goes.")] = PRETRAINED_FOLDER,
    seed: Seed = 0,
    as_json: Json = False,
    **settings: Unpack[Settings],
) -> None:
    """Adapt a Chinese encoder to TCM text, by whole-word masking."""
    from tcmsd.pretraining.run import pretrain

    result = pretrain(corpus, out, preset=preset, seed=seed, options=reading, **settings)
    if as_json:
        print_json(result.to_dict())
    elif result.before and result.after:
        scores = {tr("before"): result.before, tr("after"): result.after}
        rows = [(name, score.loss, score.accuracy, score.word_accuracy) for name, score in scores.items()]
        print_table((tr("held-out text"), tr("loss"), tr("token accuracy"), tr("word accuracy")), rows)
    inform("Saved the encoder, its card and a plot of the losses in {out}.", out=out)
    suggest_next("finetune", "--task", "mrc", encoder=None if out == PRETRAINED_FOLDER else out)
