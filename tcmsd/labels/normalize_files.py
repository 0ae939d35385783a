"""Normalize a file into a folder, one record at a time."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

from tcmsd.files import PathLike
from tcmsd.labels.normalize import Normalizer, Row
from tcmsd.labels.rule_sets import RuleSources, load_rules, rule_names
from tcmsd.notices import log, progress
from tcmsd.records.columns import layout_of
from tcmsd.records.manifest import NORMALIZED, FileSet
from tcmsd.records.names import NORMALIZED_LABEL
from tcmsd.records.reader import iter_records, requiring
from tcmsd.records.writer import row_writer, write_rows
from tcmsd.tables.options import ReadOptions

REJECTED = "rejected.jsonl"
_PROGRESS_STEP = 1000


def normalize_file(
    source: PathLike, out: Path, options: ReadOptions, *, rules: RuleSources, min_grade: int | None
) -> tuple[dict[str, Any], list[Row]]:
    """Write the records, the report and the manifest. Return the counts and paths, and the report's rows."""
    names = rule_names(rules)
    log.info(f"Normalizing {'standard input' if source == '-' else source} by the rules {' + '.join(names)}.")
    normalizer = Normalizer(load_rules(names, min_grade))
    files = FileSet(out, "normalize")
    with files.writing(source, [NORMALIZED, REJECTED]):
        with (
            row_writer(files.stage(NORMALIZED)) as keep,
            row_writer(files.stage(REJECTED)) as reject,
            progress("Normalizing", None) as advance,
        ):
            records = requiring(iter_records(source, options, raw_labels=True), "syndrome", source=source)
            for number, record in enumerate(records, 1):
                row = dict(record.columns)
                if record.id == str(number) and not layout_of(row).has("id"):
                    row["id"] = record.id  # its place in the source, which rejecting others would shift
                row = normalizer.add_result(row, record.syndrome, record)
                (keep if row[NORMALIZED_LABEL] else reject)(row)
                if number % _PROGRESS_STEP == 0:
                    advance(_PROGRESS_STEP)
        counts, labels = normalizer.counts(), normalizer.labels()
        report = _report_name(files, source, names)
        write_rows(files.stage(report), labels)
        files.summary = {"rules": names, "min_grade": min_grade, **counts}
    paths = {"normalized": NORMALIZED, "rejected": REJECTED, "labels": report}
    return {**counts, "files": {kind: str(out / name) for kind, name in paths.items()}}, labels


def _report_name(files: FileSet, source: PathLike, rules: Sequence[str]) -> str:
    """The first of labels.csv, labels-2.csv... that is no input, and that nobody has corrected."""
    inputs = [path for path in map(Path, (source, *rules)) if path.is_file()]
    passed_over = None
    for number in count(1):
        path = files.folder / ("labels.csv" if number == 1 else f"labels-{number}.csv")
        if path.exists() and any(map(path.samefile, inputs)):
            passed_over = None  # a later report holds the corrections of the earlier ones
        elif files.may_replace(path.name):
            break
        else:
            passed_over = path
    if passed_over:
        log.warning(
            f"{passed_over} was changed, and is kept but not used; to apply it, add --rules {passed_over}."
        )
    return path.name
