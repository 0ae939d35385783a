import csv
import re
import subprocess
import sys
from pathlib import Path

import tcmsd
from tests.neural_cases import cases


def test_the_guides_example_gives_the_models_own_answers(tmp_path):
    guide = (Path(__file__).parents[2] / "docs/guide-engineer.md").read_text(encoding="utf-8")
    (tmp_path / "many.py").write_text(re.search(r"# many\.py\n(.*?)```", guide, re.DOTALL)[1], "utf-8")
    records = cases(3)
    model = tcmsd.train(records)
    model.save(tmp_path / "runs/mine")
    tcmsd.write_records(tmp_path / "出院病历.xlsx", records)
    done = subprocess.run([sys.executable, "many.py"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    with (tmp_path / "预测.csv").open(encoding="utf-8-sig", newline="") as table:
        found = [row["syndrome_1"] for row in csv.DictReader(table)]
    assert found == [answer.predictions[0].syndrome for answer in model.predict(records)]
