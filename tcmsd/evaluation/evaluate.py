"""Scoring a model on labelled records, or a method by cross-validation."""

from collections.abc import Sequence
from typing import Any

from tcmsd.datasets.splitting import folds as grouped_folds
from tcmsd.errors import TcmsdError
from tcmsd.evaluation.result import Evaluation, Threshold, has_several
from tcmsd.models import methods
from tcmsd.models.base import SyndromeModel
from tcmsd.models.ranking import Ranking, diagnose, rank
from tcmsd.notices import tracked
from tcmsd.records.given import Records, as_records
from tcmsd.records.record import Record

FOLDS = 5


def labelled(records: Records) -> list[Record]:
    chosen = [record for record in as_records(records, "text", "syndrome") if record.syndrome]
    if not chosen:
        raise TcmsdError(
            "No record has a label to score against; name its column with --column syndrome=NAME."
        )
    return chosen


def evaluate(model: SyndromeModel, records: Records, part: str = "test") -> Evaluation:
    """Score a model on labelled records that it was not trained on."""
    records = labelled(records)
    return evaluate_rankings(model, records, rank(model, records), part)


def evaluate_rankings(
    model: SyndromeModel, records: Sequence[Record], rankings: list[Ranking], part: str
) -> Evaluation:
    """Score the rankings that the model has already given."""
    extra = model.extra_scores(records)
    evaluation = Evaluation(
        model.name, part, model.fields, records, rankings, model.label_counts, extra, model.needs_answer
    )
    if has_several(records) and not model.needs_answer:
        evaluation.diagnoses = diagnose(model, records)
    if "threshold" in model.provenance:
        evaluation.threshold = Threshold(model.provenance["threshold"], "dev")
    return evaluation


def cross_validate(
    records: Records,
    *,
    method: methods.Method = "hybrid",
    folds: int = FOLDS,
    fields: str | Sequence[str] | None = None,
    seed: int = 0,
    **settings: Any,
) -> Evaluation:
    """Score a method on grouped folds, pooled. The folds depend on the records and the seed alone."""
    records = labelled(records)
    rankings: dict[int, Ranking] = {}
    diagnoses: dict[int, list[str]] = {}
    several = has_several(records)
    held_out = grouped_folds(records, folds, seed)
    for fold in tracked("Folds", held_out):
        rest = [records[index] for index in sorted(set(range(len(records))) - set(fold))]
        model = methods.train(rest, method=method, fields=fields, seed=seed, **settings)
        held = [records[index] for index in fold]
        rankings.update(zip(fold, rank(model, held), strict=True))
        if several and not model.needs_answer:
            diagnoses.update(zip(fold, diagnose(model, held), strict=True))
    pooled = [rankings[index] for index in range(len(records))]
    evaluation = Evaluation(
        model.name, "folds", model.fields, records, pooled, needs_answer=model.needs_answer
    )
    evaluation.diagnoses = [diagnoses[index] for index in sorted(diagnoses)]
    return evaluation
