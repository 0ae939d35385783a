"""Unforeseen failures, worded so that no patient's text gets into a log."""

import traceback
from pathlib import Path


def describe_fault(error: Exception) -> str:
    """The fault's type and place. Its message is left out, since it could quote the text."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(place.filename).name}, line {place.lineno}"
    return f"tcmsd failed with {type(error).__name__} in {where}; please report this."
