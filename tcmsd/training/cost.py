"""How long a run takes, estimated by counting operations.

Budgets come from this and not from the clock, so that one seed gives one model and a stopped run can resume.
"""

# Operations a second on a modest device: two cores (on which all of bert-base trains at 240 tokens a second),
# a laptop's GPU, and a gaming GPU.
_SPEEDS = {"cpu": 1.2e11, "mps": 1.8e12, "cuda": 2.4e13}
TRAINING_PASSES = 3  # going backwards costs as much as two forward passes


def layer_weights(width: int, length: float) -> float:
    """The weights that a token meets in a transformer layer, counting attention over `length` tokens."""
    return 12 * width**2 + 2 * length * width


def seconds(tokens: float, weights: float, device: str = "cpu", efficiency: float = 1.0) -> float:
    """The estimated time to pass `tokens` forward through `weights`, at this share of device speed."""
    return 2 * weights * tokens / (_SPEEDS.get(device, _SPEEDS["cuda"]) * efficiency)
