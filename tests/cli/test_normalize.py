import csv
import errno
import io
import os
import random
from pathlib import Path

import pytest

from tcmsd.labels.normalize import Normalizer, normalize
from tcmsd.labels.rule_sets import load_rules
from tcmsd.labels.rules import OUTCOMES
from tcmsd.records.reader import read_records
from tcmsd.records.record import Record
from tcmsd.records.writer import write_rows
from tcmsd.tables.xlsx_writer import RED
from tests.stories import read_lines, write_lines
from tests.workbooks import coloured_cells, sheets_of

CELLS = [
    "气虚证",
    "氣滯血瘀型",
    "风寒证",
    "待查",
    "甲乙型",
    "",
    "气虚血瘀、痰湿",
    "风热证",
    "-",
    "=甲",
    "甲乙、气虚",
    "B03.01.03.06.02",
]
NORMALIZED, REJECTED, LABELS = (
    Path("data", name) for name in ("normalized.jsonl", "rejected.jsonl", "labels.csv")
)


def export(cells=CELLS, name="raw.jsonl", **columns):
    rows = [
        {"住院号": f"{n:05}", "现病史": f"第{n}例", "证型": cell, "科室": "内科", **columns}
        for n, cell in enumerate(cells)
    ]
    write_lines(Path(name), rows)
    return rows


def report(path=LABELS):
    return list(csv.DictReader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


def correct(results, encoding="utf-8-sig"):
    rows = [row | {"result": results.get(row["name"], row["result"])} for row in report()]
    with LABELS.open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter="\t" if encoding == "utf-16" else ",")
        writer.writeheader()
        writer.writerows(rows)


def results():
    return {row["证型"]: row["norm_syndrome"] for row in read_lines(NORMALIZED) + read_lines(REJECTED)}


def test_each_record_says_what_became_of_it(cli):
    rows = export()
    outcome = cli("normalize", "raw.jsonl")
    assert "raw.jsonl" in outcome.err.splitlines()[0] and outcome.err.endswith("Next: tcmsd split\n")
    assert read_lines(NORMALIZED)[3] == rows[6] | {
        "norm_syndrome": "气虚血瘀证",
        "norm_code": "B03.01.03.06.02",
        "norm_secondary": ["痰湿证"],
        "norm_outcome": "merged",
        "norm_rule": "builtin",
        "norm_reason": "The cell names several syndromes, and the first is taken as the main one.",
        "norm_recorded": "气虚血瘀证",
        "norm_source": "气虚血瘀、痰湿",
    }
    rejected = read_lines(REJECTED)
    assert [(row["norm_row"], row["norm_outcome"]) for row in rejected] == [
        (3, "pruned"), (4, "unlabelled"), (6, "unlabelled"), (9, "unlabelled"),
    ]  # fmt: skip
    assert "风寒袭肺证" in rejected[0]["norm_reason"]
    assert [row["outcome"] for row in report()][2:5] == ["unknown", "pruned", "merged"]


@pytest.mark.parametrize("seed", range(3))
def test_the_files_add_up_and_normalizing_twice_changes_nothing(cli, seed):
    rows = export(random.Random(seed).choices(CELLS, k=60))
    counts = cli("normalize", "raw.jsonl", "--json").json
    assert sum(counts[outcome] for outcome in OUTCOMES) == counts["records"] == 60
    assert sum(int(row["count"]) for row in report()) == 60
    written = sorted(read_lines(NORMALIZED) + read_lines(REJECTED), key=lambda row: row["住院号"])
    assert [{column: row[column] for column in rows[0]} for row in written] == rows

    assert cli("normalize", NORMALIZED, "--out", "again").status == 0
    assert Path("again/normalized.jsonl").read_bytes() == NORMALIZED.read_bytes()


@pytest.mark.parametrize("rules", [[], ["--rules", "tcm-sd"]])
def test_an_uncorrected_report_changes_nothing(cli, real_data, rules):
    if rules:
        real_data("tcm-sd/syndrome.txt")
    export([*CELLS, "气机阻滞证", "气滞证", "风痰瘀血", "风痰瘀血证", "脾虚证"], 疾病="崩漏病")
    cli("normalize", "raw.jsonl", *rules)
    before, labels = (NORMALIZED.read_bytes(), REJECTED.read_bytes(), report()), results()
    assert cli("normalize", "raw.jsonl", *rules, "--rules", LABELS).status == 0
    assert (NORMALIZED.read_bytes(), REJECTED.read_bytes(), report(Path("data/labels-2.csv"))) == before
    assert cli("normalize", "raw.jsonl", "--rules", LABELS).status == 0
    assert results() == labels


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_a_doctors_corrections_go_back_in_and_are_never_overwritten(cli, encoding):
    export()
    cli("normalize", "raw.jsonl")
    expected = results() | {"风寒证": "风寒袭肺证", "甲乙型": "血虚证", "甲乙、气虚": "血虚证", "风热证": ""}
    correct({"风寒证": "风寒袭肺", "甲乙型": "血虚证", "风热证": ""}, encoding)
    corrected = LABELS.read_bytes()
    assert "--rules" in cli("normalize", "raw.jsonl").err
    for _ in range(2):
        assert cli("normalize", "raw.jsonl", "--rules", LABELS).status == 0
        assert results() == expected
    assert LABELS.read_bytes() == corrected
    assert sorted(path.name for path in Path("data").glob("*.csv")) == ["labels-2.csv", "labels.csv"]

    assert cli("normalize", "raw.jsonl", "--rules", "data/labels-2.csv").status == 0
    assert results() == expected


def test_the_report_has_a_row_for_each_disease_only_where_that_decides(cli):
    Path("mine.csv").write_text("name,result,disease\n脾虚证,脾气虚证,崩漏病\n", encoding="utf-8")
    rows = [
        {"症状": "乏力", "证型": cell, "疾病": name}
        for cell in ("脾虚证", "气虚证")
        for name in ("崩漏病", "泄泻")
    ]
    cli("normalize", write_lines(Path("raw.jsonl"), rows), "--rules", "mine.csv")
    assert {(row["name"], row["disease"], row["count"], row["result"]) for row in report()} == {
        ("脾虚证", "崩漏病", "1", "脾气虚证"),
        ("脾虚证", "泄泻", "1", ""),
        ("气虚证", "", "2", "气虚证"),
    }


def test_a_windows_export_gives_the_clean_files_result(cli):
    rows = export()
    cli("normalize", "raw.jsonl")
    lines = ["出院病历", ";".join(rows[0]), *(";".join(row.values()) for row in rows), ";;;"]
    Path("出院 病历.csv").write_bytes("\r\n".join(lines).encode("gbk"))
    assert cli("normalize", "出院 病历.csv", "--out", "结果").status == 0
    assert read_lines(Path("结果/normalized.jsonl")) == read_lines(NORMALIZED)


def test_a_label_column_named_norm_syndrome_keeps_its_raw_value(cli):
    cli("normalize", write_lines(Path("raw.jsonl"), [{"text": "乏力", "norm_syndrome": "气虚型"}]))
    (row,) = read_lines(NORMALIZED)
    assert (row["syndrome"], row["norm_syndrome"]) == ("气虚型", "气虚证")


def test_a_failed_run_leaves_the_earlier_files(cli):
    export()
    cli("normalize", "raw.jsonl")
    before = {path: path.read_bytes() for path in Path("data").iterdir()}
    Path("broken.jsonl").write_bytes(Path("raw.jsonl").read_bytes() + b'{"a": \n')
    assert "line 13" in cli("normalize", "broken.jsonl").error
    assert "never overwritten" in cli("normalize", NORMALIZED).error
    assert "--column" in cli("normalize", write_lines(Path("bare.jsonl"), [{"text": "乏力"}])).error
    assert {path: path.read_bytes() for path in Path("data").iterdir()} == before


def test_a_report_that_excel_holds_open_leaves_the_earlier_files(cli, monkeypatch):
    export()
    cli("normalize", "raw.jsonl")
    before = {path: path.read_bytes() for path in Path("data").iterdir()}

    def replace(source, target):
        if target == LABELS:
            raise PermissionError(errno.EACCES, "in use")
        os.replace(source, target)  # noqa: PTH105

    monkeypatch.setattr(Path, "replace", replace)
    export(CELLS[:3])
    assert "labels.csv; close it" in cli("normalize", "raw.jsonl").error
    assert {path: path.read_bytes() for path in Path("data").iterdir()} == before


@pytest.mark.parametrize("name", ["normalized.jsonl", "rejected.jsonl", "normalize.json"])
def test_someone_elses_file_is_not_overwritten(cli, name):
    export()
    theirs = write_lines(Path("data", name), [{"mine": 1}])
    assert name in cli("normalize", "raw.jsonl").error
    assert list(Path("data").iterdir()) == [theirs] and read_lines(theirs) == [{"mine": 1}]


def test_python_gives_what_the_command_gives(cli):
    export(norm_syndrome="血虚证")
    counts = cli("normalize", "raw.jsonl", "--json").json
    clean = normalize(read_records("raw.jsonl"))
    assert clean.counts == {key: counts[key] for key in ("records", *OUTCOMES)}
    assert [record.columns for record in clean.records] == read_lines(NORMALIZED)
    assert [record.columns for record in clean.rejected] == read_lines(REJECTED)
    assert [record.syndrome for record in clean.records] == [r.syndrome for r in read_records(NORMALIZED)]
    rows = map(Normalizer(load_rules("builtin")).row, read_records("raw.jsonl"))
    assert [row["norm_outcome"] for row in rows][:3] == [*OUTCOMES[:3]]


def test_records_made_in_python_are_normalized_once_for_all(real_data):
    real_data("tcm-sd/syndrome.txt")
    once = normalize([Record(history="胁胀", syndrome="气机阻滞证")], rules="tcm-sd")
    assert [record.syndrome for record in normalize(once.records, rules="tcm-sd").records] == ["气滞证"]


def test_an_empty_rule_file_is_not_taken_in_silence(cli, tmp_path):
    (tmp_path / "rules.yaml").touch()
    assert "holds no rule" in cli("normalize", "-", "--rules", "rules.yaml", stdin="证型\n气虚证\n").error


def test_broad_names_are_kept_on_request(cli):
    export(["脾虚证", "气虚证"])
    assert "--keep-broad" in cli("normalize", "raw.jsonl").out
    assert results()["脾虚证"] == ""
    assert "--keep-broad" not in cli("normalize", "raw.jsonl", "--keep-broad", "--rules", LABELS).out
    assert read_lines(NORMALIZED)[0]["norm_code"] == "B04.03.01.03"
    Path("mine.csv").write_text("name,result\n脾虚证,prune\n", encoding="utf-8")
    cli("normalize", "raw.jsonl", "--keep-broad", "--rules", "mine.csv")
    assert results()["脾虚证"] == ""


def test_diseases_and_columns_of_codes(cli, real_data):
    real_data("gbt-codes")
    Path("raw.csv").write_text(
        "中医病名,中医病名代码,证型,证候编码\n感冒病,,气虚证,B03.01.03\n,BNW010,,ZYVXM0\n,,咳嗽病（气虚证）,\n"
        "高血压,,气虚血瘀证,B04.05.01.03.02\n感冒,A17.07,气虚证,\n",
        encoding="utf-8",
    )
    assert "another name's code: 2" in cli("normalize", "raw.csv").err
    rows = read_lines(NORMALIZED)
    cold = ("感冒", "A01.01.01")
    assert [(row["norm_disease"], row["norm_disease_code"]) for row in rows] == [
        cold, cold, ("咳嗽病", "A04.04.01"), ("高血压", ""), cold,
    ]  # fmt: skip
    assert [row["norm_outcome"] for row in rows] == ["unchanged", "merged", "merged", "unknown", "unchanged"]
    assert rows[1]["norm_syndrome"] == "气虚血瘀证"
    assert "belongs to 眩晕" in rows[4]["norm_reason"]
    before = NORMALIZED.read_bytes()
    cli("normalize", "raw.csv", "--rules", LABELS)
    assert NORMALIZED.read_bytes() == before


def test_an_old_code_without_the_tables_names_the_remedy(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("TCMSD_DATA", str(tmp_path / "none"))
    export(["ZYVXM0", "ZYVXM0"])
    assert cli("normalize", "raw.jsonl").err.count("tcmsd data fetch gbt-codes") == 1


def test_a_workbook_has_every_row_and_keeps_a_persons_corrections(cli):
    export(["气虚", "风寒证", "甲乙", "血瘀", "风热证"])
    assert cli("normalize", "raw.jsonl", "--out", "a.xlsx").status == 0
    (rows,) = sheets_of(Path("a.xlsx").read_bytes()).values()
    assert [row["norm_syndrome"] for row in rows] == ["气虚证", "", "甲乙证", "血瘀证", "风热外袭证"]
    assert coloured_cells(Path("a.xlsx").read_bytes(), RED) == {"E3"}

    rows[0]["norm_syndrome"], rows[1]["norm_syndrome"], rows[3]["norm_syndrome"] = "脾虚证", "风寒袭肺证", ""
    rows[4]["证型"] = "血虚"
    write_rows("a.xlsx", rows)
    assert "a person corrected" in cli("normalize", "raw.jsonl", "--out", "a.xlsx").error
    Path("mine.csv").write_text("name,result\n甲乙,阴虚证\n气虚,阳虚证\n", encoding="utf-8")
    expected = ["脾虚证", "风寒袭肺证", "阴虚证", "", "血虚证"]
    for source, out in (("a.xlsx", "b.xlsx"), ("b.xlsx", "c.xlsx")):
        assert "kept: 3" in cli("normalize", source, "--out", out, "--rules", "mine.csv").err
        assert [record.syndrome for record in read_records(out)] == expected
    again = normalize(read_records("c.xlsx"))
    assert [record.syndrome for record in again.records] == ["脾虚证", "风寒袭肺证", "甲乙证", "血虚证"]


def test_corrections_are_found_in_a_file_with_no_copy_of_the_label(cli):
    export(["气虚", "风寒证", "甲乙", "血瘀", "风热证"])
    cli("normalize", "raw.jsonl")
    rows = sorted(read_lines(NORMALIZED) + read_lines(REJECTED), key=lambda row: row["住院号"])
    rows = [{name: cell for name, cell in row.items() if name != "norm_recorded"} for row in rows]
    for row in rows[:3]:
        row["norm_syndrome"] = "血虚证"
    Path("mine.csv").write_text("name,result\n血瘀,阴虚证\n风热证,keep\n", encoding="utf-8")
    cli("normalize", write_lines(Path("old.jsonl"), rows), "--rules", "mine.csv")
    assert [row["norm_syndrome"] for row in read_lines(NORMALIZED)] == [*["血虚证"] * 3, "阴虚证", "风热证"]
    assert cli("normalize", "old.jsonl", "--rules", LABELS).status == 0
