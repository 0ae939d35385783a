"""`tcmsd data`: the public data sets."""

from typing import Annotated

from typer import Argument, Typer

from tcmsd.cli.options import Json
from tcmsd.cli.output import print_json, print_table, print_text, suggest_next
from tcmsd.language import tr
from tcmsd.notices import inform

command = Typer(help="List and download public data.", no_args_is_help=True, rich_markup_mode=None)

_USES = {
    "tcm-sd": ("train", "--data", "tcm-sd"),
    "gbt": ("search", "头晕耳鸣", "--knowledge", "gbt"),
}


@command.command("list")
def list_(as_json: Json = False) -> None:
    """Show each resource with its size, licence and credit."""
    from tcmsd.resources import data_folder, list_resources

    inform("Data folder: {data_folder} (TCMSD_DATA names another).", data_folder=data_folder())
    resources = list_resources()
    if as_json:
        print_json({"resources": resources})
    else:
        rows = [
            (
                resource["name"],
                f"{resource['bytes'] / 1e6:.1f} MB",
                tr(
                    "{present} of {files}",
                    present=sum(file["present"] for file in resource["files"]),
                    files=len(resource["files"]),
                ),
                tr(resource["licence"]),
                tr(resource["credit"]),
                tr(resource["description"]),
            )
            for resource in resources
        ]
        print_table(
            (tr("Name"), tr("Size"), tr("Files here"), tr("Licence"), tr("Credit"), tr("What it is")), rows
        )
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
    if as_json:
        print_json({"name": name, "folder": str(folder)})
    else:
        print_text(folder)
    if name == "classics":
        suggest_next("pretrain", "--corpus", folder)
    else:
        suggest_next(*_USES.get(name, ("diagnose", "--dataset", name)))
