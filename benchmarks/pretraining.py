"""Pretraining: real tokens a second beside the stock Trainer, and the speed and memory of preparation.

python benchmarks/pretraining.py speed tiny --steps 60
python benchmarks/pretraining.py speed zy-bert --steps 12 --corpus example
python benchmarks/pretraining.py preparation
"""

import argparse
import copy
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil
import torch
from transformers import (
    AutoModelForMaskedLM,
    BertTokenizer,
    DataCollatorForLanguageModeling,
    PrinterCallback,
    Trainer,
    TrainerCallback,
    TrainingArguments,
)

from tcmsd.pretraining import presets
from tcmsd.pretraining.corpus import prepare
from tcmsd.pretraining.masked_model import MaskedModel
from tcmsd.pretraining.masking import Collator
from tcmsd.pretraining.sources import find_sources, read_chapters
from tcmsd.pretraining.vocabulary import add_tokens, grow_embeddings
from tcmsd.tables.options import ReadOptions
from tcmsd.training import devices
from tcmsd.training.encoders import DEFAULT_ENCODER, load_encoder
from tcmsd.training.loop import fit
from tcmsd.training.plan import Plan, shuffled

BERT_VOCABULARY = 21_128


class Clock(TrainerCallback):
    """The time of each step. The median leaves out the first step's start-up."""

    def __init__(self) -> None:
        self.times: list[float] = []

    def on_step_begin(self, *_: object, **__: object) -> None:
        if torch.cuda.is_available():
            torch.cuda.synchronize()
        self.times.append(time.perf_counter())

    def seconds_per_step(self) -> float:
        return float(np.median(np.diff(self.times)[1:]))


def speed(name: str, places: list[str], steps: int, rounds: int) -> None:
    accelerator = devices.accelerator()
    preset = presets.choose_preset(name, accelerator.device)
    if preset.shape:
        tokenizer = BertTokenizer()
        corpus = prepare(places, tokenizer, preset.length)
        if name == "zy-bert":  # the paper's vocabulary is as large as BERT's, whatever this corpus holds
            add_tokens(tokenizer, [f"[unused{index}]" for index in range(len(tokenizer), BERT_VOCABULARY)])
        model = presets.random_model(preset, len(tokenizer))
    else:
        encoder = load_encoder(DEFAULT_ENCODER, AutoModelForMaskedLM)
        model, tokenizer = encoder.model, encoder.tokenizer
        corpus = prepare(places, tokenizer, preset.length)
        grow_embeddings(model, tokenizer, len(corpus.summary.added_tokens))
    # The baseline gets the same attention kernel and the same dropout, so the gain is the loop's alone.
    MaskedModel(model)
    for module in () if preset.dropout else model.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = 0
    micro_batch_size = presets.rows_in_memory(preset, model, accelerator.device)
    batches = shuffled(len(corpus.train), preset.batch_size, seed=0)
    rows = corpus.train["token"][[index for step in range(steps) for _, index in batches(step)]]
    real_tokens = (rows != tokenizer.pad_token_id).sum() / steps

    def ours(clock: Clock) -> None:
        def examples(step: int) -> list[tuple[int, int]]:
            clock.on_step_begin()
            return batches(step)

        plan = Plan(
            steps=steps,
            learning_rate=preset.learning_rate,
            micro_batch_size=micro_batch_size,
            max_gradient_norm=preset.max_gradient_norm,
        )
        collator = Collator(corpus.train, tokenizer)
        fit(
            MaskedModel(copy.deepcopy(model)),
            plan,
            examples,
            collator,
            weigh=lambda batch: len(batch["labels"]),
        )

    def stock(clock: Clock) -> None:
        with tempfile.TemporaryDirectory() as folder:
            arguments = TrainingArguments(
                folder,
                max_steps=steps,
                learning_rate=preset.learning_rate,
                per_device_train_batch_size=micro_batch_size,
                gradient_accumulation_steps=preset.batch_size // micro_batch_size,
                max_grad_norm=preset.max_gradient_norm or 0,
                bf16=accelerator.mixed_precision == "bf16",
                fp16=accelerator.mixed_precision == "fp16",
                use_cpu=accelerator.device.type == "cpu",
                save_strategy="no",
                disable_tqdm=True,
            )
            # Ready-made arrays spare the baseline any work but masking characters, with the stock collator.
            special = np.isin(rows, tokenizer.all_special_ids)
            dataset = [
                {
                    "input_ids": row,
                    "attention_mask": row != tokenizer.pad_token_id,
                    "special_tokens_mask": mask,
                }
                for row, mask in zip(rows.astype(np.int64), special, strict=True)
            ]
            masker = DataCollatorForLanguageModeling(tokenizer)

            def collate(examples: list[dict]) -> dict:
                batch = torch.utils.data.default_collate(examples)
                inputs, labels = masker.torch_mask_tokens(
                    batch["input_ids"], batch.pop("special_tokens_mask")
                )
                return batch | {"input_ids": inputs, "labels": labels}

            arguments.remove_unused_columns = False
            trainer = Trainer(copy.deepcopy(model), arguments, collate, dataset, callbacks=[clock])
            trainer.remove_callback(PrinterCallback)
            trainer.train()

    seconds: dict[str, list[float]] = {"tcmsd": [], "Trainer": []}
    for _ in range(rounds):
        for label, train in (("tcmsd", ours), ("Trainer", stock)):
            train(clock := Clock())
            seconds[label].append(clock.seconds_per_step())
    hardware = torch.cuda.get_device_name() if accelerator.device.type == "cuda" else accelerator.device.type
    print(
        f"{name} on {hardware}, mixed precision {accelerator.mixed_precision}: {model.num_parameters():,} "
        f"parameters, {preset.batch_size} x {preset.length} tokens a step, {micro_batch_size} rows at once, "
        f"{real_tokens / rows[: preset.batch_size].size:.1%} real"
    )
    for label, values in seconds.items():
        rates = ", ".join(f"{real_tokens / value:,.0f}" for value in values)
        whole_run = f"; {preset.steps * min(values) / 3600:.1f} hours for the preset" if preset.steps else ""
        print(f"{label:8} {rates} real tokens a second{whole_run}")
    print(f"ratio of the best rounds: {min(seconds['Trainer']) / min(seconds['tcmsd']):.2f}")


def prepare_once(folder: str) -> None:
    tokenizer = BertTokenizer()
    started = time.perf_counter()
    summary = prepare([folder], tokenizer, 512).summary
    seconds, read = time.perf_counter() - started, summary.characters + summary.repeated_characters
    print(f"{read:,} characters in {seconds:.1f} s: {read / seconds:,.0f} a second")


def preparation(places: list[str]) -> None:
    """Copies would be dropped as repeats, so each has a different marker at the end of every sentence."""
    options = ReadOptions()
    chapters = [one for source in find_sources(places, options) for one in read_chapters(source, options)]
    text = "".join("# 章\n" + "\n\n".join(chapter.paragraphs) + "\n" for chapter in chapters)
    for copies in (1, 10):
        with tempfile.TemporaryDirectory() as books, tempfile.TemporaryDirectory() as cache:
            for marker in "甲乙丙丁戊己庚辛壬癸"[:copies]:
                marked = text.translate({ord(end): marker + end for end in "。！？；"})
                Path(books, f"{marker}.md").write_text(marked, encoding="utf-8")
            command = [sys.executable, __file__, "prepare-once", "--corpus", books]
            process = psutil.Process(
                (child := subprocess.Popen(command, env=os.environ | {"TCMSD_CACHE": cache})).pid
            )
            peak = 0
            while child.poll() is None:
                try:
                    peak = max(peak, sum(one.memory_info().rss for one in [process, *process.children(True)]))
                except psutil.NoSuchProcess:
                    continue
                time.sleep(0.2)
            print(f"{copies} x the corpus: peak memory of all processes {peak / 2**20:,.0f} MB", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["speed", "preparation", "prepare-once"])
    parser.add_argument("preset", nargs="?", default="tiny")
    parser.add_argument("--corpus", default="classics")
    parser.add_argument("--steps", type=int, default=60)
    parser.add_argument("--rounds", type=int, default=2)
    given = parser.parse_args()
    if given.what == "speed":
        speed(given.preset, [given.corpus], given.steps, given.rounds)
    elif given.what == "preparation":
        preparation([given.corpus])
    else:
        prepare_once(given.corpus)
