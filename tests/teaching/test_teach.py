"""A hospital teaches its own wordings and names."""

import io
import zipfile
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

import tcmsd
from tcmsd.knowledge import base
from tcmsd.knowledge.base import Knowledge, load_knowledge
from tcmsd.knowledge.folder import installed_files, read_folder
from tcmsd.web.app import create_app
from tests.tables.test_reading import xlsx
from tests.workbooks import sheets_of

WORDINGS = [
    ["说法", "症状"],
    ["脑壳打旋", "头晕"],
    ["喉咙管发毛、嗓眼起毛", "咽痒"],
    ["空空咳", "干咳"],
    ["鼻孔冒烟", "鼻干"],
    ["心慌", "焦虑"],
    ["还没定", ""],
]
NAMES = [
    ["证候", "代码", "别名", "主症", "次症", "舌", "脉"],
    ["肺络燥损", "y001", "燥损肺络型", "空空咳、咽痒、鼻干", "头晕", "红，少苔", "细数"],
    ["脾虚证", "", "本院脾弱证", "", "", "", ""],
    ["肝肾阴亏夹瘀证", "", "", "", "", "", ""],
]
TEXT = "空空咳，喉咙管发毛，鼻孔冒烟，脑壳打旋，舌红少苔，脉细数"


@pytest.fixture(scope="module")
def layer(tmp_path_factory):
    folder = tmp_path_factory.mktemp("taught")
    (folder / "本院.xlsx").write_bytes(xlsx({"说明": [["请填后两张表"]], "说法": WORDINGS, "证候": NAMES}))
    taught = tcmsd.teach(folder / "本院.xlsx", out=folder / "knowledge")
    assert (taught.wordings, taught.names, taught.skipped, taught.changed) == (5, 3, 1, True)
    return folder / "knowledge"


@pytest.fixture
def taught(layer, monkeypatch):
    monkeypatch.setenv("TCMSD_KNOWLEDGE", str(layer))


def states(text, knowledge=None):
    doc = (knowledge or load_knowledge()).read(tcmsd.Record(history=text))
    return {one.name: one.state for one in doc.mentions}


def test_a_wording_is_read_under_the_usual_rules(taught):
    found = states("去年脑壳打旋。刻下无嗓眼起毛，心慌")
    assert found == {"头晕": "past", "咽痒": "denied", "焦虑": "present"}


def test_a_name_holds_in_every_command(taught, cli):
    for command in ("predict", "consult"):
        first = cli(command, TEXT, "--json", stdin="").json["predictions"][0]
        assert (first["syndrome"], first["code"]) == ("肺络燥损证", "Y001")
    assert {cli("search", query, "--json").json[0]["syndrome"] for query in ("燥损肺络", "y001", TEXT)} == {
        "肺络燥损证"
    }
    cells = ("燥损肺络型", "Y001", "本院脾弱", "肝肾阴亏夹瘀")
    labels = tcmsd.normalize([{"证型": cell} for cell in cells])
    assert [one.syndrome for one in labels.records] == [
        "肺络燥损证",
        "肺络燥损证",
        "脾虚证",
        "肝肾阴亏夹瘀证",
    ]
    assert labels.counts["unknown"] == 0
    rows = [
        ("燥损肺络证", "Y001"),
        ("本院脾弱证", "B04.03.01.03"),
        ("肝肾阴亏夹瘀证", ""),
        ("气虚血瘀证", "Y001"),
    ]
    checked = tcmsd.check([{"证型": name, "证型代码": code} for name, code in rows])
    assert [one.passed for one in checked] == [True, True, True, False]


def test_it_holds_on_the_server(taught):
    client = TestClient(create_app(), base_url="http://localhost")
    assert client.get("/api/info").json()["own_knowledge"]
    assert client.post("/api/lookup", json={"query": "Y001"}).json()["syndromes"][0]["name"] == "肺络燥损证"
    assert "肺络燥损证" in client.post("/api/files/predict?format=csv", content=f"主诉\n{TEXT}\n").text


def test_teaching_again_changes_nothing(layer, cli):
    before = {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in layer.iterdir()}
    assert "has all of this already" in cli("teach", layer.parent / "本院.xlsx", "--out", layer).out
    assert {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in layer.iterdir()} == before
    assert sum(len(content) for content, _ in before.values()) < 2000


def test_it_outlasts_an_upgrade_that_brings_the_same_name(layer, monkeypatch):
    added = (
        "肺络燥损证: {main: 咯血, lesser: 干咳, commonness: rare}\n燥损肺络证: {main: 胸痛, commonness: rare}"
    )
    monkeypatch.setattr(base, "installed_files", lambda: installed_files() | {"syndromes/new.yaml": added})
    knowledge = Knowledge(read_folder(layer))
    assert knowledge.find("燥损肺络证").main == ("干咳", "咽痒", "鼻干")
    assert states("空空咳", knowledge) == {"干咳": "present"}


def test_each_mistake_has_its_row_and_nothing_is_half_taught(cli):
    wordings = [
        *WORDINGS[:2],
        ["晕乎", "头云"],
        ["头痛", "头晕"],
        ["脑壳打旋", "耳鸣"],
        ["脑壳 发昏", "头晕"],
    ]
    names = [
        NAMES[0],
        ["本院一号证"],
        ["甲证", "B03.01.03.06.02", "", "头晕"],
        ["乙证", "", "肾阳虚", "头晕"],
    ]
    Path("错.xlsx").write_bytes(xlsx({"说法": wordings, "证候": names}))
    outcome = cli("teach", "错.xlsx")
    expected = [
        "[说法], row 3: 头云 is not a finding; write 头",
        "[说法], row 4: 头痛 is a finding's own name",
        "[说法], row 5: 脑壳打旋 is also in",
        "[说法], row 6: 脑壳 发昏 is no wording",
        "[证候], row 2: 本院一号证 is a new name",
        "[证候], row 3: B03.01.03.06.02 already belongs to 气虚血瘀证",
        "[证候], row 4: 肾阳虚 already belongs to 肾阳虚证",
    ]
    assert outcome.status == 2 and [line for line in expected if line not in outcome.err] == []
    assert not Path("data").exists()


def test_a_taught_wording_outweighs_a_guessed_emergency(taught):
    doc = load_knowledge().read(tcmsd.Record(history="喉咙管发毛"))
    assert ([one.name for one in doc.mentions], doc.emergencies) == (["咽痒"], [])


def test_a_wording_cannot_hide_an_emergency(tmp_path):
    with pytest.raises(tcmsd.TcmsdError, match="row 1: 吐血好吓人 warns of an emergency"):
        tcmsd.teach([{"说法": "吐血好吓人", "症状": "口渴"}], out=tmp_path)


def test_a_suggestion_is_confirmed_and_a_lesson_is_taken_back(tmp_path):
    tcmsd.teach([{"说法": "脑壳打旋", "建议症状": "头晕", "症状": "√"}], out=tmp_path)
    assert states("脑壳打旋", load_knowledge(tmp_path)) == {"头晕": "present"}
    assert tcmsd.teach([{"说法": "脑壳打旋", "症状": "删除"}], out=tmp_path).changed
    assert load_knowledge(tmp_path).lexicon.find("脑壳打旋") is None


def test_the_empty_workbook_has_lists_and_records_teach_nothing(cli):
    assert cli("teach").status == 0
    content = Path("teach.xlsx").read_bytes()
    assert {"症状表": "头晕"} in sheets_of(content)["症状表"]
    assert "症状表!$A$2" in zipfile.ZipFile(io.BytesIO(content)).read("xl/worksheets/sheet2.xml").decode()
    Path("病历.csv").write_text("住院号,证候,舌象\n1,肾虚证,舌红\n", encoding="utf-8")
    for file in ("teach.xlsx", "病历.csv"):
        assert "has nothing to teach" in cli("teach", file).error
