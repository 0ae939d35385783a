"""`tcmsd extract`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from tcmsd.cli import output
from tcmsd.cli.options import Input, Json, MaskedReading, Text, given_records, masked
from tcmsd.cli.predict import print_unread
from tcmsd.files import source_name
from tcmsd.language import marked, tr
from tcmsd.notices import inform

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


def command(
    reading: MaskedReading,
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
) -> None:
    """List the findings of a record, or make a table of records by findings."""
    from tcmsd.evaluation.html import report_path
    from tcmsd.parallel import batches
    from tcmsd.studies.extraction_files import ExtractionRun

    report = report and report_path(report, "findings.html")
    if source:
        inform("Reading the findings of {source}.", source=source_name(source))
    records = given_records("extract", text, source, reading, out, report)
    run = ExtractionRun(records, tallied=bool(report), spread=True)
    if out:
        run.write(out)
        inform("Wrote {out}.", out=out)
    elif source is None:
        (extraction,) = run.stream()
        output.print_json(extraction.to_dict()) if as_json else _print_findings(extraction)
    elif as_json:
        output.print_json_array(run.stream())
    else:
        header = [tr("id"), *map(tr, _STATES.values()), tr("急症 emergency")]
        for page in batches(run.stream()):
            if not report:
                output.print_table(header, map(_overview, page))
    if out or (source and report and not as_json):
        output.print_counts(run.counts, as_json)
    elif source:
        output.warn_of_emergencies(run.counts["emergencies"])
    if report:
        from tcmsd.studies.findings_report import write_report

        write_report(report, run.statistics)
        inform("The report is in {report}.", report=report)

    if text is not None:
        output.suggest_next("predict", output.text_argument(masked(text, reading.mask)), mask=reading.mask)
    elif out or report:
        output.suggest_next("predict", input=source, out="predictions.xlsx", reading=reading)
    else:
        output.suggest_next(
            "extract", input=source, out="findings.xlsx", report="findings.html", reading=reading
        )


def _overview(extraction: "Extraction") -> list[str]:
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
        output.print_text(f"! {warning}")
    print_unread(extraction.unread)
    if extraction.sex:
        sex = tr("女 female") if extraction.sex == "female" else tr("男 male")
        output.print_text(tr("性别 sex: {sex}", sex=sex))
    if extraction.age is not None:
        output.print_text(tr("年龄 age: {age:.3g}", age=extraction.age))
    by_state = sorted(extraction.findings, key=lambda one: list(_STATES).index(one.state))
    if rows := [
        [one.finding, tr(_STATES[one.state]), " ".join(one.text.split()), _note(one)] for one in by_state
    ]:
        output.print_table([tr("症状 finding"), tr("状态 state"), tr("原文 text"), tr("备注 note")], rows)
