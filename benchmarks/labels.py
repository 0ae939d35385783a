"""Time and memory of normalize and split, and how well the audit finds swapped labels.

python benchmarks/labels.py scale --sizes 54000 65000 540000 650000
python benchmarks/labels.py doubts $TCMSD_DATA/samples/hospital.jsonl
"""

import argparse
import random
import shutil
import tempfile
from dataclasses import replace
from itertools import islice
from pathlib import Path

from process import measure

BARE_LOOP = """
import json, sys
with open(sys.argv[1], encoding="utf-8") as source, open(sys.argv[2], "w", encoding="utf-8") as out:
    for line in source:
        out.write(json.dumps(json.loads(line), ensure_ascii=False) + "\\n")
"""


def scale(sizes: list[int], commands: list[str]) -> None:
    with tempfile.TemporaryDirectory() as name:
        largest, source, out = (Path(name, part) for part in ("largest.jsonl", "raw.jsonl", "out"))
        measure(Path(__file__).with_name("generated.py"), largest, max(sizes))
        print("| Records | File | Command | Seconds | Peak MB | Times the bare loop |\n" + "|---" * 6 + "|")
        for size in sizes:
            with largest.open("rb") as lines, source.open("wb") as file:
                file.writelines(islice(lines, size))
            runs = {"bare loop": ("-c", BARE_LOOP, source, out / "copy.jsonl")}
            runs |= {command: ("-m", "tcmsd", command, source, "--out", out) for command in commands}
            times = []
            for command, arguments in runs.items():
                out.mkdir()
                seconds, megabytes = measure(*arguments)
                shutil.rmtree(out)
                times.append(seconds)
                print(
                    f"| {size:,} | {source.stat().st_size / 1e6:.0f} MB | {command} | {seconds:.1f} "
                    f"| {megabytes:.0f} | {seconds / times[0]:.1f} |",
                    flush=True,
                )


def doubts(file: str, seeds: int) -> None:
    from tcmsd.audits.audit import audit
    from tcmsd.records.reader import read_records

    records = [replace(record, id=str(index)) for index, record in enumerate(read_records(file))]
    labels = [record.syndrome for record in records]
    print("| The wrong label is | Swaps among the most doubted 15%, by seed | Mean |\n|---|---|---|")
    for kind, pool in (("any label, all alike", sorted(set(labels))), ("another record's", labels)):
        shares = []
        for seed in range(seeds):
            rng, noisy = random.Random(seed), list(records)
            swapped = rng.sample(range(len(records)), round(0.05 * len(records)))
            for index in swapped:
                wrong = rng.choice([label for label in pool if label != labels[index]])
                noisy[index] = replace(records[index], syndrome=wrong)
            doubted = audit(noisy, seed=seed).doubts[: int(0.15 * len(records))]
            shares.append(sum(int(doubt.id) in swapped for doubt in doubted) / len(swapped))
        print(f"| {kind} | {', '.join(f'{share:.0%}' for share in shares)} | {sum(shares) / seeds:.0%} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    tasks = parser.add_subparsers(required=True)
    task = tasks.add_parser("scale")
    task.add_argument("--sizes", type=int, nargs="+", default=[54_000, 65_000, 540_000, 650_000])
    task.add_argument("--commands", nargs="+", choices=["normalize", "split"], default=["normalize", "split"])
    task.set_defaults(run=scale)
    task = tasks.add_parser("doubts")
    task.add_argument("file")
    task.add_argument("--seeds", type=int, default=5)
    task.set_defaults(run=doubts)
    options = vars(parser.parse_args())
    options.pop("run")(**options)
