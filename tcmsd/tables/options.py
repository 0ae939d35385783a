"""How to read a user's file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from tcmsd.errors import TcmsdError


@dataclass(frozen=True)
class ReadOptions:
    encoding: str | None = None
    sheet: str | None = None
    columns: Mapping[str, str | Sequence[str]] = field(default_factory=dict)  # field -> column or columns
    skip_bad: bool = False
    drop: Sequence[str] = ()
    max_bytes: int | None = None  # the most that a file may hold, once unpacked
    _: KW_ONLY
    mask: bool = False
    keep: Sequence[str] = ()  # the columns that `mask` leaves as they are


DEFAULT_OPTIONS = ReadOptions()


def parse_columns(pairs: Iterable[str]) -> dict[str, list[str]]:
    """Parse FIELD=NAME pairs into the `columns` option."""
    columns: dict[str, list[str]] = {}
    for pair in pairs:
        field, _, name = pair.partition("=")
        if not name:
            raise TcmsdError(
                "--column got {pair!r}; write a field and its column, as in history=病情摘要.", pair=pair
            )
        columns.setdefault(field.strip(), []).append(name)
    return columns
