"""Generated cases: four diagnoses that open alike, and that a question or two tell apart."""

import numpy as np

from tcmsd.inquiry.cases.case import Case
from tcmsd.inquiry.dialogues import Answer
from tcmsd.inquiry.methods import METHODS

YES, NO = Answer.YES, Answer.NO
PICTURES = {
    "风寒": ("咳嗽", "恶寒", "清涕"),
    "风热": ("咳嗽", "咽痛", "黄痰"),
    "食积": ("腹痛", "嗳腐", "厌食"),
    "虚寒": ("腹痛", "喜温", "便溏"),
}
TINY = {"width": 32, "heads": 2, "head_width": 8, "feed_forward": 32, "learning_rate": 1e-2, "epochs": 5}
BRIEF = {"hidden": 32, "learning_rate": 1e-2, "patients": 32, "steps": 64, "epochs": 3}


def quick_settings(method):
    takes = METHODS.find(method).default_settings
    return TINY if "width" in takes else BRIEF if "hidden" in takes else {}


def make_cases(count, seed=0):
    random = np.random.default_rng(seed)
    cases = []
    for number in range(count):
        diagnosis = list(PICTURES)[number % len(PICTURES)]
        opening, *telling = PICTURES[diagnosis]
        implicit = {name: YES for name in telling if random.random() < 0.9}
        implicit |= {name: random.choice([YES, NO]) for name in ("头痛", "乏力") if random.random() < 0.3}
        cases.append(
            Case({opening: YES}, {k: Answer(v) for k, v in implicit.items()}, diagnosis, str(number))
        )
    return cases


def as_json(cases):
    def values(said):
        return {name: answer == YES for name, answer in said.items()}

    return [
        {"diagnosis": c.diagnosis, "explicit": values(c.explicit), "implicit": values(c.implicit)}
        for c in cases
    ]
