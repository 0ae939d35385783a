import json
import os
from pathlib import Path

import pytest

from tcmsd.datasets.dataset import load_dataset
from tcmsd.datasets.splitting import split
from tcmsd.errors import TcmsdError
from tcmsd.files import sha256
from tests.stories import hospital, read_lines, write_lines

LISTS = ("train", "dev", "test", "set_aside")


def export(name="raw.jsonl", seed=0, **columns):
    return write_lines(Path(name), [{**record.columns, **columns} for record in hospital(seed, 80)])


def written(folder="data"):
    return {name: read_lines(Path(folder, f"{name}.jsonl")) for name in LISTS}


def test_split_follows_normalize_and_writes_a_manifest(cli):
    assert "tcmsd normalize" in cli("split").error
    cli("normalize", export())
    outcome = cli("split", "--seed", 3, "--min-count", 15)
    assert "normalized.jsonl" in outcome.err.splitlines()[0] and outcome.err.endswith("Next: tcmsd train\n")
    parts = split(hospital(0, 80), seed=3, min_count=15)
    manifest = json.loads(Path("data/split.json").read_text(encoding="utf-8"))
    for name, rows in written().items():
        assert [row["id"] for row in rows] == [record.id for record in getattr(parts, name)] != []
        assert manifest[name] == len(rows)
    assert manifest["seed"] == 3
    assert manifest["source"] == {"path": "normalized.jsonl", "sha256": sha256(Path("data/normalized.jsonl"))}


def test_a_windows_export_gives_the_clean_files_parts(cli):
    rows = read_lines(export())
    cli("split", "raw.jsonl")
    lines = ["住院号\t病案号\t现病史\t四诊\t证型", *("\t".join(list(row.values())[:5]) for row in rows[::-1])]
    Path("病历.txt").write_bytes("\r\n".join(lines).encode("utf-16"))
    assert cli("split", "病历.txt", "--out", "别处").status == 0
    for ours, theirs in zip(written().values(), written("别处").values(), strict=True):
        assert [row["id"] for row in ours] == [row["住院号"] for row in theirs[::-1]]


def test_files_that_are_not_ours_stay(cli):
    cli("split", export())
    assert cli("split", "raw.jsonl", "--seed", 1).status == 0
    assert "never overwritten" in cli("split", "data/train.jsonl").error
    mine = export("data/test.jsonl").read_bytes()
    assert "test.jsonl" in cli("split", "raw.jsonl").error
    assert Path("data/test.jsonl").read_bytes() == mine
    assert "is a file" in cli("split", "raw.jsonl", "--out", "raw.jsonl").error


@pytest.mark.parametrize("victim", ["train.jsonl", "test.jsonl"])
def test_a_stop_between_the_renames_is_never_used_in_silence(cli, monkeypatch, victim):
    cli("split", export())
    rename = os.replace

    def stop(source, target):
        if Path(target) == Path("data", victim):
            raise KeyboardInterrupt
        rename(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", stop)
        assert [cli("split", "raw.jsonl", "--seed", seed).status for seed in (1, 2)] == [130, 130]
    for data in (None, "data", "data/dev.jsonl"):
        with pytest.raises(TcmsdError, match="run it again"):
            load_dataset(data)
    assert cli("split", "raw.jsonl").status == 0
    assert load_dataset(None).test


def test_what_is_taken_when_no_data_is_given(tmp_path, monkeypatch, cli):
    example = load_dataset(None)
    assert example.name == "example" and example.generated and all(r.syndrome for r in example.train)
    cli("normalize", export())
    one_file = load_dataset(None)
    assert (Path(one_file.name), len(one_file.train), one_file.dev) == (Path("data/normalized.jsonl"), 80, [])
    assert not one_file.generated
    cli("split", "--min-count", 1, "--ratios", "9:0:1")
    splits = load_dataset(None)
    assert (splits.name, len(splits.train) + len(splits.test), splits.dev) == ("data", 80, [])


@pytest.fixture
def notices(cli, monkeypatch):
    def load(data=None):
        said = []
        monkeypatch.setattr("tcmsd.notices.log.warning", said.append)
        load_dataset(data)
        return " ".join(said)

    return load


def test_stale_files_are_noticed(cli, notices):
    cli("normalize", export())
    cli("split")
    assert not notices()
    export(seed=1)
    assert "`tcmsd normalize` again" in notices()
    cli("normalize", "raw.jsonl")
    assert "`tcmsd split` again" in notices()
    Path("data/split.json").unlink()
    assert "`tcmsd split` again" in notices()


def test_a_folder_of_someone_elses_splits(cli, notices):
    export("theirs/train.json", generated=True)
    write_lines(
        Path("theirs/valid.jsonl"), [{"text": "乏力", "label": "气虚证"}, {"text": "头晕", "label": ""}]
    )
    assert "1 records have no syndrome" in notices("theirs")
    dataset = load_dataset("theirs")
    assert (len(dataset.train), len(dataset.dev), dataset.test, dataset.generated) == (80, 1, [], True)

    export("theirs/train.jsonl")
    with pytest.raises(TcmsdError, match="could be the train part"):
        load_dataset("theirs")
    with pytest.raises(TcmsdError, match="no train, dev or test file"):
        load_dataset(".")
