"""What a run of pretraining achieved, and the files that record it beside the encoder."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from tcmsd import store
from tcmsd.files import write_text
from tcmsd.pretraining.corpus import Summary
from tcmsd.pretraining.masked_model import Score
from tcmsd.rendering import render
from tcmsd.training.loop import History


@dataclass(frozen=True)
class Pretraining:
    """The result of pretraining. `before` and `after` score held-out text, and are None if there is none."""

    out: Path
    preset: str
    encoder: str | None  # what it started from; None for random weights
    steps: int
    corpus: Summary
    before: Score | None
    after: Score | None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"out": str(self.out)}


def write_report(folder: Path, result: Pretraining, history: History, settings: dict[str, Any]) -> None:
    held_out = {step: -score for step, score in history.scores.items()}
    if result.before:
        held_out = {0: result.before.loss, **held_out}
    training = dict(enumerate(history.losses, start=1))
    lines = ["step,training_loss,held_out_loss"]
    for step in sorted(training | held_out):
        cells = (f"{losses[step]:.4f}" if step in losses else "" for losses in (training, held_out))
        lines.append(",".join([str(step), *cells]))
    write_text(folder / "losses.csv", "\n".join(lines) + "\n")
    _plot(folder / "losses.png", history.losses, held_out)
    write_text(folder / store.MODEL_CARD, render("encoder-card.md", **result.to_dict(), settings=settings))


def _plot(path: Path, losses: list[float], held_out: dict[int, float]) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    spans = np.array_split(np.arange(len(losses)), min(len(losses), 200))
    values = np.array(losses)
    axes.plot([span.mean() + 1 for span in spans], [values[span].mean() for span in spans], label="training")
    if held_out:
        axes.plot(list(held_out), list(held_out.values()), "o--", label="held out")
    axes.set(xlabel="step", ylabel="loss per masked token")
    axes.legend()
    figure.savefig(path)
