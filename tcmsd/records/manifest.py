"""Sets of files that a command writes into a data folder, with a manifest that lists their checksums."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tcmsd.errors import TcmsdError, describe_os_error
from tcmsd.files import PathLike, exclusive, put_in_place, refuse_overwriting, scratch, sha256, write_text
from tcmsd.notices import warn
from tcmsd.version import __version__

FORMAT_VERSION = 1
NORMALIZED = "normalized.jsonl"


@dataclass
class FileSet:
    """The files of one run of `command`. Its manifest is `<command>.json`."""

    folder: Path
    command: str
    summary: dict[str, Any] = field(default_factory=dict)  # what else the manifest is to say
    _staged: list[str] = field(default_factory=list)
    _staging: Path = field(init=False)

    @property
    def manifest_path(self) -> Path:
        return self.folder / f"{self.command}.json"

    def manifest(self) -> dict[str, Any]:
        """What the last run recorded; empty if there was none, or the file is not ours."""
        try:
            manifest = json.loads(self.manifest_path.read_text(encoding="utf-8"))
            newer = manifest["format_version"] > FORMAT_VERSION
            sound = all(isinstance(manifest[key], dict) for key in ("files", "source"))
        except (OSError, ValueError, KeyError, TypeError, RecursionError):
            return {}
        if newer:
            raise TcmsdError(
                "{manifest_path} is from a newer tcmsd than {version}; upgrade tcmsd.",
                manifest_path=self.manifest_path,
                version=__version__,
            )
        return manifest if sound else {}

    def may_replace(self, name: str) -> bool:
        """Whether the name is free, or holds just what a run of ours wrote."""
        path, manifest = self.folder / name, self.manifest()
        if not path.exists():
            return True
        ours = [manifest.get(key, {}).get(name) for key in ("files", "replacing")]
        return path.is_file() and any(ours) and sha256(path) in ours

    def stage(self, name: str) -> Path:
        """Where to write the file that will get this name once the whole set is written."""
        self._staged.append(name)
        return self._staging / name

    @contextmanager
    def writing(self, source: PathLike, names: Sequence[str]) -> Iterator[None]:
        """Put the staged files in place if the block succeeds. Refuse if one of `names` is taken."""
        if self.folder.exists() and not self.folder.is_dir():
            raise TcmsdError("{folder} is a file; give --out a folder.", folder=self.folder)
        refuse_overwriting(source, self.manifest_path, *(self.folder / name for name in names))
        with exclusive(self.folder):
            taken = [name for name in names if not self.may_replace(name)]
            if self.manifest_path.exists() and not self.manifest():
                taken.insert(0, self.manifest_path.name)
            if taken:
                raise TcmsdError(
                    "{folder} is not as `tcmsd {command}` wrote it, so it is not overwritten; "
                    "move it away, or choose another --out.",
                    folder=self.folder / taken[0],
                    command=self.command,
                )
            is_new = not self.folder.exists()
            try:
                with scratch(self.folder) as self._staging:
                    yield
                    self._put_in_place(source)
            except OSError as error:
                raise TcmsdError(describe_os_error(error, self.folder)) from error
            finally:
                if is_new:
                    with suppress(OSError):
                        self.folder.rmdir()  # only if the run failed, and left it empty

    def check(self) -> None:
        """Refuse the files of a run that was stopped half way, and warn if their source has changed since."""
        manifest = self.manifest()
        if "replacing" in manifest:
            raise TcmsdError(
                "`tcmsd {command}` was stopped while it replaced the files in {folder}, "
                "so old and new may be mixed; run it again.",
                command=self.command,
                folder=self.folder,
            )
        source = self.source()
        if source and source.is_file() and sha256(source) != manifest["source"].get("sha256"):
            warn(
                "The files that `tcmsd {command}` wrote to {folder} are older than {source}, which has "
                "changed since; run `tcmsd {command}` again to bring them up to date.",
                command=self.command,
                folder=self.folder,
                source=source,
            )

    def source(self) -> Path | None:
        """The file that the last run read."""
        path = self.manifest().get("source", {}).get("path")
        return Path(os.path.normpath(self.folder / path)) if isinstance(path, str) else None

    def _put_in_place(self, source: PathLike) -> None:
        earlier = self.manifest()
        before = earlier.get("files", {}) | {
            name: sha256(self.folder / name)
            for name in earlier.get("replacing", ())
            if (self.folder / name).is_file() and self.may_replace(name)
        }
        manifest = {
            "format_version": FORMAT_VERSION,
            "package_version": __version__,
            "source": _describe(Path(source), self.folder),
            **self.summary,
            "files": {name: sha256(self._staging / name) for name in self._staged},
        }
        # Several renames cannot be one step, so the manifest marks the time between them.
        self._write_manifest({**manifest, "replacing": before})
        # The last one staged goes first: it is a report, which Excel may hold open.
        for replaced, name in enumerate(reversed(self._staged)):
            try:
                put_in_place(self._staging / name, self.folder / name)
            except OSError as error:
                if earlier and not replaced:
                    self._write_manifest(earlier)
                raise TcmsdError(describe_os_error(error, self.folder / name)) from error
        self._write_manifest(manifest)

    def _write_manifest(self, manifest: dict[str, Any]) -> None:
        # A path that is not in the locale's encoding holds lone surrogates, which become JSON escapes here.
        text = json.dumps(manifest, ensure_ascii=False, indent=2).encode("utf-8", "backslashreplace").decode()
        write_text(self.manifest_path, text + "\n")


def _describe(source: Path, folder: Path) -> dict[str, str]:
    """The source's fingerprint, and its path from the folder, so that the two can be moved together."""
    if str(source) == "-" or not source.is_file():
        return {}
    try:
        path = Path(os.path.relpath(source, folder))
    except ValueError:  # on another drive
        path = source.resolve()
    return {"path": path.as_posix(), "sha256": sha256(source)}
