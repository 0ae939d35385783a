"""The one exception for failures that a user can remedy."""

import errno


class TcmsdError(Exception):
    """A foreseen failure. The message is one sentence that names the cause and the remedy."""


def describe_os_error(error: OSError, path: object = None) -> str:
    """Word an operating-system failure as a cause and a remedy."""
    where = path or error.filename or "the output"
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return f"The disk is full, so {where} was not written; free some space and run the command again."
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return f"No permission to use {where}; close it in other programs, or choose another place."
    return f"Cannot use {where} ({error.strerror or error}); check the path and try again."
