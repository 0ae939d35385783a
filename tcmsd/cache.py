"""Results that take seconds to work out from the knowledge files, kept in the user's cache."""

import hashlib
import pickle
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from tcmsd.errors import TcmsdError
from tcmsd.files import writing
from tcmsd.resources import cache_folder

Result = TypeVar("Result")

KEPT = 6  # of each kind
_WORKED_OUT_BY = ("text", "knowledge", "models")


def cached(kind: str, source: str, work_out: Callable[[], Result]) -> Result:
    """The result for this `source` and this code. Nothing but this cache is ever unpickled."""
    digest = hashlib.sha256(source.encode())
    for path in sorted(
        path for name in _WORKED_OUT_BY for path in (Path(__file__).parent / name).rglob("*.py")
    ):
        digest.update(path.read_bytes())
    path = cache_folder() / kind / f"{digest.hexdigest()[:32]}.pickle"
    with (
        suppress(OSError, EOFError, ImportError, ValueError, pickle.UnpicklingError),
        path.open("rb") as file,
    ):
        result = pickle.load(file)
        path.touch()  # the least recently used go first
        return result
    result = work_out()
    with suppress(OSError, TcmsdError):  # on a full disk, it is worked out again next time
        with writing(path) as temporary, temporary.open("wb") as file:
            pickle.dump(result, file, pickle.HIGHEST_PROTOCOL)
        for old in sorted(path.parent.glob("*.pickle"), key=lambda one: -one.stat().st_mtime)[KEPT:]:
            old.unlink()
    return result
