"""Faults that can strike any command. Those of one part (downloads, checkpoints) are tested with it."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest

from tcmsd.files import bundled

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
        while not any(path.stat().st_size for path in earlier.parent.glob(".*.tmp")):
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


def test_a_closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*TCMSD, "predict", "咳嗽，痰黄"], stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert done.returncode == 141
    assert done.stderr.splitlines()[-1].startswith("Stopped:")
