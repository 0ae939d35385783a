"""Diaformer (Chen et al., 2022) and its GPT2 and UniLM variants: training and generative inference."""

import copy
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch.nn import functional
from torch.optim.swa_utils import get_ema_multi_avg_fn

from tcmsd.errors import check_choice
from tcmsd.inquiry.base import MAX_TURNS, Inquirer
from tcmsd.inquiry.cases.case import Case
from tcmsd.inquiry.diaformer import sequences
from tcmsd.inquiry.diaformer.network import Network, concurrent_softmax_loss
from tcmsd.inquiry.dialogues import STOP, UNASKED, Dialogues
from tcmsd.inquiry.epochs import train_to_best_epoch
from tcmsd.inquiry.patients import Patients
from tcmsd.language import tr
from tcmsd.store import WEIGHTS

SHAPE = ("layers", "width", "heads", "head_width", "feed_forward", "dropout")
INFERENCE_BATCH = 256
EPOCHS_BETWEEN_REHEARSALS = 4

# The weights in use are a moving average over about `averaging` epochs. Training ends after `epochs`, or
# after `patience` of them with no gain on validation.
PRESETS: dict[str, dict[str, Any]] = {
    "small": dict(zip(SHAPE, (2, 128, 4, 32, 256, 0.1), strict=True))
    | {
        "learning_rate": 3e-4,
        "batch_size": 16,
        "label_smoothing": 0.1,
        "averaging": 2,
        "epochs": 30,
        "patience": 2,
        "repeats": 4,
        # ρ_p. At the paper's values this model stops too early, in cross-validation on Dxy's training cases.
        "min_probability": 0.006,
    },
    "paper": dict(zip(SHAPE, (5, 512, 6, 64, 2048, 0.1), strict=True))
    | {
        "learning_rate": 5e-5,
        "batch_size": 16,
        "label_smoothing": 0,
        "averaging": 0,
        "epochs": 50,
        "patience": 5,
        "repeats": 4,
        "min_probability": 0.01,
    },
}
# With this many cases the small preset needs no guard against overfitting, and validation costs it little.
MANY_CASES = 5000
FOR_MANY_CASES = {"learning_rate": 1e-3, "batch_size": 64, "dropout": 0, "label_smoothing": 0, "epochs": 14}
# Clinical records have over this many implicit symptoms, and repeats would make an epoch ten times as long.
LONG_CASE = 15
FOR_LONG_CASES = {"learning_rate": 1e-3, "repeats": 0, "epochs": 16}


class Diaformer(Inquirer):
    method = "diaformer"
    causal: ClassVar[bool] = False
    _last_results: dict[bytes, np.ndarray]  # by the dialogue, until the weights change
    default_settings: ClassVar[dict[str, Any]] = {
        "preset": "small",
        # None takes the preset's value.
        **dict.fromkeys(PRESETS["small"]),
        "shuffle": True,
        "synchronous": True,
        "end_probability": 0.9,  # ρ_e
    }

    def fit(self, cases: Sequence[Case], dev: Sequence[Case]) -> None:
        self.apply_preset(cases)
        train_to_best_epoch(self, cases, dev, MANY_CASES)
        self._last_results = {}

    def apply_preset(self, cases: Sequence[Case]) -> None:
        name = self.settings["preset"]
        check_choice("--preset", name, PRESETS)
        preset = dict(PRESETS[name])
        if name == "small" and np.mean([len(case.implicit) for case in cases]) > LONG_CASE:
            preset |= FOR_LONG_CASES
        if name == "small" and len(cases) >= MANY_CASES:
            preset |= FOR_MANY_CASES
        self.settings |= {key: preset.get(key) for key, value in self.settings.items() if value is None}

    def epochs(self, cases: Sequence[Case]) -> Iterator[int]:
        """Train from the start, and yield each epoch's number while `network` holds its weights."""
        settings, count = self.settings, self.settings["epochs"]
        random = np.random.default_rng(self.seed)
        torch.manual_seed(self.seed)
        self._build()
        learner = copy.deepcopy(self.network).train()
        weights, averages = list(learner.parameters()), list(self.network.parameters())
        optimizer = torch.optim.AdamW(weights, settings["learning_rate"], fused=True)
        patients = Patients(cases, self)
        recorded = self._heard(patients.recorded)
        batches = math.ceil(len(cases) / settings["batch_size"])
        rehearsed, step = None, 0
        for epoch in range(1, count + 1):
            for rows in np.array_split(random.permutation(len(cases)), batches):
                diagnoses = patients.diagnoses[rows]
                loss = self._loss(learner, self.training_batch(recorded[rows], random), diagnoses)
                if rehearsed is not None:
                    batch = self._rehearsal_batch(rehearsed[rows], recorded[rows], random)
                    loss = loss + self._loss(learner, batch, diagnoses)
                optimizer.zero_grad()
                loss.backward()
                torch.nn.utils.clip_grad_norm_(weights, 1.0, foreach=True)
                optimizer.step()
                step += 1
                memory = max(min(settings["averaging"] * batches, step / 4), 1)
                get_ema_multi_avg_fn(1 - 1 / memory)(averages, weights, step)
            self._last_results = {}
            yield epoch
            if settings["unlisted"] != "ignored" and epoch % EPOCHS_BETWEEN_REHEARSALS == 1 and epoch < count:
                rehearsed = patients.question(MAX_TURNS)

    def training_batch(self, cases: Dialogues, random: np.random.Generator) -> sequences.Batch:
        mechanisms = {name: self.settings[name] for name in ("shuffle", "synchronous", "repeats")}
        return sequences.diaformer_batch(cases, random, **mechanisms)

    def _rehearsal_batch(
        self, rehearsed: Dialogues, recorded: Dialogues, random: np.random.Generator
    ) -> sequences.Batch:
        """A batch of the model's own dialogues, cut short at random. Unlike cases, they hold "unlisted"."""
        so_far = rehearsed.until(random.integers(MAX_TURNS + 1, size=(len(rehearsed), 1)))
        batch = sequences.inference_batch(self._heard(so_far), self.causal)
        left = (recorded.answers != UNASKED) & (so_far.answers == UNASKED)
        batch.targets = np.column_stack([left, ~left.any(axis=1)])
        return batch

    def _loss(self, network: Network, batch: sequences.Batch, diagnoses: np.ndarray) -> torch.Tensor:
        """The training loss, L = L_dis + L_sym: that of the diagnosis plus that of the symptoms."""
        symptom_logits, diagnosis_logits = network(batch)
        targets = torch.as_tensor(batch.targets, device=symptom_logits.device)
        right = torch.as_tensor(diagnoses, device=symptom_logits.device)
        smoothing = self.settings["label_smoothing"]
        diagnosis_loss = functional.cross_entropy(diagnosis_logits, right, label_smoothing=smoothing)
        losses = concurrent_softmax_loss(symptom_logits, targets)
        weights = torch.ones_like(losses) if batch.weights is None else losses.new_tensor(batch.weights)
        return diagnosis_loss + (weights * losses).sum() / weights.sum().clamp(min=1)

    def validation_loss(self, patients: Patients) -> float:
        """The loss of the diagnosis that the model's own questions lead to, and of its first question."""
        first_question = self._predict(patients.recorded.until(0))[0]
        implicit = patients.recorded.turns > 0
        targets = torch.as_tensor(np.column_stack([implicit, ~implicit.any(axis=1)]))
        symptom_loss = concurrent_softmax_loss(torch.as_tensor(first_question + 1e-9).log(), targets).mean()
        return patients.log_loss(self.diagnose(patients.question(MAX_TURNS))) + float(symptom_loss)

    def ask(self, dialogues: Dialogues) -> np.ndarray:
        """The likeliest symptom not yet asked, unless END passes ρ_e or that symptom falls below ρ_p."""
        probabilities = self._predict(dialogues)[0]
        open_questions = np.where(dialogues.answers == UNASKED, probabilities[:, :-1], -1)
        ended = probabilities[:, -1] > self.settings["end_probability"]
        unlikely = open_questions.max(axis=1) < self.settings["min_probability"]
        return np.where(ended | unlikely, STOP, open_questions.argmax(axis=1))

    def diagnose(self, dialogues: Dialogues) -> np.ndarray:
        return self._predict(dialogues)[1]

    def explain(self, dialogues: Dialogues, symptoms: np.ndarray) -> list[str]:
        chances = self._predict(dialogues)[0][np.arange(len(dialogues)), symptoms]
        return [tr("the likeliest symptom left ({chance:.0%})", chance=chance) for chance in chances]

    def _heard(self, dialogues: Dialogues) -> Dialogues:
        """The dialogues without the answers that are no evidence."""
        answers = self.evidence(dialogues.answers)
        return Dialogues(answers, dialogues.turns * (answers != UNASKED))

    @torch.no_grad()
    def _predict(self, dialogues: Dialogues) -> list[np.ndarray]:
        """Symptom and diagnosis probabilities.

        An ignored answer leaves the sequence as it was, so most rows can be taken from the call before.
        """
        heard = self._heard(dialogues)
        keys = [row.tobytes() for row in heard.turns * 4 + heard.answers]
        results = dict(self._last_results)
        new = np.array([*{key: row for row, key in enumerate(keys) if key not in results}.values()])
        for start in range(0, len(new), INFERENCE_BATCH):
            rows = new[start : start + INFERENCE_BATCH]
            logits = self.network(sequences.inference_batch(heard[rows], self.causal))
            probabilities = torch.cat([part.softmax(dim=1) for part in logits], dim=1).cpu().numpy()
            results |= {keys[row]: own for row, own in zip(rows, probabilities, strict=True)}
        self._last_results = {key: results[key] for key in keys}
        table = np.reshape([results[key] for key in keys], (-1, len(self.symptoms) + 1 + len(self.diagnoses)))
        return np.split(table, [len(self.symptoms) + 1], axis=1)

    def _build(self) -> None:
        shape = {name: self.settings[name] for name in SHAPE}
        device = "cuda" if torch.cuda.is_available() else "cpu"
        self.network = Network(len(self.symptoms), len(self.diagnoses), **shape).to(device).eval()
        self._last_results = {}

    def save_weights(self, folder: Path) -> None:
        save_file(self.network.state_dict(), folder / WEIGHTS)

    def load_weights(self, folder: Path) -> None:
        self._build()
        self.network.load_state_dict(load_file(folder / WEIGHTS))


class Gpt2(Diaformer):
    method = "gpt2"
    causal = True
    default_settings: ClassVar[dict[str, Any]] = {
        name: value
        for name, value in Diaformer.default_settings.items()
        if name not in ("synchronous", "repeats")
    }

    def training_batch(self, cases: Dialogues, random: np.random.Generator) -> sequences.Batch:
        return sequences.gpt2_batch(cases, random, shuffle=self.settings["shuffle"])


class UniLm(Diaformer):
    method = "unilm"
    default_settings = Gpt2.default_settings

    def training_batch(self, cases: Dialogues, random: np.random.Generator) -> sequences.Batch:
        return sequences.unilm_batch(cases, random, shuffle=self.settings["shuffle"])
