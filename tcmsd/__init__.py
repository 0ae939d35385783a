"""Traditional Chinese Medicine syndrome differentiation. `__all__` is the public interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tcmsd.version import __version__ as __version__

if TYPE_CHECKING:
    from tcmsd.audits.audit import audit
    from tcmsd.consult.consultation import Consultation
    from tcmsd.datasets.splitting import split
    from tcmsd.errors import TcmsdError
    from tcmsd.evaluation.evaluate import cross_validate, evaluate
    from tcmsd.inquiry.base import Inquirer
    from tcmsd.inquiry.dialogues import Answer
    from tcmsd.inquiry.methods import load_inquirer
    from tcmsd.inquiry.run import diagnose
    from tcmsd.labels.normalize import normalize
    from tcmsd.models.base import SyndromeModel
    from tcmsd.models.methods import load, train
    from tcmsd.pretraining.run import pretrain
    from tcmsd.records.reader import read_records
    from tcmsd.records.record import Record
    from tcmsd.records.writer import write_records
    from tcmsd.reproduction.reproduce import reproduce
    from tcmsd.resources import fetch
    from tcmsd.retrieval.search import search
    from tcmsd.tables.options import ReadOptions
    from tcmsd.web.server import serve

__all__ = [
    "Answer",
    "Consultation",
    "Inquirer",
    "ReadOptions",
    "Record",
    "SyndromeModel",
    "TcmsdError",
    "audit",
    "cross_validate",
    "diagnose",
    "evaluate",
    "fetch",
    "load",
    "load_inquirer",
    "normalize",
    "pretrain",
    "read_records",
    "reproduce",
    "search",
    "serve",
    "split",
    "train",
    "write_records",
]

# Each name is imported when it is first used, so that `tcmsd --help` loads none of them.
_MODULES = {
    "Answer": "inquiry.dialogues",
    "Consultation": "consult.consultation",
    "Inquirer": "inquiry.base",
    "ReadOptions": "tables.options",
    "Record": "records.record",
    "SyndromeModel": "models.base",
    "TcmsdError": "errors",
    "audit": "audits.audit",
    "cross_validate": "evaluation.evaluate",
    "diagnose": "inquiry.run",
    "evaluate": "evaluation.evaluate",
    "fetch": "resources",
    "load": "models.methods",
    "load_inquirer": "inquiry.methods",
    "normalize": "labels.normalize",
    "pretrain": "pretraining.run",
    "read_records": "records.reader",
    "reproduce": "reproduction.reproduce",
    "search": "retrieval.search",
    "serve": "web.server",
    "split": "datasets.splitting",
    "train": "models.methods",
    "write_records": "records.writer",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'tcmsd' has no attribute {name!r}")
    return getattr(import_module(f"tcmsd.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
