"""Each upload goes through pipes to a process of its own, so it holds up no one and touches no disk.

A pool of processes would not do: its workers outlive an upload, with patients' text in their memory.
"""

import asyncio
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any

from fastapi import HTTPException, Request, Response

from tcmsd import store
from tcmsd.files import PathLike, sha256

MAX_AT_ONCE = 2
MAX_SECONDS = 30 * 60
_MEDIA_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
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
        if request.headers.get("content-type", "").startswith("multipart/"):
            raise HTTPException(
                415, "Send the file's bytes as the body, not a form: curl --data-binary @FILE."
            )
        if self.places.locked():
            raise HTTPException(429, f"{MAX_AT_ONCE} files are being processed; try again when one is done.")
        try:
            async with self.places, asyncio.timeout(MAX_SECONDS):
                output = await _run_worker(request, task | self.model)
        except TimeoutError:
            reason = f"The file took over {MAX_SECONDS // 60} minutes; divide it, or use the command line."
            raise HTTPException(413, reason) from None
        if output is None:
            raise HTTPException(500, "Processing stopped, perhaps for lack of memory; try a smaller file.")
        line, _, table = output.partition(b"\n")
        report = json.loads(line)
        if "error" in report:
            raise HTTPException(report["status"], report["error"])
        headers = {
            "Content-Disposition": f'attachment; filename="{task["job"]}.{task["format"]}"',
            "Tcmsd-Report": line.decode("ascii"),
        }
        return Response(table, headers=headers, media_type=_MEDIA_TYPES[task["format"]])


async def _run_worker(request: Request, task: dict[str, Any]) -> bytes | None:
    """What the worker wrote, or None if it died or the client left."""
    # It must import the same tcmsd as this process, wherever that was found.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OMP_NUM_THREADS": "1"}
    command = sys.executable, "-P", "-m", "tcmsd.web.worker"
    worker = await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment
    )

    def stop(_: object = None) -> None:
        with suppress(ProcessLookupError):
            worker.kill()

    try:
        table = await request.body()
        # Once the body is read, the only message left to receive is that the client has gone.
        gone = asyncio.ensure_future(request.receive())
        gone.add_done_callback(stop)
        try:
            output, _ = await worker.communicate(json.dumps(task).encode() + b"\n" + table)
            return output if worker.returncode == 0 else None
        finally:
            gone.cancel()
    finally:
        stop()
        await worker.wait()
