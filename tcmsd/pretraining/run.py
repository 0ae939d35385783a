"""Pretraining as in section 4.4 of the TCM-SD paper: ZY-BERT's, or TCM-BERT's."""

import hashlib
import math
import os
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from tcmsd import store
from tcmsd.errors import TcmsdError, check_choice
from tcmsd.files import PRETRAINED_FOLDER, PathLike, exclusive, refuse_overwriting
from tcmsd.language import tr
from tcmsd.notices import describe_time, inform, warn
from tcmsd.pretraining import presets
from tcmsd.pretraining.masked_model import MaskedModel, Score
from tcmsd.pretraining.masking import MASKINGS, Collator
from tcmsd.pretraining.next_sentence import PairCollator, PairModel
from tcmsd.pretraining.presets import Preset
from tcmsd.pretraining.report import Blank, Pretraining, write_report
from tcmsd.pretraining.start import open_start
from tcmsd.tables.options import DEFAULT_OPTIONS, ReadOptions
from tcmsd.training import devices
from tcmsd.training.checkpoints import Checkpoint, unfinished_run
from tcmsd.training.encoders import DEFAULT_ENCODER
from tcmsd.training.loop import fit
from tcmsd.training.plan import Plan, shuffled

# Blanks that the model fills in before and after training, as an illustration and not a score.
_BLANKS = (
    ("太阳病，发热汗出，", "恶风", "，脉浮缓。"),
    ("肝主疏泄，", "脾", "主运化。"),
    ("腰膝酸软，五心烦热，此属肾", "阴", "不足。"),
    ("口苦咽干，", "脉", "弦而数。"),
    ("咳嗽痰黄，", "舌", "红苔黄腻。"),
    ("", "阴阳", "者，天地之道也。"),
)
_SECONDS_A_DAY = 86_400


def pretrain(
    corpus: PathLike | Sequence[PathLike],
    out: PathLike = PRETRAINED_FOLDER,
    *,
    preset: str = "adapt",
    encoder: PathLike | None = None,
    max_steps: int | None = None,
    masking: str | None = None,
    dictionary: PathLike | Sequence[PathLike] = (),
    batch_size: int | None = None,
    micro_batch_size: int | None = None,
    learning_rate: float | None = None,
    seed: int = 0,
    options: ReadOptions = DEFAULT_OPTIONS,
) -> Pretraining:
    """Pretrain an encoder and save it at `out`. The same call again resumes a run that was stopped.

    `corpus` is files, folders, "classics", "tcm-sd" or "example". Under `torchrun`, every process calls this.
    """
    accelerator = devices.accelerator()
    changes = {"steps": max_steps, "batch_size": batch_size, "learning_rate": learning_rate}
    recipe = presets.choose_preset(preset, accelerator.device, **changes)
    masking = recipe.masking if masking is None else masking
    check_choice("--masking", masking, MASKINGS)
    if preset == "tiny" and encoder:
        raise TcmsdError("The tiny preset starts from nothing; leave out --encoder, or use --preset adapt.")
    start = str(encoder) if encoder else None if recipe.shape else DEFAULT_ENCODER
    places = _listed(corpus)
    for place in filter(None, (*places, start)):
        refuse_overwriting(place, out)

    with ExitStack() as held:
        if accelerator.is_main_process:
            store.check_writable(out)
            held.enter_context(exclusive(out))
        inform(
            "Corpus: {places}. Preset: {preset}, from {start}.",
            places=", ".join(map(str, places)),
            preset=preset,
            start=start or tr("random weights"),
        )
        torch.manual_seed(seed)
        # A run that version 1.0 began is finished on the text, and so the tokens, that it began with.
        begun = unfinished_run(out)
        as_typed = bool(begun) and not begun.get("folded")
        opened = open_start(start, recipe, places, _listed(dictionary), options, as_typed)
        network, prepared = opened.encoder, opened.corpus
        recipe = replace(recipe, length=prepared.train.shape[1])
        plan = _plan(recipe, network.model, len(prepared.train), micro_batch_size, seed)
        settings = {
            "preset": preset,
            "masking": masking,
            "steps": plan.steps,
            "batch_size": recipe.batch_size,
            "length": recipe.length,
            "learning_rate": plan.learning_rate,
            "seed": seed,
        }
        origin = {
            "corpus": prepared.fingerprint,
            "folded": None if as_typed else True,
            "encoder": _weights_digest(network.model) if start else None,
        }
        checkpoint = Checkpoint(out, settings | origin)

        tokenizer = network.tokenizer
        wrapper, collator = (PairModel, PairCollator) if recipe.next_sentence else (MaskedModel, Collator)
        model = wrapper(network.model, recipe.dropout).to(accelerator.device)
        # Always whole words and always the same masks, so that any two runs on one corpus can be compared.
        held_out = Collator(prepared.held_out, tokenizer)
        scores: list[Score] = []

        def evaluate() -> float:
            with accelerator.autocast():
                scores.append(model.score(held_out, recipe.scored_rows, plan.micro_batch_size))
            inform("Held-out loss {loss:.3f}, accuracy {accuracy:.1%}.", **vars(scores[-1]))
            return -scores[-1].loss

        def fill_blanks() -> list[str]:
            return [model.fill(tokenizer, left, len(answer), right) for left, answer, right in _BLANKS]

        if can_score := held_out.has_words():
            evaluate()
            if start and scores[0].loss > 0.8 * math.log(len(tokenizer)):
                warn(
                    "The first loss is near a random guess's, so {start} may have been "
                    "published without its masked-word head; "
                    "give it many more steps, or choose another --encoder.",
                    start=start,
                )
        else:
            warn("No chapter could be held out, so nothing is measured; add files or headings.")
        first_guesses = fill_blanks()
        history = fit(
            model,
            plan,
            shuffled(len(prepared.train), recipe.batch_size, seed),
            collator(prepared.train, tokenizer, masking, seed),
            weigh=lambda batch: len(batch["labels"]),
            evaluate=evaluate if can_score else None,
            checkpoint=checkpoint,
            description=tr("Pretraining"),
        )
        if len(scores) == 1:  # resumed from a checkpoint of the very last step
            evaluate()
        if can_score and isinstance(model, PairModel):
            pairs = PairCollator(prepared.held_out, tokenizer)
            accuracy = model.next_sentence_accuracy(pairs, recipe.scored_rows, plan.micro_batch_size)
            inform("Held-out next-sentence accuracy {accuracy:.1%}.", accuracy=accuracy)
        before, after = (scores[0], scores[-1]) if scores else (None, None)
        if before and after and after.loss > before.loss:
            warn("The held-out loss rose; use more text, fewer steps or a lower --learning-rate.")
        blanks = [
            Blank(left + "＿" * len(answer) + right, answer, first, last)
            for (left, answer, right), first, last in zip(_BLANKS, first_guesses, fill_blanks(), strict=True)
        ]
        result = Pretraining(Path(out), preset, start, plan.steps, prepared.summary, before, after, blanks)
        if accelerator.is_main_process:
            manifest = {"encoder": start, "settings": settings, "data_fingerprint": prepared.fingerprint}
            with store.saving(out, "encoder", manifest) as folder:
                opened.finished_encoder().save(folder)
                write_report(folder, result, history, settings)
            store.remove_checkpoint(out)
    return result


def _listed(paths: PathLike | Sequence[PathLike]) -> list[PathLike]:
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths)


def _plan(recipe: Preset, model: Any, rows: int, micro_batch_size: int | None, seed: int) -> Plan:
    """Choose the number of steps, and log how long they will take."""
    accelerator = devices.accelerator()
    device, processes = accelerator.device, accelerator.num_processes
    steps = presets.count_steps(recipe, model.config, device, rows)
    seconds = steps * presets.seconds_per_step(recipe, model.config, device) / processes
    time = describe_time(seconds)
    inform(
        "Budget: {steps:,} steps of {batch_size} × {length} tokens ({epochs:,.2f} epochs), {time} "
        "on {processes} modest {device} device(s). --max-steps changes it.",
        steps=steps,
        batch_size=recipe.batch_size,
        length=recipe.length,
        epochs=steps * recipe.batch_size / rows,
        time=time,
        processes=processes,
        device=device.type.upper(),
    )
    if seconds >= _SECONDS_A_DAY:
        warn(
            "This run would take {time}. Ctrl-C stops it, and the same command resumes; "
            "to finish sooner use --max-steps, --preset adapt, or more GPUs with torchrun.",
            time=time,
        )
    return Plan(
        steps=steps,
        learning_rate=recipe.learning_rate,
        micro_batch_size=micro_batch_size or presets.rows_in_memory(recipe, model, device),
        betas=(0.9, 0.98),  # these two, the warm-up and the weight decay are RoBERTa's
        epsilon=1e-6,
        max_gradient_norm=recipe.max_gradient_norm,
        evaluate_every=math.ceil(steps / recipe.evaluations),
        keep_best=False,  # the held-out text is reported, so it must not also choose
        seed=seed,
    )


def _weights_digest(model: Any) -> str:
    digest = hashlib.sha256()
    for weights in model.parameters():
        digest.update(weights.detach().contiguous().numpy())
    return digest.hexdigest()
