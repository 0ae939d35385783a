"""`tcmsd teach`"""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tcmsd.cli.options import Encoding, Json
from tcmsd.cli.output import print_json, print_text, suggest_next
from tcmsd.files import layer_folder
from tcmsd.language import tr
from tcmsd.notices import inform

WORKBOOK = Path("teach.xlsx")


def command(
    reading: Encoding,
    files: Annotated[
        list[str] | None,
        Argument(
            metavar="[FILE]...", help="Tables of wordings or names. With none, an empty one is written."
        ),
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Your layer of knowledge. [default: data/knowledge]")
    ] = None,
    as_json: Json = False,
) -> None:
    """Teach your hospital's own wordings and syndrome names, from Excel."""
    from tcmsd.knowledge.base import load_knowledge
    from tcmsd.teaching.rows import write_empty_workbook
    from tcmsd.teaching.teach import teach

    if not files:
        write_empty_workbook(WORKBOOK, load_knowledge(out or layer_folder()))
        message = tr("Wrote {out}. Fill it in with Excel; its first sheet says how.", out=WORKBOOK)
        print_json({"file": str(WORKBOOK)}) if as_json else print_text(message)
        suggest_next("teach", WORKBOOK, out=out)
        return
    taught = teach(*files, out=out, options=reading)
    if as_json:
        print_json(asdict(taught))
    elif taught.changed:
        print_text(tr("Taught into {folder}. Wordings: {wordings:,}. Names: {names:,}.", **asdict(taught)))
    else:
        print_text(tr("{folder} has all of this already.", folder=taught.folder))
    if taught.skipped:
        inform("Rows with no 症状, which are left out: {skipped:,}.", skipped=taught.skipped)
    if out and out.resolve() != layer_folder().resolve():
        inform("To use it, set the environment variable TCMSD_KNOWLEDGE to {out}.", out=out)
    suggest_next("serve")
