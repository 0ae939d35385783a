"""The job behind `evaluate`: which records are scored, by what, and against what."""

from collections.abc import Sequence
from pathlib import Path

from tcmsd.datasets.dataset import Dataset
from tcmsd.errors import TcmsdError
from tcmsd.evaluation.evaluate import FOLDS, cross_validate, evaluate, labelled
from tcmsd.evaluation.predictions_file import evaluate_predictions
from tcmsd.evaluation.result import Evaluation, Threshold
from tcmsd.language import tr
from tcmsd.models import methods
from tcmsd.models.base import SyndromeModel
from tcmsd.models.left_out import left_out_of
from tcmsd.models.ranking import rank
from tcmsd.models.training import text_fingerprint
from tcmsd.notices import inform
from tcmsd.records.record import Record, fingerprint
from tcmsd.tables.options import DEFAULT_OPTIONS, ReadOptions


def needs_text(predictions: Path | None, against: str | None) -> bool:
    """Whether a model will read the records. Two files of predictions need only their ids and labels."""
    return not predictions or (against is not None and _names_model(against))


def _names_model(against: str) -> bool:
    return against == "knowledge" or Path(against).is_dir()


def evaluate_on(
    dataset: Dataset,
    *,
    model: Path | None = None,
    method: str | None = None,
    predictions: Path | None = None,
    against: str | None = None,
    part: str | None = None,
    folds: int | None = None,
    fields: str | None = None,
    seed: int = 0,
    encoder: str | None = None,
    options: ReadOptions = DEFAULT_OPTIONS,
) -> Evaluation:
    """Score a predictions file, a saved model, a method by cross-validation, or the built-in knowledge."""
    if predictions and (model or method):
        raise TcmsdError("--predictions is scored as it is; leave out --model and --method.")
    by_folds = method is not None and model is None
    if (folds or fields or encoder) and not by_folds:
        raise TcmsdError(
            "--folds, --fields and --encoder are for cross-validation; add --method, or leave them out."
        )

    count = folds or FOLDS
    if by_folds:  # it leaves a test part alone
        rare = dataset.rare_apart_from(dataset.test)
        records, part = labelled([*dataset.train, *dataset.dev, *rare]), "folds"
    else:
        records, part = _part(dataset, part)

    def score_folds(method: str) -> Evaluation:
        inform(
            "Cross-validating {method} on {count} grouped folds of {records:,} records.",
            method=method,
            count=count,
            records=len(records),
        )
        takes_encoder = "encoder" in methods.METHODS.find(method).default_settings
        chosen = encoder if takes_encoder else None
        return cross_validate(records, method=method, folds=count, fields=fields, seed=seed, encoder=chosen)

    def score_saved(folder: Path | None, method: str | None = None) -> Evaluation:
        inform(
            "Scoring {model} on {records:,} records.", model=methods.describe(folder), records=len(records)
        )
        loaded = methods.load(folder, method=method)
        return _evaluate_saved(loaded, records, part, dataset)

    if predictions:
        evaluation = evaluate_predictions(predictions, records, part, options)
    else:
        evaluation = score_folds(method) if method and by_folds else score_saved(model, method)
    if predictions or by_folds:
        evaluation.left_out = left_out_of(records, dataset.records)
    if against:
        if _names_model(against):
            other = score_saved(None if against == "knowledge" else Path(against))
        elif by_folds:
            other = score_folds(against)
        else:
            other = evaluate_predictions(Path(against), records, part, options)
        evaluation.warnings += [f"Of {against}: {warning}" for warning in other.warnings]
        evaluation.comparison = evaluation.compare(other) | {"against": against}
    if not predictions and any(record.candidates for record in records):
        evaluation.warnings.append(
            tr("Each record was answered among its own candidates, not among all labels.")
        )
    evaluation.describe_data(dataset)
    return evaluation


def _part(dataset: Dataset, part: str | None) -> tuple[list[Record], str]:
    if not dataset.dev and not dataset.test:
        return labelled(dataset.train), part or "test"
    part = part or ("test" if dataset.test else "dev")
    if not getattr(dataset, part):
        raise TcmsdError("{name} has no {part} part; choose another --part.", name=dataset.name, part=part)
    return labelled(getattr(dataset, part)), part


def _evaluate_saved(
    model: SyndromeModel, records: Sequence[Record], part: str, dataset: Dataset
) -> Evaluation:
    evaluation = evaluate(model, records, part)
    evaluation.left_out = left_out_of(records, dataset.records, model)
    if evaluation.threshold is None and dataset.dev and part != "dev":
        gold = [record.syndrome for record in dataset.dev]
        curve = left_out_of(dataset.dev, dataset.records, model).curve(gold, rank(model, dataset.dev))
        evaluation.threshold = Threshold(curve.threshold() if curve else None, "dev")
    if _was_trained_on(model, records, dataset):
        evaluation.warnings.append(
            tr(
                "The model was trained on these records, or on many of them, so the scores are far too "
                "high; use --method with --folds, or `tcmsd split` before training."
            )
        )
    known = set(model.labels)
    if unknown := [one.syndrome for one in records if one.syndrome not in known and not one.candidates]:
        evaluation.warnings.append(
            tr(
                "{unknown:,} records have a label that the model never gives, such as "
                "{example!r}, and count as wrong; "
                "if that is a matter of spelling, run `tcmsd normalize` first.",
                unknown=len(unknown),
                example=unknown[0],
            )
        )
    return evaluation


def _was_trained_on(model: SyndromeModel, records: Sequence[Record], dataset: Dataset) -> bool:
    """Whether these are its training records, a file that held them, or another split of that file."""
    data = model.provenance
    if fingerprint(records) in (data.get("fingerprint"), data.get("source")):
        return True
    if "texts" not in data:
        return fingerprint(dataset.records) == data.get("source")
    texts = data["texts"]
    # The same records, divided in another way than they were for training.
    divided_anew = text_fingerprint(dataset.records) == texts["whole"] and (
        text_fingerprint(dataset.train) != texts["train"]
    )
    return divided_anew or text_fingerprint(records) in texts.values()
