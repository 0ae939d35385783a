import pytest

import tcmsd


def predict(text, **fields):
    return tcmsd.load().predict(tcmsd.Record(history=text, **fields))[0]


def names(prediction):
    return [ranked.syndrome for ranked in prediction.predictions]


@pytest.mark.parametrize(
    ("text", "syndrome"),
    [
        ("心悸怔忡，失眠多梦，健忘，纳差，腹胀便溏，面色萎黄，舌淡嫩，脉细弱", "心脾两虚证"),
        ("咳嗽气喘，痰黄稠量多，发热口渴，胸痛，舌红苔黄腻，脉滑数", "痰热壅肺证"),
        ("腰膝酸冷，畏寒肢冷，夜尿频多，阳痿，舌淡苔白，脉沉细无力", "肾阳虚证"),
        ("胃脘隐痛，喜温喜按，泛吐清水，大便溏薄，手足不温，舌淡苔白，脉虚弱", "脾胃虚寒证"),
    ],
)
def test_a_classic_picture_gets_its_syndrome(text, syndrome):
    prediction = predict(text)
    assert syndrome in (names(prediction)[0], *prediction.predictions[0].also)
    assert not prediction.uncertain and not prediction.warnings
    assert prediction.predictions[0].code.startswith("B") and prediction.predictions[0].nature


def test_a_denied_finding_speaks_against():
    model, record = tcmsd.load(), tcmsd.Record(history="腰膝酸软，夜尿多，无畏寒肢冷，舌红少苔")
    sides = {item.finding: item.supports for item in model.explain(record, ["肾阳虚证"])[0]}
    assert sides["腰膝酸软"] and not sides["舌红"] and not sides.get("畏寒", sides.get("肢冷", True))


def test_a_finding_that_is_merely_unrelated_does_not_speak_against():
    (evidence,) = tcmsd.load().explain(tcmsd.Record(history="反复咳嗽3年，痰黄，脱发"), ["痰热壅肺证"])
    assert all(item.supports for item in evidence)


def test_one_finding_is_too_little():
    prediction = predict("头晕")
    assert prediction.uncertain and "Too little" in prediction.warnings[0]


@pytest.mark.parametrize(
    "text", ["突发左侧肢体无力2小时", "胸骨后压榨样疼痛，大汗", "今晨呕血一次", "突然意识丧失"]
)
def test_an_emergency_is_the_first_warning(text):
    prediction = predict(text)
    assert prediction.emergency and "立即就医" in prediction.warnings[0]


def test_a_denied_emergency_is_none():
    assert not predict("头晕，无呕血，无意识丧失").emergency


def test_a_man_gets_no_syndrome_of_the_womb():
    model, text = tcmsd.load(), "小腹刺痛，拒按，得温则减，舌紫暗，脉沉涩"
    assert all(model.knowledge.syndromes[name].sex != "female" for name in names(predict(text, sex="男")))


def test_near_synonyms_take_one_place_and_are_named_beside_it():
    model = tcmsd.load()
    prediction = predict("神疲乏力，气短，头晕心悸，面色淡白，舌淡，脉细弱")
    entries = [model.knowledge.syndromes[name] for name in names(prediction)]
    assert len({entry.same_as or entry.name for entry in entries}) == 5
    (shown,) = [one for one in prediction.predictions if one.syndrome.startswith("气血")]
    assert shown.also and not set(shown.also) & set(names(prediction))


DYSENTERY = "腹痛拘急，痢下赤白黏冻，白多赤少，里急后重，口淡，脘胀腹满，头身困重，舌淡，苔白腻，脉濡缓"


def test_a_presentation_is_named_as_in_its_disease():
    prediction = predict(DYSENTERY)
    assert names(prediction)[0] == "寒湿痢证" and prediction.diagnosis == ["寒湿痢证"]
    assert (prediction.diseases[0].disease, prediction.diseases[0].code[0]) == ("痢疾", "A")
    assert "大肠" in prediction.elements.location and {"寒", "湿"} <= set(prediction.elements.nature)


def test_with_no_finding_nothing_is_asserted():
    prediction = predict("The patient feels fine.")
    assert not (
        prediction.diagnosis or prediction.diseases or prediction.reasoning or prediction.elements.nature
    )


@pytest.mark.parametrize(
    ("candidates", "right"),
    [
        ("肾阴虚证,肾阳虚证", "肾阳虚证"),
        (["腎陰不足型", "腎陽不足型"], "腎陽不足型"),
        ('["下焦湿火内蕴证", "下元火衰失温证", "肝木乘土证"]', "下元火衰失温证"),
        ("1.阴虚型腰痛 2.阳虚型腰痛", "阳虚型腰痛"),
        ("腰痛肾阳虚证；泄泻肾阳虚证", "腰痛肾阳虚证"),
    ],
)
def test_candidates_may_be_any_names_and_come_back_as_written(candidates, right):
    (prediction,) = tcmsd.load().predict(
        "腰痛，腰膝酸冷，畏寒肢冷，夜尿多，舌淡，脉沉细", candidates=candidates
    )
    assert names(prediction)[0] == right == prediction.diagnosis[0] and prediction.predictions[0].evidence
    assert sum(one.probability for one in prediction.predictions) == pytest.approx(1)


@pytest.mark.parametrize("disease", ["眩晕", "眩晕病", "梅尼埃病"])
def test_a_given_disease_narrows_the_syndromes(disease):
    model, text = tcmsd.load(), "神疲乏力，面色淡白，心悸，舌淡，脉细弱"
    (prediction,) = model.predict(text, disease=disease)
    meant = model.knowledge.find_diseases(disease)
    assert prediction.diseases[0].disease in [one.name for one in meant]
    assert names(prediction)[0] in [one.name for disease in meant for one in disease.presentations]


def test_the_disease_column_counts_only_when_the_fields_name_it():
    model, record = tcmsd.load(), tcmsd.Record(history="小腹刺痛，舌紫暗，脉涩", disease="痛经")
    assert model.predict(record)[0] == predict(record.history, id=record.id)
    assert model.predict(record, fields="history,disease")[0].diseases[0].disease == "痛经"
    assert "没有“甲乙病”" in "".join(model.predict(record, disease="甲乙病")[0].warnings)


def test_a_child_gets_a_childs_disease_and_an_adult_does_not():
    text = "腹泻，大便酸臭，夹有食物残渣，腹胀，不思饮食，苔厚腻"
    assert predict(text, age="1").diseases[0].disease == "小儿泄泻"
    assert predict(text, age="40").diseases[0].disease == "泄泻"


def test_a_column_of_candidates_is_read_only_when_named(cli, tmp_path):
    (tmp_path / "cases.csv").write_text(
        "现病史,candidates\n畏寒肢冷，腰酸,肾阴虚、肾阳虚\n", encoding="utf-8"
    )
    (named,) = cli("predict", "--input", "cases.csv", "--column", "candidates=candidates", "--json").json
    assert [one["syndrome"] for one in named["predictions"]] == ["肾阳虚", "肾阴虚"]
    assert len(cli("predict", "--input", "cases.csv", "--json").json[0]["predictions"]) == 5


def test_an_overlong_text_is_refused():
    with pytest.raises(tcmsd.TcmsdError, match="100,000 characters"):
        predict("咳" * 100_001)


@pytest.mark.parametrize(("name", "top5"), [("hospital", 0.7), ("textbook", 0.6)])
def test_real_records(real_data, name, top5):
    records = tcmsd.read_records(real_data(f"samples/{name}.jsonl"))
    assert tcmsd.evaluate(tcmsd.load(), records).scores["top5"] >= top5


def test_a_given_disease_does_not_outweigh_the_findings():
    (prediction,) = tcmsd.load().predict(
        "头晕耳鸣，腰膝酸软，盗汗", candidates="肾阴虚证,肾阳虚证", disease="眩晕"
    )
    assert names(prediction)[0] == "肾阴虚证"
