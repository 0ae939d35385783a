import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcmsd.labels.cells import clean_label
from tcmsd.labels.rule_sets import load_rules
from tcmsd.labels.rules import OUTCOMES


@pytest.fixture(scope="module")
def decide():
    return load_rules().decide


@pytest.mark.parametrize(
    "cell",
    [
        *(
            "气滞血瘀",
            "气滞血瘀型",
            "气滞血瘀证候",
            " 气滞血瘀证。",
            "氣滯血瘀證",
            "氣滯血瘀症",
            "气滞血瘀证型",
            "气滞血淤证",
        ),
        *(
            "证型：气滞血瘀证",
            "中医证候名称:气滞血瘀",
            "证型 气滞血瘀",
            "證候：氣滯血瘀",
            "Syndrome: 气滞血瘀证",
        ),
        *(
            "气滞血瘀证（主证）",
            "气滞血瘀证(恢复期)",
            "气滞血瘀【待复核】",
            "气滞血瘀证（轻",
            "（气滞血瘀证）",
            "气滞血瘀(证)",
        ),
        *(
            "气滞 血瘀证",
            "气　滞　血　瘀　证",
            "\xa0气滞\u200b血瘀证\t",
            "“气滞血瘀证”",
            "1.气滞血瘀证",
            "气滞血瘀证？",
        ),
        *("气滞血瘀证ZYXQ10", "出院中医诊断_主证名称：气滞血瘀证"),
    ],
)
def test_one_name_however_it_is_written(decide, cell):
    decision = decide(cell)
    assert (decision.outcome, decision.result, decision.secondary) == ("merged", "气滞血瘀证", ())
    assert clean_label(cell) == "气滞血瘀证"


@pytest.mark.parametrize(
    "cell",
    [
        *(
            "气虚血瘀证(B03.01.03.06.02)",
            "B03.01.03.06.02",
            "b03.01.03.06.02.",
            "Ｂ０３．０１．０３．０６．０２",
        ),
        *("B03.01.03.06.02 气虚血瘀证", "B03.01.03.06.02气虚血瘀", "A04.01.01 B03.01.03.06.02"),
    ],
)
def test_codes(decide, cell):
    assert (decide(cell).result, decide(cell).code) == ("气虚血瘀证", "B03.01.03.06.02")


@pytest.mark.parametrize(
    ("cell", "result"), [("风热证", "风热外袭证"), ("脾肾阳衰证", "脾肾阳虚证"), ("风热", "风热外袭证")]
)
def test_the_papers_merges_say_that_they_are_conventions(decide, cell, result):
    assert (decide(cell).outcome, decide(cell).result) == ("merged", result)
    assert "convention, not a synonym" in decide(cell).reason


@pytest.mark.parametrize("cell", ["风寒证", "风寒型", "风寒证、痰湿证"])
def test_a_broad_name_is_pruned_with_narrower_choices(decide, cell):
    assert (decide(cell).outcome, decide(cell).result) == ("pruned", "")
    assert "too broad" in decide(cell).reason and "风寒袭肺证" in decide(cell).reason


@pytest.mark.parametrize(
    "cell",
    [
        *(
            f"气虚血瘀证{mark}痰湿证"
            for mark in ["、", "|", "，", ",", "；", ";", " ", "　", "/", "+", "兼", "\n", "，兼", "兼夹"]
        ),
        *(
            "1.气虚血瘀证 2.痰湿证",
            "1、气虚血瘀2、痰湿",
            "①气虚血瘀证②痰湿证",
            "（1）气虚血瘀证（2）痰湿证",
            "1 气虚血瘀证 2 痰湿证",
        ),
        *(
            "气虚血瘀 痰湿",
            "气虚血瘀兼痰湿证",
            "主证：气虚血瘀证；兼证：湿痰证",
            "气虚血瘀证、痰湿证、气虚血瘀型、无",
        ),
        *(
            "中风（气虚血瘀证） 眩晕（痰湿证）",
            "气虚血瘀证(B03.01.03.06.02);痰湿证",
            "气虚血瘀证（兼痰湿证）",
        ),
    ],
)
def test_the_main_syndrome_comes_first_and_the_rest_are_kept(decide, cell):
    assert (decide(cell).result, decide(cell).secondary) == ("气虚血瘀证", ("痰湿证",))


@pytest.mark.parametrize(
    "cell",
    [
        *(
            "眩晕（肝阳上亢证）",
            "眩晕病(肝阳上亢)",
            "中医诊断：眩晕（肝阳上亢证）",
            "郁证（肝阳上亢证）",
            "眩晕-肝阳上亢证",
        ),
        *(
            "眩晕 肝阳上亢证",
            "眩晕：肝阳上亢",
            "眩晕病肝阳上亢证",
            "肝阳上亢证（眩晕）",
            "某种怪疾（肝阳上亢证）",
        ),
    ],
)
def test_a_disease_beside_the_syndrome(decide, cell):
    assert (decide(cell).result, decide(cell).secondary) == ("肝阳上亢证", ())


def test_an_unknown_name_keeps_its_comma(decide):
    whole = decide("脾虚湿困,上蒙目窍型、气虚证")
    assert (whole.result, whole.secondary) == ("脾虚湿困，上蒙目窍证", ("气虚证",))
    assert decide("气虚血瘀，肝阳上亢证").secondary == ("肝阳上亢证",)


@pytest.mark.parametrize("name", ["脾虚湿困，上犯耳窍证", "痰湿兼夹证"])
def test_one_name_that_looks_like_two(decide, name):
    assert decide(name).outcome == "unchanged"
    assert decide(name.replace("，", ", ").removesuffix("证")).result == name
    assert (decide(f"{name}、气虚证").result, decide(f"{name}、气虚证").secondary) == (name, ("气虚证",))


@pytest.mark.parametrize(
    "cell",
    ["", "  ", "-", "——", "/", "无", "無", "待查", "待查。", "NULL", "nan", "#N/A", "证型：", "证型：无"],
)
def test_no_label(decide, cell):
    assert decide(cell).outcome == "unlabelled"
    assert clean_label(cell) == ""


@pytest.mark.parametrize(
    ("cell", "kept"),
    [
        ("肾阳阴虚证", "肾阳阴虚证"),
        ("脾虚 湿漫型", "脾虚湿漫证"),
        ("血瘀癥積證", "血瘀癥积证"),
        ("非气虚证", "非气虚证"),
        ("肺脾同病；气虚证", "肺脾同病"),
        ("血虚湿热兼夹证", "血虚湿热兼夹证"),
        ("Qi deficiency", "Qi deficiency"),
        ("B09.99", "B09.99"),
        ("0", "0"),
    ],
)
def test_an_unknown_name_is_kept(decide, cell, kept):
    assert (decide(cell).outcome, decide(cell).result) == ("unknown", kept)


@pytest.mark.parametrize(
    "cell",
    [
        "兼证：血瘀证；主证：气虚证",
        "次证：血瘀 主证：气虚",
        "血瘀证（兼证）、气虚证（主证）",
        "血瘀证(兼) 气虚证(主)",
        "血瘀证（兼证）、气虚证",
        "血瘀证、气虚证（主证）",
        "【兼证】血瘀证【主证】气虚证",
        "眩晕（兼证：血瘀证；主证：气虚证）",
    ],
)
def test_the_marked_main_syndrome_wins_wherever_it_stands(decide, cell):
    assert (decide(cell).result, decide(cell).secondary) == ("气虚证", ("血瘀证",))


def test_a_name_with_another_names_code_is_reported(decide):
    decision = decide("气虚血瘀证(B04.05.01.03.02)")
    assert (decision.outcome, decision.result, decision.code) == ("unknown", "气虚血瘀证", "B03.01.03.06.02")
    assert "belongs to 肾阴虚证" in decision.reason
    assert not decide("气虚血瘀证、肾阴虚证(B04.05.01.03.02)").mismatched


def test_codes_of_1995(decide, real_data):
    real_data("gbt-codes")
    for cell in ("ZYVXM0", "气虚血瘀证(zyvxm0)"):
        assert (decide(cell).outcome, decide(cell).result) == ("merged", "气虚血瘀证")
    assert "belongs to 气虚血瘀证" in decide("肾阴虚证 ZYVXM0").reason


def test_a_name_with_the_same_elements_is_suggested(decide):
    assert "气滞血瘀证" in decide("气机不畅瘀血内停证").suggestions


def test_likeness_only_suggests(decide):
    assert [decide(name).result for name in ("肾阳虚证", "肾阴虚证")] == ["肾阳虚证", "肾阴虚证"]
    assert decide("血瘀气阻证").outcome == "unknown"
    assert "气滞血瘀证" in decide("血瘀气阻证").suggestions


FRAGMENTS = [
    *(
        "气虚",
        "血瘀",
        "证",
        "型",
        "症",
        "证候",
        "风寒",
        "风热",
        "眩晕",
        "病",
        "兼",
        "夹",
        "无",
        "期",
        "氣",
        "证型：",
        "主证",
    ),
    *("B03.01.03.06.02", "1.", "①", "a", "Z", "7", *"()（）[]【】、，;/|+-. 　\n\x00\ud800_"),
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=10).map("".join) | st.text(max_size=12))
def test_any_cell_gets_a_result_that_then_stands(decide, cell):
    decision = decide(cell)
    assert decision.outcome in OUTCOMES
    assert bool(decision.result) == (decision.outcome not in ("pruned", "unlabelled"))
    assert decide(decision.result).result == decision.result


@pytest.mark.parametrize(("cell", "result"), [("眩晕气虚", "气虚证"), ("1甲", "甲证")])
def test_a_name_is_read_the_same_with_or_without_its_suffix(decide, cell, result):
    assert decide(cell).result == decide(cell + "证").result == result


def test_a_paragraph_in_the_label_column_is_kept_whole(decide):
    paragraph = "（气虚" * 30_000
    assert (decide(paragraph).outcome, decide(paragraph).result) == ("unknown", paragraph)
