"""The training loop."""

import math
import signal
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, dataclass, replace
from typing import Any, TypeVar

import numpy as np
import torch
from accelerate.utils import gather_object, send_to_device
from torch import Tensor, nn

from tcmsd.errors import TcmsdError
from tcmsd.language import marked, tr
from tcmsd.notices import inform, progress
from tcmsd.training import devices
from tcmsd.training.checkpoints import Checkpoint
from tcmsd.training.plan import Plan

Example = TypeVar("Example")
Batch = Mapping[str, Any]

SECONDS_BETWEEN_CHECKPOINTS = 60.0
CHECKPOINT_TIME_SHARE = 0.02  # a large model is saved less often, so that saving takes no more than this


@dataclass(frozen=True)
class History:
    losses: list[float]  # of each step
    scores: dict[int, float]  # by the number of steps done
    kept_step: int  # the model holds the weights from after this many steps


def fit(
    model: nn.Module,
    plan: Plan,
    examples: Callable[[int], Sequence[Example]],
    collate: Callable[[Sequence[Example]], Batch],
    *,
    weigh: Callable[[Batch], int] | None = None,
    evaluate: Callable[[], float] | None = None,
    checkpoint: Checkpoint | None = None,
    description: str = marked("Training"),
) -> History:
    """Train the parameters that require gradients, and leave the model on the device, in evaluation mode.

    `examples(step)` is a step's whole batch, the same in every process and on every call. The loop divides it
    among processes and into parts that fit in memory. `model(**collate(part))` is that part's mean loss, over
    `weigh(batch)` things, or else over its examples. `evaluate()` scores the model; higher is better.
    """
    run = _Run(model, plan)
    if checkpoint:
        # The size of the parts changes nothing but the memory needed, so a run may resume with another.
        settings = {name: value for name, value in asdict(plan).items() if name != "micro_batch_size"}
        checkpoint = replace(checkpoint, run={**checkpoint.run, **settings})
        run.resume(checkpoint)
    next_save = time.monotonic() + SECONDS_BETWEEN_CHECKPOINTS
    alone = run.accelerator.num_processes == 1
    try:
        with (
            progress(tr(description), plan.steps, run.done) as advance,
            _deferred_interrupt(enabled=alone and checkpoint is not None) as stop,
        ):
            while run.done < plan.steps:
                run.step(examples(run.done), collate, weigh)
                advance(1)
                if evaluate and plan.evaluates_after(run.done):
                    run.score(evaluate)
                now = time.monotonic()
                if checkpoint and run.accelerator.is_main_process and (stop.is_set() or now >= next_save):
                    run.save(checkpoint)
                    took = time.monotonic() - now
                    next_save = now + max(SECONDS_BETWEEN_CHECKPOINTS, took / CHECKPOINT_TIME_SHARE)
                if stop.is_set():
                    raise KeyboardInterrupt
    except RuntimeError as error:
        # Only CUDA has an exception of its own for this.
        if "out of memory" in str(error) or "allocate memory" in str(error):
            raise MemoryError from error
        raise
    return run.finish()


class _Run:
    """The state of a run: the model, its optimizer, the steps done and their losses."""

    def __init__(self, model: nn.Module, plan: Plan) -> None:
        self.plan = plan
        self.accelerator = devices.accelerator()
        self.model = model.to(self.accelerator.device)
        self.parameters = {name: value for name, value in model.named_parameters() if value.requires_grad}
        self.wrapped, self.optimizer = self.accelerator.prepare(model, _optimizer(self.parameters, plan))
        self.done = 0
        self.losses = torch.zeros(plan.steps, device=self.accelerator.device)
        self.scores: dict[int, float] = {}
        self.best: dict[str, Tensor] = {}

    def step(
        self,
        examples: Sequence[Example],
        collate: Callable[[Sequence[Example]], Batch],
        weigh: Callable[[Batch], int] | None,
    ) -> None:
        accelerator, plan = self.accelerator, self.plan
        rank, processes = accelerator.process_index, accelerator.num_processes
        if len(examples) < processes:
            raise TcmsdError(
                "A batch of {examples} cannot be shared by {processes} processes; "
                "use a larger batch or fewer processes.",
                examples=len(examples),
                processes=processes,
            )
        mine = examples[rank::processes]
        parts = [mine[at : at + plan.micro_batch_size] for at in range(0, len(mine), plan.micro_batch_size)]
        batches = [collate(part) for part in parts]
        weights = [weigh(batch) for batch in batches] if weigh else [len(part) for part in parts]
        total = sum(weights) or 1
        if processes > 1:
            total = accelerator.reduce(torch.tensor(total, device=accelerator.device), "sum")

        # Dropout is seeded by the step, so a checkpoint needs no generator's state.
        torch.manual_seed(int(np.random.SeedSequence([plan.seed, self.done, rank]).generate_state(1)[0]))
        self.wrapped.train()
        step_loss = torch.zeros((), device=accelerator.device)
        for batch, weight in zip(batches, weights, strict=True):
            with nullcontext() if batch is batches[-1] else accelerator.no_sync(self.wrapped):
                loss = self.wrapped(**send_to_device(batch, accelerator.device)) * (weight / total)
                accelerator.backward(loss * processes)  # the processes' gradients are averaged, not summed
            step_loss += loss.detach()

        if plan.max_gradient_norm:
            accelerator.clip_grad_norm_(self.parameters.values(), plan.max_gradient_norm)
        for group in self.optimizer.param_groups:
            group["lr"] = group["peak_rate"] * plan.rate_factor(self.done)
        self.optimizer.step()
        self.optimizer.zero_grad()
        self.losses[self.done] = accelerator.reduce(step_loss, "sum")
        self.done += 1

    def score(self, evaluate: Callable[[], float]) -> None:
        self.model.eval()
        with torch.no_grad(), self.accelerator.autocast():
            score = float(evaluate())
        if self.plan.keep_best and score > max(self.scores.values(), default=-math.inf):
            self.best = {name: value.to("cpu", copy=True) for name, value in self._weights().items()}
        self.scores[self.done] = score

    def finish(self) -> History:
        self._check_losses()
        self.accelerator.unwrap_model(self.wrapped, keep_fp32_wrapper=False)
        self.model.load_state_dict(self.best, strict=False)
        self.model.eval()
        kept_step = max(self.scores, key=self.scores.__getitem__) if self.best else self.done
        return History(self.losses.tolist(), self.scores, kept_step)

    def save(self, checkpoint: Checkpoint) -> None:
        self._check_losses()
        tensors = {"losses": self.losses, **_under("weights", self._weights()), **_under("best", self.best)}
        for index, state in self.optimizer.state_dict()["state"].items():
            tensors |= _under(f"optimizer/{index}", state)
        scaler = self.accelerator.scaler.state_dict() if self.accelerator.scaler else None
        checkpoint.save(tensors, {"steps": self.done, "scores": list(self.scores.items()), "scaler": scaler})
        recent = self.losses[: self.done][-20:].mean()
        inform(
            "Step {done:,}: training loss {recent:.3f}; saved to {folder}.",
            done=self.done,
            recent=recent,
            folder=checkpoint.folder,
        )

    def resume(self, checkpoint: Checkpoint) -> None:
        if saved := checkpoint.load():
            tensors, reached = saved
            self.done, self.scores = reached["steps"], dict(reached["scores"])
            self.losses.copy_(tensors["losses"])
            self.model.load_state_dict(_inside("weights", tensors), strict=False)
            self.best = {name: value.clone() for name, value in _inside("best", tensors).items()}
            states: dict[int, dict[str, Tensor]] = {}
            for name, value in _inside("optimizer", tensors).items():
                index, key = name.split("/")
                # A copy lets go of the file, which Windows could not replace while it is mapped.
                states.setdefault(int(index), {})[key] = value.clone()
            self.optimizer.load_state_dict({**self.optimizer.state_dict(), "state": states})
            if self.accelerator.scaler and reached["scaler"]:
                self.accelerator.scaler.load_state_dict(reached["scaler"])
            inform(
                "Resuming from {folder}, after step {done:,} of {steps:,}.",
                folder=checkpoint.folder,
                done=self.done,
                steps=self.plan.steps,
            )
        if len(set(gather_object([self.done]))) > 1:
            raise TcmsdError(
                "Not every machine sees {folder}; put --out on a disk that they share.",
                folder=checkpoint.folder,
            )

    def _weights(self) -> dict[str, Tensor]:
        """The trainable parameters and the buffers, by name. Frozen parameters are left out."""
        changing = self.parameters.keys() | dict(self.model.named_buffers()).keys()
        return {name: value for name, value in self.model.state_dict().items() if name in changing}

    def _check_losses(self) -> None:
        # In fp16 an overflow is routine: the scaler skips that step.
        losses = self.losses[self.done - 1 : self.done] if self.accelerator.scaler else self.losses
        if not losses.isfinite().all():
            raise TcmsdError("Training diverged (the loss is not a number); use a lower learning rate.")


def _optimizer(parameters: Mapping[str, nn.Parameter], plan: Plan) -> torch.optim.AdamW:
    groups: dict[tuple[float, float], list[nn.Parameter]] = {}
    for name, value in parameters.items():
        decay = plan.weight_decay if value.ndim > 1 else 0.0  # as in BERT, not for biases and norms
        groups.setdefault((plan.peak_rate(name), decay), []).append(value)
    return torch.optim.AdamW(
        [
            {"params": values, "peak_rate": rate, "weight_decay": decay}
            for (rate, decay), values in groups.items()
        ],
        betas=plan.betas,
        eps=plan.epsilon,
        fused=True,
    )


def _under(prefix: str, tensors: Mapping[str, Tensor]) -> dict[str, Tensor]:
    return {f"{prefix}/{name}": value for name, value in tensors.items()}


def _inside(prefix: str, tensors: Mapping[str, Tensor]) -> dict[str, Tensor]:
    return {name.partition("/")[2]: value for name, value in tensors.items() if name.startswith(f"{prefix}/")}


@contextmanager
def _deferred_interrupt(enabled: bool) -> Iterator[threading.Event]:
    """Turn the first Ctrl-C or SIGTERM into a request to stop, since half a step cannot be saved."""
    stop = threading.Event()
    handled = enabled and threading.current_thread() is threading.main_thread()

    def request_stop(*_: object) -> None:
        if stop.is_set():
            raise KeyboardInterrupt
        stop.set()

    numbers = (signal.SIGINT, signal.SIGTERM) if handled else ()
    earlier = {number: signal.signal(number, request_stop) for number in numbers}
    try:
        yield stop
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
