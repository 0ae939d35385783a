"""Faults that can strike any command. Those of one part (downloads, checkpoints) are tested with it."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from tcmsd import store
from tcmsd.files import bundled
from tests.neural_cases import cases, write_cases
from tests.tiny import tiny_encoder

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and limits")

TCMSD = [sys.executable, "-m", "tcmsd"]
EXAMPLE = bundled("examples") / "raw.jsonl"


@pytest.fixture
def earlier(tmp_path):
    (tmp_path / "out.jsonl").write_bytes(b"earlier")
    return tmp_path / "out.jsonl"


@pytest.fixture
def writing(earlier):
    """A run of `predict` that has begun its output, and has far to go."""
    source = earlier.with_name("in.jsonl")
    source.write_bytes((json.dumps({"text": "咳嗽，痰黄"}) + "\n").encode() * 200_000)
    command = [*TCMSD, "predict", "--input", source, "--out", earlier]

    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell ignores it in what it starts in the background

    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c) as run:
        while not any(path.stat().st_size for path in earlier.parent.glob(".*.tmp/work/*")):
            assert run.poll() is None, run.stderr.read()
            time.sleep(0.02)
        yield run
        run.kill()


def test_ctrl_c(writing, earlier):
    writing.send_signal(signal.SIGINT)
    assert writing.wait() == 130
    assert writing.stderr.read().splitlines()[-1].startswith("Stopped.")
    assert earlier.read_bytes() == b"earlier" and not list(earlier.parent.glob(".*"))


def test_two_runs_with_one_out_and_then_a_kill(writing, earlier, cli):
    assert "Another run is writing" in cli("predict", "咳嗽", "--out", earlier).error
    writing.kill()
    writing.wait()
    assert earlier.read_bytes() == b"earlier"
    assert cli("predict", "咳嗽", "--out", earlier).status == 0
    assert not list(earlier.parent.glob(".*"))


@pytest.mark.parametrize(
    "command", [["predict", "--input", EXAMPLE], ["train", "--method", "dt", "--data", EXAMPLE]]
)
def test_a_full_disk(earlier, command):
    def small_disk():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    out = earlier if command[0] == "predict" else earlier.with_name("model")
    done = subprocess.run(
        [*TCMSD, *command, "--out", out], capture_output=True, text=True, preexec_fn=small_disk
    )
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert "full" in done.stderr.splitlines()[-1]
    assert list(earlier.parent.iterdir()) == [earlier] and earlier.read_bytes() == b"earlier"


PRINTING = ["predict 咳嗽，痰黄", "predict 咳嗽，痰黄 --json", "search 咳嗽，痰黄"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("line", PRINTING)
def test_standard_output_on_a_full_disk(line):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*TCMSD, *line.split()], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2
    assert done.stderr.splitlines()[-1].startswith("Error:") and "full" in done.stderr.splitlines()[-1]


@pytest.mark.parametrize("line", PRINTING)
def test_a_closed_pipe(line):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*TCMSD, *line.split()], stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert done.returncode == 141
    assert done.stderr.splitlines()[-1].startswith("Stopped:")


@pytest.mark.parametrize(
    "line",
    [
        "predict --input data/test.jsonl --out data/test.jsonl",
        "predict 咳嗽 --out runs/pretrained/tcmsd.json",
        "predict 咳嗽 --out runs/pretrained/config.json",
        "evaluate --data data --report data/test.jsonl",
        "evaluate --data data --report notes.html",
        "audit data --out data/train.jsonl",
        "diagnose --dataset data --method planner --dialogues data/train.jsonl",
        "pretrain --corpus example --encoder runs/pretrained",
        "finetune --task classification --out runs/pretrained",
        "train --method cnn --encoder runs/pretrained --out runs/pretrained",
    ],
)
def test_no_output_replaces_an_input(cli, tmp_path, line):
    (tmp_path / "data").mkdir()
    for part in ("train", "dev", "test"):
        write_cases(tmp_path / "data" / f"{part}.jsonl", cases(3))
    (tmp_path / "notes.html").write_text("mine")
    with store.saving(tmp_path / "runs/pretrained", "encoder", {}) as folder:
        tiny_encoder(folder, "咳嗽", layers=1, width=8)

    def contents():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before = contents()
    assert "never overwritten" in cli(*line.split()).error
    assert contents() == before


@pytest.mark.parametrize(
    "line",
    [
        "train --out taken/model",
        "audit --out taken/report.html",
        "evaluate --report taken/report.html",
        "diagnose --dataset example --dialogues taken/dialogues.csv",
        "reproduce diaformer-3 --data example --out taken/tables",
    ],
)
def test_a_place_that_cannot_be_made_is_refused_before_the_work(cli, tmp_path, line):
    (tmp_path / "taken").touch()
    outcome = cli(*line.split())
    assert "taken is a file" in outcome.error and len(outcome.err.splitlines()) <= 2


def test_a_finished_run_leaves_no_lock(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert cli("predict", "咳嗽", "--out", "out.jsonl").status == 0
    assert [path.name for path in tmp_path.iterdir()] == ["out.jsonl"]


@pytest.mark.parametrize(
    ("ranks", "speaks"),
    [
        ({"RANK": "0", "LOCAL_RANK": "0"}, True),
        ({"RANK": "1", "LOCAL_RANK": "0"}, False),
        ({"RANK": "1"}, True),
    ],
)
def test_under_torchrun_only_the_first_process_speaks(ranks, speaks):
    done = subprocess.run([*TCMSD, "data", "list"], capture_output=True, env=os.environ | ranks)
    assert (done.returncode, bool(done.stdout), bool(done.stderr)) == (0, speaks, speaks)
