"""`tcmsd serve`"""

from typing import Annotated

from typer import Option

from tcmsd.cli import options
from tcmsd.notices import inform


def command(
    model: options.Model = None,
    method: options.OwnMethod = None,
    port: Annotated[int, Option(min=0, max=65535, help="The port; 0 takes any free one.")] = 8000,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="The address to listen on; 0.0.0.0 lets other machines in.")
    ] = "127.0.0.1",
    allow_host: Annotated[
        list[str] | None, Option(metavar="NAME", help="A name by which browsers may reach this machine.")
    ] = None,
    token: Annotated[
        str | None,
        Option(metavar="TEXT", help="What requests must carry. [default: a new one, beyond this machine]"),
    ] = None,
) -> None:
    """Serve the web page and its JSON API on this machine."""
    from tcmsd.models.methods import describe
    from tcmsd.web.server import serve

    inform("Serving {model}.", model=describe(model))
    serve(model, method=method, host=host, port=port, allow_hosts=allow_host or (), token=token)
