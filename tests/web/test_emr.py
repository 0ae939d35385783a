"""What a hospital's system needs of the API: batches, its own keys, the model's stamp, and a token."""

import pytest
from fastapi.testclient import TestClient

import tcmsd
from tcmsd.web.app import create_app
from tcmsd.web.server import token_for
from tests.neural_cases import cases

ROWS = [
    {
        "住院号": "001",
        "科室": "内科",
        "主诉": "头晕耳鸣",
        "刻下症": "盗汗",
        "tongue": "红，少苔",
        "脉象": "细数",
        "年龄": 61,
    },
    {
        "住院号": "002",
        "科室": "内科",
        "主诉": "咳嗽，痰黄",
        "刻下症": None,
        "tongue": "红",
        "脉象": "滑数",
        "年龄": 8,
    },
]


def test_a_batch_under_a_files_keys_gives_what_the_file_gives(client):
    expected = [tcmsd.load().predict(row)[0].to_dict() for row in ROWS]
    for body in (ROWS, {"records": ROWS}):
        assert client.post("/api/predict", json=body).json() == expected
    assert client.post("/api/predict", json=ROWS[0]).json() == expected[0]
    assert client.post("/api/extract", json=ROWS).json() == [one.to_dict() for one in tcmsd.extract(ROWS)]
    assert expected[0]["model"] == client.get("/api/info").json()["model"]


def test_a_batch_is_checked(client):
    rows = [{"住院号": 7, "性别": sex, "中医诊断": "痛经（气滞血瘀证）"} for sex in "女男"]
    answers = client.post("/api/check", json=rows).json()
    assert [(one["id"], one["passed"], one["model"]["method"]) for one in answers] == [
        ("7", True, "knowledge"),
        ("7", False, "knowledge"),
    ]


def test_an_unknown_key_is_named_with_its_record(client):
    answer = client.post("/api/predict", json=[ROWS[0], {"histry": "头晕"}])
    assert answer.status_code == 422 and "body.1.histry" in answer.json()["error"]


def test_the_stamp_follows_the_weights(tmp_path):
    for seed in (0, 1):
        tcmsd.train(cases(3 + seed), method="dt").save(tmp_path / str(seed))
    first, again, other = (tcmsd.load(tmp_path / name).predict("头晕")[0].model for name in "001")
    assert first == again != other and first.method == "dt"


def test_a_token_is_made_beyond_loopback_only():
    assert token_for("127.0.0.1", None) == token_for("::1", None) == ""
    assert len({token_for("0.0.0.0", None) for _ in range(2)} - {""}) == 2
    assert token_for("127.0.0.1", "ours") == "ours"
    with pytest.raises(tcmsd.TcmsdError, match="--token is empty"):
        token_for("0.0.0.0", "")


def test_every_route_needs_the_token():
    app = create_app(token="ours")
    client = TestClient(app, base_url="http://localhost")
    for path in app.openapi()["paths"]:
        for headers in ({}, {"Authorization": "Bearer other"}):
            assert client.post(path.format(job="predict"), headers=headers).status_code == 401
    assert client.get("/api/info", headers={"Authorization": "Bearer ours"}).status_code == 200
    assert client.get("/").status_code == 200


def test_a_record_with_no_diagnosis_fails_its_check_and_not_the_batch(client):
    batch = [{"住院号": "Z1", "text": "头晕"}, {"id": "Z2", "text": "头晕"}]
    answers = client.post("/api/check", json=batch).json()
    assert [one["id"] for one in answers] == ["Z1", "Z2"]
    assert [[problem["kind"] for problem in one["problems"]] for one in answers] == [["missing"] * 2] * 2
