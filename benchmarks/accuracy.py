"""`hybrid` on the hospital sample: five folds beside the baselines, a learning curve, and what it remembers.

python benchmarks/accuracy.py DATA [--test]

DATA is as for cases.py. With --test, the examination cases are the test ones.
"""

import os
import sys
from pathlib import Path

import numpy as np
from cases import Firsts, read_cases, score, show

import tcmsd
from tcmsd.datasets.splitting import folds


def cross_validated(records: list[tcmsd.Record]) -> None:
    results = {method: tcmsd.cross_validate(records, method=method) for method in ("hybrid", "svm", "dt")}
    for method, evaluation in results.items():
        figures = evaluation.to_dict()
        names = ("accuracy", "macro_f1", "top5", "macro_top5", "calibration_error")
        show(method, {name: f"{figures[name]:.3f}" for name in names})
    paired = results["hybrid"].compare(results["svm"])
    show(
        "hybrid less svm",
        {
            name: "{:+.3f} ({:+.3f} to {:+.3f})".format(difference, *paired["intervals"][name])
            for name, difference in paired["differences"].items()
        },
    )


def learning_curve(records: list[tcmsd.Record]) -> None:
    """Accuracy over the five folds, each time from a random part of the other four."""
    show("0 records", {"built-in": f"{tcmsd.evaluate(tcmsd.load(), records).scores['accuracy']:.3f}"})
    for size in (50, 150, 360):
        right = dict.fromkeys(("hybrid", "svm"), 0.0)
        for fold in folds(records, 5, 0):
            rest = np.random.default_rng(0).permutation(np.setdiff1d(range(len(records)), fold))
            for method in right:
                model = tcmsd.train([records[row] for row in rest[:size]], method=method)
                right[method] += (
                    len(fold) * tcmsd.evaluate(model, [records[row] for row in fold]).scores["accuracy"]
                )
        show(f"{size} records", {method: f"{count / len(records):.3f}" for method, count in right.items()})


def remembered(hospital: Path, data: Path, exams: list[dict]) -> None:
    """What a model of the 450 makes of other admissions, and of examination cases."""
    model = tcmsd.train(tcmsd.read_records(hospital))
    show("hybrid, admissions-dev", score(model, read_cases(data, "admissions", "dev"), Firsts()))
    show("hybrid, exam", score(model, exams, Firsts()))


if __name__ == "__main__":
    data = Path(sys.argv[1]).resolve()
    os.environ.setdefault("TCMSD_DATA", str(data))
    sample = data / "samples" / "hospital.jsonl"
    cross_validated(tcmsd.read_records(sample))
    learning_curve(tcmsd.read_records(sample))
    remembered(sample, data, read_cases(data, "exam", "test" if "--test" in sys.argv else "dev"))
