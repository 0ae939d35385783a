import signal
from dataclasses import replace

import pytest
import torch
from safetensors.torch import load_file
from torch import nn

from tcmsd import store
from tcmsd.errors import TcmsdError
from tcmsd.training import loop
from tcmsd.training.checkpoints import Checkpoint
from tcmsd.training.loop import fit
from tcmsd.training.plan import Plan, shuffled

PLAN = Plan(steps=12, learning_rate=0.05, micro_batch_size=8, evaluate_every=2)
POINTS = torch.randn(20, 4, generator=torch.Generator().manual_seed(0))


class Regression(nn.Module):
    def __init__(self, dropout=0.2):
        super().__init__()
        torch.manual_seed(0)
        self.frozen = nn.Linear(4, 4).requires_grad_(False)
        self.body = nn.Sequential(nn.Linear(4, 8), nn.Dropout(dropout))
        self.head = nn.Linear(8, 1)

    def forward(self, points):
        return (self.head(self.body(self.frozen(points))) - points[:, :1]).square().mean()


def collate(examples):
    """Examples give different numbers of points, as sequences give different numbers of masked tokens."""
    return {"points": torch.cat([POINTS[index : index + 1 + index % 3] for _, index in examples])}


def train(plan=PLAN, *, dropout=0.2, stop_at=None, scores=None, **options):
    model, batches, reached = Regression(dropout), shuffled(len(POINTS), 8, seed=0), []

    def examples(step):
        reached.append(step + 1)
        if step == stop_at:
            signal.raise_signal(signal.SIGINT)
        return batches(step)

    evaluate = scores and (lambda: scores.get(reached[-1], 0))
    history = fit(
        model, plan, examples, collate, weigh=lambda batch: len(batch["points"]), evaluate=evaluate, **options
    )
    return nn.utils.parameters_to_vector(model.parameters()), history


def test_each_epoch_has_every_example_once_in_a_new_order():
    batches = shuffled(10, 4, seed=0)
    drawn = [pair for step in range(5) for pair in batches(step)]
    first, second = ([index for epoch, index in drawn if epoch == wanted] for wanted in (0, 1))
    assert sorted(first) == sorted(second) == list(range(10))
    assert first != second


def test_the_rate_warms_up_then_decays_and_no_step_is_wasted():
    factors = [replace(PLAN, steps=20).rate_factor(step) for step in range(20)]
    assert factors[:4] == pytest.approx([1 / 3, 2 / 3, 1, 17 / 18])
    assert factors[-1] == pytest.approx(1 / 18)
    assert replace(PLAN, steps=1).rate_factor(0) == 1


def test_accumulating_uneven_parts_equals_one_large_batch():
    whole, history = train(dropout=0)
    parts, history_in_parts = train(replace(PLAN, micro_batch_size=3), dropout=0)
    assert history.losses[-1] < history.losses[0]
    assert history_in_parts.losses == pytest.approx(history.losses, abs=1e-5)
    torch.testing.assert_close(parts, whole)


def test_parameters_can_have_their_own_rate():
    weights, _ = train(replace(PLAN, rates={"head.": 0.0}))
    changed = weights != nn.utils.parameters_to_vector(Regression().parameters())
    assert changed.tolist() == [False] * 20 + [True] * 40 + [False] * 9


def test_the_best_weights_are_kept(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        train(stop_at=3, checkpoint=Checkpoint(tmp_path / "out", {}))
    after_four = load_file(tmp_path / "out.checkpoint" / "state.safetensors")
    weights, history = train(scores={4: 1.0})
    assert history.kept_step == 4
    assert torch.equal(weights[-9:-1], after_four["weights/head.weight"][0])
    assert not any("frozen" in name for name in after_four)
    assert train(replace(PLAN, keep_best=False), scores={4: 1.0})[1].kept_step == 12


@pytest.mark.parametrize("best", [4, 12])
def test_ctrl_c_saves_and_the_resumed_run_ends_the_same(tmp_path, best):
    checkpoint = Checkpoint(tmp_path / "out", {"data": "a"})
    handler = signal.getsignal(signal.SIGINT)  # not always Python's: a background job ignores the signal
    with pytest.raises(KeyboardInterrupt):
        train(stop_at=6, scores={best: 1.0}, checkpoint=checkpoint)
    assert signal.getsignal(signal.SIGINT) is handler
    # Had it started again, it would stop again.
    resumed, resumed_history = train(stop_at=0, scores={best: 1.0}, checkpoint=checkpoint)
    alone, history = train(scores={best: 1.0})
    assert torch.equal(resumed, alone)
    assert resumed_history == history
    store.remove_checkpoint(checkpoint.out)
    assert not list(tmp_path.iterdir())


def test_another_runs_checkpoint_and_a_damaged_one_are_refused_and_kept(tmp_path):
    checkpoint = Checkpoint(tmp_path / "out", {"data": "a"})
    with pytest.raises(KeyboardInterrupt):
        train(stop_at=1, checkpoint=checkpoint)
    with pytest.raises(TcmsdError, match="differs in data, seed; repeat"):
        train(replace(PLAN, seed=1), checkpoint=Checkpoint(tmp_path / "out", {"data": "b"}))
    (checkpoint.folder / "state.safetensors").write_bytes(b"cut off")
    with pytest.raises(TcmsdError, match=r"damaged.*delete it"):
        train(checkpoint=checkpoint)
    assert checkpoint.folder.exists()


def test_a_diverged_run_is_never_saved(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", 0)
    with pytest.raises(TcmsdError, match="diverged"):
        train(replace(PLAN, learning_rate=1e30), checkpoint=Checkpoint(tmp_path / "out", {}))
    assert load_file(tmp_path / "out.checkpoint" / "state.safetensors")["losses"].isfinite().all()
