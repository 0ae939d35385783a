"""Each upload goes through pipes to a process of its own, so it holds up no one and touches no disk.

A pool of processes would not do: its workers outlive an upload, with patients' text in their memory.
"""

import asyncio
import json
import os
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any

from fastapi import HTTPException, Request, Response
from starlette.types import Receive, Scope, Send

from tcmsd import language, store
from tcmsd.files import PathLike, sha256
from tcmsd.language import tr

Converted = tuple[dict[str, Any], bytes]  # the report, and the new table
Listener = Callable[[bytes], Awaitable[None]]  # hears each line of progress

MAX_AT_ONCE = 2
MAX_SECONDS = 30 * 60
_LONGEST_LINE = 2**26  # the preview of a sheet with every column filled
_MEDIA_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
    "csv": "text/csv",
    "jsonl": "application/jsonl",
}
UPLOAD_SCHEMA = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


class Uploads:
    def __init__(self, folder: PathLike | None, method: str | None):
        self.model = {
            "folder": str(Path(folder).resolve()) if folder else None,
            "method": method,
            "checksum": sha256(Path(folder) / store.MANIFEST) if folder else None,
        }
        self.places = asyncio.Semaphore(MAX_AT_ONCE)

    async def convert(self, request: Request, task: dict[str, Any]) -> Response:
        if task["progress"]:
            return _WithProgress(lambda listener: self.run(request, task, listener))
        report, table = await self.run(request, task)
        headers = {
            "Content-Disposition": f'attachment; filename="{task["job"]}.{task["format"]}"',
            "Tcmsd-Report": json.dumps({key: report[key] for key in ("records", "emergencies", "warnings")}),
            "Tcmsd-Counts": json.dumps(report["counts"]),
        }
        return Response(table, headers=headers, media_type=_MEDIA_TYPES[task["format"]])

    async def run(
        self, request: Request, task: dict[str, Any], listener: Listener | None = None
    ) -> Converted:
        if request.headers.get("content-type", "").startswith("multipart/"):
            reason = tr("Send the file's bytes as the body, not a form: curl --data-binary @FILE.")
            raise HTTPException(415, reason)
        if self.places.locked():
            reason = tr("{most} files are being processed; try again when one is done.", most=MAX_AT_ONCE)
            raise HTTPException(429, reason)
        task = task | self.model | {"language": language.current()}
        try:
            async with self.places, asyncio.timeout(MAX_SECONDS):
                report, table = await _run_worker(request, task, listener)
        except TimeoutError:
            reason = tr(
                "The file took over {most} minutes; divide it, or use the command line.",
                most=MAX_SECONDS // 60,
            )
            raise HTTPException(413, reason) from None
        if "error" in report:
            raise HTTPException(report["status"], report["error"])
        return report, table


class _WithProgress(Response):
    """A streamed response: JSON lines of progress, then of the report or an error, then the table."""

    def __init__(self, run: Callable[[Listener], Awaitable[Converted]]):
        super().__init__()
        self.run = run

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def write(content: bytes) -> None:
            nonlocal started
            if not started:
                started = True
                headers = [(b"content-type", b"application/octet-stream")]
                await send({"type": "http.response.start", "status": 200, "headers": headers})
            await send({"type": "http.response.body", "body": content, "more_body": True})

        try:
            report, table = await self.run(write)
        except HTTPException as failure:
            if not started:
                raise
            report, table = {"status": failure.status_code, "error": failure.detail}, b""
        await write(json.dumps(report).encode() + b"\n" + table)
        await send({"type": "http.response.body"})


async def _run_worker(request: Request, task: dict[str, Any], listener: Listener | None) -> Converted:
    """Give the upload to a new process, which is killed if the client leaves."""
    # It must import the same tcmsd as this process, wherever that was found.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OMP_NUM_THREADS": "1"}
    command = sys.executable, "-P", "-m", "tcmsd.web.worker"
    worker = await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment, limit=_LONGEST_LINE
    )
    assert worker.stdin and worker.stdout

    def stop(_: object = None) -> None:
        with suppress(ProcessLookupError):
            worker.kill()

    try:
        table = await request.body()
        # Once the body is read, the only message left to receive is that the client has gone.
        gone = asyncio.ensure_future(request.receive())
        gone.add_done_callback(stop)
        try:
            worker.stdin.write(json.dumps(task).encode() + b"\n" + table)
            worker.stdin.close()
            while (line := await worker.stdout.readline()).startswith(b'{"done"'):
                if listener:
                    await listener(line)
            converted = await worker.stdout.read()
            if await worker.wait():
                reason = tr("Processing stopped, perhaps for lack of memory; try a smaller file.")
                raise HTTPException(500, reason)
            return json.loads(line), converted
        finally:
            gone.cancel()
    finally:
        stop()
        await worker.wait()
