import numpy as np
import pytest
from scipy import stats

from tcmsd.records.record import Record
from tcmsd.studies.extraction_files import ExtractionRun
from tcmsd.studies.statistics import exact_p_values, odds_ratios


def statistics(*groups):
    records = [Record(history=text, syndrome=label) for count, text, label in groups for _ in range(count)]
    run = ExtractionRun(records, tallied=True)
    assert len(list(run.stream())) == len(records)
    return run.statistics


@pytest.fixture(scope="module")
def found():
    return statistics(
        (160, "盗汗，口干，舌红", "甲证"),
        (40, "痰黄，无盗汗", "甲证"),
        (10, "盗汗，脉细", "乙证"),
        (90, "患者逄翀，痰黄，伴脚底咕噜响3天，予药物治疗", "乙证"),
        (20, "盗汗", ""),
    )


def row(found, table, **wanted):
    (one,) = (one for one in found.tables[table] if wanted.items() <= one.items())
    return one


def test_frequencies(found):
    overall = row(found, "frequencies", finding="盗汗")
    assert (overall["present"], overall["denied"], overall["share"]) == (190, 40, 190 / 320)
    within = row(found, "by_syndrome", syndrome="甲证", finding="盗汗")
    assert (within["share"], within["share_in_others"]) == (0.8, 0.1)
    assert [one["finding"] for one in found.tables["tongues_and_pulses"]] == ["舌红", "脉细"]


def test_markers_leave_out_unlabelled_records_and_are_corrected(found):
    marker = row(found, "markers", syndrome="甲证", finding="盗汗")
    assert marker["odds_ratio"] == 160 * 90 / (40 * 10)
    assert (marker["low"], marker["high"]) == pytest.approx((17.18, 75.42), abs=0.01)
    markers = found.tables["markers"]
    assert len(markers) == found.tested.sum()
    corrected = stats.false_discovery_control([one["p"] for one in markers])
    assert [one["q"] for one in markers] == pytest.approx(corrected, rel=1e-9, abs=0)


def test_pairs_leave_out_what_is_implied(found):
    pair = row(found, "pairs", finding="口干", **{"with": "盗汗"})
    assert (pair["support"], pair["confidence"], pair["lift"]) == (0.5, 1, pytest.approx(320 / 190))
    assert not any({"痰黄", "咳痰"} <= {one["finding"], one["with"]} for one in found.tables["pairs"])


def test_unread_wordings_hold_no_name_duration_or_treatment(found):
    (row,) = found.tables["not_understood"]
    assert (row["wording"], row["records"], row["finding"]) == ("脚底咕噜响", 90, "")
    assert "脚底咕噜响" in row["example"]


def test_a_phrase_that_no_list_holds_gets_a_suggestion_and_a_fragment_is_left_out():
    (row,) = statistics((2, "头晕，量多，周边，整宿整宿合不上眼", "")).tables["not_understood"]
    assert (row["wording"], row["suggestion"]) == ("整宿整宿合不上眼", "失眠")


def test_p_values_are_scipys_and_a_zero_gives_a_finite_ratio():
    cells = np.random.default_rng(0).integers(0, 12, (200, 4))
    tails = [
        min(stats.fisher_exact(one.reshape(2, 2), side).pvalue for side in ("less", "greater"))
        for one in cells
    ]
    assert exact_p_values(cells) == pytest.approx(np.minimum(2 * np.array(tails), 1))
    assert np.isfinite(odds_ratios(cells)).all()
