import re
from pathlib import Path

import pytest

from tcmsd.errors import TcmsdError
from tcmsd.knowledge.base import Knowledge, load_knowledge
from tcmsd.knowledge.folder import gather
from tcmsd.knowledge.syndrome_files import load_syndromes

FIRST = "甲证:\n  main: 头晕\n  commonness: rare\n  aliases: 丙证\n  code: B01.01\n  tongue: 舌红\n"
SECOND = "乙证:\n  commonness: common\n"


def load(text):
    knowledge = load_knowledge()
    terms = "location: 肝\nnature: 阴虚\nbroader: 风寒证"
    files = {"terms.yaml": terms, "syndromes-a.yaml": FIRST, "syndromes-b.yaml": text}
    return load_syndromes(gather(files), knowledge.lexicon)


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        (["main: 腰膝酸阮"], 3, "腰膝酸软"),
        (["main: 头晕", "tongue: 脉弦"], 4, "move it to pulse"),
        (["main: 头晕", "broader: 风塞证"], 4, "风寒证"),
        (["main: 头晕", "broader: 乙证"], 4, "circle"),
        (["main: 头晕", "aliases: 丙型"], 4, "already names 甲证"),
        (["main: 头晕", "aliases: 甲证"], 4, "already names 甲证"),
        (["main: 头晕", "code: 4.1.3"], 4, "not a GB/T 15657 code"),
        (["main: 头晕", "code: B01.01"], 4, "also the code of 甲证"),
        (["main: 头晕", "location: 阴虚"], 4, "not a location"),
        (["main: 头晕", "against: 头晕"], 4, "both main and against"),
        (["main: 痰黄", "against: 咳痰"], 4, "implies"),
        (["main: 头晕", "sex: 女"], 4, "female, male"),
        (["main: 头晕", "mian: 头痛"], 4, "not a key"),
        (["main: [头晕]"], 3, "plain text"),
        (["same_as: 丁证"], 3, "not an entry"),
        (["same_as: 乙证"], 3, "same_as of its own"),
        (["lesser: 头晕"], 1, "no main finding"),
    ],
)
def test_a_mistake_names_its_file_and_line(lines, line, words):
    with pytest.raises(TcmsdError, match=rf"^syndromes-b.yaml, line {line}: .*{words}"):
        load(SECOND + "".join(f"  {text}\n" for text in lines))


def test_a_name_is_used_once_across_files():
    with pytest.raises(TcmsdError, match=r"syndromes-b.yaml, line 1: .*syndromes-a.yaml, line 1"):
        load(FIRST)


def test_any_spelling_names_a_finding():
    assert load(SECOND + "  main: 心慌、不寐，頭暈\n")["乙证"].main == ("心悸", "失眠", "头晕")


def test_same_as_inherits_what_it_omits():
    entry = load(SECOND + "  same_as: 甲证\n  tongue: 舌淡\n")["乙证"]
    assert (entry.main, entry.code, entry.tongue) == (("头晕",), "B01.01", ("舌淡",))
    assert (entry.aliases, entry.commonness) == ((), "common")


def test_the_manuals_entry_loads():
    manual = (Path(__file__).parents[2] / "docs" / "knowledge.md").read_text(encoding="utf-8")
    knowledge = load_knowledge()
    assert (
        f"{len(knowledge.syndromes):,} syndromes" in manual
        and f"{len(knowledge.diseases)} diseases" in manual
    )
    files = ("syndromes-ward.yaml", "syndromes.yaml", "diseases.yaml")
    own = Knowledge(dict(zip(files, re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL), strict=True)))
    assert "耳鸣" in own.find("肾阳虚证").main and own.find("厥阴寒逆证").location == ("肝", "胃")
    assert own.diseases["暑夜不寐"].presentations[0].nature == ("暑", "热")
