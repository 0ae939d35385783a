"""Development figures of the built-in knowledge, and of hybrid against svm on the same folds.

python benchmarks/accuracy.py hospital.jsonl textbook.jsonl
"""

import sys

import tcmsd
from tcmsd.evaluation.evaluate import Evaluation
from tcmsd.metrics import METRICS


def show(name: str, evaluation: Evaluation) -> None:
    result = evaluation.to_dict()
    cells = [
        "{:.3f} ({:.2f}-{:.2f})".format(result[metric], *result["intervals"][metric])
        for metric in ("accuracy", "macro_f1", "top5", "macro_top5")
    ]
    print(f"| {name} | {' | '.join(cells)} | {result['calibration_error']:.3f} |", flush=True)


def main(first: str, *others: str) -> None:
    for path in (first, *others):
        records = tcmsd.read_records(path)
        for commonness in (True, False):
            evaluation = tcmsd.evaluate(
                tcmsd.train(records, method="knowledge", commonness=commonness), records
            )
            show(f"{path}: knowledge, commonness={commonness}", evaluation)
        print(
            "always the commonest:", {name: round(value, 3) for name, value in evaluation.commonest().items()}
        )

    records = tcmsd.read_records(first)
    hybrid, svm = (tcmsd.cross_validate(records, method=method) for method in ("hybrid", "svm"))
    show("hybrid", hybrid)
    show("svm", svm)
    show("dt", tcmsd.cross_validate(records, method="dt"))
    paired = hybrid.compare(svm)
    for name in METRICS:
        print(
            "{}: {:+.3f} ({:+.3f} to {:+.3f})".format(
                name, paired["differences"][name], *paired["intervals"][name]
            )
        )
    print("p of the difference in accuracy:", paired["p_value"])


if __name__ == "__main__":
    main(*sys.argv[1:])
