"""The findings of any number of records, streamed to a file, and the statistics of them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import orjson

from tcmsd.knowledge.base import Knowledge, load_knowledge
from tcmsd.notices import tracked
from tcmsd.parallel import map_batches
from tcmsd.records import headers
from tcmsd.records.record import Record
from tcmsd.records.writer import write_rows
from tcmsd.studies.extraction import Extraction, json_row, read_all, table_row
from tcmsd.studies.tally import Tally
from tcmsd.tables.targets import Target, check_suffix
from tcmsd.text.lexicon import KINDS, Lexicon

if TYPE_CHECKING:
    from tcmsd.studies.statistics import Statistics

Shape = Callable[[Record, Extraction, Lexicon], dict[str, Any]]

_SHARES = ("share", "share_in_others", "support", "confidence", "reverse_confidence")
_FORMATS = {
    **{name: {"num_format": "0.0%"} for name in _SHARES},
    **{name: {"num_format": "0.00"} for name in ("odds_ratio", "low", "high", "lift")},
    **{name: {"num_format": "[<0.001]0.0E+00;0.000"} for name in ("p", "q")},
}


class ExtractionRun:
    """One pass of extraction over records. If it is `tallied`, it has `statistics` afterwards."""

    def __init__(self, records: Iterable[Record], *, tallied: bool = False, spread: bool = False) -> None:
        self.counts = Counter(records=0, without_findings=0, emergencies=0)
        self._records, self._tallied, self._spread = records, tallied, spread
        self._knowledge, self._tally = load_knowledge(), Tally()

    def stream(self, shape: Shape | None = None) -> Iterator[Any]:
        """Each record's `Extraction`, or the row that `shape` makes of it in the worker."""
        work = partial(_extract_batch, self._knowledge, shape, self._tallied)
        batches = map_batches(work, self._records, self._spread)
        for results, counts, tally in tracked("Reading findings", batches, size=lambda done: len(done[0])):
            self.counts.update(counts)
            self._tally.add(tally)
            yield from results

    @cached_property
    def statistics(self) -> "Statistics":
        from tcmsd.studies.statistics import Statistics  # scipy.stats is slow to import

        return Statistics(self._tally, self._knowledge.lexicon)

    def write(self, target: Target) -> None:
        suffix = check_suffix(target)
        if suffix == ".xlsx":
            self._write_workbook(target)
        elif suffix in (".jsonl", ".json"):
            rows = (row | {"findings": orjson.Fragment(row["findings"])} for row in self.stream(json_row))
            write_rows(target, rows)
        else:
            write_rows(target, self.stream(table_row), headers.heading(headers.EXTRACT), self._arranged)

    def _write_workbook(self, target: Target) -> None:
        """Write a sheet of records by findings, then a sheet for each table of the statistics."""
        from tcmsd.studies.statistics import COLUMNS
        from tcmsd.tables.xlsx_writer import RED, workbook_writer

        self._tallied = True
        with workbook_writer(target) as book:
            sheet = book.sheet(headers.sheet_title("records"), heading=headers.heading(headers.EXTRACT))
            for row in self.stream(table_row):
                urgent = ("id", "emergency", "warnings") if row["emergency"] else ()
                sheet.write(row, dict.fromkeys(urgent, RED))
            sheet.columns = self._arranged(sheet.columns)
            for name, table in self.statistics.tables.items():
                title, heading = headers.sheet_title(name), headers.heading(headers.STATISTICS)
                sheet = book.sheet(title, COLUMNS[name].split(), formats=_FORMATS, heading=heading)
                for row in table:
                    sheet.write(row)

    def _arranged(self, columns: list[str]) -> list[str]:
        """The columns with the findings last, ordered by kind and then as in the lexicon."""
        findings, used = self._knowledge.lexicon.findings, set(columns)
        named = sorted(filter(used.__contains__, findings), key=lambda name: KINDS.index(findings[name].kind))
        return [name for name in columns if name not in findings] + named


def _extract_batch(
    knowledge: Knowledge, shape: Shape | None, tallied: bool, records: list[Record]
) -> tuple[list[Any], dict[str, int], Tally]:
    results, counts, tally = [], Counter[str](), Tally()
    for doc in read_all(knowledge, records):
        one = Extraction.of(doc, knowledge)
        results.append(shape(doc.record, one, knowledge.lexicon) if shape else one)
        counts.update(records=1, without_findings=int(not one.findings), emergencies=int(one.emergency))
        if tallied:
            tally.count(doc)
    return results, counts, tally
