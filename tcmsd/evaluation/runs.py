"""The whole jobs behind `train`, `finetune` and `evaluate`."""

from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from tcmsd import store
from tcmsd.datasets.dataset import Dataset
from tcmsd.datasets.splitting import hold_out
from tcmsd.errors import TcmsdError
from tcmsd.evaluation.evaluate import FOLDS, Evaluation, cross_validate, evaluate, labelled
from tcmsd.evaluation.predictions_file import evaluate_predictions
from tcmsd.files import exclusive
from tcmsd.labels.cells import clean_label
from tcmsd.models import methods
from tcmsd.models.base import SyndromeModel
from tcmsd.notices import is_first_process, log
from tcmsd.records.record import Record, fingerprint
from tcmsd.tables.options import DEFAULT_OPTIONS, ReadOptions

DEV_SHARE = 0.15
LARGEST_DEV = 3000
NOTICEABLY_UNSCORED = 0.05  # of the training records


def train_and_save(
    dataset: Dataset,
    out: Path,
    *,
    method: str,
    fields: str | Sequence[str] | None = None,
    seed: int = 0,
    **settings: Any,
) -> Evaluation:
    """Train on the training part, score on dev, and write the model folder. The test part is not read."""
    model = methods.new_model(method, fields, seed, **settings)
    store.check_writable(out)
    saves = is_first_process()
    with exclusive(out) if saves else nullcontext():
        train, dev = dataset.train, dataset.dev
        if not train:
            raise TcmsdError(
                f"{dataset.name} has no training records; give --data a file, or a folder with train.jsonl."
            )
        if not dev:
            train, dev = hold_out(train, min(DEV_SHARE, LARGEST_DEV / len(train)), seed)
        if not dev:
            raise TcmsdError(
                f"{dataset.name} has too few distinct records to hold any out; give a label five or more."
            )
        log.info(
            f"Training {model.name} on {len(train):,} records ({', '.join(model.fields)}), "
            f"with {len(dev):,} for dev."
        )
        _notice_untidy_labels(model, train)
        _notice_unscored_labels(train, dev)
        model.out = out
        methods.fit(model, train, dev)
        evaluation = evaluate(model, dev, "dev")
        evaluation.generated = dataset.generated
        model.provenance |= {
            "source": fingerprint(dataset.train),
            "generated": dataset.generated,
            "dev": evaluation.scores,
        }
        if saves:
            model.save(out)
            store.remove_checkpoint(out)
            log.info(f"Saved the model in {out}.")
    return evaluation


def _notice_untidy_labels(model: SyndromeModel, records: Sequence[Record]) -> None:
    counts = Counter(record.syndrome for record in records)
    entries = {label: model.knowledge.find(label) for label in counts}
    spellings = Counter(entry.name for entry in entries.values() if entry)
    untidy = [
        label
        for label, entry in entries.items()
        if clean_label(label) != label or (entry and entry.name != label and spellings[entry.name] > 1)
    ]
    if untidy:
        log.warning(
            f"{len(untidy)} of {len(counts)} labels are untidy, such as {untidy[0]!r}, "
            "and each is learned as written; run `tcmsd normalize` on the file first."
        )


def _notice_unscored_labels(train: Sequence[Record], dev: Sequence[Record]) -> None:
    """The rarest labels stay in train, and they are the hardest."""
    scored = {record.syndrome for record in dev}
    unscored = Counter(record.syndrome for record in train if record.syndrome not in scored)
    if (share := unscored.total() / len(train)) >= NOTICEABLY_UNSCORED:
        log.warning(
            f"Dev lacks {len(unscored):,} label(s) that make up {share:.0%} of the training records, "
            "so its scores may run high; `tcmsd evaluate --method NAME --folds 5` scores every label."
        )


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
    crossing = method is not None and model is None
    if (folds or fields or encoder) and not crossing:
        raise TcmsdError(
            "--folds, --fields and --encoder are for cross-validation; add --method, or leave them out."
        )

    count = folds or FOLDS
    # Cross-validation leaves a test part alone.
    records, part = (labelled([*dataset.train, *dataset.dev]), "folds") if crossing else _part(dataset, part)

    def crossed(method: str) -> Evaluation:
        log.info(f"Cross-validating {method} on {count} grouped folds of {len(records):,} records.")
        takes_encoder = "encoder" in methods.METHODS.find(method).default_settings
        chosen = encoder if takes_encoder else None
        return cross_validate(records, method=method, folds=count, fields=fields, seed=seed, encoder=chosen)

    def saved(folder: Path | None, method: str | None = None) -> Evaluation:
        log.info(f"Scoring {methods.describe(folder)} on {len(records):,} records.")
        loaded = methods.load(folder, method=method)
        _notice_unfair_scoring(loaded, records)
        return evaluate(loaded, records, part)

    if predictions:
        evaluation = evaluate_predictions(predictions, records, part, options)
    else:
        evaluation = crossed(method) if method and crossing else saved(model, method)
    if against:
        if _names_model(against):
            other = saved(None if against == "knowledge" else Path(against))
        else:
            other = (
                crossed(against) if crossing else evaluate_predictions(Path(against), records, part, options)
            )
        evaluation.comparison = evaluation.compare(other) | {"against": against}
    evaluation.generated = dataset.generated
    return evaluation


def _part(dataset: Dataset, part: str | None) -> tuple[list[Record], str]:
    if not dataset.dev and not dataset.test:
        return labelled(dataset.train), part or "test"
    part = part or ("test" if dataset.test else "dev")
    if not getattr(dataset, part):
        raise TcmsdError(f"{dataset.name} has no {part} part; choose another --part.")
    return labelled(getattr(dataset, part)), part


def _notice_unfair_scoring(model: SyndromeModel, records: Sequence[Record]) -> None:
    if fingerprint(records) in (model.provenance.get("fingerprint"), model.provenance.get("source")):
        log.warning(
            "The model was trained on these records, so the scores are far too high; "
            "use --method with --folds, or `tcmsd split` before training."
        )
    known = set(model.labels)
    if unknown := [record.syndrome for record in records if record.syndrome not in known]:
        log.warning(
            f"{len(unknown):,} records have a label that the model never gives, such as {unknown[0]!r}, "
            "and count as wrong; if that is a matter of spelling, run `tcmsd normalize` first."
        )
