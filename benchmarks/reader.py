"""The reader alone beside its first stage: on the split of `methods.py`, and choosing among a case's options.

python benchmarks/reader.py $TCMSD_DATA/samples/hospital.jsonl $TCMSD_DATA/cases/exam-dev.jsonl --part dev
"""

import argparse
import copy
import json
import logging
import time
from pathlib import Path
from typing import Any

import numpy as np

from tcmsd.datasets.splitting import split
from tcmsd.evaluation.evaluate import evaluate
from tcmsd.models import methods
from tcmsd.records.reader import read_records
from tcmsd.records.record import Record
from tcmsd.training.encoders import DEFAULT_ENCODER


def choices(reader: Any, text: str, options: list[str]) -> dict[str, str]:
    """Options may be any names, so a copy of the reader takes them for its labels."""
    among = copy.copy(reader)
    among.labels = options
    for known in ("columns", "syndromes", "_lifts"):
        vars(among).pop(known, None)
    vars(among).update(profiles=reader.profiles, picture_names=reader.picture_names)
    (passage,) = among._passages([reader.read(Record(history=text))], [range(len(options))])
    (first,) = reader.first_stage.predict(text, 1, candidates=options)
    chosen = {
        "reader": options[among.logits([passage]).argmax()],
        "first stage": "".join(first.diagnosis[:1]),
    }
    if reader.matcher:
        chosen["matching alone"] = options[passage.spans[passage.merits[:, 0].argmax()].column]
    return chosen


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("records", type=Path)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--part", choices=("dev", "test"), default="dev")
    parser.add_argument("--encoder", default=DEFAULT_ENCODER)
    parser.add_argument("--lessons", type=int, help="0 leaves out the matching")
    arguments = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(relativeCreated)7d ms  %(message)s")
    parts = split(read_records(arguments.records), ratios="60:15:25", min_count=1, seed=0)
    started = time.process_time()
    settings = {"encoder": arguments.encoder, "lessons": arguments.lessons}
    model = methods.train(parts.train, dev=parts.dev, method="mrc", **settings)
    print(f"Training: {time.process_time() - started:.0f} CPU seconds; {model.settings}")
    evaluation = evaluate(model, getattr(parts, arguments.part), arguments.part)
    print(evaluation, evaluation.intervals(), evaluation.extra, flush=True)
    cases = list(map(json.loads, arguments.cases.read_bytes().splitlines()))
    chosen = [choices(model, case["description"], list(dict.fromkeys(case["options"]))) for case in cases]
    for name in chosen[0]:
        right = [one[name] == case["norm_syndrome"] for one, case in zip(chosen, cases, strict=True)]
        print(f"Choice on {len(cases)} cases, {name}: {np.mean(right):.3f}")
