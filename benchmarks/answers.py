"""The diagnosis and the written reasoning of the built-in model. It prints totals only.

python benchmarks/answers.py DATA                 the real dev cases
python benchmarks/answers.py DATA --cases FILE    files in the format of knowledge/cases
python benchmarks/answers.py DATA --tune          the dev figures with other values of each threshold
"""

import argparse
import os
import re
from pathlib import Path

import numpy as np
from cases import pooled_f1, read_cases, show

import tcmsd
from tcmsd.answers import predicting, second
from tcmsd.answers.prediction import Prediction

# What follows these words is cited from the record.
CITED = re.compile(
    r"(?:故见|本例见|但也有)([^；。，]+)|(?:^|[；。：])([^；。：]+?)为[^；。]+之象|。但([^。]+?)与所辨"
)


def read_written(path: Path) -> list[dict]:
    lines = (
        line.split("\t") for line in path.read_text(encoding="utf-8").splitlines() if line[:1] not in "#"
    )
    return [{"gold": names.split("、"), "record": tcmsd.Record(history=note)} for _, names, _, note in lines]


def root_and_branch(model: tcmsd.SyndromeModel, cases: list[dict]) -> dict[str, str]:
    """A part of a compound key is found when all of its natures are."""
    knowledge, rows = model.knowledge, []
    docs = [case.setdefault("doc", None) or model.read(case["record"]) for case in cases]
    for case, doc, answer in zip(cases, docs, model.predict_docs(docs, 1), strict=True):
        case["doc"], parts = doc, [part for name in case["gold"] for part in knowledge.parts_of_name(name)]
        gold, ours = (
            [set(knowledge.parse_name(name).nature) for name in names] for names in (parts, answer.diagnosis)
        )
        whole, shown = set().union(*gold), set(answer.elements.nature)
        added = set().union(*ours[1:]) - set().union(*ours[:1])
        each = all(not part or part & shown for part in gold)
        rows.append((len(parts) > 1, len(ours) > 1, whole <= shown, each, bool(added & whole)))
    compound, two, whole, each, right = np.array(rows).T
    figures = {
        f"of {compound.sum()} compound: every nature among the elements": whole[compound],
        "a nature of every part": each[compound],
        "a second syndrome": two[compound],
        f"of {(~compound).sum()} plain: a second syndrome": two[~compound],
        "seconds that add a nature of the key": right[two],
    }
    return {name: f"{values.mean():.2f}" for name, values in figures.items() if len(values)}


def reasoning(model: tcmsd.SyndromeModel, cases: list[dict]) -> dict[str, str]:
    rows, kinds = [], model.knowledge.lexicon.findings
    for case, answer in zip(cases, model.predict([case["record"] for case in cases]), strict=True):
        if not answer.diagnosis:
            continue
        doc, text = (
            model.read(case["record"]),
            "".join("".join(case["record"].texts(model.fields).values()).split()),
        )
        absent = [word for word in cited(answer) if not all(part in text for part in word.split("、"))]
        named = {name for name in doc.findings if kinds[name].kind in ("tongue", "pulse")}
        lists = re.findall("否认([^，。；]+)", re.sub("（.*?）", "", "".join(answer.chart_note.values())))
        denied = [doc.findings.get(name) for names in lists for name in names.split("、")]
        rows.append(
            {
                "name every asserted syndrome": all(name in answer.reasoning for name in answer.diagnosis),
                "have a 病机": "病机为" in answer.reasoning,
                "have a 鉴别": "鉴别" in answer.chart_note,
                "cite only the record's words": not absent,
                "or a part of its tongue or pulse": named.issuperset(absent),
                "deny only what it denies": "未见该证" not in answer.reasoning
                and all(one and one.state == "denied" for one in denied),
            }
        )
    return {"answers": str(len(rows))} | {
        name: f"{np.mean([row[name] for row in rows]):.3f}" for name in rows[0]
    }


def cited(answer: Prediction) -> list[str]:
    lists = map("".join, CITED.findall(re.sub("（.*?）", "", answer.reasoning)))
    return [word for words in lists for word in words.split("、")]


def set_f1(model: tcmsd.SyndromeModel, cases: list[dict]) -> str:
    answers = (model.predict(case["record"], candidates=case["options"])[0] for case in cases)
    return pooled_f1(
        [(set(one.diagnosis), set(case["gold"])) for one, case in zip(answers, cases, strict=True)]
    )


def tune(model: tcmsd.SyndromeModel, cases: list[dict]) -> None:
    for name, value in second.WEIGHTS.items():
        for second.WEIGHTS[name] in (value * 0.5, value * 1.5, value):
            show(f"{name} {second.WEIGHTS[name]}", root_and_branch(model, cases))
    for name in ("AS_GOOD", "LEAST_SHARE"):
        value = getattr(predicting, name)
        for tried in (value * 0.5, value * 1.5, value):
            setattr(predicting, name, tried)
            show(f"{name} {tried:g}", {"set F1": set_f1(model, cases)})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--cases", type=Path, nargs="+", default=[])
    parser.add_argument("--tune", action="store_true")
    arguments = parser.parse_args()
    os.environ.setdefault("TCMSD_DATA", str(arguments.data))
    builtin = tcmsd.load()
    dev = {
        name: read_cases(arguments.data, name, "dev")
        for name in ("teaching", "physicians", "exam", "admissions")
    }
    if arguments.tune:
        tune(builtin, dev["teaching"] + dev["physicians"] + dev["exam"])
    elif arguments.cases:
        for path in arguments.cases:
            show(path.name, root_and_branch(builtin, read_written(path)))
    else:
        for name, cases in dev.items():
            show(f"{name}-dev", root_and_branch(builtin, cases))
        show("admissions-dev", reasoning(builtin, dev["admissions"]))
