import pytest

from tcmsd.training import cost


def test_two_cores_train_bert_base_at_the_stated_speed():
    weights = 12 * cost.layer_weights(768, 128)
    assert 1 / cost.seconds(cost.TRAINING_PASSES, weights) == pytest.approx(240, rel=0.05)
