"""Three months of the monthly loop, on real admissions.

python benchmarks/monthly.py DATA

The admissions are cut into four parts, with near twins together. Three are the months, and the fourth is
scored. Each part is the fourth in turn. A month is predicted into a workbook, and its true labels are the
verdicts.
"""

import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import tcmsd
from tcmsd.answers.export import write_predictions
from tcmsd.datasets.dataset import load_dataset
from tcmsd.datasets.splitting import folds
from tcmsd.records.names import VERDICT
from tcmsd.records.reader import read_rows
from tcmsd.records.writer import write_rows


def reviewed(model: tcmsd.SyndromeModel, month: list[tcmsd.Record], path: Path) -> Path:
    write_predictions(model, [replace(one, syndrome="", columns={}) for one in month], path, 1)
    rows = [row | {VERDICT: one.syndrome} for (_, row), one in zip(read_rows(path), month, strict=True)]
    write_rows(path, rows)
    return path


def main(data: Path) -> None:
    records = tcmsd.read_records(data / "samples" / "hospital.jsonl")
    parts = [[records[index] for index in part] for part in folds(records, 4, 0)]
    right: Counter[int] = Counter()
    for turn, scored in enumerate(parts):
        model, files = tcmsd.load(), []
        with tempfile.TemporaryDirectory() as folder:
            for number, month in enumerate([[], *parts[turn + 1 :], *parts[:turn]]):
                if month:
                    files.append(reviewed(model, month, Path(folder, f"{number}.xlsx")))
                    model = tcmsd.train(load_dataset(files).records)
                firsts = (one.diagnosis[:1] for one in model.predict(scored, 1))
                right[number] += sum(
                    first == [one.syndrome] for first, one in zip(firsts, scored, strict=True)
                )
    for number, count in right.items():
        print(f"after {number} months: accuracy {count / len(records):.3f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
