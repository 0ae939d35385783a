import http.client
import json

import pytest

import tcmsd
from tcmsd.models.builtin import KnowledgeModel
from tcmsd.models.methods import load
from tcmsd.web.guards import MAX_BODY_BYTES, MAX_UPLOAD_BYTES

TEXT = "头晕耳鸣，五心烦热，舌红少苔，脉弦细"
JSON = {"Content-Type": "application/json"}


def test_predict_gives_what_the_library_gives(client):
    answer = client.post("/api/predict", json={"text": TEXT, "top_k": 3}).json()
    assert answer == load().predict(TEXT, 3)[0].to_dict()


def test_predict_takes_fields_and_numbers(client):
    answer = client.post(
        "/api/predict", json={"id": 7, "complaint": "盗汗", "exam": "舌红", "age": 40}
    ).json()
    assert answer["id"] == "7"
    assert {item["field"] for item in answer["predictions"][0]["evidence"]} == {"complaint", "exam"}


def test_a_consultation_goes_on_from_the_returned_record_alone(client):
    first = client.post("/api/consult", json={"text": "头晕，舌红，苔黄，脉弦"}).json()
    option = first["question"]["options"][0]
    second = client.post("/api/consult", json=first["record"] | {"answer": option["label"]}).json()
    assert second["record"]["findings"].items() >= option["findings"].items() > {}.items()
    assert client.post("/api/consult", json=first["record"]).json() == first
    assert client.post("/api/consult", json=second["record"]).json() == second | {"transcript": []}


@pytest.mark.parametrize("option", [{"candidates": ["肾阴虚", "肾阳虚证"]}, {"disease": "眩晕"}])
@pytest.mark.parametrize("route", ["predict", "consult"])
def test_candidates_and_a_disease_narrow_the_ranking(client, route, option):
    answer = client.post(f"/api/{route}", json={"text": TEXT, **option}).json()["predictions"]
    assert answer == load().predict(TEXT, **option)[0].to_dict()["predictions"]
    assert answer != load().predict(TEXT)[0].to_dict()["predictions"]


def test_a_consultation_has_every_key_of_the_librarys_summary(client):
    expected = json.loads(json.dumps(tcmsd.Consultation(TEXT).summary.to_dict()))
    answer = client.post("/api/consult", json={"text": TEXT, "compare": ["风寒束表证", "无此证"]}).json()
    assert {key: answer[key] for key in expected} == expected
    assert set(answer["entries"]) == {"风寒束表证", *(one["syndrome"] for one in answer["predictions"])}


def test_extract_gives_what_the_library_gives(client):
    assert client.post("/api/extract", json={"text": TEXT}).json() == tcmsd.extract(TEXT)[0].to_dict()


def test_check_finds_a_sheets_problems(client):
    answer = client.post("/api/check", json={"sex": "男", "disease": "痛经", "text": "小腹冷痛"}).json()
    assert not answer["passed"]
    assert {problem["kind"] for problem in answer["problems"]} == {"sex_or_age", "missing"}


def test_the_routes_are_described_and_nothing_loads_from_elsewhere(client):
    routes = client.get("/api/openapi.json").json()["paths"]
    names = ("info", "predict", "consult", "extract", "check", "lookup", "files/preview", "files/{job}")
    assert set(routes) == {f"/api/{name}" for name in names}
    assert client.get("/docs").status_code == 404
    headers = client.get("/").headers
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ('{"text": "张三', "JSON"),
        ("", "JSON object"),
        ('["张三"]', "JSON object"),
        ('{"txet": "张三"}', "txet"),
        ('{"text": ["张三"]}', "body.text"),
        ('{"text": "张三\\ud800"}', "body.text"),
        ('{"\\ud800": "张三"}', "body"),
        ('{"text": "张三", "top_k": 0}', "top_k"),
        ('{"findings": {"头晕": "maybe"}}', "present"),
        ('{"findings": {"zzz": "present"}}', "not a finding"),
        pytest.param(json.dumps({"text": "张" * 100_001}), "100000 characters", id="long"),
        pytest.param("[" * 100_000, "body", id="deep"),
    ],
)
@pytest.mark.parametrize("route", ["predict", "consult"])
def test_a_bad_body_gets_a_reason_that_quotes_no_text(client, route, body, reason):
    response = client.post(f"/api/{route}", content=body, headers=JSON)
    assert response.status_code in (400, 422)
    assert reason in response.json()["error"]
    assert "张" not in response.json()["error"]


@pytest.mark.parametrize(
    ("path", "status"), [("/nothing", 404), ("/static/app.py", 404), ("/api/predict", 405)]
)
def test_routing_errors_are_json(client, path, status):
    response = client.get(path)
    assert response.status_code == status
    assert "openapi.json" in response.json()["error"]


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8000", 200),
        ("LOCALHOST", 200),
        ("[::1]:8000", 200),
        ("other.example", 400),
        ("localhost.other.example", 400),
        ("[", 400),
    ],
)
def test_the_host_header_is_checked(client, host, status):
    assert client.get("/api/info", headers={"Host": host}).status_code == status


def test_another_sites_page_is_refused(client, address):
    for origin, status in ((address, 200), ("http://other.example", 403), ("null", 403)):
        assert client.post("/api/lookup", json={}, headers={"Origin": origin}).status_code == status


@pytest.mark.parametrize(
    ("path", "limit"), [("predict", MAX_BODY_BYTES), ("files/predict", MAX_UPLOAD_BYTES)]
)
def test_a_stated_length_over_the_limit_is_refused_before_the_body_is_sent(address, path, limit):
    connection = http.client.HTTPConnection(address.removeprefix("http://"), timeout=30)
    connection.request("POST", f"/api/{path}", headers={"Content-Length": str(limit + 1)})
    response = connection.getresponse()
    assert response.status == 413
    assert f"{limit // 2**20} MB" in json.load(response)["error"]
    connection.close()


@pytest.mark.parametrize("path", ["predict", "files/predict"])
def test_a_body_of_no_stated_length_is_cut_off_at_the_limit(client, monkeypatch, path):
    monkeypatch.setattr("tcmsd.web.guards.MAX_UPLOAD_BYTES", 1000)
    monkeypatch.setattr("tcmsd.web.guards.MAX_BODY_BYTES", 1000)
    assert client.post(f"/api/{path}", content=iter([b" " * 600] * 2), headers=JSON).status_code == 413


def test_a_fault_is_reported_without_the_text(client, monkeypatch, caplog):
    def fail(model, docs):
        raise KeyError(docs[0].record.history)

    monkeypatch.setattr(KnowledgeModel, "score_docs", fail)
    response = client.post("/api/predict", json={"text": "张三头晕"})
    assert response.status_code == 500
    assert "KeyError" in response.json()["error"]
    assert "KeyError" in caplog.text
    assert "张三" not in response.text + caplog.text
