import csv
import io
import json
import shutil
from itertools import cycle, islice
from pathlib import Path

import pytest

import tcmsd
from tcmsd.checking.results import KINDS
from tcmsd.knowledge.standard import load_code_tables
from tcmsd.tables.xlsx_writer import RED
from tests.stories import read_lines, write_lines
from tests.tables.test_reading import FORMS, delimited, xlsx
from tests.workbooks import coloured_cells, sheets_of

HEADER = ["住院号", "科室", "医师", "性别", "年龄", "中医病名", "中医病名代码", "证型", "主证编码", "现病史"]
YANG = "头晕目眩，头胀痛，面红目赤，急躁易怒，耳鸣，腰膝酸软，舌红苔黄，脉弦"
HEAT = "咳嗽气喘，痰黄稠量多，发热口渴，大便干结，舌红苔黄腻，脉滑数"
STASIS = "经前小腹胀痛拒按，经色紫暗有血块，块下痛减，乳房胀痛，舌紫暗有瘀点，脉弦涩"
COLD = "恶寒重，发热轻，无汗，头痛身痛，鼻塞流清涕，苔薄白，脉浮紧"
SOUND = [
    ["男", 61, "眩晕", "A17.07", "肝阳上亢证", "B04.02.01.04.02.01", YANG],
    ["女", "58岁", "咳嗽病", "A04.04.01", "痰热壅肺型", "B02.09.05.01.03.01", HEAT],
    ["女", 23, "痛经", "A09.02.02.08", "气滞血瘀证", "B03.01.02.02.01", STASIS],
    ["男", "3岁6个月", "小儿感冒", "A10.02.01", "风寒袭表证", "B02.02.04.01.01.01", COLD],
    ["女", 40, "感冒病", "a01.01.01", "脾虚证", "B04.03.01.03.", "乏力"],
    ["男", 70, "眩暈病", "A17.07", "气虚血瘀证", "B03.01.03.06.02", ""],
]
# The sound row that is spoilt, its new cells, the kind, the column, and what the message must name.
FAULTS = [
    (0, {"中医病名": "", "中医病名代码": ""}, "missing", "中医病名", "disease"),
    (1, {"证型": "待查", "主证编码": ""}, "missing", "证型", "syndrome"),
    (5, {"证型": ""}, "missing", "证型", "气虚血瘀证"),
    (5, {"证型": "气虚血郁证"}, "unknown_name", "证型", "气虚血瘀证"),
    (0, {"中医病名": "眩云"}, "unknown_name", "中医病名", "眩晕"),
    (5, {"主证编码": "B03.99.99"}, "unknown_code", "主证编码", "B03.01.03.06.02"),
    (1, {"中医病名代码": "J18.900"}, "unknown_code", "中医病名代码", "A04.04.01"),
    (5, {"主证编码": "ZYVXM0"}, "old_code", "主证编码", "B03.01.03.06.02"),
    (1, {"中医病名代码": "BNF010"}, "old_code", "中医病名代码", "A04.04.01"),
    (5, {"主证编码": "B04.05.01.03.02"}, "code_mismatch", "主证编码", "肾阴虚证"),
    (4, {"中医病名代码": "A09.02.02.08"}, "code_mismatch", "中医病名代码", "痛经"),
    (2, {"性别": "男", "现病史": ""}, "sex_or_age", "中医病名", "female"),
    (2, {"年龄": 83}, "sex_or_age", "中医病名", "83"),
    (3, {"年龄": 45}, "sex_or_age", "中医病名", "45"),
    (5, {"证型": "胞宫虚寒证", "主证编码": "B04.10.02"}, "sex_or_age", "证型", "female"),
    (1, {"证型": "胞宫虚寒证", "主证编码": "B04.10.02"}, "unsupported", "证型", "痰黄"),
    (3, {"现病史": HEAT}, "unsupported", "证型", "痰热"),
]


def front_sheet():
    """200 rows, and the fault of every fifth one."""
    rows, faults = [], {}
    for number, fault in enumerate(islice(cycle(FAULTS), 200)):
        is_spoilt = number % 5 == 0
        cells = SOUND[fault[0] if is_spoilt else number % len(SOUND)]
        staff = ["内科", "甲"] if number < 100 else ["外科", "乙丙"[is_spoilt]]
        rows.append(dict(zip(HEADER, [f"{number:05}", *staff, *cells], strict=True)))
        if is_spoilt:
            rows[-1] |= fault[1]
            faults[number] = fault[2:]
    return rows, faults


def save(rows, name):
    grid = [["中医病案首页"], HEADER, *(list(row.values()) for row in rows)]
    Path(name).write_bytes(xlsx({"三月": grid}) if name.endswith("xlsx") else delimited(grid).encode("gbk"))
    return name


@pytest.fixture
def tables(real_data):
    real_data("gbt-codes")


@pytest.fixture
def no_tables(monkeypatch, tmp_path):
    monkeypatch.setenv("TCMSD_DATA", str(tmp_path / "none"))


def kinds(**cells):
    (checked,) = tcmsd.check([cells])
    return [problem.kind for problem in checked.problems]


@pytest.mark.parametrize("name", ["首页.xlsx", "首页.csv"])
def test_every_planted_fault_is_found_and_no_sound_row_fails(cli, tables, name):
    rows, faults = front_sheet()
    assert {kind for kind, *_ in faults.values()} == set(KINDS)
    summary = cli("check", save(rows, name), "--out", "out.jsonl", "--json").json
    assert (summary["records"], summary["failed"], summary["pass_rate"]) == (200, 40, 0.8)
    written = read_lines(Path("out.jsonl"))
    for number, row in enumerate(written):
        kind, _, words = faults.get(number, [None, None, ""])
        assert [problem["kind"] for problem in row["problems"]] == ([kind] if kind else []), row
        assert row["passed"] == (kind is None)
        assert words in "".join(problem["message"] for problem in row["problems"])
    assert [written[1][key] for key in ("id", "disease", "syndrome", "证型")] == [
        "00001", "咳嗽病", "痰热壅肺证", "痰热壅肺型",
    ]  # fmt: skip
    assert tcmsd.read_records("out.jsonl") == tcmsd.read_records(name)


def test_the_workbook_shows_each_fault_and_can_be_checked_again(cli, tables):
    rows, faults = front_sheet()
    outcome = cli("check", save(rows, "首页.xlsx"))
    assert outcome.status == 0 and "80.0%" in outcome.out
    content = Path("首页-checked.xlsx").read_bytes()
    records, problems, rates = sheets_of(content).values()
    assert [{name: row[name] for name in HEADER} for row in records] == rows
    assert list(records[0])[: len(HEADER) + 1] == [*HEADER, "passed"]
    expected = {
        f"{'ABCDEFGHIJK'[[*HEADER, 'passed'].index(name)]}{number + 2}"
        for number, (_, column, _) in faults.items()
        for name in (column, "passed")
    }
    assert coloured_cells(content, RED) == expected
    assert [(row["sheet"], row["row"], row["kind"], row["column"]) for row in problems] == [
        ("三月", number + 3, kind, column) for number, (kind, column, _) in faults.items()
    ]
    assert {row["suggestion"] for row in problems if row["written"] == "ZYVXM0"} == {"B03.01.03.06.02"}
    assert [(row["name"], row["pass_rate"]) for row in rates] == [
        ("", 0.8), ("内科", 0.8), ("外科", 0.8), ("丙", 0), ("甲", 0.8), ("乙", 1),
    ]  # fmt: skip
    assert cli("check", "首页-checked.xlsx", "--out", "again.xlsx").status == 0
    assert sheets_of(Path("again.xlsx").read_bytes())["Records"] == records


def test_without_the_tables_nothing_is_called_unknown(cli, no_tables):
    rows, faults = front_sheet()
    outcome = cli("check", save(rows, "首页.csv"), "--json")
    assert outcome.err.count("knowledge base's own codes") == 1
    assert not Path("首页-checked.xlsx").exists()
    for number, row in enumerate(outcome.json):
        found, (kind, *_) = {problem["kind"] for problem in row["problems"]}, faults.get(number, [None])
        if kind in ("unknown_name", "unknown_code"):
            assert found <= {"code_mismatch"}
        else:
            assert found == {kind} - {None}, row


def test_the_transcriptions_serve_where_the_code_tables_are_missing(real_data, monkeypatch, tmp_path):
    for name in ("gbt", "gbt-diseases"):
        shutil.copytree(real_data(name), tmp_path / name, copy_function=shutil.copyfile)
    monkeypatch.setenv("TCMSD_DATA", str(tmp_path))
    assert kinds(病名="白疕", 病名代码="A08.01.15", 证型="甲乙证") == ["unknown_name"]


def test_every_term_of_the_standard_passes_with_its_own_code(tables):
    for field, terms in zip(("disease", "syndrome"), load_code_tables(), strict=True):
        rows = [
            {field: name, f"{field}_code": term.code}
            for term in terms
            for name in filter(None, (term.name, *term.synonyms, term.old_name))
        ]
        results = zip(rows, tcmsd.check(rows), strict=True)
        assert [
            row
            for row, one in results
            if not one.passed or one.to_dict()[f"{field}_code"] != row[f"{field}_code"]
        ] == []


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({"中医诊断": "眩晕（气虚血瘀证）"}, []),
        ({"中医诊断": "眩晕 A17.07 气虚血瘀证 B03.01.03.06.02"}, []),
        ({"中医诊断": "眩晕"}, ["missing"]),
        ({"中医诊断": "气虚血瘀证"}, ["missing"]),
        ({"中医诊断": "痛经", "证型": "气虚证", "性别": "1"}, ["sex_or_age"]),
        ({"病名": "中风（中经络）", "证型": "B03.01.03.06.02"}, []),
        ({"病名": "1.眩晕 2.痛经", "性别": "男"}, ["sex_or_age"]),
        ({"证型": "气虚血瘀证(B04.05.01.03.02)"}, ["code_mismatch"]),
        ({"证型": "ZYVXM0"}, ["old_code"]),
        ({"证型": "肾阴虚证", "证型编码": "ZYVXM0"}, ["old_code", "code_mismatch"]),
        ({"证型": "气虚血瘀证、肾阴虚证", "证型编码": "B04.05.01.03.02；B03.01.03.06.02"}, []),
        ({"证型": "气虚血瘀证、甲乙证", "证型编码": "B03.01.03.06.02"}, ["unknown_name"]),
        ({"证型": "气虚证", "证型编码": "A17.07"}, ["unknown_code"]),
        ({"证型编码": "B03.01.03"}, []),
        ({"证型编码": "", "id": "1"}, ["missing"]),
        ({"病名": "鹅口疮", "年龄": 70}, []),
        ({"证型": "气郁证", "性别": "男"}, []),
    ],
)
def test_cells_as_people_fill_them_in(tables, cells, expected):
    assert kinds(**cells) == expected


def test_notes_never_fail_a_row(tables):
    row = {"病名": "感冒", "病名代码": "", "证型": "血瘀证", "现病史": "头痛"}
    (checked,) = tcmsd.check([row])
    assert checked.passed and checked.disease_code == "A01.01.01"
    for note, words in zip(
        checked.notes, ["not filled in", "category", "unusual", "No tongue or pulse"], strict=True
    ):
        assert words in note


def test_a_lacking_column_is_said_once_and_fails_no_row(cli):
    rows = [{"证型": "气虚血瘀证"}] * 3
    outcome = cli("check", write_lines(Path("a.jsonl"), rows), "--json")
    assert [(row["passed"], row["notes"]) for row in outcome.json] == [(True, [])] * 3
    assert outcome.err.count("--column disease=NAME") == outcome.err.count("clinical text") == 1
    assert "--column syndrome=NAME" in cli("check", write_lines(Path("b.jsonl"), [{"主诉": "头晕"}])).error
    assert "never overwritten" in cli("check", "a.jsonl", "--out", "a.jsonl").error


@pytest.mark.parametrize("name", ["codes.csv", "codes.xlsx"])
def test_a_hospitals_own_codes(cli, no_tables, name):
    diseases, syndromes = [["怪疾", "Y01"]], [["甲乙证", "Y02"], ["气虚证", "ZYV010"]]
    sheets = {"病": [["疾病名称", "疾病编码"], *diseases], "空": [], "证": [["名称", "代码"], *syndromes]}
    plain = delimited([["名称", "代码"], *diseases, *syndromes]).encode("gbk")
    Path(name).write_bytes(xlsx(sheets) if name.endswith("xlsx") else plain)
    lines = "病名,病名代码,证型,证型代码\n怪疾,Y01,甲乙,Y02\n怪疾,Y01,气虚证,ZYV010\n"
    lines += "怪疾,Y09,丙丁证,\n怪疾,Y01,甲乙,ZYV010\n"
    rows = cli("check", "-", "--codes", name, "--json", stdin=lines).json
    assert [[problem["kind"] for problem in row["problems"]] for row in rows] == [
        [], [], ["unknown_code", "unknown_name"], ["code_mismatch"],
    ]  # fmt: skip
    Path("other.csv").write_text("甲,乙\n1,2\n", encoding="utf-8")
    assert "no table of codes" in cli("check", "-", "--codes", "other.csv", stdin=lines).error


def test_a_hospitals_own_model_judges_the_text():
    texts = {"肾阳虚证": HEAT, "肝阳上亢证": YANG, "气滞血瘀证": STASIS}
    rows = [{"现病史": f"第{n}例，{text}", "证型": label} for label, text in texts.items() for n in range(12)]
    model = tcmsd.train(rows, method="svm")
    asked = [{"现病史": HEAT, "证型": label} for label in ("肾阳虚证", "肝阳上亢证", "痰热壅肺证")]
    assert [one.passed for one in tcmsd.check(asked)] == [False, False, True]
    assert [one.passed for one in tcmsd.check(asked, model)] == [True, False, True]


def test_a_row_with_little_text_is_never_unsupported():
    assert kinds(证型="肾阳虚证", 现病史="痰黄，脉数") == []


@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_file_gives_the_clean_result(cli, form):
    rows = cli("check", "-", "--json", stdin=FORMS[form]).json
    assert [(row["id"], row["passed"], row["syndrome"]) for row in rows] == [
        ("00123", True, "肝肾阴虚证"), ("124", True, "肺气虚证"),
    ]  # fmt: skip


def test_a_flat_table_has_one_value_a_cell(cli):
    cli("check", "-", "--out", "a.csv", stdin=json.dumps({"病名": "", "证型": ""}))
    (row,) = csv.DictReader(io.StringIO(Path("a.csv").read_text(encoding="utf-8-sig")))
    assert (row["kinds"], row["problems"]) == ("missing", "The disease is missing.\nThe syndrome is missing.")
