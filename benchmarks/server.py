"""The server on loopback: single requests, consultations, 20 clients at once, and a large upload.

python benchmarks/server.py [--model DIR] [--seconds 60] [--upload-records 10000]
"""

import argparse
import http.client
import itertools
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
from generated import write_generated

from tcmsd.records.reader import read_records
from tcmsd.records.writer import write_records

CLIENTS = 20
SINGLE_REQUESTS = 200
COMPLAINTS = (
    "女，35岁，腹泻半年",
    "患儿，男，1岁，腹泻2天",
    "男，62岁，胸闷胸痛一月",
    "女，28岁，经行腹痛三年",
    "男，45岁，咳嗽一周",
    "女，52岁，失眠多梦，心悸",
)
QUERIES = ("肝气郁结", "泄泻", "B04.06", "畏寒 腰膝酸软 无盗汗")


@contextmanager
def server(model: str | None) -> Iterator[tuple[int, psutil.Process]]:
    command = [sys.executable, "-m", "tcmsd", "serve", "--port", "0", *(["--model", model] if model else [])]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            port = next(found[1] for line in process.stderr if (found := re.search(r":(\d+)/", line)))
            yield int(port), psutil.Process(process.pid)
        finally:
            process.terminate()


def send(connection: http.client.HTTPConnection, path: str, body: bytes | None) -> tuple[float, bytes]:
    """Milliseconds, and the answer. Any status but 200 ends the benchmark."""
    started = time.perf_counter()
    connection.request("POST" if body else "GET", path, body, {"Content-Type": "application/json"})
    response = connection.getresponse()
    content = response.read()
    if response.status != 200:
        raise SystemExit(f"{path} gave {response.status}: {content.decode()}")
    return 1000 * (time.perf_counter() - started), content


def client(port: int, path: str, bodies: list, go_on: Callable[[int], bool]) -> list[float]:
    times: list[float] = []
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=600)) as connection:
        for body in itertools.takewhile(lambda _: go_on(len(times)), itertools.cycle(bodies)):
            times.append(send(connection, path, body)[0])
    return times


def consultations(port: int) -> list[float]:
    """Each answer's time, from a complaint to the last question, taking the options in turn."""
    times: list[float] = []
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=600)) as connection:
        for complaint in COMPLAINTS:
            summary = json.loads(
                send(connection, "/api/consult", json.dumps({"text": complaint}).encode())[1]
            )
            while question := summary["question"]:
                option = question["options"][len(times) % len(question["options"])]
                body = json.dumps(summary["record"] | {"answer": option["label"]}).encode()
                milliseconds, content = send(connection, "/api/consult", body)
                times.append(milliseconds)
                summary = json.loads(content)
    return times


def report(name: str, times: list[float]) -> None:
    slow = statistics.quantiles(times, n=20)[-1]
    median = statistics.median(times)
    print(f"{name}: {len(times)} sent, median {median:.1f} ms, 95% {slow:.1f} ms, max {max(times):.0f}")


def under_load(port: int, process: psutil.Process, bodies: dict[str, list[bytes]], seconds: int) -> None:
    end = time.monotonic() + seconds
    routes = itertools.islice(itertools.cycle(bodies.items()), CLIENTS)
    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(client, port, *route, lambda _: time.monotonic() < end) for route in routes]
        memory = []
        for _ in range(6):
            time.sleep(seconds / 6)
            memory.append(f"{process.memory_info().rss / 2**20:.1f}")
    report(f"{CLIENTS} clients for {seconds} s, no error", [ms for one in clients for ms in one.result()])
    print(f"  the server's memory every {seconds / 6:.0f} s: {', '.join(memory)} MB")


def during_upload(port: int, bodies: list[bytes], table: bytes, records: int) -> None:
    with ThreadPoolExecutor(1) as pool:
        upload = pool.submit(client, port, "/api/files/predict", [table], lambda done: not done)
        times = client(port, "/api/predict", bodies, lambda _: not upload.done())
    report("one prediction, during the upload", times)
    seconds = upload.result()[0] / 1000
    print(f"  the upload: {records} records, {len(table) / 2**20:.1f} MB of xlsx, {seconds:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--upload-records", type=int, default=10_000)
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        write_generated(Path(folder, "records.jsonl"), arguments.upload_records)
        records = read_records(Path(folder, "records.jsonl"))
        write_records(Path(folder, "records.xlsx"), records)
        table = Path(folder, "records.xlsx").read_bytes()
    texts = [record.texts() for record in records[:SINGLE_REQUESTS]]
    length = statistics.mean(sum(map(len, text.values())) for text in texts)
    print(f"Generated records of {length:.0f} characters")
    whole = [json.dumps(text).encode() for text in texts]
    # Without its examination a record always has a question to answer.
    answered = [json.dumps(text | {"exam": "", "answer": "不知道"}).encode() for text in texts]

    with server(arguments.model) as (port, process):
        for name, path, bodies in (
            ("baseline, a route that does nothing", "/api/info", [None]),
            ("one prediction", "/api/predict", whole),
            ("the next question", "/api/consult", whole),
            ("an answer and the next question", "/api/consult", answered),
            ("a look-up", "/api/lookup", [json.dumps({"query": query}).encode() for query in QUERIES]),
        ):
            report(name, client(port, path, bodies, lambda done: done < SINGLE_REQUESTS))
        report("an answer, in consultations from a complaint", consultations(port))
        seconds = client(port, "/api/files/preview", [table], lambda done: not done)[0] / 1000
        print(f"the upload's preview: {seconds:.1f} s")
        under_load(port, process, {"/api/predict": whole, "/api/consult": answered}, arguments.seconds)
        during_upload(port, whole, table, len(records))


if __name__ == "__main__":
    main()
