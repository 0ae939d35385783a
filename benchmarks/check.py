"""Time and memory of check, and how well it tells swapped labels from true ones.

python benchmarks/check.py scale --sizes 20000 200000
python benchmarks/check.py support $TCMSD_DATA/samples/hospital.jsonl
"""

import argparse
import json
import random
import tempfile
import zlib
from collections import Counter
from pathlib import Path

from process import measure

DISEASES = {"眩晕": "A17.07", "咳嗽病": "BNF010", "感冒": "A01.01.01", "痛经": "A09.02.02.08", "怪疾": ""}
LARGEST_WORKBOOK = 20_000


def front_sheet(folder: Path, size: int) -> Path:
    """Generated records of real length, with a front sheet's columns and many faults."""
    records, sheet, rng = folder / "records.jsonl", folder / "sheet.jsonl", random.Random(0)
    measure(Path(__file__).with_name("generated.py"), records, size)
    with records.open(encoding="utf-8") as lines, sheet.open("w", encoding="utf-8") as out:
        for line in lines:
            disease, code = rng.choice(list(DISEASES.items()))
            added = {"科室": f"{rng.randrange(20)}科", "医师": f"{rng.randrange(200)}号", "lcd_name": disease}
            out.write(json.dumps(json.loads(line) | added | {"lcd_id": code}, ensure_ascii=False) + "\n")
    return sheet


def scale(sizes: list[int]) -> None:
    print("| Rows | Output | Seconds | Peak MB of the largest process |\n|---|---|---|---|")
    for size in sizes:
        with tempfile.TemporaryDirectory() as name:
            sheet = front_sheet(Path(name), size)
            outputs = {"JSON Lines": ["--out", Path(name, "out.jsonl")], "`--json`": ["--json"]}
            if size <= LARGEST_WORKBOOK:
                outputs[".xlsx"] = ["--out", Path(name, "out.xlsx")]
            for output, flags in outputs.items():
                seconds, megabytes = measure("-m", "tcmsd", "check", sheet, *flags)
                print(f"| {size:,} | {output} | {seconds:.1f} | {megabytes:.0f} |", flush=True)


def support(file: str, halves: list[str]) -> None:
    """Every record is tried with every label, so the shares are those of endless random swaps."""
    import numpy as np

    import tcmsd
    from tcmsd.checking.support import margins
    from tcmsd.datasets.splitting import folds

    records = tcmsd.read_records(file)
    counts = Counter(record.syndrome for record in records)
    labels = sorted(counts)

    def flagged(model: tcmsd.SyndromeModel, rows: list[int]) -> np.ndarray:
        docs = [model.read(records[row]) for row in rows]
        return np.array([margins(model, docs, [label] * len(docs)) < 1 for label in labels]).T

    built_in = flagged(tcmsd.load(), list(range(len(records))))
    trained = np.zeros_like(built_in)
    for rows in folds(records, 5, seed=0):
        others = [record for row, record in enumerate(records) if row not in rows]
        trained[rows] = flagged(tcmsd.train(others), rows)

    is_true = np.array([[label == record.syndrome for label in labels] for record in records])
    is_tuning = np.array([zlib.crc32(record.id.encode()) % 2 == 0 for record in records])
    parts = {"tuning": is_tuning, "other": ~is_tuning, "all": is_tuning | True}
    print(
        "| Model | Half | Records | True labels | Any other label | Another record's label |\n"
        + "|---" * 6
        + "|"
    )
    for name, flags in (("built-in", built_in), ("hybrid, five folds", trained)):
        for half in halves:
            rows = parts[half]
            shares = [flags[rows][is_true[rows]].mean()]
            for weights in (np.ones(len(labels)), np.array([counts[label] for label in labels])):
                wrong = weights * ~is_true[rows]
                shares.append(((flags[rows] * wrong).sum(axis=1) / wrong.sum(axis=1)).mean())
            print(f"| {name} | {half} | {rows.sum()} | {' | '.join(f'{share:.1%}' for share in shares)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    tasks = parser.add_subparsers(required=True)
    task = tasks.add_parser("scale")
    task.add_argument("--sizes", type=int, nargs="+", default=[20_000, 200_000])
    task.set_defaults(run=scale)
    task = tasks.add_parser("support")
    task.add_argument("file")
    task.add_argument(
        "--halves", nargs="+", choices=["tuning", "other", "all"], default=["tuning", "other", "all"]
    )
    task.set_defaults(run=support)
    options = vars(parser.parse_args())
    options.pop("run")(**options)
