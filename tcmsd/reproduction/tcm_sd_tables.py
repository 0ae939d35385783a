"""Run the TCM-SD paper's tables 4 to 6, and set our figures beside the quoted ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from tcmsd.datasets.dataset import Dataset, load_dataset
from tcmsd.datasets.splitting import hold_out, split
from tcmsd.errors import TcmsdError, check_choice
from tcmsd.files import table_beside
from tcmsd.language import marked, tr
from tcmsd.models import methods
from tcmsd.models.base import SyndromeModel
from tcmsd.models.neural.paper.finetuning import PAPER_SETTINGS
from tcmsd.models.neural.paper.reader import PaperReader
from tcmsd.models.ranking import Ranking, rank, tally
from tcmsd.notices import describe_time, inform, log
from tcmsd.records.record import Record, fingerprint
from tcmsd.rendering import render
from tcmsd.reproduction.table import NEEDS_ANSWER, Cell, FinishedRuns, ReproducedTable, Request
from tcmsd.reproduction.tcm_sd_encoders import ZY_BERT, Source, choose_source
from tcmsd.store import remove_checkpoint
from tcmsd.training import cost, devices

NO_REPEATS = marked("test, no repeats")
PAPER_FIELDS = ("complaint", "history")
METRICS = ("accuracy", "macro_f1", "macro_recall", "macro_precision")
_BUDGET = ("max_length", "layers", "frozen_layers", "epochs")
_NAMES = ("accuracy", "macro-F1", "macro-R", "macro-P")
HEADER = ["row", "part", *_NAMES, *(f"paper {name}" for name in _NAMES), "recipe"]


@dataclass(frozen=True)
class Row:
    method: str
    encoder: str | None = None
    percentages: str = ""  # the paper's METRICS on dev, and then on test
    fields: Sequence[str] = PAPER_FIELDS
    settings: Mapping[str, Any] = field(default_factory=dict)

    @property
    def recipe(self) -> str:
        return "ours" if self.method in ("hybrid", "classification", "mrc") else "paper"

    def quoted(self, part: str) -> list[float | None]:
        figures = [round(float(figure) / 100, 4) for figure in self.percentages.split()]
        chosen = {"dev": figures[:4], "test": figures[4:]}.get(part)
        return [*chosen] if chosen else [None] * len(METRICS)


TITLES = {
    "tcm-sd-4": marked("TCM-SD, table 4: classification"),
    "tcm-sd-5": marked("TCM-SD, table 5: reading comprehension"),
    "tcm-sd-6": marked("TCM-SD, table 6: the complaint and the history"),
}
TABLES = {
    table: {name: Row(**row) for name, row in rows.items()} for table, rows in table_beside(__file__).items()
}


def reproduce(request: Request, encoder: str | None) -> ReproducedTable:
    """Reproduce a TCM-SD table. A row is asked for by name, or as NAME=ENCODER for another checkpoint."""
    chosen, finished = _choose_rows(request, encoder), FinishedRuns(request.out)
    dataset = _three_parts(load_dataset(request.data or "tcm-sd", request.options), request.seed)
    data = [fingerprint(part) for part in (dataset.train, dataset.dev, dataset.test)]
    keys = {name: _key(row, source, data, request.seed) for name, (row, source) in chosen.items()}
    left = [row for name, (row, _) in chosen.items() if finished.find(keys[name]) is None]
    inform("{left} of {total} rows are left to run.", left=len(left), total=len(chosen))
    if devices.device().type == "cpu" and (seconds := _seconds(left, dataset)):
        inform(
            "On two cores, those that train a whole encoder take {time} or more.", time=describe_time(seconds)
        )

    results, notes = {}, []
    for name, (row, source) in chosen.items():
        try:
            results[name] = finished.result(keys[name], partial(_run, name, row, source, dataset, request))
        except TcmsdError as error:
            if request.rows:
                raise
            # One checkpoint that cannot be had should not cost the whole table.
            notes.append(tr("{name} was not run: {error}", name=name, error=error))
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
    return ReproducedTable(tr(TITLES[request.table]), list(HEADER), lines, [*caveats, *notes])


def _choose_rows(request: Request, encoder: str | None) -> dict[str, tuple[Row, Source | None]]:
    known = TABLES[request.table]
    # The paper has ZY-BERT in table 4 alone. Elsewhere it is run on request.
    with_zy_bert = request.table == "tcm-sd-4" or encoder
    usual = [name for name, row in known.items() if row.encoder != ZY_BERT or with_zy_bert]
    chosen = {}
    for name, _, own in (item.partition("=") for item in request.rows or usual):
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


def _key(row: Row, source: Source | None, data: list[str], seed: int) -> dict[str, Any]:
    """The cache key of a row: all that its result depends on."""
    return {
        "method": row.method,
        "encoder": source and [source.weights or source.name, source.preset],
        "fields": row.fields,
        "settings": dict(row.settings),
        "data": data,
        "seed": seed,
        "device": devices.device().type,  # a CPU trains within a budget
    }


def _seconds(rows: Sequence[Row], dataset: Dataset) -> float:
    """The estimated time of the paper's recipe on bert-base: a window a record, a token a character."""
    tokens = 0
    for row in rows:
        epochs = PAPER_SETTINGS["epochs"] if row.method.endswith("-paper") else 0
        tokens += epochs * sum(
            min(len("".join(one.texts(row.fields).values())), 512) for one in dataset.train
        )
    return cost.seconds(cost.TRAINING_PASSES * tokens, 12 * cost.layer_weights(768, 512))


def _run(name: str, row: Row, source: Source | None, dataset: Dataset, request: Request) -> dict[str, Any]:
    inform("Row {name}.", name=name)
    encoder = source.prepare(dataset.train, request.out, request.seed) if source else None
    model = methods.new_model(row.method, row.fields, request.seed, encoder=encoder, **row.settings)
    # The row `bert` keeps its checkpoint beside bert-paper, and `bert-ours` beside bert.
    model.out = request.out / (name.removesuffix("-ours") + "-paper" * row.method.endswith("-paper"))
    methods.fit(model, dataset.train, dataset.dev)

    result: dict[str, Any] = {
        "budget": {key: model.settings[key] for key in _BUDGET if key in model.settings}
    }
    dev, test = (list(zip(part, _rank(model, part), strict=True)) for part in (dataset.dev, dataset.test))
    unrepeated = [pair for pair, repeat in zip(test, _repeats(dataset), strict=True) if not repeat]
    for part, pairs in {"dev": dev, "test": test, NO_REPEATS: unrepeated}.items():
        if pairs:
            result[part] = tally(*zip(*pairs, strict=True)).score()
    remove_checkpoint(model.out)
    return result


def _rank(model: SyndromeModel, records: Sequence[Record]) -> list[Ranking]:
    """Each record's ranking. The paper's reader gives only its span, so accuracy is the exact match."""
    if isinstance(model, PaperReader):
        return [[(answer, None)] for answer in model.answers(records)]
    return rank(model, records)


def _repeats(dataset: Dataset) -> list[bool]:
    trained = {tuple(record.texts(PAPER_FIELDS).items()) for record in dataset.train}
    return [tuple(record.texts(PAPER_FIELDS).items()) in trained for record in dataset.test]
