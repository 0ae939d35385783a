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
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import quote, urlsplit

import platformdirs

from tcmsd.catalogue import RESOURCES, File, Resource
from tcmsd.errors import TcmsdError
from tcmsd.files import sha256, writing
from tcmsd.notices import log, progress

HOST = "https://raw.githubusercontent.com"
TIMEOUT_SECONDS = 30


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
    folder = tempfile.mkdtemp(prefix="tcmsd-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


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


def fetch(name: str, file: str | None = None) -> Path:
    """The resource's folder, or one file of it. What is missing or damaged is downloaded first."""
    if name not in RESOURCES:
        raise TcmsdError(f"There is no resource {name!r}; choose one of {', '.join(RESOURCES)}.")
    resource, folder = RESOURCES[name], data_folder() / name
    wanted = [entry for entry in resource.files if file in (None, entry.name)]
    if not wanted:
        names = ", ".join(entry.name for entry in resource.files)
        raise TcmsdError(f"{name} has no file {file!r}; choose one of {names}.")
    for entry in wanted:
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
    problem = f"{target} fails its SHA-256 check" if target.exists() else f"{target} is missing"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".download-", dir=folder) as scratch:
            log.info(f"Downloading {url} (licence: {resource.licence}; credit: {resource.credit}).")
            download = _download(url, Path(scratch), None if file.archive else file)
            _unpack(download, file, folder)
            # An archive is not kept, so take the rest now. A faulty one is reported when it is asked for.
            for other in resource.files:
                if file.archive and other.archive == file.archive and not (folder / other.name).exists():
                    with suppress(_DownloadError):
                        _unpack(download, other, folder)
    except _DownloadError as error:
        origin = f"{file.name} from inside {url}" if file.archive else url
        raise TcmsdError(
            f"{problem}, and downloading it failed ({error}); try again, set TCMSD_MIRROR, "
            f"or get {origin} on another machine and put it in {folder}."
        ) from error
    except OSError as error:
        raise TcmsdError(
            f"{problem}, and {folder} cannot be written ({error.strerror}); "
            f"set TCMSD_DATA to a writable folder with free space, or put {file.name} from {url} there."
        ) from error


@dataclass
class _Bar:
    """Our progress, in the form that pooch calls. Its own bar would write no lines to a log."""

    update: Callable[[int], None]

    def reset(self) -> None:
        self.update = lambda _: None  # pooch counts the whole file again at the end

    def close(self) -> None:
        pass


def _copy_local(url: str, output: str, _pooch: object) -> None:
    """A downloader for a mirror that is a folder, since pooch has none for file: addresses."""
    from urllib.request import url2pathname

    source = Path(url2pathname(urlsplit(url).path))
    if not source.is_file():
        raise _DownloadError("the mirror does not have it")
    shutil.copyfile(source, output)


def _download(url: str, scratch: Path, file: File | None) -> Path:
    """`file` is None for an archive, whose own checksum is not known."""
    import pooch
    import requests

    pooch.get_logger().setLevel(logging.WARNING)
    try:
        with progress("Downloading", file.size if file else None) as advance:
            over_http = pooch.HTTPDownloader(_Bar(advance), chunk_size=1 << 16, timeout=TIMEOUT_SECONDS)
            downloader = _copy_local if url.startswith("file:") else over_http
            return Path(pooch.retrieve(url, file and file.sha256, "download", scratch, downloader=downloader))
    except requests.HTTPError as error:
        raise _DownloadError(f"the server answered {getattr(error.response, 'status_code', '')}") from error
    except requests.exceptions.ChunkedEncodingError as error:
        raise _DownloadError("it was cut off") from error
    except (requests.ConnectionError, requests.Timeout) as error:
        raise _DownloadError("no connection") from error
    except requests.RequestException as error:
        raise _DownloadError("the address cannot be used") from error
    except ValueError as error:
        raise _DownloadError("what arrived fails its SHA-256 check") from error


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
        raise _DownloadError("the archive is damaged or cut off") from error
    raise _DownloadError(f"the archive has no {file.name} that passes its SHA-256 check")
