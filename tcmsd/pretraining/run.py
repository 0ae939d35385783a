"""Pretraining as in section 4.4 of the TCM-SD paper: ZY-BERT's, or TCM-BERT's."""

import hashlib
import math
import os
from collections.abc import Sequence
from contextlib import ExitStack
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForMaskedLM, AutoModelForPreTraining, BertTokenizer

from tcmsd import store
from tcmsd.errors import TcmsdError, check_choice
from tcmsd.files import PRETRAINED_FOLDER, PathLike, exclusive, refuse_overwriting
from tcmsd.language import tr
from tcmsd.models import upgrading
from tcmsd.notices import describe_time, inform, warn
from tcmsd.pretraining import presets
from tcmsd.pretraining.corpus import Corpus, prepare
from tcmsd.pretraining.masked_model import MaskedModel, Score
from tcmsd.pretraining.masking import MASKINGS, Collator
from tcmsd.pretraining.next_sentence import PairCollator, PairModel
from tcmsd.pretraining.presets import Preset
from tcmsd.pretraining.report import Pretraining, write_report
from tcmsd.pretraining.sources import anonymous_paragraphs
from tcmsd.pretraining.vocabulary import grow_embeddings, keep_tokens
from tcmsd.tables.options import DEFAULT_OPTIONS, ReadOptions
from tcmsd.training import devices
from tcmsd.training.checkpoints import Checkpoint
from tcmsd.training.encoders import DEFAULT_ENCODER, Encoder, load_encoder
from tcmsd.training.loop import History, fit
from tcmsd.training.plan import Plan, shuffled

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
    if masking is not None:
        check_choice("--masking", masking, MASKINGS)
        recipe = replace(recipe, masking=masking)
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
        upgrading.remove_cached_corpora()
        torch.manual_seed(seed)
        given = _open_encoder(start, recipe) if start else None
        # From random weights, the corpus gives the whole vocabulary.
        tokenizer = given.tokenizer if given else BertTokenizer(model_max_length=512)
        first_tokenizer = deepcopy(tokenizer)
        if given:
            recipe = replace(recipe, length=min(recipe.length, given.longest))
        read, how_read = upgrading.corpus_reader(out, anonymous_paragraphs)
        prepared = prepare(places, tokenizer, recipe.length, _listed(dictionary), options, read)
        _describe(prepared, tokenizer, from_scratch=not given)
        if given:
            grow_embeddings(given.model, tokenizer, len(prepared.training_tokens))
        network = given or Encoder(presets.random_model(recipe, len(tokenizer)), tokenizer)

        plan = _plan(recipe, network.model, len(prepared.train), micro_batch_size, seed)
        settings = {
            "preset": preset,
            "masking": recipe.masking,
            "steps": plan.steps,
            "batch_size": recipe.batch_size,
            "length": recipe.length,
            "learning_rate": plan.learning_rate,
            "seed": seed,
        }
        weights = _weights_digest(network.model) if start else None
        origin = {"corpus": prepared.fingerprint, "encoder": weights, **how_read}
        checkpoint = Checkpoint(out, settings | origin)
        history, before, after = _train(network, prepared, recipe, plan, checkpoint, start)

        result = Pretraining(Path(out), preset, start, plan.steps, prepared.summary, before, after)
        if accelerator.is_main_process:
            manifest = {"encoder": start, "settings": settings, "data_fingerprint": prepared.fingerprint}
            with store.saving(out, "encoder", manifest) as folder:
                # Unlike the training tokens, these spell no patient's name.
                keep_tokens(network, first_tokenizer, prepared.summary.added_tokens).save(folder)
                write_report(folder, result, history, settings)
            store.remove_checkpoint(out)
    return result


def _train(
    network: Encoder, corpus: Corpus, recipe: Preset, plan: Plan, checkpoint: Checkpoint, start: str | None
) -> tuple[History, Score | None, Score | None]:
    """Run the loop. The scores are those of the held-out text, before and after."""
    accelerator, tokenizer = devices.accelerator(), network.tokenizer
    wrapper, collator = (PairModel, PairCollator) if recipe.next_sentence else (MaskedModel, Collator)
    model = wrapper(network.model, recipe.dropout).to(accelerator.device)
    # Always whole words and always the same masks, so that any two runs on one corpus can be compared.
    held_out = Collator(corpus.held_out, tokenizer)
    scores: list[Score] = []

    def evaluate() -> float:
        with accelerator.autocast():
            scores.append(model.score(held_out, recipe.scored_rows, plan.micro_batch_size))
        inform("Held-out loss {loss:.3f}, accuracy {accuracy:.1%}.", **vars(scores[-1]))
        return -scores[-1].loss

    if held_out.has_words():
        evaluate()
    else:
        warn("No chapter could be held out, so nothing is measured; add files or headings.")
    if start and scores and scores[0].loss > 0.8 * math.log(len(tokenizer)):
        warn(
            "The first loss is near a random guess's, so {start} may have been published without its "
            "masked-word head; give it many more steps, or choose another --encoder.",
            start=start,
        )
    history = fit(
        model,
        plan,
        shuffled(len(corpus.train), recipe.batch_size, plan.seed),
        collator(corpus.train, tokenizer, recipe.masking, plan.seed),
        weigh=lambda batch: len(batch["labels"]),
        evaluate=evaluate if scores else None,
        checkpoint=checkpoint,
        description=tr("Pretraining"),
    )
    if not scores:
        return history, None, None
    if len(scores) == 1:  # resumed from a checkpoint of the very last step
        evaluate()
    if scores[-1].loss > scores[0].loss:
        warn("The held-out loss rose; use more text, fewer steps or a lower --learning-rate.")
    return history, scores[0], scores[-1]


def _open_encoder(name: str, recipe: Preset) -> Encoder:
    """Load and check the encoder to pretrain. A head that its checkpoint lacks gets random weights."""
    encoder = load_encoder(name, AutoModelForPreTraining if recipe.next_sentence else AutoModelForMaskedLM)
    tokenizer, config = encoder.tokenizer, encoder.model.config
    needed = (tokenizer.mask_token, tokenizer.cls_token, tokenizer.sep_token, tokenizer.pad_token)
    if not tokenizer.is_fast or None in (*needed, tokenizer.unk_token):
        raise TcmsdError("{name} has no tokenizer of BERT's kind; choose a BERT-like --encoder.", name=name)
    if recipe.next_sentence and (config.model_type != "bert" or config.type_vocab_size < 2):
        raise TcmsdError(
            "Next-sentence prediction needs a BERT with two segments, which {name} is "
            "not; choose another --encoder, or --preset adapt.",
            name=name,
        )
    if recipe.shape and recipe.shape[:2] != (config.num_hidden_layers, config.hidden_size):
        warn(
            "{name} has {layers} layers of width {hidden_size}, and keeps them; "
            "the paper's model has {recipe} of width {width}.",
            name=name,
            layers=config.num_hidden_layers,
            hidden_size=config.hidden_size,
            recipe=recipe.shape[0],
            width=recipe.shape[1],
        )
    return encoder


def _describe(corpus: Corpus, tokenizer: Any, from_scratch: bool) -> None:
    """Log the corpus's size, or refuse it if there is nothing to learn from."""
    summary = corpus.summary
    if (from_scratch and not summary.added_tokens) or not Collator(corpus.train, tokenizer).has_words():
        raise TcmsdError("The corpus has too little text to learn from; add more, or use --corpus example.")
    inform(
        "{tokens:,} tokens to train on and {held_out_tokens:,} held out; "
        "{repeated_characters:,} repeated characters dropped.",
        **vars(summary),
    )
    was = "" if from_scratch else tr(", down from {unknown_rate_before:.2%}", **vars(summary))
    inform(
        "Added {count:,} tokens; {unknown_rate:.2%} are unknown{was}.",
        count=len(summary.added_tokens),
        was=was,
        unknown_rate=summary.unknown_rate,
    )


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
