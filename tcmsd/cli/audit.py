"""`tcmsd audit`"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tcmsd.cli.options import Json, MaskedReading, Seed
from tcmsd.cli.output import print_json, print_text, suggest_next
from tcmsd.files import RUNS_FOLDER, exclusive
from tcmsd.notices import inform


def command(
    reading: MaskedReading,
    data: Annotated[
        str | None,
        Argument(
            metavar="[DATA]",
            help="A file, a folder of splits, tcm-sd or example. [default: what is in data/, else example]",
        ),
    ] = None,
    rules: Annotated[
        list[str] | None,
        Option("--rules", metavar="RULES", help="What to check the labels against. [default: builtin]"),
    ] = None,
    seed: Seed = 0,
    out: Annotated[Path, Option(metavar="FILE", help="The HTML report.")] = RUNS_FOLDER / "audit.html",
    as_json: Json = False,
) -> None:
    """Check a data set before training on it."""
    from tcmsd.audits.audit import REPORT, audit
    from tcmsd.datasets.dataset import load_dataset
    from tcmsd.evaluation.html import report_path

    report = report_path(out, REPORT)
    with exclusive(report):
        dataset = load_dataset(data, reading, keep_unlabelled=True)
        result = audit(dataset, rules=rules or "builtin", seed=seed)
        result.save(report)
    print_json(result.to_dict()) if as_json else print_text(result)
    inform("The report is in {report}.", report=report)
    if result.facts["untidy_labels"] and Path(dataset.name).is_file():
        suggest_next("normalize", dataset.name, reading=reading)
    else:  # train writes no text, so it has no --mask
        suggest_next("train", data=data, reading=replace(reading, mask=False, keep=()))
