"""How to read a user's file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class ReadOptions:
    encoding: str | None = None
    sheet: str | None = None
    columns: Mapping[str, str | Sequence[str]] = field(default_factory=dict)  # field -> column or columns
    skip_bad: bool = False
    drop: Sequence[str] = ()
    max_bytes: int | None = None  # the most that a file may hold, once unpacked


DEFAULT_OPTIONS = ReadOptions()
