"""Listening for the page's and the API's requests."""

import errno
import ipaddress
import socket
from collections.abc import Collection
from contextlib import suppress

import uvicorn

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.language import tr
from tcmsd.notices import log
from tcmsd.web.app import create_app


def serve(
    model: PathLike | None = None,
    *,
    method: str | None = None,
    host: str = "127.0.0.1",
    port: int = 8000,
    allow_hosts: Collection[str] = (),
) -> None:
    """Serve the page and the JSON API until Ctrl-C. `model` is a saved model's folder."""
    with listen(host, port) as listener:
        app = create_app(model, method=method, host_names=(host, *allow_hosts))
        announce(*listener.getsockname()[:2])
        config = uvicorn.Config(
            app,
            # Its logs would hold addresses and query strings. The guard reports faults itself.
            log_config=None,
            log_level="critical",
            access_log=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=2,
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run(sockets=[listener])


def announce(address: str, port: int) -> None:
    bound = ipaddress.ip_address(address)
    if not bound.is_loopback:
        log.warning(
            tr(
                "Listening on {address}, so other machines can connect, with no password, "
                "and patients' text crosses the network unencrypted; "
                "leave out --host to keep it on this machine.",
                address=address,
            )
        )
    name = "localhost" if bound.is_unspecified else f"[{address}]" if bound.version == 6 else address
    log.info(tr("Open http://{name}:{port}/ in a browser. Ctrl-C stops the server.", name=name, port=port))


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise TcmsdError(
                "Port {port} is in use; stop what is using it, or choose another --port.", port=port
            ) from None
        if code == errno.EACCES:
            raise TcmsdError(
                "No permission to use port {port}; choose another --port, above 1023.", port=port
            ) from None
        raise TcmsdError(
            "Cannot listen on {host}; give --host an address of this machine.", host=host
        ) from None
    # Connections inherit this. Without it each answer waits 40 ms between its headers and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
