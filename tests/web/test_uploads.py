import gzip
import http.client
import json
import time

import psutil
import pytest

from tcmsd.errors import TcmsdError
from tcmsd.models.methods import load
from tcmsd.records.reader import read_records
from tcmsd.web import worker
from tcmsd.web.schemas import FileOptions
from tcmsd.web.uploads import MAX_AT_ONCE, Uploads
from tests.workbooks import rows_to_bytes

ROWS = [
    {"住院号": "00123", "姓名": "=张三", "主诉": "盗汗，五心烦热，腰膝酸软", "证型": "腎陰虛型"},
    {"住院号": "00124", "姓名": "李四", "主诉": "今晨呕血", "证型": "待查"},
]


def convert(job, table, model=None, **options):
    task = {"job": job, **FileOptions(**options).model_dump(), **(model or Uploads(None, None).model)}
    report, converted = worker.convert(task, table)
    return report, [record.columns for record in read_records(converted)]


@pytest.mark.parametrize(("source", "result"), [(".xlsx", "csv"), (".csv", "xlsx")])
def test_a_table_comes_back_with_predictions(source, result):
    report, rows = convert("predict", rows_to_bytes(ROWS, source), format=result)
    assert [row["住院号"] for row in rows] == ["00123", "00124"]
    assert rows[0]["syndrome_1"] == load().predict({"主诉": ROWS[0]["主诉"]})[0].predictions[0].syndrome
    assert (report["records"], report["emergencies"]) == (2, 1)
    assert "姓名" in report["warnings"][0]


def test_normalizing_over_http_keeps_every_row_and_takes_options(client):
    table = "編號,姓名,結論\n1,張三,腎陰虛型\n2,李四,待查\n".encode("big5")
    options = {"format": "jsonl", "encoding": "big5", "column": "syndrome=結論", "drop": "姓名"}
    response = client.post("/api/files/normalize", content=table, params=options)
    rows = [json.loads(line) for line in response.text.splitlines()]
    assert [row["norm_syndrome"] for row in rows] == ["肾阴虚证", ""]
    assert "張三" not in response.text
    assert json.loads(response.headers["Tcmsd-Report"]) == {"records": 2, "emergencies": 0, "warnings": []}


@pytest.mark.parametrize("result", ["xlsx", "csv", "jsonl"])
def test_extract_and_check_come_back_in_each_format(result):
    table = rows_to_bytes(ROWS, ".csv")
    sheet = {"extract": "records", "check": "Records"}
    for job, counts in (("extract", {"emergencies": 1}), ("check", {"failed": 1})):
        task = {"job": job, **FileOptions(format=result, mask=True).model_dump(), **Uploads(None, None).model}
        report, converted = worker.convert(task, table)
        records = read_records(converted, sheet=sheet[job] if result == "xlsx" else None)
        assert len({record.id for record in records} - {"00123", "00124"}) == 2
        assert "李四" not in records[1].columns.values()
        assert report["counts"].items() >= counts.items()


def test_a_field_can_be_left_unread_and_candidates_given():
    table = "主诉,现病史\n盗汗，五心烦热，腰膝酸软,今晨呕血\n".encode()
    report, [row] = convert("predict", table, ignore=["history"], candidates="肾阳虚,肾阴虚", format="csv")
    assert (row["syndrome_1"], row["syndrome_2"], report["emergencies"]) == ("肾阴虚", "肾阳虚", 0)


def test_a_preview_lists_the_columns_of_a_file_that_is_refused():
    for table, roles in (
        ("证型,证候,舌苔\n甲,乙,黄\n", ["syndrome", "syndrome", "coating"]),
        ("主诉,tcmsd_columns\n头晕,改过\n", ["complaint", ""]),
    ):
        preview = worker.preview(FileOptions().model_dump(), table.encode())
        assert [column["role"] for column in preview["columns"]] == roles
        assert "--" in preview["problem"]


def test_progress_comes_before_the_report(client):
    table = ("证型\n" + "肾阴虚\n" * 300).encode()
    *progress, report, header = client.post(
        "/api/files/normalize?progress=true&format=csv", content=table
    ).text.splitlines()[:5]
    assert [json.loads(line) for line in progress] == [
        {"done": done, "total": 300} for done in (100, 200, 300)
    ]
    assert json.loads(report)["counts"]["merged"] + json.loads(report)["counts"]["unchanged"] == 300
    assert "证型" in header


@pytest.mark.parametrize("job", ["predict?", "study?by=科室&"])
def test_a_file_that_is_refused_gets_its_status_with_progress_too(client, job):
    refused = client.post(f"/api/files/{job}progress=true", content=("证型\n" + "肾阴虚\n" * 300).encode())
    assert refused.status_code == 422 and "column" in refused.json()["error"]


def test_a_failure_after_the_first_progress_ends_the_answer_with_its_status(client):
    table = f"证型,备注\n肾阴虚,{'长' * 40_000}\n".encode()
    progress, failure = map(
        json.loads, client.post("/api/files/normalize?progress=true", content=table).iter_lines()
    )
    assert progress == {"done": 1, "total": 1}
    assert failure["status"] == 422 and "An Excel cell" in failure["error"]


def test_skipped_lines_are_reported_briefly():
    table = '{"text": "头晕"}\n'.encode() + b"{broken\n" * 20
    report, rows = convert("predict", table, skip_bad=True)
    assert len(rows) == 1
    assert "line 2" in report["warnings"][0]
    assert report["warnings"][-1] == "12 more warnings."


def test_the_limits_on_unpacked_size_and_records(monkeypatch):
    table = ("主诉\n" + "头晕\n" * 300).encode()
    monkeypatch.setattr(worker, "MAX_RECORDS", 10)
    with pytest.raises(TcmsdError, match="may hold 10 records"):
        convert("predict", table)
    monkeypatch.setattr(worker, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(TcmsdError, match="1,000 bytes once unpacked"):
        convert("predict", gzip.compress(table))


def test_a_model_that_was_replaced_under_the_server_is_not_used_in_silence(tmp_path):
    model = load()
    model.save(tmp_path / "model")
    served = Uploads(tmp_path / "model", None).model
    assert convert("predict", rows_to_bytes(ROWS, ".csv"), served)[0]["records"] == 2
    model.seed = 1
    model.save(tmp_path / "model")
    with pytest.raises(TcmsdError, match="restart"):
        convert("predict", rows_to_bytes(ROWS, ".csv"), served)


def test_a_form_or_a_malformed_option_gets_the_remedy(client):
    assert "--data-binary" in client.post("/api/files/predict", files={"file": b"x"}).json()["error"]
    assert "column" in client.post("/api/files/predict?column=history", content=b"x").json()["error"]


def test_uploads_in_progress_hold_up_no_one_and_end_when_their_clients_leave(client, address):
    def workers():
        return set(psutil.Process().children()) - others

    def wait_until(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)

    others = set(psutil.Process().children())
    connections = [http.client.HTTPConnection(address.removeprefix("http://")) for _ in range(MAX_AT_ONCE)]
    table = ("主诉\n" + "头晕\n" * 5000).encode()
    # One upload has arrived whole, and the other is still on its way.
    for missing, connection in enumerate(connections):
        connection.request("POST", "/api/files/predict", table, {"Content-Length": str(len(table) + missing)})
    wait_until(lambda: len(workers()) == MAX_AT_ONCE)
    assert client.post("/api/predict", json={"text": "头晕"}).status_code == 200
    assert client.post("/api/files/predict", content=b"x").status_code == 429
    for connection in connections:
        connection.close()
    wait_until(lambda: not workers())
