import json
from collections import Counter

from benchmarks.generated import generated_rows, write_generated
from examples.generate import generate
from tcmsd.files import bundled
from tcmsd.knowledge.base import load_knowledge


def rows_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def test_the_example_is_what_its_script_writes():
    assert rows_of(bundled("examples") / "raw.jsonl") == generate()


def test_the_example_has_twenty_known_syndromes_and_untidy_labels():
    rows = generate()
    counts = Counter(row["norm_syndrome"] for row in rows if row["norm_syndrome"])
    assert len(counts) == 20
    assert min(counts.values()) >= 10
    assert set(counts) <= set(load_knowledge().syndromes)
    assert len({row["syndrome"] for row in rows}) > 60
    assert len({row["user_id"] for row in rows}) < len(rows)


def test_benchmark_records_have_real_length_and_a_long_tail(tmp_path):
    rows = rows_of(write_generated(tmp_path / "records.jsonl", 1000))
    assert rows[:5] == list(generated_rows(5))
    lengths = [len(row["chief_complaint"] + row["description"] + row["detection"]) for row in rows]
    assert 400 <= sum(lengths) / len(rows) <= 450
    counts = Counter(row["syndrome"] for row in rows)
    assert len(counts) == 148
    assert max(counts.values()) > 100
