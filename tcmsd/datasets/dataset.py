"""What DATA means in every command: a file, a folder of splits, `tcm-sd`, `example`, or nothing given."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tcmsd import resources
from tcmsd.datasets.groups import group_records
from tcmsd.datasets.splitting import PART_NAMED, PARTS
from tcmsd.errors import TcmsdError
from tcmsd.files import DATA_FOLDER, PathLike, bundled
from tcmsd.language import tr
from tcmsd.notices import inform, warn
from tcmsd.records.manifest import NORMALIZED, FileSet
from tcmsd.records.reader import iter_records, requiring
from tcmsd.records.record import Record
from tcmsd.records.repeats import without_repeats
from tcmsd.tables.options import DEFAULT_OPTIONS, ReadOptions

SET_ASIDE = "set_aside.jsonl"
_SUFFIXES = (".jsonl", ".json", ".csv", ".tsv", ".xlsx", ".xls", ".txt")


@dataclass(frozen=True)
class Dataset:
    """Labelled records. Those of a single file are all in `train`."""

    name: str  # as DATA would be given on the command line
    train: list[Record] = field(default_factory=list, repr=False)
    dev: list[Record] = field(default_factory=list, repr=False)
    test: list[Record] = field(default_factory=list, repr=False)
    generated: bool = False  # a score on such records says nothing about patients
    rare: list[Record] = field(default_factory=list, repr=False)  # what `split` set aside, with a label
    plain: bool = False  # the paper's split, whose protocol never trains on the rare records
    unlabelled: int = 0  # the records that have no label, those that `normalize` rejected included
    joined: tuple[str, ...] = ()  # the names of the several that it was made from

    @property
    def names(self) -> tuple[str, ...]:
        return self.joined or (self.name,)

    @property
    def records(self) -> list[Record]:
        return [*self.train, *self.dev, *self.test, *self.rare]

    def rare_apart_from(self, held_out: Sequence[Record]) -> list[Record]:
        """The rare records that may be trained on: none shares a group with a record of `held_out`."""
        return [] if self.plain or not self.rare else _apart(self.rare, held_out, self.records)


def _apart(wanted: list[Record], held_out: Sequence[Record], everything: list[Record]) -> list[Record]:
    """The wanted records that share no group with a held-out one. Groups are formed over `everything`."""
    groups = dict(zip(map(id, everything), group_records(everything), strict=True))
    taken = {groups[id(record)] for record in held_out}
    usable = [record for record in wanted if groups[id(record)] not in taken]
    if related := len(wanted) - len(usable):
        inform(
            "{related:,} records are not trained on, because each shares a patient "
            "or a near-identical text with a record that is held out.",
            related=related,
        )
    return usable


def load_dataset(
    data: PathLike | Sequence[PathLike] | None,
    options: ReadOptions = DEFAULT_OPTIONS,
    *,
    keep_unlabelled: bool = False,
    needs_text: bool = True,
) -> Dataset:
    """Read DATA, and say what it was. With none: the splits in data/, else its one file, else the example."""
    given = [data] if isinstance(data, str | os.PathLike) else list(dict.fromkeys(data or ()))
    datasets = [_load(one, options, keep_unlabelled, needs_text) for one in given or (None,)]
    return datasets[0] if len(datasets) == 1 else _joined(datasets)


def _joined(datasets: list[Dataset]) -> Dataset:
    """The data sets as one, with train joined to train, dev to dev and test to test."""
    parts: dict[str, Any] = {
        part: without_repeats([getattr(one, part) for one in datasets]) for part in (*PARTS, "rare")
    }
    if held_out := parts["dev"] + parts["test"]:
        # They were split apart, so one's training records may have the patients of another's test.
        parts["train"] = _apart(parts["train"], held_out, parts["train"] + held_out)
    names = tuple(one.name for one in datasets)
    return Dataset(
        " + ".join(names),
        generated=any(one.generated for one in datasets),
        unlabelled=sum(one.unlabelled for one in datasets),
        joined=names,
        **parts,
    )


def _load(data: PathLike | None, options: ReadOptions, keep_unlabelled: bool, needs_text: bool) -> Dataset:
    name, files = _locate(data)
    parts: dict[str, list[Record]] = {}
    for part, path in files.items():
        records = iter_records(path, options, copied=False)
        records = requiring(records, "text", source=path, noticing=not parts) if needs_text else records
        parts[part] = list(records if keep_unlabelled else requiring(records, "syndrome", source=path))
    read = sum(map(len, parts.values()))
    if not keep_unlabelled:
        parts = {part: [record for record in records if record.syndrome] for part, records in parts.items()}
    kept = sum(map(len, parts.values()))
    if not kept:
        raise TcmsdError(
            "No record in {name} has a syndrome; name the column of labels with --column syndrome=NAME.",
            name=name,
        )

    sizes = ", ".join(f"{len(records):,} {tr(part)}" for part, records in parts.items())
    sizes = f"{kept:,}" if list(parts) == ["train"] else sizes
    what = tr("the bundled example, which is generated") if name == "example" else name
    inform("Data: {what} ({sizes} records).", what=what, sizes=sizes)
    if kept < read and name != "example":
        warn("{count:,} records have no syndrome, and are left out.", count=read - kept)
    generated = name == "example" or any(is_generated(r) for records in parts.values() for r in records)
    train, dev, test = (parts.get(part, []) for part in PARTS)
    if name in ("example", "tcm-sd"):
        return Dataset(name, train, dev, test, generated)
    split = FileSet(Path(name), "split")
    aside = _set_aside(split, options)
    rare = [record for record in aside if record.syndrome]
    unlabelled = read - kept + len(aside) - len(rare) + _rejected(split.source() or Path(name))
    plain = bool(split.manifest().get("plain"))
    return Dataset(name, train, dev, test, generated, rare, plain, unlabelled)


def _set_aside(split: FileSet, options: ReadOptions) -> list[Record]:
    path = split.folder / SET_ASIDE
    is_there = SET_ASIDE in split.manifest().get("files", {}) and path.is_file() and path.stat().st_size
    return list(iter_records(path, options, copied=False)) if is_there else []


def _rejected(path: Path) -> int:
    """How many records `normalize` kept out of this file, if it wrote it."""
    counts = FileSet(path.parent, "normalize").manifest() if path.name == NORMALIZED else {}
    return counts.get("pruned", 0) + counts.get("unlabelled", 0)


def is_generated(record: Record) -> bool:
    return str(record.columns.get("generated", "")).lower() in ("true", "1")


def check_normalized(path: Path) -> None:
    """If `normalize` wrote this file, make sure that it finished, and that its source is unchanged."""
    if path.name == NORMALIZED and path.exists():
        FileSet(path.parent, "normalize").check()


def _locate(data: PathLike | None) -> tuple[str, dict[str, Path]]:
    if data is None:
        has_data = _split_files(DATA_FOLDER) or (DATA_FOLDER / NORMALIZED).is_file()
        data = DATA_FOLDER if has_data else "example"
    if data == "example":
        return "example", {"train": bundled("examples") / "raw.jsonl"}
    if data == "tcm-sd":
        return "tcm-sd", {part: resources.fetch("tcm-sd", f"{part}.json") for part in PARTS}

    path = Path(data)
    if path.is_dir():
        FileSet(path, "split").check()
        if files := _split_files(path):
            _notice_newer_normalized(path, files)
            return str(path), files
        if not (path / NORMALIZED).is_file():
            raise TcmsdError(
                "{path} holds no train, dev or test file and no normalized.jsonl; "
                "name a file of records, or write the splits with `tcmsd split`.",
                path=path,
            )
        path /= NORMALIZED
    if path.name in [f"{part}.jsonl" for part in PARTS] and path.exists():
        FileSet(path.parent, "split").check()
    check_normalized(path)
    return str(path), {"train": path}


def _split_files(folder: Path) -> dict[str, Path]:
    present = {path.name.lower(): path for path in folder.iterdir()} if folder.is_dir() else {}
    written = FileSet(folder, "split").manifest().get("files", {})
    files = {}
    for part in PARTS:
        stems = [stem for stem, meant in PART_NAMED.items() if meant == part]
        names = [stem + suffix + packed for stem in stems for suffix in _SUFFIXES for packed in ("", ".gz")]
        found = [present[name] for name in names if name in present]
        found = [path for path in found if path.name in written] or found
        if len(found) > 1:
            listed = ", ".join(map(str, found))
            raise TcmsdError("Each of {names} could be the {part} part; keep one.", names=listed, part=part)
        if found and found[0].stat().st_size:  # a ratio of 0 leaves an empty file
            files[part] = found[0]
    return files


def _notice_newer_normalized(folder: Path, files: dict[str, Path]) -> None:
    normalized, source = folder / NORMALIZED, FileSet(folder, "split").source()
    if not normalized.is_file():
        return
    if source and source.exists() and source.samefile(normalized):
        check_normalized(normalized)
    elif normalized.stat().st_mtime > max(path.stat().st_mtime for path in files.values()):
        warn(
            "The splits in {folder} are older than {normalized}; "
            "run `tcmsd split` again, or give that file as --data.",
            folder=folder,
            normalized=normalized,
        )
