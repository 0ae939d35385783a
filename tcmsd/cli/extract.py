"""`tcmsd extract`"""

from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from tcmsd.cli.options import Input, Json, Text, check_text_or_file, masked, reading_flags, writes_records
from tcmsd.cli.output import (
    print_counts,
    print_json,
    print_json_array,
    print_table,
    print_text,
    suggest_next,
    text_argument,
    warn_of_emergencies,
)
from tcmsd.cli.predict import print_unread
from tcmsd.language import marked, tr
from tcmsd.notices import inform
from tcmsd.tables.options import ReadOptions

if TYPE_CHECKING:
    from tcmsd.studies.extraction import Extraction, Found

_STATES = {
    "present": marked("现有 present"),
    "denied": marked("否认 denied"),
    "past": marked("既往 past"),
    "suspected": marked("疑似 suspected"),
    "conflicting": marked("矛盾 conflicting"),
}
_SEVERITIES = {"mild": marked("轻 mild"), "moderate": marked("中 moderate"), "severe": marked("重 severe")}


@writes_records
def command(
    text: Text = None,
    source: Input = None,
    out: Annotated[
        Path | None,
        Option(metavar="FILE", help="Write records by findings: .xlsx, .csv, .tsv, .jsonl or .json."),
    ] = None,
    report: Annotated[
        Path | None, Option(metavar="FILE", help="Write the statistics of the findings as an HTML page.")
    ] = None,
    as_json: Json = False,
    *,
    reading: ReadOptions,
) -> None:
    """List the findings of a record, or make a table of records by findings."""
    from tcmsd.files import exclusive, refuse_overwriting
    from tcmsd.records.reader import iter_records, requiring
    from tcmsd.records.record import Record
    from tcmsd.studies.extraction_files import ExtractionRun

    check_text_or_file("extract", text, source)
    if report:
        from tcmsd.evaluation.html import report_path
        from tcmsd.studies.findings_report import REPORT, write_report

        report = report_path(report, REPORT)
    outputs = [path for path in (out, report) if path]
    if source is None:
        text = masked(text or "", reading.mask)
        records = iter([Record(id="1", history=text)])
    else:
        refuse_overwriting(source, *outputs)
        inform("Reading the findings of {source}.", source=tr("standard input") if source == "-" else source)
        records = requiring(iter_records(source, reading), "text", source=source)

    run = ExtractionRun(records, tallied=bool(report), spread=True)
    with exclusive(report) if report else nullcontext():
        if out:
            run.write(out)
            inform("Wrote {out}.", out=out)
            print_counts(run.counts, as_json)
        elif source is None:
            (extraction,) = run.stream(_alone)
            print_json(extraction.to_dict()) if as_json else _print_findings(extraction)
        elif as_json:
            print_json_array(run.stream(_alone))
        elif report:
            for _ in run.stream(_nothing):
                pass
            print_counts(run.counts, as_json)
        else:
            print_table([tr("id"), *map(tr, _STATES.values()), tr("急症 emergency")], run.stream(_overview))
        if report:
            write_report(report, run.statistics)
            inform("The report is in {report}.", report=report)
    if source:
        warn_of_emergencies(run.counts["emergencies"])

    flags = reading_flags(reading)
    if text is not None:
        suggest_next("predict", text_argument(text), *(["--mask"] if reading.mask else []))
    elif outputs:
        suggest_next("predict", "--input", source, "--out", "predictions.xlsx", *flags)
    else:
        suggest_next(
            "extract", "--input", source, "--out", "findings.xlsx", "--report", "findings.html", *flags
        )


def _alone(_: object, extraction: "Extraction", __: object) -> "Extraction":
    return extraction


def _nothing(*_: object) -> None:
    return None


def _overview(_: object, extraction: "Extraction", __: object) -> list[str]:
    stated = [one for one in extraction.findings if not (one.routine or one.implied)]
    names = ("、".join(one.finding for one in stated if one.state == state) for state in _STATES)
    return [extraction.id, *names, "!" if extraction.emergency else ""]


def _note(one: "Found") -> str:
    notes = [
        tr("{days:g} 天 days", days=round(one.days, 1)) if one.days else "",
        one.site,
        tr(_SEVERITIES.get(one.severity or "", "")),
        tr("模板 template") if one.routine else tr("推知 implied") if one.implied else "",
        tr("推测 learned") if one.learned else "",
    ]
    return ", ".join(filter(None, notes))


def _print_findings(extraction: "Extraction") -> None:
    for warning in extraction.warnings:
        print_text(f"! {warning}")
    print_unread(extraction.unread)
    if extraction.sex:
        print_text(
            tr("性别 sex: {sex}", sex=tr("女 female") if extraction.sex == "female" else tr("男 male"))
        )
    if extraction.age is not None:
        print_text(tr("年龄 age: {age:.3g}", age=extraction.age))
    rows = [
        [
            one.finding,
            tr(label),
            " ".join(one.text.split()),
            _note(one),
        ]
        for state, label in _STATES.items()
        for one in extraction.findings
        if one.state == state
    ]
    if rows:
        print_table([tr("症状 finding"), tr("状态 state"), tr("原文 text"), tr("备注 note")], rows)
