"""The public data that tcmsd can download: where each file is, its checksum, its terms and its credit."""

from dataclasses import dataclass

from tcmsd.files import table_beside


@dataclass(frozen=True)
class File:
    name: str
    size: int
    sha256: str
    archive: str | None = None  # the zip file that holds it, if it is not published by itself


@dataclass(frozen=True)
class Resource:
    name: str
    description: str
    licence: str
    credit: str
    location: str  # repository/commit/folder on the host
    files: tuple[File, ...]


RESOURCES = {
    name: Resource(name, files=tuple(File(**file) for file in entry.pop("files")), **entry)
    for name, entry in table_beside(__file__).items()
}
