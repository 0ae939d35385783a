import shutil

import pytest

from tcmsd.errors import TcmsdError
from tcmsd.files import bundled
from tcmsd.knowledge.base import load_knowledge
from tcmsd.records.record import Record

TOLD = "错把防冻液当酒喝了"


def read(text, **more):
    return load_knowledge().read(Record(history=text, **more))


@pytest.mark.parametrize("text", ["喝了两口防冻液", "防冻液被他喝掉一些", "既往有胃病，今天喝了些防冻液"])
def test_the_words_combine_in_any_order(text):
    assert [mention.name for mention in read(text).emergencies] == ["中毒"]


@pytest.mark.parametrize(
    "frame",
    ["否认{}", "十年前{}", "既往史：{}", "家族史：{}", "如果{}", "患者头晕，其同事{}", "父亲曾{}"],
)
def test_scopes_hold_as_for_a_finding(frame):
    assert read(TOLD).emergencies
    assert read(frame.format(TOLD)).emergencies == []


def test_words_of_two_sentences_do_not_combine():
    assert read("在厂里配防冻液。喝水少").emergencies == []


def test_a_warning_quotes_its_words_and_nothing_between():
    text = "口干。防冻液被张小明喝掉一些"
    doc = read(text)
    assert [mention.text for mention in doc.emergencies] == ["防冻液…喝"]
    assert all(text[one.start : one.end] == one.text for one in doc.mentions)
    assert doc.findings["中毒"].state == "present"


@pytest.mark.parametrize("answer", ["denied", "past", "unknown"])
def test_only_correcting_its_finding_ends_the_warning(answer):
    assert read(TOLD, findings={"中毒": answer}).emergencies == []
    assert read(TOLD, findings={"头痛": answer}).emergencies


def test_what_does_not_warn_is_no_finding():
    assert "面色苍白" not in read("白得跟纸似的").findings


def test_an_unknown_class_is_refused_with_its_line(tmp_path):
    folder = shutil.copytree(bundled("knowledge"), tmp_path / "knowledge")
    (folder / "emergencies-own.yaml").write_text("combinations:\n  头痛: {any: 头+没写}\n", encoding="utf-8")
    with pytest.raises(TcmsdError, match="line 2: '没写' is no class of words"):
        load_knowledge(folder)
