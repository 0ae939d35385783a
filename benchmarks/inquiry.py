"""Rows of Diaformer's tables with their CPU time; the planner's cross-validation; speed; clinical records.

python benchmarks/inquiry.py rows dxy,muzhi diaformer,hrl SEEDS [PRESET]
python benchmarks/inquiry.py planner dxy REPEATS [diaformer]
python benchmarks/inquiry.py speed
python benchmarks/inquiry.py records $TCMSD_DATA/samples/hospital.jsonl
"""

import sys
import time
from collections import defaultdict
from collections.abc import Callable

import numpy as np

from tcmsd.inquiry.base import MAX_TURNS
from tcmsd.inquiry.cases.case import FOLDS, folds, symptoms_of
from tcmsd.inquiry.cases.sources import load_cases
from tcmsd.inquiry.diaformer.model import Diaformer
from tcmsd.inquiry.patients import Patients
from tcmsd.inquiry.report import Runs
from tcmsd.inquiry.run import scored_splits, train_and_try, train_on
from tcmsd.inquiry.scoring import Trial, pool, reference_accuracies
from tcmsd.metrics import softmax
from tcmsd.reproduction import diaformer_tables

EPOCHS = 3
ROWS = (
    ("planner", {"unlisted": "evidence"}),
    ("planner", {"unlisted": "ignored"}),
    ("random", {"unlisted": "evidence"}),
    ("diaformer", {"unlisted": "ignored"}),
)


def seconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def rows(datasets: str, names: str, seeds: str, preset: str | None = None) -> None:
    """What `reproduce` runs, timed by the process's own clock, which a busy machine disturbs less."""
    for dataset in datasets.split(","):
        cases = load_cases(dataset)
        for name in names.split(","):
            method, settings = diaformer_tables.recipe(name, dataset, preset)
            pooled, started = [], time.process_time()
            for seed in range(int(seeds)):
                inquirer = train_on(cases, cases.train, method, seed, **settings)
                pooled.append(pool([Trial.hold(inquirer, cases.test, MAX_TURNS)]))
            print_row(f"{dataset} {name} {preset or ''}", Runs(pooled), time.process_time() - started)


def print_row(label: str, runs: Runs, cpu_seconds: float) -> None:
    accuracy, recall, turns = runs.mean(MAX_TURNS).values()
    spread = f" ± {spreads['accuracy']:.3f}" if (spreads := runs.spread(MAX_TURNS)) else ""
    fewer = " / ".join(f"{runs.mean(limit)['accuracy']:.3f}" for limit in (5, 10, 15))
    scores = f"{accuracy:.3f}{spread} / {recall:.3f} / {turns:.1f}"
    print(f"| {label} | {scores} | {fewer} | {cpu_seconds / len(runs.pooled):.0f} CPU s a seed |", flush=True)


def planner(dataset: str, repeats: str, partner: str = "") -> None:
    """Ways to diagnose from the planner's questions, cross-validated on the training cases alone."""
    cases = load_cases(dataset)
    scores = defaultdict(list)
    for seed in range(int(repeats)):
        for training, held_out in folds(cases.train, FOLDS, seed):
            model = train_on(cases, training, "planner", seed)
            other = train_on(cases, training, partner, seed) if partner else None
            patients = Patients(held_out, model)
            dialogues = patients.question(MAX_TURNS)
            for so_far in map(dialogues.until, (10, MAX_TURNS)):
                logits = model.features(so_far) @ model.regression["weights"] + model.regression["bias"]
                ways = {"naive Bayes": model.beliefs(so_far), "regression": softmax(logits)}
                ways["both"] = model.diagnose(so_far)
                if other:
                    product = ways["naive Bayes"] * other.diagnose(so_far)
                    ways[f"naive Bayes and {partner}"] = softmax(np.log(product + 1e-30) / 2)
                for way, beliefs in ways.items():
                    right = beliefs.argmax(axis=1) == patients.diagnoses
                    scores[way] += [right.mean(), patients.log_loss(beliefs)]
    print(f"| {dataset} | Accuracy at 10 | Log loss | Accuracy at 20 | Log loss |")
    for way, figures in scores.items():
        print(
            f"| {way} | {' | '.join(f'{mean:.3f}' for mean in np.reshape(figures, (-1, 4)).mean(axis=0))} |"
        )


def speed() -> None:
    cases = load_cases("dxy")
    symptoms, diagnoses = symptoms_of(cases.train), sorted({case.diagnosis for case in cases.train})
    print(
        "| Preset | An epoch | Questioning the test patients | One patient at a time | Turns |\n"
        + "|---" * 5
        + "|"
    )
    for preset in ("paper", "small"):
        model = Diaformer(symptoms, diagnoses, 0, {"preset": preset})
        model.apply_preset(cases.train)
        model.settings["epochs"] = EPOCHS
        epochs = model.epochs(cases.train)
        epoch = np.median([seconds(next, epochs) for _ in range(EPOCHS)])
        patients = Patients(cases.test, model)
        together = seconds(patients.question, MAX_TURNS)
        apart = sum(seconds(Patients([case], model).question, MAX_TURNS) for case in cases.test)
        turns = patients.question(MAX_TURNS).asked.mean()
        print(f"| {preset} | {epoch:.1f} s | {together:.2f} s | {apart:.2f} s | {turns:.1f} |")


def records(file: str) -> None:
    cases = load_cases(file)
    _, splits = scored_splits(cases, seed=0)
    print(reference_accuracies(splits))
    print("| Method | Settings | 0 | 5 | 10 | 20 | Turns | Time |\n" + "|---" * 8 + "|")
    for method, settings in ROWS:
        started = time.perf_counter()
        trials = train_and_try(cases, splits, method, 0, MAX_TURNS, **settings)
        runs = Runs([pool(trials)])
        cells = [f"{runs.mean(limit)['accuracy']:.3f}" for limit in (0, 5, 10, 20)]
        cells += [f"{runs.mean(MAX_TURNS)['turns']:.1f}"]
        cells.append(f"{time.perf_counter() - started:.0f} s")
        print(f"| {method} | {settings} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    {"rows": rows, "planner": planner, "speed": speed, "records": records}[sys.argv[1]](*sys.argv[2:])
