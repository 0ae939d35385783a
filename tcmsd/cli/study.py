"""`tcmsd study`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tcmsd.cli.options import Json, Reading, Seed
from tcmsd.cli.output import print_json, print_table, suggest_next
from tcmsd.language import tr
from tcmsd.notices import inform

_SYNDROMES_SHOWN = 10


def command(
    reading: Reading,
    file: Annotated[str, Argument(metavar="FILE", help="Records with their syndromes; - for stdin.")],
    by: Annotated[
        list[str] | None,
        Option(metavar="COLUMN", help="A column to compare by, besides sex and age. It may be repeated."),
    ] = None,
    where: Annotated[
        list[str] | None,
        Option(metavar="COLUMN=VALUE", help="Keep only these records: 病名=眩晕. It may be repeated."),
    ] = None,
    min_share: Annotated[
        float, Option(metavar="SHARE", help="The least share of the patients for a finding or a rule.")
    ] = 0.1,
    every_visit: Annotated[
        bool, Option("--every-visit", help="Count every visit, and not only a patient's first.")
    ] = False,
    font: Annotated[
        Path | None, Option(metavar="FILE", help="A Chinese font for the figures. [default: the system's]")
    ] = None,
    out: Annotated[
        Path, Option(metavar="DIR", help="The folder for study.docx, study.xlsx and figures/.")
    ] = Path("study"),
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Write the results chapter of a study of how syndromes are distributed."""
    from tcmsd.files import check_creatable
    from tcmsd.records.reader import iter_records
    from tcmsd.studies.outputs import save
    from tcmsd.studies.sample import parse_conditions
    from tcmsd.studies.study import Study

    check_creatable(out)
    inform("Studying the syndromes of {file}.", file=file)
    records, conditions = iter_records(file, reading, copied=False), parse_conditions(where or ())
    study = Study(records, by or (), conditions, min_share, every_visit, seed, spread=True)
    save(study, out, font, file)
    result = study.to_dict()
    inform("Of {records:,} records, {analysed:,} are analysed, from {patients:,} patients.", **result)
    if as_json:
        print_json(result)
    else:
        rows = [[one["name"], one["count"], f"{one['share']:.1%}"] for one in result["syndromes"]]
        print_table((tr("Syndrome"), tr("Records"), tr("Share")), rows[:_SYNDROMES_SHOWN])
    inform("Wrote {out}.", out=out / "study.docx")
    if study.has_text.any():
        suggest_next("extract", input=file, report="findings.html", reading=reading)
