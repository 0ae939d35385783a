import contextlib
import json
import os
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcmsd.errors import TcmsdError
from tcmsd.inquiry.cases.sources import cases_from_records, load_cases
from tcmsd.inquiry.dialogues import Answer
from tcmsd.records.record import Record
from tcmsd.records.writer import write_rows
from tcmsd.tables.options import ReadOptions

YES, NO, UNKNOWN = Answer.YES, Answer.NO, Answer.UNKNOWN
EXPECTED = ({"咳嗽": YES}, {"恶寒": YES, "咽痛": NO}, "风寒")


def content(case):
    return case.explicit, case.implicit, case.diagnosis


@pytest.mark.parametrize("suffix", [".p", ".pk", ".json"])
@pytest.mark.parametrize("wrapped", [True, False])
@pytest.mark.parametrize(
    ("yes", "no"), [(True, False), (1, 0), ("1", "0"), ("1E+00", "-1.0"), ("True", "False"), ("是", "否")]
)
def test_the_fields_files_in_each_of_their_forms(tmp_path, suffix, wrapped, yes, no):
    slots = {
        "explicit_inform_slots": {"咳嗽": yes},
        "implicit_inform_slots": {"咳嗽": yes, "恶寒": yes, "咽痛": no},
    }
    case = {"disease_tag": "风寒"} | ({"goal": slots} if wrapped else slots)
    parts, path = {"train": [case, case], "validate": [], "test": [case]}, tmp_path / f"cases{suffix}"
    path.write_bytes(json.dumps(parts).encode() if suffix == ".json" else pickle.dumps(parts))
    cases = load_cases(path)
    assert (len(cases.train), cases.dev, content(cases.test[0])) == (2, [], EXPECTED)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl"])
def test_a_table_with_a_column_for_each_symptom(tmp_path, suffix):
    row = {"编号": "007", "诊断": "风寒", "自述症状": "咳嗽", "咳嗽": 1, "恶寒": "有", "咽痛": 0, "腹痛": ""}
    write_rows(tmp_path / f"cases{suffix}", [row, row | {"腹痛": "不详"}])
    first, second = load_cases(tmp_path / f"cases{suffix}").train
    assert (first.id, content(first), second.implicit["腹痛"]) == ("007", EXPECTED, UNKNOWN)


def test_a_value_that_is_no_answer_names_its_line(tmp_path):
    path = tmp_path / "cases.csv"
    path.write_text("diagnosis,咳嗽,体温\n风寒,1,\n风热,1,39.2\n", encoding="gbk")
    with pytest.raises(TcmsdError, match=r"line 3.*体温.*--drop"):
        load_cases(path)
    assert len(load_cases(path, ReadOptions(drop=["体温"])).train) == 2


def test_a_pickle_that_names_a_function_is_refused_and_not_run(tmp_path):
    class Maker:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    (tmp_path / "goal_set.p").write_bytes(pickle.dumps({"train": [Maker()]}))
    with pytest.raises(TcmsdError, match="mkdir, and a pickle that names code is never run"):
        load_cases(tmp_path)
    assert not (tmp_path / "ran").exists()


KEYS = st.sampled_from(
    ["train", "test", "goal", "diagnosis", "explicit", "implicit", "part", "id", "咳嗽", ""]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)
ROWS = st.lists(
    st.fixed_dictionaries(
        {"diagnosis": st.just("风寒") | VALUES},
        optional={"explicit": VALUES, "implicit": VALUES, "goal": VALUES, "part": VALUES},
    ),
    max_size=3,
)


@settings(max_examples=300)
@given(value=VALUES | ROWS, suffix=st.sampled_from([".p", ".json"]), cut=st.none() | st.integers(0, 60))
def test_any_file_is_read_or_refused(tmp_path_factory, value, suffix, cut):
    path = tmp_path_factory.getbasetemp() / f"fuzzed-cases{suffix}"
    path.write_bytes((pickle.dumps(value) if suffix == ".p" else json.dumps(value).encode())[:cut])
    with contextlib.suppress(TcmsdError):
        cases = load_cases(path)
        for case in (*cases.train, *cases.dev, *cases.test):
            assert case.diagnosis and all(isinstance(said, Answer) for said in case.implicit.values())


def test_a_record_volunteers_its_complaint_or_else_its_first_two_findings():
    history, exam = "无发热，口苦，耳鸣，盗汗。", "舌红，脉弦"
    told, silent = cases_from_records(
        [
            Record(complaint=complaint, history=history, exam=exam, syndrome="阴虚证")
            for complaint in ("头晕3天", "")
        ]
    )
    assert told.explicit == {"头晕": YES} and silent.explicit == {"口苦": YES, "耳鸣": YES}
    assert silent.implicit == {"发热": NO, "盗汗": YES, "汗出": YES, "舌红": YES, "脉弦": YES}


@pytest.mark.parametrize(
    ("name", "train", "test", "diagnoses"),
    [("dxy", 423, 104, 5), ("muzhi", 568, 142, 4), ("mz10", 3305, 811, 10), ("synthetic", 24_000, 6000, 90)],
)
def test_the_public_sets(real_data, name, train, test, diagnoses):
    real_data(name)
    cases = load_cases(name)
    assert (len(cases.train), len(cases.test)) == (train, test)
    assert len({case.diagnosis for case in cases.train}) == diagnoses
    assert not any(case.explicit.keys() & case.implicit.keys() for case in cases.test)
