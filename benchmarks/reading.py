"""How well findings and emergencies are read. It prints totals only.

python benchmarks/reading.py DATA                       real messages, case records and admissions
python benchmarks/reading.py DATA --test                the marked findings of teaching-test as well
python benchmarks/reading.py DATA --wordings FILE       lines of style, text and findings (a/b: either)
python benchmarks/reading.py DATA --emergencies FILE    lines of urgent or routine, style and text
python benchmarks/reading.py DATA --marks FILE          lines as in tests/text/texts.py

DATA is as for cases.py.
"""

import argparse
import json
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

import tcmsd
from tcmsd.knowledge.base import load_knowledge
from tcmsd.text.doc import Doc

KNOWLEDGE = load_knowledge()


def read(text: str) -> Doc:
    return KNOWLEDGE.read(tcmsd.Record(history=text))


def lines_of(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line and line[0] != "#"]


def share(values: list[bool]) -> str:
    return f"{np.mean(values):.3f} ({sum(values)} of {len(values)})"


def parents(cases: list[dict]) -> None:
    named, reversed_, direct = [], [], 0
    docs = [read(case["description"]) for case in cases]
    for case, doc in zip(cases, docs, strict=True):
        direct += len({one.name for one in doc.mentions if one.state == "present"})
        for term in case["present"]:
            if term not in case["description"]:
                named.append(not states_of(term, doc).isdisjoint(("present", "past")))
        reversed_ += ["present" in states_of(term, doc) for term in case["denied"]]
    marks = sum(len(case["present"]) for case in cases)
    print(f"parents: named {share(named)}, reversed {share(reversed_)}, for each mark {direct / marks:.2f}")
    print(f"parents: warned {share([bool(doc.emergencies) for doc in docs])}")


def states_of(term: str, doc: Doc) -> set[str]:
    """A term stands for the findings that are read directly in the term alone."""
    return {doc.findings[one.name].state for one in read(term).mentions if one.name in doc.findings}


def marked(title: str, cases: list[dict]) -> None:
    found, lengths = [], []
    for case in cases:
        quotes = [one.text for one in read(case["description"]).findings.values()]
        found += [any(quote in mark or mark in quote for quote in quotes) for mark in case.get("marked", ())]
        lengths += map(len, quotes)
    print(f"{title}: marked {share(found)}, in quotes of {np.mean(lengths):.1f} characters")


def wordings(path: Path) -> None:
    """A learned finding is right if the writer listed it, a narrower finding or a broader one."""
    findings, tallies = KNOWLEDGE.lexicon.findings, defaultdict(list)
    for style, text, names in (line.split("\t") for line in lines_of(path)):
        doc, gold = read(text), [set(choice.split("/")) & findings.keys() for choice in names.split()]
        had = {name for name, mention in doc.findings.items() if mention.state in ("present", "past")}
        tallies[f"{style} findings read"] += [not had.isdisjoint(choice) for choice in gold if choice]
        listed = set().union(*gold)
        meant = listed.union(*(findings[name].implies for name in listed))
        tallies["learned findings that are right"] += [
            one.name in meant or not listed.isdisjoint(findings[one.name].implies)
            for one in doc.mentions
            if getattr(one, "learned", False) and one.state != "denied"
        ]
    print("; ".join(f"{title} {share(values)}" for title, values in tallies.items() if values))


def emergencies(path: Path) -> None:
    tallies = defaultdict(list)
    for label, style, text in (line.split("\t") for line in lines_of(path)):
        doc = read(text)
        for title in (f"{label}: warned", f"{label}, {style}: warned"):
            tallies[title].append(bool(doc.emergencies))
        tallies[f"{label}: warned, or told what to rule out"].append(
            bool(doc.emergencies or getattr(doc, "to_rule_out", None))
        )
    print("\n".join(f"{title} {share(tallies[title])}" for title in sorted(tallies)))


def marks(path: Path) -> None:
    sys.path.append(str(Path(__file__).parents[1]))
    from tests.text.test_texts import unmet

    print(f"wholly right {share([not unmet(line, KNOWLEDGE) for line in lines_of(path)])}")


def real_texts(data: Path, test: bool) -> None:
    def cases(name: str) -> list[dict]:
        return list(map(json.loads, lines_of(data / "cases" / f"{name}.jsonl")))

    parents(cases("parents-dev"))
    for name in ("classical-dev", "teaching-dev", *["teaching-test"] * test):
        marked(name, cases(name))
    docs = list(map(KNOWLEDGE.read, tcmsd.read_records(data / "samples" / "hospital.jsonl")))
    print(f"admissions: warned {share([bool(doc.emergencies) for doc in docs])}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--test", action="store_true")
    scorers = {"wordings": wordings, "emergencies": emergencies, "marks": marks}
    for option in scorers:
        parser.add_argument(f"--{option}", type=Path)
    arguments = vars(parser.parse_args())
    given = [option for option in scorers if arguments[option]]
    for option in given:
        scorers[option](arguments[option])
    if not given:
        real_texts(arguments["data"], arguments["test"])
