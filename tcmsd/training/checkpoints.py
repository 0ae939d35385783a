"""An unfinished run, kept beside its --out until the result has been saved."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from safetensors.torch import load_file, save_file
from torch import Tensor

from tcmsd import store
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.language import tr

_TENSORS = "state.safetensors"


@dataclass(frozen=True)
class Checkpoint:
    """`run` holds the settings and data that decide the result, as JSON values. They must match to resume."""

    out: PathLike
    run: Mapping[str, Any]

    @property
    def folder(self) -> Path:
        return store.checkpoint_folder(self.out)

    def save(self, tensors: Mapping[str, Tensor], progress: Mapping[str, Any]) -> None:
        with store.saving(self.folder, "checkpoint", {"run": self.run, "progress": progress}) as staging:
            save_file({name: value.contiguous() for name, value in tensors.items()}, staging / _TENSORS)

    def load(self) -> tuple[dict[str, Tensor], dict[str, Any]] | None:
        """What `save` was given, or None if there is nothing to resume."""
        if not (manifest := _manifest(self.folder)):
            return None
        run = json.loads(json.dumps(self.run))
        if changed := [name for name in run if manifest["run"].get(name) != run[name]]:
            raise TcmsdError(
                "{folder} holds an unfinished run that differs in {changed}; "
                "repeat that run's command to finish it, delete the folder, or choose another --out.",
                folder=self.folder,
                changed=", ".join(changed),
            )
        return load_file(self.folder / _TENSORS), manifest["progress"]


def unfinished_run(out: PathLike) -> dict[str, Any]:
    """The `run` of the checkpoint beside `out`, or nothing."""
    return _manifest(store.checkpoint_folder(out)).get("run", {})


def _manifest(folder: Path) -> dict[str, Any]:
    store.recover(folder)
    store.check_writable(folder)
    if not (folder / store.MANIFEST).exists():
        return {}
    try:
        return store.read_manifest(folder, "checkpoint")
    except TcmsdError as error:
        cause = str(error).rpartition(tr("; "))[0]
        raise TcmsdError(
            "{cause}; delete it to start the run again, or choose another --out.", cause=cause
        ) from None
