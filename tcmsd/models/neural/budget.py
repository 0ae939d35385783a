"""How much of an encoder to fine-tune in the time allowed. The choice is the same on any CPU."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from tcmsd.errors import TcmsdError
from tcmsd.models.neural.encoder_body import is_divisible
from tcmsd.training import cost

DEFAULT_MINUTES = 3.0
MOST_KEPT_BYTES = 2 << 30  # for the frozen layers' outputs, which are computed once if they fit
MOST_FOR_HEAD = 2048  # records that the head is first fitted to

_ALL = 1000
# From the paper's full training down to the smallest: tokens, layers, how many of those train, epochs.
# With few records, depth is worth more than training the layers, so it is given up last.
_LEVELS = (
    (512, _ALL, _ALL, 5),
    (384, _ALL, _ALL, 3),
    (256, _ALL, 6, 3),
    (256, _ALL, 3, 3),
    (256, _ALL, 2, 3),
    (192, _ALL, 1, 3),
    (192, _ALL, 1, 2),
    (192, 8, 1, 2),
    (192, 6, 1, 2),
    (192, 4, 1, 2),
    (192, 4, 1, 1),
    (192, 2, 1, 1),
)


@dataclass(frozen=True)
class Budget:
    max_length: int
    layers: int
    frozen_layers: int
    epochs: int
    keeps_lower_states: bool = False
    seconds: float = 0.0  # on two cores


def choose_budget(
    config: Any,
    longest: int,
    settings: Mapping[str, Any],
    tokens_at: Callable[[int], float],
    records: int,
    dev: int,
    on_cpu: bool,
) -> Budget:
    """The largest level that fits in `minutes`, or the smallest if none does. Given `settings` override it.

    `tokens_at(length)` is the mean number of tokens that a record makes in windows of that length.
    A model with no setting `epochs` does not train its encoder.
    """
    depth = config.num_hidden_layers
    _check(settings, config, longest)
    tokens_at = cache(tokens_at)
    for length, layers, trained, epochs in _LEVELS:
        if not is_divisible(config):
            layers = trained = depth
        frozen = settings.get("frozen_layers")
        layers = settings["layers"] or min(max(layers, (frozen or 0) + 1), depth)
        budget = Budget(
            max_length=settings["max_length"] or min(length, longest),
            layers=layers,
            frozen_layers=max(layers - trained, 0) if frozen is None else frozen,
            epochs=(settings["epochs"] or epochs) if "epochs" in settings else 0,
        )
        budget = _with_cost(budget, config.hidden_size, tokens_at(budget.max_length), records, dev)
        if not on_cpu or budget.seconds <= 60 * settings["minutes"]:
            break
    return budget


def _with_cost(budget: Budget, width: int, tokens: float, records: int, dev: int) -> Budget:
    frozen, trained = budget.frozen_layers, budget.layers - budget.frozen_layers
    fits_in_memory = 4 * width * tokens * (records + dev) <= MOST_KEPT_BYTES
    keeps = bool(frozen and budget.epochs) and fits_in_memory
    forward = trained if keeps else budget.layers
    # In passes of one record through one layer. Going backwards costs two.
    passes = keeps * frozen * (records + dev) + dev * budget.layers
    if budget.epochs:
        passes += forward * (min(records, MOST_FOR_HEAD) + dev)
        passes += budget.epochs * (records * (forward + 2 * trained) + dev * forward)
    else:
        passes += records * budget.layers
    seconds = cost.seconds(passes * tokens, cost.layer_weights(width, min(tokens, budget.max_length)))
    return replace(budget, keeps_lower_states=keeps, seconds=seconds)


def check_length(length: int | None, longest: int) -> None:
    if (length or 0) > longest:
        raise TcmsdError("This encoder reads at most {longest} tokens; lower --max-length.", longest=longest)


def _check(settings: Mapping[str, Any], config: Any, longest: int) -> None:
    depth = config.num_hidden_layers
    layers, frozen = settings["layers"] or depth, settings.get("frozen_layers") or 0
    check_length(settings["max_length"], longest)
    if layers > depth:
        raise TcmsdError("This encoder has {depth} layers; lower --layers.", depth=depth)
    if frozen > layers:
        raise TcmsdError("There are only {layers} layers to freeze; lower --frozen-layers.", layers=layers)
    if (layers < depth or frozen) and not is_divisible(config):
        raise TcmsdError(
            "The layers of {model_type} cannot be divided; leave out --layers and --frozen-layers.",
            model_type=config.model_type,
        )
