"""A whole copy of an earlier release's knowledge becomes a layer."""

import re

import pytest
import yaml

from tcmsd.errors import TcmsdError
from tcmsd.knowledge.base import Knowledge, installed_knowledge
from tcmsd.knowledge.folder import installed_files
from tcmsd.knowledge.upgrading import _released, as_layer, copy_tables
from tcmsd.records.record import Record

RELEASES = dict(enumerate(_released(), 1))


def edited(files, *changes):
    files = dict(files)
    for old, new in changes:
        name = next(name for name, text in files.items() if re.search(old, text))
        files[name] = re.sub(old, new, files[name], count=1)
    return files


@pytest.mark.parametrize("files", [*RELEASES.values(), installed_files()], ids=[*RELEASES, "today"])
def test_an_untouched_copy_is_no_layer_at_all(files):
    assert as_layer({name: text.replace("\n", "\r\n") for name, text in files.items()})[0] == {}


@pytest.mark.parametrize("release", RELEASES)
def test_what_a_release_named_is_still_there(release):
    """Layers and the weights of saved models go by these names."""
    tables, today = copy_tables(RELEASES[release]), installed_knowledge()
    assert tables["findings"].keys() - today.lexicon.findings.keys() == set()
    assert [name for name in tables["syndromes"] if not today.find(name)] == []
    assert tables["cues"].keys() <= copy_tables(installed_files())["cues"].keys()


@pytest.mark.parametrize("release", RELEASES)
def test_what_the_owner_changed_stays_and_the_rest_is_todays(release):
    files = edited(
        RELEASES[release],
        ("  denial: 无 ", "  denial: 无 冇 "),
        (r"不\(太\|", "不(太|咋|"),
        (" 室友 ", " "),
        ("  头晕: {say: ", "  头晕: {say: 脑壳打旋 "),
        (r"(?s)(\n肾阳虚证:.*?commonness: )\S+", r"\1rare"),
        (r"(?s)\n肝火上炎证:.*?\n\n", "\n"),
        *([("if_sudden: ", "if_sudden: 耳鸣 ")] if release == 1 else []),
    )
    files["syndromes-mine.yaml"] = (
        "本院证: {main: 脱发, commonness: rare}\n蛔厥证2: {same_as: 本院证, commonness: rare}"
    )
    own, today = Knowledge(files), installed_knowledge()
    doc = own.read(Record(history="冇头痛，不咋咳嗽，室友发烧，脑壳打旋，腹泻止。突然耳鸣"))
    states = [doc.findings[name].state for name in ("头痛", "咳嗽", "发热", "头晕", "腹泻")]
    assert states == ["denied", "denied", "present", "present", "past"]
    assert ("耳鸣" in [one.name for one in doc.emergencies]) == (release == 1)
    assert (own.find("肾阳虚证").commonness, own.find("肾阳虚证").main) == (
        "rare",
        today.find("肾阳虚证").main,
    )
    assert own.general.keys() == today.general.keys() - {"肝火上炎证"} | {"本院证", "蛔厥证2"}
    assert own.diseases.keys() == today.diseases.keys()
    assert yaml.safe_load(own.layer["findings.yaml"])["findings"] == {"+头晕": {"+say": "脑壳打旋"}}
    assert sum(map(len, own.layer.values())) < 1000
    assert as_layer(own.layer)[0] == own.layer


def test_a_mistake_in_a_copy_has_the_copys_file_and_line():
    with pytest.raises(TcmsdError, match=r"^syndromes-mine.yaml, line 2: 头晕晕晕 is not in the lexicon"):
        Knowledge(RELEASES[1] | {"syndromes-mine.yaml": "本院证:\n  main: 头晕晕晕\n  commonness: rare"})
