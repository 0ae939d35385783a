"""Check a data set before any training."""

import os
from dataclasses import asdict, dataclass
from math import ceil
from typing import Any

from tcmsd.audits import checks, report
from tcmsd.audits.doubts import Doubt, doubt_labels
from tcmsd.datasets.dataset import Dataset, is_generated, load_dataset
from tcmsd.datasets.splitting import PARTS, Parts
from tcmsd.errors import TcmsdError
from tcmsd.evaluation.html import report_path
from tcmsd.files import PathLike
from tcmsd.knowledge.base import load_knowledge
from tcmsd.labels.rule_sets import RuleSources, load_rules
from tcmsd.records.given import Records, as_records

REPORT = "audit.html"
_LISTED_SHARE = 0.2


@dataclass(frozen=True, repr=False)
class Audit:
    facts: dict[str, Any]
    doubts: list[Doubt]  # every record that could be judged, the most doubted first

    def to_dict(self) -> dict[str, Any]:
        """The facts, and the most doubted fifth of the records."""
        listed = self.doubts[: ceil(_LISTED_SHARE * self.facts["records"])]
        return {**self.facts, "doubts": [asdict(doubt) for doubt in listed]}

    def to_rows(self) -> list[Doubt]:
        return self.doubts

    def save(self, path: PathLike) -> None:
        """Write the self-contained HTML report."""
        report.write(report_path(path, REPORT), self.to_dict())

    def __repr__(self) -> str:
        return report.summary(self.to_dict())


def audit(
    data: Records | Parts | Dataset | PathLike, *, rules: RuleSources = "builtin", seed: int = 0
) -> Audit:
    """Audit records, the parts of a split, or DATA as the command takes it."""
    loaded = load_rules(rules)
    if isinstance(data, str | os.PathLike):
        data = load_dataset(data, keep_unlabelled=True)
    if isinstance(data, Parts | Dataset):
        lists = {part: getattr(data, part) for part in PARTS if getattr(data, part)}
    else:
        lists = {"train": list(as_records(data, "text"))}
    records = [record for members in lists.values() for record in members]
    if not records:
        raise TcmsdError("There are no records to audit; pass some, or the name of a file that holds them.")
    parts = [part if len(lists) > 1 else "" for part, members in lists.items() for _ in members]

    distribution = checks.distribution(records)
    repeats, groups = checks.repeats(records, parts)
    facts = {
        "records": len(records),
        "parts": {part: len(members) for part, members in lists.items()} if len(lists) > 1 else {},
        "generated": any(map(is_generated, records)),
        **distribution,
        **checks.fields(records),
        **repeats,
        **checks.naming(distribution["labels"], loaded, load_knowledge()),
        **checks.giveaways(records),
        **checks.identities(records),
    }
    return Audit(facts, doubt_labels(records, parts, groups, seed))
