import os

import pytest

from tcmsd import parallel
from tcmsd.errors import TcmsdError
from tcmsd.files import bundled

MANY = parallel.BATCH * (parallel.WORTH_SPREADING + 2)


@pytest.fixture(autouse=True)
def two_workers(monkeypatch):
    monkeypatch.setattr(parallel, "_workers", lambda: 2)


def with_process(batch):
    return os.getpid(), batch


def die(batch):
    os._exit(1)


def test_workers_keep_the_order_and_read_only_a_little_ahead():
    numbers = iter(range(100 * parallel.BATCH))
    results = parallel.map_batches(with_process, numbers)
    first = [next(results) for _ in range(10)]
    assert [number for _, batch in first for number in batch] == list(range(10 * parallel.BATCH))
    assert os.getpid() not in {process for process, _ in first}
    assert next(numbers) <= 16 * parallel.BATCH
    results.close()


def test_a_small_job_starts_no_worker():
    assert [process for process, _ in parallel.map_batches(with_process, range(300))] == [os.getpid()] * 2


def test_a_killed_worker_gets_a_sentence():
    with pytest.raises(TcmsdError, match="worker process was ended"):
        list(parallel.map_batches(die, range(MANY)))


def test_a_file_is_predicted_alike_by_one_process_and_by_several(cli, tmp_path, monkeypatch):
    source = bundled("examples") / "raw.jsonl"
    assert cli("predict", "--input", source, "--out", "one.jsonl").status == 0
    monkeypatch.setattr(parallel, "WORTH_SPREADING", 1)
    assert cli("predict", "--input", source, "--out", "several.jsonl").status == 0
    assert (tmp_path / "one.jsonl").read_bytes() == (tmp_path / "several.jsonl").read_bytes()
