"""No new model learns from identifiers, and no model quotes them. Here a name gives each label away."""

import json
from dataclasses import replace

import numpy as np
import pytest

import tcmsd
from tcmsd.models import methods
from tcmsd.pretraining.sources import Source, read_chapters
from tests.neural_cases import SIGNS, cases, encoder_in

NAMES = ["逄翀", "郗蘅", "亓骉", "佘燊", "厍犇", "仝垚", "郜淼"]
OWN_WORDS = set("".join(NAMES) + "阿依古丽")


def named(records, shift=0):
    def one(record):
        place = (list(SIGNS).index(record.syndrome) + shift) % len(NAMES)
        own = f"阿依古丽{NAMES[place][1]}"
        history = f"患者{NAMES[place]}，电话1381234567{place}。{record.history}，{own}同意"
        return replace(record, history=history, identifiers=(own,))

    return list(map(one, records))


def quoted(model, records):
    ranked = (ranked for prediction in model.predict(records, 7) for ranked in prediction.predictions)
    return "".join(item.text for one in ranked for item in one.evidence)


@pytest.mark.parametrize("method", list(methods.METHODS))
def test_a_new_model_never_sees_them(method, tmp_path_factory):
    small = {"encoder": encoder_in(tmp_path_factory), "epochs": 1, "max_length": 128}
    settings = {k: v for k, v in small.items() if k in methods.METHODS.find(method).default_settings}
    records, dev = cases(3)[:9], cases(1, seed=1)[:3]

    def trained(shift):
        return tcmsd.train(named(records, shift), method=method, dev=named(dev, shift), **settings)

    first = trained(0)
    # These two draw their folds by a digest of the text as typed, so other names give them other folds.
    second = first if method in ("hybrid", "mrc") else trained(1)
    assert first.probabilities(named(dev)) == pytest.approx(second.probabilities(named(dev, 2)), abs=1e-6)
    words = quoted(first, named(dev))
    assert OWN_WORDS.isdisjoint(words) and "1381" not in words


@pytest.mark.parametrize("method", ["hybrid", "svm"])
def test_an_earlier_model_keeps_its_answers_and_quotes_none(method, tmp_path):
    records = named(cases(4))
    model = methods.new_model(method, None, 0)
    model.blanks_identifiers = False
    methods.fit(model, records).save(tmp_path / "old")
    loaded = tcmsd.load(tmp_path / "old")
    assert np.array_equal(loaded.probabilities(records), model.probabilities(records))
    assert not np.allclose(loaded.probabilities(records), loaded.probabilities(named(cases(4), 1)))
    words = quoted(loaded, records)
    assert words and OWN_WORDS.isdisjoint(words) and "1381" not in words


def test_a_finding_inside_a_name_is_not_read_and_a_finding_is_no_name():
    inside = {"现病史": "张大汗头晕", "姓名": "张大汗"}
    whole = {"现病史": "头晕", "name": "头晕"}
    for read in tcmsd.extract([inside, whole]):
        assert [(one.finding, one.state) for one in read.findings] == [("头晕", "present")]


@pytest.mark.parametrize("holds_records", [True, False])
def test_an_encoder_never_sees_them(holds_records, tmp_path):
    path, note = tmp_path / "notes", "患者逄翀，电话13812345678，头晕口苦。"
    row = {"姓名": "阿依古丽", "现病史": f"{note}阿依古丽同意"}
    path.write_text(json.dumps(row) if holds_records else note, encoding="utf-8")
    (chapter,) = read_chapters(Source(path, holds_records), tcmsd.ReadOptions())
    text = "".join(chapter.paragraphs)
    assert "头晕口苦" in text and OWN_WORDS.isdisjoint(text) and "1381" not in text
