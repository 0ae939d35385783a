"""Split a file of records into a folder of parts."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tcmsd.datasets.dataset import check_normalized
from tcmsd.datasets.splitting import PARTS, Parts, check_ratios, split
from tcmsd.errors import TcmsdError
from tcmsd.files import DATA_FOLDER, PathLike, source_name
from tcmsd.notices import inform, warn
from tcmsd.records.manifest import NORMALIZED, FileSet
from tcmsd.records.reader import iter_records, requiring
from tcmsd.records.writer import write_records
from tcmsd.tables.options import ReadOptions

_LISTS = (*PARTS, "set_aside")


def split_file(
    source: PathLike | None,
    out: Path,
    options: ReadOptions,
    *,
    ratios: str | Sequence[float],
    min_count: int,
    seed: int,
    plain: bool,
) -> dict[str, Any]:
    """Write the parts and their manifest, `split.json`, and return the settings and counts that it holds."""
    shares = check_ratios(ratios)
    source = source or _default_source(out)
    inform("Splitting {source}, with seed {seed}.", source=source_name(source), seed=seed)
    check_normalized(Path(source))
    files = FileSet(out, "split")
    with files.writing(source, [f"{name}.jsonl" for name in _LISTS]):
        read = requiring(iter_records(source, options), "syndrome", source=source)
        parts = split(read, ratios=shares, min_count=min_count, seed=seed, plain=plain)
        if (shares[1] or shares[2]) and not (parts.dev or parts.test):
            raise TcmsdError(
                "Dev and test would be empty, because the records are too few, near-identical or all one "
                "patient's; check the column of patients, and name another with --column patient=NAME."
            )
        lists = {name: getattr(parts, name) for name in _LISTS}
        for name, records in lists.items():
            write_records(files.stage(f"{name}.jsonl"), records)
        files.summary = {
            "seed": seed,
            "ratios": shares,
            "min_count": min_count,
            "plain": plain,
            "records": sum(map(len, lists.values())),
            **{name: len(records) for name, records in lists.items()},
            "labels": {name: len({r.syndrome for r in records} - {""}) for name, records in lists.items()},
        }
    _notice_gaps(parts, shares, min_count, plain)
    return files.summary


def _default_source(out: Path) -> Path:
    for path in (out / NORMALIZED, DATA_FOLDER / NORMALIZED):
        if path.is_file():
            return path
    raise TcmsdError("There is no {path}; name a file, or run `tcmsd normalize FILE` first.", path=path)


def _notice_gaps(parts: Parts, shares: Sequence[float], min_count: int, plain: bool) -> None:
    unlabelled = sum(not record.syndrome for record in parts.set_aside)
    rare = len(parts.set_aside) - unlabelled
    share = rare / (rare + len(parts.train) + len(parts.dev) + len(parts.test))
    if rare:
        inform(
            "{rare:,} records ({share:.0%}) are set aside, because their labels occur under {least} times.",
            rare=rare,
            share=share,
            least=min_count,
        )
        if plain:
            inform("As in the paper, `tcmsd train` will not learn from them.")
        else:
            inform("`tcmsd train` still learns from them, but dev and test hold none.")
    if unlabelled:
        warn("{unlabelled:,} records have no syndrome, and are set aside.", unlabelled=unlabelled)
    if not any(record.texts() for record in parts.train):
        warn("The records have no text to compare; name its column with --column history=NAME.")
    labels = {record.syndrome for record in parts.train}
    for name, records, share in (("dev", parts.dev, shares[1]), ("test", parts.test, shares[2])):
        if share and (missing := sorted(labels - {record.syndrome for record in records})):
            warn(
                "{name} lacks {missing} of the {labels} labels, such as {example}: "
                "their records are too few, or are near-identical or one patient's "
                "and so stay together.",
                name=name,
                missing=len(missing),
                labels=len(labels),
                example=missing[0],
            )
