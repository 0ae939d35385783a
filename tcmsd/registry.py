"""Find a method's class by its name: a built-in one, or a researcher's own as MODULE:CLASS."""

import inspect
import os
import sys
from collections.abc import Collection, Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, TypeVar

from tcmsd.errors import TcmsdError, check_choice
from tcmsd.files import PathLike
from tcmsd.language import english_or

Model = TypeVar("Model")


class Registry(Generic[Model]):
    """The methods of one protocol. Ours are imported on use, since most need scikit-learn or torch."""

    def __init__(self, base: type, ours: Mapping[str, str]):
        self._base, self._ours = base, ours

    def __iter__(self) -> Iterator[str]:
        return iter(self._ours)

    def find(self, method: str | type[Model]) -> type[Model]:
        """The class of a method. It may import code, so `method` must never come from a model folder."""
        if not isinstance(method, str):
            return self._checked(method, getattr(method, "__name__", repr(method)))
        if ":" not in method:
            check_choice("--method", method, [*self, "MODULE:CLASS"])
            return _imported(self._ours[method])
        # The installed command, unlike `python`, does not look in the working folder.
        if str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        try:
            found = _imported(method)
        except (ImportError, AttributeError, ValueError, TypeError, SyntaxError) as error:
            cause = english_or(error, type(error).__name__)
            raise TcmsdError(
                "Cannot import {method} ({cause}); "
                "write MODULE:CLASS, with the module installed or in this folder.",
                method=method,
                cause=cause,
            ) from error
        return self._checked(found, method)

    def find_saved(self, folder: PathLike, saved: str, method: str | type[Model] | None) -> type[Model]:
        """The class that opens a model folder, whose manifest names the method `saved`."""
        if method is None and saved not in self._ours:
            raise TcmsdError(
                "{folder} needs code from outside tcmsd, which runs only if you name it; "
                "if you trust it, add --method {saved}.",
                folder=folder,
                saved=saved,
            )
        kind = self.find(method or saved)
        given = method_name(kind)
        if given != saved and (saved in self._ours or given in self._ours):
            raise TcmsdError("The model is {saved}, not {given}; correct --method.", saved=saved, given=given)
        return kind

    def _checked(self, found: Any, name: str) -> Any:
        if not (isinstance(found, type) and issubclass(found, self._base)):
            raise TcmsdError(
                "{name} is not a method; make it a subclass of tcmsd.{base_name}.",
                name=name,
                base_name=self._base.__name__,
            )
        if inspect.isabstract(found):
            missing = ", ".join(sorted(vars(found)["__abstractmethods__"]))
            raise TcmsdError(
                "{name} is incomplete; give it these methods: {missing}.", name=name, missing=missing
            )
        return found


def method_name(kind: Any) -> str:
    """What --method calls this class."""
    return kind.method if kind.__module__.startswith("tcmsd.") else f"{kind.__module__}:{kind.__qualname__}"


def chosen_settings(kind: Any, given: Mapping[str, Any], shared: Collection[str] = ()) -> dict[str, Any]:
    """The settings that are not None. Each must be the class's own, or `shared` by its whole protocol."""
    chosen = {name: value for name, value in given.items() if value is not None}
    if unknown := sorted(chosen.keys() - {*kind.default_settings, *shared}):
        raise TcmsdError(
            "The method {method_name} has no setting {unknown!r}; leave it out.",
            method_name=method_name(kind),
            unknown=unknown[0],
        )
    return {name: os.fspath(value) if isinstance(value, Path) else value for name, value in chosen.items()}


def _imported(spec: str) -> Any:
    module, _, name = spec.partition(":")
    return getattr(import_module(module), name)
