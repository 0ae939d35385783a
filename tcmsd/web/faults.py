"""Unforeseen failures, worded so that no patient's text gets into a log."""

import traceback
from pathlib import Path

from tcmsd.language import tr


def describe_fault(error: Exception) -> str:
    """The fault's type and place. Its message is left out, since it could quote the text."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(place.filename).name}:{place.lineno}"
    return tr(
        "tcmsd failed with {name} in {where}; please report this.", name=type(error).__name__, where=where
    )
