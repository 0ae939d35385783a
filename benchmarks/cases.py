"""The built-in model on cases of general practice, and on the hospital sample. It prints totals only.

python benchmarks/cases.py DATA            the dev files, which are for tuning
python benchmarks/cases.py DATA --test     the test files beside them, once for a settled design
python benchmarks/cases.py DATA --parts    what each part of the model adds, on dev

DATA holds cases/, samples/hospital.jsonl and gbt/.
"""

import argparse
import json
import os
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np

import tcmsd
from tcmsd.knowledge.base import Knowledge, load_knowledge
from tcmsd.knowledge.standard import load_standard
from tcmsd.knowledge.syndrome import label_key
from tcmsd.metrics import bootstrap_interval, calibration_error
from tcmsd.models.builtin import KnowledgeModel
from tcmsd.models.pictures import fitted, names, table

SETS = ("exam", "pictures", "teaching")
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


@cache
def terms() -> dict[str, set[str]]:
    codes = defaultdict(set)
    for term in load_standard():
        for name in (term.name, *term.synonyms):
            codes[label_key(name)].add(term.code)
    return codes


def is_right(name: str, gold: list[str]) -> bool:
    """A gold name, or one that the standard lists as the same term."""
    key = label_key(name)
    return any(key == other or terms()[key] & terms()[other] for other in map(label_key, gold))


def read_cases(data: Path, name: str, part: str) -> list[dict]:
    lines = (data / "cases" / f"{name}-{part}.jsonl").read_text(encoding="utf-8").splitlines()
    return [
        case | {"gold": case.get("syndromes") or [case["norm_syndrome"]]} for case in map(json.loads, lines)
    ]


def share(values: list[bool]) -> str:
    low, high = bootstrap_interval(values)
    return f"{np.mean(values):.2f} ({low:.2f}-{high:.2f})"


def pooled_f1(pairs: list[tuple[set[str], set[str]]]) -> str:
    return f"{2 * sum(len(ours & gold) for ours, gold in pairs) / sum(len(a) + len(b) for a, b in pairs):.2f}"


def score(model: tcmsd.SyndromeModel, cases: list[dict], firsts: list[tuple[float, bool, bool]]) -> Figures:
    """`firsts` collects each first answer's probability, whether it is right, and whether it is uncertain."""
    answers = model.predict([case["description"] for case in cases])
    pairs = list(zip(answers, cases, strict=True))
    hits = [[is_right(one.syndrome, case["gold"]) for one in answer.predictions] for answer, case in pairs]
    firsts += [
        (one.predictions[0].probability, row[0], one.uncertain)
        for one, row in zip(answers, hits, strict=True)
    ]
    figures = {"top-1": share([row[0] for row in hits]), "top-5": share([any(row) for row in hits])}
    if "options" in cases[0]:
        chosen = [(model.predict(case["description"], candidates=case["options"])[0], case) for case in cases]
        figures["choice"] = share(
            [is_right(one.predictions[0].syndrome, case["gold"]) for one, case in chosen]
        )
        if "syndromes" in cases[0]:
            figures["set F1"] = pooled_f1([(set(one.diagnosis), set(case["gold"])) for one, case in chosen])
            figures["marked"] = marked(model, cases)
    if "location" in cases[0]:
        figures["elements"] = pooled_f1(
            [
                (
                    folded(one.elements.location + one.elements.nature),
                    folded(case["location"] + case["nature"]),
                )
                for one, case in pairs
            ]
        )
        given = [(model.predict(case["description"], disease=case["lcd_name"])[0], case) for case in cases]
        figures["top-1 with the disease"] = share(
            [is_right(one.predictions[0].syndrome, case["gold"]) for one, case in given]
        )
        figures["disease"] = share([names_disease(model, one, case["lcd_name"]) for one, case in pairs])
    return figures


def folded(elements: list[str]) -> set[str]:
    return {FOLDED.get(element, element) for element in elements}


def names_disease(model: tcmsd.SyndromeModel, answer, gold: str) -> bool:
    """Whether the first disease is one that the knowledge knows by the gold name."""
    meant = {disease.name for disease in model.knowledge.find_diseases(gold)}
    return bool(answer.diseases) and answer.diseases[0].disease in meant


def marked(model: tcmsd.SyndromeModel, cases: list[dict]) -> str:
    found, lengths = [], []
    for case in cases:
        quotes = [one.text for one in model.read(tcmsd.Record(history=case["description"])).mentions]
        found += [any(quote in mark or mark in quote for quote in quotes) for mark in case.get("marked", ())]
        lengths += map(len, quotes)
    return f"{np.mean(found):.2f}, with quotes of {np.mean(lengths):.1f} characters"


def hospital(model: tcmsd.SyndromeModel, data: Path) -> Figures:
    scores = tcmsd.evaluate(model, tcmsd.read_records(data / "samples" / "hospital.jsonl")).scores
    return {name: f"{scores[name]:.3f}" for name in ("accuracy", "top5", "macro_top5")}


def show(title: str, figures: Figures) -> None:
    print(
        f"| {title} | " + " | ".join(f"{name} {value}" for name, value in figures.items()) + " |", flush=True
    )


def report(model: tcmsd.SyndromeModel, data: Path, part: str) -> None:
    firsts: list[tuple[float, bool, bool]] = []
    for name in SETS:
        show(f"{name}-{part}", score(model, read_cases(data, name, part), firsts))
    confidence, right, uncertain = map(np.array, zip(*firsts, strict=True))
    figures = {
        "calibration error": calibration_error(confidence, right),
        "uncertain": uncertain.mean(),
        "right if uncertain": right[uncertain].mean(),
        "right otherwise": right[~uncertain].mean(),
    }
    show(f"all-{part}", {name: f"{value:.3f}" for name, value in figures.items()})


def parts(data: Path) -> None:
    """Each row leaves one part out."""
    knowledge = load_knowledge()

    def run(title: str, knowledge: Knowledge, arrays: dict | None = None) -> None:
        model = KnowledgeModel(knowledge, KnowledgeModel.default_fields, 0, {})
        model.picture_arrays = arrays
        print(title)
        report(model, data, "dev")
        show("hospital", hospital(model, data))

    general = {name: text for name, text in knowledge.files.items() if not name.startswith("diseases")}
    run("No presentations, and so set weights", Knowledge(general))
    pictures = table.Table(knowledge)
    run("No fitting", knowledge, fitted.fitted_arrays(pictures, cases_a_picture=0))
    table.KINSHIP = names.ELEMENTS_SHARE = 0
    run("No elements, in kinship or in names", knowledge, fitted.fitted_arrays(pictures))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--test", action="store_true")
    parser.add_argument("--parts", action="store_true")
    arguments = parser.parse_args()
    os.environ.setdefault("TCMSD_DATA", str(arguments.data))
    builtin = tcmsd.load()
    for part in ("dev", "test") if arguments.test else ("dev",):
        report(builtin, arguments.data, part)
    show("hospital", hospital(builtin, arguments.data))
    if arguments.parts:
        parts(arguments.data)
