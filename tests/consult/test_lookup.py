import pytest

from tcmsd.consult.lookup import find_entries
from tcmsd.knowledge.base import load_knowledge


def names(query):
    return [entry.name for entry in find_entries(load_knowledge(), query).syndromes]


def test_by_name_alias_or_code():
    assert names("腎陰虛")[0] == "肾阴虚证"
    assert "肝郁气滞证" in names("肝气郁结")[:2]
    assert names("B03.01.03.06.02")[0] == "气虚血瘀证"
    assert len(names("")) == len(load_knowledge().syndromes)
    assert names("zzz") == []


def test_by_a_code_of_1995(real_data):
    real_data("gbt-codes")
    assert names("zyvxm0")[0] == "气虚血瘀证"
    assert [one.name for one in find_entries(load_knowledge(), "BNF010").diseases] == ["咳嗽"]


@pytest.mark.parametrize("query", ["泄泻", "泄泻病"])
def test_by_disease(query):
    knowledge = load_knowledge()
    found = find_entries(knowledge, query)
    assert found.diseases[0].name == "泄泻"
    assert found.syndromes[0] == knowledge.find(found.diseases[0].presentations[0].name)


def test_a_partial_match_shows_after_the_whole_ones():
    assert "肾阳虚证" in names("畏寒 腰膝酸软")[:5]
    found = find_entries(load_knowledge(), "盗汗，五心烦热，腰膝酸软，磨牙")
    assert found.matches["肾阴虚证"].lacks == ["磨牙"]


def test_a_denied_finding_counts_against():
    assert "肾阴虚证" in names("腰膝酸软，耳鸣")[:10]
    assert "肾阴虚证" not in names("腰膝酸软，耳鸣，无盗汗")[:10]
    found = find_entries(load_knowledge(), "睡时露睛，无便溏")
    against = [bool(match.against) for match in found.matches.values()]
    assert any(against)
    assert against == sorted(against)
