"""Listening for the page's and the API's requests."""

import errno
import ipaddress
import re
import secrets
import socket
from collections.abc import Collection
from contextlib import suppress
from urllib.parse import urlencode

import uvicorn
from threadpoolctl import threadpool_limits

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.notices import inform, warn
from tcmsd.web.app import create_app


def serve(
    model: PathLike | None = None,
    *,
    method: str | None = None,
    host: str = "127.0.0.1",
    port: int = 8000,
    allow_hosts: Collection[str] = (),
    token: str | None = None,
) -> None:
    """Serve the page and the JSON API until Ctrl-C. `model` is a saved model's folder.

    Requests need the `token`. Beyond loopback, one is made if none is given.
    """
    threadpool_limits(1, "blas")  # its idle threads spin, and would starve the work on an upload
    with listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        token = token_for(address, token)
        app = create_app(model, method=method, host_names=(host, *allow_hosts), token=token)
        announce(address, port, token)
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


def token_for(address: str, given: str | None) -> str:
    if given is None:
        return "" if ipaddress.ip_address(address).is_loopback else secrets.token_urlsafe(24)
    if not re.fullmatch(r"[!-~]+", given):  # an unset variable in a script must not open the server
        raise TcmsdError("--token is empty or has other than Latin letters, digits and signs; change it.")
    return given


def announce(address: str, port: int, token: str = "") -> None:
    bound = ipaddress.ip_address(address)
    if not bound.is_loopback:
        warn(
            "Listening on {address}, so other machines can connect with the token, "
            "and patients' text crosses the network unencrypted; "
            "leave out --host to keep it on this machine.",
            address=address,
        )
    name = "localhost" if bound.is_unspecified else f"[{address}]" if bound.version == 6 else address
    url = f"http://{name}:{port}/" + (f"?{urlencode({'token': token})}" if token else "")
    inform("Open {url} in a browser. Ctrl-C stops the server.", url=url)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            raise TcmsdError("Port {port} is in use or reserved; choose another --port.", port=port) from None
        raise TcmsdError(
            "Cannot listen on {host}; give --host an address of this machine.", host=host
        ) from None
    # Connections inherit this. Without it each answer waits 40 ms between its headers and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
