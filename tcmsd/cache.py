"""Results that take seconds to work out from the knowledge files, kept in the user's cache."""

import hashlib
import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from tcmsd.errors import TcmsdError
from tcmsd.files import writing
from tcmsd.resources import cache_folder

Result = TypeVar("Result")

KEPT = 6  # of each kind
_WORKED_OUT_BY = ("text", "knowledge", "privacy", "models")
_CHECKSUM_BYTES = 4


def cached(kind: str, source: str, work_out: Callable[[], Result]) -> Result:
    """The result of `work_out`, cached by `source` and by our code. A damaged entry is recomputed."""
    digest = hashlib.sha256(source.encode())
    for path in sorted(
        path for name in _WORKED_OUT_BY for path in (Path(__file__).parent / name).rglob("*.py")
    ):
        digest.update(path.read_bytes())
    path = cache_folder() / kind / f"{digest.hexdigest()[:32]}.pickle"
    # Unpickling can run code, so the cache must be the user's own. The checksum only finds a damaged entry.
    with suppress(OSError, ImportError, AttributeError):  # it is missing, or a library has changed
        stored = memoryview(path.read_bytes())
        if stored[:_CHECKSUM_BYTES] == _checksum(stored[_CHECKSUM_BYTES:]):
            with suppress(OSError):
                path.touch()  # the least recently used go first
            return pickle.loads(stored[_CHECKSUM_BYTES:])
    result = work_out()
    with suppress(OSError, TcmsdError):  # on a full disk, it is worked out again next time
        content = pickle.dumps(result, pickle.HIGHEST_PROTOCOL)
        with writing(path) as temporary:
            temporary.write_bytes(_checksum(content) + content)
        for old in sorted(path.parent.glob("*.pickle"), key=lambda one: -one.stat().st_mtime)[KEPT:]:
            old.unlink()
    return result


def _checksum(content: bytes | memoryview) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES)
