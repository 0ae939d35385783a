"""The public data sets of cases are pickles. This reads their plain data, and never runs code in them."""

import io
import pickle
import pickletools
import warnings
from pathlib import Path
from typing import Any, NoReturn

from tcmsd.errors import TcmsdError

SUFFIXES = (".p", ".pk", ".pkl", ".pickle")


def read_plain_pickle(path: Path) -> Any:
    class Unpickler(pickle.Unpickler):
        def find_class(self, module: str, name: str) -> NoReturn:
            raise TcmsdError(
                "{path} names {module}.{name}, and a pickle that names code is never run; "
                "save the cases as JSON, or as plain dicts and lists.",
                path=path,
                module=module[:80],
                name=name[:80],
            )

    data = path.read_bytes()
    try:
        with warnings.catch_warnings(action="ignore"):  # of odd escapes in damaged text
            _check_sizes(data)
            return Unpickler(io.BytesIO(data), encoding="utf-8").load()
    except (TcmsdError, MemoryError):
        raise
    except Exception:  # a damaged pickle can raise nearly anything
        raise TcmsdError(
            "{path} is not a whole pickle; copy it again, or save the cases as JSON.", path=path
        ) from None


def _check_sizes(data: bytes) -> None:
    """Refuse a length or index larger than the file, since the unpickler would reserve that much memory."""
    for code, argument, _ in pickletools.genops(data):
        if code.name in ("PUT", "LONG_BINPUT", "FRAME") and argument > len(data):  # type: ignore[operator]
            raise ValueError(code.name)
