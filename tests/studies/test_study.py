import io
import json
import re
import zipfile
from pathlib import Path

import docx
import matplotlib
import pytest
from PIL import Image

import tcmsd
from tcmsd.documents.word import Table
from tcmsd.studies import outputs
from tcmsd.studies.chapter import Chapter
from tcmsd.studies.sample import Sample
from tests.studies.ward import ward
from tests.workbooks import sheets_of


def counts(study, key):
    return {one["name"]: one["count"] for one in study.to_dict()[key]}


def tables(study):
    return {one.title: one for one in Chapter(study).blocks if isinstance(one, Table)}


def prose(study):
    return "".join(one for one in Chapter(study).blocks if isinstance(one, str))


def test_a_patient_counts_once_by_the_earliest_visit():
    columns = ("病案号", "入院日期", "性别", "中医诊断")
    rows = [
        ("1", "2023/10/2", "女", "眩晕（肝阳上亢证）"),
        ("1", "2023/9/30", "2", "眩晕病（氣滯血瘀型）"),
        ("2", "20230101", "女性", "眩晕（血瘀证）"),
        ("3", "", "男", "胃痛（脾胃虚寒证）"),
        ("4", "", "女", ""),
    ]
    rows = [dict(zip(columns, row, strict=True)) for row in rows]
    study = tcmsd.study(rows, where={"病名": "眩晕"})
    assert counts(study, "syndromes") == {"气滞血瘀证": 1, "血瘀证": 1}
    assert study.to_dict()["left_out"] == {"where": 2, "unlabelled": 0, "later_visits": 1}
    every = tcmsd.study(rows, where={"性别": "女"}, every_visit=True)
    assert [every.to_dict()[key] for key in ("records", "analysed", "patients")] == [5, 3, 2]
    assert "并不独立" in prose(every) and "没有读到症状" in prose(every)


def test_elements_are_those_of_the_label_and_its_secondary_ones():
    rows = [
        {"证型": "气虚血瘀证", "主诉": "咳嗽痰黄"},
        {"证型": "阴虚火旺证"},
        {"证型": "脾气虚证", "兼证": "痰湿蕴肺型"},
        {"证型": "某某证"},
    ]
    study = tcmsd.study([{"兼证": ""} | row for row in rows])
    assert counts(study, "elements") == {"气虚": 2} | dict.fromkeys(
        ["血瘀", "阴虚", "热", "脾", "肺", "痰", "湿"], 1
    )
    balances = tables(study)["虚实分布（n＝4）"].rows
    assert [row[:2] for row in balances] == [("虚实夹杂证", 2), ("虚证", 1), ("无法归类", 1), ("合计", 4)]
    assert "症状分布（n＝1）" in tables(study)


def test_findings_count_at_one_level_and_make_no_tautology():
    sick = "痰黄，腰痛，腹胀痛，盗汗，无发热，既往有糖尿病。舌淡紫，苔黄腻，脉弦细"
    rows = [{"现病史": sick, "证型": "气虚血瘀证"}] * 10 + [
        {"现病史": "头痛，舌淡红", "证型": "肝火上炎证"}
    ] * 10
    study = tcmsd.study(rows)
    found = counts(study, "findings")
    assert found["痰黄"] == found["舌淡红"] == 10
    assert not found.keys() & {"咳痰", "疼痛", "舌暗", "发热", "糖尿病"}
    joined = [{*rule["if"], *rule["then"]} for rule in study.rules]
    assert {"盗汗", "痰黄"} in joined and {"盗汗", "血瘀"} in joined
    for pair in ("舌淡暗 舌紫", "苔黄 苔腻", "脉弦 脉细", "腹胀 腹痛", "气虚 血瘀", "气虚血瘀证 气虚"):
        assert not any(items >= set(pair.split()) for items in joined)


def test_a_symptom_includes_its_kinds_and_a_tongue_does_not():
    texts = ["咳嗽，舌淡"] * 6 + ["干咳，舌淡暗"] * 6 + ["头痛"] * 6
    study = tcmsd.study([{"现病史": text, "证型": "脾胃气虚证"} for text in texts])
    assert counts(study, "findings") == {"咳嗽": 12, "干咳": 6, "头痛": 6, "舌淡": 6, "舌淡暗": 6}
    assert not any({*rule["if"], *rule["then"]} >= {"咳嗽", "干咳"} for rule in study.rules)
    assert tables(study)["病位证素组合（n＝18）"].rows[0][:2] == ("脾＋胃", 18)


def test_the_parts_of_one_word_are_clustered_only_if_they_also_occur_apart():
    texts = ["舌淡紫，脉细弱"] * 10 + ["舌紫，脉细"] * 10 + ["头痛"] * 10
    names = set(tcmsd.study([{"现病史": text, "证型": "血瘀证"} for text in texts]).clusters.names)
    assert names >= {"脉细", "脉弱"} and len(names & {"舌紫", "舌淡暗"}) == 1


def test_rare_syndromes_stay_in_the_denominators():
    labels = ["血瘀证"] * 12 + ["气虚证"] * 10 + ["血虚证", "阴虚证", "阳虚证", "血热证"] * 2
    study = tcmsd.study([{"性别": "男女"[n % 2], "证型": label} for n, label in enumerate(labels)])
    table = tables(study)["按性别分组的证型分布［例（%）］"]
    assert [row[:3] for row in table.rows] == [
        ("血瘀证", 12, "6(40.0)"),
        ("气虚证", 10, "5(33.3)"),
        ("其他证型", 8, "4(26.7)"),
    ]


def test_one_adult_leaves_the_bands_of_children():
    study = tcmsd.study([{"年龄": age, "证型": "食积证"} for age in ("8个月", "2岁", "4岁", "18岁")])
    assert study.variables[1].levels == ("＜1岁", "1～2岁", "3～5岁", "≥12岁")


def test_a_sex_is_never_guessed_from_the_findings():
    study = tcmsd.study([{"现病史": "痛经，经量少", "证型": "气滞血瘀证"}] * 6)
    assert "性别" in study.unknown


def test_columns_of_every_kind():
    rows = [
        row
        | {
            "病程": f"{n % 9 + 1}{'月年'[n % 2]}",
            "体重": f"{50 + n % 30}kg",
            "分期": n % 3 + 1,
            "主管医师": "王翀" + "甲乙"[n % 2],
        }
        for n, row in enumerate(ward(60))
    ]
    study = tcmsd.study(rows, by=["病程", "体重", "分期", "主管医师", "分级", "性别"])
    assert {one.title: one.levels for one in study.compared[3:]} == {
        "病程（月）": (),
        "体重（kg）": (),
        "分期": ("1", "2", "3"),
        "主管医师": ("医师1", "医师2"),
        "分级": ("轻度", "中度", "重度"),
    }
    assert study.compared[3].values[:2] == pytest.approx([1, 24])


def variable(cells, name="指标"):
    return tcmsd.study([{name: cell, "证型": "血瘀证"} for cell in cells], by=name).variables[-1]


def test_a_measurement_as_a_laboratory_writes_it():
    cells = ["7.5%", "8.1↑", "4.2 L", "６.５", "9.9(高)", ">14", "1,200", "5,5", *["未查", "不详", "--"] * 3]
    found = variable(cells, "糖化(%)")
    assert (found.title, found.name, found.levels, found.at_limit) == ("糖化(%)", "糖化", (), 1)
    assert found.values[found.known].tolist() == [7.5, 8.1, 4.2, 6.5, 9.9, 14, 1200, 5.5]
    assert variable([f"{n}μmol/L↑" for n in range(9)]).title == "指标（μmol/L）"
    assert len(variable(["<5年", "≥5年"] * 5, "病程").levels) == 2
    lengths = variable(["半年", "十余年", "2年6个月", "3年", "4年"], "病程")
    assert lengths.values == pytest.approx([0.5, 10, 2.5, 3, 4])


@pytest.mark.parametrize("others", [["溶血"] * 3, ["5mg/dL", "5mmol/L"], ["6月"]])
def test_a_measurement_never_becomes_groups(others):
    with pytest.raises(tcmsd.TcmsdError, match=others[0][1:]):
        variable([f"{n}.5" for n in range(9)] * 2 + others)


def test_the_spellings_of_a_stage_are_one_group():
    cells = ["Ⅳ期", "Ⅳ期", "iv 期", "Ⅲ期", "Ⅲ期", "III期", "3期", "三期", "3", "Ⅲb期", "5期", "不详"]
    assert list(variable(cells).counts.items()) == [("Ⅲ期", 6), ("Ⅲb期", 1), ("Ⅳ期", 3), ("5期", 1)]
    rows = [{"分期": cell, "证型": "血瘀证"} for cell in cells]
    assert len(tcmsd.study(rows, where={"分期": "3期"}).visits) == 6


def test_a_small_band_of_age_joins_its_neighbour():
    study = tcmsd.study([{"年龄": age, "证型": "血瘀证"} for age in [30] * 3 + [50, 65] * 10 + [80]])
    assert study.variables[1].counts == {"18～59岁": 13, "≥60岁": 11}


def test_elements_are_named_in_one_order():
    study = tcmsd.study([{"证型": label} for label in ("风痰上扰证", "风痰瘀阻证", "血瘀痰凝证")])
    assert {"＋".join(one.nature) for one in study.parts} == {"动风＋痰", "动风＋痰＋血瘀", "痰＋血瘀"}


def test_the_methods_say_only_what_was_done():
    texts = ["咳嗽"] * 6 + ["干咳"] * 6 + ["头痛"] * 6
    rows = [{"现病史": text, "证型": "血瘀证", "性别": "男女"[n % 2]} for n, text in enumerate(texts)]
    text = prose(tcmsd.study([*rows, *(row | {"证型": "气虚证"} for row in rows)]))
    assert "未纳入咳嗽" in text and "合并" not in text and "两两比较" not in text
    study = tcmsd.study(ward())
    assert (
        "Bonferroni" in prose(study) and "Bonferroni" in tables(study)["各证型的年龄比较［均数±标准差］"].note
    )


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--by 序号", "different value"),
        ("--by 流水", "different value"),
        ("--by 病区", "no column 病区"),
        ("--by 年龄", "Most records lack 年龄"),
        ("--by 姓名", "identifies a person"),
        ("--by 证型", "what is compared"),
        ("--where 病案号=BA70001", "identifies a person"),
        ("--where 分级=极重", "such as"),
        ("--where 分级=", "COLUMN=VALUE"),
        ("--min-share 10", "fraction"),
        ("--font a.csv", "is no font"),
        (f"--font {matplotlib.get_data_path()}/fonts/ttf/DejaVuSans.ttf", "lacks characters"),
        ("--drop 证型", "--column syndrome="),
    ],
)
def test_mistakes_get_one_sentence_and_leave_nothing(cli, options, words):
    rows = [row | {"序号": n, "流水": f"A{n}", "年龄": ""} for n, row in enumerate(ward(12))]
    tcmsd.write_records("a.csv", rows)
    assert words in cli("study", "a.csv", *options.split()).error
    assert not Path("study").exists()


def test_the_files(cli):
    hostile = ["=1+1", "<b>&\x07$x^$", "{{7*7}}"]
    rows = [row | {"科室": hostile[n % 3]} for n, row in enumerate(ward(200))]
    tcmsd.write_records("a.jsonl", rows)
    result = cli("study", "a.jsonl", "--by", "科室", "--json").json
    assert result["factors"] and result["clusters"]

    word = docx.Document("study/study.docx")
    text = "\n".join(one.text for one in word.paragraphs)
    assert re.findall(r"^表 (\d+)", text, re.MULTILINE) == [str(n + 1) for n in range(len(word.tables))]
    assert "由程序从病历文本中读取" in text and "按“无”计" in text and "  " not in text
    assert f"组间比较共 {len(result['tests'])} 次" in text and "Kruskal" not in text
    first = result["syndromes"][0]
    cells = [cell.text for cell in word.tables[2].rows[1].cells]
    assert cells == [first["name"], str(first["count"]), f"{100 * first['share']:.1f}"]
    assert {"=1+1", "<b>&$x^$", "{{7*7}}"} <= {cell.text for cell in word.tables[1].column_cells(2)}
    assert word.tables[2]._tbl.xml.count('w:val="single"') == 3 * 3  # three lines across three columns

    sheets = sheets_of(Path("study/study.xlsx").read_bytes())
    assert sum(name.startswith("表") for name in sheets) == len(word.tables)
    matrix = sheets["数据矩阵"]
    assert len(matrix) == 200 and all(re.fullmatch(r"[^\W\d]\w*", name) for name in matrix[0])
    assert {type(cell) for row in matrix for cell in row.values()} <= {int, float}
    assert sum(row["证型"] == 1 for row in matrix) == first["count"]
    assert all(sum(row[one["name"]] for row in matrix) == one["count"] for one in result["findings"])
    assert "=1+1" in [row["含义"] for row in sheets["变量编码"]] and len(sheets["抽样核对"]) == 30
    for name in ("study.docx", "study.xlsx"):
        with zipfile.ZipFile(Path("study", name)) as archive:
            content = "".join(
                archive.read(one).decode() for one in archive.namelist() if one.endswith(".xml")
            )
        assert not re.search("欧阳翀|13812345678|BA70[0-9]{3}", content)

    pictures = list(Path("study/figures").glob("*.png"))
    assert len(pictures) == len(word.inline_shapes) == 6
    for path in pictures:
        assert round(Image.open(path).info["dpi"][0]) == 300 and path.with_suffix(".svg").exists()

    assert cli("study", "a.jsonl", "--where", "证型=瘀血阻络证").status == 0
    assert not Path("study/figures/scree.png").exists()
    word.save("study/study.docx")
    assert "not overwritten" in cli("study", "a.jsonl", "--where", "证型=瘀血阻络证").error


def test_with_no_chinese_font_no_figure_is_drawn(monkeypatch, caplog):
    families = outputs.font_families(None)
    monkeypatch.setattr(
        outputs, "font_families", lambda _: [x for x in families if re.match("DejaVu|Last", x)]
    )
    files = outputs.contents(tcmsd.study(ward(1)))
    assert list(files) == ["study.xlsx", "study.docx"] and "--font" in caplog.text
    assert any("中文字体" in one.text for one in docx.Document(io.BytesIO(files["study.docx"])).paragraphs)


@pytest.mark.parametrize("size", [1, 2, 5, 11, 30, 70])
def test_any_small_sample_gives_a_chapter_with_no_undefined_number(size):
    study = tcmsd.study(ward(size, seed=size), by=["中医病名"] * (size > 1))
    json.dumps(study.to_dict(), allow_nan=False)
    assert not re.search(
        r"\b(nan|inf|None)\b", str([one[:5] for one in tables(study).values()]) + prose(study)
    )


def visits_on(first, later):
    visits = ((later, "肾阳虚证"), (first, "血虚证"))
    return [
        {"病案号": f"P{patient}", "入院日期": day, "主诉": "头晕", "证型": label}
        for patient in range(3)
        for day, label in visits
    ]


@pytest.mark.parametrize(
    "days",
    [
        *(("2024年1月31日", "2024/10/2 8:30"), ("20240131", "20240302"), ("45322", "45353.5")),
        *(("31/01/2024", "02/03/2024"), ("1/31/2024", "3/2/2024"), ("31 Jan 2024", "不详")),
    ],
)
def test_the_first_visit_is_found_however_dates_are_written(days):
    assert {visit.labels for visit in Sample.of(tcmsd.read_records(visits_on(*days)), {}, False).visits} == {
        ("血虚证",)
    }


def test_dates_that_could_be_read_in_two_ways_are_refused():
    with pytest.raises(tcmsd.TcmsdError, match="入院日期 do not show"):
        tcmsd.study(visits_on("01/02/2024", "02/01/2024"))
