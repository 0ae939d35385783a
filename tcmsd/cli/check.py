"""`tcmsd check`"""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from tcmsd.cli.options import Json, MaskedReading, Model, OwnMethod
from tcmsd.cli.output import print_json, print_json_array, print_table, print_text, suggest_next
from tcmsd.files import refuse_overwriting, source_name
from tcmsd.language import tr
from tcmsd.notices import inform

_GROUPS_SHOWN = 10


def command(
    reading: MaskedReading,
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
) -> None:
    """Check the front sheets' diagnoses against the national codes and the records' text."""
    from tcmsd.checking.check import check_each
    from tcmsd.checking.report import result_row, write_results
    from tcmsd.models import methods
    from tcmsd.records.reader import iter_records

    inform("Checking {file} with {model}.", file=file, model=methods.describe(model))
    loaded = methods.load(model, method=method)
    results = check_each(
        iter_records(file, reading), loaded, codes or (), source=source_name(file), spread=True
    )
    if as_json and not out:
        print_json_array(map(result_row, results))
        return
    stem = Path(file.removesuffix(".gz")).stem
    out = out or Path("checked.xlsx" if file == "-" else f"{stem}-checked.xlsx")
    for given in (file, *(codes or ())):
        refuse_overwriting(given, out)
    rates = write_results(results, out)
    if as_json:
        groups = {"departments": rates.by("department"), "doctors": rates.by("doctor")}
        print_json(rates.of() | groups | {"file": str(out)})
    else:
        _print_rates(rates.of(), rates.by("department")[:_GROUPS_SHOWN])
    inform("Wrote {out}.", out=out)
    suggest_next("normalize", file, reading=reading)


def _print_rates(overall: dict[str, Any], departments: list[dict[str, Any]]) -> None:
    from tcmsd.checking.results import KINDS

    rates = {
        "pass_rate": tr("Pass rate"),
        "coding_fault_rate": tr("Coding faults"),
        "doubted_rate": tr("Doubted"),
    }
    rows = [
        [row["name"], row["records"], row["failed"], *(f"{row[key]:.1%}" for key in rates)]
        for row in [{"name": tr("all"), **overall}, *departments]
    ]
    print_table((tr("Department"), tr("Records"), tr("Failed"), *rates.values()), rows)
    if problems := [(tr(kind), overall[kind]) for kind in KINDS if overall[kind]]:
        print_text()
        print_table((tr("Problem"), tr("Records")), problems)
