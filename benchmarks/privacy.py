"""How much --mask hides, and what it costs. Only totals are printed, so a sealed set stays sealed.

python benchmarks/privacy.py --names names.tsv --identifiers identifiers.tsv --headers headers.tsv
python benchmarks/privacy.py --records $TCMSD_DATA/samples/hospital.jsonl

names.tsv        a sentence, then the names in it, joined by |
identifiers.tsv  a kind, a sentence, then the identifier as written
headers.tsv      identifying or harmless, a header, then its cells, joined by |
"""

import argparse
import json
import logging
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import tcmsd
from tcmsd.knowledge.base import mentions_in
from tcmsd.privacy.identifiers import MASK, mask_text
from tcmsd.privacy.pseudonyms import HIDDEN
from tcmsd.records.reader import iter_records
from tcmsd.tables.cells import field_text

Trial = tuple[str, bool]  # what is counted, and whether it held


def rows(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    return [line.split("\t") for line in lines if "\t" in line and not line.startswith("#")]


def is_masked(sentence: str, identifier: str) -> bool:
    """Whether none of its letters and digits is left."""
    start = sentence.index(identifier)
    return not any(map(str.isalnum, mask_text(sentence)[start : start + len(identifier)]))


def findings(sentence: str) -> set[tuple[str, str]]:
    return {(one.name, one.state) for one in mentions_in(sentence)}


def names(path: Path) -> Iterator[Trial]:
    for sentence, joined in rows(path):
        without = sentence
        for name in filter(None, joined.split("|")):
            yield "Names masked", is_masked(sentence, name)
            without = without.replace(name, MASK * len(name))
        yield "Sentences that keep their findings", findings(without) <= findings(mask_text(sentence))


def identifiers(path: Path) -> Iterator[Trial]:
    for kind, sentence, identifier in rows(path):
        yield f"Masked: {kind}", is_masked(sentence, identifier)


def headers(path: Path) -> Iterator[Trial]:
    for kind, header, joined in rows(path):
        cells = joined.split("|")
        table = json.dumps([{"现病史": "头晕", header: cell} for cell in cells]).encode()
        written = [one.columns[header] for one in iter_records(table, tcmsd.ReadOptions(mask=True))]
        if kind == "harmless":
            yield "Harmless columns kept", written == cells
        else:
            left = (after for cell, after in zip(cells, written, strict=True) if set(after) & set(cell))
            yield "Identifying columns hidden", all(map(HIDDEN.fullmatch, filter(field_text, left)))


def records(path: Path) -> Iterator[Trial]:
    plain, masked = (list(iter_records(path, tcmsd.ReadOptions(mask=mask))) for mask in (False, True))
    model = tcmsd.load()
    for before, after in zip(model.predict(plain, 1), model.predict(masked, 1), strict=True):
        yield "First answers unchanged", before.diagnosis[:1] == after.diagnosis[:1]
    for before, after in zip(plain, masked, strict=True):
        read = [
            {(one.name, one.state) for one in model.knowledge.read(one).mentions} for one in (before, after)
        ]
        yield "Records that keep their findings", read[0] <= read[1]
        yield "Records with no word masked", before.texts() == after.texts()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    scorers = (names, identifiers, headers, records)
    for scorer in scorers:
        parser.add_argument(f"--{scorer.__name__}", type=Path)
    paths = vars(parser.parse_args())
    logging.getLogger("tcmsd").setLevel(logging.ERROR)  # a warning would name the columns
    results = defaultdict(list)
    for scorer in scorers:
        for measure, held in scorer(path) if (path := paths[scorer.__name__]) else ():
            results[measure].append(held)
    print("| Measure | Count | Share |\n|---|---|---|")
    for measure, held in results.items():
        print(f"| {measure} | {sum(held)} of {len(held)} | {sum(held) / len(held):.1%} |")


if __name__ == "__main__":
    main()
