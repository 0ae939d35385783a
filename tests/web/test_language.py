from tcmsd.records.reader import read_records

CHINESE = {"Tcmsd-Lang": "zh"}
TABLE = "住院号,现病史\n1,咳嗽，痰黄\n".encode()


def test_a_program_that_asks_for_no_language_gets_english_on_a_chinese_machine(client, monkeypatch):
    monkeypatch.setenv("TCMSD_LANG", "zh")
    (warning,) = client.post("/api/predict", json={"text": "头晕"}).json()["warnings"]
    assert "症状太少" in warning and "Too little to go on" in warning
    assert "is empty" in client.post("/api/files/predict", content=b"").json()["error"]


def test_the_page_gets_warnings_and_refusals_in_chinese_alone(client):
    answer = client.post("/api/predict", json={"text": "头晕"}, headers=CHINESE).json()
    assert answer["warnings"] == ["症状太少，请补充其他症状、舌象和脉象。"]
    assert "类型不对" in client.post("/api/predict", json={"text": []}, headers=CHINESE).json()["error"]
    assert "是空的" in client.post("/api/files/predict", content=b"", headers=CHINESE).json()["error"]


def test_the_pages_table_has_chinese_headers_and_reads_back(client):
    table = client.post("/api/files/predict?format=csv", content=TABLE, headers=CHINESE).content
    assert "预测证候1" in table.decode() and "syndrome_1" not in table.decode()
    assert read_records(table)[0].columns["syndrome_1"]


def test_a_column_of_ours_is_previewed_and_dropped_by_its_chinese_header(client):
    table = "证型,规范后证候,预测依据\n气虚,气虚证,乏力\n".encode()
    columns = client.post("/api/files/preview", content=table).json()["columns"]
    assert (columns[1]["name"], columns[1]["role"]) == ("规范后证候", "norm_syndrome")
    assert list(read_records(table, drop="预测依据")[0].columns) == ["证型", "norm_syndrome"]
