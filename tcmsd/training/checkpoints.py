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

_TENSORS = "state.safetensors"


@dataclass(frozen=True)
class Checkpoint:
    """The saved state of a run. It resumes only if `run`, the settings and data as JSON values, matches."""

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
        if not (manifest := store.read_checkpoint(self.out)):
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
