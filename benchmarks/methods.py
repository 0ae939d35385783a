"""Every method on one grouped split of a file, as by `tcmsd split --ratios 60:15:25 --min-count 1 --seed 0`.

python benchmarks/methods.py $TCMSD_DATA/samples/hospital.jsonl --pretrained runs/pretrained
python benchmarks/methods.py $TCMSD_DATA/samples/hospital.jsonl --rows svm hybrid

Finished rows are kept in --out and not run again; delete a row's file to repeat it.
"""

import argparse
import json
import logging
import resource
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from tcmsd.datasets.splitting import split
from tcmsd.evaluation.evaluate import evaluate
from tcmsd.files import write_json
from tcmsd.models import methods
from tcmsd.records.reader import read_records

BERT = "google-bert/bert-base-chinese"
PRETRAINED = "pretrained"
SHORT_PAPER = {"encoder": BERT, "max_length": 96, "epochs": 2, "batch_size": 8, "learning_rate": 5e-5}
ROWS: dict[str, dict[str, Any]] = {
    **{
        name: {"method": name}
        for name in ("dt", "svm", "hybrid", "dt-bert", "svm-bert", "bilstm", "bigru", "cnn")
    },
    "classification": {"method": "classification", "encoder": BERT},
    "classification-pretrained": {"method": "classification", "encoder": PRETRAINED},
    "all": {"method": "mrc", "encoder": BERT, "candidates": "all"},
    "retrieved": {"method": "mrc", "encoder": BERT},
    "retrieved-pretrained": {"method": "mrc", "encoder": PRETRAINED},
    "oracle-names": {"method": "mrc", "encoder": BERT, "candidates": "oracle", "names_only": True},
    "oracle": {"method": "mrc", "encoder": BERT, "candidates": "oracle"},
    # Shorter than the recipe's 512 tokens, so that a CPU can run them.
    "classification-paper": {"method": "classification-paper", **SHORT_PAPER},
    "oracle-names-paper": {"method": "mrc-paper", "candidates": "oracle", "names_only": True, **SHORT_PAPER},
}


def run(file: Path, settings: dict[str, Any]) -> dict[str, Any]:
    parts = split(read_records(file), ratios="60:15:25", min_count=1, seed=0)
    started = time.perf_counter()
    model = methods.train(parts.train, dev=parts.dev, **settings)
    trained = time.perf_counter()
    evaluation = evaluate(model, parts.test)
    return {
        "train_seconds": trained - started,
        "test_seconds": time.perf_counter() - trained,
        "cpu_seconds": time.process_time(),
        "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        / (2**20 if sys.platform == "darwin" else 2**10),
        "fields": model.fields,
        "settings": model.settings,
        "scores": evaluation.scores,
        "intervals": evaluation.intervals(),
        "extra": evaluation.extra,
        "commonest": evaluation.commonest()["accuracy"],
    }


def print_table(results: dict[str, dict[str, Any]]) -> None:
    print("| Row | Accuracy | Macro-F1 | Top 5 | Train, s | Test, s | Peak MB |\n" + "|---" * 7 + "|")
    for name, result in results.items():
        scores = [
            "{:.3f} ({:.2f}-{:.2f})".format(result["scores"][metric], *result["intervals"][metric])
            for metric in ("accuracy", "macro_f1", "top5")
        ]
        costs = [f"{result[cost]:,.0f}" for cost in ("train_seconds", "test_seconds", "megabytes")]
        print("| " + " | ".join([f"`{name}`", *scores, *costs]) + " |")
    for name, result in results.items():
        print(name, result["fields"], result["settings"], result["extra"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--rows", nargs="*", choices=ROWS, default=list(ROWS), help="with none, only print")
    parser.add_argument("--pretrained", default="runs/pretrained", help="an encoder after TCM pretraining")
    parser.add_argument("--out", type=Path, default=Path("runs/methods"))
    arguments = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(relativeCreated)7d ms  %(message)s")
    paths = {name: arguments.out / f"{name}.json" for name in ROWS}
    for name in (name for name in arguments.rows if not paths[name].exists()):
        if len(arguments.rows) > 1:  # a process for each, so that its peak memory is its own
            subprocess.run([sys.executable, *sys.argv, "--rows", name], check=True, stdout=subprocess.DEVNULL)
        else:
            chosen = {
                key: arguments.pretrained if value == PRETRAINED else value
                for key, value in ROWS[name].items()
            }
            write_json(paths[name], run(arguments.file, chosen))
    print_table({name: json.loads(path.read_bytes()) for name, path in paths.items() if path.exists()})
