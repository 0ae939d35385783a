import json
import shutil

import numpy as np
import pytest

import tcmsd
from tcmsd.datasets.dataset import load_dataset
from tcmsd.knowledge.examples import weights_path
from tcmsd.models import base
from tcmsd.models.casebook import FUSION, Casebook

BACKACHE = (
    "主诉：腰痛1月。现病史：1月前淋雨后腰部冷痛重着，转侧不利，静卧不减，阴雨天加重。"
    "既往史：{}。体格检查：舌淡，苔白腻，脉沉迟。"
)


def predict(text, **options):
    return tcmsd.load().predict(text, **options)[0]


def test_an_unrelated_past_history_changes_nothing():
    well, ill = (predict(BACKACHE.format(past)) for past in ("体健", "高血压10年，冠心病5年，糖尿病6年"))
    assert "寒湿" in ill.predictions[0].syndrome and ill.diseases[0].disease == "腰痛"
    assert [one.syndrome for one in ill.predictions] == [one.syndrome for one in well.predictions]


def test_the_complaint_decides_the_disease():
    history = "头晕，失眠多梦，心悸，乏力，舌淡，脉细"
    for complaint, disease in (("反复头晕3年", "眩晕"), ("失眠3年", "不寐"), ("心悸3年", "心悸")):
        assert predict(tcmsd.Record(complaint=complaint, history=history)).diseases[0].disease == disease


def test_a_disease_has_its_tcm_name_and_the_records_western_one():
    first = predict("慢性胃炎5年，胃脘痞满，食后加重，嗳气，纳差，舌淡，脉弱").diseases[0]
    assert (first.disease, first.western) == ("胃痞", "慢性胃炎")
    assert (
        "稽留流产" in predict("女，30岁，孕12周，彩超提示稽留流产，无胎心，小腹隐痛").chart_note["辨病依据"]
    )
    assert predict("胃脘痞满，食后加重，嗳气，纳差").diseases[0].western is None


def test_a_cough_is_offered_no_syndrome_of_an_eye_disease():
    answer = predict("咳嗽3天，痰黄，口干，舌红苔黄，脉数", top_k=20)
    assert "热客肺经证" not in [one.syndrome for one in answer.predictions]


def test_a_compound_candidate_is_scored_by_all_its_parts():
    text = "口干多饮，倦怠乏力，气短，五心烦热，双足刺痛，夜间尤甚，舌暗红有瘀斑，少苔，脉细涩"
    offered = ["气阴两虚夹湿热证", "脾肾阳虚证, 瘀血阻络证", "气阴两虚夹瘀证", "气阴两虚证, 风寒袭肺证"]
    assert predict(text, candidates=offered).predictions[0].syndrome == "气阴两虚夹瘀证"


def test_an_item_of_a_json_list_is_never_cut(cli, tmp_path):
    options = ["脾肾阳虚，虚风内动证", "湿热下注证, 肝火上炎证"]
    row = {"description": "腰酸怕冷，便溏，手抖，舌淡，脉沉细", "options": options}
    (tmp_path / "cases.jsonl").write_text(json.dumps(row), encoding="utf-8")
    (answer,) = cli("predict", "--input", "cases.jsonl", "--column", "candidates=options", "--json").json
    assert [one["syndrome"] for one in answer["predictions"]] == options


@pytest.mark.parametrize("method", ["knowledge", "hybrid"])
def test_a_saved_model_keeps_its_fitted_numbers_when_the_installed_ones_change(method, tmp_path, monkeypatch):
    records = load_dataset("example").train[::12]
    model = tcmsd.train(records, method=method)
    model.save(tmp_path / "model")
    retuned = shutil.copytree(weights_path("cases").parent, tmp_path / "retuned")
    (retuned / FUSION).write_text((retuned / FUSION).read_text().replace('"symptoms": 0', '"symptoms": 2'))
    monkeypatch.setattr(base, "installed_casebook", lambda: Casebook(retuned))
    assert np.allclose(tcmsd.load(tmp_path / "model").probabilities(records), model.probabilities(records))


def test_only_a_disease_that_the_user_names_is_certain():
    text = "咳嗽1周，咳嗽频作，痰黄，舌红苔黄，脉数"
    assert sum(one.probability for one in predict(text).diseases) < 0.95
    assert predict(text, disease="咳嗽").diseases[0].probability > 0.95


def test_a_compound_candidate_typed_among_others_stays_whole():
    def offered(cell):
        return {one.syndrome for one in predict("手颤，畏寒，便溏", candidates=cell).predictions}

    for mark in ",、;":
        assert offered(f"脾肾阳虚，虚风内动证{mark}痰热动风证") == {"脾肾阳虚，虚风内动证", "痰热动风证"}
    assert len(offered("肾阴虚，肾阳虚证")) == 2 and len(offered("肾阴虚证，肾阳虚证、血瘀证")) == 3
