"""Normalize records' labels (TCM-SD, section 4.1): clean each cell, then merge and prune."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from tcmsd.labels.rule_sets import RuleSources, load_rules
from tcmsd.labels.rules import OUTCOMES, Rules
from tcmsd.records.columns import CHOICES_COLUMN, add_choices, layout_of
from tcmsd.records.given import Records, as_records
from tcmsd.records.names import NORMALIZED_LABEL
from tcmsd.records.record import Record
from tcmsd.records.writer import merge_columns, record_row

Row = dict[str, Any]

# The report starts with what most needs a doctor's eye.
_REPORT_ORDER = ("unknown", "pruned", "merged", "unchanged", "unlabelled")


@dataclass(frozen=True, repr=False)
class Normalized:
    records: list[Record]  # the unchanged, merged and unknown ones, with their normalized labels
    rejected: list[Record]  # the pruned and unlabelled ones, with no label; `columns` has the reason
    counts: dict[str, int]  # "records", and the five outcomes, which add up to it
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
        self._seen: Counter[tuple[str, str]] = Counter()

    def row(self, record: Record) -> Row:
        """The output row of any record, which may have been read with its earlier result as its label."""
        read, raw = (_label(record.columns, kind) for kind in ("normalized", "raw"))
        if record.syndrome not in (read, raw):  # set in Python
            return self.add_result(record_row(record), record.syndrome.strip(), record)
        return self.add_result(record_row(replace(record, syndrome=read)), raw, record)

    def add_result(self, row: Row, cell: str, record: Record) -> Row:
        """The record's row, with the columns that say what became of its label cell."""
        if NORMALIZED_LABEL in row:
            row = _with_raw_label(row, cell)
        decision = self._rules.decide(cell, record.disease)
        self._seen[cell, record.disease if decision.depends_on_disease else ""] += 1
        row[NORMALIZED_LABEL] = decision.result
        row["norm_code"] = decision.code
        row["norm_secondary"] = list(decision.secondary)
        row["norm_outcome"] = decision.outcome
        row["norm_rule"] = decision.rule
        row["norm_reason"] = decision.reason
        if decision.result:
            row.pop("norm_row", None)
        else:
            row.setdefault("norm_row", record.row)
        return row

    def counts(self) -> dict[str, int]:
        counts = {"records": self._seen.total(), **dict.fromkeys(OUTCOMES, 0)}
        for (cell, disease), count in self._seen.items():
            counts[self._rules.decide(cell, disease).outcome] += count
        return counts

    def labels(self) -> list[Row]:
        rows = []
        for (cell, disease), count in self._seen.items():
            decision = self._rules.decide(cell, disease)
            rows.append(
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
            )
        return sorted(
            rows, key=lambda r: (_REPORT_ORDER.index(r["outcome"]), -r["count"], r["name"], r["disease"])
        )


def normalize(
    records: Records, rules: RuleSources = "builtin", *, min_grade: int | None = None
) -> Normalized:
    """Clean, merge and prune the labels. `rules` are builtin, tcm-sd, gbt or files; the later wins."""
    normalizer = Normalizer(load_rules(rules, min_grade))
    kept: list[Record] = []
    rejected: list[Record] = []
    for record in as_records(records, "syndrome", raw_labels=True):
        row = normalizer.row(record)
        label = row[NORMALIZED_LABEL]
        (kept if label else rejected).append(replace(record, syndrome=label, columns=row))
    return Normalized(kept, rejected, normalizer.counts(), normalizer.labels())


def normalized_rows(records: Iterable[Record], rules: RuleSources = "builtin") -> Iterator[Row]:
    """Every record's output row, the rejected ones too, one at a time."""
    return map(Normalizer(load_rules(rules)).row, records)


def _label(columns: Mapping[str, Any], kind: str) -> str:
    return layout_of(columns, kind).fields(columns).get("syndrome", "")


def _with_raw_label(row: Row, cell: str) -> Row:
    """Where the cell is only in the column that is about to be replaced, copy it to `syndrome`."""
    others = {name: value for name, value in row.items() if name != NORMALIZED_LABEL}
    if _label(others, "raw") == cell:
        return row
    row = merge_columns(row, {"syndrome": cell})
    if CHOICES_COLUMN in row or layout_of(others).has("syndrome"):
        add_choices(row, {"syndrome": ["syndrome"]})
    return row
