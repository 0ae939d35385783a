"""Public data, downloaded on first use and checked by SHA-256; and the folders for data and caches."""

import atexit
import hashlib
import logging
import os
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any, BinaryIO
from urllib.parse import quote, urlsplit

import platformdirs

from tcmsd.catalogue import RESOURCES, File, Resource
from tcmsd.errors import TcmsdError, check_choice, os_reason
from tcmsd.files import scratch, sha256, writing
from tcmsd.language import tr
from tcmsd.notices import inform, progress

HOST = "https://raw.githubusercontent.com"
TIMEOUT_SECONDS = 30
MAX_ARCHIVE_BYTES = 100 * 2**20  # GitHub takes no larger file


def data_folder() -> Path:
    return Path(os.environ.get("TCMSD_DATA") or platformdirs.user_data_dir("tcmsd", False)).expanduser()


def cache_folder() -> Path:
    """A folder that can be written: TCMSD_CACHE, else the user's cache, else one that lasts for this run."""
    for name in filter(None, (os.environ.get("TCMSD_CACHE"), platformdirs.user_cache_dir("tcmsd", False))):
        folder = Path(name).expanduser()
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                return folder
    return _temporary_cache()


@cache
def _temporary_cache() -> Path:
    until_exit = ExitStack()
    atexit.register(until_exit.close)
    return until_exit.enter_context(scratch(Path(tempfile.gettempdir())))


def list_resources() -> list[dict[str, Any]]:
    """Each resource with its size, terms and credit, and which of its files are on this machine."""
    return [
        {
            "name": resource.name,
            "description": resource.description,
            "bytes": sum(file.size for file in resource.files),
            "licence": resource.licence,
            "credit": resource.credit,
            "folder": str(data_folder() / resource.name),
            "files": [
                {
                    "name": file.name,
                    "present": (data_folder() / resource.name / file.name).is_file(),
                    "sha256": file.sha256,
                    "url": _address(resource, file),
                }
                for file in resource.files
            ],
        }
        for resource in RESOURCES.values()
    ]


def is_present(name: str) -> bool:
    """Whether the resource is on this machine and sound, so that `fetch` would download nothing."""
    paths = ((data_folder() / name / file.name, file.sha256) for file in RESOURCES[name].files)
    return all(path.is_file() and sha256(path) == digest for path, digest in paths)


def fetch(name: str, file: str | None = None) -> Path:
    """The resource's folder, or one file of it. What is missing or damaged is downloaded first."""
    check_choice("NAME", name, RESOURCES)
    resource, folder = RESOURCES[name], data_folder() / name
    files = {entry.name: entry for entry in resource.files}
    if file:
        check_choice("file", file, files)
    for entry in [files[file]] if file else resource.files:
        if not (folder / entry.name).is_file() or sha256(folder / entry.name) != entry.sha256:
            _install(resource, entry, folder)
    return folder / file if file else folder


def _address(resource: Resource, file: File) -> str:
    host = os.environ.get("TCMSD_MIRROR") or HOST
    return f"{host.rstrip('/')}/{quote(f'{resource.location}/{file.archive or file.name}')}"


class _DownloadError(Exception):
    """Why a file did not arrive, as a clause."""


def _install(resource: Resource, file: File, folder: Path) -> None:
    url, target = _address(resource, file), folder / file.name
    problem = (
        tr("{target} fails its SHA-256 check", target=target)
        if target.exists()
        else tr("{target} is missing", target=target)
    )
    try:
        with scratch(folder) as work:
            inform(
                "Downloading {url} (licence: {licence}; credit: {credit}).",
                url=url,
                licence=tr(resource.licence),
                credit=tr(resource.credit),
            )
            download = _download(url, work, file)
            _unpack(download, file, folder)
            # An archive is not kept, so take the rest now. A faulty one is reported when it is asked for.
            for other in resource.files:
                if file.archive and other.archive == file.archive and not (folder / other.name).exists():
                    with suppress(_DownloadError):
                        _unpack(download, other, folder)
    except _DownloadError as error:
        origin = tr("{name} from inside {url}", name=file.name, url=url) if file.archive else url
        raise TcmsdError(
            "{problem}, and downloading it failed ({error}); "
            "try again, set TCMSD_MIRROR, or get {origin} on another machine and put it in {folder}.",
            problem=problem,
            error=error,
            origin=origin,
            folder=folder,
        ) from error
    except OSError as error:
        raise TcmsdError(
            "{problem}, and {folder} cannot be written ({reason}); "
            "set TCMSD_DATA to a writable folder with free space, or put {name} from {url} there.",
            problem=problem,
            folder=folder,
            reason=os_reason(error),
            name=file.name,
            url=url,
        ) from error


@dataclass
class _Receiver:
    """A file that counts what arrives, and refuses more than `room` bytes."""

    file: BinaryIO
    room: int
    advance: Callable[[int], None]

    def write(self, chunk: bytes) -> None:
        self.room -= len(chunk)
        if self.room < 0:
            raise _DownloadError(tr("what arrived is larger than the file is known to be"))
        self.file.write(chunk)
        self.advance(len(chunk))

    def flush(self) -> None:
        self.file.flush()


def _local_path(url: str) -> Path:
    """file://server/share is a shared folder on that server."""
    from urllib.request import url2pathname

    address = urlsplit(url)
    path = url2pathname(address.path)
    return Path(path if address.netloc in ("", "localhost") else f"//{address.netloc}{path}")


def _copy_local(url: str, output: _Receiver, _pooch: object) -> None:
    """A downloader for a mirror that is a folder, since pooch has none for file: addresses."""
    source = _local_path(url)
    if not source.is_file():
        raise _DownloadError(tr("the mirror does not have it"))
    with source.open("rb") as content:
        shutil.copyfileobj(content, output)


def _download(url: str, folder: Path, file: File) -> Path:
    """The file, or the archive that holds it, whose own size and checksum are not known."""
    import pooch
    import requests

    size, checksum = (None, None) if file.archive else (file.size, file.sha256)
    over_http = pooch.HTTPDownloader(chunk_size=1 << 16, timeout=TIMEOUT_SECONDS)
    copy = _copy_local if url.startswith("file:") else over_http

    def receive(url: str, output: str, _pooch: object) -> None:
        with progress(tr("Downloading"), size) as advance, Path(output).open("wb") as arriving:
            copy(url, _Receiver(arriving, MAX_ARCHIVE_BYTES if size is None else size, advance), None)

    pooch.get_logger().setLevel(logging.WARNING)
    try:
        return Path(pooch.retrieve(url, checksum, "download", folder, downloader=receive))
    except requests.HTTPError as error:
        raise _DownloadError(
            tr("the server answered {status}", status=getattr(error.response, "status_code", ""))
        ) from error
    except requests.exceptions.ChunkedEncodingError as error:
        raise _DownloadError(tr("it was cut off")) from error
    except requests.exceptions.SSLError as error:
        raise _DownloadError(
            tr("its certificate is not trusted; set REQUESTS_CA_BUNDLE to your network's certificate file")
        ) from error
    except (requests.ConnectionError, requests.Timeout) as error:
        raise _DownloadError(tr("no connection")) from error
    except requests.RequestException as error:
        raise _DownloadError(tr("the address cannot be used")) from error
    except ValueError as error:
        raise _DownloadError(tr("what arrived fails its SHA-256 check")) from error


def _unpack(download: Path, file: File, folder: Path) -> None:
    content = _zip_member(download, file) if file.archive else download.read_bytes()
    with writing(folder / file.name) as temporary:  # pooch's own file is private, whatever the umask
        temporary.write_bytes(content)


def _zip_member(archive: Path, file: File) -> bytes:
    """Found by base name and checksum. pooch.Unzip would write every member, at any size and at its path."""
    try:
        with zipfile.ZipFile(archive) as members:
            for member in members.infolist():
                if PureWindowsPath(member.filename).name == file.name:  # either kind of slash
                    with members.open(member) as source:
                        content = source.read(file.size + 1)
                    if hashlib.sha256(content).hexdigest() == file.sha256:
                        return content
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise _DownloadError(tr("the archive is damaged or cut off")) from error
    raise _DownloadError(tr("the archive has no {name} that passes its SHA-256 check", name=file.name))
