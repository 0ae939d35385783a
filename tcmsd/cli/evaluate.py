"""`tcmsd evaluate`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypedDict, Unpack

from typer import Option

from tcmsd.cli.options import Data, Encoder, Fields, Json, Model, Reading, Seed
from tcmsd.cli.output import print_json, print_table, print_text, suggest_next
from tcmsd.notices import inform, log

if TYPE_CHECKING:
    from tcmsd.evaluation.result import Evaluation


class Settings(TypedDict, total=False):
    folds: Annotated[int, Option(min=2, help="The number of folds, with --method. [default: 5]")]
    predictions: Annotated[Path, Option(metavar="FILE", help="Anyone's predictions, to score.")]
    against: Annotated[
        str,
        Option(
            metavar="OTHER", help="For a paired test: a model, a predictions file, a method, or knowledge."
        ),
    ]
    part: Annotated[Literal["dev", "test"], Option(help="The part to score. [default: test]")]
    fields: Fields
    encoder: Encoder


def command(
    reading: Reading,
    data: Data = None,
    model: Model = None,
    method: Annotated[
        str | None,
        Option(metavar="NAME", help="A method to cross-validate; with --model, that model's own class."),
    ] = None,
    report: Annotated[Path | None, Option(metavar="FILE", help="Write an HTML report.")] = None,
    seed: Seed = 0,
    as_json: Json = False,
    **settings: Unpack[Settings],
) -> None:
    """Score a model, a method or a predictions file."""
    from tcmsd.datasets.dataset import load_dataset
    from tcmsd.evaluation.html import report_path
    from tcmsd.evaluation.runs import evaluate_on, needs_text

    report = report and report_path(report)  # refused now, if at all, and not after the work
    reads_text = needs_text(settings.get("predictions"), settings.get("against"))
    dataset = load_dataset(data, reading, needs_text=reads_text)
    evaluation = evaluate_on(dataset, model=model, method=method, seed=seed, options=reading, **settings)
    print_evaluation(evaluation, as_json)
    if report:
        evaluation.save(report)
        inform("Wrote {report}.", report=report)
    if model and not evaluation.needs_answer:
        suggest_next("serve", model=model, method=method)
    else:
        suggest_next("train", data=dataset.names, method=method, reading=reading)


def print_evaluation(evaluation: "Evaluation", as_json: bool) -> None:
    from tcmsd.evaluation.report import caveats, summary, trust_notes

    result = evaluation.to_dict()
    if as_json:
        print_json(result)
    else:
        for table in summary(result):
            print_table(table.header, table.rows, table.title)
            print_text()
        for note in (*caveats(result), *trust_notes(result)):
            print_text(note)
    for warning in (*result["warnings"], *(caveats(result) if as_json else ())):
        log.warning(warning)
