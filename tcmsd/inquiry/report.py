"""The result of `diagnose`: scores over seeds, under each limit on the number of questions."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from tcmsd.inquiry.base import Inquirer
from tcmsd.language import marked, tr
from tcmsd.metrics import bootstrap_interval

SCORES = ("accuracy", "symptom_recall", "turns")
REFERENCES = {
    "explicit": marked("classifier on the explicit symptoms"),
    "all": marked("classifier on all symptoms"),
}


@dataclass
class Runs:
    """The results over seeds, each as `scoring.pool` returns it."""

    pooled: list[dict[str, Any]] = field(repr=False)

    def by_seed(self, max_turns: int) -> np.ndarray:
        return np.array([run["curve"][min(max_turns, len(run["curve"]) - 1)] for run in self.pooled])

    def mean(self, max_turns: int) -> dict[str, float]:
        return dict(zip(SCORES, self.by_seed(max_turns).mean(axis=0).tolist(), strict=True))

    def spread(self, max_turns: int) -> dict[str, float] | None:
        """Standard deviations over the seeds."""
        if len(self.pooled) == 1:
            return None
        return dict(zip(SCORES, self.by_seed(max_turns).std(axis=0, ddof=1).tolist(), strict=True))

    def interval(self) -> tuple[float, float]:
        """A 95% bootstrap interval for the final accuracy, from resampling the cases."""
        return bootstrap_interval(np.mean([run["right"] for run in self.pooled], axis=0))


@dataclass
class InquiryReport:
    dataset: str
    part: str  # "test", "dev", "folds", or "all" for a saved model on a file with no parts
    generated: bool
    max_turns: int
    runs: Runs
    references: dict[str, float]
    inquirer: Inquirer = field(repr=False)

    @property
    def title(self) -> str:
        part = {"folds": tr("cases in five folds, pooled"), "all": tr("cases")}.get(
            self.part, tr("{part} cases", part=tr(self.part))
        )
        unlisted = self.inquirer.settings["unlisted"]
        return tr(
            "{dataset}: {right:,} {part}; unlisted symptoms: {unlisted}",
            dataset=self.dataset,
            right=len(self.runs.pooled[0]["right"]),
            part=part,
            unlisted=unlisted,
        )

    def to_dict(self) -> dict[str, Any]:
        longest = max(len(run["curve"]) for run in self.runs.pooled)
        return {
            "dataset": self.dataset,
            "part": self.part,
            "generated": self.generated,
            "method": self.inquirer.name,
            "unlisted": self.inquirer.settings["unlisted"],
            "max_turns": self.max_turns,
            "seeds": len(self.runs.pooled),
            "cases": len(self.runs.pooled[0]["right"]),
            **self.runs.mean(self.max_turns),
            "accuracy_interval": list(self.runs.interval()),
            "spread": self.runs.spread(self.max_turns),
            "references": self.references,
            "curve": [{"max_turns": turns, **self.runs.mean(turns)} for turns in range(longest)],
        }

    def rows(self) -> list[list[Any]]:
        """The report's rows: a name and three scores, for a few question limits and the references."""
        longest = max(len(run["curve"]) for run in self.runs.pooled) - 1
        limits = [limit for limit in (0, 5, 10, 15) if limit < longest]
        named = tr("{name}, up to {limit} questions")
        scores = {
            named.format(name=self.inquirer.name, limit=one): self.runs.mean(one)
            for one in (*limits, self.max_turns)
        }
        if spread := self.runs.spread(self.max_turns):
            scores[tr("  standard deviation of {seeds} seeds", seeds=len(self.runs.pooled))] = spread
        interval = tr("{:.3f} to {:.3f}").format(*self.runs.interval())
        return [
            *(
                [name, one["accuracy"], one["symptom_recall"], f"{one['turns']:.1f}"]
                for name, one in scores.items()
            ),
            [tr("  95% interval over the cases"), interval, None, None],
            *([tr(REFERENCES[line]), accuracy, None, None] for line, accuracy in self.references.items()),
        ]
