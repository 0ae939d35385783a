"""The one exception for failures that a user can remedy, and the wording of other failures."""

import errno
import traceback
from collections.abc import Collection
from pathlib import Path

from tcmsd.language import tr


class TcmsdError(Exception):
    """A foreseen failure. The message is one sentence that names the cause and the remedy."""

    def __init__(self, message: str, /, **values: object) -> None:
        """The message is translated, and the values are put in, as by `tr`."""
        super().__init__(tr(message, **values))


def check_choice(name: str, value: object, choices: Collection[str]) -> None:
    """Refuse an option's value unless it is one of these."""
    if value not in choices:
        listed = ", ".join(choices)
        raise TcmsdError(
            "{name} cannot be {value!r}; choose one of {listed}.", name=name, value=value, listed=listed
        )


def os_reason(error: OSError) -> str:
    """The system's own reason for an error, translated if it is a common one."""
    return tr(error.strerror or str(error))


def describe_os_error(error: OSError, path: object = None) -> str:
    """Word an operating-system failure as a cause and a remedy."""
    where = path or error.filename or tr("the output")
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return tr(
            "The disk is full, so {where} was not written; free some space and run the command again.",
            where=where,
        )
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return tr(
            "No permission to use {where}; close it in other programs, or choose another place.", where=where
        )
    reason = os_reason(error)
    return tr("Cannot use {where} ({reason}); check the path and try again.", where=where, reason=reason)


def describe_fault(error: Exception) -> str:
    """An unforeseen error's type and place. Its message is left out, since it could quote a record."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    name, where = type(error).__name__, f"{Path(place.filename).name}:{place.lineno}"
    return tr("tcmsd failed with {name} in {where}; please report this.", name=name, where=where)
