from dataclasses import replace

import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

import tcmsd
from tcmsd.datasets.dataset import load_dataset
from tcmsd.knowledge.base import load_knowledge
from tcmsd.models import evidence, learners, ngrams

DAMP_BLADDER = "尿频，尿急，尿痛，小便短赤灼热，小腹胀痛，舌红，苔黄腻，脉滑数"


@pytest.fixture(scope="module")
def records():
    example = load_dataset("example").train
    labels = ("风寒袭肺证", "肝阳上亢证", "心脾两虚证")
    chosen = [record for record in example if record.syndrome in labels]
    assert {record.syndrome for record in chosen} == set(labels)
    places = ("左肩", "右肩", "后背", "前臂", "小腿", "手背", "脚背", "额角")
    local = [
        tcmsd.Record(history=f"{place}见青色螺旋纹{n}天，遇月光加重", syndrome="本院一号 型")
        for n, place in enumerate(places)
    ]
    return chosen + local


@pytest.fixture(scope="module")
def model(records):
    return tcmsd.train(records)


def first(model, record):
    return model.predict(record)[0].predictions[0]


def test_it_learns_a_label_that_the_knowledge_lacks_and_returns_it_as_written(model):
    ranked = first(model, "腰部见青色螺旋纹，遇月光加重")
    assert (ranked.syndrome, ranked.code) == ("本院一号 型", None)
    assert "螺旋纹" in "".join(item.text for item in ranked.evidence if item.supports)


def test_it_ranks_a_known_syndrome_that_had_no_record_unless_told_not_to(model, records):
    assert "膀胱湿热证" in [ranked.syndrome for ranked in model.predict(DAMP_BLADDER)[0].predictions]
    assert set(tcmsd.train(records, labels="seen").labels) == {record.syndrome for record in records}


def test_a_label_in_another_spelling_is_linked_to_its_knowledge_and_not_ranked_twice(records):
    respelt = [
        replace(record, syndrome=record.syndrome.replace("肝阳上亢证", "肝阳上亢型")) for record in records
    ]
    model = tcmsd.train(respelt)
    ranked = first(model, "眩晕耳鸣，头目胀痛，面红目赤，急躁易怒，脉弦有力")
    assert (ranked.syndrome, ranked.code) == ("肝阳上亢型", model.knowledge.find("肝阳上亢证").code)
    assert "肝阳上亢证" not in model.labels


def test_removing_the_evidence_lowers_the_probability(model):
    text = "咳嗽，痰白清稀，恶寒，头晕，心悸，失眠"
    ranked = first(model, text)
    strongest = ranked.evidence[0]
    (after,) = model.probabilities([tcmsd.Record(history=text[: strongest.start] + text[strongest.end :])])
    assert strongest.supports and after[model.labels.index(ranked.syndrome)] < ranked.probability


def test_a_corrected_finding_stops_counting(model):
    record = tcmsd.Record(history="咳嗽，恶寒，头晕，心悸")
    corrected = replace(record, findings={"咳嗽": "denied", "恶寒": "unknown"})
    before, after = model.probabilities([record, corrected])[:, model.labels.index("风寒袭肺证")]
    assert after < before / 2
    assert not any(
        item.supports and item.text == "咳嗽" for item in model.explain(corrected, ["风寒袭肺证"])[0]
    )


def test_the_disease_is_read_only_when_asked_for():
    records = [
        tcmsd.Record(history=f"不适{n}天", disease=disease, syndrome=label)
        for n in range(10)
        for disease, label in (("甲病", "甲证"), ("乙病", "乙证"))
    ]
    model = tcmsd.train(records, fields="history,disease", labels="seen")
    assert [first(model, record).syndrome for record in records[:2]] == ["甲证", "乙证"]


def test_a_textbook_picture_that_training_never_saw_wins_and_is_said_to_be_unfamiliar(model, records):
    (prediction,) = model.predict(DAMP_BLADDER)
    assert prediction.predictions[0].syndrome in ("膀胱湿热证", "热淋证")
    assert "unlike the training records" in "".join(prediction.warnings)
    assert "unlike" not in "".join(model.predict(records[0])[0].warnings)


def test_an_own_name_with_one_record_gets_knowledge_through_its_parts(records):
    own = tcmsd.Record(history="不适三天", syndrome="州都湿火蕴积证")
    assert first(tcmsd.train([*records, own], labels="seen"), DAMP_BLADDER).syndrome == own.syndrome


def test_secondary_labels_are_learned_and_asserted(records):
    marked = [
        replace(record, history=record.history + "，遇星光则作", columns={"norm_secondary": ["本院兼证"]})
        if number % 3 == 0
        else record
        for number, record in enumerate(records[:-8])
    ]
    answers = tcmsd.train(marked, labels="seen").predict(marked)
    both = np.array(["本院兼证" in answer.diagnosis for answer in answers])
    assert both[::3].mean() > 0.5 and both[1::3].mean() < 0.1


def test_no_ngram_of_one_patient_is_kept(records):
    alone = [replace(record, patient="p1", history=record.history + "，暗号鑫淼垚") for record in records[:2]]
    tfidf = tcmsd.train([*alone, *records[2:]]).classifier.tfidf
    assert (tfidf.columns(np.concatenate(ngrams.hashes("鑫淼垚"))) < 0).all()


def test_two_records_are_enough_to_train():
    records = [
        tcmsd.Record(history="畏寒肢冷", syndrome="阳虚证"),
        tcmsd.Record(history="潮热盗汗", syndrome="阴虚证"),
    ]
    assert first(tcmsd.train(records), "潮热盗汗").syndrome == "阴虚证"


def test_one_seed_gives_one_model(model, records):
    assert np.array_equal(tcmsd.train(records).probabilities(records[:5]), model.probabilities(records[:5]))


@pytest.mark.parametrize("sublinear", [False, True])
def test_hashed_tfidf_is_scikit_learns(records, sublinear):
    texts = [record.history for record in records[:12]]
    counts = ngrams.count(texts)
    ours = ngrams.Tfidf.fit(counts, sublinear).transform(counts)
    theirs = TfidfVectorizer(analyzer="char", ngram_range=(1, 3), sublinear_tf=sublinear).fit_transform(texts)
    assert (ours @ ours.T).toarray() == pytest.approx((theirs @ theirs.T).toarray(), abs=2e-3)


@pytest.mark.parametrize("text", ["头晕头晕，耳鸣", "晕", ""])
def test_the_characters_shares_add_up_to_the_score(text):
    tfidf = ngrams.Tfidf.fit(ngrams.count(["头晕耳鸣", "头晕，头痛"]), sublinear=True)
    weights = np.random.default_rng(0).normal(size=(len(tfidf.idf), 2))
    row = tfidf.row(text)
    score = tfidf.transform(ngrams.count([text])) @ weights
    assert row.shares(weights[row.columns]).sum(axis=0) == pytest.approx(score[0], abs=1e-5)


def test_a_clause_is_quoted_as_typed():
    shares = np.array([[0.0], [0], [0], [1], [1], [0], [-1], [-1]])
    doc = load_knowledge().read(tcmsd.Record(history="\u200b今天，頭\u200b暈", exam="脉弦"))
    [[quoted]] = evidence.quote([doc], [[]], shares=evidence.character_rows([shares], [doc]))
    assert [(item.text, item.field, item.weight) for item in quoted] == [
        ("頭\u200b暈", "history", 2),
        ("脉弦", "exam", -2),
    ]


@pytest.mark.parametrize("labels", [2, 4])
def test_the_baselines_arrays_answer_as_scikit_learn_does(labels):
    random = np.random.default_rng(0)
    features, targets = random.random((60, 5), dtype=np.float32), random.integers(labels, size=60)
    new = random.random((40, 5), dtype=np.float32)
    svm, tree = learners.fit_svm(features, targets, 0), learners.fit_tree(features, targets, 0)
    assert (
        learners.svm_scores(svm, new).argmax(1)
        == LinearSVC(random_state=0).fit(features, targets).predict(new)
    ).all()
    assert (
        learners.tree_scores(tree, new).argmax(1)
        == DecisionTreeClassifier(random_state=0).fit(features, targets).predict(new)
    ).all()
