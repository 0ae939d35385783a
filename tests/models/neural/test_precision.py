"""Apple's GPU has no float64, so no tensor may have that type."""

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from tcmsd.models import methods
from tests.neural_cases import cases, encoder_in


class WithoutDoubles(TorchDispatchMode):
    def __torch_dispatch__(self, operation, types, arguments=(), named=None):
        result = operation(*arguments, **(named or {}))
        assert not (isinstance(result, torch.Tensor) and result.ndim and result.dtype == torch.float64), (
            operation
        )
        return result


@pytest.mark.parametrize(
    "method", ["svm-bert", "dt-bert", "cnn", "classification", "mrc", "classification-paper", "mrc-paper"]
)
def test_training_and_predicting_need_no_float64(method, tmp_path_factory):
    small = {"encoder": encoder_in(tmp_path_factory), "epochs": 1, "max_length": 64, "candidates": "all"}
    takes, records = methods.METHODS.find(method).default_settings, cases(1)
    with WithoutDoubles():
        settings = {name: value for name, value in small.items() if name in takes}
        assert methods.train(records, dev=records, method=method, **settings).predict(records[:1])
