"""`tcmsd data`: the public data sets."""

from typing import Annotated, Any

from typer import Argument, Typer

from tcmsd.cli.options import Json
from tcmsd.cli.output import print_json, print_table, print_text, suggest_next
from tcmsd.language import tr
from tcmsd.notices import inform

command = Typer(help="List and download public data.", no_args_is_help=True, rich_markup_mode=None)


@command.command("list")
def list_(as_json: Json = False) -> None:
    """Show each resource with its size, licence and credit."""
    from tcmsd.resources import data_folder, list_resources

    inform("Data folder: {data_folder} (TCMSD_DATA names another).", data_folder=data_folder())
    resources = list_resources()
    if as_json:
        print_json({"resources": resources})
    else:
        header = tr("Name"), tr("Size"), tr("Files here"), tr("Licence"), tr("Credit"), tr("What it is")
        print_table(header, map(_row, resources))
    suggest_next("data", "fetch", "NAME")


@command.command("fetch")
def fetch(
    name: Annotated[str, Argument(metavar="NAME", help="A name from `tcmsd data list`.")],
    as_json: Json = False,
) -> None:
    """Download a resource, or check the copy that is here."""
    from tcmsd import resources

    inform("Fetching {name} into {data_folder}.", name=name, data_folder=resources.data_folder())
    folder = resources.fetch(name)
    print_json({"name": name, "folder": str(folder)}) if as_json else print_text(folder)
    uses = {
        "tcm-sd": ("train", "--data", name),
        "gbt": ("search", "头晕耳鸣", "--knowledge", name),
        "gbt-diseases": ("check", "FILE"),
        "gbt-codes": ("check", "FILE"),
        "classics": ("pretrain", "--corpus", folder),
    }
    suggest_next(*uses.get(name, ("diagnose", "--dataset", name)))


def _row(resource: dict[str, Any]) -> list[str]:
    present = [file["present"] for file in resource["files"]]
    here = tr("{present} of {files}", present=sum(present), files=len(present))
    words = (tr(resource[key]) for key in ("licence", "credit", "description"))
    return [resource["name"], f"{resource['bytes'] / 1e6:.1f} MB", here, *words]
