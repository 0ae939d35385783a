"""Search: its speed beside rank_bm25's, and how often it finds the right syndrome.

python benchmarks/search.py speed
python benchmarks/search.py recall $TCMSD_DATA/samples/hospital.jsonl
"""

import argparse
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import numpy as np
from generated import write_generated
from rank_bm25 import BM25Plus

from tcmsd.datasets.splitting import split
from tcmsd.knowledge.base import load_knowledge
from tcmsd.metrics import bootstrap_interval
from tcmsd.records.reader import iter_records, read_records
from tcmsd.records.record import Record
from tcmsd.retrieval.ranking import Index
from tcmsd.retrieval.search import Searcher, TermReader
from tcmsd.retrieval.sources import read_articles
from tcmsd.tables.options import ReadOptions
from tcmsd.text.words import Segmenter

SAMPLE = 10


def speed(documents: int, queries: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = write_generated(Path(folder, "records.jsonl"), documents + queries)
        started = time.perf_counter()
        terms = list(map(TermReader(load_knowledge()).of_record, iter_records(path)))
    print(f"Reading {len(terms):,} records: {time.perf_counter() - started:.1f} s")
    corpus, asked = terms[:documents], terms[documents:]
    print(f"Terms in a query: {np.mean(list(map(len, asked))):.0f}")

    started = time.perf_counter()
    index = Index(corpus)
    print(f"Building the index: {time.perf_counter() - started:.1f} s")
    started = time.perf_counter()
    list(index.best(asked, 5))
    ours = time.perf_counter() - started

    library = BM25Plus(corpus, delta=0)
    started = time.perf_counter()
    expected = np.array([library.get_scores(query) for query in asked[:SAMPLE]])
    theirs = (time.perf_counter() - started) * queries / len(expected)
    print(f"{queries:,} queries against {documents:,} records, scored and ranked: {ours:.1f} s")
    print(f"rank_bm25.get_scores, from a sample: {theirs:.0f} s, {theirs / ours:.0f} times as long")
    print(f"Largest difference in a score: {np.abs(index.scores(asked[:SAMPLE]) - expected).max():.1e}")


def as_in_the_paper(records: list[Record]) -> list[list[str]]:
    """TF-IDF over the words of the history as written, denials and all, against the paper's entries."""
    segmenter = Segmenter()

    def words(text: str) -> list[str]:
        pieces = (text[start:end] for start, end in pairwise([*segmenter.word_starts(text), len(text)]))
        return [piece for piece in pieces if piece.isalnum()]

    articles = read_articles("tcm-sd", ReadOptions())
    index = Index([words(article.text) for article in articles], "tfidf")
    found = index.best([words(record.history) for record in records], 5)
    return [[articles[row].names[0] for row, _ in hits] for hits in found]


def recall(path: Path, part: str) -> None:
    parts = split(read_records(path), ratios="60:15:25", min_count=1, seed=0)
    records, knowledge = getattr(parts, part), load_knowledge()

    def meaning(label: str) -> str:
        entry = knowledge.find(label)
        return entry.same_as or entry.name if entry else label

    found = {"The paper's TF-IDF, tcm-sd": as_in_the_paper(records)}
    for source in ("tcm-sd", "gbt", "builtin", "training records"):
        for method in ("tfidf", "bm25"):
            searcher = Searcher(source, parts.train if source == "training records" else None, method)
            found[f"{method}, {source}"] = [[hit.syndrome for hit in searcher.search(r)] for r in records]
    print(f"| Search | Right label among five, {len(records)} records | 95% interval |\n|---|---|---|")
    for name, rows in found.items():
        right = [meaning(r.syndrome) in map(meaning, row) for r, row in zip(records, rows, strict=True)]
        low, high = bootstrap_interval(right)
        print(f"| {name} | {np.mean(right):.3f} | {low:.2f}-{high:.2f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    timed = commands.add_parser("speed")
    timed.add_argument("--documents", type=int, default=43_180)
    timed.add_argument("--queries", type=int, default=5_486)
    scored = commands.add_parser("recall")
    scored.add_argument("file", type=Path)
    scored.add_argument("--part", choices=("dev", "test"), default="test")
    arguments = parser.parse_args()
    if arguments.command == "speed":
        speed(arguments.documents, arguments.queries)
    else:
        recall(arguments.file, arguments.part)
