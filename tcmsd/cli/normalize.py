"""`tcmsd normalize`"""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from tcmsd.cli.options import Json, MaskedReading
from tcmsd.cli.output import print_json, print_table, print_text, suggest_next
from tcmsd.files import DATA_FOLDER
from tcmsd.language import marked, tr

_CHANGES_SHOWN = 10


def command(
    reading: MaskedReading,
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
) -> None:
    """Clean the syndrome labels, merge synonyms and prune what is too broad."""
    from tcmsd.labels.normalize_files import normalize_file

    summary, labels = normalize_file(
        sources, out, reading, rules=rules or "builtin", min_grade=min_grade, keep_broad=keep_broad
    )
    print_json(summary) if as_json else _print_summary(summary, labels)
    if not out.is_dir():
        suggest_next("split", out)
    else:
        suggest_next("split", *(() if out == DATA_FOLDER else (summary["files"]["normalized"], "--out", out)))


def _print_summary(summary: dict[str, Any], labels: list[dict[str, Any]]) -> None:
    files = summary["files"]
    places = dict.fromkeys(("unchanged", "merged", "unknown"), files["normalized"])
    places |= dict.fromkeys(("pruned", "unlabelled"), files["rejected"])
    rows = [(tr(outcome), summary[outcome], place) for outcome, place in places.items()]
    print_table((tr("Outcome"), tr("Records"), tr("File")), [*rows, (tr("all"), summary["records"], None)])
    print_text()
    changes = [row for row in labels if row["outcome"] in ("merged", "pruned", "unknown")]
    if commonest := sorted(changes, key=lambda row: -row["count"])[:_CHANGES_SHOWN]:
        shown = [[x["name"], x["count"], tr(x["outcome"]), x["result"], x["suggestions"]] for x in commonest]
        print_table((tr("Name"), tr("Count"), tr("Outcome"), tr("Result"), tr("Suggestions")), shown)
        print_text()
    if summary["broad"]:
        advice = marked(
            "Records pruned for a broad standard name: {broad:,}; pass --keep-broad to keep them."
        )
        print_text(tr(advice, **summary))
    if files["labels"] == files["normalized"]:
        advice = marked(
            "{labels} gives each row's reason. Correct norm_syndrome there; normalize will keep it."
        )
    else:
        advice = marked("{labels} gives the reason for every name. Correct it, and pass it to --rules.")
    print_text(tr(advice, **files))
