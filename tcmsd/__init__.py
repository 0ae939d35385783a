"""Traditional Chinese Medicine syndrome differentiation. `__all__` is the public interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tcmsd.version import __version__ as __version__

# Each name is imported when it is first used, so that `tcmsd --help` loads none of them.
_MODULES = {
    "Record": "records.record",
    "SyndromeModel": "models.base",
    "TcmsdError": "errors",
    "cross_validate": "evaluation.evaluate",
    "evaluate": "evaluation.evaluate",
    "load": "models.methods",
    "normalize": "knowledge.normalize",
    "read_records": "records.reader",
    "split": "records.splitting",
    "train": "models.methods",
    "write_records": "records.writer",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'tcmsd' has no attribute {name!r}")
    return getattr(import_module(f"tcmsd.{_MODULES[name]}"), name)
