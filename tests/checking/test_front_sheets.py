"""Front sheets as hospitals export them: their headers, their secondary diagnoses, and the limits."""

import pytest

import tcmsd
from tcmsd.checking.columns import groups_of
from tcmsd.checking.sex_and_age import check_sex_and_age
from tcmsd.knowledge.standard import load_code_tables

HEAT = "咳嗽气喘，痰黄稠量多，发热口渴，大便干结，舌红苔黄腻，脉滑数"
STROKE = "半身不遂，口舌歪斜，言语謇涩，肢体麻木，头晕，痰多，舌暗苔白腻，脉弦滑"
SOUND = {"性别": "男", "中医病名": "眩晕", "证型": "肝阳上亢证"}


@pytest.fixture(autouse=True)
def tables(real_data):
    real_data("gbt-codes")


def test_a_syndrome_is_limited_to_one_sex_only_by_a_word_of_that_sex():
    words = {"male": ("胞", "胎", "血室", "冲任"), "female": ("精室",)}
    for sex, others in words.items():
        refused = [
            t.name for t in load_code_tables()[1] if any(check_sex_and_age("", t.name, t.code, sex, None))
        ]
        assert refused and [name for name in refused if not any(word in name for word in others)] == []


def test_a_normalized_file_is_checked_as_it_was_written():
    rows = [
        SOUND | {"证型": name, "主证编码": code}
        for name, code in [("风热证", "B02.02.05"), ("脾虚证", "B04.03.01.03")]
    ]
    assert [one.passed for one in tcmsd.check(tcmsd.normalize(rows).to_rows())] == [True, True]


def test_what_is_suggested_passes():
    (doubted,) = tcmsd.check([{"证型": "大肠湿热证", "现病史": STROKE}])
    offers = doubted.problems[0].suggestion.split("、")
    assert len(offers) == 3 and all(one.passed for one in tcmsd.check([{"证型": name} for name in offers]))


@pytest.mark.parametrize(
    ("cells", "kinds"),
    [
        ({"其他诊断": "不寐病（心脾两虚证）；痰湿证"}, []),
        ({"其他诊断1": "高血压3级 I10.x05", "其他诊断2": "胫神经断裂"}, []),
        ({"其他诊断2": "痛经"}, ["sex_or_age"]),
        ({"其他诊断": "子宫肌瘤"}, ["sex_or_age"]),
        ({"兼证": "气虚血郁证"}, ["unknown_name"]),
        ({"其他诊断": "不寐病（心脾两续证）"}, ["unknown_name"]),
        ({"其他诊断1": "气虚血瘀证", "其他诊断编码1": "B04.05.01.03.02"}, ["code_mismatch"]),
    ],
)
def test_secondary_diagnoses_are_checked(cells, kinds):
    (checked,) = tcmsd.check([SOUND | cells])
    assert [(one.kind, one.field in cells) for one in checked.problems] == [(kind, True) for kind in kinds]
    assert ("no TCM name" in "".join(checked.notes)) == any(name in str(cells) for name in ("高血压", "肌瘤"))


def test_a_hospitals_headers():
    row = {
        "疾病名称": "高血压病",
        "中医主病": "眩晕",
        "证型": "肝阳上亢证",
        "出院科别名称": "内科",
        "管床医生": "甲",
    }
    right, wrong = tcmsd.check(
        [row | {"中医诊断编码": f"A17.07 {code}"} for code in ("B04.02.01.04.02.01", "B04.10.02")]
    )
    assert (right.passed, right.disease, wrong.problems[0].kind) == (True, "眩晕", "code_mismatch")
    assert groups_of(row) == {"department": "内科", "doctor": "甲"}


def test_coding_faults_and_doubted_syndromes_have_their_own_rates(cli):
    rows = [SOUND, SOUND | {"证型": "气虚血郁证"}, *2 * [SOUND | {"证型": "肾阳虚证", "现病史": HEAT}]]
    tcmsd.write_records("a.csv", rows)
    rates = cli("check", "a.csv", "--out", "b.csv", "--json").json
    assert (rates["pass_rate"], rates["coding_fault_rate"], rates["doubted_rate"]) == (0.25, 0.25, 0.5)
