"""Time and memory of the main job, on generated records of real length with 148 labels.

python benchmarks/speed.py start-up
python benchmarks/speed.py training
python benchmarks/speed.py scale 5400 54000
python benchmarks/speed.py large 20000 200000
python benchmarks/speed.py against ../checkout-of-a-release
"""

import statistics
import sys
import tempfile
from pathlib import Path

from check import front_sheet
from process import measure

RECORD = "头晕耳鸣，腰膝酸软，五心烦热，少寐多梦，舌红少苔，脉弦细"
TRAIN_HYBRID = "import sys, tcmsd; tcmsd.train(tcmsd.read_records(sys.argv[1])).save(sys.argv[2])"
TRAIN_SCIKIT_LEARN = """
import json, sys
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC
rows = [json.loads(line) for line in open(sys.argv[1], encoding="utf-8")]
texts = [row["chief_complaint"] + row["description"] + row["detection"] for row in rows]
features = TfidfVectorizer(analyzer="char", ngram_range=(1, 3)).fit_transform(texts)
LinearSVC().fit(features, [row["syndrome"] for row in rows])
"""
STREAM = """
import json, sys
with open(sys.argv[1], encoding="utf-8") as lines, open(sys.argv[2], "w", encoding="utf-8") as out:
    out.writelines(json.dumps(json.loads(line), ensure_ascii=False) + "\\n" for line in lines)
"""
SEARCH_TWICE = """
import sys, time, tcmsd
for turn in ("first", "second"):
    started = time.perf_counter()
    tcmsd.search(sys.argv[1])
    print(f"| tcmsd.search, {turn} | {time.perf_counter() - started:.3f} s |", file=sys.stderr)
"""
READ_AND_WRITE = "import sys, tcmsd; tcmsd.write_records(sys.argv[2], tcmsd.read_records(sys.argv[1]))"


def generated(folder: Path, count: int) -> Path:
    path = folder / f"{count}.jsonl"
    measure(Path(__file__).with_name("generated.py"), path, count)
    return path


def show(name: str, count: int, *arguments: object) -> None:
    seconds, megabytes = measure(*arguments)
    print(
        f"| {name} | {count:,} | {seconds:.1f} s | {megabytes:,.0f} MB | {count / seconds:,.0f} a second |",
        flush=True,
    )


def start_up(folder: Path) -> None:
    measure("-m", "tcmsd", "train", "--data", "example", "--out", folder / "model")
    runs = {
        "Python alone": ("-c", "pass"),
        "--help": ("-m", "tcmsd", "--help"),
        "one prediction, built-in knowledge": ("-m", "tcmsd", "predict", RECORD),
        "one prediction, hybrid": ("-m", "tcmsd", "predict", RECORD, "--model", folder / "model"),
    }
    for name, arguments in runs.items():
        print(f"| {name} | {statistics.median(measure(*arguments)[0] for _ in range(5)):.2f} s |", flush=True)
    measure("-c", SEARCH_TWICE, RECORD)


def training(folder: Path, count: int = 43_180) -> None:
    records = generated(folder, count)
    show("hybrid", count, "-c", TRAIN_HYBRID, records, folder / "model")
    show("scikit-learn's TF-IDF and LinearSVC", count, "-c", TRAIN_SCIKIT_LEARN, records)


def scale(folder: Path, *sizes: int) -> None:
    model, out = folder / "model", folder / "out.jsonl"
    for count in sizes or (5_400, 54_000):
        records = generated(folder, count)
        show("read and write only", count, "-c", READ_AND_WRITE, records, out)
        commands = {
            "train": ("train", "--data", records, "--out", model),
            "predict, built-in knowledge": ("predict", "--input", records, "--out", out),
            "predict --json": ("predict", "--input", records, "--json"),
            "predict, the plain table": ("predict", "--input", records),
            "predict, hybrid": ("predict", "--input", records, "--out", out, "--model", model),
            "search": ("search", RECORD, "--data", records),
            "audit": ("audit", records, "--out", folder / f"audit-{count}"),
        }
        for name, arguments in commands.items():
            show(name, count, "-m", "tcmsd", *arguments)


def large(folder: Path, *sizes: int) -> None:
    """The three commands that stream, to JSON Lines. The memory is that of the largest process."""
    for count in sizes or (20_000, 200_000):
        sheet, out = front_sheet(folder, count), ("--out", folder / "out.jsonl")
        show("read and write only", count, "-c", STREAM, sheet, folder / "out.jsonl")
        for command in (("predict", "--input"), ("extract", "--input"), ("check",)):
            show(command[0], count, "-m", "tcmsd", *command, sheet, *out)


def against(folder: Path, release: Path, count: int = 20_000) -> None:
    """`predict --input` here and in another checkout, each with a `hybrid` of its own: the best of three."""
    records, training = generated(folder, count), generated(folder, 5_400)
    files, seconds = ("--input", records, "--out", folder / "out.jsonl"), {}
    for name, code in (("release", release), ("this", None)):
        measure("-m", "tcmsd", "train", "--data", training, "--out", folder / name, within=code)
        for model, flags in (("built-in", ()), ("hybrid", ("--model", folder / name))):
            measure("-m", "tcmsd", "predict", RECORD, *flags, within=code)  # it fills the cache
            runs = (measure("-m", "tcmsd", "predict", *files, *flags, within=code) for _ in range(3))
            seconds[name, model], megabytes = min(runs)
            print(f"| {name}, {model} | {seconds[name, model]:.1f} s | {megabytes:,.0f} MB |", flush=True)
    for model in ("built-in", "hybrid"):
        print(f"{model}: {seconds['release', model] / seconds['this', model]:.2f} times as fast")


if __name__ == "__main__":
    task = {"start-up": start_up, "training": training, "scale": scale, "large": large, "against": against}[
        sys.argv[1]
    ]
    with tempfile.TemporaryDirectory() as scratch:
        task(Path(scratch), *(int(word) if word.isdigit() else Path(word) for word in sys.argv[2:]))
