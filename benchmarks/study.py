"""Time and memory of `tcmsd study`, beside `extract --report`, and its false alarms.

python benchmarks/study.py [FILE]…    these files, then 20,000 generated records, then the shuffles
"""

import json
import random
import sys
import tempfile
from pathlib import Path

from speed import generated, show

SHUFFLES = (200, 1000)  # the count is shown after each


def with_groups(path: Path) -> Path:
    """Give each record a sex, an age and a ward, at random."""
    rng, grouped = random.Random(0), path.with_suffix(".grouped.jsonl")
    with path.open(encoding="utf-8") as lines, grouped.open("w", encoding="utf-8") as out:
        for line in lines:
            drawn = {
                "性别": rng.choice("男女"),
                "年龄": round(rng.gauss(58, 12)),
                "科室": rng.choice("甲乙丙丁"),
            }
            out.write(json.dumps(json.loads(line) | drawn, ensure_ascii=False) + "\n")
    return grouped


def false_alarms(path: Path) -> None:
    """How often any q is under 0.05 once the groups have been shuffled among the patients."""
    from dataclasses import replace

    import numpy as np

    import tcmsd

    study = tcmsd.study(tcmsd.read_records(path), by="科室")
    rng, variables, alarms = np.random.default_rng(0), study.compared, 0
    for done in range(1, max(SHUFFLES) + 1):
        order = rng.permutation(len(study.visits))
        study.compared = [replace(one, values=one.values[order]) for one in variables]
        alarms += any(one.q < 0.05 for one in study._comparisons())
        if done in SHUFFLES:
            print(
                f"{alarms} of {done} shuffles: {len(order)} patients, {len(study.comparisons)} tests",
                flush=True,
            )


def run(folder: Path, *files: str) -> None:
    large = with_groups(generated(folder, 20_000))
    for path in (*map(Path, files), large):
        count = path.read_bytes().count(b"\n")
        by = ("--by", "科室") if path == large else ()
        show("study", count, "-m", "tcmsd", "study", path, "--out", folder / path.stem, *by)
        report = ("--out", folder / "findings.xlsx", "--report", folder / "findings.html")
        show("extract, workbook and report", count, "-m", "tcmsd", "extract", "--input", path, *report)
    false_alarms(with_groups(generated(folder, 450)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        run(Path(scratch), *sys.argv[1:])
