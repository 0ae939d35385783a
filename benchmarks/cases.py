"""The built-in model on real cases. It prints totals only.

python benchmarks/cases.py DATA            the dev files, which are for tuning
python benchmarks/cases.py DATA --test     the test files beside them, once for a settled design

DATA holds cases/, samples/hospital.jsonl, tcm-sd/, gbt/ and gbt-diseases/.
"""

import argparse
import json
import os
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import numpy as np

import tcmsd
from tcmsd.answers.prediction import Prediction
from tcmsd.knowledge.disease import disease_key
from tcmsd.knowledge.standard import load_standard, load_standard_diseases
from tcmsd.knowledge.syndrome import label_key
from tcmsd.metrics import bootstrap_interval, calibration_error

SETS = {
    "dev": ("admissions", "exam", "pictures", "teaching", "physicians"),
    "test": ("exam", "pictures", "teaching"),
}
UNRELATED_PAST = "\n既往史：高血压10年，冠心病5年，糖尿病6年。"
FOLDED = {
    "火": "热",
    "外风": "风",
    "动风": "风",
    "皮肤": "肌肤",
    "心神": "心",
    "气不固": "不固",
    "瘀": "血瘀",
}
FOLDED |= {"关节": "筋骨", "筋": "筋骨", "骨": "筋骨", "卫表": "表", "肺卫": "表", "少阳": "半表半里"}
FOLDED |= {"肠": "大肠", "气郁": "气滞", "津伤": "津亏", "虫": "虫积"}

Figures = dict[str, str]


@dataclass
class Firsts:
    """Each first answer's probability, and whether it is right."""

    syndromes: list[tuple[float, bool]] = field(default_factory=list)
    diseases: list[tuple[float, bool]] = field(default_factory=list)
    uncertain: list[bool] = field(default_factory=list)


@cache
def terms(of_diseases: bool) -> dict[str, set[str]]:
    codes, key = defaultdict(set), disease_key if of_diseases else label_key
    for term in load_standard_diseases() if of_diseases else load_standard():
        for name in (term.name, *term.synonyms):
            codes[key(name)].add(term.code)
    return codes


def is_right(name: str, gold: list[str]) -> bool:
    """A gold name, or one that the standard lists as the same term."""
    key, codes = label_key(name), terms(False)
    return any(key == other or codes[key] & codes[other] for other in map(label_key, gold))


def is_the_disease(name: str, gold: str) -> bool:
    """The gold name, a part of it, or one that the standard lists as the same term."""
    key, other, codes = disease_key(name), disease_key(gold), terms(True)
    return key == other or (len(key) > 1 and key in other) or bool(codes[key] & codes[other])


def read_cases(data: Path, name: str, part: str) -> list[dict]:
    path = (
        data / "samples" / "hospital.jsonl" if name == "hospital" else data / "cases" / f"{name}-{part}.jsonl"
    )
    cases = list(map(json.loads, path.read_text(encoding="utf-8").splitlines()))
    for case in cases:
        case["gold"] = case.get("syndromes") or [case["norm_syndrome"]]
        texts = (case.get(key, "") for key in ("chief_complaint", "description", "detection"))
        case["record"] = tcmsd.Record(**dict(zip(("complaint", "history", "exam"), texts, strict=True)))
    return cases


def tcm_sd_labels(data: Path) -> list[str]:
    return (data / "tcm-sd" / "syndrome_vocab.txt").read_text(encoding="utf-8").split()


def share(values: list[bool]) -> str:
    low, high = bootstrap_interval(values)
    return f"{np.mean(values):.2f} ({low:.2f}-{high:.2f})"


def pooled_f1(pairs: list[tuple[set[str], set[str]]]) -> str:
    return f"{2 * sum(len(ours & gold) for ours, gold in pairs) / sum(len(a) + len(b) for a, b in pairs):.2f}"


def hits(answers: list[Prediction], cases: list[dict]) -> list[list[bool]]:
    pairs = zip(answers, cases, strict=True)
    return [[is_right(one.syndrome, case["gold"]) for one in answer.predictions] for answer, case in pairs]


def ranking(answers: list[Prediction], cases: list[dict]) -> Figures:
    rows = hits(answers, cases)
    return {"top-1": share([any(row[:1]) for row in rows]), "top-5": share([any(row) for row in rows])}


def score(model: tcmsd.SyndromeModel, cases: list[dict], firsts: Firsts) -> Figures:
    answers = model.predict([case["record"] for case in cases])
    pairs, figures = list(zip(answers, cases, strict=True)), ranking(answers, cases)
    if not any("," in name for case in cases for name in case["gold"]):  # no ranking joins two names
        for answer, row in zip(answers, hits(answers, cases), strict=True):
            firsts.syndromes.append((answer.predictions[0].probability, row[0]) if row else (0, False))
            firsts.uncertain.append(answer.uncertain)
    if "options" in cases[0]:
        chosen = [model.predict(case["record"], candidates=case["options"])[0] for case in cases]
        figures["choice"] = share([row[0] for row in hits(chosen, cases)])
        sets = [(set(one.diagnosis), set(case["gold"])) for one, case in zip(chosen, cases, strict=True)]
        figures["set F1"] = pooled_f1(sets)
    if "lcd_name" in cases[0]:
        named = [(one.diseases[0], case["lcd_name"]) for one, case in pairs if one.diseases]
        named = [(first.probability, is_the_disease(first.disease, gold)) for first, gold in named]
        figures["disease"] = share([right for _, right in named] + [False] * (len(cases) - len(named)))
        firsts.diseases += named
        given = [model.predict(case["record"], disease=case["lcd_name"])[0] for case in cases]
        figures["top-1 with the disease"] = ranking(given, cases)["top-1"]
    if "location" in cases[0]:
        ours = (folded(one.elements.location + one.elements.nature) for one in answers)
        gold = (folded(case["location"] + case["nature"]) for case in cases)
        figures["elements"] = pooled_f1(list(zip(ours, gold, strict=True)))
    return figures


def folded(elements: list[str]) -> set[str]:
    return {FOLDED.get(element, element) for element in elements}


def hospital(model: tcmsd.SyndromeModel, data: Path) -> Figures:
    """By the exact label, as `tcmsd evaluate` scores."""
    scores = tcmsd.evaluate(model, tcmsd.read_records(data / "samples" / "hospital.jsonl")).scores
    return {name: f"{scores[name]:.3f}" for name in ("accuracy", "top5", "macro_top5")}


def unchanged(model: tcmsd.SyndromeModel, cases: list[dict]) -> str:
    """The share of first answers that a past history of three common diseases leaves as they were."""
    records = [case["record"] for case in cases]
    longer = [replace(record, history=record.history + UNRELATED_PAST) for record in records]
    pairs = zip(model.predict(records), model.predict(longer), strict=True)
    return share([one.diagnosis[:1] == other.diagnosis[:1] for one, other in pairs])


def chance_error(firsts: list[tuple[float, bool]]) -> float:
    """The calibration error that so few answers show by chance, when each is right as often as it says."""
    stated, chance = np.array([probability for probability, _ in firsts]), np.random.default_rng(0)
    return float(
        np.mean([calibration_error(stated, chance.random(len(stated)) < stated) for _ in range(200)])
    )


def show(title: str, figures: Figures) -> None:
    print(
        f"| {title} | " + " | ".join(f"{name} {value}" for name, value in figures.items()) + " |", flush=True
    )


def report(model: tcmsd.SyndromeModel, data: Path, part: str) -> None:
    firsts, everything = Firsts(), []
    for name in SETS[part]:
        everything += (cases := read_cases(data, name, part))
        show(f"{name}-{part}", score(model, cases, firsts))
        if name == "admissions":
            answers = model.predict([case["record"] for case in cases], candidates=tcm_sd_labels(data))
            show("admissions-dev, among the 148", ranking(answers, cases))
    right, uncertain = np.array([right for _, right in firsts.syndromes]), np.array(firsts.uncertain)
    figures = {
        "calibration error": calibration_error(*map(np.array, zip(*firsts.syndromes, strict=True))),
        "of diseases": calibration_error(*map(np.array, zip(*firsts.diseases, strict=True))),
        "of diseases by chance alone": chance_error(firsts.diseases),
        "uncertain": uncertain.mean(),
        "right if uncertain": right[uncertain].mean(),
        "right otherwise": right[~uncertain].mean(),
    }
    shown = {name: f"{value:.3f}" for name, value in figures.items()}
    show(f"all-{part}", shown | {"unchanged by a past history": unchanged(model, everything)})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--test", action="store_true")
    arguments = parser.parse_args()
    os.environ.setdefault("TCMSD_DATA", str(arguments.data))
    builtin = tcmsd.load()
    for part in ("dev", "test") if arguments.test else ("dev",):
        report(builtin, arguments.data, part)
    show("hospital", hospital(builtin, arguments.data))
