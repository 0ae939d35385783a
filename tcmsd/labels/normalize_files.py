"""Normalize files into a folder or a workbook, one record at a time."""

from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike, refuse_edited_workbook, refuse_overwriting, source_name
from tcmsd.labels.normalize import Normalizer, Row, is_corrected
from tcmsd.labels.rule_sets import RuleSources, load_rules, rule_names
from tcmsd.notices import inform, tracked, warn
from tcmsd.records import headers
from tcmsd.records.manifest import NORMALIZED, FileSet
from tcmsd.records.names import NORMALIZED_LABEL
from tcmsd.records.reader import iter_records, read_rows, requiring
from tcmsd.records.repeats import without_repeats
from tcmsd.records.writer import row_writer, write_rows
from tcmsd.tables.options import ReadOptions
from tcmsd.tables.targets import Target, check_suffix

REJECTED = "rejected.jsonl"


def normalize_file(
    sources: Sequence[PathLike],
    out: Path,
    options: ReadOptions,
    *,
    rules: RuleSources,
    min_grade: int | None,
    keep_broad: bool = False,
) -> tuple[dict[str, Any], list[Row]]:
    """Write a folder, or an .xlsx. Return the counts and paths, and the report's rows."""
    names = rule_names(rules)
    named = ", ".join(map(source_name, sources))
    inform("Normalizing {source} by the rules {names}.", source=named, names=" + ".join(names))
    normalizer = Normalizer(load_rules(names, min_grade, keep_broad))
    read = [requiring(iter_records(one, options, raw_labels=True), "syndrome", source=one) for one in sources]
    records = read[0] if len(read) == 1 else without_repeats(list(map(list, read)))
    rows = map(normalizer.row, tracked("Normalizing", records))
    for source in sources:
        refuse_overwriting(source, out, out / NORMALIZED, out / REJECTED)
    if out.suffix.lower() == ".xlsx" and not out.is_dir():
        _refuse_corrected(out)
        write_table(rows, out)
        paths = dict.fromkeys(("normalized", "rejected", "labels"), out)
    else:
        files = FileSet(out, "normalize")
        with files.writing(sources[-1], [NORMALIZED, REJECTED]):
            with row_writer(files.stage(NORMALIZED)) as keep, row_writer(files.stage(REJECTED)) as reject:
                for row in rows:
                    (keep if row[NORMALIZED_LABEL] else reject)(row)
            report = _report_name(files, [*sources, *names])
            write_rows(files.stage(report), normalizer.labels(), headers.heading(headers.LABELS))
            files.summary = {"rules": names, "min_grade": min_grade, "keep_broad": keep_broad}
            files.summary |= normalizer.counts()
        paths = {"normalized": out / NORMALIZED, "rejected": out / REJECTED, "labels": out / report}
    normalizer.log_notices()
    summary = {**normalizer.counts(), "broad": normalizer.count(lambda decision: decision.broad)}
    return {**summary, "files": {kind: str(path) for kind, path in paths.items()}}, normalizer.labels()


def write_table(rows: Iterable[Row], target: Target) -> None:
    """Write all rows as one table. In a workbook, the labels that need review are coloured."""
    if check_suffix(target) != ".xlsx":
        write_rows(target, rows, headers.heading(headers.NORMALIZE))
        return
    from tcmsd.tables.xlsx_writer import RED, YELLOW, workbook_writer

    colours = {"unknown": YELLOW, "pruned": RED, "unlabelled": RED}
    with workbook_writer(target) as book:
        sheet = book.sheet(headers.sheet_title("Records"), heading=headers.heading(headers.NORMALIZE))
        for row in rows:
            colour = colours.get(row["norm_outcome"])
            sheet.write(row, {NORMALIZED_LABEL: colour} if colour else None)


def _refuse_corrected(path: Path) -> None:
    """Refuse to overwrite a workbook that was edited, or a table that holds corrected labels."""
    refuse_edited_workbook(path)
    if path.is_file() and path.stat().st_size and any(is_corrected(row) for _, row in read_rows(path)):
        raise TcmsdError(
            "{out} holds labels that a person corrected, so it is not overwritten; choose another --out.",
            out=path,
        )


def _report_name(files: FileSet, given: Sequence[PathLike]) -> str:
    """The first of labels.csv, labels-2.csv... that is no input, and that nobody has corrected."""
    inputs = [path for path in map(Path, given) if path.is_file()]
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
        warn(
            "{passed_over} was changed, and is kept but not used; to apply it, add --rules {passed_over}.",
            passed_over=passed_over,
        )
    return path.name
