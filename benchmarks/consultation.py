"""Simulated patients in a consultation, and the time that an answer takes. It prints totals only.

python benchmarks/consultation.py DATA           pictures-dev, which is for tuning
python benchmarks/consultation.py DATA --test    pictures-test, once for a settled design

A patient opens with the first two findings of a textbook picture, and answers from the rest with options.
DATA holds cases/ and gbt/.
"""

import argparse
import os
import random
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from cases import is_right, read_cases, share

import tcmsd
from tcmsd.consult.guide import guide_of
from tcmsd.consult.questions import NO, NONE_OF_THEM, YES, Question

QUESTIONS = 12
SHOWN = (0, 2, 4, 6, 8, 10, 12)


def reply(question: Question, has: set[str], several: bool) -> str:
    """What a picture doesn't list, its patient doesn't have. Sex and age are unknown."""
    if question.finding:
        return YES if question.finding in has else NO
    if question.kind == "choice":
        labels = [name for name in question.offered() if name in has]
        return "、".join(labels if several else labels[:1]) or NONE_OF_THEM

    def fit(option) -> float:
        return sum(
            1 if name in has else -0.5 for name, state in option.findings.items() if state == "present"
        )

    return max(reversed(question.options), key=fit).label


def patient_of(model: tcmsd.SyndromeModel, case: dict) -> tuple[str, set[str]]:
    doc = model.read(tcmsd.Record(history=case["description"]))
    first = "，".join(case["description"].split("，")[:2])
    return first, {name for name, mention in doc.findings.items() if mention.state == "present"}


def consulted(model, opening: str, has: set[str], several: bool, times: list[float]) -> list:
    consultation = tcmsd.Consultation(opening, model)
    answers = [consultation.summary]
    for _ in range(QUESTIONS):
        if question := consultation.question:
            start = time.perf_counter()
            consultation.answer(reply(question, has, several))
            times.append(time.perf_counter() - start)
        answers.append(consultation.summary)
    return answers


def at_random(model, opening: str, has: set[str], pick: random.Random) -> list:
    """Each question is one of the consultation's own topics, the tongue or the pulse, at random."""
    findings = model.knowledge.lexicon.findings
    groups = [topic.findings for topic in guide_of(model.knowledge).topics]
    groups += [[name for name, one in findings.items() if one.kind == kind] for kind in ("tongue", "pulse")]
    records = [tcmsd.Record(history=opening)]
    for group in pick.sample(groups, QUESTIONS):
        answers = {name: "present" for name in group if name in has} or dict.fromkeys(group, "denied")
        records.append(replace(records[-1], findings={**records[-1].findings, **answers}))
    return model.predict(records)


def main(data: Path, part: str) -> None:
    model, cases = tcmsd.load(), read_cases(data, "pictures", part)
    patients, pick, times = [patient_of(model, case) for case in cases], random.Random(0), []

    def hit(answer, case: dict, among: int = 5) -> bool:
        return any(is_right(one.syndrome, case["gold"]) for one in answer.predictions[:among])

    ways = {
        "every true option": lambda patient: consulted(model, *patient, True, times),
        "one option a question": lambda patient: consulted(model, *patient, False, times),
        "random questions": lambda patient: at_random(model, *patient, pick),
    }
    print(f"| Top-5 on pictures-{part} | {' | '.join(map(str, SHOWN))} | top-1 at {QUESTIONS} |")
    for title, way in ways.items():
        runs = list(zip(map(way, patients), cases, strict=True))
        curve = [f"{np.mean([hit(run[at], case) for run, case in runs]):.2f}" for at in SHOWN[:-1]]
        last, first = (share([hit(run[-1], case, among) for run, case in runs]) for among in (5, 1))
        print(f"| {title} | {' | '.join(curve)} | {last} | {first} |", flush=True)
    whole = list(zip(model.predict([case["description"] for case in cases]), cases, strict=True))
    print(
        "The whole picture: top-5",
        share([hit(*pair) for pair in whole]),
        "top-1",
        share([hit(*pair, 1) for pair in whole]),
    )
    print(
        "An answer: median {:.0f} ms, 95th percentile {:.0f} ms".format(
            *1000 * np.percentile(times, [50, 95])
        )
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--test", action="store_true")
    arguments = parser.parse_args()
    os.environ.setdefault("TCMSD_DATA", str(arguments.data))
    main(arguments.data, "test" if arguments.test else "dev")
