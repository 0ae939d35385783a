"""Every term of the national table is known, and no name is taken for another."""

import pytest

import tcmsd
from tcmsd.knowledge.standard import load_code_tables
from tcmsd.labels.rule_sets import load_rules
from tcmsd.language import speaking

CONVENTIONS = {"风热证", "肝气郁结证", "脾肾阳衰证"}  # which rules.yaml merges on purpose


def test_every_term_keeps_its_code_and_is_known_by_each_of_its_names(real_data):
    real_data("gbt-codes")
    rules, terms = load_rules(keep_broad=True), load_code_tables()[1]
    assert {term.name for term in terms if rules.decide(term.name).code != term.code} == CONVENTIONS
    names = [name for term in terms for name in (term.name, *term.synonyms)]
    assert {rules.decide(name).outcome for name in names} == {"unchanged", "merged"}


def test_without_the_table_it_says_so_and_cuts_no_term(real_data, monkeypatch, tmp_path, caplog):
    real_data("gbt-codes")
    names = [name for term in load_code_tables()[1] for name in (term.name, *term.synonyms)]
    monkeypatch.setenv("TCMSD_DATA", str(tmp_path))
    rules = load_rules()
    assert [name for name in names if rules.read(name).disease] == []
    assert tcmsd.normalize([{"证型": "寒痰聚胃证"}]).counts["unknown"] == 1
    assert "tcmsd data fetch gbt-codes" in caplog.text


@pytest.mark.parametrize(
    ("cell", "result"),
    [
        ("湿阻气分证", "湿阻气分证"),
        ("湿阻血瘀证", "湿阻血瘀证"),
        ("湿阻（脾虚湿盛证）", "脾虚湿盛证"),
        ("中风气虚血瘀证", "气虚血瘀证"),
        ("肝、肾阴虚证", "肝肾阴虚证"),
        ("气、血两虚", "气血两虚证"),
        ("本虚标实，气虚血瘀证", "气虚血瘀证"),
        ("本虚标实（气虚血瘀）", "气虚血瘀证"),
    ],
)
def test_a_name_is_not_taken_for_a_part_of_it(cell, result):
    decision = load_rules().decide(cell)
    assert (decision.result, decision.secondary) == (result, ())


def test_the_rules_reasons_are_chinese_too():
    with speaking("zh"):
        reasons = [load_rules().decide(name).reason for name in CONVENTIONS]
    assert all("term" not in reason and "证" in reason for reason in reasons)
