"""Normalize records' labels (TCM-SD, section 4.1): clean each cell, then merge and prune."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from tcmsd.knowledge.base import load_knowledge
from tcmsd.labels.cells import is_old_code, read_codes, read_disease_cell
from tcmsd.labels.code_tables import TABLES_MISSING, CodeTable, load_code_book
from tcmsd.labels.rule_files import BY_HAND
from tcmsd.labels.rule_sets import RuleSources, load_rules
from tcmsd.labels.rules import MISMATCH, OUTCOMES, Decision, Rules
from tcmsd.labels.upgrading import upgraded
from tcmsd.language import tr
from tcmsd.notices import inform, warn
from tcmsd.records.columns import CHOICES_COLUMN, add_choices, layout_of
from tcmsd.records.given import Records, as_records
from tcmsd.records.names import NORMALIZED_COPY, NORMALIZED_LABEL, VERDICT, verdict_of
from tcmsd.records.record import Record
from tcmsd.records.writer import merge_columns, note_raw_label, record_row
from tcmsd.tables.cells import field_text

Row = dict[str, Any]

# The report starts with what most needs a doctor's eye.
_REPORT_ORDER = ("unknown", "pruned", "merged", "unchanged", "unlabelled")
_CELLS_REMEMBERED = 10_000


@dataclass(frozen=True, repr=False)
class Normalized:
    records: list[Record]  # the unchanged, merged and unknown ones, with their normalized labels
    rejected: list[Record]  # the pruned and unlabelled ones, with no label; `columns` has the reason
    counts: dict[str, int]  # as `Normalizer.counts` gives them
    labels: list[Row]  # the rows of labels.csv

    def to_rows(self) -> list[Row]:
        """Every record, the rejected ones too, in the order of the source."""
        return [record_row(one) for one in sorted((*self.records, *self.rejected), key=lambda one: one.row)]

    def __repr__(self) -> str:
        return f"Normalized({', '.join(f'{name}: {count:,}' for name, count in self.counts.items())})"


class Normalizer:
    """Turns records into output rows, and keeps only a count of each raw name."""

    def __init__(self, rules: Rules):
        self._rules = rules
        self._seen: Counter[tuple[str, str, Decision]] = Counter()
        self._book = load_code_book(load_knowledge())
        self._disease = lru_cache(_CELLS_REMEMBERED)(partial(_standard_disease, self._book.diseases))
        self._read = lru_cache(_CELLS_REMEMBERED)(rules.read)
        self._mismatched_diseases = 0
        self._missed_tables = False
        self._verdicts: Counter[bool] = (
            Counter()
        )  # of the rows with a column for one, by whether it is the label

    def row(self, record: Record) -> Row:
        """The output row of any record, which may have been read with its earlier result as its label."""
        read, raw = (_label(record.columns, kind) for kind in ("normalized", "raw"))
        if record.syndrome not in (read, raw):  # set in Python
            # It is a new raw label, and no correction.
            cell, row = record.syndrome.strip(), record_row(record) | {NORMALIZED_COPY: record.syndrome}
        else:
            cell, row = raw, upgraded(record_row(replace(record, syndrome=read)), raw, self._rules)
        # An edit of the raw label, or a doctor's verdict, wins over a correction of the normalized one.
        by_hand = is_corrected(row) and layout_of(row).corrected_label(row) is None
        if VERDICT in row:
            self._verdicts[bool(cell) and cell == verdict_of(row) and not by_hand] += 1
        if NORMALIZED_LABEL in row:
            row = _with_raw_label(row, cell)
        cell = self._with_code(cell, record.syndrome_code)
        if by_hand:
            decision = self._correction(cell, field_text(row[NORMALIZED_LABEL]))
        else:
            decision = self._rules.decide(cell, record.disease)
        self._seen[cell, record.disease if decision.depends_on_disease else "", decision] += 1
        row[NORMALIZED_LABEL] = decision.result
        row["norm_code"] = decision.code
        row["norm_secondary"] = list(decision.secondary)
        row["norm_outcome"] = decision.outcome
        row["norm_rule"] = decision.rule
        row["norm_reason"] = decision.reason
        row[NORMALIZED_COPY] = field_text(row[NORMALIZED_COPY]) if by_hand else decision.result
        note_raw_label(row)
        self._add_disease(row, cell, record)
        if decision.result:
            row.pop("norm_row", None)
        else:
            row.setdefault("norm_row", record.row)
        return row

    def _with_code(self, cell: str, code_cell: str) -> str:
        """The label with its column's codes, where they give a missing name or contradict the name."""
        if not code_cell or not (codes := list(filter(self._rules.name_of, read_codes(code_cell)))):
            return cell
        both = f"{cell}({'、'.join(codes)})"
        return both if not self._read(cell).names or self._rules.decide(both).mismatched else cell

    def _correction(self, cell: str, label: str) -> Decision:
        outcome = "pruned" if not label else "unchanged" if label == cell else "merged"
        others = tuple(name for name in self._rules.decide(cell).secondary if name != label)
        reason = tr("A person corrected this row's label, so it is kept.")
        return Decision(outcome, label, self._rules.code_of(label), others, BY_HAND, reason)

    def _add_disease(self, row: Row, cell: str, record: Record) -> None:
        label = self._read(cell)
        self._missed_tables |= any(map(is_old_code, label.codes))
        written = record.disease or label.disease
        if written or record.disease_code or "norm_disease" in row:
            name, code, mismatch = self._disease(written, record.disease_code)
            row["norm_disease"], row["norm_disease_code"] = name, code
            self._missed_tables |= not code
            if mismatch:
                row["norm_reason"] += f" {mismatch}"
                self._mismatched_diseases += 1

    def count(self, test: Callable[[Decision], bool]) -> int:
        return sum(count for (*_, decision), count in self._seen.items() if test(decision))

    def log_notices(self) -> None:
        """Log hand corrections, verdicts, mismatched codes and missing code tables."""
        if count := self.count(lambda decision: decision.rule == BY_HAND):
            inform("Labels corrected by hand in norm_syndrome, and kept: {count:,}.", count=count)
        if self._verdicts:
            inform("Doctors' verdicts that became the label: {count:,}.", count=self._verdicts[True])
        if count := self.count(lambda decision: decision.mismatched) + self._mismatched_diseases:
            warn("Names that come with another name's code: {count:,}; see norm_reason.", count=count)
        self._missed_tables |= not self._book.syndromes.is_complete and self.counts()["unknown"] > 0
        if self._missed_tables and not self._book.syndromes.has_old_codes:
            warn(TABLES_MISSING)

    def counts(self) -> dict[str, int]:
        """The number of records and of each outcome, and of the verdicts used if there is such a column."""
        counts = {"records": self._seen.total(), **dict.fromkeys(OUTCOMES, 0)}
        for (*_, decision), count in self._seen.items():
            counts[decision.outcome] += count
        return counts | ({"verdicts": self._verdicts[True]} if self._verdicts else {})

    def labels(self) -> list[Row]:
        rows: list[Row] = [
            {
                "name": cell,
                "disease": disease,
                "count": count,
                "outcome": decision.outcome,
                "result": decision.result,
                "code": decision.code,
                "secondary": "、".join(decision.secondary),
                "rule": decision.rule,
                "reason": decision.reason,
                "suggestions": "、".join(decision.suggestions),
            }
            for (cell, disease, decision), count in self._seen.items()
        ]
        rows.sort(key=lambda r: (_REPORT_ORDER.index(r["outcome"]), -r["count"], r["name"], r["disease"]))
        return rows


def normalize(
    records: Records,
    rules: RuleSources = "builtin",
    *,
    min_grade: int | None = None,
    keep_broad: bool = False,
) -> Normalized:
    """Clean, merge and prune the labels. `rules` are builtin, tcm-sd, gbt or files; the later wins."""
    normalizer = Normalizer(load_rules(rules, min_grade, keep_broad))
    kept: list[Record] = []
    rejected: list[Record] = []
    for record in as_records(records, "syndrome", raw_labels=True):
        row = normalizer.row(record)
        label = row[NORMALIZED_LABEL]
        (kept if label else rejected).append(replace(record, syndrome=label, columns=row))
    normalizer.log_notices()
    return Normalized(kept, rejected, normalizer.counts(), normalizer.labels())


def is_corrected(row: Mapping[str, Any]) -> bool:
    """Whether a person has changed the label that `normalize` gave this row."""
    has_both = NORMALIZED_LABEL in row and NORMALIZED_COPY in row
    return has_both and field_text(row[NORMALIZED_LABEL]) != field_text(row[NORMALIZED_COPY])


def _standard_disease(table: CodeTable, cell: str, code_cell: str) -> tuple[str, str, str]:
    """A disease's standard name, its code, and a note if the cells disagree. An unknown name gets no code."""
    written = read_disease_cell(cell, lambda name: bool(table.named(name)))
    name, codes = next(iter(written.names), ""), (*written.codes, *read_codes(code_cell))
    if (term := table.resolve(name, codes)) is None:
        return name, "", ""
    own = {one.code for name in written.names for one in table.named(name)}
    for code in codes if name else ():
        if (meant := table.coded(code)) and own.isdisjoint(one.code for one in meant):
            return term.name, term.code, tr(MISMATCH, code=code, other=meant[0].name, name=name)
    return term.name, term.code, ""


def _label(columns: Mapping[str, Any], kind: str) -> str:
    return layout_of(columns, kind).fields(columns).get("syndrome", "")


def _with_raw_label(row: Row, cell: str) -> Row:
    """The row, with the raw label copied to `syndrome` if only the column to be replaced holds it."""
    others = {name: value for name, value in row.items() if name != NORMALIZED_LABEL}
    if _label(others, "raw") == cell:
        return row
    row = merge_columns(row, {"syndrome": cell})
    if CHOICES_COLUMN in row or layout_of(others).has("syndrome"):
        add_choices(row, {"syndrome": ["syndrome"]})
    return row
