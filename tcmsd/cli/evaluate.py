"""`tcmsd evaluate`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

from tcmsd.cli.options import Data, Encoder, Fields, Json, Model, Reading, Seed
from tcmsd.cli.output import print_json, print_table, print_text, suggest_next
from tcmsd.notices import inform, log

if TYPE_CHECKING:
    from tcmsd.evaluation.result import Evaluation


def command(
    reading: Reading,
    data: Data = None,
    model: Model = None,
    method: Annotated[
        str | None,
        Option(metavar="NAME", help="A method to cross-validate; with --model, that model's own class."),
    ] = None,
    folds: Annotated[
        int | None, Option(min=2, help="The number of folds, with --method. [default: 5]")
    ] = None,
    predictions: Annotated[
        Path | None, Option(metavar="FILE", help="Anyone's predictions, to score.")
    ] = None,
    against: Annotated[
        str | None,
        Option(
            metavar="OTHER", help="For a paired test: a model, a predictions file, a method, or knowledge."
        ),
    ] = None,
    part: Annotated[Literal["dev", "test"] | None, Option(help="The part to score. [default: test]")] = None,
    fields: Fields = None,
    encoder: Encoder = None,
    report: Annotated[Path | None, Option(metavar="FILE", help="Write an HTML report.")] = None,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Score a model, a method or a predictions file."""
    from tcmsd.datasets.dataset import load_dataset
    from tcmsd.evaluation.html import report_path
    from tcmsd.evaluation.runs import evaluate_on, needs_text

    report = report and report_path(report)  # refused now, if at all, and not after the work
    dataset = load_dataset(data, reading, needs_text=needs_text(predictions, against))
    evaluation = evaluate_on(
        dataset,
        model=model,
        method=method,
        predictions=predictions,
        against=against,
        part=part,
        folds=folds,
        fields=fields,
        seed=seed,
        encoder=encoder,
        options=reading,
    )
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
    for warning in result["warnings"]:
        log.warning(warning)
    for note in caveats(result):
        (log.warning if as_json else print_text)(note)
    for note in () if as_json else trust_notes(result):
        print_text(note)
