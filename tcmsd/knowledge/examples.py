"""The written examples in knowledge/, to which the weights in knowledge/weights/ are fitted."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from tcmsd.files import bundled, read_text

Kind = Literal["wordings", "triage", "cases"]


class Case(NamedTuple):
    disease: str
    syndromes: tuple[str, ...]  # the main one first
    style: str
    note: str


def example_lines(kind: Kind) -> Iterator[list[str]]:
    """The cells of each line, in the order of the files' names."""
    for path in sorted((bundled("knowledge") / kind).glob("*.tsv")):
        yield from (line.split("\t") for line in read_text(path).splitlines() if line and line[0] != "#")


def read_cases() -> list[Case]:
    lines = example_lines("cases")
    return [Case(disease, tuple(names.split("、")), style, note) for disease, names, style, note in lines]


def examples_digest(kind: Kind) -> str:
    """A digest of the examples. The weights store it, so that a test can tell when to fit them again."""
    return hashlib.sha256(repr(list(example_lines(kind))).encode()).hexdigest()


def weights_path(kind: Kind) -> Path:
    return bundled("knowledge") / "weights" / f"{kind}.safetensors"
