"""The library with pandas, Polars, scikit-learn and a notebook."""

import datetime
import pickle

import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn.base import clone
from sklearn.compose import ColumnTransformer
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline

import tcmsd
from tests.neural_cases import cases

RECORDS = cases(6)
ROWS = [
    {"住院号": one.id, "现病史": "，".join(one.texts().values()), "证型": one.syndrome} for one in RECORDS
]
TABLE = pd.DataFrame(ROWS)
X, Y = TABLE.drop(columns="证型"), TABLE["证型"]


@pytest.mark.parametrize("form", [pd.DataFrame, pl.DataFrame, list])
def test_whatever_takes_records_takes_a_table(form, tmp_path):
    table, records = form(ROWS), tcmsd.read_records(ROWS)
    model = tcmsd.train(table, method="svm", dev=table)
    assert model.predict(table) == model.predict(records) and len(model.predict(table)) == len(ROWS)
    assert np.array_equal(model.probabilities(table), model.probabilities(records))
    assert tcmsd.evaluate(model, table).scores == tcmsd.evaluate(model, records).scores
    assert len(tcmsd.cross_validate(table, method="dt", folds=2).records) == len(ROWS)
    assert tcmsd.normalize(table).records == tcmsd.normalize(records).records
    assert tcmsd.split(table, min_count=1) == tcmsd.split(records, min_count=1)
    assert tcmsd.audit(table).to_dict()["records"] == len(ROWS)
    assert tcmsd.search(ROWS[0], records=table) == tcmsd.search(records[0], records=records)
    assert tcmsd.Consultation(table[:1]).record == records[0]
    tcmsd.write_records(tmp_path / "ward.xlsx", table)
    assert tcmsd.read_records(tmp_path / "ward.xlsx") == records


def test_a_tables_unread_column_is_named_once(caplog):
    tcmsd.load().predict(pd.DataFrame({"主诉": ["头晕"] * 300, "病程": ["口苦，舌红"] * 300}))
    assert caplog.text.count("not read (病程)") == 1


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_results_become_tables(library):
    def columns(results):
        table = tcmsd.to_table(results, library)
        assert type(table).__module__.startswith(library)
        return {name: table[name].to_list() for name in table.columns}

    model = tcmsd.load()
    answers = model.predict([RECORDS[0], ""])
    first, empty = columns(answers)["syndrome_1"]
    assert first == answers[0].predictions[0].syndrome and pd.isna(empty)
    assert columns(tcmsd.normalize(ROWS))["住院号"] == list(TABLE["住院号"])
    assert "train" in columns(tcmsd.split(ROWS, min_count=1))["part"]
    scored = tcmsd.evaluate(model, ROWS)
    assert np.mean(columns(scored)["right"]) == pytest.approx(scored.scores["accuracy"])
    assert len(columns(tcmsd.search(RECORDS[0], records=ROWS, top_k=2))["score"]) == 2
    day = datetime.date(2024, 3, 5)
    read = columns(
        tcmsd.read_records([{"入院": day, "费用": 1, "床": 3}, {"入院": "", "费用": 2.5, "床": "加1"}])
    )
    assert (read["入院"][0], read["费用"], read["床"]) == (day, [1, 2.5], ["3", "加1"])


def test_a_notebook_shows_the_evidence_in_the_text_and_no_markup_of_the_users():
    (answer,) = tcmsd.load().predict("<b>咳嗽</b>，痰黄稠，发热口渴，舌红苔黄腻，脉滑数")
    page = answer._repr_html_()
    assert "&lt;b&gt;<mark" in page and "咳嗽</mark>" in page and "<b>" not in page
    assert answer.predictions[0].syndrome in page and b"<b>" not in pickle.dumps(answer)
    assert "<table" not in tcmsd.load().predict("hello")[0]._repr_html_()


def test_the_classifier_in_scikit_learns_own_tools():
    classifier = tcmsd.SyndromeClassifier(method="svm")
    assert cross_val_score(classifier, X, Y, cv=2, error_score="raise").min() > 1 / Y.nunique()
    grid = {"method": ["hybrid", "knowledge"]}
    search = GridSearchCV(classifier, grid, cv=2, scoring="neg_log_loss", error_score="raise").fit(X, Y)
    assert list(search.classes_) == sorted(set(Y))
    assert search.predict_proba(X).sum(axis=1) == pytest.approx(1)
    choose = ColumnTransformer([("text", "passthrough", ["现病史"])])
    pipeline = pickle.loads(pickle.dumps(make_pipeline(choose, classifier).fit(X, Y)))
    assert list(pipeline.predict(X)) == list(clone(classifier).fit(TABLE).predict(X["现病史"]))


def test_the_classifier_returns_labels_as_they_were_given(caplog):
    codes = pd.factorize(Y)[0]
    assert list(tcmsd.SyndromeClassifier("dt").fit(X, codes).predict(X)) == list(codes)
    assert "labels are numbers" in caplog.text
    with pytest.raises(NotFittedError):
        tcmsd.SyndromeClassifier().predict(X)
    with pytest.raises(tcmsd.TcmsdError, match="give one for each"):
        tcmsd.SyndromeClassifier().fit(X, Y[1:])


@pytest.mark.parametrize("holder", [np.array, pd.Series, pl.Series])
def test_candidates_may_be_an_array_or_a_column(holder):
    model, text, names = tcmsd.load(), "腰膝酸软，五心烦热，盗汗", ["肾阳虚证", "肾阴虚证"]
    (answer,) = model.predict(text, candidates=holder(names))
    assert answer.to_dict() == model.predict(text, candidates=names)[0].to_dict()


def test_the_advice_on_a_pipelines_columns_works():
    table = pd.DataFrame([{"主诉": "头晕", "现病史": "耳鸣"}, {"主诉": "咳嗽", "现病史": "痰黄"}])
    labels = ["肝阳上亢证", "痰热壅肺证"]

    def pipeline(**options):
        columns = ColumnTransformer([("text", "passthrough", list(table))], **options)
        return make_pipeline(columns, tcmsd.SyndromeClassifier("knowledge"))

    with pytest.raises(tcmsd.TcmsdError, match=r"set_output.*verbose_feature_names_out=False"):
        pipeline().fit(table, labels)
    advised = pipeline(verbose_feature_names_out=False).set_output(transform="pandas")
    assert list(advised.fit(table, labels).predict(table)) == labels
