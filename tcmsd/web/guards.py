"""Checks of every request's language, Host, token and size, and errors that quote no text."""

import ipaddress
import secrets
from collections.abc import Collection, Mapping
from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import HTTPException
from fastapi.responses import JSONResponse
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tcmsd.errors import describe_fault
from tcmsd.language import speaking, tr
from tcmsd.notices import log

MAX_BODY_BYTES = 2**20  # holds the longest record even as \uXXXX escapes
MAX_UPLOAD_BYTES = 50 * 2**20
UPLOADS = "/api/files/"
LANGUAGE_HEADER = "Tcmsd-Lang"

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def failure(status: int, reason: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"error": reason}, status, headers)


class Guard:
    def __init__(self, app: ASGIApp, host_names: Collection[str], token: str):
        self.app, self.token = app, token
        self.host_names = {"localhost", *(name.lower() for name in host_names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        # A program that asks for no language gets English, whatever the server's machine speaks.
        with speaking(Headers(scope=scope).get(LANGUAGE_HEADER, "en")):
            await self._answer(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        limit = MAX_UPLOAD_BYTES if scope["path"].startswith(UPLOADS) else MAX_BODY_BYTES
        answer = self._refusal(Headers(scope=scope), limit) or self._without_token(scope) or self.app
        try:
            await answer(scope, _limited(receive, limit), send_with_headers)
        except ClientDisconnect:
            pass
        except Exception as error:
            reason = describe_fault(error)
            log.error(reason)
            if not started:
                await failure(500, reason)(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers, limit: int) -> JSONResponse | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._is_own_host(host):
            reason = tr("The Host header is not this server's; use its address, or add --allow-host NAME.")
            return failure(400, reason)
        if origin is not None and origin.partition("://")[2] != host:
            reason = tr("Another site's page may not call this server; open the server's own page.")
            return failure(403, reason)
        if int(headers.get("content-length", 0)) > limit:
            return failure(413, _too_large(limit))
        return None

    def _without_token(self, scope: Scope) -> JSONResponse | None:
        """The refusal of a request that lacks the token. The page's own files need none."""
        given = Headers(scope=scope).get("authorization", "").partition(" ")[2].strip()
        is_open = not self.token or scope["path"] == "/" or scope["path"].startswith("/static/")
        if is_open or secrets.compare_digest(given.encode(), self.token.encode()):
            return None
        reason = tr(
            "This server needs its token; open the whole address that it printed, "
            "or send the header Authorization: Bearer TOKEN."
        )
        return failure(401, reason, {"WWW-Authenticate": "Bearer"})

    def _is_own_host(self, host: str) -> bool:
        """Whether the Host is an IP address or an allowed name. Any other name may be DNS rebinding."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            return name in self.host_names or bool(ipaddress.ip_address(name))
        return False


def _too_large(limit: int) -> str:
    return tr(
        "The request is over the limit of {limit} MB; divide it, or use the command line.",
        limit=limit // 2**20,
    )


def _limited(receive: Receive, limit: int) -> Receive:
    """`receive`, failing once the body passes the limit. A chunked body states no length beforehand."""
    received = 0

    async def counting() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise HTTPException(413, _too_large(limit))
        return message

    return counting
