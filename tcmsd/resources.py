"""Public data, downloaded on first use and checked by SHA-256; and the folders for data and caches."""

import atexit
import hashlib
import io
import os
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import quote, urlsplit

import platformdirs

from tcmsd.catalogue import RESOURCES, File, Resource
from tcmsd.errors import TcmsdError, check_choice, os_reason
from tcmsd.files import put_in_place, scratch, sha256
from tcmsd.language import marked, tr
from tcmsd.notices import inform, progress

HOST = "https://raw.githubusercontent.com"
TIMEOUT_SECONDS = 30
MAX_ARCHIVE_BYTES = 100 * 2**20  # GitHub takes no larger file
_CHUNK_BYTES = 2**16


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
            "files": [_describe(resource, file) for file in resource.files],
        }
        for resource in RESOURCES.values()
    ]


def _describe(resource: Resource, file: File) -> dict[str, Any]:
    present = (data_folder() / resource.name / file.name).is_file()
    return {"name": file.name, "present": present, "sha256": file.sha256, "url": _address(resource, file)}


def is_present(name: str) -> bool:
    """Whether the resource is on this machine and sound, so that `fetch` would download nothing."""
    return all(_is_sound(data_folder() / name, file) for file in RESOURCES[name].files)


def fetch(name: str, file: str | None = None) -> Path:
    """The resource's folder, or one file of it. What is missing or damaged is downloaded first."""
    check_choice("NAME", name, RESOURCES)
    resource, folder = RESOURCES[name], data_folder() / name
    files = {entry.name: entry for entry in resource.files}
    if file:
        check_choice("file", file, files)
    for entry in [files[file]] if file else resource.files:
        if not _is_sound(folder, entry):
            _install(resource, entry, folder)
    return folder / file if file else folder


def _is_sound(folder: Path, file: File) -> bool:
    return (folder / file.name).is_file() and sha256(folder / file.name) == file.sha256


def _address(resource: Resource, file: File) -> str:
    host = os.environ.get("TCMSD_MIRROR") or HOST
    return f"{host.rstrip('/')}/{quote(f'{resource.location}/{file.archive or file.name}')}"


class _DownloadError(Exception):
    """Why a file did not arrive, as a clause."""


def _install(resource: Resource, file: File, folder: Path) -> None:
    url, target = _address(resource, file), folder / file.name
    fault = marked("{target} fails its SHA-256 check") if target.exists() else marked("{target} is missing")
    problem = tr(fault, target=target)
    # An archive is not kept, so its other files are taken now. A faulty one is reported when it is asked for.
    beside = [one for one in resource.files if file.archive and one.archive == file.archive and one != file]
    try:
        with scratch(folder) as work:
            terms = {"licence": tr(resource.licence), "credit": tr(resource.credit)}
            inform("Downloading {url} (licence: {licence}; credit: {credit}).", url=url, **terms)
            download = _download(url, None if file.archive else file.size)
            for one in (file, *(one for one in beside if not (folder / one.name).exists())):
                if (content := _checked_content(download, one)) is not None:
                    (work / one.name).write_bytes(content)
                    put_in_place(work / one.name, folder / one.name)
                elif one is file:
                    raise _DownloadError(tr("what arrived fails its SHA-256 check"))
    except _DownloadError as error:
        raise TcmsdError(
            "{problem}, and downloading it failed ({error}); "
            "try again, set TCMSD_MIRROR, or get {origin} on another machine and put it in {folder}.",
            problem=problem,
            error=error,
            origin=tr("{name} from inside {url}", name=file.name, url=url) if file.archive else url,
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


def _download(url: str, size: int | None) -> bytes:
    """The bytes of a file of this size, or of an archive, whose size is not known."""
    content = bytearray()
    with progress(tr("Downloading"), size) as advance:
        for chunk in _local_chunks(_local_path(url)) if url.startswith("file:") else _http_chunks(url):
            content += chunk
            if len(content) > (size or MAX_ARCHIVE_BYTES):
                raise _DownloadError(tr("what arrived is larger than the file is known to be"))
            advance(len(chunk))
    return bytes(content)


def _local_path(url: str) -> Path:
    """The path of a file: URL. file://server/share is a shared folder on that server."""
    from urllib.request import url2pathname

    address = urlsplit(url)
    path = url2pathname(address.path)
    return Path(path if address.netloc in ("", "localhost") else f"//{address.netloc}{path}")


def _local_chunks(path: Path) -> Iterator[bytes]:
    if not path.is_file():
        raise _DownloadError(tr("the mirror does not have it"))
    with path.open("rb") as source:
        yield from iter(lambda: source.read(_CHUNK_BYTES), b"")


def _http_chunks(url: str) -> Iterator[bytes]:
    import requests

    try:
        with requests.get(url, stream=True, timeout=TIMEOUT_SECONDS) as response:
            if not response.ok:
                raise _DownloadError(tr("the server answered {status}", status=response.status_code))
            yield from response.iter_content(_CHUNK_BYTES)
    except requests.exceptions.ChunkedEncodingError as error:
        raise _DownloadError(tr("it was cut off")) from error
    except requests.exceptions.SSLError as error:
        raise _DownloadError(
            tr("its certificate is not trusted; set REQUESTS_CA_BUNDLE to your network's certificate file")
        ) from error
    except (requests.ConnectionError, requests.Timeout) as error:
        raise _DownloadError(tr("no connection")) from error
    except (requests.RequestException, ValueError) as error:
        raise _DownloadError(tr("the address cannot be used")) from error


def _checked_content(download: bytes, file: File) -> bytes | None:
    """The file's bytes, if the download is or holds a copy with the right checksum."""
    copies = _zip_members(download, file) if file.archive else [download]
    return next((one for one in copies if hashlib.sha256(one).hexdigest() == file.sha256), None)


def _zip_members(archive: bytes, file: File) -> Iterator[bytes]:
    """The members with the file's base name, each read no further than its known size."""
    try:
        with zipfile.ZipFile(io.BytesIO(archive)) as members:
            for member in members.infolist():
                if PureWindowsPath(member.filename).name == file.name:  # either kind of slash
                    with members.open(member) as source:
                        yield source.read(file.size + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise _DownloadError(tr("the archive is damaged or cut off")) from error
