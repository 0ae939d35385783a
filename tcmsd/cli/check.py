"""`tcmsd check`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tcmsd.cli.options import Json, Model, OwnMethod, reading_flags, writes_records
from tcmsd.cli.output import print_json, print_json_array, print_table, print_text, suggest_next
from tcmsd.language import tr
from tcmsd.notices import inform
from tcmsd.tables.options import ReadOptions

if TYPE_CHECKING:
    from tcmsd.checking.results import Tally

_GROUPS_SHOWN = 10


@writes_records
def command(
    file: Annotated[str, Argument(metavar="FILE", help="Front sheets with TCM diagnoses; - for stdin.")],
    out: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            help="The result: .xlsx, .csv, .tsv, .jsonl or .json. [default: NAME-checked.xlsx]",
        ),
    ] = None,
    codes: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Your hospital's own table of names and codes. It may be repeated."),
    ] = None,
    model: Model = None,
    method: OwnMethod = None,
    as_json: Json = False,
    *,
    reading: ReadOptions,
) -> None:
    """Check the front sheets' diagnoses against the national codes and the records' text."""
    from tcmsd.checking.check import check_each
    from tcmsd.checking.report import result_rows, write_results
    from tcmsd.checking.results import Tally
    from tcmsd.files import refuse_overwriting
    from tcmsd.models import methods
    from tcmsd.records.reader import iter_records

    source = tr("Standard input") if file == "-" else file
    inform("Checking {file} with {model}.", file=file, model=methods.describe(model))
    loaded = methods.load(model, method=method)
    results = check_each(iter_records(file, reading), loaded, codes or (), source=source, spread=True)
    if as_json and not out:
        print_json_array(result_rows(results, Tally()))
        return
    stem = Path(file.removesuffix(".gz")).stem
    out = out or Path("checked.xlsx" if file == "-" else f"{stem}-checked.xlsx")
    for given in (file, *(codes or ())):
        refuse_overwriting(given, out)
    tally = write_results(results, out)
    print_json({**tally.summary(), "file": str(out)}) if as_json else _print_summary(tally)
    inform("Wrote {out}.", out=out)
    suggest_next("normalize", file, *reading_flags(reading))


def _print_summary(tally: "Tally") -> None:
    from tcmsd.checking.results import KINDS, RATES

    overall = tally.overall()
    groups = [{"name": tr("all"), **overall}, *tally.by("department")[:_GROUPS_SHOWN]]
    rates = ("pass_rate", *RATES)
    rows = [
        [row["name"], row["records"], row["failed"], *(f"{row[key]:.1%}" for key in rates)] for row in groups
    ]
    header = (
        tr("Department"),
        tr("Records"),
        tr("Failed"),
        tr("Pass rate"),
        tr("Coding faults"),
        tr("Doubted"),
    )
    print_table(header, rows)
    if overall["failed"]:
        print_text()
        print_table(
            (tr("Problem"), tr("Records")), [(tr(kind), overall[kind]) for kind in KINDS if overall[kind]]
        )
