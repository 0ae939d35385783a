"""What each part of the built-in model adds, and what the casebook's size and styles do, on the dev cases.

python benchmarks/casebook.py DATA

Each row fits the casebook's weights or leaves some signals out, and then sets the other weights again.
DATA is as for cases.py.
"""

import contextlib
import io
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from cases import show
from tuning import Tuner, means

sys.path.append(str(Path(__file__).parents[1]))
from fitting.cases import fitted, read_bags
from fitting.network import as_file
from tcmsd.knowledge.base import load_knowledge
from tcmsd.knowledge.examples import read_cases, weights_path
from tcmsd.models.casebook import CASES, FUSION, Casebook

SHOWN = ("among the 148 top-1", "among the 148 top-5", "admissions disease", "hospital top-1", "exam top-1")
SHOWN += ("teaching choice", "physicians choice")
SIGNALS = {
    "nothing": (),
    "the casebook": ("casebook", "casebook on a ward", "use", "use on a ward"),
    "how often diseases have names": ("use", "use on a ward"),
    "the pictures' findings": ("symptoms", "tongue and pulse", "history", "coverage", "kin", "denied"),
    "kinship": ("kin",),
}


def report(title: str, tuner: Tuner, folder: Path, without: tuple[str, ...] = ()) -> None:
    tuner.casebook, tuner.left_out = Casebook(folder), without
    for weights in tuner.casebook.fusion.values():
        weights.update(dict.fromkeys(weights.keys() & set(without), 0.0))
    tuner.tune(tuner.cases)
    figures = means(tuner.hits(tuner.cases))
    show(title, {name: f"{figures[name]:.2f}" for name in SHOWN})


def main(data: Path) -> None:
    knowledge, installed, cases = load_knowledge(), weights_path("cases").parent, read_cases()
    tuner = Tuner(knowledge, Casebook(installed), data)
    for title, without in SIGNALS.items():
        report(f"without {title}", tuner, installed, without)
    bags, draws = read_bags(cases, knowledge), np.random.default_rng(0).random(len(cases))
    parts: dict[str, Callable[[int], bool]] = {
        "an eighth": lambda row: draws[row] < 1 / 8,
        "a third": lambda row: draws[row] < 1 / 3,
        "a tenth of the ward cases": lambda row: cases[row].style != "ward" or draws[row] < 0.1,
    }
    for title, keeps in parts.items():
        rows = list(filter(keeps, range(len(cases))))
        torch.manual_seed(0)
        with tempfile.TemporaryDirectory() as folder:
            with contextlib.redirect_stdout(io.StringIO()):
                weights = fitted([cases[row] for row in rows], [bags[row] for row in rows], knowledge)
            Path(folder, CASES).write_bytes(as_file(*weights))
            shutil.copy(installed / FUSION, folder)
            report(f"{title}: {len(rows):,} cases", tuner, Path(folder))


if __name__ == "__main__":
    os.environ.setdefault("TCMSD_DATA", sys.argv[1])
    main(Path(sys.argv[1]))
