import csv

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tcmsd.errors import TcmsdError
from tcmsd.knowledge.base import load_knowledge
from tcmsd.knowledge.standard import load_standard
from tcmsd.knowledge.syndrome import label_key
from tcmsd.labels.cells import clean_label
from tcmsd.labels.rule_files import read_rule_file, yaml_rules
from tcmsd.labels.rule_sets import load_rules

GBT = "gbt/pattern_data_temp_ids.csv"


@pytest.fixture(scope="module")
def builtin():
    return load_rules()


@pytest.fixture
def mine(tmp_path, builtin):
    def load(text, name="mine.csv", header="name,result,disease,reason\n"):
        lines = [line + "," * (header.count(",") - line.count(",")) for line in text.split("\n")]
        (tmp_path / name).write_text(header + "\n".join(lines), encoding="utf-8")
        return builtin.under(read_rule_file(tmp_path / name, builtin))

    return load


def test_the_expert_table_gives_the_authors_results(real_data):
    real_data("tcm-sd/syndrome.txt")
    rules = load_rules("tcm-sd")
    with real_data("samples/expected_labels.csv").open(encoding="utf-8-sig") as file:
        expected = list(csv.DictReader(file))
    decisions = [rules.decide(row["syndrome"], row["lcd_name"]) for row in expected]
    assert [decision.result for decision in decisions] == [row["norm_syndrome"] for row in expected]
    assert not any(decision.outcome == "unknown" for decision in decisions)
    assert rules.decide("崩漏（脾虚证）").result == rules.decide("脾虚型", "崩漏").result == "脾气虚证"


def test_the_standard_finds_every_term_by_name_code_and_synonym(real_data):
    real_data(GBT)
    rules, terms = load_rules("gbt"), load_standard()
    assert len({term.name for term in terms}) == len({term.code for term in terms}) == 2060
    for term in terms:
        for cell in (term.name, term.code, *term.synonyms):
            assert (rules.decide(cell).result, rules.decide(cell).code) == (term.name, term.code), cell
    assert rules.decide("B03.01.03.06.02").result == "气虚血瘀证"
    assert [rules.decide(name).outcome for name in ("脾肾阳衰证", "阴蹻脉证", "风寒证")] == ["unchanged"] * 3


def test_pruning_by_grade(real_data):
    real_data(GBT)
    rules = load_rules("gbt", min_grade=4)
    assert rules.decide("风寒证").outcome == "pruned"
    assert "风寒外袭证" in rules.decide("风寒证").suggestions
    assert rules.decide("风寒外袭证").outcome == rules.decide("禀赋不足证").outcome == "unchanged"


def test_the_later_set_wins(real_data):
    real_data(GBT)
    assert load_rules(["builtin", "gbt"]).decide("脾肾阳衰证").result == "脾肾阳衰证"
    assert load_rules(["gbt", "builtin"]).decide("脾肾阳衰证").result == "脾肾阳虚证"


def test_builtin_keeps_the_148_labels(real_data, builtin):
    labels = real_data("tcm-sd/syndrome_vocab.txt").read_text(encoding="utf-8-sig").split()
    assert len(labels) == 148
    assert {builtin.decide(label).outcome for label in labels} == {"unchanged"}


def test_no_free_label_becomes_another_syndrome(real_data, builtin):
    real_data(GBT)
    standard = load_rules("gbt")
    for cell in real_data("samples/free_labels.txt").read_text(encoding="utf-8").split():
        first, result = clean_label(cell), builtin.decide(cell).result
        assert first.removesuffix("证") in cell.split(";")[0]
        is_same = label_key(result) in (label_key(first), "")
        assert is_same or standard.decide(first).code == standard.decide(result).code != "", cell


def test_builtin_results_and_suggestions_are_entries_that_it_keeps(builtin):
    knowledge = load_knowledge()
    rules = yaml_rules(knowledge.label_rules)
    others = knowledge.syndromes.keys() - {rule.name for rule in rules}
    assert {builtin.decide(name).outcome for name in others} == {"unchanged"}
    for rule in rules:
        assert all(builtin.decide(name).result for name in rule.suggestions)
        assert rule.result or rule.suggestions
        assert {*rule.suggestions, rule.result} - {"", rule.name} <= set(knowledge.syndromes)


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("甲乙,丙丁证\n丙丁证,戊己证", {"甲乙型": "戊己证", "戊己": "戊己证", "气虚证": "气虚证"}),
        ("甲乙证,风热证", {"甲乙证": "风热外袭证"}),
        ("甲乙证,风寒证", {"甲乙证": "风寒证", "风寒证": ""}),
        ("甲乙证,氣虛型。\n丙丁证,B03.01.03.06.02", {"甲乙证": "气虚证", "丙丁证": "气虚血瘀证"}),
        ("肝阳上亢证,阴虚阳亢证", {"肝阳上扰证": "阴虚阳亢证"}),
        ("肝阳上亢证,删除\n甲乙证,肝阳上亢证", {"肝阳上扰证": "", "甲乙证": ""}),
        ("肝阳上亢证,肝阳上扰证", dict.fromkeys(("肝阳上亢证", "肝阳上扰证", "肝阳亢盛证"), "肝阳上扰证")),
        ("风寒证,保留\n风热证,KEEP", {"风寒": "风寒证", "风热证": "风热证"}),
        ("甲乙，丙丁证,keep", {"甲乙,丙丁型;气虚证": "甲乙，丙丁证"}),
        ("气虚证、痰湿证,血虚证", {"气虚证、痰湿证": "血虚证", "气虚证": "气虚证"}),
        ("待查,气虚证", {"待查": "气虚证", "": ""}),
        ("甲乙证,气虚证\n甲乙证,气虚证", {"甲乙证": "气虚证"}),
    ],
)
def test_a_users_file_lies_on_top_of_builtin(mine, text, results):
    rules = mine(text)
    assert {cell: rules.decide(cell).result for cell in results} == results


def test_a_rule_for_one_disease(mine):
    rules = mine("脾虚证,脾气虚证,崩漏病,Agreed on the ward.")
    decision = rules.decide("脾虚证", "崩漏")
    assert (decision.result, decision.rule, decision.reason) == (
        "脾气虚证",
        "mine.csv, line 2",
        "Agreed on the ward.",
    )
    assert rules.decide("脾虚证", "眩晕病").outcome == rules.decide("脾虚证").outcome == "pruned"


def test_a_keyword_with_a_full_stop_is_no_name(mine):
    rules = mine("气虚证,Prune.\n甲乙证,保留。")
    assert (rules.decide("气虚证").result, rules.decide("甲乙证").result) == ("", "甲乙证")


def test_yaml_and_chinese_headers(mine):
    assert mine("甲乙: {result: 气虚证}", "mine.yaml", header="").decide("甲乙证").result == "气虚证"
    assert mine("甲乙,气虚证", header="原名, 結果\n").decide("甲乙证").result == "气虚证"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("甲证,乙证\n乙证,丙证\n丙型,甲证", "cycle.*line 2.*line 3.*line 4"),
        ("甲证,乙证\n乙证,甲证,崩漏病", "cycle.*line 2.*line 3"),
        ("甲证,乙证\n丙证,乙证\n甲证,", "disagree on 甲证.*line 2.*line 4"),
        (",乙证", "line 2: this rule has no name"),
        ("???,???", "line 2.*CSV UTF-8"),
        ("甲证,气虚证、血虚证", "line 2.*several syndromes"),
    ],
)
def test_mistakes_are_reported_with_their_lines(mine, text, message):
    with pytest.raises(TcmsdError, match=message):
        mine(text)


def test_what_is_no_rule_file(mine):
    with pytest.raises(TcmsdError, match="columns name and result"):
        mine("甲,乙", header="a,b\n")
    with pytest.raises(TcmsdError, match="builtin, tcm-sd, gbt"):
        load_rules("tcmsd-rules")
    with pytest.raises(TcmsdError, match="add --rules gbt"):
        load_rules(min_grade=3)


NAMES = [
    "甲证",
    "甲型",
    "乙",
    "乙证",
    "肝阳上亢证",
    "肝阳上扰证",
    "风寒证",
    "风热证",
    "甲证、乙证",
    "keep",
    "",
    "-",
    "证",
]
FUZZ = settings(
    max_examples=40,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


@FUZZ
@given(st.lists(st.tuples(*[st.sampled_from(NAMES)] * 2, st.sampled_from(["", "", "崩漏"])), max_size=5))
def test_any_rules_are_refused_or_come_to_an_end(mine, rows):
    try:
        rules = mine("\n".join(map(",".join, rows)))
    except TcmsdError as error:
        assert "mine.csv" in str(error)
        return
    for name in NAMES:
        for disease in ("", "崩漏病"):
            decision = rules.decide(name, disease)
            assert bool(decision.result) == (decision.outcome not in ("pruned", "unlabelled"))


@FUZZ
@given(
    st.lists(st.sampled_from(["甲证", "result", "reason", ": ", *'{}[],"&*a-?\n \x00']), max_size=12).map(
        "".join
    )
)
def test_any_text_as_a_rule_file_is_read_or_refused(mine, text):
    for name, header in (("mine.yaml", ""), ("mine.csv", "name,result\n")):
        try:
            assert mine(text, name, header).decide("气虚证").result == "气虚证"
        except TcmsdError as error:
            assert name in str(error)
