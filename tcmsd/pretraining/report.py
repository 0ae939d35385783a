"""What a run of pretraining achieved, and the files that record it beside the encoder."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tcmsd import store
from tcmsd.files import write_text
from tcmsd.language import tr
from tcmsd.pretraining.corpus import Summary
from tcmsd.pretraining.masked_model import Score
from tcmsd.training.loop import History


@dataclass(frozen=True)
class Blank:
    text: str
    answer: str
    before: str
    after: str


@dataclass(frozen=True)
class Pretraining:
    """`before` and `after` are on held-out text, with the same masks; None if none could be held out."""

    out: Path
    preset: str
    encoder: str | None  # what it started from; None for random weights
    steps: int
    corpus: Summary
    before: Score | None
    after: Score | None
    blanks: list[Blank]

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
    write_text(folder / store.MODEL_CARD, _card(result, settings))


def _plot(path: Path, losses: list[float], held_out: dict[int, float]) -> None:
    from matplotlib.figure import Figure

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


def _card(result: Pretraining, settings: dict[str, Any]) -> str:
    corpus = result.corpus
    start = f"`{result.encoder}`" if result.encoder else tr("random weights")
    lines = [
        "---\nlanguage: zh\npipeline_tag: fill-mask\nlibrary_name: transformers\n---",
        tr("# An encoder for Traditional Chinese Medicine text\n"),
        tr(
            "Pretrained from {start} by `tcmsd pretrain`, on a corpus of {tokens:,} tokens.",
            start=start,
            tokens=corpus.tokens,
        ),
        tr(
            "Train it to differentiate syndromes with `tcmsd finetune --encoder FOLDER`, or open "
            'it with\n`transformers.pipeline("fill-mask", model=FOLDER)`.\n'
        ),
        tr("| Setting | Value |\n|---|---|"),
        *(f"| {name.replace('_', ' ')} | {value} |" for name, value in settings.items()),
        tr("| tokens added | {added_tokens:,} |", added_tokens=len(corpus.added_tokens)),
        tr("| unknown tokens | {unknown_rate:.2%} |\n", unknown_rate=corpus.unknown_rate),
    ]
    if result.before and result.after:
        lines.append(tr("| Held-out text | Loss | Token accuracy | Word accuracy |\n|---|---|---|---|"))
        for name, score in ((tr("before"), result.before), (tr("after"), result.after)):
            lines.append(f"| {name} | {score.loss:.3f} | {score.accuracy:.3f} | {score.word_accuracy:.3f} |")
    lines += [
        "\n![Losses](losses.png)\n",
        tr("It gives no medical advice. The terms of its corpus and of its starting point apply to it."),
        tr(
            "A language model can repeat what it has read: if that was patients' records, guard it like them."
        ),
    ]
    return "\n".join(lines) + "\n"
