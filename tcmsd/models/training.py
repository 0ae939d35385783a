"""The job behind `train` and `finetune`: from a data set to a model's folder."""

from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from tcmsd import store
from tcmsd.datasets.dataset import Dataset
from tcmsd.datasets.splitting import hold_out
from tcmsd.errors import TcmsdError
from tcmsd.files import exclusive
from tcmsd.labels.cells import clean_label
from tcmsd.models import methods
from tcmsd.models.base import SyndromeModel
from tcmsd.models.ranking import Ranking, rank, tally
from tcmsd.notices import is_first_process, log
from tcmsd.records.record import Record, fingerprint

DEV_SHARE = 0.15
LARGEST_DEV = 3000
MISSING_SHARE_TO_WARN = 0.05  # of the training records, with labels that dev lacks


def train_and_save(model: SyndromeModel, dataset: Dataset, out: Path) -> tuple[list[Record], list[Ranking]]:
    """Train a new model, save it in `out`, and return the dev records with its rankings. Test is not read."""
    store.check_writable(out)
    saves = is_first_process()
    with exclusive(out) if saves else nullcontext():
        train, dev = dataset.train, dataset.dev
        if not train:
            raise TcmsdError(
                f"{dataset.name} has no training records; give --data a file, or a folder with train.jsonl."
            )
        if not dev:
            train, dev = hold_out(train, min(DEV_SHARE, LARGEST_DEV / len(train)), model.seed)
        if not dev:
            raise TcmsdError(
                f"{dataset.name} has too few distinct records to hold any out; give a label five or more."
            )
        log.info(
            f"Training {model.name} on {len(train):,} records ({', '.join(model.fields)}), "
            f"with {len(dev):,} for dev."
        )
        _warn_of_untidy_labels(model, train)
        _warn_of_labels_missing_from_dev(train, dev)
        model.out = out
        methods.fit(model, train, dev)
        rankings = rank(model, dev)
        model.provenance |= {
            "source": fingerprint(dataset.train),
            "generated": dataset.generated,
            "dev": tally(dev, rankings).score(),
        }
        if saves:
            model.save(out)
            store.remove_checkpoint(out)
            log.info(f"Saved the model in {out}.")
    return dev, rankings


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
        log.warning(
            f"{len(untidy)} of {len(counts)} labels are untidy, such as {untidy[0]!r}, "
            "and each is learned as written; run `tcmsd normalize` on the file first."
        )


def _warn_of_labels_missing_from_dev(train: Sequence[Record], dev: Sequence[Record]) -> None:
    """Dev tends to lack the rarest labels, which are the hardest."""
    scored = {record.syndrome for record in dev}
    unscored = Counter(record.syndrome for record in train if record.syndrome not in scored)
    if (share := unscored.total() / len(train)) >= MISSING_SHARE_TO_WARN:
        log.warning(
            f"Dev lacks {len(unscored):,} label(s) that make up {share:.0%} of the training records, "
            "so its scores may run high; `tcmsd evaluate --method NAME --folds 5` scores every label."
        )
