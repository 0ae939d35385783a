"""`tcmsd normalize`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tcmsd.cli.options import Json, writes_records
from tcmsd.cli.output import print_json, print_table, print_text, suggest_next
from tcmsd.files import DATA_FOLDER
from tcmsd.language import tr
from tcmsd.tables.options import ReadOptions

_CHANGES_SHOWN = 10


@writes_records
def command(
    sources: Annotated[
        list[str], Argument(metavar="FILE...", help="Records with a column of syndromes; - for stdin.")
    ],
    rules: Annotated[
        list[str] | None,
        Option(
            "--rules",
            metavar="RULES",
            help="builtin, tcm-sd, gbt or a file such as a corrected labels.csv. "
            "Repeat it to stack them; the later wins. [default: builtin]",
        ),
    ] = None,
    min_grade: Annotated[
        int | None,
        Option(
            min=1, max=7, help="With gbt: prune terms of a lower grade that have narrower ones; 7 prunes all."
        ),
    ] = None,
    out: Annotated[
        Path, Option(metavar="DIR", help="The folder for the results, or one .xlsx for every row.")
    ] = DATA_FOLDER,
    keep_broad: Annotated[
        bool, Option("--keep-broad", help="Keep broad standard names, such as 脾虚证.")
    ] = False,
    as_json: Json = False,
    *,
    reading: ReadOptions,
) -> None:
    """Clean the syndrome labels, merge synonyms and prune what is too broad."""
    from tcmsd.labels.normalize_files import normalize_file

    summary, labels = normalize_file(
        sources, out, reading, rules=rules or "builtin", min_grade=min_grade, keep_broad=keep_broad
    )
    files = summary["files"]
    if as_json:
        print_json(summary)
    else:
        places = dict.fromkeys(("unchanged", "merged", "unknown"), files["normalized"])
        places |= dict.fromkeys(("pruned", "unlabelled"), files["rejected"])
        rows = [(tr(outcome), summary[outcome], place) for outcome, place in places.items()]
        print_table(
            (tr("Outcome"), tr("Records"), tr("File")), [*rows, (tr("all"), summary["records"], None)]
        )
        if changes := [row for row in labels if row["outcome"] in ("merged", "pruned", "unknown")]:
            changes.sort(key=lambda row: -row["count"])
            shown = [
                [row["name"], row["count"], tr(row["outcome"]), row["result"], row["suggestions"]]
                for row in changes[:_CHANGES_SHOWN]
            ]
            print_text()
            print_table((tr("Name"), tr("Count"), tr("Outcome"), tr("Result"), tr("Suggestions")), shown)
        if broad := summary["broad"]:
            print_text(
                tr(
                    "\nRecords pruned for a broad standard name: {broad:,}; pass --keep-broad to keep them.",
                    broad=broad,
                )
            )
        if (report := files["labels"]) == files["normalized"]:
            print_text(
                tr(
                    "\n{report} gives each row's reason. "
                    "Correct norm_syndrome there; normalize will keep it.",
                    report=report,
                )
            )
        else:
            print_text(
                tr(
                    "\n{report} gives the reason for every name. Correct it, and pass it to --rules.",
                    report=report,
                )
            )
    if out.is_dir():
        suggest_next("split", *(() if out == DATA_FOLDER else (files["normalized"], "--out", out)))
    else:
        suggest_next("split", out)
