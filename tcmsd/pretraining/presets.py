"""The presets of pretraining, and how many steps of each fit its time limit on a device."""

import math
from dataclasses import dataclass, replace
from typing import Any

import torch
from transformers import BertConfig, BertForMaskedLM

from tcmsd.errors import TcmsdError, check_choice
from tcmsd.language import english_or
from tcmsd.pretraining.masking import CHOSEN_SHARE
from tcmsd.training import cost, devices

_EFFICIENCY = 5 / 6  # pretraining's speed, as a share of fine-tuning's
_GAIN_OF_BF16_ON_CPU = 1.8  # in a model of bert-base's width; a narrow one gains little
_ACTIVATION_BYTES = 100  # for each token, layer and unit of width
_STATE_BYTES = 20  # for each parameter: its weight, gradient, two moments and a half-precision copy
_HOST_ACTIVATION_BYTES = 1.5e9


@dataclass(frozen=True, kw_only=True)
class Preset:
    length: int
    batch_size: int
    learning_rate: float
    shape: tuple[int, int, int] | None = None  # layers, width and heads, for a start from random weights
    masking: str = "word"
    next_sentence: bool = False
    dropout: bool = True  # on a CPU it takes a fifth of the time, and a short run has no need of it
    max_gradient_norm: float | None = 1.0
    steps: int | None = None  # or else as many as fit in `minutes` and `max_epochs`
    minutes: float = 0.0
    max_epochs: int = 0
    scored_rows: int = 1024
    evaluations: int = 10


_ADAPT = Preset(length=256, batch_size=32, learning_rate=5e-5, minutes=20, max_epochs=10)
_ADAPT_ON_CPU = Preset(
    length=128,
    batch_size=8,
    learning_rate=5e-5,
    dropout=False,
    minutes=4,
    max_epochs=3,
    scored_rows=64,
    evaluations=1,
)
_TINY = Preset(
    length=64, batch_size=32, learning_rate=2e-3, shape=(2, 128, 4), dropout=False, minutes=2, max_epochs=40,
    scored_rows=512,
)  # fmt: skip
# Section 4.4 of the TCM-SD paper. Length, dropout and the absence of clipping are RoBERTa's.
_ZY_BERT = Preset(
    length=512, batch_size=256, learning_rate=5e-5, shape=(24, 1024, 16), max_gradient_norm=None,
    steps=300_000, evaluations=100,
)  # fmt: skip


def choose_preset(name: str, device: torch.device, **changes: Any) -> Preset:
    """The named preset for this device, with the user's `changes`. A change of None is ignored."""
    adapt = _ADAPT_ON_CPU if device.type == "cpu" else _ADAPT
    # Section 4.4 gives TCM-BERT's two tasks and nothing more, so its budget is that of `adapt`.
    tcm_bert = replace(adapt, masking="char", next_sentence=True, dropout=True)
    presets = {"adapt": adapt, "tiny": _TINY, "zy-bert": _ZY_BERT, "tcm-bert": tcm_bert}
    check_choice("--preset", name, presets)
    given = {setting: value for setting, value in changes.items() if value is not None}
    for setting, value in given.items():
        if not 0 < value < math.inf:
            raise TcmsdError(
                "The {setting} cannot be {value}; give a number above zero.",
                setting=english_or(setting.replace("_", " "), setting),
                value=value,
            )
    return replace(presets[name], **given)


def random_model(preset: Preset, vocabulary_size: int) -> BertForMaskedLM:
    assert preset.shape
    layers, width, heads = preset.shape
    config = BertConfig(
        vocab_size=vocabulary_size,
        num_hidden_layers=layers,
        hidden_size=width,
        num_attention_heads=heads,
        intermediate_size=4 * width,
    )
    return BertForMaskedLM(config)


def seconds_per_step(preset: Preset, config: Any, device: torch.device) -> float:
    """The estimated time of a training step on one device."""
    width = config.hidden_size
    weights = config.num_hidden_layers * cost.layer_weights(width, preset.length)
    weights += CHOSEN_SHARE * config.vocab_size * width  # the output layer, at the masked tokens
    gains = device.type == "cpu" and width >= 512 and devices.accelerator().mixed_precision == "bf16"
    tokens = cost.TRAINING_PASSES * preset.length * preset.batch_size
    return cost.seconds(tokens, weights, device.type, _EFFICIENCY * (_GAIN_OF_BF16_ON_CPU if gains else 1))


def count_steps(preset: Preset, config: Any, device: torch.device, rows: int) -> int:
    if preset.steps:
        return preset.steps
    affordable = 60 * preset.minutes / seconds_per_step(preset, config, device)
    return math.ceil(min(affordable, preset.max_epochs * rows / preset.batch_size))


def rows_in_memory(preset: Preset, model: Any, device: torch.device) -> int:
    """How many rows to put through the model at once."""
    room = _HOST_ACTIVATION_BYTES
    if device.type == "cuda":
        room = (
            0.8 * torch.cuda.get_device_properties(device).total_memory
            - _STATE_BYTES * model.num_parameters()
        )
    row = _ACTIVATION_BYTES * preset.length * model.config.num_hidden_layers * model.config.hidden_size
    return min(preset.batch_size, 2 ** int(math.log2(max(room / row, 1))))
