import json
import os
from pathlib import Path

import pytest

import tcmsd
from tcmsd.records.writer import write_rows
from tests.neural_cases import cases

SECRETS = ("阿依古丽", "逄翀", "郗蘅芷", "13812345678", "11010519491231002X", "和平路", "ZY778899")


@pytest.fixture
def ward(cli):
    story = "阿依古丽由其子逄翀（13812345678）送来，住院号ZY778899。"
    rows = [
        {
            "住院号": f"00{record.id}",
            "姓名": "阿依古丽",
            "身份证号": SECRETS[4],
            "主治医师": "郗蘅芷",
            "现病史": f"{story}{record.history}，郗蘅芷查房",
            "备注": {"随访": ["家住徐州市和平路88号", 13812345678]},
            "费用": 1234567,
            "证型": record.syndrome,
        }
        for record in cases(10)
    ]
    write_rows("ward.jsonl", rows)
    return rows


def everything_written(outcome):
    assert outcome.status == 0, outcome.err
    files = (path for path in Path().rglob("*") if path.is_file() and path.name != "ward.jsonl")
    return outcome.out + outcome.err + "".join(path.read_text(encoding="utf-8") for path in files)


@pytest.mark.parametrize(
    "line",
    [
        "predict --input ward.jsonl --out out.csv",
        "extract --input ward.jsonl --out out.jsonl --report out.html",
        "normalize ward.jsonl",
        "normalize ward.jsonl --drop 姓名",
        "split ward.jsonl --min-count 1",
        "audit ward.jsonl --column id=姓名",
        "search 头晕 --data ward.jsonl --json",
        "search 患者逄翀，头晕",
        "consult 患者逄翀，头晕 --json",
    ],
)
def test_no_command_writes_an_identifier(cli, ward, line):
    written = everything_written(cli(*line.split(), "--mask", stdin="口苦，电话13812345678\n"))
    assert [secret for secret in SECRETS if secret in written] == []
    assert "identify a person" not in written


def test_labels_findings_and_offsets_stay(cli, ward):
    plain = cli("extract", "--input", "ward.jsonl", "--json")
    assert "pass --mask or --drop 姓名" in plain.err
    assert cli("extract", "--input", "ward.jsonl", "--json", "--mask", "--keep", "住院号").json == plain.json
    cli("normalize", "ward.jsonl", "--mask")
    rows = list(map(json.loads, Path("data/normalized.jsonl").read_text(encoding="utf-8").splitlines()))
    for name in ("证型", "费用"):
        assert [row[name] for row in rows] == [row[name] for row in ward]
    assert rows[0]["姓名"] == "***"
    assert rows[0]["现病史"].startswith("****由其子**（***********）送来，住院号********。")


@pytest.mark.parametrize("option", ["--mask", "--drop 病案号"])
def test_a_patient_has_one_code_in_every_file_and_shares_it_with_nobody(cli, monkeypatch, option):
    def codes(*patients):
        write_rows("a.csv", [{"病案号": patient, "主诉": "头晕"} for patient in patients])
        cli("extract", "--input", "a.csv", "--out", "b.csv", *option.split())
        assert "7001" not in Path("b.csv").read_text(encoding="utf-8")
        return [record.patient for record in tcmsd.read_records("b.csv")]

    january, february = codes("B700101", "B700102"), codes("B700103", "B700101")
    assert january[0] == february[1] and len({*january, *february}) == 3
    monkeypatch.setenv("TCMSD_KEY_FILE", str(key := Path("another", "key").resolve()))
    assert codes("B700101") != january[:1]
    assert os.name == "nt" or key.stat().st_mode & 0o077 == 0


def test_a_key_that_cannot_be_kept_names_the_remedy(cli, ward, monkeypatch):
    monkeypatch.setenv("TCMSD_KEY_FILE", str(Path("ward.jsonl", "key").resolve()))
    assert "set TCMSD_KEY_FILE" in cli("normalize", "ward.jsonl", "--mask").error


def test_masked_ids_stay_apart_and_survive_a_second_masking(cli):
    ids = ["ZY700101", "ZY700102", "ZY700101", "110101199003074000", "110101199003074000"]
    write_rows("a.csv", [{"住院号": one, "主诉": "头晕"} for one in ids])
    cli("predict", "--input", "a.csv", "--mask", "--out", "b.csv")
    cli("predict", "--input", "b.csv", "--mask", "--out", "c.csv")
    once, twice = ([record.id for record in tcmsd.read_records(name)] for name in ("b.csv", "c.csv"))
    assert once[:3] == twice[:3] and once[0] == once[2] and len(set(once)) == 4  # rounded ids are nobody's
    assert not any(one in Path("b.csv").read_text(encoding="utf-8") for one in ids)


def test_a_patient_known_by_name_keeps_a_number(cli):
    write_rows("a.csv", [{"姓名": name, "主诉": "头晕"} for name in ("王建国", "李娜", "王建国")])
    cli("predict", "--input", "a.csv", "--column", "patient=姓名", "--mask", "--out", "b.csv")
    first, second, third = (record.patient for record in tcmsd.read_records("b.csv"))
    assert first == third != second
    assert "王建国" not in Path("b.csv").read_text(encoding="utf-8")


def test_a_command_that_copies_no_column_does_not_offer_to_mask_one(cli, ward):
    outcome = cli("evaluate", "--data", "ward.jsonl")
    assert outcome.status == 0 and "--mask" not in outcome.err


def test_a_column_that_is_masked_already_is_not_warned_of(cli, ward):
    cli("normalize", "ward.jsonl", "--mask")
    outcome = cli("split", "--min-count", "1")
    assert outcome.status == 0 and "identify a person" not in outcome.err
