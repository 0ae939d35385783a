"""The findings of any number of records, streamed to a file, and the statistics of them."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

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

Shaped = TypeVar("Shaped")
Shape = Callable[[Record, Extraction, Lexicon], Shaped]


class ExtractionRun:
    """One pass over records. `statistics` needs `tallied`, and is for after the pass."""

    def __init__(self, records: Iterable[Record], *, tallied: bool = False, spread: bool = False) -> None:
        self.counts = {"records": 0, "without_findings": 0, "emergencies": 0}
        self._records, self._tallied, self._spread = records, tallied, spread
        self._knowledge, self._tally = load_knowledge(), Tally()

    def stream(self, shape: Shape[Shaped]) -> Iterator[Shaped]:
        """Each record's findings, in the `shape` that the caller needs. Workers do the shaping too."""
        work = partial(_extract_batch, self._knowledge, shape, self._tallied)
        batches = map_batches(work, self._records, self._spread)
        for shaped, counts, tally in tracked("Reading findings", batches, size=lambda done: len(done[0])):
            self.counts = {name: self.counts[name] + count for name, count in counts.items()}
            self._tally.add(tally)
            yield from shaped

    @cached_property
    def statistics(self) -> "Statistics":
        from tcmsd.studies.statistics import Statistics  # scipy.stats is slow to import

        return Statistics.of(self._tally, self._knowledge.lexicon)

    def write(self, target: Target) -> None:
        suffix = check_suffix(target)
        if suffix == ".xlsx":
            self._write_workbook(target)
        elif suffix in (".jsonl", ".json"):
            rows = (row | {"findings": orjson.Fragment(row["findings"])} for row in self.stream(json_row))
            write_rows(target, rows)
        else:
            write_rows(target, self.stream(table_row), headers.heading(headers.EXTRACT), self.arranged)

    def _write_workbook(self, target: Target) -> None:
        """The table of records by findings, then a sheet for each table of the statistics."""
        from tcmsd.studies.findings_report import add_sheets
        from tcmsd.tables.xlsx_writer import RED, workbook_writer

        self._tallied = True
        with workbook_writer(target) as book:
            sheet = book.sheet(headers.sheet_title("records"), heading=headers.heading(headers.EXTRACT))
            for row in self.stream(table_row):
                sheet.write(
                    row, dict.fromkeys(("id", "emergency", "warnings"), RED) if row["emergency"] else None
                )
            sheet.columns = self.arranged(sheet.columns)
            add_sheets(book, self.statistics)

    def arranged(self, columns: list[str]) -> list[str]:
        """The findings last, by kind and then in the lexicon's order, which keeps related ones together."""
        findings, used = self._knowledge.lexicon.findings, set(columns)
        named = sorted(filter(used.__contains__, findings), key=lambda name: KINDS.index(findings[name].kind))
        return [name for name in columns if name not in findings] + named


def _extract_batch(
    knowledge: Knowledge, shape: Shape[Any], tallied: bool, records: list[Record]
) -> tuple[list[Any], dict[str, int], Tally]:
    docs, lexicon = list(read_all(knowledge, records)), knowledge.lexicon
    counts = {
        "records": len(docs),
        "without_findings": sum(not doc.findings for doc in docs),
        "emergencies": sum(bool(doc.emergencies) for doc in docs),
    }
    shaped = [shape(doc.record, Extraction.of(doc, knowledge), lexicon) for doc in docs]
    return shaped, counts, Tally.of(docs, lexicon) if tallied else Tally()
