"""Tables 3, 4 and 5 of the Diaformer paper (Chen et al., 2022), with our figures beside the quoted ones."""

from functools import partial
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from tcmsd.errors import check_choice
from tcmsd.evaluation import html
from tcmsd.files import table_beside
from tcmsd.inquiry.base import MAX_TURNS
from tcmsd.inquiry.cases.case import CaseSet, Split, fingerprint
from tcmsd.inquiry.cases.sources import load_cases
from tcmsd.inquiry.methods import METHODS
from tcmsd.inquiry.report import REFERENCES, Runs
from tcmsd.inquiry.run import papers_min_probability, scored_splits, train_and_try
from tcmsd.inquiry.scoring import pool, reference_accuracies
from tcmsd.language import marked, tr
from tcmsd.notices import inform
from tcmsd.rendering import render
from tcmsd.reproduction.table import NOT_RUN, Cell, FinishedRuns, ReproducedTable, Request, translated

DATASETS = ("muzhi", "dxy", "synthetic")

_AGENTS = ("flat-dqn", "hrl", "kr-ds", "gamp", "ppo")
# Each row's method and settings.
ROWS: dict[str, tuple[str, dict[str, Any]]] = {
    "svm": ("svm", {}),
    **{name: (name, {}) for name in _AGENTS},
    "gpt2": ("gpt2", {}),
    "unilm": ("unilm", {}),
    "diaformer": ("diaformer", {}),
    "diaformer-default": ("diaformer", {"min_probability": None}),
    "diaformer-evidence": ("diaformer", {"unlisted": "evidence"}),
    "planner": ("planner", {}),
    "planner-ignored": ("planner", {"unlisted": "ignored"}),
    "no-shuffle": ("diaformer", {"shuffle": False}),
    "no-synchronous": ("diaformer", {"synchronous": False}),
    "no-repeats": ("diaformer", {"repeats": 0}),
}
_IMPROVED = ("diaformer-default", "diaformer-evidence", "planner", "planner-ignored")
_ASKING = (*_AGENTS, "gpt2", "unilm", "diaformer", *_IMPROVED)

# Each table's subject, limits on questions, and rows.
TABLES = {
    "diaformer-3": (marked("results on three data sets"), (20,), ("svm", *_ASKING)),
    "diaformer-4": (marked("fewer questions"), (5, 10, 15), _ASKING),
    "diaformer-5": (marked("ablations"), (20,), ("diaformer", "no-shuffle", "no-synchronous", "no-repeats")),
}


_OURS = ["seeds", "accuracy", "spread", "95% interval", "recall", "turns"]
HEADER = ["data", "max turns", "row", *_OURS, "paper accuracy", "paper recall", "paper turns"]


def quoted(dataset: str, limit: int) -> dict[str, list[Cell]]:
    if dataset not in DATASETS:
        return {}
    start = 3 * DATASETS.index(dataset)
    return {
        row: [None if figure == "-" else float(figure) for figure in figures[start : start + 3]]
        for turns, row, *figures in map(str.split, table_beside(__file__)["quoted"].splitlines())
        if int(turns) == limit
    }


def recipe(row: str, dataset: str, preset: str | None) -> tuple[str, dict[str, Any]]:
    """A row's method, and the settings in which it differs from that method's defaults."""
    method, settings = ROWS[row]
    if "preset" in METHODS.find(method).default_settings:
        settings = {
            "preset": preset or "small",
            "min_probability": papers_min_probability(dataset),
        } | settings
    return method, {name: value for name, value in settings.items() if value is not None}


def reproduce(request: Request, seeds: int | None, preset: str | None) -> ReproducedTable:
    """Run what is missing of `rows`, show every row that has been run, and write the page with the plots."""
    table, rows, data, seed = request.table, request.rows, request.data, request.seed
    subject, limits, names = TABLES[table]
    for row in rows:
        check_choice("--rows", row, names)
    title = tr("Diaformer, table {table}: {subject}", table=table[-1], subject=tr(subject))
    result = ReproducedTable(
        title, HEADER, [], render("diaformer-notes.txt", preset=preset or "small").splitlines()
    )
    page = html.report_path(request.out / f"{table}.html")
    finished, plots = FinishedRuns(request.out), {}
    for source in DATASETS if data is None else [data] if Path(data).exists() else data.split(","):
        cases = load_cases(source.strip(), request.options)
        splits = scored_splits(cases, seed)[1]
        data_key = [[fingerprint(part) for part in (*split, cases.dev)] for split in splits]
        references = finished.result({"references": data_key}, partial(reference_accuracies, splits))
        measured = {}
        for name in names:
            method, settings = recipe(name, cases.name, preset)
            described = {"settings": METHODS.find(method).default_settings | settings}
            pooled: list[dict[str, Any]] = []
            for run in range(seed, seed + (seeds or (1 if cases.name == "synthetic" else 5))):
                key = {"data": data_key, "method": method, "seed": run} | described
                if not rows or name in rows:
                    finished.result(key, partial(_run, name, cases, splits, run, settings))
                pooled += filter(None, [finished.find(key)])
            if pooled:
                measured[name] = Runs(pooled)
        for limit in limits:
            result.rows += _rows(table, cases.name, limit, measured)
        for line, accuracy in references.items():
            result.rows.append([cases.name, None, REFERENCES[line], None, accuracy, *[None] * 7])
        if cases.generated:
            result.notes.append(
                tr("{name} is generated, so its scores say nothing about patients.", name=cases.name)
            )
        plots[cases.name] = html.figure(_plot(cases.name, measured, references))
    header, lines = translated(result)
    html.write_template(
        page, "reproduced.html", **vars(result) | {"header": header, "rows": lines}, plots=plots
    )
    inform("Wrote the table, with plots of accuracy against questions, to {page}.", page=page)
    return result


def _run(
    row: str, cases: CaseSet, splits: list[Split], seed: int, settings: dict[str, Any]
) -> dict[str, Any]:
    inform("Running {row} on {name}.", row=row, name=cases.name)
    return pool(train_and_try(cases, splits, ROWS[row][0], seed, MAX_TURNS, **settings))


def _rows(table: str, dataset: str, limit: int, measured: dict[str, Runs]) -> list[list[Cell]]:
    paper, nothing = quoted(dataset, limit), list[Cell]([None] * len(_OURS))
    rows: list[list[Cell]] = []
    for name in TABLES[table][2]:
        label, ours = name + NOT_RUN, nothing
        if runs := measured.get(name):
            accuracy, recall, turns = runs.mean(limit).values()
            spread = (runs.spread(limit) or {}).get("accuracy")
            interval = "{:.3f}-{:.3f}".format(*runs.interval()) if limit == MAX_TURNS else None
            label, ours = name, [len(runs.pooled), accuracy, spread, interval, recall, turns]
        rows.append([dataset, limit, label, *ours, *paper.get(name, nothing[:3])])
    return rows


def _plot(dataset: str, measured: dict[str, Runs], references: dict[str, float]) -> Figure:
    figure = Figure(figsize=(7, 4))
    axes = figure.subplots()
    limits = range(MAX_TURNS + 1)
    for name, runs in measured.items():
        axes.plot(limits, [runs.mean(limit)["accuracy"] for limit in limits], label=name)
    for (line, accuracy), style in zip(references.items(), (":", "--"), strict=False):
        axes.axhline(accuracy, color="grey", linestyle=style, label=tr(REFERENCES[line]))
    if dataset in DATASETS:
        paper = {limit: quoted(dataset, limit)["diaformer"][0] for limit in (5, 10, 15, 20)}
        axes.plot(list(paper), list(paper.values()), "kx", label=tr("the paper's Diaformer (best on test)"))  # type: ignore[arg-type]
    axes.set(xlabel=tr("questions allowed"), ylabel=tr("accuracy"))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
    return figure
