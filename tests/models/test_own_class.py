"""A user's own subclass, as written for the first release."""

import numpy as np
import pytest

import tcmsd
from tcmsd.consult.consultation import Consultation

TEXT = "头晕耳鸣，腰膝酸软，五心烦热，盗汗，舌红少苔，脉细数"
PLAIN_NAMES = ("names", "columns", "support", "trust", "request", "checked", "predictor", "is_trained")


class WithPlainAttributes(tcmsd.SyndromeModel):
    def fit(self, records, dev):
        for name in PLAIN_NAMES:
            setattr(self, name, [])

    def scores(self, records):
        return np.tile([0.25, 0.75], (len(records), 1))

    def save_weights(self, folder):
        pass

    def load_weights(self, folder):
        pass


@pytest.fixture(scope="module")
def model():
    records = [tcmsd.Record(history=TEXT, syndrome=label) for label in ("肾阳虚证", "肾阴虚证")]
    return tcmsd.train(records, method=WithPlainAttributes)


def test_its_attributes_do_not_hide_what_predicting_needs(model):
    (answer,) = model.predict(TEXT)
    assert [(one.syndrome, one.probability) for one in answer.predictions] == [
        ("肾阴虚证", 0.75),
        ("肾阳虚证", 0.25),
    ]
    assert answer.predictions[0].evidence
    assert model.predict(TEXT, candidates="肾阴虚,风寒表证", disease="眩晕")[0].diagnosis == ["肾阴虚"]
    assert Consultation(TEXT, model).summary.predictions == answer.predictions


def test_it_serves_as_a_scikit_learn_classifier():
    classifier = tcmsd.SyndromeClassifier(WithPlainAttributes).fit([TEXT, TEXT], ["肾阳虚证", "肾阴虚证"])
    assert classifier.predict([TEXT]).tolist() == ["肾阴虚证"]
