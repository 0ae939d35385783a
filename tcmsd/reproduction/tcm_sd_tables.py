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
from tcmsd.errors import TcmsdError, check_choice
from tcmsd.files import sha256
from tcmsd.language import marked, tr
from tcmsd.models import methods
from tcmsd.models.base import SyndromeModel
from tcmsd.models.neural.budget import choose_budget
from tcmsd.models.neural.classical import training_seconds
from tcmsd.models.neural.finetuning import FINETUNING_SETTINGS
from tcmsd.models.neural.paper import finetuning as paper
from tcmsd.models.neural.paper.reader import PaperReader
from tcmsd.models.ranking import Ranking, rank, tally
from tcmsd.notices import describe_time, inform, log
from tcmsd.records.record import Record, fingerprint
from tcmsd.rendering import render
from tcmsd.reproduction.table import NEEDS_ANSWER, Cell, FinishedRuns, ReproducedTable
from tcmsd.reproduction.tcm_sd_encoders import Source, choose_source
from tcmsd.reproduction.tcm_sd_rows import METRICS, PAPER_FIELDS, READER, TABLES, TITLES, ZY_BERT, Row
from tcmsd.store import remove_checkpoint
from tcmsd.tables.options import ReadOptions
from tcmsd.training import devices

NO_REPEATS = marked("test, no repeats")
_BUDGET = ("max_length", "layers", "frozen_layers", "epochs")
_NAMES = ("accuracy", "macro-F1", "macro-R", "macro-P")
HEADER = ["row", "part", *_NAMES, *(f"paper {name}" for name in _NAMES), "recipe"]


@dataclass(frozen=True)
class _Job:
    name: str
    row: Row
    source: Source | None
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
    chosen, notes = _choose_rows(table, rows, encoder), []
    dataset = _three_parts(load_dataset(data or "tcm-sd", options), seed)
    fingerprints = [fingerprint(part) for part in (dataset.train, dataset.dev, dataset.test)]
    jobs = [_Job(name, *pair, _key(*pair, fingerprints, seed)) for name, pair in chosen.items()]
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
            notes.append(tr("{name} was not run: {error}", name=job.name, error=error))
            log.warning(notes[-1])

    lines: list[list[Cell]] = []
    for name, (row, source) in chosen.items():
        result = results.get(name, {})
        for part in ("dev", "test", NO_REPEATS):
            ours = [result.get(part, {}).get(metric) for metric in METRICS]
            if part in result or row.quoted(part)[0] is not None:
                caveat = NEEDS_ANSWER if row.settings.get("candidates") == "oracle" else ""
                lines.append([name + caveat, part, *ours, *row.quoted(part), row.recipe])
        if budget := result.get("budget"):
            notes.append(f"{name}: {source}; {', '.join(f'{k} {v}' for k, v in budget.items())}.")
    caveats = render("tcm-sd-notes.txt", dataset=dataset, repeats=sum(_repeats(dataset))).splitlines()
    return ReproducedTable(tr(TITLES[table]), list(HEADER), lines, [*caveats, *notes])


def _choose_rows(
    table: str, asked: Sequence[str] | None, encoder: str | None
) -> dict[str, tuple[Row, Source | None]]:
    known = TABLES[table]
    # The paper has ZY-BERT in table 4 alone. Elsewhere it is run on request.
    usual = [name for name, row in known.items() if row.encoder != ZY_BERT or table == "tcm-sd-4" or encoder]
    chosen = {}
    for name, _, own in (item.partition("=") for item in asked or usual):
        check_choice("--rows", name := name.lower(), known)
        row = known[name]
        if own and not row.encoder:
            raise TcmsdError("The row {name} takes no encoder; write it as --rows {name}.", name=name)
        chosen[name] = row, choose_source(row.encoder, own, encoder) if row.encoder else None
    return chosen


def _three_parts(dataset: Dataset, seed: int) -> Dataset:
    if not dataset.test:
        parts = split([*dataset.train, *dataset.dev], min_count=1, seed=seed)
        inform("The records have no test part, so they were split 8:1:1 by groups.")
        dataset = replace(dataset, train=parts.train, dev=parts.dev, test=parts.test)
    elif not dataset.dev:
        train, dev = hold_out(dataset.train, 0.1, seed)
        dataset = replace(dataset, train=train, dev=dev)
    if not (dataset.train and dataset.dev and dataset.test):
        raise TcmsdError(
            "{name} has too few records for a train, a dev and a test part; add records.", name=dataset.name
        )
    return dataset


def _key(row: Row, source: Source | None, fingerprints: list[str], seed: int) -> dict[str, Any]:
    # A folder may be pretrained again under the same name.
    weights = sorted(Path(source.name).glob("*.safetensors")) if source else []
    return {
        "method": row.method,
        "encoder": [sha256(file) for file in weights] or (source and source.name),
        **({"pretraining": source.preset} if source and source.preset else {}),
        "fields": row.fields,
        "settings": dict(row.settings),
        "data": fingerprints,
        "seed": seed,
        "device": devices.device().type,  # a CPU trains within a budget
    }


def _log_time_needed(jobs: Sequence[_Job], total: int, dataset: Dataset) -> None:
    inform("{left} of {total} rows are left to run.", left=len(jobs), total=total)
    if jobs and devices.device().type == "cpu":
        time = describe_time(sum(_seconds(job.row, dataset) for job in jobs))
        inform("That takes {time} on two cores, for encoders of bert-base's size.", time=time)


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
        if row.method == READER and not row.settings.get("names_only"):
            return 3 * length  # five definitions take about three windows
        return length if row.method == "mrc" else float(np.minimum(lengths, length).mean())

    if row.method.endswith("-paper"):
        tokens = paper.PAPER_SETTINGS["epochs"] * len(lengths) * tokens_at(512)
        return paper.training_seconds(BertConfig(), tokens, min(tokens_at(512), 512))
    scored = len(dataset.dev) + len(dataset.test)
    return choose_budget(
        BertConfig(), 512, FINETUNING_SETTINGS, tokens_at, len(lengths), scored, True
    ).seconds


def _run(job: _Job, dataset: Dataset, out: Path, seed: int) -> dict[str, Any]:
    inform("Row {name}.", name=job.name)
    row = job.row
    encoder = job.source.prepare(dataset.train, out, seed) if job.source else None
    model = methods.new_model(row.method, row.fields, seed, encoder=encoder, **row.settings)
    # Our recipe keeps the folder that it had before the paper's had rows, so that its checkpoints resume.
    model.out = out / (job.name.removesuffix("-ours") + "-paper" * row.method.endswith("-paper"))
    methods.fit(model, dataset.train, dataset.dev)

    result: dict[str, Any] = {
        "budget": {name: model.settings[name] for name in _BUDGET if name in model.settings}
    }
    dev, test = (list(zip(part, _rank(model, part), strict=True)) for part in (dataset.dev, dataset.test))
    unrepeated = [pair for pair, repeat in zip(test, _repeats(dataset), strict=True) if not repeat]
    for name, pairs in {"dev": dev, "test": test, NO_REPEATS: unrepeated}.items():
        if pairs:
            result[name] = tally(*zip(*pairs, strict=True)).score()
    remove_checkpoint(model.out)
    return result


def _rank(model: SyndromeModel, records: Sequence[Record]) -> list[Ranking]:
    """The paper's reader is scored on the span that it marks, so its accuracy is the exact match."""
    if isinstance(model, PaperReader):
        return [[(answer, None)] for answer in model.answers(records)]
    return rank(model, records)


def _repeats(dataset: Dataset) -> list[bool]:
    trained = {tuple(record.texts(PAPER_FIELDS).items()) for record in dataset.train}
    return [tuple(record.texts(PAPER_FIELDS).items()) in trained for record in dataset.test]
