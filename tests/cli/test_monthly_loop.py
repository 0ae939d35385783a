"""Predict, let a doctor review, and train again."""

from pathlib import Path

import pytest

import tcmsd
from tcmsd.datasets.dataset import load_dataset
from tests.stories import read_lines
from tests.tables.test_reading import xlsx
from tests.workbooks import sheets_of

MARCH = """住院号,主诉,证型,证型代码
1,头晕耳鸣，盗汗，舌红少苔,肾阴虚证,B04.05.01.03.02
2,咳嗽，痰黄，发热,肾阴虚证,B04.05.01.03.02
3,乏力，便溏，纳差,,
4,胁痛，易怒，脉弦,肝阳上亢证,
5,心悸，失眠,,
"""


def review(cli, language):
    Path("三月.csv").write_text(MARCH, encoding="utf-8")
    assert cli("predict", "--input", "三月.csv", "--out", "预测.xlsx", "--lang", language).status == 0
    (rows,) = sheets_of(Path("预测.xlsx").read_bytes()).values()
    verdict, first = ("医师复核证型", "预测证候1") if language == "zh" else ("doctor_verdict", "syndrome_1")
    assert {row[verdict] for row in rows} == {""}
    for row, cell in zip(rows, ("", "痰热壅肺型", "对", "错", ""), strict=True):
        row[verdict] = cell
    Path("预测.xlsx").write_bytes(xlsx({"病历": [list(rows[0]), *(list(row.values()) for row in rows)]}))
    return rows[2][first]


@pytest.mark.parametrize("language", ["zh", "en"])
def test_a_verdict_is_the_label_and_a_record_in_two_files_counts_once(cli, language):
    confirmed = review(cli, language)
    labels = {"1": "肾阴虚证", "2": "痰热壅肺型", "3": confirmed, "4": "肝阳上亢证"}
    for files in (["预测.xlsx"], ["三月.csv", "预测.xlsx"], ["预测.xlsx", "三月.csv"]):
        assert sorted((one.id, one.syndrome) for one in load_dataset(files).records) == list(labels.items())

    outcome = cli("normalize", "预测.xlsx", "三月.csv", "--json")
    assert (outcome.json["records"], outcome.json["unknown"]) == (5, 0) and "count once: 5" in outcome.err
    assert outcome.json["verdicts"] == 2 and "verdicts that became the label: 2" in outcome.err
    normalized = tcmsd.read_records("data/normalized.jsonl")
    assert {one.id: one.syndrome for one in normalized} == labels | {"2": "痰热壅肺证"}


def test_a_workbook_whose_verdicts_were_never_saved_says_that_none_was_used(cli):
    Path("三月.csv").write_text(MARCH, encoding="utf-8")
    assert "verdicts" not in cli("normalize", "三月.csv").err
    cli("predict", "--input", "三月.csv", "--out", "预测.xlsx")
    assert "verdicts that became the label: 0" in cli("normalize", "预测.xlsx").err


def test_a_confirmation_outlasts_another_prediction(cli):
    confirmed = review(cli, "en")
    assert (
        cli("predict", "--input", "预测.xlsx", "--out", "再.jsonl", "--candidates", "表寒证,表热证").status
        == 0
    )
    assert read_lines(Path("再.jsonl"))[2]["doctor_verdict"] == confirmed


def test_other_patients_with_the_same_words_are_no_repeats(cli):
    for name, number in (("甲.csv", 1), ("乙.csv", 2)):
        Path(name).write_text(
            f"住院号,主诉,证型\n{number},头晕,肾虚证\n{number},头晕,肾虚证\n", encoding="utf-8"
        )
    assert cli("normalize", "甲.csv", "乙.csv", "--json").json["records"] == 4
