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
    assert names(prediction)[0] == syndrome
    assert not prediction.uncertain and not prediction.warnings
    assert prediction.predictions[0].code.startswith("B") and prediction.predictions[0].nature


def test_a_denied_finding_speaks_against():
    model, record = tcmsd.load(), tcmsd.Record(history="腰膝酸软，夜尿多，无畏寒，舌红少苔")
    sides = {item.finding: item.supports for item in model.explain(record, ["肾阳虚证"])[0]}
    assert sides["腰膝酸软"] and not sides["舌红"] and not sides["畏寒"]


def test_a_finding_that_is_merely_unrelated_does_not_speak_against():
    (evidence,) = tcmsd.load().explain(tcmsd.Record(history="反复咳嗽3年，痰黄，脱发"), ["痰热壅肺证"])
    assert all(item.supports for item in evidence)


def test_unexplained_findings_give_a_second_syndrome():
    cough = "咳嗽气喘，痰黄稠量多，发热口渴，舌红苔黄腻，脉滑数"
    assert predict(cough).secondary is None
    prediction = predict(cough + "，尿频，尿痛")
    assert names(prediction)[0] == "痰热壅肺证"
    assert set(prediction.secondary.explains) == {"尿频", "尿痛"}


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
    assert all(model.syndromes[name].sex != "female" for name in names(predict(text, sex="男")))


def test_two_spellings_of_one_syndrome_do_not_fill_the_ranking():
    model = tcmsd.load()
    assert not any(
        model.syndromes[name].same_as
        for name in names(predict("神疲乏力，气短，头晕心悸，面色淡白，舌淡，脉细弱"))
    )


def test_an_overlong_text_is_refused():
    with pytest.raises(tcmsd.TcmsdError, match="100,000 characters"):
        predict("咳" * 100_001)


@pytest.mark.parametrize(("name", "top5"), [("hospital", 0.65), ("textbook", 0.6)])
def test_real_records(real_data, name, top5):
    records = tcmsd.read_records(real_data(f"samples/{name}.jsonl"))
    assert tcmsd.evaluate(tcmsd.load(), records).scores["top5"] >= top5
