"""The names that a user offers for a record, to be ranked in place of a model's labels."""

import json
import re
from collections.abc import Sequence

import numpy as np

from tcmsd.errors import TcmsdError
from tcmsd.knowledge.base import Knowledge

MOST_CANDIDATES = 2000
_SEPARATOR = re.compile(r"([、,，;；|｜/+\s]+)")
_NUMBER = re.compile(r"^(?:[(（]?\d{1,2}[.．)）]|[A-JＡ-Ｊ][.．:：]|[①-⑳])")


def read_candidates(cell: str | Sequence[str], knowledge: Knowledge) -> list[str]:
    """Each name as it was written, from a list, a JSON list, or names joined as in a label's cell."""
    names = cell
    if isinstance(cell, str) and cell.lstrip().startswith("["):
        try:
            names = json.loads(cell)
        except (ValueError, RecursionError):
            names = cell.strip().strip("[]").replace("'", "").replace('"', "")  # as pandas writes a list
    if isinstance(names, str):
        names = _split(names, knowledge)
    if not all(isinstance(name, str) for name in names) or len(names) > MOST_CANDIDATES:
        raise TcmsdError(
            "The candidates must be at most {most:,} names; write them as in 肾阴虚证,肾阳虚证.",
            most=MOST_CANDIDATES,
        )
    return list(dict.fromkeys(str(name) for name in names if name.strip()))


def _split(cell: str, knowledge: Knowledge) -> list[str]:
    """Split at separators, but not inside a known name (脾虚湿困，上犯耳窍证) or a plainly compound one."""
    pieces = _SEPARATOR.split(cell)
    names = pieces[:1]
    for separator, piece in zip(pieces[1::2], pieces[2::2], strict=True):
        whole = names[-1] + separator + piece
        # In 脾肾阳虚，虚风内动证、痰热动风证, another mark separates the names, and 证 ends each.
        goes_on = separator == "，" and len(set(pieces[1::2])) > 1 and piece[-1:] == "证" != names[-1][-1:]
        if goes_on or (piece and knowledge.find(whole)):
            names[-1] = whole
        else:
            names.append(piece)
    return [_NUMBER.sub("", name) for name in names if not name.isdigit()]


def share_out(by_knowledge: np.ndarray, by_model: np.ndarray) -> np.ndarray:
    """The candidates' probabilities: by the model for its labels, and by the knowledge for others (NaN)."""
    known = ~np.isnan(by_model)
    shares, own = by_knowledge.copy(), by_model[known] + 1e-30
    shares[known] = by_knowledge[known].sum() * own / own.sum()
    return shares
