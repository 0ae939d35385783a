"""A method's figures on labelled records, and the comparison of two methods."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from tcmsd import metrics
from tcmsd.datasets.dataset import Dataset
from tcmsd.datasets.groups import group_records
from tcmsd.errors import TcmsdError
from tcmsd.evaluation.html import report_path
from tcmsd.evaluation.near_misses import Likeness, matched_scores
from tcmsd.evaluation.paired import paired_test
from tcmsd.evaluation.report import write_report
from tcmsd.files import PathLike
from tcmsd.knowledge.base import load_knowledge
from tcmsd.labels.secondary import secondary_labels
from tcmsd.language import tr
from tcmsd.models.left_out import LeftOut
from tcmsd.models.ranking import Ranking, tally
from tcmsd.records.record import Record

# Bands of label frequency, by their least count.
BANDS = {0: "0", 1: "1-4", 5: "5-19", 20: "20-99", 100: "100-999", 1000: "1000+"}


class Threshold(NamedTuple):
    """The probability from which answers reached the trusted accuracy on a part, or None if none did."""

    value: float | None
    chosen_on: str


@dataclass(repr=False)
class Evaluation:
    """The rankings that a method gave to labelled records, and the figures that follow from them."""

    method: str
    part: str
    fields: Sequence[str]
    records: Sequence[Record]
    rankings: list[Ranking]
    label_counts: Mapping[str, int] = field(default_factory=dict)  # in training, where that is known
    extra: dict[str, float] = field(default_factory=dict)
    needs_answer: bool = False
    generated: bool = False
    comparison: dict[str, Any] | None = None
    diagnoses: Sequence[Sequence[str]] | None = None  # without them, the first answer is the diagnosis
    left_out: LeftOut = field(default_factory=LeftOut)
    threshold: Threshold | None = None  # where it was chosen on other records
    warnings: list[str] = field(default_factory=list)

    @cached_property
    def gold(self) -> list[str]:
        return [record.syndrome for record in self.records]

    @cached_property
    def tally(self) -> metrics.Tally:
        return tally(self.records, self.rankings)

    @cached_property
    def scores(self) -> dict[str, float]:
        return self.tally.score()

    @cached_property
    def confidence(self) -> np.ndarray | None:
        stated = [ranking[0][1] if ranking else 0.0 for ranking in self.rankings]
        return None if None in stated else np.array(stated)

    @cached_property
    def groups(self) -> list[int]:
        return group_records(self.records)

    @cached_property
    def curve(self) -> metrics.TrustCurve | None:
        return self.left_out.curve(self.gold, self.rankings)

    @cached_property
    def likeness(self) -> Likeness:
        return Likeness(load_knowledge())

    def _left_out_scores(self) -> dict[str, Any]:
        gold, weights = self.left_out.gold, self.left_out.weights(len(self.gold))
        counted = self.left_out.counted_with(self.gold, self.rankings)
        return {
            "records": len(gold),
            "labels": len(set(gold)),
            "share": len(gold) / max(self.left_out.total, 1),
            "unanswered": sum(not ranking for ranking in self.left_out.rankings),
            "right": int(counted.right[len(self.gold) :].sum()),
            "counted": counted.score(weights),
        }

    def _lenient_scores(self) -> dict[str, Any]:
        likeness, ranked = self.likeness, [[name for name, _ in ranking] for ranking in self.rankings]
        firsts = [names[0] if names else "" for names in ranked]
        labels = [[record.syndrome, *secondary_labels(record)] for record in self.records]
        diagnoses = self.diagnoses or [names[:1] for names in ranked]
        return {
            "spellings_matched": matched_scores(self.gold, ranked, likeness.spelling),
            "near_synonyms_matched": matched_scores(self.gold, ranked, likeness.meaning),
            "elements": likeness.by_elements(self.gold, firsts),
            "sets": likeness.by_sets(labels, diagnoses) if has_several(self.records) else None,
        }

    def _trust(self) -> dict[str, Any] | None:
        """The threshold, with its coverage and accuracy here. It is never chosen on a test part."""
        if self.curve is None:
            return None
        own = Threshold(self.curve.threshold(), self.part) if self.part in ("dev", "folds") else None
        value, chosen_on = own or self.threshold or (None, None)
        answered, accuracy = (None, None) if value is None else self.curve.at(value)
        return {"threshold": value, "chosen_on": chosen_on, "answered": answered, "accuracy": accuracy}

    def describe_data(self, dataset: Dataset) -> None:
        """Note whether the data set is generated, and warn of its unlabelled records."""
        self.generated = dataset.generated
        if count := dataset.unlabelled:
            share = count / (count + len(dataset.records))
            self.warnings.append(
                tr(
                    "No score counts the records whose label is missing or was "
                    "pruned: {count:,} ({share:.1%}).",
                    count=count,
                    share=share,
                )
            )

    def intervals(self) -> dict[str, list[float]]:
        samples = [self.tally.score(weights) for weights in metrics.resamples(self.groups)]
        return {
            name: np.clip(metrics.interval(value, [one[name] for one in samples]), 0, 1).tolist()
            for name, value in self.scores.items()
        }

    def commonest(self) -> dict[str, float]:
        """The scores of always naming the commonest labels of these very records."""
        labels = [label for label, _ in Counter(sorted(self.gold)).most_common(5)]
        return metrics.Tally(self.gold, [labels] * len(self.gold)).score()

    def by_label(self) -> list[dict[str, Any]]:
        columns = self.tally.by_label()
        columns["records"] = columns["records"].astype(int)
        return [
            {"syndrome": self.tally.labels[row]}
            | {name: values[row].item() for name, values in columns.items()}
            for row in np.argsort(-columns["records"], kind="stable")
        ]

    def by_frequency(self) -> list[dict[str, Any]]:
        """Scores for bands of labels, by their count in training or, if that is unknown, in these records."""
        counts = self.label_counts or Counter(self.gold)
        bands: dict[int, list[dict[str, Any]]] = {}
        for row in self.by_label():
            least = max(least for least in BANDS if least <= counts.get(row["syndrome"], 0))
            bands.setdefault(least, []).append(row)
        return [
            {"band": BANDS[least], "labels": len(rows), "records": sum(row["records"] for row in rows)}
            | {
                f"macro_{name}": float(np.mean([row[name] for row in rows]))
                for name in ("recall", "f1", "top5")
            }
            for least, rows in sorted(bands.items(), reverse=True)
        ]

    def compare(self, other: "Evaluation") -> dict[str, Any]:
        """These scores minus `other`'s, with intervals and the p of accuracy from one permutation test."""
        if list(self.records) != list(other.records):
            raise TcmsdError("A paired test needs the same records in the same order; evaluate both on them.")
        both = tally([*self.records, *other.records], [*self.rankings, *other.rankings])
        return {"against": other.method, "scores": other.scores, **paired_test(both, self.groups)}

    def to_dict(self) -> dict[str, Any]:
        calibration = None
        if self.confidence is not None:
            calibration = metrics.calibration_error(self.confidence, self.tally.right)
        return {
            "method": self.method,
            "part": self.part,
            "fields": list(self.fields),
            "records": len(self.records),
            **self.scores,
            "calibration_error": calibration,
            "left_out": self._left_out_scores(),
            **self._lenient_scores(),
            "trust": self._trust(),
            "warnings": self.warnings,
            "intervals": self.intervals(),
            "commonest": self.commonest(),
            "by_frequency": self.by_frequency(),
            "by_label": self.by_label(),
            "comparison": self.comparison,
            "needs_answer": self.needs_answer,
            "generated": self.generated,
            **self.extra,
        }

    def save(self, path: PathLike) -> None:
        """Write the self-contained HTML report."""
        write_report(report_path(path), self)

    def to_rows(self) -> list[dict[str, Any]]:
        """Each record's label beside the method's first answer."""
        firsts = [ranking[0] if ranking else ("", None) for ranking in self.rankings]
        return [
            {
                "id": record.id,
                "syndrome": gold,
                "predicted": name,
                "probability": chance,
                "right": name == gold,
            }
            for record, gold, (name, chance) in zip(self.records, self.gold, firsts, strict=True)
        ]

    def __repr__(self) -> str:
        scores = ", ".join(f"{name} {value:.3f}" for name, value in self.scores.items())
        caveat = tr(" (needs the answer)") if self.needs_answer else ""
        return tr(
            "{method}{caveat} on {records:,} records ({part}): {scores}",
            method=self.method,
            caveat=caveat,
            records=len(self.records),
            part=self.part,
            scores=scores,
        )


def has_several(records: Sequence[Record]) -> bool:
    return any(map(secondary_labels, records))
