from dataclasses import replace
from pathlib import Path

import pytest

from tcmsd.models import methods
from tcmsd.models.neural.paper import reader
from tcmsd.pretraining import presets
from tcmsd.reproduction import tcm_sd_encoders, tcm_sd_tables
from tests.neural_cases import cases, encoder_in, write_cases


@pytest.fixture
def reproduce(cli, tmp_path):
    train = cases(2)
    # The repeated records carry a wrong label, so that leaving them out shows.
    repeated = [replace(record, syndrome="血瘀证") for record in train[:2]]
    for part, records in {"train": train, "dev": cases(1, 1), "test": [*cases(1, 2), *repeated]}.items():
        write_cases(tmp_path / "own" / f"{part}.jsonl", records)
    return lambda *arguments: cli("reproduce", *arguments, "--data", "own", "--json")


def test_ours_stand_beside_the_papers_with_and_without_repeats(reproduce, monkeypatch):
    run = reproduce("tcm-sd-4", "--rows", "svm,hybrid")
    rows = {(row["row"], row["part"]): row for row in run.json["rows"]}
    assert rows["svm", "test"]["paper accuracy"] == 0.7853
    assert rows["svm", "test"]["accuracy"] == pytest.approx(
        rows["svm", "test, no repeats"]["accuracy"] * 7 / 9
    )
    assert (rows["svm", "dev"]["recipe"], rows["hybrid", "dev"]["recipe"]) == ("paper", "ours")
    assert rows["hybrid", "dev"]["paper accuracy"] is None
    assert "2 of 2 rows are left" in run.err
    assert "cannot be compared" in " ".join(run.json["notes"])

    monkeypatch.delattr(methods, "fit")
    assert reproduce("tcm-sd-4", "--rows", "svm,hybrid").json == run.json


def test_an_oracle_row_is_marked_and_takes_another_checkpoint(reproduce, tmp_path_factory):
    run = reproduce("tcm-sd-5", "--rows", f"five-bert={encoder_in(tmp_path_factory)}")
    assert run.err.index("On two cores") < run.err.index("Row five-bert")
    table = run.json
    assert {row["row"] for row in table["rows"]} == {"five-bert (needs the answer)"}
    assert table["rows"][1]["paper accuracy"] == 0.9583 and table["rows"][1]["accuracy"] is not None


def test_a_checkpoint_that_cannot_be_had_costs_only_its_rows(reproduce, tmp_path_factory, monkeypatch):
    monkeypatch.setitem(tcm_sd_encoders.CHECKPOINTS, "bert", "own/missing")
    monkeypatch.setitem(tcm_sd_encoders.CHECKPOINTS, "roberta", "own/missing")
    table = reproduce("tcm-sd-6", "--encoder", encoder_in(tmp_path_factory)).json
    measured = {row["row"] for row in table["rows"] if row["accuracy"] is not None}
    assert measured == {"complaint-zy-bert", "history-zy-bert", "both-zy-bert"}
    assert sum("was not run" in note for note in table["notes"]) == 9


@pytest.mark.parametrize("table", tcm_sd_tables.TABLES)
def test_no_row_is_only_quoted(reproduce, tmp_path_factory, monkeypatch, table):
    for name in tcm_sd_encoders.CHECKPOINTS:
        monkeypatch.setitem(tcm_sd_encoders.CHECKPOINTS, name, str(encoder_in(tmp_path_factory)))
    monkeypatch.setattr(tcm_sd_encoders, "BOOKS", "example")
    monkeypatch.setattr(presets, "_ADAPT_ON_CPU", replace(presets._ADAPT_ON_CPU, steps=1))
    monkeypatch.setattr(reader, "definitions", lambda: {"血瘀证": "刺痛，舌紫。"})
    result = reproduce(table).json
    assert [row["row"] for row in result["rows"] if row["accuracy"] is None] == [], result["notes"]
    assert all(row["recipe"] == "paper" for row in result["rows"] if row["paper accuracy"])


def test_tcm_bert_is_pretrained_on_the_training_records_or_taken_as_given(reproduce, tmp_path_factory):
    first = reproduce("tcm-sd-4", "--rows", f"tcm-bert={encoder_in(tmp_path_factory)}")
    assert "after `pretrain --preset tcm-bert` on the training records" in first.json["notes"][-1]
    (made,) = Path("runs/reproduce").glob("tcm-bert-*/tcmsd.json")
    second = reproduce("tcm-sd-4", "--rows", "tcm-bert", "--encoder", made.parent)
    assert "Preset: tcm-bert" in first.err and "Preset" not in second.err
    assert second.json["rows"] == first.json["rows"]
    assert tcm_sd_encoders.choose_source("zy-bert", "", str(made.parent)).preset == "adapt"


def test_mistakes_name_their_remedy(reproduce):
    assert "choose one of dt, svm" in reproduce("tcm-sd-4", "--rows", "gpt").error
    assert "takes no encoder" in reproduce("tcm-sd-4", "--rows", "svm=bert").error
