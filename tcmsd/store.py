"""Model folders: a manifest, `tcmsd.json`, beside files that hold no pickle."""

import hashlib
import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from safetensors import SafetensorError

from tcmsd.errors import TcmsdError, describe_os_error
from tcmsd.files import PathLike, exclusive, remove_leftovers, scratch, sha256, write_json
from tcmsd.language import marked, tr
from tcmsd.version import __version__

FORMAT_VERSION = 3
MANIFEST = "tcmsd.json"
CHECKSUM = "checksum"  # the manifest's key for a digest of its other keys
MODEL_CARD = "README.md"
WEIGHTS = "weights.safetensors"

Kind = Literal["syndrome-model", "encoder", "inquirer", "checkpoint"]

# What each kind of folder is, and what to do with it.
_USES = {
    "syndrome-model": (marked("a syndrome model"), marked("use it with `tcmsd predict --model {}`")),
    "encoder": (
        marked("an encoder that was only pretrained"),
        marked("train it with `tcmsd finetune --encoder {}`"),
    ),
    "inquirer": (marked("a model that asks questions"), marked("use it with `tcmsd diagnose --model {}`")),
    "checkpoint": (
        marked("the checkpoint of an unfinished run"),
        marked("repeat the command that wrote {} to finish it"),
    ),
}


def check_writable(folder: PathLike) -> None:
    """Refuse a folder that holds anything but a tcmsd model. Call it before a long run, too."""
    folder = Path(folder)
    if Path.cwd().is_relative_to(folder.resolve()):
        raise TcmsdError("{folder} holds the working folder; give --out a folder of its own.", folder=folder)
    remove_leftovers(folder)
    ours = not folder.exists() or (folder / MANIFEST).is_file()
    if not ours and (not folder.is_dir() or any(folder.iterdir())):
        raise TcmsdError(
            "{folder} exists and is not a tcmsd model; choose a new or empty folder for --out.", folder=folder
        )


def refuse_model_file(path: PathLike) -> None:
    """Refuse to write a result in place of one of a saved model's files."""
    path = Path(path)
    if path.is_file() and (path.name == MANIFEST or path.name in _listed_files(path.parent)):
        raise TcmsdError(
            "{path} is part of a saved model, which is never overwritten; choose another name.", path=path
        )


@contextmanager
def saving(folder: PathLike, kind: Kind, manifest: Mapping[str, Any]) -> Iterator[Path]:
    """Yield an empty folder to fill, which replaces `folder` only if the block succeeds."""
    check_writable(folder)
    target = Path(folder).resolve()
    try:
        with exclusive(target), scratch(target.parent) as work:
            staging = work / target.name
            staging.mkdir()
            yield staging
            files = {name: sha256(staging / name) for name in _file_names(staging)}
            header = {"format_version": FORMAT_VERSION, "kind": kind, "package_version": __version__}
            whole = json.loads(json.dumps({**header, **manifest, "files": files}))  # as it will be read
            write_json(staging / MANIFEST, whole | {CHECKSUM: _checksum(whole)})
            for name in files:  # safetensors makes its files private, whatever the umask
                (staging / name).chmod((staging / MANIFEST).stat().st_mode)
            _swap_in(staging, target)
    except OSError as error:
        raise TcmsdError(describe_os_error(error, folder)) from error
    except SafetensorError as error:
        raise TcmsdError(
            "The weights of {folder} could not be written; check that the disk is not full.", folder=folder
        ) from error


def read_manifest(folder: PathLike, *kinds: Kind) -> dict[str, Any]:
    """The manifest of a whole, undamaged folder of one of these kinds."""
    folder = Path(folder)
    recover(folder)
    if not (folder / MANIFEST).is_file():
        raise TcmsdError(
            "{folder} is not a saved model (it has no tcmsd.json); give the --out of a training run.",
            folder=folder,
        )
    try:
        manifest = json.loads((folder / MANIFEST).read_text(encoding="utf-8"))
        if manifest["format_version"] > FORMAT_VERSION:
            raise TcmsdError(
                "{folder} was saved by a newer tcmsd than {version}; upgrade tcmsd to open it.",
                folder=folder,
                version=__version__,
            )
        what, use = _USES[manifest["kind"]]
        files = dict(manifest["files"])
    except (ValueError, KeyError, TypeError, RecursionError):
        raise damaged(folder, tr("tcmsd.json cannot be read")) from None
    if CHECKSUM in manifest and manifest[CHECKSUM] != _checksum(manifest):
        raise damaged(folder, tr("tcmsd.json was changed"))
    if manifest["kind"] not in kinds:
        raise TcmsdError(
            "{folder} is {what}; {use}.", folder=folder, what=tr(what), use=tr(use).format(folder)
        )
    present = set(_file_names(folder))
    for name, checksum in files.items():
        # The card is the user's to extend.
        if name != MODEL_CARD and (name not in present or sha256(folder / name) != checksum):
            raise damaged(folder, tr("{name} is missing or was changed", name=name))
    return manifest


def checkpoint_folder(out: PathLike) -> Path:
    """Where an unfinished run is kept: beside `out`, so that an earlier model there stays whole."""
    return Path(out).with_name(f"{Path(out).name}.checkpoint")


def read_checkpoint(out: PathLike) -> dict[str, Any]:
    """The manifest of the unfinished run beside `out`, which is empty if there is none."""
    folder = checkpoint_folder(out)
    recover(folder)
    check_writable(folder)
    if not (folder / MANIFEST).exists():
        return {}
    try:
        return read_manifest(folder, "checkpoint")
    except TcmsdError as error:
        cause = str(error).rpartition(tr("; "))[0]
        raise TcmsdError(
            "{cause}; delete it to start the run again, or choose another --out.", cause=cause
        ) from None


def remove_checkpoint(out: PathLike) -> None:
    if (checkpoint_folder(out) / MANIFEST).exists():
        shutil.rmtree(checkpoint_folder(out), ignore_errors=True)


def damaged(folder: PathLike, cause: str) -> TcmsdError:
    return TcmsdError(
        "{folder} is damaged ({cause}); copy it again from its source, or train it again.",
        folder=folder,
        cause=cause,
    )


def recover(folder: Path) -> None:
    """Put back the earlier folder, if a run was killed between the two renames of `_swap_in`."""
    if not folder.exists() and _previous(folder).is_dir():
        _previous(folder).rename(folder)


def _checksum(manifest: Mapping[str, Any]) -> str:
    """A digest of the manifest's content, which other line ends or indentation do not change."""
    content = {key: value for key, value in manifest.items() if key != CHECKSUM}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _previous(folder: Path) -> Path:
    return folder.with_name(f".{folder.name}.previous")


def _file_names(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def _swap_in(staging: Path, folder: Path) -> None:
    recover(folder)
    previous = _previous(folder)
    shutil.rmtree(previous, ignore_errors=True)
    if folder.exists():
        _keep_users_files(folder, staging)
        shutil.copymode(folder, staging)
        folder.rename(previous)
    staging.rename(folder)
    shutil.rmtree(previous, ignore_errors=True)


def _listed_files(folder: Path) -> set[str]:
    try:
        return set(json.loads((folder / MANIFEST).read_text(encoding="utf-8"))["files"])
    except (OSError, ValueError, KeyError, TypeError):
        return set()


def _keep_users_files(folder: Path, staging: Path) -> None:
    """Carry over whatever was put beside the earlier model, such as a report."""
    remove_leftovers(folder)
    ours = _listed_files(folder)
    for name in _file_names(folder):
        if name not in ours and not (staging / name).exists():
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(folder / name, staging / name)
