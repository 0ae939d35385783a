import io
import json
import logging
import os
import sys
from dataclasses import dataclass
from pathlib import Path

import hypothesis
import pytest

# The tests run side by side on small models, where more threads only get in each other's way.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ["HF_HUB_OFFLINE"] = "1"
os.environ["TCMSD_LANG"] = "en"  # whatever the machine's language
# Containers often set this. Users do not, and a buffered write fails later than an unbuffered one.
os.environ.pop("PYTHONUNBUFFERED", None)
# Budgets and roundings depend on the device and its precision. Set the first two to 0 to test on a GPU.
os.environ.setdefault("ACCELERATE_USE_CPU", "1")
os.environ.setdefault("CUDA_VISIBLE_DEVICES", "")
os.environ.setdefault("ACCELERATE_MIXED_PRECISION", "no")

hypothesis.settings.register_profile(
    "seeded",
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("seeded")

REAL_DATA = Path(os.environ["TCMSD_DATA"]).resolve() if os.environ.get("TCMSD_DATA") else None


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    """No test downloads anything, or touches the user's data or cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TCMSD_DATA", str(REAL_DATA or tmp_path_factory.mktemp("data")))
        # Each worker's temporary folder lies in the run's, so the workers share one cache.
        own = tmp_path_factory.getbasetemp()
        patch.setenv(
            "TCMSD_CACHE", str((own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "cache")
        )
        patch.setenv("TCMSD_KEY_FILE", str(own / "key"))
        patch.setenv("TCMSD_MIRROR", tmp_path_factory.mktemp("empty-mirror").as_uri())
        yield


@pytest.fixture(scope="session")
def real_data():
    """`real_data("dxy/goal_set.p")` is that file's path, or skips the test."""

    def find(name):
        if REAL_DATA is None or not (REAL_DATA / name).exists():
            pytest.skip(f"needs {name} in the folder that TCMSD_DATA names")
        return REAL_DATA / name

    return find


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def error(self):
        """The one sentence of a foreseen failure."""
        assert self.status == 2, self.err
        return self.err.strip().splitlines()[-1]


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """`cli("predict", "头晕", "--json")` runs the real command line, in an empty working folder."""
    from tcmsd.cli.main import main

    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=None, encoding="utf-8"):
        if stdin is not None:
            data = stdin.encode() if isinstance(stdin, str) else stdin
            monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding=encoding))
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Outcome(stop.value.code or 0, *capsys.readouterr())

    yield run
    log = logging.getLogger("tcmsd")
    log.handlers, log.propagate = [], True
    log.setLevel(logging.NOTSET)
