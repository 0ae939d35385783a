"""The job behind `train` and `finetune`: from a data set to a model's folder."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tcmsd import store
from tcmsd.datasets.dataset import Dataset
from tcmsd.datasets.splitting import hold_out
from tcmsd.errors import TcmsdError
from tcmsd.files import exclusive
from tcmsd.labels.cells import clean_label
from tcmsd.models import methods
from tcmsd.models.base import SyndromeModel
from tcmsd.models.left_out import TRIAL_FOLDS, LeftOut, Trials, left_out_of, run_trials
from tcmsd.models.ranking import Ranking, rank, tally
from tcmsd.models.upgrading import rare_records_of_run
from tcmsd.notices import inform, is_first_process, warn
from tcmsd.records.record import Record, fingerprint

DEV_SHARE = 0.15
LARGEST_DEV = 3000
MISSING_SHARE_TO_WARN = 0.05  # of the training records, with labels that dev lacks
# A further fit is worth its time only on so many records or fewer.
MOST_TO_FIT_AGAIN, MOST_FOR_TRIALS = 20_000, 5000
QUICK_METHODS = ("hybrid", "svm", "dt")


class Checked(NamedTuple):
    """The answers on dev, from the model as it was before it learned from any of those records."""

    model: SyndromeModel
    dev: list[Record]
    rankings: list[Ranking]
    left_out: LeftOut


def train_and_save(model: SyndromeModel, dataset: Dataset, out: Path) -> Checked:
    """Train a new model, check it on dev, and save it in `out`. Test is neither learned from nor scored."""
    store.check_writable(out)
    saves = is_first_process()
    with exclusive(out) if saves else nullcontext():
        train, dev = _train_and_dev(dataset, model.seed, out)
        inform(
            "Training {name} on {train:,} records ({fields}), with {dev:,} for dev.",
            name=model.name,
            train=len(train),
            fields=", ".join(model.fields),
            dev=len(dev),
        )
        _warn_of_untidy_labels(model, train)
        _warn_of_labels_missing_from_dev(train, dev)
        model.out = out
        methods.fit(model, train, dev)
        model.provenance |= {
            "source": fingerprint(dataset.train),
            "whole": fingerprint(dataset.records),
            "texts": {
                "train": text_fingerprint(dataset.train),
                "rare": None if dataset.plain else text_fingerprint(dataset.rare),
                "whole": text_fingerprint(dataset.records),
            },
            "generated": dataset.generated,
            "trials": {} if dataset.generated else _trials(model, train, [dev, dataset.test or dev]),
        }
        checked = _check(model, dev, dataset.records)
        final = model if dataset.dev else _fit_again(model, train, dev)
        if saves:
            final.save(out)
            store.remove_checkpoint(out)
            inform("Saved the model in {out}.", out=out)
    return checked


def text_fingerprint(records: Iterable[Record]) -> str:
    """A digest of the records' texts without their labels, so that `normalize` does not change it."""
    return fingerprint(replace(record, syndrome="", disease="") for record in records)


def _train_and_dev(dataset: Dataset, seed: int, out: Path) -> tuple[list[Record], list[Record]]:
    train, dev = dataset.train, dataset.dev
    if not train:
        raise TcmsdError(
            "{name} has no training records; give --data a file, or a folder with train.jsonl.",
            name=dataset.name,
        )
    if not dev:
        train, dev = hold_out(train, min(DEV_SHARE, LARGEST_DEV / len(train)), seed)
    if not dev:
        raise TcmsdError(
            "{name} has too few distinct records to hold any out; give a label five or more.",
            name=dataset.name,
        )
    rare = rare_records_of_run(out, train, dataset.rare_apart_from([*dev, *dataset.test]))
    if rare:
        inform(
            "Training also learns from {rare:,} records that `tcmsd split` set aside as rare.", rare=len(rare)
        )
    return [*train, *rare], dev


def _fit_like(model: SyndromeModel, records: Sequence[Record]) -> SyndromeModel:
    return methods.fit(type(model)(model.knowledge, model.fields, model.seed, model.settings), records)


def _trials(model: SyndromeModel, train: Sequence[Record], scored: Sequence[Sequence[Record]]) -> Trials:
    """Out-of-fold answers for the training records whose labels one of the scored parts lacks."""
    in_all = set.intersection(*({record.syndrome for record in part} for part in scored))
    labels = set(model.label_counts) - in_all
    if not labels or model.name not in QUICK_METHODS or len(train) > MOST_FOR_TRIALS:
        return {}
    inform(
        "Scoring the {labels:,} labels that dev or test lacks takes up to {trial_folds} more fits.",
        labels=len(labels),
        trial_folds=TRIAL_FOLDS,
    )
    return run_trials(train, labels, lambda rest: _fit_like(model, rest), model.seed)


def _check(model: SyndromeModel, dev: list[Record], everything: Sequence[Record]) -> Checked:
    """Score dev, and note in the model its scores and the threshold from which to trust it."""
    rankings, gold = rank(model, dev), [record.syndrome for record in dev]
    left_out = left_out_of(dev, everything, model)
    curve = left_out.curve(gold, rankings)
    model.provenance |= {
        "dev": tally(dev, rankings).score(),
        "left_out_share": len(left_out.gold) / left_out.total,
        "dev_with_left_out": left_out.counted_with(gold, rankings).score(left_out.weights(len(dev))),
        "threshold": curve and curve.threshold(),
    }
    return Checked(model, dev, rankings, left_out)


def _fit_again(model: SyndromeModel, train: Sequence[Record], dev: Sequence[Record]) -> SyndromeModel:
    """The model to save when dev was taken from the training records."""
    count = len(train) + len(dev)
    if not model.refits or count > MOST_TO_FIT_AGAIN:
        inform(
            "The model does not learn from the {dev:,} dev records, because fitting "
            "it again with them would double a long run.",
            dev=len(dev),
        )
        return model
    inform(
        "Fitting again on all {count:,} records; the scores on dev are those of the first fit.", count=count
    )
    final = _fit_like(model, [*train, *dev])
    final.provenance = model.provenance | final.provenance
    return final


def _warn_of_untidy_labels(model: SyndromeModel, records: Sequence[Record]) -> None:
    counts = Counter(record.syndrome for record in records)
    entries = {label: model.knowledge.find(label) for label in counts}
    spellings = Counter(entry.name for entry in entries.values() if entry)
    untidy = [
        label
        for label, entry in entries.items()
        if clean_label(label) != label or (entry and entry.name != label and spellings[entry.name] > 1)
    ]
    if untidy:
        warn(
            "{untidy} of {count} labels are untidy, such as {example!r}, and each is learned "
            "as written; run `tcmsd normalize` on the file first.",
            untidy=len(untidy),
            count=len(counts),
            example=untidy[0],
        )


def _warn_of_labels_missing_from_dev(train: Sequence[Record], dev: Sequence[Record]) -> None:
    """Warn if dev lacks the labels of many training records, since these rare ones are the hardest."""
    scored = {record.syndrome for record in dev}
    unscored = Counter(record.syndrome for record in train if record.syndrome not in scored)
    if (share := unscored.total() / len(train)) >= MISSING_SHARE_TO_WARN:
        warn(
            "Dev lacks {unscored:,} label(s) that make up {share:.0%} of the training "
            "records, so its scores may run high; "
            "`tcmsd evaluate --method NAME --folds 5` scores every label.",
            unscored=len(unscored),
            share=share,
        )
