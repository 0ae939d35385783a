"""Run the TCM-SD paper's tables 4 to 6, and set our figures beside the quoted ones."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from transformers import BertConfig

from tcmsd.datasets.dataset import Dataset, load_dataset
from tcmsd.datasets.splitting import hold_out, split
from tcmsd.errors import TcmsdError
from tcmsd.files import PRETRAINED_FOLDER, sha256
from tcmsd.models import methods
from tcmsd.models.neural.budget import choose_budget
from tcmsd.models.neural.classical import training_seconds
from tcmsd.models.neural.finetuning import FINETUNING_SETTINGS
from tcmsd.models.ranking import rank, tally
from tcmsd.notices import describe_time, log
from tcmsd.records.record import fingerprint
from tcmsd.reproduction.table import Cell, FinishedRuns, ReproducedTable
from tcmsd.reproduction.tcm_sd_rows import CHECKPOINTS, METRICS, PAPER_FIELDS, TABLES, TITLES, ZY_BERT, Row
from tcmsd.store import MANIFEST, remove_checkpoint
from tcmsd.tables.options import ReadOptions
from tcmsd.training import devices

NO_REPEATS = "test, no repeats"
_BUDGET = ("max_length", "layers", "frozen_layers", "epochs")
_NAMES = ("accuracy", "macro-F1", "macro-R", "macro-P")


@dataclass(frozen=True)
class _Job:
    name: str
    row: Row
    key: dict[str, Any]  # all that its result depends on


def reproduce(
    table: str,
    *,
    data: str | None,
    options: ReadOptions,
    out: Path,
    rows: Sequence[str] | None,
    encoder: str | None,
    seed: int,
) -> ReproducedTable:
    """`rows` are names, or NAME=ENCODER for another checkpoint. Finished rows are kept in `out`."""
    chosen, notes = _choose_rows(table, rows, encoder)
    dataset = _three_parts(load_dataset(data or "tcm-sd", options), seed)
    fingerprints = [fingerprint(part) for part in (dataset.train, dataset.dev, dataset.test)]
    jobs = [_Job(name, row, _key(row, fingerprints, seed)) for name, row in chosen.items() if row.method]
    finished = FinishedRuns(out)
    _log_time_needed([job for job in jobs if finished.find(job.key) is None], len(jobs), dataset)

    results = {}
    for job in jobs:
        try:
            results[job.name] = finished.result(job.key, partial(_run, job, dataset, out, seed))
        except TcmsdError as error:
            if rows:
                raise
            # One checkpoint that cannot be had should not cost the whole table.
            log.warning(f"{job.name} was not run: {error}")
            notes.append(f"{job.name} was not run: {error}")

    lines: list[list[Cell]] = []
    for name, row in chosen.items():
        result = results.get(name, {})
        for part in ("dev", "test", NO_REPEATS):
            ours = [result.get(part, {}).get(metric) for metric in METRICS]
            if part in result or row.quoted(part)[0] is not None:
                marked = " (needs the answer)" if row.settings.get("candidates") == "oracle" else ""
                lines.append([name + marked, part, *ours, *row.quoted(part)])
        if budget := result.get("budget"):
            notes.append(f"{name}: {row.encoder}; {', '.join(f'{k} {v}' for k, v in budget.items())}.")
    header = ["row", "part", *_NAMES, *(f"paper {name}" for name in _NAMES)]
    return ReproducedTable(TITLES[table], header, lines, [*_caveats(dataset), *notes])


def _choose_rows(
    table: str, asked: Sequence[str] | None, encoder: str | None
) -> tuple[dict[str, Row], list[str]]:
    known = TABLES[table]
    pretrained = encoder or (str(PRETRAINED_FOLDER) if (PRETRAINED_FOLDER / MANIFEST).is_file() else None)
    # The paper has ZY-BERT in table 4 alone. Elsewhere it is run on request.
    usual = [name for name, row in known.items() if row.encoder != ZY_BERT or row.percentages or encoder]
    chosen, notes = {}, []
    for name, _, own in (item.partition("=") for item in asked or usual):
        if (row := known.get(name := name.lower())) is None:
            raise TcmsdError(f"{table} has no row {name!r}; choose --rows from {', '.join(known)}.")
        if own and not row.encoder:
            raise TcmsdError(f"The row {name} takes no encoder; write it as --rows {name}.")
        checkpoint = own or (pretrained if row.encoder == ZY_BERT else CHECKPOINTS.get(row.encoder or ""))
        if row.encoder and not checkpoint:
            missing = f"{name} has no encoder to run with; run `tcmsd pretrain` first, or give --encoder."
            if asked:
                raise TcmsdError(missing)
            notes.append(missing)
            row = replace(row, method=None)
        elif not row.method:
            notes.append(f"{name} is only quoted: it was pretrained on records that are not public.")
        chosen[name] = replace(row, encoder=checkpoint)
    return chosen, notes


def _three_parts(dataset: Dataset, seed: int) -> Dataset:
    if not dataset.test:
        parts = split([*dataset.train, *dataset.dev], min_count=1, seed=seed)
        log.info("The records have no test part, so they were split 8:1:1 by groups.")
        dataset = replace(dataset, train=parts.train, dev=parts.dev, test=parts.test)
    elif not dataset.dev:
        train, dev = hold_out(dataset.train, 0.1, seed)
        dataset = replace(dataset, train=train, dev=dev)
    if not (dataset.train and dataset.dev and dataset.test):
        raise TcmsdError(
            f"{dataset.name} has too few records for a train, a dev and a test part; add records."
        )
    return dataset


def _key(row: Row, fingerprints: list[str], seed: int) -> dict[str, Any]:
    # A folder may be pretrained again under the same name.
    weights = sorted(Path(row.encoder).glob("*.safetensors")) if row.encoder else []
    return {
        "method": row.method,
        "encoder": [sha256(file) for file in weights] or row.encoder,
        "fields": row.fields,
        "settings": dict(row.settings),
        "data": fingerprints,
        "seed": seed,
        "device": devices.device().type,  # a CPU trains within a budget
    }


def _log_time_needed(jobs: Sequence[_Job], total: int, dataset: Dataset) -> None:
    said = f"{len(jobs)} of {total} rows are left to run, each on {len(dataset.train):,} training records"
    if not jobs:
        log.info("Every row is finished already.")
    elif devices.device().type != "cpu":
        log.info(f"{said}, with encoders trained whole at full length.")
    else:
        seconds = sum(_seconds(job.row, dataset) for job in jobs)
        log.info(f"{said}: {describe_time(seconds)} on two cores, for encoders of bert-base's size.")


def _seconds(row: Row, dataset: Dataset) -> float:
    """What the row's own training would estimate, taking each character for a token."""
    lengths = np.array([sum(map(len, record.texts(row.fields).values())) for record in dataset.train])
    if row.method in ("bilstm", "bigru", "cnn"):
        return training_seconds(lengths)
    if not row.encoder:
        return len(lengths) / 200
    names = sum(len(label) + 1 for label in {record.syndrome for record in dataset.train})

    def tokens_at(length: int) -> float:
        if row.settings.get("candidates") == "all":
            return max(2 * names, length)
        return length if row.method == "mrc" else float(np.minimum(lengths, length).mean())

    scored = len(dataset.dev) + len(dataset.test)
    return choose_budget(
        BertConfig(), 512, FINETUNING_SETTINGS, tokens_at, len(lengths), scored, True
    ).seconds


def _run(job: _Job, dataset: Dataset, out: Path, seed: int) -> dict[str, Any]:
    log.info(f"Row {job.name}.")
    row = job.row
    model = methods.new_model(row.method or "", row.fields, seed, encoder=row.encoder, **row.settings)
    model.out = out / job.name
    methods.fit(model, dataset.train, dataset.dev)

    result: dict[str, Any] = {
        "budget": {name: model.settings[name] for name in _BUDGET if name in model.settings}
    }
    dev, test = (list(zip(part, rank(model, part), strict=True)) for part in (dataset.dev, dataset.test))
    unrepeated = [pair for pair, repeat in zip(test, _repeats(dataset), strict=True) if not repeat]
    for name, pairs in {"dev": dev, "test": test, NO_REPEATS: unrepeated}.items():
        if pairs:
            result[name] = tally(*zip(*pairs, strict=True)).score()
    remove_checkpoint(out / job.name)
    return result


def _repeats(dataset: Dataset) -> list[bool]:
    trained = {tuple(record.texts(PAPER_FIELDS).items()) for record in dataset.train}
    return [tuple(record.texts(PAPER_FIELDS).items()) in trained for record in dataset.test]


def _caveats(dataset: Dataset) -> list[str]:
    notes = [
        "The paper's figures are quoted from Ren et al. 2022, and were measured on TCM-SD.",
        f"{sum(_repeats(dataset)):,} of {len(dataset.test):,} test records repeat a training record's "
        f"complaint and history; '{NO_REPEATS}' leaves them out.",
    ]
    if dataset.name != "tcm-sd":
        notes.append(f"Ours were measured on {dataset.name}, so the two cannot be compared.")
    if dataset.generated:
        notes.append("These records are generated, so our figures mean nothing.")
    return notes
