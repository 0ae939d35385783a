import random
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from scipy import sparse

from tcmsd.audits import doubts
from tcmsd.audits.audit import audit
from tcmsd.datasets.dataset import Dataset
from tcmsd.datasets.splitting import split
from tcmsd.records.record import Record
from tests.stories import hospital, retold, story, write_lines

SIGNS = {"气虚证": "少气懒言，自汗", "血虚证": "面色萎黄，爪甲不荣", "痰湿证": "形肥，身重如裹"}


def learnable(count):
    rng, labels = random.Random(0), list(SIGNS) * (count // 3)
    return [
        Record(id=f"r{n}", history=f"{story(rng, 25)}，{SIGNS[label]}", syndrome=label)
        for n, label in enumerate(labels)
    ]


@pytest.fixture(scope="module")
def facts():
    rng = random.Random(0)
    copied, told = story(rng), story(rng)
    train = [
        Record(id="a", history=copied, syndrome="肝肾亏虚证", columns={"姓名": "某", "科室": "内科"}),
        Record(id="b", history=told, syndrome="肝肾亏虚证", patient="甲"),
        Record(id="c", history="素有肝腎虧損", syndrome="肝肾亏损证"),
        Record(id="d", history="乏力。辨证：气虚证", syndrome="气虚证"),
        Record(id="e", history="平素气虚，电话13800000000", syndrome="气虚型"),
        Record(id="f", history=story(rng, 511), syndrome="甲乙证"),
        Record(id="g"),
    ]
    test = [
        Record(id="h", history=f" {copied}", syndrome="气虚证"),
        Record(id="i", history=retold(told, rng), syndrome="肝肾亏虚证"),
        Record(id="j", history=story(rng), syndrome="肝肾亏虚证", patient="甲"),
    ]
    return audit(Dataset("planted", train=train, test=test)).to_dict()


def test_counts(facts):
    assert facts["parts"] == {"train": 7, "test": 3}
    assert list(facts["labels"].items())[:2] == [("肝肾亏虚证", 4), ("气虚证", 2)]
    assert facts["long_tail"] == {"labels": 5, "records": 9, "with_one_record": 3}
    assert (facts["lengths"]["longest"], facts["lengths"]["over_limit"]) == (511, 1)
    assert [facts["empty_fields"][name] for name in ("complaint", "history", "syndrome", "all_text")] == [
        10,
        1,
        1,
        1,
    ]


def test_duplicates_and_overlap(facts):
    conflict = [{"ids": ["a", "h"], "labels": {"肝肾亏虚证": 1, "气虚证": 1}}]
    assert facts["duplicates"] == {
        "same_text": {"sets": 1, "records": 2, "with_different_labels": conflict},
        "near_identical": {"sets": 2, "records": 4, "with_different_labels": conflict},
    }
    assert facts["overlap"] == [
        {"part": "test", "with": "train", "same_text": 1, "near_identical": 2, "same_patient": 1}
    ]


def test_names(facts):
    assert facts["same_term"] == [["肝肾亏虚证", "肝肾亏损证"], ["气虚证", "气虚型"]]
    assert (facts["untidy_labels"], facts["unknown_labels"]) == (["气虚型"], ["甲乙证"])


def test_giveaways_count_only_what_a_model_would_read(facts):
    assert facts["label_in_text"] == [{"id": "c", "syndrome": "肝肾亏损证", "field": "history"}]


def test_identities(facts):
    assert (facts["identifying_columns"], facts["personal_numbers_in_text"]) == (["姓名"], ["e"])


def test_the_disease_is_judged_without_the_record_itself():
    pairs = [("痔", "甲证")] * 3 + [("痔", "乙证"), ("眩晕", "丙证")]
    records = [Record(disease=disease, syndrome=label) for disease, label in pairs]
    assert audit(records).facts["accuracy_from_disease"] == 3 / 5


def test_our_own_split_has_no_overlap():
    overlap = audit(split(hospital(0, 60), min_count=1)).facts["overlap"]
    assert [(row["same_text"], row["near_identical"], row["same_patient"]) for row in overlap] == [
        (0, 0, 0)
    ] * 3


@pytest.mark.parametrize("most", [10_000, 30])
def test_wrong_labels_are_doubted_most(monkeypatch, most):
    monkeypatch.setattr(doubts, "_MOST_TRAINING_RECORDS", most)
    records = learnable(60)
    records[0], records[1] = replace(records[0], syndrome="痰湿证"), replace(records[1], syndrome="气虚证")
    found = audit(records).doubts
    assert len(found) == 60
    assert {(doubt.id, doubt.likeliest) for doubt in found[:2]} == {("r0", "气虚证"), ("r1", "血虚证")}
    assert audit(records[::-1]).doubts == found


def test_the_ridge_agrees_with_scikit_learn():
    from sklearn.linear_model import Ridge

    features = sparse.csr_array(np.random.default_rng(0).random((30, 80)) ** 8 / 2)
    targets = np.eye(4)[np.arange(30) % 3]  # the last label has no record
    expected = Ridge(doubts._PENALTY, fit_intercept=False).fit(features.toarray(), targets).coef_.T
    assert doubts._ridge(features, targets) == pytest.approx(expected, abs=1e-4)


def test_the_report_is_self_contained_and_holds_no_text(cli):
    records = learnable(12)
    rows = [{"id": f"<b>{r.id}", "text": r.history, "label": r.syndrome} for r in records]
    write_lines(Path("raw.jsonl"), [*rows, {"id": "x", "text": "乏力", "label": "<script>$x^$"}])
    outcome = cli("audit", "raw.jsonl")
    assert "Long tail" in outcome.out and outcome.err.splitlines()[-1].startswith("Next: tcmsd")
    page = Path("runs/audit.html").read_text(encoding="utf-8")
    assert page.count("<svg") == 1 and "气虚证" in page
    assert not re.search('<script|<b>|(src|href)="[^#]', page)
    assert not any(record.history[:10] in page + outcome.out for record in records)


def test_records_with_no_labels_can_be_audited_and_other_files_are_safe(cli):
    write_lines(Path("raw.jsonl"), [{"text": "乏力"}])
    for _ in range(2):
        facts = cli("audit", "raw.jsonl", "--json", "--out", "reports").json
    assert (facts["records"], facts["labels"], facts["doubts"]) == (1, {}, [])
    assert Path("reports/audit.html").is_file()

    Path("mine.html").write_text("mine", encoding="utf-8")
    assert "never overwritten" in cli("audit", "raw.jsonl", "--out", "mine.html").error
    assert ".html" in cli("audit", "raw.jsonl", "--out", "new.jsonl").error
