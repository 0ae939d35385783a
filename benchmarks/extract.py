"""Time and memory of `tcmsd extract`, on generated records of real length with 148 labels.

python benchmarks/extract.py               20,000 records to each format, then 200,000 streamed
python benchmarks/extract.py 5000 50000
"""

import sys
import tempfile
from pathlib import Path

from speed import generated, show


def run(folder: Path, count: int = 20_000, streamed: int = 200_000) -> None:
    report = ("--report", folder / "findings.html")
    jobs = {
        count: {
            "JSON Lines": ("--out", folder / "findings.jsonl"),
            "JSON Lines, --mask": ("--out", folder / "findings.jsonl", "--mask"),
            "CSV and the report": ("--out", folder / "findings.csv", *report),
            "workbook and the report": ("--out", folder / "findings.xlsx", *report),
        },
        streamed: {"JSON Lines": ("--out", folder / "findings.jsonl"), "--json": ("--json",)},
    }
    for size, commands in jobs.items():
        records = generated(folder, size) if size else None
        for name, arguments in commands.items() if records else ():
            show(f"extract, {name}", size, "-m", "tcmsd", "extract", "--input", records, *arguments)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        run(Path(scratch), *map(int, sys.argv[1:]))
