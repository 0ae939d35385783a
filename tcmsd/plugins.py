"""A researcher's own class, named as MODULE:CLASS."""

import inspect
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from tcmsd.errors import TcmsdError


def import_class(spec: str, base: type) -> type[Any]:
    """Import a subclass of `base`. `spec` must come from the user, never from a model folder."""
    module, _, name = spec.partition(":")
    # The installed command, unlike `python`, does not look in the working folder.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        found = getattr(import_module(module), name)
    except (ImportError, AttributeError, ValueError, TypeError, SyntaxError) as error:
        raise TcmsdError(
            f"Cannot import {spec} ({error}); "
            "write MODULE:CLASS, with the module installed or in this folder."
        ) from error
    if not (isinstance(found, type) and issubclass(found, base)):
        raise TcmsdError(f"{spec} is not a method; make it a subclass of tcmsd.{base.__name__}.")
    if inspect.isabstract(found):
        missing = ", ".join(sorted(vars(found)["__abstractmethods__"]))
        raise TcmsdError(f"{spec} is incomplete; give it these methods: {missing}.")
    return found
