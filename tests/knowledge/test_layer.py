"""An owner's layer over the installed knowledge."""

import pytest

import tcmsd
from tcmsd.consult.guide import Guide
from tcmsd.errors import TcmsdError
from tcmsd.files import write_text
from tcmsd.knowledge import base
from tcmsd.knowledge.base import Knowledge, installed_knowledge, load_knowledge
from tcmsd.knowledge.folder import installed_files
from tcmsd.records.record import Record
from tests.neural_cases import cases

LAYER = {
    "findings-ward.yaml": """
symptom:
  腋痛: {say: 胳肢窝(疼|痛), ask: 腋下疼吗？}
  +心悸: {-say: 心慌, +say: 心里扑腾}
  -口苦:
  -呕血:
  咯血: {ask: 咯血吗？}
wordings:
  头晕: 脑壳打旋
  -晕厥: 晕倒 晕厥
cues:
  +denial: 冇 室友
subjects:
  -痰:
lists:
  -痛:
emergencies:
  -出血伴休克:
  急腹症: {any: 腋痛}
""",
    "syndromes-ward.yaml": """
本院证: {main: 腋痛 脱发, commonness: rare, aliases: 气虚血滞证 肝肾亏虚证, code: B03.01.03.06.02}
+肾阳虚证: {+main: 耳鸣, -main: 畏寒, commonness: rare}
-肝火上炎证:
-阳虚证:
""",
    "diseases.yaml": "-感冒:\n+咳嗽: {+aliases: 本院咳}",
    "terms.yaml": "location: 腋",
    "questions.yaml": "screens:\n  -胸痛:",
    "rules.yaml": "-风热证:",
}


@pytest.fixture(scope="module")
def own():
    return Knowledge(LAYER)


def states(knowledge, text):
    return {name: one.state for name, one in knowledge.read(Record(history=text)).findings.items()}


def test_wordings_and_cues_are_added_and_taken_away(own):
    assert states(own, "脑壳打旋，无心里扑腾，冇胳肢窝疼") == {
        "头晕": "present",
        "心悸": "denied",
        "腋痛": "denied",
    }
    assert own.lexicon.find("心慌") is None
    assert own.lexicon.cues.roles["室友"] == "denial"
    assert states(own, "口苦") == {} and "口苦" in Guide(own).never


def test_syndromes_are_added_changed_and_removed(own):
    before, after = installed_knowledge().find("肾阳虚证"), own.find("肾阳虚证")
    assert set(after.main) == {*before.main, "耳鸣"} - {"畏寒"} and "耳鸣" not in after.lesser
    assert (after.commonness, after.code, after.tongue) == ("rare", before.code, before.tongue)
    assert {"肝火上炎证", "阳虚证"}.isdisjoint(own.general) and "感冒" not in own.diseases
    assert own.find_disease("本院咳").name == "咳嗽"
    assert "胸痛" not in [topic.name for topic in Guide(own).screens]
    assert "风热证" not in own.label_rules.entries() and "表证" in own.label_rules.entries()


def test_the_owner_wins_a_name_an_alias_and_a_code(own):
    assert {own.find(name).name for name in ("气虚血滞证", "肝肾亏虚证", "B03.01.03.06.02")} == {"本院证"}
    assert own.find("气虚血瘀证").code == ""
    assert own.find("肝肾亏损证").main == installed_knowledge().find("肝肾亏损证").main


@pytest.mark.parametrize("text", ["呕血", "吐血", "咳血", "晕倒", "黑便，冷汗", "板状腹", "胳肢窝疼"])
def test_a_layer_can_add_an_emergency_but_remove_none(own, text):
    assert own.read(Record(history=text)).emergencies


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("mine.yaml", "a: b", "mine.yaml is no knowledge file"),
        (
            "syndromes.yaml",
            "\n+没有证: {+main: 头晕}",
            "syndromes.yaml, line 2: there is no 没有证 to add to",
        ),
        (
            "findings.yaml",
            "wordings:\n  头昏昏: 晕乎",
            "findings.yaml, line 2: 头昏昏 is not the name of a finding",
        ),
        ("cues.yaml", "a: &a {b: *a}", "cues.yaml: "),
    ],
)
def test_a_mistake_has_its_file_and_line(file, text, message):
    with pytest.raises(TcmsdError, match=f"^{message}"):
        Knowledge({file: text})


def test_a_command_says_that_it_is_in_use_and_a_model_that_it_has_changed(cli, tmp_path, own):
    tcmsd.train(cases(3), method="dt").save("before")
    assert "own knowledge" not in cli("extract", "脑壳打旋").err
    for name, text in LAYER.items():
        write_text(tmp_path / "data/knowledge" / name, text)
    outcome = cli("extract", "脑壳打旋")
    assert outcome.err.startswith("Using your own knowledge in data") and "头晕" in outcome.out
    assert "has changed since before was trained" in cli("predict", "头晕", "--model", "before").err
    assert tcmsd.load("before").knowledge.layer == {}

    tcmsd.train(cases(3), method="dt").save("after")
    assert "has changed" not in cli("predict", "头晕", "--model", "after").err
    assert load_knowledge("after/knowledge").layer == LAYER


def test_a_model_keeps_its_weights_by_name_when_the_installed_knowledge_grows(tmp_path, monkeypatch):
    model, records = tcmsd.train(cases(3), labels="seen"), cases(2)
    model.save(tmp_path / "model")
    assert not list((tmp_path / "model").rglob("*.yaml"))
    grown = installed_files() | {"findings/a.yaml": "symptom:\n  腋痛: {ask: 腋下疼吗？}"}
    monkeypatch.setattr(base, "installed_files", lambda: grown)
    monkeypatch.setattr(base, "_parsed", lambda files: Knowledge(dict(files)))
    opened = tcmsd.load(tmp_path / "model")
    assert opened.terms["findings"][0] == "腋痛"
    assert opened.probabilities(records) == pytest.approx(model.probabilities(records), abs=0.02)
